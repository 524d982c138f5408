//! From the page's fields to a session. A field is named as its flag is, and holds what was typed.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::str::FromStr;

use serde::Deserialize;

use super::problem::PageError;
use crate::session::{Error, GameOptions, MAX_DISKS, Options, Session, parse};
use crate::source::Source;
use crate::view::options::TableOptions;
use crate::view::table::LEAST_WIDTH;
use crate::view::{Language, Words};

/// Lower than the command line's, since a page runs what is half typed, and may be on a phone.
const MAX_STEPS: u64 = 100_000_000;
const MAX_MEMORY: u64 = 64 << 20;

#[derive(Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Job {
    fields: BTreeMap<String, String>,
    pub words: Rc<Words>,
}

impl From<BTreeMap<String, String>> for Job {
    fn from(fields: BTreeMap<String, String>) -> Self {
        let language = fields.get("lang").and_then(|it| Language::of_tag(it)).unwrap_or_default();
        // A download needs the command line's spelling. The page turns it into a link to the field.
        Self { fields, words: Words::new(language, parse::flag).into() }
    }
}

impl Job {
    pub fn open(&self, options: Options) -> Result<Session, Error> {
        Session::open(self.source(), options, self.words.clone())
    }

    pub fn source(&self) -> Source {
        let arguments: Vec<_> = self.field("arg").lines().map(str::to_owned).collect();
        Source::new(self.field("name"), self.field("code"), self.given("call"))
            .with_arguments(&arguments)
    }

    pub fn options(&self) -> Result<Options, Error> {
        let disks = |text: &str| text.parse().ok().filter(|&disks| disks <= MAX_DISKS);
        let width =
            |text: &str| text.parse::<u16>().ok().map(usize::from).filter(|&it| it >= LEAST_WIDTH);
        Ok(Options {
            input: self.field("input").lines().map(str::to_owned).collect(),
            max_depth: self.value("max-depth")?,
            max_memory: self.read("max-memory", |it| parse::size(it).ok())?.or(Some(MAX_MEMORY)),
            max_steps: self.value("max-steps")?.or(Some(MAX_STEPS)),
            max_rows: self.value("max-rows")?,
            only: self.list("only")?,
            hide: self.list("hide")?,
            shows_locals: self.is_on("locals"),
            every: self.value("every")?,
            depth: self.value("depth")?,
            show: self.read_each("show", &[',', '，'], |it| parse::show(it).ok())?,
            has_data: (self.is_on("data") || self.is_on("no-data")).then(|| !self.is_on("no-data")),
            game: GameOptions {
                pegs: self.read("pegs", |it| parse::pegs(it).ok())?,
                disks: self.read("disks", disks)?,
                move_formats: self
                    .read_each("move-format", &['\n'], |it| parse::move_format(it).ok())?,
            },
            hides_pegs: self.is_on("no-pegs"),
            rows: self.read("rows", |it| it.parse().ok())?.unwrap_or_default(),
            table: TableOptions {
                columns: self.list("columns")?,
                return_first: self.is_on("return-first"),
                blank: self.list("blank")?,
                given: self.value("given")?.unwrap_or(0),
                width: self.read("width", width)?,
            },
            ..Options::default()
        })
    }

    /// A switch is on if it is there, as in a link.
    pub fn is_on(&self, name: &str) -> bool {
        self.fields.contains_key(name)
    }

    pub fn given(&self, name: &str) -> Option<&str> {
        Some(self.field(name).trim()).filter(|text| !text.is_empty())
    }

    pub fn value<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, Error> {
        self.read(name, |text| text.parse().ok())
    }

    pub fn list<T: FromStr>(&self, name: &'static str) -> Result<Vec<T>, Error> {
        self.read_each(name, &[',', '，', ' '], |text| text.parse().ok())
    }

    fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }

    fn read_each<T>(
        &self,
        name: &'static str,
        separators: &[char],
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, Error> {
        let parse_all = |text: &str| {
            let items = text.split(separators).map(str::trim).filter(|item| !item.is_empty());
            items.map(&parse).collect()
        };
        Ok(self.read(name, parse_all)?.unwrap_or_default())
    }

    pub fn read<T>(
        &self,
        option: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let refuse = |text: &str| PageError::BadField { option, text: text.to_owned() };
        let read = |text| parse(text).ok_or_else(|| refuse(text).explained(&self.words));
        self.given(option).map(read).transpose()
    }
}
