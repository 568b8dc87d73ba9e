//! A witness as a few pictures on its board, to be watched: the fire, a fatal loss, a placement or a rescue.

use super::{Gonality, Jacobian, Rank, Reduced};
use crate::cursor::Cursor;
use crate::dollar::coach::{describe, who};
use crate::dollar::{Board, Move};
use crate::words::{Localised, say};

/// Beyond this, several waves of the fire share a picture.
const MOST_WAVES: usize = 10;
const MOST_MOVES_SHOWN: usize = 8;
const MOST_GENERATORS: usize = 4;
const SECONDS_A_MOVE: f32 = 0.85;
const SECONDS_TO_READ: f32 = 3.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub values: Vec<i64>,
    /// The last of the moves that lead here from the picture before.
    pub moves: Vec<Move>,
    /// Those who are on fire, or otherwise in question.
    pub marked: Vec<usize>,
    pub is_fire: bool,
    pub words: Localised,
}

impl Picture {
    pub fn new(values: &[i64], marked: impl IntoIterator<Item = usize>, words: impl Fn() -> String) -> Self {
        let words = Localised::new(words);
        Self { values: values.to_vec(), moves: Vec::new(), marked: marked.into_iter().collect(), is_fire: false, words }
    }

    fn of_fire(values: &[i64], burnt: &[usize], words: impl Fn() -> String) -> Self {
        Self { is_fire: true, ..Self::new(values, burnt.to_vec(), words) }
    }
}

/// Pictures that follow each other by themselves, and stop on the last.
#[derive(Clone, Debug, PartialEq)]
pub struct Slideshow {
    pictures: Vec<Picture>,
    pub cursor: Cursor,
}

fn holders(values: &[i64]) -> Vec<usize> {
    (0..values.len()).filter(|&person| values[person] != 0).collect()
}

impl Slideshow {
    pub fn new(first: Picture) -> Self {
        Self::of(vec![first])
    }

    fn of(pictures: Vec<Picture>) -> Self {
        Self { cursor: Cursor::playing(pictures.len() - 1), pictures }
    }

    pub fn picture(&self) -> &Picture {
        &self.pictures[self.cursor.at()]
    }

    /// Lets `seconds` pass. Returns the picture that has just come up, if one has.
    pub fn advance(&mut self, seconds: f32) -> Option<&Picture> {
        let needed = if self.picture().moves.len() == 1 { SECONDS_A_MOVE } else { SECONDS_TO_READ };
        self.cursor.advance((seconds / needed).min(1.0)).then(|| self.picture())
    }

    /// Goes on with these moves, one to a picture.
    pub fn then_moves(mut self, board: &Board, moves: &[Move]) -> Self {
        let mut values = self.pictures[self.pictures.len() - 1].values.clone();
        for &made in moves {
            board.apply(&mut values, made);
            self.pictures.push(Picture { moves: vec![made], ..Picture::new(&values, [], || describe(board, made)) });
        }
        Self::of(self.pictures)
    }

    /// Goes on to the reduced form, and the fire that proves it.
    pub fn then_fire(mut self, board: &Board, reduced: &Reduced) -> Self {
        let (values, who) = (&reduced.values, Localised::new(|| who(board, reduced.to)));
        let moves: Vec<Move> =
            holders(&reduced.script).into_iter().map(|person| Move { person, gives: reduced.script[person] }).collect();
        if !moves.is_empty() {
            let words = || say!("show-sent", who);
            self.pictures.push(Picture {
                moves: moves.into_iter().take(MOST_MOVES_SHOWN).collect(),
                ..Picture::new(values, [], words)
            });
        }
        let mut burnt = vec![reduced.to];
        self.pictures.push(Picture::of_fire(values, &burnt, || say!("show-fire-starts", who)));
        let waves = reduced.fire.waves.get(1..).unwrap_or_default();
        for waves in waves.chunks(waves.len().div_ceil(MOST_WAVES).max(1)) {
            burnt.extend(waves.concat());
            self.pictures.push(Picture::of_fire(values, &burnt, || say!("show-fire-spreads")));
        }
        let words = || match values[reduced.to] {
            dollars @ 0.. => say!("show-fire-won", dollars, who),
            debt => say!("show-fire-lost", dollars = -debt, who),
        };
        self.pictures.push(Picture::of_fire(values, &burnt, words));
        Self::of(self.pictures)
    }

    pub fn of_fatal_loss(values: &[i64], rank: &Rank) -> Self {
        let (losers, dollars) = (holders(&rank.fatal), rank.at_most() + 1);
        let left: Vec<i64> = values.iter().zip(&rank.fatal).map(|(value, loss)| value - loss).collect();
        Self::of(vec![
            Picture::new(values, losers.clone(), || say!("show-loss", dollars, people = losers.len())),
            Picture::new(&left, losers, || say!("show-loss-fatal", dollars)),
        ])
    }

    pub fn of_placement(gonality: &Gonality) -> Self {
        let words = || say!("show-placement", dollars = gonality.dollars());
        Self::new(Picture::new(&gonality.values, holders(&gonality.values), words))
    }

    /// `None` if there are no generators, or their values are too large to draw.
    pub fn of_generators(people: usize, jacobian: &Jacobian) -> Option<Self> {
        let picture = |factor: &super::Factor| {
            let mut values = vec![0; people];
            for (&person, dollars) in &factor.generator {
                values[person] = i32::try_from(dollars).ok()?.into();
            }
            let times = crate::text::grouped(&factor.order);
            Some(Picture::new(&values, holders(&values), || say!("show-generator", times)))
        };
        let pictures: Vec<Picture> =
            jacobian.factors.as_ref()?.iter().take(MOST_GENERATORS).map(picture).collect::<Option<_>>()?;
        (!pictures.is_empty()).then(|| Self::of(pictures))
    }
}
