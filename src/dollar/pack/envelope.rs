//! The outside of a pack's code and of a result's. Each gives its own length, so that it can be picked out of a mail
//! that has wrapped it, quoted it, or run it into other words.

use crate::dollar::formats::sealed::{CHECKSUM_BYTES, LETTERS, Reader, Writer, is_break, seal, unseal};

const VERSION: u8 = b'1';
/// As in `dgp1-`.
const MARK_LENGTH: usize = 5;
/// Eight letters are five whole bytes.
const GROUP: usize = 8;

#[derive(Clone, Copy)]
pub struct Kind {
    letter: u8,
    /// The length of the longest code that is read.
    pub most_characters: usize,
}

pub const PACK: Kind = Kind { letter: b'p', most_characters: 100_000 };
pub const RESULT: Kind = Kind { letter: b'r', most_characters: 400_000 };

pub struct Found {
    pub line: usize,
    pub body: Result<Vec<u8>, Damage>,
}

pub enum Damage {
    OtherVersion,
    TooLong,
    /// With how the body seems to start.
    Typo(Vec<u8>),
}

impl Kind {
    pub fn wrap(self, body: &[u8]) -> String {
        let mut out = Writer::default();
        out.bytes(body);
        format!("dg{}{}-{}", char::from(self.letter), char::from(VERSION), seal(&out.0))
    }

    /// Every code of this kind in the text, in order.
    pub fn find(self, text: &str) -> impl Iterator<Item = Found> {
        let (letters, line_starts) = squeezed(text);
        (0..letters.len()).filter_map(move |at| match letters[at..] {
            [b'd', b'g', letter, version @ b'0'..=b'9', b'-', next, ..]
                if letter == self.letter && next.is_ascii_alphanumeric() =>
            {
                let line = 1 + line_starts.partition_point(|&start| start <= at);
                let body = if version == VERSION {
                    self.open(&letters[at + MARK_LENGTH..])
                } else {
                    Err(Damage::OtherVersion)
                };
                Some(Found { line, body })
            }
            _ => None,
        })
    }

    fn open(self, rest: &[u8]) -> Result<Vec<u8>, Damage> {
        let is_letter = |letter: &&u8| letter.is_ascii_alphanumeric() && **letter != b'u';
        let run = &rest[..rest.iter().take(self.most_characters + 1).take_while(is_letter).count()];
        let start = LETTERS.decode(&run[..run.len().min(64 * GROUP) / GROUP * GROUP]).unwrap_or_default();
        let mut input = Reader(&start);
        let length: u32 = input.whole().ok_or(Damage::Typo(Vec::new()))?;
        let header = start.len() - input.0.len();
        let needed = (8 * (u64::from(length) + (header + CHECKSUM_BYTES) as u64)).div_ceil(5);
        let typo = || Damage::Typo(input.0.to_vec());
        if needed + MARK_LENGTH as u64 > self.most_characters as u64 {
            return Err(if run.len() + MARK_LENGTH > self.most_characters { Damage::TooLong } else { typo() });
        }
        Ok(run.get(..needed as usize).and_then(unseal).ok_or_else(typo)?.split_off(header))
    }
}

/// The text in lower-case ASCII, without what mail puts inside a long word, and where in that each later line starts.
fn squeezed(text: &str) -> (Vec<u8>, Vec<usize>) {
    let (mut letters, mut line_starts) = (Vec::with_capacity(text.len()), Vec::new());
    for character in text.chars() {
        match character {
            '\n' => line_starts.push(letters.len()),
            // A reply's quoting, and quoted-printable's soft line break.
            '>' | '=' => {}
            '\u{2010}'..='\u{2015}' | '\u{ff0d}' => letters.push(b'-'),
            _ if is_break(character) => {}
            _ => letters.push(u8::try_from(character.to_ascii_lowercase()).unwrap_or(b'?')),
        }
        if let [.., b'%', b'2', b'0'] | [.., b'%', b'0', b'a' | b'd'] = letters[..] {
            letters.truncate(letters.len() - 3);
        }
    }
    (letters, line_starts)
}
