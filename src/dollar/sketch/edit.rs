//! The changes that can be made to a sheet.

use std::collections::{HashMap, HashSet};

use super::Sheet;
use super::placing::place_for;
use crate::dollar::{BoardError, Draft, Limits, MAX_EDGES, MAX_PEOPLE, MAX_VALUE, Person, Point};

/// People go by their place in the draft. Whoever is added comes last.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Add(Point),
    /// Adds a person, with an edge to this one.
    Grow(usize, Point),
    /// Adds a copy of these people and their edges, as near to the point as there is room.
    Insert(Draft, Point),
    Remove(Vec<usize>),
    Move(Vec<(usize, Point)>),
    SetValue(Vec<usize>, i64),
    /// Adds to each one's value.
    Nudge(Vec<usize>, i64),
    Limit(Vec<usize>, Limits),
    Name(usize, String),
    /// Removes an edge between them if there is one, and otherwise adds one.
    Toggle(usize, usize),
    /// Adds an edge, parallel to any that there are.
    Connect(usize, usize),
    Title(String),
    Replace(Sheet),
}

impl Sheet {
    /// `None` if the edit is of somebody who isn't there.
    pub(super) fn edited(&self, edit: Edit) -> Option<Result<Self, BoardError>> {
        let mut sheet = self.clone();
        let draft = &mut sheet.draft;
        let newcomer = |position| Some(Person { position, ..Person::new(self.draft.free_ids().next()?) });
        match edit {
            Edit::Add(position) => draft.people.push(newcomer(position)?),
            Edit::Grow(from, position) => {
                let person = newcomer(position)?;
                draft.edges.push((draft.people.get(from)?.id, person.id));
                draft.people.push(person);
            }
            Edit::Insert(part, near) => insert(draft, part, near),
            Edit::Remove(people) => draft.remove(&people),
            Edit::Move(moves) => {
                for (person, position) in moves {
                    draft.people.get_mut(person)?.position = position;
                }
            }
            Edit::SetValue(people, value) => change(draft, &people, |person| person.value = value)?,
            Edit::Nudge(people, by) => change(draft, &people, |person| person.value = person.value.saturating_add(by))?,
            Edit::Limit(people, limits) => change(draft, &people, |person| person.limits = limits)?,
            Edit::Name(person, name) => {
                draft.people.get_mut(person)?.name = Some(name.trim().to_owned()).filter(|name| !name.is_empty())
            }
            Edit::Toggle(a, b) => match draft.edge_between(a, b) {
                Some(edge) => _ = draft.edges.remove(edge),
                None => return self.edited(Edit::Connect(a, b)),
            },
            Edit::Connect(a, b) if a == b => return Some(Err(BoardError::SelfLoop(draft.people.get(a)?.label()))),
            Edit::Connect(a, b) => draft.edges.push((draft.people.get(a)?.id, draft.people.get(b)?.id)),
            Edit::Title(name) => sheet.name = name,
            Edit::Replace(other) => return Some(Ok(other)),
        }
        Some(check_sizes(&sheet.draft).map(|()| sheet))
    }
}

fn change(draft: &mut Draft, people: &[usize], change: impl Fn(&mut Person)) -> Option<()> {
    people.iter().try_for_each(|&person| draft.people.get_mut(person).map(&change))
}

fn check_sizes(Draft { people, edges }: &Draft) -> Result<(), BoardError> {
    match people.iter().find(|person| !(-MAX_VALUE..=MAX_VALUE).contains(&person.value)) {
        Some(person) => Err(BoardError::ValueTooLarge { person: person.label(), value: person.value }),
        None if people.len() > MAX_PEOPLE => Err(BoardError::TooManyPeople(people.len())),
        None if edges.len() > MAX_EDGES => Err(BoardError::TooManyEdges(edges.len())),
        None => Ok(()),
    }
}

/// A second Ann is "Ann 2", and a copy of her is "Ann 3".
fn insert(draft: &mut Draft, part: Draft, near: Point) {
    let shift = place_for(&part, draft, near);
    let ids: HashMap<_, _> = part.people.iter().map(|person| person.id).zip(draft.free_ids()).collect();
    let mut labels: HashSet<_> = draft.people.iter().map(Person::label).collect();
    for person in part.people {
        let name = person.name.and_then(|name| {
            let stem = name.rsplit_once(' ').filter(|(_, count)| count.parse::<u32>().is_ok());
            let numbered = (2..).map(|count| format!("{} {count}", stem.map_or(name.as_str(), |(stem, _)| stem)));
            [name.clone()].into_iter().chain(numbered).find(|name| labels.insert(name.clone()))
        });
        let position = [0, 1].map(|axis| person.position[axis] + shift[axis]);
        draft.people.push(Person { id: ids[&person.id], name, position, ..person });
    }
    draft.edges.extend(part.edges.iter().filter_map(|(a, b)| Some((*ids.get(a)?, *ids.get(b)?))));
}
