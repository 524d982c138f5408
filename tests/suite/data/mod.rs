//! The data beside the stack: what is found, what it is called, and that it is true.

mod shapes;
mod truth;

use serde_json::{Value, json};

use crate::support::{TABLE_FORMATS, framestep, with_case, with_program};

/// The thing of this name in a row of JSON.
fn thing<'a>(row: &'a Value, name: &str) -> &'a Value {
    let found = row["data"].as_array().unwrap().iter().find(|thing| thing["name"] == name);
    found.unwrap_or_else(|| panic!("no `{name}` in {row}"))
}

#[test]
fn json_has_the_data_only_when_asked() {
    assert!(framestep("trace binary_search 17 -f json").json()[1].get("data").is_none());
    let rows = framestep("trace binary_search 17 -f json --data").json();
    let expected = json!([{
        "name": "a",
        "shape": "array",
        "items": [2, 3, 5, 7, 11, 13, 17, 19],
        "markers": {"low": 4, "high": 7, "mid": 5},
        "changed": [],
    }]);
    assert_eq!(rows[1]["data"], expected);
}

#[test]
fn csv_has_the_data_only_as_a_column_that_is_named() {
    assert!(!framestep("trace n_queens 4 -f csv").ok().contains("data"));
    let csv = framestep("trace n_queens 4 -f csv --columns row,data --rows 1..1").ok();
    assert!(csv.starts_with("row,data") && csv.contains("Q•"), "{csv}");
}

#[test]
fn without_data_a_frame_shows_what_it_points_to() {
    let table = framestep("trace binary_search 17 --no-data --rows 1..1").ok();
    assert!(!table.contains("data") && table.contains("{2,"), "{table}");
}

#[test]
fn with_nothing_to_draw_there_is_no_column() {
    for program in ["hanoi 3", "fibonacci 4", "gcd 12 18"] {
        assert!(!framestep(&format!("trace {program}")).ok().contains("data"), "{program}");
    }
}

#[test]
fn a_pointer_to_a_node_in_an_array_is_that_node() {
    let rows = framestep("trace tree_traversal 7 -f json").json();
    let leaf = &rows[2]["stack"][2]["params"]["tree"];
    assert_eq!(*leaf, json!({"value": 4, "left": null, "right": null}));
}

#[test]
fn shapes_do_not_come_from_names() {
    let program = "
        int stack[4] = {1, 2, 3, 4}, tree[4], queue;
        void f(int top) {
            if (top == 4) return;
            tree[queue++] = stack[top];
            f(top + 1);
            queue--;
        }
        int main() { f(0); }";
    let rows = with_program(program, "trace program.c -f json --data").json();
    assert_eq!(thing(&rows[1], "stack")["shape"], "array");
    assert_eq!(thing(&rows[1], "tree")["shape"], "stack");
    assert_eq!(thing(&rows[1], "tree")["items"], json!([1, 2]));
}

#[test]
fn show_adds_a_variable_or_corrects_a_shape() {
    let rows = framestep("trace binary_search 17 -f json --show n --show mid").json();
    assert_eq!(thing(&rows[1], "n")["value"], 17);
    assert_eq!(thing(&rows[1], "mid")["value"], 5);
    let rows = framestep("trace n_queens 4 -f json --show queen:array").json();
    assert_eq!(thing(&rows[1], "queen")["items"], json!([1, 3, 0, 0, 0, 0, 0, 0]));
    let rows = framestep("trace merge_sort 4 -f json --show a:tree").json();
    assert_eq!(thing(&rows[0], "a")["nodes"][0]["links"], json!({"left": "a[1]", "right": "a[2]"}));
}

#[test]
fn show_says_what_is_wrong_with_its_argument() {
    assert!(framestep("trace n_queens 4 --show quen").fails(2).contains("`queen`"));
    assert!(framestep("trace n_queens 4 --show row:tree").fails(2).contains("`int`"));
    assert!(framestep("trace n_queens 4 --show queen:chess").fails(2).contains("board"));
}

#[test]
fn an_error_names_what_its_pointers_point_to() {
    let error = with_case("data/two_pointers.c", "run program.c").fails(1);
    assert!(error.contains("p = &a, q = &b, z = NULL"), "{error}");
}

#[test]
fn a_call_is_named_by_what_tells_it_from_its_siblings() {
    for (program, name) in [
        ("merge_sort 4", "merge_sort {5,7,2,8}"),
        ("tree_traversal 7", "inorder(4)"),
        ("n_queens 4", "place(2, 4) {queen[1]=3}"),
        ("subsets 2", "subsets(3, 2) {1,2}"),
        ("string_reversal 4", "reverse \"tr\""),
        ("heap_sort 4", "sift_down(1, 4)"),
    ] {
        let tree = framestep(&format!("tree {program}")).ok();
        assert!(tree.contains(name), "{tree}");
    }
}

#[test]
fn only_work_that_is_done_again_repeats() {
    assert!(framestep("tree fibonacci 4").ok().contains("repeats"));
    for program in ["fibonacci_memo 5", "hanoi 4"] {
        assert!(!framestep(&format!("tree {program}")).ok().contains("repeats"), "{program}");
    }
    assert!(!with_case("data/memo.c", "tree program.c 5").ok().contains("repeats"));
}

#[test]
fn a_worksheet_keeps_the_outlines_and_gives_no_value_away() {
    let program = "
        int a[3];
        void f(int i) { if (i < 3) { a[i] = 98700 + 11 * i; f(i + 1); } }
        int main() { f(0); }";
    for format in TABLE_FORMATS {
        let table = |flags| with_program(program, &format!("trace program.c -f {format} {flags}"));
        assert!(table("").ok().contains("98722"), "{format}");
        assert!(!table("--blank data").ok().contains("98722"), "{format}");
    }
}

#[test]
fn a_row_has_the_same_data_however_it_is_reached() {
    for program in ["merge_sort 8", "list_reversal 5", "search_tree 8", "hanoi_stack 3", "maze 3"] {
        let all = framestep(&format!("trace {program} -f json --data")).json();
        let some = framestep(&format!("trace {program} -f json --data --rows 7..9")).json();
        assert_eq!(some, all[6..9], "{program}");
    }
}

#[test]
fn the_buffer_of_a_merge_is_no_queue_but_parallel_arrays_are() {
    let program = "
        int t[4], x[4], y[4];
        void merge(int a[], int l, int m, int r) {
            int i = l, j = m + 1, k = 0;
            while (i <= m && j <= r) t[k++] = a[i] < a[j] ? a[i++] : a[j++];
            while (i <= m) t[k++] = a[i++];
            for (i = 0; i < k; i++) a[l + i] = t[i];
        }
        int search(void) {
            int head = 0, tail = 0, sum = 0;
            x[tail] = 1; y[tail] = 2; tail++;
            while (head < tail) { sum += x[head] + y[head]; head++; }
            return sum;
        }
        int main() { int a[] = {4, 3}; merge(a, 0, 0, 1); search(); }";
    let rows = with_program(program, "trace program.c -f json --data").json();
    assert_eq!(thing(&rows[0], "t")["shape"], "array");
    assert_eq!(thing(&rows[2], "x")["shape"], "queue");
}

#[test]
fn a_call_that_reads_input_or_draws_a_number_repeats_nothing() {
    for next in ["getchar()", "rand()"] {
        let program = format!(
            "int f(int n) {{ {next}; return n ? f(n - 1) + f(n - 1) : 1; }} int main() {{ f(1); }}"
        );
        let tree = with_program(program, "tree program.c abc").ok();
        assert!(tree.contains("#3 f(0) = 1") && !tree.contains("repeats"), "{tree}");
    }
}
