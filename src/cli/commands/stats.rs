//! `framestep stats`

use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{
    EachArguments, FunctionArguments, RunArguments, SourceArguments, format,
};
use crate::cli::console::{Console, finish_runs};
use crate::cli::error::Error;
use crate::cli::options::gathered;
use crate::cli::output::{OutputArguments, PartialArguments};
use crate::session::{Batch, Options, StatsFormat};
use crate::view::Words;

#[derive(clap::Args)]
#[command(mut_arg("partial", |flag| flag.requires("each")))]
#[command(
    after_help = "Examples:\n  framestep stats fibonacci 40\n  framestep stats hanoi 64 -f json\n  \
    framestep stats fibonacci --each 1..20 --beside fibonacci_memo -o growth.svg"
)]
pub struct Stats {
    #[command(flatten)]
    run: RunArguments,
    #[command(flatten)]
    each: EachArguments,
    /// Count this program too, for each integer; may be repeated
    #[arg(long, value_name = "PROGRAM", requires = "each")]
    beside: Vec<PathBuf>,
    /// The format; csv and svg need --each [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<StatsFormat>())]
    format: Option<StatsFormat>,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    partial: PartialArguments,
    #[command(flatten)]
    functions: FunctionArguments,
}

impl Stats {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let source = &self.run.source;
        let destination = self.output.destination(source)?.allowing(&self.partial);
        let format = self.output.format(self.format)?;
        let options = Options {
            is_for_file: destination.is_file(),
            ..gathered(&[&self.run, &self.functions])
        };
        let Some(sizes) = self.each.each else {
            let format = format.for_one_run(words)?;
            let session = source.open(options, words)?;
            return destination
                .deliver(Console::new(&session, source).finish(session.stats(format))?);
        };
        let mut batches = vec![Batch::new(source.load()?, options.clone(), words.clone())];
        for other in self.beside.iter().map(|program| SourceArguments::new(program, &source.start))
        {
            destination.refuse_to_overwrite(&other)?;
            batches.push(Batch::new(other.load()?, options.clone(), words.clone()));
        }
        destination.deliver(finish_runs(&batches, batches[0].stats(sizes, &batches[1..], format))?)
    }
}
