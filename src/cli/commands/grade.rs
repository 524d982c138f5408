//! `framestep grade`

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use clap::ArgGroup;

use crate::cli::arguments::{
    EachArguments, GameArguments, SourceArguments, StartArguments, format,
};
use crate::cli::console::finish_runs;
use crate::cli::error::{CommandError, Error};
use crate::cli::options::gathered;
use crate::cli::output::OutputArguments;
use crate::cli::submissions::{Submissions, name_of};
use crate::cli::{flag, screen, tell, workers};
use crate::export::text::report;
use crate::session::{Batch, MarksFormat, Options, Scheme, mark_sheet, parse};
use crate::view::Words;
use crate::view::marks::Mark;
use crate::view::text::visible;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  framestep grade hanoi_stack hanoi_goto --each 1..6 -o marks.csv\n  \
    framestep grade fibonacci_memo --each 0..20 --against fibonacci\n  \
    framestep grade fibonacci_memo --each 0..20 --against fibonacci --call \"fib({})\""
)]
#[command(group(ArgGroup::new("runs").required(true).multiple(true)
    .args(["each", "input", "call", "against"])))]
pub struct Grade {
    /// The programs, or folders to search for them, such as a class's homework
    #[arg(required = true, value_name = "FILE_OR_FOLDER")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    each: EachArguments,
    /// A line that each program reads, such as {} or "{} A B C"; may be repeated
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    input: Vec<String>,
    /// Pass a program that prints what this one does [default: ask the referee of Hanoi]
    #[arg(long, value_name = "MODEL", conflicts_with_all = ["pegs", "disks", "move_format", "to"])]
    against: Option<PathBuf>,
    #[command(flatten)]
    start: StartArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<MarksFormat>())]
    format: Option<MarksFormat>,
    #[command(flatten)]
    pub output: OutputArguments,
    /// The most frames in each run
    #[arg(long, value_name = "N", default_value_t = 100_000, help_heading = "Limits")]
    max_depth: usize,
    /// The most memory in each run, in bytes or with K, M or G
    #[arg(long, value_name = "SIZE", default_value = "64M", value_parser = parse::size, help_heading = "Limits")]
    max_memory: u64,
    /// The most instructions in each run
    #[arg(long, value_name = "N", default_value_t = 50_000_000, help_heading = "Limits")]
    max_steps: u64,
    #[command(flatten)]
    game: GameArguments,
    /// The peg that the disks must end on [default: any but the source]
    #[arg(long, value_name = "PEG")]
    to: Option<String>,
}

impl Grade {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let format = self.output.format(self.format)?;
        let Submissions { files, mut passed_over } = Submissions::find(&self.files);
        let files = Vec::from_iter(files);
        passed_over.retain(|path| !self.is_output(path));
        self.tell_of(&passed_over, words);
        let first = files.first().ok_or(CommandError::NoSubmissions)?;
        let destination = self.output.destination(&self.source(first))?;
        for file in files.iter().chain(&self.against) {
            destination.refuse_to_overwrite(&self.source(file))?;
        }
        let mut options = Options {
            input: self.input.clone(),
            max_depth: Some(self.max_depth),
            max_memory: Some(self.max_memory),
            max_steps: Some(self.max_steps),
            is_for_file: destination.is_file(),
            ..gathered(&[&self.game])
        };
        options.table.width = screen::width().filter(|_| !destination.is_file()).map(usize::from);

        let (scheme, language) = (self.scheme(&options, words)?, words.language);
        let marks = workers::map(&files, words.get("progress-marking"), || {
            let words = Rc::new(Words::new(language, flag));
            let (grade, scheme, options) = (&self, &scheme, &options);
            move |file: &PathBuf| grade.mark(file, scheme, options, &words)
        });
        destination.deliver(mark_sheet(&marks, format, &options, words))
    }

    fn source(&self, file: &Path) -> SourceArguments {
        SourceArguments::new(file, &self.start)
    }

    fn is_output(&self, path: &Path) -> bool {
        let is_it = |file| same_file::is_same_file(file, path).unwrap_or(false);
        path.is_file() && self.output.file().filter(|file| file.is_file()).is_some_and(is_it)
    }

    fn tell_of(&self, passed_over: &[PathBuf], words: &Words) {
        if !passed_over.is_empty() {
            let name =
                |path: &PathBuf| format!("  {}\n", visible(&name_of(path, self.start.encoding)));
            let names: String = passed_over.iter().map(name).collect();
            tell(&(report::note(&words.get("passed-over"), words) + &names));
        }
    }

    fn scheme(&self, options: &Options, words: &Rc<Words>) -> Result<Scheme, Error> {
        let sizes = self.each.each.clone();
        let Some(model) = &self.against else {
            let any = Batch::new(self.start.source("", ""), options.clone(), words.clone());
            return Ok(any.referee_scheme(sizes, self.to.clone())?);
        };
        let model =
            [Batch::new(self.source(model).load_guessing()?, options.clone(), words.clone())];
        finish_runs(&model, model[0].model_scheme(sizes))
    }

    /// Whatever is wrong with the file, and even a bug that it brings out, is only its own mark.
    fn mark(&self, file: &Path, scheme: &Scheme, options: &Options, words: &Rc<Words>) -> Mark {
        let batch = |source| Batch::new(source, options.clone(), words.clone());
        let graded = panic::catch_unwind(AssertUnwindSafe(|| {
            let batch = batch(self.source(file).load_guessing()?);
            let mut work = batch.grade(scheme);
            loop {
                if let Ok(mark) = work.poll(u64::MAX) {
                    break mark.map_err(Error::from);
                }
            }
        }));
        let why = match graded {
            Ok(Ok(mark)) => return mark,
            Ok(Err(Error::Command(error))) => error,
            Ok(Err(_)) | Err(_) => CommandError::MarkingFailed,
        };
        let nothing = self.start.source(&name_of(file, self.start.encoding), "");
        batch(nothing).refused(scheme, &why.explained("grade", words))
    }
}
