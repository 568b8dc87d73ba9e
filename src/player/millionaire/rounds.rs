//! Millionaire's rounds and records, as they are saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::ladders::Ladders;
use crate::millionaire::{Goal, Records, Round, Rules};
use crate::store::{Document, Portable, data_in, merge};

/// Of rounds with a seed, which are without number.
const MOST_KEPT: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Ladder,
    Classic,
    ScoreAttack,
    Shuffled,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Ladder, Self::Classic, Self::ScoreAttack, Self::Shuffled];

    pub fn of(rules: &Rules) -> Self {
        match (rules.goal, &rules.seed) {
            (Goal::Highest { .. }, _) => Self::ScoreAttack,
            (Goal::Million, None) => Self::Classic,
            (Goal::Million, Some(_)) => Self::Shuffled,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Started {
    round: Round,
    daily: Option<Date>,
}

impl Started {
    fn is(&self, rules: &Rules, daily: Option<Date>) -> bool {
        self.daily == daily && self.round.rules() == rules
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    /// Latest first.
    rounds: Vec<Started>,
    pub records: Records,
    #[serde(default)]
    pub ladders: Ladders,
    /// Whether the Ladder was played later than any ordinary round.
    #[serde(default)]
    pub(super) is_on_ladder: bool,
}

impl Rounds {
    pub fn has_daily(&self, date: Date) -> bool {
        self.rounds.iter().any(|started| started.daily == Some(date))
    }

    /// The rules of the latest ordinary round that is wanted.
    pub(super) fn latest(&self, is_wanted: impl Fn(&Rules) -> bool) -> Option<&Rules> {
        let ordinary = self.rounds.iter().filter(|started| started.daily.is_none());
        ordinary.map(|started| started.round.rules()).find(|rules| is_wanted(rules))
    }

    pub(in crate::player) fn find(&self, rules: &Rules, daily: Option<Date>) -> Option<&Round> {
        self.rounds.iter().find(|started| started.is(rules, daily)).map(|started| &started.round)
    }

    pub(super) fn resumed(&self, rules: Rules, daily: Option<Date>) -> Round {
        let mut round = self.find(&rules, daily).cloned().unwrap_or_else(|| Round::new(rules));
        round.go_on();
        round
    }

    pub(super) fn put(&mut self, round: &Round, daily: Option<Date>) {
        let mut seeded = 0;
        self.rounds.retain(|other| {
            let has_seed = other.round.rules().seed.is_some();
            seeded += usize::from(has_seed);
            !other.is(round.rules(), daily) && (seeded < MOST_KEPT || !has_seed)
        });
        self.rounds.insert(0, Started { round: round.clone(), daily });
    }
}

impl Document for Rounds {
    const FILE: &str = "millionaire.ron";
    const VERSION: u32 = 2;

    /// Words played in one round by two copies don't conflict: the round gets them all.
    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.records.merge(&theirs.records);
        self.ladders.merge(&theirs.ladders);
        merge::value(&mut self.is_on_ladder, &base.is_on_ladder, &theirs.is_on_ladder);
        merge::set(&mut self.rounds, &base.rounds, &theirs.rounds);
        for started in std::mem::take(&mut self.rounds) {
            match self.rounds.iter_mut().find(|kept| kept.is(started.round.rules(), started.daily)) {
                Some(kept) => kept.round.absorb(&started.round),
                None => self.rounds.push(started),
            }
        }
    }

    fn migrate(_version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            current: Started,
            others: Vec<Started>,
            records: Records,
        }
        data_in(text).map(|Version1 { current, others, records }| Self {
            rounds: [vec![current], others].concat(),
            records,
            ..Self::default()
        })
    }
}

impl Portable for Rounds {
    /// Rounds without a seed follow one another under the same rules, so one that is over there may not be the one in
    /// hand here, and must not end it.
    fn take_in(&mut self, mut theirs: Self) {
        theirs.rounds.retain(|Started { round, daily }| {
            let is_over = round.rules().seed.is_none() && round.is_over();
            let is_same = |ours: &Round| round.guesses().starts_with(ours.guesses());
            !is_over || self.find(round.rules(), *daily).is_none_or(is_same)
        });
        let ours = self.ladders.clone();
        self.merge(&Self::default(), &theirs);
        [&theirs.ladders, &ours].into_iter().for_each(|side| self.ladders.keep_best_of(side));
    }

    fn results(self) -> Self {
        Self { records: self.records, ladders: self.ladders, ..Self::default() }
    }
}
