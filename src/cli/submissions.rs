//! Finds the programs in a folder as a class hands it in, and reads each in its own encoding.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, GB18030, WINDOWS_1252};
use indexmap::IndexSet;
use walkdir::{DirEntry, WalkDir};

use super::arguments::{SourceArguments, StartArguments};
use super::error::{CommandError, Error};
use super::missing::is_program_name;
use crate::source::Source;

/// Tried in turn on text that is not in the encoding given. The last takes any bytes.
const GUESSES: [&Encoding; 2] = [GB18030, WINDOWS_1252];
/// Archivers and build tools make these, and put C files in them.
const TOOLS_FOLDERS: [&str; 2] = ["__MACOSX", "CMakeFiles"];

#[derive(Default)]
pub struct Submissions {
    /// Also whatever could not be looked into, so that it gets a row that says why.
    pub files: IndexSet<PathBuf>,
    /// What lies directly in a folder that was named, and holds no program. It may be someone's work.
    pub passed_over: Vec<PathBuf>,
}

impl Submissions {
    pub fn find(paths: &[PathBuf]) -> Self {
        let mut found = Self::default();
        for path in paths {
            if path.is_dir() {
                found.add_folder(path);
            } else {
                found.files.insert(path.clone());
            }
        }
        found
    }

    fn add_folder(&mut self, folder: &Path) {
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        // Each entry of the folder itself counts as passed over until a program is found in it.
        let mut lacks_program = false;
        for entry in walk.into_iter().filter_entry(|entry| !is_made_by_a_tool(entry)) {
            let file = match entry {
                Ok(entry) => {
                    if entry.depth() == 1 {
                        self.passed_over.push(entry.path().to_owned());
                        lacks_program = true;
                    }
                    let is_named = is_program_name(&entry.file_name().to_string_lossy());
                    (is_named && entry.file_type().is_file()).then(|| entry.into_path())
                }
                Err(error) if error.loop_ancestor().is_some() => None,
                Err(error) => error.path().map(Path::to_owned),
            };
            let Some(file) = file else { continue };
            if lacks_program && self.passed_over.pop_if(|top| file.starts_with(top)).is_some() {
                lacks_program = false;
            }
            self.files.insert(file);
        }
    }
}

fn is_made_by_a_tool(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || TOOLS_FOLDERS.contains(&&*name)
}

/// A zip from Chinese Windows unpacks to names in GBK, which may be all that tells whose work it is.
pub fn name_of(path: &Path, given: &'static Encoding) -> String {
    let decoded = |part: &OsStr| {
        let decode = |encoding: &'static Encoding| {
            encoding.decode_without_bom_handling_and_without_replacement(part.as_encoded_bytes())
        };
        let mut encodings =
            [given].into_iter().chain(GUESSES).filter(|it| it.is_ascii_compatible());
        part.to_str()
            .map(Into::into)
            .or_else(|| encodings.find_map(decode))
            .unwrap_or_default()
            .into_owned()
    };
    path.iter().map(decoded).collect::<PathBuf>().display().to_string()
}

impl SourceArguments {
    /// As `load`, but it guesses at an encoding sooner than fail.
    pub fn load_guessing(&self) -> Result<Source, Error> {
        let name = name_of(&self.program, self.start.encoding);
        GUESSES.into_iter().fold(self.load_as(&name), |loaded, encoding| match loaded {
            Err(Error::Command(
                CommandError::NotUtf8 { .. } | CommandError::BadEncoding { .. },
            )) => Self { start: StartArguments { encoding, ..self.start.clone() }, ..self.clone() }
                .load_as(&name),
            settled => settled,
        })
    }
}
