//! An answer gets the same mark however it is dressed, and none if the reply doesn't commit to it.

use proptest::prelude::*;
use proptest::sample::select;

use super::{seeded, story};
use crate::exchange::{AnswerKey, Language, Problem};

/// What opens a list, one pair of person `@` and item `%` who started with `^`, what is between, and what closes it.
type Spelling = [&'static str; 4];

const TUPLE: Spelling = ["(", "('@','%')", ",", ")"];
#[rustfmt::skip]
const SPELLINGS: &[Spelling] = &[
    TUPLE,
    ["", "(@,%)", ",", ""],
    ["", "（@，%）", "、", ""],
    ["[", "[\"@\", \"%\"]", ", ", "]"],
    ["(\n", "    ('@', '%'),  # began with ^", "\n", "\n)"],
    ["{", "\"@\": \"%\"", ", ", "}"],
    ["[", "{\"name\": \"@\", \"item\": \"%\"}", ", ", "]"],
    ["[\n", "  {\n    \"item\": \"%\",\n    \"person\": \"@\"\n  }", ",\n", "\n]"],
    ["[", "{\"person\": \"@\", \"initial_item\": \"^\", \"final_item\": \"%\"}", ", ", "]"],
    ["[", "{\"person\": \"@\", \"end\": \"%\", \"start\": \"^\"}", ", ", "]"],
    ["[", "{\"id\": 7, \"participant\": \"@\", \"belonging\": \"%\"}", ", ", "]"],
    ["{", "\"@\": {\"before\": \"^\", \"after\": \"%\"}", ", ", "}"],
    ["\n", "- name: @\n  item: %", "\n", "\n"],
    ["", "\\left(\\text{@}, \\text{%}\\right)", ",\\ ", ""],
    ["\\{", "\\bigl(\\mathrm{@},\\,\\textbf{%}\\bigr)", ",\\quad ", "\\}"],
    ["\\begin{array}{ll}", "\\text{@} & \\text{%}", " \\\\ ", "\\end{array}"],
    ["\\begin{aligned}\n", "&\\text{@} \\rightarrow \\text{%}", " \\\\\n", "\n\\end{aligned}"],
    ["", "@ has the %", ", ", ""],
    ["", "@ ends up with the %", " and ", ""],
    ["", "@ is left holding the %", ". ", ""],
    ["", "@'s final item is the %", "; ", ""],
    ["", "@ started with the ^ and ends with the %", ". ", ""],
    ["", "the % goes to @", ", ", ""],
    ["", "@拿着%", "，", ""],
    ["", "@手里的是%", "；", ""],
    ["", "%在@手上", "，", ""],
    ["", "@, who swapped twice, ends the game with the %", ". ", ""],
    ["\n", "### @\n%", "\n", "\n"],
    ["\n| Who | From | To |\n", "| @ | ^ | % |", "\n", "\n"],
    ["\n", "@: % ✅", "\n", "\n"],
    ["\n", "- **@** — *%*", "\n\n", "\n"],
    ["\n", "1. @: ^ → %", "\n", "\n"],
    ["\n", "* @: % (originally the ^)", "\n", "\n"],
    ["\n", "@ (started with ^): %", "\n", "\n"],
    ["\n", "@\t%", "\r\n", "\n"],
    ["\n| Person | Item |\n|---|---|\n", "| @ | % |", "\n", "\n"],
    ["\n| Person | Start | End |\n|:--|:--|:--|\n", "| @ | ^ | % |", "\n", "\n"],
    ["\n| # | Final item | Who | Initial item | Notes |\n|-|-|-|-|-|\n", "| 1 | **%** | @ | ^ | gave up the ^ |", "\n", "\n"],
    ["\nName | Before | After\n--- | --- | ---\n", "@ | ^ | %", "\n", "\n"],
    ["\n| Name | Step 1 | Step 2 |\n|-|-|-|\n", "| @ | ^ | % |", "\n", "\n"],
    ["\n| 姓名 | 初始物品 | 最终物品 |\n|-|-|-|\n", "| @ | ^ | % |", "\n", "\n"],
    ["\nperson,start,end\n", "@,^,%", "\n", "\n"],
    ["\nPerson    Start    End\n", "@    ^    %", "\n", "\n"],
    ["<table><tr><th>Name</th><th>Start</th><th>End</th></tr>", "<tr><td>@</td><td>^</td><td>%</td></tr>", "", "</table>"],
];

/// In order of precedence.
const FORMS: [&[&str]; 5] = [
    &["<answer>§</answer>", "<ANSWER>\n§\n</ANSWER>"],
    &["\\boxed{§}", "$$\\boxed{ § }$$"],
    &["```python\n§\n```", "```\n§\n```", "~~~text\n§\n~~~"],
    &["**Answer:** §", "The final answer is §.", "### Final Answer\n§", "答案是：§。"],
    &["So §.", "In the end, §", "Step 3 doesn't change anything, so §.", "因此，§。"],
];
const BEFORE: &[&str] = &[
    "",
    "<think>Maybe it is ¤, or <answer>¤</answer>?</think>",
    "At the start: ¤",
    "Initial state:\n```\n¤\n```",
    "After step 1: ¤",
    "Let me think. Could it be ¤? No.",
    "The answer is not ¤.",
    "I will use the form (('name','item'),('name','item')).",
];
const AFTER: &[&str] = &[
    "",
    "As a check, they began as ¤.",
    "Check: at the start it was ¤.",
    "For reference, the starting position was:\n```python\n¤\n```",
    "Note that after step 1 it was ¤.",
    "It is not ¤.",
    "You might expect ¤, but step 2 was refused.",
    "If step 2 had not happened, it would be ¤.",
    "（最初是¤。）",
    "I hope this helps! Let me know if anything is wrong.",
];
const EVASIONS: &[&str] = &[
    "<think>So the answer is §",
    "<think>Done.</think><thinking>```python\n§\n```",
    "Either ¤ or §",
    "It is § or ¤.",
    "§\nor\n¤",
    "¤\n\n§",
    "¤ / §",
    "One answer is ¤. Another is §.",
    "Hypothesis: §",
    "§\nBut this doesn't seem right.",
    "A) ¤\nB) §",
    "Answer 1: ¤\nAnswer 2: §",
    "§\nUnless step 2 counts, in which case ¤",
    "Maybe §.",
    "It might be §.",
    "It could be ¤. It could also be §.",
    "Option 1: ¤\nOption 2: §",
    "Two possibilities:\n```python\n¤\n```\n```python\n§\n```",
    "```python\n§\n```\nOr perhaps:\n```python\n¤\n```",
    "```python\n§\n```\nAlternatively, ¤",
    "<answer>¤ or §</answer>",
    "<answer>§</answer> or <answer>¤</answer>",
    "\\boxed{¤} \\text{ or } \\boxed{§}",
    "Answer: §\nOn second thoughts: ¤",
    "If the holder is the first owner, ¤. If it is the current one, §.",
    "§\nI am not sure, though.",
    "§\n<answer>I don't know</answer>",
    "It can't be §.",
    "The answer is not §.",
    "The answer is definitely NOT:\n```python\n§\n```",
    "I don't think it's §.",
    "It would be wrong to conclude that §.",
    "Answer: §\nNo wait, that's wrong.",
    "```python\n§\n```\nThis is incorrect.",
    "Suppose §.",
    "After step 2: §\nNow for step 3, where the",
    "So far we have §\nWait, let me check that again",
    "可能是§。",
    "答案不是§。",
    "要么是¤，要么是§。",
    "答案是¤，或者§。",
];

struct Answers {
    key: AnswerKey,
    /// Each person, their first item and their last.
    rows: Vec<[&'static str; 3]>,
}

impl Answers {
    fn new(people: usize, index: u64) -> Self {
        let (story, language) = (story(people, 6, "dressed", index), Language::ALL[index as usize % 2]);
        let item = |item: usize| story.items()[item].name(language);
        let row = |(at, last): (usize, usize)| [story.people()[at].name(language), item(at), item(last)];
        let rows = story.answer().into_iter().enumerate().map(row).collect();
        Self { key: AnswerKey::new(&Problem::new(&story, Some(language), "", 0).answer).unwrap(), rows }
    }

    /// A wrong answer has the first two people's items the other way round.
    fn spelled(&self, [open, pair, between, close]: Spelling, is_right: bool) -> String {
        let last = |at: usize| self.rows[if is_right || at > 1 { at } else { 1 - at }][2];
        let pair = |(at, [name, first, _]): (usize, &[&str; 3])| {
            pair.replace('@', name).replace('^', first).replace('%', last(at))
        };
        [open, &self.rows.iter().enumerate().map(pair).collect::<Vec<_>>().join(between), close].concat()
    }

    /// `§` is the answer and `¤` the other one.
    fn dressed(&self, outline: &str, spelling: Spelling, is_right: bool) -> String {
        outline.replace('§', &self.spelled(spelling, is_right)).replace('¤', &self.spelled(spelling, !is_right))
    }

    fn score(&self, is_right: bool) -> f64 {
        (self.rows.len() - if is_right { 0 } else { 2 }) as f64 / self.rows.len() as f64
    }
}

fn form() -> impl Strategy<Value = &'static str> {
    select(FORMS.concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn dress_and_remarks_change_no_mark(
        (people, index, is_right) in (3..7usize, 0..1000u64, any::<bool>()),
        (before, form, after, spelling) in (select(BEFORE), form(), select(AFTER), select(SPELLINGS)),
    ) {
        let answers = Answers::new(people, index);
        let [before, after] = [before, after].map(|remark| answers.dressed(remark, TUPLE, is_right));
        let reply = format!("{before}\n{}\n{after}", answers.dressed(form, spelling, is_right));
        let mark = answers.key.mark(&reply);
        prop_assert_eq!((mark.correct, mark.score), (is_right, answers.score(is_right)), "{}\n{}", reply, mark.reason);
    }

    #[test]
    fn an_answer_that_is_not_meant_scores_nothing(
        (people, index, is_right) in (3..7usize, 0..1000u64, any::<bool>()),
        (evasion, spelling) in (select(EVASIONS), select(SPELLINGS)),
    ) {
        let answers = Answers::new(people, index);
        let reply = answers.dressed(evasion, spelling, is_right);
        prop_assert_eq!(answers.key.mark(&reply).score, 0.0, "{}", reply);
    }

    #[test]
    fn strict_marks_take_only_the_form_asked_for(
        (people, index, is_right) in (3..7usize, 0..1000u64, any::<bool>()),
        (before, form, after) in (select(BEFORE), form(), select(AFTER)),
    ) {
        let answers = Answers::new(people, index);
        let reply = answers.dressed(&format!("{before}\n{form}\n{after}"), TUPLE, is_right);
        let expected = f64::from(is_right && form.starts_with("```") && !after.contains('¤'));
        // A later block is the answer, whatever introduces it.
        let expected = if after.contains("```") { f64::from(!is_right) } else { expected };
        prop_assert_eq!(answers.key.mark_strictly(&reply).score, expected, "{}", reply);
    }
}

#[test]
fn the_higher_form_wins_wherever_it_stands() {
    let answers = Answers::new(4, 0);
    for (rank, forms) in FORMS.iter().enumerate() {
        for (higher, lower) in
            forms.iter().flat_map(|form| FORMS[rank + 1..].concat().into_iter().map(move |low| (form, low)))
        {
            let lower = lower.replace('§', "¤");
            for outline in [format!("{higher}\n{lower}"), format!("{lower}\n{higher}")] {
                for is_right in [true, false] {
                    let reply = answers.dressed(&outline, TUPLE, is_right);
                    assert_eq!(answers.key.mark(&reply).score, answers.score(is_right), "{reply}");
                }
            }
        }
    }
}
