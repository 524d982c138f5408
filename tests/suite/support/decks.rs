//! Reads back what is on a slide.

use std::fs;
use std::io::Read;

use super::Folder;

/// Runs `slides` with these arguments, and gives each slide as SVG.
pub fn pictures_in(folder: &Folder, arguments: &str) -> Vec<String> {
    folder.run(&format!("slides {arguments} -f svg -o out")).ok();
    folder.names("out").iter().map(|name| folder.read(&format!("out/{name}"))).collect()
}

pub fn pictures(arguments: &str) -> Vec<String> {
    pictures_in(&Folder::new(), arguments)
}

pub fn number(element: &str, attribute: &str) -> Option<usize> {
    element.split(&format!(" {attribute}=\"")).nth(1)?.split('"').next()?.parse().ok()
}

pub fn text(element: &str) -> String {
    let parts = element.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    let text = parts.collect::<String>().replace("&lt;", "<").replace("&gt;", ">");
    text.replace("&quot;", "\"").replace("&#39;", "'").replace("&amp;", "&")
}

/// Those that begin with `start`. Each element of our SVG has a line of its own.
pub fn elements<'a>(picture: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    picture.lines().filter(move |line| line.starts_with(start))
}

pub fn texts(picture: &str) -> Vec<String> {
    elements(picture, "<text").map(text).collect()
}

/// A file inside `deck.pptx`.
pub fn part(folder: &Folder, name: &str) -> String {
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path("deck.pptx")).unwrap()).unwrap();
    let mut text = String::new();
    zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[track_caller]
pub fn assert_rects_within(picture: &str, page: [usize; 2], what: &str) {
    for rect in elements(picture, "<rect x") {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| number(rect, name).unwrap());
        assert!(x + width <= page[0] && y + height <= page[1], "{what}: {rect}");
    }
}
