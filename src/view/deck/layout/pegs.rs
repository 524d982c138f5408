//! Pegs and their disks, each a shape of its own.

use super::measure::{clip, columns, points};
use super::{HEADING_SIZE, SMALLEST};
use crate::view::Words;
use crate::view::scene::{Align, Area, Block, Color, Run, Shape, Text};
use crate::view::table::Peg;

const THICKEST: usize = 32;
const BASE: usize = 3;
/// How far a peg stands above a full tower.
const TIP: usize = 6;
const NAME_HEIGHT: usize = 18;

/// The height in which each disk is `thickness` thick.
pub fn height(disks: usize, thickness: usize) -> usize {
    TIP + disks * thickness + BASE + NAME_HEIGHT
}

pub fn disk_count(pegs: &[Peg]) -> usize {
    pegs.iter().map(|peg| peg.disks.len()).sum()
}

/// Blank pegs are drawn without their disks.
pub fn draw(pegs: &[Peg], is_blank: bool, area: Area, words: &Words, shapes: &mut Vec<Shape>) {
    let count = disk_count(pegs).max(1);
    let thickness = ((area.height - height(0, 0)) / count).clamp(1, THICKEST);
    let (_, area) = area.split_top(area.height.saturating_sub(height(count, thickness)));
    let floor = area.bottom() - NAME_HEIGHT - BASE;
    let stride = area.width / pegs.len().max(1);
    let widest = stride * 9 / 20;
    let narrowest = widest / (count + 1).min(4);
    for (index, peg) in pegs.iter().enumerate() {
        let centre = area.x + index * stride + stride / 2;
        let centred =
            |half: usize, y, height| Area { x: centre - half, y, width: 2 * half, height };
        let name = words.say("slide-peg", &[("name", &peg.name)]);
        let pole = centred((stride / 60).max(1), area.y, floor - area.y);
        shapes.push(Block::new(&name, pole).fill(Color::RULE).into());
        shapes.push(
            Block::new(&name, centred(stride * 19 / 40, floor, BASE)).fill(Color::FAINT).into(),
        );

        // Disks too thin for their numbers are listed under the peg.
        let is_numbered = thickness > SMALLEST && 2 * narrowest > points(1, SMALLEST);
        let is_listed = !is_numbered && !is_blank && stride > 100;
        let mut label = vec![Run::words(&peg.name).bold(true)];
        label.extend(is_listed.then(|| Run::words(format!(" {}", peg.text)).color(Color::FAINT)));
        let size = if is_numbered { HEADING_SIZE } else { SMALLEST };
        let label = Text::new(vec![clip(label, columns(stride, size))], size).align(Align::Center);
        shapes.push(
            Block::new(name, centred(stride / 2, floor + BASE, NAME_HEIGHT)).middle(label).into(),
        );

        for (level, &disk) in peg.disks.iter().enumerate().filter(|_| !is_blank) {
            let rank = disk as usize - 1;
            let half = narrowest + (widest - narrowest) * rank / (count - 1).max(1);
            let gap = usize::from(thickness > 4);
            let place = centred(half, floor - (level + 1) * thickness, thickness - gap);
            let mut block = Block::new(words.say("slide-disk", &[("number", &disk)]), place)
                .fill(Color::DISKS[rank % Color::DISKS.len()])
                .rounded(thickness / 4);
            if is_numbered {
                let number = Run::words(disk.to_string()).color(Color::PAPER).bold(true);
                let text = Text::new(vec![vec![number]], (thickness * 2 / 3).max(SMALLEST));
                block = block.middle(
                    Text { pitch: text.pitch.min(place.height), ..text }.align(Align::Center),
                );
            }
            shapes.push(block.into());
        }
    }
}
