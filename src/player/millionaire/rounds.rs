//! Millionaire's rounds and records, as they are saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::ladders::Ladders;
use crate::millionaire::{Goal, Ladder, Records, Round, Rules};
use crate::store::{Document, Portable, data_in, merge};
use crate::text::grouped;
use crate::words::say;

/// Of rounds with a seed, which are without number: this many dailies, and as many others.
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

    pub fn name(self) -> String {
        match self {
            Self::Ladder => say!("tab-ladder"),
            Self::Classic => say!("tab-classic"),
            Self::ScoreAttack => say!("tab-score-attack"),
            Self::Shuffled => say!("tab-shuffled"),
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

    /// What Millionaire opens at, in a few words.
    pub fn progress(&self) -> String {
        let Some(round) = self.in_front() else {
            let ladder = self.ladders.latest().filter(|ladder| ladder.is_begun() || ladder.number() > 1);
            return ladder.map_or_else(|| say!("menu-millionaire"), Ladder::standing);
        };
        let (name, record) = (Tab::of(round.rules()).name(), self.records.get(round.rules()));
        match record {
            _ if round.hunt().is_some() => say!("hunt-title", name),
            Some(record) if record.wins() > 0 => say!("menu-millionaire-wins", name, wins = record.wins()),
            Some(record) if !record.shuffled => {
                say!("menu-millionaire-best", name, value = grouped(&record.best.value))
            }
            _ => name,
        }
    }

    /// The round that Millionaire opens at, unless it opens at the Ladder, as it does for a newcomer.
    pub(super) fn in_front(&self) -> Option<&Round> {
        self.latest(|_| !self.is_on_ladder)
    }

    /// The latest ordinary round that is wanted.
    pub(super) fn latest(&self, is_wanted: impl Fn(&Round) -> bool) -> Option<&Round> {
        let ordinary = self.rounds.iter().filter(|started| started.daily.is_none());
        ordinary.map(|started| &started.round).find(|round| is_wanted(round))
    }

    pub(in crate::player) fn find(&self, rules: &Rules, daily: Option<Date>) -> Option<&Round> {
        self.rounds.iter().find(|started| started.is(rules, daily)).map(|started| &started.round)
    }

    pub(super) fn resumed(&self, rules: Rules, daily: Option<Date>) -> Round {
        // A daily's seed can be typed in afterwards, when its hints and answers have been seen.
        let of_daily = || self.rounds.iter().find(|other| daily.is_none() && *other.round.rules() == rules);
        let kept = self.find(&rules, daily).cloned().or_else(|| of_daily().map(|other| other.round.again()));
        let mut round = kept.unwrap_or_else(|| Round::new(rules));
        round.go_on();
        round
    }

    pub(super) fn put(&mut self, round: &Round, daily: Option<Date>) {
        self.rounds.retain(|other| !other.is(round.rules(), daily));
        let mut alike = 0;
        self.rounds.retain(|other| {
            let competes = other.round.rules().seed.is_some() && other.daily.is_some() == daily.is_some();
            alike += usize::from(competes);
            !competes || alike < MOST_KEPT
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
        self.ladders.merge(&base.ladders, &theirs.ladders);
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
