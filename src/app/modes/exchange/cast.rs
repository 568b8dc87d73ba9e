//! The people and items as entities: where each is, and how it should look.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::controls::holders;
use super::looks::Look;
use super::seating::{Seat, Seating};
use super::{Phase, Saved, Table};
use crate::app::input::Pointer;
use crate::app::kept::Kept;
use crate::app::pace::Pace;
use crate::app::shell::{Field, world};
use crate::app::theme::Palette;
use crate::app::theme::shapes::Shapes;
use crate::exchange::{Attempt, Language, Step};
use crate::store::Options;

#[derive(Component)]
#[require(Look, Transform, Visibility)]
pub(super) struct Person(usize);

#[derive(Component)]
#[require(Look, Transform, Visibility)]
pub(super) struct Item {
    number: usize,
    /// Where it has slid to so far, before scrolling.
    at: Option<Vec2>,
}

/// A line between two people who trade in the step being replayed.
#[derive(Component)]
pub(super) struct Link;

pub(super) fn dismiss(mut commands: Commands, cast: Query<Entity, Or<(With<Look>, With<Link>)>>) {
    cast.iter().for_each(|entity| commands.entity(entity).despawn());
}

pub(super) fn gather(
    mut commands: Commands,
    cast: Query<Entity, With<Look>>,
    saved: Res<Kept<Saved>>,
    table: Res<Table>,
) {
    let count = table.attempt(&saved).placed().len();
    if cast.count() != 2 * count {
        cast.iter().for_each(|entity| commands.entity(entity).despawn());
        commands.spawn_batch((0..count).map(Person));
        commands.spawn_batch((0..count).map(|number| Item { number, at: None }));
    }
}

fn replayed_step<'a>(attempt: &'a Attempt, table: &Table) -> Option<&'a Step> {
    attempt.story().steps().get(table.replayed.checked_sub(1)?).filter(|_| attempt.is_checked())
}

pub(super) fn place_people(
    mut people: Query<(&Person, &mut Look, &mut Transform)>,
    (saved, table, seating): (Res<Kept<Saved>>, Res<Table>, Res<Seating>),
    (field, pointer, palette): (Res<Field>, Res<Pointer>, Res<Palette>),
) {
    let attempt = table.attempt(&saved);
    let (story, phase, language) = (attempt.story(), Phase::of(attempt), saved.language);
    let answer = (phase == Phase::Replaying).then(|| story.answer());
    let is_pairing = table.dragged.or(table.item).is_some();
    let aimed_at =
        pointer.drag.map(|drag| drag.to).or(pointer.hover).and_then(|at| seating.person_at(at)).filter(|_| is_pairing);
    let trading = replayed_step(attempt, &table).map_or(&[][..], Step::people);
    for (&Person(person), mut look, mut transform) in &mut people {
        let Some(seat) = seating.seat(person).filter(|seat| !field.rect.intersect(seat.area).is_empty()) else {
            look.set_if_neq(Look::Hidden);
            continue;
        };
        let item_name = |item: usize| story.items()[item].name(language);
        let said = attempt.placed()[person];
        let (began_with, you_said) =
            if language == Language::English { ("had ", "you said ") } else { ("起初：", "你选了") };
        let is_right = answer.as_ref().map(|answer| said == Some(answer[person]));
        let note = match (is_right, said) {
            (Some(false), Some(said)) => (format!("{you_said}{}", item_name(said)), palette.bad),
            (None, _) if attempt.shown().is_some() => (String::new(), palette.muted),
            _ => (format!("{began_with}{}", item_name(person)), palette.muted),
        };
        let is_active = trading.contains(&person)
            || (phase == Phase::Answering && (table.person == Some(person) || aimed_at == Some(person)));
        transform.translation = world(seat.face, 10.0);
        look.set_if_neq(Look::Person {
            name: format!("{}  {}", person + 1, story.people()[person].name(language)),
            note,
            is_right,
            is_active,
            slot: seat.slot - seat.face,
        });
    }
}

pub(super) fn place_items(
    mut items: Query<(&mut Item, &mut Look, &mut Transform)>,
    (saved, table, seating): (Res<Kept<Saved>>, Res<Table>, Res<Seating>),
    (field, pointer, options): (Res<Field>, Res<Pointer>, Res<Kept<Options>>),
    mut pace: ResMut<Pace>,
) {
    let attempt = table.attempt(&saved);
    let holders = holders(attempt, &table);
    let rate = if attempt.is_checked() { 5.0 * options.speed } else { 16.0 };
    let share = if options.reduced_motion || field.is_changed() { 1.0 } else { 1.0 - (-rate * pace.step).exp() };
    for (mut item, mut look, mut transform) in &mut items {
        let Some(home) = seating.item_place(item.number, holders[item.number]) else { continue };
        let held_at = pointer.drag.filter(|_| table.dragged == Some(item.number)).map(|drag| drag.to);
        let goal = held_at.unwrap_or(home) - seating.shift();
        let from = item.at.filter(|&at| held_at.is_none() && at.distance(goal) > 0.5).unwrap_or(goal);
        if from != goal {
            pace.wake();
        }
        let at = from.lerp(goal, share);
        item.at = (!field.rect.is_empty()).then_some(at);
        let is_held = held_at.is_some() || table.item == Some(item.number);
        // Each has a depth of its own, so that one passing over another covers it whole.
        let depth = if is_held {
            900.0
        } else {
            20.0 + (item.number % 100) as f32 * 4.0 + if from == goal { 0.0 } else { 400.0 }
        };
        transform.translation = world(at + seating.shift(), depth);
        let thing = attempt.story().items()[item.number];
        let [red, green, blue] = thing.rgb();
        look.set_if_neq(match field.rect.inflate(40.0).contains(at + seating.shift()) && !field.rect.is_empty() {
            true => Look::Item {
                number: seating.order[item.number] + 1,
                name: thing.name(saved.language),
                icon: thing.icon(),
                colour: Color32::from_rgb(red, green, blue),
                is_held,
            },
            false => Look::Hidden,
        });
    }
}

pub(super) fn draw_links(
    mut commands: Commands,
    links: Query<Entity, With<Link>>,
    (saved, table, seating): (Res<Kept<Saved>>, Res<Table>, Res<Seating>),
    (shapes, palette): (Res<Shapes>, Res<Palette>),
) {
    links.iter().for_each(|link| commands.entity(link).despawn());
    for transfer in replayed_step(table.attempt(&saved), &table).into_iter().flat_map(|step| step.transfers()) {
        if let (Some(from), Some(to)) = (seating.seat(transfer.from), seating.seat(transfer.to)) {
            // In rows, a straight line would run through everybody in between.
            let aside = |seat: Seat| seat.slot + Vec2::X * (seating.chip.x / 2.0 + 14.0 * seating.scale);
            let path = if seating.is_ring {
                vec![from.face, to.face]
            } else {
                vec![from.slot, aside(from), aside(to), to.slot]
            };
            for leg in path.windows(2) {
                commands.spawn((Link, shapes.line(leg[0], leg[1], 2.5 * seating.scale, palette.violet, 1.0)));
            }
        }
    }
}
