//! A snapshot of each shape, as text.

use insta::assert_snapshot;

use crate::support::{Outcome, framestep, with_case, with_program};

const COLUMNS: &str = "--columns row,stack,data";

fn bundled(program: &str, rows: &str) -> String {
    framestep(&format!("trace {program} {COLUMNS} --rows {rows}")).ok()
}

fn case(name: &str, arguments: &str) -> Outcome {
    with_case(&format!("data/{name}"), &format!("trace program.c {COLUMNS} {arguments}"))
}

#[test]
fn values() {
    assert_snapshot!(case("global_and_static.c", "--rows 1..3").ok());
}

#[test]
fn array_with_a_span() {
    assert_snapshot!(bundled("merge_sort 4", "7..9"));
}

#[test]
fn table_that_fills_up() {
    assert_snapshot!(bundled("fibonacci_memo 4", "6..10"));
}

#[test]
fn grid() {
    assert_snapshot!(case("maze.c", "--rows 2..4").ok());
}

#[test]
fn board() {
    assert_snapshot!(bundled("n_queens 4", "3..5"));
}

#[test]
fn stack_by_an_index() {
    assert_snapshot!(bundled("hanoi_stack 2", "4..6"));
}

#[test]
fn stack_by_a_pointer() {
    assert_snapshot!(case("base_and_top.cpp", "--rows 5..7").ok());
}

#[test]
fn queue_that_wraps_round() {
    let program = "
        struct Queue { int items[4], front, rear; } q;
        void put(int x) { q.items[q.rear] = x; q.rear = (q.rear + 1) % 4; }
        void take() { if (q.front != q.rear) { q.items[q.front]; q.front = (q.front + 1) % 4; } }
        int main() { put(10); put(20); put(30); take(); take(); put(40); put(50); }";
    let arguments = format!("trace program.c {COLUMNS} --rows 9..13");
    assert_snapshot!(with_program(program, &arguments).ok());
}

#[test]
fn list_whose_arrows_turn() {
    assert_snapshot!(bundled("list_reversal 3", "3..6"));
}

#[test]
fn list_with_a_lost_node() {
    assert_snapshot!(case("pointer_by_value.c", "").ok());
}

#[test]
fn ring_that_shrinks() {
    assert_snapshot!(case("ring.c", "--rows 1..4").ok());
}

#[test]
fn double_ring() {
    assert_snapshot!(case("double_ring.c", "--rows 7..8").ok());
}

#[test]
fn tree_that_grows() {
    assert_snapshot!(bundled("search_tree 4", "12..14"));
}

#[test]
fn heap() {
    assert_snapshot!(bundled("heap_sort 6", "5..6"));
}

#[test]
fn graph_and_dangling_links() {
    let (shared, failed) =
        (case("shared_and_freed.c", "--rows 3..3"), case("shared_and_freed.c", ""));
    assert_snapshot!(shared.ok() + &failed.fails(1));
}

#[test]
fn a_million_elements() {
    assert_snapshot!(case("million.c", "--rows 5..5").ok());
}

#[test]
fn a_hundred_thousand_nodes() {
    assert_snapshot!(case("long_list.c", "--rows 50000..50000 --max-depth 200000").ok());
}
