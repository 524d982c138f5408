//! Decks in the lecturer's own template. Each template here is one of our decks, altered.

use std::fs;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::decks::part;
use crate::support::{Folder, assert_says, unwrapped};

const MASTER: &str = "ppt/slideMasters/slideMaster1.xml";
const THEME: &str = "ppt/theme/theme1.xml";
const SLIDE: &str = "ppt/slides/slide1.xml";

/// A folder with `dept.potx`, in whose parts some text is replaced.
fn with_template(changes: &[(&str, &str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.run("slides factorial 3 --title Secret --aspect 4:3 -o old.pptx").ok();
    let mut old = ZipArchive::new(fs::File::open(folder.path("old.pptx")).unwrap()).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    let as_template = ("[Content_Types].xml", "presentation.main", "template.main");
    for name in part_names(&folder, "old.pptx") {
        let mut text = String::new();
        old.by_name(&name).unwrap().read_to_string(&mut text).unwrap();
        for (_, from, to) in changes.iter().chain([&as_template]).filter(|it| it.0 == name) {
            assert!(text.contains(from), "{name} has no {from}");
            text = text.replace(from, to);
        }
        new.start_file(name, SimpleFileOptions::default()).unwrap();
        new.write_all(text.as_bytes()).unwrap();
    }
    folder.file("dept.potx", new.finish().unwrap().into_inner())
}

fn part_names(folder: &Folder, file: &str) -> Vec<String> {
    let zip = ZipArchive::new(fs::File::open(folder.path(file)).unwrap()).unwrap();
    zip.file_names().map(|name| name.unwrap().into_owned()).collect()
}

fn slide_in(changes: &[(&str, &str, &str)]) -> String {
    let folder = with_template(changes);
    folder.run("slides hanoi 1 --lang zh --template dept.potx -o deck.pptx").ok();
    part(&folder, SLIDE)
}

#[test]
fn a_deck_takes_the_look_and_none_of_the_slides() {
    let folder = with_template(&[(THEME, "Arial", "Georgia")]);
    let before = fs::read(folder.path("dept.potx")).unwrap();
    folder.run("slides hanoi 1 --template dept.potx -o deck.pptx").ok();
    assert_says(&part(&folder, THEME), &["Georgia"]);
    assert_says(&part(&folder, "ppt/presentation.xml"), &[r#"cx="9144000" cy="6858000""#]);
    assert!(!part(&folder, "[Content_Types].xml").contains("template.main"));
    let names = part_names(&folder, "deck.pptx");
    assert_eq!(names.iter().filter(|name| name.starts_with("ppt/slides/slide")).count(), 2);
    assert!(names.iter().all(|name| !part(&folder, name).contains("Secret")));

    assert_says(
        &folder.run("slides hanoi 1 --template dept.potx -f pptx -o dept.potx").fails(2),
        &["the template itself"],
    );
    assert_eq!(fs::read(folder.path("dept.potx")).unwrap(), before);
}

#[test]
fn highlights_suit_the_theme_and_use_none_of_its_accents() {
    let light = slide_in(&[]);
    assert!(light.contains("FFECA8") && !light.contains("accent") && !light.contains("Backdrop"));
    let dark = slide_in(&[(MASTER, r#"bg1="lt1" tx1="dk1""#, r#"bg1="dk1" tx1="lt1""#)]);
    assert!(dark.contains("5C4A12") && !dark.contains("FFECA8") && !dark.contains("Backdrop"));
    let murky =
        slide_in(&[(MASTER, r#"<a:schemeClr val="bg1"/>"#, r#"<a:srgbClr val="204060"/>"#)]);
    assert!(murky.contains("FFECA8") && murky.contains("Backdrop"));
}

#[test]
fn chinese_has_its_language_and_an_east_asian_font() {
    let office = (
        THEME,
        r#"<a:ea typeface="Microsoft YaHei"/><a:cs typeface=""/>"#,
        r#"<a:ea typeface=""/><a:cs typeface=""/><a:font script="Hans" typeface="宋体"/>"#,
    );
    for (slide, font) in [(slide_in(&[]), "-ea\""), (slide_in(&[office]), "宋体")] {
        let runs: Vec<_> =
            slide.split("<a:r>").skip(1).filter_map(|run| run.split("</a:r>").next()).collect();
        assert!(runs.len() > 20);
        for run in runs {
            assert_says(run, &[r#"lang="zh-CN""#, "<a:ea ", font]);
        }
    }
    let folder = Folder::new();
    folder.run("slides hanoi 1 --title 汉诺塔 -o deck.pptx").ok();
    assert_says(&part(&folder, SLIDE), &[r#"lang="zh-CN""#, r#"lang="en-US""#]);
}

#[test]
fn any_geometry_gives_a_deck() {
    let size = r#"cx="9144000" cy="6858000""#;
    for change in [
        ("ppt/presentation.xml", size, r#"cx="914400" cy="51206400""#),
        ("ppt/presentation.xml", size, r#"cx="51206400" cy="914400""#),
        (MASTER, r#"cy="5842000""#, r#"cy="2400000""#),
        (MASTER, r#"cy="584200""#, r#"cy="2000000000""#),
        (MASTER, r#"cx="8331200""#, r#"cx="0""#),
        (MASTER, r#"x="406400""#, r#"x="-5""#),
        ("ppt/slideLayouts/slideLayout1.xml", r#"type="title""#, r#"type="dt""#),
        ("ppt/slideLayouts/slideLayout2.xml", "ctrTitle", "dt"),
    ] {
        let folder = with_template(&[change]);
        folder
            .run("slides merge_sort 2 --lecture --tree --rows 1 --template dept.potx -o deck.pptx")
            .ok();
        assert_says(&part(&folder, SLIDE), &["Merge"]);
    }
}

#[test]
fn a_template_that_cannot_be_read_is_explained() {
    let deep = "<a>".repeat(100_000);
    let large = " ".repeat(129 << 20);
    let main = "ppt/presentation.xml";
    for (change, cause) in [
        ((MASTER, "</p:cSld>", ""), "damaged, in `ppt/slideMasters/slideMaster1.xml`"),
        ((MASTER, "</p:cSld>", &deep), "depth > 100"),
        ((MASTER, "</p:cSld>", &large), "larger than 128 MiB"),
        ((main, "p:presentation", "p:document"), "not a PowerPoint presentation"),
        ((main, "9144000", "0"), "no usable `sldSz`"),
        (("ppt/_rels/presentation.xml.rels", "slideMaster1", "gone"), "gone.xml"),
        (
            (
                "_rels/.rels",
                "schemas.openxmlformats.org/officeDocument/2006",
                "purl.oclc.org/ooxml/officeDocument",
            ),
            "Strict",
        ),
    ] {
        let error = with_template(&[change])
            .run("slides hanoi 1 --template dept.potx -o deck.pptx")
            .fails(1);
        assert_says(&unwrapped(&error), &[cause]);
    }
    let folder = Folder::new()
        .file("old.ppt", b"\xD0\xCF\x11\xE0")
        .file("text.pptx", "text")
        .file("cut.pptx", "PK\x03\x04");
    for (name, cause) in [
        ("old.ppt", "old .ppt"),
        ("text.pptx", "not a PowerPoint"),
        ("cut.pptx", "damaged"),
        ("none.pptx", "cannot read"),
    ] {
        assert_says(
            &folder.run(&format!("tree hanoi 1 --template {name} -o deck.pptx")).fails(1),
            &[cause],
        );
    }
    assert!(!folder.path("deck.pptx").exists());
}
