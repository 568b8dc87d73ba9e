//! Small helpers for text that people write and read.

use std::fmt::Display;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: this is not UTF-8 or UTF-16 text")]
pub struct NotText {
    pub line: usize,
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => decode_utf8(rest),
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_utf8(bytes),
    }
}

fn decode_utf8(bytes: &[u8]) -> Result<String, NotText> {
    str::from_utf8(bytes)
        .map(str::to_owned)
        .map_err(|error| NotText { line: 1 + bytes[..error.valid_up_to()].iter().filter(|&&b| b == b'\n').count() })
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    let stop = |text: &str| NotText { line: 1 + text.matches('\n').count() };
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| stop(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(stop(&text)) }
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

/// "1 move", "2,000 moves".
pub fn counted(number: impl Display, one: &str, many: &str) -> String {
    let number = grouped(number);
    format!("{number} {}", if number == "1" { one } else { many })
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
    fn every_encoding_gives_the_same_text() {
        let units = || "a\n−1".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect();
        for bytes in ["a\n−1".as_bytes(), "\u{feff}a\n−1".as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).as_deref(), Ok("a\n−1"));
        }
        assert_eq!(decode(b"fine\n\xc3("), Err(NotText { line: 2 }));
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(grouped(-1_234_567), "−1,234,567");
        assert_eq!(counted(1, "move", "moves"), "1 move");
        assert_eq!(counted(100, "move", "moves"), "100 moves");
    }
}
