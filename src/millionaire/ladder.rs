//! The Ladder: ten rising targets, each to be made exactly, with a million at the top.
//!
//! Ladders are numbered. A ladder keeps its targets once it is built, so a dictionary edit can't move a rung.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Clue, Letters, MILLION, NoHint, Refusal, Vocabulary, Word, dictionary, is_word, rich_seed};
use crate::seed::Dice;
use crate::words::say;

pub const RUNGS: usize = 10;

/// Under A = 1 to Z = 26.
const FIRST_TARGETS: [u32; RUNGS] = [60, 300, 720, 1_800, 3_600, 10_800, 21_600, 64_800, 216_000, MILLION];
/// On later ladders, each rung but the last lies between two of these.
const BANDS: [u32; RUNGS] = [20, 300, 1_000, 2_500, 6_000, 15_000, 35_000, 80_000, 200_000, 600_000];
/// A target is one of this many in its band that have the most answers.
const SHORTLIST: usize = 3;
const FEWEST_ANSWERS: usize = 4;
/// Shorter words are accepted, but few people would think of them.
const SHORTEST_ANSWER: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rung {
    target: NonZeroU32,
    pub clue: Clue,
    /// The word that climbed it.
    pub word: Option<String>,
}

impl Rung {
    pub fn target(&self) -> u32 {
        self.target.get()
    }

    pub fn is_unaided(&self) -> bool {
        self.word.is_some() && self.clue.shown == 0
    }
}

/// What came of a word that made its rung's target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Climbed {
    pub word: String,
    pub target: u32,
    /// The other common words that would have done, shortest first.
    pub others: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    number: u32,
    letters: Letters,
    /// No common word makes a million under A = 1 to Z = 26, so the first ladder changes its values at the top.
    top_letters: Letters,
    rungs: [Rung; RUNGS],
}

impl Ladder {
    /// Counting from 1.
    pub fn new(number: u32) -> Self {
        let build = |attempt: u64| {
            let seed = rich_seed(&format!("ladder {number} {attempt}"));
            let top_letters = Letters::for_seed(Some(&seed));
            let (letters, targets) = match number {
                1 => (Letters::classic(), FIRST_TARGETS),
                _ => (top_letters.clone(), choose_targets(&top_letters, &seed)?),
            };
            let rung = |target: u32| {
                let answers = answers(if target == MILLION { &top_letters } else { &letters }, target);
                Some(Rung { target: NonZeroU32::new(target)?, clue: Clue::new(answers.first()?), word: None })
            };
            let rungs = targets.into_iter().map(rung).collect::<Option<Vec<_>>>()?.try_into().ok()?;
            Some(Self { number, letters, top_letters, rungs })
        };
        (0..).find_map(build).expect("the seeds never run out")
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    /// Lowest first.
    pub fn rungs(&self) -> &[Rung] {
        &self.rungs
    }

    /// How many rungs are climbed.
    pub fn height(&self) -> usize {
        self.rungs.iter().take_while(|rung| rung.word.is_some()).count()
    }

    /// "The Ladder · rung 3 of 10".
    pub fn standing(&self) -> String {
        say!("ladder-title", rung = RUNGS.min(self.height() + 1), rungs = RUNGS)
    }

    pub fn unaided(&self) -> usize {
        self.rungs.iter().filter(|rung| rung.is_unaided()).count()
    }

    pub fn is_begun(&self) -> bool {
        self.height() > 0 || self.rung().clue.shown > 0
    }

    pub fn is_won(&self) -> bool {
        self.height() == RUNGS
    }

    /// The rung to climb, or the top one.
    pub fn rung(&self) -> &Rung {
        &self.rungs[self.height().min(RUNGS - 1)]
    }

    /// The values on that rung.
    pub fn letters(&self) -> &Letters {
        if self.height() >= RUNGS - 1 { &self.top_letters } else { &self.letters }
    }

    /// Whether this rung's values differ from those below it.
    pub fn has_new_values(&self) -> bool {
        *self.letters() != self.letters
    }

    /// A refusal changes nothing.
    pub fn climb(&mut self, typed: &str) -> Result<Climbed, Refusal> {
        if self.is_won() {
            return Err(Refusal::RoundOver);
        }
        let (word, target): (Word, _) = (typed.parse()?, self.rung().target());
        let score = self.letters().score(&word);
        if score.value != target.into() {
            return Err(Refusal::Inexact { score, target });
        }
        if !is_word(&word) {
            return Err(Refusal::Unknown(score.word));
        }
        let mut others = answers(self.letters(), target);
        others.retain(|other| *other != score.word);
        self.rungs[self.height()].word = Some(score.word.clone());
        Ok(Climbed { word: score.word, target, others })
    }

    /// Shows another letter of an answer, and in the end all of it, so that nobody is stuck.
    pub fn hint(&mut self) -> Result<(), NoHint> {
        let height = self.height();
        let rung = self.rungs.get_mut(height).ok_or(NoHint::RoundOver)?;
        rung.clue.show_more().then_some(()).ok_or(NoHint::AllGiven)
    }

    /// Where `other` is this ladder, takes each rung that it climbed with fewer hints, or with as few.
    pub fn keep_best_of(&mut self, other: &Self) {
        let is_same = (other.number, &other.top_letters) == (self.number, &self.top_letters);
        for (ours, theirs) in self.rungs.iter_mut().zip(&other.rungs) {
            if is_same && ours.target == theirs.target && theirs.word.is_some() && theirs.clue.shown <= ours.clue.shown
            {
                ours.clone_from(theirs);
            }
        }
    }

    /// Takes in another copy's progress on the same ladder.
    pub fn absorb(&mut self, other: &Self) {
        if (other.number, &other.top_letters) == (self.number, &self.top_letters) {
            let pairs = self.rungs.iter_mut().zip(&other.rungs);
            for (ours, theirs) in pairs.filter(|(ours, theirs)| ours.target == theirs.target) {
                ours.clue.shown = ours.clue.shown.max(theirs.clue.shown);
                ours.word = ours.word.take().max(theirs.word.clone());
            }
        }
    }
}

/// The common words worth `target`, shortest first.
fn answers(letters: &Letters, target: u32) -> Vec<&'static str> {
    let mut words = letters.exact_words(target, Vocabulary::Common);
    words.retain(|word| word.len() >= SHORTEST_ANSWER);
    words
}

/// `None` if some band has no value that enough common words share.
fn choose_targets(letters: &Letters, seed: &str) -> Option<[u32; RUNGS]> {
    let mut counts = BTreeMap::<u32, usize>::new();
    for word in dictionary::offered(Vocabulary::Common).filter(|word| word.len() >= SHORTEST_ANSWER) {
        let times = |product: u32, letter| Some(product * u32::from(letters.value(letter)?)).filter(|&p| p < MILLION);
        if let Some(value) = word.chars().try_fold(1, times) {
            *counts.entry(value).or_default() += 1;
        }
    }
    let (mut dice, mut targets) = (Dice::new("ladder", seed, 0), [MILLION; RUNGS]);
    let mut below = 0;
    for (target, band) in targets.iter_mut().zip(BANDS.windows(2)) {
        // A rung just above the last would be no climb.
        let band = band[0].max(below * 3 / 2)..band[1];
        let mut richest: Vec<_> = counts.range(band).filter(|(_, count)| **count >= FEWEST_ANSWERS).collect();
        richest.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        *target = *richest.get(dice.below(richest.len().min(SHORTLIST)))?.0;
        below = *target;
    }
    Some(targets)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rung_is_higher_and_has_several_common_answers() {
        for number in 1..=8 {
            let mut ladder = Ladder::new(number);
            assert!(ladder.rungs().is_sorted_by(|lower, higher| lower.target < higher.target));
            assert_eq!(ladder.rungs()[RUNGS - 1].target(), MILLION);
            for height in 0..RUNGS {
                assert_eq!(ladder.has_new_values(), (number, height) == (1, RUNGS - 1));
                let letters = ladder.letters().clone();
                let climbed = ladder.climb(&ladder.rung().clue.word.clone()).unwrap();
                assert!(climbed.others.len() + 1 >= FEWEST_ANSWERS, "ladder {number}: {climbed:?}");
                assert!(climbed.others.iter().all(|word| letters.product(word) == climbed.target.into()));
            }
            assert_eq!((ladder.unaided(), ladder.climb("cat")), (RUNGS, Err(Refusal::RoundOver)));
        }
    }

    #[test]
    fn only_an_exact_word_climbs() {
        let mut ladder = Ladder::new(1);
        for (typed, named) in [("dog", "420, not 60"), ("tca", "dictionary"), ("c4t", "digit"), ("", "Type a word")] {
            let message = ladder.climb(typed).unwrap_err().to_string();
            assert!(message.contains(named), "{message}");
        }
        assert_eq!(ladder.height(), 0);
        assert!(ladder.climb(" CAT").unwrap().others.contains(&"act"));
        assert_eq!(ladder.rung().target(), 300);
    }

    #[test]
    fn hints_spell_an_answer_out_and_the_rung_is_not_unaided() {
        let mut ladder = Ladder::new(1);
        let blanks = [(); 4].map(|()| ladder.hint().map(|()| ladder.rung().clue.blanks()));
        assert_eq!(blanks, [Ok("A _ _".into()), Ok("A C _".into()), Ok("A C T".into()), Err(NoHint::AllGiven)]);
        ladder.climb("act").unwrap();
        assert_eq!((ladder.height(), ladder.unaided()), (1, 0));
    }
}
