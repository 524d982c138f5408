//! Boxes, circles and text.

use serde::{Serialize, Serializer};

use super::{Align, Area, Color, Id, Placement, Run, Stroke, Text};

/// A rectangle, which may be filled and outlined, and may hold text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Block {
    pub id: Option<Id>,
    /// What an editor lists it as.
    pub name: String,
    pub area: Area,
    pub fill: Option<Color>,
    pub outline: Option<Stroke>,
    /// Of its corners. Half the side of a square makes it a circle.
    pub radius: usize,
    pub text: Text,
    /// Whether it goes to a new place over the top of the scene, and not in a straight line.
    pub is_lifted: bool,
}

/// A line of a block's text that is not empty, and the point on its baseline that it is aligned to.
#[derive(Serialize)]
pub struct SetLine<'a> {
    pub x: usize,
    pub y: usize,
    pub runs: Vec<&'a Run>,
}

impl Block {
    pub fn new(name: impl Into<String>, area: Area) -> Self {
        Self { name: name.into(), area, ..Self::default() }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn fill(self, color: Color) -> Self {
        Self { fill: Some(color), ..self }
    }

    pub fn outline(self, stroke: Stroke) -> Self {
        Self { outline: Some(stroke), ..self }
    }

    pub fn rounded(self, radius: usize) -> Self {
        Self { radius, ..self }
    }

    pub fn text(self, text: Text) -> Self {
        Self { text, ..self }
    }

    /// With this text halfway down it.
    pub fn middle(self, text: Text) -> Self {
        let top = self.area.height.saturating_sub(text.lines.len() * text.pitch) / 2;
        self.text(Text { top, ..text })
    }

    pub fn is_circle(&self) -> bool {
        let Area { width, height, .. } = self.area;
        width == height && self.radius > 0 && self.radius >= width / 2
    }

    /// No more than fits, and exactly half of a circle whose width is odd.
    pub fn exact_radius(&self) -> f64 {
        let most = self.area.width.min(self.area.height) as f64 / 2.0;
        if self.is_circle() { most } else { most.min(self.radius as f64) }
    }

    pub fn lines(&self) -> Vec<SetLine<'_>> {
        let Self { area, text, .. } = self;
        let x = match text.align {
            Align::Left => area.x + text.inset,
            Align::Center => area.x + area.width / 2,
            Align::Right => (area.x + area.width).saturating_sub(text.inset),
        };
        let first = area.y + text.top + (3 * text.pitch + 2 * text.size) / 6;
        let lines = text.lines.iter().enumerate().map(|(index, runs)| {
            let runs = runs.iter().filter(|run| !run.text.is_empty()).collect();
            SetLine { x, y: first + index * text.pitch, runs }
        });
        lines.filter(|line| !line.runs.is_empty()).collect()
    }

    pub(super) fn placed(self, placement: Placement) -> Self {
        let (mut area, mut radius) = (placement.area(self.area), placement.length(self.radius));
        if self.is_circle() {
            let side = placement.length(self.area.width);
            (area.width, area.height, radius) = (side, side, side / 2);
        }
        Self { area, radius, text: self.text.placed(placement), ..self }
    }
}

/// A template gets a block with what every format would otherwise work out for itself.
impl Serialize for Block {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Drawn<'a> {
            name: &'a str,
            area: Area,
            fill: Option<Color>,
            outline: Option<Stroke>,
            radius: f64,
            is_circle: bool,
            text: &'a Text,
            lines: Vec<SetLine<'a>>,
        }
        let Self { ref name, area, fill, outline, ref text, .. } = *self;
        let (radius, is_circle, lines) = (self.exact_radius(), self.is_circle(), self.lines());
        Drawn { name, area, fill, outline, radius, is_circle, text, lines }.serialize(serializer)
    }
}
