//! Sees a session's work through on the terminal: its input, its notes, and a sign of progress.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::arguments::SourceArguments;
use super::error::Error;
use super::input::Input;
use crate::export::text::report;
use crate::session::{Progress, Session, Wait, Work};
use crate::view::text::visible;

/// Progress is shown after this many steps.
pub const BUDGET: u64 = 1 << 18;
/// Shorter work shows no progress.
const PATIENCE: Duration = Duration::from_millis(700);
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
    busy_since: Instant,
    spinner: Option<ProgressBar>,
}

impl<'a> Console<'a> {
    pub fn new(session: &'a Session, source: &SourceArguments) -> Self {
        Self {
            session,
            input: (!source.reads_stdin()).then(|| Input::new(source.encoding)),
            shows_prompts: true,
            is_screen_taken: &|| false,
            has_read: false,
            busy_since: Instant::now(),
            spinner: None,
        }
    }

    pub fn finish<T>(mut self, mut work: Work<T>) -> Result<T, Error> {
        loop {
            let polled = work.poll(BUDGET);
            self.tell_diagnostics();
            match polled {
                Ok(result) => return Ok(result?),
                Err(Wait::Input { is_closing_pause: true, .. }) if io::stdin().is_terminal() => {
                    self.session.end_input();
                }
                Err(Wait::Input { printed, .. }) => self.read(&printed),
                Err(Wait::Turn(progress)) => self.show(progress),
            }
        }
    }

    fn tell_diagnostics(&mut self) {
        for diagnostic in self.session.take_diagnostics() {
            self.clear();
            super::tell(&report::draw(&diagnostic, self.session.words()));
        }
    }

    /// Shows nothing until the work has gone on for long.
    fn show(&mut self, progress: Progress) {
        let (words, busy_for) = (self.session.words(), self.busy_since.elapsed());
        if busy_for < PATIENCE || (self.is_screen_taken)() || !io::stderr().is_terminal() {
            return self.clear();
        }
        let text = match progress {
            // `check` folds the whole run into its first row.
            Progress::Row(1) => words.get("progress-plain"),
            Progress::Row(row) => words.say("progress", &[("row", &row)]),
            Progress::Steps(steps) => words.say("progress-steps", &[("steps", &steps)]),
        };
        let spinner = self.spinner.get_or_insert_with(ProgressBar::new_spinner);
        spinner.set_message(format!("{text} ({} s)", busy_for.as_secs()));
        spinner.tick();
    }

    /// Makes way for other text on the terminal.
    fn clear(&mut self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }

    fn read(&mut self, printed: &[u8]) {
        if self.input.is_some() && io::stdin().is_terminal() {
            self.clear();
            self.prompt(printed);
        }
        match &mut self.input {
            Some(input) => _ = input.pass_to(self.session),
            None => self.session.end_input(),
        }
        (self.has_read, self.busy_since) = (true, Instant::now());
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

impl Drop for Console<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}
