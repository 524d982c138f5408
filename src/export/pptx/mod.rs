//! A `.pptx` file: a zip of XML parts, in which every shape, table and word can be edited.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::export::template::Markup;
use crate::view::deck::Deck;

/// A template, after the XML declaration and the macros that all parts share.
macro_rules! template {
    ($name:literal) => {
        concat!(include_str!("parts/prologue.xml"), include_str!(concat!("parts/", $name)))
    };
}

/// The parts that a deck has one of.
const PARTS: [(&str, &str); 13] = [
    ("[Content_Types].xml", template!("content-types.xml")),
    ("_rels/.rels", template!("package.rels")),
    ("docProps/core.xml", template!("core.xml")),
    ("ppt/presentation.xml", template!("presentation.xml")),
    ("ppt/_rels/presentation.xml.rels", template!("presentation.rels")),
    ("ppt/presProps.xml", template!("properties.xml")),
    ("ppt/viewProps.xml", template!("view.xml")),
    ("ppt/tableStyles.xml", template!("table-styles.xml")),
    ("ppt/theme/theme1.xml", template!("theme.xml")),
    ("ppt/slideMasters/slideMaster1.xml", template!("master.xml")),
    ("ppt/slideMasters/_rels/slideMaster1.xml.rels", template!("master.rels")),
    ("ppt/slideLayouts/slideLayout1.xml", template!("layout.xml")),
    ("ppt/slideLayouts/_rels/slideLayout1.xml.rels", template!("layout.rels")),
];

pub fn draw(deck: &Deck) -> io::Result<Vec<u8>> {
    // Neither the time nor the system goes into the file, so the same deck is the same bytes.
    let options =
        SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Dos);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, text: &str| {
        zip.start_file(path, options)?;
        zip.write_all(text.as_bytes())
    };
    for (path, template) in PARTS {
        add(path, &Markup::Xml.render(template, &deck.master))?;
    }
    let relationships = Markup::Xml.render(template!("slide.rels"), &deck.master);
    for (context, number) in deck.contexts().zip(1..) {
        let slide = Markup::Xml.render(template!("slide.xml"), &context);
        add(&format!("ppt/slides/slide{number}.xml"), &slide)?;
        add(&format!("ppt/slides/_rels/slide{number}.xml.rels"), &relationships)?;
    }
    Ok(zip.finish()?.into_inner())
}
