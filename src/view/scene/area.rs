//! Places, and how they change when a scene is put somewhere.

use serde::Serialize;

/// Across, and then down.
pub type Point = (usize, usize);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    /// All of something of this size.
    pub fn sized(width: usize, height: usize) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub fn bottom(self) -> usize {
        self.y + self.height
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn contains(self, other: Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.x + other.width <= self.x + self.width
            && other.bottom() <= self.bottom()
    }

    /// The first `height` of it, and the rest.
    pub fn split_top(self, height: usize) -> (Self, Self) {
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    /// The first `width` of it, and the rest.
    pub fn split_left(self, width: usize) -> (Self, Self) {
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }
}

/// Takes a scene's own measures to those of the area that it is put in.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    origin: Point,
    /// A fraction.
    scale: (usize, usize),
}

impl Placement {
    /// At most `most` per cent of its own size.
    pub fn new(width: usize, height: usize, area: Area, most: usize) -> Self {
        let mut placement = Self { origin: (0, 0), scale: (most, 100) };
        for (room, wanted) in [(area.width, width), (area.height, height)] {
            if room <= placement.length(wanted) && wanted > 0 {
                placement.scale = (room, wanted);
            }
        }
        let margin = |room, wanted| (room - placement.length(wanted)) / 2;
        let origin = (area.x + margin(area.width, width), area.y + margin(area.height, height));
        Self { origin, ..placement }
    }

    pub fn length(self, length: usize) -> usize {
        (length as u64 * self.scale.0 as u64 / self.scale.1 as u64) as usize
    }

    pub fn point(self, (x, y): Point) -> Point {
        (self.origin.0 + self.length(x), self.origin.1 + self.length(y))
    }

    /// It is the corners that are rounded, so that areas that touch still do.
    pub fn area(self, area: Area) -> Area {
        let (x, y) = self.point((area.x, area.y));
        let (right, bottom) = self.point((area.x + area.width, area.bottom()));
        Area { x, y, width: right - x, height: bottom - y }
    }
}
