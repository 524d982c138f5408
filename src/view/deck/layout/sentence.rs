//! A row's notes, joined into one sentence, and under the last row's the verdict.

use super::{Material, largest_fitting};
use crate::view::Words;
use crate::view::moment::{Note, NoteKind};
use crate::view::options::Column;
use crate::view::scene::measure::{columns, cut, wrap};
use crate::view::scene::{Area, Block, Color, Line, Run, Text};
use crate::view::text::clipped;

const SIZES: [usize; 3] = [20, 16, 14];
const INSET: usize = 12;
/// The output pane or the pegs tell the rest.
const WIDEST_OUTPUT: usize = 60;

pub fn draw(material: &Material, index: usize, area: Area) -> Block {
    let row = &material.sheet.rows[index];
    let mut sentences =
        Vec::from_iter(row.gap().map(|gap| vec![Run::words(gap).color(Color::FAINT)]));
    if material.tells(index, Column::Notes) {
        sentences.push(sentence(row.own_notes(), row.is_folded, material.words));
    }
    sentences.extend(row.verdict.iter().map(|verdict| note_runs(verdict, false)));
    let room = |size| columns(area.width - 2 * INSET, size);
    let lines =
        |size| sentences.iter().flat_map(|runs| wrap(runs, room(size) - 2)).collect::<Vec<_>>();
    let most = |size| area.height / Text::pitch(size);
    let size = largest_fitting(&SIZES, |size| lines(size).len() <= most(size));
    let text = Text::new(cut(lines(size), most(size), room(size)), size).inset(INSET);
    Block::new(material.words.get("column-notes"), area).fill(Color::PANEL).middle(text)
}

fn sentence(notes: &[Note], is_folded: bool, words: &Words) -> Line {
    let mut clauses: Vec<Line> = Vec::new();
    if is_folded {
        clauses.push(vec![Run::words(words.get("slide-folded"))]);
    }
    let (printed, others): (Vec<_>, Vec<_>) =
        notes.iter().partition(|note| note.kind == NoteKind::Output);
    if let Some(first) = printed.first() {
        let text = Run::code(clipped(first.code.trim_start(), WIDEST_OUTPUT)).bold(true);
        let mut clause = vec![Run::words(words.get("slide-print")), space(), text];
        clause.extend((printed.len() > 1).then(|| Run::words(words.get("slide-and-more"))));
        clauses.push(clause);
    }
    clauses.extend(others.into_iter().map(|note| note_runs(note, true)));

    let count = clauses.len();
    let mut runs = Vec::new();
    for (index, clause) in clauses.into_iter().enumerate() {
        if index > 0 {
            runs.push(Run::words(words.get("slide-comma")));
            runs.extend((index + 1 == count).then(|| Run::words(words.get("slide-then"))));
        }
        runs.extend(clause);
    }
    if let Some(initial) = runs.first_mut().and_then(|run| run.text.get_mut(..1)) {
        initial.make_ascii_uppercase();
    }
    runs.push(Run::words(words.get("slide-stop")));
    runs
}

pub fn note_runs(note: &Note, is_code_bold: bool) -> Line {
    let is_bad = note.kind.is_bad();
    let words = Run::words(&note.words).color(if is_bad { Color::BAD } else { Color::INK });
    let code = Run::code(&note.code).bold(is_code_bold);
    match (note.words.is_empty(), note.code.is_empty()) {
        (true, _) => vec![code],
        (_, true) => vec![words],
        _ => vec![words, space(), code],
    }
}

/// A run of its own, since LaTeX drops a space that follows a Chinese character.
fn space() -> Run {
    Run::words(" ")
}
