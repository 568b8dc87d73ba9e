//! bevy_egui converts premultiplied colours to linear light as they are, which leaves a dark fringe on every soft edge
//! in the light theme. This mends the last line of its shader.

use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;

const FAULTY: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";

/// Converts the plain colour. The cover is then bent so that blending in linear light looks as egui intends:
/// otherwise dark text would be too thin, and light text too bold.
const MENDED: &str = "
    let cover = color_gamma.a;
    let plain = min(color_gamma.rgb / max(cover, 0.002), vec3(1.0));
    let bent = mix(cover * (2.0 - cover), cover * cover, dot(plain, vec3(0.3, 0.55, 0.15)));
    return vec4<f32>(linear_from_gamma_rgb(plain) * bent, bent);";

pub(super) fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    if let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE) {
        debug_assert!(shader.source.as_str().contains(FAULTY), "bevy_egui's shader has changed; is this still needed?");
        *shader = Shader::from_wgsl(shader.source.as_str().replace(FAULTY, MENDED), shader.path.clone());
    }
}
