//! `solve`, from the program's start to its exit. `race.py` checks the answers and compares with CP-SAT.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use divan::Bencher;
use serde_json::{Map, Value, json};

fn main() {
    divan::main();
}

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_dollar-game"))
}

fn solve(files: &[PathBuf], seconds: &str) -> Vec<Value> {
    let output = program().args(["solve", "--json", "--time-limit", seconds]).args(files).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn prove_all(bencher: Bencher, folder: &Path) {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    bencher.counter(files.len()).bench(|| assert!(solve(&files, "5").iter().all(|answer| answer["proven"] == true)));
}

/// All of a suite's boards in one run.
#[divan::bench(args = ["play", "short", "rich", "huge-values", "large"], sample_count = 3)]
fn suite(bencher: Bencher, name: &str) {
    prove_all(bencher, &Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/boards").join(name));
}

/// Ten of the game's own boards.
#[divan::bench(args = ["--nodes 30", "--nodes 30 --slack 60", "--nodes 60 --slack 5"], sample_count = 3)]
fn generated(bencher: Bencher, options: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut generate = program();
    generate.args(["generate", "--seed", "bench", "--count", "10", "--out"]).arg(folder.path());
    assert!(generate.args(options.split(' ')).output().unwrap().status.success());
    prove_all(bencher, folder.path());
}

/// 1,000 people with values near ±1,000,000 and a limit of 2 s, which must give a win within 4 s.
/// The boards stay in `target/tmp/`, for measuring memory.
#[divan::bench(args = ["path", "ring", "dense"], sample_count = 1)]
fn size_limit(bencher: Bencher, shape: &str) {
    let path = (1..1000).map(|person| (person - 1, person));
    let edges: Vec<(usize, usize)> = match shape {
        "path" => path.collect(),
        "ring" => path.chain([(999, 0)]).collect(),
        _ => (0..10_000).map(|edge: usize| (edge / 10, (edge / 10 + 1 + (edge % 10).pow(2) * 5) % 1000)).collect(),
    };
    let values: Vec<i64> = (0..1000).map(|at| if at < 500 { 1_000_000 - at % 7 } else { at % 97 - 999_990 }).collect();
    let by_index: Map<_, _> = values.iter().enumerate().map(|(at, &value)| (at.to_string(), value.into())).collect();
    let file = [Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{shape}.json"))];
    fs::write(&file[0], json!({ "graph": { "values": by_index, "edges": edges } }).to_string()).unwrap();

    bencher.bench(|| {
        let answer = solve(&file, "2").remove(0);
        let gives = |person: usize| answer["script"][person.to_string()].as_i64().unwrap_or(0);
        let mut values = values.clone();
        for &(a, b) in &edges {
            values[a] -= gives(a) - gives(b);
            values[b] += gives(a) - gives(b);
        }
        assert!(values.iter().all(|&value| value >= 0));
    });
}
