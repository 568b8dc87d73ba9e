//! Coins that hop along the roads. The move has been made already; a value only waits for its coins to land.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Connection, Happened, OnField, View};
use crate::app::shell::{Pace, Player, Sound, world};
use crate::app::theme::Pictures;
use crate::app::theme::cast::Picture;
use crate::dollar::coach::tallies;

pub const FLIGHT_SECONDS: f32 = 0.44;
const MOST_IN_FLIGHT: usize = 150;
/// A repeated move sends up to this many coins down each road, one after another.
const LONGEST_TRAIN: i64 = 3;

#[derive(Component)]
pub struct Coin {
    pub along: Connection,
    pub to: usize,
    worth: i64,
    /// From 0 to 1; below 0 while it waits its turn.
    travelled: f32,
    /// Its place among the move's coins, which sets its note.
    order: u8,
    revision: u64,
}

/// The dollars still on their way to each person.
#[derive(Resource, Default)]
pub(super) struct Awaited(pub Vec<i64>);

pub(super) fn mint(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    (connections, in_flight): (Query<&Connection>, Query<(), With<Coin>>),
    (on_field, view, player): (Res<OnField>, Res<View>, Res<Player>),
    mut pictures: Pictures,
) {
    let people = on_field.values.len();
    let moves = Vec::from_iter(happened.read().filter_map(Happened::paid).filter(|made| made.person < people));
    if moves.is_empty() || player.options.reduced_motion {
        return;
    }
    // Moves that are made together cancel on the roads between their movers.
    let (flow, revision) = (tallies(people, moves), on_field.revision);
    let crossed = connections.iter().filter_map(|&along| {
        let (a, b) = along.ends;
        let net = flow.get(a)?.saturating_sub(*flow.get(b)?);
        (net != 0).then_some((along, if net > 0 { b } else { a }, net.saturating_abs()))
    });
    let coins = crossed.enumerate().flat_map(|(road, (along, to, dollars))| {
        let train = dollars.min(LONGEST_TRAIN);
        (0..train).map(move |turn| {
            let worth = dollars / train + i64::from(turn < dollars % train);
            let travelled = -0.2 * turn as f32 - (0.15 * road as f32).min(0.6);
            Coin { along, to, worth, travelled, order: (road as i64 + turn) as u8, revision }
        })
    });
    for coin in coins.take(MOST_IN_FLIGHT.saturating_sub(in_flight.count())) {
        commands.spawn((coin, pictures.sprite(Picture::Coin, (view.radius() * 0.38).max(3.0))));
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut coins: Query<(Entity, &mut Coin, &mut Transform)>,
    (on_field, view, player): (Res<OnField>, Res<View>, Res<Player>),
    (mut awaited, mut pace, mut sounds): (ResMut<Awaited>, ResMut<Pace>, MessageWriter<Sound>),
) {
    awaited.0.clear();
    awaited.0.resize(on_field.values.len(), 0);
    for (entity, mut coin, mut transform) in &mut coins {
        pace.wake();
        coin.travelled += pace.step * player.options.speed / FLIGHT_SECONDS;
        if coin.travelled >= 1.0 || coin.revision != on_field.revision {
            commands.entity(entity).despawn();
            sounds.write_batch((coin.revision == on_field.revision).then_some(Sound::Land(coin.order)));
            continue;
        }
        awaited.0[coin.to] += coin.worth;
        let (from, to) = coin.along.span(&view);
        let (from, to) = if coin.to == coin.along.ends.1 { (from, to) } else { (to, from) };
        let through = coin.travelled.max(0.0);
        // One long hop, and a short one to land.
        let hop =
            if through < 0.68 { (through / 0.68 * PI).sin() } else { 0.35 * ((through - 0.68) / 0.32 * PI).sin() };
        let hop = if player.options.plain { 0.0 } else { hop };
        let rim = (to - from).clamp_length_max((0.75 * view.radius()).min(from.distance(to) / 3.0));
        transform.translation = world((from + rim).lerp(to - rim, through) - Vec2::Y * hop * 0.7 * view.radius(), 40.0);
        transform.scale = Vec3::splat((through * 8.0).min(1.0) * (1.0 + 0.25 * hop));
    }
}
