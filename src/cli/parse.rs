//! From the words of the command line to a command, and the language that it is to speak.

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use super::{help, missing};
use crate::session::{Example, TypedCall};
use crate::source::most_similar;
use crate::view::{Language, Words};

pub const LANGUAGE_VARIABLE: &str = "FRAMESTEP_LANG";
const USUAL_COMMAND: &str = "trace";

pub struct Invocation {
    pub arguments: Arguments,
    pub command_name: String,
    pub language: Language,
}

/// Where the words ask for help or are wrong, that is shown, and the exit status is given instead.
pub fn invocation(mut typed: Vec<OsString>) -> Result<Invocation, ExitCode> {
    let command = Arguments::command();
    if lacks_command(&typed, &command) {
        typed.insert(1, USUAL_COMMAND.into());
    }
    let parsed = command
        .try_get_matches_from(&typed)
        .and_then(|matches| Ok((Arguments::from_arg_matches(&matches)?, matches)));
    let (arguments, matches) = parsed.map_err(|error| {
        let language = named_language(&typed).unwrap_or_else(|| usual_language(error.use_stderr()));
        help::show(&error, &typed, &Words::new(language, crate::session::parse::flag))
    })?;
    let (name, own) = matches.subcommand().expect("clap requires a command");
    let file =
        own.try_get_one::<PathBuf>("output").ok().flatten().filter(|it| *it != Path::new("-"));
    let usual = || if file.is_some() { Language::default() } else { usual_language(false) };
    let language = arguments.lang.unwrap_or_else(usual);
    Ok(Invocation { arguments, command_name: name.to_owned(), language })
}

/// Whether a program, or a flag for one, stands where the command should.
fn lacks_command(typed: &[OsString], command: &clap::Command) -> bool {
    let mut words = typed.iter().skip(1).map(|word| word.to_string_lossy());
    let is_global = |flag: &str| {
        let long = flag.strip_prefix("--");
        command.get_arguments().any(|it| long.is_some() && it.get_long() == long)
    };
    let first = loop {
        match words.next() {
            None => return false,
            Some(word) if is_global(&word) => drop(words.next()),
            Some(word) if word.split_once('=').is_some_and(|(flag, _)| is_global(flag)) => {}
            Some(word) => break word,
        }
    };
    let names = || command.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let is_command = |word: &str| names().any(|name| name == word);
    if first.starts_with('-') && first != "-" {
        let is_own = matches!(&*first, "-h" | "--help" | "-V" | "--version");
        let rest: Vec<_> = words.collect();
        return !is_own && !rest.is_empty() && !rest.iter().any(|word| is_command(word));
    }
    let is_program = first.contains(['.', '/', '\\'])
        || first == "-"
        || Path::new(&*first).is_file()
        || Example::named(&first).is_some()
        || TypedCall::parse(&first).is_some();
    let is_slip = || most_similar(&first, names()).is_none() && missing::similar(&first).is_some();
    !is_command(&first) && (is_program || is_slip())
}

/// What `--lang` or its variable says, in a command line that may not parse.
fn named_language(typed: &[OsString]) -> Option<Language> {
    let words: Vec<_> = typed.iter().map(OsString::as_os_str).filter_map(OsStr::to_str).collect();
    let tag_at = |at: usize| match words[at] {
        "--lang" => words.get(at + 1).copied(),
        word => word.strip_prefix("--lang="),
    };
    let by_flag = (0..words.len()).rev().find_map(|at| Language::of_tag(tag_at(at)?));
    by_flag.or_else(|| Language::of_tag(&std::env::var(LANGUAGE_VARIABLE).ok()?))
}

/// The system's, on a terminal. What a script or a file gets does not depend on where it was made.
fn usual_language(is_for_errors: bool) -> Language {
    let is_terminal =
        if is_for_errors { io::stderr().is_terminal() } else { io::stdout().is_terminal() };
    let locale = is_terminal.then(sys_locale::get_locale).flatten();
    locale.and_then(|tag| Language::of_tag(&tag)).unwrap_or_default()
}
