//! The problem: what a run starts from, and what it has to reach.

use super::prose::prose;
use super::{Author, GAP, GUTTER, headed};
use crate::hanoi::{Puzzle, Verdict};
use crate::trace::{End, Plan, Row};
use crate::view::data::{self, Picture, Places};
use crate::view::moment::{brief_value, output_lines};
use crate::view::pegs::{Board, Style, tower};
use crate::view::scene::measure::{columns, cut, wrap};
use crate::view::scene::{Area, Block, Color, Line, Run, Scene, Shape, Text};
use crate::view::text::visible;

const SIZE: usize = 20;
const INSET: usize = 12;
const MOST_LINES: usize = 7;
const MOST_CALLS: usize = 3;
/// In per cent of its own size.
const MOST_ENLARGED: usize = 170;

/// The two ends of a run.
pub struct Ends<'a> {
    pub plan: &'a Plan,
    pub input: &'a [String],
    /// As the first call begins, if there is one.
    pub first: Option<&'a Row>,
    /// The whole run, with each call from `main` folded into a row. Empty if it does not end well.
    pub folded: &'a [Row],
}

impl Author<'_> {
    pub fn problem(&mut self, ends: &Ends) {
        match ends.plan.puzzle() {
            Some(puzzle) => self.add("part-problem", self.puzzle(puzzle, ends.folded.last())),
            None => self.add("part-problem", self.computation(ends)),
        }
    }

    fn puzzle(&self, puzzle: &Puzzle, last: Option<&Row>) -> Vec<Shape> {
        let ruling =
            last.and_then(|row| row.ruling.as_deref()).filter(|it| *it.pegs.puzzle == *puzzle);
        let goal = match ruling.map(|ruling| &ruling.verdict) {
            Some(Verdict::Optimal { target } | Verdict::Solved { target, .. }) => *target,
            _ => puzzle.pegs.len() - 1,
        };
        let [from, to] = [0, goal].map(|peg| visible(&puzzle.pegs[peg]));
        let task = self
            .words
            .say("problem-task", &[("disks", &puzzle.disks), ("from", &from), ("to", &to)]);
        let room = columns(self.page.body.width - 2 * INSET, SIZE);
        let sentences =
            [task, self.words.get("problem-one-disk"), self.words.get("problem-no-larger")];
        let rules = self.panel(
            sentences.iter().flat_map(|it| prose(it, Color::INK, room)).collect(),
            self.page.body,
        );
        let (_, rest) = self.page.body.split_top(rules.area.height + 2 * GAP);

        let mut shapes = vec![rules.into()];
        for ((key, position), side) in
            [("problem-start", 0), ("problem-goal", goal)].into_iter().zip(halves(rest))
        {
            let (heading, area) = headed(&self.words.get(key), side);
            let pegs = tower(puzzle, position);
            let scene = Board::filling(area, &pegs, Style::SLIDE).scene(&pegs, false, self.words);
            shapes.push(heading.into());
            shapes.extend(at_top(scene, area, 100));
        }
        shapes
    }

    /// On the left the input, the calls and the data, and on the right what comes of them.
    fn computation(&self, Ends { input, first, folded, .. }: &Ends) -> Vec<Shape> {
        let words = self.words;
        let labelled = |key, text: String| {
            vec![
                Run::words(words.get(key)).color(Color::FAINT),
                Run::words(" "),
                Run::code(visible(&text)),
            ]
        };
        let calls: Vec<_> = folded.iter().filter(|row| row.is_folded).collect();
        let calls = if calls.is_empty() { first.iter().copied().collect() } else { calls };
        // Those that come last do the work for which the others prepare.
        let shown = &calls[calls.len().saturating_sub(MOST_CALLS)..];
        let mut given: Vec<_> = (!input.is_empty())
            .then(|| labelled("problem-input", input.join(" ")))
            .into_iter()
            .collect();
        given.extend((shown.len() < calls.len()).then(|| vec![Run::words("⋮")]));
        given.extend(
            shown
                .iter()
                .filter_map(|row| Some(labelled("note-call", row.top()?.as_called().to_string()))),
        );
        let mut reached = Vec::new();
        if let Some(End::Return(Some(value))) =
            calls.last().filter(|_| !folded.is_empty()).map(|row| &row.end)
        {
            reached.push(labelled("problem-result", brief_value(value)));
        }
        let printed = folded.iter().flat_map(|row| output_lines(&row.output, words));
        let mut printed: Vec<_> = printed.take(MOST_LINES + 1).collect();
        // Several lines stand under the label, so that they line up.
        match printed.len() {
            0 => {}
            1 => reached.push(labelled("slide-output", printed.remove(0))),
            _ => reached.push(labelled("slide-output", String::new())),
        }
        reached.extend(printed.into_iter().map(|line| vec![Run::code(line)]));

        let sides = halves(self.page.body);
        let last = folded.iter().rfind(|row| !row.data.is_empty());
        let rows: Vec<Row> = first.iter().copied().chain(last).cloned().collect();
        let mut places = Places::for_rows(&rows);
        let pictures: Vec<_> =
            rows.iter().map(|row| Picture::new(&row.data, &mut places)).collect();
        let room = (sides[0].width, sides[0].height / 2);
        let scenes = data::scenes(&pictures.iter().collect::<Vec<_>>(), room, words);
        let mut scenes =
            first.is_none().then_some(None).into_iter().chain(scenes.into_iter().map(Some));

        let mut shapes = Vec::new();
        let headed_sides = ["problem-start", "problem-end"]
            .into_iter()
            .zip(sides)
            .map(|(key, side)| headed(&words.get(key), side));
        let panes: Vec<_> = headed_sides
            .zip([given, reached])
            .take(if folded.is_empty() { 1 } else { 2 })
            .map(|((heading, area), lines)| {
                let room = columns(area.width - 2 * INSET, SIZE);
                (
                    heading,
                    area,
                    self.panel(lines.iter().flat_map(|line| wrap(line, room)).collect(), area),
                )
            })
            .collect();
        let height = panes.iter().map(|(.., panel)| panel.area.height).max().unwrap_or(0);
        for (heading, area, panel) in panes {
            shapes.push(heading.into());
            shapes.extend((!panel.text.lines.is_empty()).then(|| panel.into()));
            let (_, rest) = area.split_top(height + 2 * GAP);
            shapes.extend(
                scenes
                    .next()
                    .flatten()
                    .into_iter()
                    .flat_map(|scene| at_top(scene, rest, MOST_ENLARGED)),
            );
        }
        shapes
    }

    /// At the top of an area.
    fn panel(&self, lines: Vec<Line>, area: Area) -> Block {
        let lines = cut(lines, MOST_LINES, columns(area.width - 2 * INSET, SIZE));
        let (area, _) = area.split_top(lines.len() * Text::pitch(SIZE) + 2 * INSET);
        let text = Text::new(lines, SIZE).inset(INSET);
        Block::new(self.words.get("part-problem"), area).fill(Color::PANEL).middle(text)
    }
}

fn halves(area: Area) -> [Area; 2] {
    let (left, rest) = area.split_left((area.width - GUTTER) / 2);
    [left, rest.split_left(GUTTER).1]
}

fn at_top(scene: Scene, area: Area, most: usize) -> impl Iterator<Item = Shape> {
    let height = (scene.height * most / 100 + 2 * GAP).min(area.height);
    scene.enlarged(Area { height, ..area }, most)
}
