//! The calls of a run as a tree, with what each printed between its children.
//!
//! The tree is a flat list in the order of time, so nothing recurses on its depth.

mod body;
mod decisions;
mod from_rows;
mod repeats;
mod statement;

use std::rc::Rc;

pub use body::{Bodies, Body};
use body::{Expander, Expansion};
pub use decisions::Decision;
pub use from_rows::RowTree;

use super::excerpt::count_on;
use super::runaway::{CALLS_SHOWN, Lookout};
use super::{End, Failure, Frame, Goal, Host, Output, TooMany, Tracer, Value};
use crate::bytecode::Instruction;
use crate::ir::tree::FunctionId;

#[derive(Debug, Default)]
pub struct CallTree {
    /// Each comes after its parent, and after all that is below its earlier siblings.
    pub nodes: Vec<Node>,
    pub failure: Option<Failure>,
}

#[derive(Debug)]
pub struct Node {
    /// The position of the call that it happened in. `None` is `main`, which is no node.
    pub parent: Option<usize>,
    pub event: Event,
}

#[derive(Debug)]
pub enum Event {
    Call(Call),
    Print(Output),
    /// Stands for this many calls that are left out, as those of a runaway recursion are.
    Cut(u128),
}

#[derive(Debug)]
pub struct Call {
    /// Its place among the tree's calls, from 1.
    pub number: usize,
    /// As it was pushed, whatever the call then did to its arguments.
    pub frame: Rc<Frame>,
    pub outcome: Outcome,
    /// Whether it stands for all the calls inside it too.
    pub is_folded: bool,
    /// The number of the first call that solved the same subproblem.
    pub repeats: Option<usize>,
    pub body: Option<Body>,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Returned(Option<Value>),
    /// An exception popped its frame.
    Unwound,
    /// The run ended in a call further in.
    Unfinished,
    Exited,
    Failed,
}

impl CallTree {
    /// Follows a run from its start, unless it makes more than `most` calls.
    pub async fn grow(
        mut tracer: Tracer,
        most: usize,
        bodies: Option<Bodies>,
        host: &Host,
    ) -> Result<Self, TooMany> {
        let expander = bodies.map(|bodies| Expander::new(&tracer.plan().program, bodies));
        let mut builder = TreeBuilder { expander, ..TreeBuilder::default() };
        let is_whole = builder.follow(&mut tracer, most, host).await;
        let is_exact = is_whole || count_on(&mut tracer, u128::MAX, host).await;
        let calls: u128 = tracer.tallies().iter().map(|tally| tally.calls).sum();

        let failure = match builder.runaway.take() {
            None => Lookout::conclude(&tracer, !is_whole, host).await,
            proven => proven,
        };
        let last_step = failure.as_ref().and_then(Failure::last_step_to_show);
        // The calls before that step, unless the tree was full by then.
        let telling = last_step.and_then(|step| {
            let before = builder.call_steps.partition_point(|&made| made < step);
            (is_whole || before < builder.call_steps.len()).then_some(before)
        });

        let callees = std::mem::take(&mut builder.callees);
        let mut tree = Self { nodes: builder.finish(), failure };
        if tree.failure.as_ref().is_some_and(Failure::is_runaway) {
            let cut = tree.cut_short(telling.unwrap_or(CALLS_SHOWN), calls);
            tree.nodes.extend(cut.filter(|_| telling.is_none()));
        } else if !is_whole {
            return Err(TooMany::new(calls, is_exact));
        }
        let data = tracer.plan().data.as_deref();
        let is_pure = |call: &Call| data.is_some_and(|data| data.is_pure(callees[call.number - 1]));
        repeats::mark(&mut tree.nodes, is_pure);
        Ok(tree)
    }

    /// Keeps only the first few of a runaway's `calls`, and gives the node that counts the others.
    fn cut_short(&mut self, most: usize, calls: u128) -> Option<Node> {
        let positions = (0..self.nodes.len()).filter(|&at| self.nodes[at].call().is_some());
        let positions: Vec<_> = positions.take(most + 1).collect();
        let kept = positions.len().min(most);
        let parent = match positions.get(most) {
            Some(&first_cut) => self.nodes.drain(first_cut..).next().and_then(|node| node.parent),
            None => positions.into_iter().rfind(|&at| {
                self.nodes[at].call().is_some_and(|call| call.outcome == Outcome::Unfinished)
            }),
        };
        (calls > kept as u128).then(|| Node { parent, event: Event::Cut(calls - kept as u128) })
    }
}

impl Node {
    pub fn call(&self) -> Option<&Call> {
        if let Event::Call(call) = &self.event { Some(call) } else { None }
    }
}

#[derive(Default)]
struct TreeBuilder {
    nodes: Vec<Node>,
    calls: usize,
    /// The calls that have not returned: each one's position, and its body so far.
    open: Vec<(usize, Option<Expansion>)>,
    expander: Option<Expander>,
    /// The step at which each call was made.
    call_steps: Vec<u128>,
    /// The function of each call. Its name would not tell one overload from another.
    callees: Vec<FunctionId>,
    /// Set if the run was left because it cannot end.
    runaway: Option<Failure>,
}

impl TreeBuilder {
    /// Returns whether the run ended, or was found to be endless, within `most` calls.
    async fn follow(&mut self, tracer: &mut Tracer, most: usize, host: &Host) -> bool {
        tracer.settle();
        let mut lookout = Lookout::new();
        loop {
            let has_ended = tracer.ending().is_some();
            if let (Some(expander), Some((_, Some(expansion))), false) =
                (&self.expander, self.open.last_mut(), has_ended)
            {
                expansion.observe(expander, tracer);
            }
            if has_ended || tracer.is_at_push_or_pop() {
                let is_at_depth = tracer.plan().depth.is_some_and(|depth| tracer.level() >= depth);
                let (step, machine) = (tracer.step(), tracer.machine());
                let next = machine.program().code[machine.pc() as usize];
                let row = tracer.row();
                self.print(&row.output);
                if let (End::Call(_), Instruction::Call(callee)) = (&row.end, next) {
                    if self.calls == most {
                        return false;
                    }
                    self.call_steps.push(step);
                    self.callees.push(callee as FunctionId);
                }
                self.end_row(&row.end, is_at_depth);
                self.runaway = lookout.look(tracer, host).await;
            }
            let goal = match self.open.last() {
                _ if has_ended || self.runaway.is_some() => return true,
                Some((_, Some(expansion))) if !expansion.is_cut() => Goal::Instruction,
                _ => Goal::PushOrPop,
            };
            tracer.advance(goal, host).await;
        }
    }

    /// Pushes or pops what a row ends with.
    fn end_row(&mut self, end: &End, folds_call: bool) {
        match end {
            End::Call(frame) => self.push(frame.clone(), folds_call),
            End::Return(value) => self.pop(Outcome::Returned(value.clone())),
            End::Cut(..) => {}
            End::Unwind => self.pop(Outcome::Unwound),
            End::Exit => self.pop(Outcome::Exited),
            End::Error => self.pop(Outcome::Failed),
        }
    }

    fn add(&mut self, event: Event) {
        self.nodes.push(Node { parent: self.open.last().map(|(position, _)| *position), event });
    }

    fn print(&mut self, output: &Output) {
        if output.is_cut() || !output.text().trim().is_empty() {
            self.add(Event::Print(output.clone()));
        }
    }

    fn push(&mut self, frame: Rc<Frame>, is_folded: bool) {
        self.calls += 1;
        let (number, outcome) = (self.calls, Outcome::Unfinished);
        self.add(Event::Call(Call {
            number,
            frame,
            outcome,
            is_folded,
            repeats: None,
            body: None,
        }));
        let expansion = (self.expander.is_some() && !is_folded).then(Expansion::default);
        self.open.push((self.nodes.len() - 1, expansion));
    }

    fn pop(&mut self, outcome: Outcome) {
        if let Some((position, expansion)) = self.open.pop()
            && let Event::Call(call) = &mut self.nodes[position].event
        {
            call.outcome = outcome;
            call.body = expansion.zip(self.expander.as_ref()).map(|(it, with)| it.finish(with));
        }
    }

    fn finish(mut self) -> Vec<Node> {
        while !self.open.is_empty() {
            self.pop(Outcome::Unfinished);
        }
        self.nodes
    }
}
