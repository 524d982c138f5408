//! From the PROGRAM argument to a session.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8};
use same_file::is_same_file;

use super::arguments::{SourceArguments, StartArguments};
use super::encoding;
use super::error::{CommandError, Error};
use super::missing::no_program;
use crate::session::{Example, Options, Session};
use crate::source::{MAX_SOURCE_BYTES, Source};
use crate::view::Words;

/// In any encoding, this much is either the whole file or too long a program.
const MOST_BYTES: usize = 4 * MAX_SOURCE_BYTES + 8;

impl StartArguments {
    pub fn source(&self, name: &str, text: &str) -> Source {
        Source::new(name, text, self.call.as_deref()).with_arguments(&self.arguments)
    }
}

impl SourceArguments {
    pub fn new(program: &Path, start: &StartArguments) -> Self {
        Self { program: program.to_owned(), start: start.clone(), piped: OnceCell::new() }
    }

    pub fn open(&self, options: Options, words: &Rc<Words>) -> Result<Session, Error> {
        let session = Session::open(self.load()?, options, words.clone())?;
        super::tell_diagnostics(&session);
        Ok(session)
    }

    pub fn load(&self) -> Result<Source, Error> {
        self.load_as(&self.program.display().to_string())
    }

    pub fn load_as(&self, name: &str) -> Result<Source, Error> {
        let text = if self.reads_stdin() {
            self.decode(self.piped()?, name)?
        } else if let Some(example) = Example::named(name).filter(|_| !self.program.is_file()) {
            example.text.to_owned()
        } else {
            let bytes = File::open(&self.program).and_then(read_program);
            self.decode(&bytes.map_err(|error| unreadable(name, &error))?, name)?
        };
        Ok(self.start.source(name, &text))
    }

    pub fn reads_stdin(&self) -> bool {
        self.program == Path::new("-")
    }

    /// Whether this existing file is the program.
    pub fn is_in(&self, file: &Path) -> Result<bool, Error> {
        if !self.reads_stdin() {
            // Comparing opens both, which a named pipe would notice.
            return Ok(self.program.is_file() && is_same_file(file, &self.program).unwrap_or(false));
        }
        // A pipe does not say where its text came from, but the text does.
        let program = self.piped()?;
        Ok(File::open(file).and_then(read_program).is_ok_and(|bytes| bytes == program))
    }

    fn piped(&self) -> Result<&[u8], Error> {
        if let Some(bytes) = self.piped.get() {
            return Ok(bytes);
        }
        let bytes = read_program(io::stdin()).map_err(|error| unreadable("-", &error))?;
        Ok(self.piped.get_or_init(|| bytes))
    }

    fn decode(&self, bytes: &[u8], name: &str) -> Result<String, Error> {
        let found = encoding::of(bytes, self.start.encoding).unwrap_or(UTF_8);
        let (text, _, has_errors) = found.decode(bytes);
        let has_zeros = text.contains('\0');
        if bytes.len() == MOST_BYTES || !(has_zeros || has_errors) {
            return Ok(text.into_owned());
        }
        // No option overrules a byte-order mark, so then none is advised.
        let (path, is_marked) = (name.to_owned(), Encoding::for_bom(bytes).is_some());
        let encoding = found.name();
        Err(Error::Command(match has_zeros {
            true if is_marked || !found.is_ascii_compatible() => CommandError::NotText { path },
            true => CommandError::Utf16WithoutMark { path },
            false if is_marked => CommandError::DamagedText { path, encoding },
            false if found == UTF_8 => CommandError::NotUtf8 { path },
            false => {
                let others = ["utf-8", "gbk", "big5", "shift_jis", "windows-1252"].into_iter();
                let others: Vec<_> = others.filter(|it| encoding::named(it) != Ok(found)).collect();
                CommandError::BadEncoding { path, encoding, others: others.join(", ") }
            }
        }))
    }
}

fn read_program(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MOST_BYTES as u64).read_to_end(&mut bytes).map(|_| bytes)
}

fn unreadable(path: &str, error: &io::Error) -> Error {
    if error.kind() == io::ErrorKind::NotFound {
        return no_program(path);
    }
    CommandError::CannotRead { path: path.to_owned(), reason: error.to_string() }.into()
}
