//! Where people and items are on the field just now, as the town scrolls, and who or what is at a place.

use bevy::prelude::*;

use super::ExchangeState;
use super::town::{MARGIN, Seat, Town};
use crate::app::shell::Field;

/// An item held this near the top or the bottom scrolls the town.
const CREEP_BAND: f32 = 25.0;

#[derive(Resource, Default, Deref)]
pub struct Seating {
    #[deref]
    town: Town,
    /// Each item's place in the tray.
    pub(super) order: Vec<usize>,
    scrolled: f32,
    /// The number of people, the field, and whether items still wait in a tray.
    made_for: (usize, Field, bool),
}

impl Seating {
    fn new(people: usize, field: Field, has_tray: bool) -> Self {
        Self { town: Town::new(people, field, has_tray), made_for: (people, field, has_tray), ..default() }
    }

    /// How many people are partly or wholly below the field.
    pub(super) fn people_below(&self) -> usize {
        self.seats.iter().filter(|seat| seat.area.max.y - self.scrolled > self.made_for.1.rect.max.y).count()
    }

    pub(super) fn turn_page(&mut self) {
        self.scroll_by(if self.scrolled < self.overflow {
            self.made_for.1.rect.height() - 2.0 * CREEP_BAND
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
        // The tray is shorter than the town, and scrolls more slowly, so that they end together.
        let shift = self.shift() * self.tray_overflow / self.overflow.max(1.0);
        with.map_or_else(
            || Some(*self.tray.get(*self.order.get(item)?)? + shift),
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

    /// Follows a drag that holds no item: on the scroll bar it moves the handle, and elsewhere the town.
    pub(super) fn drag(&mut self, from: Vec2, step: Vec2) {
        let room = self.made_for.1.rect;
        let is_on_bar = from.x > room.max.x - 12.0;
        self.scroll_by(if is_on_bar { step.y * (1.0 + self.overflow / room.height()) } else { -step.y });
    }

    /// Scrolls while an item is held near the top or the bottom.
    pub(super) fn creep(&mut self, held_at: Vec2, seconds: f32) {
        let calm = self.made_for.1.rect.inflate(-CREEP_BAND);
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
