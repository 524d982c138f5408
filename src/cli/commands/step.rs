//! `framestep step`

use std::io::{self, IsTerminal};

use crate::cli::arguments::{FrameArguments, PegArguments, RunArguments};
use crate::cli::console::Console;
use crate::cli::error::{CommandError, Error};
use crate::cli::session::Session;
use crate::cli::stepper::{Stepper, terminal};
use crate::render::Words;
use crate::trace::{Host, Tape};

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
    pub fn run(self, words: &Words) -> Result<(), Error> {
        // Only the first handler counts, and a session's own would leave the terminal in raw mode.
        terminal::restore_on_signal();
        let mut session = Session::new(&self.run, words)?;
        session.choose_frames(&self.frames)?;
        if !terminal::is_available() {
            return Err(CommandError::NoTerminal.into());
        }
        let tape = self.tape(&mut session.console)?;
        let game = (!self.pegs.no_pegs).then(|| self.pegs.game.options());
        terminal::run(Stepper::new(session.plan, game, tape, words)?)
    }

    /// The input that was given. Where none was, the stepper asks for it line by line.
    fn tape(&self, console: &mut Console) -> Result<Tape, Error> {
        if self.run.input.is_empty() && (self.run.source.reads_stdin() || io::stdin().is_terminal())
        {
            return Ok(Tape::default());
        }
        while !console.tape.is_complete {
            let length = console.tape.bytes.len();
            if length > MOST_INPUT_MEBIBYTES << 20 {
                return Err(CommandError::TooMuchInput { mebibytes: MOST_INPUT_MEBIBYTES }.into());
            }
            console.input(length, &[]);
        }
        Ok(std::mem::take(&mut console.tape))
    }
}
