//! The slide of a run that failed: the error, the code at fault, and the hint.

use super::Author;
use crate::view::Diagnostic;
use crate::view::scene::measure::{columns, cut, wrap};
use crate::view::scene::{Block, Color, Line, Run, Text};
use crate::view::text::visible;

const SIZE: usize = 20;
const INSET: usize = 12;
const MOST_LINES: usize = 5;

impl Author<'_> {
    pub fn failure(&mut self, error: &Diagnostic) {
        let (body, words) = (self.page.body, self.words);
        let most = ((body.height / 3 - INSET) / Text::pitch(SIZE) - 1).min(MOST_LINES);
        let room = columns(body.width - 2 * INSET, SIZE);
        let set =
            |runs: &[Run]| cut(wrap(runs, room - 2).into_iter().map(joined).collect(), most, room);
        let prose = |text: &str, color| set(&runs(text, color));
        let code = error.place.as_ref().map(|place| {
            let (before, marked, after) = place.in_its_line();
            let line = [
                Run::code(visible(before.trim_start())),
                Run::code(visible(marked)).color(Color::BAD).bold(true),
                Run::code(visible(after.trim_end())),
            ];
            set(&line.into_iter().filter(|run| !run.text.is_empty()).collect::<Vec<_>>())
        });
        let parts = [
            Some(("error", prose(&error.headline(words), Color::BAD))),
            code.map(|line| ("slide-listing", line)),
            error.hint.as_ref().map(|hint| ("hint", prose(hint, Color::INK))),
        ];

        let (mut shapes, mut rest) = (Vec::new(), body);
        for (name, lines) in parts.into_iter().flatten() {
            let area;
            (area, rest) = rest.split_top((lines.len() + 1) * Text::pitch(SIZE));
            (_, rest) = rest.split_top(INSET);
            let block =
                Block::new(words.get(name), area).middle(Text::new(lines, SIZE).inset(INSET));
            shapes.push(
                if name == "slide-listing" { block.fill(Color::PANEL) } else { block }.into(),
            );
        }
        self.add("failure-title", shapes);
    }
}

/// A sentence in lines of at most `room` columns.
pub fn prose(text: &str, room: usize) -> Vec<Line> {
    wrap(&runs(text, Color::INK), room - 2).into_iter().map(joined).collect()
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
