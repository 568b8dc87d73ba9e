//! What a place in the window means. Input and its preview both ask here, so they can't disagree.

use bevy::prelude::*;

use super::Editor;
use crate::app::board::View;
use crate::app::input::Pointer;
use crate::dollar::Point;
use crate::dollar::sketch::{Edit, Snapped, snap};

/// How far, in radii, a person must be from the others.
const ELBOW_ROOM: f32 = 2.1;
/// In pixels.
const SNAP_REACH: f32 = 8.0;
const LEAST_FACE: f32 = 9.0;

/// What a plain click or tap does.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Aim {
    Add(Snapped),
    Remove(usize),
    Select(usize),
    Toggle(usize),
    LetGo,
    TooClose,
}

/// Where a road that is being drawn would end.
pub(super) enum End {
    At(usize),
    Newcomer(Snapped),
    Nowhere,
}

pub(super) struct Canvas<'a> {
    pub editor: &'a Editor,
    pub view: &'a View,
    pub pointer: &'a Pointer,
}

impl Canvas<'_> {
    fn others(&self, but: &[usize]) -> impl Iterator<Item = Point> + use<> {
        let mut others: Vec<_> = self.editor.sketch().draft().people.iter().map(|one| Some(one.position)).collect();
        but.iter().for_each(|&person| others.get_mut(person).into_iter().for_each(|other| *other = None));
        others.into_iter().flatten()
    }

    pub fn hovered(&self) -> Option<usize> {
        self.resting_mouse().and_then(|at| self.view.person_at(at))
    }

    /// Where the mouse is, if it is the thing that points and no button is down.
    pub fn resting_mouse(&self) -> Option<Vec2> {
        self.pointer.hover.filter(|&at| self.editor.hands.resting_at != Some(at) && self.pointer.drag.is_none())
    }

    /// The point of the board for somebody at that place, kept within the field.
    pub fn point(&self, at: Vec2) -> Point {
        let room = self.view.standing_room();
        let spot = self.view.spot(at.min(room.max).max(room.min));
        // Whole numbers read better in a file, unless the board is drawn in tiny units.
        let is_fine = self.view.place_of(spot.round()).distance(self.view.place_of(spot)) < 3.0;
        if is_fine { spot.round() } else { spot }.into()
    }

    /// The same, in line with all but the `movers`.
    pub fn snapped(&self, at: Vec2, movers: &[usize]) -> Snapped {
        let (point, reach) = (self.point(at), SNAP_REACH.min(0.5 * self.view.radius()));
        let reach = self.view.spot(at + Vec2::X * reach).distance(self.view.spot(at));
        if self.pointer.held.alt { Snapped { point, ..default() } } else { snap(point, self.others(movers), reach) }
    }

    /// Whether people at those points would be that many radii from all but the `movers`.
    fn is_vacant(&self, points: &[Point], radii: f32, movers: &[usize]) -> bool {
        let place = |point: Point| self.view.place_of(point.into());
        let is_far = |a: Point, b: Point| place(a).distance(place(b)) > radii * self.view.radius();
        self.others(movers).all(|other| points.iter().all(|&point| is_far(point, other)))
    }

    fn room_at(&self, at: Vec2) -> Option<Snapped> {
        Some(self.snapped(at, &[])).filter(|spot| self.is_vacant(&[spot.point], ELBOW_ROOM, &[]))
    }

    /// A finger can't hover to be warned, so it removes only the one whom it has selected.
    pub fn aim(&self, at: Vec2) -> Aim {
        let (selected, by_touch) = (&self.editor.hands.selected[..], self.pointer.by_touch);
        let is_on_face = |person| self.view.place(person).distance(at) <= self.view.radius().max(LEAST_FACE);
        match self.view.person_at(at) {
            Some(person) if by_touch && selected.len() > 1 => Aim::Toggle(person),
            Some(person) if selected == [person] && (by_touch || is_on_face(person)) => Aim::Remove(person),
            Some(person) if selected.is_empty() && !by_touch && is_on_face(person) => Aim::Remove(person),
            Some(person) => Aim::Select(person),
            None if !selected.is_empty() => Aim::LetGo,
            None => self.room_at(at).map_or(Aim::TooClose, Aim::Add),
        }
    }

    /// Wherever there is no room for a newcomer, the road goes to the nearest person.
    pub fn end_of_road(&self, from: usize, at: Vec2) -> End {
        if !self.view.room().contains(at) {
            return End::Nowhere;
        }
        let distance = |&person: &usize| self.view.place(person).distance(at);
        let nearest = || (0..self.view.people()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        match (self.view.person_at(at), self.room_at(at)) {
            (None, Some(spot)) => End::Newcomer(spot),
            (person, _) => person.or_else(nearest).filter(|&to| to != from).map_or(End::Nowhere, End::At),
        }
    }

    /// Moves the `people` together so that the first is at `point`, unless somebody is in their way.
    pub fn carry(&self, people: &[usize], point: Point) -> Option<Edit> {
        let position =
            |person: usize| self.editor.sketch().draft().people.get(person).map(|one| Vec2::from(one.position));
        let first = position(*people.first()?)?;
        let points = people.iter().map(|&person| Some((position(person)? - first + Vec2::from(point)).into()));
        let points: Vec<Point> = points.collect::<Option<_>>()?;
        self.is_vacant(&points, ELBOW_ROOM, people).then(|| Edit::Move(people.iter().copied().zip(points).collect()))
    }

    /// The first roomy place around somebody; or on a wide ring, where no three are in line; or else on a spiral.
    pub fn vacant_point(&self, beside: Option<usize>) -> Option<Point> {
        let (room, radius) = (self.view.standing_room(), self.view.radius());
        let turned = |step: u16| Vec2::from_angle(f32::from(step) * 2.4 - 1.6);
        let (centre, reach) = match beside {
            Some(person) => (self.view.place(person), 5.0 * radius),
            None => (room.center(), room.size().min_element() * 0.42),
        };
        let ring = (0..13).map(|step| turned(step) * reach);
        let spiral = (0..2000).map(|step| turned(step) * f32::from(step).sqrt() * 3.2 * radius);
        let places = ring.chain(spiral).map(|offset| centre + offset).filter(|&at| room.contains(at));
        places.map(|at| self.point(at)).find(|&point| self.is_vacant(&[point], 4.0, &[]))
    }

    pub fn is_in_sight(&self, point: Point) -> bool {
        self.view.room().inflate(-0.5 * self.view.radius()).contains(self.view.place_of(point.into()))
    }
}
