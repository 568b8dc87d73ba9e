//! Beside the word: the round's settings, the player's guesses ranked, and the records.

use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use super::rounds::{Rounds, Tab};
use super::{Action, Desk, KEYS};
use crate::app::input::bound_button;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, GAP, Palette, button_grid, button_grid_height, fonts, icon};
use crate::millionaire::{Goal, Round, Rules, Score};
use crate::seed::fresh_seed;
use crate::text::{counted, grouped};

const LIMITS: [Option<usize>; 5] = [None, Some(4), Some(6), Some(8), Some(10)];

pub(super) fn show(ui: &mut Ui, rounds: &Rounds, desk: &mut Desk, in_dialog: bool) -> Option<Action> {
    let round = rounds.round();
    let changed = rounds.daily().is_none().then(|| settings(ui, rounds, &mut desk.seed)).flatten();
    let named = |action: &Action| match desk.asked_once.as_ref() == Some(action) {
        true => Button::new("Sure?").filled(Palette::of(ui.ctx()).bad),
        false => bound_button(KEYS, action),
    };
    let button = |action| (named(&action).only_if(!round.is_over(), "This round is over."), action);
    let next = match rounds.daily() {
        Some(_) => Button::new("See your streak").only_if(round.is_over(), "Finish the round first."),
        None => named(&Action::NewRound),
    };
    let next = if round.is_over() { next.filled(Palette::of(ui.ctx()).gold) } else { next };
    let buttons = [vec![button(Action::Hint), button(Action::GiveUp)], vec![(next, Action::NewRound)]];
    let lists = |ui: &mut Ui| {
        words(ui, round);
        record(ui, rounds);
    };
    if in_dialog {
        let pressed = button_grid(ui, buttons);
        lists(ui);
        return changed.or(pressed);
    }
    let height = (ui.available_height() - button_grid_height(ui, buttons.len()) - GAP).max(0.0);
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, lists);
    changed.or(button_grid(ui, buttons))
}

fn settings(ui: &mut Ui, rounds: &Rounds, seed: &mut String) -> Option<Action> {
    let mut rules = rounds.round().rules().clone();
    if let Goal::Highest { max_letters } = &mut rules.goal {
        widgets::section(ui, "Most letters");
        widgets::choice(
            ui,
            max_letters,
            LIMITS.map(|limit| (limit, limit.map_or("Any".to_owned(), |limit| limit.to_string()))),
        );
        let mut is_shuffled = rules.seed.is_some();
        widgets::switch(ui, &mut is_shuffled, "Shuffle the values", "New values for the letters");
        rules.seed = is_shuffled.then(|| rules.seed.clone().unwrap_or_else(fresh_seed));
    }
    if let Some(current) = rules.seed.clone() {
        if rounds.tab() == Tab::Shuffled {
            widgets::section(ui, "The same seed gives the same round");
        }
        ui.horizontal(|ui| {
            let width = ui.available_width() - Form::of(ui.ctx()).control_height() - GAP;
            let typed = widgets::text_box(ui, seed, &format!("Seed: {current}"), width);
            let has_seed = !seed.trim().is_empty();
            let go = Button::icon_only(icon::ARROW_RIGHT, "Play this seed")
                .only_if(has_seed, "Type any text as a seed first.");
            if go.show(ui) || (widgets::entered(&typed) && has_seed) {
                rules = Rules { goal: rules.goal, seed: Some(seed.trim().to_owned()) };
            }
        });
    }
    (rules != *rounds.round().rules()).then_some(Action::Play(rules))
}

pub(super) fn words(ui: &mut Ui, round: &Round) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 5.0;
    if let Some(answers) = round.answers() {
        for (title, scores) in [("Best common words", &answers.common), ("Best of all", &answers.overall)] {
            widgets::section(ui, title);
            for score in scores {
                line(ui, score, palette.sky);
            }
            ui.add_space(GAP);
        }
    }
    if !round.hints().is_empty() && !round.is_over() {
        widgets::section(ui, "Hints");
        round.hints().iter().for_each(|hint| widgets::muted(ui, hint.to_string()));
        ui.add_space(GAP);
    }
    let goal = round.rules().goal;
    widgets::section(ui, if goal == Goal::Million { "Your closest words" } else { "Your highest words" });
    if round.guesses().is_empty() {
        widgets::muted(ui, "The words that you play are ranked here.");
        if goal == Goal::Million {
            widgets::muted(ui, "Only letters with a gold value divide a million, so only they can make it exactly.");
        }
    }
    for guess in round.ranked() {
        let ink = if round.guesses().last() == Some(guess) { palette.gold } else { palette.text };
        line(ui, &guess.score, ink).on_hover_text(format!("{}\n{}", grouped(&guess.score.value), guess.standing(goal)));
    }
}

fn record(ui: &mut Ui, rounds: &Rounds) {
    let rules = rounds.round().rules();
    let Some(record) = rounds.records.get(rules) else { return };
    ui.add_space(GAP);
    widgets::section(ui, if rules.goal == Goal::Million { "Personal best" } else { "High score" });
    if record.seed == rules.seed {
        line(ui, &record.best, Palette::of(ui.ctx()).good);
    } else {
        // The word itself would mislead, as it is worth something else here.
        widgets::muted(ui, format!("{}, under other letter values", grouped(&record.best.value)));
    }
    if record.wins > 0 {
        let quickest =
            record.fewest_guesses.map(|guesses| format!(", the quickest in {}", counted(guesses, "word", "words")));
        widgets::muted(ui, counted(record.wins, "win", "wins") + &quickest.unwrap_or_default());
    }
}

/// A word and its value, on two lines if they are too long for one.
fn line(ui: &mut Ui, score: &Score, ink: Color32) -> egui::Response {
    let value = grouped(&score.value);
    let fits = 8.6 * (score.word.len() + value.len()) as f32 <= ui.available_width();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), if fits { 22.0 } else { 38.0 }), egui::Sense::hover());
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{} {value}", score.word)));
    put_text(ui, rect, Align2::LEFT_TOP, &score.word, fonts::bold(15.0), ink);
    let size = (rect.width() * 1.75 / value.len() as f32).clamp(8.0, 14.5).floor();
    put_text(
        ui,
        rect,
        if fits { Align2::RIGHT_TOP } else { Align2::RIGHT_BOTTOM },
        value,
        fonts::regular(size),
        Palette::of(ui.ctx()).muted,
    );
    response
}
