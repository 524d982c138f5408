//! The pane of the pegs: a picture where there is room for one, and otherwise a list.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::Stepper;
use super::pane::{FAINT, HEADING, Pane, Room, ending, fitted};
use crate::hanoi::Puzzle;
use crate::render::table::{self, Peg};
use crate::render::text::{clipped, width, wrapped};

const COLORS: [Color; 6] =
    [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Blue, Color::Magenta];

/// The lines that the pane would like, if it can have at most `room`.
pub fn height(puzzle: &Puzzle, room: Room) -> usize {
    /// A list has a second line for each peg if there are more disks than this.
    const MANY: u32 = 16;
    if has_room_for_picture(puzzle, room) {
        puzzle.disks as usize + 1
    } else if puzzle.disks > MANY && 2 * puzzle.pegs.len() <= room.height {
        2 * puzzle.pegs.len()
    } else {
        puzzle.pegs.len()
    }
}

fn has_room_for_picture(puzzle: &Puzzle, room: Room) -> bool {
    let disks = puzzle.disks as usize;
    disks < room.height && (2 * disks + 2) * puzzle.pegs.len() <= room.width
}

pub fn pane(stepper: &Stepper, room: Room) -> Pane {
    let title = stepper.words.get("column-pegs");
    let Some(referee) = stepper.timeline.present().referee() else {
        return Pane::new(title, Vec::new());
    };
    let (pegs, puzzle) = (table::pegs(&referee.pegs), &referee.pegs.puzzle);
    Pane {
        title,
        aside: stepper.words.say("step-moves", &[("moves", &referee.moves)]),
        lines: if has_room_for_picture(puzzle, room) {
            picture(&pegs, puzzle.disks as usize, room)
        } else {
            list(&pegs, room)
        },
    }
}

fn picture(pegs: &[Peg], disks: usize, room: Room) -> Vec<Line<'static>> {
    let columns = (room.width / pegs.len()).min(2 * disks + 10);
    let centered = |text: String, style: Style| {
        let margin = " ".repeat((columns / 2).saturating_sub(width(&text) / 2));
        Span::styled(fitted(&(margin + &text), columns), style)
    };
    let slice = |peg: &Peg, height: usize| match peg.disks.get(height) {
        Some(&disk) => {
            let (number, size) = (disk.to_string(), disk as usize);
            let text =
                format!("{}{number}{}", "█".repeat(size + 1 - number.len()), "█".repeat(size));
            centered(text, Style::new().fg(COLORS[(size - 1) % COLORS.len()]))
        }
        None => centered("│".to_owned(), FAINT),
    };
    let layer = |height| pegs.iter().map(|peg| slice(peg, height)).collect();
    let names = pegs.iter().map(|peg| centered(clipped(&peg.name, columns - 1), HEADING));
    (0..disks).rev().map(layer).chain([names.collect()]).collect()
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
