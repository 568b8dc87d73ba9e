//! Finds each person a side for the tag with their index and name, where it hides nothing and nothing hides it.

use std::f32::consts::FRAC_1_SQRT_2 as SLANT;

use bevy::prelude::*;

use crate::app::theme::fonts::width_in_ems;

/// The cosine of the least angle to a road that counts as clear.
const CLEAR: f32 = 0.85;
/// Pills have round ends and a margin, so their boxes may overlap by this much.
const SLACK: f32 = 1.5;
/// On a larger board, tags keep clear of their own roads only, as comparing everybody would slow a zoom.
const MOST_COMPARED: usize = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Side {
    #[default]
    Above,
    /// Clear of the badges at the upper right.
    AboveLeft,
    UpperLeft,
    Left,
    UpperRight,
    Right,
    Below,
}

/// In order of preference. The value has the lower right, and the tally the lower left.
const FOR_NAMES: [Side; 5] = [Side::Above, Side::AboveLeft, Side::Left, Side::UpperRight, Side::Below];
const FOR_INDICES: [Side; 6] = [Side::UpperLeft, Side::Left, Side::Above, Side::UpperRight, Side::Right, Side::Below];

impl Side {
    /// The middle of a tag of that size, from the middle of its person.
    pub fn place(self, radius: f32, size: Vec2) -> Vec2 {
        let beside = 0.95 * radius + size / 2.0 - 0.25 * size.y;
        let (inset, clear) = (0.45 * radius - size.x / 2.0, radius + 0.25 * size.y);
        match self {
            Self::Above => Vec2::new(inset.clamp(-0.7 * radius, 0.0), -clear),
            Self::AboveLeft => Vec2::new(0.15 * radius - size.x / 2.0, -clear),
            Self::UpperLeft => -SLANT * beside,
            Self::Left => Vec2::new(-beside.x, -0.2 * radius),
            Self::UpperRight => Vec2::new(size.x / 2.0 - 0.2 * radius, -clear),
            Self::Right => Vec2::new(beside.x, -0.45 * radius),
            Self::Below => Vec2::new(inset.min(0.0), clear),
        }
    }
}

/// The size of a tag's type, and of its pill, beside a value of that `unit`.
pub(super) fn measure(words: &str, unit: f32) -> (f32, Vec2) {
    let type_size = (unit * 0.33).max(10.0).round();
    (type_size, Vec2::new(width_in_ems(words) + 0.7, 1.4) * type_size)
}

pub(super) struct Wearer {
    pub at: Vec2,
    /// Their value, tally and badges, in the window.
    pub worn: Vec<Rect>,
    /// The size of the tag that they must have, if any.
    pub least: Option<Vec2>,
    /// Its size with a name that can be left out.
    pub fuller: Option<Vec2>,
    /// Whether the least holds a name.
    pub has_own_name: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tag {
    pub side: Side,
    pub is_full: bool,
    /// From the middle of its person.
    pub place: Option<Rect>,
}

/// Everybody's least tag is placed first, so a name never takes the room of an index.
pub(super) fn arrange(people: &[Wearer], roads: &[(usize, usize)], radius: f32, room: Rect) -> Vec<Tag> {
    let mut ways = vec![Vec::new(); people.len()];
    for (from, to) in roads.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).filter(|road| people[road.0].least.is_some()) {
        ways[from].push((people[to].at - people[from].at).normalize_or_zero());
    }
    let mut tags = vec![Tag::default(); people.len()];
    for is_full in [false, true] {
        for (place, person) in people.iter().enumerate() {
            let Some(size) = (if is_full { person.fuller } else { person.least }) else { continue };
            let is_index = !is_full && !person.has_own_name;
            let judge = |&side: &Side| {
                let offset = side.place(radius, size);
                let tag = Rect::from_center_size(person.at + offset, size - 2.0 * SLACK);
                let others = (0..people.len()).filter(|&other| other != place);
                let theirs = others.take(if people.len() > MOST_COMPARED { 0 } else { usize::MAX }).flat_map(|other| {
                    let face = Rect::from_center_size(people[other].at, Vec2::splat(1.7 * radius));
                    let tag = tags[other].place.map(|place| place.translate(people[other].at));
                    people[other].worn.iter().copied().chain([face]).chain(tag)
                });
                let shared = |other: Rect| tag.intersect(other).size().element_product();
                let outside = if room.contains(person.at) { shared(tag) - shared(room) } else { 0.0 };
                let hidden = person.worn.iter().copied().chain(theirs).map(shared).sum::<f32>() + outside;
                let on_road = ways[place].iter().map(|way| way.dot(offset.normalize_or_zero())).fold(CLEAR, f32::max);
                // A badge or a tally may come to these.
                let is_last_resort = matches!(side, Side::UpperRight | Side::Right | Side::Below);
                ((hidden as u32, is_last_resort, if is_index { on_road.to_bits() } else { 0 }), side, tag)
            };
            let sides = if is_index { &FOR_INDICES[..] } else { &FOR_NAMES };
            let best = sides.iter().map(judge).min_by_key(|(faults, ..)| *faults);
            if let Some((_, side, tag)) = best.filter(|((hidden, ..), ..)| !is_full || *hidden == 0) {
                tags[place] = Tag { side, is_full, place: Some(tag.translate(-person.at)) };
            }
        }
    }
    tags
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Rect = Rect { min: Vec2::splat(-500.0), max: Vec2::splat(500.0) };

    fn at(x: f32, y: f32, is_named: bool) -> Wearer {
        let (at, fuller) = (Vec2::new(x, y), is_named.then_some(Vec2::new(50.0, 14.0)));
        let worn = vec![Rect::from_center_size(at + 16.0, Vec2::new(26.0, 18.0))];
        Wearer { at, worn, least: Some(Vec2::new(20.0, 14.0)), fuller, has_own_name: false }
    }

    #[test]
    fn an_index_leaves_the_upper_left_for_a_road() {
        let tags = arrange(&[at(0.0, 0.0, false), at(200.0, 200.0, false)], &[(0, 1)], 14.0, ROOM);
        assert_eq!([tags[0].side, tags[1].side], [Side::UpperLeft, Side::Left]);
    }

    #[test]
    fn a_name_steps_aside_from_a_value_and_gives_way_where_no_side_is_free() {
        let mut people = vec![at(0.0, 0.0, true)];
        let side_of_name =
            |people: &[Wearer]| Some(arrange(people, &[], 14.0, ROOM)[0]).filter(|tag| tag.is_full).map(|tag| tag.side);
        assert_eq!(side_of_name(&people), Some(Side::Above));
        people[0].worn.push(Rect::from_center_size(Vec2::new(16.0, -12.0), Vec2::new(26.0, 18.0)));
        assert_eq!(side_of_name(&people), Some(Side::AboveLeft));
        people.push(at(-15.0, -40.0, false));
        assert_eq!(side_of_name(&people), Some(Side::Left));
        people.push(at(-55.0, 5.0, false));
        assert_eq!(side_of_name(&people), None);
    }
}
