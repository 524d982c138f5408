//! The library's public face. It is small on purpose: what is public here stays.

use std::fmt::{
    Display, Formatter, {self},
};
use std::rc::Rc;

use crate::bytecode::{
    ReturnAddresses, {self},
};
use crate::export::text::report;
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::session::compile;
use crate::source::Source;
use crate::trace::{
    Failure, TraceError, {self},
};
use crate::view::{Diagnostic, Language, Words};
use crate::vm::{
    Flow, Limits, Machine, Stop, {self},
};

/// A compiled program, which can be run any number of times.
#[derive(Debug, Clone)]
pub struct Program {
    bytecode: Rc<bytecode::Program>,
    max_steps: u64,
}

/// Watches a run. Every method does nothing by default.
///
/// As in a trace, `main` and the library's functions have no frame, and so no push or pop.
#[allow(unused_variables)]
pub trait Observer {
    /// Control passes this line, counted from 1 as an editor does.
    fn line(&mut self, line: u32) {}

    /// A call has pushed this frame.
    fn push(&mut self, frame: &Frame) {}

    /// This frame is about to be popped, with the text of the value that it returns, if any.
    fn pop(&mut self, frame: &Frame, value: Option<&str>) {}

    /// The program has printed these bytes.
    fn output(&mut self, bytes: &[u8]) {}
}

/// One call's parameters and return address. It displays as the call: `hanoi(3, A, B, C)`.
#[derive(Debug, Clone)]
pub struct Frame(trace::Frame);

/// Why a program was refused, or stopped. It displays as the report that the command line gives.
#[derive(Debug, Clone)]
pub struct Error {
    report: String,
    line: Option<u32>,
}

impl Program {
    /// Compiles C source. `name` is what error reports call the file.
    ///
    /// # Errors
    ///
    /// If the text is not a program in the subset of C that framestep runs.
    pub fn compile(name: &str, text: &str) -> Result<Self, Error> {
        let words = Words::new(Language::English, |name| format!("--{name}"));
        let compiled =
            compile(Source::new(name, text, None), &words).map_err(|all| Error::new(&all))?;
        Ok(Self { bytecode: compiled.into(), max_steps: u64::MAX })
    }

    /// Makes a run fail once it has taken this many steps. Without this, there is no limit.
    #[must_use]
    pub fn with_max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// Runs the program on `input`, and gives its exit status.
    ///
    /// # Errors
    ///
    /// If the program does what C leaves undefined, or goes past a limit: 100,000 frames, 256 MiB
    /// of memory, or the steps that it was given.
    pub fn run(&self, input: &[u8], observer: &mut impl Observer) -> Result<i32, Error> {
        let addresses = ReturnAddresses::new(&self.bytecode, |_| true);
        let mut machine = Machine::new(self.bytecode.clone(), Limits::default());
        machine.input_mut().feed(input);
        machine.input_mut().close();
        let top_frame = |machine: &Machine| {
            let frame = trace::Frame::of(machine, machine.frames().len() - 1, &addresses, false);
            frame.returns_to.is_some().then_some(Frame(frame))
        };

        let mut relay = Relay { observer, returning: None };
        let error = loop {
            if machine.work() >= self.max_steps {
                break TraceError::TooManySteps { limit: self.max_steps };
            }
            match (machine.run(&mut relay, self.max_steps - machine.work()), relay.returning.take())
            {
                (Err(fault), _) => break TraceError::Fault(*fault),
                (Ok(Stop::Exited(status)), _) => return Ok(status),
                (Ok(Stop::Paused), None) => {
                    machine.proceed();
                    top_frame(&machine).inspect(|frame| relay.observer.push(frame));
                }
                (Ok(Stop::Paused), Some(Returning(word))) => {
                    let value = word.map(|word| trace::Value::returned(&machine, word).to_string());
                    top_frame(&machine)
                        .inspect(|frame| relay.observer.pop(frame, value.as_deref()));
                    machine.proceed();
                }
                (Ok(Stop::Yielded | Stop::NeedsInput), _) => {}
            }
        };
        let (failure, source) = (Failure::new(error, &machine), &self.bytecode.source);
        Err(Error::new(&[Diagnostic::of_failure(
            &failure,
            source,
            &Words::new(Language::English, |name| format!("--{name}")),
        )]))
    }
}

/// Passes on lines and output, and pauses where a frame has to be looked at.
struct Relay<'a, O> {
    observer: &'a mut O,
    returning: Option<Returning>,
}

struct Returning(Option<Word>);

impl<O: Observer> vm::Observer for Relay<'_, O> {
    fn line(&mut self, line: u32) -> Flow {
        self.observer.line(line);
        Flow::Continue
    }

    fn call(&mut self, _: FunctionId) -> Flow {
        Flow::Pause
    }

    fn leave(&mut self, value: Option<Word>) -> Flow {
        self.returning = Some(Returning(value));
        Flow::Pause
    }

    fn output(&mut self, bytes: &[u8], _: u64) -> Flow {
        self.observer.output(bytes);
        Flow::Continue
    }
}

impl Frame {
    /// The name of the function.
    #[must_use]
    pub fn function(&self) -> &str {
        &self.0.function
    }

    /// Each parameter's name, and its value as a trace shows it.
    pub fn parameters(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.parameters.iter().map(|parameter| (&*parameter.name, parameter.value.to_string()))
    }

    /// The line at which the caller goes on, as a trace shows it: `6`, or `6a` where a line has several.
    #[must_use]
    pub fn return_address(&self) -> &str {
        self.0.return_label()
    }
}

impl Display for Frame {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error {
    fn new(all: &[Diagnostic]) -> Self {
        let styled =
            &report::draw_all(all, &Words::new(Language::English, |name| format!("--{name}")));
        let line = all[0].place.as_ref().map(|it| it.line);
        Self { report: anstream::adapter::strip_str(styled).to_string(), line }
    }

    /// The line of the first error, if it has one.
    #[must_use]
    pub fn line(&self) -> Option<u32> {
        self.line
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.report.trim_end())
    }
}

impl std::error::Error for Error {}
