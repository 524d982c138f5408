//! Pegs and their disks as a scene.

use super::{Move, Peg, disk_count};
use crate::view::Words;
use crate::view::scene::measure::{clip, columns, points};
use crate::view::scene::{
    Align, Area, Arrow, Block, Color, EM, Id, Paint, Run, Scene, Stroke, Text,
};
use crate::view::text::width;

/// Of a disk.
const THICKEST: usize = 32;

/// The measures that depend on where the picture is seen.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    /// How thick the floor is. A peg stands twice as far above a full tower.
    base: usize,
    pole: Color,
    name_size: usize,
    /// No text is smaller.
    smallest: usize,
}

impl Style {
    pub const SLIDE: Self = Self { base: 3, pole: Color::RULE, name_size: 14, smallest: 12 };
    pub const SCREEN: Self = Self { base: 3, pole: Color::RULE, name_size: 17, smallest: 11 };
    const PAGE: Self = Self { base: 1, pole: Paint::PLAIN.outline, name_size: 13, smallest: 10 };

    fn name_height(self) -> usize {
        self.name_size + 4
    }

    /// The height in which each disk is `thickness` thick.
    pub fn height(self, disks: usize, thickness: usize) -> usize {
        3 * self.base + disks * thickness + self.name_height()
    }
}

/// The measures of a puzzle's picture, which are the same wherever its disks are.
#[derive(Debug, Clone, Copy)]
pub struct Board {
    style: Style,
    disks: usize,
    /// From one peg to the next.
    stride: usize,
    /// Of a disk.
    thickness: usize,
}

impl Board {
    /// The largest that fits in the room.
    pub fn filling(room: Area, pegs: &[Peg], style: Style) -> Self {
        let (disks, stride) = (disk_count(pegs).max(1), room.width / pegs.len().max(1));
        let thickness = room.height.saturating_sub(style.height(0, 0)) / disks;
        Self { style, disks, stride, thickness: thickness.min(stride / 3).clamp(1, THICKEST) }
    }

    /// For a cell of a document's table, unless the puzzle is easier to read there as numbers.
    pub fn in_cell(pegs: &[Peg]) -> Option<Self> {
        const MOST_DISKS: usize = 10;
        const WIDEST: usize = 20 * EM;
        let (style, disks) = (Style::PAGE, disk_count(pegs).max(1));
        let (thickness, growth) = if disks <= 5 { (13, 10) } else { (11, 5) };
        let longest = pegs.iter().map(|peg| width(&peg.name)).max()?;
        let stride = (17 + growth * disks.max(2)).max(points(longest + 1, style.name_size));
        let fits = disks <= MOST_DISKS && stride * pegs.len() <= WIDEST;
        fits.then_some(Self { style, disks, stride, thickness })
    }

    /// Blank pegs are drawn without their disks.
    pub fn scene(self, pegs: &[Peg], is_blank: bool, words: &Words) -> Scene {
        let Self { style, stride, .. } = self;
        let mut scene = Scene::new(stride * pegs.len(), style.height(self.disks, self.thickness));
        for (index, peg) in pegs.iter().enumerate() {
            let name = words.say("slide-peg", &[("name", &peg.name)]);
            let part = |kind, half, y, height| {
                Block::new(&name, self.centred(index, half, y, height)).id(Id(kind, index))
            };
            scene.add(part("peg", (stride / 60).max(1), 0, self.floor()).fill(style.pole));
            scene.add(part("base", stride * 19 / 40, self.floor(), style.base).fill(Color::FAINT));
            let label = part("name", stride / 2, self.floor() + style.base, style.name_height());
            scene.add(label.middle(self.label(peg, is_blank)));
        }
        // Disks come last, so that one on its way is in front of every peg.
        for (index, peg) in pegs.iter().enumerate().filter(|_| !is_blank) {
            for (level, &disk) in peg.disks.iter().enumerate() {
                scene.add(self.disk(disk as usize, index, level, words));
            }
        }
        let told = |peg: &Peg| format!("{}: {}", peg.name, if is_blank { "" } else { &peg.text });
        Scene { description: pegs.iter().map(told).collect::<Vec<_>>().join("; "), ..scene }
    }

    /// An arrow over the pegs, in the `room` above a scene whose top left corner is at its foot.
    pub fn arrow(self, Move { disk, from, to }: Move, room: Area, words: &Words) -> Arrow {
        let [from, to] = [from, to].map(|peg| room.x + peg * self.stride + self.stride / 2);
        let (top, foot) = (room.y + 2, room.bottom() - 1);
        let corner = |x: usize, other: usize| if x < other { x + 6 } else { x - 6 };
        let points = vec![
            (from, foot),
            (from, top + 4),
            (corner(from, to), top),
            (corner(to, from), top),
            (to, top + 4),
            (to, foot),
        ];
        let stroke = Stroke::thick(self.color(disk as usize));
        Arrow {
            has_head: true,
            ..Arrow::new(words.say("slide-move", &[("number", &disk)]), points, stroke)
        }
    }

    /// Many thin disks take the colours in bands, as stripes would flicker.
    fn color(self, number: usize) -> Color {
        let colors = Color::DISKS.len();
        let turn =
            if self.disks > 2 * colors { (number - 1) * colors / self.disks } else { number - 1 };
        Color::DISKS[turn % colors]
    }

    fn floor(self) -> usize {
        2 * self.style.base + self.disks * self.thickness
    }

    fn centred(self, peg: usize, half: usize, y: usize, height: usize) -> Area {
        let x = (peg * self.stride + self.stride / 2).saturating_sub(half);
        Area { x, y, width: 2 * half, height }
    }

    fn is_numbered(self) -> bool {
        self.thickness > self.style.smallest
    }

    /// Disks too thin for their numbers are listed under the peg.
    fn label(self, peg: &Peg, is_blank: bool) -> Text {
        let is_listed = !self.is_numbered() && !is_blank && self.stride > 100;
        let mut label = vec![Run::words(&peg.name).bold(true)];
        label.extend(is_listed.then(|| Run::words(format!(" {}", peg.text)).color(Color::FAINT)));
        let size = if self.is_numbered() { self.style.name_size } else { self.style.smallest };
        Text::new(vec![clip(label, columns(self.stride, size))], size).align(Align::Center)
    }

    fn disk(self, number: usize, peg: usize, level: usize, words: &Words) -> Block {
        let Self { style, disks, stride, thickness } = self;
        let size = (thickness * 2 / 3).max(style.smallest);
        let widest = stride * 9 / 20;
        let for_number = if self.is_numbered() { (thickness * 3 / 4).min(widest / 2) } else { 0 };
        let narrowest = (widest / (disks + 1).min(4)).max(for_number);
        let half = narrowest + (widest - narrowest) * (number - 1) / (disks - 1).max(1);
        let height = thickness - usize::from(thickness > 4);
        let place = self.centred(peg, half, self.floor() - (level + 1) * thickness, height);
        let mut block = Block::new(words.say("slide-disk", &[("number", &number)]), place)
            .id(Id("disk", number))
            .fill(self.color(number))
            .rounded(thickness / 4);
        if self.is_numbered() {
            let run = Run::words(number.to_string()).color(Color::PAPER).bold(true);
            let text = Text::new(vec![vec![run]], size).align(Align::Center);
            block = block.middle(Text { pitch: text.pitch.min(height), ..text });
        }
        Block { is_lifted: true, ..block }
    }
}
