//! The people and items as entities: where each is, and how it should look.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::ExchangeState;
use super::looks::Look;
use super::seating::Seating;
use crate::app::input::Pointer;
use crate::app::shell::{Field, Mode, Pace, Player, world};
use crate::app::theme::shapes::{Shapes, sprite};
use crate::app::theme::{Palette, cast};
use crate::exchange::{Language, Step};
use crate::player::exchange::{Attempt, Phase};
use crate::words::say;

#[derive(Component)]
#[require(Look, Transform, Visibility, DespawnOnExit::<Mode>(Mode::Exchange))]
pub(super) struct Person(usize);

#[derive(Component)]
#[require(Look, Transform, Visibility, DespawnOnExit::<Mode>(Mode::Exchange))]
pub(super) struct Item {
    number: usize,
    /// Where it has slid to so far, before scrolling.
    at: Option<Vec2>,
}

/// A dot of the arc between two people who trade in the step being replayed.
#[derive(Component)]
#[require(DespawnOnExit::<Mode>(Mode::Exchange))]
pub(super) struct Link;

pub(super) fn gather(mut commands: Commands, cast: Query<Entity, With<Look>>, state: Res<ExchangeState>) {
    let count = state.sheet().placed().len();
    if cast.count() != 2 * count {
        cast.iter().for_each(|entity| commands.entity(entity).despawn());
        commands.spawn_batch((0..count).map(Person));
        commands.spawn_batch((0..count).map(|number| Item { number, at: None }));
    }
}

fn replayed_step(attempt: &Attempt) -> Option<&Step> {
    attempt.sheet().story().steps().get(attempt.replayed().checked_sub(1)?).filter(|_| attempt.shows_truth())
}

pub(super) fn place_people(
    mut people: Query<(&Person, &mut Look, &mut Transform)>,
    (state, seating): (Res<ExchangeState>, Res<Seating>),
    (field, pointer, player): (Res<Field>, Res<Pointer>, Res<Player>),
) {
    let sheet = state.sheet();
    let (story, phase, language) = (sheet.story(), state.phase(), player.puzzles.language());
    let answer = state.is_marked().then(|| story.answer());
    let is_pairing = state.hands.dragged.or(state.hands.item).is_some();
    let aimed_at =
        pointer.drag.map(|drag| drag.to).or(pointer.hover).and_then(|at| seating.person_at(at)).filter(|_| is_pairing);
    let trading = replayed_step(&state).map_or(&[][..], Step::people);
    for (&Person(person), mut look, mut transform) in &mut people {
        let Some(seat) = seating.seat(person).filter(|seat| !field.rect.intersect(seat.area).is_empty()) else {
            look.set_if_neq(Look::Hidden);
            continue;
        };
        let item_name = |item: usize| story.items()[item].name(language);
        let said = sheet.placed()[person];
        let is_right = answer.as_ref().map(|answer| said == Some(answer[person]));
        let (in_chinese, is_known) =
            (u8::from(language == Language::Chinese), is_right.is_some() || sheet.shown().is_none());
        let had = is_known.then(|| say!("exchange-had", in_chinese, item = item_name(person)));
        let wrong = said
            .filter(|_| is_right == Some(false))
            .map(|said| say!("exchange-you-said", in_chinese, item = item_name(said)));
        let is_active = trading.contains(&person)
            || (phase == Phase::Answering && (state.hands.person == Some(person) || aimed_at == Some(person)));
        transform.translation = world(seat.face, 10.0);
        look.set_if_neq(Look::Person {
            name: format!("{} {}", person + 1, story.people()[person].name(language)),
            notes: [had, wrong].map(Option::unwrap_or_default),
            face: cast::Look::named(story.people()[person].name(Language::English)),
            is_right,
            is_active,
            slot: seat.slot - seat.face,
        });
    }
}

pub(super) fn place_items(
    mut items: Query<(&mut Item, &mut Look, &mut Transform)>,
    (state, seating): (Res<ExchangeState>, Res<Seating>),
    (field, pointer, player): (Res<Field>, Res<Pointer>, Res<Player>),
    mut pace: ResMut<Pace>,
) {
    let sheet = state.sheet();
    let holders = state.holders();
    let rate = if state.shows_truth() { 5.0 * player.options.speed } else { 16.0 };
    let share = if player.options.reduced_motion || field.is_changed() { 1.0 } else { 1.0 - (-rate * pace.step).exp() };
    for (mut item, mut look, mut transform) in &mut items {
        let Some(home) = seating.item_place(item.number, holders[item.number]) else { continue };
        let held_at = pointer.drag.filter(|_| state.hands.dragged == Some(item.number)).map(|drag| drag.to);
        let goal = held_at.unwrap_or(home) - seating.shift();
        let from = item.at.filter(|&at| held_at.is_none() && at.distance(goal) > 0.5).unwrap_or(goal);
        if from != goal {
            pace.wake();
        }
        let at = from.lerp(goal, share);
        item.at = (!field.rect.is_empty()).then_some(at);
        let is_held = held_at.is_some() || state.hands.item == Some(item.number);
        // Each has a depth of its own, so that one passing over another covers it whole.
        let depth = if is_held {
            900.0
        } else {
            20.0 + (item.number % 100) as f32 * 4.0 + if from == goal { 0.0 } else { 400.0 }
        };
        transform.translation = world(at + seating.shift(), depth);
        let thing = sheet.story().items()[item.number];
        let [red, green, blue] = thing.rgb();
        let is_only_remembered = matches!(state.phase(), Phase::Telling(1..));
        look.set_if_neq(
            match !is_only_remembered
                && field.rect.inflate(40.0).contains(at + seating.shift())
                && !field.rect.is_empty()
            {
                true => Look::Item {
                    number: seating.order[item.number] + 1,
                    name: thing.name(player.puzzles.language()),
                    icon: thing.icon(),
                    colour: Color32::from_rgb(red, green, blue),
                    is_held,
                },
                false => Look::Hidden,
            },
        );
    }
}

pub(super) fn draw_links(
    mut commands: Commands,
    mut links: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Link>>,
    (state, seating): (Res<ExchangeState>, Res<Seating>),
    (shapes, palette): (Res<Shapes>, Res<Palette>),
) {
    let mut spare = links.iter_mut();
    for transfer in replayed_step(&state).into_iter().flat_map(|step| step.transfers()) {
        if let (Some(from), Some(to)) = (seating.seat(transfer.from), seating.seat(transfer.to)) {
            let (start, end) = (from.face, to.face);
            // Bowed, so that both ways of a swap show.
            let bulge = ((end - start).perp() * 0.1).clamp_length_max(60.0 * seating.scale);
            let dots = (start.distance(end) / (11.0 * seating.scale)).clamp(6.0, 200.0) as u8;
            for share in (0..=dots).map(|dot| f32::from(dot) / f32::from(dots)) {
                let at = start.lerp(end, share) + bulge * (std::f32::consts::PI * share).sin();
                let dot = sprite(&shapes.disc, Shapes::round_size(2.8 * seating.scale), palette.road_lit);
                let place = Transform::from_translation(world(at, 1.0));
                match spare.next() {
                    Some((mut sprite, mut transform, mut visibility)) => {
                        (*sprite, *transform, *visibility) = (dot, place, Visibility::Inherited)
                    }
                    None => _ = commands.spawn((Link, dot, place)),
                }
            }
        }
    }
    spare.for_each(|(.., mut visibility)| _ = visibility.set_if_neq(Visibility::Hidden));
}
