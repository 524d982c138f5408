//! The stepper as a command. Its screens and its time travel are tested beside their code.

use crate::support::{Tmux, framestep, with_program};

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

/// Runs `command`, lets `use_it` bring it to an end, and checks that the terminal is as it was.
fn restores_the_terminal(command: &str, status: u8, use_it: impl FnOnce(&Tmux)) {
    let tmux = Tmux::start(&format!(
        "before=$(stty -g)\n{command}\nstatus=$?\n\
         [ \"$(stty -g)\" = \"$before\" ] && echo \"restored with $status.\""
    ));
    tmux.wait_for("Nothing has run yet");
    use_it(&tmux);
    tmux.wait_for(&format!("restored with {status}."));
    assert_eq!(tmux.run("display -p '#{alternate_on} #{cursor_flag}'").trim(), "0 1");
}

#[test]
#[ignore = "needs tmux"]
fn a_piped_program_asks_for_input_and_follows_a_resize() {
    restores_the_terminal("$FRAMESTEP examples hanoi | $FRAMESTEP step -", 0, |tmux| {
        tmux.run("send-keys End 3 Enter Left");
        tmux.wait_for("row 13 ");
        tmux.wait_for("7 moves");
        tmux.run("resize-window -x 120 -y 30");
        tmux.wait_for("b breakpoint");
        tmux.run("send-keys q");
    });
}

#[test]
#[ignore = "needs tmux"]
fn long_work_is_stopped_by_a_key_and_by_a_signal() {
    let command = "echo 'int main() { for (;;); }' > loop.c\n\
        sh -c 'echo $$ > pid; exec \"$0\" step loop.c --max-steps 999999999999' $FRAMESTEP";
    restores_the_terminal(command, 130, |tmux| {
        tmux.run("send-keys End");
        tmux.wait_for("working");
        tmux.run("send-keys Escape");
        tmux.wait_for("Stopped before");
        tmux.run("send-keys End");
        tmux.wait_for("working");
        tmux.folder.run_program("sh", "-c 'kill $(cat pid)'").ok();
    });
}

#[test]
#[ignore = "needs tmux"]
fn an_error_that_input_brings_is_shown_on_the_restored_terminal() {
    restores_the_terminal("$FRAMESTEP step hanoi --pegs A,B,C", 1, |tmux| {
        tmux.run("send-keys End 200 Enter");
        tmux.wait_for("error:");
    });
}

#[test]
#[ignore = "needs tmux"]
fn every_key_of_a_long_burst_is_answered() {
    restores_the_terminal("$FRAMESTEP step hanoi 12 --no-pegs", 0, |tmux| {
        tmux.run("send-keys -N 1100 Right");
        tmux.wait_for("row 1100 ");
        tmux.run("send-keys q");
    });
}

#[test]
#[ignore = "needs tmux"]
fn a_signal_ends_a_wait_for_a_key() {
    let command = "sh -c 'echo $$ > pid; exec \"$0\" step hanoi 3' $FRAMESTEP";
    restores_the_terminal(command, 130, |tmux| {
        tmux.folder.run_program("sh", "-c 'kill -INT $(cat pid)'").ok();
    });
}

#[test]
#[ignore = "needs tmux"]
fn an_endless_pipe_is_refused_before_the_screen_opens() {
    Tmux::start("yes | $FRAMESTEP step hanoi").wait_for("16 MiB");
}

#[test]
#[ignore = "needs tmux"]
fn a_table_fits_the_terminal_and_a_file_does_not_depend_on_it() {
    let trace = "trace merge_sort 8 --rows 8";
    let tmux =
        Tmux::start(&format!("$FRAMESTEP {trace} -o table.txt\n$FRAMESTEP {trace}\necho end."));
    tmux.wait_for("end.");
    tmux.wait_for(&tmux.folder.run(&format!("{trace} --width 80")).ok());
    assert_eq!(
        tmux.folder.read("table.txt"),
        tmux.folder.run(&format!("{trace} --width 100")).ok()
    );
}
