//! Text on the field. egui's fonts set it, and it is drawn among the sprites, so that it has a depth as they do.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::{VisibilityClass, add_visibility_class};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::render::sync_world::{RenderEntity, SyncToRenderWorld};
use bevy::render::{Extract, RenderApp};
use bevy::sprite::Anchor;
use bevy::sprite_render::{
    ExtractedSlice, ExtractedSlices, ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, SpriteSystems,
};

use super::fonts::{Fallbacks, width_in_ems};
use super::system_fonts::Wanted;
use super::typecase::{Setting, Typecase};
use crate::app::shell::{Pace, Placed, Stage, world};

#[derive(Component, Default, PartialEq)]
#[require(Typeset, Anchor, Transform, Visibility, VisibilityClass, SyncToRenderWorld)]
#[component(on_add = add_visibility_class::<Sprite>)]
pub struct Lettering {
    pub words: String,
    pub size: f32,
    pub colour: Color,
}

/// Empty until the lettering comes into sight, so that a large board sets only what is seen of it.
#[derive(Component, Default)]
pub struct Typeset(pub Option<Setting>);

/// The typecase's glyphs, for the GPU.
#[derive(Resource, Default)]
struct Sheet(Handle<Image>);

pub(super) fn plugin(app: &mut App) {
    let sheet = Sheet(app.world().resource::<Assets<Image>>().reserve_handle());
    app.insert_resource(sheet).add_systems(PostUpdate, set.in_set(Placed).in_set(Stage::Animate));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(ExtractSchedule, extract.after(SpriteSystems::ExtractSprites));
    }
}

fn set(
    mut texts: Query<(Ref<Lettering>, &mut Typeset, &GlobalTransform, &InheritedVisibility)>,
    (window, camera): (Single<&Window>, Single<&GlobalTransform, With<Camera>>),
    (fallbacks, mut wanted, mut pace): (Res<Fallbacks>, ResMut<Wanted>, ResMut<Pace>),
    (sheet, mut images): (Res<Sheet>, ResMut<Assets<Image>>),
    mut typecase: Local<Option<Typecase>>,
) {
    let density = window.scale_factor();
    let is_stale = typecase.take_if(|case| fallbacks.is_changed() || !case.serves(density)).is_some();
    let typecase = typecase.get_or_insert_with(|| Typecase::new(&fallbacks, density));
    let sight = Rect::from_corners(Vec2::ZERO, world(window.size(), 0.0).xy());
    for (lettering, mut typeset, at, shown) in &mut texts {
        if is_stale || lettering.is_changed() {
            typeset.0 = None;
        }
        if typeset.0.is_some() || !shown.get() {
            continue;
        }
        let reach = (width_in_ems(&lettering.words) + 1.0) * lettering.size;
        if sight.inflate(reach).contains((at.translation() - camera.translation()).xy()) {
            wanted.note(&lettering.words);
            typeset.0 = Some(typecase.set(&lettering.words, lettering.size));
        }
    }
    if let Some((size, pixels)) = typecase.changed_sheet() {
        let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
        let usage = RenderAssetUsages::RENDER_WORLD;
        _ = images
            .insert(&sheet.0, Image::new(extent, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, usage));
        if !is_stale && !typecase.serves(density) {
            pace.wake();
        }
    }
}

fn extract(
    texts: Extract<Query<(Entity, RenderEntity, &Lettering, &Typeset, &Anchor, &GlobalTransform, &ViewVisibility)>>,
    sheet: Extract<Res<Sheet>>,
    (mut sprites, mut slices): (ResMut<ExtractedSprites>, ResMut<ExtractedSlices>),
) {
    for (main_entity, render_entity, lettering, typeset, anchor, &transform, seen) in &texts {
        let Some(setting) = typeset.0.as_ref().filter(|setting| seen.get() && !setting.glyphs.is_empty()) else {
            continue;
        };
        let first = slices.slices.len();
        slices.slices.extend(setting.glyphs.iter().map(|glyph| ExtractedSlice {
            offset: world(glyph.place.center(), 0.0).xy() - anchor.0 * setting.size,
            rect: glyph.on_sheet,
            size: glyph.place.size(),
        }));
        sprites.sprites.push(ExtractedSprite {
            main_entity,
            render_entity,
            transform,
            color: lettering.colour.into(),
            image_handle_id: sheet.0.id(),
            flip_x: false,
            flip_y: false,
            kind: ExtractedSpriteKind::Slices { indices: first..slices.slices.len() },
        });
    }
}
