//! Gathers a position's debt on one person and sends them every spare dollar: the reduced divisor.

use std::time::Duration;

use crate::dollar::solver::{Verdict, solve};
use crate::dollar::{Board, Move};

/// People and edges that the fires may visit in all, which takes about a second.
const EFFORT: usize = 600_000_000;

/// A position that moves lead to, where nobody but `source` is in debt and [`waves`] reach everybody.
/// `None` if that takes more than a bounded effort.
pub fn gathered(board: &Board, values: &[i64], source: usize) -> Option<Vec<i64>> {
    // With a loan that lifts BANK to GENUS there is a win. Paying the loan back leaves only `source` in debt.
    let loan = (board.genus() - values.iter().sum::<i64>()).max(0);
    let mut values = values.to_vec();
    values[source] += loan;
    let Verdict::Winnable(win) = solve(board, &values, Duration::ZERO) else { return None };
    win.script.iter().enumerate().for_each(|(person, &gives)| board.apply(&mut values, Move { person, gives }));
    values[source] -= loan;
    // Those whom the fire spares can afford to give together, which moves money towards `source`.
    for _ in 0..EFFORT / (values.len() + 2 * board.edges().len()) {
        let Fire { burnt, heat, .. } = Fire::from(board, &values, source);
        let spared = || (0..values.len()).filter(|&person| !burnt[person]);
        let affordable = spared().filter(|&person| heat[person] > 0).map(|person| values[person] / heat[person]).min();
        let Some(gives) = affordable else { return Some(values) };
        spared().for_each(|person| board.apply(&mut values, Move { person, gives }));
    }
    None
}

/// Who catches fire after `source`, wave by wave.
pub fn waves(board: &Board, values: &[i64], source: usize) -> Vec<Vec<usize>> {
    let lit = Fire::from(board, values, source).lit;
    let waves = lit[1..].chunk_by(|a, b| a.1 == b.1);
    waves.map(|wave| wave.iter().map(|&(person, _)| person).collect()).collect()
}

/// Dhar's fire, burnt out: it takes whoever has fewer dollars than edges to it.
struct Fire {
    burnt: Vec<bool>,
    /// Each person's edges to the fire.
    heat: Vec<i64>,
    /// People in the order that they caught fire, with the number of their wave.
    lit: Vec<(usize, usize)>,
}

impl Fire {
    fn from(board: &Board, values: &[i64], source: usize) -> Self {
        let (mut burnt, mut heat, mut lit) = (vec![false; values.len()], vec![0; values.len()], vec![(source, 0)]);
        burnt[source] = true;
        let mut done = 0;
        while let Some(&(person, wave)) = lit.get(done) {
            done += 1;
            for &(next, edges) in board.neighbours(person) {
                heat[next] += edges;
                if values[next] < heat[next] && !std::mem::replace(&mut burnt[next], true) {
                    lit.push((next, wave + 1));
                }
            }
        }
        Self { burnt, heat, lit }
    }
}
