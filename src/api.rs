//! The library's public face. It is small on purpose: what is public here stays.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::rc::Rc;

use crate::export::text::report;
use crate::session::{self, Listener, Options, Session, Value};
use crate::source::Source;
use crate::view::{Language, Words};

thread_local! {
    /// An error reads as it does on the command line.
    static WORDS: Rc<Words> = Words::new(Language::English, |name| format!("--{name}")).into();
}

/// A compiled program, which can be run any number of times.
#[derive(Debug, Clone)]
pub struct Program {
    bytecode: Rc<session::Bytecode>,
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
pub struct Frame(session::Frame);

/// Why a program was refused, or stopped. It displays as the report that the command line gives.
#[derive(Debug, Clone)]
pub struct Error {
    report: String,
    line: Option<u32>,
}

impl Program {
    /// Compiles C, C++ or Java source. `name` is what error reports call the file. Its extension
    /// tells Java from the others, or else the text does.
    ///
    /// # Errors
    ///
    /// If the text is not a program in the subset of its language that framestep runs.
    pub fn compile(name: &str, text: &str) -> Result<Self, Error> {
        let compiled = WORDS.with(|words| session::compile(Source::new(name, text, None), words));
        Ok(Self { bytecode: compiled.map_err(Error::new)?.into(), max_steps: u64::MAX })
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
    /// If the program does what C leaves undefined, leaves an exception uncaught, or goes past a
    /// limit: 100,000 frames, 256 MiB of memory, or the steps that it was given.
    pub fn run(&self, input: &[u8], observer: &mut impl Observer) -> Result<i32, Error> {
        let options = Options { max_steps: Some(self.max_steps), ..Options::default() };
        let session = Session::new(self.bytecode.clone(), options, WORDS.with(Rc::clone));
        session.give_input(input);
        session.end_input();
        let mut relay = Relay(observer);
        let mut work = session.run(&mut relay);
        loop {
            if let Ok(status) = work.poll(u64::MAX) {
                return status.map_err(Error::new);
            }
        }
    }
}

struct Relay<'a, O>(&'a mut O);

impl<O: Observer> Listener for Relay<'_, O> {
    const WATCHES_CALLS: bool = true;

    fn line(&mut self, line: u32) {
        self.0.line(line);
    }

    fn push(&mut self, frame: session::Frame) {
        self.0.push(&Frame(frame));
    }

    fn pop(&mut self, frame: session::Frame, value: Option<Value>) {
        self.0.pop(&Frame(frame), value.map(|value| value.to_string()).as_deref());
    }

    fn output(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.output(bytes);
        Ok(())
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
    fn new(error: session::Error) -> Self {
        let session::Error::Failed(diagnostics) = error else {
            unreachable!("a plain run has no options to refuse, and an observer cannot fail")
        };
        let styled = WORDS.with(|words| report::draw_all(&diagnostics, words));
        Self {
            report: anstream::adapter::strip_str(&styled).to_string(),
            line: diagnostics.first().and_then(|first| Some(first.place.as_ref()?.line)),
        }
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
