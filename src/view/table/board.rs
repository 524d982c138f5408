//! The measurements of the pegs' picture, in ems, for the formats that can draw.

use serde::Serialize;

use crate::hanoi::Puzzle;
use crate::view::text::{visible, width};

/// The width of a character of code, which is the unit of a sheet's widths.
pub const CHARACTER: f64 = 0.55;

/// Larger puzzles are easier to read as numbers.
const MOST_DISKS: u32 = 10;
const WIDEST: f64 = 20.0;

#[derive(Debug, Serialize)]
pub struct Board {
    pub names: Vec<String>,
    /// From one peg to the next.
    pitch: f64,
    peg_height: f64,
    disk_height: f64,
    /// Of each disk, the smallest first.
    disk_widths: Vec<f64>,
}

impl Board {
    /// `None` if the puzzle is too large to draw in a cell.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        // Whole hundredths keep the numbers in a document short.
        let ems = |hundredths: u32| f64::from(hundredths) / 100.0;
        let (disk_height, growth) = if puzzle.disks <= 5 { (80, 60) } else { (70, 32) };
        let names: Vec<_> = puzzle.pegs.iter().map(|name| visible(name)).collect();
        let longest = names.iter().map(|name| width(name)).max().unwrap_or(0) as u32;
        let board = Self {
            names,
            pitch: ems((110 + growth * puzzle.disks.max(2)).max(60 * longest + 40)),
            peg_height: ems(disk_height * puzzle.disks.max(1) + 30),
            disk_height: ems(disk_height),
            disk_widths: (1..=puzzle.disks).map(|disk| ems(70 + growth * disk)).collect(),
        };
        (puzzle.disks <= MOST_DISKS && board.ems() <= WIDEST).then_some(board)
    }

    fn ems(&self) -> f64 {
        self.pitch * self.names.len() as f64
    }

    /// In characters.
    pub fn width(&self) -> usize {
        (self.ems() / CHARACTER).ceil() as usize
    }
}
