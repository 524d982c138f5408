//! `framestep tree`

use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{FunctionArguments, RunArguments, format, named};
use crate::cli::console::Console;
use crate::cli::error::{CommandError, Error};
use crate::cli::options::gathered;
use crate::cli::output::{OutputArguments, PartialArguments};
use crate::cli::theme::ThemeArguments;
use crate::session::{Options, TreeFormat};
use crate::view::Words;
use crate::view::tree::{TreeBlank, Worksheet};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep tree hanoi 3\n  \
    framestep tree fibonacci 5 -o fibonacci.svg\n  \
    framestep tree hanoi 3 --blank -o worksheet.tex\n  \
    framestep tree hanoi 64 --depth 2 --expand")]
pub struct Tree {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<TreeFormat>())]
    format: Option<TreeFormat>,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    partial: PartialArguments,
    /// Show each call's body, with its values put in and the branches not taken left out
    #[arg(long)]
    expand: bool,
    /// Leave these empty, for a worksheet [default: arguments,result,output]
    #[arg(long, value_name = "LIST", num_args = 0..=1, default_missing_value = "arguments,result,output", value_delimiter = ',', value_parser = named::<TreeBlank>(), conflicts_with = "expand")]
    blank: Vec<TreeBlank>,
    /// Keep the first N calls of a worksheet filled in
    #[arg(long, value_name = "N", default_value_t = 0)]
    given: usize,
    #[command(flatten)]
    theme: ThemeArguments,
    /// The most calls in the tree [default: 10000; 500 on a slide or a page]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_rows: Option<usize>,
    #[command(flatten)]
    functions: FunctionArguments,
    /// Fold each call below this level into one node
    #[arg(long, value_name = "N", help_heading = "Frames")]
    depth: Option<usize>,
}

impl Tree {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?.allowing(&self.partial);
        let format = self.output.format(self.format)?;
        if format == TreeFormat::Pptx && !destination.is_file() {
            return Err(CommandError::TreeNeedsOutput.into());
        }
        let options = Options {
            max_rows: self.max_rows,
            deck: self.theme.options(self.output.file())?,
            tree_worksheet: Worksheet { blank: self.blank.clone(), given: self.given },
            depth: self.depth,
            is_for_file: destination.is_file(),
            ..gathered(&[&self.run, &self.functions])
        };
        format.accept(&options, words)?;
        let session = self.run.source.open(options, words)?;
        destination.deliver(
            Console::new(&session, &self.run.source).finish(session.tree(format, self.expand))?,
        )
    }
}
