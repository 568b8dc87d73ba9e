//! What DOT, GraphML and node-link JSON say about a person or an edge, and what we write there.

use std::collections::{BTreeMap, HashSet};

use crate::dollar::formats::loose::{Value, name_key, parse_number, quoted, tidy, trim};
use crate::dollar::{Board, PersonId, Point};
use crate::text::printable;
use crate::words::say;

pub const KEYS: [&str; 10] = ["value", "name", "label", "index", "x", "y", "pos", "weight", "multiplicity", "key"];
/// A default is copied to everyone, so it has to be short.
const LONGEST: usize = 1_000;

/// Holds only the [`KEYS`].
#[derive(Clone, Default)]
pub struct Attributes(BTreeMap<&'static str, String>);

impl Attributes {
    /// Returns whether this replaced something different.
    pub fn set(&mut self, key: &str, text: &str) -> bool {
        let Some(key) = KEYS.into_iter().find(|known| trim(key).eq_ignore_ascii_case(known)) else { return false };
        let text: String = trim(text).chars().take(LONGEST).collect();
        self.0.insert(key, text.clone()).is_some_and(|before| before != text)
    }

    pub fn extend(&mut self, later: &Self) {
        self.0.extend(later.0.clone());
    }

    /// Tools write a missing attribute as nothing, or as NaN.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|text| !matches!(*text, "" | "NaN" | "nan"))
    }

    pub fn dollars(&self, person: &str) -> Result<i64, String> {
        let Some(text) = self.get("value") else { return Ok(0) };
        let may_be_thousands = text.rsplit_once(['.', ',']).is_some_and(|(_, digits)| digits.len() == 3);
        let whole = parse_number(text).filter(|number| number.fract() == 0.0 && !may_be_thousands);
        whole.map_or_else(|| Value::Text(text.into()), Value::Float).dollars(printable(person))
    }

    /// A label that is a number is more likely a drawing of the value than a name.
    pub fn name(&self) -> Option<String> {
        let label = self.get("label").filter(|label| parse_number(&label.replace('$', "")).is_none());
        self.get("name").or(label).map(tidy)
    }

    pub fn index(&self) -> Option<PersonId> {
        self.get("index")?.parse().ok()
    }

    /// In graph tools, y points up.
    pub fn position(&self) -> Option<Point> {
        let pair = self.get("pos").and_then(|pair| {
            let mut parts = pair.trim_matches(['(', ')', '[', ']', '!']).split([',', ' ']).filter(|c| !c.is_empty());
            parts.next().zip(parts.next())
        });
        let (x, y) = pair.or(self.get("x").zip(self.get("y")))?;
        Some([parse_number(x)? as f32, 0.0 - parse_number(y)? as f32]).filter(|[x, y]| x.is_finite() && y.is_finite())
    }
}

/// A person as these formats hold one.
pub struct Written {
    pub key: String,
    pub value: i64,
    pub position: Point,
    /// Only where a reader couldn't work it out.
    pub index: Option<PersonId>,
}

/// The warning for the first name that these formats can't hold as it is.
pub fn renaming(board: &Board) -> Option<String> {
    let names = board
        .people()
        .iter()
        .zip(written(board))
        .filter_map(|(person, as_written)| Some((person.name.as_ref()?, as_written.key)));
    let mut changed = names.filter(|(name, key)| *name != key);
    let (name, key) = changed.next()?;
    Some(say!("export-renamed", name = quoted(name), key = quoted(&key), more = changed.count()))
}

/// People go by name, unless two names would be read back as one.
pub fn written(board: &Board) -> Vec<Written> {
    let people = board.people();
    let names: Vec<_> = people.iter().map(|person| tidy(&person.shown())).collect();
    let are_apart =
        names.iter().filter(|name| !name.is_empty()).map(|name| name_key(name)).collect::<HashSet<_>>().len()
            == names.len();
    let keys = if are_apart { names } else { people.iter().map(|person| person.id.to_string()).collect() };
    let are_indices = people.iter().zip(&keys).all(|(person, key)| person.id.to_string() == *key);
    let are_names = keys.iter().any(|key| key.parse::<PersonId>().is_err());
    let is_implied = are_indices || (are_names && people.iter().zip(0..).all(|(person, place)| person.id == place));
    let each = people.iter().zip(keys).map(|(person, key)| Written {
        key,
        value: person.value,
        position: [person.position[0], 0.0 - person.position[1]],
        index: (!is_implied).then_some(person.id),
    });
    each.collect()
}
