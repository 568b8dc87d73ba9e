//! Small helpers for text that people write and read.

use std::fmt::Display;

use crate::words::say;

/// Users' text, fit for a terminal, a page or the window: it stays on one line, commands nothing, and can't turn what
/// follows it around. Every name, title, seed and file name is shown through this.
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
    text.chars().filter(|&c| !is_direction_mark(c)).map(|c| if is_control(c) { ' ' } else { c }).collect()
}

/// JSON on one line, with escapes for what [`printable`] would take out, so that it still holds the exact text.
pub fn printable_json(json: impl Display) -> String {
    let json = json.to_string();
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        match is_control(character) || is_direction_mark(character) {
            true => escaped += &format!("\\u{:04x}", u32::from(character)),
            false => escaped.push(character),
        }
    }
    escaped
}

/// With the line and paragraph separators, and the two characters that XML forbids.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
}

/// Unicode's Bidi_Control.
fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A whole number with thousands separators and a true minus sign: "−1,000".
pub fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let (sign, digits) = plain.strip_prefix('-').map_or(("", plain.as_str()), |digits| ("−", digits));
    let mut text = sign.to_owned();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "$3", "−$1,000".
pub fn dollars(value: i64) -> String {
    format!("{}${}", if value < 0 { "−" } else { "" }, grouped(value.unsigned_abs()))
}

/// "1 move", "2,000 moves".
pub fn counted(number: impl Display, one: &str, many: &str) -> String {
    let number = grouped(number);
    format!("{number} {}", if number == "1" { one } else { many })
}

/// "a, b, c".
pub fn listed(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(items, &say!("between-items"))
}

/// "a; b; c".
pub fn clauses(clauses: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(clauses, &say!("between-clauses"))
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    joined(sentences, &say!("between-sentences"))
}

fn joined(parts: impl IntoIterator<Item = impl AsRef<str>>, between: &str) -> String {
    Vec::from_iter(parts.into_iter().map(|part| part.as_ref().to_owned())).join(between)
}

/// What went wrong with a file. The system words that in English, so other languages go by its kind.
pub fn io_cause(error: &std::io::Error) -> String {
    let kind = error.raw_os_error().map(|_| format!("{:?}", error.kind())).unwrap_or_default();
    say!("system-error", kind, english = error.to_string())
}

/// With its first letter in upper case.
pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text() {
        let name = "\u{1b}[2J\u{9b}Zoë\n\u{202e}שלום\u{2067} 👩\u{200d}🏫";
        assert_eq!(printable(name), " [2J Zoë שלום 👩\u{200d}🏫");
        let json = printable_json(serde_json::json!(name));
        assert_eq!((printable(&json), serde_json::from_str(&json).ok()), (json.clone(), Some(name.to_owned())));
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(grouped(-1_234_567), "−1,234,567");
        assert_eq!(counted(1, "move", "moves"), "1 move");
        assert_eq!(counted(100, "move", "moves"), "100 moves");
    }
}
