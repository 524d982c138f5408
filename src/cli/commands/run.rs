//! `framestep run`

use std::io::{
    IsTerminal, Write, {self},
};
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::RunArguments;
use crate::cli::console::Console;
use crate::cli::error::{CommandError, Error};
use crate::cli::output::{Destination, OutputArguments};
use crate::trace::{Failure, Host, TraceError};
use crate::view::Words;
use crate::vm::{Flow, Machine, Observer, Stop};

/// Output is flushed, and Ctrl-C noticed, after this many steps.
const SLICE: u64 = 1 << 22;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  framestep run hanoi 3")]
pub struct Run {
    #[command(flatten)]
    run: RunArguments,
    #[command(flatten)]
    output: OutputArguments,
}

impl Run {
    pub fn run(self, words: &Words) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?;
        let mut machine = Machine::new(
            Rc::new(self.run.source.compile(words)?.without_marks()),
            self.run.limits(),
        );
        let mut console = Console::new(&self.run, words);
        let is_on_screen = !destination.is_file() && io::stdout().is_terminal();
        console.shows_prompts = !is_on_screen;
        let mut status = 0;
        destination.stream(|out| {
            let mut printer = Printer { out, last: Vec::new(), error: None };
            status = self.run_to_end(
                &mut machine,
                &mut printer,
                &mut console,
                &destination,
                is_on_screen,
            )?;
            Ok(())
        })?;
        Ok(ExitCode::from(status as u8))
    }

    fn run_to_end(
        &self,
        machine: &mut Machine,
        printer: &mut Printer<impl Write>,
        console: &mut Console,
        destination: &Destination,
        is_on_screen: bool,
    ) -> Result<i32, Error> {
        let limit = self.run.max_steps.unwrap_or(u64::MAX);
        let error = loop {
            let stop = machine.run(printer, SLICE.min(limit.saturating_sub(machine.work())));
            // A spinner would be in the way of the program's own text.
            if is_on_screen && !printer.last.is_empty() {
                console.clear();
                console.shows_progress = false;
            }
            printer
                .error
                .take()
                .map_or_else(|| printer.out.flush(), Err)
                .map_err(|error| destination.error(&error))?;
            match stop {
                Ok(Stop::Exited(status)) => return Ok(status),
                Ok(Stop::NeedsInput) => {
                    let offset = machine.input().received();
                    console.forget_input(offset);
                    console.input(offset, &printer.last).deliver(machine.input_mut());
                }
                Ok(_) if machine.work() >= limit => break TraceError::TooManySteps { limit },
                Ok(_)
                    if console.report(|words| {
                        words.say("progress-steps", &[("steps", &machine.steps())])
                    }) => {}
                Ok(_) => return Err(CommandError::Interrupted.into()),
                Err(fault) => break TraceError::Fault(*fault),
            }
        };
        Err(Error::failed(&Failure::new(error, machine), &machine.program().source))
    }
}

struct Printer<W> {
    out: W,
    /// What was printed last, which may be a prompt.
    last: Vec<u8>,
    error: Option<io::Error>,
}

impl<W: Write> Observer for Printer<W> {
    fn output(&mut self, bytes: &[u8], _: u64) -> Flow {
        bytes.clone_into(&mut self.last);
        self.error = self.out.write_all(bytes).err();
        if self.error.is_some() { Flow::Pause } else { Flow::Continue }
    }

    fn error_output(&mut self, bytes: &[u8], _: u64) -> Flow {
        // Both streams may be going to one screen, where their order shows.
        drop(self.out.flush().and_then(|()| io::stderr().write_all(bytes)));
        Flow::Continue
    }
}
