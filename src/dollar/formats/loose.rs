//! What every reader forgives: letter case, stray spaces, typographic minus signs, and numbers spelled other ways.

use std::collections::HashMap;

use jiff::civil::DateTime;

pub use super::value::Value;
use crate::dollar::Help;

pub const MINUS_SIGNS: [char; 7] = ['−', '–', '—', '‐', '‑', '‒', '－'];

/// White space, a byte-order mark out of place, a zero-width space, or the end-of-file mark of DOS.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// With single spaces, and none at the ends.
pub fn tidy(text: &str) -> String {
    text.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The same for every spelling of a name that looks the same.
pub fn name_key(name: &str) -> String {
    if name.is_ascii() { tidy(name) } else { crate::decoding::composed(&tidy(name)) }
}

/// What a name stands for. Its letter case matters only where two names differ in nothing else.
pub fn find_name<T: Copy>(known: &HashMap<String, T>, name: &str) -> Option<T> {
    known.get(name).copied().or_else(|| {
        let name = name.to_lowercase();
        let mut alike = known.iter().filter(|(known, _)| known.to_lowercase() == name);
        alike.next().filter(|_| alike.next().is_none()).map(|(_, &found)| found)
    })
}

/// The number of the line that holds a byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].replace("\r\n", "\n").matches(['\n', '\r']).count()
}

/// What is in the text's one Markdown fence, still on its own lines.
pub fn unfenced(text: &str) -> Option<String> {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|fence| trim(line).starts_with(fence));
    // Three backticks are a line of graph6 too, if a lot more follows them.
    let mut fences = lines(text).filter(|(_, line)| is_fence(line) && line.len() < 40).map(|(number, _)| number);
    let (Some(first), Some(last), None) = (fences.next(), fences.next(), fences.next()) else { return None };
    Some(lines(text).take(last - 1).flat_map(|(number, line)| [if number > first { line } else { "" }, "\n"]).collect())
}

/// Each line with its number, whichever way lines end.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// JSON or RON with plain spaces, plain minus signs, lower case, and no comments or trailing commas, outside
/// its strings. Everything stays on its line, and but for a `NaN` before it, in its column.
pub fn plain(text: &str) -> String {
    #[derive(Clone, Copy)]
    enum Within {
        Code,
        String,
        Escape,
        LineComment,
        /// From this offset.
        BlockComment(usize),
    }
    let mut plain = String::with_capacity(text.len());
    let mut within = Within::Code;
    let mut characters = text.char_indices();
    while let Some((offset, character)) = characters.next() {
        // Python writes these bare, which JSON forbids. As text, they matter only where a number is needed.
        let bare = || ["NaN", "Infinity", "-Infinity"].into_iter().find(|word| text[offset..].starts_with(word));
        if let (Within::Code, 'N' | 'I' | '-') = (within, character)
            && let Some(word) = bare()
        {
            plain.extend(["\"", word, "\""]);
            characters.nth(word.len() - 2);
            continue;
        }
        let written;
        (written, within) = match (within, character) {
            (Within::Code, '"') | (Within::Escape, _) => (character, Within::String),
            (Within::String, '\\') => (character, Within::Escape),
            (Within::String, '"') | (Within::Code | Within::LineComment, '\n' | '\r') => (character, Within::Code),
            (Within::String, _) | (Within::BlockComment(_), '\n') => (character, within),
            (Within::Code, '/') if text[offset..].starts_with("//") => (' ', Within::LineComment),
            (Within::Code, '/') if text[offset..].starts_with("/*") => (' ', Within::BlockComment(offset)),
            // The star of "/*/" can't both open and close.
            (Within::BlockComment(start), '/') if text[start + 2..offset.max(start + 2)].ends_with('*') => {
                (' ', Within::Code)
            }
            (Within::LineComment | Within::BlockComment(_), _) => (' ', within),
            // RON's only words that need a capital.
            (Within::Code, 'S' | 'N') if ["Some", "None"].iter().any(|word| text[offset..].starts_with(word)) => {
                (character, within)
            }
            (Within::Code, ' '..='~') => (character.to_ascii_lowercase(), within),
            (Within::Code, _) if MINUS_SIGNS.contains(&character) => ('-', within),
            (Within::Code, _) => (if is_blank(character) { ' ' } else { character }, within),
        };
        if matches!((within, written), (Within::Code, ']' | '}')) {
            blank_trailing_comma(&mut plain);
        }
        plain.push(written);
    }
    plain
}

fn blank_trailing_comma(code: &mut String) {
    if let Some(before) =
        code.trim_end().strip_suffix(',').filter(|before| !before.trim_end().ends_with(['[', '{', ',']))
    {
        code.replace_range(before.len()..=before.len(), " ");
    }
}

/// A finite number, with a point or a comma before its decimals.
pub fn parse_number(text: &str) -> Option<f64> {
    let number = trim(text).parse().or_else(|_| trim(text).replace(MINUS_SIGNS, "-").replace(',', ".").parse());
    number.ok().filter(|number: &f64| number.is_finite())
}

pub fn is_number(text: &str) -> bool {
    parse_number(text).is_some()
}

/// "−3", "+3" and "3.0" are integers. One that is too large for `i64` saturates.
pub fn parse_integer(text: &str) -> Option<i64> {
    let text = trim(text).replace(MINUS_SIGNS, "-");
    // "1.000" is left unread: it may mean a thousand.
    let whole = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text);
    whole.parse().map_or_else(
        |error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow => Some(i64::MAX),
            std::num::IntErrorKind::NegOverflow => Some(-i64::MAX),
            _ => None,
        },
        |number: i64| Some(number.max(-i64::MAX)),
    )
}

/// "2022-05-18 12:21:02", or day first: "18/05/2022 12:21:02". The seconds, or the whole time, may be missing.
pub fn parse_date(text: &str) -> Option<DateTime> {
    let parts = text.split(|c| is_blank(c) || "/-.:,Tt".contains(c)).filter(|part| !part.is_empty());
    let parts: Vec<_> = parts.take(7).collect();
    let (year, month, day, time) = match parts.as_slice() {
        [year, month, day, time @ ..] if year.len() == 4 => (year, month, day, time),
        [day, month, year, time @ ..] if year.len() == 4 => (year, month, day, time),
        _ => return None,
    };
    let clock = |place: usize| time.get(place).map_or(Some(0), |part| part.parse().ok());
    if time.len() == 1 || time.iter().any(|part| !part.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    DateTime::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?, clock(0)?, clock(1)?, clock(2)?, 0).ok()
}

/// 1 for a give and −1 for a take.
pub fn parse_verb(text: &str) -> Option<i64> {
    let verbs = [("give", 1), ("gives", 1), ("take", -1), ("takes", -1)];
    verbs.into_iter().find(|(verb, _)| trim(text).eq_ignore_ascii_case(verb)).map(|(_, sign)| sign)
}

/// How files spell each kind of help.
pub fn help_word(help: Help) -> &'static str {
    match help {
        Help::Unaided => "unaided",
        Help::Hinted => "hinted",
        Help::Solver => "solver",
    }
}

pub fn parse_help(text: &str) -> Option<Help> {
    [Help::Unaided, Help::Hinted, Help::Solver]
        .into_iter()
        .find(|&help| trim(text).eq_ignore_ascii_case(help_word(help)))
}

/// A piece of a file to quote in a message: short, and on one line.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}
