//! What `check` is doing, on standard error: one changing line on a terminal, else one a stage.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// Spaces wipe the line, since older Windows consoles don't know the escape code for that.
const WIDTH: usize = 64;

pub struct Progress {
    on_terminal: bool,
    stage: String,
    drawn: Option<Instant>,
}

impl Progress {
    pub fn new() -> Progress {
        Progress { on_terminal: io::stderr().is_terminal(), stage: String::new(), drawn: None }
    }

    pub fn begin(&mut self, stage: String) {
        self.stage = stage;
        self.drawn = None;
        self.show(0);
    }

    pub fn show(&mut self, runs: usize) {
        let is_due = |drawn: Instant| self.on_terminal && drawn.elapsed() > REDRAW_INTERVAL;
        if !self.drawn.is_none_or(is_due) {
            return;
        }
        self.drawn = Some(Instant::now());
        if !self.on_terminal {
            return write(&format!("{}\n", self.stage));
        }
        let line = format!("{:.48} (run {})", self.stage, runs + 1);
        write(&format!("\r{line:WIDTH$}"));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.on_terminal {
            write(&format!("\r{:WIDTH$}\r", ""));
        }
    }
}

fn write(text: &str) {
    // A closed standard error is no reason to stop checking.
    let _ = io::stderr().write_all(text.as_bytes());
}
