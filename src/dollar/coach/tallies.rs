//! Order never matters, so a win is its tallies: each person's gives minus takes. This sets the player's beside those
//! of the nearest shortest win.

use std::time::Duration;

use web_time::Instant;

use super::{describe, who};
use crate::dollar::solver::{Position, Verdict, solve};
use crate::dollar::{Board, Move};
use crate::words::say;

/// After this long, the nearest found so far has to do.
const PATIENCE: Duration = Duration::from_millis(400);

pub fn tallies(people: usize, moves: impl IntoIterator<Item = Move>) -> Vec<i64> {
    let mut tallies = vec![0i64; people];
    moves.into_iter().for_each(|made| tallies[made.person] = tallies[made.person].saturating_add(made.gives));
    tallies
}

/// The moves that it takes to make these tallies.
pub fn length(tallies: &[i64]) -> u64 {
    tallies.iter().fold(0, |sum, gives| sum.saturating_add(gives.unsigned_abs()))
}

/// The values that these tallies lead to from the start.
pub fn values_after(board: &Board, tallies: &[i64]) -> Vec<i64> {
    let mut values = board.values();
    tallies.iter().enumerate().for_each(|(person, &gives)| board.apply(&mut values, Move { person, gives }));
    values
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub own: Vec<i64>,
    /// Of the wins as short as any known, the one that keeps the most of the player's moves.
    pub nearest: Vec<i64>,
    /// For each turn played, whether that win has all of it.
    pub kept: Vec<bool>,
    pub lesson: Lesson,
    /// The fewest moves that lead to the player's own final values.
    least: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Perfect,
    /// The tallies are a shortest win, but that many moves cancelled each other.
    Cancelled(u64),
    /// A shortest win ends on the same values, with everybody's tally moved by that many gives.
    Shifted(i64),
    /// Every shortest win ends with the dollars elsewhere.
    OtherEnding,
}

impl Comparison {
    /// `played` and `shortest` must both win.
    pub fn new(board: &Board, played: &[Move], shortest: Vec<i64>) -> Self {
        let own = tallies(shortest.len(), played.iter().copied());
        let moves = played.iter().map(|made| made.times()).fold(0, u64::saturating_add);
        let by = plainest_shift(board, &own);
        let shifted: Vec<i64> = own.iter().map(|gives| gives + by).collect();
        let (par, least) = (length(&shortest), length(&shifted));
        let (nearest, lesson) = match () {
            () if length(&own) <= par && moves == length(&own) => (own.clone(), Lesson::Perfect),
            () if length(&own) <= par => (own.clone(), Lesson::Cancelled(moves - length(&own))),
            () if least <= par => (shifted, Lesson::Shifted(by)),
            () => {
                let mut search = Search { board, own: &own, par, best: shortest, began: Instant::now() };
                search.keep_more(&mut vec![0; own.len()], 0);
                (search.best, Lesson::OtherEnding)
            }
        };
        let mut left = nearest.clone();
        let kept = played.iter().map(|made| {
            let wanted = (left[made.person] * made.gives.signum()).clamp(0, made.gives.abs());
            left[made.person] -= wanted * made.gives.signum();
            wanted == made.gives.abs()
        });
        Self { kept: kept.collect(), own, nearest, lesson, least }
    }

    /// A move that was played, and what the shortest win makes of its mover.
    pub fn verdict(&self, board: &Board, turn: usize, made: Move) -> String {
        let (step, theirs) = (describe(board, made), Move { gives: self.nearest[made.person], ..made });
        match theirs.gives {
            _ if self.kept[turn] => say!("review-good", step),
            0 => say!("review-still", step, who = who(board, made.person)),
            gives if gives.signum() == made.gives.signum() => {
                say!(
                    "review-fewer",
                    step,
                    who = who(board, made.person),
                    gives = u8::from(gives > 0),
                    times = theirs.times()
                )
            }
            _ => say!("review-other", step, theirs = describe(board, theirs)),
        }
    }

    pub fn in_words(&self) -> String {
        let (own, par) = (length(&self.own), length(&self.nearest));
        match self.lesson {
            Lesson::Perfect => say!("lesson-perfect"),
            Lesson::Cancelled(moves) => say!("lesson-cancelled", moves),
            Lesson::Shifted(by @ 1..) => say!("lesson-give-more", by, own, par),
            Lesson::Shifted(by) => say!("lesson-take-more", by = -by, own, par),
            Lesson::OtherEnding => say!("lesson-other-ending", least = self.least, par),
        }
    }
}

/// The gives to add to every one of these lawful tallies to make them as short as the limits allow.
fn plainest_shift(board: &Board, tallies: &[i64]) -> i64 {
    let mut sorted = tallies.to_vec();
    sorted.sort_unstable();
    // Every shift between the two middle tallies is as short, and the least of them is the plainest.
    let by = -(0.clamp(sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2]));
    let (least, most) = Position::new(board, &board.values()).lawful_shifts(tallies).into_inner();
    i128::from(by).max(least).min(most) as i64
}

/// Tries how many of each person's moves a shortest win can keep. What it can keep, it can keep less of.
struct Search<'a> {
    board: &'a Board,
    own: &'a [i64],
    par: u64,
    best: Vec<i64>,
    began: Instant,
}

impl Search<'_> {
    fn shared(&self, win: &[i64]) -> u64 {
        let alike = self.own.iter().zip(win).filter(|(own, theirs)| own.signum() == theirs.signum());
        alike.map(|(own, theirs)| own.unsigned_abs().min(theirs.unsigned_abs())).sum()
    }

    fn keep_more(&mut self, kept: &mut [i64], from: usize) {
        for person in from..kept.len() {
            let at_most = length(kept) + length(&self.own[person..]) - kept[person].unsigned_abs();
            if at_most.min(self.par) <= self.shared(&self.best) || self.began.elapsed() > PATIENCE {
                return;
            }
            if kept[person] == self.own[person] {
                continue;
            }
            kept[person] += self.own[person].signum();
            if let Verdict::Winnable(rest) =
                solve(&self.board.limited_after(kept), &values_after(self.board, kept), PATIENCE / 4)
                && length(kept) + rest.moves() <= self.par
            {
                let win: Vec<i64> = kept.iter().zip(&rest.script).map(|(kept, rest)| kept + rest).collect();
                if self.shared(&win) > self.shared(&self.best) {
                    self.best = win;
                }
                self.keep_more(kept, person);
            }
            kept[person] -= self.own[person].signum();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::greedy::debtors_take;
    use crate::dollar::testing::{board, limited_boards, seeded};
    use crate::dollar::{Limits, exhaustive};
    use crate::seed::Dice;

    fn compare(board: &Board, played: &[(usize, i64)]) -> Comparison {
        let Verdict::Winnable(win) = solve(board, &board.values(), Duration::MAX) else { panic!("no win") };
        let played: Vec<Move> = played.iter().map(|&(person, gives)| Move { person, gives }).collect();
        Comparison::new(board, &played, win.script)
    }

    #[test]
    fn each_way_of_missing_par_has_its_lesson() {
        let star = board(&[3, -1, -1, -1], &[(0, 1), (0, 2), (0, 3)]);
        assert_eq!(compare(&star, &[(0, 1)]).lesson, Lesson::Perfect);
        assert_eq!(compare(&star, &[(1, 1), (1, -1), (0, 1)]).lesson, Lesson::Cancelled(2));
        let by_taking = compare(&star, &[(1, -1), (2, -1), (3, -1)]);
        assert_eq!((by_taking.lesson, by_taking.nearest), (Lesson::Shifted(1), vec![1, 0, 0, 0]));
        let path = board(&[5, -1, 0, 0], &[(0, 1), (1, 2), (2, 3)]);
        let too_generous = compare(&path, &[(1, -1), (2, -2), (3, -2), (0, 2)]);
        assert_eq!((too_generous.lesson, too_generous.nearest), (Lesson::OtherEnding, vec![1, 0, 0, 0]));
    }

    #[test]
    fn a_move_is_ticked_only_as_far_as_the_shortest_win_has_it() {
        let path = board(&[5, -1, 0, 0], &[(0, 1), (1, 2), (2, 3)]);
        let played = [(3, 1), (0, 1), (0, 1), (3, -1)];
        let found = compare(&path, &played);
        assert_eq!(found.kept, [false, true, false, false]);
        let said = [0, 2].map(|turn| found.verdict(&path, turn, Move::give(played[turn].0)));
        assert_eq!(
            said,
            ["Dee gives. In the shortest win, Dee sits still.", "Abe gives. In the shortest win, Abe gives only once."]
        );
    }

    #[test]
    fn no_shift_is_taught_that_a_limit_forbids() {
        let star = board(&[3, -1, -1, -1], &[(0, 1), (0, 2), (0, 3)]);
        let mean = star.with_limits([Limits::NEVER_GIVES]);
        assert_eq!(compare(&mean, &[(1, -1), (2, -1), (3, -1)]).lesson, Lesson::Perfect);
        assert_eq!(compare(&mean, &[(0, -1), (1, -2), (2, -2), (3, -2)]).lesson, Lesson::Shifted(1));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn under_limits_the_nearest_is_a_lawful_shortest_win(board in limited_boards(5, 3), pick: prop::sample::Index) {
            let wins = exhaustive::wins(&board, 6);
            let Some(par) = wins.iter().map(|win| length(win)).min() else { return Ok(()) };
            let own = pick.get(&wins);
            let found = compare(&board, &Vec::from_iter(own.iter().copied().enumerate()));
            prop_assert!(wins.contains(&found.nearest) && length(&found.nearest) == par);
            let same_ending = wins.iter().filter(|win| values_after(&board, win) == values_after(&board, own));
            prop_assert_eq!(same_ending.map(|win| length(win)).min(), Some(found.least));
        }
    }

    #[test]
    fn no_shortest_win_is_nearer() {
        let (mut dice, mut checked) = (Dice::new("nearest", "", 0), 0);
        for _ in 0..150 {
            let values = [(); 5].map(|()| dice.below(8) as i64 - 2);
            let ring = board(&values, &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2)]);
            let detour = [(); 5].map(|()| dice.below(3) as i64 - 1);
            let Some(rest) = debtors_take(&ring, &values_after(&ring, &detour)) else { continue };
            let found = compare(&ring, &Vec::from_iter((0..5).map(|person| (person, detour[person] + rest[person]))));
            let wins = |script: &Vec<i64>| values_after(&ring, script).iter().all(|&value| value >= 0);
            assert!(wins(&found.nearest));
            if found.lesson != Lesson::OtherEnding || length(&found.nearest) > 3 {
                continue;
            }
            let distance = |script: &[i64]| script.iter().zip(&found.own).map(|(a, b)| a.abs_diff(*b)).sum::<u64>();
            let all = (0..7i64.pow(5)).map(|code| Vec::from_iter((0..5).map(|digit| code / 7i64.pow(digit) % 7 - 3)));
            let shortest = all.filter(|script| length(script) <= length(&found.nearest)).filter(wins);
            assert_eq!(shortest.map(|script| distance(&script)).min(), Some(distance(&found.nearest)), "{values:?}");
            checked += 1;
        }
        assert!(checked > 20, "only {checked} cases");
    }
}
