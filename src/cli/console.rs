//! Sees a session's work through on the terminal: its input, its notes, and a sign of progress.

use std::io::{self, IsTerminal};

use super::arguments::SourceArguments;
use super::error::Error;
use super::input::Input;
use super::spinner::Spinner;
use crate::export::text::report;
use crate::session::{Batch, Session, Wait, Work};
use crate::view::text::visible;
use crate::view::{Diagnostic, Words};

/// Progress is shown after this many steps.
pub const BUDGET: u64 = 1 << 18;
const END_OF_INPUT_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

pub struct Console<'a> {
    session: &'a Session,
    /// `None` if the program itself has taken up standard input.
    input: Option<Input>,
    /// Off where the program's own output is already on the terminal.
    pub shows_prompts: bool,
    /// Whether the terminal has output on it that a spinner would be in the way of.
    pub is_screen_taken: &'a dyn Fn() -> bool,
    has_read: bool,
    spinner: Spinner,
}

impl<'a> Console<'a> {
    pub fn new(session: &'a Session, source: &SourceArguments) -> Self {
        Self {
            session,
            input: (!source.reads_stdin()).then(|| Input::new(source.start.encoding)),
            shows_prompts: true,
            is_screen_taken: &|| false,
            has_read: false,
            spinner: Spinner::new(),
        }
    }

    pub fn finish<T>(mut self, mut work: Work<T>) -> Result<T, Error> {
        loop {
            let polled = work.poll(BUDGET);
            let words = self.session.words();
            tell_diagnostics(&self.session.take_diagnostics(), words, &mut self.spinner);
            match polled {
                Ok(result) => return Ok(result?),
                Err(Wait::Input { is_closing_pause: true, .. }) if io::stdin().is_terminal() => {
                    self.session.end_input();
                }
                Err(Wait::Input { printed, .. }) => self.read(&printed),
                Err(Wait::Turn(_)) if (self.is_screen_taken)() => self.spinner.clear(),
                Err(Wait::Turn(progress)) => self.spinner.show(progress, words),
            }
        }
    }

    fn read(&mut self, printed: &[u8]) {
        if self.input.is_some() && io::stdin().is_terminal() {
            self.spinner.clear();
            self.prompt(printed);
        }
        match &mut self.input {
            Some(input) => _ = input.pass_to(self.session),
            None => self.session.end_input(),
        }
        (self.has_read, self.spinner) = (true, Spinner::new());
    }

    fn prompt(&self, printed: &[u8]) {
        let printed = String::from_utf8_lossy(printed);
        if !self.has_read && (self.shows_prompts || printed.is_empty()) {
            let words = self.session.words();
            super::tell(&(words.say("waiting-for-input", &[("key", &END_OF_INPUT_KEY)]) + "\n"));
        }
        if self.shows_prompts {
            let last_line = printed.lines().rfind(|line| !line.trim().is_empty());
            super::tell(&last_line.map_or("> ".to_owned(), visible));
        }
    }
}

/// The same for many runs, which ask for no input. The work may be that of all these batches.
pub fn finish_runs<T>(batches: &[Batch], mut work: Work<T>) -> Result<T, Error> {
    let mut spinner = Spinner::new();
    loop {
        let polled = work.poll(BUDGET);
        for batch in batches {
            tell_diagnostics(&batch.take_diagnostics(), batch.words(), &mut spinner);
        }
        match polled {
            Ok(result) => return Ok(result?),
            Err(Wait::Turn(progress)) => spinner.show(progress, batches[0].words()),
            Err(Wait::Input { .. }) => unreachable!("a batch has all its input"),
        }
    }
}

fn tell_diagnostics(diagnostics: &[Diagnostic], words: &Words, spinner: &mut Spinner) {
    for diagnostic in diagnostics {
        spinner.clear();
        super::tell(&report::draw(diagnostic, words));
    }
}
