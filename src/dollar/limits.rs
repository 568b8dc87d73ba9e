//! The most times that somebody may give or take.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::coach::{by_index, who};
use super::{Board, Move, MoveError, Person};
use crate::words::say;

/// The largest limit that a board may state.
pub const MAX_LIMIT: u64 = 1_000_000;

/// Bounds on a person's tally, their gives minus takes. So a move that cancels their own is always allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Limits {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gives: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub takes: Option<u64>,
}

impl Limits {
    pub const NONE: Self = Self { gives: None, takes: None };
    pub const PADLOCK: Self = Self { gives: Some(0), takes: Some(0) };
    pub const NEVER_TAKES: Self = Self { gives: None, takes: Some(0) };
    pub const NEVER_GIVES: Self = Self { gives: Some(0), takes: None };
    pub const ONE_MOVE: Self = Self { gives: Some(1), takes: Some(1) };

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    /// The tallies that are allowed.
    pub fn range(self) -> RangeInclusive<i64> {
        let most = |limit: Option<u64>| limit.and_then(|limit| i64::try_from(limit).ok()).unwrap_or(i64::MAX);
        -most(self.takes)..=most(self.gives)
    }

    pub fn allows(self, tally: i64) -> bool {
        self.is_none() || self.range().contains(&tally)
    }

    /// Whether they allow some moves, but only so many.
    pub fn counts_moves(self) -> bool {
        self.gives.max(self.takes) > Some(0)
    }

    /// What is left to somebody who has that tally.
    pub fn left_after(self, tally: i64) -> Self {
        Self {
            gives: self.gives.map(|most| most.saturating_add_signed(tally.saturating_neg())),
            takes: self.takes.map(|most| most.saturating_add_signed(tally)),
        }
    }

    /// "Padlocked", "Never takes", "At most 2 gives and 1 take". `None` if there is no limit.
    pub fn in_words(self) -> Option<String> {
        Some(match (self.gives, self.takes) {
            (None, None) => return None,
            (Some(0), Some(0)) => say!("limit-padlock"),
            (Some(1), Some(1)) => say!("limit-one-move"),
            (Some(gives), None) => say!("limit-gives", gives),
            (None, Some(takes)) => say!("limit-takes", takes),
            (Some(gives), Some(takes)) => say!("limit-both", gives, takes),
        })
    }

    /// Why somebody with these limits can't make a move that goes that way.
    pub fn refusal(self, who: &str, gives: i64) -> String {
        match (self, if gives > 0 { self.gives } else { self.takes }.unwrap_or(0)) {
            (Self::PADLOCK, _) => say!("limit-refuse-padlock", who),
            (_, most) if gives > 0 => say!("limit-refuse-give", who, most),
            (_, most) => say!("limit-refuse-take", who, most),
        }
    }
}

impl Board {
    pub fn has_limits(&self) -> bool {
        self.people().iter().any(|person| !person.limits.is_none())
    }

    /// "Ann: Never gives", for each person who has limits.
    pub fn limits_in_words(&self) -> Vec<String> {
        let told = |person: &Person| Some(say!("limit-on", limits = person.limits.in_words()?, who = by_index(person)));
        self.people().iter().filter_map(told).collect()
    }

    /// Whether the mover's limits allow `made` after those tallies.
    pub fn check_limits(&self, tallies: &[i64], made: Move) -> Result<(), MoveError> {
        let limits = self.people()[made.person].limits;
        match limits.allows(tallies[made.person].saturating_add(made.gives)) {
            true => Ok(()),
            false => Err(MoveError::Forbidden { who: who(self, made.person), limits, gives: made.gives }),
        }
    }

    /// This board with the limits that those tallies leave, for solving from the middle of a game.
    pub fn limited_after(&self, tallies: &[i64]) -> Cow<'_, Self> {
        self.relimited(|place, person| person.limits.left_after(tallies[place]))
    }

    /// For the theory, which knows of no limits.
    pub fn without_limits(&self) -> Cow<'_, Self> {
        self.relimited(|_, _| Limits::NONE)
    }

    fn relimited(&self, limits: impl Fn(usize, &Person) -> Limits) -> Cow<'_, Self> {
        match self.has_limits() {
            true => Cow::Owned(self.with_limits(self.people().iter().enumerate().map(|(at, one)| limits(at, one)))),
            false => Cow::Borrowed(self),
        }
    }
}
