//! `framestep stats`

use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{FunctionArguments, RunArguments, format};
use crate::cli::console::Console;
use crate::cli::error::Error;
use crate::cli::options::gathered;
use crate::cli::output::OutputArguments;
use crate::session::ReportFormat;
use crate::view::Words;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  framestep stats fibonacci 40\n  framestep stats hanoi 64 -f json"
)]
pub struct Stats {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<ReportFormat>())]
    format: Option<ReportFormat>,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    functions: FunctionArguments,
}

impl Stats {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        let session = self.run.source.open(gathered(&[&self.run, &self.functions]), words)?;
        destination.deliver(Console::new(&session, &self.run.source).finish(session.stats(format))?)
    }
}
