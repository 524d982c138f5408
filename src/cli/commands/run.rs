//! `framestep run`

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::RunArguments;
use crate::cli::console::Console;
use crate::cli::error::Error;
use crate::cli::options::gathered;
use crate::cli::output::{OutputArguments, PartialArguments};
use crate::cli::screen::{Controls, Screen};
use crate::session::{self, Listener, NO_PREFIX, Outcome, Streamed};
use crate::view::Words;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  framestep run hanoi 3")]
pub struct Run {
    #[command(flatten)]
    program: RunArguments,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    partial: PartialArguments,
}

impl Run {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.program.source)?.allowing(&self.partial);
        let session = self.program.source.open(gathered(&[&self.program]), words)?.without_lines();
        let is_on_screen = destination.is_screen();
        let has_printed = Cell::new(false);
        let is_screen_taken = || is_on_screen && has_printed.get();
        let mut console = Console::new(&session, &self.program.source);
        (console.shows_prompts, console.is_screen_taken) = (!is_on_screen, &is_screen_taken);
        let errors: Box<dyn Write> = match io::stderr() {
            stderr if stderr.is_terminal() => Box::new(Screen::new(stderr, Controls::Obeyed)),
            stderr => Box::new(stderr),
        };
        let mut status = 0;
        destination.stream(Controls::Obeyed, |out| {
            let mut printer = Printer { out, errors, has_printed: &has_printed };
            let outcome = match console.finish(session.run(&mut printer)) {
                Err(Error::Session(session::Error::Failed(mut errors))) if errors.len() == 1 => {
                    Outcome::Failed(errors.remove(0).into())
                }
                finished => {
                    status = finished?;
                    Outcome::Success
                }
            };
            Ok(Streamed { prefix: NO_PREFIX, outcome })
        })?;
        Ok(ExitCode::from(status as u8))
    }
}

struct Printer<'a, W> {
    out: W,
    errors: Box<dyn Write>,
    has_printed: &'a Cell<bool>,
}

impl<W: Write> Listener for Printer<'_, W> {
    const WATCHES_CALLS: bool = false;

    fn output(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.has_printed.set(true);
        self.out.write_all(bytes)
    }

    fn error_output(&mut self, bytes: &[u8]) -> io::Result<()> {
        // Both streams may be going to one screen, where their order shows.
        drop(self.out.flush().and_then(|()| self.errors.write_all(bytes)));
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
