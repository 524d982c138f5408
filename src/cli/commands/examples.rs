//! `framestep examples`

use crate::cli::error::{CommandError, Error};
use crate::cli::output::Destination;
use crate::session::{EXAMPLES, Example};
use crate::view::Words;
use crate::view::text::{Cell, Grid, HEADING};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep examples\n  framestep examples hanoi > mine.c")]
pub struct Examples {
    /// The program whose source to show
    name: Option<String>,
}

impl Examples {
    pub fn run(self, words: &Words) -> Result<(), Error> {
        if let Some(name) = &self.name {
            let example = Example::named(name).ok_or_else(|| CommandError::NoProgram {
                path: name.clone(),
                similar: Example::similar_to(name),
            })?;
            return Destination::STDOUT.write(example.text.as_bytes());
        }
        let mut grid = Grid::default();
        for example in EXAMPLES {
            grid.line([Cell::new(example.name).style(HEADING), Cell::new(example.summary(words))]);
        }
        Destination::STDOUT.write_styled(&grid.draw(""))
    }
}
