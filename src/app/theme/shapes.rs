//! White shapes with smooth edges, which sprites tint and scale. Drawing them from distance functions at every
//! mipmap level keeps them crisp without multisampling, which is slow in software.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::Color32;

use super::to_bevy;
use crate::app::shell::world;

/// A shape of radius 1 is drawn on a square this many times as wide, to leave room for its soft edge.
const ROUND_SPAN: f32 = 2.25;
/// The share of a line's texture that is solid, counting its soft edges as half.
const LINE_SOLID: f32 = 0.7;
const ROAD_SOLID: f32 = 0.88;
const ROAD_SIDE: u32 = 32;
const BAND_ROWS: u32 = 96;
/// Pills come in these widths, for a height of 1.
const PILL_WIDTHS: [f32; 8] = [1.2, 1.5, 1.9, 2.3, 2.9, 3.6, 4.6, 6.0];

#[derive(Resource)]
pub struct Shapes {
    pub disc: Handle<Image>,
    pub ring: Handle<Image>,
    /// It points right.
    pub arrowhead: Handle<Image>,
    line: Handle<Image>,
    band: Handle<Image>,
    road: Handle<Image>,
    /// One at each of [`PILL_WIDTHS`].
    pills: Vec<Handle<Image>>,
}

pub fn sprite(shape: &Handle<Image>, size: Vec2, colour: Color32) -> Sprite {
    Sprite { image: shape.clone(), custom_size: Some(size), color: to_bevy(colour), ..default() }
}

impl Shapes {
    /// The share of its radius that a disc fills, so that a ring covers its edge.
    pub const DISC: f32 = 0.97;

    /// The sprite size that shows a round shape at `radius`.
    pub fn round_size(radius: f32) -> Vec2 {
        Vec2::splat(radius * ROUND_SPAN)
    }

    /// A line between two places in the window.
    pub fn line(&self, from: Vec2, to: Vec2, width: f32, colour: Color32, depth: f32) -> (Sprite, Transform) {
        let size = Vec2::new(from.distance(to), width / LINE_SOLID);
        let turn = Quat::from_rotation_z(-(to - from).to_angle());
        (
            sprite(&self.line, size, colour),
            Transform::from_translation(world(from.midpoint(to), depth)).with_rotation(turn),
        )
    }

    /// A [`Self::line`] so wide that its edges must be sharp.
    pub fn band(&self, from: Vec2, to: Vec2, width: f32, colour: Color32, depth: f32) -> (Sprite, Transform) {
        let size = Vec2::new(from.distance(to), width * BAND_ROWS as f32 / (BAND_ROWS - 2) as f32);
        (sprite(&self.band, size, colour), self.line(from, to, width, colour, depth).1)
    }

    /// A [`Self::line`] with dashes down its middle.
    pub fn road(&self, from: Vec2, to: Vec2, width: f32, colour: Color32, depth: f32) -> (Sprite, Transform) {
        let (sprite, transform) = self.line(from, to, width, colour, depth);
        let dashes = (from.distance(to) / (2.0 * width)).round().max(1.0);
        let rect = Some(Rect::new(0.0, 0.0, dashes * ROAD_SIDE as f32, ROAD_SIDE as f32));
        (
            Sprite {
                image: self.road.clone(),
                rect,
                custom_size: Some(Vec2::new(from.distance(to), width / ROAD_SOLID)),
                ..sprite
            },
            transform,
        )
    }

    /// A pill that is at least `size`, and the sprite size to show it at.
    pub fn pill(&self, size: Vec2) -> (&Handle<Image>, Vec2) {
        let wanted = size.x / size.y;
        let kind = PILL_WIDTHS.iter().position(|&width| width >= wanted).unwrap_or(PILL_WIDTHS.len() - 1);
        let width = PILL_WIDTHS[kind].max(wanted);
        (&self.pills[kind], Vec2::new(width - 1.0 + ROUND_SPAN / 2.0, ROUND_SPAN / 2.0) * size.y)
    }
}

impl FromWorld for Shapes {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let pill = |width: f32| {
            let span = Vec2::new(2.0 * (width - 1.0) + ROUND_SPAN, ROUND_SPAN);
            let edge = move |at: Vec2| Vec2::new((at.x.abs() - width + 1.0).max(0.0), at.y).length() - 1.0;
            images.add(draw(span, 128, edge))
        };
        let pills = PILL_WIDTHS.into_iter().map(pill).collect();
        let mut round = |distance: fn(Vec2) -> f32| images.add(draw(Vec2::splat(ROUND_SPAN), 256, distance));
        Self {
            pills,
            disc: round(|at| at.length() - Self::DISC),
            arrowhead: round(|at| (0.5 * at.x + 0.866 * at.y.abs()).max(-at.x) - 0.5),
            ring: round(|at| (at.length() - 0.95).abs() - 0.05),
            road: images.add(road()),
            band: images.add(band()),
            line: images.add(line()),
        }
    }
}

/// Draws the inside of `distance` over `span` units, `height` pixels high, and each smaller mipmap afresh.
fn draw(span: Vec2, height: u32, distance: impl Fn(Vec2) -> f32) -> Image {
    let full = UVec2::new((span.x / span.y * 4.0).round() as u32 * height / 4, height);
    let levels = height.ilog2() - 1;
    let mut pixels = Vec::new();
    for level in 0..levels {
        let size = full >> level;
        let pixel = span / size.as_vec2();
        for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            let at = (UVec2::new(x, y).as_vec2() + 0.5) * pixel - span / 2.0;
            pixels.extend(white(0.5 - 1.25 * distance(at) / pixel.y));
        }
    }
    image(full, levels, pixels)
}

fn line() -> Image {
    let across = |row: u8| (1.0 - (f32::from(row) - 15.5).abs() / 15.5) / (2.0 * (1.0 - LINE_SOLID));
    image(UVec2::new(1, 32), 1, (0..32).flat_map(|row| white(across(row))).collect())
}

fn band() -> Image {
    let rows = (0..BAND_ROWS).flat_map(|row| white(f32::from(u8::from(row > 0 && row < BAND_ROWS - 1))));
    image(UVec2::new(1, BAND_ROWS), 1, rows.collect())
}

fn road() -> Image {
    let pixel = |index: u32| {
        let at =
            ((UVec2::new(index % ROAD_SIDE, index / ROAD_SIDE).as_vec2() + 0.5) / ROAD_SIDE as f32 * 2.0 - 1.0).abs();
        let dash = ((0.16 - at.y) * 10.0).clamp(0.0, 1.0) * ((0.5 - at.x) * 12.0).clamp(0.0, 1.0);
        let shade = (255.0 - 60.0 * dash) as u8;
        [shade, shade, shade, white((0.97 - at.y) / (2.0 * (1.0 - ROAD_SOLID)))[3]]
    };
    image(UVec2::splat(ROAD_SIDE), 1, (0..ROAD_SIDE * ROAD_SIDE).flat_map(pixel).collect())
}

fn white(cover: f32) -> [u8; 4] {
    [255, 255, 255, (cover.clamp(0.0, 1.0) * 255.0) as u8]
}

fn image(size: UVec2, levels: u32, pixels: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
    image.texture_descriptor.mip_level_count = levels;
    image.data = Some(pixels);
    // Blending in the next smaller level would blur the edges.
    image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
        address_mode_u: ImageAddressMode::Repeat,
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    });
    image
}
