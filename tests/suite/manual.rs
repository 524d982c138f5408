//! What the manual shows after `$ framestep …` is what that command prints.

use regex_lite::Regex;

use crate::support::{Folder, framestep, read, repository};

const TUTORIAL: &str = "docs/variants.md";

const DEPTH: &str = "struct Node { int value; struct Node *left, *right; };
int depth(struct Node *t) {
    if (!t) return 0;
    int left = depth(t->left), right = depth(t->right);
    return 1 + (left > right ? left : right);
}";

const BACKWARDS: &str = r#"void hanoi(int n, char from, char via, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, via);
    printf("%c <- %c\n", to, from);
    hanoi(n - 1, via, from, to);
}
int main() { int n; scanf("%d", &n); hanoi(n, 'A', 'B', 'C'); }"#;

#[test]
fn the_reference_pages_show_real_output() {
    let folder = Folder::new()
        .file("depth.c", DEPTH)
        .file("backwards.c", BACKWARDS)
        .file("torres.c", first_program(&read("docs/commands.md")))
        .file("tail_and_loop.c", read("tests/cases/tail_and_loop.c"));
    let mut count = 0;
    for entry in repository("docs").read_dir().unwrap() {
        let path = format!("docs/{}", entry.unwrap().file_name().display());
        if repository(&path).is_file() && path != TUTORIAL {
            count += check_transcripts(&read(&path), &folder);
        }
    }
    assert!(count >= 12, "{count}");
}

#[test]
fn the_tutorial_shows_what_its_reader_will_see() {
    let page = read(TUTORIAL);
    let (copying, rest) = page.split_once("\n## 2.").unwrap();
    let (trying, solving) = rest.split_once("\n## 3.").unwrap();

    let copy = framestep("examples hanoi").ok();
    let unlabelled = Regex::new(r"(?m)^\(\d\)").unwrap().replace_all(&copy, "   ");
    let attempt = unlabelled.replace("move(n, x, z);", "move(n, x, y); move(n, y, z);");
    let (main, _) = unlabelled.rsplit_once("void hanoi").unwrap();
    let solution = format!("{main}{}", first_program(solving));

    for (steps, program) in [(copying, &copy), (trying, &attempt), (solving, &solution)] {
        assert!(check_transcripts(steps, &Folder::new().file("mine.c", program)) > 0);
    }
}

fn first_program(page: &str) -> &str {
    page.split_once("```c\n").unwrap().1.split_once("```").unwrap().0
}

/// Runs each command that has output under it, and returns how many there were. A transcript may
/// show only a part of the output, with `…` for a gap.
fn check_transcripts(page: &str, folder: &Folder) -> usize {
    let indented = r"(?m)^    \$ framestep (.*)\n((?:    [^$].*\n)+)";
    let fenced = r"(?m)^\$ framestep (.*)\n((?:[^`\n].*\n|\n)+)";
    let mut count = 0;
    for (pattern, indent) in [(indented, "    "), (fenced, "")] {
        for transcript in Regex::new(pattern).unwrap().captures_iter(page) {
            let (_, [command, shown]) = transcript.extract();
            let outcome = folder.run(command);
            let printed = tidy(&format!("{}{}", outcome.stdout, outcome.stderr), "");
            for part in tidy(shown, indent).split("\n…\n") {
                assert!(
                    printed.contains(part),
                    "`{command}` does not print\n{part}\nbut\n{printed}"
                );
            }
            count += 1;
        }
    }
    count
}

fn tidy(text: &str, indent: &str) -> String {
    let lines = text.lines().map(|line| line.strip_prefix(indent).unwrap_or(line).trim_end());
    lines.collect::<Vec<_>>().join("\n")
}
