//! A graph as a file gives it: people known by a key, and edges that may have a weight or a direction.
//!
//! Errors are causes, to which the reader adds the place.

use std::collections::{HashMap, HashSet};

use super::attributes::Attributes;
use crate::dollar::formats::Choice::{self, *};
use crate::dollar::formats::loose::{find_name, name_key, parse_number, quoted, tidy};
use crate::dollar::formats::reading::{BothWays, Reading, Weights};
use crate::dollar::formats::{Contents, FormatError};
use crate::dollar::{BoardError, Draft, MAX_EDGES, MAX_PEOPLE, Person, PersonId};
use crate::words::say;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    Undirected,
    Directed,
    /// As in a bare edge list.
    Unsaid,
}

struct Node {
    key: String,
    attributes: Attributes,
    is_listed: bool,
}

/// From one place in the list of people to another.
type Link = (usize, usize, Direction);

pub struct Network<'a> {
    reading: &'a Reading,
    nodes: Vec<Node>,
    places: HashMap<String, usize>,
    links: Vec<Link>,
    joined: HashSet<(usize, usize)>,
    is_weighted: bool,
    /// Whether the format's weights are hints for a layout, which count only if the user says so.
    pub has_layout_weights: bool,
    /// What would lift the refusal that was just returned.
    pub remedies: &'static [Choice],
    /// Whether the file says that a repeated edge is the same edge.
    pub is_simple: bool,
    pub name: String,
    pub warnings: Vec<String>,
}

impl<'a> Network<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        let (nodes, places, links, joined, name, warnings, remedies) = Default::default();
        let (is_weighted, has_layout_weights, is_simple) = Default::default();
        Self {
            reading,
            nodes,
            places,
            links,
            joined,
            is_weighted,
            has_layout_weights,
            remedies,
            is_simple,
            name,
            warnings,
        }
    }

    /// Someone's place. A newcomer starts with `defaults`.
    pub fn meet(&mut self, key: &str, defaults: &Attributes) -> Result<usize, String> {
        let key = tidy(key);
        if let Some(&place) = self.places.get(&name_key(&key)) {
            return Ok(place);
        }
        if key.is_empty() {
            return Err(say!("network-no-name"));
        }
        if self.nodes.len() == MAX_PEOPLE {
            return Err(say!("network-too-many-people", most = MAX_PEOPLE));
        }
        self.places.insert(name_key(&key), self.nodes.len());
        self.nodes.push(Node { key, attributes: defaults.clone(), is_listed: false });
        Ok(self.nodes.len() - 1)
    }

    /// For formats that list everyone once.
    pub fn list(&mut self, key: &str, attributes: &Attributes) -> Result<(), String> {
        let place = self.meet(key, attributes)?;
        if self.nodes[place].is_listed {
            return Err(BoardError::SamePersonTwice(tidy(key)).to_string());
        }
        self.describe(place, attributes)
    }

    pub fn describe(&mut self, place: usize, attributes: &Attributes) -> Result<(), String> {
        let node = &mut self.nodes[place];
        node.is_listed = true;
        node.attributes.extend(attributes);
        // This is the last time that the value's place in the file is known.
        let checked = if self.reading.values.is_some() { Ok(0) } else { node.attributes.dollars(&node.key) };
        checked.map(drop).map_err(|cause| say!("network-bad-value", cause))
    }

    /// Someone already listed, in any letter case if that leaves no doubt.
    pub fn find(&self, key: &str) -> Result<usize, String> {
        find_name(&self.places, &name_key(key)).ok_or_else(|| say!("network-edge-to-nobody", name = quoted(key)))
    }

    /// How many parallel edges an edge with these attributes stands for.
    pub fn count(&mut self, attributes: &Attributes) -> Result<usize, String> {
        let whole = |text| parse_number(text).filter(|number| *number >= 0.0 && number.fract() == 0.0);
        let count = match (attributes.get("multiplicity"), attributes.get("weight")) {
            (Some(text), _) => whole(text).ok_or_else(|| say!("network-bad-multiplicity", found = quoted(text)))?,
            (None, Some(text)) if self.reading.weights != Some(Weights::Ignore) => {
                self.is_weighted |= whole(text).is_some_and(|weight| weight != 1.0);
                match whole(text) {
                    _ if self.has_layout_weights && self.reading.weights.is_none() => 1.0,
                    Some(weight) => weight,
                    None => {
                        self.remedies = &[IgnoreWeights];
                        return Err(say!("network-bad-weight", found = quoted(text)));
                    }
                }
            }
            _ => 1.0,
        };
        Ok(count as usize)
    }

    pub fn join(&mut self, a: usize, b: usize, count: usize, direction: Direction) -> Result<(), String> {
        if count == 0 {
            return Ok(());
        }
        if a == b {
            return Err(BoardError::SelfLoop(self.nodes[a].key.clone()).to_string());
        }
        // Each edge may yet turn out to be listed from both of its ends.
        if count > 2 * MAX_EDGES - self.links.len() {
            self.remedies = if self.is_weighted { &[IgnoreWeights] } else { &[] };
            return Err(say!("network-too-many-edges", most = MAX_EDGES));
        }
        let pair = if direction == Direction::Undirected { (a.min(b), a.max(b)) } else { (a, b) };
        if !self.is_simple || self.joined.insert(pair) {
            self.links.extend(std::iter::repeat_n((a, b, direction), count));
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Contents, FormatError> {
        let pairs = self.undirected()?;
        if self.is_weighted && self.reading.weights.is_none() {
            let choices =
                if self.has_layout_weights { &[IgnoreWeights, CountWeights] } else { &[CountWeights, IgnoreWeights] };
            self.warnings.push(self.reading.assume(FormatError::Whole(say!("network-weights")), choices)?);
        }
        self.warn_of_letter_case();
        let numbers = self.numbers();
        let ids = all_apart(self.nodes.iter().map(|node| node.attributes.index()));
        let ids = ids.or(numbers.clone()).unwrap_or_else(|| (0..self.nodes.len() as PersonId).collect());
        let names = self.nodes.iter().map(|node| node.attributes.name().or(Some(node.key.clone())));
        let names = all_apart(names).unwrap_or_else(|| self.nodes.iter().map(|node| node.key.clone()).collect());
        let mut people = Vec::new();
        for ((node, &id), name) in self.nodes.iter().zip(&ids).zip(names) {
            let is_given = || self.reading.values.as_ref().is_some_and(|values| values.covers(&name));
            let value = node
                .attributes
                .dollars(&name)
                .or_else(|cause| if is_given() { Ok(0) } else { Err(FormatError::Whole(cause)) })?;
            let (name, position) = ((name != id.to_string()).then_some(name), node.attributes.position());
            people.push(Person { name, value, position: position.unwrap_or_default(), ..Person::new(id) });
        }
        // Numbers that only turn up in edges have no order but their own.
        if numbers.is_some() && self.nodes.iter().any(|node| !node.is_listed) {
            people.sort_by_key(|person| person.id);
        }
        let positions = self.nodes.iter().map(|node| node.attributes.position().map(|at| at.map(f32::to_bits)));
        let (placed, edges) = (all_apart(positions).is_some(), pairs.iter().map(|&(a, b)| (ids[a], ids[b])).collect());
        let Self { name, warnings, .. } = self;
        Ok(Contents { draft: Draft { people, edges }, placed, name, warnings, ..Contents::default() })
    }

    /// The keys, if every one is an index.
    fn numbers(&self) -> Option<Vec<PersonId>> {
        let number = |node: &Node| node.key.parse::<PersonId>().ok().filter(|number| number.to_string() == node.key);
        self.nodes.iter().map(number).collect()
    }

    /// An edge that is given from both of its ends may be one edge or two.
    fn undirected(&mut self) -> Result<Vec<(usize, usize)>, FormatError> {
        let (mut unanswered, mut answers) = (HashMap::new(), vec![false; self.links.len()]);
        for (&(a, b, direction), answers) in self.links.iter().zip(&mut answers) {
            match unanswered.get_mut(&(b, a)) {
                _ if direction == Direction::Undirected => {}
                Some(waiting) if *waiting > 0 => (*waiting, *answers) = (*waiting - 1, true),
                _ => *unanswered.entry((a, b)).or_insert(0usize) += 1,
            }
        }
        let is_directed = self.links.iter().any(|link| link.2 == Direction::Directed);
        let first = self.links.iter().zip(&answers).find(|(_, answers)| **answers);
        let ends = first.map(|(&(a, b, _), _)| [b, a].map(|place| quoted(&self.nodes[place].key)));
        match ends.map(|[a, b]| FormatError::Whole(say!("network-both-ways", a, b))) {
            _ if self.reading.both_ways.is_some() => {}
            Some(doubt) if is_directed || unanswered.values().all(|&waiting| waiting == 0) => {
                return Err(doubt.unless(&[OneEdge, TwoEdges]));
            }
            Some(doubt) => self.warnings.push(self.reading.assume(doubt, &[TwoEdges, OneEdge])?),
            None if is_directed => self.warnings.push(say!("network-directions-dropped")),
            None => {}
        }
        let are_one = self.reading.both_ways == Some(BothWays::One);
        let kept = self.links.iter().zip(answers).filter(|&(_, answers)| !(answers && are_one));
        Ok(kept.map(|(&(a, b, _), _)| (a, b)).collect())
    }

    /// Where people are only named by edges, "ann" beside "Ann" is more likely a slip than a second person.
    fn warn_of_letter_case(&mut self) {
        let mut seen = HashMap::new();
        let mut words = self.nodes.iter().filter(|node| node.key.chars().count() > 1);
        let twins = words.find_map(|node| {
            let twin = seen.insert(node.key.to_lowercase(), node)?;
            (!twin.is_listed || !node.is_listed).then(|| [&twin.key, &node.key].map(|key| quoted(key)))
        });
        self.warnings.extend(twins.map(|[a, b]| say!("network-letter-case", a, b)));
    }
}

/// The items, if none is missing and no two are equal.
fn all_apart<T: Eq + std::hash::Hash>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.collect::<Option<Vec<T>>>().filter(|items| items.iter().collect::<HashSet<_>>().len() == items.len())
}
