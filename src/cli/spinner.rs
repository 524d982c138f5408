//! A sign on the terminal that long work is going on.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::session::Progress;
use crate::view::Words;

/// Shorter work shows no progress.
pub const PATIENCE: Duration = Duration::from_millis(700);

pub struct Spinner {
    busy_since: Instant,
    bar: Option<ProgressBar>,
}

impl Spinner {
    pub fn new() -> Self {
        Self { busy_since: Instant::now(), bar: None }
    }

    /// Shows nothing until the work has gone on for long.
    pub fn show(&mut self, progress: Progress, words: &Words) {
        let busy_for = self.busy_since.elapsed();
        if busy_for < PATIENCE || !io::stderr().is_terminal() {
            return;
        }
        let text = match progress {
            // `check` folds the whole run into its first row.
            Progress::Row(1) => words.get("progress-plain"),
            Progress::Row(row) => words.say("progress", &[("row", &row)]),
            Progress::Steps(steps) => words.say("progress-steps", &[("steps", &steps)]),
        };
        let bar = self.bar.get_or_insert_with(ProgressBar::new_spinner);
        bar.set_message(format!("{text} ({} s)", busy_for.as_secs()));
        bar.tick();
    }

    /// Makes way for other text on the terminal.
    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.clear();
    }
}
