//! Sentences with slots, which serve both to write a story and to read one back.

/// How a sentence points at one of the people in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// `{A}`, `{B}`, `{C}`: by name.
    Name,
    /// `{a}`, `{b}`, `{c}`: by the item that they hold at that moment.
    Holds,
    /// `{a0}`, `{b0}`: by the item that they started with.
    StartedWith,
    /// `{a?}`, `{b?}`: by an item, without saying when they had it. Read, but never written.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A clue to the first, second or third role.
    Role(Clue, usize),
    /// `{n}`: how many people or items there are.
    PeopleCount,
    /// `{k}`: how many steps there are.
    StepCount,
    /// `{names}`: everybody.
    Names,
    /// `{*}`: text that doesn't matter.
    Anything,
}

#[derive(Debug)]
pub enum Piece {
    Text(String),
    Slot(Slot),
}

#[derive(Debug)]
pub struct Template(Vec<Piece>);

/// What each slot matched.
pub type Filling<'a> = Vec<(Slot, &'a str)>;

/// In bytes. It bounds the search for where a name ends.
pub const LONGEST_NAME: usize = 80;

impl Template {
    pub fn new(source: &str) -> Self {
        let piece = |(at, part): (usize, &str)| match part {
            "" => None,
            _ if at % 2 == 0 => Some(Piece::Text(part.to_owned())),
            _ => Some(Piece::Slot(slot(part))),
        };
        Self(source.split(['{', '}']).enumerate().filter_map(piece).collect())
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub fn clues(&self) -> impl Iterator<Item = (Clue, usize)> {
        self.0.iter().filter_map(|piece| match *piece {
            Piece::Slot(Slot::Role(clue, role)) => Some((clue, role)),
            _ => None,
        })
    }

    /// Matches all of `text`, in any letter case, filling roles only with names that `fits` allows.
    pub fn read<'a>(&self, text: &'a str, fits: &dyn Fn(Clue, &str) -> bool) -> Option<Filling<'a>> {
        fill(&self.0, text, fits)
    }
}

fn slot(code: &str) -> Slot {
    match code.as_bytes() {
        [role @ b'A'..=b'C'] => Slot::Role(Clue::Name, usize::from(role - b'A')),
        [role @ b'a'..=b'c'] => Slot::Role(Clue::Holds, usize::from(role - b'a')),
        [role @ b'a'..=b'c', b'0'] => Slot::Role(Clue::StartedWith, usize::from(role - b'a')),
        [role @ b'a'..=b'c', b'?'] => Slot::Role(Clue::Plain, usize::from(role - b'a')),
        b"n" => Slot::PeopleCount,
        b"k" => Slot::StepCount,
        b"names" => Slot::Names,
        _ => Slot::Anything,
    }
}

fn fill<'a>(pieces: &[Piece], text: &'a str, fits: &dyn Fn(Clue, &str) -> bool) -> Option<Filling<'a>> {
    match *pieces {
        [] => text.is_empty().then(Vec::new),
        [Piece::Text(ref words), ref rest @ ..] => fill(rest, after(text, words)?, fits),
        [Piece::Slot(slot @ (Slot::Names | Slot::Anything))] => Some(vec![(slot, text)]),
        [Piece::Slot(slot), ref rest @ ..] => (1..=text.len().min(LONGEST_NAME)).find_map(|end| {
            let (value, remainder) = text.split_at_checked(end)?;
            let next_fits = match rest.first() {
                Some(Piece::Text(words)) => after(remainder, words).is_some(),
                _ => remainder.is_empty(),
            };
            let allowed = next_fits
                && match slot {
                    Slot::Role(clue, _) => !value.contains([',', ':']) && fits(clue, value),
                    _ => value.parse::<usize>().is_ok(),
                };
            let mut filling = allowed.then(|| fill(rest, remainder, fits))??;
            filling.insert(0, (slot, value));
            Some(filling)
        }),
    }
}

/// What follows `prefix`, if `text` starts with it in any letter case.
pub fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

/// Turns full-width and typographic forms into plain ones.
pub fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '‘' | '’' => '\'',
        '“' | '”' | '「' | '」' | '『' | '』' => '"',
        '–' | '—' | '−' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        _ => character,
    }
}

/// Plain punctuation, and a single space only where one separates two words.
pub fn tidy(text: &str) -> String {
    let needs_no_space = |character: char| matches!(character, ',' | ':' | '\u{4e00}'..='\u{9fff}');
    let text: String = text.chars().map(plain).collect();
    let mut tidied = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !(tidied.is_empty() || tidied.ends_with(needs_no_space) || word.starts_with(needs_no_space)) {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}
