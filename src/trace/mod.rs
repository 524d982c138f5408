//! The machine's events to rows, counts and trees. Every view of a run draws on [`Tracer`].
//!
//! Start at `tracer`, which drives the machine to a [`Goal`], and `recorder`, which turns its calls
//! and returns into a [`Row`]. `memo` lets calls be skipped on the way, and `timeline` goes back.

mod calls;
mod checkpoints;
mod contents;
mod counts;
pub mod data;
mod ending;
mod every;
mod excerpt;
mod frame;
mod frame_cache;
mod game;
mod goal;
mod host;
mod inspect;
mod memo;
mod pending;
mod plan;
mod ranges;
mod recorder;
mod row;
mod row_builder;
pub mod runaway;
mod tally;
mod tape;
mod timeline;
mod tracer;
pub mod tree;
mod value;

pub use ending::{Ending, Failure, TraceError};
pub use every::Every;
pub use excerpt::{Excerpt, ExcerptError, TooMany};
pub use frame::{Frame, Stack, Variable};
pub use game::{Game, Interest};
pub use goal::Goal;
pub use host::{Host, Progress, SLICE, Wait};
pub use pending::{Part, Pending};
pub use plan::{DEFAULT_MAX_STEPS, Detail, Plan};
pub use ranges::RowRanges;
pub use row::{End, Gap, Output, Row};
pub use tally::Tally;
pub use tape::{MAX_INPUT_BYTES, Tape};
pub use timeline::{Direction, Stride, Timeline, TravelError, Trip};
pub use tracer::Tracer;
pub use value::{Value, append_integer};
