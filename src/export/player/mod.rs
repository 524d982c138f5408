//! The player: one HTML file that replays the rows, with its style and script inside.

mod calls;
mod replay;

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use self::replay::Replay;
use super::template::Markup;
use crate::trace::{Excerpt, Plan};
use crate::view::Words;
use crate::view::listing::{ListingLine, listing};
use crate::view::table::TableOptions;

const STYLE: &str = concat!(
    include_str!("style/page.css"),
    include_str!("style/panels.css"),
    include_str!("style/controls.css"),
    include_str!("style/phone.css"),
);

/// Each comes after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("script/replay.js"),
    include_str!("script/page.js"),
    include_str!("script/text.js"),
    include_str!("script/stack.js"),
    include_str!("script/pegs.js"),
    include_str!("script/tree.js"),
    include_str!("script/panels.js"),
    include_str!("script/main.js"),
];

#[derive(Serialize)]
struct Page {
    language: String,
    title: String,
    labels: BTreeMap<String, String>,
    listing: Vec<ListingLine>,
    replay: Replay,
    style: &'static str,
    script: String,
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
        script: script(),
    };
    Markup::Html.render(include_str!("page.html"), &page)
}

/// The words on the page itself. The template knows `player-full-screen` as `full_screen`.
fn labels(words: &Words) -> BTreeMap<String, String> {
    let columns = ["row", "level", "lines", "stack", "pegs"].map(|name| ("column", name));
    let panels = ["listing", "output", "tree", "keys", "space", "close", "no-script"];
    let steps = ["first", "back", "play", "next", "last", "speed"];
    let switches = ["predict", "predict-help", "theme", "full-screen"];
    let own = panels.into_iter().chain(steps).chain(switches).map(|name| ("player", name));
    own.chain(columns)
        .map(|(topic, name)| (name.replace('-', "_"), words.get(&format!("{topic}-{name}"))))
        .collect()
}

/// The modules as one. They then share a scope, so their imports, each a single line, are dropped.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n")
}
