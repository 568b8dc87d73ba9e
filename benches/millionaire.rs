//! Searching the whole dictionary, from the program's start to its exit. Each search should take under 100 ms.

use std::process::{Command, Stdio};

fn main() {
    divan::main();
}

/// `--help` shows the cost of starting without the dictionary, and `score` that of unpacking it.
#[divan::bench(args = ["--help", "score cat", "closest", "highest", "closest --seed kite"], sample_count = 20)]
fn millionaire(arguments: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
    let status = command.arg("millionaire").args(arguments.split(' ')).stdout(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()));
}
