//! Tower of Hanoi, played from what a program prints. It works on anybody's solution, and nothing
//! before this folder knows of it.
//!
//! A trial run fills a [`Sample`]. From that, `learn` works out the [`Rules`]: how this program
//! words a move, and which call sets up a puzzle. A [`Referee`] then follows the real run by them.

mod doubt;
mod learn;
mod numbering;
mod pegs;
mod puzzle;
mod referee;
mod setup;
mod text;

pub use doubt::{Doubt, Question};
pub use learn::{GameError, GameOptions, Rules, Sample, Voice};
pub use pegs::{Breach, Footprint, Pegs};
pub use puzzle::{MAX_DISKS, MAX_PEGS, Puzzle};
pub use referee::{IllegalMove, Play, Position, Referee, Ruling, Verdict};
pub use setup::{Argument, Call};
pub use text::MoveFormat;
