//! JSON and RON values, read as loosely as [`super::loose`] allows.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::loose::{MINUS_SIGNS, parse_integer, plain, quoted, trim};
use super::{FormatError, at, at_column};
use crate::dollar::{Limits, MAX_LIMIT, MAX_VALUE, PersonId};
use crate::text::printable;
use crate::words::say;

/// Any data. Unlike `serde_json::Value`, it keeps repeated keys, so that a person listed twice is noticed.
#[derive(Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

impl Value {
    pub fn from_json(text: &str) -> Result<Self, FormatError> {
        serde_json::from_str(&plain(text)).map_err(|error| {
            let message = error.to_string();
            let cause = match message.split(" at line ").next().unwrap_or_default() {
                _ if error.is_eof() => say!("json-ends-early"),
                "expected ident" | "expected value" => say!("json-expected-value"),
                "recursion limit exceeded" => say!("format-too-deep"),
                cause => cause.to_owned(),
            };
            at_column(error.line(), error.column(), say!("json-bad", cause))
        })
    }

    fn pairs(&self) -> &[(String, Self)] {
        if let Self::Map(pairs) = self { pairs } else { &[] }
    }

    /// In the form in which they are compared.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.pairs().iter().map(|(key, _)| trim(key).to_ascii_lowercase())
    }

    fn all_under(&self, key: &str) -> impl Iterator<Item = &Self> {
        self.pairs().iter().filter(move |(name, _)| trim(name).eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    /// A null is as good as missing. A key that says two things is an error.
    pub fn get(&self, key: &str) -> Result<Option<&Self>, String> {
        let mut values = self.all_under(key);
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(say!("format-repeated-key", key = quoted(key)));
        }
        Ok(first.filter(|value| !matches!(value, Self::Null)))
    }

    /// The value at a path of keys, such as "graph.edges".
    pub fn find(&self, path: &str) -> Result<Option<&Self>, FormatError> {
        let found = path.split('.').try_fold(Some(self), |value, key| value.map_or(Ok(None), |value| value.get(key)));
        found.map_err(|cause| at(path, cause))
    }

    /// Whether the path leads to anything, even twice.
    pub fn has(&self, path: &str) -> bool {
        match path.split_once('.') {
            Some((key, rest)) => self.all_under(key).any(|value| value.has(rest)),
            None => self.all_under(path).any(|value| !matches!(value, Self::Null)),
        }
    }

    /// What is missing is empty.
    pub fn list_at(&self, path: &str) -> Result<&[Self], FormatError> {
        match self.find(path)? {
            None => Ok(&[]),
            Some(Self::List(items)) => Ok(items),
            Some(other) => Err(at(path, say!("json-expected-list", found = other.to_string()))),
        }
    }

    /// What is missing is empty.
    pub fn map_at(&self, path: &str) -> Result<&[(String, Self)], FormatError> {
        match self.find(path)? {
            None => Ok(&[]),
            Some(Self::List(items)) if items.is_empty() => Ok(&[]),
            Some(Self::Map(pairs)) => Ok(pairs),
            Some(other) => Err(at(path, say!("json-expected-object", found = other.to_string()))),
        }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn integer(&self) -> Option<i64> {
        match self {
            Self::Integer(number) => Some((*number).max(-i64::MAX)),
            Self::Float(number) if number.fract() == 0.0 => Some((*number as i64).max(-i64::MAX)),
            Self::Text(text) => parse_integer(text),
            _ => None,
        }
    }

    pub fn index(&self) -> Option<PersonId> {
        self.integer()?.try_into().ok()
    }

    pub fn coordinate(&self) -> Option<f32> {
        match self {
            Self::Integer(number) => Some(*number as f32),
            Self::Float(number) => Some(*number as f32),
            Self::Text(text) => trim(text).replace(MINUS_SIGNS, "-").parse().ok(),
            _ => None,
        }
    }

    /// Someone's most gives and most takes, or the reason why they can't be.
    pub fn limits(most: [Option<&Self>; 2], person: PersonId) -> Result<Limits, String> {
        let count = |most: &Self| {
            let count = most.integer().and_then(|count| count.try_into().ok()).filter(|&count| count <= MAX_LIMIT);
            count.ok_or_else(|| {
                say!("limit-not-a-count", person = person.to_string(), found = most.to_string(), most = MAX_LIMIT)
            })
        };
        let [gives, takes] = most.map(|most| most.map(count).transpose());
        Ok(Limits { gives: gives?, takes: takes? })
    }

    /// This as someone's starting value, or the reason why it can't be.
    pub fn dollars(&self, person: impl fmt::Display) -> Result<i64, String> {
        match self.integer() {
            Some(value) if value.abs() <= MAX_VALUE => Ok(value),
            Some(_) => Err(say!(
                "board-value-too-large",
                person = printable(person),
                value = self.to_string(),
                most = MAX_VALUE
            )),
            None => Err(say!("format-not-an-integer", person = printable(person), value = self.to_string())),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(truth) => write!(out, "{truth}"),
            Self::Integer(number) => write!(out, "{number}"),
            Self::Float(number) => write!(out, "{number:?}"),
            Self::Text(text) => out.write_str(&quoted(text)),
            Self::List(items) if items.len() <= 4 && items.iter().all(|item| item.items().is_empty()) => {
                write!(out, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::List(_) => out.write_str(&say!("json-a-list")),
            Self::Map(_) => out.write_str(&say!("json-an-object")),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Bool(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Integer(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.try_into().map_or(Value::Float(number as f64), Value::Integer))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| pairs.next_entry().transpose()).collect::<Result<_, _>>().map(Value::Map)
    }
}
