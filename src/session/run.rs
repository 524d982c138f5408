//! A plain run: no rows, and nothing skipped.

use std::io;
use std::rc::Rc;

use super::error::Note;
use super::{Error, Session, Work};
use crate::bytecode::ReturnAddresses;
use crate::ir::tree::FunctionId;
use crate::ir::{Type, Word};
use crate::trace::{Failure, Frame, Progress, TraceError, Value, Wait};
use crate::vm::{Flow, Machine, Observer, Stop};

/// Output is flushed after this many steps.
const SLICE: u64 = 1 << 22;

/// Told what a run does. As in a trace, `main` and the library's functions have no frame.
#[allow(unused_variables)]
pub trait Listener {
    /// Whether `push` and `pop` are wanted. A run is several times as fast without them.
    const WATCHES_CALLS: bool;

    fn line(&mut self, line: u32) {}

    fn push(&mut self, frame: Frame) {}

    fn pop(&mut self, frame: Frame, value: Option<Value>) {}

    /// An error here ends the run.
    fn output(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Output to `stderr`. By default it mixes with the rest, as on a terminal.
    fn error_output(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.output(bytes)
    }

    /// What the requested call has returned, if the run started at one.
    fn result(&mut self, value: &Value) {}

    /// Called before the run waits or ends.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Session {
    /// The same program, which runs faster but can neither be traced nor tell its lines.
    #[must_use]
    pub fn without_lines(self) -> Self {
        Self { program: Rc::unwrap_or_clone(self.program).without_marks().into(), ..self }
    }

    /// Gives the exit status. Long input is not kept, so a session can be run only once.
    pub fn run<'a>(&'a self, listener: &'a mut impl Listener) -> Work<'a, i32> {
        self.start(self.run_to_end(Relay {
            listener,
            paused_before: None,
            printed: Vec::new(),
            error: None,
            depth: 0,
            result: None,
        }))
    }

    async fn run_to_end(&self, mut relay: Relay<'_, impl Listener>) -> Result<i32, Error> {
        let mut machine = Machine::new(self.program.clone(), self.options.limits());
        let addresses = ReturnAddresses::of_own_calls(&self.program);
        let limit = self.options.max_steps.unwrap_or(u64::MAX);
        let error = loop {
            let work = machine.work();
            if work >= limit {
                break TraceError::TooManySteps { limit };
            }
            let stop = machine.run(&mut relay, SLICE.min(limit - work));
            relay.error.take().map_or_else(|| relay.listener.flush(), Err).map_err(Error::Write)?;
            match stop {
                Err(fault) => break TraceError::Fault(*fault),
                Ok(Stop::Exited(status)) => {
                    self.host.note_exit(machine.input().intake());
                    self.tell_result(relay.result, relay.listener);
                    return Ok(status);
                }
                Ok(Stop::Paused) => relay.cross(&mut machine, &addresses),
                Ok(Stop::NeedsInput) => {
                    self.host.tape_mut().forget_read(machine.input_mut());
                    while !self.host.tape().feed(machine.input_mut()) {
                        // A plain run pauses as the compiled program would.
                        let printed = relay.printed.clone();
                        self.host.wait(Wait::Input { printed, is_closing_pause: false }).await;
                    }
                }
                // The front end gets its turn, so that a warning stands where it arose in the output.
                Ok(Stop::Yielded) if self.host.hear(machine.warnings()) => {
                    self.host.wait(Wait::Turn(Progress::Steps(machine.steps()))).await;
                }
                Ok(Stop::Yielded) => {}
            }
            if self.host.spend(machine.work() - work) {
                self.host.wait(Wait::Turn(Progress::Steps(machine.steps()))).await;
            }
        };
        let failure = Failure::new(error, &machine);
        let failure = failure.diagnosed(&machine, machine.steps().into(), &self.host).await;
        Err(self.explain(&failure).into())
    }

    /// With no `main` to print it, the value of the requested call would never be seen.
    fn tell_result(&self, result: Option<Value>, listener: &mut impl Listener) {
        let (Some(call), Some(value)) = (self.source().call(), result) else { return };
        listener.result(&value);
        let call = call.trim().trim_end_matches(';').to_owned();
        self.note(&match value {
            Value::Unset => Note::CallGaveNothing { call },
            value => Note::CallReturned { call, value: value.to_string() },
        });
    }
}

/// Passes on lines and output, and pauses where a frame has to be looked at.
struct Relay<'a, L> {
    listener: &'a mut L,
    paused_before: Option<Event>,
    /// What was printed last, which may be a prompt.
    printed: Vec<u8>,
    error: Option<io::Error>,
    /// How many of the calls that it is told of are open, that of `main` too.
    depth: usize,
    /// What the outermost call has returned.
    result: Option<Value>,
}

enum Event {
    Call,
    Leave(Option<Word>),
}

impl<L: Listener> Relay<'_, L> {
    fn cross(&mut self, machine: &mut Machine, addresses: &ReturnAddresses) {
        let top_frame = |machine: &Machine| {
            let frame = Frame::of(machine, machine.frames().len() - 1, addresses, false);
            let is_own = machine.own_pc() == machine.pc();
            (L::WATCHES_CALLS && is_own && frame.returns_to.is_some()).then_some(frame)
        };
        // Tidying up after the outermost call leaves its result as it is.
        let is_asked_for = |machine: &Machine| {
            let function = machine.program().function_at(machine.pc());
            !function.is_library && !function.name.starts_with('~')
        };
        if let Some(Event::Leave(word)) = self.paused_before.take() {
            let value = Value::returned(machine, word);
            if self.depth == 0 && is_asked_for(machine) {
                let is_owed = machine.program().function_at(machine.pc()).result != Type::Void;
                self.result = value.clone().or(is_owed.then_some(Value::Unset));
            }
            if let Some(frame) = top_frame(machine) {
                self.listener.pop(frame, value);
            }
            machine.proceed();
        } else {
            machine.proceed();
            // An argument of the outermost call may be a call too.
            self.result.take_if(|_| self.depth == 1 && is_asked_for(machine));
            if let Some(frame) = top_frame(machine) {
                self.listener.push(frame);
            }
        }
    }

    fn pause_before(&mut self, event: Event) -> Flow {
        self.paused_before = Some(event);
        Flow::Pause
    }

    fn unless_failed(&mut self, written: io::Result<()>) -> Flow {
        self.error = written.err();
        if self.error.is_some() { Flow::Pause } else { Flow::Continue }
    }
}

impl<L: Listener> Observer for Relay<'_, L> {
    fn depth(&self) -> usize {
        if L::WATCHES_CALLS { usize::MAX } else { 1 }
    }

    fn line(&mut self, line: u32) -> Flow {
        self.listener.line(line);
        Flow::Continue
    }

    fn call(&mut self, _: FunctionId) -> Flow {
        self.depth += 1;
        self.pause_before(Event::Call)
    }

    fn leave(&mut self, value: Option<Word>) -> Flow {
        self.depth -= 1;
        self.pause_before(Event::Leave(value))
    }

    fn output(&mut self, bytes: &[u8], _: u64) -> Flow {
        bytes.clone_into(&mut self.printed);
        let written = self.listener.output(bytes);
        self.unless_failed(written)
    }

    fn error_output(&mut self, bytes: &[u8], _: u64) -> Flow {
        let written = self.listener.error_output(bytes);
        self.unless_failed(written)
    }
}
