//! Changes that can be made alike to a game in the library and to the sandbox's drawing.

use super::input::{integer, people, person};
use super::usage::Arguments;
use super::{ConsoleError, bad_input};
use crate::dollar::{BoardError, Draft, MAX_EDGES, MAX_LIMIT, MAX_VALUE};
use crate::text::printable;
use crate::words::say;

/// A line on each thing that was done.
pub type Done = Result<Vec<String>, ConsoleError>;
pub type Edit = fn(&Arguments, &mut Draft) -> Done;

pub fn value(arguments: &Arguments, draft: &mut Draft) -> Done {
    let value = integer(arguments.word("AMOUNT"), "value", -MAX_VALUE..=MAX_VALUE)?;
    let each = people(arguments.word("P"), draft)?.into_iter().map(|place| {
        let person = &mut draft.people[place];
        let before = std::mem::replace(&mut person.value, value);
        say!("console-value-changed", person = person.label(), value, before)
    });
    Ok(each.collect())
}

pub fn limit(arguments: &Arguments, draft: &mut Draft) -> Done {
    let word = Some(arguments.word("MOST")).filter(|word| !word.eq_ignore_ascii_case("any"));
    let most = word.map(|word| integer(word, "limit", 0..=MAX_LIMIT as i64)).transpose()?.map(i64::unsigned_abs);
    let each = people(arguments.word("P"), draft)?.into_iter().map(|place| {
        let person = &mut draft.people[place];
        match arguments.word("gives|takes").eq_ignore_ascii_case("gives") {
            true => person.limits.gives = most,
            false => person.limits.takes = most,
        }
        match person.limits.in_words() {
            Some(limits) => say!("limit-console-changed", person = person.label(), limits),
            None => say!("limit-console-lifted", person = person.label()),
        }
    });
    Ok(each.collect())
}

pub fn edge(arguments: &Arguments, draft: &mut Draft) -> Done {
    edges(arguments, draft, arguments.get("add|remove").map(|word| word.eq_ignore_ascii_case("add")))
}

pub fn link(arguments: &Arguments, draft: &mut Draft) -> Done {
    edges(arguments, draft, Some(true))
}

pub fn unlink(arguments: &Arguments, draft: &mut Draft) -> Done {
    edges(arguments, draft, Some(false))
}

/// Adds, removes or else toggles an edge from each person named to the next.
fn edges(arguments: &Arguments, draft: &mut Draft, adds: Option<bool>) -> Done {
    let words = [arguments.all("P"), arguments.all("Q")].concat();
    let path = words.iter().map(|word| person(word, draft)).collect::<Result<Vec<_>, _>>()?;
    let each = path.windows(2).map(|pair| {
        let (p, q) = (&draft.people[pair[0]], &draft.people[pair[1]]);
        let (first, second) = (p.label(), q.label());
        let existing = draft.edge_between(pair[0], pair[1]);
        match (adds.unwrap_or(existing.is_none()), existing) {
            (true, _) if p.id == q.id => Err(bad_input(BoardError::SelfLoop(first))),
            (true, _) if draft.edges.len() >= MAX_EDGES => Err(bad_input(BoardError::TooManyEdges(MAX_EDGES + 1))),
            (true, _) => {
                draft.edges.push((p.id, q.id));
                Ok(say!("console-edge-added", first, second))
            }
            (false, Some(edge)) => {
                draft.edges.remove(edge);
                Ok(say!("console-edge-removed", first, second))
            }
            (false, None) => Err(bad_input(printable(say!("console-no-edge", first, second)))),
        }
    });
    each.collect()
}
