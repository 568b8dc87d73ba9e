//! A board laid out for print, as both SVG and TikZ draw it. All text is inside the people, so it hides no edge, and
//! the drawing grows until every edge misses every bystander.

use std::collections::BTreeMap;

use super::badges::{self, Badges};
use crate::dollar::layout::geometry::{Spot, between, bounds, closest_pair, distance, distance_to_edge, gap_between};
use crate::dollar::layout::{self, Layout};
use crate::dollar::{Board, Person};
use crate::text::{dollars, grouped};

pub const RADIUS: f64 = 29.0;
pub const LABEL_SIZE: f64 = 17.0;
pub const VALUE_SIZE: f64 = 22.0;
/// The side of the largest drawing that a page holds with its labels at 8 pt.
pub const PAGE_SIDE: f64 = 1_040.0;
/// How wide text may be before its circle has to stretch.
const ROOM_IN_A_CIRCLE: f64 = 44.0;
const SHORTEST_EDGE: f64 = 30.0;
const GAP_TO_A_BYSTANDER: f64 = 8.0;
const LONGEST_SIDE: f64 = 100_000.0;
pub const MARGIN: f64 = 4.0;
/// Moving people has to save a fifth of the room to be worth it.
const COST_OF_MOVING: f64 = 1.25;
/// A crowd's drawing is kept if it is clear, as no other would fit a page either.
const MOST_REARRANGED: usize = 150;

/// Coordinates run from 0 to `size`, with y pointing down.
pub struct Drawing {
    pub size: Spot,
    pub people: Vec<Figure>,
    pub edges: Vec<Strand>,
    pub badges: Badges,
    /// False if the graph is so dense that edges pass under bystanders.
    pub is_clear: bool,
}

/// A circle, stretched sideways if its text needs it.
pub struct Figure {
    pub centre: Spot,
    pub width: f64,
    /// The name, or else the index. Never both, since a name may be a number too.
    pub label: String,
    pub value: String,
    pub in_debt: bool,
    /// The part of the width, on the right, that shows their limits.
    badge_width: f64,
}

pub struct Strand {
    pub ends: [Spot; 2],
    /// The control point of a quadratic curve, which sets parallel edges apart.
    pub bend: Option<Spot>,
}

/// How a value is written.
type Money = fn(i64) -> String;

/// How many edges join each pair of places.
type Bundles = BTreeMap<(usize, usize), u32>;

impl Figure {
    fn of(person: &Person, centre: Spot, money: Money) -> Self {
        let (label, value) = (person.shown(), money(person.value));
        let text_width = (ems(&label) * LABEL_SIZE).max(ems(&value) * VALUE_SIZE);
        let badge_width = badges::width(person.limits);
        let width = 2.0 * RADIUS + (text_width - ROOM_IN_A_CIRCLE).max(0.0) + badge_width;
        Self { centre, width, label, value, in_debt: person.value < 0, badge_width }
    }

    pub fn label_centre(&self) -> Spot {
        [self.centre[0] - self.badge_width / 2.0, self.centre[1] - 12.0]
    }

    pub fn value_centre(&self) -> Spot {
        [self.centre[0] - self.badge_width / 2.0, self.centre[1] + 9.0]
    }

    /// The line that the outline keeps [`RADIUS`] from, were the drawing that many times as large.
    fn spine(&self, scale: f64) -> [Spot; 2] {
        [-1.0, 1.0].map(|side| [self.centre[0] * scale + side * (self.width / 2.0 - RADIUS), self.centre[1] * scale])
    }
}

/// A generous guess at a text's width, as the font is the reader's.
pub fn ems(text: &str) -> f64 {
    let of = |character: char| match character {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{2e80}'.. => 1.0,
        'i' | 'l' | ' ' | ',' | '.' => 0.4,
        _ if character.is_uppercase() => 0.78,
        _ => 0.66,
    };
    text.chars().map(of).sum()
}

impl Drawing {
    pub fn of(board: &Board) -> Self {
        Self::roomiest(board, grouped).with_badges(board)
    }

    /// With a $ sign on each value.
    pub fn in_dollars(board: &Board) -> Self {
        Self::roomiest(board, dollars).with_badges(board)
    }

    /// The board as it is drawn, unless nudging people off edges saves room, or only a new layout fits a page.
    fn roomiest(board: &Board, money: Money) -> Self {
        let cost = |drawing: &Self| (!drawing.is_clear, drawing.longest_side());
        let better = |kept: Self, spots: Vec<Spot>| {
            let moved = Self::at(board, &spots, money);
            if moved.is_clear && (false, COST_OF_MOVING * moved.longest_side()) < cost(&kept) { moved } else { kept }
        };
        let own = Self::at(board, &layout::spots(board.draft()), money);
        let own = layout::nudged(board.draft()).into_iter().fold(own, better);
        if own.is_clear && (own.longest_side() <= PAGE_SIDE || own.people.len() > MOST_REARRANGED) {
            return own;
        }
        let mut heap = board.draft().clone();
        heap.people.iter_mut().for_each(|person| person.position = [0.0; 2]);
        let arranged = [Layout::Planar, Layout::Circle].map(|layout| {
            let mut draft = heap.clone();
            layout::arrange(&mut draft, layout);
            layout::spots(&draft)
        });
        arranged.into_iter().fold(own, better)
    }

    fn longest_side(&self) -> f64 {
        self.size[0].max(self.size[1])
    }

    fn at(board: &Board, spots: &[Spot], money: Money) -> Self {
        let (low, high) = bounds(spots);
        let extent = distance(low, high).max(1e-50);
        let figure = |(person, spot): (_, &Spot)| {
            Figure::of(person, [0, 1].map(|axis| (spot[axis] - low[axis]) / extent), money)
        };
        let mut people: Vec<_> = board.people().iter().zip(spots).map(figure).collect();
        let mut bundles = Bundles::new();
        board.edges().iter().for_each(|&(a, b)| *bundles.entry((a.min(b), a.max(b))).or_insert(0) += 1);

        let apart = scale_to_part(&people, (2.0 * RADIUS + SHORTEST_EDGE) * extent / closest_pair(spots).max(1e-60));
        let clear = apart.and_then(|scale| scale_to_clear(&people, &bundles, scale));
        let scale = clear.or(apart).unwrap_or(LONGEST_SIDE);
        people.iter_mut().for_each(|figure| figure.centre = figure.centre.map(|coordinate| coordinate * scale));
        let strands = |people: &[Figure]| -> Vec<Strand> {
            bundles.iter().flat_map(|(&(a, b), &count)| fan([people[a].centre, people[b].centre], count)).collect()
        };

        let (low, high) = outline(&people, &strands(&people));
        people.iter_mut().for_each(|one| one.centre = [0, 1].map(|axis| one.centre[axis] - low[axis] + MARGIN));
        let size = [0, 1].map(|axis| (high[axis] - low[axis] + 2.0 * MARGIN).ceil());
        Self { size, edges: strands(&people), people, badges: Badges::default(), is_clear: clear.is_some() }
    }
}

/// Gaps only widen as a drawing grows, so a scale that has mended one fault never brings it back.
fn grown_until(scale: f64, is_roomy: impl Fn(f64) -> bool) -> Option<f64> {
    let scales = std::iter::successors(Some(scale), |scale| Some(scale * 1.01));
    scales.take_while(|&scale| scale <= LONGEST_SIDE).find(|&scale| is_roomy(scale))
}

fn scale_to_part(people: &[Figure], least: f64) -> Option<f64> {
    let mut pairs = people.iter().enumerate().flat_map(|(at, a)| people[..at].iter().map(move |b| (a, b)));
    pairs.try_fold(least, |scale, (a, b)| {
        grown_until(scale, |scale| gap_between(a.spine(scale), b.spine(scale)) >= 2.0 * RADIUS + SHORTEST_EDGE - 0.01)
    })
}

fn scale_to_clear(people: &[Figure], bundles: &Bundles, mut scale: f64) -> Option<f64> {
    for (&(a, b), &count) in bundles {
        let ends = [people[a].centre, people[b].centre];
        let room = GAP_TO_A_BYSTANDER + f64::from(count - 1) * bend_step(count) / 4.0;
        for (_, other) in people.iter().enumerate().filter(|&(place, _)| place != a && place != b) {
            if scale * distance_to_edge(other.centre, ends[0], ends[1]) < other.width / 2.0 + room {
                let line = |scale: f64| ends.map(|end| end.map(|coordinate| coordinate * scale));
                scale = grown_until(scale, |scale| gap_between(line(scale), other.spine(scale)) >= RADIUS + room)?;
            }
        }
    }
    Some(scale)
}

/// The corners that everything drawn lies between.
fn outline(people: &[Figure], edges: &[Strand]) -> (Spot, Spot) {
    let corners = people.iter().flat_map(|&Figure { centre: [x, y], width, .. }| {
        [[x - width / 2.0, y - RADIUS], [x + width / 2.0, y + RADIUS]]
    });
    let halfway_to_bends =
        edges.iter().flat_map(|edge| edge.ends.map(|end| between(end, edge.bend.unwrap_or(end), 0.5)));
    bounds(&corners.chain(halfway_to_bends).collect::<Vec<_>>())
}

/// The distance between the bends of parallel edges, which is twice that between the curves.
fn bend_step(count: u32) -> f64 {
    (100.0 / f64::from(count)).clamp(16.0, 30.0)
}

fn fan([a, b]: [Spot; 2], count: u32) -> impl Iterator<Item = Strand> {
    let ([x, y], length) = (between(a, b, 0.5), distance(a, b).max(1e-9));
    (0..count).map(move |strand| {
        let aside = (f64::from(strand) - f64::from(count - 1) / 2.0) * bend_step(count) / length;
        Strand { ends: [a, b], bend: (aside != 0.0).then(|| [x - (b[1] - a[1]) * aside, y + (b[0] - a[0]) * aside]) }
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::dollar::testing::{board, draft, seeded, small_boards};

    /// Follows each curve, to share no reasoning with the code above.
    fn assert_legible(drawing: &Drawing) {
        let covers = |figure: &Figure, spot| {
            let [left, right] = figure.spine(1.0);
            distance_to_edge(spot, left, right) < RADIUS + 4.0
        };
        for Strand { ends: [a, b], bend } in &drawing.edges {
            let bend = bend.unwrap_or(between(*a, *b, 0.5));
            let along = |share| between(between(*a, bend, share), between(bend, *b, share), share);
            let curve: Vec<_> = (0..=200).map(|step| along(f64::from(step) / 200.0)).collect();
            for figure in drawing.people.iter().filter(|figure| figure.centre != *a && figure.centre != *b) {
                assert!(!curve.iter().any(|&spot| covers(figure, spot)), "an edge passes under {}", figure.label);
            }
            assert!(curve.iter().any(|&spot| !drawing.people.iter().any(|figure| covers(figure, spot))));
            assert!(curve.iter().all(|spot| (0..2).all(|axis| (0.0..drawing.size[axis]).contains(&spot[axis]))));
        }
    }

    #[test]
    fn somebody_standing_on_an_edge_is_moved_off_it() {
        let mut row = draft(&[0; 3], &[(0, 1), (1, 2), (0, 2)]);
        row.people.iter_mut().for_each(|person| person.position = [person.id as f32, 0.0]);
        let drawing = Drawing::of(&row.try_into().unwrap());
        assert_legible(&drawing);
        assert!(drawing.longest_side() < 400.0);
    }

    #[test]
    fn a_clear_drawing_keeps_its_shape_even_with_crossings() {
        let drawing = Drawing::of(&board(&[0; 4], &[(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)]));
        let diagonal = |a: usize| distance(drawing.people[a].centre, drawing.people[a + 2].centre).round();
        assert_eq!((diagonal(0), diagonal(1)), (124.0, 124.0));
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn nothing_hides_an_edge(
            board in small_boards(8, 2_000),
            looks in prop::collection::vec((0..4u8, 0..4u8, prop::option::of("[A-Z][a-z]{0,12}")), 8),
        ) {
            let mut draft = board.draft().clone();
            for (person, (x, y, name)) in draft.people.iter_mut().zip(looks) {
                (person.position, person.name) = ([x.into(), y.into()], name.map(|name| format!("{name}{}", person.id)));
            }
            let drawing = Drawing::of(&draft.try_into().unwrap());
            prop_assert!(drawing.is_clear);
            assert_legible(&drawing);
        }
    }
}
