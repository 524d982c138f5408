//! The only door for a front end: options in; diagnostics, exports and a debugger out.
//!
//! It does no I/O. Whatever runs the program gives [`Work`], which the front end polls.

mod batch;
mod check;
mod data;
mod debugger;
mod deck;
mod error;
mod examples;
mod export;
mod format;
mod grade;
mod growth;
mod input;
mod options;
pub mod parse;
pub mod pictures;
mod plan;
mod program;
mod run;
#[cfg(test)]
mod tests;
mod tree;
mod work;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use crate::source::{Problem, Source};
use crate::trace::{Failure, Host, Tape};
use crate::view::{Diagnostic, Words};

pub use batch::{Batch, Sizes};
pub use check::error_verdict;
#[cfg(any(test, feature = "web"))]
pub use debugger::survey::{Finish, Page, Stop, Survey};
pub use debugger::{Arrival, Debugger, Situation};
pub use error::Error;
#[cfg(test)]
pub use error::{Note, SessionError};
pub use examples::{EXAMPLES, Example};
pub use export::{Content, Export, NO_PREFIX, Outcome, Streamed};
pub use format::{
    Format, MarksFormat, ReportFormat, SlidesFormat, StatsFormat, TraceFormat, TreeFormat,
};
pub use grade::{Scheme, mark_sheet};
pub use input::TypedCall;
#[cfg(test)]
pub use input::{Advice, InputWarning};
pub use options::Options;
pub use program::compile;
#[cfg(test)]
pub use program::compiled;
#[cfg(any(test, feature = "web"))]
pub use program::with_ascii_punctuation;
pub use run::Listener;
pub use work::Work;

// The plain data that options and results are made of.
pub use crate::bytecode::{Address, Program as Bytecode};
pub use crate::export::pptx::MAX_TEMPLATE_BYTES;
pub use crate::hanoi::{GameOptions, MAX_DISKS, MoveFormat, Puzzle};
#[cfg(any(test, feature = "web"))]
pub use crate::trace::End;
pub use crate::trace::data::Show;
pub use crate::trace::{
    Direction, Every, Frame, Progress, Row, RowRanges, Stride, Trip, Value, Variable, Wait,
};
pub use crate::view::options::Blank;

/// A compiled program, what is asked of it, and its input.
pub struct Session {
    program: Rc<Bytecode>,
    options: Options,
    words: Rc<Words>,
    host: Rc<Host>,
    /// Those that do not stop the work, until the front end takes them.
    diagnostics: RefCell<Vec<Diagnostic>>,
    /// The notes that have been given, by their messages.
    noted: RefCell<BTreeSet<String>>,
    /// Whether it has been settled that the program reads all its input, or does not.
    is_input_judged: Cell<bool>,
}

impl Session {
    pub fn open(source: Source, options: Options, words: Rc<Words>) -> Result<Self, Error> {
        Ok(Self::new(program::compile_for(source, &options.input, &words)?.into(), options, words))
    }

    /// For a program that is compiled once and run many times.
    pub fn new(program: Rc<Bytecode>, options: Options, words: Rc<Words>) -> Self {
        let lines = options.input.iter().flat_map(|word| word.bytes().chain([b'\n']));
        let mut tape = Tape::default();
        tape.append(&lines.collect::<Vec<_>>());
        if !options.input.is_empty() && !options.may_ask_for_input {
            tape.close();
        }
        let host = Host::new(tape);
        host.add_warnings(&program.warnings);
        let (diagnostics, noted, is_input_judged) = Default::default();
        let session = Self {
            program,
            options,
            words,
            host: host.into(),
            diagnostics,
            noted,
            is_input_judged,
        };
        session.diagnostics.borrow_mut().extend(session.unread_arguments());
        session
    }

    pub fn words(&self) -> &Rc<Words> {
        &self.words
    }

    pub fn source(&self) -> &Source {
        &self.program.source
    }

    /// Adds to what the program can read.
    pub fn give_input(&self, bytes: &[u8]) {
        self.host.tape_mut().append(bytes);
    }

    pub fn end_input(&self) {
        self.host.tape_mut().close();
    }

    /// Fails if more input has been given than can be kept. Work does so by itself, once it needs more.
    pub fn check_input(&self) -> Result<(), Error> {
        error::check_input(&self.host, &self.words)
    }

    /// The warnings and notes since this was last asked. The first come from compiling.
    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        let explain = |warning: Rc<_>| Diagnostic::warning(&warning, self.source(), &self.words);
        let warnings = self.host.take_warnings().into_iter().map(explain);
        warnings.chain(self.unread_input()).chain(self.diagnostics.take()).collect()
    }

    fn note(&self, note: &error::Note) {
        let note = Diagnostic::note(&Problem::new(note), &self.words);
        // Each part of a deck makes a run of its own.
        if self.noted.borrow_mut().insert(note.message.clone()) {
            self.diagnostics.borrow_mut().push(note);
        }
    }

    fn warn(&self, note: &error::Note) {
        let warning = Diagnostic::warning(&Problem::new(note), self.source(), &self.words);
        self.diagnostics.borrow_mut().push(warning);
    }

    fn explain(&self, failure: &Failure) -> Diagnostic {
        let diagnostic = Diagnostic::of_failure(failure, self.source(), &self.words);
        self.advised(diagnostic, self.advice_on(failure))
    }

    /// The error of a run, if it ended in one.
    fn fail_on(&self, failure: Option<&Failure>) -> Result<(), Error> {
        failure.map_or(Ok(()), |failure| Err(self.explain(failure).into()))
    }

    fn start<'a, T>(&self, work: impl Future<Output = Result<T, Error>> + 'a) -> Work<'a, T> {
        Work::new(self.host.clone(), self.words.clone(), work)
    }
}
