//! Runs the real binary in an empty folder, so that an end-to-end test is three lines.

mod consumers;
pub mod decks;
mod tmux;

use std::fmt::{self, Display, Formatter};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
pub use tmux::Tmux;

pub const FRAMESTEP: &str = env!("CARGO_BIN_EXE_framestep");
/// The formats of `trace` that are text for people to read.
pub const TABLE_FORMATS: [&str; 5] = ["text", "md", "latex", "typst", "html"];

/// A file of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(repository(path)).unwrap()
}

/// What is in a folder of the repository, in order.
pub fn paths_in(folder: &str) -> Vec<PathBuf> {
    let entries = repository(folder).read_dir().unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The C and C++ programs in a folder of the repository.
pub fn c_programs_in(folder: &str) -> Vec<PathBuf> {
    let mut paths = paths_in(folder);
    paths.retain(|path| path.extension().is_some_and(|it| it == "c" || it == "cpp"));
    paths
}

pub fn bundled_names() -> Vec<String> {
    let name = |path: &PathBuf| path.file_stem().unwrap().display().to_string();
    paths_in("programs").iter().map(name).collect()
}

/// Runs `framestep` with these arguments, split as a shell would.
pub fn framestep(arguments: &str) -> Outcome {
    Folder::new().run(arguments)
}

/// Runs `framestep` beside a file `program.c` with this text.
pub fn with_program(text: impl AsRef<[u8]>, arguments: &str) -> Outcome {
    Folder::new().file("program.c", text).run(arguments)
}

/// Runs `framestep` beside a copy of `tests/cases/{name}`, which is called `program.c`.
pub fn with_case(name: &str, arguments: &str) -> Outcome {
    with_program(fs::read(repository("tests/cases").join(name)).unwrap(), arguments)
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

/// A message on one line, wherever it was wrapped.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// All that the rows of a JSON trace say was printed.
pub fn printed(rows: &[serde_json::Value]) -> String {
    rows.iter()
        .flat_map(|row| [&row["before"], &row["output"]])
        .filter_map(serde_json::Value::as_str)
        .collect()
}

pub struct Folder {
    folder: TempDir,
    stdin: Vec<u8>,
}

impl Folder {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), stdin: Vec::new() }
    }

    /// With a copy of a program as `program.c`, and its `.in` file, if it has one, as the input.
    pub fn with_copy_of(program: &Path) -> Self {
        let input = fs::read(program.with_extension("in")).unwrap_or_default();
        Self::new().file("program.c", fs::read(program).unwrap()).stdin(input)
    }

    pub fn file(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn stdin(self, bytes: impl Into<Vec<u8>>) -> Self {
        Self { stdin: bytes.into(), ..self }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// What is in a folder here, in order.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A command that will run here, whatever the developer's own settings are.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path());
        for name in ["FRAMESTEP_LANG", "FRAMESTEP_ENCODING", "NO_COLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command.env("LANGUAGE", "en");
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_program(FRAMESTEP, arguments)
    }

    /// Runs any program here. One that is not installed fails the test.
    pub fn run_program(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Outcome {
        let stdin = tempfile::NamedTempFile::new().unwrap();
        fs::write(&stdin, &self.stdin).unwrap();
        let mut command = self.command(&program);
        command.args(shlex::split(arguments).unwrap()).stdin(stdin.reopen().unwrap());
        let output = command
            .output()
            .unwrap_or_else(|error| panic!("{}: {error}", program.as_ref().display()));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Outcome {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The standard output of a command that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self}");
        self.stdout
    }

    /// The standard error of a command that must have ended with this status.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{self}");
        self.stderr
    }

    /// Each line of the standard output, as JSON.
    #[track_caller]
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// As a terminal would show it, with the status last.
impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{}[status {}]", self.stdout, self.stderr, self.status.unwrap_or(-1))
    }
}
