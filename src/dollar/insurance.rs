//! Insurance, the gonality as a puzzle: place as few dollars as will survive a debt of $1, wherever it lands.

use std::time::Duration;

use super::campaign::Level;
use super::solver::{Verdict, solve};
use super::theory::{Reduced, gonality, reduce};
use super::{Board, Move};

/// One level, and the dollars placed on it so far. People are places in the board.
#[derive(Clone, Debug)]
pub struct Insurance {
    level: &'static Level,
    placed: Vec<i64>,
}

/// A debt of $1, dropped where it hurts most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub debtor: usize,
    /// The placement with the debt on it, where the outcome's moves start.
    pub values: Vec<i64>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every debt can be cleared, and none takes more moves than this one. Par earns three stars, a dollar more two,
    /// and any other placement one.
    Survived { rescue: Vec<Move>, stars: u8 },
    /// The nearest that the dollars can get, with the fire that proves it.
    Ruined(Reduced),
}

impl Insurance {
    pub fn new(level: &'static Level) -> Self {
        Self { level, placed: level.game.board.values() }
    }

    pub fn level(&self) -> &'static Level {
        self.level
    }

    /// Everyone has $0 on it.
    pub fn board(&self) -> &'static Board {
        &self.level.game.board
    }

    /// The gonality.
    pub fn par(&self) -> i64 {
        self.level.par.unwrap_or(0) as i64
    }

    pub fn placed(&self) -> &[i64] {
        &self.placed
    }

    pub fn dollars(&self) -> i64 {
        self.placed.iter().sum()
    }

    /// A dollar each always survives, so there are no more to place than that.
    pub fn dollars_left(&self) -> i64 {
        self.placed.len() as i64 - self.dollars()
    }

    /// Returns whether a dollar was placed.
    pub fn place(&mut self, person: usize) -> bool {
        let has_dollars = self.dollars_left() > 0;
        self.placed.get_mut(person).filter(|_| has_dollars).map(|held| *held += 1).is_some()
    }

    /// Returns whether a dollar was removed.
    pub fn remove(&mut self, person: usize) -> bool {
        self.placed.get_mut(person).filter(|held| **held > 0).map(|held| *held -= 1).is_some()
    }

    pub fn clear(&mut self) {
        self.placed.fill(0);
    }

    /// Some placements that survive at par: one that the search finds, and where its dollars can march to.
    pub fn best_placements(&self) -> Vec<Vec<i64>> {
        let found = gonality(self.board()).within(Duration::MAX).values;
        let sent = (0..found.len()).map(|person| reduce(self.board(), &found, person).finish().values);
        [found.clone()].into_iter().chain(sent).collect()
    }

    /// Whom to give a dollar (1) or take one from (−1), on the way to the nearest of `best`. `None` once this
    /// placement survives at par.
    pub fn advice(&self, best: &[Vec<i64>]) -> Option<(usize, i64)> {
        if matches!(self.test().outcome, Outcome::Survived { stars: 3, .. }) {
            return None;
        }
        let lacks = |goal: &Vec<i64>| Vec::from_iter(goal.iter().zip(&self.placed).map(|(goal, has)| goal - has));
        let lacks = best.iter().map(lacks).min_by_key(|lacks| super::coach::length(lacks))?;
        let wrong = lacks.into_iter().map(i64::signum).enumerate().filter(|&(_, by)| by != 0);
        wrong.min_by_key(|&(_, by)| by)
    }

    /// Drops the debt on somebody who can't be rescued, or else on whoever takes the most moves to rescue.
    pub fn test(&self) -> Trial {
        let trials = (0..self.placed.len()).map(|debtor| self.drop_debt_on(debtor));
        let harm = |trial: &Trial| match &trial.outcome {
            Outcome::Survived { rescue, .. } => rescue.iter().map(|made| made.times()).sum(),
            Outcome::Ruined(_) => u64::MAX,
        };
        trials.max_by_key(harm).expect("a board has people")
    }

    fn drop_debt_on(&self, debtor: usize) -> Trial {
        let mut values = self.placed.clone();
        values[debtor] -= 1;
        let stars = (3 - (self.dollars() - self.par()).clamp(0, 2)) as u8;
        let outcome = match solve(self.board(), &values, Duration::MAX) {
            Verdict::Winnable(win) => Outcome::Survived { rescue: win.ordered(self.board(), &values), stars },
            Verdict::Unwinnable => Outcome::Ruined(reduce(self.board(), &values, debtor).finish()),
        };
        Trial { debtor, values, outcome }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::campaign::{Kind, levels};
    use crate::dollar::greedy::debtors_take;
    use crate::dollar::testing::insurance_level as level;

    fn placing(level: &'static Level, dollars: &[i64]) -> Insurance {
        let mut puzzle = Insurance::new(level);
        for (person, &dollars) in dollars.iter().enumerate() {
            (0..dollars).for_each(|_| assert!(puzzle.place(person)));
        }
        puzzle
    }

    fn stars(puzzle: &Insurance) -> u8 {
        let Trial { mut values, outcome, debtor } = puzzle.test();
        match outcome {
            Outcome::Survived { rescue, stars } => {
                rescue.into_iter().for_each(|made| puzzle.board().apply(&mut values, made));
                assert!(values.iter().all(|&value| value >= 0));
                stars
            }
            Outcome::Ruined(stuck) => {
                assert!(stuck.values[debtor] < 0 && debtors_take(puzzle.board(), &values).is_none());
                0
            }
        }
    }

    #[test]
    fn each_level_has_its_words_and_its_true_par() {
        for level in levels().filter(|level| level.kind == Kind::Insurance) {
            let (best, par) = (gonality(&level.game.board).within(Duration::MAX), Insurance::new(level).par());
            assert_eq!((best.lower_bound, best.dollars()), (par, par), "{}", level.id);
            assert!(!level.name().is_empty() && !level.note().is_empty(), "{}", level.id);
            let mut puzzle = placing(level, &best.values);
            assert_eq!(stars(&puzzle), 3, "{}", level.id);
            assert!((0..best.values.len()).any(|person| puzzle.remove(person)));
            assert_eq!(stars(&puzzle), 0, "{}", level.id);
        }
    }

    #[test]
    fn stars_fall_with_each_dollar_past_par() {
        assert_eq!([0, 1, 2, 3, 5].map(|dollars| stars(&placing(level(0), &[dollars]))), [0, 3, 2, 1, 1]);
    }

    #[test]
    fn the_debt_lands_where_it_hurts() {
        assert_eq!(placing(level(0), &[1]).test().debtor, 4);
        assert_eq!(placing(level(0), &[0, 0, 0, 1]).test().debtor, 0);
        let trial = placing(level(1), &[0, 0, 0, 0, 0, 1]).test();
        assert!(trial.debtor != 5 && matches!(trial.outcome, Outcome::Ruined(_)));
    }

    #[test]
    fn dollars_run_out_and_only_placed_ones_come_back() {
        let mut puzzle = placing(level(0), &[4, 1]);
        assert!(!puzzle.place(0) && !puzzle.remove(2) && !puzzle.remove(99));
        assert!(puzzle.remove(1) && !puzzle.place(99) && puzzle.place(2));
        assert_eq!(puzzle.placed(), [4, 0, 1, 0, 0]);
        puzzle.clear();
        assert_eq!((puzzle.dollars(), puzzle.dollars_left()), (0, 5));
    }
}
