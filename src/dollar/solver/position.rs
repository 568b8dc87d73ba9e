//! The graph and values to be solved, and the arithmetic of scripts.

use std::collections::VecDeque;
use std::ops::{RangeInclusive, SubAssign};

use crate::dollar::{Board, Limits};

#[derive(Clone)]
pub struct Position {
    pub values: Vec<i64>,
    pub degrees: Vec<i64>,
    /// Each neighbour once, with the number of edges that lead to them.
    pub neighbours: Vec<Vec<(usize, i64)>>,
    /// Each pair of neighbours once, with the number of edges between them.
    pub links: Vec<(usize, usize, i64)>,
    /// Everyone's, or empty if nobody has any. Lowering and the theory don't look at them.
    pub limits: Vec<Limits>,
}

impl Position {
    pub fn new(board: &Board, values: &[i64]) -> Self {
        let people = 0..values.len();
        let links_up = |a| board.neighbours(a).iter().filter(move |to| a < to.0).map(move |&(b, edges)| (a, b, edges));
        Self {
            values: values.to_vec(),
            degrees: people.clone().map(|person| board.degree(person)).collect(),
            neighbours: people.clone().map(|person| board.neighbours(person).to_vec()).collect(),
            links: people.flat_map(links_up).collect(),
            limits: if board.has_limits() { board.people().iter().map(|one| one.limits).collect() } else { Vec::new() },
        }
    }

    pub fn people(&self) -> usize {
        self.values.len()
    }

    pub fn bank(&self) -> i128 {
        self.values.iter().map(|&value| i128::from(value)).sum()
    }

    pub fn steps_per_pass(&self) -> usize {
        self.people() + 2 * self.links.len()
    }

    /// What `person` pays out, all told, under a script that may be fractional.
    pub fn outflow(&self, person: usize, script: &[f64]) -> f64 {
        self.neighbours[person].iter().map(|&(other, edges)| edges as f64 * (script[person] - script[other])).sum()
    }

    /// The values once a script of any length has been played.
    pub fn after(&self, script: &[i128]) -> Vec<i128> {
        let mut values: Vec<i128> = self.values.iter().map(|&value| value.into()).collect();
        for &(a, b, edges) in &self.links {
            let paid = i128::from(edges) * (script[a] - script[b]);
            values[a] -= paid;
            values[b] += paid;
        }
        values
    }

    /// What may be added to every entry of `script` to leave it within the limits. It may be nothing at all.
    pub fn lawful_shifts<T: Copy + Into<i128>>(&self, script: &[T]) -> RangeInclusive<i128> {
        let entries = self.limits.iter().zip(script).map(|(limits, &entry)| (limits, entry.into()));
        let least = entries.clone().filter_map(|(limits, entry)| Some(-i128::from(limits.takes?) - entry)).max();
        let most = entries.filter_map(|(limits, entry)| Some(i128::from(limits.gives?) - entry)).min();
        least.unwrap_or(i128::MIN)..=most.unwrap_or(i128::MAX)
    }

    /// Makes `script` the shortest lawful one with the same effect, and says whether there is one.
    pub fn centre_lawfully<T>(&self, script: &mut [T]) -> bool
    where
        T: Copy + Ord + SubAssign + Into<i128> + TryFrom<i128>,
    {
        centre(script);
        let (least, most) = self.lawful_shifts(script).into_inner();
        let excess = (least <= most).then(|| -0_i128.clamp(least, most)).and_then(|excess| T::try_from(excess).ok());
        excess.map(|excess| script.iter_mut().for_each(|gives| *gives -= excess)).is_some()
    }

    /// Brings each entry within its person's limits.
    pub fn clamp(&self, script: &mut [i64]) {
        for (gives, allowed) in script.iter_mut().zip(self.limits.iter().map(|limits| limits.range())) {
            *gives = (*gives).clamp(*allowed.start(), *allowed.end());
        }
    }

    /// Everyone, nearest to `start` first, as `(the neighbour that they are reached from, person)`.
    pub fn outward_from(&self, start: usize) -> impl Iterator<Item = (usize, usize)> {
        let mut reached = vec![false; self.people()];
        reached[start] = true;
        let mut queue = VecDeque::from([(start, start)]);
        std::iter::from_fn(move || {
            let (from, person) = queue.pop_front()?;
            let around = self.neighbours[person].iter().map(|&(other, _)| (person, other));
            queue.extend(around.filter(|&(_, other)| !std::mem::replace(&mut reached[other], true)));
            Some((from, person))
        })
    }
}

/// The number of moves in a script.
pub fn length(script: &[i64]) -> u64 {
    script.iter().fold(0, |moves, gives| moves.saturating_add(gives.unsigned_abs()))
}

/// Makes the median 0. Everyone giving once changes nothing, so this is the shortest script with the same effect.
pub fn centre<T: Copy + Ord + SubAssign>(script: &mut [T]) {
    let median = *script.to_vec().select_nth_unstable(script.len() / 2).1;
    script.iter_mut().for_each(|gives| *gives -= median);
}
