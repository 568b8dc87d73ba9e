//! Generating one board, from the program's start to its exit. 200 people should take under 100 ms.

use std::process::{Command, Stdio};

use divan::Bencher;

fn main() {
    divan::main();
}

#[divan::bench(consts = [200, 1000], args = ["planar", "shell", "circle", "force"], sample_count = 10)]
fn generate<const PEOPLE: usize>(bencher: Bencher, layout: &str) {
    bencher.with_inputs(|| tempfile::tempdir().unwrap()).bench_refs(|folder| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
        command.args(["generate", "--nodes", &PEOPLE.to_string(), "--layout", layout, "--seed", "bench", "--out"]);
        let status = command.arg(folder.path()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()));
    });
}
