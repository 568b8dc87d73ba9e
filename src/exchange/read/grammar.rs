//! The sentences that the solver understands: all that we write, and those of the worked example.

use std::sync::LazyLock;

use crate::exchange::Kind;
use crate::exchange::template::{Clue, Filling, Template, after, plain, tidy};
use crate::exchange::wording::{ANSWER_FORM, FRAMES, HOW_TO_ANSWER, MANY_STEPS, ONE_EACH, ONE_STEP, wordings};

/// Read, but never written.
const OTHER_OPERATIONS: [(Kind, &str); 9] = [
    (Kind::Swap, "{A} and {B} exchange all their items"),
    (Kind::Swap, "{A} and {B} exchange their items"),
    (Kind::Swap, "{A} and {B} exchange items"),
    (Kind::Swap, "{A} swaps items with {B}"),
    (Kind::HolderSwap, "The person holding the {a?} and {B} exchange all their items"),
    (Kind::HolderSwap, "The person holding the {a?} and {B} exchange their items"),
    (Kind::OwnersSwap, "The person who owns the {a?} and the person who owns the {b?} exchange all their items"),
    (Kind::OwnersSwap, "The person who owns the {a?} and the person who owns the {b?} exchange their items"),
    (Kind::Refusal, "{A} wanted to exchange with {B}, but was refused"),
];
const OTHER_FRAMES: [&str; 8] = [
    "Game Example",
    "There are {n} people: {names}",
    "There are {n} items: {*}",
    "{k} exchange actions occur in sequence:",
    "Find the correspondence between people and items at the end of all exchanges",
    "The answer is{*}",
    "```python",
    "```",
];
const OTHER_START: &str = "Before the exchanges, the correspondence between people and items is:";

const SENTENCE_ENDS: [char; 4] = ['.', ';', '?', '!'];

pub struct Grammar {
    operations: Vec<(Kind, Template)>,
    /// Sentences that move nothing, though some state the story's size.
    pub frames: Vec<Template>,
    starts: Vec<String>,
    ownerships: Vec<Template>,
}

pub static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let template = |source: &str| Template::new(tidy(source).trim_end_matches(SENTENCE_ENDS));
    let ours =
        Kind::ALL.into_iter().flat_map(|kind| wordings(kind).into_iter().flatten().map(move |text| (kind, text)));
    let fixed = [ONE_EACH, ONE_STEP, MANY_STEPS, HOW_TO_ANSWER, ANSWER_FORM];
    let frames = FRAMES.iter().flat_map(|frame| [frame.cast, frame.question]).chain(fixed).flatten();
    let owns = FRAMES.iter().flat_map(|frame| frame.owns);
    Grammar {
        operations: ours.chain(OTHER_OPERATIONS).map(|(kind, source)| (kind, template(source))).collect(),
        frames: frames.chain(OTHER_FRAMES).map(template).collect(),
        starts: FRAMES.iter().flat_map(|frame| frame.start).chain([OTHER_START]).map(tidy).collect(),
        ownerships: owns.map(|owns| template(&format!("{{A}}{owns}{{a}}"))).collect(),
    }
});

impl Grammar {
    /// Of the wordings that match, the one that leaves least to its slots.
    pub fn operation<'a>(&self, sentence: &'a str, fits: &dyn Fn(Clue, &str) -> bool) -> Option<(Kind, Filling<'a>)> {
        let matches =
            self.operations.iter().filter_map(|(kind, template)| Some((*kind, template.read(sentence, fits)?)));
        matches.min_by_key(|(_, filling)| filling.iter().map(|(_, name)| name.len()).sum::<usize>())
    }

    /// Drops "At the start:" and the like.
    pub fn without_start<'a>(&self, sentence: &'a str) -> &'a str {
        self.starts.iter().find_map(|start| after(sentence, start)).unwrap_or(sentence)
    }

    /// A person and their first item. Names are short, or any sentence with "has the" in it would bring in a person.
    pub fn ownership<'a>(&self, sentence: &'a str) -> Option<(&'a str, &'a str)> {
        let is_a_name = |_: Clue, name: &str| name.split(' ').count() <= 4 && !name.contains(" and ");
        let filling = self.ownerships.iter().find_map(|template| template.read(sentence, &is_a_name))?;
        Some((filling[0].1, filling[1].1))
    }
}

/// Each sentence's line number, its text as written, and its text tidied for matching.
pub fn sentences(text: &str) -> impl Iterator<Item = (usize, &str, String)> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    lines.flat_map(|(line, text)| {
        text.split(|character| SENTENCE_ENDS.contains(&plain(character))).filter_map(move |quote| {
            let sentence = without_label(&tidy(quote)).to_owned();
            (!sentence.is_empty()).then_some((line, quote.trim(), sentence))
        })
    })
}

/// Drops a bullet, or a step's number: "2", "2)", "Step 2:", "2nd exchange:", "第2步:".
fn without_label(sentence: &str) -> &str {
    const ENDINGS: [&str; 9] =
        [")", ":", ",", "st exchange:", "nd exchange:", "rd exchange:", "th exchange:", "步:", "次交换:"];
    let sentence = sentence.trim_start_matches(['-', '*', '•', '#', ' ']);
    let numbered = ["step ", "第", "("].iter().find_map(|word| after(sentence, word)).unwrap_or(sentence);
    match numbered.trim_start_matches(|character: char| character.is_ascii_digit()) {
        rest if rest.len() == numbered.len() => sentence,
        "" => "",
        rest => ENDINGS.iter().find_map(|ending| after(rest, ending)).map_or(sentence, str::trim_start),
    }
}
