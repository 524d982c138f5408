//! What a command reads and what it replaces: long input, encodings, links and permissions.

use std::fs;
use std::io::Write;
use std::process::{Output, Stdio};

use encoding_rs::{BIG5, GBK};

use crate::support::{FRAMESTEP, Folder, with_program};

const MEBIBYTE: usize = 1 << 20;
const COUNT: &str = "char line[1 << 20];
int main() { int n = 0; while (fgets(line, sizeof line, stdin)) n += strlen(line); printf(\"%d\", n); }";
const GREET: &str = "int main() { char name[99]; scanf(\"%s\", name); printf(\"你好%s\", name); }";

/// Runs a command whose input is this byte, without end.
fn fed_for_ever(byte: u8, arguments: &str) -> Output {
    let folder = Folder::new().file("count.c", COUNT);
    let mut command = folder.command(FRAMESTEP);
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while child.stdin.as_mut().unwrap().write_all(&[byte; 1 << 12]).is_ok() {}
    child.wait_with_output().unwrap()
}

#[test]
fn endless_input_is_refused() {
    for (byte, arguments, phrase) in [
        (b'\n', "trace hanoi", "16 MiB"),
        (b' ', "run hanoi", "16 MiB"),
        (0, "stats count.c", "16 MiB"),
        (0, "trace hanoi", "%d"),
    ] {
        let output = fed_for_ever(byte, arguments);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains(phrase), "{arguments}: {error}");
    }
}

#[test]
fn the_limit_on_input_is_exact_and_run_has_none() {
    let with = |bytes| Folder::new().file("count.c", COUNT).stdin(vec![b'x'; bytes]);
    assert_eq!(
        with(16 * MEBIBYTE).run("trace count.c -f json --no-pegs").json()[0]["output"],
        "16777216"
    );
    let folder = with(16 * MEBIBYTE + 1);
    assert!(folder.run("trace count.c").fails(1).contains("16 MiB"));
    assert_eq!(folder.run("run count.c").ok(), "16777217");
    // What is never read does no harm.
    folder.run("trace hanoi --call hanoi(1,A,B,C)").ok();
}

#[test]
fn the_encoding_applies_to_input_that_is_not_utf8() {
    let folder = || Folder::new().file("gbk.c", GBK.encode(GREET).0).file("utf8.c", GREET);
    // In GBK, 学习 happens to be valid UTF-8.
    for name in ["汉诺塔", "学习"] {
        for program in ["gbk.c", "utf8.c"] {
            let (command, greeting) =
                (format!("run {program} --encoding gbk"), format!("你好{name}"));
            assert_eq!(folder().stdin(GBK.encode(name).0).run(&command).ok(), greeting);
            assert_eq!(folder().stdin(name).run(&command).ok(), greeting);
            assert_eq!(folder().run(&format!("{command} {name}")).ok(), greeting);
        }
    }
}

#[test]
fn an_encoding_goes_by_its_code_page_too() {
    for (encoding, labels) in [
        (GBK, "cp936 CP936 ms936 windows-936 936 cp54936 gb2312 euc_cn"),
        (BIG5, "cp950 big5"),
        (encoding_rs::UTF_8, "cp65001 utf8 utf_8 utf-8-sig"),
    ] {
        for label in labels.split(' ') {
            let command = format!("run program.c ! --encoding {label}");
            assert_eq!(with_program(encoding.encode(GREET).0, &command).ok(), "你好!", "{label}");
        }
    }
}

#[test]
fn no_hint_advises_the_encoding_that_was_given() {
    for (bytes, given) in [
        (&b"// \xFF\n"[..], "gbk"),
        (b"// \xFF\n", "big5"),
        (b"\xEF\xBB\xBF// \xBA\xBA\n", "gbk"),
        (b"i\0\0\0n\0\0\0", "utf-16le"),
    ] {
        for language in ["en", "zh"] {
            let command = format!("run program.c --encoding {given} --lang {language}");
            let error = with_program(bytes, &command).fails(1);
            assert!(error.contains("`program.c`") && !error.contains(given), "{error}");
        }
    }
}

#[test]
fn a_program_on_standard_input_is_never_overwritten() {
    let folder = Folder::new().file("s.c", GREET).file("other", "old").stdin(GREET);
    for command in ["run - x", "trace - x -f text", "disasm -"] {
        assert!(folder.run(&format!("{command} -o s.c")).fails(2).contains("the program itself"));
    }
    folder.run("run - x -o other").ok();
    assert_eq!([folder.read("s.c"), folder.read("other")], [GREET, "你好x"]);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::new().file("old.txt", "precious");
    folder.run("slides hanoi 1 -f svg -o pictures").ok();
    for (command, file) in [
        ("trace hanoi 2 -o old.txt", "old.txt"),
        ("slides hanoi 2 -f svg -o pictures", "pictures/slide-002.svg"),
    ] {
        let (old, mut permissions) =
            (folder.read(file), fs::metadata(folder.path(file)).unwrap().permissions());
        permissions.set_readonly(true);
        fs::set_permissions(folder.path(file), permissions).unwrap();
        assert!(folder.run(command).fails(1).contains("read-only"), "{command}");
        assert_eq!(folder.read(file), old);
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_even_to_what_is_not_there_yet() {
    let folder = Folder::new();
    fs::create_dir(folder.path("sub")).unwrap();
    let links = [
        ("first", "sub/second"),
        ("sub/second", "target"),
        ("deck", "sub/pictures"),
        ("ring", "ring"),
    ];
    for (link, target) in links {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    for disks in [1, 2] {
        folder.run(&format!("run hanoi {disks} -o first")).ok();
        assert_eq!(folder.read("sub/target").lines().count(), (1 << disks) - 1);
    }
    folder.run("slides hanoi 1 -f svg -o deck/").ok();
    assert_eq!(folder.names("sub/pictures").len(), 2);
    folder.run("run hanoi 1 -o ring").fails(1);
    assert!(links.iter().all(|(link, _)| folder.path(link).is_symlink()));
}

#[test]
#[cfg(unix)]
fn a_named_pipe_is_written_to() {
    let script =
        format!("-c 'mkfifo pipe; \"$0\" run program.c x -o pipe & cat pipe' '{FRAMESTEP}'");
    assert_eq!(Folder::new().file("program.c", GREET).run_program("sh", &script).ok(), "你好x");
}
