//! A draft being edited, with undo.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{BoardError, Draft, MAX_EDGES, MAX_PEOPLE, MAX_VALUE, Person, Point};
use crate::words::{in_english, say};

/// Undo keeps whole copies, and forgets the oldest once they hold this many people and edges in all.
const MOST_REMEMBERED: usize = 3_000_000;
const MOST_SAVED: usize = 3_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub draft: Draft,
    /// Shared by every edited form of one board, and by no other board that has taken its place.
    #[serde(default)]
    pub lineage: u64,
}

impl Sheet {
    pub fn title(&self) -> String {
        if self.name.trim().is_empty() { in_english(|| say!("untitled")) } else { self.name.trim().to_owned() }
    }

    fn weight(&self) -> usize {
        1 + self.draft.people.len() + self.draft.edges.len()
    }
}

/// People go by their place in the draft.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Add(Point),
    Remove(usize),
    Move(usize, Point),
    SetValue(usize, i64),
    Name(usize, String),
    /// Removes an edge between them if there is one, and otherwise adds one.
    Toggle(usize, usize),
    /// Adds an edge, parallel to any that there are.
    Connect(usize, usize),
    Title(String),
    Replace(Sheet),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    sheet: Sheet,
    past: VecDeque<Sheet>,
    #[serde(skip)]
    future: Vec<Sheet>,
}

impl Sketch {
    /// A copy to save, with as much of its undo history as is small.
    pub fn for_saving(&self) -> Self {
        let mut weight = 0;
        let is_small = |sheet: &&Sheet| {
            weight += sheet.weight();
            weight <= MOST_SAVED
        };
        let kept = self.past.iter().rev().take_while(is_small).count().max(1);
        Self {
            sheet: self.sheet.clone(),
            past: self.past.range(self.past.len().saturating_sub(kept)..).cloned().collect(),
            future: Vec::new(),
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn draft(&self) -> &Draft {
        &self.sheet.draft
    }

    /// The place in the draft's edges of one between two people.
    pub fn edge_between(&self, a: usize, b: usize) -> Option<usize> {
        let (a, b) = (self.draft().people.get(a)?.id, self.draft().people.get(b)?.id);
        self.draft().edges.iter().rposition(|&edge| edge == (a, b) || edge == (b, a))
    }

    /// Makes an edit, as a step of its own to undo unless it `continues` the last (a drag, or a number being typed).
    /// An edit of somebody who isn't there does nothing.
    pub fn edit(&mut self, edit: Edit, continues: bool) -> Result<(), BoardError> {
        let Some(edited) = self.edited(edit).transpose()?.filter(|edited| *edited != self.sheet) else { return Ok(()) };
        let before = std::mem::replace(&mut self.sheet, edited);
        if !continues || self.past.is_empty() {
            self.past.push_back(before);
        }
        self.future.clear();
        while self.past.iter().map(Sheet::weight).sum::<usize>() > MOST_REMEMBERED {
            self.past.pop_front();
        }
        Ok(())
    }

    fn edited(&self, edit: Edit) -> Option<Result<Sheet, BoardError>> {
        let mut sheet = self.sheet.clone();
        let Draft { people, edges } = &mut sheet.draft;
        match edit {
            Edit::Add(_) if people.len() >= MAX_PEOPLE => {
                return Some(Err(BoardError::TooManyPeople(people.len() + 1)));
            }
            Edit::Add(position) => {
                let places = self.draft().places();
                people.push(Person { position, ..Person::new((0..).find(|id| !places.contains_key(id))?) });
            }
            Edit::Remove(person) => {
                let id = people.get(person)?.id;
                people.remove(person);
                edges.retain(|&(a, b)| a != id && b != id);
            }
            Edit::Move(person, position) => people.get_mut(person)?.position = position,
            Edit::SetValue(person, value) if !(-MAX_VALUE..=MAX_VALUE).contains(&value) => {
                return Some(Err(BoardError::ValueTooLarge { person: people.get(person)?.label(), value }));
            }
            Edit::SetValue(person, value) => people.get_mut(person)?.value = value,
            Edit::Name(person, name) => {
                people.get_mut(person)?.name = Some(name.trim().to_owned()).filter(|name| !name.is_empty())
            }
            Edit::Toggle(a, b) => match self.edge_between(a, b) {
                Some(edge) => _ = edges.remove(edge),
                None => return self.edited(Edit::Connect(a, b)),
            },
            Edit::Connect(a, b) if a == b => return Some(Err(BoardError::SelfLoop(people.get(a)?.label()))),
            Edit::Connect(..) if edges.len() >= MAX_EDGES => {
                return Some(Err(BoardError::TooManyEdges(edges.len() + 1)));
            }
            Edit::Connect(a, b) => edges.push((people.get(a)?.id, people.get(b)?.id)),
            Edit::Title(name) => sheet.name = name,
            Edit::Replace(other) => sheet = other,
        }
        Some(Ok(sheet))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop_back().map(|earlier| std::mem::replace(&mut self.sheet, earlier)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.sheet, later)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::draft;

    fn sketch() -> Sketch {
        Sketch { sheet: Sheet { draft: draft(&[1, 2, 3], &[(0, 1), (1, 2)]), ..Sheet::default() }, ..Sketch::default() }
    }

    #[test]
    fn repeating_an_edge_removes_it_and_connect_doubles_it() {
        let mut sketch = sketch();
        for edit in [Edit::Toggle(1, 0), Edit::Toggle(0, 2), Edit::Connect(1, 2)] {
            sketch.edit(edit, false).unwrap();
        }
        assert_eq!(sketch.draft().edges, [(1, 2), (0, 2), (1, 2)]);
    }

    #[test]
    fn a_removed_person_takes_their_edges_and_frees_their_index() {
        let mut sketch = sketch();
        sketch.edit(Edit::Remove(0), false).unwrap();
        sketch.edit(Edit::Add([0.0, 0.0]), false).unwrap();
        assert_eq!(sketch.draft().people.iter().map(|person| person.id).collect::<Vec<_>>(), [1, 2, 0]);
        assert_eq!(sketch.draft().edges, [(1, 2)]);
    }

    #[test]
    fn everything_can_be_undone_and_a_drag_is_one_step() {
        let mut sketch = sketch();
        let start = sketch.sheet().clone();
        sketch.edit(Edit::Move(0, [1.0, 1.0]), false).unwrap();
        sketch.edit(Edit::Move(0, [2.0, 2.0]), true).unwrap();
        sketch.edit(Edit::Replace(Sheet::default()), false).unwrap();
        sketch.undo();
        sketch.undo();
        assert_eq!((sketch.sheet(), sketch.can_undo()), (&start, false));
        sketch.redo();
        assert_eq!(sketch.draft().people[0].position, [2.0, 2.0]);
    }

    #[test]
    fn a_refused_edit_changes_nothing() {
        let mut sketch = sketch();
        assert!(sketch.edit(Edit::SetValue(0, MAX_VALUE + 1), false).is_err());
        assert!(sketch.edit(Edit::Toggle(1, 1), false).is_err());
        assert_eq!(sketch.edit(Edit::Remove(9), false), Ok(()));
        assert!(!sketch.can_undo());
    }
}
