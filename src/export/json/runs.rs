//! Many runs, as an object for each.

use serde::Serialize;

use super::line;
use crate::view::growth::{Run, Series};
use crate::view::marks::{Flaw, Grade, Mark};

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

pub fn marks(marks: &[Mark]) -> String {
    #[derive(Serialize)]
    struct Keys<'a> {
        file: &'a str,
        passed: bool,
        verdict: Grade,
        #[serde(flatten)]
        flaw: Option<&'a Flaw>,
    }
    let of_mark = |Mark { file, grade, flaw }: &Mark| {
        line(&Keys { file, passed: grade.is_pass(), verdict: *grade, flaw: flaw.as_ref() })
    };
    marks.iter().map(of_mark).collect()
}
