//! The few words that the referee knows. It reads a move in any language without them; they only
//! help where a line has more pegs or numbers than a move needs.
//!
//! Each function is given text in small letters, with a space between any two tokens.

use std::sync::LazyLock;

use regex_lite::Regex;

const DISK: &str = r"\b(dis[ck]o?|disque|scheibe|plate|ring)\b|диск|(圆 |圓 |金 |円 )?(盘|盤|片)( 子)?|원 판|원 반";

macro_rules! regex {
    ($($pattern:tt)*) => {{
        static REGEX: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(&format!($($pattern)*)).expect("the pattern is valid"));
        &*REGEX
    }};
}

/// Whether the text between two pegs leads from the first to the second.
pub fn leads_to(between: &str) -> bool {
    let word = regex!(r"[到至向往]|\b(to|onto|into|nach|vers|para)\b|か ら|에 서");
    (has_arrow(between) || word.is_match(between)) && !between.contains([';', '；', '。'])
}

pub fn has_arrow(text: &str) -> bool {
    text.contains(['>', '→', '⇒', '⟶', '➜', '➔', '➡'])
}

/// Whether the peg after this text is the spare one.
pub fn marks_spare(before: &str) -> bool {
    const SPARE: &str = r"\b(via|using|through|usando)|借 助|借 用|经 过|经 由|通 过|利 用|经|借";
    regex!(r"({SPARE})( peg| rod| tower| pole| 柱)?( :)?$").is_match(before)
}

/// Whether the number between these texts is the name of a disk, as in `disk #2` and `第2个盘子`,
/// and not a count, as in `2 disks`, `2个盘子`, `圆盘2个` and `剩余盘子：2`.
pub fn names_disk(before: &str, after: &str) -> bool {
    let is_count = regex!(r"^[个個块塊枚]").is_match(after)
        || regex!(r"(剩|剩 [余餘下]|[有共])( 的)? ({DISK})( [:：=])?$").is_match(before);
    (regex!(r"({DISK})( no| nr| number| 编 号| [.:：#=(\[])*$").is_match(before) && !is_count)
        || regex!(r"^(号|號|的|번|st|nd|rd|th) ({DISK})").is_match(after)
        || (before.ends_with('第') && regex!(r"^([个個块] )?({DISK})").is_match(after))
}

pub fn mentions_disk(text: &str) -> bool {
    regex!("{DISK}").is_match(text)
}
