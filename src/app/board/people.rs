//! People as entities: a face, an index and name, and a value to the south-east.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::corner::clear_sides;
use super::{Mark, Tableau, View, resize};
use crate::app::kept::Kept;
use crate::app::pace::Pace;
use crate::app::shell::{Field, world};
use crate::app::theme::fonts::{FieldFonts, width_in_ems};
use crate::app::theme::shapes::{self, Shapes};
use crate::app::theme::{Palette, to_bevy};
use crate::store::Options;
use crate::text::grouped;

/// The middle of a short value, in radii from the middle of its person.
pub(super) const VALUE_OFFSET: Vec2 = Vec2::new(1.15, 0.92);
const VALUE_HEIGHT: f32 = 1.08;
/// Below this radius there is no room for text, until the player zooms in.
const LEAST_LABELLED: f32 = 6.5;
const LEAST_WITH_FACE: f32 = 15.0;
const LONGEST_NAME: usize = 16;

/// A place in the board's list of people.
#[derive(Component)]
#[require(Dollars, Mark, Label, Figure, Transform, Visibility)]
pub struct Person(pub usize);

#[derive(Component, Default, PartialEq)]
pub struct Dollars(pub i64);

#[derive(Component, Default, PartialEq)]
pub(super) struct Label {
    index: Option<u32>,
    name: Option<String>,
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Figure {
    /// On the screen; 0 when out of sight.
    radius: f32,
    /// The direction of the index.
    side: Vec2,
}

/// Seconds since the person's value changed.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(super) struct Bounce(f32);

/// A person's children, from back to front.
#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    LabelBacking,
    Halo,
    Disc,
    Ring,
    Face,
    Index,
    Label,
    ValueBacking,
    ValueRim,
    Value,
}

fn spawn(commands: &mut Commands, place: usize) -> Entity {
    let mut person = commands.spawn(Person(place));
    for part in [Part::LabelBacking, Part::Halo, Part::Disc, Part::Ring, Part::Face, Part::ValueBacking, Part::ValueRim]
    {
        person.with_child((part, Sprite::default(), Visibility::Hidden));
    }
    for part in [Part::Index, Part::Label, Part::Value] {
        person.with_child((part, Text2d::default(), Transform::from_scale(FieldFonts::SCALE), Visibility::Hidden));
    }
    person.id()
}

/// How far right a value of that many characters reaches, in radii.
pub(super) fn value_reach(characters: usize) -> f32 {
    VALUE_OFFSET.x - 0.7 + value_width(characters)
}

fn value_width(characters: usize) -> f32 {
    0.42 * characters.max(2) as f32 + 0.5
}

pub(super) fn follow_tableau(mut commands: Commands, tableau: Res<Tableau>, mut people: Local<Vec<Entity>>) {
    resize(&mut commands, &mut people, tableau.draft.people.len(), spawn);
}

pub(super) fn place(
    mut commands: Commands,
    mut people: Query<(Entity, &Person, &mut Dollars, &mut Mark, &mut Label, &mut Figure, &mut Transform)>,
    tableau: Res<Tableau>,
    view: Res<View>,
    field: Res<Field>,
    options: Res<Kept<Options>>,
    mut labelled_for: Local<(u64, bool)>,
) {
    let indices = options.indices || tableau.needs_indices;
    let (revision, had_indices) = std::mem::replace(&mut *labelled_for, (tableau.revision, indices));
    let places: Vec<Vec2> = (0..tableau.values.len()).filter(|_| view.moved).map(|person| view.place(person)).collect();
    let sides = if view.moved { clear_sides(&places, &tableau.edges) } else { Vec::new() };
    let in_sight = field.rect.inflate(4.0 * view.radius());
    for (entity, &Person(place), mut dollars, mut mark, mut label, mut figure, mut transform) in &mut people {
        if dollars.set_if_neq(Dollars(tableau.values[place])) && revision == tableau.revision && !options.reduced_motion
        {
            commands.entity(entity).insert(Bounce(0.0));
        }
        mark.set_if_neq(tableau.marks[place]);
        if (revision, had_indices) != *labelled_for {
            label.set_if_neq(label_of(&tableau.draft.people[place], indices));
        }
        if let Some((&at, &side)) = places.get(place).zip(sides.get(place)) {
            transform.translation = world(at, 10.0);
            figure.set_if_neq(Figure { radius: if in_sight.contains(at) { view.radius() } else { 0.0 }, side });
        }
    }
}

fn label_of(person: &crate::dollar::Person, indices: bool) -> Label {
    let name = person.name.as_ref().map(|name| {
        let shown: String = name.chars().filter(|character| !character.is_control()).take(LONGEST_NAME).collect();
        if name.chars().count() > LONGEST_NAME { shown + "…" } else { shown }
    });
    Label { index: indices.then_some(person.id), name }
}

/// The colours of a person's disc, ring and halo.
fn colours(palette: &Palette, owes: bool, mark: Mark) -> (Color32, Color32, Option<Color32>) {
    let (disc, ring) = if owes { (palette.tint(palette.bad), palette.bad) } else { (palette.control, palette.muted) };
    match mark {
        Mark::None => (disc, ring, None),
        Mark::Active => (disc, palette.gold, Some(palette.coin)),
        Mark::PointedAt => (disc, palette.sky, Some(palette.sky)),
        Mark::Burnt => (palette.tint(palette.orange), palette.orange, None),
        Mark::Kindled => (palette.tint(palette.orange), palette.orange, Some(palette.orange)),
        Mark::Part { part, glows } => {
            (palette.tint(palette.series(part)), palette.series(part), glows.then(|| palette.series(part)))
        }
        Mark::Celebrating => (palette.tint(palette.good), palette.good, None),
    }
}

pub(super) fn dress(
    people: Query<(Ref<Dollars>, Ref<Mark>, Ref<Label>, Ref<Figure>, &Children)>,
    mut parts: Query<(&Part, &mut Transform, &mut Visibility)>,
    mut sprites: Query<&mut Sprite>,
    mut texts: Query<(&mut Text2d, &mut TextFont, &mut TextColor)>,
    (palette, shapes, fonts): (Res<Palette>, Res<Shapes>, Res<FieldFonts>),
) {
    for (dollars, mark, label, figure, children) in &people {
        if !(dollars.is_changed()
            || mark.is_changed()
            || label.is_changed()
            || figure.is_changed()
            || palette.is_changed())
        {
            continue;
        }
        let (owes, radius) = (dollars.0 < 0, figure.radius);
        // A crowd has no room between people, so there the index takes the place of the face.
        let inside = label.index.filter(|_| radius < LEAST_WITH_FACE).map(|index| index.to_string());
        let index = label.index.filter(|_| inside.is_none()).map(|index| format!("#{index}"));
        let label = index.into_iter().chain(label.name.clone()).collect::<Vec<_>>().join(" ");
        let label = label.as_str();
        let (disc, ring, halo) = colours(&palette, owes, *mark);
        let face = match (owes, *mark) {
            (true, _) => &shapes.frown,
            (false, Mark::Celebrating) => &shapes.grin,
            (false, _) => &shapes.smile,
        };
        // Text stays legible on small people, at the cost of some crowding.
        let (unit, has_text) = (radius.max((1.4 * radius).clamp(11.0, LEAST_WITH_FACE)), radius >= LEAST_LABELLED);
        let value = if has_text { grouped(dollars.0) } else { String::new() };
        let width = value_width(value.chars().count());
        let ([backing, rim], pill_size) = shapes.pill(Vec2::new(width, VALUE_HEIGHT) * unit);
        let value_at = VALUE_OFFSET * radius.midpoint(unit) + Vec2::X * (pill_size.x / 2.0 - 0.9 * unit);
        let label_size = (unit * 0.52).max(10.0).round();
        let label_width = width_in_ems(label);
        let ([label_backing, _], label_pill) = shapes.pill(Vec2::new(label_width + 0.5, 1.2) * label_size);
        let label_at = match label_width < 2.0 && label.starts_with('#') {
            true => figure.side * (1.15 * radius + 0.5 * label_pill),
            false => Vec2::new(0.0, -radius - 0.85 * label_size),
        };
        let has_label = has_text && !label.is_empty();
        let round = Shapes::round_size(radius);

        for &child in children {
            let Ok((&part, mut transform, mut visibility)) = parts.get_mut(child) else { continue };
            let (shown, at) = match part {
                Part::Halo => (halo.is_some() && radius > 0.0, Vec2::ZERO),
                Part::Disc => (radius > 0.0, Vec2::ZERO),
                Part::Ring => (has_text, Vec2::ZERO),
                Part::Face => (has_text && inside.is_none(), Vec2::ZERO),
                Part::Index => (has_text && inside.is_some(), Vec2::splat(-0.06 * radius)),
                Part::LabelBacking | Part::Label => (has_label, label_at),
                Part::ValueBacking | Part::ValueRim | Part::Value => (has_text, value_at),
            };
            visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
            if !shown {
                continue;
            }
            transform.translation = world(at, f32::from(part as u8));
            let mut paint = |image: &Handle<Image>, size, colour| {
                if let Ok(mut sprite) = sprites.get_mut(child) {
                    *sprite = shapes::sprite(image, size, colour);
                }
            };
            let mut write = |words: &str, size: f32, colour| {
                if let Ok((mut text, mut font, mut ink)) = texts.get_mut(child) {
                    if text.0 != words {
                        text.0 = words.to_owned();
                    }
                    font.set_if_neq(fonts.covering(words, size));
                    ink.0 = to_bevy(colour);
                }
            };
            match part {
                Part::Halo => {
                    let glow = palette.background.lerp_to_gamma(halo.unwrap_or_default(), 0.35);
                    paint(&shapes.disc, Shapes::round_size(radius + (0.3 * radius).max(4.0)), glow);
                }
                Part::Disc => paint(&shapes.disc, round, if has_text { disc } else { ring }),
                Part::Ring => paint(&shapes.ring, round, ring),
                Part::Face => paint(face, round, palette.text),
                Part::Index => {
                    let index = inside.as_deref().unwrap_or_default();
                    write(index, (1.6 * radius / width_in_ems(index)).min(10.0), palette.muted);
                }
                Part::LabelBacking => paint(label_backing, label_pill, palette.background),
                Part::Label => write(label, label_size, palette.muted),
                Part::ValueBacking => paint(backing, pill_size, palette.value_backing),
                Part::ValueRim => paint(rim, pill_size, if owes { palette.value_debt } else { palette.line }),
                Part::Value => {
                    write(&value, (unit * 0.72).round(), if owes { palette.value_debt } else { palette.value })
                }
            }
        }
    }
}

pub(super) fn bounce(
    mut commands: Commands,
    mut people: Query<(Entity, &mut Bounce, &mut Transform)>,
    mut pace: ResMut<Pace>,
) {
    const SECONDS: f32 = 0.22;
    for (entity, mut bounce, mut transform) in &mut people {
        bounce.0 = (bounce.0 + pace.step).min(SECONDS);
        let through = bounce.0 / SECONDS;
        transform.scale = Vec2::splat(1.0 + 0.4 * through * (1.0 - through)).extend(1.0);
        if through >= 1.0 {
            commands.entity(entity).remove::<Bounce>();
        }
        pace.wake();
    }
}
