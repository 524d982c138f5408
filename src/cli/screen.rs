//! Makes a program's bytes fit for a terminal. A pipe or a file gets them as they are.

use std::io::{self, IsTerminal, Write};

use encoding_rs::{Decoder, UTF_8};

use super::encoding::decoded;
use crate::view::text::visible;

/// What becomes of control characters.
#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    /// As in a program's own output, which may use colour.
    Obeyed,
    Shown,
}

/// Writes only valid UTF-8, as a Windows console refuses anything else.
pub struct Screen<W: Write> {
    terminal: W,
    controls: Controls,
    decoder: Decoder,
}

impl<W: Write> Screen<W> {
    pub fn new(terminal: W, controls: Controls) -> Self {
        Self { terminal, controls, decoder: UTF_8.new_decoder_without_bom_handling() }
    }

    fn show(&mut self, bytes: &[u8], is_last: bool) -> io::Result<()> {
        let mut text = decoded(&mut self.decoder, bytes, is_last);
        if self.controls == Controls::Shown {
            text = text.split('\n').map(visible).collect::<Vec<_>>().join("\n");
        }
        self.terminal.write_all(text.as_bytes())
    }
}

impl<W: Write> Write for Screen<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.show(bytes, false).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.terminal.flush()
    }
}

/// A character that was never finished is shown as broken.
impl<W: Write> Drop for Screen<W> {
    fn drop(&mut self) {
        drop(self.show(&[], true).and_then(|()| self.flush()));
    }
}

/// That of the terminal, if standard output is one. One that has not been told its size says 0.
pub fn width() -> Option<u16> {
    let size = io::stdout().is_terminal().then(ratatui::crossterm::terminal::size)?;
    size.ok().map(|(columns, _)| columns).filter(|&it| it > 0)
}
