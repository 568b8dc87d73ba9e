//! Splitting a line into words, and reading a word as a number, a choice or a person.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::{ConsoleError, bad_input};
use crate::dollar::Draft;
use crate::dollar::coach::cast_name;
use crate::dollar::formats::{parse_integer, quoted};
use crate::text::printable;
use crate::words::say;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub struct Word<'a> {
    pub text: &'a str,
    /// Where it starts in the line, its quote included.
    pub start: usize,
    /// Whether it runs to the end of the line, with neither a space nor a closing quote after it.
    pub is_open: bool,
}

/// A quote counts only at the start of a word, and nothing is escaped, so `Ann's` and `C:\games` need no care.
pub fn scan(line: &str) -> impl Iterator<Item = Word<'_>> {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let (start, first) = (line.len() - rest.len(), rest.chars().next()?);
        let (body, parts) = match QUOTES.iter().find(|(opening, _)| *opening == first) {
            Some(&(_, closing)) => {
                let body = &rest[first.len_utf8()..];
                (body, body.split_once(closing))
            }
            None => (rest, rest.split_once(char::is_whitespace)),
        };
        let text;
        (text, rest) = parts.unwrap_or((body, ""));
        Some(Word { text, start, is_open: parts.is_none() })
    })
}

/// If the last `text_words` are several, they become one, just as they were typed.
pub fn split(line: &str, text_words: usize) -> Result<Vec<&str>, ConsoleError> {
    let mut words: Vec<_> = scan(line).collect();
    let text = (text_words > 1).then(|| line[words.split_off(words.len() - text_words)[0].start..].trim_end());
    if words.iter().any(|word| word.is_open && word.start + word.text.len() < line.len()) {
        return Err(bad_input(say!("console-open-quote")));
    }
    Ok(words.iter().map(|word| word.text).chain(text).collect())
}

/// `text`, written so that it is read back as one word.
pub fn as_word(text: &str) -> String {
    if !text.contains(char::is_whitespace) && !text.starts_with(QUOTES.map(|pair| pair.0)) {
        return text.to_owned();
    }
    let (opening, closing) = QUOTES.into_iter().find(|pair| !text.contains(pair.1)).unwrap_or(QUOTES[0]);
    format!("{opening}{text}{closing}")
}

/// The cause with a likely fix, if any of `known` is near enough to `word`.
pub fn did_you_mean(cause: &str, word: &str, known: impl IntoIterator<Item = impl Display>) -> Option<String> {
    let word: String = word.to_lowercase().chars().take(40).collect();
    let length = word.chars().count();
    let distance = |name: &str| match name.to_lowercase() {
        name if length > 1 && name.starts_with(&word) => 1,
        name => strsim::damerau_levenshtein(&word, &name),
    };
    let (distance, nearest) =
        known.into_iter().map(|name| name.to_string()).map(|name| (distance(&name), name)).min()?;
    (distance <= (length + 1) / 3).then(|| say!("console-did-you-mean", cause, nearest))
}

/// The one of `choices` that `word` names, or else `refusal` with advice.
pub fn choice<T: Display + Copy>(word: &str, choices: &[T], refusal: &str) -> Result<T, ConsoleError> {
    choices.iter().copied().find(|choice| choice.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
        let all = crate::text::listed(choices.iter().map(T::to_string));
        let advised = did_you_mean(refusal, word, choices);
        bad_input(advised.unwrap_or_else(|| say!("console-choose-from", cause = refusal, choices = all)))
    })
}

/// `subject` selects a variant of the refusal in the catalogue.
pub fn integer(word: &str, subject: &str, range: RangeInclusive<i64>) -> Result<i64, ConsoleError> {
    parse_integer(word).filter(|number| range.contains(number)).ok_or_else(|| {
        bad_input(say!("console-not-integer", subject, least = range.start(), most = range.end(), word = quoted(word)))
    })
}

/// Also reads "1,5" and "150%".
pub fn decimal(word: &str, subject: &str, range: RangeInclusive<f32>) -> Result<f32, ConsoleError> {
    let (digits, unit) = word.strip_suffix('%').map_or((word, 1.0), |digits| (digits, 100.0));
    let number = digits.replace(',', ".").parse::<f32>().ok().map(|number| number / unit);
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start().to_string(), range.end().to_string());
        bad_input(say!("console-not-decimal", subject, least, most, word = quoted(word)))
    })
}

pub fn game_number(word: &str) -> Result<u32, ConsoleError> {
    word.trim_start_matches('#').parse().map_err(|_| bad_input(say!("console-not-game-number", word = quoted(word))))
}

/// The place of the person with this index or name, which may be the one that the cast gives them.
pub fn find_person(word: &str, draft: &Draft) -> Option<usize> {
    let people = || draft.people.iter();
    (people().position(|person| person.label() == word))
        .or_else(|| people().position(|person| word.parse() == Ok(person.id)))
        .or_else(|| people().position(|person| person.label().to_lowercase() == word.to_lowercase()))
        .or_else(|| {
            let is_called = |name: String| name.eq_ignore_ascii_case(word);
            (0..draft.people.len()).find(|&place| cast_name(&draft.people, place).is_some_and(is_called))
        })
}

pub fn person(word: &str, draft: &Draft) -> Result<usize, ConsoleError> {
    find_person(word, draft).ok_or_else(|| {
        let names = draft.people.iter().filter_map(|person| person.name.as_deref()).map(printable);
        let cause = say!("console-no-person", word = quoted(word));
        bad_input(did_you_mean(&cause, word, names).unwrap_or(cause))
    })
}

/// The parts of "3,6,7", unless that is somebody's name.
pub fn listed_people<'a>(word: &'a str, draft: &Draft) -> Vec<&'a str> {
    if find_person(word, draft).is_some() { vec![word] } else { word.split([',', '，']).map(str::trim).collect() }
}

pub fn people(word: &str, draft: &Draft) -> Result<Vec<usize>, ConsoleError> {
    let mut people = Vec::new();
    for part in listed_people(word, draft) {
        // "give 3, 6" must not pass for six gives.
        let place = Some(part).filter(|part| !part.is_empty()).map(|part| person(part, draft)).transpose()?;
        people.push(place.filter(|place| !people.contains(place)).ok_or_else(|| bad_input(say!("console-bad-list")))?);
    }
    Ok(people)
}
