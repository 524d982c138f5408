//! Gives each thing of a picture a slot, which is in the same place in every row.

use super::draw;
use crate::trace::data::{Form, Shape, Thing};
use crate::view::Words;
use crate::view::data::Picture;
use crate::view::scene::{Area, Scene};

/// Between two things.
const GAP: usize = 12;
/// If the rows have more different things than this, things share their slots in turn.
const MOST_SLOTS: usize = 6;

/// By which a thing is known again in another row.
#[derive(PartialEq)]
enum Key {
    /// Of one type, whichever variable leads to them.
    Nodes(Option<usize>),
    Variable(String, Shape),
}

/// A thing that has been drawn.
struct Part {
    scene: Scene,
    slot: usize,
    is_stack: bool,
}

/// A scene for each picture, all of one size.
/// Things are set side by side where that lets them be larger in a `room` of this width and height.
pub fn scenes(pictures: &[&Picture], room: (usize, usize), words: &Words) -> Vec<Scene> {
    let mut keys = Vec::new();
    for key in pictures.iter().flat_map(|picture| &picture.0).map(|(thing, _)| Key::of(thing)) {
        if keys.len() <= MOST_SLOTS && !keys.contains(&key) {
            keys.push(key);
        }
    }
    let drawn: Vec<_> = pictures.iter().map(|picture| parts(picture, &keys, words)).collect();
    let mut sizes = Vec::<(usize, usize)>::new();
    for &Part { ref scene, slot, .. } in drawn.iter().flatten() {
        sizes.resize(sizes.len().max(slot + 1), (0, 0));
        sizes[slot] = (sizes[slot].0.max(scene.width), sizes[slot].1.max(scene.height));
    }
    let (slots, (width, height)) = arranged(&sizes, room);
    let joined = |(parts, picture): (Vec<Part>, &&Picture)| {
        let description = picture.text(words).replace('\n', "; ");
        let mut whole = Scene { description, ..Scene::new(width, height) };
        for Part { scene, slot, is_stack } in parts {
            // A stack grows upwards from where it stands.
            let y = if is_stack { slots[slot].bottom() - scene.height } else { slots[slot].y };
            let area = Area { x: slots[slot].x, y, width: scene.width, height: scene.height };
            whole.shapes.extend(scene.placed(area));
        }
        whole
    };
    drawn.into_iter().zip(pictures).map(joined).collect()
}

impl Key {
    fn of(thing: &Thing) -> Self {
        match &thing.form {
            Form::Nodes(nodes) => Self::Nodes(nodes.kind),
            Form::Value(_) | Form::Array(_) | Form::Grid(_) => {
                Self::Variable(thing.label(), thing.shape)
            }
        }
    }
}

/// Each thing takes the slot of its key, unless there are too many keys, or two things have the same.
fn parts(picture: &Picture, keys: &[Key], words: &Words) -> Vec<Part> {
    let position = |key: Key| keys.iter().position(|it| *it == key);
    let own: Vec<_> = picture.0.iter().map(|(thing, _)| position(Key::of(thing))).collect();
    let is_by_key =
        keys.len() <= MOST_SLOTS && (0..own.len()).all(|index| !own[..index].contains(&own[index]));
    let parts = picture.0.iter().enumerate().map(|(index, (thing, layout))| Part {
        scene: draw(thing, layout, index, words),
        slot: own[index].filter(|_| is_by_key).unwrap_or(index),
        is_stack: thing.shape == Shape::Stack,
    });
    parts.collect()
}

/// Sets things on shelves, of the width at which the whole fills most of the room.
fn arranged(sizes: &[(usize, usize)], room: (usize, usize)) -> (Vec<Area>, (usize, usize)) {
    let shelved = |most: usize| {
        let (mut areas, mut whole, mut corner) = (Vec::new(), (0, 0), (0, 0));
        for &(width, height) in sizes {
            if corner.0 > 0 && corner.0 + width > most {
                corner = (0, whole.1 + GAP);
            }
            areas.push(Area { x: corner.0, y: corner.1, width, height });
            whole = (whole.0.max(corner.0 + width), whole.1.max(corner.1 + height));
            corner.0 += width + 2 * GAP;
        }
        (areas, whole)
    };
    let widths =
        (1..=sizes.len()).map(|count| sizes[..count].iter().map(|it| it.0 + 2 * GAP).sum());
    let shrinking =
        |(_, (width, height)): &(_, (usize, usize))| (width * room.1).max(height * room.0);
    widths.chain(sizes.iter().map(|it| it.0)).map(shelved).min_by_key(shrinking).unwrap_or_default()
}
