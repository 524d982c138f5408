//! Does many jobs on all cores, and shows how many are done.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::spinner::PATIENCE;

/// What the main thread usually has, so that a job can do whatever a single command can.
const STACK_BYTES: usize = 8 << 20;
const TICK: Duration = Duration::from_millis(100);

/// The results in the order of the jobs. Each thread calls `new_worker` once, as a session's parts
/// cannot pass between threads.
pub fn map<Job: Sync, Done: Send, Worker: FnMut(&Job) -> Done>(
    jobs: &[Job],
    label: String,
    new_worker: impl Fn() -> Worker + Sync,
) -> Vec<Done> {
    let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
    let work = |sender: mpsc::Sender<_>| {
        let mut worker = new_worker();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(index) else { break };
            sender.send((index, worker(job))).expect("the results are waited for");
        }
    };
    let mut results = Vec::with_capacity(jobs.len());
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        for sender in std::iter::repeat_n(sender, cores.min(jobs.len())) {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, || work(sender)).expect("a thread for each core");
        }
        // It is drawn only on a terminal.
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} ({elapsed})");
        let bar = ProgressBar::new(jobs.len() as u64).with_message(label);
        let (bar, start) = (bar.with_style(style.expect("a valid template")), Instant::now());
        loop {
            match receiver.recv_timeout(TICK) {
                Ok(result) => results.push(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if start.elapsed() >= PATIENCE {
                bar.set_position(results.len() as u64);
            }
        }
        bar.finish_and_clear();
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, done)| done).collect()
}
