//! Edges as entities: roads. Parallel ones run side by side.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Mark, OnField, Staging, View, resize};
use crate::app::theme::Palette;
use crate::app::theme::shapes::Shapes;

#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(Sprite)]
pub struct Connection {
    pub ends: (usize, usize),
    /// How far to the side it runs, in radii.
    lane: f32,
}

impl Connection {
    /// Its two ends in the window.
    pub(super) fn span(&self, view: &View) -> (Vec2, Vec2) {
        let (from, to) = (view.place(self.ends.0), view.place(self.ends.1));
        let aside = (to - from).normalize_or_zero().perp() * self.lane * view.radius();
        (from + aside, to + aside)
    }
}

pub(super) fn follow_field(
    mut commands: Commands,
    on_field: Res<OnField>,
    mut connections: Local<Vec<Entity>>,
    mut shown: Local<(u64, Vec<(usize, usize)>)>,
) {
    if std::mem::replace(&mut shown.0, on_field.revision) == on_field.revision || shown.1 == on_field.edges {
        return;
    }
    shown.1.clone_from(&on_field.edges);
    resize(&mut commands, &mut connections, on_field.edges.len(), |commands, _| commands.spawn_empty().id());
    let mut bundles: HashMap<_, Vec<Entity>> = HashMap::new();
    for (&(a, b), &entity) in on_field.edges.iter().zip(&*connections) {
        bundles.entry((a.min(b), a.max(b))).or_default().push(entity);
    }
    for (ends, bundle) in bundles {
        let gaps = bundle.len() as f32 - 1.0;
        let gap = (1.5 / gaps).min(0.42);
        for (lane, entity) in bundle.into_iter().enumerate() {
            commands.entity(entity).insert(Connection { ends, lane: (lane as f32 - gaps / 2.0) * gap });
        }
    }
}

pub(super) fn draw(
    mut connections: Query<(&Connection, &mut Sprite, &mut Transform)>,
    on_field: Res<OnField>,
    view: Res<View>,
    (palette, shapes): (Res<Palette>, Res<Shapes>),
    (mut drawn_marks, mut staged): (Local<Vec<Mark>>, Local<Staging>),
) {
    let Staging { flow, is_whole, .. } = &on_field.staging;
    let is_restaged = (flow, is_whole) != (&staged.flow, &staged.is_whole);
    let everything = view.moved || is_restaged || palette.is_changed() || drawn_marks.len() != on_field.marks.len();
    if !everything && *drawn_marks == on_field.marks {
        return;
    }
    let has_dashes = view.radius() >= 20.0 && !palette.is_plain;
    let width = if view.radius() > 0.0 { (view.radius() * if has_dashes { 0.27 } else { 0.13 }).max(1.0) } else { 0.0 };
    for (connection, mut sprite, mut transform) in &mut connections {
        let (a, b) = connection.ends;
        let marks = [on_field.marks[a], on_field.marks[b]];
        if !everything && marks == [drawn_marks[a], drawn_marks[b]] {
            continue;
        }
        let (colour, depth) = match marks {
            _ if flow.get(a) != flow.get(b) => (palette.road_lit, 2.0),
            _ if *is_whole => (palette.road.gamma_multiply(0.55), 1.0),
            _ if !flow.is_empty() => (palette.road, 1.0),
            [Mark::Active, _] | [_, Mark::Active] => (palette.road_lit, 2.0),
            [Mark::Burning, _] | [_, Mark::Burning] => (palette.bright().orange, 1.5),
            [Mark::Ghost, _] | [_, Mark::Ghost] => (palette.bright().violet, 1.5),
            _ => (palette.road, 1.0),
        };
        let (from, to) = connection.span(&view);
        (*sprite, *transform) =
            if has_dashes { Shapes::road } else { Shapes::line }(&shapes, from, to, width, colour, depth);
    }
    drawn_marks.clone_from(&on_field.marks);
    staged.clone_from(&on_field.staging);
}

pub(super) fn draw_band(
    mut commands: Commands,
    on_field: Res<OnField>,
    view: Res<View>,
    shapes: Res<Shapes>,
    mut band: Local<Option<Entity>>,
) {
    if let Some((from, to, colour)) = on_field.band {
        let band = *band.get_or_insert_with(|| commands.spawn_empty().id());
        commands.entity(band).insert(shapes.line(from, to, (view.radius() * 0.27).max(2.0), colour, 3.0));
    } else if let Some(band) = band.take() {
        commands.entity(band).despawn();
    }
}
