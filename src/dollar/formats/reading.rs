//! What the user says about a file that the file itself doesn't.

use std::str::FromStr;

use clap::builder::BoolishValueParser;

use super::loose::{Value, name_key, quoted, trim};
use super::{Contents, FormatError};
use crate::dollar::Draft;
use crate::words::say;

const HEADING: &str = "Reading boards";

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Reading {
    /// Everyone's dollars in the order of the people, as 2,-1,0; or some people's, as Ann=2,Bo=-1
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = HEADING)]
    pub values: Option<Values>,
    /// What a text file holds, where that can't be told from it
    #[arg(long, value_name = "KIND", ignore_case = true, help_heading = HEADING)]
    pub read_as: Option<Shape>,
    /// Whether an edge list starts with a header: yes or no
    #[arg(long, value_name = "YES|NO", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    #[arg(help_heading = HEADING)]
    pub header: Option<bool>,
    /// Whether a weight counts parallel edges
    #[arg(long, value_name = "HOW", ignore_case = true, help_heading = HEADING)]
    pub weights: Option<Weights>,
    /// How many edges A to B and B to A make together
    #[arg(long, value_name = "EDGES", ignore_case = true, help_heading = HEADING)]
    pub both_ways: Option<BothWays>,
    /// Whether to stop and ask where a reading would otherwise be assumed, with a warning.
    #[arg(skip)]
    pub asks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Shape {
    Edges,
    Matrix,
    AdjacencyList,
    Graph6,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Weights {
    Count,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum BothWays {
    One,
    Two,
}

impl Reading {
    pub(super) fn applied_to(&self, mut contents: Contents) -> Result<Contents, FormatError> {
        if let Some(values) = &self.values {
            values.set(&mut contents.draft)?;
        }
        Ok(contents)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    InOrder(Vec<i64>),
    ByLabel(Vec<(String, i64)>),
}

impl FromStr for Values {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let dollars = |value: &str, person: &str| Value::Text(value.into()).dollars(person);
        let list = trim(text).trim_end_matches([']', ')', ',']);
        let is_bracketed = !list.contains('=') || trim(text).ends_with([']', ')']);
        let list = if is_bracketed { list.trim_start_matches(['[', '(']) } else { list };
        if !list.contains('=') {
            let items: Vec<_> = match list.contains([',', ';']) {
                true => list.split([',', ';']).map(trim).collect(),
                false => list.split_whitespace().collect(),
            };
            let values = items.iter().enumerate().map(|(place, value)| dollars(value, &place.to_string()));
            return values.collect::<Result<_, _>>().map(Self::InOrder);
        }
        // A comma ends an item only after its value, so a name may have one.
        let mut has_value = false;
        let ends_item = |character| {
            has_value |= character == '=';
            matches!(character, ',' | ';') && std::mem::take(&mut has_value)
        };
        let pairs = list.split(ends_item).map(trim).map(|item| {
            let (label, value) = item.rsplit_once('=').ok_or_else(|| say!("values-mixed", item = quoted(item)))?;
            Ok((trim(label).to_owned(), dollars(value, trim(label))?))
        });
        pairs.collect::<Result<_, _>>().map(Self::ByLabel)
    }
}

/// A name as it may be typed: in any letter case, and perhaps in quotes.
fn typed(name: &str) -> String {
    name_key(name.trim_matches(['"', '\''])).to_lowercase()
}

impl Values {
    pub(super) fn covers(&self, name: &str) -> bool {
        !matches!(self, Self::ByLabel(pairs) if pairs.iter().all(|(label, _)| typed(label) != typed(name)))
    }

    pub fn set(&self, draft: &mut Draft) -> Result<(), FormatError> {
        let people = &mut draft.people;
        match self {
            Self::InOrder(values) if values.len() != people.len() => {
                return Err(FormatError::Whole(say!("values-count", given = values.len(), people = people.len())));
            }
            Self::InOrder(values) => people.iter_mut().zip(values).for_each(|(person, &value)| person.value = value),
            Self::ByLabel(pairs) => {
                let mut is_set = vec![false; people.len()];
                for (label, value) in pairs {
                    let exact = people.iter().position(|person| person.label() == *label);
                    let alike = || people.iter().position(|person| typed(&person.label()) == typed(label));
                    let name = quoted(label);
                    let place = exact.or_else(alike).ok_or_else(|| FormatError::Whole(say!("values-nobody", name)))?;
                    if std::mem::replace(&mut is_set[place], true) {
                        return Err(FormatError::Whole(say!("values-twice", name)));
                    }
                    people[place].value = *value;
                }
            }
        }
        Ok(())
    }
}
