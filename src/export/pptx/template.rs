//! A presentation without its slides: the masters, and all that they need.

use roxmltree::Node;
use serde::Serialize;

use super::look::{Look, child};
use super::package::{Package, Relationship, TemplateError, lacks};
use super::slide_path;
use crate::view::deck::Page;

/// What is kept of all that a presentation refers to. Its slides, notes, comments and macros go,
/// and so do its settings, which may name slides.
const KEPT: [&str; 4] = ["slideMaster", "theme", "font", "tableStyles"];

pub struct Template {
    pub(super) package: Package,
    pub(super) look: Look,
    pub(super) outline: Outline,
}

/// What is kept of the main part. Its pieces are XML as they were written.
#[derive(Serialize)]
pub struct Outline {
    start_tag: String,
    masters: String,
    /// What comes after the list of slides.
    settings: String,
    end_tag: String,
    #[serde(skip)]
    pub relationships: Vec<Relationship>,
}

impl Template {
    /// From a `.pptx` or a `.potx`.
    pub fn read(bytes: &[u8]) -> Result<Self, TemplateError> {
        let is_kept = |it: &Relationship| KEPT.contains(&it.kind());
        let follows = |it: &Relationship, is_of_main| {
            if is_of_main { is_kept(it) } else { it.kind() != "slide" }
        };
        let (mut package, main) = Package::read(bytes, follows)?;
        for (path, part) in &mut package.parts {
            part.relationships.retain(|it| *path != main || is_kept(it));
            // A button on a master may lead to a slide.
            for link in part.relationships.iter_mut().filter(|it| it.kind() == "slide") {
                link.target = slide_path(1);
            }
        }
        Self::of(package, &main)
    }

    pub(super) fn of(mut package: Package, main: &str) -> Result<Self, TemplateError> {
        let document = package.xml(main)?;
        let (root, text) = (document.root_element(), document.input_text());
        if root.tag_name().name() != "presentation" {
            return Err(TemplateError::TemplateNotPresentation);
        }
        let masters = child(root, "sldMasterIdLst").ok_or_else(|| lacks("sldMasterIdLst"))?;
        let look = Look::of(&package, main, root)?;
        let written = |node: Node| &text[node.range()];
        let inside = |node: Option<Node>| node.unwrap_or(masters).range();
        let settings = ["sldSz", "notesSz", "embeddedFontLst", "defaultTextStyle"];
        let mut outline = Outline {
            start_tag: text[root.range().start..inside(root.first_child()).start].to_owned(),
            masters: written(masters).to_owned(),
            settings: settings.iter().filter_map(|name| child(root, name)).map(written).collect(),
            end_tag: text[inside(root.last_child()).end..root.range().end].to_owned(),
            relationships: Vec::new(),
        };
        outline
            .relationships
            .extend(package.parts.shift_remove(main).into_iter().flat_map(|it| it.relationships));
        Ok(Self { package, look, outline })
    }

    pub fn page(&self) -> Page {
        self.look.page
    }
}
