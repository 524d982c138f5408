//! `framestep stats`

use super::{TextOrJson, write_json};
use crate::cli::arguments::{FunctionArguments, RunArguments};
use crate::cli::error::Error;
use crate::cli::output::OutputArguments;
use crate::cli::session::Session;
use crate::view::Words;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  framestep stats fibonacci 40\n  framestep stats hanoi 64 -f json"
)]
pub struct Stats {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long)]
    format: Option<TextOrJson>,
    #[command(flatten)]
    output: OutputArguments,
    #[command(flatten)]
    functions: FunctionArguments,
}

impl Stats {
    pub fn run(self, words: &Words) -> Result<(), Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        let mut session = Session::new(&self.run, words)?;
        session.choose_functions(&self.functions)?;
        let mut tracer = session.tracer();
        tracer.finish(&mut session.console)?;
        session.console.clear();
        session.fail_on(tracer.failure())?;
        let stats = crate::export::text::stats::Stats::of(&tracer);
        match format {
            TextOrJson::Text => destination.write_styled(&stats.text(words)),
            TextOrJson::Json => write_json(&stats, &destination),
        }
    }
}
