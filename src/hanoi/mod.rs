//! Tower of Hanoi, played from what a program prints. It works on anybody's solution, and nothing
//! before this folder knows of it.

mod pegs;
mod puzzle;
mod reader;
mod referee;

pub use pegs::{Breach, Effect, Footprint, Move, Pegs};
pub use puzzle::{Argument, MAX_DISKS, MAX_PEGS, Puzzle};
pub use reader::MoveFormat;
pub use referee::{IllegalMove, Referee, Verdict};
