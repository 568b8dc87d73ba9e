//! Endless: the board that waits for its result, and the results that the rating follows from.

mod version_1;

use ron::error::SpannedResult;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::dollar::endless::rating::{self, Mark};
use crate::dollar::endless::{Grade, Seat, deal, shape};
use crate::dollar::{Board, Game, Help, Par};
use crate::store::{Document, data_in};
use crate::words::{in_english, say};

/// No shape comes again within this many boards.
const RECENT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Endless {
    /// Oldest first. There is more than one only when running copies have each dealt their own.
    waiting: Vec<Dealt>,
    /// In the order that they came. The rating is never stored, so that any two histories can be merged.
    results: Vec<Rated>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Dealt {
    id: u64,
    board: Board,
    grade: Grade,
    is_helped: bool,
    /// Where the history that it joins began. Each board has it, so that the earliest decides when two are merged.
    first_rating: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Rated {
    id: u64,
    /// The stamp of the result.
    at: u64,
    grade: Grade,
    mark: Mark,
    shape: Option<u32>,
    first_rating: u16,
}

/// What one board did to the rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub before: u16,
    pub after: u16,
    pub mark: Mark,
    pub grade: Grade,
}

impl Endless {
    /// The rating at the start, and after each board.
    pub fn ratings(&self) -> Vec<u16> {
        let mut ratings = vec![self.first_rating().unwrap_or(rating::FIRST)];
        for (played, result) in self.results.iter().enumerate() {
            ratings.push(rating::after(ratings[played], played, result.grade.difficulty, result.mark));
        }
        ratings
    }

    pub fn rating(&self) -> u16 {
        self.ratings()[self.played()]
    }

    pub fn played(&self) -> usize {
        self.results.len()
    }

    /// `None` until that board has its result.
    pub fn step(&self, id: u64) -> Option<Step> {
        let (place, ratings) = (self.results.iter().rposition(|result| result.id == id)?, self.ratings());
        let Rated { mark, grade, .. } = self.results[place];
        Some(Step { before: ratings[place], after: ratings[place + 1], mark, grade })
    }

    /// The points that this much help would cost on that board, if it waits and hasn't had as much already.
    pub fn cost(&self, id: u64, help: Help) -> Option<u16> {
        let dealt = self.waiting.iter().find(|dealt| dealt.id == id && (help == Help::Solver || !dealt.is_helped))?;
        let (rating, Grade { par, .. }) = (self.rating(), dealt.grade);
        Some(rating.saturating_sub(rating::after(
            rating,
            self.played(),
            dealt.grade.difficulty,
            Mark::of(par, par, help),
        )))
    }

    pub fn is_waiting(&self, id: u64) -> bool {
        self.waiting.iter().any(|dealt| dealt.id == id)
    }

    /// The id of that board, if it waits.
    pub(super) fn id_of(&self, board: &Board) -> Option<u64> {
        self.place_of(board).map(|place| self.waiting[place].id)
    }

    /// `None` until a board has been dealt.
    fn first_rating(&self) -> Option<u16> {
        self.results.first().map(|result| result.first_rating).or(self.waiting.first().map(|dealt| dealt.first_rating))
    }

    fn deal(&mut self, id: u64, seed: &str, stars: usize) {
        let first_rating = self.first_rating().unwrap_or(rating::first(stars));
        let difficulty = rating::suited(if self.results.is_empty() { first_rating } else { self.rating() });
        let played = self.results.iter().filter(|result| result.grade.hardest.is_some()).count();
        let recent = &Vec::from_iter(self.results.iter().rev().take(RECENT).filter_map(|result| result.shape));
        let (board, grade) = deal(Seat { difficulty, played, recent }, seed);
        self.waiting.push(Dealt { id, board, grade, is_helped: false, first_rating });
    }

    fn place_of(&self, board: &Board) -> Option<usize> {
        let is_it = |dealt: &Dealt| dealt.board.edges().len() == board.edges().len() && dealt.board.same_puzzle(board);
        self.waiting.iter().position(is_it)
    }
}

impl Profile {
    /// The board that waits, with its id. A new one is dealt only when none does, so there is no picking and choosing.
    pub(super) fn endless_board(&mut self) -> (Game, u64) {
        if self.endless.waiting.is_empty() {
            let (id, seed, stars) = (self.stamp(), self.dice().seed(), self.campaign.totals().stars);
            self.endless.deal(id, &seed, stars);
        }
        let Dealt { id, board, grade, .. } = self.endless.waiting[0].clone();
        let name = in_english(|| say!("endless-board-name", number = (self.endless.played() + 1).to_string()));
        (Game { par: Some(Par::Moves { moves: grade.par, proven: true }), ..Game::new(name, board) }, id)
    }

    /// Follows a game, if its board is one that waits. A copy in the library or the sandbox is the same board.
    ///
    /// `help` is the most that is in sight, and `won_in` the moves once it is won. The first win is the result, unless
    /// the solver's answer was seen before it.
    pub(super) fn rate(&mut self, board: &Board, help: Help, won_in: Option<u64>) {
        let Some(place) = self.endless.place_of(board) else { return };
        let Dealt { id, grade, is_helped, first_rating, .. } = self.endless.waiting[place];
        let help = if is_helped { help.max(Help::Hinted) } else { help };
        if won_in.is_some() || help == Help::Solver {
            let latest = self.endless.results.last().map_or(0, |result| result.at);
            // A clock that was set back mustn't reorder the history.
            let at = self.stamp().max(latest.saturating_add(1));
            let mark = Mark::of(won_in.unwrap_or(u64::MAX), grade.par, help);
            self.endless.waiting.remove(place);
            self.endless.results.push(Rated { id, at, grade, mark, shape: Some(shape(board)), first_rating });
        } else if help == Help::Hinted && !is_helped {
            self.endless.waiting[place].is_helped = true;
        }
    }
}

impl Document for Endless {
    const FILE: &str = "endless.ron";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, text: &str) -> SpannedResult<Self> {
        data_in::<version_1::OldEndless>(text).map(Self::from)
    }

    /// Of two results for one board, the first stands.
    fn merge(&mut self, _base: &Self, theirs: &Self) {
        self.results.extend(&theirs.results);
        self.results.sort_by_key(|result| (result.at, result.id));
        let mut seen = std::collections::HashSet::new();
        self.results.retain(|result| seen.insert(result.id));

        self.waiting.extend_from_slice(&theirs.waiting);
        self.waiting.sort_by_key(|dealt| (dealt.id, !dealt.is_helped));
        self.waiting.retain(|dealt| seen.insert(dealt.id));
    }
}
