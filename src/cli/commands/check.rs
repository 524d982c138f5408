//! `framestep check`

use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{GameArguments, RunArguments, format};
use crate::cli::console::Console;
use crate::cli::error::Error;
use crate::cli::options::gathered;
use crate::cli::output::OutputArguments;
use crate::session::{self, ReportFormat, error_verdict};
use crate::view::Words;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  framestep check hanoi_adjacent 3\n  framestep check hanoi 5 --to C -f json"
)]
pub struct Check {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<ReportFormat>())]
    format: Option<ReportFormat>,
    #[command(flatten)]
    output: OutputArguments,
    #[command(flatten)]
    game: GameArguments,
    /// The peg that the disks must end on [default: any but the source]
    #[arg(long, value_name = "PEG")]
    to: Option<String>,
}

impl Check {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        let opened = self.run.source.open(gathered(&[&self.run, &self.game]), words);
        let checked = opened.and_then(|session| {
            Console::new(&session, &self.run.source)
                .finish(session.check(format, self.to.as_deref()))
        });
        if let Err(Error::Session(session::Error::Failed(errors))) = &checked {
            destination.deliver(error_verdict(errors, format, words))?;
        }
        destination.deliver(checked?)
    }
}
