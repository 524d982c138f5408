//! The commands, one to a file.

mod check;
mod completions;
mod disasm;
mod examples;
mod grade;
mod run;
mod slides;
mod stats;
mod step;
mod trace;
mod tree;

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use clap::Subcommand;

use super::error::Error;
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
    /// Mark many programs, by the referee or against a model's output
    Grade(grade::Grade),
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
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let file = self.file_at_stake().map(Path::to_owned);
        self.dispatch(words).map_err(|error| match file {
            Some(path) => error.without_file(&path, false),
            None => error,
        })
    }

    /// The file that is not written if the program is at fault. `check` writes that as its verdict.
    fn file_at_stake(&self) -> Option<&Path> {
        match self {
            Self::Run(command) => command.output.file(),
            Self::Trace(command) => command.output.file(),
            Self::Slides(command) => command.output.file(),
            Self::Tree(command) => command.output.file(),
            Self::Stats(command) => command.output.file(),
            Self::Grade(command) => command.output.file(),
            Self::Disasm(command) => command.output.file(),
            Self::Step(_) | Self::Check(_) | Self::Examples(_) | Self::Completions(_) => None,
        }
    }

    fn dispatch(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let succeeded = |()| ExitCode::SUCCESS;
        match self {
            Self::Run(command) => command.run(words),
            Self::Trace(command) => command.run(words),
            Self::Step(command) => command.run(words),
            Self::Slides(command) => command.run(words),
            Self::Check(command) => command.run(words),
            Self::Grade(command) => command.run(words),
            Self::Tree(command) => command.run(words),
            Self::Stats(command) => command.run(words),
            Self::Disasm(command) => command.run(words),
            Self::Examples(command) => command.run(words).map(succeeded),
            Self::Completions(command) => command.run().map(succeeded),
        }
    }
}
