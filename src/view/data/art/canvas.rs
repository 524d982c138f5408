//! Text that can be written at any column of any line.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::view::table::wrap::{Ink, Line};
use crate::view::text::width;

/// Stands in the second column of a wide character.
const COVERED: char = '\0';

#[derive(Default)]
pub struct Canvas(Vec<Vec<(char, Ink)>>);

impl Canvas {
    /// Returns the column after the text.
    pub fn put(&mut self, mut x: usize, y: usize, text: &str, ink: Ink) -> usize {
        self.0.resize(self.0.len().max(y + 1), Vec::new());
        for character in text.chars() {
            let (line, columns) = (&mut self.0[y], character.width().unwrap_or(0));
            line.resize(line.len().max(x + columns), (' ', Ink::Code));
            for (index, place) in line[x..x + columns].iter_mut().enumerate() {
                *place = (if index == 0 { character } else { COVERED }, ink);
            }
            x += columns;
        }
        x
    }

    /// So that it ends just before column `end`.
    pub fn put_right(&mut self, end: usize, y: usize, text: &str, ink: Ink) {
        self.put(end.saturating_sub(width(text)), y, text, ink);
    }

    /// On the first line from `y` down that has room for it, with a space on either side.
    pub fn put_below(&mut self, x: usize, y: usize, text: &str, ink: Ink) {
        let is_free =
            |y: &usize| (x.saturating_sub(1)..=x + width(text)).all(|x| self.at(x, *y) == ' ');
        let y = (y..=self.height().max(y)).find(is_free).unwrap_or(y);
        self.put(x, y, text, ink);
    }

    pub fn at(&self, x: usize, y: usize) -> char {
        self.0.get(y).and_then(|line| line.get(x)).map_or(' ', |(character, _)| *character)
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The column of the first character that is wanted.
    pub fn find(&self, is_wanted: fn(char, Ink) -> bool) -> Option<usize> {
        self.0.iter().find_map(|line| line.iter().position(|&(it, ink)| is_wanted(it, ink)))
    }

    /// Puts some columns of `other` at `x` and `y`. Half a wide character is left out.
    pub fn copy(&mut self, other: &Self, columns: Range<usize>, x: usize, y: usize) {
        for (down, line) in other.0.iter().enumerate() {
            let places = line.iter().enumerate().take(columns.end).skip(columns.start);
            for (from, &(character, ink)) in
                places.filter(|(_, it)| ![' ', COVERED].contains(&it.0))
            {
                if from + character.width().unwrap_or(0) <= columns.end {
                    self.put(
                        x + from - columns.start,
                        y + down,
                        character.encode_utf8(&mut [0; 4]),
                        ink,
                    );
                }
            }
        }
    }

    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.0.into_iter().map(|mut line| {
            line.truncate(line.iter().rposition(|place| place.0 != ' ').map_or(0, |last| last + 1));
            let span = |run: &[(char, Ink)]| {
                run[0]
                    .1
                    .span(run.iter().map(|it| it.0).filter(|it| *it != COVERED).collect::<String>())
            };
            line.chunk_by(|one, next| one.1 == next.1).map(span).collect()
        })
    }
}
