//! From the flags to a session's options. Each group of flags fills in its own.

use super::arguments::{
    FrameArguments, FunctionArguments, GameArguments, PegArguments, RowArguments, RunArguments,
    TableArguments,
};
use crate::session::{GameOptions, Options};
use crate::view::options::TableOptions;

pub trait Flags {
    fn fill(&self, options: &mut Options);
}

pub fn gathered(groups: &[&dyn Flags]) -> Options {
    let mut options = Options::default();
    for group in groups {
        group.fill(&mut options);
    }
    options
}

impl Flags for RunArguments {
    fn fill(&self, options: &mut Options) {
        options.input.clone_from(&self.input);
        options.max_depth = self.max_depth;
        options.max_memory = Some(self.max_memory);
        options.max_steps = self.max_steps;
    }
}

impl Flags for FunctionArguments {
    fn fill(&self, options: &mut Options) {
        options.only.clone_from(&self.only);
        options.hide.clone_from(&self.hide);
    }
}

impl Flags for FrameArguments {
    fn fill(&self, options: &mut Options) {
        self.functions.fill(options);
        (options.shows_locals, options.depth) = (self.locals, self.depth);
        options.every = self.every;
        options.show.clone_from(&self.show);
        options.has_data = (self.data || self.no_data).then_some(self.data);
    }
}

impl Flags for GameArguments {
    fn fill(&self, options: &mut Options) {
        options.game = GameOptions {
            pegs: self.pegs.clone().map(|names| names.0),
            disks: self.disks,
            move_formats: self.move_format.clone(),
        };
    }
}

impl Flags for PegArguments {
    fn fill(&self, options: &mut Options) {
        self.game.fill(options);
        options.hides_pegs = self.no_pegs;
    }
}

impl Flags for RowArguments {
    fn fill(&self, options: &mut Options) {
        (options.rows, options.max_rows) = (self.rows.clone().unwrap_or_default(), self.max_rows);
    }
}

impl Flags for TableArguments {
    fn fill(&self, options: &mut Options) {
        options.table = TableOptions {
            columns: self.columns.clone(),
            return_first: self.return_first,
            blank: self.blank.clone(),
            given: self.given,
            width: None,
        };
    }
}
