//! A story as a record of a data set: its question, its answer and how one leads to the other.

use std::fmt::Write as _;

use serde::{Serialize, Serializer};

use super::riddle::Twist;
use super::wording::{
    ANSWER_FORM, ENDING, FALSE_STEP, FRAMES, HOW_TO_ANSWER, MANY_STEPS, MISSING_STEP, ONE_EACH, ONE_STEP, SMUDGED_STEP,
};
use super::{Ask, Edition, Kind, Language, Riddle, Step, Story};
use crate::seed::Dice;

/// The names and order of these fields are the generator's output format.
#[derive(Serialize)]
pub struct Problem<'a> {
    pub question: String,
    pub answer: String,
    difficulty: usize,
    gpt_response: &'static str,
    metadata: Metadata<'a>,
}

#[derive(Serialize)]
struct Metadata<'a> {
    trace_id: String,
    num_people: usize,
    operator_num: usize,
    is_chinese: bool,
    names: Vec<&'static str>,
    objects: Vec<&'static str>,
    #[serde(serialize_with = "as_map")]
    owns_before: Vec<(&'static str, &'static str)>,
    operations: Vec<String>,
    owns_after: String,
    seed: &'a str,
    index: u64,
    steps: Vec<NamedStep>,
    #[serde(flatten)]
    asked: Option<Asked>,
}

/// A [`Problem`] whose fields and their types are the same for every question, size and language.
#[derive(Serialize)]
pub struct Flat<'a> {
    id: &'a str,
    question: &'a str,
    answer: &'a str,
    ask: Ask,
    language: &'static str,
    difficulty: usize,
    num_people: usize,
    operator_num: usize,
}

/// A question about a step, and that step's number.
#[derive(Serialize)]
struct Asked {
    ask: Ask,
    step: usize,
}

#[derive(Serialize)]
struct NamedStep {
    kind: Kind,
    transfers: Vec<NamedTransfer>,
}

#[derive(Serialize)]
struct NamedTransfer {
    item: &'static str,
    from: &'static str,
    to: &'static str,
}

fn as_map<S: Serializer>(pairs: &[(&str, &str)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

impl<'a> Problem<'a> {
    /// Tells a story in `language`, or in one that the seed and index choose.
    #[cfg(test)]
    pub fn new(story: &Story, language: Option<Language>, seed: &'a str, index: u64) -> Self {
        Self::tell(story, None, "", (language, Edition::Original), seed, index)
    }

    pub fn posing(riddle: &Riddle, language: Option<Language>, edition: Edition, seed: &'a str, index: u64) -> Self {
        Self::tell(&riddle.story, riddle.twist, &riddle.tag, (language, edition), seed, index)
    }

    pub fn flat(&self) -> Flat<'_> {
        let Self { question, answer, metadata, .. } = self;
        Flat {
            id: &metadata.trace_id,
            question,
            answer,
            ask: metadata.asked.as_ref().map_or(Ask::Ending, |asked| asked.ask),
            language: if metadata.is_chinese { "zh" } else { "en" },
            difficulty: self.difficulty,
            num_people: metadata.num_people,
            operator_num: metadata.operator_num,
        }
    }

    fn tell(
        story: &Story,
        twist: Option<Twist>,
        tag: &str,
        (language, edition): (Option<Language>, Edition),
        seed: &'a str,
        index: u64,
    ) -> Self {
        let language = language.unwrap_or_else(|| *Dice::new("exchange language", seed, index).pick(&Language::ALL));
        let names: Vec<_> = story.people().iter().map(|person| person.name(language)).collect();
        let objects: Vec<_> = story.items().iter().map(|item| item.name(language)).collect();
        let named = |step: &Step| NamedStep {
            kind: step.kind,
            transfers: (step.transfers())
                .map(|moved| NamedTransfer { item: objects[moved.item], from: names[moved.from], to: names[moved.to] })
                .collect(),
        };
        let ending = tuple(names.iter().zip(story.answer()).map(|(&name, item)| (name, objects[item])));
        let mut metadata = Metadata {
            trace_id: trace_id(story, tag, language, seed, index),
            num_people: names.len(),
            operator_num: story.steps().len(),
            is_chinese: language == Language::Chinese,
            owns_before: names.iter().copied().zip(objects.iter().copied()).collect(),
            operations: story.steps().iter().map(|step| story.sentence_in(step, language, edition)).collect(),
            owns_after: ending.clone(),
            seed,
            index,
            steps: story.steps().iter().map(named).collect(),
            asked: None,
            names,
            objects,
        };
        let answer = twist.map_or(ending, |twist| metadata.add_twist(twist, story, language, edition));
        let question = question(story, language, edition, &metadata);
        Self { question, answer, difficulty: story.difficulty(), gpt_response: "", metadata }
    }
}

impl Metadata<'_> {
    /// Returns the answer to the question that the twist raises.
    fn add_twist(&mut self, twist: Twist, story: &Story, language: Language, edition: Edition) -> String {
        match twist {
            Twist::FalseStep { at, step } => {
                self.operator_num += 1;
                self.operations.insert(at, story.sentence_in(&step, language, edition));
                self.steps.insert(at, NamedStep { kind: step.kind, transfers: Vec::new() });
                self.asked = Some(Asked { ask: Ask::FalseStep, step: at + 1 });
                (at + 1).to_string()
            }
            Twist::Smudged { at } => {
                self.operations[at] = [language.of(SMUDGED_STEP), language.of([".", "。"])].concat();
                self.asked = Some(Asked { ask: Ask::MissingStep, step: at + 1 });
                let people = story.steps()[at].people();
                format!("('{}','{}')", self.names[people[0].min(people[1])], self.names[people[0].max(people[1])])
            }
        }
    }
}

fn tuple(pairs: impl Iterator<Item = (&'static str, &'static str)>) -> String {
    let mut text = String::new();
    for (name, item) in pairs {
        text.extend([if text.is_empty() { "(('" } else { ",('" }, name, "','", item, "')"]);
    }
    text + ")"
}

fn question(story: &Story, language: Language, edition: Edition, told: &Metadata) -> String {
    let say = |both| edition.of(language.of(both));
    let frame = &FRAMES[story.frame];
    let (stop, space) = (say([".", "。"]), say([" ", ""]));
    let (most, last) = told.names.split_at(told.num_people - 1);
    let names = [&most.join(say([", ", "、"])), say([" and ", "、"]), last[0]].concat();
    let cast = say(frame.cast).replace("{n}", &told.num_people.to_string()).replace("{names}", &names);

    let mut text = String::with_capacity(512 + 64 * told.num_people + 96 * told.operator_num);
    text.extend([&cast, stop, space, say(ONE_EACH), stop, "\n", say(frame.start), space]);
    let list_holdings = |text: &mut String, items: &mut dyn Iterator<Item = usize>| {
        for (at, (name, item)) in told.names.iter().zip(items).enumerate() {
            text.extend([if at == 0 { "" } else { say(["; ", "；"]) }, name, say(frame.owns), told.objects[item]]);
        }
    };
    list_holdings(&mut text, &mut (0..told.num_people));
    let heading = say(if told.operator_num == 1 { ONE_STEP } else { MANY_STEPS });
    text.extend([stop, "\n", &heading.replace("{k}", &told.operator_num.to_string()), "\n"]);
    for (number, sentence) in (1..).zip(&told.operations) {
        // Writing to a string can't fail.
        let _ = writeln!(text, "{number}. {sentence}");
    }
    let mut closing = [frame.question, HOW_TO_ANSWER, ANSWER_FORM];
    if let Some(asked) = &told.asked {
        let inquiry = if asked.ask == Ask::FalseStep { FALSE_STEP } else { MISSING_STEP };
        text.extend([say(ENDING), space]);
        list_holdings(&mut text, &mut story.answer().into_iter());
        text.extend([stop, "\n", say(inquiry.premise), stop, space]);
        closing = [inquiry.question, inquiry.how_to_answer, inquiry.form];
    }
    let [question, how_to_answer, form] = closing.map(say);
    text.extend([question, space, how_to_answer, "\n```python\n", form, "\n```"]);
    text
}

/// A version 4 UUID in form, though drawn from the seed.
fn trace_id(story: &Story, tag: &str, language: Language, seed: &str, index: u64) -> String {
    let purpose = format!("exchange id {}x{} {}{tag}", story.people().len(), story.steps().len(), language as usize);
    let mut dice = Dice::new(&purpose, seed, index);
    let digit = |place| match place {
        'x' => char::from(*dice.pick(b"0123456789abcdef")),
        'y' => char::from(*dice.pick(b"89ab")),
        fixed => fixed,
    };
    "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
