//! Room on a drawing for people who come without a place of their own.

use crate::dollar::layout::SPACING;
use crate::dollar::layout::geometry::distance_to_edge;
use crate::dollar::{Draft, Point};

const USUAL_GAP: f32 = 1.5 * SPACING as f32;
/// Of this many vacant spots, a newcomer takes the first from which no road runs through anybody.
const SPOTS_TRIED: usize = 24;

pub(super) fn apart(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn positions(draft: &Draft) -> Vec<Point> {
    draft.people.iter().map(|person| person.position).collect()
}

fn middle(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|at| at[axis] / points.len() as f32).sum())
}

fn corners(points: &[Point]) -> [Point; 2] {
    [f32::min, f32::max].map(|pick| [0, 1].map(|axis| points.iter().map(|at| at[axis]).reduce(pick).unwrap_or(0.0)))
}

/// How far it usually is from one of them to the next.
fn gap(points: &[Point]) -> f32 {
    let to_next =
        |&from: &Point| points.iter().map(|&to| apart(from, to)).filter(|far| far.is_normal()).reduce(f32::min);
    let mut gaps: Vec<_> = points.iter().take(50).filter_map(to_next).collect();
    gaps.sort_by(f32::total_cmp);
    gaps.get(gaps.len() / 2).copied().unwrap_or(USUAL_GAP)
}

fn spiral(centre: Point, taken: Vec<Point>) -> impl Iterator<Item = Point> {
    let gap = gap(&taken);
    let spiral = (1..u16::MAX).map(f32::from).map(move |step| {
        let (radius, (sine, cosine)) = (0.6 * gap * step.sqrt(), (2.4 * step).sin_cos());
        [centre[0] + radius * cosine, centre[1] + radius * sine].map(|at| if gap > 20.0 { at.round() } else { at })
    });
    spiral.filter(move |&spot| taken.iter().all(|&at| apart(at, spot) > 0.8 * gap))
}

/// Points on a spiral from the middle of the drawing, about as far apart as its people are.
pub fn vacant_spots(draft: &Draft) -> impl Iterator<Item = Point> + use<> {
    let taken = positions(draft);
    spiral(middle(&taken), taken)
}

/// A vacant spot for somebody who will have roads to the people at `friends`.
pub(super) fn spot_near(friends: &[Point], draft: &Draft) -> Point {
    let (taken, places) = (positions(draft), draft.places());
    let clearance = 0.35 * gap(&taken);
    let ends = |(a, b): &(_, _)| Some((taken[*places.get(a)?], taken[*places.get(b)?]));
    let roads: Vec<_> = draft.edges.iter().filter_map(ends).collect();
    let is_clear = |&spot: &Point| {
        let passes = |friend: Point| taken.iter().all(|&at| at == friend || off_road(at, (spot, friend)) > clearance);
        roads.iter().all(|&road| off_road(spot, road) > clearance) && friends.iter().copied().all(passes)
    };
    let centre = middle(if friends.is_empty() { &taken } else { friends });
    let spots: Vec<_> = spiral(centre, taken.clone()).take(SPOTS_TRIED).collect();
    spots.iter().copied().find(is_clear).or(spots.first().copied()).unwrap_or(centre)
}

fn off_road(at: Point, (from, to): (Point, Point)) -> f32 {
    distance_to_edge(at.map(f64::from), from.map(f64::from), to.map(f64::from)) as f32
}

/// How far to shift `part` so that nobody of `draft` is among its people: onto `near` if there is room, and else to
/// the nearest side of where it was, or of the whole drawing.
pub(super) fn place_for(part: &Draft, draft: &Draft, near: Point) -> Point {
    let (taken, own) = (positions(draft), corners(&positions(part)));
    let (gap, centre) = (gap(&taken), middle(&own));
    let beside = |[low, high]: [Point; 2]| {
        let (after, before) =
            (|axis: usize| high[axis] + gap - own[0][axis], |axis: usize| low[axis] - gap - own[1][axis]);
        [[after(0), 0.0], [0.0, after(1)], [before(0), 0.0], [0.0, before(1)]]
    };
    let onto = [0, 1].map(|axis| (near[axis] - centre[axis]).round());
    let is_clear = |shift: &Point| {
        let is_outside = |at: &Point, axis: usize| {
            !(own[0][axis] - 0.6 * gap..=own[1][axis] + 0.6 * gap).contains(&(at[axis] - shift[axis]))
        };
        taken.iter().all(|at| is_outside(at, 0) || is_outside(at, 1))
    };
    let shifts = [onto].into_iter().chain(beside(own)).chain(beside(corners(&taken))).filter(is_clear);
    shifts.min_by(|a, b| apart(*a, onto).total_cmp(&apart(*b, onto))).unwrap_or(onto)
}
