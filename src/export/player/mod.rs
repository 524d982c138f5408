//! The player: one HTML file that replays the rows, with its style and script inside.

mod replay;
mod scenes;
#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;
use std::path::Path;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};

use self::replay::Replay;
use super::template::Markup;
use crate::trace::{Excerpt, Plan};
use crate::view::Words;
use crate::view::listing::{ListingLine, listing};
use crate::view::options::TableOptions;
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

const MODULES: [(&str, &str); 9] = modules![
    "main.js",
    "page.js",
    "panels.js",
    "picture.js",
    "replay.js",
    "scene.js",
    "stack.js",
    "text.js",
    "tree.js"
];

#[derive(Serialize)]
struct Page {
    language: String,
    title: String,
    labels: BTreeMap<String, String>,
    listing: Vec<ListingLine>,
    replay: Replay,
    style: &'static str,
    palette: Vec<Color>,
    import_map: Value,
}

/// The whole page. The excerpt must have a row.
pub fn page(excerpt: &Excerpt, plan: &Plan, options: &TableOptions, words: &Words) -> String {
    let source = &plan.program.source;
    // The page may be published, so it does not say which folder the program was in.
    let name = Path::new(source.name()).file_name().unwrap_or_default();
    let page = Page {
        language: words.language.to_string(),
        title: name.to_string_lossy().into_owned(),
        labels: labels(words),
        listing: listing(source),
        replay: Replay::new(excerpt, plan, options, words),
        style: STYLE,
        palette: Color::palette(),
        import_map: import_map(),
    };
    Markup::Html.render(include_str!("page.html"), &page)
}

/// The words on the page itself. The template knows `player-full-screen` as `full_screen`.
fn labels(words: &Words) -> BTreeMap<String, String> {
    let columns = ["row", "level", "lines", "stack", "data", "pegs"].map(|name| ("column", name));
    let panels = ["listing", "output", "tree", "keys", "space", "close", "no-script"];
    let steps = ["first", "back", "play", "next", "last", "speed"];
    let switches = ["predict", "predict-help", "theme", "full-screen"];
    let own = panels.into_iter().chain(steps).chain(switches).map(|name| ("player", name));
    own.chain(columns)
        .map(|(topic, name)| (name.replace('-', "_"), words.get(&format!("{topic}-{name}"))))
        .collect()
}

/// Tells the browser where each module is: inside its own address, so that nothing is fetched.
fn import_map() -> Value {
    const RESERVED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?');
    let address = |text| format!("data:text/javascript,{}", utf8_percent_encode(text, RESERVED));
    json!({"imports": BTreeMap::from(MODULES.map(|(name, text)| (name, address(text))))})
}
