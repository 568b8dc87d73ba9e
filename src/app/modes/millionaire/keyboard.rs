//! On-screen keys that show their values.

use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::Action;
use super::stage::OnStage;
use crate::app::theme::widgets::{Tile, put_text};
use crate::app::theme::{Form, Palette, echo, fonts, icon, reading};
use crate::player::millionaire::Command;
use crate::words::say;

const ERASE: char = '<';
const ENTER: char = '>';
const KEY_GAP: f32 = 5.0;

/// Ten keys across would be too narrow for a finger, so a phone gets the alphabet in rows of seven.
fn rows(form: Form) -> &'static [&'static str] {
    match form {
        Form::Wide => &["qwertyuiop", "asdfghjkl", "<zxcvbnm>"],
        _ => &["abcdefg", "hijklmn", "opqrstu", "vwxyz<>"],
    }
}

/// Where fingers have just landed, in order, and whether any has done anything. egui follows only one at a time,
/// while two thumbs overlap.
fn touches(ui: &Ui) -> (Vec<egui::Pos2>, bool) {
    let touch = |event: &egui::Event| match *event {
        egui::Event::Touch { phase, pos, .. } => Some((phase, pos)),
        _ => None,
    };
    let touches: Vec<_> = ui.input(|input| input.events.iter().filter_map(touch).collect());
    let is_bare =
        |at| ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id()) && !ui.ctx().any_popup_open();
    let landings = touches.iter().filter(|&&(phase, at)| phase == egui::TouchPhase::Start && is_bare(at));
    (landings.map(|&(_, at)| at).collect(), !touches.is_empty())
}

/// Fills the room in `ui`.
pub(super) fn show(ui: &mut Ui, on_stage: &OnStage) -> Vec<Action> {
    let (palette, form, room) = (Palette::of(ui), Form::of(ui.ctx()), ui.max_rect());
    let rows = rows(form);
    let pitch = vec2(
        ((room.width() + KEY_GAP) / rows[0].len() as f32).min(68.0),
        ((room.height() + KEY_GAP) / rows.len() as f32).min(66.0),
    );
    let span = |key: char| if form == Form::Wide && !key.is_alphabetic() { 1.5 } else { 1.0 } * pitch.x;
    let (landings, is_touched) = touches(ui);
    let mut pressed = Vec::new();
    for (line, row) in rows.iter().enumerate() {
        let mut left = room.center().x - (row.chars().map(span).sum::<f32>() - KEY_GAP) / 2.0;
        let top = room.bottom() + KEY_GAP - (rows.len() - line) as f32 * pitch.y;
        for key in row.chars() {
            let rect =
                egui::Rect::from_min_size(egui::pos2(left, top), vec2(span(key), pitch.y) - egui::Vec2::splat(KEY_GAP));
            left += span(key);
            let is_gold = on_stage.is_lit(key);
            let (label, command) = match key {
                ERASE => (say!("erase"), Command::Erase),
                ENTER => (say!("play-word"), Command::PlayWord),
                letter => (letter.to_uppercase().to_string(), Command::Type(letter)),
            };
            let (fill, ink) = match key {
                ENTER => (palette.bright().good, palette.ink),
                _ if is_gold => (palette.coin, palette.ink),
                _ if palette.is_dark => (palette.control, palette.text),
                _ => (palette.panel, palette.text),
            };
            let tile = Tile::at(ui, rect, key, &label, fill);
            let is_hit = |at| rect.expand(KEY_GAP / 2.0).contains(at) && !echo::is_echo(&tile.response, at);
            let hits = landings.iter().enumerate().filter(|(_, at)| is_hit(**at)).map(|(order, _)| order);
            let orders = hits.chain((tile.is_pressed && !is_touched).then_some(0));
            pressed.extend(orders.map(|order| (order, Action::Do(command.clone()))));
            if let Some(value) = on_stage.letters.value(key) {
                reading::describe(&tile.response, || say!("speech-letter", value, fits = u8::from(is_gold)));
                let inner = egui::Rect::from_center_size(tile.face.center(), vec2(rect.width(), 38.0));
                put_text(ui, inner, Align2::CENTER_TOP, label, fonts::display(21.0), ink);
                put_text(ui, inner, Align2::CENTER_BOTTOM, value.to_string(), fonts::regular(12.0), ink);
            } else {
                put_text(
                    ui,
                    tile.face,
                    Align2::CENTER_CENTER,
                    if key == ERASE { icon::BACKSPACE } else { icon::KEY_RETURN },
                    fonts::regular(24.0),
                    ink,
                );
            }
        }
    }
    pressed.sort_by_key(|(order, _)| *order);
    pressed.dedup_by_key(|(order, _)| *order);
    pressed.into_iter().map(|(_, action)| action).collect()
}
