//! `framestep disasm`

use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::SourceArguments;
use crate::cli::error::Error;
use crate::cli::output::OutputArguments;
use crate::session::Options;
use crate::view::Words;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  framestep disasm hanoi")]
pub struct Disasm {
    #[command(flatten)]
    source: SourceArguments,
    /// Ignored, so that any command line works with `disasm` in place of its command
    #[arg(allow_negative_numbers = true, hide = true)]
    input: Vec<String>,
    #[command(flatten)]
    pub output: OutputArguments,
}

impl Disasm {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.source)?;
        destination.deliver(self.source.open(Options::default(), words)?.disassembly())
    }
}
