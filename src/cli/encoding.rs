//! Which encoding the program and its input are in. Inside framestep, all text is UTF-8.

use encoding_rs::{Encoding, UTF_8};

/// The encoding with this label, as the web has it or as Windows, Python or Java write it.
pub fn named(label: &str) -> Result<&'static Encoding, &'static str> {
    let label = label.trim().to_lowercase().replace('_', "-");
    let label = match &*label {
        "utf-8-sig" | "utf-8-bom" => "utf-8",
        "utf16" | "utf16le" | "utf-16-le" => "utf-16le",
        "utf16be" | "utf-16-be" => "utf-16be",
        "euc-cn" | "gb-2312" | "gb-2312-80" => "gbk",
        other => other,
    };
    let code_page = ["cp", "cp-", "ms", "windows-", ""]
        .iter()
        .find_map(|prefix| label.strip_prefix(prefix)?.parse().ok());
    let of_the_web = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    of_the_web(label)
        .or_else(|| of_the_web(&label.replace('-', "_")))
        .or_else(|| codepage::to_encoding_no_replacement(code_page?))
        .ok_or("try utf-8, gbk, big5, shift_jis, utf-16le, or a code page such as cp936")
}

/// The encoding of text that starts with these bytes, or `None` if they are only ASCII.
///
/// One `--encoding` serves a program, its input, and often a whole class's files, of which some are
/// UTF-8 all the same. Those are read as what they are.
pub fn of(start: &[u8], given: &'static Encoding) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(start) {
        return Some(marked);
    }
    if start.contains(&0) {
        return Some(given);
    }
    // The last character may have been cut.
    let is_utf8 = str::from_utf8(start).err().is_none_or(|error| error.error_len().is_none());
    // A short word in GBK can pass for UTF-8 by chance, but hardly for Chinese in UTF-8.
    let shortest = if given.is_single_byte() || !given.is_ascii_compatible() { 2 } else { 3 };
    let mut characters = start.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let is_plainly_utf8 = is_utf8 && characters.any(|it| it.len_utf8() >= shortest);
    (!start.is_ascii()).then_some(if is_plainly_utf8 { UTF_8 } else { given })
}

/// Decodes the next bytes of a stream.
pub fn decoded(decoder: &mut encoding_rs::Decoder, bytes: &[u8], is_last: bool) -> String {
    let room = decoder.max_utf8_buffer_length(bytes.len()).expect("the bytes are in memory");
    let mut text = String::with_capacity(room);
    let _ = decoder.decode_to_string(bytes, &mut text, is_last);
    text
}
