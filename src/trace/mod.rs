//! The machine's events to rows, counts and trees. Every view of a run draws on [`Tracer`].

mod calls;
mod checkpoints;
mod counts;
pub mod data;
mod ending;
mod excerpt;
mod frame;
mod frame_cache;
mod game;
mod goal;
mod host;
mod inspect;
mod memo;
mod plan;
mod recorder;
mod row;
mod row_builder;
mod tally;
mod tape;
mod timeline;
mod tracer;
pub mod tree;
mod value;

pub use ending::{Ending, Failure, TraceError};
pub use excerpt::{Excerpt, ExcerptError, TooMany};
pub use frame::{Frame, Stack, Variable};
pub use game::{Game, Interest};
pub use goal::Goal;
pub use host::{Host, Progress, SLICE, Wait};
pub use plan::{DEFAULT_MAX_STEPS, Detail, Plan};
pub use row::{End, Output, Row};
pub use tally::Tally;
pub use tape::{MAX_INPUT_BYTES, Tape};
pub use timeline::{Direction, Stride, Timeline, TravelError, Trip};
pub use tracer::Tracer;
pub use value::{Value, append_integer};
