//! The sprites and text that make up a person or an item.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::Color32;

use super::seating::Seating;
use crate::app::shell::world;
use crate::app::theme::fonts::{FieldFonts, width_in_ems};
use crate::app::theme::shapes::{Shapes, sprite};
use crate::app::theme::{Palette, to_bevy};

#[derive(Component, Default, PartialEq)]
pub(super) enum Look {
    /// Out of sight, so not worth laying out.
    #[default]
    Hidden,
    Person {
        name: String,
        note: (String, Color32),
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
    fonts: &'a FieldFonts,
    depth: f32,
}

impl Painter<'_, '_> {
    fn add(&mut self, at: Vec2, scale: Vec3, part: impl Bundle) {
        self.depth += 0.2;
        self.entity.with_child((part, Transform::from_translation(world(at, self.depth)).with_scale(scale)));
    }

    fn round(&mut self, shape: &Handle<Image>, at: Vec2, radius: f32, colour: Color32) {
        self.add(at, Vec3::ONE, sprite(shape, Shapes::round_size(radius), colour));
    }

    fn pill(&mut self, at: Vec2, size: Vec2, fill: Color32, rim: Option<Color32>) {
        let ([inside, outline], drawn) = self.shapes.pill(size);
        let drawn = drawn.with_x(size.x + drawn.y - size.y);
        self.add(at, Vec3::ONE, sprite(inside, drawn, fill));
        rim.into_iter().for_each(|rim| self.add(at, Vec3::ONE, sprite(outline, drawn, rim)));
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
        let fitting = |words: &str| (width / words.lines().map(width_in_ems).fold(1.0, f32::max)).min(size);
        let wraps = may_wrap && fitting(words) < 0.8 * size;
        let words = words
            .rsplit_once(' ')
            .filter(|_| wraps)
            .map_or(words.to_owned(), |(first, last)| format!("{first}\n{last}"));
        let size = fitting(&words).min(if wraps { 0.85 * size } else { size }).floor().max(7.0);
        let font = self.fonts.covering(&words, size);
        self.add(
            at,
            FieldFonts::SCALE,
            (Text2d(words), font, TextColor(to_bevy(colour)), anchor, bevy::text::LineHeight::RelativeToFont(1.05)),
        );
    }
}

pub(super) fn dress(
    mut commands: Commands,
    cast: Query<(Entity, Ref<Look>)>,
    (seating, palette, shapes, fonts): (Res<Seating>, Res<Palette>, Res<Shapes>, Res<FieldFonts>),
    mut dressed_for: Local<(Vec2, bool)>,
) {
    let (scale, chip) = (seating.scale, seating.chip);
    let everyone = std::mem::replace(&mut *dressed_for, (chip, seating.is_ring)) != (chip, seating.is_ring)
        || palette.is_changed();
    for (entity, look) in cast.iter().filter(|(_, look)| everyone || look.is_changed()) {
        let mut paint = Painter { entity: commands.entity(entity), shapes: &shapes, fonts: &fonts, depth: 0.0 };
        paint.entity.despawn_children();
        match *look {
            Look::Hidden => {}
            Look::Person { ref name, ref note, is_right, is_active, slot } => {
                let radius = if seating.is_ring { 22.0 } else { 14.0 } * scale;
                let (ring, face) = match is_right {
                    Some(true) => (palette.good, &shapes.grin),
                    Some(false) => (palette.bad, &shapes.frown),
                    None => (if is_active { palette.violet } else { palette.muted }, &shapes.smile),
                };
                if is_active {
                    paint.round(
                        &shapes.disc,
                        Vec2::ZERO,
                        radius * 1.3,
                        palette.background.lerp_to_gamma(palette.violet, 0.45),
                    );
                }
                paint.round(&shapes.disc, Vec2::ZERO, radius, palette.control);
                paint.round(&shapes.ring, Vec2::ZERO, radius, ring);
                paint.round(face, Vec2::ZERO, radius, palette.text);
                let (anchor, at, width) = match seating.is_ring {
                    true => (Anchor::CENTER, Vec2::new(0.0, 36.0 * scale), chip.x),
                    false => (
                        Anchor::CENTER_LEFT,
                        Vec2::new(21.0, if note.0.is_empty() { 0.0 } else { -8.0 }) * scale,
                        slot.x - chip.x / 2.0 - 24.0 * scale,
                    ),
                };
                let lines = [(name, 15.0, palette.text, at), (&note.0, 12.0, note.1, at + Vec2::Y * 17.0 * scale)];
                for (words, size, colour, at) in lines.into_iter().filter(|(words, ..)| !words.is_empty()) {
                    if seating.is_ring {
                        paint.pill(at, Vec2::new(width_in_ems(words), 1.2) * size * scale, palette.background, None);
                    }
                    let wraps =
                        !seating.is_ring && words == &note.0 && width < 0.8 * size * scale * width_in_ems(words);
                    paint.words(
                        at + Vec2::Y * if wraps { 4.0 * scale } else { 0.0 },
                        anchor,
                        words,
                        (size * scale, width),
                        wraps,
                        colour,
                    );
                }
                paint.pill(
                    slot,
                    chip,
                    palette.panel,
                    Some(if is_active { palette.violet } else { palette.control_hover }),
                );
            }
            Look::Item { number, name, icon, colour, is_held } => {
                let (fill, rim) = if is_held {
                    (palette.tint(palette.violet), palette.violet)
                } else {
                    (palette.control, palette.line)
                };
                paint.pill(Vec2::ZERO, chip, fill, Some(rim));
                let badge = Vec2::new(chip.y / 2.0 - chip.x / 2.0, 0.0);
                paint.round(&shapes.disc, badge, chip.y * 0.42, colour);
                paint.round(&shapes.ring, badge, chip.y * 0.42, palette.muted);
                let ink = if to_bevy(colour).luminance() > 0.2 { palette.value_backing } else { palette.value };
                paint.words(badge, Anchor::CENTER, &icon.to_string(), (chip.y * 0.55, chip.x), false, ink);
                let number = number.to_string();
                let right = chip.x / 2.0 - 9.0 * scale;
                paint.words(
                    Vec2::X * right,
                    Anchor::CENTER_RIGHT,
                    &number,
                    (10.5 * scale, chip.x),
                    false,
                    palette.muted,
                );
                let left = badge.x + chip.y * 0.56;
                let width = right - left - (5.0 + 6.5 * number.len() as f32) * scale;
                paint.words(Vec2::X * left, Anchor::CENTER_LEFT, name, (13.5 * scale, width), true, palette.text);
            }
        }
    }
}
