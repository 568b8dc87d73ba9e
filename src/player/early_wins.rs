//! Wins on boards that aren't in the library. They join their board when it is saved, from whichever screen.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::drafts::MOST_KEPT;
use super::{Change, Profile};
use crate::dollar::{Board, Help, PersonId, Play, Record, Session};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlyWin {
    /// Of its puzzle.
    fingerprint: u32,
    date: Option<DateTime>,
    runs: Vec<(PersonId, i64)>,
    help: Help,
}

impl EarlyWin {
    fn of(play: &Play, board: &Board) -> Self {
        Self { fingerprint: board.fingerprint(), date: play.date, runs: play.record(board).runs(), help: play.help }
    }

    fn has_moves_of(&self, other: &Self) -> bool {
        (self.fingerprint, &self.runs) == (other.fingerprint, &other.runs)
    }
}

impl Profile {
    pub(super) fn note_early_win(&mut self, session: &Session, help: Help) {
        let win = EarlyWin::of(&Play { help, ..Play::of(session, self.now()) }, session.board());
        let wins = &mut self.unfinished.early_wins;
        if help != Help::Solver && !win.runs.is_empty() && !wins.iter().any(|known| known.has_moves_of(&win)) {
            wins.insert(0, win);
            wins.truncate(MOST_KEPT);
        }
    }

    /// Makes a change by which the player saves a board, and files the wins that waited for it.
    pub(super) fn save_game(&mut self, change: Change) {
        let (game, number, filed) = match &change {
            Change::Keep { game, number, win, .. } => (game.clone(), *number, win.as_ref()),
            Change::Redraw { game, number, .. } => (game.clone(), Some(*number), None),
            _ => return self.change(change),
        };
        let (fingerprint, filed) = (game.board.fingerprint(), filed.map(|play| EarlyWin::of(play, &game.board)));
        self.change(change);
        let wins = Vec::from_iter(self.unfinished.early_wins.extract_if(.., |win| win.fingerprint == fingerprint));
        for win in wins.into_iter().rev().filter(|win| filed.as_ref().is_none_or(|filed| !filed.has_moves_of(win))) {
            let win = Record { date: win.date, moves: win.runs, help: win.help }.on(&game.board).ok();
            self.change(Change::Keep { game: game.clone(), number, win, announce: false });
        }
    }
}
