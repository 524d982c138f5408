//! Every format draws the same scene: each real consumer makes a PDF, whose pixels are looked at.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::template::Markup;
use super::{beamer, document, player, pptx, svg};
use crate::source::Source;
use crate::view::deck::{Aspect, Deck, Master, Page, Slide};
use crate::view::options::{Column, TableOptions};
use crate::view::scene::{Align, Area, Arrow, Block, Color, Run, Scene, Stroke, Text};
use crate::view::table::Question;
use crate::view::table::Sheet;
use crate::view::table::cell::Cell;
use crate::view::table::sheet::{SheetColumn, SheetRow};
use crate::view::{Language, Words};

const SIZE: (usize, usize) = (240, 120);
const GROUND: Color = Color::LIT;
const FILL: Color = Color::DISKS[1];
const LINE: Color = Color::BAD;

/// A point of the scene, its colour, and what is wrong if it has another.
const PROBES: [((f64, f64), Color, &str); 12] = [
    ((30.0, 15.0), FILL, "the circle is not filled"),
    ((13.0, 13.0), GROUND, "the circle has corners"),
    ((30.0, 10.5), LINE, "the circle has no outline"),
    ((75.0, 15.0), FILL, "the block is not filled"),
    ((70.0, 30.0), LINE, "the block has no outline"),
    ((20.0, 95.0), LINE, "the bent arrow lacks its first piece"),
    ((70.0, 80.0), LINE, "the bent arrow lacks its second piece"),
    ((70.0, 82.0), GROUND, "the bent arrow is too thick"),
    ((113.5, 81.8), LINE, "the bent arrow has no head"),
    ((200.0, 60.0), LINE, "the straight arrow is missing"),
    ((175.3, 24.1), LINE, "the straight arrow has no head"),
    ((205.0, 30.0), GROUND, "an outline hides what is behind it"),
];

fn scene() -> Scene {
    let block = |x, y, width, height| Block::new("", Area { x, y, width, height });
    let text = |run: Run| Text::new(vec![vec![run.color(Color::PAPER)]], 16).align(Align::Center);
    let stroke = Stroke::thick(LINE);
    let arrow = |points| Arrow { has_head: true, ..Arrow::new("", points, stroke) };
    let mut scene = Scene::new(SIZE.0, SIZE.1);
    scene.add(block(0, 0, SIZE.0, SIZE.1).fill(GROUND));
    let painted = |block: Block| block.fill(FILL).outline(stroke);
    scene.add(painted(block(10, 10, 40, 40)).rounded(20).middle(text(Run::words("42"))));
    scene
        .add(painted(block(70, 10, 80, 40)).rounded(4).middle(text(Run::code("a<b&c").bold(true))));
    scene.add(arrow(vec![(20, 110), (20, 80), (120, 80)]));
    scene.add(arrow(vec![(230, 100), (170, 20)]));
    scene.add(Arrow::new("", vec![(40, 105), (140, 105)], stroke.dashed(true)));
    scene.add(block(190, 10, 40, 30).outline(Stroke::thin(Color::INK).dashed(true)));
    scene.add(block(150, 75, 36, 36).rounded(18).outline(Stroke::thin(Color::INK).dashed(true)));
    scene
}

fn deck() -> Deck {
    let page = Page::new(Aspect::Wide);
    let title = Block::new("", page.title).middle(Text::new(vec![vec![Run::words("T")]], 26));
    let slide = Slide { title, shapes: scene().placed(page.body).collect(), ..Slide::default() };
    let (name, palette) = ("scene".to_owned(), Color::palette());
    let master = Master { name, language: "en-US", page, palette };
    Deck { master, slides: vec![slide] }
}

fn sheet() -> Sheet {
    Sheet {
        columns: vec![SheetColumn { column: Column::Pegs, title: "T".into(), width: 28 }],
        rows: vec![SheetRow {
            cells: vec![Cell::Picture(scene())],
            height: 1,
            ..SheetRow::default()
        }],
        ..Sheet::default()
    }
}

fn table(markup: Markup) -> String {
    document::draw(markup, sheet(), None, &Words::new(Language::English, str::to_owned))
}

/// `command` makes `scene.pdf` of the file. `{}` in it is the folder that they are in.
fn check(file: &str, bytes: impl AsRef<[u8]>, command: &str) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), bytes).unwrap();
    let run = |command: &str| {
        let mut words =
            command.split(' ').map(|it| it.replace("{}", folder.path().to_str().unwrap()));
        let output = Command::new(words.next().unwrap()).args(words).current_dir(&folder).output();
        let output = output.unwrap();
        let said =
            String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
        assert!(output.status.success(), "{command}: {said}");
        output.stdout
    };
    run(command);
    let text = String::from_utf8(run("pdftotext scene.pdf -")).unwrap();
    assert!(text.contains("42") && text.contains("a<b&c"), "{file}: {text}");

    let image = run("pdftoppm -scale-to 3600 -singlefile scene.pdf");
    let has = colour_test(&image);
    for (point, color, fault) in PROBES {
        assert!(has(point, color), "{file}: {fault}");
    }
    let inked = (40..140).filter(|&x| has((f64::from(x), 105.0), LINE)).count();
    assert!((30..75).contains(&inked), "{file}: the dashed line is {inked}% ink");
}

/// Finds the scene in a PPM image by its ground, and tells whether a point of it has a colour.
fn colour_test(image: &[u8]) -> impl Fn((f64, f64), Color) -> bool {
    let parts: Vec<_> = image.splitn(5, u8::is_ascii_whitespace).collect();
    let width: usize = str::from_utf8(parts[1]).unwrap().parse().unwrap();
    let (pixels, _) = parts[4].as_chunks::<3>();
    let rgb = |color: Color| u32::from_str_radix(color.rgb, 16).unwrap().to_be_bytes();
    let is = |pixel: &[u8; 3], [_, red, green, blue]: [u8; 4]| {
        pixel[0].abs_diff(red) < 16 && pixel[1].abs_diff(green) < 16 && pixel[2].abs_diff(blue) < 16
    };
    let ground = rgb(GROUND);
    let first = pixels.iter().position(|pixel| is(pixel, ground)).expect("no scene is drawn");
    let last = pixels.iter().rposition(|pixel| is(pixel, ground)).unwrap();
    let at =
        move |from: usize, to: usize, share: f64| from + ((to + 1 - from) as f64 * share) as usize;
    move |(x, y), color| {
        let x = at(first % width, last % width, x / SIZE.0 as f64);
        let y = at(first / width, last / width, y / SIZE.1 as f64);
        is(&pixels[y * width + x], rgb(color))
    }
}

#[test]
#[ignore = "needs rsvg-convert and poppler"]
fn rsvg_draws_a_scene() {
    check("scene.svg", &svg::deck::draw(&deck())[0], "rsvg-convert -f pdf -o scene.pdf scene.svg");
}

#[test]
#[ignore = "needs LibreOffice, openxml-audit and poppler"]
fn libreoffice_draws_a_scene_that_follows_the_schema() {
    let bytes = pptx::draw(&deck(), None).unwrap();
    let convert = "soffice -env:UserInstallation=file://{}/profile --headless --convert-to pdf";
    check("scene.pptx", &bytes, &format!("{convert} scene.pptx"));
    let file = tempfile::NamedTempFile::with_suffix(".pptx").unwrap();
    fs::write(&file, bytes).unwrap();
    let audit =
        Command::new("openxml-audit").args(["--policy", "strict"]).arg(file.path()).output();
    assert!(audit.as_ref().unwrap().status.success(), "{audit:?}");
}

#[test]
#[ignore = "needs LibreOffice and poppler"]
fn libreoffice_draws_a_scene_in_a_word_table() {
    let (source, words) = (Source::new("", "", None), Words::new(Language::English, str::to_owned));
    let question = Question::new(&source, "");
    let front = document::Front::new(&source, &question, &TableOptions::default(), &words);
    let convert = "soffice -env:UserInstallation=file://{}/profile --headless --convert-to pdf";
    let bytes = document::word::draw(sheet(), &front, &words).unwrap();
    check("scene.docx", bytes, &format!("{convert} scene.docx"));
}

#[test]
#[ignore = "needs pdflatex and xelatex with Beamer, and poppler"]
fn latex_draws_a_scene_on_a_slide_and_in_a_table() {
    let article = format!(
        r"\documentclass{{article}}\usepackage{{amssymb,array,longtable,graphicx,xcolor}}
        \usepackage[T1]{{fontenc}}\usepackage{{lmodern}}\begin{{document}}{}\end{{document}}",
        table(Markup::Latex)
    );
    for (engine, text) in
        [("pdflatex", &beamer::draw(&deck(), false)), ("pdflatex", &article), ("xelatex", &article)]
    {
        check(
            "scene.tex",
            text,
            &format!("{engine} -interaction=nonstopmode -halt-on-error scene.tex"),
        );
    }
}

#[test]
#[ignore = "needs typst and poppler"]
fn typst_draws_a_scene() {
    check("scene.typ", table(Markup::Typst), "typst compile scene.typ");
}

#[test]
#[ignore = "needs chromium and poppler"]
fn chromium_draws_a_scene_in_a_table_and_in_the_player() {
    // It will not start as root with its sandbox on, and it opens only this page of ours.
    let print = "chromium --headless --no-sandbox --disable-gpu --disable-background-networking \
        --disable-component-update --user-data-dir={}/profile --no-pdf-header-footer --print-to-pdf=scene.pdf";
    let pages = [
        ("table.html", table(Markup::Html)),
        ("player.html", player::tests::page_showing(scene())),
    ];
    for (file, page) in pages {
        check(file, page, &format!("{print} {file}"));
    }
}
