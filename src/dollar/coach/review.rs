//! Finds the wasted moves of a win, from the fewest moves that remain before and after each.

use std::time::Duration;

use web_time::Instant;

use super::{length, tallies};
use crate::dollar::solver::{Solver, Verdict};
use crate::dollar::{Board, Move};
use crate::words::{Localised, say};

/// How long to search one position for a proof.
const PATIENCE: Duration = Duration::from_secs(3);
/// The same, once a position of this game has proved too hard.
const SHORT_PATIENCE: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub made: Move,
    /// How much longer this made the win: 0, 1 or 2 for each time that it was made.
    pub wasted: u64,
    /// If not, `wasted` is measured against the shortest wins that were found.
    pub proven: bool,
    /// A sentence, for a wasted move.
    pub why: Option<Localised>,
}

/// The shortest win known from one position.
#[derive(Clone, Copy)]
struct Outlook {
    moves: u64,
    proven: bool,
}

/// A review that runs in slices. When it is finished, the waste adds up to the win's length minus par.
pub struct Review {
    board: Board,
    moves: Vec<Move>,
    /// For each turn, the turn that it reverses or that reverses it.
    opposites: Vec<Option<Opposite>>,
    /// One for each position so far. `values` and `tallies` are of the next position.
    outlooks: Vec<Outlook>,
    values: Vec<i64>,
    tallies: Vec<i64>,
    /// A script that wins from `values`, and a length that no win from there is below.
    plan: Vec<i64>,
    at_least: u64,
    search: Option<(Solver, Duration)>,
    patience: Duration,
    notes: Vec<Note>,
}

/// A turn, by the number of its first move as the MOVES counter showed it.
#[derive(Clone, Copy)]
enum Opposite {
    Earlier(u64),
    Later(u64),
}

impl Review {
    /// `moves` must win `board`. Does no searching.
    pub fn new(board: &Board, moves: &[Move]) -> Self {
        let plan = tallies(board.people().len(), moves.iter().copied());
        Self {
            board: board.clone(),
            moves: moves.to_vec(),
            opposites: opposites(plan.len(), moves),
            outlooks: Vec::new(),
            values: board.values(),
            tallies: vec![0; plan.len()],
            plan,
            at_least: 0,
            search: None,
            patience: PATIENCE,
            notes: Vec::new(),
        }
    }

    /// Works for about that long, or until finished.
    pub fn run_for(&mut self, slice: Duration) {
        let started = Instant::now();
        while !self.is_finished() {
            if self.at_least >= length(&self.plan) || self.search_for(slice.saturating_sub(started.elapsed())) {
                self.advance();
            }
            if started.elapsed() >= slice {
                break;
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.outlooks.len() > self.moves.len()
    }

    /// One for each turn reviewed so far. Those that aren't proven may change until the review is finished.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Returns whether the search of this position is over.
    fn search_for(&mut self, slice: Duration) -> bool {
        let start = || (Solver::new(&self.board.limited_after(&self.tallies), &self.values), Duration::ZERO);
        let (solver, spent) = self.search.get_or_insert_with(start);
        let started = Instant::now();
        solver.run_for(slice.min(self.patience));
        *spent += started.elapsed();
        if !solver.is_finished() {
            if *spent < self.patience {
                return false;
            }
            self.patience = SHORT_PATIENCE;
        }
        if let Some(Verdict::Winnable(win)) = solver.verdict() {
            self.at_least = self.at_least.max(win.lower_bound);
            if win.moves() < length(&self.plan) {
                self.plan = win.script;
            }
        }
        self.search = None;
        true
    }

    /// Settles this position and plays on. The plan and the bound carry over, so a move that follows a shortest plan
    /// needs no search.
    fn advance(&mut self) {
        let (turn, moves) = (self.outlooks.len(), length(&self.plan));
        self.outlooks.push(Outlook { moves, proven: self.at_least >= moves });
        if turn > 0 {
            self.notes.push(self.note(turn - 1));
        }
        match self.moves.get(turn) {
            Some(&made) => {
                self.board.apply(&mut self.values, made);
                self.tallies[made.person] += made.gives;
                self.plan[made.person] -= made.gives;
                self.at_least = self.at_least.saturating_sub(made.times());
            }
            None => self.reconcile(),
        }
    }

    /// A short win found late is also a short win from earlier, where the search may have missed it.
    fn reconcile(&mut self) {
        for turn in (0..self.moves.len()).rev() {
            let by_playing_on = self.outlooks[turn + 1].moves + self.moves[turn].times();
            self.outlooks[turn].moves = self.outlooks[turn].moves.min(by_playing_on);
            self.notes[turn] = self.note(turn);
        }
    }

    fn note(&self, turn: usize) -> Note {
        let (made, before, after) = (self.moves[turn], self.outlooks[turn], self.outlooks[turn + 1]);
        let wasted = (made.times() + after.moves).saturating_sub(before.moves);
        let proven = before.proven && after.proven;
        let why = || {
            let (from, to) = (before.moves, after.moves);
            let cause = match self.opposites[turn] {
                Some(Opposite::Earlier(number)) => say!("review-cancelled", number),
                Some(Opposite::Later(number)) => say!("review-taken-back", number),
                None if to > from => say!("review-farther", from, to),
                None if to == from => say!("review-no-closer", from),
                None => say!("review-too-far", from, to),
            };
            if proven { say!("review-cost", cause, wasted) } else { say!("review-cost-about", cause, wasted) }
        };
        let why = (wasted > 0).then(|| Localised::new(why));
        Note { made, wasted, proven, why }
    }
}

/// Pairs each turn with the same person's latest unpaired turn, if that went the other way.
fn opposites(people: usize, moves: &[Move]) -> Vec<Option<Opposite>> {
    let mut opposites = vec![None; moves.len()];
    let mut unpaired: Vec<Vec<(usize, u64)>> = vec![Vec::new(); people];
    let mut number = 1;
    for (turn, made) in moves.iter().enumerate() {
        match unpaired[made.person].pop_if(|(earlier, _)| moves[*earlier].gives.signum() != made.gives.signum()) {
            Some((earlier, its_number)) => {
                opposites[earlier] = Some(Opposite::Later(number));
                opposites[turn] = Some(Opposite::Earlier(its_number));
            }
            None => unpaired[made.person].push((turn, number)),
        }
        number += made.times();
    }
    opposites
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::solver::solve;
    use crate::dollar::testing::{board, limited_boards, par, seeded, small_boards};
    use crate::dollar::{Help, Session};

    fn reviewed(board: &Board, moves: &[Move]) -> Vec<Note> {
        let mut review = Review::new(board, moves);
        while !review.is_finished() {
            review.run_for(Duration::from_millis(1));
        }
        review.notes().to_vec()
    }

    fn reasons(board: &Board, moves: &[Move]) -> Vec<String> {
        reviewed(board, moves).into_iter().map(|note| note.why.unwrap_or_default().to_string()).collect()
    }

    #[test]
    fn each_kind_of_waste_is_explained() {
        let (pair, give, take) = (board(&[2, -2], &[(0, 1)]), Move::give(0), Move::take(0));
        assert!(reasons(&pair, &[give, take, give, give])[1].starts_with("This cancelled move 1, so it cost 2 extra"));
        assert!(reasons(&pair, &[take, give, give, give])[0].starts_with("Move 2 took this back"));
        assert!(reasons(&pair, &[Move::give(1), give, give, give])[0].contains("from 2 moves away to 3"));
        assert_eq!(
            reasons(&board(&[2, -1, -1], &[(0, 1), (1, 2), (2, 0)]), &[Move::take(1), Move::take(2)]),
            ["The win was still 1 move away, so it cost 1 extra move.", ""]
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_waste_adds_up_to_length_minus_par(
            board in prop_oneof![small_boards(6, 4), limited_boards(6, 4)],
            wandering in prop::collection::vec((0..6usize, -2..=2i64), 0..6),
        ) {
            let Some(par) = par(&board) else { return Ok(()) };
            let mut session = Session::new(board.clone());
            for (person, gives) in wandering {
                let _ = session.play(Move { person, gives }, Help::Unaided);
            }
            while let Some(debtor) = session.values().iter().position(|&value| value < 0).filter(|_| !board.has_limits()) {
                session.play(Move::take(debtor), Help::Unaided).unwrap();
            }
            let Verdict::Winnable(rest) = solve(&session.board_ahead(), session.values(), Duration::MAX) else { panic!() };
            for made in rest.ordered(&board, session.values()) {
                session.play(made, Help::Unaided).unwrap();
            }
            let moves: Vec<Move> = session.history().iter().map(|turn| turn.made).collect();
            let notes = reviewed(&board, &moves);
            prop_assert_eq!(notes.len(), moves.len());
            prop_assert_eq!(notes.iter().map(|note| note.wasted).sum::<u64>(), session.moves() - par);
            prop_assert!(notes.iter().all(|note| note.proven && note.why.is_some() == (note.wasted > 0)));
        }
    }
}
