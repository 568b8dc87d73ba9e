//! The rounds in progress and the records, as they are saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::millionaire::{Goal, Records, Refusal, Round, Rules, Verdict};
use crate::seed::fresh_seed;
use crate::store::Document;

/// Of rounds with a seed, which are without number.
const MOST_KEPT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Classic,
    ScoreAttack,
    Shuffled,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Classic, Self::ScoreAttack, Self::Shuffled];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::ScoreAttack => "Score Attack",
            Self::Shuffled => "Shuffled",
        }
    }

    fn of(rules: &Rules) -> Self {
        match (rules.goal, &rules.seed) {
            (Goal::Highest { .. }, _) => Self::ScoreAttack,
            (Goal::Million, None) => Self::Classic,
            (Goal::Million, Some(_)) => Self::Shuffled,
        }
    }

    fn first_rules(self) -> Rules {
        let goal = if self == Self::ScoreAttack { Goal::Highest { max_letters: None } } else { Goal::Million };
        Rules { goal, seed: (self == Self::Shuffled).then(fresh_seed) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Started {
    round: Round,
    daily: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    current: Started,
    /// Latest first.
    others: Vec<Started>,
    pub records: Records,
}

impl Document for Rounds {
    const FILE: &str = "millionaire.ron";
    const VERSION: u32 = 1;
}

impl Default for Rounds {
    fn default() -> Self {
        let current = Started { round: Round::new(Tab::Classic.first_rules()), daily: None };
        Self { current, others: Vec::new(), records: Records::default() }
    }
}

impl Rounds {
    pub fn round(&self) -> &Round {
        &self.current.round
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        &mut self.current.round
    }

    pub(super) fn daily(&self) -> Option<Date> {
        self.current.daily
    }

    pub(super) fn tab(&self) -> Tab {
        Tab::of(self.round().rules())
    }

    pub(super) fn guess(&mut self, typed: &str) -> Result<Verdict, Refusal> {
        self.current.round.guess(typed, &mut self.records)
    }

    /// Goes to the latest round of that kind.
    pub(super) fn switch(&mut self, tab: Tab) {
        let latest = self.all().find(|started| started.daily.is_none() && Tab::of(started.round.rules()) == tab);
        self.open(latest.map_or_else(|| tab.first_rules(), |started| started.round.rules().clone()), None);
    }

    pub(super) fn leave_daily(&mut self) {
        if self.daily().is_some() {
            let latest = self.others.iter().find(|started| started.daily.is_none());
            self.switch(latest.map_or(Tab::Classic, |started| Tab::of(started.round.rules())));
        }
    }

    /// Resumes the round with these rules, or else starts it.
    pub(super) fn open(&mut self, rules: Rules, daily: Option<Date>) {
        let known = self.all().find(|started| started.daily == daily && *started.round.rules() == rules).cloned();
        match known {
            Some(started) => self.put_first(started),
            None => self.start(rules, daily),
        }
    }

    pub(super) fn start(&mut self, rules: Rules, daily: Option<Date>) {
        let round = if *self.round().rules() == rules { self.round().again() } else { Round::new(rules) };
        self.put_first(Started { round, daily });
    }

    fn all(&self) -> impl Iterator<Item = &Started> {
        [&self.current].into_iter().chain(&self.others)
    }

    fn put_first(&mut self, started: Started) {
        self.others.insert(0, std::mem::replace(&mut self.current, started));
        let mut seeded = 0;
        self.others.retain(|other| {
            seeded += usize::from(other.round.rules().seed.is_some());
            let is_replaced = other.daily == self.current.daily && other.round.rules() == self.current.round.rules();
            !is_replaced && (seeded <= MOST_KEPT || other.round.rules().seed.is_none())
        });
    }
}
