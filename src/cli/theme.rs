//! The flags that fit a deck to the lecturer's own.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use same_file::is_same_file;

use super::arguments::named;
use super::error::{CommandError, Error};
use crate::session::MAX_TEMPLATE_BYTES;
use crate::view::deck::{Aspect, DeckOptions};

#[derive(Args)]
#[command(next_help_heading = "Theme")]
pub struct ThemeArguments {
    /// Take the master, theme, fonts and slide size from this .pptx or .potx
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,

    /// The shape of a slide [default: 16:9]
    #[arg(long, value_name = "RATIO", value_parser = named::<Aspect>(), conflicts_with = "template")]
    aspect: Option<Aspect>,

    /// Write no preamble, but only what goes into your own document
    #[arg(long)]
    fragment: bool,
}

impl ThemeArguments {
    /// Reads the template, which must not be the `output`.
    pub fn options(&self, output: Option<&Path>) -> Result<DeckOptions, Error> {
        let read = |file: &Path| {
            let path = file.display().to_string();
            if output.is_some_and(|it| it.is_file() && is_same_file(it, file).unwrap_or(false)) {
                return Err(CommandError::OverwritesTemplate { path });
            }
            let mut bytes = Vec::new();
            let most = MAX_TEMPLATE_BYTES as u64 + 1;
            match File::open(file).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
                Ok(_) => Ok(bytes.into()),
                Err(error) => Err(CommandError::CannotRead { path, reason: error.to_string() }),
            }
        };
        Ok(DeckOptions {
            template: self.template.as_deref().map(read).transpose()?,
            aspect: self.aspect,
            is_fragment: self.fragment,
            ..DeckOptions::default()
        })
    }
}
