//! `framestep step`

use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{FrameArguments, PegArguments, RunArguments};
use crate::cli::console::tidied;
use crate::cli::error::{CommandError, Error};
use crate::cli::options::gathered;
use crate::cli::stepper::{Stepper, terminal};
use crate::cli::tell_diagnostics;
use crate::session::{Debugger, Session};
use crate::view::Words;

/// Piped input is read before the screen opens, so an endless pipe has to be refused.
const MOST_INPUT_MEBIBYTES: usize = 16;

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
        terminal::restore_on_signal();
        let options = gathered(&[&self.run, &self.frames, &self.pegs]);
        let debugger = Debugger::new(self.run.source.open(options, words)?)?;
        tell_diagnostics(debugger.session());
        if !terminal::is_available() {
            return Err(CommandError::NoTerminal.into());
        }
        // Where no input was given, the stepper asks for it line by line.
        if self.run.input.is_empty() && !self.run.source.reads_stdin() && !io::stdin().is_terminal()
        {
            give_piped_input(debugger.session())?;
        }
        terminal::run(Stepper::new(debugger, words)?)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn give_piped_input(session: &Session) -> Result<(), Error> {
    let (most, mut piped) = (MOST_INPUT_MEBIBYTES << 20, Vec::new());
    // Input that cannot be read has ended, as it has for a C program.
    drop(io::stdin().take(most as u64 + 1).read_to_end(&mut piped));
    if piped.len() > most {
        return Err(CommandError::TooMuchInput { mebibytes: MOST_INPUT_MEBIBYTES }.into());
    }
    for (index, line) in piped.split_inclusive(|&byte| byte == b'\n').enumerate() {
        session.give_input(&tidied(line, index == 0));
    }
    session.end_input();
    Ok(())
}
