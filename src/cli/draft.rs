//! A file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::error::{CommandError, Error};
use super::signals;

/// Ctrl-C is looked for after copying this many bytes.
const PORTION: u64 = 1 << 24;

/// What is to replace a file. It has no name, so nothing is left behind however the command ends.
pub struct Draft<'a> {
    /// As the user wrote it.
    path: &'a Path,
    target: PathBuf,
    pub file: File,
}

impl<'a> Draft<'a> {
    pub fn new(path: &'a Path) -> Result<Self, Error> {
        let failed = |error| Error::writing(path, &error);
        let target = followed(path).map_err(failed)?;
        let file = tempfile::tempfile_in(folder_of(&target)).map_err(failed)?;
        Ok(Self { path, target, file })
    }

    /// Replaces the file with `prefix` and then all that was written.
    pub fn save(mut self, prefix: &[u8]) -> Result<(), Error> {
        let failed = |error| Error::writing(self.path, &error);
        signals::deferred(|| {
            let mut copy = tempfile::Builder::new()
                .make_in(folder_of(&self.target), |path| File::create_new(path))
                .map_err(failed)?;
            let (draft, out) = (&mut self.file, copy.as_file_mut());
            if let Ok(old) = fs::metadata(&self.target) {
                out.set_permissions(old.permissions()).map_err(failed)?;
            }
            out.write_all(prefix).and_then(|()| draft.rewind()).map_err(failed)?;
            while io::copy(&mut draft.take(PORTION), out).map_err(failed)? > 0 {
                signals::check()?;
            }
            copy.persist(&self.target).map(drop).map_err(|failure| failed(failure.error))
        })
    }
}

/// Renaming asks only the folder for permission, so a file has to be asked before it is replaced.
pub fn check_writable(file: &Path) -> Result<(), Error> {
    if fs::metadata(file).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(CommandError::ReadOnlyFile { path: file.display().to_string() }.into());
    }
    File::options().write(true).open(file).map(drop).map_err(|error| Error::writing(file, &error))
}

/// Where a path leads after any links, whether or not something is there yet.
pub fn followed(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        // A ring of links is another kind of error, so this ends.
        Err(error) if error.kind() == ErrorKind::NotFound => {
            match path.components().as_path().read_link() {
                Ok(target) => followed(&folder_of(path).join(target)),
                Err(_) => Ok(path.to_owned()),
            }
        }
        found => found,
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
