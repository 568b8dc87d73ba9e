//! When two boards are the same puzzle: the same people, values, limits and edges, however they are listed or drawn.

use super::{Board, Limits, PersonId};

#[derive(PartialEq)]
struct Puzzle<'a> {
    people: Vec<(PersonId, i64, &'a str, Limits)>,
    edges: Vec<(PersonId, PersonId)>,
}

impl Board {
    pub fn same_puzzle(&self, other: &Self) -> bool {
        self.puzzle() == other.puzzle()
    }

    /// Equal for the same puzzle, in every release and on every platform; seldom equal otherwise.
    pub fn fingerprint(&self) -> u32 {
        let Puzzle { people, edges } = self.puzzle();
        let mut bytes = Vec::new();
        for (id, value, name, limits) in people {
            bytes.extend_from_slice(&id.to_le_bytes());
            bytes.extend_from_slice(&value.to_le_bytes());
            bytes.extend_from_slice(name.as_bytes());
            if !limits.is_none() {
                bytes.extend([limits.gives, limits.takes].map(|most| most.unwrap_or(u64::MAX).to_le_bytes()).concat());
            }
        }
        for (a, b) in edges {
            bytes.extend_from_slice(&a.to_le_bytes());
            bytes.extend_from_slice(&b.to_le_bytes());
        }
        crc32fast::hash(&bytes)
    }

    fn puzzle(&self) -> Puzzle<'_> {
        let people = self.people().iter().map(|one| (one.id, one.value, one.name.as_deref().unwrap_or(""), one.limits));
        let edges = self.draft().edges.iter().map(|&(a, b)| (a.min(b), a.max(b)));
        let mut puzzle = Puzzle { people: people.collect(), edges: edges.collect() };
        puzzle.people.sort_unstable();
        puzzle.edges.sort_unstable();
        puzzle
    }
}
