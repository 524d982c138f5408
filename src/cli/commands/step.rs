//! `framestep step`

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{FrameArguments, PegArguments, RunArguments};
use crate::cli::error::{CommandError, Error};
use crate::cli::input::Input;
use crate::cli::options::gathered;
use crate::cli::stepper::{Stepper, terminal};
use crate::cli::tell_diagnostics;
use crate::session::Debugger;
use crate::view::Words;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep step hanoi 3\n  \
    framestep step merge_sort 8 --locals\n\n\
    The arrow keys step forwards and backwards, ? lists the other keys, and q quits.\n\
    Here --max-steps limits the work that one key does.")]
pub struct Step {
    #[command(flatten)]
    run: RunArguments,
    #[command(flatten)]
    frames: FrameArguments,
    #[command(flatten)]
    pegs: PegArguments,
}

impl Step {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let options = gathered(&[&self.run, &self.frames, &self.pegs]);
        let debugger = Debugger::new(self.run.source.open(options, words)?)?;
        tell_diagnostics(debugger.session());
        if !terminal::is_available() {
            return Err(CommandError::NoTerminal.into());
        }
        // Where no input was given, the stepper asks for it line by line.
        if self.run.input.is_empty() && !self.run.source.reads_stdin() && !io::stdin().is_terminal()
        {
            let mut input = Input::new(self.run.source.start.encoding);
            while input.pass_to(debugger.session()) {
                debugger.session().check_input()?;
            }
        }
        terminal::run(Stepper::new(debugger, words)?)?;
        Ok(ExitCode::SUCCESS)
    }
}
