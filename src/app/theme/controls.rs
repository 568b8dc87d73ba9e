//! Widgets that change a value.

use std::ops::RangeInclusive;

use bevy_egui::egui::accesskit::{Action, ActionData, HasPopup, Role};
use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::reading::{self, annotate};
use super::widgets::{focus_ring, put_text, reveal_on_focus};
use super::{Button, Form, Palette, ROUND, button_grid, echo, fonts, icon};
use crate::app::shell::text_boxes::{self, Kind};
use crate::words::{Phrase, say};

const ROW_HEIGHT: f32 = 50.0;

/// A row of buttons of which one is chosen. Returns whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    id: &str,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let button = |(place, (option, label))| (Button::labelled((id, place), label).chosen(option == *chosen), option);
    let picked =
        button_grid(ui, [options.into_iter().enumerate().map(button).collect()]).filter(|picked| picked != chosen);
    picked.map(|picked| *chosen = picked).is_some()
}

/// A button that drops a list of actions.
pub fn menu<A>(ui: &mut Ui, button: Button, items: Vec<(Button, A)>) -> Option<A> {
    let name = button.label.clone();
    let response = button.respond(ui);
    annotate(&response, |node| node.set_has_popup(HasPopup::Menu));
    let toggle = echo::pressed(&response).then_some(egui::SetOpenCommand::Toggle);
    let popup = egui::Popup::from_response(&response).open_memory(toggle).gap(4.0).width(260.0);
    let list = |ui: &mut Ui| {
        ui.set_width(240.0);
        reading::annotate_all(ui, |node| {
            node.set_role(Role::Menu);
            node.set_label(name);
        });
        let most = ui.ctx().viewport_rect().height() - 40.0;
        let rows = items.into_iter().map(|(button, action)| vec![(button.menu_item(), action)]);
        egui::ScrollArea::vertical()
            .max_height(most)
            .min_scrolled_height(most)
            .show(ui, |ui| button_grid(ui, rows))
            .inner
    };
    let chosen = popup.show(list)?.inner;
    if chosen.is_some() {
        egui::Popup::close_all(ui.ctx());
    }
    chosen
}

/// A row with a name, a line of explanation and a switch.
pub fn switch(ui: &mut Ui, on: &mut bool, name: Phrase, explanation: Phrase) {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.id().with(name), Sense::click());
    *on ^= echo::pressed(&response);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *on, name.say()));
    reading::describe(&response, || explanation.say());
    ui.painter().rect_filled(
        rect,
        ROUND,
        if response.hovered() { palette.hovered(palette.control) } else { palette.control },
    );
    focus_ring(ui, &response);
    let inner = rect.shrink2(vec2(12.0, 7.0));
    let words = inner.with_max_x(inner.right() - 48.0);
    put_text(ui, words, Align2::LEFT_TOP, name.say(), fonts::display(16.0), palette.text);
    put_text(ui, words, Align2::LEFT_BOTTOM, explanation.say(), fonts::regular(fonts::SMALL), palette.muted);
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(42.0, 24.0), inner);
    let slide = ui.ctx().animate_bool(response.id, *on);
    ui.painter().rect_filled(track, 12, palette.line.lerp_to_gamma(palette.coin, slide));
    ui.painter().circle_filled(pos2(track.left() + 12.0 + 18.0 * slide, track.center().y), 9.0, palette.panel);
}

/// A named slider that moves in `step`s: by its knob, a click on its rail, or the arrow keys. `shown` is its value in
/// words. A drag anywhere else scrolls the page. Returns whether the knob is being held.
pub fn slider(ui: &mut Ui, value: &mut f32, range: RangeInclusive<f32>, step: f32, name: Phrase, shown: &str) -> bool {
    let palette = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.id().with(name), Sense::click());
    let inner = rect.shrink2(vec2(12.0, 7.0));
    let rail = inner.left() + 9.0..=inner.right() - 9.0;
    let knob = |value| pos2(egui::remap_clamp(value, range.clone(), rail.clone()), inner.bottom() - 6.0);
    let grip =
        ui.interact(Rect::from_center_size(knob(*value), vec2(44.0, 30.0)), response.id.with("knob"), Sense::DRAG);
    let is_sideways =
        ui.input(|input| input.pointer.total_drag_delta()).is_some_and(|delta| delta.x.abs() > delta.y.abs());
    let pointed = if grip.dragged() && is_sideways {
        grip.interact_pointer_pos()
    } else {
        response.interact_pointer_pos().filter(|_| echo::pressed(&response))
    };
    let wanted =
        pointed.map(|at| egui::remap_clamp(at.x, rail.clone(), range.clone())).or(asked_value(&response, *value, step));
    if let Some(wanted) = wanted {
        *value = ((wanted / step).round() * step).clamp(*range.start(), *range.end());
    }
    tell_slider(&response, *value, &range, step, &name.say(), shown);

    let (painter, knob) = (ui.painter(), knob(*value));
    painter.rect_filled(rect, ROUND, palette.control);
    put_text(ui, inner, Align2::LEFT_TOP, name.say(), fonts::display(16.0), palette.text);
    put_text(ui, inner, Align2::RIGHT_TOP, shown, fonts::regular(13.0), palette.muted);
    let track = Rect::from_x_y_ranges(inner.x_range(), knob.y - 2.5..=knob.y + 2.5);
    painter.rect_filled(track, 3, palette.line);
    painter.rect_filled(track.with_max_x(knob.x), 3, palette.coin);
    painter.circle(knob, 8.0, palette.coin, (1.5, super::widgets::edge_of(palette.coin)));
    focus_ring(ui, &response);
    grip.is_pointer_button_down_on()
}

/// A rail with a stop for each of `0..=last`. Returns another that was dragged to, or asked for.
pub fn timeline(ui: &Ui, room: Rect, at: usize, last: usize, name: &str) -> Option<usize> {
    let (palette, painter, range) = (Palette::of(ui), ui.painter(), 0.0..=last as f32);
    let (response, rail) =
        (ui.interact(room, ui.id().with("timeline"), Sense::click_and_drag()), room.left() + 9.0..=room.right() - 9.0);
    tell_slider(&response, at as f32, &range, 1.0, name, &say!("timeline-at", at, last));
    let spot = |stop: f32| pos2(egui::remap(stop, range.clone(), rail.clone()), room.center().y + 2.0);
    let knob =
        spot(ui.ctx().animate_value_with_time(response.id, at as f32, ui.style().animation_time).min(last as f32));
    painter.line_segment([spot(0.0), spot(last as f32)], (4.0, palette.line));
    painter.line_segment([spot(0.0), knob], (4.0, palette.coin));
    for stop in (0..=last).filter(|_| room.width() > 14.0 * last as f32) {
        painter.circle_filled(spot(stop as f32), 4.0, if stop <= at { palette.coin } else { palette.line });
    }
    painter.circle(knob, if response.hovered() { 9.5 } else { 8.0 }, palette.coin, (2.0, palette.ink));
    focus_ring(ui, &response);
    let pointed = response.interact_pointer_pos().map(|at| egui::remap_clamp(at.x, rail.clone(), range.clone()));
    let wanted = pointed.or(asked_value(&response, at as f32, 1.0))?;
    Some((wanted.round() as usize).min(last)).filter(|&wanted| wanted != at)
}

fn tell_slider(response: &Response, value: f32, range: &RangeInclusive<f32>, step: f32, name: &str, shown: &str) {
    response.widget_info(|| WidgetInfo::slider(true, value.into(), name));
    annotate(response, |node| {
        node.set_value(shown);
        node.set_min_numeric_value((*range.start()).into());
        node.set_max_numeric_value((*range.end()).into());
        node.set_numeric_value_step(step.into());
        [Action::Increment, Action::Decrement, Action::SetValue].into_iter().for_each(|action| node.add_action(action));
    });
}

/// The value that the arrow keys or a screen reader have just asked a slider for.
fn asked_value(response: &Response, value: f32, step: f32) -> Option<f32> {
    let has_focus = response.has_focus();
    if has_focus {
        let filter = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    response.ctx.input(|input| {
        let count = |action, key| {
            (input.num_accesskit_action_requests(response.id, action) + usize::from(has_focus) * input.num_presses(key))
                as f32
        };
        let steps = count(Action::Increment, egui::Key::ArrowRight) - count(Action::Decrement, egui::Key::ArrowLeft);
        let set =
            input.accesskit_action_requests(response.id, Action::SetValue).find_map(|request| match request.data {
                Some(ActionData::NumericValue(wanted)) if wanted.is_finite() => Some(wanted as f32),
                _ => None,
            });
        set.or((steps != 0.0).then_some(value + steps * step))
    })
}

/// A named whole number with − and + buttons, which can also be typed. Returns whether it changed.
pub fn stepper(ui: &mut Ui, value: &mut i64, range: RangeInclusive<i64>, id: &str, name: &str) -> bool {
    let before = *value;
    let height = Form::of(ui.ctx()).control_height();
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(Align::Center), |ui| {
        let more = Button::labelled((id, 1), say!("stepper-more", name)).icon_only(icon::PLUS);
        *value += i64::from(more.only_if(before < *range.end(), Phrase("stepper-most")).show(ui));
        let typed = ui.add_sized([64.0, height], egui::DragValue::new(value).range(range.clone()).speed(0.0));
        // The box takes any drag that starts on it, and has no use for one.
        if typed.dragged() {
            ui.scroll_with_delta_animation(vec2(0.0, typed.drag_delta().y), egui::style::ScrollAnimation::none());
        }
        annotate(&typed, |node| node.set_label(name));
        reveal_on_focus(&typed);
        text_boxes::note(ui, &typed, Kind::Number, name, &value.to_string());
        let less = Button::labelled((id, -1), say!("stepper-less", name)).icon_only(icon::MINUS);
        *value -= i64::from(less.only_if(before > *range.start(), Phrase("stepper-least")).show(ui));
        if ui.available_width() > height {
            put_text(
                ui,
                ui.available_rect_before_wrap(),
                Align2::LEFT_CENTER,
                name,
                fonts::display(16.0),
                Palette::of(ui).text,
            );
        }
    });
    *value != before
}

/// A one-line text box as high as a button.
pub fn text_box(ui: &mut Ui, text: &mut String, id: &str, hint: &str, width: f32) -> Response {
    let size = vec2(width.max(20.0), Form::of(ui.ctx()).control_height());
    let edit = egui::TextEdit::singleline(text)
        .id_salt(id)
        .hint_text(hint)
        .vertical_align(Align::Center)
        .margin(vec2(10.0, 0.0));
    let response = ui.add_sized(size, edit);
    annotate(&response, |node| node.set_label(hint));
    reveal_on_focus(&response);
    text_boxes::note(ui, &response, Kind::Text, hint, text);
    response
}

/// Whether Return was just pressed in a text box.
pub fn entered(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}
