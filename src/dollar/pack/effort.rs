//! What a player did on one board of a pack, finished or not.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::dollar::formats::sealed::{Reader, Writer};
use crate::dollar::{Game, Help, Move, Par, Session, coach};

/// A longer effort is cut off here, and so is unfinished.
const MOST_TURNS: usize = 1_000;
const MOST_TIMES: u64 = 1_000_000_000;
const HELPS: [Help; 3] = [Help::Unaided, Help::Hinted, Help::Solver];
const ENDS: [End; 3] = [End::Unfinished, End::Won, End::CalledImpossible];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Unfinished,
    Won,
    /// The right answer to a board that can't be won.
    CalledImpossible,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// Only the player's own.
    pub moves: Vec<Move>,
    /// [`Help::Solver`] means that they gave up, and were shown the answer.
    pub help: Help,
    pub end: End,
}

impl Effort {
    pub fn of(session: &Session, help: Help) -> Self {
        let moves = session.history().iter().map(|turn| turn.made).take(MOST_TURNS);
        let moves = Vec::from_iter(moves.take_while(|made| made.times() <= MOST_TIMES));
        let is_won = session.is_won() && moves.len() == session.history().len() && help != Help::Solver;
        Self { moves, help, end: if is_won { End::Won } else { End::Unfinished } }
    }

    pub fn length(&self) -> u64 {
        self.moves.iter().fold(0, |sum, made| sum.saturating_add(made.times()))
    }

    pub fn is_finished(&self) -> bool {
        self.end != End::Unfinished
    }

    /// `par` is `None` until it is known.
    pub fn stars(&self, par: Option<Par>) -> u8 {
        match (self.end, par) {
            (End::Unfinished, _) => 0,
            (End::CalledImpossible, _) => coach::stars(0, 0, self.help),
            (End::Won, Some(Par::Moves { moves, .. })) => coach::stars(self.length(), moves, self.help),
            (End::Won, _) => 1,
        }
    }

    /// The shorter finish, and then the less helped. Of two that are unfinished, the one that got further.
    pub fn beats(&self, other: &Self) -> bool {
        let rank = |it: &Self| match it.end {
            End::Unfinished => Err((it.help, it.length())),
            End::Won => Ok(Reverse((it.length(), it.help))),
            End::CalledImpossible => Ok(Reverse((0, it.help))),
        };
        (self.is_finished(), rank(self)) > (other.is_finished(), rank(other))
    }

    /// The moves played out by the rules. `None` if one is refused, or if they don't end as is claimed.
    pub fn replay(&self, game: &Game) -> Option<Session> {
        let mut session = Session::new(game.board.clone());
        let is_lawful = self.moves.iter().all(|&made| session.play(made, Help::Unaided) == Ok(made));
        let is_true = match self.end {
            End::Unfinished => !session.is_won() || self.help == Help::Solver,
            End::Won => session.is_won() && self.help != Help::Solver,
            End::CalledImpossible => game.par == Some(Par::Unwinnable),
        };
        (is_lawful && is_true).then_some(session)
    }

    pub(super) fn write(effort: Option<&Self>, out: &mut Writer) {
        let Some(Self { moves, help, end }) = effort else { return out.number(-1) };
        out.number(3 * *end as i64 + *help as i64);
        out.number(moves.len() as i64);
        for &Move { person, gives } in moves {
            match gives {
                1 | -1 => out.number(gives * (person as i64 + 1)),
                _ => [0, person as i64, gives].into_iter().for_each(|number| out.number(number)),
            }
        }
    }

    /// The inner `None` is a board that wasn't tried.
    pub(super) fn read(input: &mut Reader) -> Option<Option<Self>> {
        let head = match input.number()? {
            -1 => return Some(None),
            head => usize::try_from(head).ok()?,
        };
        let count = input.whole().filter(|&count| count <= MOST_TURNS)?;
        let read_move = |_| match input.number()? {
            0 => {
                Some(Move { person: input.whole()?, gives: input.number()? }).filter(|made| made.times() <= MOST_TIMES)
            }
            single => Some(Move { person: usize::try_from(single.abs() - 1).ok()?, gives: single.signum() }),
        };
        let moves = (0..count).map(read_move).collect::<Option<_>>()?;
        Some(Some(Self { moves, help: HELPS[head % 3], end: *ENDS.get(head / 3)? }))
    }
}
