//! What a player has achieved, kept for each kind of round.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Goal, Round, Rules, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Records(Vec<Record>);

/// Each goal and length limit has a record for the classic values, and one that all seeds share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub goal: Goal,
    pub shuffled: bool,
    /// The personal best, or the high score.
    pub best: Score,
    /// The seed under which `best` was played.
    pub seed: Option<String>,
    /// The wins that version 1 counted.
    #[serde(rename = "wins")]
    earlier_wins: u32,
    /// A stamp for each win since, so that two copies' wins add up and none counts twice.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    won_at: BTreeSet<u64>,
    /// Those of the stamps whose win took no hint.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unaided_at: BTreeSet<u64>,
    /// Version 1's quickest win without a hint, which proves one such win.
    fewest_guesses: Option<usize>,
    /// The most exact words found in one round without a hint at them.
    #[serde(default)]
    pub most_found: usize,
}

impl Record {
    pub fn wins(&self) -> usize {
        self.won_at.len().saturating_add(self.earlier_wins as usize)
    }

    pub fn unaided_wins(&self) -> usize {
        self.unaided_at.len() + usize::from(self.fewest_guesses.is_some())
    }
}

impl Records {
    #[cfg(test)]
    pub fn wins(&self) -> usize {
        self.0.iter().map(Record::wins).fold(0, usize::saturating_add)
    }

    /// Counts a round that has just been won, unless by a revealed word.
    pub fn count_win(&mut self, round: &Round, stamp: u64) {
        let Some(at) = self.position(round.rules()).filter(|_| round.is_won() && !round.is_won_by_revealed_word())
        else {
            return;
        };
        let record = &mut self.0[at];
        record.won_at.insert(stamp);
        record.unaided_at.extend(round.is_unaided().then_some(stamp));
    }

    /// Takes in the exact words that a round has found since it went on.
    pub fn count_found(&mut self, round: &Round) {
        if let Some((at, hunt)) = self.position(round.rules()).zip(round.hunt()) {
            self.0[at].most_found = self.0[at].most_found.max(hunt.unaided());
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.0 {
            let Some(ours) =
                self.0.iter_mut().find(|ours| (ours.goal, ours.shuffled) == (theirs.goal, theirs.shuffled))
            else {
                self.0.push(theirs.clone());
                continue;
            };
            if ours.goal.place(&theirs.best) < ours.goal.place(&ours.best) {
                (ours.best, ours.seed) = (theirs.best.clone(), theirs.seed.clone());
            }
            ours.earlier_wins = ours.earlier_wins.max(theirs.earlier_wins);
            ours.won_at.extend(&theirs.won_at);
            ours.unaided_at.extend(&theirs.unaided_at);
            ours.most_found = ours.most_found.max(theirs.most_found);
            ours.fewest_guesses = ours.fewest_guesses.into_iter().chain(theirs.fewest_guesses).min();
        }
    }

    /// `None` until a word has been played under rules of this kind.
    pub fn get(&self, rules: &Rules) -> Option<&Record> {
        self.position(rules).map(|at| &self.0[at])
    }

    /// The player's best score that some word of this round beats. A record under other letter values may be out of
    /// reach, and so is one that has won.
    pub fn to_beat<'a>(&'a self, round: &'a Round) -> Option<&'a Score> {
        let record = self.get(round.rules()).filter(|record| !record.shuffled && record.wins() == 0);
        let own = || round.ranked().first().map(|&guess| &guess.score);
        record.map(|record| &record.best).or_else(own).filter(|_| !round.is_over())
    }

    fn position(&self, rules: &Rules) -> Option<usize> {
        self.0.iter().position(|record| record.goal == rules.goal && record.shuffled == rules.seed.is_some())
    }

    /// Takes in the word just played in `round`, and says whether it beat an earlier best.
    pub(super) fn note(&mut self, round: &Round, score: &Score) -> bool {
        let Rules { goal, seed } = round.rules();
        let at = self.position(round.rules()).unwrap_or_else(|| {
            let (best, shuffled) = (score.clone(), seed.is_some());
            self.0.push(Record {
                goal: *goal,
                shuffled,
                best,
                seed: seed.clone(),
                earlier_wins: 0,
                won_at: BTreeSet::new(),
                unaided_at: BTreeSet::new(),
                fewest_guesses: None,
                most_found: 0,
            });
            self.0.len() - 1
        });
        let record = &mut self.0[at];
        let beaten = goal.place(score) < goal.place(&record.best);
        if beaten {
            record.best = score.clone();
            record.seed.clone_from(seed);
        }
        beaten
    }
}
