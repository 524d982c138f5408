//! A call that repeats one below it, and so will be repeated in its turn.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::rerun::{Call, Rerun};
use super::trend::FEWEST_CALLS;
use super::{Finding, Mistake};
use crate::bytecode::{Address, Instruction, Program};
use crate::trace::{Failure, Frame, TraceError};

/// Memory may settle only after some rounds. This many are tried, and then the last.
const MOST_TRIED: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Repeat {
    /// As it was pushed.
    pub call: Rc<Frame>,
    /// How many frames further down the first such call is.
    pub distance: usize,
    /// Whether no open call of the function has other arguments.
    pub is_every_call: bool,
    /// Whether memory and the input are as they were too.
    pub is_exact: bool,
    pub has_input_ended: bool,
    /// An argument such as `n--`, which passes the old value.
    pub postfix: Option<String>,
}

/// The positions of an open call, and of the next one with the same function and arguments.
#[derive(Clone, Copy)]
struct Twins {
    lower: usize,
    upper: usize,
}

/// The machine is deterministic, so a call that finds all as its twin did can only do the same.
pub async fn proven(open: &[Call], rerun: &Rerun<'_>) -> Option<Finding> {
    // The top call has yet to go on to another.
    let twins = twins(open.split_last()?.1);
    let last = twins.iter().skip(MOST_TRIED).next_back();
    for &pair in twins.iter().take(MOST_TRIED).chain(last) {
        let earlier = rerun.at(open[pair.lower].step).await?;
        let mut later = earlier.clone();
        rerun.go_on_to(open[pair.upper].step, &mut later).await?;
        if later.has_kept_state_of(&earlier) {
            return finding(pair, true, open, rerun).await;
        }
    }
    None
}

/// Something changes, such as a count of the calls, but no test has ever seen it.
pub async fn by_habit(open: &[Call], rerun: &Rerun<'_>) -> Option<Finding> {
    let twins = twins(open.split_last()?.1);
    let is_alike = |pair: &Twins| open[pair.lower].history() == open[pair.upper].history();
    let from_the_top = twins.iter().rev().zip((0..open.len() - 1).rev());
    let unbroken =
        from_the_top.take_while(|(pair, position)| pair.upper == *position && is_alike(pair));
    let (&first, _) = unbroken.last()?;
    if open.len() - first.upper < FEWEST_CALLS.max(open.len() / 2) {
        return None;
    }
    finding(first, false, open, rerun).await
}

fn twins(open: &[Call]) -> Vec<Twins> {
    let mut latest = FxHashMap::default();
    let twin = |(upper, call): (usize, &Call)| {
        let lower = latest.insert((call.function, call.arguments.clone()), upper)?;
        Some(Twins { lower, upper })
    };
    open.iter().enumerate().filter_map(twin).collect()
}

async fn finding(
    Twins { lower, upper }: Twins,
    is_exact: bool,
    open: &[Call],
    rerun: &Rerun<'_>,
) -> Option<Finding> {
    let (call, program) = (&open[upper], rerun.program());
    let pushed = rerun.at(call.step + 1).await?;
    let mut siblings = open.iter().filter(|other| other.function == call.function);
    let repeat = Repeat {
        call: Failure::new(TraceError::Runaway, &pushed).stack.frames.pop()?,
        distance: upper - lower,
        is_every_call: siblings.all(|other| other.arguments == call.arguments),
        is_exact,
        has_input_ended: pushed.input().has_met_end(),
        postfix: postfix_argument(call.site, program),
    };
    let span = program.span_at(call.site);
    Some(Finding { mistake: Mistake::Repeat(repeat), span, position: upper })
}

/// The text of an argument of the call at `site` that steps a local, but passes what it was before.
pub fn postfix_argument(site: Address, program: &Program) -> Option<String> {
    use Instruction::{ArithmeticWith, Duplicate, Load, Offset, Push, Store};
    let call = program.span_at(site);
    let mut inside = (0..site).rev().take_while(|&address| call.contains(program.span_at(address)));
    let start = inside.find(|&address| {
        matches!(
            program.code[address as usize..],
            [Load(_), Duplicate, ArithmeticWith(..), Store(_), ..]
                | [Load(_), Duplicate, Push(_), Offset(_), Store(_), ..]
        )
    })?;
    Some(program.source.slice(program.span_at(start)).to_owned())
}
