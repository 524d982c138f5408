//! The terminal stepper. This file holds its state and answers keys; only `terminal` does I/O.

mod code;
mod frames;
mod keys;
mod pane;
mod pegs;
mod screen;
mod status;
pub mod terminal;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::time::Duration;

use keys::Action;
use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::error::Error;
use crate::bytecode::{Address, Instruction};
use crate::trace::{
    Direction, Ending, Feed, Game, GameOptions, Host, Obstacle, Plan, Row, Stopped, Stride, Tape,
    Timeline, Trip,
};
use crate::view::Words;
use crate::view::listing::{ListingLine, listing};

/// Steps a second, in play.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];

pub struct Stepper<'a> {
    words: &'a Words,
    plan: Plan,
    timeline: Timeline,
    tape: Tape,
    /// Set while the trial runs that find the game still lack input.
    undecided_game: Option<GameOptions>,
    listing: Vec<ListingLine>,
    /// The lines on which a breakpoint can stop the run.
    marked_lines: BTreeSet<u32>,
    /// The timeline's, as of the last trip.
    row: Row,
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

struct Watched<'a, 'b> {
    tape: &'a mut Tape,
    watcher: Watcher<'b>,
}

impl Host for Watched<'_, '_> {
    fn input(&mut self, offset: usize, prompt: &[u8]) -> Feed<'_> {
        self.tape.input(offset, prompt)
    }

    fn may_continue(&mut self, row: u128) -> bool {
        (self.watcher)(row)
    }
}

impl<'a> Stepper<'a> {
    /// At the start of the run. Pegs are looked for unless `game` is `None`.
    pub fn new(
        plan: Plan,
        game: Option<GameOptions>,
        tape: Tape,
        words: &'a Words,
    ) -> Result<Self, Error> {
        let plan = Plan { stops_at_illegal_move: true, ..plan };
        let marked = |instruction: &Instruction| {
            if let Instruction::Line(line) = instruction { Some(*line) } else { None }
        };
        let mut stepper = Self {
            words,
            timeline: Timeline::new(plan.clone()),
            tape,
            undecided_game: game,
            listing: listing(&plan.program.source),
            marked_lines: plan.program.code.iter().filter_map(marked).collect(),
            plan,
            row: Row::default(),
            mode: Mode::Paused,
            notice: None,
            chosen_level: 0,
            cursor: None,
            shows_bytecode: false,
            play_stride: Stride::Row,
            speed: 1,
            has_quit: false,
        };
        stepper.find_game()?;
        stepper.arrive();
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
                    self.act(action, mode == Mode::Playing, watcher);
                }
            }
        }
        Ok(())
    }

    fn act(&mut self, action: Action, was_playing: bool, watcher: Watcher) {
        match action {
            Action::Go(stride, direction) => {
                if matches!(stride, Stride::Instruction | Stride::Line | Stride::Row) {
                    self.play_stride = stride;
                }
                // A single instruction often changes nothing that the other panes show.
                self.shows_bytecode |= stride == Stride::Instruction;
                self.travel(Trip::By(stride, direction), watcher);
            }
            Action::AskForRow => self.mode = Mode::Asking(Question::Row, String::new()),
            Action::ChooseFrame(by) => {
                let top = self.timeline.present().level();
                self.chosen_level = self.chosen_level.saturating_add_signed(by).min(top);
                self.cursor = None;
            }
            Action::MoveCursor(by) => {
                let line = self.line_in_focus().saturating_add_signed(by as i32);
                self.cursor = Some(line.min(self.listing.len() as u32).max(1));
            }
            Action::ToggleBreakpoint => self.toggle_breakpoint(),
            Action::TogglePlay if was_playing => {}
            Action::TogglePlay => {
                self.mode = Mode::Playing;
                self.play_on(watcher);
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
    }

    /// The time between two steps, while playing.
    fn beat(&self) -> Option<Duration> {
        (self.mode == Mode::Playing).then(|| Duration::from_secs(1) / SPEEDS[self.speed])
    }

    /// Takes the next step of play, which pauses at the end and on passing a breakpoint.
    fn play_on(&mut self, watcher: Watcher) {
        self.travel(Trip::By(self.play_stride, Direction::Forwards), watcher);
        let (present, breakpoints) = (self.timeline.present(), &self.timeline.breakpoints);
        let is_at_breakpoint = match self.play_stride {
            Stride::Row => self.row.lines.passed.iter().any(|line| breakpoints.contains(line)),
            _ => present.starting_line().is_some_and(|line| breakpoints.contains(&line)),
        };
        if self.mode == Mode::Playing && (is_at_breakpoint || present.ending().is_some()) {
            self.mode = Mode::Paused;
        }
    }

    /// On a line with no code, the next one that has some is meant.
    fn toggle_breakpoint(&mut self) {
        let Some(&line) = self.marked_lines.range(self.line_in_focus().max(1)..).next() else {
            self.notice = Some(self.words.get("step-no-code"));
            return;
        };
        if !self.timeline.breakpoints.remove(&line) {
            self.timeline.breakpoints.insert(line);
            self.notice = Some(self.words.get("step-breakpoint-set"));
        }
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
                self.tape.is_complete = true;
                return self.give(&typed, watcher);
            }
            (Question::Row, KeyCode::Enter) => {
                self.go_to(typed.trim(), watcher);
                return Ok(());
            }
            (_, KeyCode::Backspace) => drop(typed.pop()),
            _ => typed.extend(keys::character(key)),
        }
        self.mode = Mode::Asking(question, typed);
        Ok(())
    }

    fn go_to(&mut self, typed: &str, watcher: Watcher) {
        match typed.replace([',', '_', ' '], "").parse() {
            Ok(row) => {
                self.travel(Trip::ToRow(row), watcher);
                if self.row.number < row && self.timeline.present().ending().is_some() {
                    let rows = self.row.number;
                    self.notice = Some(self.words.say("step-no-such-row", &[("rows", &rows)]));
                }
            }
            Err(_) if typed.is_empty() => {}
            Err(_) => self.notice = Some(self.words.get("step-not-a-row")),
        }
    }

    /// Adds to the program's input, and goes on with the trip that was waiting for it.
    fn give(&mut self, input: &str, watcher: Watcher) -> Result<(), Error> {
        self.tape.bytes.extend(input.bytes());
        self.find_game()?;
        self.travel(Trip::Resume, watcher);
        Ok(())
    }

    /// Turns the pegs on, once there is input enough to tell that the run is a game.
    fn find_game(&mut self) -> Result<(), Error> {
        let Some(options) = &self.undecided_game else { return Ok(()) };
        let trial = Plan { max_steps: u64::MAX, ..self.plan.clone() };
        let found = match Game::find(&trial, options, &mut self.tape) {
            Ok(found) => found.map_err(Error::Game)?,
            Err(Stopped) => return Ok(()),
        };
        self.undecided_game = None;
        if found.is_some() {
            self.plan.game = found;
            let outcome = self.timeline.replan(self.plan.clone(), &mut self.tape);
            self.report(outcome);
        }
        Ok(())
    }

    fn travel(&mut self, trip: Trip, watcher: Watcher) {
        let outcome = self.timeline.travel(trip, &mut Watched { tape: &mut self.tape, watcher });
        self.report(outcome);
        self.arrive();
    }

    fn report(&mut self, outcome: Result<(), Obstacle>) {
        let notice = match outcome {
            Ok(()) => return,
            Err(Obstacle::NeedsInput) => {
                self.mode = Mode::Asking(Question::Input, String::new());
                return;
            }
            Err(Obstacle::Interrupted) => self.words.get("step-interrupted"),
            Err(Obstacle::TooLong { limit }) => {
                self.words.say("step-too-long", &[("limit", &limit)])
            }
            Err(Obstacle::Uncountable) => self.words.get("step-uncountable"),
        };
        (self.mode, self.notice) = (Mode::Paused, Some(notice));
    }

    fn arrive(&mut self) {
        self.row = self.timeline.row().clone();
        (self.chosen_level, self.cursor) = (self.timeline.present().level(), None);
    }

    /// Where in the machine's stack the frame at a level is. Level 0 is `main`, while it runs.
    fn frame_index(&self, level: usize) -> Option<usize> {
        let present = self.timeline.present();
        let has_main =
            self.plan.program.source.call().is_none() && present.machine().frames().len() > 1;
        match level.checked_sub(1) {
            Some(position) => Some(present.framed()[position]),
            None => has_main.then_some(1),
        }
    }

    /// The instruction that is next, or the one that ended the run.
    fn current_address(&self) -> Address {
        let present = self.timeline.present();
        let pc = present.machine().pc();
        let has_just_printed = present.ending() == Some(&Ending::IllegalMove)
            && matches!(
                self.plan.program.code[pc.saturating_sub(1) as usize],
                Instruction::Library(_)
            );
        pc - Address::from(has_just_printed)
    }

    /// The call at which the chosen frame waits, unless it is the one that is running.
    fn waiting_address(&self) -> Option<Address> {
        let frames = self.timeline.present().machine().frames();
        Some(frames.get(self.frame_index(self.chosen_level)? + 1)?.return_address - 1)
    }

    /// Where the chosen frame will return to. `main` returns to no line.
    fn return_address(&self) -> Option<Address> {
        let present = self.timeline.present();
        let index = present.framed()[self.chosen_level.checked_sub(1)?];
        Some(present.machine().frames()[index].return_address)
    }

    /// `None` for the code around `main`, which is on no line.
    fn line_of(&self, address: Address) -> Option<u32> {
        let program = &self.plan.program;
        match program.code[address as usize] {
            Instruction::Line(line) => Some(line),
            _ => (!program.is_call_of_main(address)).then(|| program.line_at(address)),
        }
    }

    /// The line that the listing keeps in view, and that a breakpoint would go on.
    fn line_in_focus(&self) -> u32 {
        let program = &self.plan.program;
        let in_main = || self.line_of(program.functions[program.function_named("main")?].entry);
        let address = self.waiting_address().unwrap_or_else(|| self.current_address());
        self.cursor.or_else(|| self.line_of(address)).or_else(in_main).unwrap_or(1)
    }

    /// A line's number as the trace writes it.
    fn line_label(&self, line: u32) -> String {
        let number = self.plan.program.source.shown_number(line);
        number.map_or_else(|| format!("L{line}"), |number| number.to_string())
    }
}
