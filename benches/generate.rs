//! Generating one board, from the program's start to its exit, and dealing one in Endless.

use std::process::{Command, Stdio};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use divan::Bencher;

fn main() {
    divan::main();
}

fn run(bencher: Bencher, flags: &str) {
    let seeds = AtomicUsize::new(0);
    bencher.with_inputs(|| tempfile::tempdir().unwrap()).bench_refs(|folder| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
        command.args(format!("generate {flags} --seed {} --out", seeds.fetch_add(1, Relaxed)).split(' '));
        let status = command.arg(folder.path()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()));
    });
}

/// 200 people should take under 100 ms.
#[divan::bench(consts = [200, 1000], args = ["planar", "shell", "circle", "force"], sample_count = 10)]
fn generate<const PEOPLE: usize>(bencher: Bencher, layout: &str) {
    run(bencher, &format!("--nodes {PEOPLE} --layout {layout}"));
}

#[divan::bench(args = ["easy", "medium", "hard"], sample_count = 50)]
fn reasoned(bencher: Bencher, grade: &str) {
    run(bencher, &format!("--reasoned {grade}"));
}

/// A browser has 50 ms for this, so here it should take under 20.
#[divan::bench(args = [500, 800, 1100, 1400, 1900], sample_count = 100, sample_size = 1)]
fn endless_deal(bencher: Bencher, difficulty: u16) {
    let mut played = 0;
    bencher.bench_local(|| {
        played += 1;
        dollar_game::deal_for_benchmark(difficulty, played)
    });
}
