//! `framestep completions`

use clap::CommandFactory;

use crate::cli::arguments::Arguments;
use crate::cli::error::Error;
use crate::cli::output::Destination;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  framestep completions bash > framestep.bash")]
pub struct Completions {
    /// The shell that will load the script
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<(), Error> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "framestep", &mut script);
        Destination::STDOUT.write(&script)
    }
}
