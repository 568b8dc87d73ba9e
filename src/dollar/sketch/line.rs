//! One line of a [`super::listing`]: its words, and what can be wrong with them.

use std::fmt;

use crate::dollar::formats::{parse_integer, quoted};
use crate::dollar::{BoardError, Limits, MAX_LIMIT, MAX_VALUE, Person, PersonId};
use crate::words::say;

const DASHES: [char; 5] = ['-', '−', '–', '—', '－'];
const COMMAS: [char; 2] = [',', '，'];
const EQUALS: [char; 2] = ['=', '＝'];
/// Outside quotes, these belong to other ways of writing a graph, and must not pass for part of a name.
const FOREIGN: &str = "\"<>:;：；()[]{}|\\/→“”";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Index(PersonId),
    Name(String),
}

impl Who {
    pub fn of(person: &Person) -> Self {
        if person.name.is_some() { Self::Name(person.shown()) } else { Self::Index(person.id) }
    }

    fn unquoted(word: &str) -> Self {
        let index = word.parse().ok().filter(|index: &PersonId| index.to_string() == word);
        index.map_or_else(|| Self::Name(word.into()), Self::Index)
    }
}

impl fmt::Display for Who {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Index(index) => write!(out, "{index}"),
            Self::Name(name) if !name.is_empty() && !name.contains(ends_word) && Self::unquoted(name) == *self => {
                out.write_str(name)
            }
            Self::Name(name) => write!(out, "\"{}\"", name.replace('"', "\"\"")),
        }
    }
}

#[derive(Debug)]
pub enum Line {
    /// An edge from each to the next. One person alone is only mentioned, and a blank line has nobody.
    Path(Vec<Who>),
    Person(Who, i64, Limits),
}

impl Line {
    pub fn people(&self) -> &[Who] {
        match self {
            Self::Path(people) => people,
            Self::Person(who, ..) => std::slice::from_ref(who),
        }
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("{}", say!("listing-shape"))]
    Shape,
    #[error("{}", say!("console-open-quote"))]
    OpenQuote,
    #[error("{}", say!("listing-value", most = MAX_VALUE))]
    Value,
    #[error("{}", say!("listing-limit", word = quoted(.0)))]
    Limit(String),
    #[error("{}", say!("listing-twice", line = .0.to_string()))]
    ValuedBefore(usize),
    #[error(transparent)]
    Board(#[from] BoardError),
}

fn ends_word(character: char) -> bool {
    character.is_whitespace()
        || character == '#'
        || FOREIGN.contains(character)
        || [&DASHES[..], &COMMAS, &EQUALS].iter().any(|marks| marks.contains(&character))
}

pub fn parse(text: &str) -> Result<Line, Cause> {
    let is_over = |rest: &str| rest.is_empty() || rest.starts_with('#');
    let (mut rest, mut people, mut dashes) = (text.trim(), Vec::new(), 0);
    while !is_over(rest) {
        let (who, after) = person(rest)?;
        rest = after.trim_start();
        if let Some(facts) = rest.strip_prefix(EQUALS).filter(|_| people.is_empty()) {
            return value_and_limits(facts).map(|(value, limits)| Line::Person(who, value, limits));
        }
        people.push(who);
        let beyond = rest.strip_prefix(COMMAS).unwrap_or(rest.trim_start_matches(DASHES));
        // "Ann -2" is more likely a debt than an edge to person 2.
        let is_signed = after.starts_with(char::is_whitespace) && beyond.starts_with(|c: char| c.is_ascii_digit());
        if beyond.len() < rest.len() && (is_signed || is_over(beyond.trim_start())) {
            return Err(Cause::Shape);
        }
        dashes += usize::from(rest.starts_with(DASHES));
        rest = beyond.trim_start();
    }
    // Elsewhere the third of "0 1 2" is a weight.
    if people.len() > 2 && dashes < people.len() - 1 { Err(Cause::Shape) } else { Ok(Line::Path(people)) }
}

/// The person at the start, and the rest. Between quotes, a quote is doubled.
fn person(text: &str) -> Result<(Who, &str), Cause> {
    let Some(mut rest) = text.strip_prefix('"') else {
        let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
        return if word.is_empty() { Err(Cause::Shape) } else { Ok((Who::unquoted(word), rest)) };
    };
    let mut name = String::new();
    loop {
        let (part, after) = rest.split_once('"').ok_or(Cause::OpenQuote)?;
        name += part;
        let Some(more) = after.strip_prefix('"') else {
            return if name.trim().is_empty() { Err(Cause::Shape) } else { Ok((Who::Name(name), after)) };
        };
        name.push('"');
        rest = more;
    }
}

fn value_and_limits(text: &str) -> Result<(i64, Limits), Cause> {
    let mut words = text.split('#').next().unwrap_or_default().split_whitespace();
    let value = words.next().and_then(parse_integer).filter(|value| value.abs() <= MAX_VALUE).ok_or(Cause::Value)?;
    let mut limits = Limits::NONE;
    while let Some(word) = words.next() {
        let mut most = || words.next()?.parse().ok().filter(|&most| most <= MAX_LIMIT);
        let limited = match word.to_lowercase().as_str() {
            "padlock" if limits.is_none() => Some(Limits::PADLOCK),
            "gives" if limits.gives.is_none() => most().map(|most| Limits { gives: Some(most), ..limits }),
            "takes" if limits.takes.is_none() => most().map(|most| Limits { takes: Some(most), ..limits }),
            _ => None,
        };
        limits = limited.ok_or_else(|| Cause::Limit(word.into()))?;
    }
    Ok((value, limits))
}

/// With a space before each.
pub fn limits_in_keywords(limits: Limits) -> String {
    let each = [("gives", limits.gives), ("takes", limits.takes)].into_iter();
    match limits {
        Limits::PADLOCK => " padlock".into(),
        _ => each.filter_map(|(word, most)| Some(format!(" {word} {}", most?))).collect(),
    }
}
