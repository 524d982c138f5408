//! From the PROGRAM argument to a session.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;

use super::arguments::SourceArguments;
use super::error::{CommandError, Error};
use crate::session::{Example, Options, Session};
use crate::source::{MAX_SOURCE_BYTES, Source};
use crate::view::Words;

impl SourceArguments {
    pub fn open(&self, options: Options, words: &Rc<Words>) -> Result<Session, Error> {
        let name = self.program.display().to_string();
        let text = if self.reads_stdin() {
            self.decode(io::stdin(), &name)?
        } else if let Some(example) = Example::named(&name).filter(|_| !self.program.is_file()) {
            example.text.to_owned()
        } else {
            self.decode(
                File::open(&self.program).map_err(|error| unreadable(&name, &error))?,
                &name,
            )?
        };
        let source = Source::new(&name, &text, self.call.as_deref());
        let session = Session::open(source, options, words.clone())?;
        super::tell_diagnostics(&session);
        if self.reads_stdin() {
            session.end_input();
        }
        Ok(session)
    }

    pub fn reads_stdin(&self) -> bool {
        self.program == Path::new("-")
    }

    fn decode(&self, file: impl Read, name: &str) -> Result<String, Error> {
        // In any encoding, this much is either the whole file or too long a program.
        let most = 4 * MAX_SOURCE_BYTES + 8;
        let mut bytes = Vec::new();
        file.take(most as u64).read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
        let (text, encoding, has_errors) = self.encoding.decode(&bytes);
        let path = name.to_owned();
        match bytes.len() < most {
            true if text.contains('\0') => Err(CommandError::Utf16WithoutMark { path }.into()),
            true if has_errors => {
                Err(CommandError::BadEncoding { path, encoding: encoding.name() }.into())
            }
            _ => Ok(text.into_owned()),
        }
    }
}

pub fn no_program(path: &str) -> Error {
    CommandError::NoProgram { path: path.to_owned(), similar: Example::similar_to(path) }.into()
}

fn unreadable(path: &str, error: &io::Error) -> Error {
    if error.kind() == io::ErrorKind::NotFound {
        return no_program(path);
    }
    CommandError::CannotRead { path: path.to_owned(), reason: error.to_string() }.into()
}
