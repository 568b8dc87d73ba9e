//! On-screen keys that show their values.

use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::Action;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Form, Palette, fonts, icon};
use crate::millionaire::{Goal, Round};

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

/// Fills the room in `ui`.
pub(super) fn show(ui: &mut Ui, round: &Round) -> Option<Action> {
    let (palette, form, room) = (Palette::of(ui.ctx()), Form::of(ui.ctx()), ui.max_rect());
    let rows = rows(form);
    let pitch = vec2(
        ((room.width() + KEY_GAP) / rows[0].len() as f32).min(68.0),
        (room.height() + KEY_GAP) / rows.len() as f32,
    );
    let span = |key: char| if form == Form::Wide && !key.is_alphabetic() { 1.5 } else { 1.0 } * pitch.x;
    let (gold, on_gold) = palette.filled(palette.gold);
    let mut pressed = None;
    for (line, row) in rows.iter().enumerate() {
        let mut left = room.center().x - (row.chars().map(span).sum::<f32>() - KEY_GAP) / 2.0;
        for key in row.chars() {
            let rect = egui::Rect::from_min_size(
                egui::pos2(left, room.top() + line as f32 * pitch.y),
                vec2(span(key), pitch.y) - egui::Vec2::splat(KEY_GAP),
            );
            left += span(key);
            let (label, action, fill) = match key {
                ERASE => ("Erase".to_owned(), Action::Erase, [palette.control, palette.control_hover]),
                ENTER => ("Play the word".to_owned(), Action::Enter, [gold, gold.lerp_to_gamma(on_gold, 0.12)]),
                letter => {
                    (letter.to_uppercase().to_string(), Action::Type(letter), [palette.control, palette.control_hover])
                }
            };
            let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt(key).max_rect(rect));
            if widgets::pressable(ui, rect.size(), &label, fill).clicked() {
                pressed = Some(action);
            }
            match (key, round.letters().value(key)) {
                (_, Some(value)) => {
                    let is_gold = round.rules().goal == Goal::Million && round.letters().divides_million(key);
                    let (font, ink) =
                        if is_gold { (fonts::bold(12.5), palette.gold) } else { (fonts::regular(12.0), palette.muted) };
                    let inner = egui::Rect::from_center_size(rect.center(), vec2(rect.width(), 37.0));
                    put_text(ui, inner, Align2::CENTER_TOP, label, fonts::bold(18.0), palette.text);
                    put_text(ui, inner, Align2::CENTER_BOTTOM, value.to_string(), font, ink);
                }
                (ERASE, _) => {
                    put_text(ui, rect, Align2::CENTER_CENTER, icon::BACKSPACE, fonts::regular(22.0), palette.text)
                }
                _ => put_text(ui, rect, Align2::CENTER_CENTER, icon::KEY_RETURN, fonts::regular(24.0), on_gold),
            }
        }
    }
    pressed
}
