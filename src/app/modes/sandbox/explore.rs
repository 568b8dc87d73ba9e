//! The Explore panel: the theory's figures for the board, each in plain words with a way to see it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Ui};

use super::hands::Hands;
use super::{Action, Editor, Pane};
use crate::app::board::Happened;
use crate::app::input::transport;
use crate::app::shell::{Pace, Player};
use crate::app::theme::{Bar, Button, Form, GAP, Palette, fonts, icon, widgets};
use crate::dollar::coach::Slideshow;
use crate::player::dollar::Event;
use crate::player::sandbox::{Exploration, Topic};
use crate::text::capitalised;
use crate::words::{Phrase, say};

/// Keeps the answers about the board as it now is, and plays a slideshow on.
pub(super) fn follow(
    (mut editor, player, mut pace): (ResMut<Editor>, Res<Player>, ResMut<Pace>),
    mut happened: MessageWriter<Happened>,
) {
    let Editor { sandbox, pane, exploration, hands: Hands { chosen, .. }, .. } = &mut *editor;
    let Some(board) = sandbox.standing().board().ok().filter(|_| *pane == Some(Pane::Explore)) else {
        return *exploration = None;
    };
    exploration.take_if(|exploration| !exploration.is_about(board, *chosen));
    let exploration = exploration.get_or_insert_with(|| Exploration::start(board, *chosen));
    exploration.poll();
    if exploration.is_thinking() {
        pace.await_work();
    }
    if let Some(slideshow) = exploration.slideshow.as_mut().filter(|slideshow| slideshow.cursor().is_running()) {
        let events = slideshow.advance(pace.step * player.options.speed).map(Event::of_moves);
        happened.write_batch(events.into_iter().flatten().map(Happened));
        pace.wake();
    }
}

pub(super) fn show(ui: &mut Ui, editor: &Editor) -> Option<Action> {
    widgets::scrolling(ui, |ui| {
        let Some(exploration) = &editor.exploration else {
            widgets::heading(ui, say!("explore"));
            ui.label(editor.standing().board().err().map(capitalised).unwrap_or_default());
            return None;
        };
        Topic::ALL
            .map(|topic| {
                ui.push_id(topic, |ui| row(ui, exploration, topic, editor.slideshow().and(editor.topic) == Some(topic)))
                    .inner
            })
            .into_iter()
            .flatten()
            .next()
    })
}

/// The bar while a witness is on the board.
pub(super) fn buttons(slideshow: &Slideshow) -> Bar<Action> {
    let left =
        if slideshow.cursor().last() > 0 { transport::buttons(slideshow.cursor(), Action::Steer) } else { Vec::new() };
    let back = Button::new(Phrase("show-end")).key(say!("key-escape")).primary();
    Bar { left, right: vec![(back, Action::EndSlideshow)], more: Vec::new() }
}

fn row(ui: &mut Ui, exploration: &Exploration, topic: Topic, is_showing: bool) -> Option<Action> {
    let name = match topic {
        Topic::Reduced => say!("topic-reduced"),
        Topic::Rank => say!("topic-rank"),
        Topic::Gonality => say!("topic-gonality"),
        Topic::Jacobian => say!("topic-jacobian"),
    };
    let (palette, (figure, line)) =
        (Palette::of(ui), exploration.answer(topic).unwrap_or_else(|| ("…".into(), say!("working"))));
    let size = egui::vec2(ui.available_width(), Form::of(ui.ctx()).control_height());
    let head = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let button = Button::new(Phrase("show-me")).only_if(exploration.has_witness(topic), Phrase("show-nothing"));
        let button = if is_showing { button.chosen(true) } else { button };
        let is_pressed = if size.x < 240.0 { button.icon_only(icon::EYE) } else { button }.show(ui);
        let room = ui.available_rect_before_wrap();
        let named =
            widgets::put_text(ui, room, egui::Align2::LEFT_CENTER, &name, fonts::display(fonts::LARGE), palette.text);
        widgets::put_figure(
            ui,
            room.with_min_x(named.right() + GAP),
            egui::Align2::LEFT_CENTER,
            &figure,
            22.0,
            palette.violet,
        );
        widgets::read_out(ui, room, "figure", &format!("{name} {figure}"));
        is_pressed
    });
    widgets::muted(ui, line);
    ui.add_space(GAP / 2.0);
    head.inner.then_some(Action::Show(topic))
}
