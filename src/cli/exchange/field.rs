//! Finds the replies in a record.

use serde_json::Value;

use crate::exchange::names_thinking;

pub enum Replies {
    One(String),
    List(Vec<String>),
}

impl Replies {
    /// `path` is a field's name, or names and indices with dots between.
    pub fn at(record: &Value, path: &str) -> Option<Self> {
        Some(match follow(record, path)? {
            Found::Each(values) => Self::List(values.into_iter().map(reply_in).collect()),
            Found::One(Value::Array(values)) if is_list_of_replies(values) => {
                Self::List(values.iter().map(reply_in).collect())
            }
            Found::One(value) => Self::One(reply_in(value)),
        })
    }
}

enum Found<'a> {
    One(&'a Value),
    Each(Vec<&'a Value>),
}

/// A name that meets a list is looked up in each member, as it is after a `*`.
fn follow<'a>(value: &'a Value, path: &str) -> Option<Found<'a>> {
    if let Some(whole) = value.get(path) {
        return Some(Found::One(whole));
    }
    let (first, rest) = path.split_once('.').map_or((path, None), |(first, rest)| (first, Some(rest)));
    let descend = |value: &'a Value| rest.map_or(Some(Found::One(value)), |rest| follow(value, rest));
    let Value::Array(members) = value else { return descend(value.get(first)?) };
    if let Ok(index) = first.parse::<isize>() {
        return descend(members.get(if index < 0 {
            members.len().checked_add_signed(index)?
        } else {
            index as usize
        })?);
    }
    let members = members.iter().filter(|member| !is_reasoning(member));
    let found: Vec<_> = members.map(|one| if first == "*" { descend(one) } else { follow(one, path) }).collect();
    let is_anywhere = found.iter().any(Option::is_some);
    let values = found.into_iter().flat_map(|found| match found {
        Some(Found::One(value)) => vec![value],
        Some(Found::Each(values)) => values,
        None => vec![&Value::Null],
    });
    is_anywhere.then(|| Found::Each(values.collect()))
}

/// A list of pairs is one reply, and so are a conversation and the parts of a message.
fn is_list_of_replies(values: &[Value]) -> bool {
    let is_reply = |value: &Value| match value {
        Value::Array(turns) => turns.iter().any(is_by_assistant),
        _ if is_reasoning(value) || value["type"].as_str().is_some_and(|kind| kind.ends_with("text")) => false,
        Value::Object(_) => content(value).is_some() && (value.get("role").is_none() || is_by_assistant(value)),
        _ => true,
    };
    !values.is_empty() && values.iter().all(is_reply)
}

fn is_by_assistant(message: &Value) -> bool {
    message["role"] == "assistant" || message["role"] == "model"
}

fn content(message: &Value) -> Option<&Value> {
    ["content", "message", "text", "parts"].iter().find_map(|name| message.get(name))
}

/// Whether a message, or a part of one, says that it is thinking or has nothing else.
fn is_reasoning(part: &Value) -> bool {
    ["type", "channel", "role"].iter().any(|key| part[key].as_str().is_some_and(names_thinking))
        || part["thought"] == true
        || part.as_object().is_some_and(|fields| !fields.is_empty() && fields.keys().all(|key| holds_thinking(key)))
}

/// A key with a capital may be a person.
fn holds_thinking(key: &str) -> bool {
    key.starts_with(char::is_lowercase) && names_thinking(key)
}

fn reply_in(value: &Value) -> String {
    text_of(&without_reasoning(value))
}

fn without_reasoning(value: &Value) -> Value {
    match value {
        _ if is_reasoning(value) => Value::Null,
        Value::Array(parts) => parts.iter().filter(|part| !is_reasoning(part)).map(without_reasoning).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(key, _)| !holds_thinking(key));
            kept.map(|(key, value)| (key, without_reasoning(value))).collect()
        }
        _ => value.clone(),
    }
}

/// Of a chat message, its content; of a conversation, the assistant's last turn; of other data, its JSON.
fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(turns) if turns.iter().any(|turn| turn.get("role").is_some()) => {
            turns.iter().rfind(|turn| is_by_assistant(turn)).map(text_of).unwrap_or_default()
        }
        Value::Array(parts) if parts.iter().all(|part| part.get("type").or(part.get("text")).is_some()) => {
            parts.iter().filter_map(|part| part["text"].as_str()).collect()
        }
        _ => content(value).map_or_else(|| value.to_string(), text_of),
    }
}
