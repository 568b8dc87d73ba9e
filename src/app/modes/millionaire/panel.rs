//! Lays out Millionaire's screen, with its buttons and dialogs.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Ui, vec2};

use super::{Action, MillionaireState, keyboard, side, stage};
use crate::app::input::Chord;
use crate::app::shell::Player;
use crate::app::theme::{Answer, Bar, Button, Dialog, Form, GAP, Scene, Screen, controls, widgets};
use crate::player::millionaire::{Command, Tab};
use crate::words::{Phrase, say};

/// Each is as wide as its name needs, or four wouldn't fit a phone.
fn tabs(ui: &mut Ui, chosen: Tab) -> Option<Action> {
    let weight = |tab: Tab| crate::lines::columns(&tab.name()) as f32 + 3.0;
    let unit = (ui.available_width() - GAP * (Tab::ALL.len() - 1) as f32) / Tab::ALL.map(weight).iter().sum::<f32>();
    let row = vec2(ui.available_width(), Form::of(ui.ctx()).control_height());
    let pressed = ui.allocate_ui_with_layout(row, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        let button = |tab: Tab| Button::labelled(("tab", tab as u8), tab.name()).chosen(tab == chosen);
        Tab::ALL.map(|tab| button(tab).width((unit * weight(tab)).floor()).show(ui).then_some(tab))
    });
    pressed.inner.into_iter().flatten().find(|&tab| tab != chosen).map(|tab| Action::Do(Command::Switch(tab)))
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    (mut state, player): (ResMut<MillionaireState>, Res<Player>),
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::MILLIONAIRE, |colours| colours.gold);
    if state.is_won() {
        screen.celebrate();
    }
    let (form, tab, has_tabs) = (screen.form, state.tab(), state.daily().is_none());
    let mut bar = Some(buttons(&state, form));
    let title = match (state.ladder(), state.daily().map_or_else(|| tab.name(), widgets::short_date)) {
        (Some(ladder), _) => ladder.standing(),
        (None, name) if state.hunt().is_some() => say!("hunt-title", name),
        (None, name) => name,
    };
    screen.header(&title, &say!("millionaire"), |ui| match form {
        Form::Wide if has_tabs => {
            _ = actions.write_batch(
                ui.allocate_ui_with_layout(vec2(420.0, form.control_height()), default(), |ui| tabs(ui, tab)).inner,
            )
        }
        // A column would leave the word no room beside the keys.
        Form::Short => {
            let Bar { left, mut right, mut more } = bar.take().unwrap_or_default();
            let mut all = left;
            all.append(&mut right);
            let first = all
                .remove(all.iter().position(|(_, action)| *action == state.onward() && state.is_done()).unwrap_or(0));
            all.append(&mut more);
            actions.write_batch(controls::menu(ui, Button::new(Phrase("more")), all));
            actions.write_batch(first.0.show(ui).then_some(first.1));
        }
        _ => {}
    });
    if let Some(bar) = bar {
        actions.write_batch(bar.show(&mut screen.cut_bar()));
    }
    if form == Form::Tall && has_tabs {
        let row = screen.cut_top(form.control_height());
        actions.write_batch(tabs(&mut screen.ui("tabs", row), tab));
    }
    let keys = match form {
        Form::Wide => {
            let room = screen.cut_right((screen.rect.width() * 0.27).clamp(260.0, 320.0));
            actions.write_batch(widgets::scrolling(&mut screen.panel("side", room), |ui| {
                side::show(ui, &mut state, &player)
            }));
            screen.cut_bottom((screen.rect.height() * 0.31).clamp(140.0, 190.0))
        }
        Form::Tall => screen.cut_bottom((screen.rect.height() * 0.36).clamp(191.0, 230.0)),
        Form::Short => screen.cut_right(340.0),
    };
    let (room, on_stage) = (screen.rect, state.on_stage(&player));
    actions.write_batch(keyboard::show(&mut screen.ui("keys", keys), &on_stage));
    stage::show(&mut screen.ui("stage", room), &on_stage, state.remark.as_ref());

    state.are_words_open &= form != Form::Wide;
    if state.are_words_open {
        match Dialog::titled("words", tab.name()).width(400.0).show(ctx, |ui| side::show(ui, &mut state, &player)) {
            Answer::Chose(action) => _ = actions.write(action),
            Answer::Closed => state.are_words_open = false,
            Answer::StillOpen => {}
        }
    }
    actions.write_batch(confirm(ctx, &mut state));
}

fn buttons(state: &MillionaireState, form: Form) -> Bar<Action> {
    let is_daily = state.daily().is_some();
    let words = match state.tab() {
        Tab::Ladder => Phrase("ladder-rungs"),
        Tab::ScoreAttack | Tab::Shuffled if !is_daily => Phrase("words-and-settings"),
        _ => Phrase("your-words"),
    };
    let hints = match (state.ladder(), state.hunt()) {
        (Some(ladder), _) => ladder.rung().clue.shown,
        (None, Some(hunt)) => hunt.common().iter().map(|clue| clue.shown).sum(),
        (None, None) => state.round().hints().len(),
    };
    let mut bar = Bar::default();
    // Each hint's button is another one, so that a double tap spends only one.
    let hint = Button::labelled(("hint", hints), say!("hint")).key(super::HINT_KEY);
    let hint = (hint.unless(state.refusal(&Command::Hint)), Action::Do(Command::Hint));
    bar.left.extend((!state.is_done()).then_some(hint));
    let give_up = Button::new(if state.hunt().is_some() { Phrase("hunt-reveal") } else { Phrase("give-up") });
    let give_up = (give_up.key(Chord::ctrl('g')), Action::Do(Command::GiveUp));
    bar.more.extend(state.refusal(&Command::GiveUp).is_none().then_some(give_up));
    bar.left.extend((form != Form::Wide).then(|| (Button::new(words), Action::ShowWords)));
    match (is_daily, state.is_over() || state.is_won()) {
        (true, true) => {
            bar.right = vec![
                (Button::new(Phrase("copy-result")).primary(), Action::CopyResult),
                (Button::new(Phrase("see-streak")).spare(), Action::SeeStreak),
            ]
        }
        (true, false) => {}
        (false, _) => {
            let (onward, back) = match state.ladder() {
                Some(_) => (Phrase("next-ladder"), Phrase("previous-ladder")),
                None => (Phrase("new-round"), Phrase("previous-round")),
            };
            let onward = Button::new(onward).key(super::NEW_ROUND_KEY).primary_if(state.is_done());
            let side = if state.is_done() { &mut bar.right } else { &mut bar.more };
            side.push((onward, Action::Do(Command::NewRound)));
            // Until the new one is begun, the way back is in plain sight.
            let back = (Button::new(back).key(Chord::ctrl('z')), Action::Do(Command::GoBack));
            let side = if state.is_begun() { &mut bar.more } else { &mut bar.right };
            side.extend(state.refusal(&Command::GoBack).is_none().then_some(back));
        }
    }
    let tab = |tab: Tab| {
        (Button::labelled(tab as u8, tab.name()).chosen(tab == state.tab()), Action::Do(Command::Switch(tab)))
    };
    bar.more.extend(Tab::ALL.map(tab).into_iter().filter(|_| form == Form::Short && !is_daily));
    bar
}

/// The answer can't be unseen, nor the words brought back, so these two have no undo.
fn confirm(ctx: &egui::Context, state: &mut MillionaireState) -> Option<Action> {
    let (title, cost, verb) = match state.confirming.as_ref()? {
        Command::GiveUp if state.hunt().is_some() => {
            (Phrase("hunt-reveal-title"), say!("hunt-reveal-cost"), Phrase("give-up-yes"))
        }
        Command::GiveUp => (Phrase("give-up-title"), say!("give-up-cost"), Phrase("give-up-yes")),
        _ => (Phrase("new-round-title"), say!("new-round-cost"), Phrase("new-round-yes")),
    };
    let dialog = Dialog::new(title)
        .width(400.0)
        .button(Button::new(verb), true)
        .button(Button::new(Phrase("keep-playing")).primary(), false);
    match dialog.show(ctx, |ui| {
        ui.label(cost);
        None
    }) {
        Answer::StillOpen => None,
        answer => state.confirming.take().filter(|_| matches!(answer, Answer::Chose(true))).map(Action::Confirm),
    }
}
