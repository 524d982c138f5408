//! What a worksheet states and holds back, and the table in Word and in a web page.

use crate::support::{Folder, TABLE_FORMATS, assert_says, framestep};

#[test]
fn a_worksheet_states_all_that_the_program_is_given() {
    let program = "int f(int *a) { int n; while (scanf(\"%d\", &n) == 1); return 0; }";
    let list = (1000..1040).map(|it| it.to_string()).collect::<Vec<_>>().join(", ");
    let folder = Folder::new().file("a.c", program).stdin("777 888\n999\n");
    for format in TABLE_FORMATS {
        for (flags, input) in
            [("", "777 888"), (if format == "text" { "555" } else { "555 --standalone" }, "555")]
        {
            let arguments =
                format!("trace a.c --call 'f([{list}])' --blank stack,data -f {format} {flags}");
            let text = folder.run(&arguments).ok();
            assert_says(&text, &["Call: ", &format!("Input: {input}")]);
            assert_says(&text, &list.split(", ").collect::<Vec<_>>());
        }
    }
}

#[test]
fn what_is_printed_or_returned_does_not_give_a_blank_away() {
    let folder = Folder::new().file(
        "a.c",
        "int f(int *a, int n) { printf(\"%d %d\", *a, n); return n + *a; }\n\
            int main() { int a[] = {41 * 1009, 0}; f(a, 7 * 1013); }",
    );
    let tables = TABLE_FORMATS.into_iter().map(|it| format!("trace -f {it}"));
    for command in tables.chain(["slides -f beamer".to_owned()]) {
        for (blank, answer) in [("stack", "7091"), ("data", "41369"), ("stack", "48460")] {
            let text = |flags| folder.run(&format!("{command} a.c {flags}")).ok();
            assert!(text(String::new()).contains(answer), "{command}");
            assert!(!text(format!("--blank {blank}")).contains(answer), "{command} {blank}");
        }
    }
}

#[test]
fn a_blank_on_paper_is_twice_as_wide_as_its_answer() {
    let worksheet = framestep("trace hanoi 2 --blank lines -f latex").ok();
    assert_says(&worksheet, &[&format!("\\fsblank{{{}}}", 2 * "1,2,4,5".len())]);
}

#[test]
fn a_word_document_goes_to_a_file_and_is_the_same_each_time() {
    assert_says(&framestep("trace hanoi 2 -f docx").fails(2), &["-o table.docx"]);
    assert_says(&framestep("trace hanoi 9 -o a.docx").fails(1), &["at most 1000"]);
    let bytes = || {
        let folder = Folder::new();
        folder.run("trace hanoi 2 -o a.docx").ok();
        std::fs::read(folder.path("a.docx")).unwrap()
    };
    assert!(bytes().starts_with(b"PK") && bytes() == bytes());
}

/// Shows `page` in a frame of this width, and gives what the `script` makes of its document, `it`.
fn measured(page: &str, width: usize, script: &str) -> String {
    let page = page.replace('&', "&amp;").replace('"', "&quot;");
    let host = format!(
        "<meta charset=utf-8><iframe width={width} srcdoc=\"{page}\"></iframe><script>onload = () => {{
        const it = frames[0].document; document.body.textContent = `<<${{{script}}}>>` }}</script>"
    );
    let dom = Folder::new().file("host.html", host).chromium("--dump-dom host.html");
    dom.split("&lt;&lt;").nth(1).and_then(|it| it.split("&gt;&gt;").next()).expect(&dom).to_owned()
}

#[test]
#[ignore = "needs chromium"]
fn whole_rows_can_be_read_on_a_phone() {
    let script = "[...it.querySelectorAll('td, svg, code, .blank, pre')].filter(each =>
        each.getBoundingClientRect().right > 340 || each.scrollWidth > 340 ||
        parseFloat(getComputedStyle(each).fontSize) < 9).length";
    for arguments in
        ["hanoi 3 --lang zh", "merge_sort 8", "tree_traversal 7", "quicksort 5 --blank notes,lines"]
    {
        let page = framestep(&format!("trace {arguments} -f html --standalone")).ok();
        assert_eq!(measured(&page, 340, script), "0", "{arguments}");
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_fragment_keeps_its_width_and_its_contrast_in_a_dark_centred_page() {
    let page = format!(
        "<!DOCTYPE html><body style='display:flex;justify-content:center;background:#000;color:#eee'><div>{}",
        framestep("trace hanoi 3 -f html").ok()
    );
    let width = measured(&page, 1200, "it.querySelector('.framestep').clientWidth");
    assert!((600..1000).contains(&width.parse().unwrap()), "{width}");
    let green = |place| {
        let color = measured(
            &page,
            1200,
            &format!("getComputedStyle(it.querySelector('{place} .address')).color"),
        );
        color.split(' ').nth(2).unwrap().parse::<f64>().unwrap()
    };
    assert!(green(".stack tr:not(.top)") > 0.6 && green(".top") < 0.4);
}
