//! Fits text to a width without knowing the viewer's fonts. It counts columns, as a terminal does,
//! each as wide as in the widest of the usual fonts for code.

use super::{Line, Run};
use crate::view::text::{clipped, width, wrapped};

/// A column's width, in hundredths of the font's size.
const ADVANCE: usize = 61;

/// How many columns fit in a width.
pub fn columns(points: usize, size: usize) -> usize {
    (points * 100 / (size * ADVANCE)).max(1)
}

/// How wide some columns are.
pub fn points(columns: usize, size: usize) -> usize {
    (columns * size * ADVANCE).div_ceil(100)
}

pub fn line_width(line: &[Run]) -> usize {
    line.iter().map(|run| width(&run.text)).sum()
}

pub fn clip(line: Line, mut room: usize) -> Line {
    let fit = |run: Run| {
        let text = (room > 0).then(|| clipped(&run.text, room))?;
        room = room.saturating_sub(width(&run.text));
        Some(Run { text, ..run })
    };
    line.into_iter().map_while(fit).collect()
}

/// Breaks between runs where it can, and otherwise between words.
pub fn wrap(runs: &[Run], room: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for run in runs {
        match lines.last_mut() {
            Some(line) if line_width(line) + width(&run.text) <= room => line.push(run.clone()),
            Some(_) if run.text == " " => {}
            Some(line) if is_punctuation(run) => line.push(run.clone()),
            _ if width(&run.text) <= room => lines.push(vec![run.clone()]),
            _ => {
                let pieces = wrapped(&run.text, room, "").into_iter();
                lines.extend(pieces.map(|text| vec![Run { text, ..run.clone() }]));
            }
        }
    }
    lines
}

/// It never starts a line, and may hang two columns past the end of one.
fn is_punctuation(run: &Run) -> bool {
    !run.is_code && matches!(run.text.trim_end(), "," | "." | "，" | "。")
}

/// At most `most` lines, ending in `…` if any are cut.
pub fn cut(mut lines: Vec<Line>, most: usize, room: usize) -> Vec<Line> {
    if lines.len() > most {
        lines.truncate(most);
        if let Some(run) = lines.last_mut().and_then(|line| line.last_mut()) {
            run.text.push('…');
        }
    }
    lines.into_iter().map(|line| clip(line, room)).collect()
}

/// Divides `total` among columns. Where it is short only the widest give way, and what is left
/// over is shared evenly.
pub fn share(wanted: &[usize], total: usize) -> Vec<usize> {
    let used = |most: usize| wanted.iter().map(|&each| each.min(most)).sum::<usize>();
    let most = (0..=total).rfind(|&most| used(most) <= total).unwrap_or(0);
    let (spare, count) = (total - used(most), wanted.len());
    let width = |(index, &each): (usize, &usize)| {
        each.min(most) + spare / count + usize::from(index < spare % count)
    };
    wanted.iter().enumerate().map(width).collect()
}
