//! The JSON of the original pygame Dollar Game. Names, limits and marks of help go in keys that it ignores.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::DateTime;
use serde_json::json;

use super::loose::{Value, find_name, help_word, parse_date, parse_help, parse_integer, parse_verb, quoted, trim};
use super::{Contents, FormatError, at};
use crate::dollar::{BoardError, Draft, Game, Help, Limits, MAX_EDGES, MAX_PEOPLE, Person, PersonId, Point, Record};
use crate::text::printable_json;
use crate::words::say;

/// The format lists every single move. Past this many in a play, we write runs with a count instead.
const MOST_SINGLE_MOVES: u64 = 10_000;
/// Or past this many in the file, where a few runs could otherwise swell into gigabytes.
const MOST_IN_A_FILE: u64 = 200_000;
/// The format has no way to leave a date out.
const NO_DATE: &str = "01/01/1970 00:00:00";
const LIMITS: &str = "graph.limits";

pub fn read(root: &Value) -> Result<Contents, FormatError> {
    if root.find("graph.values")?.is_none() {
        return Err(at("graph.values", say!("json-no-game")));
    }
    let (people, placed) = read_people(root)?;
    let names: HashMap<_, _> = people.iter().filter_map(|person| Some((person.name.clone()?, person.id))).collect();
    let edges = root.list_at("graph.edges")?.iter().zip(1..).map(|edge| read_edge(edge, &names));
    let edges = edges.take(MAX_EDGES + 1).collect::<Result<Vec<_>, _>>()?;
    if edges.len() > MAX_EDGES {
        return Err(BoardError::TooManyEdges(root.list_at("graph.edges")?.len()).into());
    }
    let text = |path| root.find(path).map(|found| found.and_then(Value::text).unwrap_or_default().to_owned());
    let mut contents = Contents {
        draft: Draft { people, edges },
        placed,
        name: text("info.name")?,
        note: text("info.note")?,
        ..Contents::default()
    };
    contents.created = read_date(root.find("info.date_created")?).unwrap_or_else(|found| {
        contents.warnings.push(say!("json-bad-game-date", found));
        None
    });
    for (play, number) in root.list_at("plays")?.iter().zip(1usize..) {
        let read = play.get("date_played").and_then(|date| {
            let date = read_date(date).unwrap_or_else(|found| {
                contents.warnings.push(say!("json-bad-play-date", number, found));
                None
            });
            read_play(play, date)
        });
        match read {
            Ok(record) => contents.plays.push((number, record)),
            Err(cause) => contents.warnings.push(say!("format-play-left-out", number, cause)),
        }
    }
    Ok(contents)
}

/// Also returns whether everyone has a position.
fn read_people(root: &Value) -> Result<(Vec<Person>, bool), FormatError> {
    let mut values = by_person(root, "graph.values")?;
    values.sort_by_key(|&(id, _)| id);
    if values.len() > MAX_PEOPLE {
        return Err(BoardError::TooManyPeople(values.len()).into());
    }
    let positions = once_each(root, "graph.positions")?;
    let names = once_each(root, "graph.names")?;
    let mut limits = read_limits(root)?;
    let (mut people, mut placed) = (Vec::new(), true);
    for (id, value) in values {
        let value = value.dollars(id).map_err(|cause| at("graph.values", cause))?;
        let position = positions.get(&id).filter(|position| !matches!(position, Value::Null));
        placed &= position.is_some();
        let position = position.map_or(Ok(Point::default()), |position| read_position(position, id))?;
        let name = names.get(&id).and_then(|name| name.text()).filter(|name| !name.is_empty()).map(str::to_owned);
        people.push(Person { id, name, value, position, limits: limits.remove(&id).unwrap_or_default() });
    }
    match limits.keys().min() {
        Some(nobody) => Err(at(LIMITS, say!("limit-on-nobody", person = nobody.to_string()))),
        None => Ok((people, placed)),
    }
}

/// A limit that was passed over would make another puzzle, so here a stray key is refused.
fn read_limits(root: &Value) -> Result<HashMap<PersonId, Limits>, FormatError> {
    let in_graph = root.find("graph")?.into_iter().flat_map(Value::keys).filter(|key| key != "limits");
    if let Some(key) = in_graph.chain(root.keys()).find(|key| strsim::osa_distance(key, "limits") <= 1) {
        return Err(FormatError::Whole(say!("limit-stray-key", key = quoted(&key))));
    }
    let read = |(id, limits): (PersonId, &Value)| {
        let stray = limits.keys().find(|key| key != "gives" && key != "takes").map(|key| quoted(&key));
        match stray.or_else(|| (!matches!(limits, Value::Map(_) | Value::Null)).then(|| limits.to_string())) {
            Some(found) => Err(say!("limit-bad-shape", person = id.to_string(), found)),
            None => Ok((id, Value::limits([limits.get("gives")?, limits.get("takes")?], id)?)),
        }
    };
    once_each(root, LIMITS)?.into_iter().map(read).collect::<Result<_, _>>().map_err(|cause| at(LIMITS, cause))
}

fn by_person<'a>(root: &'a Value, path: &str) -> Result<Vec<(PersonId, &'a Value)>, FormatError> {
    let index = |key: &str| {
        let id = parse_integer(key).and_then(|id| id.try_into().ok());
        id.ok_or_else(|| at(path, say!("json-bad-index", found = quoted(key))))
    };
    root.map_at(path)?.iter().map(|(key, value)| Ok((index(key)?, value))).collect()
}

fn once_each<'a>(root: &'a Value, path: &str) -> Result<BTreeMap<PersonId, &'a Value>, FormatError> {
    let mut found = BTreeMap::new();
    for (id, value) in by_person(root, path)? {
        if found.insert(id, value).is_some_and(|before| before != value) {
            return Err(at(path, say!("format-repeated-key", key = quoted(&id.to_string()))));
        }
    }
    Ok(found)
}

fn read_position(position: &Value, id: PersonId) -> Result<Point, FormatError> {
    if let [x, y] = position.items()
        && let (Some(x), Some(y)) = (x.coordinate(), y.coordinate())
    {
        return Ok([x, y]);
    }
    Err(at("graph.positions", say!("json-bad-position", person = id.to_string(), found = position.to_string())))
}

fn read_edge(
    (edge, number): (&Value, usize),
    names: &HashMap<String, PersonId>,
) -> Result<(PersonId, PersonId), FormatError> {
    let person = |end: &Value| end.index().or_else(|| find_name(names, trim(end.text()?)));
    if let [a, b] = edge.items()
        && let (Some(a), Some(b)) = (person(a), person(b))
    {
        return Ok((a, b));
    }
    Err(at("graph.edges", say!("json-bad-edge", number, found = edge.to_string())))
}

/// The error is what stands in place of a date.
fn read_date(date: Option<&Value>) -> Result<Option<DateTime>, String> {
    let date = date.filter(|date| !matches!(date.text(), Some("" | NO_DATE)));
    date.map(|date| date.text().and_then(parse_date).ok_or_else(|| date.to_string())).transpose()
}

fn read_play(play: &Value, date: Option<DateTime>) -> Result<Record, String> {
    let Some(Value::List(moves)) = play.get("moves")? else { return Err(say!("json-no-moves")) };
    let moves = moves.iter().zip(1..).map(|(made, number): (_, usize)| {
        read_move(made).ok_or_else(|| say!("json-bad-move", number, found = made.to_string()))
    });
    let help = play.get("help")?.and_then(Value::text).and_then(parse_help).unwrap_or_default();
    let singly = Record { date, moves: moves.collect::<Result<_, _>>()?, help };
    Ok(Record { moves: singly.runs(), ..singly })
}

fn read_move(made: &Value) -> Option<(PersonId, i64)> {
    let (person, verb, times) = match made.items() {
        [person, verb] => (person, verb, 1),
        [person, verb, times] => (person, verb, times.integer().filter(|&times| times > 0)?),
        _ => return None,
    };
    Some((person.index()?, parse_verb(verb.text()?)? * times))
}

/// The game as the original program saves it, on one line. Plays that are set aside or cleared are not in it.
pub fn to_json(game: &Game) -> String {
    let each = |field: fn(&Person) -> Option<serde_json::Value>| -> serde_json::Map<_, _> {
        game.board.people().iter().filter_map(|person| Some((person.id.to_string(), field(person)?))).collect()
    };
    let mut graph = json!({
        "edges": game.board.draft().edges,
        "values": each(|person| Some(json!(person.value))),
        "positions": each(|person| Some(json!(person.position.map(write_coordinate)))),
    });
    let names = each(|person| person.name.as_ref().map(|name| json!(name)));
    let limits = each(|person| (!person.limits.is_none()).then(|| json!(person.limits)));
    for (key, map) in [("names", names), ("limits", limits)] {
        if !map.is_empty() {
            graph[key] = map.into();
        }
    }
    let mut info = json!({ "date_created": write_date(game.created) });
    for (key, text) in [("name", &game.name), ("note", &game.note)] {
        if !text.is_empty() {
            info[key] = json!(text);
        }
    }
    let mut room = MOST_IN_A_FILE;
    let plays = game.plays.iter().map(|play| {
        let is_singly = play.length() <= MOST_SINGLE_MOVES.min(room);
        room -= if is_singly { play.length() } else { 0 };
        write_play(&play.record(&game.board), is_singly)
    });
    let plays = plays.collect::<Vec<_>>().join(",");
    printable_json(format_args!(r#"{{"graph":{graph},"plays":[{plays}],"info":{info}}}"#)) + "\n"
}

/// By way of text, so that 0.1 is not widened to 0.10000000149.
fn write_coordinate(coordinate: f32) -> serde_json::Value {
    coordinate.to_string().parse().unwrap_or_else(|_| json!(coordinate))
}

fn write_date(date: Option<DateTime>) -> String {
    date.map_or(NO_DATE.into(), |date| date.strftime("%d/%m/%Y %H:%M:%S").to_string())
}

/// As text, since a tree of values takes fifty times the room.
fn write_play(record: &Record, is_singly: bool) -> String {
    let mut moves = String::new();
    for (id, gives) in record.runs() {
        let (verb, times) = (if gives > 0 { "give" } else { "take" }, gives.unsigned_abs());
        moves += &match is_singly || times == 1 {
            true => format!("[{id},\"{verb}\"],").repeat(times as usize),
            false => format!("[{id},\"{verb}\",{times}],"),
        };
    }
    let help = match record.help {
        Help::Unaided => String::new(),
        help => format!(r#","help":"{}""#, help_word(help)),
    };
    format!(r#"{{"date_played":"{}","moves":[{}]{help}}}"#, write_date(record.date), moves.trim_end_matches(','))
}
