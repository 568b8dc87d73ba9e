//! Limits in a picture: signs drawn as strokes, so that they need no font, and a legend that says what each means.

use super::drawing::{Drawing, LABEL_SIZE, MARGIN, ems};
use crate::dollar::layout::geometry::Spot;
use crate::dollar::{Board, Limits};
use crate::text::grouped;

const SIGN_WIDTH: f64 = 16.0;
const GAP: f64 = 6.0;
const ROW: f64 = 22.0;

/// Around the sign's centre, with y pointing down.
const PADLOCK: [&[Spot]; 2] = [
    &[[-6.0, -1.0], [6.0, -1.0], [6.0, 8.0], [-6.0, 8.0], [-6.0, -1.0]],
    &[[-3.5, -1.0], [-3.5, -5.0], [-2.5, -7.0], [0.0, -8.0], [2.5, -7.0], [3.5, -5.0], [3.5, -1.0]],
];
const SHAFT: &[Spot] = &[[0.0, -8.0], [0.0, 8.0]];
const UP: &[Spot] = &[[-4.5, -3.5], [0.0, -8.0], [4.5, -3.5]];
const DOWN: &[Spot] = &[[-4.5, 3.5], [0.0, 8.0], [4.5, 3.5]];
/// Through the tail of an arrow that points up, and of one that points down.
const STRIKES: [&[Spot]; 2] = [&[[-6.0, 6.0], [6.0, 1.0]], &[[-6.0, -1.0], [6.0, -6.0]]];

/// Everything that a drawing shows of limits.
#[derive(Default)]
pub struct Badges {
    pub strokes: Vec<Vec<Spot>>,
    /// Each with the middle of its left edge.
    pub texts: Vec<(Spot, String)>,
}

/// The limits as one or two that have a sign each.
fn signs(limits: Limits) -> Vec<Limits> {
    let halves = [Limits { takes: None, ..limits }, Limits { gives: None, ..limits }];
    let signs = if limits.gives == limits.takes { vec![limits] } else { halves.into() };
    signs.into_iter().filter(|sign| !sign.is_none()).collect()
}

/// Empty for "never".
fn count(sign: Limits) -> String {
    sign.gives.or(sign.takes).filter(|&most| most > 0).map(grouped).unwrap_or_default()
}

fn strokes(sign: Limits) -> Vec<&'static [Spot]> {
    let strike = STRIKES[usize::from(sign.takes.is_some())];
    let parts =
        [Some(SHAFT), sign.gives.map(|_| UP), sign.takes.map(|_| DOWN), count(sign).is_empty().then_some(strike)];
    if sign == Limits::PADLOCK { PADLOCK.into() } else { parts.into_iter().flatten().collect() }
}

fn sign_width(sign: Limits) -> f64 {
    SIGN_WIDTH + ems(&count(sign)) * LABEL_SIZE + GAP
}

/// The room that these limits take inside their person.
pub fn width(limits: Limits) -> f64 {
    signs(limits).into_iter().map(sign_width).fold(0.0, f64::max)
}

impl Badges {
    fn add(&mut self, sign: Limits, [left, middle]: Spot) {
        let placed = |stroke: &[Spot]| stroke.iter().map(|[x, y]| [left + SIGN_WIDTH / 2.0 + x, middle + y]).collect();
        self.strokes.extend(strokes(sign).into_iter().map(placed));
        self.texts.extend(Some(([left + SIGN_WIDTH, middle], count(sign))).filter(|(_, count)| !count.is_empty()));
    }
}

impl Drawing {
    /// Marks each person, and grows by a legend with one example of each kind of sign.
    pub(super) fn with_badges(mut self, board: &Board) -> Self {
        let mut legend: Vec<Limits> = Vec::new();
        for (figure, person) in self.people.iter().zip(board.people()) {
            let ([x, y], signs) = (figure.centre, signs(person.limits));
            let left = x + figure.width / 2.0 - width(person.limits) - 2.0;
            for (row, &sign) in signs.iter().enumerate() {
                self.badges.add(sign, [left, y + ROW * (row as f64 - (signs.len() - 1) as f64 / 2.0)]);
                legend.extend(Some(sign).filter(|&sign| legend.iter().all(|&listed| strokes(listed) != strokes(sign))));
            }
        }
        let indent = MARGIN + legend.iter().copied().map(sign_width).fold(0.0, f64::max) + GAP;
        for sign in legend {
            let (words, middle) = (sign.in_words().unwrap_or_default(), self.size[1] + GAP + ROW / 2.0);
            self.size = [self.size[0].max((indent + ems(&words) * LABEL_SIZE).ceil()), self.size[1] + GAP + ROW];
            self.badges.add(sign, [MARGIN, middle]);
            self.badges.texts.push(([indent, middle], words));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::Game;
    use crate::dollar::formats::{svg, tikz};
    use crate::dollar::testing::board;

    #[test]
    fn every_limit_is_inside_its_person_and_every_sign_is_explained_once() {
        let counted = |gives, takes| Limits { gives: Some(gives), takes: Some(takes) };
        let limits = [Limits::PADLOCK, Limits::NEVER_TAKES, Limits::ONE_MOVE, counted(2, 0), counted(1_000_000, 3)];
        let board = board(&[-1_000, 0, 0, 0, 0, 0], &[(0, 1), (1, 2), (2, 3), (3, 4), (4, 5)]).with_limits(limits);
        let drawing = Drawing::of(&board);
        let strokes_inside = drawing.people.iter().map(|figure| {
            let is_inside = |[x, y]: &Spot| {
                (x - figure.centre[0]).abs() < figure.width / 2.0 && (y - figure.centre[1]).abs() < 25.0
            };
            drawing.badges.strokes.iter().filter(|stroke| stroke.iter().all(is_inside)).count()
        });
        assert_eq!(Vec::from_iter(strokes_inside), [2, 3, 3, 5, 4, 0]);
        assert!(drawing.badges.strokes.concat().iter().all(|[x, y]| *x < drawing.size[0] && *y < drawing.size[1]));
        let game = Game::new("", board);
        for picture in [svg::render(&game), tikz::render(&game)] {
            for words in ["Padlocked", "Too proud", "One move", "Gives at most", "Takes at most 3", "1,000,000"] {
                assert_eq!(picture.matches(words).count(), 1, "{words}");
            }
        }
    }
}
