//! Pictures that need no other program.

pub mod chart;
pub mod deck;
pub mod tree;

use minijinja::context;

use super::template::{Markup, lazily};
use crate::view::scene::{Scene, Shape};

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
    let context = context! {
        width => scene.width,
        height => scene.height,
        title => scene.description.as_str(),
        shapes => lazily(Shape::plain(&scene.shapes).collect()),
        language,
        unit,
        role,
    };
    Markup::Xml.render_value(include_str!("picture.svg"), context)
}
