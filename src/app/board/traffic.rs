//! What is drawn over and under the roads: the border round a group, and arrows with the dollars that crossed.

use bevy::prelude::*;

use super::dress::VALUE_OFFSET;
use super::people::{Figure, Person};
use super::{OnField, Staging, View, resize};
use crate::app::shell::{Player, world};
use crate::app::theme::fonts::width_in_ems;
use crate::app::theme::shapes::{Shapes, sprite};
use crate::app::theme::{Lettering, Palette, to_bevy};
use crate::text::grouped;

/// Beyond these, the lit people and roads say enough.
const MOST_RINGED: usize = 150;
const MOST_ARROWS: usize = 300;
const LEAST_WITH_ARROWS: f32 = 4.0;
const LEAST_WITH_DOLLARS: f32 = 11.0;
/// What a typical road must have between its two faces, for its dollars not to cover the values.
const ROOM_FOR_DOLLARS: f32 = 42.0;
const OVER_ROADS: f32 = 3.0;
const OVER_PEOPLE: f32 = 35.0;

struct Drawing<'a> {
    on_field: &'a OnField,
    view: &'a View,
    palette: &'a Palette,
    shapes: &'a Shapes,
    /// Where people's tags are.
    tags: Vec<Rect>,
    sprites: Vec<(Sprite, Transform)>,
    words: Vec<(Lettering, Transform)>,
}

impl Drawing<'_> {
    /// A blob over the members and the roads between them, on a slightly larger one that makes its border.
    fn ring(&mut self, group: &[usize]) {
        let (radius, palette, shapes) = (self.view.radius(), self.palette, self.shapes);
        let fill = palette.panel.lerp_to_gamma(palette.coin, 0.16);
        for (reach, colour, depth) in [(1.3 * radius + 2.5, palette.road_lit, 0.2), (1.3 * radius, fill, 0.4)] {
            for &person in group {
                let at = self.view.place(person);
                let disc = sprite(&shapes.disc, Shapes::round_size(reach / Shapes::DISC), colour);
                self.sprites.push((disc, Transform::from_translation(world(at, depth))));
                let inside =
                    self.on_field.neighbours[person].iter().filter(|next| next.0 > person && group.contains(&next.0));
                let bands = inside.map(|next| shapes.band(at, self.view.place(next.0), 2.0 * reach, colour, depth));
                self.sprites.extend(bands);
            }
        }
    }

    fn arrows(&mut self, flow: &[i64]) {
        let (view, radius) = (self.view, self.view.radius());
        let outgoing = |from: usize| {
            let roads = self.on_field.neighbours[from].iter().filter(move |next| flow[from] > flow[next.0]);
            roads.map(move |&(to, roads)| (from, to, flow[from].abs_diff(flow[to]).saturating_mul(roads as u64)))
        };
        let arrows: Vec<_> = (0..flow.len()).flat_map(outgoing).take(MOST_ARROWS + 1).collect();
        if arrows.len() > MOST_ARROWS || radius < LEAST_WITH_ARROWS {
            return;
        }
        let is_roomy =
            |&&(from, to, _): &&_| view.place(from).distance(view.place(to)) >= 2.0 * radius + ROOM_FOR_DOLLARS;
        let is_legible = radius >= LEAST_WITH_DOLLARS;
        let has_dollars = is_legible && 2 * arrows.iter().filter(is_roomy).count() >= arrows.len();
        let people = (0..flow.len()).filter(|_| is_legible).map(|person| view.place(person));
        let mut taken: Vec<Vec2> = people.flat_map(|at| [at, at + VALUE_OFFSET * radius]).collect();
        for (from, to, dollars) in arrows {
            let (from, to) = (view.place(from), view.place(to));
            let room = |at: &Vec2| {
                let on_tags = self.tags.iter().map(|tag| at.clamp(tag.min, tag.max));
                let beyond_tags = on_tags.map(|nearest| nearest.distance(*at) + 0.3 * radius);
                taken.iter().map(|other| other.distance(*at)).chain(beyond_tags).fold(1.3 * radius, f32::min) as i32
            };
            let along = [0.26, 0.68, 0.32, 0.6, 0.4, 0.48].map(|share| from.lerp(to, share));
            let at = along.into_iter().max_by_key(room).unwrap_or(from);
            taken.extend(has_dollars.then_some(at));
            self.arrow(at, (to - from).normalize_or_zero(), has_dollars.then(|| format!("${}", grouped(dollars))));
        }
    }

    fn arrow(&mut self, at: Vec2, way: Vec2, dollars: Option<String>) {
        let (palette, shapes, type_size) = (self.palette, self.shapes, (0.48 * self.view.radius()).max(11.0).round());
        let size = dollars.as_ref().map_or(Vec2::ZERO, |words| Vec2::new(width_in_ems(words) + 0.5, 1.4) * type_size);
        let head = if dollars.is_some() { 0.75 * type_size } else { (0.8 * self.view.radius()).min(6.5) };
        let tip = at + way * ((way * size / 2.0).length() + 0.42 * head);
        let depth = if dollars.is_some() { OVER_PEOPLE } else { OVER_ROADS };
        for (rim, colour, depth) in [(2.0, palette.ink, depth), (0.0, palette.coin, depth + 1.0)] {
            let turned =
                Transform::from_translation(world(tip, depth)).with_rotation(Quat::from_rotation_z(-way.to_angle()));
            self.sprites.push((sprite(&shapes.arrowhead, Shapes::round_size(head + 2.0 * rim), colour), turned));
            if dollars.is_some() {
                let (pill, size) = shapes.pill(size + 2.0 * rim);
                self.sprites.push((sprite(pill, size, colour), Transform::from_translation(world(at, depth))));
            }
        }
        let place = Transform::from_translation(world(at, OVER_PEOPLE + 2.0));
        self.words
            .extend(dollars.map(|words| (Lettering { words, size: type_size, colour: to_bevy(palette.ink) }, place)));
    }
}

pub(super) fn draw(
    mut commands: Commands,
    people: Query<(&Person, &Figure)>,
    (on_field, view, player): (Res<OnField>, Res<View>, Res<Player>),
    (palette, shapes): (Res<Palette>, Res<Shapes>),
    (mut drawn, mut sprites, mut words): (Local<Staging>, Local<Vec<Entity>>, Local<Vec<Entity>>),
) {
    let staging = &on_field.staging;
    if *drawn == *staging && !view.moved && !palette.is_changed() {
        return;
    }
    drawn.clone_from(staging);
    let mut drawing = Drawing {
        on_field: &on_field,
        view: &view,
        palette: &palette,
        shapes: &shapes,
        tags: people
            .iter()
            .filter_map(|(person, figure)| Some(figure.tag.place?.translate(view.place(person.0))))
            .collect(),
        sprites: vec![],
        words: vec![],
    };
    if staging.group.len() <= MOST_RINGED && view.radius() > 0.0 {
        drawing.ring(&staging.group);
    }
    // Where no coins fly, arrows stand for them.
    if staging.is_whole || player.options.reduced_motion {
        drawing.arrows(&staging.flow);
    }
    fill(&mut commands, &mut sprites, drawing.sprites);
    fill(&mut commands, &mut words, drawing.words);
}

fn fill(commands: &mut Commands, entities: &mut Vec<Entity>, bundles: Vec<impl Bundle>) {
    resize(commands, entities, bundles.len(), |commands, _| commands.spawn_empty().id());
    for (&entity, bundle) in entities.iter().zip(bundles) {
        commands.entity(entity).insert(bundle);
    }
}
