//! The field's furniture, and getting around a big board: zoom and pan.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{OnField, View};
use crate::app::input::{Chord, Input, Inputs, Key};
use crate::app::shell::Field;
use crate::app::theme::{Button, GAP, Screen, icon};
use crate::words::Phrase;

pub const ZOOM_BY_MOUSE: Phrase = Phrase("zoom-mouse");
pub const ZOOM_BY_TOUCH: Phrase = Phrase("zoom-touch");

const ZOOM_STEP: f32 = 1.4;
/// Boards with more people than this get zoom buttons.
const CROWD: usize = 24;

#[derive(Message, Clone, Copy)]
pub enum Navigate {
    Zoom(f32),
    Fit,
}

/// Frames the room that is left, and splits it into the board's field and a strip under it for words.
/// A crowded or zoomed board gets zoom buttons in the strip.
pub fn field_with_strip(
    screen: &mut Screen,
    strip_height: f32,
    view: &View,
    navigate: &mut MessageWriter<Navigate>,
) -> (Field, egui::Ui) {
    let frame = screen.frame_field();
    let (board, strip) = frame.split_top_bottom_at_y(frame.bottom() - strip_height.min(frame.height() * 0.6) - GAP);
    let mut strip = strip.with_max_y(strip.bottom() - GAP).shrink2(egui::vec2(GAP, 0.0));
    if view.is_zoomed() {
        screen.clip_field(board.shrink(2.0));
    }
    if (view.people() > CROWD || view.is_zoomed()) && strip.width() > 760.0 {
        let height = screen.form.control_height();
        let corner =
            egui::Align2::RIGHT_BOTTOM.align_size_within_rect(egui::vec2(3.0 * height + 2.0 * GAP, height), strip);
        strip = strip.shrink2(egui::vec2(corner.width() + GAP, 0.0));
        screen.ui("zoom", corner).horizontal(|ui| {
            let buttons = [
                (icon::MAGNIFYING_GLASS_MINUS, Phrase("zoom-out"), Key::PageDown, Navigate::Zoom(1.0 / ZOOM_STEP)),
                (icon::MAGNIFYING_GLASS_PLUS, Phrase("zoom-in"), Key::PageUp, Navigate::Zoom(ZOOM_STEP)),
                (icon::CORNERS_OUT, Phrase("zoom-fit"), Key::Home, Navigate::Fit),
            ];
            for (icon, name, key, action) in buttons {
                navigate.write_batch(Button::new(name).icon_only(icon).key(Chord::key(key)).show(ui).then_some(action));
            }
        });
    }
    let strip = screen.ui("strip", strip);
    (Field::at(strip.ctx(), board), strip)
}

pub(super) fn navigate(
    inputs: Res<Inputs>,
    mut buttons: MessageReader<Navigate>,
    on_field: Res<OnField>,
    mut view: ResMut<View>,
    mut panning_from: Local<Option<(Vec2, bool)>>,
) {
    let mut asked: Vec<Navigate> = buttons.read().copied().collect();
    if on_field.values.is_empty() {
        return;
    }
    for input in inputs.iter() {
        match *input {
            Input::Key(press) if press.key == Key::PageUp => asked.push(Navigate::Zoom(ZOOM_STEP)),
            Input::Key(press) if press.key == Key::PageDown => asked.push(Navigate::Zoom(1.0 / ZOOM_STEP)),
            Input::Key(press) if press.key == Key::Home => asked.push(Navigate::Fit),
            Input::Scroll { at, scroll, held } if held.ctrl => {
                view.zoom_by(1.15f32.powf(scroll.lines().clamp(-2.0, 2.0)), Some(at))
            }
            Input::Pinch { at, factor, shift } => {
                view.zoom_by(factor, Some(at));
                view.pan_by(shift);
            }
            Input::Drag(drag) => {
                // Decided once, as the board then slides under the place where the drag began.
                panning_from.take_if(|(from, _)| *from != drag.from);
                if panning_from.get_or_insert_with(|| (drag.from, view.is_panned_by(&drag))).1 {
                    view.pan_by(drag.step);
                }
                panning_from.take_if(|_| drag.ended);
            }
            _ => {}
        }
    }
    for action in asked {
        match action {
            Navigate::Zoom(factor) => view.zoom_by(factor, None),
            Navigate::Fit => view.reset(),
        }
    }
}
