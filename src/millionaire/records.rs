//! What a player has achieved, kept for each kind of round.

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
    pub wins: u32,
    /// The quickest win without a hint.
    pub fewest_guesses: Option<usize>,
}

impl Records {
    /// `None` until a word has been played under rules of this kind.
    pub fn get(&self, rules: &Rules) -> Option<&Record> {
        self.position(rules).map(|at| &self.0[at])
    }

    fn position(&self, rules: &Rules) -> Option<usize> {
        self.0.iter().position(|record| record.goal == rules.goal && record.shuffled == rules.seed.is_some())
    }

    /// Takes in the word just played in `round`, and says whether it beat an earlier best.
    pub(super) fn note(&mut self, round: &Round, score: &Score) -> bool {
        let Rules { goal, seed } = round.rules();
        let at = self.position(round.rules()).unwrap_or_else(|| {
            let (best, shuffled) = (score.clone(), seed.is_some());
            self.0.push(Record { goal: *goal, shuffled, best, seed: seed.clone(), wins: 0, fewest_guesses: None });
            self.0.len() - 1
        });
        let record = &mut self.0[at];
        if round.is_won() {
            record.wins = record.wins.saturating_add(1);
            if round.hints().is_empty() {
                let guesses = round.guesses().len();
                record.fewest_guesses = Some(record.fewest_guesses.map_or(guesses, |fewest| fewest.min(guesses)));
            }
        }
        let beaten = goal.place(score) < goal.place(&record.best);
        if beaten {
            record.best = score.clone();
            record.seed.clone_from(seed);
        }
        beaten
    }
}
