//! Makes a drawing narrower, once it is drawn. It is parted only between its words and numbers.

use super::canvas::Canvas;
use crate::view::table::wrap::Ink;

/// What a cut takes up: `…` and a space.
const MARK: usize = 2;

impl Canvas {
    /// In strips, one under another, of which all but the first leave `margin` free.
    pub fn folded(&self, most: usize, margin: usize) -> Self {
        /// Strips are about as long as each other, give or take a cell.
        const SLACK: usize = 6;
        let margin = margin.min(most / 3);
        let strips = (self.width() - margin).div_ceil(most - margin);
        let most = most.min(margin + (self.width() - margin) / strips + SLACK);
        let (mut folded, mut start, mut x) = (Self::default(), 0, 0);
        while start < self.width() {
            let end = self.seam_before(start + most - x, start);
            folded.copy(self, start..end, x, folded.height());
            x = margin;
            start = (end..self.width()).find(|&x| !self.is_blank(x)).unwrap_or(self.width());
        }
        folded
    }

    /// Its first `margin` columns, and as much as fits around where the running call is.
    pub fn cropped(&self, most: usize, margin: usize) -> Self {
        let margin = margin.min(most / 3);
        let room = most - margin - 2 * MARK;
        let wanted = self.focus().saturating_sub(room / 2).min(self.width().saturating_sub(room));
        let start = if wanted <= margin + MARK {
            margin
        } else {
            (wanted..wanted + room / 3).find(|&x| self.is_seam(x)).unwrap_or(wanted)
        };
        let x = if start == margin { margin } else { margin + MARK };
        let end = self.seam_before(start + most - MARK - x, start);

        let mut cropped = Self::default();
        cropped.copy(self, 0..margin, 0, 0);
        cropped.copy(self, start..end, x, 0);
        for y in 0..self.height() {
            for (lost, mark) in [(margin..start, margin), (end..self.width(), x + end - start + 1)]
            {
                if lost.into_iter().any(|x| self.at(x, y) != ' ') {
                    cropped.put(mark, y, "…", Ink::Faint);
                }
            }
        }
        cropped
    }

    /// The column of the running call's cell or node, or else of a change, or of a marker.
    fn focus(&self) -> usize {
        self.find(|character, ink| character == '[' && ink == Ink::Address)
            .or_else(|| self.find(|_, ink| ink == Ink::Changed))
            .or_else(|| self.find(|_, ink| ink == Ink::Address))
            .unwrap_or(0)
    }

    /// Where a part from `start` is to end, at `latest`.
    fn seam_before(&self, latest: usize, start: usize) -> usize {
        let mut places = start.midpoint(latest) + 1..latest + 1;
        places.rfind(|&x| self.is_seam(x)).unwrap_or(latest).min(self.width())
    }

    /// Whether nothing but lines cross this column.
    fn is_seam(&self, x: usize) -> bool {
        (0..self.height()).all(|y| matches!(self.at(x, y), ' ' | '─' | '━'))
    }

    fn is_blank(&self, x: usize) -> bool {
        (0..self.height()).all(|y| self.at(x, y) == ' ')
    }
}
