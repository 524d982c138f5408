//! A `.pptx` file: a zip of XML parts, in which every shape, table and word can be edited.
//!
//! The slides are always added to a [`Template`], which is the user's or else our own.

mod look;
mod package;
mod template;

use std::io;

use minijinja::context;
use minijinja::value::Serde;
pub use package::MAX_TEMPLATE_BYTES;
#[cfg(test)]
pub use package::TemplateError;
use package::{Package, Relationship};
pub use template::Template;

use crate::export::template::Markup;
use crate::view::deck::{Deck, Master, Slide};

/// A part's text, after the XML declaration and the macros that all parts share.
macro_rules! part {
    ($name:literal) => {
        concat!(include_str!("parts/prologue.xml"), include_str!(concat!("parts/", $name)))
    };
}

const PRESENTATION: &str = "ppt/presentation.xml";
const NOTES_MASTER: &str = "ppt/notesMasters/notesMaster1.xml";
const NOTES_THEME: &str = "ppt/notesMasters/theme.xml";
/// Office offers to repair a file that lacks one of these.
const SETTINGS: [(&str, &str); 3] = [
    ("presProps", part!("properties.xml")),
    ("viewProps", part!("view.xml")),
    ("tableStyles", part!("table-styles.xml")),
];
/// In English Metric Units.
const POINT: usize = 12700;

pub fn draw(deck: &Deck, template: Option<Template>) -> io::Result<Vec<u8>> {
    let is_ours = template.is_none();
    let Template { mut package, look, outline } = template.unwrap_or_else(|| ours(&deck.master));
    let shared =
        context! { look => Serde(&look), point => look.point, is_ours, ..Serde(&deck.master) };
    let render = |text, own| Markup::Xml.render(text, context! { ..own, ..shared.clone() });

    package.add(NOTES_THEME, "theme", render(part!("theme.xml"), context!()), Vec::new());
    let theme = vec![Relationship::new("rId1", "theme", NOTES_THEME)];
    package.add(NOTES_MASTER, "notesMaster", render(part!("notes-master.xml"), context!()), theme);
    let mut relationships = outline.relationships.clone();
    relationships.push(Relationship::new("fsNotes", "notesMaster", NOTES_MASTER));
    for (kind, text) in SETTINGS {
        if relationships.iter().all(|it| it.kind() != kind) {
            let path = format!("ppt/{kind}.xml");
            package.add(&path, kind, render(text, context!()), Vec::new());
            relationships.push(Relationship::new(kind, kind, &path));
        }
    }

    for (slide @ Slide { subtitle, notes, .. }, number) in deck.slides.iter().zip(1..) {
        let layout = look.cover.as_ref().filter(|_| subtitle.is_some()).unwrap_or(&look.plain);
        let path = slide_path(number);
        let mut own = vec![Relationship::new("rId1", "slideLayout", &layout.path)];
        if !notes.is_empty() {
            let notes_path = format!("ppt/notesSlides/notesSlide{number}.xml");
            let back = vec![
                Relationship::new("rId1", "notesMaster", NOTES_MASTER),
                Relationship::new("rId2", "slide", &path),
            ];
            package.add(
                &notes_path,
                "notesSlide",
                render(part!("notes.xml"), context!(notes => Serde(notes))),
                back,
            );
            own.push(Relationship::new("rId2", "notesSlide", &notes_path));
        }
        let text =
            render(part!("slide.xml"), context!(slide => Serde(slide), layout => Serde(layout)));
        package.add(&path, "slide", text, own);
        relationships.push(Relationship::new(&format!("fsSlide{number}"), "slide", &path));
    }
    let own = context!(outline => Serde(&outline), slide_count => deck.slides.len());
    package.add(
        PRESENTATION,
        "presentation.main",
        render(part!("presentation.xml"), own),
        relationships,
    );
    package.write(PRESENTATION, render(part!("core.xml"), context!()))
}

fn slide_path(number: usize) -> String {
    format!("ppt/slides/slide{number}.xml")
}

/// A plain theme and master, with a layout for the title slide and one for the others.
fn ours(master: &Master) -> Template {
    let (theme, path) = ("ppt/theme/theme1.xml", "ppt/slideMasters/slideMaster1.xml");
    let layouts = ["ppt/slideLayouts/slideLayout1.xml", "ppt/slideLayouts/slideLayout2.xml"];
    let related = |parts: &[(&str, &str)]| {
        let numbered = |((kind, path), number): (&(&str, &str), usize)| {
            Relationship::new(&format!("rId{number}"), kind, path)
        };
        parts.iter().zip(1..).map(numbered).collect()
    };
    let of_master = [("slideLayout", layouts[0]), ("slideLayout", layouts[1]), ("theme", theme)];
    let of_presentation = [("slideMaster", path), ("theme", theme)];
    let parts: [((_, _), _, &[_]); 5] = [
        (("presentation.main", PRESENTATION), part!("empty.xml"), &of_presentation),
        (("theme", theme), part!("theme.xml"), &[]),
        (("slideMaster", path), part!("master.xml"), &of_master),
        (("slideLayout", layouts[0]), part!("layout.xml"), &[("slideMaster", path)]),
        (("slideLayout", layouts[1]), part!("cover.xml"), &[("slideMaster", path)]),
    ];
    let mut package = Package::default();
    for ((kind, path), text, others) in parts {
        let text = Markup::Xml.render(text, context!(point => POINT, ..Serde(master)));
        package.add(path, kind, text, related(others));
    }
    Template::of(package, PRESENTATION).expect("our own parts can be read")
}
