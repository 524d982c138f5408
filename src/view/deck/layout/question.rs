//! What a worksheet asks about: the whole call and input, on as many slides as they need.

use super::{Author, largest_fitting, title};
use crate::view::deck::Slide;
use crate::view::scene::measure::columns;
use crate::view::scene::{Block, Color, Run, Text};
use crate::view::table::Question;

const SIZES: [usize; 3] = [24, 18, 14];
const INSET: usize = 12;

impl Author<'_> {
    /// A program that is given nothing has no such slide.
    pub fn question(&mut self, position: usize, question: &Question) {
        let (body, words) = (self.page.body, self.words);
        let lines = |size| question.lines(columns(body.width - 2 * INSET, size), words);
        let most = |size| (body.height - 2 * INSET) / Text::pitch(size);
        let size = largest_fitting(&SIZES, |size| lines(size).len() <= most(size));
        let heading = words.say("slide-question", &[("program", &question.file)]);
        let slide = |lines: &[String]| {
            let (area, _) = body.split_top(lines.len() * Text::pitch(size) + 2 * INSET);
            let text = Text::new(lines.iter().map(|line| vec![Run::code(line)]).collect(), size);
            let panel = Block::new(&heading, area).fill(Color::PANEL).middle(text.inset(INSET));
            Slide {
                title: title(vec![Run::words(&heading).bold(true)], self.page),
                shapes: vec![panel.into()],
                ..Slide::default()
            }
        };
        let slides: Vec<_> = lines(size).chunks(most(size)).map(slide).collect();
        self.slides.splice(position..position, slides);
    }
}
