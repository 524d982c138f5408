//! The zip file that an Office document is.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

/// Neither the time nor the system goes into the file, so the same parts give the same bytes.
pub fn zipped(
    parts: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>,
) -> io::Result<Vec<u8>> {
    let options =
        SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Dos);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in parts {
        zip.start_file(path.to_string(), options)?;
        zip.write_all(bytes.as_ref())?;
    }
    Ok(zip.finish()?.into_inner())
}
