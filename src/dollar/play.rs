//! A recorded win, on its board and apart from it.

use std::collections::HashMap;

use jiff::civil::DateTime;

use super::{Board, Help, Move, PersonId, Session};
use crate::words::say;

/// Replaying a play within this bound can't overflow.
const MAX_SUM: i128 = 1 << 61;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub date: Option<DateTime>,
    pub moves: Vec<Move>,
    pub help: Help,
}

impl Play {
    /// The moves made so far.
    pub fn of(session: &Session, now: DateTime) -> Self {
        Self { date: Some(now), moves: session.history().iter().map(|turn| turn.made).collect(), help: session.help() }
    }

    pub fn length(&self) -> u64 {
        self.moves.iter().fold(0, |sum, made| sum.saturating_add(made.times()))
    }

    /// Whether the win is the player's own.
    pub fn counts(&self) -> bool {
        self.help != Help::Solver
    }

    /// `board` is the one that it was played on.
    pub fn record(&self, board: &Board) -> Record {
        let moves = self.moves.iter().map(|made| (board.people()[made.person].id, made.gives)).collect();
        Record { date: self.date, moves, help: self.help }
    }
}

/// A play that names people by index, as files do, and so means something on any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub date: Option<DateTime>,
    /// Who, and how many gives; negative means takes.
    pub moves: Vec<(PersonId, i64)>,
    pub help: Help,
}

/// Why a record is no play on some board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("{}", say!("play-stranger", index = .0.to_string()))]
    NoSuchPerson(PersonId),
    #[error("{}", say!("play-too-large"))]
    TooLarge,
    #[error("{}", say!("play-no-win"))]
    NoWin,
    #[error("{}", say!("limit-play-forbidden", index = .0.to_string()))]
    Forbidden(PersonId),
}

impl Record {
    pub fn on(&self, board: &Board) -> Result<Play, PlayError> {
        let mut values = board.values();
        let mut largest = values.iter().map(|value| value.abs()).max().unwrap_or(0);
        let mut moves = Vec::with_capacity(self.moves.len());
        let mut tallies = vec![0i64; values.len()];
        for &(id, gives) in &self.moves {
            let made = Move { person: board.place_of(id).ok_or(PlayError::NoSuchPerson(id))?, gives };
            if i128::from(largest) + i128::from(made.times()) * i128::from(board.degree(made.person).max(1)) > MAX_SUM {
                return Err(PlayError::TooLarge);
            }
            board.check_limits(&tallies, made).map_err(|_| PlayError::Forbidden(id))?;
            tallies[made.person] = tallies[made.person].saturating_add(gives);
            board.apply(&mut values, made);
            let changed = board.neighbours(made.person).iter().map(|&(person, _)| person).chain([made.person]);
            largest = changed.map(|person| values[person].abs()).fold(largest, i64::max);
            moves.push(made);
        }
        let wins = values.iter().all(|&value| value >= 0);
        wins.then_some(Play { date: self.date, moves, help: self.help }).ok_or(PlayError::NoWin)
    }

    /// The moves, with each run of one move as a single repeated move.
    pub fn runs(&self) -> Vec<(PersonId, i64)> {
        let runs = self.moves.chunk_by(|a, b| a.0 == b.0 && a.1.signum() == b.1.signum());
        runs.map(|run| (run[0].0, run.iter().fold(0i64, |sum, made| sum.saturating_add(made.1)))).collect()
    }

    /// `records`, less one for each of `known` that has the same date and moves.
    pub fn without<'a>(mut records: Vec<Self>, known: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let mut unmatched = HashMap::new();
        for record in known {
            *unmatched.entry((record.date, record.runs())).or_insert(0usize) += 1;
        }
        records.retain(|record| {
            let twin = unmatched.get_mut(&(record.date, record.runs())).filter(|count| **count > 0);
            twin.map(|count| *count -= 1).is_none()
        });
        records
    }
}
