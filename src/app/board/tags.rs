//! Finds each person a side for the tag with their index and name, where it hides nothing and nothing hides it.

use std::f32::consts::FRAC_1_SQRT_2 as SLANT;

use bevy::prelude::*;

use crate::app::theme::fonts::width_in_ems;

/// The cosine of the least angle to a road that counts as clear.
const CLEAR: f32 = 0.85;
/// Pills have round ends and a margin, so their boxes may overlap by this much.
const SLACK: f32 = 1.5;
/// On a larger board, an index minds only the way that its own roads go, as comparing everybody would slow a zoom.
const MOST_COMPARED: usize = 60;
/// A road is judged at points this far apart, of which so many must stay in view.
const ROAD_STEP: f32 = 3.0;
const LEAST_SEEN: usize = 5;
/// No two tags can hide a road of this many radii.
const LONG_ROAD: f32 = 10.0;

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
}

/// In order of preference. The value has the lower right, and the tally the lower left.
const FOR_NAMES: [Side; 4] = [Side::Above, Side::AboveLeft, Side::Left, Side::UpperRight];
const FOR_INDICES: [Side; 5] = [Side::UpperLeft, Side::Left, Side::Above, Side::UpperRight, Side::Right];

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
        }
    }
}

/// The size of a tag's type, and of its pill, beside a value of that `unit` and at that interface scale.
pub(super) fn measure(words: &str, unit: f32, scale: f32) -> (f32, Vec2) {
    let type_size = (10.0 * scale).clamp(0.33 * unit, 0.6 * unit).max(10.0).round();
    (type_size, Vec2::new(width_in_ems(words) + 0.7, 1.4) * type_size)
}

pub(super) struct Wearer {
    pub at: Vec2,
    /// Their value and badges, in the window.
    pub worn: Vec<Rect>,
    /// Kept free from the start, so that tags stay put during a game.
    pub tally: Rect,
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

/// What is already in place on the board.
struct Crowd<'a> {
    people: &'a [Wearer],
    radius: f32,
    room: Rect,
    tags: Vec<Tag>,
    /// Of each short road, the points that no face, value or badge covers.
    roads: Vec<Vec<Vec2>>,
}

impl Crowd<'_> {
    fn others(&self, person: usize) -> impl Iterator<Item = usize> + Clone {
        let compared = if self.people.len() > MOST_COMPARED { 0 } else { self.people.len() };
        (0..compared).filter(move |&other| other != person)
    }

    fn tag_of(&self, person: usize) -> Option<Rect> {
        Some(self.tags[person].place?.translate(self.people[person].at))
    }

    /// The area that a tag there would share with anything else. It keeps `gap` from others' faces and tags.
    fn covered(&self, person: usize, tag: Rect, gap: f32) -> f32 {
        let shared = |other: Rect| tag.intersect(other).size().element_product();
        let on_figures = |who: &Wearer| who.worn.iter().copied().chain([who.tally]).map(shared).sum::<f32>();
        let on_other = |other: usize| {
            let face = Rect::from_center_size(self.people[other].at, Vec2::splat(1.7 * self.radius));
            let near = [Some(face), self.tag_of(other)].into_iter().flatten().map(|near| shared(near.inflate(gap)));
            on_figures(&self.people[other]) + near.sum::<f32>()
        };
        let outside = if self.room.contains(self.people[person].at) { shared(tag) - shared(self.room) } else { 0.0 };
        on_figures(&self.people[person]) + self.others(person).map(on_other).sum::<f32>() + outside
    }

    /// How many points of roads it would take, beyond those that they can spare.
    fn robbed(&self, person: usize, tag: Rect) -> usize {
        let tag = tag.inflate(SLACK);
        let is_open = |at: &&Vec2| {
            !self.others(person).filter_map(|other| self.tag_of(other)).any(|other| other.inflate(SLACK).contains(**at))
        };
        let robbed = |road: &Vec<Vec2>| {
            let (taken, left): (Vec<&Vec2>, Vec<_>) = road.iter().filter(is_open).partition(|&&at| tag.contains(at));
            taken.len().min(LEAST_SEEN.saturating_sub(left.len()))
        };
        self.roads.iter().filter(|road| road.iter().any(|&at| tag.contains(at))).map(robbed).sum()
    }
}

fn open_points(ends: [&Wearer; 2], radius: f32) -> Option<Vec<Vec2>> {
    let [from, to] = ends.map(|end| end.at);
    let length = Some(from.distance(to)).filter(|&length| length < LONG_ROAD * radius)?;
    let steps = 0..((length - 2.0 * radius) / ROAD_STEP) as u32;
    let points = steps.map(|step| from.lerp(to, (radius + (step as f32 + 0.5) * ROAD_STEP) / length));
    Some(points.filter(|&at| !ends.iter().flat_map(|end| &end.worn).any(|worn| worn.contains(at))).collect())
}

/// Everybody's least tag is placed first, so a name never takes the room of an index.
pub(super) fn arrange(people: &[Wearer], roads: &[(usize, usize)], radius: f32, room: Rect) -> Vec<Tag> {
    let mut ways = vec![Vec::new(); people.len()];
    for (from, to) in roads.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).filter(|road| people[road.0].least.is_some()) {
        ways[from].push((people[to].at - people[from].at).normalize_or_zero());
    }
    let judged = if people.len().max(roads.len() / 3) > MOST_COMPARED { &[] } else { roads };
    let roads = judged.iter().filter_map(|&(a, b)| open_points([&people[a], &people[b]], radius)).collect();
    let mut crowd = Crowd { people, radius, room, roads, tags: vec![Tag::default(); people.len()] };
    for is_full in [false, true] {
        for (place, person) in people.iter().enumerate() {
            let Some(size) = (if is_full { person.fuller } else { person.least }) else { continue };
            let is_index = !is_full && !person.has_own_name;
            let judge = |&side: &Side| {
                let offset = side.place(radius, size);
                let tag = Rect::from_center_size(person.at + offset, size - 2.0 * SLACK);
                // A name that touches somebody else could pass for theirs.
                let covered = crowd.covered(place, tag, if is_full { 4.0 } else { 0.0 });
                let harm = covered as usize + 6 * crowd.robbed(place, tag);
                let on_road = ways[place].iter().map(|way| way.dot(offset.normalize_or_zero())).fold(CLEAR, f32::max);
                let may_get_badge = matches!(side, Side::UpperRight | Side::Right);
                ((harm, may_get_badge, if is_index { on_road.to_bits() } else { 0 }), side, tag)
            };
            let sides = if is_index { &FOR_INDICES[..] } else { &FOR_NAMES };
            let best = sides.iter().map(judge).min_by_key(|(faults, ..)| *faults);
            if let Some((_, side, tag)) = best.filter(|((harm, ..), ..)| !is_full || *harm == 0) {
                crowd.tags[place] = Tag { side, is_full, place: Some(tag.translate(-person.at)) };
            }
        }
    }
    crowd.tags
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Rect = Rect { min: Vec2::splat(-500.0), max: Vec2::splat(500.0) };

    fn at(x: f32, y: f32, is_named: bool) -> Wearer {
        let (at, fuller) = (Vec2::new(x, y), is_named.then_some(Vec2::new(50.0, 14.0)));
        let worn = vec![Rect::from_center_size(at + 16.0, Vec2::new(26.0, 18.0))];
        Wearer { at, worn, tally: Rect::default(), least: Some(Vec2::new(20.0, 14.0)), fuller, has_own_name: false }
    }

    #[test]
    fn an_index_leaves_the_upper_left_for_a_road() {
        let tags = arrange(&[at(0.0, 0.0, false), at(200.0, 200.0, false)], &[(0, 1)], 14.0, ROOM);
        assert_eq!([tags[0].side, tags[1].side], [Side::UpperLeft, Side::Left]);
    }

    #[test]
    fn a_name_leaves_some_of_a_short_road_in_view() {
        let people = [at(0.0, 0.0, true), at(-52.0, -52.0, false)];
        assert_eq!(arrange(&people, &[], 14.0, ROOM)[0].side, Side::Above);
        assert_eq!(arrange(&people, &[(0, 1)], 14.0, ROOM)[0].side, Side::Left);
    }

    #[test]
    fn a_name_steps_aside_from_a_value_and_gives_way_where_no_side_is_free() {
        let mut people = vec![at(0.0, 0.0, true)];
        let side_of_name =
            |people: &[Wearer]| Some(arrange(people, &[], 14.0, ROOM)[0]).filter(|tag| tag.is_full).map(|tag| tag.side);
        assert_eq!(side_of_name(&people), Some(Side::Above));
        people[0].worn.push(Rect::from_center_size(Vec2::new(16.0, -12.0), Vec2::new(26.0, 18.0)));
        assert_eq!(side_of_name(&people), Some(Side::AboveLeft));
        people.push(at(-15.0, -42.0, false));
        assert_eq!(side_of_name(&people), Some(Side::Left));
        people.push(at(-55.0, 5.0, false));
        assert_eq!(side_of_name(&people), None);
    }
}
