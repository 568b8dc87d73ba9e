//! `exchange generate`, `solve` and `verify`.

use std::collections::HashSet;
use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dollar-game");

pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

fn exchange_in(folder: &std::path::Path, arguments: &str, stdin: impl Into<Vec<u8>>) -> Outcome {
    let mut command = Command::new(PROGRAM);
    let output = command.current_dir(folder).arg("exchange").args(arguments.split(' ')).write_stdin(stdin).output();
    let output = output.unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: output.status.code().unwrap(), out, err }
}

pub fn exchange(arguments: &str, stdin: impl Into<Vec<u8>>) -> Outcome {
    exchange_in(env!("CARGO_MANIFEST_DIR").as_ref(), arguments, stdin)
}

pub fn records(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn generated(flags: &str) -> Vec<Value> {
    records(&exchange(&format!("generate {flags}"), "").out)
}

#[test]
fn the_example_is_solved_with_a_note_on_its_wording() {
    let solved = exchange("solve tests/fixtures/exchange-example.txt", "");
    let answer = "(John,purple cup),(Mary,green headphones),(Tom,red book),(Sarah,yellow pen),(David,blue watch)\n";
    assert_eq!((solved.code, solved.out.as_str()), (0, answer));
    assert!(solved.err.contains("line 5") && solved.err.contains("--holder current"));
    let current = exchange("solve tests/fixtures/exchange-example.txt --holder current", "");
    assert!(current.out.starts_with("(John,green headphones)") && current.err.is_empty());
}

#[test]
fn default_records_are_whole_and_their_steps_lead_to_the_answer() {
    let problems = generated("--seed whole");
    assert_eq!(problems.len(), 100);
    assert!([true, false].iter().all(|chinese| problems.iter().any(|one| one["metadata"]["is_chinese"] == *chinese)));
    for (index, problem) in problems.iter().enumerate() {
        let metadata = &problem["metadata"];
        assert_eq!([&metadata["index"], &metadata["num_people"], &metadata["operator_num"]], [index, 5, 3]);
        assert_eq!(metadata["owns_after"], problem["answer"]);
        assert_eq!(["operations", "steps"].map(|list| metadata[list].as_array().unwrap().len()), [3, 3]);
        let mut owns = metadata["owns_before"].as_object().unwrap().clone();
        for moved in metadata["steps"].as_array().unwrap().iter().flat_map(|step| step["transfers"].as_array().unwrap())
        {
            owns[moved["to"].as_str().unwrap()] = moved["item"].clone();
        }
        let pairs: Vec<_> =
            owns.iter().map(|(name, item)| format!("('{name}','{}')", item.as_str().unwrap())).collect();
        assert_eq!(problem["answer"], format!("({})", pairs.join(",")));
    }
}

#[test]
fn a_problem_depends_only_on_its_seed_and_index() {
    let many = generated("--seed 1 --num_of_data 600");
    assert_eq!(generated("--seed 1 --num-of-data 7 --max-attempts 500"), many[..7]);
    assert!(many.iter().enumerate().all(|(index, problem)| problem["metadata"]["index"] == index));
    let both = many.iter().cloned().chain(generated("--seed 2"));
    assert_eq!(both.map(|problem| problem["question"].to_string()).collect::<HashSet<_>>().len(), 700);
}

#[test]
fn generated_problems_are_solved_and_verified() {
    for language in ["en", "zh"] {
        let line = exchange(&format!("generate --num_of_data 1 --num_people 1000 --language {language}"), "").out;
        let mut problem = records(&line).remove(0);
        assert_eq!(problem["metadata"]["is_chinese"], language == "zh");
        let solved = exchange("solve -", problem["question"].as_str().unwrap()).out;
        assert_eq!(exchange("solve -", line).out, solved);
        problem["gpt_response"] = solved.into();
        assert_eq!(records(&exchange("verify -", problem.to_string()).out)[0]["correct"], true);
    }
}

#[test]
fn running_out_of_attempts_is_loud_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags| exchange_in(folder.path(), &format!("generate --seed s --out set.jsonl {flags}"), "");
    assert_eq!(run("--num_of_data 300 --max_attempts 60").code, 0, "attempts are counted for each problem");
    let failed = run("--max_attempts 1");
    assert!(failed.code == 1 && failed.err.contains("--max_attempts"), "{}", failed.err);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("set.jsonl")).unwrap().lines().count(), 300);
}

#[test]
fn bad_input_is_refused_by_name() {
    for (arguments, stdin, message) in [
        ("generate --num_people 1001", "", "2 to 1,000 people"),
        ("generate --operator_num 0", "", "1 to 10,000 operations"),
        ("generate --num_people 8-3", "", "write 3-8"),
        ("generate --operator_num 5-", "", "a range such as 3-8"),
        ("generate --kinds swap,dance", "", "first_owner_swap"),
        ("generate --distractions nan", "", "at least 0 and below 1"),
        ("generate --out no/such/folder.jsonl", "", "no/such/folder.jsonl"),
        ("solve missing.txt", "", "missing.txt"),
        ("solve -", "Al has the red cup.\nAl sings.", "stdin: line 2: can't understand this sentence: \"Al sings\""),
        ("verify -", "\n", "no records"),
    ] {
        let outcome = exchange(arguments, stdin);
        assert!(outcome.code == 2 && outcome.out.is_empty() && outcome.err.contains(message), "{}", outcome.err);
    }
}

#[test]
fn bad_lines_are_reported_by_number_and_the_rest_are_marked() {
    let good = json!({"answer": "(('Al','cup'),('Bo','pen'))", "reply": {"Al": "cup", "Bo": "pen"}}).to_string();
    let long = "x".repeat((16 << 20) + 1);
    let lines =
        [good.as_bytes(), b"{oops", b"", b"\xc3\x01(", br#"{"answer":"(a,b)"}"#, long.as_bytes(), good.as_bytes()];
    let outcome = exchange("verify - --field reply", lines.join(&b'\n'));
    let marks: Vec<_> = records(&outcome.out).iter().map(|mark| mark["correct"] == true).collect();
    assert_eq!((outcome.code, marks), (2, vec![true, false, false, false, false, true]));
    for message in ["line 2: not valid JSON", "line 4: not text", "line 5: there is no", "line 6: longer", "2 of 2"] {
        assert!(outcome.err.contains(message), "{}", outcome.err);
    }
    let utf16: Vec<u8> = format!("\u{feff}{good}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        exchange("verify - --field reply", utf16).out,
        "{\"correct\":true,\"score\":1.0,\"reason\":\"2 of 2 right\"}\n"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    use std::process::{Command, Stdio};
    let mut command = Command::new(PROGRAM);
    command.args(["exchange", "generate", "--num_of_data", "1000000000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn the_script_takes_the_four_flags_or_writes_a_sweep() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/goods_exchange/run.sh"));
        script.current_dir(&folder).env("DOLLAR_GAME", PROGRAM).args(flags.split_whitespace()).assert().success();
    };
    let data = folder.path().join("data/goods_exchange");
    run("--num_of_data 4 --max_attempts 99 --num_people=6 --operator-num 7");
    let problems = records(&fs::read_to_string(data.join("people-6-operations-7.jsonl")).unwrap());
    assert_eq!((problems.len(), &problems[3]["metadata"]["operator_num"]), (4, &json!(7)));
    run("--num_people 3-8 --kinds swap,round --ask=false-step");
    assert!(data.join("people-3-8-operations-3-kinds-swap,round-false-step.jsonl").exists());
    run("");
    assert_eq!(fs::read_dir(data).unwrap().count(), 2 + 7);
}

#[test]
fn the_revised_wording_changes_only_the_chinese_text() {
    let generate = |flags| records(&exchange(&format!("generate --seed 7 --operator_num 9{flags}"), "").out);
    let (mut original, mut revised) = (generate(""), generate(" --wording revised"));
    assert_eq!(original, generate(" --wording original"));
    assert_ne!(original, revised);
    for record in original.iter_mut().chain(&mut revised).filter(|record| record["metadata"]["is_chinese"] == true) {
        (record["question"], record["metadata"]["operations"]) = (Value::Null, Value::Null);
    }
    assert_eq!(original, revised);
}
