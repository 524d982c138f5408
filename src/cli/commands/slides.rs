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
use crate::cli::theme::ThemeArguments;
use crate::session::SlidesFormat;
use crate::view::Words;
use crate::view::deck::{DeckOptions, Layout, Part};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep slides hanoi 3 -o hanoi.pptx\n  \
    framestep slides hanoi 3 --lecture --tree --aspect 4:3 -o lecture.pptx\n  \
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
    /// A whole lecture: title, problem, listing, bodies, steps, tree, table and growth
    #[arg(long, conflicts_with = "layout", help_heading = "Lecture")]
    lecture: bool,
    /// Only these parts of a lecture, in this order
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = named::<Part>(), conflicts_with = "layout", help_heading = "Lecture")]
    parts: Vec<Part>,
    /// The title, on the first slide [default: the program's name]
    #[arg(long, value_name = "TEXT", help_heading = "Lecture")]
    title: Option<String>,
    /// Show the calls so far as a tree on each step's slide
    #[arg(long, help_heading = "Lecture")]
    tree: bool,
    #[command(flatten)]
    theme: ThemeArguments,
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
        let mut options = gathered(&[&self.run, &self.rows, &self.table, &self.frames, &self.pegs]);
        options.deck = DeckOptions {
            is_lecture: self.lecture,
            parts: self.parts.clone(),
            title: self.title.clone(),
            shows_tree: self.tree,
            ..self.theme.options(path)?
        };
        format.accept(self.layout, &options, words)?;
        let session = self.run.source.open(options, words)?;
        destination.deliver(
            Console::new(&session, &self.run.source).finish(session.slides(format, self.layout))?,
        )
    }
}
