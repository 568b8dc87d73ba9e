//! Marks a reply against an answer. A reply is only ever split and compared, never run.
//!
//! Its tokens give claims, the claims gather into statements, and one statement is chosen as the answer.

mod choice;
mod endings;
mod inferences;
mod lexer;
mod reply;
mod signs;
mod statement;
mod strict;
mod tables;
mod turn;
mod vocabulary;

use choice::{Refusal, choose};
use reply::{Claim, Reply};
use serde::Serialize;
use signs::Sign;
use statement::statements;
pub use turn::names_thinking;
use vocabulary::Vocabulary;

use super::pairs::{Found, Lexicon};
use super::template::after;

/// In bytes. Every beginning of a name is stored, which takes the square of its length.
const LONGEST_PAIR: usize = 400;

#[derive(Debug, PartialEq, Serialize)]
pub struct Mark {
    pub correct: bool,
    /// The share of people given the right item. Names from outside the story count against it.
    pub score: f64,
    pub reason: String,
}

impl Mark {
    pub fn zero(reason: impl Into<String>) -> Self {
        Self { correct: false, score: 0.0, reason: reason.into() }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeyError {
    #[error("the answer is not a list of (person, item) pairs, a step's number or two names")]
    NotPairs,
    #[error("the answer names {0} twice")]
    Repeats(String),
}

#[derive(Debug)]
pub struct AnswerKey {
    names: Vocabulary,
    truth: Truth,
}

#[derive(Debug)]
enum Truth {
    Ending(Vec<Holding>),
    FalseStep(usize),
    /// They are people 0 and 1.
    Swappers([String; 2]),
}

#[derive(Debug)]
struct Holding {
    person: String,
    item: String,
    item_number: usize,
}

impl AnswerKey {
    /// Reads bracketed pairs, quoted or not; a step's number; or one pair, as the two people who swapped.
    pub fn new(answer: &str) -> Result<Self, KeyError> {
        let mut names = Vocabulary::default();
        if let Ok(step) = answer.trim().parse() {
            return Ok(Self { names, truth: Truth::FalseStep(step) });
        }
        let mut pairs = Vec::new();
        for found in Lexicon::default().scan(answer) {
            match found {
                Found::Pair(pair) if pair.person.text.len() + pair.item.text.len() <= LONGEST_PAIR => {
                    pairs.push([pair.person.text, pair.item.text]);
                }
                Found::Pair(_) | Found::Prose(_) => return Err(KeyError::NotPairs),
                Found::Boundary => {}
            }
        }
        let is_one_pair = pairs.len() == 1 && answer.matches(['(', '[']).count() == 1;
        let people = pairs.iter().flat_map(|pair| &pair[..if is_one_pair { 2 } else { 1 }]);
        for (sign, person) in (0..).map(Sign::Person).zip(people) {
            if names.add(person, sign) != sign {
                return Err(KeyError::Repeats(person.clone()));
            }
        }
        let holding = |(number, [person, item]): (u32, [String; 2])| {
            let bare = ["the ", "a ", "an "].iter().find_map(|article| after(&item, article)).unwrap_or(&item);
            let number = if let Sign::Item(known) = names.add(bare, Sign::Item(number)) { known } else { number };
            Holding { person, item, item_number: number as usize }
        };
        let truth = match pairs.len() {
            0 => return Err(KeyError::NotPairs),
            _ if is_one_pair => Truth::Swappers(pairs.remove(0)),
            _ => Truth::Ending((0..).zip(pairs).map(holding).collect()),
        };
        Ok(Self { names, truth })
    }

    /// Tells an answer of two names who else is in the story, so that a reply which names them is understood.
    pub fn with_cast<'a>(mut self, cast: impl IntoIterator<Item = &'a str>) -> Self {
        if let Truth::Swappers(_) = self.truth {
            for (number, name) in (2..).zip(cast.into_iter().filter(|name| name.len() <= LONGEST_PAIR)) {
                self.names.add(name, Sign::Person(number));
            }
        }
        self
    }

    pub fn mark(&self, reply: &str) -> Mark {
        final_text(reply).map_or_else(|mark| mark, |text| self.judge(text))
    }

    /// 1 for the right answer in the form asked for, and 0 otherwise.
    pub fn mark_strictly(&self, reply: &str) -> Mark {
        final_text(reply).map_or_else(|mark| mark, |text| strict::mark(self, text))
    }

    fn judge(&self, text: &str) -> Mark {
        let reply = Reply::new(text, &self.names);
        // With how many claims make a whole answer.
        let (claims, subjects, wanted) = match &self.truth {
            Truth::Ending(holdings) => (endings::claims(&reply), holdings.len(), "(person, item) pairs"),
            Truth::FalseStep(_) => (inferences::false_steps(&reply), 1, "step's number"),
            Truth::Swappers(_) => (inferences::swappers(&reply), 1, "two names"),
        };
        match choose(&reply, &statements(&reply, claims, subjects), subjects) {
            Ok(claims) => self.compare(claims),
            Err(Refusal::NoAnswer) => Mark::zero(format!("found no {wanted} in the reply")),
            Err(Refusal::Hedged) => Mark::zero(HEDGED),
            Err(Refusal::Denied) => Mark::zero("the reply denies the answer that it gives"),
            Err(Refusal::CutOff) => Mark::zero("the reply stops before it has finished"),
        }
    }

    fn compare(&self, claims: Vec<Claim>) -> Mark {
        match &self.truth {
            Truth::Ending(holdings) => compare_ending(holdings, claims),
            &Truth::FalseStep(step) => compare_one(&claims, step, &format!("step {step} never happened")),
            Truth::Swappers([a, b]) => compare_one(&claims, 0, &format!("{a} and {b} swapped")),
        }
    }
}

fn final_text(reply: &str) -> Result<&str, Mark> {
    if reply.trim().is_empty() {
        return Err(Mark::zero("the reply is empty"));
    }
    turn::final_text(reply).ok_or_else(|| Mark::zero("the reply stops before its thinking closes"))
}

const HEDGED: &str = "the reply doesn't commit to one answer";

fn compare_one(claims: &[Claim], truth: usize, fact: &str) -> Mark {
    match claims.first().map(|claim| claim.value) {
        Some(given) if claims.iter().all(|claim| claim.value.number == given.number) => match given.number {
            Some(number) if number == truth => Mark { correct: true, score: 1.0, reason: format!("right: {fact}") },
            _ => Mark::zero(format!("{fact}, not {}", given.text.replace(['\'', '"'], ""))),
        },
        _ => Mark::zero(HEDGED),
    }
}

fn compare_ending(truth: &[Holding], mut given: Vec<Claim>) -> Mark {
    given.sort_by_key(|claim| claim.tokens.start);
    let mut items = vec![None; truth.len()];
    let mut strangers = Vec::new();
    for claim in given {
        let Some(person) = claim.subject.number else {
            strangers.push(format!("nobody in the story is called {}", claim.subject.text));
            continue;
        };
        let earlier = items[person].get_or_insert(claim.value);
        if earlier.number != claim.value.number {
            let (name, item) = (&truth[person].person, claim.value.text);
            return Mark::zero(format!("contradiction: {name} is given both {item} and {}", earlier.text));
        }
    }
    let faults = truth.iter().zip(items).filter_map(|(truth, item)| match item {
        None => Some(format!("{} is missing", truth.person)),
        Some(item) if item.number == Some(truth.item_number) => None,
        Some(item) => Some(format!("{} ends with {}, not {}", truth.person, truth.item, item.text)),
    });
    let mut faults: Vec<String> = faults.collect();
    let right = truth.len() - faults.len();
    let score = right as f64 / (truth.len() + strangers.len()) as f64;
    faults.append(&mut strangers);

    const SHOWN: usize = 3;
    let mut reason = vec![format!("{right} of {} right", truth.len())];
    reason.extend(faults.iter().take(SHOWN).cloned());
    reason.extend((faults.len() > SHOWN).then(|| format!("and {} more", faults.len() - SHOWN)));
    Mark { correct: faults.is_empty(), score, reason: reason.join("; ") }
}
