//! The fewest moves if moves could be fractional, by the dual simplex method.
//!
//! The script is fixed by one tight rule for each person. A step swaps in a rule that the script breaks. The rules'
//! weights stay a valid lower bound throughout, also when the leads tighten, so a child starts where its parent ended.

use super::leads::Leads;
use super::pace::Pace;
use super::position::Position;

/// A rule broken by less than this is kept.
const TOLERANCE: f64 = 1e-6;
/// Dividing by less than this would lose too many digits.
const SMALLEST_PIVOT: f64 = 1e-7;
/// Anything smaller is what rounding left of a zero.
const DUST: f64 = 1e-12;

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// This person doesn't move. Its weight is the slope of their cost, between −1 and 1.
    Still(usize),
    /// This person pays out no more than they have.
    Solvent(usize),
    /// The second entry is ahead of the first by no more than its lead.
    Lead(usize, usize),
}

impl Rule {
    /// Visits the rule's left side: each entry of the script in it, with its factor.
    pub fn terms(self, position: &Position, mut visit: impl FnMut(usize, i64)) {
        match self {
            Self::Still(person) => visit(person, 1),
            Self::Solvent(person) => {
                visit(person, position.degrees[person]);
                position.neighbours[person].iter().for_each(|&(other, edges)| visit(other, -edges));
            }
            Self::Lead(from, to) => {
                visit(to, 1);
                visit(from, -1);
            }
        }
    }

    /// The rule's right side.
    pub fn most(self, position: &Position, leads: Option<&Leads>) -> i64 {
        match (self, leads) {
            (Self::Solvent(person), _) => position.values[person],
            (Self::Lead(from, to), Some(leads)) => leads.most(from, to),
            _ => 0,
        }
    }
}

#[derive(Clone)]
pub struct Relaxation {
    /// With the origin's 0 at the end.
    pub script: Vec<f64>,
    pub rules: Vec<Rule>,
    pub weights: Vec<f64>,
    /// 1 for a person taken to give, −1 to take, and 0 while a rule holds them still.
    pub sides: Vec<f64>,
    /// A row for each entry of the script: how it responds to the right side of each rule.
    inverse: Vec<f64>,
    /// The moves needed, as far as floating point can tell.
    pub cost: f64,
}

/// What a move of `person` costs: a hair under 1, and different for each, so that steps seldom tie and never cycle.
fn price(person: usize) -> f64 {
    1.0 - 1e-8 * (1.0 + ((person * person * 7919 + person * 104_729) % 1009) as f64 / 1009.0)
}

impl Relaxation {
    /// Nobody moves.
    pub fn new(people: usize) -> Self {
        let mut inverse = vec![0.0; (people + 1) * people];
        inverse.iter_mut().step_by(people + 1).take(people).for_each(|entry| *entry = 1.0);
        let rules = (0..people).map(Rule::Still).collect();
        let zeros = |count| vec![0.0; count];
        Self { script: zeros(people + 1), rules, weights: zeros(people), sides: zeros(people), inverse, cost: 0.0 }
    }

    pub fn response(&self, person: usize) -> &[f64] {
        &self.inverse[person * self.rules.len()..][..self.rules.len()]
    }

    /// Steps until no rule is broken or the cost passes `enough`. Stopping early only weakens the bound.
    pub async fn solve(&mut self, position: &Position, pace: &Pace, leads: Option<&Leads>, enough: f64) {
        let people = position.people();
        self.retighten(position, leads);
        let mut blend = vec![0.0; people];
        for _ in 0..100 + 20 * people {
            pace.spend(people * people + position.size()).await;
            if self.cost > enough {
                break;
            }
            let Some((rule, excess)) = self.most_broken(position, leads, &mut blend) else { break };
            if !self.swap_in(position, rule, excess, &mut blend) {
                break;
            }
        }
    }

    /// Moves the script back on to its rules, which also undoes any drift.
    fn retighten(&mut self, position: &Position, leads: Option<&Leads>) {
        let room: Vec<f64> = self.rules.iter().map(|&rule| -self.excess(position, leads, rule)).collect();
        for person in 0..room.len() {
            self.script[person] += dot(self.response(person), &room);
        }
        let rules = self.rules.iter().zip(&self.weights);
        self.cost = -rules.map(|(rule, weight)| weight * rule.most(position, leads) as f64).sum::<f64>();
    }

    fn excess(&self, position: &Position, leads: Option<&Leads>, rule: Rule) -> f64 {
        let mut excess = -rule.most(position, leads) as f64;
        rule.terms(position, |person, factor| excess += factor as f64 * self.script[person]);
        excess
    }

    /// The rule that is broken by the most for the change of weights that it needs ("steepest edge"), and by how much.
    fn most_broken(&self, position: &Position, leads: Option<&Leads>, blend: &mut [f64]) -> Option<(Rule, f64)> {
        let (mut steepest, mut choice) = (0.0, None);
        let mut weigh = |rule: Rule, excess: f64| {
            if excess.abs() > TOLERANCE {
                self.express(position, rule, blend);
                let slope = excess * excess / (1.0 + dot(blend, blend));
                if slope > steepest {
                    (steepest, choice) = (slope, Some((rule, excess)));
                }
            }
        };
        for (person, side) in self.sides.iter().enumerate() {
            if side * self.script[person] < 0.0 {
                weigh(Rule::Still(person), self.script[person]);
            }
            weigh(Rule::Solvent(person), self.excess(position, leads, Rule::Solvent(person)).max(0.0));
        }
        if let Some(leads) = leads {
            for (from, base) in self.script.iter().enumerate() {
                let (mut worst, mut furthest) = (base + TOLERANCE, None);
                for (to, (gives, &lead)) in self.script.iter().zip(leads.row(from)).enumerate() {
                    if gives - lead as f64 > worst {
                        (worst, furthest) = (gives - lead as f64, Some(to));
                    }
                }
                if let Some(to) = furthest {
                    weigh(Rule::Lead(from, to), worst - base);
                }
            }
        }
        choice
    }

    /// Writes `rule`'s left side as a blend of those of the tight rules.
    fn express(&self, position: &Position, rule: Rule, blend: &mut [f64]) {
        blend.fill(0.0);
        rule.terms(position, |person, factor| add_scaled(blend, factor as f64, self.response(person)));
    }

    /// Shifts weight on to `rule` until another's runs out, and swaps the two. False if rounding has made that unsafe.
    fn swap_in(&mut self, position: &Position, rule: Rule, excess: f64, blend: &mut [f64]) -> bool {
        self.express(position, rule, blend);
        let direction = excess.signum();
        let (start, mut shift) = match rule {
            Rule::Still(person) => (self.sides[person] * price(person), 2.0 * price(person)),
            _ => (0.0, f64::INFINITY),
        };
        let mut leaving = None;
        for (slot, (&weight, &part)) in self.weights.iter().zip(blend.iter()).enumerate() {
            let fall = direction * part;
            let room = match self.rules[slot] {
                _ if fall.abs() < SMALLEST_PIVOT => continue,
                Rule::Still(person) => price(person) + weight * fall.signum(),
                _ if fall > 0.0 => weight,
                _ => continue,
            };
            if room.max(0.0) < shift * fall.abs() {
                (shift, leaving) = (room.max(0.0) / fall.abs(), Some(slot));
            }
        }
        if !shift.is_finite() {
            return false;
        }
        add_scaled(&mut self.weights, -direction * shift, blend);
        self.cost += shift * excess.abs();
        if let Rule::Still(person) = rule {
            // If no other weight ran out, the person goes straight from giving to taking, or back.
            self.sides[person] = if leaving.is_some() { 0.0 } else { direction };
        }
        if let Some(slot) = leaving {
            if let Rule::Still(person) = self.rules[slot] {
                self.sides[person] = self.weights[slot].signum();
            }
            (self.rules[slot], self.weights[slot]) = (rule, start + direction * shift);
            self.pivot(slot, excess, blend);
        }
        true
    }

    fn pivot(&mut self, slot: usize, excess: f64, blend: &[f64]) {
        for (response, gives) in self.inverse.chunks_exact_mut(blend.len()).zip(&mut self.script) {
            if response[slot].abs() > DUST {
                let scale = response[slot] / blend[slot];
                add_scaled(response, -scale, blend);
                response[slot] = scale;
                *gives -= scale * excess;
            } else {
                response[slot] = 0.0;
            }
        }
    }
}

pub fn add_scaled(sum: &mut [f64], scale: f64, terms: &[f64]) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// Four running sums, so that the compiler may use vector instructions.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let sums = a.iter().zip(b).fold([0.0; 4], |sums, (a, b)| std::array::from_fn(|at| sums[at] + a[at] * b[at]));
    sums.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}
