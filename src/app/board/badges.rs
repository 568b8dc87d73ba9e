//! The small signs at a person's upper right: their limits, pencil marks, and what a hint says of them.

use bevy::prelude::*;

use super::people::Figure;
use crate::app::shell::world;
use crate::app::theme::shapes::{Shapes, sprite};
use crate::app::theme::{Badge, Lettering, Palette, to_bevy};

/// Above everything else that a person wears.
const DEPTH: f32 = 20.0;

#[derive(Component, Default, PartialEq)]
pub(super) struct Badges(pub Vec<Badge>);

/// One layer of the badge in that slot. Most people never have one, so these are spawned when first needed.
#[derive(Component, Clone, Copy)]
pub(super) struct Piece(usize, Layer);

#[derive(Clone, Copy)]
enum Layer {
    Rim,
    Fill,
    Sign,
    Stroke,
}

pub(super) fn provide(
    mut commands: Commands,
    people: Query<(Entity, &Badges, &Children), Changed<Badges>>,
    pieces: Query<&Piece>,
) {
    for (person, badges, children) in &people {
        let slots = pieces.iter_many(children).map(|piece| piece.0 + 1).max().unwrap_or(0);
        for slot in slots..badges.0.len() {
            let mut person = commands.entity(person);
            for layer in [Layer::Rim, Layer::Fill, Layer::Stroke] {
                person.with_child((Piece(slot, layer), Sprite::default()));
            }
            person.with_child((Piece(slot, Layer::Sign), Lettering::default()));
        }
    }
}

pub(super) fn dress(
    people: Query<(Ref<Badges>, Ref<Figure>, &Children)>,
    mut pieces: Query<(&Piece, &mut Transform, &mut Visibility, Option<&mut Sprite>, Option<&mut Lettering>)>,
    (palette, shapes): (Res<Palette>, Res<Shapes>),
) {
    for (badges, figure, children) in &people {
        if !(badges.is_changed() || (!badges.0.is_empty() && (figure.is_changed() || palette.is_changed()))) {
            continue;
        }
        let places = Badge::row(&badges.0, figure.radius, figure.is_at_edge);
        for &child in children {
            let Ok((&Piece(slot, layer), mut transform, mut visibility, shape, text)) = pieces.get_mut(child) else {
                continue;
            };
            let worn = badges.0.get(slot).zip(places.get(slot));
            let worn =
                worn.filter(|(badge, _)| figure.radius > 0.0 && (badge.is_struck || !matches!(layer, Layer::Stroke)));
            visibility.set_if_neq(if worn.is_some() { Visibility::Inherited } else { Visibility::Hidden });
            let Some((badge, place)) = worn else { continue };
            let ([rim, fill, ink], size) = (badge.colours(&palette), place.size());
            transform.translation = world(place.center(), DEPTH + f32::from(layer as u8));
            match (layer, shape, text) {
                (Layer::Rim, Some(mut shape), _) => *shape = pill(&shapes, size, rim),
                (Layer::Fill, Some(mut shape), _) => *shape = pill(&shapes, size - 0.14 * size.y, fill),
                (Layer::Stroke, Some(mut shape), _) => {
                    let [from, to] = Badge::stroke(*place);
                    (*shape, *transform) = shapes.line(from, to, 0.1 * size.y, rim, transform.translation.z);
                }
                (Layer::Sign, _, Some(mut text)) => {
                    text.set_if_neq(Lettering {
                        words: badge.sign.clone(),
                        size: Badge::type_size(*place),
                        colour: to_bevy(ink),
                    });
                }
                _ => {}
            }
        }
    }
}

fn pill(shapes: &Shapes, size: Vec2, colour: bevy_egui::egui::Color32) -> Sprite {
    let (shape, size) =
        if size.x > 1.2 * size.y { shapes.pill(size) } else { (&shapes.disc, Shapes::round_size(size.y / 2.0)) };
    sprite(shape, size, colour)
}
