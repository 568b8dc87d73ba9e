//! Listing a library of 10,000 games, which should take under half a second, and importing into one. Each is timed
//! from the program's start to its exit.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use divan::Bencher;
use tempfile::TempDir;

const GAMES: u32 = 10_000;

fn main() {
    divan::main();
}

fn run(data: &Path, arguments: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
    command.current_dir(data).args(["--data-dir", "."]).args(arguments.split(' '));
    assert!(command.stdout(Stdio::null()).status().is_ok_and(|status| status.success()));
}

/// Games of twelve people, a hundred of them different.
fn library() -> TempDir {
    let data = tempfile::tempdir().unwrap();
    run(data.path(), "generate --nodes 12 --count 100 --seed bench --out boards");
    fs::create_dir(data.path().join("games")).unwrap();
    for number in 1..=GAMES {
        let board = data.path().join(format!("boards/board-{:04}.ron", 1 + number % 100));
        fs::copy(board, data.path().join(format!("games/{number}.ron"))).unwrap();
    }
    run(data.path(), "list");
    data
}

#[divan::bench(sample_count = 10)]
fn list(bencher: Bencher) {
    let data = library();
    bencher.bench(|| run(data.path(), "list --json"));
}

/// As after the games were copied in from elsewhere: every file is read.
#[divan::bench(sample_count = 3)]
fn list_without_the_index(bencher: Bencher) {
    let data = library();
    let forget = || fs::remove_file(data.path().join("index-1.json")).unwrap();
    bencher.with_inputs(forget).bench_values(|()| run(data.path(), "list --json"));
}

/// Time should grow with a table's size, however wide its first row.
#[divan::bench(args = [25_000, 100_000], sample_count = 3)]
fn refuse_a_table_with_one_wide_row(bencher: Bencher, cells: usize) {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("wide.csv"), "a,".repeat(cells) + "a\n" + &"a,b\n".repeat(cells)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
    command.current_dir(data.path()).args(["--data-dir", ".", "import", "wide.csv"]).stderr(Stdio::null());
    bencher.bench_local(|| assert!(!command.status().unwrap().success()));
}
