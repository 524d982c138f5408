//! What was meant, where PROGRAM names neither a file nor a bundled program.

use std::path::Path;

use super::error::{CommandError, Error};
use crate::session::{Example, TypedCall};
use crate::source::most_similar;
use crate::view::quoted;

const EXTENSIONS: [&str; 6] = ["c", "cpp", "cc", "cxx", "java", "mc"];

pub fn is_program_name(name: &str) -> bool {
    let name = name.to_lowercase();
    // Windows hides the `.txt` that Notepad adds.
    let extension = name.trim_end_matches(".txt").rsplit_once('.').map(|(_, it)| it.trim());
    extension.is_some_and(|extension| EXTENSIONS.contains(&extension))
}

pub fn no_program(path: &str) -> Error {
    let Some(call) = TypedCall::parse(path) else {
        return CommandError::NoProgram { path: path.to_owned(), similar: similar(path) }.into();
    };
    let file = similar_file(call.function);
    let example = Example::named(call.function)
        .or_else(|| Example::named(&Example::similar_to(call.function)?))
        .filter(|_| file.is_none());
    let arguments = match example {
        Some(example) if !example.can_start_at(&call) => {
            [&[example.name], &call.arguments[..]].concat().join(" ")
        }
        _ => {
            let program = file.as_deref().or(example.map(|it| it.name)).unwrap_or("FILE.c");
            format!("{program} --call {}", quoted(&call.text()))
        }
    };
    CommandError::CallAsProgram { path: path.to_owned(), arguments }.into()
}

/// The user's own file, or else a bundled program.
pub fn similar(path: &str) -> Option<String> {
    similar_file(path).or_else(|| Example::similar_to(path))
}

/// A program in the same folder, whose extension was left out or whose name was mistyped.
fn similar_file(path: &str) -> Option<String> {
    let path = Path::new(path);
    let (name, stem) = (path.file_name()?.to_str()?, path.file_stem());
    let entries = Path::new(".").join(path.parent()?).read_dir().ok()?;
    let mut names: Vec<_> =
        entries.filter_map(|it| it.ok()?.file_name().into_string().ok()).collect();
    names.retain(|name| is_program_name(name));
    names.sort();
    let same_stem = names.iter().find(|it| {
        let other = Path::new(it).file_stem();
        other == stem || other == path.file_name()
    });
    let found =
        same_stem.cloned().or_else(|| most_similar(name, names.iter().map(String::as_str)))?;
    Some(path.with_file_name(found).display().to_string())
}
