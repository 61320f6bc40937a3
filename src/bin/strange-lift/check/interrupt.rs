//! Being asked to stop. The program under test has a process group of its own, which Ctrl-C does
//! not reach, so `check` notes the request and kills the program before it ends.

use std::sync::atomic::{AtomicBool, Ordering};

static ASKED: AtomicBool = AtomicBool::new(false);

pub fn listen() -> Result<(), ctrlc::Error> {
    keeping_ignored_signals(|| ctrlc::set_handler(|| ASKED.store(true, Ordering::Relaxed)))
}

pub fn is_asked() -> bool {
    ASKED.load(Ordering::Relaxed)
}

/// `nohup` and a shell's `&` start a command with a signal ignored, and ctrlc would undo that.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
fn keeping_ignored_signals<T>(set_handler: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal installs no code to be run.
    let ignore = |signal| unsafe { libc::signal(signal, libc::SIG_IGN) };
    let mut ignored = vec![libc::SIGHUP, libc::SIGINT, libc::SIGTERM];
    ignored.retain(|&signal| ignore(signal) == libc::SIG_IGN);
    let outcome = set_handler();
    for signal in ignored {
        ignore(signal);
    }
    outcome
}

#[cfg(not(unix))]
fn keeping_ignored_signals<T>(set_handler: impl FnOnce() -> T) -> T {
    set_handler()
}
