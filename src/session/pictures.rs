//! A deck's pictures as files.
//!
//! Each ends with a checksum of itself, which tells it from a picture that someone has edited.

/// In order, and as long as each other, so that they sort.
pub fn names(count: usize) -> Vec<String> {
    let digits = count.to_string().len().max(3);
    (1..=count).map(|number| format!("slide-{number:0digits$}.svg")).collect()
}

pub fn sealed(picture: &str) -> String {
    format!("{picture}<!-- framestep {:08x} -->\n", crc32fast::hash(picture.as_bytes()))
}

pub fn is_sealed(text: &str) -> bool {
    text.rfind("<!--").is_some_and(|end| text == sealed(&text[..end]))
}
