//! `framestep slides`

use std::path::Path;

use crate::cli::arguments::{
    FrameArguments, PegArguments, RowArguments, RunArguments, TableArguments, named,
};
use crate::cli::error::{CommandError, Error};
use crate::cli::output::{self, OutputArguments};
use crate::cli::pictures;
use crate::cli::session::Session;
use crate::render::Words;
use crate::render::slides::{Layout, beamer, pptx, svg};

const MAX_ROWS: usize = 500;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep slides hanoi 3 -o hanoi.pptx\n  \
    framestep slides fibonacci 4 --layout table --blank stack -o worksheet.tex\n  \
    framestep slides merge_sort 4 -f svg -o pictures")]
pub struct Slides {
    #[command(flatten)]
    run: RunArguments,
    /// The format; for svg, -o names a folder [default: that of the file given to -o]
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArguments,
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

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Pptx,
    #[value(aliases = ["tex", "latex"])]
    Beamer,
    Svg,
}

impl output::Format for Format {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Pptx => &["pptx"],
            Self::Beamer => &["tex"],
            Self::Svg => &[],
        }
    }
}

impl Slides {
    pub fn run(self, words: &Words) -> Result<(), Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        let path = self.output.file();
        let is_chosen = self.format.is_some() || path.and_then(Path::extension).is_some();
        if !is_chosen || path.is_none() && matches!(format, Format::Pptx | Format::Svg) {
            return Err(CommandError::DeckNeedsOutput.into());
        }
        let mut session = Session::new(&self.run, words)?;
        session.choose_frames(&self.frames)?;
        session.choose_pegs(&self.pegs)?;
        let excerpt = session.excerpt(self.rows.range(), self.rows.max_rows.unwrap_or(MAX_ROWS))?;
        // On the screen an error follows the rows so far. A file is left as it was.
        if excerpt.failure.is_none() || !(destination.is_file() || excerpt.rows.is_empty()) {
            let deck = self.layout.deck(&excerpt, &session.plan, &self.table.options(), words);
            match (format, path) {
                (Format::Svg, Some(folder)) => pictures::write(folder, &svg::draw(&deck)),
                (Format::Pptx, _) => destination
                    .write(&pptx::draw(&deck).map_err(|error| destination.error(&error))?),
                _ => destination.write(beamer::draw(&deck).as_bytes()),
            }?;
        }
        session.fail_on(excerpt.failure.as_ref())
    }
}
