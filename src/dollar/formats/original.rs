//! The JSON of the original pygame Dollar Game. Names and marks of help go in keys that it ignores.

use std::collections::HashMap;

use jiff::civil::DateTime;
use serde_json::json;

use super::loose::{Value, help_word, parse_date, parse_help, parse_integer, parse_verb, quoted};
use super::{Contents, FormatError, at};
use crate::dollar::{BoardError, Draft, Game, Help, MAX_PEOPLE, Person, PersonId, Point, Record};

/// The format lists every single move. Past this many in a play, we write runs with a count instead.
const MOST_SINGLE_MOVES: u64 = 10_000;
/// The format has no way to leave a date out.
const NO_DATE: &str = "01/01/1970 00:00:00";

pub fn read(root: &Value) -> Result<Contents, FormatError> {
    if root.find("graph.values").is_none() {
        return Err(at("graph.values", "this key is missing, so the file holds no game"));
    }
    let (people, placed) = read_people(root)?;
    let edges = root.list_at("graph.edges")?.iter().zip(1..).map(read_edge).collect::<Result<_, _>>()?;
    let text = |path| root.find(path).and_then(Value::text).unwrap_or_default().to_owned();
    let mut contents = Contents {
        draft: Draft { people, edges },
        placed,
        name: text("info.name"),
        note: text("info.note"),
        ..Contents::default()
    };
    contents.created = read_date(root.find("info.date_created"), "the game", &mut contents.warnings);
    for (play, number) in root.list_at("plays")?.iter().zip(1..) {
        let date = read_date(play.get("date_played"), &format!("play {number}"), &mut contents.warnings);
        match read_play(play, date) {
            Ok(record) => contents.plays.push((number, record)),
            Err(cause) => contents.warnings.push(format!("play {number} is left out: {cause}")),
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
    let positions: HashMap<_, _> = by_person(root, "graph.positions")?.into_iter().collect();
    let names: HashMap<_, _> = by_person(root, "graph.names")?.into_iter().collect();
    let (mut people, mut placed) = (Vec::new(), true);
    for (id, value) in values {
        let value = value.dollars(id).map_err(|cause| at("graph.values", cause))?;
        let position = positions.get(&id).filter(|position| !matches!(position, Value::Null));
        placed &= position.is_some();
        let position = position.map_or(Ok(Point::default()), |position| read_position(position, id))?;
        let name = names.get(&id).and_then(|name| name.text()).filter(|name| !name.is_empty()).map(str::to_owned);
        people.push(Person { id, name, value, position });
    }
    Ok((people, placed))
}

fn by_person<'a>(root: &'a Value, path: &str) -> Result<Vec<(PersonId, &'a Value)>, FormatError> {
    let index = |key: &str| {
        let id = parse_integer(key).and_then(|id| id.try_into().ok());
        id.ok_or_else(|| at(path, format_args!("{} is not a person's index, a whole number from 0", quoted(key))))
    };
    root.map_at(path)?.iter().map(|(key, value)| Ok((index(key)?, value))).collect()
}

fn read_position(position: &Value, id: PersonId) -> Result<Point, FormatError> {
    if let [x, y] = position.items()
        && let (Some(x), Some(y)) = (x.coordinate(), y.coordinate())
    {
        return Ok([x, y]);
    }
    Err(at("graph.positions", format_args!("the position of person {id}, {position}, is not a pair of numbers")))
}

fn read_edge((edge, number): (&Value, usize)) -> Result<(PersonId, PersonId), FormatError> {
    if let [a, b] = edge.items()
        && let (Some(a), Some(b)) = (a.index(), b.index())
    {
        return Ok((a, b));
    }
    Err(at("graph.edges", format_args!("edge {number}, {edge}, is not a pair of people's indices")))
}

fn read_date(date: Option<&Value>, owner: &str, warnings: &mut Vec<String>) -> Option<DateTime> {
    let date = date.filter(|date| !matches!(date.text(), Some("" | NO_DATE)))?;
    let read = date.text().and_then(parse_date);
    if read.is_none() {
        warnings.push(format!("the date of {owner} is left out: {date} is not day/month/year hour:minute:second"));
    }
    read
}

fn read_play(play: &Value, date: Option<DateTime>) -> Result<Record, String> {
    let Some(Value::List(moves)) = play.get("moves") else { return Err("it has no list of moves".into()) };
    let moves = moves.iter().zip(1..).map(|(made, number): (_, usize)| {
        read_move(made).ok_or_else(|| format!("move {number}, {made}, is not an index and \"give\" or \"take\""))
    });
    let help = play.get("help").and_then(Value::text).and_then(parse_help).unwrap_or_default();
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
    if !names.is_empty() {
        graph["names"] = names.into();
    }
    let mut info = json!({ "date_created": write_date(game.created) });
    for (key, text) in [("name", &game.name), ("note", &game.note)] {
        if !text.is_empty() {
            info[key] = json!(text);
        }
    }
    let plays: Vec<_> = game.plays.iter().map(|play| write_play(&play.record(&game.board), play.length())).collect();
    format!("{}\n", json!({ "graph": graph, "plays": plays, "info": info }))
}

/// By way of text, so that 0.1 is not widened to 0.10000000149.
fn write_coordinate(coordinate: f32) -> serde_json::Value {
    coordinate.to_string().parse().unwrap_or_else(|_| json!(coordinate))
}

fn write_date(date: Option<DateTime>) -> String {
    date.map_or(NO_DATE.into(), |date| date.strftime("%d/%m/%Y %H:%M:%S").to_string())
}

fn write_play(record: &Record, length: u64) -> serde_json::Value {
    let mut moves = Vec::new();
    for (id, gives) in record.runs() {
        let verb = if gives > 0 { "give" } else { "take" };
        if length <= MOST_SINGLE_MOVES {
            moves.extend((0..gives.unsigned_abs()).map(|_| json!([id, verb])));
        } else {
            moves.push(json!([id, verb, gives.unsigned_abs()]));
        }
    }
    let mut play = json!({ "date_played": write_date(record.date), "moves": moves });
    if record.help != Help::Unaided {
        play["help"] = json!(help_word(record.help));
    }
    play
}
