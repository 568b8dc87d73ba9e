//! A small picture of a board, for previews and maps.

use bevy_egui::egui::{self, Align2, Rect, Ui};

use super::{Palette, fonts};
use crate::app::board::Fit;
use crate::dollar::Board;
use crate::text::grouped;

/// Draws `board` inside `room`, with its values where they fit.
pub fn thumbnail(ui: &Ui, room: Rect, board: &Board) {
    if !ui.is_rect_visible(room) {
        return;
    }
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let most_radius = (room.size().min_elem() / 14.0).min(17.0);
    let inner = room.shrink(most_radius + 1.0);
    let spots: Vec<_> = board.people().iter().map(|person| person.position.into()).collect();
    let fit = Fit::new(&spots, bevy::math::Rect::new(inner.min.x, inner.min.y, inner.max.x, inner.max.y), 1.3);
    let radius = (fit.spacing(&spots) * 0.42).clamp(1.5, most_radius.max(1.5));
    let at = |person: usize| egui::Pos2::from(fit.place(spots[person]).to_array());
    for person in 0..spots.len() {
        for &(other, edges) in board.neighbours(person).iter().filter(|&&(other, _)| other > person) {
            let width = (radius / 8.0).max(1.0) * edges.min(3) as f32;
            painter.line_segment([at(person), at(other)], (width, palette.line));
        }
    }
    for (place, person) in board.people().iter().enumerate() {
        let owes = person.value < 0;
        let rim = if owes { palette.bad } else { palette.muted };
        if radius < 7.5 {
            painter.circle(at(place), radius, if owes { rim } else { palette.background }, (1.0, rim));
        } else {
            painter.circle(at(place), radius, palette.value_backing, (1.5, rim));
            let value = grouped(person.value);
            let size = (radius * 3.2 / value.chars().count().max(3) as f32).max(7.0).round();
            let ink = if owes { palette.value_debt } else { palette.value };
            painter.text(at(place), Align2::CENTER_CENTER, value, fonts::bold(size), ink);
        }
    }
}
