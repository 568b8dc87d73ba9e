//! Finds each person a side for their index where it hides no edge.

use std::f32::consts::FRAC_1_SQRT_2 as SLANT;

use bevy::prelude::*;

/// In order of preference. The value has the south-east, the tally the south-west, and badges the north-east.
const SIDES: [Vec2; 3] = [Vec2::new(-SLANT, -SLANT), Vec2::NEG_X, Vec2::new(-0.2, -0.98)];
/// The cosine of the least angle to an edge that counts as clear.
const CLEAR: f32 = 0.85;

/// For each of the people at `places`, the direction of their index.
pub(super) fn clear_sides(places: &[Vec2], edges: &[(usize, usize)]) -> Vec<Vec2> {
    let mut closeness = vec![[CLEAR; SIDES.len()]; places.len()];
    for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        let along = (places[to] - places[from]).normalize_or_zero();
        for (closest, side) in closeness[from].iter_mut().zip(SIDES) {
            *closest = closest.max(side.dot(along));
        }
    }
    let clearest = |closeness: [f32; 3]| closeness.into_iter().zip(SIDES).min_by(|a, b| a.0.total_cmp(&b.0));
    closeness.into_iter().filter_map(clearest).map(|(_, side)| side).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_leaves_the_north_west_only_for_an_edge() {
        assert_eq!(clear_sides(&[Vec2::ZERO, Vec2::ONE], &[(0, 1)]), [SIDES[0], SIDES[1]]);
    }
}
