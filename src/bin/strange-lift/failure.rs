//! What goes to standard error, and the exit status that goes with it.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

/// Why a subcommand stops early.
pub enum Failure {
    /// Bad input, bad usage or a limit, in words.
    Refused(String),
    /// Standard output can't be written.
    Output(io::Error),
    /// Ctrl-C, or another request to stop.
    Interrupted,
}

impl Failure {
    pub fn refused(cause: impl Display) -> Failure {
        Failure::Refused(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        match self {
            // Whoever was reading, such as `head`, has all that they want.
            Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Output(error) => tell("error", format!("can't write the output: {error}")),
            Failure::Interrupted => return ExitCode::from(130),
            Failure::Refused(cause) => tell("error", cause),
        }
        ExitCode::from(2)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// Writes one line to standard error. Unlike `eprintln!`, it doesn't panic if that is closed.
pub fn tell(kind: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{kind}: {message}\n").as_bytes());
}
