//! The moments as the player's script reads them. `script/replay.js` has the same types.

use std::ops::Range;

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value, json};

use super::scenes::Scenes;
use crate::source::Source;
use crate::trace::tree::RowTree;
use crate::trace::{End, Excerpt, Plan};
use crate::view::data;
use crate::view::moment::{FrameColumn, FrameLayout, Moment, Note, NoteKind, Play, Tier};
use crate::view::options::TableOptions;
use crate::view::pegs::{Board, Style};
use crate::view::scene::{Area, Scene};
use crate::view::text::visible_with_tabs;
use crate::view::tree::compact::{self, Detail, Label};
use crate::view::{Diagnostic, Words};

/// The sizes of a picture's pane on a projector, across a phone, and beside the stack on a phone.
const ROOMS: [(usize, usize); 3] = [(360, 230), (340, 110), (160, 150)];
/// The sizes of the data's pane on a projector, and on a phone.
const DATA_ROOMS: [(usize, usize); 2] = [(700, 220), (340, 260)];
/// No screen has room for a tree that is wider, so it is always shown as dots.
const WIDEST_TREE: usize = 3200;

#[derive(Serialize)]
pub struct Replay {
    columns: Vec<FrameColumn>,
    /// The cells of each different frame, or the words of a remark, once. Most are in many rows.
    frames: IndexSet<Value>,
    scenes: Scenes,
    calls: Vec<Call>,
    /// A picture with a scene of full labels, one of dots, and perhaps one of brief labels.
    tree: usize,
    rows: Vec<Row>,
    before: String,
}

/// A moment, with the positions of what it shares with others.
#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    moment: Moment,
    stack: Vec<usize>,
    call: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pegs: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pegs_stopped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    failed_line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped_line: Option<u32>,
}

#[derive(Serialize)]
struct Call {
    parent: Option<usize>,
    first_row: usize,
    value: Option<String>,
}

impl Replay {
    pub fn new(excerpt: &Excerpt, plan: &Plan, options: &TableOptions, words: &Words) -> Self {
        Self::of_part(excerpt, 0..excerpt.rows.len(), plan, options, words)
    }

    /// Only the rows at some positions, laid out as they would be among the others.
    pub fn of_part(
        excerpt: &Excerpt,
        part: Range<usize>,
        plan: &Plan,
        options: &TableOptions,
        words: &Words,
    ) -> Self {
        let source = &plan.program.source;
        let layout = FrameLayout::new(&excerpt.rows, plan, options, words);
        let mut moments = Moment::all(&excerpt.rows, plan, &layout, options, words);
        let before = match moments.first() {
            Some(first) if first.is_first() => printable(&first.before),
            _ => words.get("player-earlier-output") + "\n",
        };
        let RowTree { tree, running, first_rows } = RowTree::new(&excerpt.rows[part.clone()]);
        let labels = compact::labels(&tree, source, words);

        let (mut frames, mut scenes) = (IndexSet::new(), Scenes::default());
        let row = |(moment, running)| Row::new(moment, running, &mut frames, &mut scenes, words);
        let data = data_scenes(&moments, words);
        let mut rows: Vec<_> = moments.drain(part.clone()).zip(running).map(row).collect();
        for (row, choices) in rows.iter_mut().zip(data.iter().skip(part.start)) {
            row.data = Some(scenes.add(choices));
        }
        let tree = scenes.add(&tree_scenes(&labels));
        let call = |(Label { parent, value, .. }, first_row)| Call { parent, first_row, value };
        let calls = labels.into_iter().zip([0].into_iter().chain(first_rows)).map(call).collect();
        Self { columns: layout.columns, frames, scenes, calls, tree, rows, before }
    }

    /// Says in the last row why the run failed, there or after the rows cut from a runaway.
    pub fn end_in(
        &mut self,
        error: &Diagnostic,
        excerpt: &Excerpt,
        source: &Source,
        words: &Words,
    ) {
        let (Some(last), Some(failure)) = (self.rows.last_mut(), &excerpt.failure) else { return };
        let notes = &mut last.moment.notes;
        if excerpt.rows_cut > 0 {
            let rest = words.say("more-rows", &[("count", &excerpt.rows_cut)]);
            notes.push(Note::new(NoteKind::Exit, rest));
        }
        let shows_cause = excerpt.rows_cut == 0 && failure.cause.is_some();
        if shows_cause || excerpt.rows.last().is_some_and(|row| row.end == End::Error) {
            last.failed_line = Some(source.line_of(failure.span));
            notes.retain(|note| note.kind != NoteKind::Error);
        }
        let reason = words.say("player-failure", &[("reason", &error.message)]);
        notes.push(Note::new(NoteKind::Error, reason));
        notes.extend(error.hint.clone().map(|hint| Note::new(NoteKind::Hint, hint)));
    }

    /// Says that the last row has not come to its end, but has stopped at this line.
    #[cfg(any(test, feature = "web"))]
    pub fn stop_at(&mut self, line: Option<u32>, why: String) {
        let Some(last) = self.rows.last_mut() else { return };
        last.moment.notes.retain(|note| note.kind != NoteKind::Error);
        last.moment.notes.push(Note::new(NoteKind::Exit, why));
        last.stopped_line = line;
    }
}

/// The choices for each moment, or nothing if none has data.
fn data_scenes(moments: &[Moment], words: &Words) -> Vec<[Scene; 2]> {
    let pictures: Vec<_> = moments.iter().map(|moment| &moment.data).collect();
    if pictures.iter().all(|picture| picture.is_empty()) {
        return Vec::new();
    }
    let [wide, narrow] = DATA_ROOMS.map(|room| data::scenes(&pictures, room, words));
    wide.into_iter().zip(narrow).map(Into::into).collect()
}

fn tree_scenes(labels: &[Label]) -> Vec<Scene> {
    let [full, dots, brief] =
        [Detail::Full, Detail::Dots, Detail::Brief].map(|detail| compact::scene(labels, detail));
    [full, dots].into_iter().chain((brief.width <= WIDEST_TREE).then_some(brief)).collect()
}

impl Row {
    fn new(
        mut moment: Moment,
        running: Option<usize>,
        frames: &mut IndexSet<Value>,
        scenes: &mut Scenes,
        words: &Words,
    ) -> Self {
        moment.output = printable(&moment.output);
        if moment.is_folded {
            moment.notes.insert(0, Note::new(NoteKind::Call, words.get("player-folded")));
        }
        match (moment.verdict.take(), &moment.play) {
            (Some(verdict), _) => moment.notes.push(verdict),
            (None, Play::Over(why)) => moment.notes.push(Note::new(NoteKind::Illegal, why.clone())),
            (None, Play::Legal | Play::Illegal) => {}
        }
        let tier = |tier: &Tier| match tier {
            Tier::Frame { cells, .. } => frames.insert_full(json!(cells)).0,
            Tier::Remark(text) => frames.insert_full(json!(text)).0,
        };
        let pegs = |(width, height)| {
            let board = Board::filling(Area::sized(width, height), &moment.pegs, Style::SCREEN);
            board.scene(&moment.pegs, false, words)
        };
        Self {
            stack: moment.stack.iter().map(tier).collect(),
            // The root is before the tree's own calls.
            call: running.map_or(0, |position| position + 1),
            data: None,
            pegs: (!moment.pegs.is_empty()).then(|| scenes.add(&ROOMS.map(pegs))),
            pegs_stopped: moment.play != Play::Legal,
            failed_line: None,
            stopped_line: None,
            moment,
        }
    }
}

/// Tabs are left to the browser, which knows the column that a row starts in.
fn printable(output: &str) -> String {
    output.split('\n').map(visible_with_tabs).collect::<Vec<_>>().join("\n")
}
