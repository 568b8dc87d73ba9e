//! One of the menu's cards, and its line for the latest pack.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};

use super::Action;
use crate::app::input::Binding;
use crate::app::theme::widgets::{Tile, one_line, put_figure, put_text};
use crate::app::theme::{Form, GAP, PAD, Palette, chart, fonts, icon};
use crate::player::packs::Held;

pub(super) const LINE_HEIGHT: f32 = 46.0;

pub(super) struct Face<'a> {
    pub icon: &'a str,
    pub colour: Color32,
    pub line: &'a str,
    /// To chart, once there are two.
    pub ratings: Vec<u16>,
    /// Whether it shares its place, so that only a screen reader and the pointer get the line.
    pub is_half: bool,
}

pub(super) fn show(ui: &mut Ui, size: egui::Vec2, binding: &Binding<Action>, face: Face) -> Option<Action> {
    let (Binding(action, chords, name), Face { icon, colour, line, ratings, is_half }) = (binding, face);
    let (palette, rect) = (Palette::of(ui), ui.allocate_space(size).1);
    let tile = Tile::at(ui, rect, name, &format!("{}: {line}", name.say()), palette.control);
    let badge = |centre, radius: f32| {
        ui.painter().circle_filled(centre, radius, colour);
        ui.painter().text(centre, Align2::CENTER_CENTER, icon, fonts::regular(radius * 1.15), palette.ink);
    };
    if is_half {
        let (inner, radius) = (tile.face.shrink2(vec2(GAP, size.y * 0.09)), size.y * 0.22);
        badge(inner.center_top() + vec2(0.0, radius), radius);
        put_figure(ui, inner, Align2::CENTER_BOTTOM, &name.say(), (size.y * 0.27).min(18.0), palette.text);
        tile.response.clone().on_hover_text(line);
    } else {
        let radius = (size.y * 0.3).min(24.0);
        let centre = tile.face.left_center() + vec2(PAD + radius, 0.0);
        badge(centre, radius);
        let words = Rect::from_x_y_ranges(
            centre.x + radius + 12.0..=tile.face.right() - GAP,
            centre.y - 21.0..=centre.y + 20.0,
        );
        let title = put_text(ui, words, Align2::LEFT_TOP, name.say(), fonts::display(20.0), palette.text);
        let is_long = one_line(ui, line, fonts::regular(13.0), palette.muted, words.width()).elided;
        let font = fonts::regular(if is_long { 11.0 } else { 13.0 });
        let line = put_text(ui, words, Align2::LEFT_BOTTOM, line, font, palette.muted);
        let spare = words.with_min_x(title.union(line).right() + PAD).with_max_x(words.right() - PAD);
        if ratings.len() > 1 && spare.width() > 30.0 {
            chart(ui, spare.with_min_x(spare.left().max(spare.right() - 110.0)), &ratings, colour);
        }
    }
    if Form::of(ui.ctx()) == Form::Wide {
        let key = chords[0].to_string();
        put_text(ui, tile.face.shrink(10.0), Align2::RIGHT_TOP, key, fonts::regular(11.0), palette.muted);
    }
    tile.is_pressed.then(|| action.clone())
}

pub(super) fn pack_line(ui: &mut Ui, held: &Held) -> Option<Action> {
    let (palette, title, standing) = (Palette::of(ui), held.pack.title(), held.standing());
    let tile = Tile::row(ui, LINE_HEIGHT, "pack", &format!("{title}: {standing}"), palette.row);
    let inner = tile.face.shrink2(vec2(PAD, 0.0));
    let glyph = put_text(ui, inner, Align2::LEFT_CENTER, icon::PACKAGE, fonts::regular(24.0), palette.good);
    let note = put_text(ui, inner, Align2::RIGHT_CENTER, standing, fonts::regular(13.0), palette.muted);
    let room = inner.with_min_x(glyph.right() + GAP).with_max_x(note.left() - GAP);
    put_text(ui, room, Align2::LEFT_CENTER, title, fonts::display(18.0), palette.text);
    tile.is_pressed.then_some(Action::Return)
}
