//! Work that has been started, and that goes on only while it is polled.

use std::pin::Pin;
use std::rc::Rc;

use super::error::{Error, check_input};
use crate::trace::{Host, Wait};
use crate::view::Words;

/// Dropping it cancels it.
#[must_use = "work does nothing until it is polled"]
pub struct Work<'a, T> {
    host: Rc<Host>,
    words: Rc<Words>,
    rest: Pin<Box<dyn Future<Output = Result<T, Error>> + 'a>>,
}

impl<'a, T> Work<'a, T> {
    pub(super) fn new(
        host: Rc<Host>,
        words: Rc<Words>,
        work: impl Future<Output = Result<T, Error>> + 'a,
    ) -> Self {
        Self { host, words, rest: Box::pin(work) }
    }

    /// Goes on for about `budget` steps of the machine, and gives the result or what it waits for.
    /// It must not be polled again once it has given a result.
    pub fn poll(&mut self, budget: u64) -> Result<Result<T, Error>, Wait> {
        match self.host.poll(self.rest.as_mut(), budget) {
            Err(Wait::Input { .. }) if let Err(error) = check_input(&self.host, &self.words) => {
                Ok(Err(error))
            }
            polled => polled,
        }
    }
}
