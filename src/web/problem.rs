//! A diagnostic as the page shows it, and the errors that only the page has.

use serde::Serialize;
use strum::VariantNames;

use crate::session::Error;
use crate::source::{self, File};
use crate::view::{Diagnostic, Severity, Words};

#[derive(Serialize)]
pub struct Problem {
    severity: Severity,
    code: String,
    message: String,
    hint: Option<String>,
    place: Option<Place>,
}

#[derive(Serialize)]
struct Place {
    /// `code` or `call`.
    field: &'static str,
    /// In units of UTF-16, as JavaScript counts.
    from: usize,
    to: usize,
    label: Option<String>,
}

/// The words are in `view/wording`.
#[derive(Serialize, VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PageError {
    BadField { option: &'static str, text: String },
    DownloadTooLarge { mebibytes: usize },
}

impl PageError {
    pub fn explained(&self, words: &Words) -> Error {
        Diagnostic::error(&source::Problem::new(self), words).into()
    }
}

impl Problem {
    pub fn new(Diagnostic { severity, code, message, hint, place, .. }: &Diagnostic) -> Self {
        let place = place.as_ref().map(|place| {
            let units = |bytes| {
                place.file_text.get(..bytes).unwrap_or(&place.file_text).encode_utf16().count()
            };
            Place {
                field: if place.span.file == File::Call { "call" } else { "code" },
                from: units(place.span.start as usize),
                to: units(place.span.end as usize),
                label: place.label.clone(),
            }
        });
        let (code, message, hint) = (code.clone(), message.clone(), hint.clone());
        Self { severity: *severity, code, message, hint, place }
    }

    pub fn all_in(error: Error) -> Vec<Self> {
        match error {
            Error::Failed(errors) => errors.iter().map(Self::new).collect(),
            Error::BadOptions(error) => vec![Self::new(&error)],
            Error::Write(error) => {
                let (code, message) = ("cannot-write".to_owned(), error.to_string());
                vec![Self { severity: Severity::Error, code, message, hint: None, place: None }]
            }
        }
    }
}
