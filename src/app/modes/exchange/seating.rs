//! Where people and items go on the field: in a ring with a tray under it if that fits, and otherwise in rows.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::ExchangeState;
use crate::app::shell::Field;
use crate::app::theme::Fit;

const CHIP: Vec2 = Vec2::new(140.0, 32.0);
/// A person in the ring, from the top of the face to the bottom of the item.
const CELL: Vec2 = Vec2::new(146.0, 164.0);
const ROW_HEIGHT: f32 = 50.0;
const RING_FACE: f32 = 42.0;
const ROW_FACE: f32 = 20.0;
/// Beside the rows, for the arc between two who trade.
pub(super) const ARC_ROOM: f32 = 24.0;
const MARGIN: f32 = 6.0;
const MOST_IN_A_RING: usize = 12;

/// One person's places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub face: Vec2,
    /// The middle of the item that is put with them.
    pub slot: Vec2,
    /// Where a click or a dropped item means them.
    pub area: Rect,
}

#[derive(Resource, Default, PartialEq)]
pub struct Seating {
    seats: Vec<Seat>,
    /// Where each item waits.
    tray: Vec<Vec2>,
    /// Each item's place in the tray.
    pub(super) order: Vec<usize>,
    pub(super) is_ring: bool,
    /// The size of everything, with 1 as normal.
    pub(super) scale: f32,
    pub(super) chip: Vec2,
    /// How far the rows are scrolled, and how far they can be.
    scrolled: f32,
    overflow: f32,
    /// The number of people, the field, and whether items still wait in a tray.
    made_for: (usize, Field, bool),
}

impl Seating {
    fn new(people: usize, field: Field, has_tray: bool) -> Self {
        let room = field.rect.inflate(-MARGIN);
        let scales = (18..=30u8).rev().map(|step| f32::from(step) / 20.0 * field.scale);
        let ring = scales.filter(|_| people <= MOST_IN_A_RING).find_map(|scale| Self::ring(people, room, scale));
        Self {
            made_for: (people, field, has_tray),
            ..ring.unwrap_or_else(|| Self::rows(people, room, field.scale, has_tray))
        }
    }

    fn ring(people: usize, room: Rect, scale: f32) -> Option<Self> {
        let (cell, pitch) = (CELL * scale, Vec2::new((CHIP.x + 6.0) * scale, (44.0f32).max(40.0 * scale)));
        let tray_rows = people.div_ceil(((room.width() / pitch.x) as usize).max(1));
        let columns = people.div_ceil(tray_rows.max(1));
        let tray_top = room.max.y - tray_rows as f32 * pitch.y;
        let tray = (0..people).map(|item| {
            let (row, column) = (item / columns, item % columns);
            let in_row = columns.min(people - row * columns);
            Vec2::new(
                room.center().x + (column as f32 + 0.5 - in_row as f32 / 2.0) * pitch.x,
                tray_top + (row as f32 + 0.5) * pitch.y,
            )
        });
        let first = if people == 2 { 0.5 } else { -0.25 };
        let round: Vec<Vec2> =
            (0..people).map(|person| Vec2::from_angle(TAU * (first + person as f32 / people as f32))).collect();
        let inside =
            Rect { min: room.min + cell / 2.0, max: Vec2::new(room.max.x, tray_top - 2.0 * MARGIN) - cell / 2.0 };
        let fit = Fit::new(&round, inside, 1.9);
        let seat = |&spot| {
            let area = Rect::from_center_size(fit.place(spot), cell);
            let at = |down: f32| Vec2::new(area.center().x, area.min.y + down * scale);
            Seat { face: at(RING_FACE), slot: at(131.0), area }
        };
        let seats: Vec<Seat> = round.iter().map(seat).collect();
        let overlap =
            |place: usize| seats[..place].iter().any(|other| !other.area.intersect(seats[place].area).is_empty());
        let fits = !inside.is_empty() && !(0..people).any(overlap);
        fits.then(|| Self { seats, tray: tray.collect(), is_ring: true, scale, chip: CHIP * scale, ..default() })
    }

    fn rows(people: usize, room: Rect, scale: f32, has_tray: bool) -> Self {
        let room =
            Rect::from_center_size(room.center(), room.size().min(Vec2::new(680.0 * scale, f32::MAX)).max(Vec2::ONE));
        let chip =
            Vec2::new((room.width() * if has_tray { 0.31 } else { 0.36 }).min(CHIP.x * 1.15 * scale), CHIP.y * scale);
        let pitch = (room.height() / people.max(1) as f32).clamp(ROW_HEIGHT * scale, 1.3 * ROW_HEIGHT * scale);
        let spare = room.height() - pitch * people as f32;
        let middle = |row: usize| room.min.y + spare.max(0.0) / 2.0 + (row as f32 + 0.5) * pitch;
        let beside = if has_tray { chip.x + (room.width() * 0.08 - 20.0).max(6.0) } else { ARC_ROOM * scale };
        let slot_right = room.max.x - beside;
        let seat = |row| Seat {
            face: Vec2::new(room.min.x + ROW_FACE * scale, middle(row)),
            slot: Vec2::new(slot_right - chip.x / 2.0, middle(row)),
            area: Rect::new(room.min.x, middle(row) - pitch / 2.0, slot_right, middle(row) + pitch / 2.0),
        };
        let tray = (0..people).map(|row| Vec2::new(room.max.x - chip.x / 2.0, middle(row))).collect();
        Self { seats: (0..people).map(seat).collect(), tray, scale, chip, overflow: (-spare).max(0.0), ..default() }
    }

    pub(super) fn face_radius(&self) -> f32 {
        self.scale * if self.is_ring { RING_FACE } else { ROW_FACE }
    }

    /// How many people are partly or wholly below the field.
    pub(super) fn people_below(&self) -> usize {
        self.seats.iter().filter(|seat| seat.area.max.y - self.scrolled > self.made_for.1.rect.max.y).count()
    }

    pub(super) fn turn_page(&mut self) {
        self.scroll_by(if self.scrolled < self.overflow {
            self.made_for.1.rect.height() - ROW_HEIGHT
        } else {
            -self.overflow
        });
    }

    /// What scrolling adds to every place.
    pub(super) fn shift(&self) -> Vec2 {
        Vec2::new(0.0, -self.scrolled)
    }

    pub fn seat(&self, person: usize) -> Option<Seat> {
        let (&Seat { face, slot, area }, shift) = (self.seats.get(person)?, self.shift());
        Some(Seat {
            face: face + shift,
            slot: slot + shift,
            area: Rect { min: area.min + shift, max: area.max + shift },
        })
    }

    /// Where an item is: with a person, or else in the tray.
    pub fn item_place(&self, item: usize, with: Option<usize>) -> Option<Vec2> {
        with.map_or_else(
            || Some(*self.tray.get(*self.order.get(item)?)? + self.shift()),
            |person| Some(self.seat(person)?.slot),
        )
    }

    pub(super) fn person_at(&self, at: Vec2) -> Option<usize> {
        self.seats.iter().position(|seat| seat.area.contains(at - self.shift()))
    }

    /// `holders` says whom each item is with.
    pub(super) fn item_at(&self, at: Vec2, holders: &[Option<usize>]) -> Option<usize> {
        let reach = self.chip.max(Vec2::splat(44.0));
        let covers = |place: Vec2| Rect::from_center_size(place, reach).contains(at);
        (0..holders.len()).find(|&item| self.item_place(item, holders[item]).is_some_and(covers))
    }

    pub(super) fn scroll_by(&mut self, pixels: f32) {
        self.scrolled = (self.scrolled + pixels).clamp(0.0, self.overflow);
    }

    /// Follows a drag that holds no item: on the scroll bar it moves the handle, and elsewhere the rows.
    pub(super) fn drag(&mut self, from: Vec2, step: Vec2) {
        let room = self.made_for.1.rect;
        let is_on_bar = from.x > room.max.x - 12.0;
        self.scroll_by(if is_on_bar { step.y * (1.0 + self.overflow / room.height()) } else { -step.y });
    }

    /// Scrolls while an item is held near the top or the bottom.
    pub(super) fn creep(&mut self, held_at: Vec2, seconds: f32) {
        let calm = self.made_for.1.rect.inflate(-ROW_HEIGHT / 2.0);
        self.scroll_by(20.0 * seconds * ((held_at.y - calm.max.y).max(0.0) + (held_at.y - calm.min.y).min(0.0)));
    }

    pub(super) fn reveal(&mut self, person: usize) {
        let (room, Some(seat)) = (self.made_for.1.rect, self.seat(person)) else { return };
        self.scroll_by(
            (seat.area.max.y + MARGIN - room.max.y).max(0.0) + (seat.area.min.y - MARGIN - room.min.y).min(0.0),
        );
    }

    /// Where a scroll bar's handle starts and ends, from 0 to 1, if there is more than fits.
    pub(super) fn scroll_handle(&self) -> Option<(f32, f32)> {
        let (seen, whole) = (self.made_for.1.rect.height(), self.made_for.1.rect.height() + self.overflow);
        (self.overflow > 1.0).then(|| (self.scrolled / whole, (self.scrolled + seen) / whole))
    }
}

pub(super) fn arrange(
    mut seating: ResMut<Seating>,
    field: Res<Field>,
    state: Res<ExchangeState>,
    mut replayed: Local<usize>,
) {
    let story = state.sheet().story();
    let (people, has_tray) = (story.people().len(), !state.shows_truth());
    if seating.made_for != (people, *field, has_tray) {
        *seating = Seating::new(people, *field, has_tray);
    }
    if seating.order.len() != story.items().len() {
        seating.order = vec![0; story.items().len()];
        for (place, item) in state.sheet().tray().into_iter().enumerate() {
            seating.order[item] = place;
        }
    }
    if std::mem::replace(&mut *replayed, state.replayed()) != state.replayed()
        && let Some(step) = state.replayed().checked_sub(1).and_then(|step| story.steps().get(step))
    {
        step.people().iter().for_each(|&person| seating.reveal(person));
    }
}
