//! A checked board, and what a move does on it.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{BoardError, Draft, Limits, MAX_EDGES, MAX_LIMIT, MAX_PEOPLE, MAX_VALUE, Person, PersonId};

/// One person giving or taking, once or several times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// A place in [`Board::people`].
    pub person: usize,
    /// Negative means takes.
    pub gives: i64,
}

impl Move {
    pub fn give(person: usize) -> Self {
        Self { person, gives: 1 }
    }

    pub fn take(person: usize) -> Self {
        Self { person, gives: -1 }
    }

    pub fn times(self) -> u64 {
        self.gives.unsigned_abs()
    }

    pub fn reversed(self) -> Self {
        Self { gives: -self.gives, ..self }
    }
}

/// A connected graph of people with their starting values, of a size that we can handle. It is stored as its [`Draft`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Draft", into = "Draft")]
pub struct Board {
    draft: Draft,
    edges: Vec<(usize, usize)>,
    neighbours: Vec<Vec<(usize, i64)>>,
}

impl TryFrom<Draft> for Board {
    type Error = BoardError;

    fn try_from(draft: Draft) -> Result<Self, BoardError> {
        check_people(&draft.people)?;
        if draft.edges.len() > MAX_EDGES {
            return Err(BoardError::TooManyEdges(draft.edges.len()));
        }
        let places = draft.places();
        let place = |id| places.get(&id).copied().ok_or(BoardError::EdgeToNobody(id));
        let mut edges = Vec::with_capacity(draft.edges.len());
        let mut neighbours = vec![BTreeMap::new(); draft.people.len()];
        for &(a, b) in &draft.edges {
            let (a, b) = (place(a)?, place(b)?);
            if a == b {
                return Err(BoardError::SelfLoop(draft.people[a].label()));
            }
            edges.push((a, b));
            *neighbours[a].entry(b).or_insert(0) += 1;
            *neighbours[b].entry(a).or_insert(0) += 1;
        }
        if let parts @ [first, second, ..] = draft.parts().as_slice() {
            let (from, to) = (draft.people[first[0]].label(), draft.people[second[0]].label());
            return Err(BoardError::Disconnected { parts: parts.len(), from, to });
        }
        Ok(Self { draft, edges, neighbours: neighbours.into_iter().map(Vec::from_iter).collect() })
    }
}

fn check_people(people: &[Person]) -> Result<(), BoardError> {
    match people.len() {
        0 => return Err(BoardError::Empty),
        count if count > MAX_PEOPLE => return Err(BoardError::TooManyPeople(count)),
        _ => {}
    }
    let (mut ids, mut labels) = (HashSet::new(), HashSet::new());
    for person in people {
        if !ids.insert(person.id) {
            return Err(BoardError::SamePersonTwice(person.id.to_string()));
        }
        if !labels.insert(person.label()) {
            return Err(BoardError::SamePersonTwice(person.label()));
        }
        if !(-MAX_VALUE..=MAX_VALUE).contains(&person.value) {
            return Err(BoardError::ValueTooLarge { person: person.label(), value: person.value });
        }
        if person.limits.gives.max(person.limits.takes) > Some(MAX_LIMIT) {
            return Err(BoardError::LimitTooLarge(person.label()));
        }
        if !person.position.iter().all(|coordinate| coordinate.is_finite()) {
            return Err(BoardError::BadPosition(person.label()));
        }
    }
    Ok(())
}

impl From<Board> for Draft {
    fn from(board: Board) -> Self {
        board.draft
    }
}

impl Board {
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn people(&self) -> &[Person] {
        &self.draft.people
    }

    /// Pairs of places; a parallel edge is repeated.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// Each neighbour once, with the number of edges that lead to them.
    pub fn neighbours(&self, person: usize) -> &[(usize, i64)] {
        &self.neighbours[person]
    }

    pub fn degree(&self, person: usize) -> i64 {
        self.neighbours[person].iter().map(|&(_, edges)| edges).sum()
    }

    pub fn genus(&self) -> i64 {
        self.draft.genus()
    }

    pub fn bank(&self) -> i64 {
        self.draft.bank()
    }

    /// The starting values.
    pub fn values(&self) -> Vec<i64> {
        self.people().iter().map(|person| person.value).collect()
    }

    /// The same board with these limits, one for each person.
    pub(super) fn with_limits(&self, limits: impl IntoIterator<Item = Limits>) -> Self {
        let mut board = self.clone();
        board.draft.people.iter_mut().zip(limits).for_each(|(person, limits)| person.limits = limits);
        board
    }

    /// The same board with the index for each missing name, so that words about it say "Person 3" and not "Dee".
    pub fn numbered(&self) -> Self {
        let mut board = self.clone();
        board.draft.people.iter_mut().for_each(|person| person.name = Some(person.label()));
        board
    }

    pub fn place_of(&self, id: PersonId) -> Option<usize> {
        self.people().iter().position(|person| person.id == id)
    }

    pub fn apply(&self, values: &mut [i64], made: Move) {
        for &(neighbour, edges) in self.neighbours(made.person) {
            values[neighbour] += edges * made.gives;
            values[made.person] -= edges * made.gives;
        }
    }

    /// "4 takes ×2", "Ann gives".
    pub fn describe(&self, made: Move) -> String {
        let who = self.people()[made.person].shown();
        let verb = if made.gives > 0 { "gives" } else { "takes" };
        match made.times() {
            1 => format!("{who} {verb}"),
            times => format!("{who} {verb} ×{}", crate::text::grouped(times)),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::testing::{board, draft, seeded, small_boards};

    #[test]
    fn a_give_pays_a_dollar_along_every_edge() {
        let board = board(&[5, -1, 0], &[(0, 1), (0, 1), (0, 2)]);
        let mut values = board.values();
        board.apply(&mut values, Move::give(0));
        assert_eq!(values, [2, 1, 1]);
        assert_eq!((board.genus(), board.bank()), (1, 4));
        assert_eq!(board.describe(Move { person: 2, gives: -2 }), "2 takes ×2");
    }

    #[test]
    fn a_bad_draft_is_refused_by_name() {
        let refusal = |values: &[i64], edges| Board::try_from(draft(values, edges)).unwrap_err().to_string();
        assert!(refusal(&[], &[]).contains("no people"));
        assert!(refusal(&[0, 0], &[(0, 1), (1, 1)]).contains("self-loop"));
        assert!(refusal(&[0, 0], &[(0, 7)]).contains("person 7"));
        assert!(refusal(&[0, 0, 0], &[(0, 1)]).contains("from person 0 to person 2"));
        assert!(refusal(&[i64::MIN], &[]).contains("±1,000,000"));
        assert!(refusal(&[0; 1001], &[]).contains("limit of 1,000"));
        assert!(refusal(&[0, 0], &[(0, 1); 10_001]).contains("limit of 10,000"));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn moves_keep_the_bank_and_everyone_moving_does_nothing(board in small_boards(8, 9)) {
            let mut values = board.values();
            for person in 0..values.len() {
                board.apply(&mut values, Move::take(person));
                prop_assert_eq!(values.iter().sum::<i64>(), board.bank());
            }
            prop_assert_eq!(values, board.values());
        }
    }
}
