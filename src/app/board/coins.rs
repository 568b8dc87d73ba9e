//! Coins that travel along the edges. They are only a picture of a move that has already been made.

use bevy::prelude::*;

use super::{Connection, Tableau, View};
use crate::app::kept::Kept;
use crate::app::pace::Pace;
use crate::app::shell::world;
use crate::app::theme::fonts::FieldFonts;
use crate::app::theme::shapes::{Shapes, sprite};
use crate::app::theme::{Palette, to_bevy};
use crate::dollar::Move;
use crate::store::Options;

const SECONDS: f32 = 0.42;
const MOST_IN_FLIGHT: usize = 150;
/// A repeated move sends up to this many coins down each edge, one after another.
const LONGEST_TRAIN: u64 = 3;

#[derive(Message)]
pub struct Paid(pub Move);

#[derive(Component)]
pub(super) struct Coin {
    along: Connection,
    backwards: bool,
    /// From 0 to 1; below 0 while it waits its turn.
    travelled: f32,
    revision: u64,
}

pub(super) fn mint(
    mut commands: Commands,
    mut payments: MessageReader<Paid>,
    connections: Query<&Connection>,
    in_flight: Query<(), With<Coin>>,
    (tableau, view, options): (Res<Tableau>, Res<View>, Res<Kept<Options>>),
    (palette, shapes, fonts): (Res<Palette>, Res<Shapes>, Res<FieldFonts>),
) {
    let room = if options.reduced_motion { 0 } else { MOST_IN_FLIGHT.saturating_sub(in_flight.count()) };
    let payments: Vec<Move> = payments.read().map(|paid| paid.0).collect();
    let (connections, revision) = (&connections, tableau.revision);
    let coins = payments.into_iter().flat_map(|made| {
        let touching =
            connections.iter().filter(move |along| along.ends.0 == made.person || along.ends.1 == made.person);
        touching.flat_map(move |&along| {
            let backwards = (along.ends.0 == made.person) != (made.gives > 0);
            (0..made.times().min(LONGEST_TRAIN)).map(move |turn| Coin {
                along,
                backwards,
                travelled: turn as f32 * -0.16,
                revision,
            })
        })
    });
    let radius = (view.radius() * 0.4).max(2.5);
    for coin in coins.take(room) {
        let mut coin = commands.spawn((coin, sprite(&shapes.disc, Shapes::round_size(radius), palette.coin)));
        if radius > 6.0 {
            let font = fonts.covering("$", radius * 1.3);
            coin.with_child((
                Text2d::new("$"),
                font,
                TextColor(to_bevy(palette.value_backing)),
                Transform::from_xyz(0.0, 0.0, 0.5).with_scale(FieldFonts::SCALE),
            ));
        }
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut coins: Query<(Entity, &mut Coin, &mut Transform)>,
    (tableau, view, options): (Res<Tableau>, Res<View>, Res<Kept<Options>>),
    mut pace: ResMut<Pace>,
) {
    for (entity, mut coin, mut transform) in &mut coins {
        coin.travelled += pace.step * options.speed / SECONDS;
        if coin.travelled >= 1.0 || coin.revision != tableau.revision {
            commands.entity(entity).despawn();
        }
        let eased = EaseFunction::SineInOut.sample_clamped(coin.travelled);
        let (from, to) = coin.along.span(&view);
        transform.translation = world(from.lerp(to, if coin.backwards { 1.0 - eased } else { eased }), 5.0);
        pace.wake();
    }
}
