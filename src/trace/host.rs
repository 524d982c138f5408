//! What long work needs from the world outside: input, time, and an ear for warnings.
//!
//! The library does no I/O and has no threads. Long work is an `async fn`, which reads straight
//! down and can be suspended at any `await`. Whoever started it polls it with a budget of steps,
//! and cancels it by dropping it.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Tape;
use crate::ir::MAX_WARNINGS;
use crate::source::Problem;
use crate::vm::Intake;

/// A tracer works in slices of about this many steps.
pub const SLICE: u64 = 1 << 18;

#[derive(Debug, Default)]
pub struct Host {
    tape: RefCell<Tape>,
    budget: Cell<u64>,
    waiting: RefCell<Option<Wait>>,
    /// One for each place, however often a run is tried or replayed.
    warnings: RefCell<Vec<Rc<Problem>>>,
    warnings_taken: Cell<usize>,
    /// The most warnings that one run has given.
    furthest: Cell<usize>,
    /// What the program had read when it exited, once a run has got that far.
    intake: Cell<Option<Intake>>,
}

/// Why work has come back unfinished.
#[derive(Debug, Clone, PartialEq)]
pub enum Wait {
    /// The tape has run out. The end of what the program has `printed` may be its prompt.
    /// A closing pause only keeps a window open, so the input may as well be ended.
    Input { printed: Vec<u8>, is_closing_pause: bool },
    /// The budget has run out.
    Turn(Progress),
}

/// How far a run has got.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Progress {
    Row(u128),
    Steps(u64),
}

impl Host {
    pub fn new(tape: Tape) -> Self {
        Self { tape: tape.into(), ..Self::default() }
    }

    pub fn tape(&self) -> Ref<'_, Tape> {
        self.tape.borrow()
    }

    pub fn tape_mut(&self) -> RefMut<'_, Tape> {
        self.tape.borrow_mut()
    }

    /// Notes the warnings that a run has given so far, and says whether it has got any further.
    #[inline]
    pub fn hear(&self, run: &[Rc<Problem>]) -> bool {
        // Every run gives them in the same order, so only those past the furthest can be new.
        let has_more = run.len() > self.furthest.get();
        if has_more {
            self.add_warnings(&run[self.furthest.replace(run.len())..]);
        }
        has_more
    }

    pub fn add_warnings(&self, warnings: &[Rc<Problem>]) {
        let mut all = self.warnings.borrow_mut();
        for warning in warnings {
            if all.len() < MAX_WARNINGS && all.iter().all(|known| known.span != warning.span) {
                all.push(warning.clone());
            }
        }
    }

    /// Those that have been heard since this was last asked.
    pub fn take_warnings(&self) -> Vec<Rc<Problem>> {
        let all = self.warnings.borrow();
        all[self.warnings_taken.replace(all.len())..].to_vec()
    }

    pub fn note_exit(&self, intake: Intake) {
        self.intake.set(Some(intake));
    }

    pub fn intake_at_exit(&self) -> Option<Intake> {
        self.intake.get()
    }

    /// Lets work that was given this host go on for about `budget` steps.
    pub fn poll<T>(
        &self,
        work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
        budget: u64,
    ) -> Result<T, Wait> {
        self.budget.set(budget);
        match work.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Ok(result),
            Poll::Pending => Err(self.waiting.take().expect("work waits only through its host")),
        }
    }

    /// Counts work that has been done, and says whether that was all the budget.
    #[inline]
    pub fn spend(&self, steps: u64) -> bool {
        self.budget.set(self.budget.get().saturating_sub(steps));
        self.budget.get() == 0
    }

    /// Counts a slice of a tracer's work, and waits if it must.
    pub async fn end_slice(&self, why: Wait) {
        if self.spend(SLICE) || matches!(why, Wait::Input { .. }) {
            self.wait(why).await;
        }
    }

    /// Suspends the work until the next poll.
    pub async fn wait(&self, why: Wait) {
        let mut why = Some(why);
        poll_fn(|_| {
            let Some(why) = why.take() else { return Poll::Ready(()) };
            self.waiting.replace(Some(why));
            Poll::Pending
        })
        .await;
    }

    /// Does all of some work that has its input.
    #[cfg(test)]
    pub fn finish<T>(&self, work: impl Future<Output = T>) -> T {
        self.poll(std::pin::pin!(work), u64::MAX).unwrap()
    }
}
