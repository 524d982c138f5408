//! `framestep slides`

use std::path::Path;

use crate::cli::arguments::{
    FrameArguments, PegArguments, RowArguments, RunArguments, TableArguments, named,
};
use crate::cli::error::{CommandError, Error};
use crate::cli::output::{
    OutputArguments, {self},
};
use crate::cli::pictures;
use crate::cli::session::Session;
use crate::export::{beamer, player, pptx, svg};
use crate::view::Words;
use crate::view::deck::Layout;

const MAX_ROWS: usize = 500;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep slides hanoi 3 -o hanoi.pptx\n  \
    framestep slides hanoi 3 -o player.html\n  \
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
    Html,
}

impl output::Format for Format {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Pptx => &["pptx"],
            Self::Beamer => &["tex"],
            Self::Svg => &[],
            Self::Html => &["html", "htm"],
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
        if let Some(flag) = self.flag_for_tables().filter(|_| format == Format::Html) {
            return Err(CommandError::NotForFormat { flag, format: "html".into() }.into());
        }
        let mut session = Session::new(&self.run, words)?;
        session.choose_frames(&self.frames)?;
        session.choose_pegs(&self.pegs)?;
        let excerpt = session.excerpt(self.rows.range(), self.rows.max_rows.unwrap_or(MAX_ROWS))?;
        if destination.takes(excerpt.failure.as_ref(), &excerpt.rows) {
            let (plan, options) = (&session.plan, self.table.options());
            let deck = || self.layout.deck(&excerpt, plan, &options, words);
            match (format, path) {
                (Format::Html, _) => {
                    destination.write(player::page(&excerpt, plan, &options, words).as_bytes())
                }
                (Format::Svg, Some(folder)) => pictures::write(folder, &svg::deck::draw(&deck())),
                (Format::Pptx, _) => destination
                    .write(&pptx::draw(&deck()).map_err(|error| destination.error(&error))?),
                _ => destination.write(beamer::draw(&deck()).as_bytes()),
            }?;
        }
        session.fail_on(excerpt.failure.as_ref())
    }

    /// One that was given, and that the player has no use for. Its worksheet is the predict switch.
    fn flag_for_tables(&self) -> Option<&'static str> {
        let blank = (!self.table.blank.is_empty()).then_some("blank");
        let columns = (!self.table.columns.is_empty()).then_some("columns");
        blank.or(columns).or(matches!(self.layout, Layout::Table).then_some("layout table"))
    }
}
