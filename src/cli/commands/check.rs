//! `framestep check`

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{EachArguments, GameArguments, RunArguments, format};
use crate::cli::console::{Console, finish_runs};
use crate::cli::error::Error;
use crate::cli::missing::is_program_name;
use crate::cli::options::gathered;
use crate::cli::output::OutputArguments;
use crate::export::text::report;
use crate::session::{self, Batch, Example, Export, ReportFormat, error_verdict};
use crate::view::text::visible;
use crate::view::{Words, quoted};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  framestep check hanoi_adjacent 3\n  framestep check hanoi 5 --to C -f json\n  \
    framestep check mistake_binary_typo --each 1..8"
)]
pub struct Check {
    #[command(flatten)]
    run: RunArguments,
    #[command(flatten)]
    each: EachArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<ReportFormat>())]
    format: Option<ReportFormat>,
    #[command(flatten)]
    output: OutputArguments,
    #[command(flatten)]
    game: GameArguments,
    /// The peg that the disks must end on [default: any but the source]
    #[arg(long, value_name = "PEG")]
    to: Option<String>,
}

impl Check {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        if let Some(pointer) = self.pointer_to_grade(words) {
            crate::cli::tell(&pointer);
        }
        let checked = self.checked(format, words);
        if let Err(Error::Session(session::Error::Failed(errors))) = &checked {
            destination.deliver(error_verdict(errors, format, words))?;
        }
        destination.deliver(checked?)
    }

    fn checked(&self, format: ReportFormat, words: &Rc<Words>) -> Result<Export, Error> {
        let (source, to) = (&self.run.source, self.to.as_deref());
        let options = gathered(&[&self.run, &self.game]);
        if let Some(sizes) = self.each.each.clone() {
            let batch = [Batch::new(source.load()?, options, words.clone())];
            return finish_runs(&batch, batch[0].check(sizes, format, to));
        }
        let session = source.open(options, words)?;
        Console::new(&session, source).finish(session.check(format, to))
    }

    /// Where several programs seem to be meant. It is only a note, as a program may read a name.
    fn pointer_to_grade(&self, words: &Words) -> Option<String> {
        /// A shell may have put in a whole class.
        const MOST_NAMED: usize = 4;
        let is_program = |word: &&String| {
            is_program_name(word) && Path::new(word).is_file() || Example::named(word).is_some()
        };
        let (others, mut input): (Vec<_>, Vec<_>) = self.run.input.iter().partition(is_program);
        let first = &self.run.source.program;
        let note = match others.first() {
            Some(word) => words.say("use-grade", &[("word", &visible(word))]),
            None if first.is_dir() && Example::named(first.to_str()?).is_none() => {
                words.get("use-grade-for-folder")
            }
            None => return None,
        };
        let spelt = |word: &str| {
            let is_plain = word.chars().all(|it| it.is_alphanumeric() || "._-/".contains(it));
            visible(&if is_plain { word.to_owned() } else { quoted(word) })
        };
        let mut command = vec![spelt(&first.to_string_lossy())];
        command.extend(others.iter().take(MOST_NAMED).map(|word| spelt(word)));
        command.extend((others.len() > MOST_NAMED).then(|| "…".to_owned()));
        match (&self.each.each, &input[..]) {
            (Some(sizes), _) => command.push(format!("--each {}..{}", sizes.start(), sizes.end())),
            (None, []) => command.push("--each 1..6".to_owned()),
            (None, [n]) if n.parse::<i64>().is_ok() => {
                command.push(format!("--each {}", input.remove(0)));
            }
            (None, _) => {}
        }
        command.extend(input.iter().map(|word| format!("--input {}", spelt(word))));
        Some(format!("{}  framestep grade {}\n", report::note(&note, words), command.join(" ")))
    }
}
