//! The command line, tested through the built program.

mod exchange;
mod library;
mod millionaire;
mod solve;
mod worksheet;
