//! Find them all: what is left to do in a shuffled round after its first exact word.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Clue, Letters, MILLION, NoHint, Refusal, Vocabulary, Word, is_word};
use crate::words::Phrase;

/// Each rank, and the percentage of the common words that earns it.
const RANKS: [(Phrase, usize); 4] = [
    (Phrase("rank-millionaire"), 0),
    (Phrase("rank-tycoon"), 40),
    (Phrase("rank-magnate"), 70),
    (Phrase("rank-billionaire"), 100),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunt {
    /// Shortest first, and then alphabetical.
    common: Vec<Clue>,
    rare: Vec<String>,
    found: BTreeSet<String>,
    is_given_up: bool,
}

impl Hunt {
    /// `hinted` is the word that the round's own hints described.
    pub(super) fn new(letters: &Letters, first: &str, hinted: Option<&str>) -> Self {
        let common = letters.exact_words(MILLION, Vocabulary::Common);
        let rare = letters.exact_words(MILLION, Vocabulary::Full).into_iter().filter(|word| !common.contains(word));
        let clue = |word: &&str| Clue { shown: usize::from(hinted == Some(word)), ..Clue::new(word) };
        Self {
            rare: rare.map(String::from).collect(),
            common: common.iter().map(clue).collect(),
            found: [first.into()].into(),
            is_given_up: false,
        }
    }

    pub fn common(&self) -> &[Clue] {
        &self.common
    }

    pub fn has_found(&self, word: &str) -> bool {
        self.found.contains(word)
    }

    /// The common words still to find.
    pub fn left(&self) -> impl Iterator<Item = &Clue> {
        self.common.iter().filter(|clue| !self.has_found(&clue.word))
    }

    /// The word that hints are spelling out, or else one that they have finished.
    pub fn hinted(&self) -> Option<&Clue> {
        self.left().filter(|clue| clue.shown > 0).max_by_key(|clue| clue.has_blanks())
    }

    pub fn common_found(&self) -> usize {
        self.common.len() - self.left().count()
    }

    /// The words found that are not common.
    pub fn bonus(&self) -> impl Iterator<Item = &String> {
        self.found.iter().filter(|word| self.common.iter().all(|clue| clue.word != **word))
    }

    pub fn rare_left(&self) -> impl Iterator<Item = &String> {
        self.rare.iter().filter(|word| !self.has_found(word))
    }

    /// How many words were found, common or rare, of which no hint had shown a letter.
    pub fn unaided(&self) -> usize {
        let is_hinted = |word: &String| self.common.iter().any(|clue| clue.word == *word && clue.shown > 0);
        self.found.iter().filter(|word| !is_hinted(word)).count()
    }

    pub fn is_complete(&self) -> bool {
        self.left().next().is_none()
    }

    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// Whether any word, common or rare, can still be found.
    pub fn is_open(&self) -> bool {
        !self.is_given_up && (!self.is_complete() || self.rare_left().next().is_some())
    }

    /// How many more common words each rank takes.
    fn shortfalls(&self) -> impl Iterator<Item = (Phrase, usize)> {
        let (all, found) = (self.common.len(), self.common_found());
        RANKS.into_iter().map(move |(rank, share)| (rank, (all * share).div_ceil(100).saturating_sub(found)))
    }

    pub fn rank(&self) -> Phrase {
        self.shortfalls().take_while(|&(_, more)| more == 0).last().map_or(RANKS[0].0, |(rank, _)| rank)
    }

    /// The rank that comes next, and how many more common words it takes. In a small round, some are skipped.
    pub fn next_rank(&self) -> Option<(Phrase, usize)> {
        let (_, fewest) = self.shortfalls().find(|&(_, more)| more > 0)?;
        self.shortfalls().filter(|&(_, more)| more == fewest).last()
    }

    /// Returns the word as it is spelt. A refusal changes nothing.
    pub(super) fn find(&mut self, letters: &Letters, typed: &str) -> Result<String, Refusal> {
        if !self.is_open() {
            return Err(Refusal::RoundOver);
        }
        let word: Word = typed.parse()?;
        let score = letters.score(&word);
        if score.value != MILLION.into() {
            Err(Refusal::Inexact { score, target: MILLION })
        } else if !is_word(&word) {
            Err(Refusal::Unknown(score.word))
        } else if self.found.insert(score.word.clone()) {
            Ok(score.word)
        } else {
            Err(Refusal::Repeat(score.word))
        }
    }

    /// Shows another letter of the word that hints have begun on, or else of the shortest one that is still blank.
    pub fn hint(&mut self) -> Result<(), NoHint> {
        if self.is_given_up {
            return Err(NoHint::RoundOver);
        }
        let left = self.common.iter_mut().filter(|clue| !self.found.contains(&clue.word));
        let clue = left.min_by_key(|clue| (!clue.has_blanks(), clue.shown == 0)).ok_or(NoHint::OnlyRareWordsLeft)?;
        clue.show_more().then_some(()).ok_or(NoHint::AllGiven)
    }

    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.found.extend(other.found.iter().cloned());
        self.is_given_up |= other.is_given_up;
        for ours in &mut self.common {
            let theirs = other.common.iter().find(|theirs| theirs.word == ours.word);
            ours.shown = ours.shown.max(theirs.map_or(0, |theirs| theirs.shown));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its common exact words are ASHES, CASHES and CHASES.
    fn start() -> (Letters, Hunt) {
        let letters = Letters::for_seed(Some("daily 2026-12-25"));
        let hunt = Hunt::new(&letters, "chases", None);
        (letters, hunt)
    }

    #[test]
    fn common_words_earn_ranks_and_rare_ones_are_a_bonus() {
        let (letters, mut hunt) = start();
        assert_eq!(hunt.left().map(Clue::blanks).collect::<Vec<_>>(), ["_ _ _ _ _", "_ _ _ _ _ _"]);
        let mut play = |word| {
            hunt.find(&letters, word).unwrap();
            (hunt.rank().say(), hunt.next_rank().map(|(rank, more)| (rank.say(), more)))
        };
        assert_eq!(play("annas"), ("Millionaire".into(), Some(("Tycoon".into(), 1))));
        assert_eq!(play("ASHES"), ("Tycoon".into(), Some(("Billionaire".into(), 1))));
        assert_eq!(play("cashes"), ("Billionaire".into(), None));
        assert_eq!((hunt.bonus().count(), hunt.unaided(), hunt.is_open()), (1, 4, true));
    }

    #[test]
    fn a_refusal_changes_nothing() {
        let (letters, mut hunt) = start();
        for (typed, named) in [("chases", "already"), ("cat", "not 1,000,000"), ("sehsa", "dictionary")] {
            assert!(hunt.find(&letters, typed).unwrap_err().to_string().contains(named), "{typed}");
        }
        assert_eq!(hunt, start().1);
        hunt.give_up();
        assert_eq!(hunt.find(&letters, "ashes"), Err(Refusal::RoundOver));
    }

    #[test]
    fn hints_stay_with_one_word_which_then_sets_no_record() {
        let (letters, mut hunt) = start();
        assert_eq!([hunt.hint(), hunt.hint()], [Ok(()); 2]);
        assert_eq!(hunt.left().map(Clue::blanks).collect::<Vec<_>>(), ["A S _ _ _", "_ _ _ _ _ _"]);
        hunt.find(&letters, "ashes").unwrap();
        assert_eq!((hunt.common_found(), hunt.unaided()), (2, 1));
    }

    #[test]
    fn hints_run_out_only_when_no_blank_is_left() {
        let (_, mut hunt) = start();
        (0..6).for_each(|_| hunt.hint().unwrap());
        assert_eq!(hunt.hinted().unwrap().blanks(), "C _ _ _ _ _");
        (0..5).for_each(|_| hunt.hint().unwrap());
        assert_eq!((hunt.hinted().unwrap().blanks().as_str(), hunt.hint()), ("C A S H E S", Err(NoHint::AllGiven)));
    }
}
