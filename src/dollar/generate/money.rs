//! Starting values, made by playing backwards from a win, so that even a BANK below GENUS can be won.

use crate::dollar::{Board, Move, greedy};
use crate::seed::Dice;

/// Deals to choose from. Most random deals have a short cut.
const DEALS: usize = 12;

/// Winnable values that add up to `bank`, which must not be negative, with somebody in debt.
pub fn deal(board: &Board, bank: i64, dice: &mut Dice) -> Vec<i64> {
    let deals = (0..DEALS).map(|_| {
        let (values, moves) = scrambled(board, bank, board.people().len() * 5 / 4, dice);
        let by_taking = greedy::debtors_take(board, &values).map_or(moves, |script| greedy::shortest_shift(&script));
        (moves.min(by_taking), values)
    });
    deals.max_by_key(|(moves, _)| *moves).map(|(_, values)| values).unwrap_or_default()
}

/// Shares the BANK out in small lots, leaving at least a third of the people with nothing.
pub fn won_position(people: usize, bank: i64, dice: &mut Dice) -> Vec<i64> {
    let mut holders: Vec<usize> = (0..people).collect();
    dice.shuffle(&mut holders);
    holders.truncate(2 * people / 3);
    let (mut values, mut left) = (vec![0; people], bank);
    let lot = 1 + bank / (4 * people as i64);
    while left > 0 {
        values[*dice.pick(&holders)] += lot.min(left);
        left -= lot.min(left);
    }
    values
}

/// A won position after about so many moves that don't undo each other, favouring those that keep the numbers small.
/// With it comes the length of the way back.
pub fn scrambled(board: &Board, bank: i64, moves: usize, dice: &mut Dice) -> (Vec<i64>, u64) {
    let people = board.people().len();
    let (mut values, mut script) = (won_position(people, bank, dice), vec![0i64; people]);
    for _ in 0..moves {
        let choices = (0..4).map(|_| {
            let (person, either) = (dice.below(people), *dice.pick(&[1, -1]));
            Move { person, gives: if script[person] == 0 { either } else { script[person].signum() } }
        });
        if let Some(made) = choices.min_by_key(|&made| unevenness_added(board, &values, made)) {
            board.apply(&mut values, made);
            script[made.person] += made.gives;
        }
    }
    if let Some(poorest) = (0..people).min_by_key(|&person| values[person]).filter(|&person| values[person] >= 0) {
        let gives = values[poorest] / board.degree(poorest) + 1;
        board.apply(&mut values, Move { person: poorest, gives });
        script[poorest] += gives;
    }
    (values, greedy::shortest_shift(&script))
}

/// The change in the sum of squared values. Riches count only up to a point, or the rich would always give.
fn unevenness_added(board: &Board, values: &[i64], made: Move) -> i64 {
    let growth = |person: usize, change: i64| change * (2 * values[person].min(6) + change);
    let others: i64 = board.neighbours(made.person).iter().map(|&(next, edges)| growth(next, edges * made.gives)).sum();
    others + growth(made.person, -board.degree(made.person) * made.gives)
}
