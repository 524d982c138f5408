//! Programs in the style of real coursework, and generated ones, print what gcc or g++ prints.

use std::fs;
use std::path::PathBuf;

use crate::generate;
use crate::runaway::is_general;
use crate::support::{Folder, c_programs_in, printed, repository};

struct Coursework {
    path: PathBuf,
    folder: Folder,
    expected: String,
}

fn coursework() -> Vec<Coursework> {
    let programs = ["tests/coursework", "tests/answers"].into_iter().flat_map(c_programs_in);
    let load = |path: PathBuf| Coursework {
        folder: Folder::with_copy_of(&path),
        expected: fs::read_to_string(path.with_extension("out")).unwrap(),
        path,
    };
    let all: Vec<_> = programs.map(load).collect();
    assert!(all.len() >= 60);
    all
}

#[test]
fn coursework_prints_its_stored_output() {
    for Coursework { path, folder, expected } in coursework() {
        let outcome = folder.run("run program.c");
        // gcc warns of its `a ^= b ^= a ^= b` too.
        let deserved = usize::from(path.ends_with("compound_assignment.c"));
        assert_eq!(
            outcome.stderr.matches("warning:").count(),
            deserved,
            "{}: {outcome}",
            path.display()
        );
        assert_eq!(outcome.ok(), expected, "{}", path.display());
    }
}

#[test]
fn coursework_can_be_traced_with_its_locals() {
    for Coursework { path, folder, expected } in coursework() {
        let table = folder.run("trace program.c --locals --rows ..300");
        assert_eq!(table.status, Some(0), "{}: {}", path.display(), table.stderr);

        // Every row holds the whole stack, so the deepest calls are folded, with their output.
        let rows = folder.run("trace program.c --locals -f json --depth 4 --max-depth 100000");
        assert_eq!(rows.status, Some(0), "{}: {}", path.display(), rows.stderr);
        assert_eq!(printed(&rows.json()), expected, "{}", path.display());
    }
}

#[test]
fn no_recursion_in_coursework_is_blamed_for_meeting_a_limit() {
    let mut stopped = 0;
    for Coursework { path, folder, .. } in coursework() {
        for depth in [3, 8, 60] {
            let outcome = folder.run(&format!("run program.c --max-depth {depth}"));
            if outcome.status == Some(0) {
                break;
            }
            stopped += 1;
            assert!(is_general(&outcome.stderr), "{}: {outcome}", path.display());
        }
    }
    assert!(stopped >= 30, "{stopped}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_stored_outputs_are_those_of_gcc() {
    let shims = repository("tests/coursework");
    for Coursework { path, folder, expected } in coursework() {
        let (compiler, language) = if path.extension().unwrap() == "c" {
            ("gcc", "c")
        } else {
            ("g++", "c++ -fpermissive")
        };
        let includes = format!("-I '{0}/include' -include '{0}/shim.h'", shims.display());
        folder
            .run_program(compiler, &format!("-w {includes} -x {language} program.c -o native -lm"))
            .ok();
        assert_eq!(
            folder.run_program(folder.path("native"), "").stdout,
            expected,
            "{}",
            path.display()
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn generated_programs_print_what_gcc_prints() {
    for seed in 0..200 {
        let folder = generate::program(seed).into_folder();
        folder.run_program("gcc", "-w program.c -o native -lm").ok();
        let native = folder.run_program(folder.path("native"), "");
        assert_eq!(folder.run("run program.c"), native, "seed {seed}");
    }
}
