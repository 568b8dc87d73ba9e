//! What an attempt at Millionaire is told, and what it answers.

use std::fmt;

use super::Tab;
use crate::millionaire::{self, Climbed, NoHint, Rules, Scored};
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Type(char),
    Erase,
    ClearWord,
    PlayWord,
    Hint,
    GiveUp,
    NewRound,
    /// To the round or ladder that a new one has put aside.
    GoBack,
    /// To the latest round of that kind.
    Switch(Tab),
    /// To the latest round with this goal that is, or isn't, shuffled.
    Shuffle(bool),
    Play(Rules),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Typed,
    Scored(Scored),
    Won,
    Climbed(Climbed),
    /// Another exact word, after the first.
    Found(String),
    /// The last of the common ones.
    FoundAll,
    Hinted,
    GaveUp,
    RoundChanged,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Word(millionaire::Refusal),
    NoHint(NoHint),
    OnlyRoundToday,
    NoGivingUp,
    NothingPutAside,
    /// It would give away a daily puzzle that is still to be played.
    SeedOfDaily,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(why) => why.fmt(out),
            Self::NoHint(why) => why.fmt(out),
            Self::OnlyRoundToday => out.write_str(&say!("daily-only-one")),
            Self::NoGivingUp => out.write_str(&say!("ladder-no-giving-up")),
            Self::NothingPutAside => out.write_str(&say!("nothing-put-aside")),
            Self::SeedOfDaily => out.write_str(&say!("word-seed-of-daily")),
        }
    }
}
