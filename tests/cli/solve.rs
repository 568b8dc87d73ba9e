//! The `solve` and `explain` commands.

use assert_cmd::Command;
use serde_json::{Value, json};

fn solve(arguments: &str) -> (i32, String, String) {
    run("solve", arguments)
}

/// Exit code, stdout and stderr of a command, run in a folder of small boards.
fn run(name: &str, arguments: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, values: Value, edges: Value| {
        let board = json!({ "graph": { "values": values, "edges": edges } });
        std::fs::write(folder.path().join(name), board.to_string()).unwrap();
    };
    let triangle = || json!([[1, 4], [4, 7], [7, 1]]);
    write("easy.json", json!({ "1": 2, "4": -1, "7": -1 }), triangle());
    write("lost.json", json!({ "1": 1, "4": -1, "7": 0 }), triangle());
    write("won.json", json!({ "1": 0, "4": 3, "7": 0 }), triangle());
    write("path.json", json!({ "1": -2, "4": 2, "7": 0 }), json!([[1, 4], [4, 7]]));
    write("loop.json", json!({ "1": 0, "4": 0 }), json!([[1, 4], [4, 4]]));
    let ring_values: Value = (0..200).map(|at| (at.to_string(), json!(at * at * 31 % 101 - 45))).collect();
    write("ring.json", ring_values, (0..200).map(|at| json!([at, (at + 1) % 200])).collect());

    let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
    let output = command.current_dir(&folder).arg(name).args(arguments.split_whitespace()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn json_has_a_line_a_board_with_the_files_own_indices() {
    let lines = [
        r#"{"source":"easy.json","genus":1,"bank":0,"winnable":true,"moves":1,"lower_bound":1,"proven":true,"script":{"1":1}}"#,
        r#"{"source":"lost.json","genus":1,"bank":0,"winnable":false,"moves":null,"lower_bound":null,"proven":true,"script":null,"reason":"reduced_in_debt","reduced":{"to":"4","values":{"1":1,"4":-1,"7":0},"script":{},"burning_order":["4","7","1"]}}"#,
        r#"{"source":"won.json","genus":1,"bank":3,"winnable":true,"moves":0,"lower_bound":0,"proven":true,"script":{}}"#,
    ];
    assert_eq!(solve("--json easy.json lost.json won.json"), (0, lines.join("\n") + "\n", String::new()));
}

#[test]
fn text_lists_the_moves() {
    let lines = [
        "path.json: 2 moves, proven fewest (GENUS 0, BANK 0)",
        "  1 takes ×2",
        "lost.json: can't be won (GENUS 1, BANK 0)",
        "  with everyone else out of debt, the best for 4 is $1 on 1, −$1 on 4",
        "  no group without 4 can then give, as the fire burns everyone: 4, 7, 1",
        "won.json: already won (GENUS 1, BANK 3)",
    ];
    assert_eq!(solve("path.json lost.json won.json"), (0, lines.join("\n") + "\n", String::new()));
}

#[test]
fn with_no_time_a_win_is_only_the_best_known() {
    let (code, text, _) = solve("ring.json --time-limit 0");
    assert!(code == 0 && text.contains("best known; no win takes fewer than") && !text.contains("proven"), "{text}");
    let answer: Value = serde_json::from_str(&solve("ring.json --time-limit 0 --json").1).unwrap();
    assert_eq!((&answer["winnable"], &answer["proven"]), (&json!(true), &json!(false)));
    assert!(answer["lower_bound"].as_u64() < answer["moves"].as_u64());
}

#[test]
fn a_bad_board_is_named_and_the_rest_are_solved() {
    let (code, results, messages) = solve("missing.json loop.json easy.json");
    assert_eq!((code, results.as_str()), (2, "easy.json: 1 move, proven fewest (GENUS 1, BANK 0)\n  1 gives\n"));
    for part in ["error: missing.json: ", "error: loop.json: ", "self-loop", "2 of 3 boards"] {
        assert!(messages.contains(part), "no {part:?} in {messages}");
    }
}

#[test]
fn a_bad_time_limit_is_refused_and_a_vast_one_is_not() {
    for limit in ["-1", "nan", "inf", "soon"] {
        let (code, results, message) = solve(&format!("easy.json --time-limit {limit}"));
        assert!(code == 2 && results.is_empty() && message.contains("number of seconds"), "{limit}: {message}");
    }
    assert_eq!(solve("easy.json --time-limit 1e300").0, 0);
}

#[test]
fn explain_gives_each_step_in_json_and_stops_at_a_guess() {
    let (code, out, _) = run("explain", "--json easy.json lost.json won.json");
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let text = "Only 1 move is left. Just one way of paying Person 4 leaves nobody in debt: Person 1 must give.";
    let step = json!({ "person": "1", "move": "give", "for": "4", "reason": "only_way", "text": text });
    assert_eq!(code, 0);
    assert_eq!(
        lines[0],
        json!({ "source": "easy.json", "moves": 1, "reasoned": true, "steps": [step], "proven": true })
    );
    let outcome = |line: &Value| json!([line["moves"], line["reasoned"], line["steps"]]);
    assert_eq!([outcome(&lines[1]), outcome(&lines[2])], [json!([null, false, []]), json!([0, true, []])]);
    let guessed = run("explain", "--json named:path:2 --values=-1,1").1;
    assert_eq!(outcome(&serde_json::from_str(&guessed).unwrap()), json!([1, false, []]));
}

#[test]
fn explain_numbers_its_steps_and_says_why_it_stops() {
    let (code, out, _) = run("explain", "easy.json lost.json path.json ring.json --time-limit 0");
    assert_eq!(code, 0);
    assert!(out.contains("lost.json: can't be won\n") && out.ends_with("A longer --time-limit may prove it.\n"));
    assert!(run("explain", "easy.json").1.starts_with("easy.json: 1 move, proven fewest\n  1. Only 1 move is left."));
    assert!(run("explain", "named:path:2 --values=-1,1").1.contains("With 1 move left, no short reason forces a move"));
    assert_eq!(run("explain", "loop.json").0, 2);
}
