//! A puzzle told backwards: where it ends, the moves that lead there, and the limits that they keep to.

use super::money::won_position;
use super::with_values;
use crate::dollar::coach::{length, tallies};
use crate::dollar::{Board, Limits, Move};
use crate::seed::Dice;

#[derive(Clone)]
pub struct Plot {
    /// Single moves, of which none undoes another.
    pub moves: Vec<Move>,
    pub limits: Vec<Limits>,
    ending: Vec<i64>,
}

impl Plot {
    pub fn new(drawing: &Board, bank: i64, dice: &mut Dice) -> Self {
        let people = drawing.people().len();
        Self { moves: Vec::new(), limits: vec![Limits::NONE; people], ending: won_position(people, bank, dice) }
    }

    pub fn start(&self, drawing: &Board) -> Vec<i64> {
        let mut values = self.ending.clone();
        self.moves.iter().for_each(|made| drawing.apply(&mut values, made.reversed()));
        values
    }

    pub fn board(&self, drawing: &Board) -> Option<Board> {
        with_values(&drawing.with_limits(self.limits.iter().copied()), self.start(drawing)).ok()
    }

    pub fn script(&self) -> Vec<i64> {
        tallies(self.ending.len(), self.moves.iter().copied())
    }

    pub fn limited(&self) -> Vec<usize> {
        (0..self.limits.len()).filter(|&person| !self.limits[person].is_none()).collect()
    }

    /// Whether a win that is no longer comes of leaving a move out, or of everybody moving once more.
    pub fn has_a_plain_rival(&self, drawing: &Board, script: &[i64]) -> bool {
        let is_needless = |made: &Move| match made.gives > 0 {
            true => drawing.neighbours(made.person).iter().all(|&(next, roads)| self.ending[next] >= roads),
            false => self.ending[made.person] >= drawing.degree(made.person),
        };
        let is_no_longer = |by: i64| {
            let shifted = || script.iter().map(|gives| gives + by);
            shifted().zip(&self.limits).all(|(gives, limits)| limits.allows(gives))
                && shifted().map(i64::unsigned_abs).sum::<u64>() <= length(script)
        };
        self.moves.iter().any(is_needless) || is_no_longer(1) || is_no_longer(-1)
    }

    pub fn add_move(&mut self, drawing: &Board, dice: &mut Dice) {
        let (person, either) = (self.near_the_moves(drawing, dice), *dice.pick(&[1, -1]));
        let tally = self.script()[person];
        let gives = if tally == 0 { either } else { tally.signum() };
        self.moves.push(Move { person, gives });
        if !self.limits[person].allows(tally + gives) {
            self.limits[person] = Limits::NONE;
        }
    }

    /// Of a kind that the board has fewest of. Another limit goes if there would be more than `most`.
    pub fn add_limit(&mut self, drawing: &Board, kinds: &[Limits], most: usize, dice: &mut Dice) {
        let (person, limited) = (self.near_the_moves(drawing, dice), self.limited());
        if limited.len() >= most && !limited.contains(&person) {
            self.limits[*dice.pick(&limited)] = Limits::NONE;
        }
        let (mut kinds, tally) = (kinds.to_vec(), self.script()[person]);
        dice.shuffle(&mut kinds);
        let lawful = kinds.into_iter().filter(|kind| kind.allows(tally));
        let rarest = lawful.min_by_key(|kind| self.limits.iter().filter(|&other| other == kind).count());
        self.limits[person] = rarest.unwrap_or_default();
    }

    /// One of those that are left at the end, of which there must be some.
    pub fn move_a_dollar(&mut self, dice: &mut Dice) {
        let people = self.ending.len();
        let holders: Vec<_> = (0..people).filter(|&person| self.ending[person] > 0).collect();
        self.ending[*dice.pick(&holders)] -= 1;
        self.ending[dice.below(people)] += 1;
    }

    /// Somebody a few roads from a mover, so that the moves bear on each other.
    fn near_the_moves(&self, drawing: &Board, dice: &mut Dice) -> usize {
        if self.moves.is_empty() {
            return dice.below(self.ending.len());
        }
        let mover = dice.pick(&self.moves).person;
        (0..=dice.below(3)).fold(mover, |person, _| dice.pick(drawing.neighbours(person)).0)
    }
}
