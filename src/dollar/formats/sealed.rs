//! What every kind of code is made of: small numbers as bytes, and bytes as letters under a checksum.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

pub const SYMBOLS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
pub const CHECKSUM_BYTES: usize = 4;

/// Crockford's base 32, which can be copied from paper: case doesn't matter, and no two symbols look alike.
pub static LETTERS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str(SYMBOLS);
    letters.translate.from.push_str("oil");
    letters.translate.to.push_str("011");
    letters.encoding().expect("32 distinct symbols")
});

/// Mail and chat programs break long words with soft hyphens and zero-width spaces.
pub fn is_break(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{ad}' | '\u{200b}' | '\u{feff}')
}

pub fn seal(bytes: &[u8]) -> String {
    LETTERS.encode(&[bytes, &crc32fast::hash(bytes).to_le_bytes()].concat())
}

/// `None` if the letters, which are in lower case, have a typo.
pub fn unseal(letters: &[u8]) -> Option<Vec<u8>> {
    let bytes = LETTERS.decode(letters).ok()?;
    let (checked, sum) = bytes.split_last_chunk()?;
    (crc32fast::hash(checked) == u32::from_le_bytes(*sum)).then(|| checked.to_vec())
}

/// Numbers are zigzagged, and written seven bits to a byte, lowest first.
#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, number: i64) {
        let mut bits = ((number << 1) ^ (number >> 63)) as u64;
        while bits >= 0x80 {
            self.0.push(bits as u8 | 0x80);
            bits >>= 7;
        }
        self.0.push(bits as u8);
    }

    /// After their length.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as i64);
        self.0.extend(bytes);
    }
}

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    /// Five bytes hold any number of a board, and keep sums far from overflow.
    pub fn number(&mut self) -> Option<i64> {
        let length = 1 + self.0.iter().take(5).position(|&byte| byte < 0x80)?;
        let bits = self.0.split_off(..length)?.iter().rfold(0, |bits, &byte| bits << 7 | i64::from(byte & 0x7f));
        Some((bits >> 1) ^ -(bits & 1))
    }

    /// A number that must be in the range of `T`.
    pub fn whole<T: TryFrom<i64>>(&mut self) -> Option<T> {
        self.number()?.try_into().ok()
    }

    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let length = self.whole()?;
        self.0.split_off(..length)
    }

    pub fn text(&mut self, length: i64) -> Option<String> {
        String::from_utf8(self.0.split_off(..length.try_into().ok()?)?.to_vec()).ok()
    }
}
