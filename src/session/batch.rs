//! One program, run once for each integer of a range.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::error::SessionError;
use super::{Bytecode, Error, Options, Session, TypedCall, Work, program};
use crate::source::Source;
use crate::trace::{Host, SLICE};
use crate::view::text::visible;
use crate::view::{Diagnostic, Words};

/// The most integers in a range.
pub const MAX_SIZES: usize = 10_000;
/// What the integer takes the place of.
const SLOT: &str = "{}";
/// Setting up a run takes about as long as this many instructions.
const STEPS_PER_RUN: u64 = 1 << 14;

/// The values of n.
pub type Sizes = RangeInclusive<i64>;

/// What a [`Session`] is made of, but with `{}` for n in the input, the call or `argv`.
/// It never asks for input.
pub struct Batch {
    source: Source,
    pub(super) options: Options,
    pub(super) words: Rc<Words>,
    /// Kept for the next run, unless n is a part of it.
    program: RefCell<Option<Rc<Bytecode>>>,
    /// All that have been given, so that the next run does not repeat them.
    diagnostics: RefCell<Vec<Diagnostic>>,
    diagnostics_taken: Cell<usize>,
}

impl Batch {
    pub fn new(source: Source, options: Options, words: Rc<Words>) -> Self {
        let (program, diagnostics, diagnostics_taken) = Default::default();
        Self { source, options, words, program, diagnostics, diagnostics_taken }
    }

    /// Makes a place for n, if there is none: that of the first integer in the input, or else in the call.
    #[must_use]
    pub fn with_first_integer_as_n(mut self) -> Self {
        if self.has_slot() {
            return self;
        }
        let is_integer = |word: &str| word.trim().parse::<i64>().is_ok();
        for line in &mut self.options.input {
            let mut words: Vec<_> = line.split(' ').collect();
            if let Some(word) = words.iter_mut().find(|word| is_integer(word)) {
                *word = SLOT;
                *line = words.join(" ");
                return self;
            }
        }
        let with_slot = |text| {
            let mut call = TypedCall::parse(text)?;
            *call.arguments.iter_mut().find(|word| is_integer(word))? = SLOT;
            Some(call.text())
        };
        if let Some(call) = self.source.call().and_then(with_slot) {
            let arguments = self.source.arguments().to_vec();
            self.source = self.source.with_start(|_| call.clone()).with_arguments(&arguments);
        }
        self
    }

    pub fn words(&self) -> &Rc<Words> {
        &self.words
    }

    pub fn name(&self) -> &str {
        self.source.name()
    }

    /// The warnings, notes and errors since this was last asked. Each is given only once.
    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        let all = self.diagnostics.borrow();
        all[self.diagnostics_taken.replace(all.len())..].to_vec()
    }

    /// Refuses a range that is too long, and input that leaves no place for n.
    pub fn accept(&self, sizes: &Sizes) -> Result<(), Error> {
        let error = if sizes.clone().nth(MAX_SIZES).is_some() {
            SessionError::TooManySizes { limit: MAX_SIZES }
        } else if !self.has_slot() && !self.options.input.is_empty() {
            SessionError::NoSlot { input: self.options.input.join(" ") }
        } else {
            return Ok(());
        };
        Err(error.explained(&self.words))
    }

    /// The run for one n, or with none, the run as it is written.
    pub(super) fn session(&self, n: Option<i64>) -> Result<Session, Error> {
        let input = self.input(n);
        let kept = self.program.take().filter(|_| !self.has_slot_in_source());
        let program = if let Some(program) = kept {
            program
        } else {
            let source = self.source.clone().with_start(|text| filled(text, n));
            program::compile_for(source, &input, &self.words)?.into()
        };
        self.program.replace(Some(Rc::clone(&program)));
        let options = Options { input, ..self.options.clone() };
        let session = Session::new(program, options, self.words.clone());
        session.end_input();
        Ok(session)
    }

    /// Does a session's work as a part of the work that `host` serves.
    pub(super) async fn finish<T>(
        &self,
        session: &Session,
        mut work: Work<'_, T>,
        host: &Host,
    ) -> Result<T, Error> {
        host.spend(STEPS_PER_RUN);
        loop {
            let polled = work.poll(SLICE);
            session.take_diagnostics().into_iter().for_each(|it| self.tell(it));
            match polled {
                Ok(result) => return result,
                Err(wait) => host.end_slice(wait).await,
            }
        }
    }

    pub(super) fn tell(&self, diagnostic: Diagnostic) {
        let span = |it: &Diagnostic| it.place.as_ref().map(|place| place.span);
        let is_same = |it: &Diagnostic| {
            (it.severity, &it.code, span(it))
                == (diagnostic.severity, &diagnostic.code, span(&diagnostic))
        };
        let mut all = self.diagnostics.borrow_mut();
        if !all.iter().any(is_same) {
            all.push(diagnostic);
        }
    }

    /// Says which run an error is from.
    pub(super) fn in_run(&self, n: i64, error: Diagnostic) -> Diagnostic {
        let values: [(_, &dyn ToString); _] =
            [("program", &visible(self.name())), ("n", &n), ("message", &error.message)];
        Diagnostic { message: self.words.say("error-in-run", &values), ..error }
    }

    pub(super) fn failing_in(&self, n: Option<i64>, error: Error) -> Error {
        match (n, error) {
            (Some(n), Error::Failed(all)) => {
                Error::Failed(all.into_iter().map(|error| self.in_run(n, error)).collect())
            }
            (_, error) => error,
        }
    }

    /// The call, `argv` and the input of a run, on one line.
    pub(super) fn question(&self, n: Option<i64>) -> String {
        let start = self
            .source
            .call()
            .into_iter()
            .chain(self.source.arguments().iter().map(String::as_str));
        start.map(|text| filled(text, n)).chain(self.input(n)).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn start<'a, T, F>(&self, work: impl FnOnce(Rc<Host>) -> F) -> Work<'a, T>
    where
        F: Future<Output = Result<T, Error>> + 'a,
    {
        let host = Rc::<Host>::default();
        Work::new(host.clone(), self.words.clone(), work(host))
    }

    fn input(&self, n: Option<i64>) -> Vec<String> {
        match n {
            Some(n) if !self.has_slot() => vec![n.to_string()],
            _ => self.options.input.iter().map(|word| filled(word, n)).collect(),
        }
    }

    pub(super) fn has_slot(&self) -> bool {
        self.has_slot_in_source() || self.options.input.iter().any(|word| word.contains(SLOT))
    }

    fn has_slot_in_source(&self) -> bool {
        self.has_slot_in_call() || self.source.arguments().iter().any(|word| word.contains(SLOT))
    }

    pub(super) fn has_slot_in_call(&self) -> bool {
        self.source.call().is_some_and(|call| call.contains(SLOT))
    }
}

fn filled(text: &str, n: Option<i64>) -> String {
    n.map_or_else(|| text.to_owned(), |n| text.replace(SLOT, &n.to_string()))
}
