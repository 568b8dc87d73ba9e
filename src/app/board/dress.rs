//! The sprites and text of a person: a face in a ring, an index and name, and a value to the south-east.

use std::time::Duration;

use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Mark;
use super::people::{Dollars, Figure, Label, Person, Purse};
use super::tags::{self, Wearer};
use crate::app::shell::{Pace, world};
use crate::app::theme::cast::{Mood, Picture};
use crate::app::theme::fonts::width_in_ems;
use crate::app::theme::shapes::{Shapes, sprite};
use crate::app::theme::{Badge, Lettering, Palette, Pictures, to_bevy};
use crate::dollar::Limits;
use crate::text::grouped;

/// The middle of a short value, in radii from the middle of its person.
pub(super) const VALUE_OFFSET: Vec2 = Vec2::new(1.0, 0.85);
const VALUE_HEIGHT: f32 = 0.92;
/// Below this radius there is no room for text, until the player zooms in.
const LEAST_LABELLED: f32 = 6.5;
pub(super) const LEAST_WITH_FACE: f32 = 13.0;
/// Faces that are still to be drawn after this long wait for the next frame.
const DRAWING_BUDGET: Duration = Duration::from_millis(6);

/// A person's children, from back to front.
#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    Halo,
    Shadow,
    Disc,
    Face,
    Ring,
    Index,
    LabelBacking,
    Label,
    TallyBacking,
    Tally,
    /// Round a value that is only what it would be, and round any on the plain field, which is of its colour.
    ValueRim,
    ValueBacking,
    Value,
}

enum Look<'a> {
    Shape(&'a Handle<Image>, Vec2, Color32),
    Words(&'a str, f32, Color32),
    Face(Picture),
}

pub(super) fn spawn(commands: &mut Commands, place: usize) -> Entity {
    use Part::*;
    let mut person = commands.spawn(Person(place));
    for part in [Halo, Shadow, Disc, Face, Ring, LabelBacking, TallyBacking, ValueRim, ValueBacking] {
        person.with_child((part, Sprite::default(), Visibility::Hidden));
    }
    for part in [Index, Label, Tally, Value] {
        person.with_child((part, Lettering::default(), Visibility::Hidden));
    }
    person.id()
}

/// How far right a value of that many characters reaches, in radii.
pub(super) fn value_reach(characters: usize) -> f32 {
    VALUE_OFFSET.x - 0.6 + value_width(characters)
}

fn value_width(characters: usize) -> f32 {
    0.37 * characters as f32 + 0.6
}

/// What a person's text is measured in. It stays legible on small people, at the cost of some crowding.
fn unit_of(radius: f32) -> f32 {
    radius.max((1.6 * radius).clamp(13.0, 19.0))
}

/// A value of that many characters, from the middle of its person.
fn value_place(characters: usize, radius: f32) -> Rect {
    let unit = unit_of(radius);
    let size = Vec2::new(value_width(characters), VALUE_HEIGHT) * unit;
    Rect::from_center_size(VALUE_OFFSET * radius.midpoint(unit) + Vec2::X * (size.x / 2.0 - 0.6 * unit), size)
}

/// The size of a tally's type, and its place from the middle of its person.
fn tally_place(tally: &str, &Figure { radius, scale, .. }: &Figure) -> (f32, Rect) {
    let unit = unit_of(radius);
    let type_size = (11.0 * scale).clamp(0.42 * unit, 0.66 * unit).max(11.0).round();
    let size = Vec2::new(width_in_ems(tally) + 0.7, 1.35) * type_size;
    (type_size, Rect::from_center_size(Vec2::new(-0.45 * radius - size.x / 2.0, 0.85 * radius), size))
}

/// Without a face, the index takes its place instead.
fn tag_words(label: &Label, radius: f32, is_plain: bool, is_full: bool) -> String {
    let index = label.index.filter(|_| radius >= LEAST_WITH_FACE && !is_plain).map(|index| format!("#{index}"));
    let name = label.name.clone().filter(|_| radius >= LEAST_LABELLED && (is_full || !label.is_cast));
    index.into_iter().chain(name).collect::<Vec<_>>().join(" ")
}

/// What somebody at that place asks room for. Room is kept for a debt, so that no tag moves as values change.
pub(super) fn wearer(
    label: &Label,
    badges: &[Badge],
    first_value: i64,
    at: Vec2,
    figure: &Figure,
    is_plain: bool,
) -> Wearer {
    let radius = figure.radius;
    let size = |is_full| {
        let words = tag_words(label, radius, is_plain, is_full);
        (!words.is_empty()).then(|| tags::measure(&words, unit_of(radius), figure.scale).1)
    };
    let (least, fuller) = (size(false), (label.is_cast && radius >= LEAST_WITH_FACE).then(|| size(true)).flatten());
    let mut worn = Vec::new();
    if least.or(fuller).is_some() {
        worn = Badge::row(badges, radius, figure.is_at_edge);
        worn.push(value_place(grouped(first_value.unsigned_abs()).chars().count() + 1, radius));
        worn.iter_mut().for_each(|place| *place = place.translate(at));
    }
    let tally = tally_place("↑1", figure).1.translate(at);
    Wearer { at, worn, tally, least, fuller, has_own_name: !label.is_cast }
}

/// "↑2" for two gives, and "↓1" for a take. Beside a limit that is a number, a few are just so many arrows.
fn arrowed(gives: i64, limits: Limits) -> String {
    let arrow = if gives > 0 { "↑" } else { "↓" };
    match gives.unsigned_abs() {
        0 => String::new(),
        few @ ..=3 if limits.counts_moves() => arrow.repeat(few as usize),
        times => format!("{arrow}{}", grouped(times)),
    }
}

/// The colours of a person's ring and halo.
fn colours(palette: &Palette, owes: bool, mark: Mark) -> (Color32, Option<Color32>) {
    let bright = palette.bright();
    let own = if owes {
        palette.value_debt
    } else if palette.is_plain {
        palette.road
    } else {
        palette.rim
    };
    match mark {
        Mark::None => (own, None),
        Mark::Active => (if owes { own } else { palette.coin }, Some(palette.coin)),
        Mark::PointedAt => (own, Some(palette.field_border)),
        Mark::Ticked | Mark::Burning => (own, Some(bright.orange)),
        Mark::Ghost => (own, Some(bright.violet)),
        Mark::Stuck => (palette.value_debt, Some(palette.value_debt)),
        Mark::Part { part, glows } => (palette.series(part), glows.then(|| palette.series(part))),
        Mark::Celebrating => (bright.good, None),
        Mark::Selected => (if owes { own } else { palette.sky }, Some(palette.sky)),
        Mark::Leaving => (own, Some(palette.value_debt)),
    }
}

pub(super) fn dress(
    people: Query<(Entity, Ref<Dollars>, Ref<Purse>, Ref<Mark>, Ref<Label>, Ref<Figure>, &Children)>,
    mut parts: Query<(&Part, &mut Transform, &mut Visibility)>,
    mut sprites: Query<&mut Sprite>,
    mut texts: Query<&mut Lettering>,
    (palette, shapes): (Res<Palette>, Res<Shapes>),
    (mut pictures, mut pace, mut faceless): (Pictures, ResMut<Pace>, Local<EntityHashSet>),
) {
    let (mut spent, waiting) = (Duration::ZERO, std::mem::take(&mut *faceless));
    for (entity, dollars, purse, mark, label, figure, children) in &people {
        let is_changed = dollars.is_changed()
            || purse.is_changed()
            || mark.is_changed()
            || label.is_changed()
            || figure.is_changed();
        if !(is_changed || palette.is_changed() || waiting.contains(&entity)) {
            continue;
        }
        let in_hand = dollars.0 - purse.awaited;
        let (owes, radius, figured) = (in_hand < 0, figure.radius, purse.would_be.unwrap_or(in_hand));
        let (has_text, has_face) = (radius >= LEAST_LABELLED, radius >= LEAST_WITH_FACE && !palette.is_plain);
        let (ring, halo) = colours(&palette, owes, *mark);
        let index = label.index.filter(|_| has_text).map(|index| index.to_string()).unwrap_or_default();
        let index = if radius >= LEAST_WITH_FACE && !index.is_empty() { format!("#{index}") } else { index };
        let tag = tag_words(&label, radius, palette.is_plain, figure.tag.is_full || purse.is_named);
        let unit = unit_of(radius);
        let value = if has_text { grouped(figured) } else { String::new() };
        let value_room = value_place(value.chars().count(), radius);
        let (value_pill, value_size) = shapes.pill(value_room.size());
        let value_at = value_room.center().with_x(value_room.min.x + value_size.x / 2.0 - 0.06 * unit);
        let (rim, rim_width) = match purse.would_be {
            Some(_) => (if purse.is_supposed { palette.bright().violet } else { palette.coin }, 0.13 * unit),
            None => (palette.line, (0.05 * unit).max(1.2)),
        };
        let tally = if has_text { arrowed(purse.tally, label.limits) } else { String::new() };
        let (tally_type, tally_room) = tally_place(&tally, &figure);
        let (tally_pill, tally_size) = shapes.pill(tally_room.size());
        let tally_at = tally_room.center().with_x(tally_room.max.x - tally_size.x / 2.0);
        let tally_fill = if purse.tally < 0 { palette.bright().magenta } else { palette.bright().sky };
        let (tag_type, tag_room) = tags::measure(&tag, unit, figure.scale);
        let (tag_pill, tag_size) = shapes.pill(tag_room);
        let (tag_size, tag_at) =
            (tag_size.with_x(tag_room.x + tag_size.y - tag_room.y), figure.tag.side.place(radius, tag_room));
        let (tag_fill, tag_ink) =
            if purse.is_named { (palette.paper().panel, palette.ink) } else { (palette.panel, palette.muted) };
        let round = |radius, colour| Look::Shape(&shapes.disc, Shapes::round_size(radius), colour);
        let mood = match *mark {
            Mark::Celebrating => Mood::Delighted,
            Mark::Burning | Mark::Stuck => Mood::Ruined,
            _ => Mood::of(in_hand),
        };

        for &child in children {
            let Ok((&part, mut transform, mut visibility)) = parts.get_mut(child) else { continue };
            let (is_shown, at, look) = match part {
                Part::Halo => (
                    halo.is_some() && radius > 0.0,
                    Vec2::ZERO,
                    round(radius + (0.3 * radius).max(4.0), halo.unwrap_or_default().gamma_multiply(0.5)),
                ),
                Part::Shadow => (
                    has_face,
                    Vec2::Y * 0.92 * radius,
                    Look::Shape(&shapes.disc, Shapes::round_size(radius) * Vec2::new(0.8, 0.22), palette.shadow),
                ),
                // A debtor too small for a value is a full dot, and anybody else a hollow one.
                Part::Disc => (
                    radius > 0.0,
                    Vec2::ZERO,
                    round(
                        radius,
                        if has_text {
                            palette.panel
                        } else if owes {
                            ring
                        } else {
                            palette.road
                        },
                    ),
                ),
                Part::Face => (has_face, Vec2::ZERO, Look::Face(Picture::Face(label.look, mood))),
                Part::Ring if has_text => {
                    (true, Vec2::ZERO, Look::Shape(&shapes.ring, Shapes::round_size(radius), ring))
                }
                Part::Ring => (radius > 0.0 && !owes, Vec2::ZERO, round(0.6 * radius, palette.panel)),
                Part::Index => {
                    let size = (1.3 * radius / width_in_ems(&index)).min(0.55 * radius).max(7.0);
                    (
                        !has_face && !index.is_empty(),
                        Vec2::splat(-0.06 * radius),
                        Look::Words(&index, size, palette.muted),
                    )
                }
                Part::LabelBacking => (has_text && !tag.is_empty(), tag_at, Look::Shape(tag_pill, tag_size, tag_fill)),
                Part::Label => (has_text && !tag.is_empty(), tag_at, Look::Words(&tag, tag_type, tag_ink)),
                Part::TallyBacking => (!tally.is_empty(), tally_at, Look::Shape(tally_pill, tally_size, tally_fill)),
                Part::Tally => (!tally.is_empty(), tally_at, Look::Words(&tally, tally_type, palette.ink)),
                Part::ValueRim => (
                    has_text && (purse.would_be.is_some() || palette.is_plain),
                    value_at,
                    Look::Shape(value_pill, value_size + 2.0 * rim_width, rim),
                ),
                Part::ValueBacking => (has_text, value_at, Look::Shape(value_pill, value_size, palette.ink)),
                Part::Value => (
                    has_text,
                    value_at,
                    Look::Words(
                        &value,
                        (unit * 0.66).round(),
                        if figured < 0 { palette.value_debt } else { palette.value },
                    ),
                ),
            };
            visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
            if !is_shown {
                continue;
            }
            transform.translation = world(at, f32::from(part as u8));
            match (look, sprites.get_mut(child), texts.get_mut(child)) {
                (Look::Shape(shape, size, colour), Ok(mut shown), _) => *shown = sprite(shape, size, colour),
                (Look::Face(face), Ok(mut shown), _) if pictures.is_ready(face, radius) || spent < DRAWING_BUDGET => {
                    let began = web_time::Instant::now();
                    *shown = Sprite { custom_size: Some(Vec2::splat(1.9 * radius)), ..pictures.sprite(face, radius) };
                    if label.limits == Limits::PADLOCK {
                        shown.color.set_alpha(0.45);
                    }
                    spent += began.elapsed();
                }
                (Look::Face(_), Ok(mut shown), _) => {
                    shown.custom_size = shown.custom_size.map(|_| Vec2::splat(1.9 * radius));
                    faceless.insert(entity);
                    pace.wake();
                }
                (Look::Words(words, size, colour), _, Ok(mut text)) => {
                    text.set_if_neq(Lettering { words: words.to_owned(), size, colour: to_bevy(colour) });
                }
                _ => {}
            }
        }
    }
}
