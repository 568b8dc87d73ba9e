//! Help for the player: stars, a win in beats, a review of one, and the reason why a board can't be won.

mod beats;
mod follow;
mod naming;
pub use naming::{by_index, cast_name, describe, describe_as, describe_by_index, mentions, who, who_among};

pub mod proof;

pub mod review;
pub use review::{Note, Review};

mod slideshow;
pub use slideshow::{Focus, Picture, Slideshow, net_moves, script_moves};

mod tallies;
pub use tallies::{Comparison, Lesson, length, tallies, values_after};

use super::Help;

/// Three at par, two within half as much again (or two moves, if that is more), one for any win.
/// A hinted win gets at most two, and the solver's none.
pub fn stars(moves: u64, par: u64, help: Help) -> u8 {
    let earned = 1 + u8::from(moves <= most_for_two_stars(par)) + u8::from(moves <= par);
    match help {
        Help::Unaided => earned,
        Help::Hinted => earned.min(2),
        Help::Solver => 0,
    }
}

pub fn most_for_two_stars(par: u64) -> u64 {
    par.saturating_add((par / 2).max(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_fall_with_waste_and_with_help() {
        assert_eq!([10, 11, 15, 16, u64::MAX].map(|moves| stars(moves, 10, Help::Unaided)), [3, 2, 2, 1, 1]);
        assert_eq!([1, 3, 4].map(|moves| stars(moves, 1, Help::Unaided)), [3, 2, 1]);
        assert_eq!([10, 99].map(|moves| stars(moves, 10, Help::Hinted)), [2, 1]);
        assert_eq!(stars(10, 10, Help::Solver), 0);
    }
}
