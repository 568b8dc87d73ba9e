//! Pictures on a board that follow each other: a solution, a recorded play, a proof or a witness.

use unicode_width::UnicodeWidthStr;

use super::tallies;
use crate::cursor::{Cursor, Transport};
use crate::dollar::Move;
use crate::dollar::reasons::Step;
use crate::words::Localised;

const LEAST_SECONDS: f32 = 0.8;
const LETTERS_A_SECOND: f32 = 32.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub values: Vec<i64>,
    /// The moves that lead here from the picture before.
    pub moves: Vec<Move>,
    pub focus: Focus,
    /// For a list. Without one, its moves stand under the picture before.
    pub title: Localised,
    pub words: Localised,
}

/// What a picture draws the eye to, besides its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    Marked(Vec<usize>),
    Fire(Vec<usize>),
    /// Why the next move is made.
    Reason(Box<Step>),
    /// The dollars that crossed each road, which follow from these tallies.
    Whole(Vec<i64>),
}

impl Picture {
    pub fn new(values: &[i64], focus: Focus, words: impl Fn() -> String) -> Self {
        Self { values: values.to_vec(), focus, words: Localised::new(words), ..Self::default() }
    }

    pub fn titled(self, title: impl Fn() -> String) -> Self {
        Self { title: Localised::new(title), ..self }
    }
}

/// There is always a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Slideshow {
    pictures: Vec<Picture>,
    cursor: Cursor,
}

impl Slideshow {
    pub fn new(first: Picture) -> Self {
        Self { pictures: vec![first], cursor: Cursor::playing(0) }
    }

    /// It plays from the start.
    pub fn then(mut self, more: impl IntoIterator<Item = Picture>) -> Self {
        self.pictures.extend(more);
        Self { cursor: Cursor::playing(self.pictures.len() - 1), ..self }
    }

    /// It waits on that picture, or else on the last.
    pub fn paused_at(mut self, at: usize) -> Self {
        self.cursor.steer(Transport::Seek(at));
        self
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    pub fn picture(&self) -> &Picture {
        &self.pictures[self.cursor.at()]
    }

    /// The values at the end so far, from which more pictures go on.
    pub fn last_values(&self) -> &[i64] {
        &self.pictures[self.pictures.len() - 1].values
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        moves_of(&self.pictures)
    }

    /// The moves that lead to the picture in view.
    pub fn made(&self) -> impl Iterator<Item = Move> {
        moves_of(&self.pictures[..=self.cursor.at()])
    }

    /// If another picture comes up, returns what each person does on the way there.
    pub fn steer(&mut self, transport: Transport) -> Option<Vec<Move>> {
        self.moving(|cursor| cursor.steer(transport))
    }

    /// Lets `seconds` pass, and returns the same.
    pub fn advance(&mut self, seconds: f32) -> Option<Vec<Move>> {
        let (at, words) = (self.cursor.at(), &self.picture().words);
        let is_read =
            at == 0 && self.pictures[0].focus == Focus::Nothing || at > 0 && self.pictures[at - 1].words == *words;
        let needed = LEAST_SECONDS + if is_read { 0.0 } else { words.width() as f32 / LETTERS_A_SECOND };
        // However many pictures there are, a play without reasons takes a minute or so.
        let haste =
            if matches!(self.picture().focus, Focus::Reason(_)) { 1.0 } else { self.pictures.len() as f32 / 30.0 };
        self.moving(|cursor| _ = cursor.advance((seconds * haste.max(1.0) / needed).min(1.0)))
    }

    fn moving(&mut self, change: impl FnOnce(&mut Cursor)) -> Option<Vec<Move>> {
        let from = self.cursor.at();
        change(&mut self.cursor);
        let to = self.cursor.at();
        let passed = moves_of(self.pictures.get(from.min(to) + 1..=from.max(to)).filter(|_| to != from)?);
        Some(net_moves(self.picture().values.len(), passed.map(|made| if to > from { made } else { made.reversed() })))
    }
}

fn moves_of(pictures: &[Picture]) -> impl Iterator<Item = Move> {
    pictures.iter().flat_map(|picture| picture.moves.iter().copied())
}

/// One move for each person whose tally these change.
pub fn net_moves(people: usize, moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    script_moves(&tallies(people, moves))
}

pub fn script_moves(script: &[i64]) -> Vec<Move> {
    let moves = script.iter().enumerate().map(|(person, &gives)| Move { person, gives });
    moves.filter(|made| made.gives != 0).collect()
}
