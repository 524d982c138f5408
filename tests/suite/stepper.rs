//! The stepper as a command. Its screens and its time travel are tested beside their code.

use crate::support::{framestep, with_program};

#[test]
fn without_a_terminal_it_points_to_trace() {
    let error = framestep("step hanoi 3").fails(1);
    assert!(error.contains("needs a terminal") && error.contains("framestep trace"), "{error}");
}

#[test]
fn a_mistake_in_the_program_is_reported_first() {
    let error = with_program("int main() { return x; }", "step program.c").fails(1);
    assert!(error.contains("`x`") && !error.contains("terminal"), "{error}");
}
