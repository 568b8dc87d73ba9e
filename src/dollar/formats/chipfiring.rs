//! Graphs and divisors of the Python package `chipfiring`, as JSON and as text: named people, multiplicities, no positions.

use std::collections::{HashMap, HashSet};

use super::loose::{Value, find_name, lines, quoted, trim};
use super::{Contents, FormatError, at, at_line};
use crate::dollar::{BoardError, Draft, MAX_EDGES, MAX_PEOPLE, Person, PersonId};
use crate::words::say;

/// Builds a draft from names. Its errors are causes, to which the caller adds the place.
#[derive(Default)]
struct Divisor {
    draft: Draft,
    ids: HashMap<String, PersonId>,
    valued: HashSet<PersonId>,
}

impl Divisor {
    fn add_people(&mut self, names: &[Value]) -> Result<(), String> {
        let count = self.draft.people.len() + names.len();
        if count > MAX_PEOPLE {
            return Err(BoardError::TooManyPeople(count).to_string());
        }
        for name in names {
            let (name, id) = (name_of(name)?, self.draft.people.len() as PersonId);
            if self.ids.insert(name.clone(), id).is_some() {
                return Err(BoardError::SamePersonTwice(name).to_string());
            }
            self.draft.people.push(Person { name: Some(name), ..Person::new(id) });
        }
        Ok(())
    }

    fn add_edge(&mut self, fields: &[Value]) -> Result<(), String> {
        let (a, b, count) = match fields {
            [a, b] => (a, b, &Value::Integer(1)),
            [a, b, count] => (a, b, count),
            _ => return Err(say!("chipfiring-bad-edge")),
        };
        let end = |name: &Value| self.id(name)?.ok_or_else(|| say!("network-edge-to-nobody", name = name.to_string()));
        let edge = (end(a)?, end(b)?);
        if edge.0 == edge.1 {
            return Err(BoardError::SelfLoop(name_of(a)?).to_string());
        }
        let Some(count) = count.integer().filter(|&count| count > 0) else {
            return Err(say!(
                "chipfiring-bad-multiplicity",
                a = a.to_string(),
                b = b.to_string(),
                found = count.to_string()
            ));
        };
        let total = self.draft.edges.len().saturating_add(count.try_into().unwrap_or(usize::MAX));
        if total > MAX_EDGES {
            return Err(BoardError::TooManyEdges(total).to_string());
        }
        self.draft.edges.resize(total, edge);
        Ok(())
    }

    fn set_value(&mut self, name: &Value, value: &Value) -> Result<(), String> {
        let id = self.id(name)?.ok_or_else(|| say!("chipfiring-degree-of-nobody", name = name.to_string()))?;
        if !self.valued.insert(id) {
            return Err(say!("chipfiring-two-degrees", name = name.to_string()));
        }
        self.draft.people[id as usize].value = value.dollars(name_of(name)?)?;
        Ok(())
    }

    fn id(&self, name: &Value) -> Result<Option<PersonId>, String> {
        Ok(find_name(&self.ids, &name_of(name)?))
    }

    /// As in the package, someone without a degree has nothing.
    fn finish(self, is_divisor: bool) -> Contents {
        let unvalued = self.draft.people.iter().filter(|person| is_divisor && !self.valued.contains(&person.id));
        let warnings = unvalued.map(|person| say!("chipfiring-no-degree", name = person.shown())).collect();
        Contents { draft: self.draft, warnings, ..Contents::default() }
    }
}

fn name_of(name: &Value) -> Result<String, String> {
    match name {
        Value::Text(text) if !trim(text).is_empty() => Ok(trim(text).split_whitespace().collect::<Vec<_>>().join(" ")),
        Value::Integer(number) => Ok(number.to_string()),
        _ => Err(say!("chipfiring-bad-name", found = name.to_string())),
    }
}

pub fn is_json(root: &Value) -> bool {
    !root.has("graph.values") && ["graph.vertices", "vertices", "degrees"].iter().any(|key| root.has(key))
}

pub fn read_json(root: &Value) -> Result<Contents, FormatError> {
    let is_divisor = root.has("graph") || root.has("degrees");
    let [vertices, edges] = if root.has("graph") { ["graph.vertices", "graph.edges"] } else { ["vertices", "edges"] };
    let mut divisor = Divisor::default();
    divisor.add_people(root.list_at(vertices)?).map_err(|cause| at(vertices, cause))?;
    for (edge, number) in root.list_at(edges)?.iter().zip(1usize..) {
        divisor.add_edge(edge.items()).map_err(|cause| at(say!("format-edge-place", path = edges, number), cause))?;
    }
    for (name, value) in root.map_at("degrees")? {
        divisor.set_value(&Value::Text(name.clone()), value).map_err(|cause| at("degrees", cause))?;
    }
    Ok(divisor.finish(is_divisor))
}

/// In the order in which they are applied, whatever their order in the file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Keyword {
    Vertices,
    Edge,
    Degree,
}

fn split_keyword(line: &str) -> Option<(Keyword, &str)> {
    let (word, rest) = line.split_once(':')?;
    let keyword = match trim(word).to_ascii_uppercase().as_str() {
        "GRAPH_VERTICES" | "VERTICES" => Keyword::Vertices,
        "GRAPH_EDGE" | "EDGE" => Keyword::Edge,
        "DEGREE" => Keyword::Degree,
        _ => return None,
    };
    Some((keyword, rest))
}

/// The lines that say something, with their numbers.
fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = lines(text).map(|(number, line)| (number, trim(line)));
    let is_heading = |line: &str| trim(line.trim_matches(['-', '−', '–', '—'])).eq_ignore_ascii_case("degrees");
    lines.filter(move |(_, line)| !line.is_empty() && !line.starts_with('#') && !is_heading(line))
}

pub fn is_text(text: &str) -> bool {
    statements(text).take(20).any(|(_, line)| split_keyword(line).is_some())
}

pub fn read_text(text: &str) -> Result<Contents, FormatError> {
    let mut lines = Vec::new();
    for (number, line) in statements(text) {
        let (keyword, rest) =
            split_keyword(line).ok_or_else(|| at_line(number, say!("chipfiring-bad-line", found = quoted(line))))?;
        lines.push((keyword, number, rest));
    }
    lines.sort_unstable();
    let mut divisor = Divisor::default();
    for (keyword, number, rest) in lines {
        let fields: Vec<_> =
            trim(rest).trim_end_matches(',').split(',').map(|text| Value::Text(trim(text).into())).collect();
        match (keyword, fields.as_slice()) {
            (Keyword::Vertices, names) => divisor.add_people(names),
            (Keyword::Edge, fields) => divisor.add_edge(fields),
            (Keyword::Degree, [name, value]) => divisor.set_value(name, value),
            (Keyword::Degree, _) => Err(say!("chipfiring-bad-degree", found = quoted(trim(rest)))),
        }
        .map_err(|cause| at_line(number, cause))?;
    }
    // A graph alone has VERTICES: and EDGE:, so with GRAPH_ the degrees have gone missing.
    let is_divisor = !divisor.valued.is_empty() || text.to_ascii_uppercase().contains("GRAPH_VERTICES");
    Ok(divisor.finish(is_divisor))
}
