//! The command line, tested through the built program.

mod millionaire;
mod solve;
