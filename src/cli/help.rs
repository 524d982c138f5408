//! The help and clap's errors, in the user's language.
//!
//! Their English is clap's own, and the comments on the commands and flags. Another language has a
//! `help.ftl`, where `help-trace-format` is for `--format` in `trace`, and `help-format` in the rest.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::builder::{Resettable, StyledStr};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory};
use serde_json::json;

use super::arguments::Arguments;
use crate::export::text::report;
use crate::source::Problem;
use crate::view::text::{HEADING, styled};
use crate::view::{Diagnostic, Language, Words};

/// Shows why `typed` did not parse, or the help that it asked for, and gives the exit status.
pub fn show(error: &clap::Error, typed: &[OsString], words: &Words) -> ExitCode {
    // As in `tell`, there is nowhere left to say that printing failed.
    match error.kind() {
        _ if words.language == Language::English => drop(error.print()),
        ErrorKind::DisplayVersion => drop(error.print()),
        ErrorKind::DisplayHelp => {
            drop(translated(words).try_get_matches_from(typed).map_err(|help| help.print()));
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            super::tell(&translated(words).render_help().ansi().to_string());
        }
        _ => super::tell(&report::draw(&explained(error, typed, words), words)),
    }
    ExitCode::from(error.exit_code() as u8)
}

fn translated(words: &Words) -> Command {
    let mut command = Arguments::command();
    // That adds `--help` and `help`, and gives every command the global flags.
    command.build();
    translate(command, words).before_help(words.get("help-start"))
}

fn translate(command: Command, words: &Words) -> Command {
    let name = command.get_name().to_owned();
    let usage = styled(&words.get("help-usage"), HEADING.underline());
    let about = words.translation(&format!("help-about-{name}"));
    let about = about.or(command.get_about().map(ToString::to_string)).unwrap_or_default();
    let examples = command.get_after_help().map(|english| {
        let english = english.to_string();
        let lines = english.lines().filter(|line| line.starts_with("  framestep "));
        let more = words.translation(&format!("help-after-{name}")).map(|it| format!("\n{it}"));
        let lines = [words.get("help-examples")].into_iter().chain(lines.map(str::to_owned));
        lines.chain(more).collect::<Vec<_>>().join("\n")
    });
    command
        .help_template(format!(
            "{{before-help}}{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .about(about)
        .after_help(examples.map_or(Resettable::Reset, |it| StyledStr::from(it).into()))
        .subcommand_help_heading(words.get("help-heading-commands"))
        .mut_args(|argument| translate_argument(argument, &name, words))
        .mut_subcommands(|command| translate(command, words))
}

fn translate_argument(mut argument: Arg, command: &str, words: &Words) -> Arg {
    let usual = if argument.is_positional() { "Arguments" } else { "Options" };
    let heading = argument.get_help_heading().unwrap_or(usual).to_owned();
    let heading =
        words.translation(&format!("help-heading-{}", heading.to_lowercase())).unwrap_or(heading);
    let english = argument.get_help().map(ToString::to_string);
    let mut help = about(&argument, command, words).or(english).unwrap_or_default();
    if argument.get_action().takes_values() {
        help.extend(facts(&argument, words).flat_map(|fact| [" ".to_owned(), fact]));
        argument = argument.hide_env(true).hide_default_value(true).hide_possible_values(true);
    }
    // Under a heading of ours, clap would sort these by name.
    if let Some(position) = argument.get_index() {
        argument = argument.display_order(position);
    }
    argument.help(help).help_heading(heading)
}

/// What clap would add in English.
fn facts(argument: &Arg, words: &Words) -> impl Iterator<Item = String> {
    let variable = argument.get_env().map(|name| name.display().to_string());
    let defaults = argument.get_default_values().iter().map(|it| it.display().to_string());
    let choices = argument.get_possible_values().into_iter().map(|it| it.get_name().to_owned());
    let facts = [
        ("help-variable", Vec::from_iter(variable)),
        ("help-default", defaults.collect()),
        ("help-choices", choices.collect()),
    ];
    let stated = facts.into_iter().filter(|(_, values)| !values.is_empty());
    stated.map(|(key, values)| words.say(key, &[("values", &values.join(", "))]))
}

fn about(argument: &Arg, command: &str, words: &Words) -> Option<String> {
    let name = argument.get_long().unwrap_or(argument.get_id().as_str());
    let own = words.translation(&format!("help-{command}-{name}"));
    own.or_else(|| words.translation(&format!("help-{name}")))
}

fn explained(error: &clap::Error, typed: &[OsString], words: &Words) -> Diagnostic {
    let get = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let (argument, value) = (get(ContextKind::InvalidArg), get(ContextKind::InvalidValue));
    let other = get(ContextKind::PriorArg);
    let code = match error.kind() {
        ErrorKind::InvalidSubcommand => "usage-unknown-command",
        ErrorKind::UnknownArgument => "usage-unknown-argument",
        ErrorKind::MissingRequiredArgument => "usage-missing-argument",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation if value.is_some() => {
            "usage-bad-value"
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "usage-missing-value",
        ErrorKind::TooManyValues => "usage-needless-value",
        ErrorKind::ArgumentConflict if other == argument => "usage-repeated",
        ErrorKind::ArgumentConflict => "usage-conflict",
        ErrorKind::InvalidUtf8 => "usage-not-utf8",
        _ => "usage-wrong",
    };
    let root = Arguments::command();
    let command = typed.iter().skip(1).find_map(|word| root.find_subcommand(word));
    let similar =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let values = json!({
        "argument": argument.clone().or(get(ContextKind::InvalidSubcommand)),
        "value": value,
        "other": other,
    });
    let problem = Problem {
        code: code.to_owned(),
        values: values.as_object().cloned().unwrap_or_default(),
        span: None,
    };

    let name = command.map_or("", Command::get_name);
    let mut flags = command.into_iter().chain([&root]).flat_map(Command::get_arguments);
    let long = argument.as_deref().and_then(|it| it.strip_prefix("--")?.split(' ').next());
    let flag = flags.find(|it| long.is_some() && it.get_long() == long);
    let say = |key, values: String| words.say(key, &[("values", &values)]);
    let hints = [
        similar.into_iter().find_map(get).map(|it| say("usage-similar", it)),
        get(ContextKind::ValidValue).map(|it| say("usage-choices", it)).or_else(|| {
            let help = about(flag.filter(|_| code.ends_with("-value"))?, name, words)?;
            Some(say("usage-meaning", help))
        }),
        Some(say("usage-more", ["framestep", name, "--help"].join(" ").replace("  ", " "))),
    ];
    let hint = hints.into_iter().flatten().collect::<Vec<_>>().join("\n");
    Diagnostic { hint: Some(hint), ..Diagnostic::error(&problem, words) }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::{Arguments, Language, Words, about};

    #[test]
    fn every_command_flag_and_heading_has_a_translation() {
        let words = Words::new(Language::Chinese, str::to_owned);
        let mut root = Arguments::command();
        root.build();
        let mut missing = std::collections::BTreeSet::new();
        for command in root.get_subcommands().chain([&root]) {
            let name = command.get_name();
            let mut keys = vec![format!("help-about-{name}")];
            for argument in command.get_arguments().filter(|it| !it.is_hide_set()) {
                if about(argument, name, &words).is_none() {
                    missing.insert(format!(
                        "help-{}",
                        argument.get_long().unwrap_or(argument.get_id().as_str())
                    ));
                }
                keys.extend(
                    argument
                        .get_help_heading()
                        .map(|it| format!("help-heading-{}", it.to_lowercase())),
                );
            }
            // Its remarks follow the examples, after an empty line.
            if command.get_after_help().is_some_and(|it| it.to_string().contains("\n\n")) {
                keys.push(format!("help-after-{name}"));
            }
            missing.extend(keys.into_iter().filter(|key| words.translation(key).is_none()));
        }
        assert!(missing.is_empty(), "view/wording/zh/help.ftl lacks {missing:?}");
    }
}
