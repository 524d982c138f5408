//! The end-to-end tests, in one binary so that they link once.
//!
//! Those that need another program are ignored by `cargo test`. `.ci/run` installs and runs them.

mod answers;
mod brackets;
mod cases;
mod chinese;
mod command_line;
mod coursework;
mod cpp;
mod data;
mod diagnostics;
mod documents;
mod every;
mod files;
mod first_commands;
mod fitting;
mod formats;
mod gaps;
mod generate;
mod grade;
mod handouts;
mod java;
mod layers;
mod lecture;
mod lecture_consumers;
mod library;
mod limits;
mod mangled;
mod manual;
mod many_runs;
mod partial;
mod pastes;
mod pending;
mod player;
mod properties;
mod referee;
mod released;
mod released_library;
mod runaway;
mod seeking;
#[cfg(unix)]
mod signals;
mod slides;
mod slides_consumers;
mod stepper;
mod support;
mod templates;
mod trace;
mod tree;
mod typesetting;
mod undefined;
