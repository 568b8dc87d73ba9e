//! A small picture of a board, for previews and the menu.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::cast::{Look, Mood, portrait};
use super::{Badge, Fit, Palette, fonts};
use crate::dollar::Board;
use crate::text::grouped;

const LEAST_WITH_FACE: f32 = 11.0;
const LEAST_WITH_VALUE: f32 = 7.5;

/// Draws `board` inside `room`, with `values` and faces where they fit.
pub fn thumbnail(ui: &Ui, room: Rect, board: &Board, values: &[i64]) {
    if !ui.is_rect_visible(room) {
        return;
    }
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let most_radius = (room.size().min_elem() / 5.5).min(30.0);
    let spots: Vec<_> = board.people().iter().map(|person| person.position.into()).collect();
    let fit_with = |radius: f32| {
        let inner = room.shrink(1.3 * radius + 1.0);
        let fit = Fit::new(&spots, bevy::math::Rect::new(inner.min.x, inner.min.y, inner.max.x, inner.max.y), 1.4);
        (fit, (fit.spacing(&spots) * 0.36).clamp(1.5, radius.max(1.5)))
    };
    let (fit, radius) = fit_with(fit_with(most_radius).1);
    let at = |person: usize| egui::Pos2::from(fit.place(spots[person]).to_array());
    for person in 0..spots.len() {
        for &(other, edges) in board.neighbours(person).iter().filter(|&&(other, _)| other > person) {
            painter
                .line_segment([at(person), at(other)], ((radius / 5.0).max(1.0) * edges.min(3) as f32, palette.road));
        }
    }
    let has_faces = radius >= LEAST_WITH_FACE && !palette.is_plain;
    let looks = if has_faces { Look::of_people(board.draft(), board.edges()) } else { Vec::new() };
    for (place, &value) in values.iter().enumerate() {
        let ink = if value < 0 { palette.value_debt } else { palette.value };
        if radius < LEAST_WITH_VALUE {
            painter.circle(at(place), radius, if value < 0 { ink } else { palette.well }, (1.0, palette.road));
            continue;
        }
        let (centre, size) = match looks.get(place) {
            Some(&look) => {
                portrait(ui, at(place), radius, look, Mood::of(value));
                (at(place) + vec2(0.8, 0.7) * radius, (radius * 0.55).max(7.5))
            }
            None => (at(place), radius),
        };
        let figure = grouped(value);
        painter.circle_filled(centre, size, palette.ink);
        let type_size = (size * 3.6 / figure.chars().count().max(3) as f32).max(7.0).round();
        painter.text(centre, Align2::CENTER_CENTER, figure, fonts::display(type_size), ink);
    }
    for (place, person) in board.people().iter().enumerate().filter(|(_, person)| !person.limits.is_none()) {
        Badge::paint_limits(painter, &palette, person.limits, at(place), radius);
    }
}
