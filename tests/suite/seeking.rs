//! Runs that could never finish, and calls that only look as if they could be skipped.

use std::fmt::Write;

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{framestep, read, with_program};

/// A row of `hanoi` as JSON, worked out from the shape of the recursion alone.
fn hanoi_row(disks: u32, row: u128) -> String {
    let (mut n, [mut x, mut y, mut z], mut address) = (disks, ['A', 'B', 'C'], 0);
    let (mut offset, mut moves, mut stack) = (row - 1, 0_u128, Vec::new());
    let (lines, prints, ends) = loop {
        stack.push(format!(r#"{{"function":"hanoi","params":{{"n":{n},"x":"{x}","y":"{y}","z":"{z}"}},"return":"{address}"}}"#));
        if n == 1 {
            moves += 1;
            break ("1,2,3,9", true, "return");
        }
        // A call has a row, its first inner call, a row, its second inner call, and a row.
        let (inner_rows, half) = ((1 << n) - 3, 1 << (n - 1));
        if offset == 0 {
            break ("1,2,4,5", false, "call");
        } else if offset <= inner_rows {
            (offset, y, z, address) = (offset - 1, z, y, 6);
        } else if offset == inner_rows + 1 {
            moves += half;
            break ("6,7", true, "call");
        } else if offset <= 2 * inner_rows + 1 {
            (offset, moves, x, y, address) = (offset - inner_rows - 2, moves + half, y, x, 8);
        } else {
            moves += 2 * half - 1;
            break ("8,9", false, "return");
        }
        n -= 1;
    };

    // Disk d has moved (moves + 2^(d-1)) / 2^d times, always the same way round.
    let mut pegs = [const { Vec::new() }; 3];
    for disk in (1..=disks).rev() {
        let step = if (disks - disk).is_multiple_of(2) { 2 } else { 1 };
        pegs[usize::try_from(((moves + (1 << (disk - 1))) >> disk) % 3 * step % 3).unwrap()]
            .push(disk);
    }
    let output = if prints { format!("{n}: {x}-->{z}\\n") } else { String::new() };
    let (level, stack, pegs) =
        (stack.len(), stack.join(","), json!({"A": pegs[0], "B": pegs[1], "C": pegs[2]}));
    let text = if row < 1 << 53 { String::new() } else { format!(r#","row_text":"{row}""#) };
    format!(
        r#"{{"row":{row}{text},"level":{level},"lines":[{lines}],"stack":[{stack}],"output":"{output}","pegs":{pegs},"ends":"{ends}"}}"#
    )
}

#[test]
fn the_formula_gives_the_reference_trace() {
    let reference = read("tests/reference/hanoi-4.jsonl");
    assert!(reference.lines().take(29).eq((1..30).map(|row| hanoi_row(4, row))));
}

#[test]
fn any_row_of_64_disks_is_that_of_the_formula() {
    let mut random = fastrand::Rng::with_seed(64);
    let last = (1 << 65) - 13;
    let firsts = [1, 10_u128.pow(18), (1 << 64) - 5, last]
        .into_iter()
        .chain((0..12).map(|_| random.u128(1..last)));
    for first in firsts {
        let expected = (first..=first + 10).fold(String::new(), |mut text, row| {
            writeln!(text, "{}", hanoi_row(64, row)).unwrap();
            text
        });
        // So few steps are enough only if nearly everything is skipped.
        let rows =
            format!("trace hanoi 64 -f json --rows {first}..{} --max-steps 50000", first + 10);
        assert_eq!(framestep(&rows).ok(), expected);
    }
}

#[test]
fn stats_are_exact() {
    let starts =
        |outcome: String, expected: &str| assert!(outcome.starts_with(expected), "{outcome}");
    let hanoi = framestep("stats hanoi 64 -f json").ok();
    let counts = concat!(
        r#"{"calls":18446744073709551615,"calls_text":"18446744073709551615","#,
        r#""rows":36893488147419103230,"rows_text":"36893488147419103230","max_level":64,"#,
    );
    starts(hanoi, counts);
    // 2 F(n + 1) - 1 calls.
    starts(
        framestep("stats fibonacci 40 -f json").ok(),
        r#"{"calls":331160281,"rows":662320562,"max_level":40,"#,
    );
    let wide = "long long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }";
    starts(
        with_program(wide, "stats program.c --call fib(90) -f json").ok(),
        r#"{"calls":9320093220751060617,"#,
    );
    assert_snapshot!(framestep("stats merge_sort 8").ok());
}

#[test]
fn a_count_is_refused_and_never_wrapped() {
    assert!(
        framestep("stats hanoi 127 -f json").ok().contains(&format!("\"rows\":{}", u128::MAX - 1))
    );
    assert!(framestep("stats hanoi 128").fails(1).contains("more than 2^128 - 1 rows"));
    assert!(framestep("trace hanoi 128").fails(1).contains("has more than"));
}

#[test]
fn a_long_trace_says_how_many_rows_it_has() {
    assert!(framestep("trace hanoi 64").fails(1).contains("has 36893488147419103230 rows"));
    let counting = "int calls; void f(int n) { calls++; if (n) { f(n - 1); f(n - 1); } } int main() { f(60); }";
    assert!(
        with_program(counting, "trace program.c --max-steps 300000")
            .fails(1)
            .contains("has more than")
    );
}

#[test]
fn a_folded_call_shows_its_first_lines_and_a_count() {
    assert_snapshot!(framestep("trace hanoi 64 --depth 1 --rows 2..3").ok());
    let row = framestep("trace hanoi 20 --depth 1 --rows 2 -f json").json().remove(0);
    let shown = row["output"].as_str().unwrap().lines().count() as u64;
    assert_eq!(shown + row["output_lines_omitted"].as_u64().unwrap(), (1 << 19) - 1);
}

#[test]
fn a_call_that_reaches_outside_its_frame_is_run_for_real() {
    let effects = [
        "global++",
        "++*caller",
        "++*heap",
        "++counter",
        "rand() % 5",
        "getchar()",
        "strlen(strtok(NULL, \" \"))",
    ];
    for effect in effects {
        let program = format!(
            "int global;
             int f(int n, int *caller, int *heap) {{
                 static int counter;
                 return n ? f(n - 1, caller, heap) + f(n - 1, caller, heap) : {effect};
             }}
             int main() {{
                 char words[] = \"a b cc d eee f g hh i j kkkk l m n oo p qq\";
                 int local = 0;
                 strtok(words, \" \");
                 printf(\"%d\", f(4, &local, calloc(1, 4)));
             }}"
        );
        let input = "abcdefghijklmnopq";
        let last_row =
            with_program(&program, &format!("trace program.c {input} -f json --rows 62"))
                .json()
                .remove(0);
        assert_eq!(
            last_row["output"],
            with_program(&program, &format!("run program.c {input}")).ok(),
            "{effect}"
        );
    }
}

#[test]
fn a_call_with_arrays_of_its_own_is_skipped() {
    let program =
        "int f(int n) { int a[2] = {n - 1, n - 1}; return n ? (f(a[0]) + f(a[1])) % 7 : 1; }";
    let stats =
        with_program(program, "stats program.c --call f(62) -f json --max-steps 100000").json();
    assert_eq!(stats[0]["calls"], json!((1_u64 << 63) - 1));
}

#[test]
fn a_call_that_was_legal_once_is_judged_again_on_other_pegs() {
    let program = read("programs/hanoi.mc").replace(
        "hanoi(disks, 'A', 'B', 'C');",
        "for (int i = 0; i < 2; i++) hanoi(disks, 'A', 'B', 'C');",
    );
    // The second time, the top disk of A is 5, which the first move calls disk 1.
    let verdict = with_program(program, "check program.c 4 --disks 6 -f json").json().remove(0);
    assert_eq!((&verdict["verdict"], &verdict["at_move"]), (&json!("illegal"), &json!(16)));
}

#[test]
fn skipping_does_not_hide_a_stack_that_is_too_deep() {
    let program = "int f(int n) { return n ? 1 + f(n - 1) : 0; } int g(int n) { return n ? g(n - 1) : f(20); }
        int main() { f(20); g(20); }";
    assert!(
        with_program(program, "stats program.c --max-depth 41").fails(1).contains("--max-depth")
    );
    with_program(program, "stats program.c --max-depth 42").ok();
}

#[test]
fn moves_and_lines_past_counting_are_refused() {
    assert!(
        framestep("check hanoi_adjacent 80")
            .ok()
            .contains(&format!("in {} moves", 3_u128.pow(80) - 1))
    );
    for command in
        ["check hanoi_adjacent 81", "check hanoi_adjacent 128", "trace hanoi 130 --depth 1"]
    {
        assert!(framestep(command).fails(1).contains("more than 2^128 - 1"), "{command}");
    }
}

#[test]
fn skipping_does_not_hide_a_lack_of_memory() {
    let program = "int f() { char b[600000]; int s = 0; for (int i = 0; i < 20; i++) s += b[i] = i; return s; }
        int main() { f(); malloc(600000); f(); }";
    assert!(
        with_program(program, "stats program.c --max-memory 1M").fails(1).contains("--max-memory")
    );
    with_program(program, "stats program.c --max-memory 2M").ok();
}

#[test]
fn a_variable_length_parameter_has_its_shape_in_every_row() {
    let program = "void f(int n, int a[n][n]) {} int main() { int a[2][2] = {1, 2, 3, 4}; f(2, a); f(2, a); }";
    let rows = with_program(program, "trace program.c -f json").json();
    assert_eq!(rows[2]["stack"][0]["params"]["a"], json!([[1, 2], [3, 4]]));
}
