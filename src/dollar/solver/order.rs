//! Puts a script's moves in an order that is good to watch and to follow.

use std::cmp::Reverse;

use super::position::Position;
use crate::dollar::Move;

/// A person's part is played in at most this many pieces, and in fewer if that would make too many moves.
const MOST_PIECES: usize = 12;
const MOST_MOVES: usize = 2000;

/// About the most steps that [`until_won`] spends on choosing.
pub const MOST_STEPS: usize = 100_000;

/// Plays `script`, most helpful moves first, and stops the moment that the game is won.
pub fn until_won(position: &Position, script: &[i64]) -> Vec<Move> {
    let mut movers: Vec<usize> = (0..script.len()).filter(|&person| script[person] != 0).collect();
    let pieces = (MOST_MOVES / movers.len().max(1)).clamp(1, MOST_PIECES);
    let least: Vec<u64> = script.iter().map(|gives| gives.unsigned_abs().div_ceil(pieces as u64)).collect();
    let most_moves: usize = script.iter().map(|gives| gives.unsigned_abs().min(pieces as u64) as usize).sum();
    // A large board can't afford to weigh everyone again after every move.
    let moves_per_ranking = (most_moves * position.size()).div_ceil(MOST_STEPS);

    let mut table = Table::new(position);
    let mut left = script.to_vec();
    let mut moves: Vec<Move> = Vec::new();
    while !movers.is_empty() {
        let last_mover = moves.last().map(|made| made.person);
        let piece = |person: usize, left: &[i64]| {
            let times = least[person].min(left[person].unsigned_abs());
            Move { person, gives: left[person].signum() * times as i64 }
        };
        movers.sort_by_cached_key(|&person| {
            (Reverse(table.merit(piece(person, &left))), last_mover != Some(person), person)
        });
        for &person in movers.iter().take(moves_per_ranking) {
            if table.debtors == 0 {
                return moves;
            }
            let made = table.play_until_won(piece(person, &left));
            left[person] -= made.gives;
            match moves.last_mut() {
                Some(last) if last.person == person => last.gives += made.gives,
                _ => moves.push(made),
            }
        }
        movers.retain(|&person| left[person] != 0);
    }
    moves
}

/// The values in mid-script, which can be far larger than at either end.
struct Table<'a> {
    position: &'a Position,
    values: Vec<i128>,
    debtors: usize,
}

impl<'a> Table<'a> {
    fn new(position: &'a Position) -> Self {
        let debtors = position.values.iter().filter(|&&value| value < 0).count();
        Self { position, values: position.values.iter().map(|&value| value.into()).collect(), debtors }
    }

    /// Everyone that a move touches, with what they gain by it.
    fn gains(&self, made: Move) -> impl Iterator<Item = (usize, i128)> + use<'a> {
        let own = (made.person, -self.position.degrees[made.person]);
        let touched = self.position.neighbours[made.person].iter().copied().chain([own]);
        touched.map(move |(person, edges)| (person, i128::from(edges) * i128::from(made.gives)))
    }

    /// Greater is better: first a move that makes no debt, then the one that leaves the least.
    fn merit(&self, made: Move) -> (bool, i128) {
        self.gains(made).fold((true, 0), |(harmless, cleared), (person, gain)| {
            let relief = (self.values[person] + gain).min(0) - self.values[person].min(0);
            (harmless && relief >= 0, cleared + relief)
        })
    }

    /// Plays the move, or just as much of it as wins, and returns what was played.
    fn play_until_won(&mut self, whole: Move) -> Move {
        let direction = whole.gives.signum();
        let helped = self.gains(Move { gives: direction, ..whole }).filter(|&(_, gain)| gain > 0);
        let needed = helped.map(|(person, gain)| (gain - 1 - self.values[person].min(0)) / gain).max().unwrap_or(1);
        let part = Move { gives: direction * needed.clamp(1, whole.times().into()) as i64, ..whole };
        self.play(part);
        if self.debtors == 0 {
            return part;
        }
        self.play(Move { gives: whole.gives - part.gives, ..whole });
        whole
    }

    fn play(&mut self, made: Move) {
        for (person, gain) in self.gains(made) {
            self.debtors -= usize::from(self.values[person] < 0);
            self.values[person] += gain;
            self.debtors += usize::from(self.values[person] < 0);
        }
    }
}
