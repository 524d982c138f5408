//! Java goes through the same views, referee and seeking as C does.

mod coursework;
mod diagnostics;
mod pictures;

use serde_json::{Value, json};

use crate::support::{Folder, Outcome, assert_says, framestep, read, with_program};

/// Runs a command on a file `Main.java` with this text.
fn java(text: &str, command: &str, arguments: &str) -> Outcome {
    Folder::new().file("Main.java", text).run(&format!("{command} Main.java {arguments}"))
}

fn towers(command: &str, arguments: &str) -> Outcome {
    java(&read("tests/cases/java/Towers.java"), command, arguments)
}

fn main_with(statements: &str) -> String {
    format!(
        "class Main {{\n  public static void main(String[] args) {{\n    {statements}\n  }}\n}}"
    )
}

#[test]
fn a_file_is_java_by_its_name_or_else_by_its_text() {
    let text = read("programs/hanoi_java.java");
    let moves = framestep("run hanoi 3").ok();
    assert_eq!(Folder::new().file("pasted", &text).run("run pasted 3").ok(), moves);
    let lone = Folder::new().file("pasted", "int last(int[] a) { return a[a.length - 1]; }");
    assert_says(&lone.run("run pasted --call last([4,7])").stderr, &["returns 7"]);
    assert_says(&with_program(&text, "run program.c 3").fails(1), &["looks like Java", ".java"]);
}

#[test]
fn the_edges_of_the_library_give_what_java_gives() {
    for (expression, result) in [
        ("new StringBuilder(\"ab\").insert(1, new char[] {'x', 'y'})", "axyb"),
        ("Math.max(0.0, -0.0) + \" \" + Math.max(-0.0, 0.0)", "0.0 0.0"),
        ("Math.min(0.0f, -0.0f) + \" \" + Math.min(-0.0f, 0.0f)", "-0.0 -0.0"),
        ("Character.isWhitespace((char) 0xA0)", "false"),
        ("Character.isWhitespace((char) 0x1C)", "true"),
        ("new TreeSet<Integer>((Comparator<Integer>) null).add(1)", "true"),
        ("String.format(\"%b %b\", \"no\", (String) null)", "true false"),
    ] {
        let text = main_with(&format!("System.out.print({expression});"));
        assert_eq!(java(&text, "run", "").ok(), result);
    }
    let unclear = main_with("Object no = false; System.out.printf(\"%b\", no);");
    assert_says(&java(&unclear, "run", "").fails(1), &["%b", "%s"]);
}

#[test]
fn a_lone_method_starts_at_a_call() {
    let text = read("tests/cases/java/method_only.java");
    let call = r#"--call 'mystery("abc")'"#;
    assert_says(&java(&text, "trace", "").fails(1), &[call]);
    assert_says(&java(&text, "run", call).stderr, &[r#"returns "cba""#]);
    let deepest = java(&text, "trace", &format!("{call} -f json --rows 3")).json().remove(0);
    let texts = deepest["stack"].as_array().unwrap().iter().map(|it| it["params"]["s"].clone());
    assert_eq!(texts.collect::<Value>(), json!(["abc", "bc", "c"]));
}

#[test]
fn a_call_builds_the_trees_and_lists_of_an_exercise() {
    let text = "class TreeNode { int val; TreeNode left, right; }
        class Solution {
            int depth(TreeNode t) { return t == null ? 0 : 1 + Math.max(depth(t.left), depth(t.right)); }
            int sum(List<Integer> all, int i) { return i == all.size() ? 0 : all.get(i) + sum(all, i + 1); }
        }";
    for (call, result) in [("depth([1,2,3,null,4])", "3"), ("sum([4,5,6], 0)", "15")] {
        let said = java(text, "run", &format!("--call '{call}'")).stderr;
        assert_says(&said, &[&format!("returns {result}\n")]);
    }
}

#[test]
fn the_referee_passes_right_moves_and_stops_wrong_ones() {
    assert_says(&towers("check", "64").ok(), &["Optimal", "18446744073709551615"]);
    let wrong = read("programs/hanoi_java.java").replace("1, via, from, to", "1, from, via, to");
    let outcome = java(&wrong, "check", "3");
    assert_says(&outcome.stdout, &["Illegal at move 3"]);
    outcome.fails(1);
}

#[test]
fn any_row_of_64_disks_is_that_of_the_same_program_in_c() {
    let by_strings =
        read("programs/hanoi_java.java").replace("char ", "String ").replace('\'', "\"");
    let (mut random, last) = (fastrand::Rng::with_seed(17), (1_u128 << 66) - 3);
    for number in [1, last].into_iter().chain((0..3).map(|_| random.u128(1..last))) {
        let arguments = format!("64 -f json --rows {number} --max-steps 5000000 --max-depth 66");
        let essence = |outcome: Outcome| {
            let row = outcome.json().remove(0);
            ["level", "pegs", "output", "ends"].map(|key| row[key].clone())
        };
        let expected = essence(framestep(&format!("trace hanoi_zero {arguments}")));
        assert_eq!(essence(framestep(&format!("trace hanoi_java {arguments}"))), expected);
        assert_eq!(essence(java(&by_strings, "trace", &arguments)), expected);
    }
}

#[test]
fn a_row_that_is_sought_is_that_of_the_whole_run() {
    for name in ["MergeSort", "Subsets", "IntList", "Mysteries"] {
        let text = read(&format!("tests/coursework/java/{name}.java"));
        let rows = |flags: &str| java(&text, "trace", &format!("-f json {flags}")).json();
        let all = rows("");
        for first in (1..all.len()).step_by(all.len() / 4) {
            assert_eq!(rows(&format!("--rows {first}")), all[first - 1..first], "{name}");
        }
    }
}

#[test]
fn garbage_is_reclaimed_but_what_is_reached_is_not() {
    // The strings of these moves take over 5 MiB together.
    assert_eq!(framestep("run hanoi_java 16 --max-memory 1M").ok().lines().count(), 65_535);
    let keeping = main_with(
        "Object[] kept = null;
        for (int i = 0; i < 20000; i++) {
            Object[] link = {kept, \"number \" + i};
            if (i % EVERY == 0) kept = link;
        }
        int total = 0;
        for (; kept != null; kept = (Object[]) kept[0]) total += ((String) kept[1]).length();
        System.out.println(total);",
    );
    let run = |every| java(&keeping.replace("EVERY", every), "run", "--max-memory 1M");
    let total: usize = (0..20_000).step_by(50).map(|i| format!("number {i}").len()).sum();
    assert_eq!(run("50").ok(), format!("{total}\n"));
    assert_says(&run("1").fails(1), &["OutOfMemoryError"]);
}

#[test]
fn no_view_shows_the_library() {
    let views = ["--locals --every line", "--no-data --locals", "-f json --data --locals"];
    for name in ["WordCounts", "Graph", "Pegs", "Huffman"] {
        let text = read(&format!("tests/coursework/java/{name}.java"));
        for view in views {
            let shown = java(&text, "trace", &format!("{view} --rows ..60")).ok();
            for inside in ["__", "isFixed", "room", "buckets", "outer this", "(fields)", "→×"] {
                assert!(!shown.contains(inside), "{view} {name} shows {inside}:\n{shown}");
            }
        }
    }
}
