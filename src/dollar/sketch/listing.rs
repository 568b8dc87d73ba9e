//! A drawing as text: `Ann = -2 padlock` for each person, and `Ann - Bo` for each edge.

use std::collections::{HashMap, HashSet};

use super::line::{self, Cause, Line, Who};
use super::placing::{spot_near, vacant_spots};
use crate::dollar::coach::cast_name;
use crate::dollar::layout::{self, Layout};
use crate::dollar::{BoardError, Draft, MAX_EDGES, MAX_PEOPLE, Person, PersonId};
use crate::words::say;

/// Finding good places for more newcomers than this would take too long between two keys.
pub const MOST_PLACED: usize = 40;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", say!("listing-at", line = .line.to_string(), cause = .cause.to_string()))]
pub struct Fault {
    /// From 1.
    pub line: usize,
    cause: Cause,
}

pub fn write(draft: &Draft) -> String {
    let words: HashMap<_, _> = draft.people.iter().map(|person| (person.id, Who::of(person).to_string())).collect();
    let people = draft.people.iter().map(|Person { id, value, limits, .. }| {
        format!("{} = {value}{}\n", words[id], line::limits_in_keywords(*limits))
    });
    let edges = draft.edges.iter().filter_map(|(a, b)| Some(format!("{} - {}\n", words.get(a)?, words.get(b)?)));
    people.chain((!draft.edges.is_empty()).then(|| "\n".into())).chain(edges).collect()
}

/// The drawing that the text describes. Whoever is also in `before` keeps their index and their position.
pub fn read(text: &str, before: &Draft) -> Result<Draft, Fault> {
    let lines: Vec<_> = text.trim_start_matches('\u{feff}').lines().map(line::parse).collect();
    let mut reader = Reader::new(before, lines.iter().flatten().flat_map(Line::people));
    for (read, line) in lines.into_iter().zip(1..) {
        read.and_then(|read| reader.take(read, line)).map_err(|cause| Fault { line, cause })?;
    }
    Ok(placed(reader.draft, before))
}

struct Reader {
    draft: Draft,
    /// The index behind each name, and the name to keep: the cast's own is none.
    known: HashMap<String, (PersonId, Option<String>)>,
    /// The indices that a new name can't have, and the least that it may.
    taken: (HashSet<PersonId>, PersonId),
    places: HashMap<PersonId, usize>,
    valued_on: HashMap<usize, usize>,
}

impl Reader {
    fn new<'a>(before: &Draft, mentioned: impl Iterator<Item = &'a Who>) -> Self {
        let known = before.people.iter().enumerate().filter_map(|(place, person)| {
            let shown = person.name.as_ref().map(|_| person.shown()).or_else(|| cast_name(&before.people, place))?;
            Some((shown, (person.id, person.name.clone())))
        });
        let indices = mentioned.filter_map(|who| if let Who::Index(index) = who { Some(*index) } else { None });
        let taken = indices.chain(before.people.iter().map(|person| person.id)).collect();
        let (draft, places, valued_on) = Default::default();
        Self { draft, known: known.collect(), taken: (taken, 0), places, valued_on }
    }

    /// Their place, once they are in the draft.
    fn meet(&mut self, who: Who) -> Result<usize, Cause> {
        let (id, name) = match who {
            Who::Index(index) => (index, None),
            Who::Name(name) => {
                let (taken, next) = &mut self.taken;
                let newcomer = |name: &String| {
                    while !taken.insert(*next) {
                        *next += 1;
                    }
                    (*next, Some(name.clone()))
                };
                self.known.entry(name).or_insert_with_key(newcomer).clone()
            }
        };
        let people = &mut self.draft.people;
        let place = *self.places.entry(id).or_insert_with(|| {
            people.push(Person::new(id));
            people.len() - 1
        });
        people[place].name = name.or(people[place].name.take());
        if people.len() > MAX_PEOPLE { Err(BoardError::TooManyPeople(people.len()).into()) } else { Ok(place) }
    }

    fn take(&mut self, line: Line, number: usize) -> Result<(), Cause> {
        match line {
            Line::Person(who, value, limits) => {
                let place = self.meet(who)?;
                (self.draft.people[place].value, self.draft.people[place].limits) = (value, limits);
                self.valued_on.insert(place, number).map_or(Ok(()), |earlier| Err(Cause::ValuedBefore(earlier)))
            }
            Line::Path(people) => {
                let places = people.into_iter().map(|who| self.meet(who)).collect::<Result<Vec<_>, _>>()?;
                let Draft { people, edges } = &mut self.draft;
                for (a, b) in places.windows(2).map(|pair| (&people[pair[0]], &people[pair[1]])) {
                    if a.id == b.id {
                        return Err(BoardError::SelfLoop(a.label()).into());
                    }
                    edges.push((a.id, b.id));
                }
                if edges.len() > MAX_EDGES { Err(BoardError::TooManyEdges(edges.len()).into()) } else { Ok(()) }
            }
        }
    }
}

/// Those who stay come first, in their old order and positions.
fn placed(Draft { people, edges }: Draft, before: &Draft) -> Draft {
    let places = before.places();
    let (mut people, newcomers): (Vec<_>, Vec<_>) = people.into_iter().partition(|one| places.contains_key(&one.id));
    people.sort_by_key(|person| places[&person.id]);
    people.iter_mut().for_each(|person| person.position = before.people[places[&person.id]].position);
    let mut draft = Draft { people, edges };
    if newcomers.len() > MOST_PLACED {
        let spots = vacant_spots(&draft);
        draft.people.extend(newcomers.into_iter().zip(spots).map(|(person, position)| Person { position, ..person }));
    } else if draft.people.is_empty() {
        draft.people = newcomers;
        layout::arrange(&mut draft, Layout::Planar);
    } else {
        for person in newcomers {
            let other_end = |&(a, b): &(_, _)| (a == person.id).then_some(b).or((b == person.id).then_some(a));
            let friends: HashSet<_> = draft.edges.iter().filter_map(other_end).collect();
            let friends = draft.people.iter().filter(|other| friends.contains(&other.id)).map(|other| other.position);
            draft.people.push(Person { position: spot_near(&Vec::from_iter(friends), &draft), ..person });
        }
    }
    draft
}
