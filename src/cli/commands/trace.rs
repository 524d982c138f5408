//! `framestep trace`

use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{
    FrameArguments, PegArguments, RowArguments, RunArguments, TableArguments, format,
};
use crate::cli::console::Console;
use crate::cli::error::{CommandError, Error};
use crate::cli::options::gathered;
use crate::cli::output::{OutputArguments, PartialArguments};
use crate::cli::screen::{self, Controls};
use crate::session::{Options, TraceFormat};
use crate::view::Words;
use crate::view::table::LEAST_WIDTH;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep trace hanoi 3\n  \
    framestep trace hanoi 64 --rows 1000000000000000000..1000000000000000003\n  \
    framestep trace fibonacci 4 --blank stack --given 2 -o worksheet.docx")]
pub struct Trace {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long, value_parser = format::<TraceFormat>())]
    format: Option<TraceFormat>,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    partial: PartialArguments,
    /// Write a whole document with the listing, as -o does, in md, latex, typst or html
    #[arg(long)]
    standalone: bool,
    /// Fit the table to this many characters, 40 or more [default: the terminal's, or else 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(LEAST_WIDTH as i64..))]
    width: Option<u16>,
    #[command(flatten)]
    rows: RowArguments,
    #[command(flatten)]
    table: TableArguments,
    #[command(flatten)]
    frames: FrameArguments,
    #[command(flatten)]
    pegs: PegArguments,
}

impl Trace {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?.allowing(&self.partial);
        let format = self.output.format(self.format)?;
        if format == TraceFormat::Docx && !destination.is_file() {
            return Err(CommandError::DocumentNeedsOutput.into());
        }
        let mut options = Options {
            is_standalone: self.standalone,
            is_for_file: destination.is_file(),
            ..gathered(&[&self.run, &self.rows, &self.table, &self.frames, &self.pegs])
        };
        let is_on_screen = destination.is_screen();
        let screen = (is_on_screen && format == TraceFormat::Text).then(screen::width).flatten();
        options.table.width = self.width.or(screen).map(usize::from);
        format.accept(&options, words)?;
        let session = self.run.source.open(options, words)?;
        let mut console = Console::new(&session, &self.run.source);
        if !format.is_streamed() {
            return destination.deliver(console.finish(session.trace(format))?);
        }
        if is_on_screen {
            console.is_screen_taken = &|| true;
        }
        destination.stream(Controls::Shown, |out| console.finish(session.stream_trace(format, out)))
    }
}
