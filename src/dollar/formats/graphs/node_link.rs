//! The node-link JSON of networkx and D3.

use super::attributes::{Attributes, KEYS};
use super::network::{Direction, Network};
use crate::dollar::formats::loose::Value;
use crate::dollar::formats::{Contents, FormatError, Reading, at};
use crate::words::say;

pub fn looks_like(root: &Value) -> bool {
    root.has("nodes") && !root.has("graph.values")
}

/// As Python prints it, so that a grid's people have the same names in every format.
fn text_of(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        Value::List(items) => format!("({})", items.iter().map(text_of).collect::<Vec<_>>().join(", ")),
        Value::Float(_) => value.integer().map_or_else(|| value.to_string(), |whole| whole.to_string()),
        _ => value.to_string(),
    }
}

fn attributes(item: &Value) -> Result<Attributes, String> {
    let mut attributes = Attributes::default();
    for key in KEYS {
        if let Some(value) = item.get(key)? {
            attributes.set(key, &text_of(value));
        }
    }
    Ok(attributes)
}

fn first_of<'a>(item: &'a Value, [usual, other]: [&str; 2]) -> Result<&'a Value, String> {
    item.get(usual)?.or(item.get(other)?).ok_or_else(|| say!("network-missing-key", key = usual))
}

pub fn read(root: &Value, reading: &Reading) -> Result<Contents, FormatError> {
    let mut network = Network::new(reading);
    network.is_simple = root.find("multigraph")? == Some(&Value::Bool(false));
    network.name = root.find("graph.name")?.and_then(Value::text).unwrap_or_default().to_owned();
    let is_directed = root.find("directed")?.map(|directed| *directed == Value::Bool(true));
    let direction =
        is_directed.map_or(Direction::Unsaid, |is| if is { Direction::Directed } else { Direction::Undirected });

    let nodes = root.list_at("nodes")?;
    let mut keys = Vec::new();
    for (place, node) in nodes.iter().enumerate() {
        let mut list = || {
            let id = if matches!(node, Value::Map(_)) { node.get("id")?.or(node.get("name")?) } else { Some(node) };
            keys.push(id.map_or(place.to_string(), text_of));
            network.list(&keys[place], &attributes(node)?)
        };
        list().map_err(|cause| at(say!("format-node-place", path = "nodes", number = place + 1), cause))?;
    }
    // In D3's first form, an edge gives places in the list of nodes.
    let are_places = keys.iter().all(|key| key.parse::<i64>().is_err());

    let path = match ["edges", "links"].map(|path| root.has(path)) {
        [true, true] => return Err(FormatError::Whole(say!("node-link-both-lists"))),
        [false, false] if nodes.len() > 1 => {
            return Err(FormatError::Whole(say!("network-missing-key", key = "edges")));
        }
        [_, has_links] => ["edges", "links"][usize::from(has_links)],
    };
    for (edge, number) in root.list_at(path)?.iter().zip(1usize..) {
        let mut join = || {
            let find = |end: &Value| match end {
                &Value::Integer(place) if are_places && (0..keys.len() as i64).contains(&place) => Ok(place as usize),
                Value::Map(_) => network.find(&text_of(first_of(end, ["id", "name"])?)),
                _ => network.find(&text_of(end)),
            };
            let (a, b) = match edge.items() {
                [a, b] => (find(a)?, find(b)?),
                _ => (find(first_of(edge, ["source", "from"])?)?, find(first_of(edge, ["target", "to"])?)?),
            };
            let count = network.count(&attributes(edge)?)?;
            network.join(a, b, count, direction)
        };
        join().map_err(|cause| at(say!("format-edge-place", path, number), cause).unless(network.remedies))?;
    }
    network.finish()
}
