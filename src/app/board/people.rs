//! People as entities: where each is, what they have, and how they take a change in it.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::badges::Badges;
use super::coins::Awaited;
use super::tags::{self, Tag};
use super::{Mark, OnField, View, dress, resize};
use crate::app::shell::{Field, Pace, Player, Sound, world};
use crate::app::theme::cast::Look;
use crate::app::theme::{Author, Badge, Palette, icon};
use crate::dollar::Limits;
use crate::words::{Language, language};

const LONGEST_NAME: usize = 16;
/// A preview stands in for the money itself, so it doesn't stay.
const PREVIEW_SECONDS: f32 = 1.4;

/// A place in the board's list of people.
#[derive(Component)]
#[require(Dollars, Purse, Mark, Label, Figure, Badges, Transform, Visibility)]
pub struct Person(pub usize);

#[derive(Component, Default, PartialEq)]
pub struct Dollars(pub i64);

#[derive(Component, Default, PartialEq)]
pub(super) struct Purse {
    /// The part of their [`Dollars`] that has yet to land, and isn't shown until it does.
    pub awaited: i64,
    /// After the move that is being pointed at.
    pub would_be: Option<i64>,
    /// Whether that is only what a hint supposes.
    pub is_supposed: bool,
    pub tally: i64,
    /// Whether the caption names them.
    pub is_named: bool,
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Label {
    pub index: Option<u32>,
    pub name: Option<String>,
    /// Whether the name is only the cast's.
    pub is_cast: bool,
    pub look: Look,
    pub limits: Limits,
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Figure {
    /// On the screen; 0 when out of sight.
    pub radius: f32,
    /// The interface's.
    pub scale: f32,
    pub tag: Tag,
    /// Whether the field ends just to their right.
    pub is_at_edge: bool,
}

#[derive(Component)]
#[component(storage = "SparseSet")]
pub(super) struct Bounce {
    /// From 0 to 1; below 0 while it waits.
    through: f32,
    /// A jump for joy, and not just a nod.
    is_cheer: bool,
}

/// The preview of a move, and how much longer it shows.
#[derive(Default)]
pub(super) struct Glimpse {
    values: Vec<i64>,
    preview: Vec<(usize, i64)>,
    seconds: f32,
    /// Whom the pointer is on follows the view by a frame.
    had_moved: bool,
}

impl Glimpse {
    /// The pointer is still on whoever has just moved, and what that move did must be seen first. Nor does a
    /// board that arrives under a resting pointer show anything but its own money.
    fn shows(&mut self, on_field: &OnField, view: &View, step: f32) -> bool {
        self.seconds -= step;
        let is_still = !(std::mem::replace(&mut self.had_moved, view.moved) || view.moved);
        if self.values != on_field.values || self.preview != on_field.preview {
            self.seconds = if self.values == on_field.values && is_still { PREVIEW_SECONDS } else { 0.0 };
            self.values.clone_from(&on_field.values);
            self.preview.clone_from(&on_field.preview);
        }
        self.seconds > 0.0 && !self.preview.is_empty()
    }
}

pub(super) fn follow_field(mut commands: Commands, on_field: Res<OnField>, mut people: Local<Vec<Entity>>) {
    resize(&mut commands, &mut people, on_field.draft.people.len(), dress::spawn);
}

pub(super) fn place(
    mut commands: Commands,
    mut people: Query<(Entity, &Person, &mut Dollars, &mut Purse, &mut Mark, &mut Label, &mut Badges, &mut Transform)>,
    (on_field, view, field, awaited): (Res<OnField>, Res<View>, Res<Field>, Res<Awaited>),
    (player, mut sounds, mut pace): (Res<Player>, MessageWriter<Sound>, ResMut<Pace>),
    (mut labelled_for, mut glimpse): (Local<(u64, bool, Language)>, Local<Glimpse>),
) {
    let (indices, is_calm) = (
        (player.options.indices && on_field.values.len() == on_field.cast) || on_field.needs_indices,
        player.options.reduced_motion || player.options.plain,
    );
    let labelled = std::mem::replace(&mut *labelled_for, (on_field.revision, indices, language()));
    let is_supposing = on_field.notes.iter().any(|(_, note)| note.author == Author::Ghost);
    let is_previewing = glimpse.shows(&on_field, &view, pace.step);
    if is_previewing {
        pace.wake();
    }
    let has_all_landed = awaited.0.iter().all(|&dollars| dollars == 0);
    for (entity, &Person(place), mut dollars, mut purse, mut mark, mut label, mut badges, mut transform) in &mut people
    {
        let (before, shown) = (dollars.0 - purse.awaited, on_field.values[place] - awaited.0[place]);
        dollars.set_if_neq(Dollars(on_field.values[place]));
        let notes = on_field.notes.iter().filter(|&&(person, _)| person == place).map(|(_, note)| note.clone());
        let flame = (on_field.marks[place] == Mark::Burning).then(|| Badge {
            sign: icon::FIRE.into(),
            is_struck: false,
            author: Author::Hint,
        });
        badges.set_if_neq(Badges(
            Badge::of_limits(on_field.draft.people[place].limits).into_iter().chain(notes).chain(flame).collect(),
        ));
        let would_be = on_field.preview.iter().find(|&&(person, _)| person == place).map(|&(_, value)| value);
        purse.set_if_neq(Purse {
            awaited: awaited.0[place],
            would_be: would_be.filter(|_| has_all_landed && (is_previewing || is_supposing)),
            is_supposed: is_supposing && would_be.is_some(),
            tally: on_field.tallies.get(place).copied().unwrap_or_default(),
            is_named: on_field.staging.named.contains(&place),
        });
        let is_early = on_field.marks[place] == Mark::Celebrating && !has_all_landed;
        let is_newly_marked = mark.set_if_neq(if is_early { Mark::None } else { on_field.marks[place] });
        if labelled.0 == on_field.revision {
            let is_cleared = before < 0 && shown >= 0;
            sounds.write_batch(is_cleared.then_some(Sound::DebtCleared));
            if !is_calm && is_newly_marked && *mark == Mark::Celebrating {
                let from_left = (view.place(place).x - field.rect.min.x) / field.rect.width().max(1.0);
                commands.entity(entity).insert(Bounce { through: -from_left.clamp(0.0, 1.0), is_cheer: true });
            } else if !is_calm && shown != before {
                commands.entity(entity).insert(Bounce { through: 0.0, is_cheer: is_cleared });
            }
        }
        if labelled != *labelled_for {
            label.set_if_neq(label_of(&on_field, place, indices));
        }
        if view.moved {
            transform.translation = world(view.place(place), 10.0);
        }
    }
}

/// Gives everybody their size, and their tag its place.
pub(super) fn size_up(
    mut people: Query<(&Person, &Label, &Badges, &mut Figure)>,
    changed: Query<(), Or<(Changed<Label>, Changed<Badges>)>>,
    (on_field, view, field, palette): (Res<OnField>, Res<View>, Res<Field>, Res<Palette>),
) {
    if !view.moved && !palette.is_changed() && changed.is_empty() {
        return;
    }
    let in_sight = field.rect.inflate(4.0 * view.radius());
    let mut people: Vec<_> = people.iter_mut().collect();
    people.sort_unstable_by_key(|(person, ..)| person.0);
    let (mut figures, mut wearers) = (Vec::new(), Vec::new());
    for (Person(place), label, Badges(badges), _) in &people {
        let at = view.place(*place);
        let radius = if in_sight.contains(at) { view.radius() } else { 0.0 };
        let figure =
            Figure { radius, scale: field.scale, tag: default(), is_at_edge: at.x + 3.2 * radius > field.rect.max.x };
        wearers.push(dress::wearer(label, badges, on_field.draft.people[*place].value, at, &figure, palette.is_plain));
        figures.push(figure);
    }
    let tags = tags::arrange(&wearers, &on_field.edges, view.radius(), field.rect);
    for (((.., shown), figure), tag) in people.iter_mut().zip(figures).zip(tags) {
        shown.set_if_neq(Figure { tag, ..figure });
    }
}

fn label_of(on_field: &OnField, place: usize, indices: bool) -> Label {
    let person = &on_field.draft.people[place];
    let name = person.name.as_ref().map(|name| {
        let shown: String = crate::text::printable(name).chars().take(LONGEST_NAME).collect();
        if name.chars().count() > LONGEST_NAME { shown + "…" } else { shown }
    });
    Label {
        index: indices.then_some(person.id),
        is_cast: name.is_none(),
        name: name.or_else(|| on_field.cast_name(place)),
        look: on_field.looks[place],
        limits: person.limits,
    }
}

pub(super) fn bounce(
    mut commands: Commands,
    mut people: Query<(Entity, &Person, &mut Bounce, &mut Transform)>,
    (view, mut pace): (Res<View>, ResMut<Pace>),
) {
    for (entity, &Person(place), mut bounce, mut transform) in &mut people {
        let (seconds, swell, jump) = if bounce.is_cheer { (0.42, 0.14, 0.45) } else { (0.2, 0.08, 0.0) };
        bounce.through = (bounce.through + pace.step / seconds).min(1.0);
        let height = (bounce.through.max(0.0) * PI).sin().max(0.0);
        transform.scale = Vec2::splat(1.0 + swell * height).extend(1.0);
        transform.translation = world(view.place(place) - Vec2::Y * jump * height * view.radius(), 10.0);
        if bounce.through >= 1.0 {
            commands.entity(entity).remove::<Bounce>();
        }
        pace.wake();
    }
}
