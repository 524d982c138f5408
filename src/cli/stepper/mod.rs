//! The terminal stepper. This file answers keys for a debugger; only `terminal` does I/O.

mod code;
mod data;
mod frames;
mod keys;
mod pane;
mod pegs;
mod screen;
mod status;
pub mod terminal;
#[cfg(test)]
mod tests;

use std::time::Duration;

use keys::Action;
use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::console::BUDGET;
use super::error::Error;
use crate::session::{Address, Arrival, Debugger, Direction, Progress, Row, Stride, Trip, Wait};
use crate::view::Words;
use crate::view::data::{Picture, Places};

/// Steps a second, in play.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];

pub struct Stepper<'a> {
    words: &'a Words,
    debugger: Debugger,
    /// The debugger's, as of the last trip.
    row: Row,
    /// That row's data, and where its nodes have been.
    picture: Picture,
    places: Places,
    /// The most lines that the data has needed, so that the panes do not jump.
    data_height: usize,
    mode: Mode,
    /// Shown until the next key.
    notice: Option<String>,
    /// The level of the frame whose variables are shown.
    chosen_level: usize,
    /// The line that the user has moved to since the last trip.
    cursor: Option<u32>,
    shows_bytecode: bool,
    /// What play repeats, and its place in `SPEEDS`.
    play_stride: Stride,
    speed: usize,
    has_quit: bool,
}

#[derive(Debug, PartialEq)]
enum Mode {
    Paused,
    Playing,
    Help,
    /// With what has been typed so far.
    Asking(Question, String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Question {
    Row,
    Input,
}

/// Told the row that long work has reached, and answers whether it may go on.
type Watcher<'a> = &'a mut dyn FnMut(u128) -> bool;

impl<'a> Stepper<'a> {
    /// At the start of the run.
    pub fn new(debugger: Debugger, words: &'a Words) -> Result<Self, Error> {
        let mut stepper = Self {
            words,
            debugger,
            row: Row::default(),
            picture: Picture::default(),
            places: Places::default(),
            data_height: 0,
            mode: Mode::Paused,
            notice: None,
            chosen_level: 0,
            cursor: None,
            shows_bytecode: false,
            play_stride: Stride::Row,
            speed: 1,
            has_quit: false,
        };
        stepper.travel(Trip::Resume, &mut |_| true)?;
        Ok(stepper)
    }

    fn press(&mut self, key: KeyEvent, watcher: Watcher) -> Result<(), Error> {
        self.notice = None;
        match std::mem::replace(&mut self.mode, Mode::Paused) {
            _ if keys::is_control(key, 'c') => self.has_quit = true,
            Mode::Asking(question, typed) => return self.answer(question, typed, key, watcher),
            Mode::Help => {}
            mode => {
                if let Some(action) = keys::action(key) {
                    self.act(action, mode == Mode::Playing, watcher)?;
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, action: Action, was_playing: bool, watcher: Watcher) -> Result<(), Error> {
        match action {
            Action::Go(stride, direction) => {
                if matches!(stride, Stride::Instruction | Stride::Line | Stride::Row) {
                    self.play_stride = stride;
                }
                // A single instruction often changes nothing that the other panes show.
                self.shows_bytecode |= stride == Stride::Instruction;
                self.travel(Trip::By(stride, direction), watcher)?;
            }
            Action::AskForRow => self.mode = Mode::Asking(Question::Row, String::new()),
            Action::ChooseFrame(by) => {
                let top = self.debugger.level();
                self.chosen_level = self.chosen_level.saturating_add_signed(by).min(top);
                self.cursor = None;
            }
            Action::MoveCursor(by) => {
                let line = self.line_in_focus().saturating_add_signed(by as i32);
                self.cursor = Some(line.min(self.debugger.listing().len() as u32).max(1));
            }
            Action::ToggleBreakpoint => self.toggle_breakpoint(),
            Action::TogglePlay if was_playing => {}
            Action::TogglePlay => {
                self.mode = Mode::Playing;
                self.play_on(watcher)?;
            }
            Action::ChangeSpeed(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
                if was_playing {
                    self.mode = Mode::Playing;
                } else {
                    let speed = SPEEDS[self.speed];
                    self.notice = Some(self.words.say("step-speed", &[("speed", &speed)]));
                }
            }
            Action::ToggleBytecode => self.shows_bytecode = !self.shows_bytecode,
            Action::Help => self.mode = Mode::Help,
            Action::Quit => self.has_quit = true,
        }
        Ok(())
    }

    /// The time between two steps, while playing.
    fn beat(&self) -> Option<Duration> {
        (self.mode == Mode::Playing).then(|| Duration::from_secs(1) / SPEEDS[self.speed])
    }

    /// Takes the next step of play, which pauses at the end and on passing a breakpoint.
    fn play_on(&mut self, watcher: Watcher) -> Result<(), Error> {
        self.travel(Trip::By(self.play_stride, Direction::Forwards), watcher)?;
        let must_pause =
            self.debugger.has_passed_breakpoint(self.play_stride) || self.debugger.has_ended();
        if self.mode == Mode::Playing && must_pause {
            self.mode = Mode::Paused;
        }
        Ok(())
    }

    fn toggle_breakpoint(&mut self) {
        self.notice = match self.debugger.toggle_breakpoint(self.line_in_focus()) {
            None => Some(self.words.get("step-no-code")),
            Some(true) => Some(self.words.get("step-breakpoint-set")),
            Some(false) => None,
        };
    }

    fn answer(
        &mut self,
        question: Question,
        mut typed: String,
        key: KeyEvent,
        watcher: Watcher,
    ) -> Result<(), Error> {
        let ends_input = keys::is_control(key, 'd') || keys::is_control(key, 'z');
        match (question, key.code) {
            (_, KeyCode::Esc) => return Ok(()),
            (Question::Input, KeyCode::Enter) => return self.give(&(typed + "\n"), watcher),
            (Question::Input, _) if ends_input => {
                self.debugger.session().end_input();
                return self.give(&typed, watcher);
            }
            (Question::Row, KeyCode::Enter) => return self.go_to(typed.trim(), watcher),
            (_, KeyCode::Backspace) => drop(typed.pop()),
            _ => typed.extend(keys::character(key)),
        }
        self.mode = Mode::Asking(question, typed);
        Ok(())
    }

    fn go_to(&mut self, typed: &str, watcher: Watcher) -> Result<(), Error> {
        match typed.replace([',', '_', ' '], "").parse() {
            Ok(row) => {
                self.travel(Trip::ToRow(row), watcher)?;
                if self.row.number < row && self.debugger.has_ended() {
                    let rows = self.row.number;
                    self.notice = Some(self.words.say("step-no-such-row", &[("rows", &rows)]));
                }
            }
            Err(_) if typed.is_empty() => {}
            Err(_) => self.notice = Some(self.words.get("step-not-a-row")),
        }
        Ok(())
    }

    /// Adds to the program's input, and goes on with the trip that was waiting for it.
    fn give(&mut self, input: &str, watcher: Watcher) -> Result<(), Error> {
        self.debugger.session().give_input(input.as_bytes());
        self.travel(Trip::Resume, watcher)
    }

    fn travel(&mut self, trip: Trip, watcher: Watcher) -> Result<(), Error> {
        let mut work = self.debugger.travel(trip);
        let arrival = loop {
            match work.poll(BUDGET) {
                Ok(arrival) => break arrival?,
                Err(Wait::Turn(Progress::Row(row))) if watcher(row) => {}
                Err(Wait::Turn(Progress::Steps(_))) if watcher(self.row.number) => {}
                Err(_) => break Arrival::FellShort(self.words.get("step-interrupted")),
            }
        };
        drop(work);
        match arrival {
            Arrival::Arrived => {}
            Arrival::NeedsInput => self.mode = Mode::Asking(Question::Input, String::new()),
            Arrival::FellShort(notice) => (self.mode, self.notice) = (Mode::Paused, Some(notice)),
        }
        self.row = self.debugger.row().clone();
        self.picture = Picture::new(&self.row.data, &mut self.places);
        self.data_height = self.data_height.max(self.picture.lines(self.words).len());
        (self.chosen_level, self.cursor) = (self.debugger.level(), None);
        Ok(())
    }

    /// The call at which the chosen frame waits, unless it is the one that is running.
    fn waiting_address(&self) -> Option<Address> {
        self.debugger.waiting_address(self.chosen_level)
    }

    /// The line that the listing keeps in view, and that a breakpoint would go on.
    fn line_in_focus(&self) -> u32 {
        let address = self.waiting_address().unwrap_or_else(|| self.debugger.current_address());
        let line = || self.debugger.line_of(address).or_else(|| self.debugger.line_of_main());
        self.cursor.or_else(line).unwrap_or(1)
    }
}
