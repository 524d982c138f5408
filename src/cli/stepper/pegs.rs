//! The pane of the pegs: a picture where there is room for one, and otherwise a list.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::Stepper;
use super::pane::{FAINT, HEADING, Pane, Room, ending, fitted};
use crate::session::Puzzle;
use crate::view::pegs::{Peg, pegs};
use crate::view::text::{clipped, width, wrapped};

const COLORS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Blue, Color::Magenta];

/// The lines that the pane would like, if it can have at most `room`. `None` if there is no game.
pub fn height(stepper: &Stepper, room: Room) -> Option<usize> {
    /// A list has a second line for each peg if there are more disks than this.
    const MANY: u32 = 16;
    let puzzle = stepper.debugger.pegs()?.0.puzzle;
    Some(if has_room_for_picture(&puzzle, room) {
        puzzle.disks as usize + 1
    } else if puzzle.disks > MANY && 2 * puzzle.pegs.len() <= room.height {
        2 * puzzle.pegs.len()
    } else {
        puzzle.pegs.len()
    })
}

fn has_room_for_picture(puzzle: &Puzzle, room: Room) -> bool {
    let disks = puzzle.disks as usize;
    disks < room.height && (2 * disks + 2) * puzzle.pegs.len() <= room.width
}

pub fn pane(stepper: &Stepper, room: Room) -> Pane {
    let title = stepper.words.get("column-pegs");
    let Some((position, moves)) = stepper.debugger.pegs() else {
        return Pane::new(title, Vec::new());
    };
    let (pegs, puzzle) = (pegs(&position), &position.puzzle);
    Pane {
        title,
        aside: stepper.words.say("step-moves", &[("moves", &moves)]),
        lines: if has_room_for_picture(puzzle, room) {
            picture(&pegs, puzzle.disks as usize, room)
        } else {
            list(&pegs, room)
        },
    }
}

fn picture(pegs: &[Peg], disks: usize, room: Room) -> Vec<Line<'static>> {
    let columns = (room.width / pegs.len()).min(2 * disks + 10);
    let centered = |spans: Vec<Span<'static>>| {
        let used: usize = spans.iter().map(Span::width).sum();
        let before = (columns / 2).saturating_sub(used / 2);
        let margin = |columns| Span::raw(" ".repeat(columns));
        [vec![margin(before)], spans, vec![margin(columns.saturating_sub(before + used))]].concat()
    };
    let slice = |peg: &Peg, height: usize| {
        let Some(&disk) = peg.disks.get(height) else { return vec![Span::styled("│", FAINT)] };
        let (number, size) = (disk.to_string(), disk as usize);
        let style = Style::new().fg(COLORS[(size - 1) % COLORS.len()]);
        let solid = |columns| Span::styled("█".repeat(columns), style);
        vec![solid(size + 1 - number.len()), Span::styled(number, style.reversed()), solid(size)]
    };
    let layer = |height| pegs.iter().flat_map(|peg| centered(slice(peg, height))).collect();
    let name = |peg: &Peg| centered(vec![Span::styled(clipped(&peg.name, columns - 1), HEADING)]);
    (0..disks).rev().map(layer).chain([pegs.iter().flat_map(name).collect()]).collect()
}

/// Each peg's disks from the bottom up. What does not fit is cut from the bottom, which moves least.
fn list(pegs: &[Peg], room: Room) -> Vec<Line<'static>> {
    let name_width = pegs.iter().map(|peg| width(&peg.name)).max().unwrap_or(0).min(8) + 1;
    let columns = room.width.saturating_sub(name_width);
    let lines_each = (room.height / pegs.len()).max(1);
    let draw = |peg: &Peg| {
        let mut texts = wrapped(&peg.text, columns, "");
        let cut = texts.len().saturating_sub(lines_each);
        let first = ending(&texts.drain(..=cut).collect::<Vec<_>>().join(" "), columns);
        texts.insert(0, first);
        texts.resize(lines_each, String::new());
        let name = |index| fitted(if index == 0 { &peg.name } else { "" }, name_width - 1) + " ";
        let line =
            |(index, text)| Line::from(vec![Span::styled(name(index), HEADING), Span::raw(text)]);
        texts.into_iter().enumerate().map(line).collect::<Vec<_>>()
    };
    pegs.iter().flat_map(draw).collect()
}
