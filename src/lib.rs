//! The Dollar Game, Millionaire and Goods Exchange: three puzzles in one program.
//!
//! The stable interface is the command line and its file formats, so the library documents only [`run`].

// Some code is reached only from the window, and some only from the command line.
#![cfg_attr(any(not(feature = "gui"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

mod console;
mod cursor;
mod daily;

mod decoding;
mod dollar;

mod exchange;

#[cfg(all(any(test, fuzzing), not(target_arch = "wasm32")))]
pub mod fuzzing;

mod job;

mod lines;

mod millionaire;

mod player;

mod seed;

mod store;

mod text;

mod words;

/// Runs the program on this process's arguments, or in a browser, on the page's canvas.
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(target_arch = "wasm32")]
    return app::run_in_browser();
}

/// Deals a board of Endless and returns its par. It is here for `benches/generate.rs`, as no command does this.
#[doc(hidden)]
pub fn deal_for_benchmark(difficulty: u16, played: usize) -> u64 {
    let seat = dollar::endless::Seat { difficulty, played, recent: &[] };
    dollar::endless::deal(seat, &played.to_string()).1.par
}
