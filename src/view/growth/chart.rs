//! The counts as a scene: a plot for each measure, side by side, with a line for each program.

use super::axis::{Axis, brief, round_stride};
use super::{Measure, Series};
use crate::view::Words;
use crate::view::scene::measure::{columns, points};
use crate::view::scene::{Align, Area, Arrow, Block, Color, EM, Point, Run, Scene, Stroke, Text};
use crate::view::text::{clipped, visible, width};

/// Each has a line that differs from the others by more than its colour.
pub const MAX_SERIES: usize = 4;
const COLORS: [Color; MAX_SERIES] =
    [Color::ADDRESS, Color::DISKS[0], Color::DISKS[1], Color::DISKS[3]];

const FIGURES: usize = 14;
const LINE: usize = 22;
const GAP: usize = 8;
const DOT: usize = 8;

/// A plot needs some 280 points by 240.
pub fn chart(
    all: &[Series],
    measures: &[Measure],
    (width, height): (usize, usize),
    words: &Words,
) -> Scene {
    let names: Vec<_> = all.iter().map(|series| visible(&series.program)).collect();
    let description = words.say("growth-description", &[("programs", &names.join(", "))]);
    let mut scene = Scene { description, ..Scene::new(width, height) };
    let (legend, mut rest) = Area::sized(width, height).split_top(LINE + 2 * GAP);
    add_legend(&mut scene, &names, legend);
    for &measure in measures {
        let area;
        (area, rest) = rest.split_left(width / measures.len());
        Plot::new(all, measure, area).add_to(&mut scene, words);
    }
    scene
}

struct Plot<'a> {
    all: &'a [Series],
    measure: Measure,
    /// With its heading and figures, and without.
    whole: Area,
    inner: Area,
    axis: Axis,
    first: i64,
    last: i64,
}

impl<'a> Plot<'a> {
    fn new(all: &'a [Series], measure: Measure, whole: Area) -> Self {
        let counts = |series| counts(series, measure).map(|(_, count)| count).collect::<Vec<_>>();
        let highest = all.iter().map(counts).max_by_key(|counts| counts.iter().copied().max());
        let axis = Axis::new(highest.unwrap_or_default());
        let sizes = || all.iter().flat_map(|series| &series.runs).map(|run| run.n);
        let room = |text: String| points(width(&text), FIGURES) + 2 * GAP;
        let left = axis.marks().map(|(_, text)| room(text)).max().unwrap_or(0);
        let ends = all.iter().filter_map(|series| counts(series).pop());
        let right = ends.map(|count| room(brief(count as f64))).max().unwrap_or(0);
        let inner = Area {
            x: whole.x + left,
            y: whole.y + 2 * LINE,
            width: whole.width.saturating_sub(left + right),
            height: whole.height.saturating_sub(4 * LINE + GAP),
        };
        let (first, last) = (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0));
        Self { all, measure, whole, inner, axis, first, last }
    }

    fn add_to(&self, scene: &mut Scene, words: &Words) {
        let mut heading = self.measure.heading(words);
        if self.axis.is_logarithmic {
            heading = words.say("growth-logarithmic", &[("measure", &heading)]);
        }
        let text = Text::new(vec![vec![Run::words(heading).bold(true)]], EM).align(Align::Center);
        scene.add(Block::new("", self.whole.split_top(LINE).0).middle(text));
        self.add_counts_axis(scene);
        self.add_sizes_axis(scene);
        self.add_lines(scene);
    }

    fn add_counts_axis(&self, scene: &mut Scene) {
        let Area { x, width, .. } = self.inner;
        for (index, (share, text)) in self.axis.marks().enumerate() {
            let (y, color) = (self.y(share), if index == 0 { Color::FAINT } else { Color::RULE });
            scene.add(Arrow::new("", vec![(x, y), (x + width, y)], Stroke::thin(color)));
            scene.add(figure(Run::words(text).color(Color::FAINT), (x - GAP, y), Align::Right));
        }
    }

    fn add_sizes_axis(&self, scene: &mut Scene) {
        let widest = [self.first, self.last].map(|n| n.to_string().len()).into_iter().max();
        let fitting = (self.inner.width / points(widest.unwrap_or(1) + 2, FIGURES)).max(1);
        let stride = round_stride((self.last - self.first) as f64 / fitting as f64) as i64;
        let y = self.inner.bottom() + LINE / 2 + GAP / 2;
        for n in (self.first..=self.last).filter(|n| n % stride == 0) {
            let run = Run::words(n.to_string()).color(Color::FAINT);
            scene.add(figure(run, (self.x(n), y), Align::Center));
        }
        let middle = self.inner.x + self.inner.width / 2;
        scene.add(figure(Run::code("n"), (middle, y + LINE), Align::Center));
    }

    fn add_lines(&self, scene: &mut Scene) {
        let has_dots = (self.last - self.first) as usize * DOT <= self.inner.width;
        let mut ends = Vec::new();
        for (index, series) in self.all.iter().enumerate() {
            let counts: Vec<_> = counts(series, self.measure).collect();
            let place = |&(n, count): &(i64, u128)| (self.x(n), self.y(self.axis.share(count)));
            let places: Vec<_> = counts.iter().map(place).collect();
            let dots =
                if has_dots { &places[..] } else { &places[places.len().saturating_sub(1)..] };
            add_line(scene, index, &visible(&series.program), &places, dots);
            ends.extend(counts.last().map(|end| (place(end), end.1, index)));
        }
        // The last count of each line stands after it, and gives way upwards to those below.
        ends.sort_by_key(|&((_, y), ..)| std::cmp::Reverse(y));
        let mut taken: Vec<Area> = Vec::new();
        for ((x, y), count, index) in ends {
            let run = Run::words(brief(count as f64)).color(COLORS[index % MAX_SERIES]).bold(true);
            let mut block = figure(run, (x + GAP, y), Align::Left);
            while block.area.y > 0 && taken.iter().any(|other| other.overlaps(block.area)) {
                block.area.y -= 1;
            }
            taken.push(block.area);
            scene.add(block);
        }
    }

    fn x(&self, n: i64) -> usize {
        let (passed, span) = ((n - self.first) as usize, (self.last - self.first) as usize);
        self.inner.x + (passed * self.inner.width).checked_div(span).unwrap_or(self.inner.width / 2)
    }

    fn y(&self, share: f64) -> usize {
        self.inner.bottom() - (share * self.inner.height as f64).round() as usize
    }
}

fn counts(series: &Series, measure: Measure) -> impl Iterator<Item = (i64, u128)> {
    series.runs.iter().filter_map(move |run| Some((run.n, measure.of(run)?)))
}

fn add_legend(scene: &mut Scene, names: &[String], area: Area) {
    const SAMPLE: usize = 36;
    let room = (area.width / names.len().max(1)).saturating_sub(SAMPLE + 4 * GAP);
    let names: Vec<_> = names.iter().map(|name| clipped(name, columns(room, FIGURES))).collect();
    let length = |name: &String| SAMPLE + 4 * GAP + points(width(name), FIGURES);
    let mut x = area.width.saturating_sub(names.iter().map(length).sum()) / 2 + GAP;
    let y = area.height / 2;
    for (index, name) in names.iter().enumerate() {
        add_line(scene, index, name, &[(x, y), (x + SAMPLE, y)], &[(x + SAMPLE / 2, y)]);
        scene.add(figure(Run::code(name), (x + SAMPLE + GAP, y), Align::Left));
        x += length(name);
    }
}

/// Every other line is dashed, with hollow dots, and the later ones have square dots.
fn add_line(scene: &mut Scene, index: usize, name: &str, places: &[Point], dots: &[Point]) {
    let (color, is_odd) = (COLORS[index % MAX_SERIES], index % 2 == 1);
    let line = Arrow::new(name, places.to_vec(), Stroke::thick(color).dashed(is_odd));
    if line.points.len() > 1 {
        scene.add(line);
    }
    for &(x, y) in dots {
        let area = Area { x: x - DOT / 2 + 1, y: y - DOT / 2 + 1, width: DOT - 2, height: DOT - 2 };
        let dot = Block::new("", area).rounded(if index < 2 { DOT } else { 0 });
        scene.add(dot.fill(if is_odd { Color::PAPER } else { color }).outline(Stroke::thin(color)));
    }
}

/// Short text that is aligned to a point, which is halfway down it.
fn figure(run: Run, (x, y): Point, align: Align) -> Block {
    let (width, height) = (points(width(&run.text), FIGURES), Text::pitch(FIGURES));
    let x = x.saturating_sub(match align {
        Align::Left => 0,
        Align::Center => width / 2,
        Align::Right => width,
    });
    let area = Area { x, y: y.saturating_sub(height / 2), width, height };
    Block::new("", area).middle(Text::new(vec![vec![run]], FIGURES).align(align))
}
