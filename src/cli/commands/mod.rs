//! The commands, one to a file.

mod check;
mod completions;
mod disasm;
mod examples;
mod run;
mod slides;
mod stats;
mod step;
mod trace;
mod tree;

use std::process::ExitCode;

use clap::{Subcommand, ValueEnum};

use super::error::Error;
use super::output::{Destination, Format};
use crate::view::Words;

#[derive(Subcommand)]
pub enum Command {
    /// Run a program and show its own output
    Run(run::Run),
    /// Show the trace table: a row for every push and pop of a frame
    Trace(trace::Trace),
    /// Step through a run in the terminal, forwards and backwards
    Step(step::Step),
    #[command(about = "Make a deck for a lecture: PowerPoint, Beamer or pictures")]
    Slides(slides::Slides),
    /// Play a program's printed Hanoi moves on real pegs, and judge them
    Check(check::Check),
    /// Draw the calls as a tree
    Tree(tree::Tree),
    /// Count calls, rows and the deepest level
    Stats(stats::Stats),
    /// Show the bytecode beside the listing
    Disasm(disasm::Disasm),
    /// List the bundled programs, or show one
    Examples(examples::Examples),
    /// Write the completion script for a shell
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, words: &Words) -> Result<ExitCode, Error> {
        let succeeded = |()| ExitCode::SUCCESS;
        match self {
            Self::Run(command) => command.run(words),
            Self::Trace(command) => command.run(words).map(succeeded),
            Self::Step(command) => command.run(words).map(succeeded),
            Self::Slides(command) => command.run(words).map(succeeded),
            Self::Check(command) => command.run(words),
            Self::Tree(command) => command.run(words).map(succeeded),
            Self::Stats(command) => command.run(words).map(succeeded),
            Self::Disasm(command) => command.run(words).map(succeeded),
            Self::Examples(command) => command.run().map(succeeded),
            Self::Completions(command) => command.run().map(succeeded),
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl Format for TextOrJson {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt"],
            Self::Json => &["json"],
        }
    }
}

fn write_json(value: &impl serde::Serialize, destination: &Destination) -> Result<(), Error> {
    let text = serde_json::to_string(value).map_err(|error| destination.error(&error.into()))?;
    destination.write((text + "\n").as_bytes())
}
