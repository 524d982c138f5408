//! Ctrl-C, SIGTERM and `nohup`. Each test waits until the command is seen to be at the right point.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::thread::yield_now;

use crate::support::{FRAMESTEP, Folder};

const SIGNALS: [&str; 2] = ["INT", "TERM"];

fn start(folder: &Folder, program: &str, arguments: &str) -> Child {
    let mut command = folder.command(program);
    command.args(shlex::split(arguments).unwrap());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn send(signal: &str, child: &Child) {
    Folder::new().run_program("sh", &format!("-c 'kill -{signal} {}'", child.id())).ok();
}

fn line_from(stream: &mut impl Read) -> String {
    BufReader::new(stream).lines().next().unwrap().unwrap()
}

/// The pipes stay open, so that nothing but the signal can end the command.
#[track_caller]
fn assert_ends(signal: &str, mut child: Child) {
    let _stdin = child.stdin.take();
    send(signal, &child);
    assert_eq!(child.wait().unwrap().code(), Some(130), "{signal}");
}

#[test]
fn a_signal_ends_a_command_that_is_blocked_on_writing() {
    for arguments in ["run hanoi 40", "trace hanoi 40 -f csv", "trace hanoi 10"] {
        for signal in SIGNALS {
            let mut child = start(&Folder::new(), FRAMESTEP, arguments);
            line_from(child.stdout.as_mut().unwrap());
            assert_ends(signal, child);
        }
    }
}

#[test]
fn a_signal_while_reading_or_running_leaves_the_old_file_and_no_other() {
    for rest in ["getchar();", "for (;;) puts(\"more\");"] {
        for signal in SIGNALS {
            let program = format!("int main() {{ fputs(\"ready\\n\", stderr); {rest} }}");
            let folder = Folder::new().file("program.c", program).file("old", "precious");
            let mut child = start(&folder, FRAMESTEP, "run program.c -o old");
            assert_eq!(line_from(child.stderr.as_mut().unwrap()), "ready");
            assert_ends(signal, child);
            assert_eq!(folder.read("old"), "precious");
            assert_eq!(folder.names(""), ["old", "program.c"]);
        }
    }
}

/// The note about `move` comes as it waits for input. From there the run is short, and drawing long.
const DRAWN_SLOWLY: &str = "void move() {} void f(int n) { move(); if (n) f(n - 1); }
int main() { f(getchar() * 9); }";

#[test]
fn a_signal_while_drawing_leaves_the_old_file() {
    for (command, file) in [("slides", "old.pptx"), ("trace", "old.html")] {
        let folder = Folder::new().file("program.c", DRAWN_SLOWLY).file(file, "precious");
        let arguments = format!("{command} program.c --max-rows 9999 -o {file}");
        let mut child = start(&folder, FRAMESTEP, &arguments);
        assert!(line_from(child.stderr.as_mut().unwrap()).contains("`move`"));
        child.stdin.as_mut().unwrap().write_all(b"z\n").unwrap();
        assert_ends("INT", child);
        assert_eq!(folder.read(file), "precious");
        assert_eq!(folder.names(""), [file, "program.c"]);
    }
}

#[test]
fn a_signal_while_saving_leaves_the_old_pictures_or_comes_too_late() {
    let folder = Folder::new();
    folder.run("slides hanoi 1 -f svg -o pictures").ok();
    let old = folder.names("pictures");
    let mut child = start(&folder, FRAMESTEP, "slides hanoi 7 -f svg -o pictures");
    while folder.names("pictures") == old && child.try_wait().unwrap().is_none() {
        yield_now();
    }
    if child.try_wait().unwrap().is_none() {
        send("TERM", &child);
    }
    let (status, names) = (child.wait().unwrap().code(), folder.names("pictures"));
    assert!(
        matches!((status, names.len()), (Some(130), 2) | (Some(0), 254)),
        "{status:?} {names:?}"
    );
}

#[test]
fn rows_are_not_held_back_by_an_endless_loop() {
    let folder = Folder::new().file("program.c", "void f() {} int main() { f(); for (;;); }");
    let arguments = "trace program.c -f json --no-pegs --max-steps 9999999999999";
    let mut child = start(&folder, FRAMESTEP, arguments);
    assert!(line_from(child.stdout.as_mut().unwrap()).starts_with(r#"{"row":1,"#));
    assert_ends("INT", child);
}

#[test]
fn nohup_protects_a_run() {
    let program = r#"int main() { puts("ready"); return getchar(); }"#;
    let folder = Folder::new().file("program.c", program);
    let mut child = start(&folder, "nohup", &format!("'{FRAMESTEP}' run program.c"));
    assert_eq!(line_from(child.stdout.as_mut().unwrap()), "ready");
    send("HUP", &child);
    child.stdin.as_mut().unwrap().write_all(b"A").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(65));
}
