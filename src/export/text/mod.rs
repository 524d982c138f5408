//! Text for a terminal or a text file, with styles that its writer drops where colour is off.

pub mod disassembly;
pub mod growth;
pub mod marks;
pub mod report;
pub mod stats;
pub mod table;
pub mod tree;
pub mod verdict;
