//! The end-to-end tests, in one binary so that they link once.
//!
//! Those that need another program are ignored by `cargo test`. `.ci/run` installs and runs them.

mod cases;
mod coursework;
mod diagnostics;
mod documents;
mod generate;
mod limits;
mod player;
mod slides;
mod slides_consumers;
mod stepper;
mod support;
mod tree;
mod typesetting;
