//! Small widgets that every screen shares.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Galley, Layout, Pos2, Rect, Response, RichText, Sense, StrokeKind, Ui,
    WidgetInfo, WidgetType, pos2, vec2,
};

use super::{Button, Form, GAP, PAD, Palette, ROUND, Screen, button_grid, fonts, icon};

/// Text cut short with an ellipsis if it is wider than `width`.
pub fn one_line(ui: &Ui, text: impl Into<String>, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// Paints [`one_line`] in `room`.
pub fn put_text(ui: &Ui, room: Rect, align: Align2, text: impl Into<String>, font: FontId, colour: Color32) {
    let galley = one_line(ui, text, font, colour, room.width());
    ui.painter().galley(align.align_size_within_rect(galley.size(), room).min, galley, colour);
}

/// Wraps `words` in the middle of `room`, in the largest type up to `size` that fits.
pub fn centred(ui: &Ui, room: Rect, words: String, colour: Color32, size: f32) {
    let set = |size: f32| {
        let width = (room.width() - 2.0 * GAP).max(1.0);
        let job = egui::text::LayoutJob::simple(words.clone(), fonts::regular(size), colour, width);
        ui.painter().layout_job(egui::text::LayoutJob { halign: Align::Center, ..job })
    };
    let fitting =
        [size, fonts::BODY.min(size), 13.0].into_iter().map(set).find(|text| text.size().y <= room.height() - 2.0);
    let text = fitting.unwrap_or_else(|| set(11.5));
    ui.painter().galley(room.center() - vec2(0.0, text.size().y / 2.0), text, colour);
    let response = ui.interact(room, ui.id().with((room.top() as i32, "centred")), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let colour = Palette::of(ui.ctx()).text;
        ui.painter().rect_stroke(response.rect, ROUND, (2.0, colour), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// A blank panel that can be pressed, for the caller to paint on. `fills` are for at rest and hovered.
pub fn pressable(ui: &mut Ui, size: egui::Vec2, label: &str, fills: [Color32; 2]) -> Response {
    let (rect, response) = ui.allocate_exact_size(size.max(egui::Vec2::ZERO), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    ui.painter().rect_filled(rect, ROUND, fills[usize::from(response.hovered())]);
    focus_ring(ui, &response);
    response
}

/// A small heading in capitals.
pub fn section(ui: &mut Ui, title: &str) {
    ui.label(RichText::new(title.to_uppercase()).font(fonts::bold(11.0)).weak());
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(text).size(13.0).weak()).wrap());
}

pub fn strong(ui: &mut Ui, text: impl Into<String>, colour: Color32) {
    ui.add(egui::Label::new(RichText::new(text).font(fonts::bold(fonts::BODY)).color(colour)).wrap());
}

/// A named figure, such as GENUS.
pub struct Stat<'a> {
    pub name: &'a str,
    pub value: String,
    pub colour: Color32,
    pub explanation: String,
}

/// A row of figures that explain themselves when hovered or tapped.
pub fn stats(ui: &mut Ui, height: f32, stats: &[Stat]) {
    let palette = Palette::of(ui.ctx());
    let width = (ui.available_width() + GAP) / stats.len() as f32 - GAP;
    ui.horizontal(|ui| {
        for stat in stats {
            let (rect, response) = ui.allocate_exact_size(vec2(width.max(1.0), height), Sense::click());
            let label = format!("{} {}", stat.name, stat.value);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
            ui.painter().rect_filled(rect, ROUND, palette.control);
            let inner = rect.shrink2(vec2(if width > 80.0 { 11.0 } else { 6.0 }, height * 0.11));
            put_text(ui, inner, Align2::LEFT_TOP, stat.name, fonts::bold(10.5), palette.muted);
            let size = (inner.width() * 1.6 / stat.value.chars().count() as f32).clamp(9.0, height * 0.42).floor();
            put_text(ui, inner, Align2::LEFT_BOTTOM, &stat.value, fonts::bold(size), stat.colour);
            focus_ring(ui, &response);
            let popup = egui::Popup::from_toggle_button_response(&response).width(280.0);
            if popup.show(|ui| ui.label(&stat.explanation)).is_none() {
                response.on_hover_text(&stat.explanation);
            }
        }
    });
}

/// Three stars, `earned` of them filled, ending at `right`.
pub fn stars(ui: &Ui, right: Pos2, size: f32, earned: u8) {
    let palette = Palette::of(ui.ctx());
    for star in 0..3 {
        let at = right - vec2(f32::from(2 - star) * size * 1.1, 0.0);
        let (font, colour) = if star < earned {
            (fonts::solid_icons(size), palette.vivid(palette.gold))
        } else {
            (fonts::regular(size), palette.line)
        };
        ui.painter().text(at, Align2::RIGHT_CENTER, icon::STAR, font, colour);
    }
}

/// A row of buttons of which one is chosen. Returns whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> bool {
    let accent = Screen::accent(ui.ctx());
    let button = |(option, label)| (Button::new(label).filled((option == *chosen).then_some(accent)), option);
    let picked = button_grid(ui, [options.into_iter().map(button).collect()]).filter(|picked| picked != chosen);
    picked.map(|picked| *chosen = picked).is_some()
}

/// A button that drops a list of actions.
pub fn menu<A>(ui: &mut Ui, button: Button, items: Vec<(Button, A)>) -> Option<A> {
    let response = ui.add(button);
    let popup = egui::Popup::from_toggle_button_response(&response).gap(4.0).width(236.0);
    let list = |ui: &mut Ui| {
        ui.set_width(216.0);
        let most = ui.ctx().viewport_rect().height() - 40.0;
        egui::ScrollArea::vertical()
            .max_height(most)
            .show(ui, |ui| {
                button_grid(ui, items.into_iter().map(|(button, action)| vec![(button.menu_item(), action)]))
            })
            .inner
    };
    let chosen = popup.show(list)?.inner;
    if chosen.is_some() {
        egui::Popup::close_all(ui.ctx());
    }
    chosen
}

/// A row with a name, a line of explanation and a switch.
pub fn switch(ui: &mut Ui, on: &mut bool, name: &str, explanation: &str) {
    let palette = Palette::of(ui.ctx());
    let response = pressable(ui, vec2(ui.available_width(), 50.0), name, [palette.control, palette.control_hover]);
    *on ^= response.clicked();
    let inner = response.rect.shrink2(vec2(11.0, 8.0));
    let words = inner.with_max_x(inner.right() - 46.0);
    put_text(ui, words, Align2::LEFT_TOP, name, fonts::bold(14.0), palette.text);
    put_text(ui, words, Align2::LEFT_BOTTOM, explanation, fonts::regular(fonts::SMALL), palette.muted);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(38.0, 22.0), inner);
    let slide = ui.ctx().animate_bool(response.id, *on);
    ui.painter().rect_filled(track, 11, palette.line.lerp_to_gamma(Screen::accent(ui.ctx()), slide));
    ui.painter().circle_filled(pos2(track.left() + 11.0 + 16.0 * slide, track.center().y), 8.0, palette.background);
}

/// A named slider that moves in `step`s, by pointer or by the arrow keys. `shown` is its value in words.
pub fn slider(
    ui: &mut Ui,
    value: &mut f32,
    range: RangeInclusive<f32>,
    step: f32,
    name: &str,
    shown: &str,
) -> Response {
    let palette = Palette::of(ui.ctx());
    let (rect, mut response) = ui.allocate_exact_size(vec2(ui.available_width(), 50.0), Sense::click_and_drag());
    let inner = rect.shrink2(vec2(11.0, 8.0));
    let rail = inner.left() + 7.0..=inner.right() - 7.0;
    let mut wanted = response.interact_pointer_pos().map(|at| egui::remap_clamp(at.x, rail.clone(), range.clone()));
    if response.has_focus() {
        let filter = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let steps = presses(egui::Key::ArrowRight) - presses(egui::Key::ArrowLeft);
        wanted = wanted.or((steps != 0.0).then_some(*value + steps * step));
    }
    if let Some(wanted) = wanted {
        *value = ((wanted / step).round() * step).clamp(*range.start(), *range.end());
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, name));

    let painter = ui.painter();
    painter.rect_filled(rect, ROUND, palette.control);
    put_text(ui, inner, Align2::LEFT_TOP, name, fonts::bold(14.0), palette.text);
    put_text(ui, inner, Align2::RIGHT_TOP, shown, fonts::regular(13.0), palette.muted);
    let knob = pos2(egui::remap_clamp(*value, range, rail), inner.bottom() - 5.0);
    let track = Rect::from_x_y_ranges(inner.x_range(), knob.y - 2.0..=knob.y + 2.0);
    painter.rect_filled(track, 2, palette.line);
    painter.rect_filled(track.with_max_x(knob.x), 2, Screen::accent(ui.ctx()));
    painter.circle_filled(knob, 7.0, Screen::accent(ui.ctx()));
    focus_ring(ui, &response);
    response
}

/// A named whole number with − and + buttons, which can also be typed. Returns whether it changed.
pub fn stepper(ui: &mut Ui, value: &mut i64, range: RangeInclusive<i64>, name: &str) -> bool {
    let before = *value;
    let height = Form::of(ui.ctx()).control_height();
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
        let more = Button::icon_only(icon::PLUS, format!("{name}: more"));
        *value += i64::from(more.only_if(before < *range.end(), "That is the most.").show(ui));
        ui.add_sized([64.0, height], egui::DragValue::new(value).range(range.clone()).speed(0.1));
        let less = Button::icon_only(icon::MINUS, format!("{name}: less"));
        *value -= i64::from(less.only_if(before > *range.start(), "That is the least.").show(ui));
        put_text(
            ui,
            ui.available_rect_before_wrap(),
            Align2::LEFT_CENTER,
            name,
            fonts::bold(14.0),
            Palette::of(ui.ctx()).text,
        );
    });
    *value != before
}

/// A one-line text box as high as a button.
pub fn text_box(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    let size = vec2(width.max(20.0), Form::of(ui.ctx()).control_height());
    let edit = egui::TextEdit::singleline(text).hint_text(hint).vertical_align(Align::Center).margin(vec2(10.0, 0.0));
    let response = ui.add_sized(size, edit);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(hint));
    response
}

/// Whether Return was just pressed in a text box.
pub fn entered(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// Whether Return was just pressed with no widget to take it, as for a dialog's main button. Ask before adding widgets.
pub fn return_pressed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

pub fn progress(ui: &mut Ui, fraction: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 3, Palette::of(ui.ctx()).control_hover);
    let done = rect.with_max_x(rect.left() + rect.width() * fraction.clamp(0.0, 1.0));
    ui.painter().rect_filled(done, 3, Screen::accent(ui.ctx()));
}

/// Fills the room, and scrolls if `contents` need more.
pub fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
}

/// A dialog over everything else. Returns what `contents` do, or `None` when it is dismissed.
pub fn dialog<R>(ctx: &egui::Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let palette = Palette::of(ctx);
    let room = (ctx.viewport_rect().size() - egui::Vec2::splat(2.0 * (PAD + 12.0))).max(egui::Vec2::splat(120.0));
    let frame = egui::Frame::new().fill(palette.panel).stroke((1.0, palette.line)).corner_radius(12).inner_margin(PAD);
    let modal = egui::Modal::new(title.to_owned().into()).frame(frame).backdrop_color(Color32::from_black_alpha(150));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        let row = vec2(ui.available_width(), Form::of(ctx).control_height());
        let closed = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let closed = Button::icon_only(icon::X, "Close").key("Esc").show(ui);
            put_text(ui, ui.available_rect_before_wrap(), Align2::LEFT_CENTER, title, fonts::bold(20.0), palette.text);
            closed
        });
        let most = room.y - row.y - GAP;
        let body = egui::ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, contents);
        (!closed.inner).then_some(body.inner)
    });
    let dismissed = shown.should_close();
    shown.inner.filter(|_| !dismissed)
}
