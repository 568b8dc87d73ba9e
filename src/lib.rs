//! The Dollar Game, Millionaire and Goods Exchange: three puzzles in one program.
//!
//! The stable interface is the command line and its file formats, so the library exports only [`run`].

// Some of the rules are reached only from the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod cli;

mod console;
mod daily;

mod dollar;

mod exchange;

mod millionaire;

mod seed;

mod store;

mod text;

/// Runs the program on this process's arguments.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
