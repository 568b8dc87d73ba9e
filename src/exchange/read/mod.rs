//! Solves a story from its text alone.

mod grammar;

use std::collections::HashMap;

use grammar::{GRAMMAR, sentences};

use super::template::{Clue, Filling, Slot};
use super::{Kind, Size, Step};

/// Who "the person holding the red book" is, in a sentence that says neither "now" nor "at the start".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlainHolder {
    /// The person who started with it: the only reading that gives the worked example's answer.
    #[default]
    First,
    Current,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Solution {
    /// Each person and their final item, in the order that the story hands items out.
    pub pairs: Vec<(String, String)>,
    /// The first line whose meaning turned on [`PlainHolder`].
    pub ambiguous_line: Option<usize>,
}

impl std::fmt::Display for Solution {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let pairs: Vec<_> = self.pairs.iter().map(|(person, item)| format!("({person},{item})")).collect();
        out.write_str(&pairs.join(","))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("line {line}: {cause}: \"{sentence}\"")]
    Sentence { line: usize, sentence: String, cause: String },
    #[error("no story here: nothing says who starts with what")]
    NoStory,
}

pub fn solve(text: &str, plain_holder: PlainHolder) -> Result<Solution, ReadError> {
    let mut reader = Reader { plain_holder, ..Reader::default() };
    for (line, quote, sentence) in sentences(text) {
        reader.place = (line, quote);
        reader.read(&sentence).map_err(|cause| error_at(reader.place, cause))?;
    }
    if reader.people.names.is_empty() {
        return Err(ReadError::NoStory);
    }
    for (place, slot, value) in &reader.claims {
        reader.check_claim(*slot, value).map_err(|cause| error_at(*place, cause))?;
    }
    let items = reader.holdings.iter().map(|&item| reader.items.names[item].clone());
    Ok(Solution { pairs: reader.people.names.into_iter().zip(items).collect(), ambiguous_line: reader.ambiguous_line })
}

/// A line's number, and a sentence of it as written.
type Place<'a> = (usize, &'a str);

fn error_at((line, quote): Place, cause: String) -> ReadError {
    let mut characters = quote.chars();
    let sentence: String = characters.by_ref().take(300).collect();
    ReadError::Sentence { line, sentence: sentence + characters.next().map_or("", |_| "…"), cause }
}

#[derive(Default)]
struct Roll {
    names: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Roll {
    fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(&name.to_lowercase()).copied()
    }

    fn add(&mut self, name: &str) {
        self.numbers.insert(name.to_lowercase(), self.names.len());
        self.names.push(name.to_owned());
    }
}

#[derive(Default)]
struct Reader<'a> {
    plain_holder: PlainHolder,
    place: Place<'a>,
    people: Roll,
    items: Roll,
    holdings: Vec<usize>,
    steps: usize,
    /// What the story says of its own size and cast. Checked at the end, which catches a story cut short.
    claims: Vec<(Place<'a>, Slot, String)>,
    ambiguous_line: Option<usize>,
}

impl Reader<'_> {
    fn read(&mut self, sentence: &str) -> Result<(), String> {
        let any_name = |_: Clue, _: &str| true;
        let known_name = |clue: Clue, name: &str| self.roll(clue).find(name).is_some();
        if let Some((kind, filling)) = GRAMMAR.operation(sentence, &known_name) {
            return self.operate(kind, &filling);
        }
        if let Some(filling) = GRAMMAR.frames.iter().find_map(|frame| frame.read(sentence, &any_name)) {
            self.claims.extend(filling.into_iter().map(|(slot, value)| (self.place, slot, value.to_owned())));
            return Ok(());
        }
        let sentence = GRAMMAR.without_start(sentence);
        match (GRAMMAR.operation(sentence, &any_name), GRAMMAR.ownership(sentence)) {
            _ if sentence.is_empty() => Ok(()),
            // This fails on the stranger in it, and says who that is.
            (Some((kind, filling)), _) => self.operate(kind, &filling),
            (None, Some((person, item))) if self.steps == 0 => self.hand_out(person, item),
            _ => Err("can't understand this sentence".into()),
        }
    }

    fn roll(&self, clue: Clue) -> &Roll {
        if clue == Clue::Name { &self.people } else { &self.items }
    }

    fn hand_out(&mut self, person: &str, item: &str) -> Result<(), String> {
        if let Some(known) = self.people.find(person) {
            return Err(format!("{person} already has the {}", self.items.names[known]));
        }
        if let Some(known) = self.items.find(item) {
            return Err(format!("the {item} already belongs to {}", self.people.names[known]));
        }
        if self.holdings.len() == *Size::PEOPLE.end() {
            return Err("a story has at most 1,000 people".into());
        }
        self.holdings.push(self.holdings.len());
        self.people.add(person);
        self.items.add(item);
        Ok(())
    }

    fn operate(&mut self, kind: Kind, filling: &Filling) -> Result<(), String> {
        let mut roles = [None; 3];
        let mut clues: Vec<_> = (filling.iter())
            .filter_map(|&(slot, name)| if let Slot::Role(clue, role) = slot { Some((clue, role, name)) } else { None })
            .collect();
        // Names first, so that a clash is put down to the item.
        clues.sort();
        for (clue, role, name) in clues {
            let person = self.person_meant(clue, name)?;
            let named = *roles[role].get_or_insert(person);
            if named != person {
                let (named, person) = (&self.people.names[named], &self.people.names[person]);
                return Err(match clue {
                    Clue::Name => format!("{named} and {person} can't both play the same part"),
                    _ => format!("{named} doesn't have the {name} at this point; {person} does"),
                });
            }
        }
        let roles = roles.map(Option::unwrap_or_default);
        if let Some(twice) = (1..kind.givers()).find(|&role| roles[..role].contains(&roles[role])) {
            return Err(format!("{} can't be on both sides of an exchange", self.people.names[roles[twice]]));
        }
        if self.steps == *Size::OPERATIONS.end() {
            return Err("a story has at most 10,000 operations".into());
        }
        self.steps += 1;
        Step::take(kind, 0, roles, &mut self.holdings);
        Ok(())
    }

    fn person_meant(&mut self, clue: Clue, name: &str) -> Result<usize, String> {
        let first = self.roll(clue).find(name).ok_or_else(|| match clue {
            Clue::Name => format!("nobody in the story is called {name}"),
            _ => format!("nobody in the story has the {name}"),
        })?;
        let current = || self.holdings.iter().position(|&item| item == first).unwrap_or(first);
        Ok(match clue {
            Clue::Name | Clue::StartedWith => first,
            Clue::Holds => current(),
            Clue::Plain => {
                if current() != first {
                    self.ambiguous_line.get_or_insert(self.place.0);
                }
                if self.plain_holder == PlainHolder::First { first } else { current() }
            }
        })
    }

    fn check_claim(&self, slot: Slot, value: &str) -> Result<(), String> {
        let check_count = |actual: usize, what: &str| match value.parse() == Ok(actual) {
            true => Ok(()),
            false => Err(format!("the number of {what} is {actual}, not {value}")),
        };
        match slot {
            Slot::PeopleCount => check_count(self.holdings.len(), "people with an item"),
            Slot::StepCount => check_count(self.steps, "operations that follow"),
            Slot::Names => {
                let names = value.split(',').flat_map(|part| part.trim_start_matches("and ").split(" and "));
                let mut strangers = names.filter(|name| self.people.find(name).is_none());
                strangers.next().map_or(Ok(()), |name| Err(format!("nothing says what {name} starts with")))
            }
            Slot::Role(..) | Slot::Anything => Ok(()),
        }
    }
}
