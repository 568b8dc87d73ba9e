//! Turns the relaxation's floating-point weights into a bound that is proven in whole numbers.
//!
//! Add up any rules, with any weights that aren't negative: `Σ slope[v]·x[v] ≤ −total` then holds for every winning
//! script `x`. So `Σ |x[v]| ≥ total / max |slope[v]|`. Poor weights make this weak, but never wrong.

use super::leads::Leads;
use super::position::Position;
use super::relaxation::{Relaxation, Rule, add_scaled};

/// Weights are rounded to this many parts of 1.
const UNIT: f64 = (1u64 << 40) as f64;

pub struct Certificate {
    total: i128,
    /// The steepest slope: what one move is worth.
    unit: i128,
}

impl Certificate {
    pub fn new(position: &Position, leads: Option<&Leads>, relaxation: &Relaxation) -> Self {
        let mut slopes = vec![0; position.people() + 1];
        let mut total = Some(0i128);
        for (&rule, weight) in relaxation.rules.iter().zip(refined_weights(position, relaxation)) {
            if !matches!(rule, Rule::Still(_)) {
                let weight = i128::from(((weight * UNIT + 0.5) as i64).max(0));
                rule.terms(position, |person, factor| slopes[person] += weight * i128::from(factor));
                total = total.and_then(|total| total.checked_sub(weight * i128::from(rule.most(position, leads))));
            }
        }
        // The origin's entry is 0, so its slope counts for nothing.
        slopes.pop();
        let unit = slopes.iter().map(|slope| slope.abs()).fold(1, i128::max);
        Self { total: total.unwrap_or(0), unit }
    }

    /// No script that keeps the rules is shorter than this.
    pub fn bound(&self) -> u64 {
        self.total.max(0).unsigned_abs().div_ceil(self.unit.unsigned_abs()).try_into().unwrap_or(u64::MAX)
    }
}

/// The weights without their drift, and with every move costing exactly 1.
fn refined_weights(position: &Position, relaxation: &Relaxation) -> Vec<f64> {
    let mut errors = [relaxation.sides.as_slice(), &[0.0]].concat();
    for (rule, weight) in relaxation.rules.iter().zip(&relaxation.weights) {
        rule.terms(position, |person, factor| errors[person] += weight * factor as f64);
    }
    let mut weights = relaxation.weights.clone();
    for (person, error) in errors.iter().enumerate() {
        add_scaled(&mut weights, -error, relaxation.response(person));
    }
    weights
}
