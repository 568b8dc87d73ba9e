//! Bylaws: the Dollar Game with locked people, or with one move each. Its levels are embedded from assets/bylaws/.
//!
//! A level is never a [`super::Game`], so nothing can save, share or print its board without its rules.

use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::exhaustive::wins;
use super::{Board, Limits, Move, Session};
use crate::words::keyed;

#[derive(Debug, Deserialize)]
pub struct Level {
    /// The file's stem. Saved progress goes by it, so it never changes.
    #[serde(skip)]
    pub id: String,
    /// The places of the people who may never move.
    locked: Vec<usize>,
    one_move_each: bool,
    pub par: u64,
    street: Board,
    #[serde(skip)]
    shortest: OnceLock<Vec<i64>>,
}

/// Why somebody may not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ban {
    Locked,
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Play(Move),
    /// Only the first `kept` turns lead to par, and `stray` is the one after them.
    GoBack {
        kept: usize,
        stray: Move,
    },
}

macro_rules! files {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../../assets/bylaws/", $id, ".ron")))),*] };
}

pub fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<[Level; 8]> = LazyLock::new(|| {
        files!("padlock" "garden-gate" "wishing-well" "toll-bridge" "ballot-box" "bell" "scales" "town-hall")
            .map(|(id, text)| Level { id: id.into(), ..ron::from_str(text).expect("tests read every embedded level") })
    });
    &*LEVELS
}

impl Level {
    pub fn name(&self) -> String {
        keyed("level-name", &self.id).unwrap_or_default()
    }

    pub fn greeting(&self) -> String {
        keyed("level-line", &self.id).unwrap_or_default()
    }

    pub fn note(&self) -> String {
        keyed("level-note", &self.id).unwrap_or_default()
    }

    pub fn lesson(&self) -> String {
        keyed("level-lesson", &self.id).unwrap_or_default()
    }

    pub fn board(&self) -> &Board {
        &self.street
    }

    /// `session` must be on this level's board, here and below.
    pub fn ban(&self, session: &Session, person: usize) -> Option<Ban> {
        if self.locked.contains(&person) {
            return Some(Ban::Locked);
        }
        (self.one_move_each && session.history().iter().any(|turn| turn.made.person == person)).then_some(Ban::Spent)
    }

    /// The way to the shortest win, or `None` once it is reached.
    pub fn advice(&self, session: &Session) -> Option<Advice> {
        let mut left = self.shortest.get_or_init(|| self.wins(self.par).pop().expect("tests prove each par")).clone();
        for (kept, turn) in session.history().iter().enumerate() {
            if left[turn.made.person].signum() != turn.made.gives {
                return Some(Advice::GoBack { kept, stray: turn.made });
            }
            left[turn.made.person] -= turn.made.gives;
        }
        let debt_after = |&made: &Move| {
            let mut values = session.values().to_vec();
            self.street.apply(&mut values, made);
            values.into_iter().map(|value| (-value).max(0)).sum::<i64>()
        };
        let moves = left.iter().enumerate().map(|(person, gives)| Move { person, gives: gives.signum() });
        moves.filter(|made| made.gives != 0).min_by_key(debt_after).map(Advice::Play)
    }

    /// Every lawful win of at most that many moves.
    fn wins(&self, most_moves: u64) -> Vec<Vec<i64>> {
        let each = if self.one_move_each { Limits::ONE_MOVE } else { Limits::NONE };
        let limits = (0..).map(|person| if self.locked.contains(&person) { Limits::PADLOCK } else { each });
        wins(&self.street.with_limits(limits), most_moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::formats::read_saved;
    use crate::dollar::testing::{nearest_edge, nearest_people, par};

    #[test]
    fn each_level_has_one_win_at_par_and_none_below_and_its_rules_matter() {
        for level in levels() {
            assert_eq!((level.wins(level.par - 1).len(), level.wins(level.par).len()), (0, 1), "{}", level.id);
            assert!(par(level.board()).unwrap() < level.par, "{}", level.id);
            assert!(!level.one_move_each || level.wins(level.board().people().len() as u64).len() == 1, "{}", level.id);
        }
    }

    #[test]
    fn each_level_has_its_words_and_is_roomily_drawn() {
        for level in levels() {
            let (words, draft) =
                ([level.name(), level.greeting(), level.note(), level.lesson()], level.board().draft());
            assert!(words.iter().all(|words| (4..=110).contains(&words.len())), "{}", level.id);
            assert!(nearest_people(draft) >= 130.0 && nearest_edge(draft) >= 80.0, "{}", level.id);
        }
    }

    #[test]
    fn a_levels_file_does_not_open_as_a_game_with_no_rules() {
        assert!(read_saved(files!("padlock")[0].1).is_err());
    }
}
