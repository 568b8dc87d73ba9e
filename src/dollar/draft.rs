//! A board as it is being drawn or read: anything goes until it is checked.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Limits, MAX_LIMIT};
use crate::text::printable;
use crate::words::say;

pub const MAX_PEOPLE: usize = 1_000;
pub const MAX_EDGES: usize = 10_000;
pub const MAX_VALUE: i64 = 1_000_000;

/// The index that players see and type. Indices may have gaps, so code past a draft goes by place in the list.
pub type PersonId = u32;

/// A position in any unit, with y pointing down. Boards are scaled to fit when drawn.
pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub value: i64,
    pub position: Point,
    #[serde(default, skip_serializing_if = "Limits::is_none")]
    pub limits: Limits,
}

impl Person {
    /// With no name, money or limits, at the origin.
    pub fn new(id: PersonId) -> Self {
        Self { id, name: None, value: 0, position: Point::default(), limits: Limits::NONE }
    }

    /// The label as people see it.
    pub fn shown(&self) -> String {
        printable(self.label())
    }

    /// The name exactly as it was given, or else the index.
    pub fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.id.to_string())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub people: Vec<Person>,
    /// A repeated pair is a parallel edge.
    pub edges: Vec<(PersonId, PersonId)>,
}

/// Why a draft is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{}", say!("board-empty"))]
    Empty,
    #[error("{}", say!("board-too-many-people", count = .0, most = MAX_PEOPLE))]
    TooManyPeople(usize),
    #[error("{}", say!("board-too-many-edges", count = .0, most = MAX_EDGES))]
    TooManyEdges(usize),
    #[error("{}", say!("board-value-too-large", person = printable(.person), value, most = MAX_VALUE))]
    ValueTooLarge { person: String, value: i64 },
    #[error("{}", say!("board-limit-too-large", person = printable(.0), most = MAX_LIMIT))]
    LimitTooLarge(String),
    #[error("{}", say!("board-bad-position", person = printable(.0)))]
    BadPosition(String),
    #[error("{}", say!("board-same-person-twice", person = printable(.0)))]
    SamePersonTwice(String),
    #[error("{}", say!("board-self-loop", person = printable(.0)))]
    SelfLoop(String),
    #[error("{}", say!("board-edge-to-nobody", person = .0.to_string()))]
    EdgeToNobody(PersonId),
    #[error("{}", say!("board-disconnected", parts, from = printable(.from), to = printable(.to)))]
    Disconnected { parts: usize, from: String, to: String },
}

impl Draft {
    pub fn bank(&self) -> i64 {
        self.people.iter().fold(0, |sum, person| sum.saturating_add(person.value))
    }

    /// Edges − people + 1.
    pub fn genus(&self) -> i64 {
        self.edges.len() as i64 - self.people.len() as i64 + 1
    }

    /// Each index's place in `people`.
    pub fn places(&self) -> HashMap<PersonId, usize> {
        self.people.iter().enumerate().map(|(place, person)| (person.id, place)).collect()
    }

    /// The indices that nobody has, from the least.
    pub fn free_ids(&self) -> impl Iterator<Item = PersonId> + use<> {
        let taken = self.places();
        (0..).filter(move |id| !taken.contains_key(id))
    }

    /// The place in `edges` of the last one between two people.
    pub fn edge_between(&self, a: usize, b: usize) -> Option<usize> {
        let (a, b) = (self.people.get(a)?.id, self.people.get(b)?.id);
        self.edges.iter().rposition(|&edge| edge == (a, b) || edge == (b, a))
    }

    /// Removes the people at those places, and their edges.
    pub fn remove(&mut self, people: &[usize]) {
        self.keep(people, false);
    }

    /// The people at those places, and the edges among them.
    pub fn part(&self, people: &[usize]) -> Self {
        let mut part = self.clone();
        part.keep(people, true);
        part
    }

    fn keep(&mut self, people: &[usize], are_kept: bool) {
        let ids: HashSet<_> = people.iter().filter_map(|&place| Some(self.people.get(place)?.id)).collect();
        let stays = |id| ids.contains(&id) == are_kept;
        self.people.retain(|person| stays(person.id));
        self.edges.retain(|&(a, b)| stays(a) && stays(b));
    }

    /// The connected parts, as places in `people`. Edges to nobody are ignored.
    pub fn parts(&self) -> Vec<Vec<usize>> {
        let places = self.places();
        let mut around = vec![Vec::new(); self.people.len()];
        for (a, b) in &self.edges {
            if let (Some(&a), Some(&b)) = (places.get(a), places.get(b)) {
                around[a].push(b);
                around[b].push(a);
            }
        }
        let mut seen = vec![false; self.people.len()];
        let mut parts = Vec::new();
        for first in 0..self.people.len() {
            let (mut part, mut waiting) = (Vec::new(), vec![first]);
            while let Some(place) = waiting.pop() {
                if !std::mem::replace(&mut seen[place], true) {
                    part.push(place);
                    waiting.extend(&around[place]);
                }
            }
            if !part.is_empty() {
                parts.push(part);
            }
        }
        parts
    }
}
