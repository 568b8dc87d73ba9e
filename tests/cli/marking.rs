//! `exchange verify` and `exchange solve` on files of records.

use serde_json::{Value, json};

use crate::exchange::{exchange, generated, records};

const ANSWER: &str = "(('Al','cup'),('Bo','pen'))";
const SWAPPED: &str = "(('Al','pen'),('Bo','cup'))";

fn column(lines: &str, name: &str) -> Value {
    records(lines).iter().map(|verdict| verdict[name].clone()).collect()
}

#[test]
fn the_sample_replies_get_the_marks_expected() {
    let expected = column(include_str!("../fixtures/replies.jsonl"), "expect");
    let marked = exchange("verify tests/fixtures/replies.jsonl", "").out;
    assert_eq!(column(&marked, "correct"), expected);
    assert!(records(&marked).iter().all(|verdict| verdict["score"] == f64::from(verdict["correct"] == true)));
}

#[test]
fn thinking_is_never_the_answer_and_an_answer_taken_back_earns_no_reward() {
    let lines = include_str!("../fixtures/final-answers.jsonl");
    for line in lines.lines() {
        let flag = if line.contains(r#""strict": true"#) { " --strict" } else { "" };
        let outcome = exchange(&format!("verify -{flag}"), line);
        assert_eq!(
            (outcome.code, column(&outcome.out, "correct")),
            (0, json!([line.contains(r#""expect": true"#)])),
            "{line}"
        );
    }
    assert_eq!(lines.lines().count(), 23);
}

#[test]
fn the_reasoning_in_a_message_is_left_out_in_any_shape() {
    let shapes = |draft: &str, last: &str| {
        let draft = format!("<answer>{draft}</answer>");
        [
            json!([{"type": "thinking", "thinking": draft}, {"type": "text", "text": last}]),
            json!([{"reasoningContent": {"reasoningText": {"text": draft}}}, {"text": last}]),
            json!({"role": "model", "parts": [{"text": draft, "thought": true}, {"text": last}]}),
            json!([{"role": "assistant", "content": last}, {"role": "assistant", "channel": "analysis", "content": draft}]),
            json!({"output": [{"type": "reasoning", "summary": [{"text": draft}]}], "output_text": last}),
            json!({"reasoning_content": draft, "final": last}),
        ]
    };
    for (draft, last, is_right) in [(SWAPPED, ANSWER, true), (ANSWER, SWAPPED, false), (ANSWER, "", false)] {
        for reply in shapes(draft, last) {
            let marked = exchange("verify -", json!({"answer": ANSWER, "gpt_response": reply}).to_string());
            assert_eq!(column(&marked.out, "correct"), json!([is_right]), "{reply}");
        }
    }
}

#[test]
fn only_lone_surrogates_are_replaced() {
    let line = r#"{"id": "\udc00\ud83d\ud83d\ude00\\ud83d\uD83D", "answer": "4", "gpt_response": "4"}"#;
    assert_eq!(column(&exchange("verify -", line).out, "id"), json!(["\u{fffd}\u{fffd}😀\\ud83d\u{fffd}"]));
}

#[test]
fn verdicts_carry_ids_and_totals_go_by_difficulty() {
    let lines = [
        json!({"id": 7, "difficulty": 10, "answer": ANSWER, "gpt_response": ANSWER}),
        json!({"metadata": {"trace_id": "t\u{202e}"}, "difficulty": 2, "answer": ANSWER, "gpt_response": [ANSWER, SWAPPED]}),
        json!({"id": "bad", "answer": "?!", "gpt_response": ["a", "b"]}),
    ];
    let outcome = exchange("verify -", lines.map(|line| format!("{line}\n")).concat());
    assert_eq!(column(&outcome.out, "id"), json!([7, "t\u{202e}", "t\u{202e}", "bad", "bad"]));
    assert_eq!(column(&outcome.out, "reply"), json!([null, 0, 1, 0, 1]));
    assert!(!outcome.out.contains('\u{202e}'));
    let totals =
        "difficulty 2: 1 of 2 correct; mean score 0.500\ndifficulty 10: 1 of 1 correct; mean score 1.000\n2 of 3";
    assert!(outcome.err.contains(totals), "{}", outcome.err);
}

#[test]
fn a_field_is_a_path_to_one_reply_or_several() {
    let said = |text| json!({"role": "assistant", "content": text});
    let record = json!({
        "answer": ANSWER,
        "a.b": ANSWER,
        "a": {"b": SWAPPED, "c": ANSWER},
        "pairs": [["Al", "cup"], ["Bo", "pen"]],
        "objects": [{"name": "Al", "item": "cup"}, {"name": "Bo", "item": "pen"}],
        "choices": [{"message": said(SWAPPED)}, {"message": said(ANSWER)}],
        "chat": [{"role": "user", "content": SWAPPED}, said(ANSWER)],
        "none": [],
    });
    for (paths, marks) in [
        ("a.b a.c pairs objects chat choices.1.message.content choices.-1", json!([true])),
        ("choices choices.message.content choices.*.message", json!([false, true])),
        ("none a.x choices.2", json!([false])),
    ] {
        for path in paths.split(' ') {
            let outcome = exchange(&format!("verify - --field {path}"), record.to_string());
            assert_eq!(column(&outcome.out, "correct"), marks, "{path}");
        }
    }
}

#[test]
fn every_layout_of_records_reads_the_same() {
    let mut problems = generated("--seed layout --num_of_data 3");
    problems.iter_mut().for_each(|problem| problem["gpt_response"] = problem["answer"].clone());
    let lines: Vec<String> = problems.iter().map(Value::to_string).collect();
    let pretty = format!("{:#}", json!(problems));
    for command in ["verify -", "solve -"] {
        let expected = exchange(command, lines.join("\n")).out;
        assert_eq!(expected.lines().count(), 3);
        for layout in [
            lines.join("\r"),
            format!("\u{feff}{}\r\n\r\n", lines.join("\r\n")),
            format!("[{}]", lines.join(",")),
            format!("\u{feff} [ {} ,\n]\n", lines.join(",\n")),
            pretty.replace('\n', "\r"),
            problems.iter().map(|problem| format!("{problem:#}\n")).collect(),
        ] {
            let outcome = exchange(command, &*layout);
            assert_eq!((outcome.code, &outcome.out), (0, &expected), "{layout}");
        }
        let cut_short = exchange(command, pretty.trim_end_matches(']'));
        assert!(cut_short.code == 2 && cut_short.out.starts_with(&expected) && cut_short.err.contains("never closed"));
    }
}

#[test]
fn each_question_is_solved_from_a_file_and_rewarded() {
    for ask in ["ending", "false-step", "missing-step"] {
        let flags = "--num_of_data 20 --num_people 3-8 --operator_num 5-40 --kinds swap,round,trade --distractions 0.3";
        let [full, flat] =
            ["", " --flat"].map(|flat| exchange(&format!("generate --seed asked {flags} --ask {ask}{flat}"), "").out);
        for (full, flat) in records(&full).iter().zip(records(&flat)) {
            let about = &full["metadata"];
            assert_eq!(about["ask"].as_str().unwrap_or("ending"), ask);
            let expected = json!({
                "id": about["trace_id"], "question": full["question"], "answer": full["answer"], "ask": ask,
                "language": if about["is_chinese"] == true { "zh" } else { "en" }, "difficulty": full["difficulty"],
                "num_people": about["num_people"], "operator_num": about["operator_num"],
            });
            assert_eq!(flat, expected);
        }
        for lines in [full, flat] {
            let solved = exchange("solve -", &*lines).out;
            let answered = records(&lines).into_iter().zip(solved.lines()).map(|(mut problem, answer)| {
                problem["gpt_response"] = format!("```python\n{answer}\n```").into();
                problem
            });
            let marked = exchange("verify - --strict", Value::from_iter(answered).to_string());
            assert!(marked.err.contains("20 of 20 correct"), "{}", marked.out);
        }
    }
}

#[test]
fn a_record_that_cannot_be_solved_leaves_an_empty_line() {
    let good = json!({"question": "Al has the cup; B\u{1b}o has the pen."});
    let outcome = exchange("solve -", format!("{{\"question\": \"Al sings\"}}\n{good}\n[INFO] done\n{good}"));
    assert_eq!((outcome.code, outcome.out.as_str()), (2, "\n(Al,cup),(B o,pen)\n\n(Al,cup),(B o,pen)\n"));
    assert!(outcome.err.contains("record on line 1") && outcome.err.contains("record on line 3"), "{}", outcome.err);
}

#[cfg(unix)]
#[test]
fn the_reward_function_passes_its_own_tests() {
    let folder = std::path::Path::new(crate::exchange::PROGRAM).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut python = assert_cmd::Command::new("python3");
    python
        .args(["-B", concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/goods_exchange/test_reward.py")])
        .env("PATH", path);
    python.timeout(std::time::Duration::from_secs(120)).assert().success();
}
