//! Ctrl-C and SIGTERM end the process on the spot, whatever it is doing or waiting for.
//!
//! That is safe because nearly all the time there is nothing to tidy: a draft of a file has no name.
//! Only a command's last part may leave something behind, and it defers them. SIGHUP is left as it
//! was inherited, so that `nohup` works.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::error::{Error, INTERRUPTED};

static HAS_ARRIVED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

pub fn listen() {
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_shutdown(signal, INTERRUPTED.into(), ENDS_AT_ONCE.clone())
            .and_then(|_| flag::register(signal, HAS_ARRIVED.clone()))
            .expect("these signals can be caught");
    }
}

/// Runs `last_part` with signals only noted, for it to [`check`]. Once it has succeeded the command
/// is done, and a signal comes too late.
pub fn deferred(last_part: impl FnOnce() -> Result<(), Error>) -> Result<(), Error> {
    ENDS_AT_ONCE.store(false, SeqCst);
    last_part().inspect_err(|_| ENDS_AT_ONCE.store(true, SeqCst))
}

pub fn check() -> Result<(), Error> {
    if HAS_ARRIVED.load(SeqCst) { Err(Error::Interrupted) } else { Ok(()) }
}
