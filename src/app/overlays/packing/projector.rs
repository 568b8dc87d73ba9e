//! A QR code that fills the window, black on white in every theme.

use bevy_egui::egui::{self, Align2, Color32, Context, Rect, Ui, Vec2, vec2};

use crate::app::theme::{Answer, Button, Form, GAP, PAD, Palette, icon, reading, widgets};
use crate::dollar::formats::Qr;
use crate::words::{Phrase, say};

/// Less room than this beside the code has no words in it.
const LEAST_FOR_WORDS: f32 = 110.0;

pub(super) fn show<A>(ctx: &Context, qr: &Qr, title: &str) -> Answer<A> {
    let (window, id) = (ctx.viewport_rect(), egui::Id::new("projector"));
    let area = egui::Modal::default_area(id).anchor(Align2::LEFT_TOP, Vec2::ZERO).fade_in(false);
    let modal = egui::Modal::new(id).area(area).frame(egui::Frame::NONE.fill(Color32::WHITE));
    let shown = modal.show(ctx, |ui| {
        ui.set_min_size(window.size());
        reading::annotate_all(ui, |node| {
            node.set_role(egui::accesskit::Role::Dialog);
            node.set_label(title);
            node.set_modal();
        });
        widgets::on_paper(ui);
        let (button, is_wide) = (Form::of(ctx).control_height(), window.width() > window.height());
        let margins = if is_wide { vec2(button + GAP, 0.0) } else { vec2(0.0, button + GAP) };
        let code = paint(ui, qr, window.shrink2(margins));
        widgets::read_out(ui, code, "code", &say!("pack-qr-of", title));
        let words = if is_wide { window.with_max_x(code.left()) } else { window.with_min_y(code.bottom()) }.shrink(PAD);
        if words.width() >= LEAST_FOR_WORDS && words.height() >= 40.0 {
            let size = (words.size().min_elem() / 7.0).clamp(16.0, 40.0).round();
            widgets::centred(ui, words, title, Palette::of(ui).text, size);
        }
        let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(button), window.shrink(GAP));
        Button::new(Phrase("close")).icon_only(icon::X).show(&mut ui.new_child(egui::UiBuilder::new().max_rect(corner)))
    });
    if shown.should_close() || shown.inner { Answer::Closed } else { Answer::StillOpen }
}

/// Each module is a whole number of pixels, with no soft edge. Returns where the code went.
fn paint(ui: &Ui, qr: &Qr, room: Rect) -> Rect {
    let pixels = ui.pixels_per_point();
    let module = (room.size().min_elem() * pixels / qr.side as f32).floor().max(1.0) / pixels;
    let size = Vec2::splat(module * qr.side as f32);
    let corner = ((room.center() - size / 2.0) * pixels).round() / pixels;
    let mut mesh = egui::Mesh::default();
    for &[column, row, length] in &qr.runs {
        let start = corner + vec2(column as f32, row as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(start, vec2(length as f32, 1.0) * module), Color32::BLACK);
    }
    ui.painter().add(mesh);
    Rect::from_min_size(corner, size)
}
