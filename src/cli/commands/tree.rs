//! `framestep tree`

use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{FunctionArguments, RunArguments, format};
use crate::cli::console::Console;
use crate::cli::error::Error;
use crate::cli::options::gathered;
use crate::cli::output::{OutputArguments, PartialArguments};
use crate::session::{Options, TreeFormat};
use crate::view::Words;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep tree hanoi 3\n  \
    framestep tree fibonacci 5 -o fibonacci.svg\n  \
    framestep tree hanoi 64 --depth 2 --expand")]
pub struct Tree {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<TreeFormat>())]
    format: Option<TreeFormat>,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    partial: PartialArguments,
    /// Show each call's body, with its values put in and the branches not taken left out
    #[arg(long)]
    expand: bool,
    /// The most calls in the tree
    #[arg(long, value_name = "N", default_value_t = 10_000, help_heading = "Limits")]
    max_rows: usize,
    #[command(flatten)]
    functions: FunctionArguments,
    /// Fold each call below this level into one node
    #[arg(long, value_name = "N", help_heading = "Frames")]
    depth: Option<usize>,
}

impl Tree {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?.allowing(&self.partial);
        let format = self.output.format(self.format)?;
        let options = Options {
            max_rows: Some(self.max_rows),
            depth: self.depth,
            is_for_file: destination.is_file(),
            ..gathered(&[&self.run, &self.functions])
        };
        let session = self.run.source.open(options, words)?;
        destination.deliver(
            Console::new(&session, &self.run.source).finish(session.tree(format, self.expand))?,
        )
    }
}
