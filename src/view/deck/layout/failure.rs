//! The slide of a run that failed: the error, the code at fault, and the hint.

use super::Author;
use super::prose::{filled, prose};
use crate::view::Diagnostic;
use crate::view::scene::measure::{columns, cut};
use crate::view::scene::{Block, Color, Run, Text};
use crate::view::text::visible;

const SIZE: usize = 20;
const INSET: usize = 12;
const MOST_LINES: usize = 5;

impl Author<'_> {
    pub fn failure(&mut self, error: &Diagnostic) {
        let (body, words) = (self.page.body, self.words);
        let most = ((body.height / 3 - INSET) / Text::pitch(SIZE) - 1).min(MOST_LINES);
        let room = columns(body.width - 2 * INSET, SIZE);
        let said = |text: &str, color| cut(prose(text, color, room), most, room);
        let code = error.place.as_ref().map(|place| {
            let (before, marked, after) = place.in_its_line();
            let line = [
                Run::code(visible(before.trim_start())),
                Run::code(visible(marked)).color(Color::BAD).bold(true),
                Run::code(visible(after.trim_end())),
            ];
            let runs: Vec<_> = line.into_iter().filter(|run| !run.text.is_empty()).collect();
            cut(filled(&runs, room), most, room)
        });
        let parts = [
            Some(("error", said(&error.headline(words), Color::BAD))),
            code.map(|line| ("slide-listing", line)),
            error.hint.as_ref().map(|hint| ("hint", said(hint, Color::INK))),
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
