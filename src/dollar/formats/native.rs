//! Our own format: versioned RON, with a person on each line.

use std::fmt;

use jiff::civil::DateTime;
use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::loose::{Value, help_word, parse_date, parse_help, parse_verb, plain, quoted};
use super::{Contents, FormatError, at, at_column};
use crate::dollar::{Draft, Game, Help, Limits, Par, Person, PersonId, Point, Record};
use crate::text::printable;
use crate::words::say;

/// Version 2 adds limits, and only a board that has some is written in it.
const LATEST_VERSION: u32 = 2;
const LINE_WIDTH: usize = 100;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Deserialize)]
#[serde(rename = "game")]
struct GameFile {
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    note: String,
    created: Option<Date>,
    board: BoardFile<PersonFile>,
    par: Option<ParFile>,
    /// The board's fingerprint, so that editing the board in a text editor drops par.
    par_for: Option<u32>,
    #[serde(default)]
    plays: Vec<PlayFile>,
    #[serde(default)]
    set_aside: Vec<PlayFile>,
    #[serde(default)]
    cleared: Vec<PlayFile>,
}

#[derive(Deserialize)]
#[serde(rename = "board")]
struct BoardFile<P> {
    people: Vec<P>,
    #[serde(default)]
    edges: Vec<(PersonId, PersonId)>,
}

#[derive(Deserialize)]
#[serde(rename = "person")]
struct PersonFile {
    id: PersonId,
    name: Option<String>,
    value: Value,
    position: Option<Point>,
    /// The alias only brings on the check of [`Spelling`].
    #[serde(alias = "limit")]
    limits: Option<LimitsFile>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "limits", deny_unknown_fields)]
struct LimitsFile {
    gives: Option<Value>,
    takes: Option<Value>,
}

/// Where there are limits, a person has no unknown field: it may be a limit that would be lost.
#[derive(Deserialize)]
#[serde(rename = "game")]
#[expect(dead_code, reason = "only the fields' names are checked")]
struct Spelling {
    board: BoardFile<PersonSpelling>,
}

#[derive(Deserialize)]
#[serde(rename = "person", deny_unknown_fields)]
#[expect(dead_code, reason = "only the fields' names are checked")]
struct PersonSpelling {
    id: IgnoredAny,
    name: Option<IgnoredAny>,
    value: IgnoredAny,
    position: Option<IgnoredAny>,
    limits: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename = "par", rename_all = "snake_case")]
enum ParFile {
    Proven(u64),
    BestKnown(u64),
    Unwinnable,
}

#[derive(Deserialize)]
#[serde(rename = "play")]
struct PlayFile {
    date: Option<Date>,
    help: Option<HelpWord>,
    moves: Vec<MoveWords>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Date(DateTime);

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        parse_date(&text).map(Self).ok_or_else(|| say!("ron-bad-date", found = quoted(&text)))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct HelpWord(Help);

impl TryFrom<String> for HelpWord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        parse_help(&text).map(Self).ok_or_else(|| say!("ron-bad-help", found = quoted(&text)))
    }
}

/// "4 gives", "4 takes x2".
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct MoveWords(PersonId, i64);

impl TryFrom<String> for MoveWords {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = || {
            let mut words = text.split_whitespace();
            let (id, sign) = (words.next()?.parse().ok()?, parse_verb(words.next()?)?);
            let times =
                words.next().map_or(Some(1), |times| times.strip_prefix(['x', 'X', '×'])?.parse::<i64>().ok())?;
            (times > 0 && words.next().is_none()).then(|| Self(id, sign * times))
        };
        read().ok_or_else(|| say!("ron-bad-move", found = quoted(&text)))
    }
}

impl fmt::Display for MoveWords {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let verb = if self.1 > 0 { "gives" } else { "takes" };
        match self.1.unsigned_abs() {
            1 => write!(out, "\"{} {verb}\"", self.0),
            times => write!(out, "\"{} {verb} x{times}\"", self.0),
        }
    }
}

impl From<PlayFile> for Record {
    fn from(PlayFile { date, help, moves }: PlayFile) -> Self {
        Self {
            date: date.map(|date| date.0),
            moves: moves.into_iter().map(|MoveWords(id, gives)| (id, gives)).collect(),
            help: help.map_or(Help::Unaided, |word| word.0),
        }
    }
}

fn from_ron<T: DeserializeOwned>(text: &str) -> Result<T, FormatError> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text).map_err(|error| {
        let cause = match error.code {
            ron::Error::ExceededRecursionLimit => say!("format-too-deep"),
            cause => printable(cause),
        };
        at_column(error.span.start.line, error.span.start.col, cause)
    })
}

pub fn read(text: &str) -> Result<Contents, FormatError> {
    let text = plain(text);
    let file = from_ron::<GameFile>(&text);
    // A later version may have another shape altogether.
    let version = file.as_ref().map(|file| file.version).or_else(|_| from_ron(&text).map(|Header { version }| version));
    match version {
        Ok(0) => return Err(at("version", say!("ron-version-0"))),
        Ok(version) if version > LATEST_VERSION => return Err(FormatError::LaterVersion(version)),
        _ => {}
    }
    let file = file?;
    if file.version > 1 || file.board.people.iter().any(|person| person.limits.is_some()) {
        from_ron::<Spelling>(&text)?;
    }
    let placed = file.board.people.iter().all(|person| person.position.is_some());
    let people = file.board.people.into_iter().map(|PersonFile { id, name, value, position, limits }| {
        let name = name.filter(|name| !name.is_empty());
        let LimitsFile { gives, takes } = limits.unwrap_or_default();
        let (value, limits) = (value.dollars(id)?, Value::limits([gives.as_ref(), takes.as_ref()], id)?);
        Ok(Person { id, name, value, position: position.unwrap_or_default(), limits })
    });
    let people = people.collect::<Result<_, String>>().map_err(|cause| at("board.people", cause))?;
    let par = file.par.map(|par| match par {
        ParFile::Proven(moves) => Par::Moves { moves, proven: true },
        ParFile::BestKnown(moves) => Par::Moves { moves, proven: false },
        ParFile::Unwinnable => Par::Unwinnable,
    });
    Ok(Contents {
        draft: Draft { people, edges: file.board.edges },
        placed,
        name: file.name,
        note: file.note,
        created: file.created.map(|date| date.0),
        par: par.map(|par| (par, file.par_for)),
        plays: (1..).zip(file.plays.into_iter().map(Record::from)).collect(),
        set_aside: file.set_aside.into_iter().map(Record::from).collect(),
        cleared: file.cleared.into_iter().map(Record::from).collect(),
        warnings: Vec::new(),
        read_as: None,
    })
}

/// Written here, as `ron`'s pretty printer can neither fill lines nor keep one person to a line.
pub fn to_ron(game: &Game) -> String {
    let version = if game.board.has_limits() { LATEST_VERSION } else { 1 };
    let mut lines =
        vec!["(".to_owned(), format!("    version: {version},"), format!("    name: {},", string(&game.name))];
    if !game.note.is_empty() {
        lines.push(format!("    note: {},", string(&game.note)));
    }
    lines.extend(game.created.map(|date| format!("    created: {},", write_date(date))));
    lines.push("    board: (\n        people: [".into());
    lines.extend(game.board.people().iter().map(|Person { id, name, value, position: [x, y], limits }| {
        let name = name.as_ref().map(|name| format!("name: {}, ", string(name))).unwrap_or_default();
        format!("            (id: {id}, {name}value: {value}, position: ({x}, {y}){}),", write_limits(*limits))
    }));
    let edges = game.board.draft().edges.iter().map(|(a, b)| format!("({a}, {b})"));
    lines.push(format!("        ],\n        edges: {},\n    ),", filled_list(edges)));
    if let Some(par) = game.par {
        let par = match par {
            Par::Moves { moves, proven: true } => format!("proven({moves})"),
            Par::Moves { moves, proven: false } => format!("best_known({moves})"),
            Par::Unwinnable => "unwinnable".into(),
        };
        lines.push(format!("    par: {par},\n    par_for: {:#010x},", game.board.fingerprint()));
    }
    for (key, records) in [("plays", &game.records()), ("set_aside", &game.set_aside), ("cleared", &game.cleared)] {
        if !records.is_empty() {
            lines.push(format!("    {key}: ["));
            lines.extend(records.iter().map(write_play));
            lines.push("    ],".into());
        }
    }
    lines.join("\n") + "\n)\n"
}

fn write_limits(Limits { gives, takes }: Limits) -> String {
    let fields = [("gives", gives), ("takes", takes)].map(|(key, most)| Some(format!("{key}: {}", most?)));
    let fields: Vec<_> = fields.into_iter().flatten().collect();
    if fields.is_empty() { String::new() } else { format!(", limits: ({})", fields.join(", ")) }
}

fn write_play(record: &Record) -> String {
    let date = record.date.map(|date| format!("date: {}, ", write_date(date))).unwrap_or_default();
    let help = match record.help {
        Help::Unaided => String::new(),
        help => format!("help: \"{}\", ", help_word(help)),
    };
    let moves = record.moves.iter().map(|&(id, gives)| MoveWords(id, gives).to_string());
    format!("        ({date}{help}moves: {}),", filled_list(moves))
}

fn write_date(date: DateTime) -> String {
    format!("\"{}\"", date.strftime("%Y-%m-%d %H:%M:%S"))
}

/// RON's escapes are Rust's.
fn string(text: &str) -> String {
    format!("{text:?}")
}

/// A list two levels deep, with as many items on a line as fit.
fn filled_list(items: impl Iterator<Item = String>) -> String {
    let (mut list, mut width) = ("[".to_owned(), LINE_WIDTH);
    for item in items {
        if width + item.len() + 2 > LINE_WIDTH {
            list += "\n           ";
            width = 11;
        }
        list += &format!(" {item},");
        width += item.len() + 2;
    }
    if list == "[" { "[]".into() } else { list + "\n        ]" }
}
