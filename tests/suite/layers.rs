//! The source keeps to the layers of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::repository;

const LAYERS: [&str; 9] =
    ["syntax", "typing", "bytecode", "compile", "vm", "hanoi", "trace", "render", "cli"];
const INPUT_AND_OUTPUT: [&str; 6] =
    ["std::fs", "std::env", "std::process", "io::stdout", "io::stdin", "println!"];

fn is_test(path: &Path) -> bool {
    path.ends_with("tests.rs") || path.ends_with("robustness.rs")
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs") && !is_test(path)).collect()
}

#[test]
fn no_layer_uses_a_later_one_and_only_the_last_does_io() {
    for (index, layer) in LAYERS[..LAYERS.len() - 1].iter().enumerate() {
        let later = LAYERS[index + 1..].iter().map(|later| format!("crate::{later}"));
        let forbidden: Vec<_> = later.chain(INPUT_AND_OUTPUT.map(String::from)).collect();
        for path in rust_files(&repository("src").join(layer)) {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            assert_eq!(
                forbidden.iter().find(|name| code.contains(*name)),
                None,
                "{}",
                path.display()
            );
        }
    }
}
