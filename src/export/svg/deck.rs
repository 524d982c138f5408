//! A picture for each slide.

use super::{Purpose, picture};
use crate::view::deck::{Deck, Master, Slide};
use crate::view::scene::Scene;

pub fn draw(deck: &Deck) -> Vec<String> {
    let Master { page, language, .. } = deck.master;
    let draw = |Slide { title, subtitle, shapes, .. }: &Slide| {
        let scene = Scene {
            description: title.text.lines.iter().flatten().map(|run| &*run.text).collect(),
            shapes: [title]
                .into_iter()
                .chain(subtitle)
                .map(|it| it.clone().into())
                .chain(shapes.clone())
                .collect(),
            ..Scene::new(page.whole.width, page.whole.height)
        };
        picture(&scene, Purpose::Slide, language)
    };
    deck.slides.iter().map(draw).collect()
}
