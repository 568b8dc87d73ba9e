//! How a command fails, and the exit code that says so.

use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage: exit 2. The message names the file, the place and the cause.
    BadInput(String),
    /// Anything else: exit 1.
    Other(String),
    /// Whoever read our output has gone, which is no fault.
    ClosedPipe,
}

/// For errors in writing output. Errors in reading input are [`Failure::BadInput`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("can't write the output: {error}")),
        }
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, code) = match self {
            Self::BadInput(message) => (message, 2),
            Self::Other(message) => (message, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        tell(format_args!("error: {message}"));
        ExitCode::from(code)
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it doesn't panic if that is closed.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
