//! The machine's events to rows, counts and trees. Every view of a run draws on [`Tracer`].

mod calls;
mod checkpoints;
mod draw;
mod ending;
mod excerpt;
mod frame;
mod game;
mod goal;
mod host;
mod inspect;
mod plan;
mod recorder;
mod row;
mod seek;
mod summary;
mod tally;
mod timeline;
mod tracer;
pub mod tree;
mod value;

pub use ending::{Ending, Failure, TraceError};
pub use excerpt::{Excerpt, Shortfall, count_on};
pub use frame::{Frame, Stack, Variable};
pub use game::{Game, GameError, GameOptions};
pub use goal::{Goal, Halt, Stopped};
pub use host::{Feed, Host, Tape};
pub use plan::{DEFAULT_MAX_STEPS, Detail, Plan};
pub use row::{End, Output, Row};
pub use tally::Tally;
pub use timeline::{Direction, Obstacle, Stride, Timeline, Trip};
pub use tracer::Tracer;
pub use value::{Value, append_integer};
