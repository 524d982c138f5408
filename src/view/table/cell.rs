//! A cell of a sheet: lines of text, a stack of frames, or a picture.

use serde::Serialize;

use super::wrap::{Line, line_width};
use crate::view::moment;
use crate::view::scene::{EM, Scene};

/// A row of more lines than this is set in pieces, between which a page can break.
pub const TALLEST: usize = 26;
/// The same where the lines are far enough apart to write on.
pub const TALLEST_FOR_HAND: usize = 17;
/// The height of a line on a page, in the units of a scene.
pub(super) const LINE: usize = EM * 7 / 5;

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cell {
    Lines(Vec<Line>),
    /// Top first.
    Stack(Vec<Tier>),
    /// Only on a page. It is not serialized with its row, as rows share most of their shapes.
    Picture(#[serde(skip)] Scene),
}

/// With lines for each of the sheet's `frame_columns`.
pub type Tier = moment::Tier<Vec<Line>>;

impl Cell {
    /// In lines of text, of which a picture has none.
    pub fn height(&self) -> usize {
        match self {
            Self::Lines(lines) => lines.len(),
            Self::Stack(tiers) => tiers.iter().map(Tier::height).sum(),
            Self::Picture(_) => 0,
        }
    }

    /// The same, or for a picture the lines of a page that it covers.
    pub fn depth(&self) -> usize {
        if let Self::Picture(scene) = self { scene.height.div_ceil(LINE) } else { self.height() }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Lines(lines) if lines.iter().all(|line| line_width(line) == 0))
    }

    /// How many of its texts are broken inside a name or a number.
    pub fn tears(&self) -> usize {
        let count = |lines: &Vec<Line>| lines.iter().flatten().filter(|it| it.is_torn).count();
        let in_tier = |tier: &Tier| match tier {
            Tier::Frame { cells, .. } => cells.iter().map(count).sum(),
            Tier::Remark(_) => 0,
        };
        match self {
            Self::Lines(lines) => count(lines),
            Self::Stack(tiers) => tiers.iter().map(in_tier).sum(),
            Self::Picture(_) => 0,
        }
    }

    /// In pieces that are at most so many lines tall.
    pub fn pieces(&self, tallest: usize) -> Vec<Self> {
        match self {
            Self::Lines(lines) => lines.chunks(tallest).map(Vec::from).map(Self::Lines).collect(),
            Self::Picture(_) => vec![self.clone()],
            Self::Stack(tiers) => {
                let mut pieces = Vec::new();
                for tier in tiers.iter().flat_map(|tier| tier.pieces(tallest)) {
                    let fits = |piece: &&mut Self| piece.height() + tier.height() <= tallest;
                    match pieces.last_mut().filter(fits) {
                        Some(Self::Stack(tiers)) => tiers.push(tier),
                        _ => pieces.push(Self::Stack(vec![tier])),
                    }
                }
                pieces
            }
        }
    }
}

impl Tier {
    pub fn height(&self) -> usize {
        match self {
            Self::Frame { cells, .. } => cells.iter().map(Vec::len).fold(1, usize::max),
            Self::Remark(_) => 1,
        }
    }

    fn pieces(&self, tallest: usize) -> Vec<Self> {
        let Self::Frame { cells, is_top } = self else { return vec![self.clone()] };
        let piece = |start| {
            let lines = |cell: &Vec<Line>| cell.iter().skip(start).take(tallest).cloned().collect();
            Self::Frame { cells: cells.iter().map(lines).collect(), is_top: *is_top }
        };
        (0..self.height()).step_by(tallest).map(piece).collect()
    }
}
