//! One look for Bevy and egui: a palette, a type scale, a spacing scale and shared widgets.

mod blending;
mod button;
pub mod fonts;
mod palette;
mod screen;
pub mod shapes;
mod thumbnail;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::egui::{self, CornerRadius, Stroke, TextStyle};
use bevy_egui::{EguiContext, EguiPreUpdateSet};
pub use button::{Button, button_grid, button_grid_height, take_refusal};
pub use egui_phosphor::regular as icon;
pub use palette::{Palette, to_bevy};
pub use screen::{Form, Screen};
pub use thumbnail::thumbnail;

use super::kept::Kept;
use crate::store::{Options, Theme};

pub const GAP: f32 = 8.0;
pub const PAD: f32 = 14.0;
pub const ROUND: u8 = 8;

/// However large the interface is asked to be, it keeps this much room, in points, for the smallest layout.
const LEAST_ROOM: (f32, f32) = (360.0, 620.0);

/// In a window larger than this, the interface grows with it.
const ROOMY: Vec2 = Vec2::new(1360.0, 780.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Palette>().init_resource::<fonts::FieldFonts>().init_resource::<shapes::Shapes>();
    app.add_plugins(blending::plugin).add_systems(PreUpdate, follow_options.after(EguiPreUpdateSet::InitContexts));
}

fn follow_options(
    mut context: Single<&mut EguiContext>,
    window: Single<&Window>,
    options: Res<Kept<Options>>,
    mut palette: ResMut<Palette>,
    mut clear: ResMut<ClearColor>,
    mut styled_for: Local<Option<(Palette, Form, bool)>>,
) {
    let ctx = context.get_mut();
    if styled_for.is_none() {
        ctx.set_fonts(fonts::for_egui());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // Nothing here is done by a long press, so a slow one is still a click.
            options.input_options.max_click_duration = 5.0;
        });
    }
    let size = window.size();
    let most_zoom = (size.min_element() / LEAST_ROOM.0).min(size.max_element() / LEAST_ROOM.1).max(1.0);
    // In steps, as each scale costs a new set of glyphs.
    let growth = ((size / ROOMY).min_element().clamp(1.0, 2.0) * 8.0).floor() / 8.0;
    ctx.set_zoom_factor((options.scale * growth).min(most_zoom));
    palette.set_if_neq(Palette::new(options.theme == Theme::Dark, options.colour_blind));
    let wanted = (*palette, Form::of(ctx), options.reduced_motion);
    if styled_for.replace(wanted) != Some(wanted) {
        clear.0 = to_bevy(palette.background);
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, *palette));
        ctx.all_styles_mut(|style| restyle(style, &palette, wanted.1, options.reduced_motion));
    }
}

fn restyle(style: &mut egui::Style, palette: &Palette, form: Form, reduced_motion: bool) {
    style.text_styles = [
        (TextStyle::Small, fonts::regular(fonts::SMALL)),
        (TextStyle::Body, fonts::regular(fonts::BODY)),
        (TextStyle::Button, fonts::regular(fonts::BODY)),
        (TextStyle::Heading, fonts::bold(fonts::TITLE)),
        (TextStyle::Monospace, egui::FontId::monospace(13.0)),
    ]
    .into();
    style.animation_time = if reduced_motion { 0.0 } else { 0.1 };
    style.scroll_animation.duration = if reduced_motion { 0.0..=0.0 } else { 0.08..=0.2 }.into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.2;
    style.interaction.show_tooltips_only_when_still = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = egui::Vec2::splat(GAP);
    spacing.button_padding = egui::vec2(10.0, 6.0);
    spacing.interact_size = egui::vec2(form.control_height(), 18.0);
    spacing.menu_margin = 10.into();
    spacing.tooltip_width = 300.0;
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 6.0,
        floating_width: 6.0,
        floating_allocated_width: 10.0,
        dormant_handle_opacity: 0.25,
        active_handle_opacity: 0.3,
        interact_handle_opacity: 0.6,
        active_background_opacity: 0.0,
        fade: egui::style::ScrollFadeStyle { strength: 0.0, size: 0.0 },
        ..egui::style::ScrollStyle::floating()
    };

    let visuals = &mut style.visuals;
    *visuals = if palette.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    visuals.text_options = egui::Visuals::dark().text_options;
    visuals.weak_text_color = Some(palette.muted);
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.extreme_bg_color = palette.background;
    visuals.text_edit_bg_color = Some(palette.control);
    visuals.menu_corner_radius = ROUND.into();
    visuals.selection.bg_fill = palette.background.lerp_to_gamma(palette.sky, 0.4);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.text_cursor.stroke.color = palette.text;
    // A blinking cursor would keep the window from idling.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    let fills = [
        (&mut widgets.noninteractive, palette.panel, palette.text),
        (&mut widgets.inactive, palette.control, palette.text),
        (&mut widgets.hovered, palette.control_hover, palette.text),
        (&mut widgets.active, palette.control_hover, palette.text),
        (&mut widgets.open, palette.control_hover, palette.text),
    ];
    for (widget, fill, ink) in fills {
        (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, ink);
        (widget.corner_radius, widget.bg_stroke, widget.expansion) = (CornerRadius::same(ROUND), Stroke::NONE, 0.0);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, palette.control_hover);
}
