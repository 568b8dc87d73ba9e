//! The pane that holds the board as text.

use bevy_egui::egui::{self, Align2, Rect, Shape, Ui, pos2, vec2};

use super::Editor;
use crate::app::shell::text_boxes::{self, Kind};
use crate::app::theme::reading::{self, Cue};
use crate::app::theme::{GAP, Palette, widgets};
use crate::words::say;

const FOOT: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor) {
    let (palette, room) = (Palette::of(ui), ui.max_rect());
    let (page, foot) = room.split_top_bottom_at_y((room.bottom() - FOOT).max(room.top()));
    let (page, fault) = (page.with_max_y((page.bottom() - GAP / 2.0).max(page.top())), editor.fault().cloned());
    let faulty = fault.as_ref().map(|fault| fault.line);
    let mut text = editor.unread_text.clone().unwrap_or_else(|| editor.text());
    let font = egui::TextStyle::Monospace.resolve(ui.style());
    let digits = (text.lines().count() + 1).to_string().len().max(2);
    let gutter = ui.fonts_mut(|fonts| fonts.glyph_width(&font, '0')) * digits as f32 + 2.0 * GAP;
    // Without the rule, a line's number would pass for an index.
    ui.painter().vline(page.left() + gutter - GAP, page.y_range(), (1.0, palette.line));

    let area = egui::ScrollArea::vertical().auto_shrink(false).max_height(page.height()).min_scrolled_height(0.0);
    let shown = area.show(ui, |ui| {
        let behind = ui.painter().add(Shape::Noop);
        let example = egui::RichText::new(say!("listing-example")).monospace();
        let margin = egui::Margin { left: gutter as i8, ..egui::Margin::ZERO };
        let edit = egui::TextEdit::multiline(&mut text).id_salt("listing").font(font.clone()).desired_rows(1);
        let edit = edit.frame(egui::Frame::new().inner_margin(margin)).hint_text(example);
        let output = edit.desired_width(f32::INFINITY).min_size(vec2(0.0, page.height())).show(ui);
        let rows = output.galley.rows.split_inclusive(|row| row.ends_with_newline);
        for (rows, line) in rows.zip(1..) {
            let span = rows[0].rect().union(rows[rows.len() - 1].rect()).translate(output.galley_pos.to_vec2());
            let (span, is_faulty) = (Rect::from_x_y_ranges(page.x_range(), span.y_range()), faulty == Some(line));
            if is_faulty {
                ui.painter().set(behind, Shape::rect_filled(span, 4, palette.bad.gamma_multiply(0.2)));
            }
            if ui.is_rect_visible(span) {
                let (corner, ink) = (
                    pos2(page.left() + gutter - 1.6 * GAP, span.top() + 2.0),
                    if is_faulty { palette.bad } else { palette.muted },
                );
                ui.painter().text(corner, Align2::RIGHT_TOP, line, egui::FontId::monospace(font.size - 3.0), ink);
            }
        }
        output.response.response
    });
    let (response, label) = (shown.inner, say!("listing-label"));
    reading::annotate(&response, |node| node.set_label(label.clone()));
    if std::mem::take(&mut editor.wants_text_focus) {
        response.request_focus();
    }
    text_boxes::note(ui, &response.clone().with_new_rect(page), Kind::Lines { faulty }, &label, &text);
    if response.changed() {
        editor.unread_text = Some(text);
    }

    let (words, ink) =
        fault.map_or_else(|| (say!("listing-help"), palette.muted), |fault| (fault.to_string(), palette.bad));
    widgets::wrapped(ui, foot, &words, ink, 13.0);
    Cue::Changes.give(&widgets::read_out(ui, foot, "foot", &words));
}
