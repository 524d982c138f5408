//! `framestep trace`

use std::io::{
    IsTerminal, Write, {self},
};

use crate::cli::arguments::{
    FrameArguments, PegArguments, RowArguments, RunArguments, TableArguments,
};
use crate::cli::console::Console;
use crate::cli::error::{CommandError, Error};
use crate::cli::output::{
    Destination, Format as _, OutputArguments, {self},
};
use crate::cli::session::Session;
use crate::export::csv::CsvWriter;
use crate::export::document::{
    Front, {self},
};
use crate::export::json;
use crate::export::template::Markup;
use crate::trace::{Detail, Row};
use crate::view::table::{Medium, Sheet};
use crate::view::{Language, Words};

const MAX_ROWS: usize = 10_000;
/// Where every row carries the whole stack, the output grows with the square of the depth.
const MAX_STREAMED_DEPTH: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep trace hanoi 3\n  \
    framestep trace hanoi 64 --rows 1000000000000000000..1000000000000000003\n  \
    framestep trace fibonacci 4 --blank stack --given 2 -o worksheet.tex")]
pub struct Trace {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArguments,
    /// Write a whole document with the listing, as -o does, in md, latex, typst or html
    #[arg(long)]
    standalone: bool,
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
    Text,
    Json,
    Csv,
    Md,
    Latex,
    Typst,
    Html,
}

impl Format {
    fn markup(self) -> Option<Markup> {
        match self {
            Self::Text | Self::Json | Self::Csv => None,
            Self::Md => Some(Markup::Markdown),
            Self::Latex => Some(Markup::Latex),
            Self::Typst => Some(Markup::Typst),
            Self::Html => Some(Markup::Html),
        }
    }
}

impl output::Format for Format {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt"],
            Self::Json => &["jsonl", "json"],
            Self::Csv => &["csv"],
            Self::Md => &["md", "markdown"],
            Self::Latex => &["tex"],
            Self::Typst => &["typ"],
            Self::Html => &["html", "htm"],
        }
    }
}

impl Trace {
    pub fn run(self, words: &Words) -> Result<(), Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        let flags = [
            ("blank", !self.table.blank.is_empty() && format == Format::Json),
            ("columns", !self.table.columns.is_empty() && format == Format::Json),
            ("standalone", self.standalone && format.markup().is_none()),
        ];
        if let Some((flag, _)) = flags.into_iter().find(|(_, is_misplaced)| *is_misplaced) {
            return Err(CommandError::NotForFormat { flag, format: format.name() }.into());
        }
        let mut session = Session::new(&self.run, words)?;
        session.choose_frames(&self.frames)?;
        if matches!(format, Format::Json | Format::Csv) {
            session.plan.detail = Detail::DATA;
            session.plan.limits.depth = self.run.max_depth.unwrap_or(MAX_STREAMED_DEPTH);
            session.console.shows_progress &= destination.is_file() || !io::stdout().is_terminal();
        }
        session.choose_pegs(&self.pegs)?;
        match format {
            Format::Json => self.json(&mut session, &destination),
            Format::Csv => self.csv(&mut session, &destination, words),
            _ => self.table(format.markup(), &mut session, &destination, words),
        }
    }

    fn table(
        &self,
        markup: Option<Markup>,
        session: &mut Session,
        destination: &Destination,
        words: &Words,
    ) -> Result<(), Error> {
        let excerpt = session.excerpt(self.rows.range(), self.rows.max_rows.unwrap_or(MAX_ROWS))?;
        if destination.takes(excerpt.failure.as_ref(), &excerpt.rows) {
            let (plan, options) = (&session.plan, self.table.options());
            let medium = match markup {
                None => Medium::Terminal,
                Some(Markup::Markdown) => Medium::Markdown,
                Some(_) => Medium::Page,
            };
            let sheet = Sheet::new(&excerpt, plan, &options, medium, words);
            if let Some(markup) = markup {
                let front = (self.standalone || destination.is_file())
                    .then(|| Front::new(&plan.program.source, &self.run.input, &options, words));
                destination
                    .write(document::draw(markup, sheet, front.as_ref(), words).as_bytes())?;
            } else {
                destination.write_styled(&crate::export::text::table::draw(&sheet))?;
            }
        }
        session.fail_on(excerpt.failure.as_ref())
    }

    fn json(&self, session: &mut Session, destination: &Destination) -> Result<(), Error> {
        let program = session.plan.program.clone();
        destination.stream(|out| {
            self.each_row(session, destination, |row| json::write_row(row, &program.source, out))
        })
    }

    fn csv(
        &self,
        session: &mut Session,
        destination: &Destination,
        words: &Words,
    ) -> Result<(), Error> {
        let (plan, options) = (session.plan.clone(), self.table.options());
        let failed = |error: io::Error| destination.error(&error);
        // Excel reads a file as UTF-8 only if it has a byte-order mark.
        let is_ascii = plan.program.source.text().is_ascii()
            && self.run.input.iter().all(|word| word.is_ascii());
        let needs_mark =
            destination.is_file() && (!is_ascii || words.language == Language::Chinese);
        destination.stream(|out| {
            out.write_all(if needs_mark { "\u{FEFF}" } else { "" }.as_bytes()).map_err(failed)?;
            let mut csv = CsvWriter::new(&plan, &options, out).map_err(failed)?;
            self.each_row(session, destination, |row| csv.write_row(row, out))
        })
    }

    /// Streams the rows that were asked for, keeping none.
    fn each_row(
        &self,
        session: &mut Session,
        destination: &Destination,
        mut write: impl FnMut(&Row) -> io::Result<()>,
    ) -> Result<(), Error> {
        let (mut tracer, range) = (session.tracer(), self.rows.range());
        for number in range.clone() {
            let Some(row) = tracer.row_at(number, &mut session.console)? else { break };
            write(row).map_err(|error| destination.error(&error))?;
            // Writing a deep stack takes time that the machine's steps do not show.
            if Console::is_interrupted() {
                return Err(CommandError::Interrupted.into());
            }
        }
        session.fail_on(tracer.failure())?;
        if tracer.row_number() < *range.start() {
            return Err(CommandError::NoSuchRow { rows: tracer.row_number().to_string() }.into());
        }
        Ok(())
    }
}
