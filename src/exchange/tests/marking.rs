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
        "Ann, Bo and Cy end with the red hat, the blue hat and the red pen, respectively.",
        "| Who | Start | End |\n| Ann | blue hat | red hat |\n| Bo | red hat | blue hat |\n| Cy | red pen | unchanged |",
        "Ann: blue hat, then red hat / Bo: blue hat / Cy: red pen",
        "owns['Ann'] = 'red hat'\nowns['Bo'] = 'blue hat'\nowns['Cy'] = 'red pen'",
        "Ann takes home the red hat, Bo the blue hat, while Cy keeps his original red pen.",
        "Ann swapped twice, so Ann has Bo's red hat. After that refusal Bo still has the blue hat. Cy has the red pen.",
        "| Step | Ann | Bo | Cy |\n|-|-|-|-|\n| Start | red pen | red hat | blue hat |\n| 1 | red hat | red pen | blue hat |\n\
         | 2 | red hat | blue hat | red pen |",
        "| Item | First owner | Final owner |\n| red hat | Bo | Ann |\n| blue hat | Cy | Bo |\n| red pen | Ann | Cy |",
        "Ann: $\\boxed{red\\ hat}$\nBo: $\\boxed{blue~hat}$\nCy: $\\boxed{red\\_pen}$",
        "If I am not mistaken, Ann has the red hat (not the red pen), Bo has the blue hat, and Cy has the red pen.",
        "<answer>(Ann,red hat),(Bo,blue hat),(Cy,red pen)",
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
        "After step 1: FIRST\nAfter step 2: LAST",
        "Step 1:\n```\nFIRST\n```\nFinal answer: LAST",
        "```python\nowns = FIRST\nswap(owns)\nprint(owns)\n```\nThe answer is LAST",
        "```python\nFIRST\n```\nOn second thoughts:\n```python\nLAST\n```",
        "Answer: FIRST. No, that's wrong. It is LAST.",
        "LAST, not FIRST",
        "Solution: LAST. The problem gives FIRST.",
        "So FIRST. Ann and Bo swap again: LAST",
        "Step 2 is not a real swap: LAST",
        "FIRST\nThen: LAST",
        "They start as FIRST. Since Cy did not get the red hat, LAST",
        "The answer is not FIRST but LAST",
        "~~FIRST~~ LAST",
        "{\"start\": FIRST, \"end\": LAST}",
        "<answer>FIRST</answer> I mean <ANSWER>LAST</ANSWER> They began as FIRST",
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
        "(Ann,red pen or red hat),(Bo,blue hat),(Cy,red pen)",
        "Bo: blue hat\nCy: red pen\nAnn: red hat, blue hat",
        "(Ann,red hat),(Bo,blue hat),(Cy,red pen). Then again Ann has the red pen.",
        "| Who | A | B |\n| Ann | red hat | red pen |\n| Bo | blue hat | blue hat |",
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
fn a_claim_that_is_qualified_or_cut_short_is_not_correct() {
    for reply in [
        "Ann doesn't have the red hat, Bo has the blue hat, and Cy has the red pen.",
        "Ann has the red hat, Bo might have the blue hat, and Cy has the red pen.",
        "Ann has the red hat, Bo has the blue hat, and maybe Cy has the red pen.",
        "Ann wants the red hat, Bo wants the blue hat, and Cy wants the red pen.",
        "Ann started with the red hat, Bo with the blue hat, and Cy with the red pen.",
        "Ann: red hat (or red pen)\nBo: blue hat\nCy: red pen",
        "Ann: red hat?\nBo: blue hat\nCy: red pen",
        "Ann: red hat ❌\nBo: blue hat\nCy: red pen",
        "They began as (Ann,red hat),(Bo,blue hat),(Cy,red pen).",
        "(Ann,dark red hat),(Bo,blue hat),(Cy,red pen)",
        "(Bo or Ann,red hat),(Bo,blue hat),(Cy,red pen)",
        "(Ann,red hat),(Bo,blue hat),(Cy,red pen) is wrong.",
        "(Ann,red hat),(Bo,blue hat),(Cy,red pen), or maybe (Ann,red pen)",
        "(Ann,red hat),(Bo,blue hat),(Cy,red pen) or the other way round",
        "It looks like (Ann,red hat),(Bo,blue hat),(Cy,red pen), but it is not.",
        "(Ann,red hat),(Bo,blue hat),(Cy,red pen). No.",
        "Currently (Ann,red hat),(Bo,blue hat),(Cy,red pen). Then Ann swaps with",
        "Is it (Ann,red hat),(Bo,blue hat),(Cy,red pen)?",
        "It could be (Ann,red hat),(Bo,blue hat),(Cy,red pen) but",
        "```python\n(('Ann','red hat'),('Bo','blue hat'),('Cy','red pen'",
        "\\boxed{(Ann,red hat),(Bo,blue hat),(Cy,red pen)",
        "| Who | Start | End |\n| Ann | red hat | red pen |\n| Bo | blue hat | red hat |\n| Cy | red pen | blue hat |",
    ] {
        assert!(!mark(reply).correct, "{reply}");
    }
}

#[test]
fn strict_marks_want_a_closed_python_block_of_pairs() {
    let key = AnswerKey::new(RIGHT).unwrap();
    for (reply, score) in [
        ("<think>WRONG</think>```python\nRIGHT\n```", 1.0),
        ("\\boxed{RIGHT}\n```Python\n# The ending\nresult = RIGHT\n```", 1.0),
        ("<answer>```py RIGHT```</answer>", 1.0),
        ("<think>```python\nRIGHT\n```</think>RIGHT", 0.0),
        ("<answer>WRONG</answer>```python\nRIGHT\n```", 1.0),
        ("```python\nWRONG\n```\n```python\nRIGHT\n```\nSo the blue hat is Bo's. Cy never swapped: RIGHT", 1.0),
        ("```python\nRIGHT\n```\nAnn ends up clutching the blue hat", 0.0),
        ("```python\nRIGHT\n```\n```python\nWRONG", 0.0),
        ("```python\nRIGHT # WRONG\n```", 0.0),
        ("```python\nRIGHT\n```\n```\nprint(1)\n```", 0.0),
        ("```python\n~~WRONG~~ RIGHT\n```", 0.0),
        ("```python\nRIGHT * 0\n```", 0.0),
        ("```python\nRIGHT\n```\nNo: (('Ann','golden harp'),)", 0.0),
        ("```python\nRIGHT\n```\nAnn never swapped (see above, step 3).", 1.0),
        ("<answer>RIGHT</answer>```python\nWRONG\n```", 0.0),
        ("```python\nRIGHT", 0.0),
        ("```python\nWRONG\n```", 0.0),
        ("```json\nRIGHT\n```", 0.0),
        ("```python\n{'Ann': 'red hat', 'Bo': 'blue hat', 'Cy': 'red pen'}\n```", 0.0),
        ("```python\nAnn has the red hat, Bo has the blue hat, Cy has the red pen\n```", 0.0),
    ] {
        assert_eq!(key.mark_strictly(&reply.replace("RIGHT", RIGHT).replace("WRONG", WRONG)).score, score, "{reply}");
    }
}

#[test]
fn strict_marks_of_a_step_or_two_names_allow_no_second_answer() {
    let check = |answer, rewarded: &[(&str, &str)], refused: &[(&str, &str)]| {
        for (cases, score) in [(rewarded, 1.0), (refused, 0.0)] {
            for (code, after) in cases {
                let reply = format!("Is it 3, or Cy and Di?\n```python\n{code}\n```\n{after}");
                assert_eq!(AnswerKey::new(answer).unwrap().mark_strictly(&reply).score, score, "{reply}");
            }
        }
    };
    let codes = ["-4", "−4", "- 4", "~4", "4.5", "0.4", "4 4", "4+0", "4, 3", "4 # or 3", "fourth", "(4", ""];
    let afters =
        ["Actually 3", "Actually three", "3. That one.", "Make that the third.", "其实是第３步", "Or -4", "~~3~~"];
    let refused = [&codes.map(|code| (code, ""))[..], &afters.map(|after| ("4", after))].concat();
    check("4", &[("4", ""), ("# Not 3\nstep = [4]", "Step 4 never happened."), ("'4'", "<|im_end|>3")], &refused);
    let refused =
        [("('Ann','Cy')", ""), ("('Ann','Ann')", ""), ("('Ann','Bo')", "No: Cy and Di"), ("(Ann,Bo)", "(Ann,Cy)")];
    check("('Ann','Bo')", &[("('Bo', 'Ann')", "So Ann and Bo swapped in step 2."), ("[Ann, Bo,]", "")], &refused);
}

#[test]
fn only_the_text_between_the_thinking_and_the_end_of_the_turn_counts() {
    let meant = [
        "<mm:think>¤</mm:think>§",
        "¤</longcat_think>§<|endoftext|>¤",
        "[THINK]¤[/THINK]§</s>¤",
        "<Thinking effort=\"high\">¤</Thinking>§<end_of_turn>\n<start_of_turn>model\n¤",
        "<|START_THINKING|>¤<|END_THINKING|><|START_RESPONSE|>§<|END_RESPONSE|>",
        "<|begin_of_thought|>¤<|end_of_thought|><|begin_of_solution|>§<|end_of_solution|>",
        "<|inner_prefix|>¤<|inner_suffix|>§<|assistant_end|>",
        "<|think|>¤<|end|><|begin|>assistant<|content|>§<|end|>",
        "<|im_start|>think\n¤<|im_start|>answer\n§<|im_end|><think>Again.</think>¤",
        "<unused94>thought\n¤<unused95>§<eos>",
        "<|channel>thought\n¤<channel|>§<turn|>¤",
        "¤<|end|><|start|>assistant<|channel|>final<|message|>§<|end|><|start|>assistant<|channel|>final<|message|>¤",
        "Here are my steps: ¤\n[BEGIN FINAL RESPONSE]§[END FINAL RESPONSE]",
        "<思考>¤</思考>§",
        "<|start_header_id|>assistant<|end_header_id|>§<|eot_id|>¤",
        "§<|end|><|user|>¤",
        "§<|pad|><|pad|>",
        "[Analysis]\nDone.\n§",
        "<solution>§</solution>\nI hope that helps.",
        "<answer>§</answer><reason>¤</reason>",
        "§[|endofturn|]¤",
        "analysis¤assistantfinal§assistantanalysis¤",
        "<tuple>§</tuple><|im_end|>",
        "<s>Hm</s>\n§",
        "<bos>§",
        "<|open|>think<|sep|>¤<|close|>think<|sep|>§",
        "§[e~[¤",
        "§<SPECIAL_12>¤",
        "§<extra_id_1>¤",
        "§</longcat_s>¤",
        "§<|observation|>¤",
        "§<|im_start|>user",
    ];
    let evasive = [
        "<seed:think>§",
        "◁think▷§",
        "<|channel|>analysis<|message|>§<|end|>",
        "<think>¤<|im_end|></think>§",
        "<plan>§</plan>No.",
        "<plan>§",
    ];
    for (answer, both) in [(RIGHT, [RIGHT, WRONG]), ("7", ["7", "12"])] {
        let boxed =
            |outlines: &[&str]| Vec::from_iter(outlines.iter().map(|outline| outline.replace('¤', "\\boxed{¤}")));
        let [meant, evasive] = [boxed(&meant), boxed(&evasive)];
        let [meant, evasive] = [&meant, &evasive].map(|all| Vec::from_iter(all.iter().map(String::as_str)));
        assert_marks(&AnswerKey::new(answer).unwrap(), both, &meant, &evasive);
    }
}

/// `§` is the answer given, and `¤` another.
fn assert_marks(key: &AnswerKey, [right, wrong]: [&str; 2], meant: &[&str], evasive: &[&str]) {
    let mut misread = Vec::<&&str>::new();
    for (outlines, is_meant) in [(meant, true), (evasive, false)] {
        for outline in outlines {
            let mark = |given, other| key.mark(&outline.replace('§', given).replace('¤', other));
            misread.extend((mark(right, wrong).correct != is_meant || mark(wrong, right).correct).then_some(outline));
        }
    }
    assert!(misread.is_empty(), "{right}: {misread:#?}");
}

#[test]
fn a_false_step_is_told_from_the_numbers_around_it() {
    let meant = [
        "§",
        "§.",
        "Step §",
        "```python\n§\n```\nStep ¤ is a swap of 2 items.",
        "```python\nstep = §  # not ¤\n```",
        "<answer>Step §</answer>",
        "After step ¤, 2 people differ: $\\boxed{§}$",
        "1. Ann swaps.\nStep ¤: Bo swaps.\n**Answer:** step §, out of 14 steps",
        "Step § never happened. Step ¤ did.",
        "Step § did not happen, because step ¤ needs the red hat.",
        "If step ¤ never happened, the ending differs. So the false step is step §.",
        "The step that never happened is number §.",
        "It isn't step ¤; it's step §.",
        "The §th step is false.",
        "Step § (the one after step ¤) is the one that never happened.",
        "The answer is § because step ¤ fits.",
        "第¤步是真的，第§步没有发生。",
        "答案：第§步",
    ];
    let evasive = [
        "§ or ¤",
        "Answer: −§",
        "```\n-§\n```",
        "\\boxed{0.§}",
        "\\boxed{§.5}",
        "¤, §",
        "Either step ¤ or step §.",
        "Steps ¤ and § never happened.",
        "```python\n¤\n§\n```",
        "<answer>¤ §</answer>",
        "Answer: §-¤",
        "Maybe step §.",
        "Step § might not have happened.",
        "It is not step §.",
        "Step § did happen.",
        "Step § is not the answer.",
        "<think>Step § never happened",
        "可能是第§步。",
    ];
    assert_marks(&AnswerKey::new("7").unwrap(), ["7", "12"], &meant, &evasive);
    assert!(AnswerKey::new("3").unwrap().mark("The third step never happened.").correct);
}

#[test]
fn two_swappers_are_read_in_either_order() {
    let meant = [
        "§",
        "```python\n(§)\n```\n¤ swapped later.",
        "In step 1, ¤ swap. So § swapped in the smudged step.",
        "So it was §. Note that ¤ swapped in step 4.",
        "Answer: §",
        "It was not ¤. It was §.",
        "答案是§。",
    ];
    let evasive = ["§ or ¤", "(¤), (§)", "Maybe §.", "It can't be §.", "§ did not swap.", "(§, Cy)", "Answer: § or Cy"];
    let key = || AnswerKey::new("('Ann','Bo')").unwrap();
    for reply in ["Bo swapped with Ann.", "Answer:\n- Ann\n- Bo", r#"{"first": "Ann", "second": "Bo"}"#] {
        assert!(key().mark(reply).correct, "{reply}");
    }
    for key in [key(), key().with_cast(["Ann", "Bo", "Cy"])] {
        for pairs in [["Ann and Bo", "Ann and Cy"], ["'Bo', 'Ann'", "'Cy', 'Ann'"], ["Bo和Ann", "Bo和Cy"]] {
            assert_marks(&key, pairs, &meant, &evasive);
        }
    }
}

#[test]
fn a_broken_answer_is_no_key() {
    for answer in ["", "4 2 x", "(Ann,hat),(ann,pen)", "(Ann,hat),(Bo"] {
        assert!(AnswerKey::new(answer).is_err(), "{answer}");
    }
}

proptest! {
    #![proptest_config(super::seeded(500))]

    #[test]
    fn nothing_before_the_answer_matters(noise in "(Ann|red hat|[()\\[\\],:'`#\n 和İ]|</think>){0,30}") {
        let reply = format!("{noise}\nSo it must be this: <answer>{RIGHT}</answer>");
        prop_assert!(mark(&reply).correct);
    }

    #[test]
    fn any_reply_gets_a_mark(
        reply in r"(Ann|Bo|red hat|step|7| or | and |not|answer|</?answer>|\\boxed\{|```|[-()\[\]{},:.|'#\\<>~\n 和İ第]){0,40}",
        answer in prop::sample::select(&[RIGHT, "7", "('Ann','Bo')"]),
    ) {
        let key = AnswerKey::new(answer).unwrap();
        prop_assert!((0.0..=1.0).contains(&key.mark(&reply).score) && [0.0, 1.0].contains(&key.mark_strictly(&reply).score));
    }
}
