//! Marking replies.

use proptest::prelude::*;

use crate::exchange::{AnswerKey, Mark};

const RIGHT: &str = "(('Ann','red hat'),('Bo','blue hat'),('Cy','red pen'))";
const WRONG: &str = "(('Ann','blue hat'),('Bo','red hat'),('Cy','red pen'))";

fn mark(reply: &str) -> Mark {
    AnswerKey::new(RIGHT).unwrap().mark(reply)
}

#[test]
fn every_spelling_of_the_answer_is_correct() {
    for reply in [
        RIGHT,
        "The answer is (Ann,red hat),(Bo,blue hat),(Cy,red pen).",
        "(CY, Red  Pen), (ann, the red hat) and (“Bo”, ‘blue hat’)",
        "（Ann，red hat）、（Bo，blue hat）、（Cy，red pen）。",
        "[[\"Ann\", \"red hat\"], [\"Bo\", \"blue hat\"], [\"Cy\", \"red pen\"]]",
        "[\n [\n  \"Ann\",\n  \"red hat\"\n ],\n [\n  \"Bo\",\n  \"blue hat\"\n ],\n [\"Cy\", \"red pen\"]\n]",
        "```python\nresult = (\n  ('Ann', 'red hat'),  # since step 1\n  ('Bo', 'blue hat'),\n  ('Cy', 'red pen'),\n)\n```",
        "{'Ann': 'red hat', 'Bo': 'blue hat', 'Cy': 'red pen'}",
        "So:\n1. **Ann**: red hat\n2. **Bo** -> blue hat\n3. Cy has the red pen.",
        "| Person | Item |\n|---|---|\n| Ann | red hat |\n| Bo | blue hat |\n| Cy | red pen |",
        "(red hat, Ann), (blue hat, Bo), (red pen, Cy)",
        "\\boxed{(\\text{Ann}, \\text{red hat}), (\\text{Bo}, \\text{blue hat}), (\\text{Cy}, \\text{red pen})}",
    ] {
        assert_eq!(mark(reply), Mark { correct: true, score: 1.0, reason: "3 of 3 right".into() }, "{reply}");
    }
    assert!(mark(&format!("{WRONG} turns into (Ann,red hat) first, (Bo,blue hat) next, (Cy,red pen) last")).correct);
    let key = AnswerKey::new("(('王子涵','红色书本'),('李雨欣','蓝色手表'))").unwrap();
    assert!(key.mark("答案是：（李雨欣，蓝色的手表），（王子涵，红色书本）。").correct);
    assert!(key.mark("王子涵拥有红色书本；李雨欣：蓝色手表").correct);
}

#[test]
fn the_last_answer_counts() {
    for form in [
        "First FIRST, but no: LAST",
        "FIRST\nLAST",
        "```python\nFIRST\n```\n```python\nLAST\n```",
        "```python\nFIRST\n```\nOn second thoughts: LAST",
        "<answer>FIRST</answer> <ANSWER>LAST</ANSWER> They began as FIRST",
        "<answer>FIRST</answer> Wait. <answer>LAST</answer> goes in <answer></answer> tags",
        "<think>FIRST</think>LAST, in the form (('name','item'),('name','item')), after (Ann, Bo) swapped",
        "LAST. Note that (Cy, red pen) never moved.",
    ] {
        assert!(mark(&form.replace("FIRST", WRONG).replace("LAST", RIGHT)).correct, "{form}");
        assert!(!mark(&form.replace("FIRST", RIGHT).replace("LAST", WRONG)).correct, "{form}");
    }
}

#[test]
fn contradictions_score_nothing() {
    for reply in [
        "(Ann,blue hat),(Ann,red hat),(Bo,blue hat),(Cy,red pen)",
        "(Ann,red pen) or (Ann,red hat),(Bo,blue hat),(Cy,red pen)",
        "Bo: blue hat\nCy: red pen\nAnn: red hat, blue hat",
        "(Ann,red hat),(Bo,blue hat),(Cy,red pen), or maybe (Ann,red pen)",
    ] {
        let mark = mark(reply);
        assert!(mark.score == 0.0 && mark.reason.starts_with("contradiction: Ann"), "{reply}: {mark:?}");
    }
}

#[test]
fn partial_answers_get_partial_credit_and_a_reason() {
    for (reply, score, reason) in [
        (WRONG, 1.0 / 3.0, "1 of 3 right; Ann ends with red hat, not blue hat; Bo ends with blue hat, not red hat"),
        ("(Ann,red hat),(Bo,blue hat)", 2.0 / 3.0, "2 of 3 right; Cy is missing"),
        ("(Ann,red hat),(Bo,blue hat),(Cy,red pen),(Di,cup)", 0.75, "3 of 3 right; nobody in the story is called Di"),
        ("print(6 * 7)", 0.0, "found no (person, item) pairs in the reply"),
        (" ", 0.0, "the reply is empty"),
    ] {
        assert_eq!(mark(reply), Mark { correct: false, score, reason: reason.into() });
    }
}

#[test]
fn a_broken_answer_is_no_key() {
    for answer in ["", "42", "(Ann,hat),(ann,pen)", "(Ann,hat),(Bo"] {
        assert!(AnswerKey::new(answer).is_err(), "{answer}");
    }
}

proptest! {
    #[test]
    fn nothing_before_the_answer_matters(noise in "(Ann|red hat|[()\\[\\],:'`#\n 和İ]|</think>){0,30}") {
        let reply = format!("{noise}\nSo it must be this: {RIGHT}");
        prop_assert!(mark(&reply).correct);
    }
}
