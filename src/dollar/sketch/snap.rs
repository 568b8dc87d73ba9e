//! Draws a point onto the rows and columns of the people around it, and into step with their spacing.

use super::placing::apart;
use crate::dollar::Point;

/// In a crowd, nearly every point is in line with somebody far away.
const NEAREST: usize = 16;

/// Why a point went where it did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guide {
    /// The ends of a row or column.
    Line(Point, Point),
    /// One of two equal gaps.
    Gap(Point, Point),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapped {
    pub point: Point,
    pub guides: Vec<Guide>,
}

/// Moves `point` by at most `reach` along each axis.
pub fn snap(mut point: Point, others: impl IntoIterator<Item = Point>, reach: f32) -> Snapped {
    let mut others = Vec::from_iter(others);
    others.sort_by(|a, b| apart(*a, point).total_cmp(&apart(*b, point)));
    others.truncate(NEAREST);
    let is_lined_up = [0, 1].map(|axis| {
        let line = nearest(others.iter().map(|other| (other[axis], ())), point[axis], reach);
        line.inspect(|(line, ())| point[axis] = *line).is_some()
    });
    let mut guides = Vec::new();
    for along in [0, 1].into_iter().filter(|along| is_lined_up[1 - along]) {
        // A line across has the last word, though the gaps may be equal there too.
        let reach = if is_lined_up[along] { reach / 100.0 } else { reach };
        if let Some((at, gaps)) = nearest(in_step(point, along, &others).into_iter(), point[along], reach) {
            point[along] = if is_lined_up[along] { point[along] } else { at };
            guides.extend(gaps);
        }
        let line = line_through(point, along, others.iter().copied().chain([point]));
        guides.extend(line.first().zip(line.last()).map(|(&first, &last)| Guide::Line(first, last)));
    }
    Snapped { point, guides }
}

fn nearest<T>(choices: impl Iterator<Item = (f32, T)>, to: f32, reach: f32) -> Option<(f32, T)> {
    let off = |choice: &(f32, T)| (choice.0 - to).abs();
    choices.filter(|choice| off(choice) <= reach).min_by(|a, b| off(a).total_cmp(&off(b)))
}

/// Those in the same row or column as `point`, in order.
fn line_through(point: Point, along: usize, all: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut line: Vec<_> = all.filter(|other| other[1 - along] == point[1 - along]).collect();
    line.sort_by(|a, b| a[along].total_cmp(&b[along]));
    line
}

/// The places on its line where `point` would be midway between two, or as far from one as some pair are apart.
fn in_step(point: Point, along: usize, others: &[Point]) -> Vec<(f32, [Guide; 2])> {
    let beside = |from: Point, along: usize| {
        let line = line_through(from, along, others.iter().copied());
        let after = line.partition_point(|other| other[along] <= from[along]);
        (line[..after].last().copied(), line.get(after).copied())
    };
    let at = |place: f32| if along == 0 { [place, point[1]] } else { [point[0], place] };
    let (before, after) = beside(point, along);
    let midway = before.zip(after).map(|(before, after)| {
        let place = before[along].midpoint(after[along]);
        (place, [Guide::Gap(before, at(place)), Guide::Gap(at(place), after)])
    });
    let mut places = Vec::from_iter(midway);
    for axis in [along, 1 - along] {
        for (a, b) in others.iter().filter_map(|&other| Some((other, beside(other, axis).1?))) {
            for (from, way) in [before.zip(Some(1.0)), after.zip(Some(-1.0))].into_iter().flatten() {
                let place = from[along] + way * (b[axis] - a[axis]);
                places.push((place, [Guide::Gap(a, b), Guide::Gap(from, at(place))]));
            }
        }
    }
    places
}
