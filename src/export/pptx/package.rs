//! The container of an Office file: parts in a zip, each with a type and with relationships to others.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use indexmap::IndexMap;
use minijinja::context;
use minijinja::value::Serde;
use percent_encoding::percent_decode_str;
use roxmltree::{Document, Node, ParsingOptions};
use serde::Serialize;
use strum::VariantNames;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::export::template::{Markup, zipped};

/// The most that a template's file may have, and the most that is unpacked from it.
pub const MAX_TEMPLATE_BYTES: usize = 128 << 20;
/// A master has a few thousand. Each takes far more memory than its text.
const MAX_XML_NODES: u32 = 1_000_000;
/// The reader of XML recurses.
const MAX_XML_DEPTH: usize = 100;
const TYPES: &str = "[Content_Types].xml";
const CORE: &str = "docProps/core.xml";
const CORE_ROLE: &str =
    "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties";
const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// How a `.ppt` starts, and any Office file that has a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Why a template cannot be used. The words are in `view/wording`.
#[derive(Debug, Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[allow(clippy::enum_variant_names, reason = "the names are keys of the wording")]
pub enum TemplateError {
    TemplateTooLarge { mebibytes: usize },
    TemplateOldOrLocked,
    TemplateNotPresentation,
    TemplateStrict,
    TemplateLacksPart { part: String },
    TemplateDamaged { part: String, reason: String },
}

#[derive(Default)]
pub struct Package {
    pub parts: IndexMap<String, Part>,
}

#[derive(Serialize)]
pub struct Part {
    content_type: String,
    #[serde(skip)]
    bytes: Vec<u8>,
    #[serde(skip)]
    pub relationships: Vec<Relationship>,
}

#[derive(Clone, Serialize)]
pub struct Relationship {
    pub id: String,
    /// An address, whose last word says what the target is.
    pub role: String,
    /// A part's path, unless it is external.
    pub target: String,
    is_external: bool,
}

impl Relationship {
    pub fn new(id: &str, kind: &str, target: &str) -> Self {
        Self {
            id: id.to_owned(),
            role: format!("{OFFICE}/{kind}"),
            target: target.to_owned(),
            is_external: false,
        }
    }

    pub fn kind(&self) -> &str {
        self.role.rsplit('/').next().unwrap_or_default()
    }
}

impl Package {
    /// The main part's path, and the parts that it reaches by the relationships that `follows`.
    /// That is told whether a relationship is the main part's own.
    pub fn read(
        bytes: &[u8],
        follows: impl Fn(&Relationship, bool) -> bool,
    ) -> Result<(Self, String), TemplateError> {
        let mut archive = Archive::open(bytes)?;
        let types = archive.file(TYPES)?.ok_or(TemplateError::TemplateNotPresentation)?;
        let types = content_types(&types)?;
        let main = archive.relationships("")?.into_iter().find(|it| it.kind() == "officeDocument");
        let main = main.ok_or(TemplateError::TemplateNotPresentation)?;
        if !main.role.starts_with(OFFICE) {
            return Err(TemplateError::TemplateStrict);
        }
        let (mut package, mut wanted) = (Self::default(), vec![main.target.clone()]);
        while let Some(path) = wanted.pop() {
            if package.parts.contains_key(&path) {
                continue;
            }
            // PowerPoint itself leaves links to nothing, and opens such files.
            let Some(bytes) = archive.file(&path)? else { continue };
            let extension = path.rsplit('.').next().unwrap_or_default();
            let content_type = [format!("/{path}"), extension.to_owned()]
                .iter()
                .find_map(|key| types.get(&key.to_lowercase()));
            let content_type = content_type.map_or("application/octet-stream", |it| it).to_owned();
            let relationships = archive.relationships(&path)?;
            let followed = relationships
                .iter()
                .filter(|it| !it.is_external && follows(it, path == main.target));
            wanted.extend(followed.map(|it| it.target.clone()));
            package.parts.insert(path, Part { content_type, bytes, relationships });
        }
        Ok((package, main.target))
    }

    pub fn add(&mut self, path: &str, kind: &str, text: String, relationships: Vec<Relationship>) {
        let family = if kind == "theme" { "" } else { ".presentationml" };
        let content_type =
            format!("application/vnd.openxmlformats-officedocument{family}.{kind}+xml");
        self.parts.insert(
            path.to_owned(),
            Part { content_type, bytes: text.into_bytes(), relationships },
        );
    }

    pub fn xml(&self, path: &str) -> Result<Document<'_>, TemplateError> {
        let part = self.parts.get(path).ok_or_else(|| lacks(path))?;
        parse(path, &part.bytes)
    }

    /// The paths of a part's targets of one kind.
    pub fn targets<'a>(
        &'a self,
        path: &str,
        kind: &'a str,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let all = self.parts.get(path).into_iter().flat_map(|part| &part.relationships);
        all.filter(move |it| it.kind() == kind).map(|it| &*it.target)
    }

    pub fn write(&self, main: &str, core: String) -> io::Result<Vec<u8>> {
        let listed = |from: &str, all: &[Relationship]| {
            let seen_from = |it: &Relationship| Relationship {
                target: if it.is_external { it.target.clone() } else { relative(from, &it.target) },
                ..it.clone()
            };
            let all: Vec<_> = all.iter().map(seen_from).collect();
            Markup::Xml.render(include_str!("parts/relationships.xml"), context!(all => Serde(all)))
        };
        let parts: Vec<_> = self.parts.iter().collect();
        let types = Markup::Xml
            .render(include_str!("parts/content-types.xml"), context!(parts => Serde(parts)));
        let properties =
            Relationship { role: CORE_ROLE.to_owned(), ..Relationship::new("rId2", "", CORE) };
        let roots = [Relationship::new("rId1", "officeDocument", main), properties];
        let written = |path: &str, text: String| (path.to_owned(), Cow::from(text.into_bytes()));
        let mut files = vec![
            written(TYPES, types),
            written(&relationships_path(""), listed("", &roots)),
            written(CORE, core),
        ];
        for (path, Part { bytes, relationships, .. }) in &self.parts {
            files.push((path.clone(), bytes.into()));
            if !relationships.is_empty() {
                files.push(written(&relationships_path(path), listed(path, relationships)));
            }
        }
        zipped(files)
    }
}

struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked.
    allowance: usize,
}

impl<'a> Archive<'a> {
    const TOO_LARGE: TemplateError =
        TemplateError::TemplateTooLarge { mebibytes: MAX_TEMPLATE_BYTES >> 20 };

    fn open(bytes: &'a [u8]) -> Result<Self, TemplateError> {
        match ZipArchive::new(Cursor::new(bytes)) {
            _ if bytes.len() > MAX_TEMPLATE_BYTES => Err(Self::TOO_LARGE),
            _ if bytes.starts_with(COMPOUND_FILE) => Err(TemplateError::TemplateOldOrLocked),
            Ok(zip) => Ok(Self { zip, allowance: MAX_TEMPLATE_BYTES }),
            Err(error) if bytes.starts_with(b"PK") => Err(damaged("zip", &error)),
            Err(_) => Err(TemplateError::TemplateNotPresentation),
        }
    }

    fn file(&mut self, path: &str) -> Result<Option<Vec<u8>>, TemplateError> {
        let decoded = percent_decode_str(path).decode_utf8_lossy();
        let name = if self.zip.index_for_name(path).is_some() { path } else { &decoded };
        let file = match self.zip.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            file => file.map_err(|error| damaged(path, &error))?,
        };
        if file.size() > self.allowance as u64 {
            return Err(Self::TOO_LARGE);
        }
        // The size that the zip states may be a lie.
        let mut bytes = Vec::new();
        file.take(self.allowance as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| damaged(path, &error))?;
        self.allowance = self.allowance.checked_sub(bytes.len()).ok_or(Self::TOO_LARGE)?;
        Ok(Some(bytes))
    }

    fn relationships(&mut self, from: &str) -> Result<Vec<Relationship>, TemplateError> {
        let path = relationships_path(from);
        let Some(bytes) = self.file(&path)? else { return Ok(Vec::new()) };
        let read = |node: Node| {
            let (target, is_external) =
                (node.attribute("Target")?, node.attribute("TargetMode") == Some("External"));
            Some(Relationship {
                id: node.attribute("Id")?.to_owned(),
                role: node.attribute("Type")?.to_owned(),
                target: if is_external { target.to_owned() } else { resolved(from, target) },
                is_external,
            })
        };
        Ok(parse(&path, &bytes)?.root_element().children().filter_map(read).collect())
    }
}

/// By a part's name or by an extension, in lower case.
fn content_types(bytes: &[u8]) -> Result<IndexMap<String, String>, TemplateError> {
    let entry = |node: Node| {
        let key = node.attribute("PartName").or(node.attribute("Extension"))?;
        Some((key.to_lowercase(), node.attribute("ContentType")?.to_owned()))
    };
    Ok(parse(TYPES, bytes)?.root_element().children().filter_map(entry).collect())
}

fn parse<'a>(path: &str, bytes: &'a [u8]) -> Result<Document<'a>, TemplateError> {
    let text = str::from_utf8(bytes).map_err(|error| damaged(path, &error))?;
    if is_too_deep(text) {
        return Err(damaged(path, &format!("depth > {MAX_XML_DEPTH}")));
    }
    let options = ParsingOptions { nodes_limit: MAX_XML_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| damaged(path, &error))
}

fn is_too_deep(xml: &str) -> bool {
    let mut depth = 0_usize;
    xml.split('<').skip(1).any(|tag| {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        depth > MAX_XML_DEPTH
    })
}

pub fn lacks(part: &str) -> TemplateError {
    TemplateError::TemplateLacksPart { part: part.to_owned() }
}

fn damaged(part: &str, reason: &dyn ToString) -> TemplateError {
    TemplateError::TemplateDamaged { part: part.to_owned(), reason: reason.to_string() }
}

fn relationships_path(part: &str) -> String {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    format!("{folder}_rels/{name}.rels")
}

fn folders(path: &str) -> Vec<&str> {
    path.rsplit_once('/').map_or_else(Vec::new, |(folder, _)| folder.split('/').collect())
}

fn resolved(from: &str, target: &str) -> String {
    let mut path = if target.starts_with('/') { Vec::new() } else { folders(from) };
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}

fn relative(from: &str, path: &str) -> String {
    let (here, there) = (folders(from), folders(path));
    let shared = here.iter().zip(there).take_while(|(own, other)| *own == other).count();
    "../".repeat(here.len() - shared) + path.splitn(shared + 1, '/').last().unwrap_or_default()
}
