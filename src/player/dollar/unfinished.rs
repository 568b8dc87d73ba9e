//! The games that were left unfinished, and the puzzles whose answers have been seen.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Origin;
use crate::dollar::{Board, Help, Move, Session, campaign};
use crate::player::drafts::{Drafts, Resumable};
use crate::store::{Arrivals, Document, Portable, data_in, merge};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeftOff {
    pub name: String,
    pub note: String,
    pub origin: Origin,
    pub session: Session,
    /// The tallies of a plan that is being made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<Vec<i64>>,
    /// The moves that the player has pencilled out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pencil: Vec<Move>,
}

impl LeftOff {
    /// Whether there is work in sight to go on with.
    pub fn is_under_way(&self) -> bool {
        let has_plan = self.plan.iter().flatten().any(|&gives| gives != 0);
        !self.session.is_won() && (has_plan || !self.pencil.is_empty() || !self.session.history().is_empty())
    }
}

impl Resumable for LeftOff {
    fn is_rival_of(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|left| left.session.board());
        let ids = |board: &Board| board.people().iter().map(|person| person.id).collect::<Vec<_>>();
        self.origin == other.origin && ids(ours) == ids(theirs) && ours.same_puzzle(theirs)
    }

    fn covers(&self, rival: &Self) -> bool {
        self.session.turns().starts_with(rival.session.turns())
            && (rival.plan.is_none() || rival.plan == self.plan)
            && rival.pencil.iter().all(|mark| self.pencil.contains(mark))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    /// Whether the latest was still on the screen when the window closed.
    pub was_open: bool,
    /// Whether a level has been won since, so that Continue should lead to the next one instead.
    pub(in crate::player) is_overtaken: bool,
    games: Drafts<LeftOff>,
    /// The fingerprints of the puzzles whose answer has been seen since they were last won.
    #[serde(default)]
    seen: Vec<u32>,
    /// The dollars placed on each level of Insurance.
    #[serde(default)]
    pub(in crate::player) placements: BTreeMap<String, Vec<i64>>,
    /// Latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::player) early_wins: Vec<crate::player::early_wins::EarlyWin>,
}

impl Unfinished {
    pub fn latest_first(&self) -> impl Iterator<Item = &LeftOff> {
        self.games.0.iter()
    }

    pub fn has_daily(&self, date: Date) -> bool {
        self.games.find(|left| left.origin == Origin::Daily(date)).is_some()
    }

    pub(super) fn replace(&mut self, held: &mut Option<LeftOff>, new: Option<LeftOff>) {
        self.was_open = new.is_some();
        self.is_overtaken &= new.is_none();
        self.games.replace(held, new);
    }

    pub(super) fn rivals<'a>(
        &'a self,
        left: &'a LeftOff,
        held: &'a Option<LeftOff>,
    ) -> impl Iterator<Item = &'a LeftOff> {
        self.games.rivals(left, held)
    }

    pub(super) fn successor(&self, held: &Option<LeftOff>) -> Option<&LeftOff> {
        self.games.successor(held)
    }

    /// Follows another library's games to their numbers in this one.
    pub(in crate::player) fn renumber(&mut self, arrivals: &Arrivals) {
        for LeftOff { origin, session, .. } in &mut self.games.0 {
            if let Origin::Library(number) = origin {
                *number = arrivals.number_of(*number, session.board()).unwrap_or(*number);
            }
        }
    }

    pub(in crate::player) fn has_seen(&self, board: &Board) -> bool {
        !self.seen.is_empty() && self.seen.contains(&board.fingerprint())
    }

    pub(in crate::player) fn note_sight(&mut self, board: &Board) {
        self.seen.extend(Some(board.fingerprint()).filter(|fingerprint| !self.seen.contains(fingerprint)));
    }

    pub(in crate::player) fn forget_sight(&mut self, board: &Board) {
        let fingerprint = board.fingerprint();
        self.seen.retain(|&seen| seen != fingerprint);
    }

    pub(super) fn note_win(&mut self, board: &Board, origin: &Origin) {
        self.forget_sight(board);
        self.is_overtaken |= matches!(origin, Origin::Campaign(_));
    }
}

impl Document for Unfinished {
    const FILE: &str = "unfinished.ron";
    const VERSION: u32 = 4;

    /// At first, Bylaws and Insurance kept their positions apart, under ids of their own. Version 3 only lacks packs.
    fn migrate(version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        if version == 3 {
            return data_in(text);
        }
        #[derive(Deserialize)]
        struct Old {
            #[serde(default)]
            bylaws: BTreeMap<String, Position>,
        }
        #[derive(Deserialize)]
        struct Position {
            moves: Vec<Move>,
            hinted: bool,
        }
        let (mut new, Old { bylaws }): (Self, _) = (data_in(text)?, data_in(text)?);
        new.placements = new.placements.into_iter().map(|(key, placed)| (format!("insurance-{key}"), placed)).collect();
        new.was_open &= !new.games.0.is_empty();
        for (id, Position { moves, hinted }) in bylaws {
            let Some(game) = campaign::find(&id).map(|level| &level.game) else { continue };
            let mut session = Session::new(game.board.clone());
            moves.into_iter().take_while(|&made| session.play(made, Help::Unaided).is_ok()).count();
            if hinted {
                new.note_sight(&game.board);
            }
            let (name, note, origin) = (game.name.clone(), game.note.clone(), Origin::Campaign(id));
            let left = LeftOff { name, note, origin, session, plan: None, pencil: Vec::new() };
            new.games.0.extend(Some(left).filter(LeftOff::is_under_way));
        }
        Ok(new)
    }

    fn merge(&mut self, base: &Self, theirs: &Self) {
        if self.games == base.games {
            merge::value(&mut self.was_open, &base.was_open, &theirs.was_open);
        }
        merge::value(&mut self.is_overtaken, &base.is_overtaken, &theirs.is_overtaken);
        merge::set(&mut self.seen, &base.seen, &theirs.seen);
        merge::set(&mut self.early_wins, &base.early_wins, &theirs.early_wins);
        for (level, placed) in &theirs.placements {
            if self.placements.get(level) == base.placements.get(level) {
                self.placements.insert(level.clone(), placed.clone());
            }
        }
        self.games.merge(&base.games, &theirs.games);
    }
}

impl Portable for Unfinished {
    /// Continue leads where it did, if it led to a game.
    fn take_in(&mut self, theirs: Self) {
        let is_overtaken = theirs.is_overtaken && self.games.0.is_empty();
        self.merge(&Self::default(), &Self { is_overtaken, ..theirs });
    }
}
