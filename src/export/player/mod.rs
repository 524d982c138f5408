//! The player: one HTML file that replays the rows, with its style and script inside.

mod replay;
mod scenes;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use minijinja::value::Serde;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

pub use self::replay::Replay;
use super::template::Markup;
use crate::source::Source;
use crate::view::Words;
use crate::view::listing::{ListingLine, listing};
use crate::view::scene::Color;

const STYLE: &str = concat!(
    include_str!("style/page.css"),
    include_str!("style/scene.css"),
    include_str!("style/panels.css"),
    include_str!("style/controls.css"),
    include_str!("style/phone.css"),
);

/// Each module's text, under the name by which the others import it.
macro_rules! modules {
    ($($file:literal),*) => {
        [$((concat!("player/", $file), include_str!(concat!("script/", $file)))),*]
    };
}

const MODULES: [(&str, &str); 16] = modules![
    "controls.js",
    "listing.js",
    "main.js",
    "page.js",
    "panels.js",
    "picture.js",
    "place.js",
    "replay.js",
    "scene.js",
    "secrets.js",
    "stack.js",
    "table.js",
    "text.js",
    "transport.js",
    "tree.js",
    "viewer.js"
];

/// The panels and the controls, which the playground has too.
const VIEWER: &str = include_str!("viewer.html");

#[derive(Serialize)]
struct Page {
    language: String,
    title: String,
    labels: BTreeMap<&'static str, String>,
    no_script: String,
    viewer: &'static str,
    listing: Vec<ListingLine>,
    replay: Replay,
    style: &'static str,
    palette: Vec<Color>,
    import_map: Value,
}

/// The whole page. The replay must have a row.
pub fn page(replay: Replay, source: &Source, words: &Words) -> String {
    // The page may be published, so it does not say which folder the program was in.
    let name = Path::new(source.name()).file_name().unwrap_or_default();
    let page = Page {
        language: words.language.to_string(),
        title: name.to_string_lossy().into_owned(),
        labels: labels(words),
        no_script: words.get("player-no-script"),
        viewer: VIEWER,
        listing: listing(source),
        replay,
        style: STYLE,
        palette: Color::palette(),
        import_map: import_map(),
    };
    Markup::Html.render(include_str!("page.html"), Serde(&page).into())
}

/// The words for each key that the page or its script names.
fn labels(words: &Words) -> BTreeMap<&'static str, String> {
    let texts = MODULES.iter().map(|(_, text)| *text).chain([VIEWER]);
    let quoted = texts.flat_map(|text| text.split('"'));
    let keys = quoted.filter(|it| it.starts_with("player-") || it.starts_with("column-"));
    keys.map(|key| (key, words.get(key))).collect()
}

/// Tells the browser where each module is: inside its own address, so that nothing is fetched.
fn import_map() -> Value {
    const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?');
    let address = |text| format!("data:text/javascript,{}", utf8_percent_encode(text, RESERVED));
    json!({"imports": BTreeMap::from(MODULES.map(|(name, text)| (name, address(text))))})
}
