//! Bytes into text, for every file that is read. The tables come from libraries, or in a browser from the browser.

pub use tables::{composed, without_entities};
use tables::{decode_as, guess_encoding};

use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("format-not-text", line = .line.to_string()))]
pub struct NotText {
    pub line: usize,
}

/// The text, with a warning that names its encoding if that isn't Unicode.
pub fn decode(bytes: &[u8]) -> Result<(String, Option<String>), NotText> {
    let line = match (utf16(bytes), str::from_utf8(bytes)) {
        (None, Ok(text)) => return Ok((text.strip_prefix('\u{feff}').unwrap_or(text).to_owned(), None)),
        (None, Err(error)) => line_of(bytes, error),
        (Some(_), _) => 1,
    };
    let encoding = utf16(bytes).map_or_else(|| guess_encoding(bytes), str::to_owned);
    let is_binary = |c: char| c.is_control() && !c.is_whitespace() && c != '\u{1a}';
    let text = decode_as(&encoding, bytes).filter(|text| !text.contains(is_binary)).ok_or(NotText { line })?;
    Ok((text, utf16(bytes).is_none().then(|| say!("format-guessed-text", line = line.to_string(), encoding))))
}

/// For files that we wrote, and may write again: there, anything but Unicode is damage.
pub fn decode_unicode(bytes: &[u8]) -> Result<String, NotText> {
    match (utf16(bytes), str::from_utf8(bytes)) {
        (None, Err(error)) => Err(NotText { line: line_of(bytes, error) }),
        _ => decode(bytes).map(|(text, _)| text),
    }
}

/// Its label, if the bytes start with UTF-16's byte-order mark or with one of its ASCII characters.
pub fn utf16(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some("UTF-16LE"),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some("UTF-16BE"),
        _ => None,
    }
}

fn line_of(bytes: &[u8], error: std::str::Utf8Error) -> usize {
    bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count()
}

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
    use encoding_rs::Encoding;
    use unicode_normalization::UnicodeNormalization;

    pub fn guess_encoding(bytes: &[u8]) -> String {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        marked.unwrap_or_else(|| detector.guess(None, Utf8Detection::Deny)).name().to_owned()
    }

    pub fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
        let (text, has_errors) = Encoding::for_label(label.as_bytes())?.decode_with_bom_removal(bytes);
        (!has_errors).then(|| text.into_owned())
    }

    /// Unicode's NFC, in which "ë" has one spelling.
    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    /// With "ë" for HTML's `&euml;`.
    pub fn without_entities(text: &str) -> String {
        html_escape::decode_html_entities(text).into_owned()
    }
}

#[cfg(target_arch = "wasm32")]
mod tables {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "./host.js")]
    extern "C" {
        #[wasm_bindgen(js_name = guessEncoding)]
        pub fn guess_encoding(bytes: &[u8]) -> String;
        #[wasm_bindgen(js_name = decodeAs)]
        pub fn decode_as(label: &str, bytes: &[u8]) -> Option<String>;
        pub fn composed(text: &str) -> String;
        #[wasm_bindgen(js_name = withoutEntities)]
        pub fn without_entities(text: &str) -> String;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_unicode_gives_the_same_text() {
        let units = || "a\n−1".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect();
        for bytes in ["a\n−1".as_bytes(), "\u{feff}a\n−1".as_bytes(), &little, &big] {
            assert_eq!(decode(bytes), Ok(("a\n−1".into(), None)));
            assert_eq!(decode_unicode(bytes).as_deref(), Ok("a\n−1"));
        }
        assert_eq!(decode_unicode(b"fine\nZo\xeb"), Err(NotText { line: 2 }));
    }

    #[test]
    fn any_other_encoding_is_read_and_named() {
        for (name, text) in [
            ("windows-1252", "Zoë,André\nAndré,Søren"),
            ("windows-1250", "Łukasz,Paweł\nPaweł,Małgorzata\nMałgorzata,Stanisław"),
            ("windows-1251", "Пётр,Анна\nАнна,Сергей"),
            ("GBK", "小明,小红\n小红,张伟"),
            ("Shift_JIS", "太郎,さくら\nさくら,花子"),
        ] {
            let (bytes, ..) = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap().encode(text);
            let (read, warning) = decode(&bytes).unwrap();
            assert!(read == text && warning.as_ref().unwrap().contains(name), "{read} {warning:?}");
        }
        for damaged in [&b"\x89PNG\r\n\0"[..], b"\xef\xbb\xbfZo\xeb", b"\xff\xfea\0b"] {
            assert_eq!(decode(damaged), Err(NotText { line: 1 }));
        }
    }
}
