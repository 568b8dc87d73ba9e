//! What the player has done, which several modes show: unfinished games, campaign stars and daily results.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::kept::{Kept, keep};
use super::launch::Origin;
use crate::daily::{Kind, Outcome, Results};
use crate::dollar::campaign::{self, Progress};
use crate::dollar::{Board, Help, Session};
use crate::store::Document;

const MOST_UNFINISHED: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOff {
    pub name: String,
    pub note: String,
    pub origin: Origin,
    pub session: Session,
}

impl LeftOff {
    fn is(&self, origin: &Origin, board: &Board) -> bool {
        self.origin == *origin && **self.session.board() == *board
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    /// Whether the latest was still on the screen when the window closed.
    pub was_open: bool,
    /// Whether a level has been won since, so that Continue should lead to the next one instead.
    pub is_overtaken: bool,
    /// Latest first.
    games: Vec<LeftOff>,
}

impl Unfinished {
    pub fn latest(&self) -> Option<&LeftOff> {
        self.games.first()
    }

    pub fn find(&self, origin: &Origin, board: &Board) -> Option<&LeftOff> {
        self.games.iter().find(|left| left.is(origin, board))
    }

    pub fn put(&mut self, left: LeftOff) {
        self.forget(&left.origin, left.session.board());
        self.games.insert(0, left);
        self.games.truncate(MOST_UNFINISHED);
        (self.was_open, self.is_overtaken) = (true, false);
    }

    pub fn forget(&mut self, origin: &Origin, board: &Board) {
        self.games.retain(|left| !left.is(origin, board));
        self.was_open = false;
    }

    /// Takes in the games that only the other copy has played. One that we have finished doesn't come back.
    fn merge(&mut self, before: &Self, theirs: Self) {
        let new: Vec<_> = theirs
            .games
            .into_iter()
            .filter(|left| self.find(&left.origin, left.session.board()).is_none() && !before.games.contains(left))
            .collect();
        self.games.extend(new);
        self.games.truncate(MOST_UNFINISHED);
    }
}

impl Document for Unfinished {
    const FILE: &str = "unfinished.ron";
    const VERSION: u32 = 1;
}

impl Document for Progress {
    const FILE: &str = "campaign.ron";
    const VERSION: u32 = 1;
}

impl Document for Results {
    const FILE: &str = "daily.ron";
    const VERSION: u32 = 1;
}

pub(super) fn plugin(app: &mut App) {
    keep(app, Some(Unfinished::merge));
    keep::<Progress>(app, Some(|ours, _, theirs| ours.merge(&theirs)));
    keep::<Results>(app, Some(|ours, _, theirs| ours.merge(&theirs)));
}

/// Where the wins of levels and daily puzzles count.
#[derive(SystemParam)]
pub struct Scores<'w> {
    campaign: ResMut<'w, Kept<Progress>>,
    daily: ResMut<'w, Kept<Results>>,
}

impl Scores<'_> {
    pub fn best(&self, origin: &Origin) -> Option<u64> {
        match origin {
            Origin::Campaign(id) => {
                self.campaign.best(campaign::find(id)?.1).map(|best| best.moves).filter(|&moves| moves > 0)
            }
            Origin::Daily(date) => match self.daily.get(Kind::Dollar, *date)? {
                Outcome::Dollar { moves, help, .. } if help != Help::Solver => Some(moves),
                _ => None,
            },
            _ => None,
        }
    }

    /// Returns whether wins of that origin count here.
    pub fn record_win(&mut self, origin: &Origin, won: &Session, par: u64) -> bool {
        match origin {
            Origin::Campaign(id) => {
                campaign::find(id).map(|(_, level)| self.campaign.record(level, won.moves(), won.help())).is_some()
            }
            Origin::Daily(date) => {
                Outcome::of_session(won, par).map(|outcome| self.daily.record(*date, outcome)).is_some()
            }
            _ => false,
        }
    }

    /// Notes the right answer that a level can't be won.
    pub fn record_answer(&mut self, origin: &Origin, help: Help) {
        if let Origin::Campaign(id) = origin
            && let Some((_, level)) = campaign::find(id)
        {
            self.campaign.record_unwinnable(level, help);
        }
    }
}
