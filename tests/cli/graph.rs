//! Named graphs and the `graph` commands.

use assert_cmd::Command;
use serde_json::{Value, json};

/// Exit code, stdout and stderr.
fn run(arguments: &str, stdin: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
    command.current_dir(&folder).env("DOLLAR_GAME_DATA", folder.path());
    let output = command.args(arguments.split_whitespace()).write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answers(arguments: &str, stdin: &str) -> Vec<Value> {
    let (code, results, messages) = run(&format!("{arguments} --json"), stdin);
    assert_eq!((code, messages.as_str()), (0, ""), "{arguments}");
    results.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_listed_name_is_a_board() {
    let names = answers("graph names", "");
    let examples: Vec<_> = names.iter().map(|name| name["example"].as_str().unwrap()).collect();
    assert_eq!(answers(&format!("solve {}", examples.join(" ")), "").len(), 16);
    assert!(run("graph names", "").1.contains("named:grid:3x4       Grid                rows 1 to 1,000 x columns"));
}

#[test]
fn a_named_graph_takes_values_and_keeps_its_title() {
    assert_eq!(answers("solve named:cycle:3 --values=2,-1,-1", "")[0]["moves"], 1);
    assert!(run("export named:grid:2x3", "").1.contains("Grid 2 × 3"));
    let (code, _, message) = run("solve named:cycle:2", "");
    assert!(code == 2 && message.contains("named:cycle:2: ") && message.contains("from 3 to"), "{message}");
}

#[test]
fn only_solve_obeys_limits_and_the_rest_say_so() {
    let pair = |limits| json!({ "graph": { "edges": [[0, 1]], "values": { "0": 3, "1": -1 }, "limits": limits } });
    let (free, locked) = (pair(json!({})), pair(json!({ "0": { "gives": 0 }, "1": { "takes": 0 } })).to_string());
    for command in
        ["graph reduce -", "graph rank -", "graph gonality -", "graph jacobian -", "graph equivalent - named:path:2"]
    {
        let mut expected = answers(command, &free.to_string());
        expected[0]["limits_ignored"] = true.into();
        assert_eq!(answers(command, &locked), expected);
        assert!(run(command, &locked).1.ends_with("the limits on people are ignored\n"));
    }
    let lost = answers("solve -", &locked).remove(0);
    assert_eq!([&lost["winnable"], &lost["reason"], &lost["reduced"]], [&json!(false), &json!("limits"), &Value::Null]);
    assert_eq!(answers("solve -", &pair(json!({ "1": { "takes": 0 } })).to_string())[0]["script"], json!({ "0": 1 }));
    let (code, printed, message) = run("export - --format dot", &locked);
    assert!(code == 2 && printed.is_empty() && message.contains("dot can't hold limits"), "{message}");
}

#[test]
fn reduce_gives_the_position_the_moves_and_the_fire() {
    let expected = json!({
        "source": "named:cycle:3",
        "to": "1",
        "values": { "0": 0, "1": 2, "2": 0 },
        "script": { "0": 1, "2": 1 },
        "burning_order": ["1", "0", "2"],
        "winnable": true,
    });
    assert_eq!(answers("graph reduce named:cycle:3 --values=1,0,1 --to 1", ""), [expected]);
    let text = "named:cycle:3: reduced to 0: $2 on 0\n  moves: 1 gives, 2 gives\n  the fire burns everyone: 0, 1, 2\n";
    assert_eq!(run("graph reduce named:cycle:3 --values=0,1,1", "").1, text);
    let (code, _, message) = run("graph reduce named:cycle:3 --to Ann", "");
    assert!(code == 2 && message.contains("Ann") && message.contains("not on the board"), "{message}");
}

#[test]
fn equivalent_matches_people_by_label_and_refuses_another_graph() {
    let backward = r#"{"graph":{"values":{"2":1,"1":1,"0":0},"edges":[[2,1],[1,0],[0,2]]}}"#;
    let answer = answers("graph equivalent named:cycle:3 - --values=2,0,0", backward);
    assert_eq!(answer, [json!({ "equivalent": true, "script": { "0": 1 } })]);
    let answer = &answers("graph equivalent named:cycle:3 named:cycle:3 --values=1,0,0 --to-values=0,1,0", "")[0];
    assert_eq!((&answer["equivalent"], &answer["reduced"][1]["values"]["1"]), (&json!(false), &json!(1)));
    for (other, cause) in [("path:3", "the edges of person 0 differ"), ("cycle:4", "3 and 4 people")] {
        let (code, _, message) = run(&format!("graph equivalent named:cycle:3 named:{other}"), "");
        assert!(code == 2 && message.contains(cause), "{message}");
    }
}

#[test]
fn rank_names_a_fatal_loss() {
    let answer = &answers("graph rank named:cycle:4 --values=2,0,0,0", "")[0];
    assert_eq!((&answer["rank"], &answer["proven"]), (&json!(1), &json!(true)));
    let left = |person: usize| {
        2 * i64::from(person == 0) - answer["unwinnable_without"][person.to_string()].as_i64().unwrap_or(0)
    };
    let robbed = format!("solve named:cycle:4 --values={},{},{},{}", left(0), left(1), left(2), left(3));
    assert_eq!((&answers(&robbed, "")[0]["winnable"], (0..4).map(left).sum()), (&json!(false), 0));
    let text = "named:path:2: rank −1, proven\n  can't be won as it is\n";
    assert_eq!(run("graph rank named:path:2 --values=-1,0", "").1, text);
    assert_eq!(answers("solve named:path:2 --values=-1,0", "")[0]["reason"], "negative_bank");
}

#[test]
fn each_line_of_graph6_gets_its_answer() {
    let triangle_and_petersen = "Bw\nIheA@GUAo\n";
    let found = answers("graph gonality -", triangle_and_petersen);
    let found: Vec<_> = found.iter().map(|line| json!([line["source"], line["gonality"], line["proven"]])).collect();
    assert_eq!(found, [json!(["-:1", 2, true]), json!(["-:2", 4, true])]);
    let petersen = &answers("graph jacobian -", triangle_and_petersen)[1];
    assert_eq!((&petersen["order"], &petersen["factors"]), (&json!("2000"), &json!(["2", "10", "10", "10"])));
    assert!(
        run("graph jacobian named:cube", "").1.starts_with("named:cube: Jacobian of order 384: Z/2 × Z/8 × Z/24\n")
    );
}

#[test]
fn with_no_time_every_search_gives_bounds() {
    let values = format!("--values={}", ["2"; 512].join(","));
    for question in ["rank", "gonality", "jacobian"] {
        let arguments = format!("graph {question} named:hypercube:9 {values} --time-limit 0");
        let answer = &answers(&arguments, "")[0];
        assert!(answer["proven"] == false && !answer["lower_bound"].is_null(), "{answer}");
        assert!(run(&arguments, "").1.contains("; time ran out"));
    }
}

#[test]
fn a_bare_table_is_told_back() {
    for command in ["graph gonality", "export"] {
        let note = "note: -: read as an edge list: 3 people, 2 edges\n";
        assert_eq!(run(&format!("{command} -"), "a b\nb c").2, note);
        assert_eq!(run(&format!("{command} - --read-as edges"), "a b\nb c").2, "");
    }
}
