//! Boards without end that need no guess, dealt to suit a rating.

mod grade;
pub mod rating;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use grade::Grade;

use super::Board;
use super::generate::{LIMITS, Recipe, Wanted, compose, drawing};
use super::reasons::Kind;
use crate::seed::Dice;

/// What a deal may spend, so that it can be done between two frames.
const WORK: u64 = 700_000;
/// The difficulty from which each of [`LIMITS`] is dealt.
const LIMITS_FROM: [u16; 4] = [520, 600, 680, 800];
const PLAIN_EVERY: usize = 3;

/// What is known of whoever a board is for.
#[derive(Clone, Copy, Debug)]
pub struct Seat<'a> {
    pub difficulty: u16,
    /// The reasoned boards that they have played.
    pub played: usize,
    /// The [`shape`]s that are not to come again yet.
    pub recent: &'a [u32],
}

/// A board of about that difficulty, or an easier one if none is found in time.
pub fn deal(seat: Seat, seed: &str) -> (Board, Grade) {
    let mut dice = Dice::new("endless board", seed, 0);
    // Whatever the rating, no board brings more than one new kind of limit.
    let kinds = LIMITS_FROM.iter().filter(|&&from| seat.difficulty >= from).count();
    let kinds = kinds.min(1 + seat.played - seat.played / PLAIN_EVERY);
    let is_plain = kinds == 0 || seat.played % PLAIN_EVERY == PLAIN_EVERY - 1;
    let (hardest, par) = aim(seat.difficulty, is_plain, &mut dice);
    loop {
        let drawing = unseen_drawing(par, seat.recent, &mut dice);
        let wanted = Wanted {
            hardest: hardest..=hardest,
            par: par..=par,
            bank: drawing.genus(),
            limits: &LIMITS[..kinds],
            limited: if is_plain { 0..=0 } else { 1..=drawing.people().len() / 3 + 1 },
            defeats_naive_play: hardest > Kind::OnlyWay,
        };
        if let Some(found) = compose(&drawing, &wanted, &mut dice, WORK)
            && let (par @ 2.., Some(hardest)) = (found.chain.steps.len() as u64, found.chain.hardest())
        {
            let grade = Grade::new(hardest, par, !found.board.has_limits());
            return (found.board, grade);
        }
    }
}

/// The pars that suit a kind of reason, and at which its boards are soon found.
fn pars(hardest: Kind, is_plain: bool) -> RangeInclusive<u64> {
    match (hardest, is_plain) {
        (Kind::OnlyWay, true) => 2..=4,
        (Kind::OnlyWay, false) => 3..=7,
        (Kind::DeadEnd, true) => 3..=4,
        (Kind::DeadEnd, false) => 4..=8,
        (Kind::Counting, true) => 4..=5,
        (Kind::Counting, false) => 5..=7,
        (Kind::TooSlow, true) => 4..=6,
        (Kind::TooSlow, false) => 5..=8,
        (Kind::WhatIf, true) => 5..=7,
        (Kind::WhatIf, false) => 5..=12,
    }
}

/// The hardest grade that isn't above the difficulty, give or take a little for variety.
fn aim(difficulty: u16, is_plain: bool, dice: &mut Dice) -> (Kind, u64) {
    let most = difficulty.saturating_add(dice.below(60) as u16);
    let grades = Kind::ALL.into_iter().flat_map(|kind| pars(kind, is_plain).map(move |par| (kind, par)));
    let mut suitable = grades.filter(|&(kind, par)| Grade::new(kind, par, is_plain).difficulty <= most);
    suitable.next_back().unwrap_or((Kind::OnlyWay, *pars(Kind::OnlyWay, is_plain).start()))
}

fn unseen_drawing(par: u64, recent: &[u32], dice: &mut Dice) -> Board {
    // Few people have few shapes, so the board grows if they are used up.
    let drawings = (0..).filter_map(|tries: usize| {
        let people = (par as usize + 1).clamp(5, 10) + dice.below(2) + tries / 8;
        let density = [0.25, 0.4, 0.55][dice.below(3)];
        drawing(&Recipe { people, density, ..Recipe::default() }, dice).ok()
    });
    drawings.into_iter().find(|drawing| !recent.contains(&shape(drawing))).expect("the drawings never run out")
}

/// Equal for boards with the same roads, however their people are numbered or drawn, and seldom equal otherwise.
pub fn shape(board: &Board) -> u32 {
    let digest = |mut marks: Vec<u32>| {
        marks.sort_unstable();
        crc32fast::hash(&Vec::from_iter(marks.into_iter().flat_map(u32::to_le_bytes)))
    };
    let around = |person| digest(board.neighbours(person).iter().map(|&(next, _)| board.degree(next) as u32).collect());
    digest((0..board.people().len()).map(around).collect())
}
