//! Pictures that need no other program.

pub mod chart;
pub mod deck;
pub mod tree;

use minijinja::context;

use super::template::{Markup, lazily};
use crate::view::scene::{Area, Scene, Shape};

/// In pixels. A larger picture is shown smaller, so that all of it is on a laptop's screen.
const WINDOW: Area = Area { x: 0, y: 0, width: 1200, height: 680 };

#[derive(Clone, Copy)]
enum Purpose {
    /// It has a size on paper, and its text is there to be read.
    Slide,
    /// It stands in a web page as one image.
    Illustration,
}

fn picture(scene: &Scene, purpose: Purpose, language: &str) -> String {
    let (unit, role) = match purpose {
        Purpose::Slide => ("pt", ""),
        Purpose::Illustration => ("", "img"),
    };
    let [shown_width, shown_height] = [scene.width, scene.height]
        .map(|side| scene.fitted_length(side, WINDOW).clamp(1, side.max(1)));
    let context = context! {
        width => scene.width,
        height => scene.height,
        title => scene.description.as_str(),
        shapes => lazily(Shape::plain(&scene.shapes).collect()),
        language,
        unit,
        shown_width,
        shown_height,
        role,
    };
    Markup::Xml.render(include_str!("picture.svg"), context)
}
