//! Writes a deck's pictures to a folder, all of them or none.
//!
//! Their seals tell the pictures of an earlier run, which are replaced or removed,
//! from the user's own files and edited pictures, which never are.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::error::{CommandError, Error};
use super::{draft, signals};
use crate::session::pictures::{is_sealed, names, sealed};

pub fn write(folder: &Path, pictures: &[String]) -> Result<(), Error> {
    let failed = |error: io::Error| Error::writing(folder, &error);
    let names = names(pictures.len());
    let exists = folder.try_exists().map_err(failed)?;
    let earlier = if exists { earlier_pictures(folder).map_err(failed)? } else { Vec::new() };
    let mut others = names
        .iter()
        .filter(|name| earlier.binary_search(name).is_err())
        .map(|name| folder.join(name));
    if let Some(path) = others.find(|path| path.symlink_metadata().is_ok()) {
        return Err(CommandError::ForeignPicture { path: path.display().to_string() }.into());
    }
    earlier.iter().try_for_each(|name| draft::check_writable(&folder.join(name)))?;

    // Drafts are kept on the same disk, so that putting them in place is only renaming.
    let folder = &draft::followed(folder).map_err(failed)?;
    let beside = if exists { folder } else { draft::folder_of(folder) };
    signals::deferred(|| {
        let drafts = tempfile::tempdir_in(beside).map_err(|error| failed(error.kind().into()))?;
        let new = drafts.path().join("new");
        fs::create_dir(&new).map_err(failed)?;
        for (name, picture) in names.iter().zip(pictures) {
            fs::write(new.join(name), sealed(picture)).map_err(failed)?;
            signals::check()?;
        }
        if !exists {
            return fs::rename(new, folder).map_err(failed);
        }
        let outgoing = earlier.iter().map(|name| (folder.join(name), drafts.path().join(name)));
        let incoming = names.iter().map(|name| (new.join(name), folder.join(name)));
        rename_all(&outgoing.chain(incoming).collect::<Vec<_>>()).map_err(failed)
    })
}

/// The names of the pictures that an earlier run left, and that nobody has changed, in order.
fn earlier_pictures(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let number = name.strip_prefix("slide-").and_then(|rest| rest.strip_suffix(".svg"));
        if number.is_some_and(|number| number.parse::<u64>().is_ok())
            && entry.file_type()?.is_file()
            && fs::read_to_string(entry.path()).is_ok_and(|text| is_sealed(&text))
        {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// If one renaming fails, those before it are undone.
fn rename_all(renamings: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    for (done, (from, to)) in renamings.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            for (from, to) in renamings[..done].iter().rev() {
                drop(fs::rename(to, from));
            }
            return Err(error);
        }
    }
    Ok(())
}
