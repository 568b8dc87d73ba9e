//! What people and models type or paste: command lines, console lines, stories, replies, words and seeds.

use std::io;
use std::time::Duration;

use super::assert_printable;
use crate::console::{Context, Files};
use crate::dollar::formats::{self, parse_date};
use crate::dollar::generate::Preset;
use crate::dollar::named::Named;
use crate::dollar::{Game, Session};
use crate::exchange::{AnswerKey, AnswerSheet, PlainHolder, Puzzle};
use crate::millionaire::{Letters, Value, Word};
use crate::store::{Library, Options, Store};

const KITE: &str = include_str!("../../tests/fixtures/game-v1.ron");

/// A word on each line.
pub fn arguments(input: &[u8]) {
    crate::cli::usage_error(String::from_utf8_lossy(input).lines()).into_iter().for_each(assert_printable);
}

/// Every file holds the Kite, and what is written is thrown away.
struct Kites;

impl Files for Kites {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        if path.contains('.') { Ok(KITE.into()) } else { Err(io::ErrorKind::NotFound.into()) }
    }

    fn write(&mut self, path: &str, _: &str, _: bool) -> io::Result<String> {
        Ok(path.into())
    }
}

/// Each line is completed and then run, on a library in memory.
pub fn console(input: &[u8]) {
    let kite = formats::read_saved(KITE).expect("the fixture is a game");
    let session = Session::new(kite.board.clone());
    let mut context = Context {
        library: &mut Library::open_with(Store::in_memory(), || vec![kite]),
        options: &mut Options::default(),
        screen: crate::console::Screen::Game(&session),
        now: jiff::civil::date(2026, 1, 2).at(3, 4, 5, 0),
        budget: Duration::from_millis(1),
        files: &mut Kites,
    };
    for line in String::from_utf8_lossy(input).lines().take(4) {
        crate::console::complete(line, &context);
        match crate::console::run(line, &mut context) {
            Ok(reply) => assert_printable(reply.text),
            Err(error) => assert_printable(error),
        }
    }
    assert_eq!(context.library.problems(), []);
}

pub fn story(input: &[u8]) {
    for holder in [PlainHolder::First, PlainHolder::Current] {
        let Ok(solution) = crate::exchange::solve(&String::from_utf8_lossy(input), holder) else { continue };
        let items: std::collections::HashSet<_> = solution.pairs.iter().map(|(_, item)| item).collect();
        assert_eq!(items.len(), solution.pairs.len(), "no two people end with one item");
    }
}

/// The first line is the answer, and the rest a model's reply. The whole is also typed into the window's box for pairs.
pub fn reply(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let _ = AnswerSheet::new(Puzzle::Example, false).place_typed(&text);
    let (answer, reply) = text.split_once('\n').unwrap_or((&text, &text));
    let Ok(key) = AnswerKey::new(answer) else { return };
    let mark = key.mark(reply);
    assert!((0.0..=1.0).contains(&mark.score) && (!mark.correct || mark.score == 1.0), "{mark:?}");
    let strict = key.mark_strictly(reply);
    assert_eq!(strict.score, f64::from(strict.correct), "{strict:?}");
}

/// The first line is a `--field` path, and the rest a file of records.
pub fn records(input: &[u8]) {
    let (path, file) = input.split_at(input.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1));
    crate::cli::read_records(file, String::from_utf8_lossy(path).trim());
}

/// A seed, a Millionaire word or target, a graph's name, a date or a list of values.
pub fn words(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let game = Game::generated(&Preset::Easy.recipe(), &text, 0).expect("any text is a seed");
    if let Ok(word) = text.parse::<Word>() {
        Letters::for_seed(Some(&text)).score(&word);
    }
    let _ = (text.parse::<Value>().map(|value| value.to_string()), text.parse::<Named>(), parse_date(&text));
    if let Ok(values) = text.parse::<formats::Values>().map_err(assert_printable) {
        let _ = values.set(&mut game.board.into()).map_err(assert_printable);
    }
}
