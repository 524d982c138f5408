//! `framestep examples`

use crate::cli::error::Error;
use crate::cli::load::no_program;
use crate::cli::output::Destination;
use crate::session::{EXAMPLES, Example};
use crate::view::text::{Cell, Grid, HEADING};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep examples\n  framestep examples hanoi > mine.c")]
pub struct Examples {
    /// The program whose source to show
    name: Option<String>,
}

impl Examples {
    pub fn run(self) -> Result<(), Error> {
        if let Some(name) = &self.name {
            let example = Example::named(name).ok_or_else(|| no_program(name))?;
            return Destination::STDOUT.write(example.text.as_bytes());
        }
        let mut grid = Grid::default();
        for example in EXAMPLES {
            grid.line([Cell::new(example.name).style(HEADING), Cell::new(example.summary())]);
        }
        Destination::STDOUT.write_styled(&grid.draw(""))
    }
}
