//! A game in progress: the position, and the history that leads to it.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Limits, Move};
use crate::words::say;

/// Far past anything that a win needs, and far short of overflow.
const MAX_SUM: i128 = 1 << 60;

/// How much help a move or a win had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Help {
    #[default]
    Unaided,
    Hinted,
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub made: Move,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{}", limits.refusal(who, *gives))]
    Forbidden { who: String, limits: Limits, gives: i64 },
    #[error("{}", say!("move-already-won"))]
    AlreadyWon,
    #[error("{}", say!("move-no-such-person"))]
    NoSuchPerson,
    #[error("{}", say!("move-none"))]
    NoMove,
    #[error("{}", say!("move-too-large"))]
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Session {
    board: Arc<Board>,
    values: Vec<i64>,
    tallies: Vec<i64>,
    /// The first `played` turns lead to `values`; the rest wait for redo.
    turns: Vec<Turn>,
    played: usize,
    hinted: bool,
}

impl Session {
    pub fn new(board: impl Into<Arc<Board>>) -> Self {
        let board = board.into();
        let tallies = vec![0; board.people().len()];
        Self { values: board.values(), tallies, board, turns: Vec::new(), played: 0, hinted: false }
    }

    /// The same game on another drawing of its board, with the same people in the same order.
    pub fn on(&self, board: Arc<Board>) -> Self {
        Self { board, ..self.clone() }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn values(&self) -> &[i64] {
        &self.values
    }

    /// Each person's gives minus takes.
    pub fn tallies(&self) -> &[i64] {
        &self.tallies
    }

    /// The board with the limits that are left, for solving from [`Self::values`].
    pub fn board_ahead(&self) -> Cow<'_, Board> {
        self.board.limited_after(&self.tallies)
    }

    pub fn history(&self) -> &[Turn] {
        &self.turns[..self.played]
    }

    /// The history, and after it the turns that wait for redo.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// As it was before the solver took over, if the solver had the last word.
    pub fn without_solvers_ending(&self) -> Self {
        let own = self.turns.iter().rposition(|turn| turn.help != Help::Solver).map_or(0, |last| last + 1);
        let mut session = self.clone();
        session.seek(own.min(self.played));
        session.turns.truncate(own);
        session
    }

    pub fn moves(&self) -> u64 {
        self.history().iter().fold(0, |sum, turn| sum.saturating_add(turn.made.times()))
    }

    pub fn is_won(&self) -> bool {
        self.values.iter().all(|&value| value >= 0)
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.turns.len()
    }

    /// The most help behind this position.
    pub fn help(&self) -> Help {
        let least = if self.hinted { Help::Hinted } else { Help::Unaided };
        self.history().iter().map(|turn| turn.help).fold(least, Help::max)
    }

    /// Marks the game as hinted. What was seen can't be unseen, so the mark stays until a restart after a win.
    pub fn note_hint(&mut self) {
        self.hinted = true;
    }

    /// Makes the solver's moves the player's own, as hints, for playing on from the middle of a solution.
    pub fn adopt_solvers_moves(&mut self) {
        self.turns[..self.played].iter_mut().for_each(|turn| turn.help = turn.help.min(Help::Hinted));
    }

    /// Goes back to the start. Redo brings the moves back, unless they were a hinted win.
    pub fn restart(&mut self) {
        let is_fresh_attempt = self.is_won() && self.help() == Help::Hinted;
        self.seek(0);
        if is_fresh_attempt {
            (self.turns, self.hinted) = (Vec::new(), false);
        }
    }

    /// Plays a move and returns it. A repeated move is cut short if the game is won on the way.
    pub fn play(&mut self, wanted: Move, help: Help) -> Result<Move, MoveError> {
        if wanted.person >= self.values.len() {
            return Err(MoveError::NoSuchPerson);
        }
        if wanted.gives == 0 {
            return Err(MoveError::NoMove);
        }
        if self.is_won() {
            return Err(MoveError::AlreadyWon);
        }
        let largest = self.values.iter().map(|&value| i128::from(value).abs()).max().unwrap_or(0);
        if largest + i128::from(wanted.times()) * i128::from(self.board.degree(wanted.person).max(1)) > MAX_SUM {
            return Err(MoveError::TooLarge);
        }
        let made = self.winning_part(wanted).unwrap_or(wanted);
        self.board.check_limits(&self.tallies, made)?;
        self.shift(made);
        self.turns.truncate(self.played);
        self.turns.push(Turn { made, help });
        self.played += 1;
        Ok(made)
    }

    fn shift(&mut self, made: Move) {
        self.board.apply(&mut self.values, made);
        // Wrapping keeps undo exact, however often everybody moves alike.
        self.tallies[made.person] = self.tallies[made.person].wrapping_add(made.gives);
    }

    /// The fewest repeats of `wanted` that win, if any do.
    fn winning_part(&self, wanted: Move) -> Option<Move> {
        let mut change = vec![0; self.values.len()];
        self.board.apply(&mut change, Move { gives: wanted.gives.signum(), ..wanted });
        let pairs = || self.values.iter().zip(&change);
        let needed = pairs().filter(|(_, gain)| **gain > 0).map(|(value, gain)| -value.div_euclid(*gain)).max()?;
        let wins =
            (1..=wanted.gives.abs()).contains(&needed) && pairs().all(|(value, gain)| value + gain * needed >= 0);
        wins.then(|| Move { gives: needed * wanted.gives.signum(), ..wanted })
    }

    /// Takes back one turn, or a whole stretch of the solver's. Returns whether there was any.
    pub fn undo(&mut self) -> bool {
        let stretch = self.history().iter().rev().take_while(|turn| turn.help == Help::Solver).count();
        self.seek(self.played.saturating_sub(stretch.max(1)))
    }

    pub fn redo(&mut self) -> bool {
        let stretch = self.turns[self.played..].iter().take_while(|turn| turn.help == Help::Solver).count();
        self.seek(self.played + stretch.max(1))
    }

    /// Goes to the position after that many turns, keeping the later ones for redo.
    /// Returns whether the position moved.
    pub fn seek(&mut self, turns: usize) -> bool {
        let (from, to) = (self.played, turns.min(self.turns.len()));
        (to..from).rev().for_each(|at| self.shift(self.turns[at].made.reversed()));
        (from..to).for_each(|at| self.shift(self.turns[at].made));
        self.played = to;
        from != to
    }
}

/// A session on disk. Loading replays it, so a damaged history is an error and never a wrong position.
#[derive(Serialize, Deserialize)]
struct Stored {
    board: Arc<Board>,
    turns: Vec<Turn>,
    played: usize,
    hinted: bool,
}

impl From<Session> for Stored {
    fn from(Session { board, turns, played, hinted, .. }: Session) -> Self {
        Self { board, turns, played, hinted }
    }
}

impl TryFrom<Stored> for Session {
    type Error = MoveError;

    fn try_from(stored: Stored) -> Result<Self, MoveError> {
        let mut session = Self::new(stored.board);
        for turn in stored.turns {
            session.play(turn.made, turn.help)?;
        }
        session.seek(stored.played);
        session.hinted = stored.hinted;
        Ok(session)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::testing::{board, seeded, small_boards};

    fn pair(rich: i64, poor: i64) -> Session {
        Session::new(board(&[rich, poor], &[(0, 1)]))
    }

    #[test]
    fn the_game_ends_with_the_last_debt() {
        let mut session = pair(9, -3);
        assert_eq!(session.play(Move { person: 0, gives: 50 }, Help::Unaided), Ok(Move { person: 0, gives: 3 }));
        assert_eq!((session.values(), session.moves()), ([6, 0].as_slice(), 3));
        assert_eq!(session.play(Move::give(0), Help::Unaided), Err(MoveError::AlreadyWon));
    }

    #[test]
    fn sums_never_overflow() {
        let huge = Move { person: 0, gives: i64::MIN };
        assert_eq!(pair(1, -3).play(huge, Help::Unaided), Err(MoveError::TooLarge));
    }

    #[test]
    fn undo_takes_a_whole_solve_back() {
        let mut session = pair(3, -3);
        for help in [Help::Unaided, Help::Solver, Help::Solver] {
            session.play(Move::give(0), help).unwrap();
        }
        assert_eq!(session.help(), Help::Solver);
        session.undo();
        assert_eq!((session.moves(), session.help()), (1, Help::Unaided));
        session.redo();
        assert!(session.is_won());
    }

    #[test]
    fn a_hint_marks_the_game_until_it_has_been_won() {
        let mut session = pair(3, -3);
        session.note_hint();
        session.play(Move::give(0), Help::Unaided).unwrap();
        session.restart();
        session.play(Move { person: 0, gives: 3 }, Help::Unaided).unwrap();
        assert_eq!(session.help(), Help::Hinted);
        session.restart();
        assert_eq!((session.help(), session.can_redo()), (Help::Unaided, false));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn history_survives_undo_redo_and_storage(
            board in small_boards(6, 5),
            moves in prop::collection::vec((0..6usize, -3..=3i64), 0..20),
        ) {
            let mut session = Session::new(board);
            for (person, gives) in moves {
                let _ = session.play(Move { person, gives }, Help::Unaided);
            }
            let end = session.clone();
            while session.undo() {}
            prop_assert_eq!(session.values(), session.board().values());
            let mut session: Session = ron::from_str(&ron::to_string(&session).unwrap()).unwrap();
            while session.redo() {}
            prop_assert_eq!(session, end);
        }
    }
}
