//! What the HTML player's page holds. `web/test` drives it in a browser.

use serde_json::Value;

use crate::support::{Folder, framestep, with_case, with_program};

/// The data that the page's script replays.
fn replay(page: &str) -> Value {
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let deck: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    deck["replay"].clone()
}

fn replay_of(arguments: &str) -> Value {
    replay(&framestep(&format!("slides {arguments} -f html")).ok())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The text of the shape with this id in the tree of full labels, if there is such a shape.
fn label(replay: &Value, id: &str) -> Option<String> {
    let at = |name: &str, index: &Value| &replay["scenes"][name][index.as_u64().unwrap() as usize];
    let full = list(&at("pictures", &replay["tree"])[1][0][2]);
    let shape = full.iter().map(|index| at("shapes", index)).find(|shape| shape[1] == id)?;
    Some(shape[3][2][1].as_str().unwrap_or_default().to_owned())
}

/// The call tree, with a dot of indentation for each level, and the rows that each call runs in.
fn outline(replay: &Value) -> Vec<String> {
    let mut indents: Vec<String> = Vec::new();
    let line = |(index, call): (usize, &Value)| {
        let indent = call["parent"].as_u64().map(|parent| format!("{}.", indents[parent as usize]));
        indents.push(indent.unwrap_or_default());
        let rows = list(&replay["rows"]).iter().filter(|row| row["call"] == index);
        let rows: Vec<_> = rows.filter_map(|row| row["number"].as_str()).collect();
        format!(
            "{}{}{}{} [{}]",
            indents[index],
            label(replay, &format!("call-{index}")).unwrap(),
            label(replay, &format!("value-{index}")).unwrap_or_default(),
            label(replay, &format!("fold-{index}")).map_or("", |_| " folded"),
            rows.join(" "),
        )
    };
    list(&replay["calls"]).iter().enumerate().map(line).collect()
}

#[test]
fn seven_disks_are_one_small_file() {
    let folder = Folder::new();
    folder.run("slides hanoi 7 -o deck.html").ok();
    let page = folder.read("deck.html");
    assert!(page.len() < 300_000, "{} bytes", page.len());
    assert_eq!(list(&replay(&page)["rows"]).len(), 254);
    for reference in [" src=", "url(", "\n@import"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
fn markup_stays_text() {
    let page = with_case("markup_in_text.c", "slides program.c -f html").ok();
    assert_eq!(page.matches("</script>").count(), 3);
    assert!(!page.contains("<b>a|b"));
    assert_eq!(
        replay(&page)["rows"][1]["output"],
        "</script><b>a|b</b> & $x_1$ #50% \\end{tabular} `q` \"汉\"\n"
    );
}

#[test]
fn output_is_whole_characters_that_can_be_seen() {
    let program = r#"void put(char *s) { if (*s) { putchar(*s); put(s + 1); } }
        int main() { printf("<!--"); put("汉\033\t\377\n"); }"#;
    let replay = replay(&with_program(program, "slides program.c -f html").ok());
    let output = list(&replay["rows"]).iter().filter_map(|row| row["output"].as_str());
    assert_eq!(replay["before"], "<!--");
    assert_eq!(output.collect::<String>(), "汉\\u{1b}\t\u{FFFD}\n");
}

#[test]
fn the_tree_has_every_call_and_its_value() {
    let expected = [
        "main [10]",
        ".fib(3)=2 [1 7 9]",
        "..fib(2)=1 [2 4 6]",
        "...fib(1)=1 [3]",
        "...fib(0)=0 [5]",
        "..fib(1)=1 [8]",
    ];
    assert_eq!(outline(&replay_of("fibonacci 3")), expected);
}

#[test]
fn the_tree_of_some_rows_starts_with_the_calls_already_open() {
    let expected = ["main []", ".fib(3) [7]", "..fib(2)=1 [4 6]", "...fib(0)=0 [5]", "..fib(1) []"];
    assert_eq!(outline(&replay_of("fibonacci 3 --rows 4..7")), expected);
}

#[test]
fn a_folded_call_is_a_leaf() {
    let expected =
        ["main [6]", ".fib(9)=34 [1 3 5]", "..fib(8)=21 folded [2]", "..fib(7)=13 folded [4]"];
    assert_eq!(outline(&replay_of("fibonacci 9 --depth 1")), expected);
}

#[test]
fn a_cut_stack_gives_the_tree_what_later_rows_uncover() {
    let program = "void f(int n) { if (n < 20) f(n + 1); }";
    let page = with_program(program, "slides program.c --call f(1) --rows 20..22 -f html").ok();
    let tree = outline(&replay(&page));
    let calls: Vec<_> = tree.iter().map(|line| line.trim_start_matches('.')).collect();
    assert_eq!(
        calls[..6],
        ["start []", "f(1) []", "f(2) []", "f(3) []", "⋮ 7 more frames []", "f(11) []"]
    );
    assert_eq!(calls[12..], ["f(18) [22]", "f(19) [21]", "f(20) [20]"]);
}

#[test]
fn a_runaway_says_why_its_rows_stop() {
    let outcome = with_case("no_base_case.c", "slides program.c 3 -f html");
    let notes = replay(&outcome.stdout)["rows"][3]["notes"].to_string();
    assert!(notes.contains("every path") && notes.contains("needs a base case"), "{notes}");
    outcome.fails(1);
}

#[test]
fn flags_for_tables_are_refused() {
    for (flag, value) in [("--blank", "stack"), ("--columns", "stack"), ("--layout", "table")] {
        let error = framestep(&format!("slides hanoi 3 -f html {flag} {value}")).fails(2);
        assert!(error.contains(flag), "{error}");
    }
}

#[test]
fn the_return_address_can_come_first() {
    assert_eq!(
        replay_of("hanoi 1 --return-first")["frames"][0].to_string(),
        r#"["0","1","A","B","C"]"#
    );
}
