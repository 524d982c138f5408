//! `framestep tree`

use crate::cli::arguments::{FunctionArguments, RunArguments};
use crate::cli::error::{CommandError, Error};
use crate::cli::output::{
    OutputArguments, {self},
};
use crate::cli::session::Session;
use crate::export::text::tree;
use crate::export::{dot, mermaid, svg};
use crate::trace::tree::{CallTree, TooManyCalls};
use crate::view::Words;
use crate::view::tree::cards;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  framestep tree hanoi 3\n  \
    framestep tree fibonacci 5 -o fibonacci.svg\n  \
    framestep tree hanoi 64 --depth 2 --expand")]
pub struct Tree {
    #[command(flatten)]
    run: RunArguments,
    /// The format [default: text, or that of the file given to -o]
    #[arg(short, long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArguments,
    /// Show each call's body, with its values put in and the branches not taken left out
    #[arg(long)]
    expand: bool,
    /// The most calls in the tree
    #[arg(long, value_name = "N", default_value_t = 10_000, help_heading = "Limits")]
    max_rows: usize,
    #[command(flatten)]
    functions: FunctionArguments,
    /// Fold each call below this level into one node
    #[arg(long, value_name = "N", help_heading = "Frames")]
    depth: Option<usize>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Svg,
    Dot,
    Mermaid,
}

impl output::Format for Format {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt"],
            Self::Svg => &["svg"],
            Self::Dot => &["dot", "gv"],
            Self::Mermaid => &["mmd", "mermaid"],
        }
    }
}

impl Tree {
    pub fn run(self, words: &Words) -> Result<(), Error> {
        let destination = self.output.destination(&self.run.source)?;
        let format = self.output.format(self.format)?;
        let mut session = Session::new(&self.run, words)?;
        session.choose_functions(&self.functions)?;
        session.plan.depth = self.depth;

        let limit = self.max_rows;
        let tree = CallTree::grow(session.tracer(), limit, self.expand, &mut session.console)?;
        session.console.clear();
        let tree = tree.map_err(|TooManyCalls { calls, is_exact }| CommandError::TooManyCalls {
            calls: calls.to_string(),
            is_exact,
            limit,
        })?;
        if destination.takes(tree.failure.as_ref(), &tree.nodes) {
            let cards = cards(&tree, &session.plan.program.source, words);
            match format {
                Format::Text => destination.write_styled(&tree::draw(&cards, words)),
                Format::Svg => destination.write(svg::tree::draw(&cards, words).as_bytes()),
                Format::Dot => destination.write(dot::draw(&cards).as_bytes()),
                Format::Mermaid => destination.write(mermaid::draw(&cards).as_bytes()),
            }?;
        }
        session.fail_on(tree.failure.as_ref())
    }
}
