//! The arguments that several commands share. Each command's own are beside its code.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueEnum};
use encoding_rs::Encoding;
use strum::VariantNames;

use super::commands::Command;
use super::encoding;
use super::parse::LANGUAGE_VARIABLE;
use crate::session::{Blank, Every, Format, MAX_DISKS, MoveFormat, RowRanges, Show, Sizes, parse};
use crate::view::Language;
use crate::view::options::Column;

/// Runs a recursive C, C++ or Java program and shows its frame stack the way a textbook does.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = "Example:\n  framestep trace hanoi 3")]
#[command(
    before_help = "To trace your own program, put its input after its name:\n  framestep hw.c 3\n\
    If the file has only a function, and no main:\n  framestep hw.c --call \"f(3)\""
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    /// The language of headings, notes and errors [default: on a terminal the system's, or else en]
    #[arg(long, global = true, env = LANGUAGE_VARIABLE, value_parser = LanguageTag, help_heading = "Display")]
    pub lang: Option<Language>,

    /// When to use colour
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Display"
    )]
    pub color: Color,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

#[derive(Args, Clone)]
pub struct SourceArguments {
    /// A C, C++ or Java file, `-` for standard input, or a bundled program such as `hanoi`
    pub program: PathBuf,

    #[command(flatten)]
    pub start: StartArguments,

    /// The program, once it has been read from standard input.
    #[arg(skip)]
    pub piped: OnceCell<Vec<u8>>,
}

/// How a program is read, and where it starts.
#[derive(Args, Clone)]
pub struct StartArguments {
    /// Start at this call instead of `main`, as in "hanoi(3,'A','B','C')" or "len([1,2,3])"
    #[arg(long)]
    pub call: Option<String>,

    /// A word for `argv` in `main`; may be repeated
    #[arg(long = "arg", value_name = "WORD", allow_hyphen_values = true, conflicts_with = "call")]
    pub arguments: Vec<String>,

    /// The encoding of the program and its input, such as gbk, where they are not UTF-8
    #[arg(long, value_name = "LABEL", env = "FRAMESTEP_ENCODING", default_value = "utf-8", value_parser = encoding::named)]
    pub encoding: &'static Encoding,
}

#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub source: SourceArguments,

    /// What the program reads, each word as a line [default: standard input]
    #[arg(allow_negative_numbers = true)]
    pub input: Vec<String>,

    /// The most frames [default: 100000; 1000 for a trace in json or csv]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_depth: Option<usize>,

    /// The most memory that the program may use, in bytes or with K, M or G
    #[arg(long, value_name = "SIZE", default_value = "256M", value_parser = parse::size, help_heading = "Limits")]
    pub max_memory: u64,

    /// The most instructions [default: 1000000000; no limit for `run`]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_steps: Option<u64>,
}

#[derive(Args)]
pub struct EachArguments {
    /// Run once for each integer, which replaces {} in the input or the call, or else is the input
    #[arg(long, value_name = "A..B", allow_hyphen_values = true, value_parser = parse::sizes)]
    pub each: Option<Sizes>,
}

/// Which calls get frames.
#[derive(Args, Default)]
#[command(next_help_heading = "Frames")]
pub struct FunctionArguments {
    /// Give frames only to these functions
    #[arg(long, value_name = "F,G", value_delimiter = ',')]
    pub only: Vec<String>,

    /// Give no frames to these functions
    #[arg(long, value_name = "F,G", value_delimiter = ',')]
    pub hide: Vec<String>,
}

/// Which calls get frames, and what a frame shows.
#[derive(Args)]
#[command(next_help_heading = "Frames")]
pub struct FrameArguments {
    #[command(flatten)]
    pub functions: FunctionArguments,

    /// Show local variables in frames
    #[arg(long)]
    pub locals: bool,

    /// What else starts a row: each round of a loop, each change, or each line; these also show `main` and locals [default: call]
    #[arg(long, value_name = "WHAT", value_parser = named::<Every>())]
    pub every: Option<Every>,

    /// Fold each call below this level into one step
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,

    /// Draw this variable too, or in this shape: value, array, grid, board, stack, queue, table, list, tree or graph
    #[arg(long, value_name = "NAME[:SHAPE]", value_delimiter = ',', value_parser = parse::show, help_heading = "Data")]
    pub show: Vec<Show>,

    /// Add the arrays, lists and trees to json or csv, as the formats for reading have them
    #[arg(long, help_heading = "Data")]
    pub data: bool,

    /// Draw no data, and put what a pointer points to in its frame
    #[arg(long, conflicts_with_all = ["data", "show"], help_heading = "Data")]
    pub no_data: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Pegs")]
pub struct GameArguments {
    /// The pegs, the source first [default: from the call in `main`]
    #[arg(long, value_name = "A,B,C", value_parser = |text: &str| parse::pegs(text).map(PegNames))]
    pub pegs: Option<PegNames>,

    /// The number of disks [default: the number read, or from the call in `main`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_DISKS)))]
    pub disks: Option<u32>,

    /// How a move is printed, as in '{disk}: {from}-->{to}'; may be repeated [default: learnt from the run]
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true, value_parser = parse::move_format)]
    pub move_format: Vec<MoveFormat>,
}

#[derive(Clone)]
pub struct PegNames(pub Vec<String>);

/// The game, for a command that can do without one.
#[derive(Args)]
#[command(next_help_heading = "Pegs")]
pub struct PegArguments {
    #[command(flatten)]
    pub game: GameArguments,

    /// Show no pegs
    #[arg(long, conflicts_with_all = ["pegs", "disks", "move_format"])]
    pub no_pegs: bool,
}

#[derive(Args)]
pub struct RowArguments {
    /// The rows to show, from 1, as in 5..9 or 1..4,13..; either end of a range may be left out
    #[arg(long, value_name = "A..B", value_parser = RowRanges::from_str, help_heading = "Table")]
    pub rows: Option<RowRanges>,

    /// The most rows in a format for reading [default: 10000; 1000 for docx; 500 for slides]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    pub max_rows: Option<usize>,
}

#[derive(Args)]
#[command(next_help_heading = "Table")]
pub struct TableArguments {
    /// The columns, in order; `pending` is what each frame still has to do [default: all the others]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = named::<Column>())]
    pub columns: Vec<Column>,

    /// Put the return address first in each frame
    #[arg(long)]
    pub return_first: bool,

    /// Leave these cells empty, for a worksheet
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = named::<Blank>())]
    pub blank: Vec<Blank>,

    /// Keep the first N rows of a worksheet filled in
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub given: usize,
}

/// Parses one of the library's enums, which know nothing of clap.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

/// Takes any tag for a language, and lists only its code.
#[derive(Clone)]
struct LanguageTag;

impl TypedValueParser for LanguageTag {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        tag: &OsStr,
    ) -> Result<Language, clap::Error> {
        let known = tag.to_str().and_then(Language::of_tag);
        known.map_or_else(|| named::<Language>().parse_ref(command, flag, tag), Ok)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::VARIANTS.iter().map(PossibleValue::new)))
    }
}

pub fn format<F: Format>() -> impl TypedValueParser<Value = F> {
    let values = F::ALL.iter().map(|it| PossibleValue::new(it.names[0]).aliases(&it.names[1..]));
    PossibleValuesParser::new(values)
        .try_map(|name| F::by_name(&name).map(|naming| naming.format).ok_or("no such format"))
}
