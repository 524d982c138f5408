//! Finds the calls that solve a subproblem again.
//!
//! Equal arguments are not enough. The call must be for its value, and leave nothing behind as a
//! memo does. It may also depend on globals, so it must return and print the same too.

use std::collections::{HashMap, HashSet};

use super::{Call, Event, Node, Outcome};
use crate::trace::{Output, Value};

/// A part of what a call printed: its own text, or the [`transcripts`] number of a call in it.
#[derive(PartialEq, Eq, Hash)]
enum Part<'a> {
    Text(&'a Output),
    Inner(usize),
}

pub fn mark(nodes: &mut [Node], is_pure: impl Fn(&Call) -> bool) {
    let (recursive, transcripts) = (recursive_functions(nodes), transcripts(nodes));
    let mut firsts = HashMap::new();
    for (node, transcript) in nodes.iter_mut().zip(transcripts) {
        if let Event::Call(call) = &mut node.event
            && recursive.contains(&*call.frame.function)
            && is_pure(call)
            && let Some(subproblem) = subproblem(call, transcript)
        {
            let first = *firsts.entry(subproblem).or_insert(call.number);
            call.repeats = (first != call.number).then_some(first);
        }
    }
}

/// What two calls must share, if enough of this one can be seen to tell.
fn subproblem(call: &Call, transcript: Option<usize>) -> Option<(String, Option<usize>)> {
    let Outcome::Returned(Some(result)) = &call.outcome else { return None };
    let Call { frame, .. } = call;
    let values: Vec<_> = frame.parameters.iter().map(|each| &each.value).chain([result]).collect();
    values
        .iter()
        .copied()
        .all(is_whole)
        .then(|| (format!("{}{values:?}", frame.function), transcript))
}

/// Whether values that look like this one are equal to it. Two nodes of a list may look alike.
fn is_whole(value: &Value) -> bool {
    match value {
        Value::String(text) => !text.ends_with('…') && !text.contains(char::REPLACEMENT_CHARACTER),
        Value::Array(elements) => elements.iter().all(is_whole),
        Value::Struct(fields) => fields.iter().all(|(_, value)| is_whole(value)),
        Value::Map(entries) => entries.iter().all(|(key, value)| is_whole(key) && is_whole(value)),
        Value::Name(_) => true,
        other => other.is_number(),
    }
}

/// The functions that were called while a call of theirs was open. A helper has no subproblems.
fn recursive_functions(nodes: &[Node]) -> HashSet<String> {
    let (mut recursive, mut open_names) = (HashSet::new(), HashSet::new());
    // Each open call's position, and its name if it is the outermost of that name.
    let mut open: Vec<(usize, Option<&str>)> = Vec::new();
    for (position, node) in nodes.iter().enumerate() {
        let Some(call) = node.call() else { continue };
        while let Some((_, name)) = open.pop_if(|(top, _)| Some(*top) != node.parent) {
            if let Some(name) = name {
                open_names.remove(name);
            }
        }
        let name = &*call.frame.function;
        let is_outermost = open_names.insert(name);
        if !is_outermost {
            recursive.insert(name.to_owned());
        }
        open.push((position, is_outermost.then_some(name)));
    }
    recursive
}

/// For each call that printed, itself or further in, a number shared by those that printed the same.
fn transcripts(nodes: &[Node]) -> Vec<Option<usize>> {
    let mut parts: Vec<Vec<Part>> = nodes.iter().map(|_| Vec::new()).collect();
    let (mut numbers, mut transcripts) = (HashMap::new(), vec![None; nodes.len()]);
    for (position, node) in nodes.iter().enumerate().rev() {
        let own = std::mem::take(&mut parts[position]);
        let part = match &node.event {
            Event::Print(output) => Part::Text(output),
            _ if own.is_empty() => continue,
            _ => {
                let number = *numbers.entry(own).or_insert(position);
                transcripts[position] = Some(number);
                Part::Inner(number)
            }
        };
        if let Some(parent) = node.parent {
            parts[parent].push(part);
        }
    }
    transcripts
}

#[cfg(test)]
mod tests {
    use crate::session::compiled;
    use crate::trace::data::{Audience, DataPlan};
    use crate::trace::tree::CallTree;
    use crate::trace::{Host, Plan, Tracer};

    const PURE: &str = "int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }";
    const COUNTING: &str = "int seen[9];
        int f(int n, int k) { seen[n]++; return n < 2 ? n : f(n - 1, k) + f(n - 2, k); }";

    #[test]
    fn each_overload_is_judged_by_its_own_code() {
        for functions in [[PURE, COUNTING].concat(), [COUNTING, PURE].concat()] {
            for (call, expected) in [("f(4)", 4), ("f(4, 0)", 0)] {
                let program =
                    compiled(&format!("#include <iostream>\n{functions} int main() {{ {call}; }}"));
                let data = Some(DataPlan::new(program.clone(), Audience::Reader).into());
                let (tracer, host) =
                    (Tracer::new(Plan { data, ..Plan::new(program) }), Host::default());
                let tree = host.finish(CallTree::grow(tracer, 99, None, &host)).unwrap();
                let repeats = tree.nodes.iter().filter_map(|node| node.call()?.repeats);
                assert_eq!(repeats.count(), expected, "{call} in {functions}");
            }
        }
    }
}
