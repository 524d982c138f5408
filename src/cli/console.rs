//! A run's link to the terminal: its input, a sign of progress, and Ctrl-C.

use std::io::{
    BufRead, IsTerminal, {self},
};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::arguments::RunArguments;
use super::error::INTERRUPTED;
use crate::trace::{Feed, Host, Tape};
use crate::view::Words;
use crate::view::text::visible;

/// Shorter work shows no progress.
const PATIENCE: Duration = Duration::from_millis(700);
const END_OF_INPUT_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

/// Set when Ctrl-C should end the process at once: the second time, or while waiting for a line.
static IS_URGENT: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Console<'a> {
    /// All input so far, so that a second run reads what the first did.
    pub tape: Tape,
    /// How many bytes have been dropped from the start of the tape.
    forgotten: usize,
    /// Off where the program's own output is already on the terminal.
    pub shows_prompts: bool,
    pub shows_progress: bool,
    words: &'a Words,
    busy_since: Instant,
    spinner: Option<ProgressBar>,
}

impl<'a> Console<'a> {
    pub fn new(arguments: &RunArguments, words: &'a Words) -> Self {
        // Without a handler Ctrl-C still stops the command, only less tidily.
        drop(ctrlc::set_handler(|| {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            if IS_URGENT.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED.into());
            }
        }));
        let bytes = arguments.input.iter().flat_map(|word| word.bytes().chain([b'\n'])).collect();
        let is_complete = !arguments.input.is_empty() || arguments.source.reads_stdin();
        Self {
            tape: Tape { bytes, is_complete },
            forgotten: 0,
            shows_prompts: true,
            shows_progress: io::stderr().is_terminal(),
            words,
            busy_since: Instant::now(),
            spinner: None,
        }
    }

    pub fn is_interrupted() -> bool {
        IS_INTERRUPTED.load(Ordering::Relaxed)
    }

    /// Shows `message` if the work has gone on for long, and says whether it may go on.
    pub fn report(&mut self, message: impl FnOnce(&Words) -> String) -> bool {
        if self.shows_progress && self.busy_since.elapsed() > PATIENCE {
            let text =
                format!("{} ({} s)", message(self.words), self.busy_since.elapsed().as_secs());
            let spinner = self.spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(text);
            spinner.tick();
        }
        !Self::is_interrupted()
    }

    /// Drops the input before `offset`, if that is all of it, for a run that will not be repeated.
    pub fn forget_input(&mut self, offset: usize) {
        if offset == self.forgotten + self.tape.bytes.len() {
            self.forgotten = offset;
            self.tape.bytes.clear();
        }
    }

    /// Makes way for other text on the terminal.
    pub fn clear(&mut self) {
        if let Some(spinner) = self.spinner.take() {
            spinner.finish_and_clear();
        }
    }

    fn read_line(&mut self, printed: &[u8]) {
        if io::stdin().is_terminal() {
            self.clear();
            self.prompt(printed);
        }
        IS_URGENT.store(true, Ordering::Relaxed);
        let start = self.tape.bytes.len();
        // Input that cannot be read has ended, as it has for a C program.
        self.tape.is_complete = !io::stdin()
            .lock()
            .read_until(b'\n', &mut self.tape.bytes)
            .is_ok_and(|count| count > 0);
        IS_URGENT.store(false, Ordering::Relaxed);
        self.busy_since = Instant::now();
        tidy_line(&mut self.tape.bytes, start);
    }

    fn prompt(&self, printed: &[u8]) {
        let printed = String::from_utf8_lossy(printed);
        if self.forgotten + self.tape.bytes.len() == 0 && (self.shows_prompts || printed.is_empty())
        {
            super::tell(
                &(self.words.say("waiting-for-input", &[("key", &END_OF_INPUT_KEY)]) + "\n"),
            );
        }
        if self.shows_prompts {
            let last_line = printed.lines().rfind(|line| !line.trim().is_empty());
            super::tell(&last_line.map_or("> ".to_owned(), visible));
        }
    }
}

/// Windows ends a line with CR LF, and its shells may put a byte-order mark first.
pub fn tidy_line(bytes: &mut Vec<u8>, start: usize) {
    if bytes[start..].ends_with(b"\r\n") {
        bytes.remove(bytes.len() - 2);
    }
    if start == 0 && bytes.starts_with("\u{FEFF}".as_bytes()) {
        bytes.drain(..3);
    }
}

impl Host for Console<'_> {
    fn input(&mut self, offset: usize, prompt: &[u8]) -> Feed<'_> {
        let offset = offset - self.forgotten;
        while offset == self.tape.bytes.len() && !self.tape.is_complete {
            self.read_line(prompt);
        }
        self.tape.input(offset, prompt)
    }

    fn may_continue(&mut self, row: u128) -> bool {
        // `check` folds the whole run into its first row.
        self.report(|words| {
            words.say(if row > 1 { "progress" } else { "progress-plain" }, &[("row", &row)])
        })
    }
}

impl Drop for Console<'_> {
    fn drop(&mut self) {
        self.clear();
    }
}
