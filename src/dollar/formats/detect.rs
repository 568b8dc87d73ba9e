//! Telling a file's format from its content, and handing it to that format's reader.

use std::borrow::Cow;

use super::graphs::{self, dot, graphml, node_link};
use super::{Contents, FormatError, Reading, Shape, chipfiring, code, foreign, graph6, link, loose, native, original};

pub const BACKUP_FORMAT: &str = "dollar-game-backup";

/// Even one that is cut short or damaged, or whose keys were sorted. Quotes within a JSON string are escaped.
pub fn is_backup(text: &str) -> bool {
    let is_format =
        |before: &str| before.trim_end().strip_suffix(':').is_some_and(|key| key.trim_end().ends_with("\"format\""));
    is_json(text) && text.match_indices(&format!("\"{BACKUP_FORMAT}\"")).any(|(at, _)| is_format(&text[..at]))
}

pub fn is_graph6(text: &str, reading: &Reading) -> bool {
    reading
        .read_as
        .map_or_else(|| graph6::looks_like(text) && foreign::check_text(text).is_ok(), |shape| shape == Shape::Graph6)
}

/// The text from its first word or bracket, past any comments of RON and JSON.
fn opening(text: &str) -> Cow<'_, str> {
    match text.trim_start_matches(loose::is_blank) {
        start if start.starts_with('/') => loose::plain(start).trim_start().to_owned().into(),
        start => start.into(),
    }
}

fn is_json(text: &str) -> bool {
    opening(text).starts_with('{')
}

/// An edge list may start with a bracket too, as "(0, 0) (0, 1)".
fn is_ron(text: &str) -> bool {
    let start = opening(text);
    let is_tuple =
        |inside: &str| inside.trim_start_matches('(').starts_with(|c: char| c.is_numeric() || "-'".contains(c));
    start.strip_prefix('(').is_some_and(|inside| !is_tuple(inside) && !inside.starts_with("tlp "))
        || ["#![", "Game(", "game("].iter().any(|opening| start.starts_with(opening))
}

pub fn is_structured(text: &str) -> bool {
    is_json(text) || is_ron(text)
}

fn unknown(text: &str) -> FormatError {
    match text.find(|character| !loose::is_blank(character)) {
        Some(start) => FormatError::Unknown(loose::line_at(text, start)),
        None => FormatError::Empty,
    }
}

/// The library's own files. A damaged one must not pass for an edge list.
pub fn parse_saved(text: &str) -> Result<Contents, FormatError> {
    if is_ron(text) {
        return native::read(text);
    }
    read_game_format(text, &Reading::default()).unwrap_or_else(|| Err(unknown(text)))
}

pub fn parse(text: &str, reading: &Reading) -> Result<Contents, FormatError> {
    let fenced = loose::unfenced(text).filter(|_| !is_ron(text) && !is_json(text));
    let text = fenced.as_deref().unwrap_or(text);
    // graph6 comes first, as a graph of 60 people starts with a brace.
    if is_graph6(text, reading) {
        graph6::read(text)
    } else if is_backup(text) {
        Err(FormatError::Backup)
    } else if is_ron(text) {
        native::read(text)
    } else if dot::looks_like(text) {
        dot::read(text, reading)
    } else if graphml::looks_like(text) {
        graphml::read(text, reading)
    } else if let Some(contents) = read_game_format(text, reading) {
        contents
    } else {
        if reading.read_as.is_none() {
            foreign::check_text(text)?;
        }
        if opening(text).starts_with('<') { Err(unknown(text)) } else { graphs::read_table(text, reading) }
    }
}

/// JSON of any kind, chipfiring's text, or a share code.
fn read_game_format(text: &str, reading: &Reading) -> Option<Result<Contents, FormatError>> {
    if is_json(text) {
        Some(loose::Value::from_json(text).and_then(|root| match &root {
            root if node_link::looks_like(root) => node_link::read(root, reading),
            root if chipfiring::is_json(root) => chipfiring::read_json(root),
            root => original::read(root),
        }))
    } else if chipfiring::is_text(text) {
        Some(chipfiring::read_text(text))
    } else if code::looks_like(text) {
        let name = link::title(text).unwrap_or_default();
        let board = code::decode(text).map_err(FormatError::Code);
        Some(board.map(|board| Contents { draft: board.into(), placed: true, name, ..Contents::default() }))
    } else {
        None
    }
}
