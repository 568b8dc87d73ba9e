//! Where people are on the screen and how large: the fit to the field, with the player's zoom and pan on top.

use bevy::prelude::*;

use super::glide::Glide;
use super::{OnField, dress};
use crate::app::shell::{Field, Pace, Player};
use crate::app::theme::Fit;
use crate::dollar::Draft;
use crate::text::grouped;

/// A person's radius as a share of the distance to the next, which leaves room for the value between them.
const RADIUS_SHARE: f32 = 0.28;
/// The same where the badges of limits need room too.
const SHARE_WITH_LIMITS: f32 = 0.24;
/// In radii. A board of two or three would otherwise be pulled to the far corners.
const MOST_SPACING: f32 = 7.0;
/// People shrink to this, to leave the roads to their arrows.
const BESIDE_ARROWS: f32 = 0.7;
/// With people smaller than this, room matters more than the shape of the drawing.
const CRAMPED: f32 = 13.0;
/// How far left of a small person their name may reach.
const NAME_REACH: f32 = 42.0;
/// Half of the smallest target that a finger can hit.
const LEAST_REACH: f32 = 22.0;
/// The sandbox shows at least this much of the plane, so that an empty or small draft has room to grow.
const WORKSPACE: f32 = 440.0;
const WORKSPACE_RADIUS: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Lens {
    pub fit: Fit,
    pub radius: f32,
}

#[derive(Resource, Default)]
pub struct View {
    /// What is on the screen; it eases towards the fitted lens, zoomed and panned.
    pub(super) lens: Lens,
    /// Whether anybody's place or size changed in this frame.
    pub(super) moved: bool,
    fitted: Lens,
    fitted_to: Option<Field>,
    zoom: f32,
    pan: Vec2,
    is_workspace: bool,
    jump: bool,
    /// Whether a wide board is shown a quarter turn round, to fill an upright phone.
    is_turned: bool,
    spots: Vec<Vec2>,
    glide: Glide,
    revision: u64,
}

impl View {
    /// Fits whatever the field shows next. A workspace is never stretched, and leaves room for more people.
    pub fn refit(&mut self, is_workspace: bool) {
        (self.fitted_to, self.zoom, self.pan, self.is_workspace, self.jump) =
            (None, 1.0, Vec2::ZERO, is_workspace, true);
        self.glide = Glide::default();
    }

    pub fn radius(&self) -> f32 {
        self.lens.radius
    }

    /// Where a person is in the window.
    pub fn place(&self, person: usize) -> Vec2 {
        self.glide.place(person, self.place_of(self.spots.get(person).copied().unwrap_or_default()))
    }

    /// Makes each of the next draft's people glide from where the person at that place in this one is.
    pub fn glide(&mut self, were_at: &[Option<usize>]) {
        self.glide = Glide::new(were_at.iter().map(|&was| Some(self.place(was?))).collect());
    }

    /// Whether it is still on its way to a fit.
    pub fn is_settling(&self) -> bool {
        self.fitted_to.is_none_or(|field| self.lens != self.wanted(field))
    }

    /// In a workspace, the left button draws a box instead.
    pub(super) fn is_panned_by(&self, drag: &crate::app::input::Drag) -> bool {
        if self.is_workspace { drag.secondary } else { self.person_at(drag.from).is_none() }
    }

    /// Where a point of the board is in the window.
    pub fn place_of(&self, spot: Vec2) -> Vec2 {
        self.lens.fit.place(spot)
    }

    pub fn people(&self) -> usize {
        self.spots.len()
    }

    /// Where in the field a person can stand with their labels inside it.
    pub fn standing_room(&self) -> Rect {
        let (room, radius) = (self.room(), self.radius().max(15.0));
        Rect::from_corners(room.min + 1.7 * radius, room.max - Vec2::new(dress::value_reach(3) + 0.3, 1.5) * radius)
    }

    /// Whether the player has zoomed or panned.
    pub fn is_zoomed(&self) -> bool {
        self.zoom != 1.0 || self.pan != Vec2::ZERO
    }

    /// The point of the board under a place in the window.
    pub fn spot(&self, place: Vec2) -> Vec2 {
        self.lens.fit.spot(place)
    }

    /// The nearest person whose face or value is under `at`.
    pub fn person_at(&self, at: Vec2) -> Option<usize> {
        let radius = self.radius();
        let distance = |person: usize| {
            let to_value = at.distance(self.place(person) + dress::VALUE_OFFSET * radius);
            at.distance(self.place(person)).min(to_value + 0.5 * radius)
        };
        let nearest = (0..self.spots.len()).map(|person| (person, distance(person))).min_by(|a, b| a.1.total_cmp(&b.1));
        nearest.filter(|&(_, distance)| distance <= (1.2 * radius).max(LEAST_REACH)).map(|(person, _)| person)
    }

    /// Pans to a person who is out of sight.
    pub fn reveal(&mut self, person: usize) {
        let (room, place) = (self.room(), self.place(person));
        if !room.contains(place) {
            self.pan_by(room.center() - place);
            self.jump = false;
        }
    }

    pub(super) fn zoom_by(&mut self, factor: f32, around: Option<Vec2>) {
        let zoom = (self.zoom * factor).clamp(if self.is_workspace { 0.3 } else { 1.0 }, 40.0);
        let from_centre = around.map_or(Vec2::ZERO, |around| around - self.fitted.fit.centre);
        let pan = from_centre - (from_centre - self.pan) * zoom / self.zoom;
        (self.zoom, self.pan) = (zoom, Vec2::ZERO);
        self.pan_by(pan);
        self.jump = around.is_some();
    }

    /// The board can't be pushed out of sight, and doesn't move at all while the whole of it is in view.
    pub(super) fn pan_by(&mut self, shift: Vec2) {
        let most = self.room().half_size() * if self.is_workspace { self.zoom } else { (self.zoom - 1.0) * 1.2 };
        self.pan = (self.pan + shift).min(most).max(-most);
        self.jump = true;
    }

    pub fn reset(&mut self) {
        self.refit(self.is_workspace);
        self.jump = false;
    }

    pub fn room(&self) -> Rect {
        self.fitted_to.map_or_else(Rect::default, |field| field.rect)
    }

    fn fit_to(&mut self, field: Field, draft: &Draft) {
        let lengths = draft.people.iter().map(|person| grouped(person.value).chars().count());
        let longest_value = lengths.max().unwrap_or(0);
        let has_limits = draft.people.iter().any(|person| !person.limits.is_none());
        let most_radius = most_radius(field);
        let mut extent = self.spots.clone();
        if self.is_workspace {
            let middle = Fit::new(&self.spots, field.rect, 1.0).middle;
            let half = field.rect.size().normalize_or_zero() * WORKSPACE.min(field.rect.size().length() * 0.4);
            extent.extend([middle - half, middle + half]);
        }
        // The margin depends on the radius and the radius on the margin; twice round is close enough.
        let mut lens = Lens { fit: Fit::default(), radius: most_radius };
        for _ in 0..2 {
            let margin = lens.radius.max(15.0);
            let beyond_value = dress::value_reach(longest_value) + 0.4;
            let (min, max) = (
                field.rect.min + (margin * Vec2::new(1.7, 1.85)).max(Vec2::X * NAME_REACH * field.scale),
                field.rect.max - margin * Vec2::new(beyond_value.max(2.0), 1.9),
            );
            let stretch = match () {
                () if self.is_workspace => 1.0,
                () if lens.radius < CRAMPED => 3.3,
                () => 1.5,
            };
            let mut fit = Fit::new(&extent, Rect { min, max }, stretch);
            let mut spacing = fit.spacing(&self.spots);
            if !self.is_workspace && spacing.is_finite() && spacing > MOST_SPACING * most_radius {
                fit.scale *= MOST_SPACING * most_radius / spacing;
                spacing = MOST_SPACING * most_radius;
            }
            let share = if has_limits { SHARE_WITH_LIMITS } else { RADIUS_SHARE }.min(1.0 / (beyond_value + 0.6));
            // Small people keep a size that can be read, at the cost of some crowding.
            let least = if spacing * 0.37 >= dress::LEAST_WITH_FACE {
                dress::LEAST_WITH_FACE
            } else {
                (spacing * 0.33).min(11.0)
            };
            let legible = least.max((spacing * RADIUS_SHARE).min(18.0 * f32::from(has_limits)));
            let mut radius = (spacing * share).max(legible).clamp(1.5, most_radius);
            if self.is_workspace {
                radius = radius.min(WORKSPACE_RADIUS * fit.scale.x).max(1.5);
            }
            lens = Lens { fit, radius };
        }
        (self.fitted, self.fitted_to) = (lens, Some(field));
    }

    fn wanted(&self, field: Field) -> Lens {
        let Lens { fit, radius } = self.fitted;
        let fit = Fit { scale: fit.scale * self.zoom, centre: fit.centre + self.pan, ..fit };
        Lens { fit, radius: (radius * self.zoom).min(most_radius(field)) }
    }
}

fn most_radius(field: Field) -> f32 {
    (field.rect.size().min_element() / 10.5).clamp(27.0, 52.0) * field.scale.sqrt()
}

fn wants_turning(spots: &[Vec2], room: Rect) -> bool {
    let size = spots.iter().fold(Rect::EMPTY, |bounds, &spot| bounds.union_point(spot)).size();
    room.width() < 420.0 && room.height() > room.width() && size.x > 1.4 * size.y
}

pub(super) fn focus(
    mut view: ResMut<View>,
    on_field: Res<OnField>,
    field: Res<Field>,
    player: Res<Player>,
    mut pace: ResMut<Pace>,
) {
    let is_new = view.revision != on_field.revision;
    if is_new || view.fitted_to != Some(*field) {
        let positions: Vec<Vec2> = on_field.draft.people.iter().map(|person| person.position.into()).collect();
        // A card that takes some of the field's height is no reason to turn.
        let is_settled = view.fitted_to.is_some_and(|before| before.rect.width() == field.rect.width());
        let is_turned =
            if is_settled { view.is_turned } else { !view.is_workspace && wants_turning(&positions, field.rect) };
        view.jump |= std::mem::replace(&mut view.is_turned, is_turned) != is_turned;
        view.spots = positions.into_iter().map(|position| if is_turned { position.perp() } else { position }).collect();
        view.revision = on_field.revision;
    }
    let before = view.lens;
    if field.rect.is_empty() {
        view.lens.radius = 0.0;
    } else {
        if view.fitted_to != Some(*field) {
            view.fit_to(*field, &on_field.draft);
        }
        let mut wanted = view.wanted(*field);
        if on_field.staging.is_whole {
            wanted.radius = (wanted.radius * BESIDE_ARROWS).max(wanted.radius.min(16.0));
        }
        let from = Fit { centre: before.fit.place(wanted.fit.middle), ..before.fit };
        let is_near = from.centre.distance(wanted.fit.centre) < 0.5
            && (before.radius - wanted.radius).abs() < 0.5
            && (from.scale / wanted.fit.scale).distance(Vec2::ONE) < 0.002;
        if std::mem::take(&mut view.jump) || is_near || before.radius == 0.0 || player.options.reduced_motion {
            view.lens = wanted;
        } else {
            let share = 1.0 - (-14.0 * pace.step).exp();
            let (scale, centre) =
                (from.scale.lerp(wanted.fit.scale, share), from.centre.lerp(wanted.fit.centre, share));
            view.lens =
                Lens { fit: Fit { scale, centre, ..wanted.fit }, radius: before.radius.lerp(wanted.radius, share) };
        }
    }
    let is_gliding = view.glide.advance(if player.options.reduced_motion { f32::INFINITY } else { pace.step });
    view.moved = is_new || is_gliding || view.lens != before || field.is_changed();
    if view.moved {
        pace.wake();
    }
}
