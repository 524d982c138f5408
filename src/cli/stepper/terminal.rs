//! The real terminal: it is taken over, fed to the stepper, and given back on every way out.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use ratatui::DefaultTerminal;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, Event, KeyEvent};
use ratatui::crossterm::{cursor, execute, style};
use ratatui::style::Color;

use super::keys::is_interruption;
use super::{Stepper, screen};
use crate::cli::error::{CommandError, Error};
use crate::cli::signals;
use crate::view::Words;

/// Signals are looked for this often. Long work also shows its progress, and looks for a key.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub fn is_available() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Shows the stepper until the user quits. After a panic, ratatui's own hook restores the terminal.
pub fn run(mut stepper: Stepper) -> Result<(), Error> {
    signals::deferred(|| {
        let outcome = Display::open().and_then(|mut display| display.serve(&mut stepper));
        // A terminal that cannot be restored has gone, and with it anywhere to say so.
        drop(ratatui::try_restore());
        drop(execute!(io::stdout(), cursor::Show));
        crate::cli::tell_diagnostics(stepper.debugger.session());
        outcome
    })
}

struct Display {
    terminal: DefaultTerminal,
    has_color: bool,
    /// What is on the screen, which stays there under the progress of long work.
    shown: Buffer,
}

impl Display {
    fn open() -> Result<Self, Error> {
        // Colour is decided as for every command. Left to crossterm, NO_COLOR would drop bold too.
        style::force_color_output(true);
        let has_color = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let terminal = ratatui::try_init().map_err(|error| failed(&error))?;
        Ok(Self { terminal, has_color, shown: Buffer::default() })
    }

    fn serve(&mut self, stepper: &mut Stepper) -> Result<(), Error> {
        let words = stepper.words;
        while !stepper.has_quit {
            self.draw(|frame| screen::draw(stepper, frame)).map_err(|error| failed(&error))?;
            let event = wait_for_event(stepper.beat())?;
            let mut looked_at = Instant::now();
            let mut may_continue = |row| {
                if looked_at.elapsed() < POLL_INTERVAL {
                    return true;
                }
                looked_at = Instant::now();
                // A terminal that fails here will fail again, and be reported, at the next draw.
                signals::check().is_ok() && self.show_progress(row, words).unwrap_or(false)
            };
            match event.map(|event| pressed(&event)) {
                Some(Some(key)) => stepper.press(key, &mut may_continue)?,
                // Such as a resize, which the next draw follows.
                Some(None) => {}
                None => stepper.play_on(&mut may_continue)?,
            }
        }
        Ok(())
    }

    fn draw(&mut self, paint: impl FnOnce(&mut ratatui::Frame)) -> io::Result<()> {
        let drawn = self.terminal.draw(|frame| {
            paint(frame);
            if !self.has_color {
                for cell in &mut frame.buffer_mut().content {
                    cell.set_fg(Color::Reset);
                }
            }
        })?;
        self.shown = drawn.buffer.clone();
        Ok(())
    }

    /// Returns whether the work may go on. Other keys are dropped, as they were pressed blind.
    fn show_progress(&mut self, row: u128, words: &Words) -> io::Result<bool> {
        let shown = std::mem::take(&mut self.shown);
        self.draw(|frame| {
            if shown.area == frame.area() {
                *frame.buffer_mut() = shown;
            }
            screen::draw_progress(row, words, frame);
        })?;
        while let Some(event) = next_event(Duration::ZERO)? {
            if pressed(&event).is_some_and(is_interruption) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// `None` if the beat comes first.
fn wait_for_event(beat: Option<Duration>) -> Result<Option<Event>, Error> {
    let start = Instant::now();
    loop {
        signals::check()?;
        let left = beat.map_or(Duration::MAX, |beat| beat.saturating_sub(start.elapsed()));
        let event = next_event(left.min(POLL_INTERVAL)).map_err(|error| failed(&error))?;
        if event.is_some() || left <= POLL_INTERVAL {
            return Ok(event);
        }
    }
}

fn next_event(most: Duration) -> io::Result<Option<Event>> {
    // With no time at all, crossterm would not even look.
    event::poll(most.max(Duration::from_millis(1)))?.then(event::read).transpose()
}

/// Windows also reports the release of a key.
fn pressed(event: &Event) -> Option<KeyEvent> {
    event.as_key_event().filter(|key| !key.is_release())
}

fn failed(error: &io::Error) -> Error {
    CommandError::TerminalFailed { reason: error.to_string() }.into()
}
