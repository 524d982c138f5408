//! The title slide.

use super::{Author, largest_fitting};
use crate::view::deck::Slide;
use crate::view::scene::measure::{columns, cut, wrap};
use crate::view::scene::{Align, Area, Block, Run, Text};
use crate::view::text::visible;

const TITLE_SIZES: [usize; 4] = [44, 36, 28, 20];
const SUBTITLE_SIZES: [usize; 3] = [24, 20, 16];

impl Author<'_> {
    /// Without a title, it has the program's name. Under that stands what the run is given.
    pub fn cover(&mut self, position: usize, title: Option<&str>, input: &[String]) {
        let title = title.map_or_else(|| self.file_name(), visible);
        let subtitle = match (self.source.call(), input) {
            (Some(call), _) => Run::code(visible(call)),
            (None, []) => Run::words(self.words.get("cover-run")),
            (None, _) => {
                Run::words(self.words.say("cover-input", &[("input", &visible(&input.join(" ")))]))
            }
        };
        self.slides.insert(
            position,
            Slide {
                title: centred(Run::words(title).bold(true), self.page.cover_title, &TITLE_SIZES),
                subtitle: Some(centred(subtitle, self.page.cover_subtitle, &SUBTITLE_SIZES)),
                ..Slide::default()
            },
        );
    }
}

/// In the first of the sizes at which it fits.
fn centred(run: Run, area: Area, sizes: &[usize]) -> Block {
    let runs = [run];
    let lines = |size| wrap(&runs, columns(area.width, size));
    let most = |size| (area.height / Text::pitch(size)).max(1);
    let size = largest_fitting(sizes, |size| lines(size).len() <= most(size));
    let lines = cut(lines(size), most(size), columns(area.width, size));
    Block::new("", area).middle(Text::new(lines, size).align(Align::Center))
}
