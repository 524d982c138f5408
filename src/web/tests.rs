//! The answers, without a browser. `web/test` drives the page.

use serde_json::{Value, json};

use super::Playground;
use crate::session::Example;

struct Page(Playground);

impl Page {
    /// With the answer to that.
    fn opening(job: &Value) -> (Self, Value) {
        let mut page = Self(Playground::new(|_| {}));
        let answer = page.ask(json!({"kind": "open", "job": job}));
        (page, answer)
    }

    fn on_example(name: &str, input: &str) -> Self {
        Self::opening(&json!({"code": Example::named(name).unwrap().text, "input": input})).0
    }

    fn ask(&mut self, request: Value) -> Value {
        serde_json::to_value(self.0.answer(serde_json::from_value(request).unwrap(), None)).unwrap()
    }

    fn rows_around(&mut self, row: u128) -> Vec<Value> {
        let mut page = self.ask(json!({"kind": "page", "row": row.to_string()}));
        serde_json::from_value(page["replay"]["rows"].take()).unwrap()
    }

    fn stride(&mut self, from: Option<&str>, stride: &str, direction: &str) -> Value {
        self.ask(json!({
            "kind": "stride", "from": from, "stride": stride, "direction": direction, "breakpoints": [],
        }))
    }
}

#[test]
fn a_page_of_a_long_run_has_its_row_and_the_one_before() {
    let mut page = Page::on_example("hanoi", "10");
    let expected = [(1, 1, 50), (50, 1, 50), (51, 50, 100), (2046, 2000, 2046), (9999, 2000, 2046)];
    for (row, first, last) in expected {
        let numbers: Vec<_> = page.rows_around(row).iter().map(|it| it["number"].clone()).collect();
        assert_eq!(numbers, (first..=last).map(|it| it.to_string()).collect::<Vec<_>>());
    }
}

#[test]
fn every_line_is_found_again_from_its_link() {
    let (mut page, mut other) = (Page::on_example("hanoi", "2"), Page::on_example("hanoi", "2"));
    let (mut stop, mut lines) = (page.stride(Some("1"), "line", "forwards"), 0);
    while stop["row"] != "6" {
        if !stop["passed"].is_null() {
            let link = json!({"kind": "enter", "row": stop["row"], "passed": stop["passed"]});
            assert_eq!(other.ask(link), stop);
            lines += 1;
        }
        page.rows_around(1);
        stop = page.stride(None, "line", "forwards");
    }
    // Rows 2 to 5 pass the lines 1,2,3,9 and 6,7 and 1,2,3,9 and 8,9.
    assert_eq!(lines, 12);
}

#[test]
fn a_run_that_is_cut_short_can_be_walked_but_not_passed() {
    let code = "void f(int n) {\n if (n) f(n - 1);\n else for (;;) {\n n = 0;\n n = 1; } }";
    let (mut page, opened) =
        Page::opening(&json!({"code": code, "call": "f(1)", "max-steps": "1000"}));
    assert_eq!(opened["problems"][0]["code"], "too-many-steps");
    assert_eq!(page.rows_around(2)[1]["notes"][0]["words"], "still running");
    let (back, on) =
        (page.stride(Some("2"), "line", "backwards"), page.stride(None, "out", "forwards"));
    assert!(back["row"] == "2" && back["passed"].as_u64() > Some(1000), "{back}");
    assert_eq!(on, json!({"row": "2", "passed": null, "replay": null}));
    assert_eq!(page.ask(json!({"kind": "enter", "row": "2", "passed": u64::MAX})), on);
}

#[test]
fn a_run_that_fails_has_the_rows_and_the_explanation_of_the_player() {
    let slow = "int g; int f(int n) { for (int i = 0; i < 500; i++) g = i; return f(n); }";
    for (code, rows, reason) in [
        ("int f(int n) { return n == 0 ? 0 : 1 + f(n - 2); }", "3", "steps over"),
        ("int f(int n) { return n > 5000 ? 0 : 1 + f(n + 1); }", "4", "1000 frames"),
        (slow, "4", "every path"),
        ("int a[4]; int f(int n) { a[n] = n; return n > 9 ? 0 : f(n + 1); }", "2", "a[4]"),
        (r#"int f(int n) { scanf("%d", &n); return n; }"#, "1", "input method"),
    ] {
        let job = json!({
            "code": code, "call": "f(3)", "input": "３", "max-depth": "1000", "max-steps": "2000000",
        });
        let (mut page, opened) = Page::opening(&job);
        assert_eq!(opened["run"]["rows"], rows, "{code}");
        assert!(opened["problems"][0].to_string().contains(reason), "{opened}");
        let replay = page.ask(json!({"kind": "page", "row": "1"}))["replay"].to_string();
        let out = page.stride(Some(rows), "out", "forwards");
        assert_eq!(out, json!({"row": rows, "passed": null, "replay": null}));

        page.ask(json!({"kind": "download", "job": job, "command": "slides", "format": "html"}));
        let player = String::from_utf8(page.0.file).unwrap();
        let deck = player.split("application/json\">").nth(1).unwrap().lines().next().unwrap();
        let deck: Value = serde_json::from_str(deck.trim_end_matches("</script>")).unwrap();
        assert_eq!(replay, deck["replay"].to_string(), "{code}");
    }
}

#[test]
fn more_input_is_asked_for_unless_it_has_been_ended() {
    let code = r#"int main() { int n; while (puts("n?"), scanf("%d", &n) == 1) ; }"#;
    let prompt = |job| Page::opening(&job).1["run"]["prompt"].clone();
    assert_eq!(prompt(json!({"code": code, "input": "1\n2"})), "n?");
    assert_eq!(prompt(json!({"code": code, "input": "1\n2", "eof": ""})), Value::Null);
}

#[test]
fn a_place_is_counted_as_javascript_counts() {
    let (_, opened) = Page::opening(&json!({"code": "/*汉😀*/int main() { return x; }"}));
    let place = &opened["problems"][0]["place"];
    assert_eq!([&place["from"], &place["to"]], [27, 28]);
}

#[test]
fn a_field_that_cannot_be_read_is_named() {
    for (name, text) in
        [("depth", "-1"), ("width", "39"), ("disks", "999"), ("pegs", "A"), ("show", "a:cube")]
    {
        let (_, opened) = Page::opening(&json!({"code": "int main() {}", name: text}));
        assert_eq!(opened["problems"][0]["message"], format!("--{name} cannot be `{text}`"));
    }
}

#[test]
fn punctuation_is_mended_only_in_code() {
    let mut page = Page::on_example("hanoi", "1");
    for (typed, mended) in [
        ("f（‘A’，“甲；乙”）；// 丙，丁", "f('A',\"甲；乙\");// 丙，丁"),
        ("puts(“a，b\")；/*（*/", "puts(\"a，b\");/*（*/"),
        ("a【1】＝\"（\" @", "a[1]=\"（\" @"),
    ] {
        assert_eq!(page.ask(json!({"kind": "mend", "text": typed})), mended);
    }
}

#[test]
fn a_download_without_end_is_refused() {
    let job = json!({"code": r#"int main() { for (;;) printf("%60000d", 1); }"#, "max-steps": "1000000000"});
    let request = json!({"kind": "download", "job": job, "command": "run", "format": "text"});
    let answer = Page::on_example("hanoi", "1").ask(request);
    assert_eq!(answer["problems"][0]["code"], "download-too-large");
}

#[test]
fn n_takes_the_place_of_the_first_integer() {
    let code = r#"int f(int n) { return n ? f(n - 1) : 0; }
        int main() { char word[9]; int n; scanf("%s %d", word, &n); return f(n); }"#;
    for (name, text) in [("input", "x 9 7"), ("input", "5 {}"), ("call", "f(9)")] {
        let job = json!({"code": code, name: text, "each": "2..3"});
        let mut page = Page::on_example("hanoi", "1");
        page.ask(json!({"kind": "download", "job": job, "command": "growth", "format": "json"}));
        let runs = serde_json::Deserializer::from_slice(&page.0.file).into_iter::<Value>();
        let calls: Vec<_> = runs.map(|run| run.unwrap()["calls"].take()).collect();
        assert_eq!(calls, [3, 4], "{text}");
    }
}
