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

/// The `play` boards with limits on one person in so many. Each board has a run to itself, so the slowest shows.
#[divan::bench(args = ["padlock 3", "padlock 1", "gives 3", "gives 1", "takes 3", "takes 1", "both 4", "both 1"])]
fn limited(bencher: Bencher, limits: &str) {
    let (kind, one_in) = limits.split_once(' ').unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{kind}-{one_in}"));
    fs::create_dir_all(&folder).unwrap();
    let boards = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/boards/play")).unwrap();
    let (mut files, mut lengthened) = (Vec::new(), 0);
    for board in boards.map(|entry| entry.unwrap().path()) {
        let file = [folder.join(board.file_name().unwrap())];
        fs::copy(&board, &file[0]).unwrap();
        let par = solve(&file, "5").remove(0)["moves"].as_u64();
        add_limits(&file, kind, one_in.parse().unwrap());
        lengthened += usize::from(solve(&file, "5").remove(0)["moves"].as_u64() > par);
        files.push(file);
    }
    assert!(2 * lengthened > files.len(), "the limits lengthen only {lengthened} pars");
    let mut files = files.iter().cycle();
    bencher.bench_local(|| {
        let answer = solve(files.next().unwrap(), "5").remove(0);
        assert!(answer["winnable"] == true && answer["proven"] == true);
    });
}

/// Limits that a roundabout win keeps: the shortest from where some people have given and others have taken.
fn add_limits(file: &[PathBuf; 1], kind: &str, one_in: usize) {
    let mut game: Value = serde_json::from_slice(&fs::read(&file[0]).unwrap()).unwrap();
    let detour = |person: usize| [2, 0, -2, 0, 1][person % 5];
    let (mut moved, people) = (game.clone(), game["graph"]["values"].as_object().unwrap().len());
    for [a, b] in serde_json::from_value::<Vec<[usize; 2]>>(game["graph"]["edges"].clone()).unwrap() {
        for (payer, other) in [(a, b), (b, a)] {
            let value = &mut moved["graph"]["values"][payer.to_string()];
            *value = (value.as_i64().unwrap() - detour(payer) + detour(other)).into();
        }
    }
    fs::write(&file[0], moved.to_string()).unwrap();
    let rest = solve(file, "5").remove(0);
    let win = |person: usize| detour(person) + rest["script"][person.to_string()].as_i64().unwrap_or(0);
    // Everybody's tally is shifted so that the first person is still.
    let tallies = (0..people).map(|person| (person, win(person) - win(0)));
    for (person, tally) in tallies.filter(|&(_, tally)| kind != "padlock" || tally == 0).step_by(one_in) {
        game["graph"]["limits"][person.to_string()] = match kind {
            // A limit on one side alone never rules out a win.
            "gives" | "takes" => json!({ kind: 0 }),
            _ => json!({ "gives": tally.max(0), "takes": -tally.min(0) }),
        };
    }
    fs::write(&file[0], game.to_string()).unwrap();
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
