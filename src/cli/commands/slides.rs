//! `framestep slides`

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use crate::cli::arguments::{
    FrameArguments, PegArguments, RowArguments, RunArguments, TableArguments, format, named,
};
use crate::cli::console::Console;
use crate::cli::error::{CommandError, Error};
use crate::cli::options::gathered;
use crate::cli::output::{OutputArguments, PartialArguments};
use crate::session::SlidesFormat;
use crate::view::Words;
use crate::view::deck::Layout;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep slides hanoi 3 -o hanoi.pptx\n  \
    framestep slides hanoi 3 -o player.html\n  \
    framestep slides fibonacci 4 --layout table --blank stack -o worksheet.tex\n  \
    framestep slides merge_sort 4 -f svg -o pictures")]
pub struct Slides {
    #[command(flatten)]
    run: RunArguments,
    /// The format; for svg, -o names a folder [default: that of the file given to -o]
    #[arg(short, long, value_parser = format::<SlidesFormat>())]
    format: Option<SlidesFormat>,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    partial: PartialArguments,
    /// A slide for each row, or the trace table over as many slides as it needs
    #[arg(long, default_value = "steps", value_parser = named::<Layout>())]
    layout: Layout,
    #[command(flatten)]
    rows: RowArguments,
    #[command(flatten)]
    table: TableArguments,
    #[command(flatten)]
    frames: FrameArguments,
    #[command(flatten)]
    pegs: PegArguments,
}

impl Slides {
    pub fn run(self, words: &Rc<Words>) -> Result<ExitCode, Error> {
        let destination = self.output.destination(&self.run.source)?.allowing(&self.partial);
        let format = self.output.format(self.format)?;
        let path = self.output.file();
        let is_chosen = self.format.is_some() || path.and_then(Path::extension).is_some();
        if !is_chosen || path.is_none() && matches!(format, SlidesFormat::Pptx | SlidesFormat::Svg)
        {
            return Err(CommandError::DeckNeedsOutput.into());
        }
        let options = gathered(&[&self.run, &self.rows, &self.table, &self.frames, &self.pegs]);
        format.accept(self.layout, &options, words)?;
        let session = self.run.source.open(options, words)?;
        destination.deliver(
            Console::new(&session, &self.run.source).finish(session.slides(format, self.layout))?,
        )
    }
}
