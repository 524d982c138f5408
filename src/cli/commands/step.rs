//! `framestep step`

use std::io::{
    IsTerminal, Read, {self},
};

use crate::cli::arguments::{FrameArguments, PegArguments, RunArguments};
use crate::cli::console::tidy_line;
use crate::cli::error::{CommandError, Error};
use crate::cli::session::Session;
use crate::cli::stepper::{Stepper, terminal};
use crate::trace::Tape;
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
    pub fn run(self, words: &Words) -> Result<(), Error> {
        // Only the first handler counts, and a session's own would leave the terminal in raw mode.
        terminal::restore_on_signal();
        let mut session = Session::new(&self.run, words)?;
        session.choose_frames(&self.frames)?;
        if !terminal::is_available() {
            return Err(CommandError::NoTerminal.into());
        }
        // Where no input was given, the stepper asks for it line by line.
        let tape = if !self.run.input.is_empty() {
            std::mem::take(&mut session.console.tape)
        } else if self.run.source.reads_stdin() || io::stdin().is_terminal() {
            Tape::default()
        } else {
            piped_input()?
        };
        let game = (!self.pegs.no_pegs).then(|| self.pegs.game.options());
        terminal::run(Stepper::new(session.plan, game, tape, words)?)
    }
}

fn piped_input() -> Result<Tape, Error> {
    let (most, mut piped) = (MOST_INPUT_MEBIBYTES << 20, Vec::new());
    // Input that cannot be read has ended, as it has for a C program.
    drop(io::stdin().take(most as u64 + 1).read_to_end(&mut piped));
    if piped.len() > most {
        return Err(CommandError::TooMuchInput { mebibytes: MOST_INPUT_MEBIBYTES }.into());
    }
    let mut bytes = Vec::new();
    for line in piped.split_inclusive(|&byte| byte == b'\n') {
        let start = bytes.len();
        bytes.extend(line);
        tidy_line(&mut bytes, start);
    }
    Ok(Tape::complete(bytes))
}
