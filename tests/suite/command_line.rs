//! What all commands share: programs, input, output files, exit status and help.

use std::io::Read;
use std::process::Stdio;

use crate::support::{FRAMESTEP, Folder, bundled_names, framestep, read, with_program};

const ECHO: &str =
    "int main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a + b); return a; }";

#[test]
fn input_is_the_words_or_else_standard_input() {
    let folder = Folder::new().file("program.c", ECHO).stdin("\u{FEFF}0\r\n7\r\n");
    assert_eq!(folder.run("run program.c").ok(), "7");
    assert_eq!(folder.run("run program.c 0 -5").ok(), "-5");
    assert_eq!(folder.run("run program.c 3 1").status, Some(3));
}

#[test]
fn a_program_is_a_file_or_standard_input_or_else_a_bundled_one() {
    assert_eq!(framestep("run hanoi 1").ok(), "1: A-->C\n");
    assert_eq!(Folder::new().file("hanoi", ECHO).run("run hanoi 0 1").ok(), "1");
    assert_eq!(Folder::new().stdin(ECHO).run("run - 0 2").ok(), "2");
    assert!(framestep("run hanio 1").fails(1).contains("`hanoi`"));
}

#[test]
fn every_program_under_programs_is_bundled_and_can_be_traced() {
    let list = framestep("examples").ok();
    assert_eq!(list.lines().count(), bundled_names().len());
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let extension = if name.ends_with("_java") { "java" } else { "mc" };
        assert_eq!(
            framestep(&format!("examples {name}")).ok(),
            read(&format!("programs/{name}.{extension}"))
        );
        assert!(
            framestep(&format!("trace {name} 3 2")).ok().contains("the program ends"),
            "{name}"
        );
    }
}

#[test]
fn a_file_gets_the_format_of_its_extension() {
    let folder = Folder::new();
    assert_eq!(folder.run("trace hanoi 3 -o rows.jsonl").ok(), "");
    assert_eq!(folder.read("rows.jsonl"), read("tests/reference/hanoi-3.jsonl"));
    folder.run("trace hanoi 3 -o table.TXT").ok();
    assert_eq!(folder.read("table.TXT"), framestep("trace hanoi 3").ok());
    assert!(folder.run("trace hanoi 3 -o table.odt").fails(2).contains(".csv"));
}

#[test]
fn a_failed_command_leaves_the_old_file_and_no_other() {
    for command in [
        "trace hanoi 0",
        "trace hanoi 0 -f json",
        "trace hanoi 30",
        "run factorial 30",
        "stats hanoi",
    ] {
        let folder = Folder::new().file("old.txt", "precious");
        folder.run(&format!("{command} -o old.txt")).fails(1);
        assert_eq!(folder.read("old.txt"), "precious");
        assert_eq!(folder.names(""), ["old.txt"]);
    }
}

#[test]
fn the_program_is_never_overwritten() {
    let folder = Folder::new().file("program.txt", ECHO);
    for command in ["run", "trace", "disasm", "check", "stats", "tree"] {
        folder.run(&format!("{command} program.txt 0 1 -o ./program.txt")).fails(2);
    }
    assert_eq!(folder.read("program.txt"), ECHO);
}

#[test]
fn a_wrong_command_line_has_status_2() {
    for arguments in [
        "--rows 0..3",
        "--rows 5..2",
        "--rows x",
        "--only hanio",
        "--pegs A,B",
        "--pegs A,A,B",
        "--disks 129",
        "--move-format {from}",
        "--max-memory lots",
        "--encoding klingon",
        "--lang fr",
        "-f json --blank stack",
    ] {
        assert_ne!(framestep(&format!("trace hanoi 3 {arguments}")).fails(2), "", "{arguments}");
    }
    framestep("check hanoi 3 --to A").fails(2);
}

#[test]
fn rows_can_be_picked() {
    let numbers = |range: &str| -> Vec<u64> {
        let rows = framestep(&format!("trace hanoi 3 -f json --rows {range}")).json();
        rows.iter().map(|row| row["row"].as_u64().unwrap()).collect()
    };
    assert_eq!(
        [numbers("..2"), numbers("13.."), numbers("5"), numbers("14..99")],
        [vec![1, 2], vec![13, 14], vec![5], vec![14]]
    );
    for format in ["text", "json"] {
        assert!(
            framestep(&format!("trace hanoi 3 --rows 15.. -f {format}"))
                .fails(1)
                .contains("ends at row 14")
        );
    }
    framestep("trace hanoi 3 --max-rows 14").ok();
    assert!(framestep("trace hanoi 3 --max-rows 13").fails(1).contains("--max-rows"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for arguments in
        ["run hanoi 40", "trace hanoi 40 -f csv", "trace hanoi 40 -f json", "trace hanoi 10"]
    {
        let folder = Folder::new();
        let mut command = folder.command(FRAMESTEP);
        let mut child = command
            .args(arguments.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[test]
fn colour_is_only_for_terminals_unless_asked_for() {
    let coloured = |arguments| framestep(arguments).to_string().contains('\x1B');
    assert!(coloured("trace hanoi 1 --color always") && coloured("run hanoi 0 --color always"));
    assert!(!coloured("trace hanoi 1") && !coloured("run hanoi 0"));
    let escapes = "void f() { puts(\"\\033[2J\"); } int main() { f(); }";
    assert!(with_program(escapes, "trace program.c").ok().contains("\\u{1b}[2J"));
}

#[test]
fn each_commands_help_has_an_example_that_works() {
    let help = framestep("--help").ok();
    let commands = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = commands
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert_eq!(commands.len(), 11);
    for command in commands {
        let help = framestep(&format!("{command} --help")).ok();
        assert!(run_examples(&help) > 0, "{command}");
    }
}

#[test]
fn the_readmes_commands_work_and_its_table_is_real() {
    let readme = read("README.md");
    assert!(run_examples(&readme) >= 8);
    assert!(readme.contains(&framestep("trace hanoi 3 --rows 2..4").ok()));
}

/// Runs each line that starts with `framestep`, in one folder, and returns how many there were.
fn run_examples(text: &str) -> usize {
    let (folder, mut count) = (Folder::new(), 0);
    let commands = text.lines().filter_map(|line| line.trim_start().strip_prefix("framestep "));
    for command in commands.map(|line| line.split(" # ").next().unwrap()) {
        let (command, file) = command
            .split_once(" > ")
            .map_or((command, None), |(command, file)| (command, Some(file)));
        let outcome = folder.run(command);
        // The stepper needs a terminal, and the programs named `mistake` are wrong on purpose.
        let status =
            i32::from(command.starts_with("step ") || command.starts_with("check mistake"));
        assert_eq!(outcome.status, Some(status), "{command}: {}", outcome.stderr);
        if let Some(file) = file {
            std::fs::write(folder.path(file.trim()), outcome.stdout).unwrap();
        }
        count += 1;
    }
    count
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = framestep(&format!("completions {shell}")).ok();
        assert!(script.contains("disasm") && script.contains("move-format"), "{shell}");
    }
}
