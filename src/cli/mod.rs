//! The command line: arguments, files, the terminal and the exit status. All I/O is here.

mod arguments;
mod commands;
mod console;
mod draft;
mod encoding;
mod error;
mod help;
mod input;
mod load;
mod missing;
mod options;
mod output;
mod parse;
mod pictures;
mod screen;
mod signals;
mod spinner;
mod stepper;
mod submissions;
mod theme;
mod workers;

use std::io::Write;
use std::process::ExitCode;
use std::rc::Rc;

use arguments::{Arguments, Color};
#[cfg(test)]
pub use error::{CommandError, FileNote};
use parse::Invocation;

use crate::export::text::report;
use crate::session::Session;
use crate::session::parse::flag;
use crate::view::Words;

/// Runs the command that the process was started with.
#[must_use]
pub fn main() -> ExitCode {
    signals::listen();
    let Invocation { arguments: Arguments { command, color, .. }, command_name, language } =
        match parse::invocation(std::env::args_os().collect()) {
            Ok(invocation) => invocation,
            Err(status) => return status,
        };
    match color {
        Color::Auto => {}
        Color::Always => anstream::ColorChoice::Always.write_global(),
        Color::Never => anstream::ColorChoice::Never.write_global(),
    }
    let words = Rc::new(Words::new(language, flag));
    command.run(&words).unwrap_or_else(|error| {
        tell(&error.report(&command_name, &words));
        error.status().into()
    })
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
fn tell(text: &str) {
    drop(anstream::stderr().write_all(text.as_bytes()));
}

/// Tells the warnings and notes that a session has gathered.
fn tell_diagnostics(session: &Session) {
    for diagnostic in session.take_diagnostics() {
        tell(&report::draw(&diagnostic, session.words()));
    }
}
