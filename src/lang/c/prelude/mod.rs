//! What every program can use without an `#include`. Only what a program uses is compiled.

pub const C: &str = include_str!("c.h");

/// That of C comes first, and is all that a C program gets.
pub const ALL: &str = concat!(
    include_str!("c.h"),
    include_str!("utility.hpp"),
    include_str!("algorithm.hpp"),
    include_str!("string.hpp"),
    include_str!("vector.hpp"),
    include_str!("chain.hpp"),
    include_str!("map.hpp"),
    include_str!("sstream.hpp"),
);
