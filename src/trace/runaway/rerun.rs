//! Repeats a run, which reads the same input and so does the same.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHasher;

use super::test::Test;
use crate::bytecode::{Address, Instruction, Program, Variable};
use crate::ir::Word;
use crate::ir::tree::FunctionId;
use crate::trace::contents::digest;
use crate::trace::{Host, Progress, SLICE, Wait};
use crate::vm::{Limits, Machine, Pointer, Stop};

/// A rerun skips no calls, so it gives up after this much.
const MOST_WORK: u64 = 100_000_000;
const MOST_CALLS: usize = 1 << 20;

pub struct Rerun<'a> {
    program: Rc<Program>,
    limits: Limits,
    host: &'a Host,
}

/// A call that has not returned.
pub struct Call {
    pub function: FunctionId,
    /// As they were passed, whatever the call has done to them since. An object that is passed
    /// by value is a digest of what it holds.
    pub arguments: Vec<Option<Word>>,
    /// The instruction that made it, and how many were carried out before that.
    pub site: Address,
    pub step: u64,
    /// The last time that it made each of its tests.
    pub tests: Vec<Test>,
    /// Of where the input stood, and of every test by this call and by those that it has finished.
    history: FxHasher,
}

/// How things stand where a rerun has stopped.
pub struct Followed {
    /// Bottom first.
    pub open: Vec<Call>,
    pub steps: u64,
    pub has_failed: bool,
}

/// Why a rerun cannot go on.
enum Halt {
    Failed,
    /// The run has exited, wants input that it never had, or has gone far enough.
    GaveUp,
}

impl<'a> Rerun<'a> {
    /// `None` if the run's input has not been kept.
    pub fn of(machine: &Machine, host: &'a Host) -> Option<Self> {
        let (program, limits) = (machine.program().clone(), machine.limits());
        host.tape().is_whole().then_some(Self { program, limits, host })
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The machine after so many steps.
    pub async fn at(&self, step: u64) -> Option<Machine> {
        let mut machine = Machine::new(self.program.clone(), self.limits);
        self.go_on_to(step, &mut machine).await?;
        Some(machine)
    }

    pub async fn go_on_to(&self, step: u64, machine: &mut Machine) -> Option<()> {
        while machine.steps() < step {
            let steps = SLICE.min(step - machine.steps());
            self.run(machine, steps).ok()?;
            self.take_turn(machine, steps).await;
        }
        Some(())
    }

    /// Notes calls and tests from the start, until the machine has `depth` frames or fails.
    pub async fn follow(&self, depth: usize) -> Followed {
        let mut machine = Machine::new(self.program.clone(), self.limits);
        let (mut open, mut slice_end) = (Vec::new(), SLICE);
        let halt = loop {
            if machine.frames().len() >= depth.min(MOST_CALLS) || machine.work() > MOST_WORK {
                break Halt::GaveUp;
            }
            if let Err(halt) = self.follow_a_little(&mut machine, &mut open) {
                break halt;
            }
            if machine.work() >= slice_end {
                slice_end = machine.work() + SLICE;
                self.take_turn(&machine, SLICE).await;
            }
        };
        Followed { open, steps: machine.steps(), has_failed: matches!(halt, Halt::Failed) }
    }

    /// Carries out one instruction that matters here, or all those before the next such.
    fn follow_a_little(&self, machine: &mut Machine, open: &mut Vec<Call>) -> Result<(), Halt> {
        let (test, call) = (Test::about_to_be_made(machine), Call::about_to_be_made(machine));
        let ahead = &self.program.code[machine.pc() as usize..];
        let steps = ahead.iter().position(|each| matters(*each)).unwrap_or(0).max(1);
        self.run(machine, steps as u64)?;
        open.extend(call);
        let returned = if open.len() >= machine.frames().len() { open.pop() } else { None };
        if let Some(top) = open.last_mut() {
            if let Some(test) = test {
                top.note(test);
            }
            if let Some(call) = returned {
                call.history().hash(&mut top.history);
            }
        }
        Ok(())
    }

    /// Never waits for input: a rerun is of what has already happened.
    fn run(&self, machine: &mut Machine, steps: u64) -> Result<(), Halt> {
        match machine.run(&mut (), steps) {
            Ok(Stop::NeedsInput) if self.host.tape().feed(machine.input_mut()) => Ok(()),
            Ok(Stop::NeedsInput | Stop::Exited(_)) => Err(Halt::GaveUp),
            Ok(Stop::Yielded | Stop::Paused) => Ok(()),
            Err(_) => Err(Halt::Failed),
        }
    }

    async fn take_turn(&self, machine: &Machine, steps: u64) {
        if self.host.spend(steps) {
            self.host.wait(Wait::Turn(Progress::Steps(machine.steps()))).await;
        }
    }
}

fn matters(instruction: Instruction) -> bool {
    use Instruction::{Call, Compare, Convert, Jump, JumpUnless, Return, ReturnNothing};
    matches!(
        instruction,
        Call(_) | Return | ReturnNothing | Jump(_) | JumpUnless(..) | Compare(..) | Convert(..)
    )
}

impl Call {
    fn about_to_be_made(machine: &Machine) -> Option<Self> {
        let site = machine.pc();
        let Instruction::Call(id) = machine.program().code[site as usize] else { return None };
        let (function, mut history) = (id as FunctionId, FxHasher::default());
        machine.input().intake().bytes.hash(&mut history);
        let variables = &machine.program().functions[function].variables;
        let argument = |(word, variable): (Option<Word>, &Variable)| match variable.ty.pointee() {
            Some(ty) if variable.is_copy => word.map(|it| digest(machine, Pointer(it), ty)),
            _ => word,
        };
        let arguments = machine.arguments(function).zip(variables).map(argument).collect();
        Some(Self { function, arguments, site, step: machine.steps(), tests: Vec::new(), history })
    }

    fn note(&mut self, test: Test) {
        test.hash(&mut self.history);
        self.tests.retain(|earlier| earlier.address != test.address);
        self.tests.push(test);
    }

    /// Two calls have the same one if they have tested the same values.
    pub fn history(&self) -> u64 {
        self.history.finish()
    }
}
