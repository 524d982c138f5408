//! The source languages. Each turns text into the typed tree of `ir`, and no later phase knows which.

pub mod c;
