//! Sentences, with code between backquotes, set in lines.

use crate::view::scene::measure::wrap;
use crate::view::scene::{Color, Line, Run};

/// A sentence in lines of at most `room` columns.
pub fn prose(text: &str, color: Color, room: usize) -> Vec<Line> {
    filled(&runs(text, color), room)
}

/// The same for any runs. Two columns are kept for punctuation, which may hang past a line's end.
pub fn filled(runs: &[Run], room: usize) -> Vec<Line> {
    wrap(runs, room - 2).into_iter().map(joined).collect()
}

/// Neighbours of one style as one run, so that a sentence can be edited and searched for.
fn joined(mut line: Line) -> Line {
    line.dedup_by(|next, run| {
        // LaTeX drops a space that follows a Chinese character.
        let is_kept_apart = next.text == " " && !run.text.is_ascii();
        let joins = (next.is_code, next.color) == (run.is_code, run.color) && !is_kept_apart;
        if joins {
            run.text += &next.text;
        }
        joins
    });
    line
}

/// A run for each word, so that lines fill, with what stands between backquotes as code.
fn runs(text: &str, color: Color) -> Line {
    let mut runs = Vec::new();
    for (index, part) in text.split('`').enumerate() {
        if index % 2 == 1 {
            runs.push(Run::code(part).color(color).bold(true));
            continue;
        }
        for piece in part.split_inclusive([' ', '，', '。', '：']) {
            let word = piece.trim_end_matches(' ');
            runs.extend((!word.is_empty()).then(|| Run::words(word).color(color)));
            runs.extend((word != piece).then(|| Run::words(" ").color(color)));
        }
    }
    runs
}
