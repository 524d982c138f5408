//! Many runs, as an object for each.

use serde::Serialize;

use super::line;
use crate::view::growth::{Run, Series};

pub fn growth(all: &[Series]) -> String {
    #[derive(Serialize)]
    struct Keys<'a> {
        program: &'a str,
        #[serde(flatten)]
        run: &'a Run,
    }
    let keys = all
        .iter()
        .flat_map(|Series { program, runs }| runs.iter().map(|run| Keys { program, run }));
    keys.map(|keys| line(&keys)).collect()
}
