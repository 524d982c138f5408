//! Java's references lead to the pictures that C's pointers do.

use insta::assert_snapshot;

use super::java;
use crate::support::{framestep, read};

const COLUMNS: &str = "--columns row,stack,data,notes";

fn coursework(command: &str, name: &str, flags: &str) -> String {
    java(&read(&format!("tests/coursework/java/{name}.java")), command, flags).ok()
}

fn rows(name: &str, rows: &str) -> String {
    coursework("trace", name, &format!("{COLUMNS} --rows {rows}"))
}

#[test]
fn tree_and_the_list_that_is_made_of_it() {
    assert_snapshot!(
        framestep(&format!("trace search_tree_java 3 {COLUMNS} --rows 12..15,22")).ok()
    );
}

#[test]
fn arrays_that_are_copied_are_known_by_their_contents() {
    assert_snapshot!(rows("MergeSort", "5") + &coursework("tree", "MergeSort", ""));
}

#[test]
fn maze() {
    assert_snapshot!(rows("Maze", "6"));
}

#[test]
fn grid_of_boxes() {
    assert_snapshot!(coursework("trace", "EditDistance", &format!("1 cat cut {COLUMNS} --rows 9")));
}

#[test]
fn map() {
    assert_snapshot!(rows("FibonacciMemo", "14"));
}

#[test]
fn stacks_of_the_library_and_of_the_program() {
    assert_snapshot!(rows("TowersOfStacks", "8") + &rows("ArrayStack", "13"));
}

#[test]
fn constants_of_an_enum() {
    assert_snapshot!(rows("Pegs", "7..8"));
}
