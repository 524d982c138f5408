//! Lines, with or without a head.

use serde::{Serialize, Serializer};

use super::{Area, Id, Placement, Point, Stroke};

/// Straight pieces from each point to the next.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub id: Option<Id>,
    /// What an editor lists it as.
    pub name: String,
    pub points: Vec<Point>,
    pub stroke: Stroke,
    /// At the last point.
    pub has_head: bool,
}

/// An arrow worked out for drawing, so that no format needs trigonometry of its own.
#[derive(Serialize)]
pub struct Course<'a> {
    name: &'a str,
    stroke: Stroke,
    points: &'a [Point],
    /// The least that holds the points.
    area: Area,
    /// The points, but ending inside the head so as not to blunt it.
    pub shaft: Vec<(f64, f64)>,
    /// The length of each piece of the shaft, and its angle in degrees, anticlockwise.
    pieces: Vec<(f64, f64)>,
    /// The three corners, the tip first. Without a head there are none.
    pub head: Vec<(f64, f64)>,
    head_length: f64,
}

impl Arrow {
    /// Without a head.
    pub fn new(name: impl Into<String>, mut points: Vec<Point>, stroke: Stroke) -> Self {
        points.dedup();
        Self { id: None, name: name.into(), points, stroke, has_head: false }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn course(&self) -> Course<'_> {
        let tenths = |(x, y): (f64, f64)| ((x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0);
        let mut shaft: Vec<_> = self.points.iter().map(|&(x, y)| (x as f64, y as f64)).collect();
        shaft.dedup();
        let (mut head, head_length) = (Vec::new(), 5.0 + 2.0 * self.stroke.width as f64);
        if let ([.., from, end], true) = (&mut shaft[..], self.has_head) {
            let tip = *end;
            let (sin, cos) = (tip.1 - from.1).atan2(tip.0 - from.0).sin_cos();
            let at = |back: f64, aside: f64| {
                let (back, aside) = (back * head_length, aside * head_length);
                tenths((tip.0 - back * cos - aside * sin, tip.1 - back * sin + aside * cos))
            };
            (head, *end) = (vec![tip, at(1.0, 0.45), at(1.0, -0.45)], at(0.6, 0.0));
        }
        let piece = |&[from, to]: &[(f64, f64); 2]| {
            let (across, up) = (to.0 - from.0, from.1 - to.1);
            tenths((across.hypot(up), up.atan2(across).to_degrees()))
        };
        let pieces = shaft.array_windows().map(piece).collect();
        let Self { name, points, stroke, .. } = self;
        Course {
            name,
            stroke: *stroke,
            points,
            area: self.bounds(),
            shaft,
            pieces,
            head,
            head_length,
        }
    }

    fn bounds(&self) -> Area {
        let span = |coordinate: fn(&Point) -> usize| {
            let values = || self.points.iter().map(coordinate);
            let least = values().min().unwrap_or(0);
            (least, values().max().unwrap_or(0) - least)
        };
        let ((x, width), (y, height)) = (span(|point| point.0), span(|point| point.1));
        Area { x, y, width, height }
    }

    pub(super) fn placed(self, placement: Placement) -> Self {
        Self { points: self.points.iter().map(|&point| placement.point(point)).collect(), ..self }
    }
}

impl Serialize for Arrow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.course().serialize(serializer)
    }
}
