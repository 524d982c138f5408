//! The colours that a scene may use, and the lines drawn in them.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Color {
    pub name: &'static str,
    pub rgb: &'static str,
    /// What stands for it on a dark screen.
    pub dark: &'static str,
}

/// A fill for a box, and the outline that goes with it.
#[derive(Debug, Clone, Copy)]
pub struct Paint {
    pub fill: Color,
    pub outline: Color,
}

/// How an outline or an arrow is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Stroke {
    pub color: Color,
    pub width: usize,
    pub is_dashed: bool,
}

impl Color {
    pub const INK: Self = Self::new("Ink", "1F2933", "E9EDF4");
    pub const PAPER: Self = Self::new("Paper", "FFFFFF", "191E28");
    pub const FAINT: Self = Self::new("Faint", "5F6B7A", "9FA9BA");
    pub const PANEL: Self = Self::new("Panel", "F3F5F8", "242B38");
    pub const ADDRESS: Self = Self::new("Address", "0B6E99", "7CC7EA");
    pub const LIT: Self = Self::new("Lit", "FFECA8", "5C4A12");
    pub const BAD: Self = Self::new("Bad", "B42318", "FF9494");
    pub const RULE: Self = Self::new("Rule", "C9D1DA", "434C5D");
    pub const DISKS: [Self; 5] = [
        Self::new("DiskA", "C2571A", "F0A875"),
        Self::new("DiskB", "2E7D4F", "7FD6A0"),
        Self::new("DiskC", "3B5BB5", "93B2F5"),
        Self::new("DiskD", "8E44A3", "D5A0E5"),
        Self::new("DiskE", "8A6A12", "E5CB7A"),
    ];
    // Ink and faint ink on the bare page of a deck, where the deck's theme decides.
    pub const TEXT: Self = Self { name: "Text", ..Self::INK };
    pub const ASIDE: Self = Self { name: "Aside", ..Self::FAINT };

    const fn new(name: &'static str, rgb: &'static str, dark: &'static str) -> Self {
        Self { name, rgb, dark }
    }

    /// Every colour of a scene.
    pub fn palette() -> Vec<Self> {
        let plain = [Self::INK, Self::PAPER, Self::FAINT, Self::PANEL];
        let marks = [Self::ADDRESS, Self::LIT, Self::BAD, Self::RULE];
        let pairs = [Paint::BLUE, Paint::AMBER, Paint::GREY, Paint::RED, Paint::GREEN]
            .map(|paint| [paint.fill, paint.outline]);
        [&plain[..], &marks, &Self::DISKS, pairs.as_flattened(), &[Paint::PLAIN.outline]].concat()
    }
}

/// As in CSS.
impl Display for Color {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "#{}", self.rgb.to_ascii_lowercase())
    }
}

impl Paint {
    pub const BLUE: Self = Self {
        fill: Color::new("BlueTint", "EEF4FC", "213454"),
        outline: Color::new("Blue", "3B6EA5", "84B4FF"),
    };
    pub const AMBER: Self = Self {
        fill: Color::new("AmberTint", "FFF3D6", "45300F"),
        outline: Color::new("Amber", "B7791F", "FFBF73"),
    };
    pub const GREY: Self = Self {
        fill: Color::new("GreyTint", "E2E6EC", "2F3747"),
        outline: Color::new("Grey", "4A5568", "B4BDCC"),
    };
    pub const RED: Self = Self {
        fill: Color::new("RedTint", "FDE8E8", "4D2024"),
        outline: Color::new("Red", "C53030", "FF9494"),
    };
    pub const GREEN: Self = Self {
        fill: Color::new("GreenTint", "E9F7EC", "1B3D2A"),
        outline: Color::new("Green", "2F855A", "7FD6A0"),
    };
    pub const PLAIN: Self =
        Self { fill: Color::PAPER, outline: Color::new("Silver", "8A94A3", "77829A") };
}

impl Stroke {
    pub fn thin(color: Color) -> Self {
        Self { color, width: 1, is_dashed: false }
    }

    pub fn thick(color: Color) -> Self {
        Self { width: 2, ..Self::thin(color) }
    }

    pub fn dashed(self, is_dashed: bool) -> Self {
        Self { is_dashed, ..self }
    }
}
