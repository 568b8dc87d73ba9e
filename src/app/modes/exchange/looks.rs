//! The sprites and text that make up a person or an item.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::Color32;

use super::seating::Seating;
use super::town::NAME_TO_SLOT;
use crate::app::shell::world;
use crate::app::theme::cast::{self, Mood, Picture};
use crate::app::theme::fonts::width_in_ems;
use crate::app::theme::shapes::{Shapes, sprite};
use crate::app::theme::{EDGE, Lettering, Palette, Pictures, to_bevy, widgets};

#[derive(Component, Default, PartialEq)]
pub(super) enum Look {
    /// Out of sight, so not worth laying out.
    #[default]
    Hidden,
    Person {
        face: cast::Look,
        name: String,
        /// What they started with, and what the player wrongly said.
        notes: [String; 2],
        /// Once the answer has been checked.
        is_right: Option<bool>,
        is_active: bool,
        slot: Vec2,
    },
    Item {
        number: usize,
        name: &'static str,
        icon: char,
        colour: Color32,
        is_held: bool,
    },
}

struct Painter<'a, 'w> {
    entity: EntityCommands<'w>,
    shapes: &'a Shapes,
    depth: f32,
}

impl Painter<'_, '_> {
    fn add(&mut self, at: Vec2, part: impl Bundle) {
        self.depth += 0.2;
        self.entity.with_child((part, Transform::from_translation(world(at, self.depth))));
    }

    fn round(&mut self, shape: &Handle<Image>, at: Vec2, radius: f32, colour: Color32) {
        self.add(at, sprite(shape, Shapes::round_size(radius), colour));
    }

    fn pill(&mut self, at: Vec2, size: Vec2, fill: Color32) {
        let (shape, drawn) = self.shapes.pill(size);
        self.add(at, sprite(shape, drawn.with_x(size.x + drawn.y - size.y), fill));
    }

    /// Shrinks the type until the words fit in `width`, breaking them over two lines if `may_wrap` and that helps.
    fn words(
        &mut self,
        at: Vec2,
        anchor: Anchor,
        words: &str,
        (size, width): (f32, f32),
        may_wrap: bool,
        colour: Color32,
    ) {
        // The width of Latin letters is a generous guess, and that of Chinese characters is exact.
        let width = if words.chars().any(crate::lines::is_wide) { width } else { 1.1 * width };
        let fitting = |words: &str| (width / words.lines().map(width_in_ems).fold(1.0, f32::max)).min(size);
        let wraps = may_wrap && fitting(words) < 0.8 * size;
        let words = if wraps { crate::exchange::Item::on_two_lines(words) } else { words.to_owned() };
        let size = fitting(&words).min(if wraps { 0.85 * size } else { size }).floor().max(9.0);
        self.add(at, (Lettering { words, size, colour: to_bevy(colour) }, anchor));
    }
}

pub(super) fn dress(
    mut commands: Commands,
    cast: Query<(Entity, Ref<Look>)>,
    (seating, palette, shapes): (Res<Seating>, Res<Palette>, Res<Shapes>),
    mut pictures: Pictures,
    mut dressed_for: Local<(Vec2, f32)>,
) {
    let (scale, chip, bright) = (seating.scale, seating.chip, palette.bright());
    let everyone =
        std::mem::replace(&mut *dressed_for, (chip, seating.face)) != (chip, seating.face) || palette.is_changed();
    for (entity, look) in cast.iter().filter(|(_, look)| everyone || look.is_changed()) {
        let mut paint = Painter { entity: commands.entity(entity), shapes: &shapes, depth: 0.0 };
        paint.entity.despawn_children();
        match *look {
            Look::Hidden => {}
            Look::Person { face, ref name, ref notes, is_right, is_active, slot } => {
                let radius = seating.face;
                let (ring, mood) = match is_right {
                    Some(true) => (bright.good, Mood::Delighted),
                    Some(false) => (palette.value_debt, Mood::Worried),
                    None => (palette.rim, if is_active { Mood::Happy } else { Mood::Even }),
                };
                if is_active {
                    paint.round(&shapes.disc, Vec2::ZERO, radius * 1.22, palette.coin.gamma_multiply(0.5));
                }
                paint.round(&shapes.disc, Vec2::ZERO, radius, palette.panel);
                if !palette.is_plain {
                    paint.add(Vec2::ZERO, pictures.sprite(Picture::Face(face, mood), 0.95 * radius));
                }
                paint.round(&shapes.ring, Vec2::ZERO, radius, ring);
                let tag = slot - Vec2::Y * NAME_TO_SLOT * scale;
                let tag_width = ((width_in_ems(name) + 1.0) * 15.0 * scale).min(chip.x);
                paint.pill(tag, Vec2::new(tag_width, 1.45 * 15.0 * scale), palette.ink);
                paint.words(tag, Anchor::CENTER, name, (15.0 * scale, chip.x - 12.0 * scale), false, palette.value);
                let ([had, said], note) = (notes, (12.0 * scale, chip.x));
                paint.words(tag + Vec2::Y * 20.0 * scale, Anchor::CENTER, had, note, false, palette.muted);
                if !said.is_empty() {
                    let at = slot + Vec2::Y * (chip.y / 2.0 + 13.0 * scale);
                    let width = (width_in_ems(said) * 11.0 * scale + 8.0).min(chip.x + 3.0);
                    paint.pill(at, Vec2::new(width, 15.0 * scale), palette.panel);
                    paint.words(at, Anchor::CENTER, said, note, false, palette.bad);
                }
                paint.pill(slot, chip + 3.0, if is_active { palette.coin } else { palette.line });
                paint.pill(slot, chip, palette.panel);
            }
            Look::Item { number, name, icon, colour, is_held } => {
                let (paper, fill) = (palette.paper(), if is_held { palette.coin } else { palette.paper().panel });
                paint.pill(Vec2::Y * EDGE, chip + 3.0, widgets::edge_of(fill));
                paint.pill(Vec2::ZERO, chip + 3.0, fill);
                let badge = Vec2::new(chip.y / 2.0 - chip.x / 2.0, 0.0);
                paint.round(&shapes.disc, badge, chip.y * 0.44, paper.line);
                paint.round(&shapes.disc, badge, chip.y * 0.41, colour);
                let ink = if to_bevy(colour).luminance() > 0.2 { palette.ink } else { palette.value };
                paint.words(badge, Anchor::CENTER, &icon.to_string(), (chip.y * 0.55, chip.x), false, ink);
                let (number, right) = (number.to_string(), chip.x / 2.0 - 8.0 * scale);
                paint.words(Vec2::X * right, Anchor::CENTER_RIGHT, &number, (11.0 * scale, chip.x), false, paper.muted);
                let left = badge.x + chip.y * 0.56;
                paint.words(
                    Vec2::X * left,
                    Anchor::CENTER_LEFT,
                    name,
                    (15.0 * scale, right - left - (4.0 + 6.5 * number.len() as f32) * scale),
                    true,
                    paper.text,
                );
            }
        }
    }
}
