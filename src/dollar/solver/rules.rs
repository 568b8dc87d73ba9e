//! The linear rules that winning scripts keep, and which of them a fractional script breaks.

use super::leads::{Leads, Limit};
use super::position::Position;

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// This person doesn't move. It is no rule of the game: it marks the corner in their cost, `|entry|`.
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
}

#[derive(Clone, Copy)]
pub struct Breach {
    pub rule: Rule,
    /// The left side less the right.
    pub excess: f64,
    /// The excess in moves, to compare rules of different kinds.
    pub severity: f64,
}

#[derive(Clone, Copy)]
pub struct Rulebook<'a> {
    pub position: &'a Position,
    /// `None` until they have been worked out. Until then the board's limits are the only ones.
    pub leads: Option<&'a Leads>,
}

impl Rulebook<'_> {
    /// The rule's right side.
    pub fn most(self, rule: Rule) -> i64 {
        match (rule, self.leads) {
            (Rule::Solvent(person), _) => self.position.values[person],
            (Rule::Lead(from, to), Some(leads)) => leads.most(from, to),
            (Rule::Lead(from, to), None) => match self.position.limits.get(to) {
                Some(limits) => *limits.range().end(),
                None => -self.position.limits[from].range().start(),
            },
            (Rule::Still(_), _) => 0,
        }
    }

    pub fn excess(self, rule: Rule, script: &[f64]) -> f64 {
        let left = match rule {
            Rule::Still(person) => script[person],
            Rule::Solvent(person) => self.position.outflow(person, script),
            Rule::Lead(from, to) => script[to] - script[from],
        };
        left - self.most(rule) as f64
    }

    /// Lists everyone in debt or not on their assumed side of 0, and the worst broken lead from each entry.
    pub fn list_broken(self, script: &[f64], sides: &[f64], broken: &mut Vec<Breach>) {
        // Large entries are known less exactly.
        let tolerance = 1e-6 + 1e-14 * script.iter().map(|gives| gives.abs()).sum::<f64>() / script.len() as f64;
        broken.clear();
        let mut check = |rule, scale: f64| {
            let excess = self.excess(rule, script);
            if excess * scale > tolerance {
                broken.push(Breach { rule, excess, severity: excess * scale });
            }
        };
        for (person, side) in sides.iter().enumerate() {
            check(Rule::Still(person), -side);
            check(Rule::Solvent(person), 1.0 / self.position.degrees[person] as f64);
        }
        let Some(leads) = self.leads else {
            return Limit::on_people(self.position).for_each(|limit| check(Rule::Lead(limit.from, limit.to), 1.0));
        };
        for (from, base) in script.iter().enumerate() {
            let (mut worst, mut furthest) = (base + tolerance, None);
            for (to, (gives, &lead)) in script.iter().zip(leads.row(from)).enumerate() {
                if gives - lead as f64 > worst {
                    (worst, furthest) = (gives - lead as f64, Some(to));
                }
            }
            if let Some(to) = furthest {
                check(Rule::Lead(from, to), 1.0);
            }
        }
    }
}
