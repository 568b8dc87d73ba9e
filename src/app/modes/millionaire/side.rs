//! Beside the word: the round's settings, the player's guesses ranked, and the records.

use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use super::{Action, MillionaireState, hunt, ladder};
use crate::app::theme::widgets::{self, put_figure, put_text};
use crate::app::theme::{Button, Form, GAP, Palette, controls, fonts, icon};
use crate::millionaire::{Goal, Round, Rules, Score};
use crate::player::Profile;
use crate::player::millionaire::Command;
use crate::text::{grouped, printable};
use crate::words::{Phrase, say};

const LIMITS: [Option<usize>; 5] = [None, Some(4), Some(6), Some(8), Some(10)];

pub(super) fn show(ui: &mut Ui, state: &mut MillionaireState, profile: &Profile) -> Option<Action> {
    if let Some(ladder) = state.ladder() {
        ladder::rungs(ui, ladder, profile);
        return None;
    }
    let rules = state.round().rules().clone();
    let changed = state.daily().is_none().then(|| settings(ui, &rules, &mut state.seed)).flatten();
    ui.spacing_mut().item_spacing.y = 5.0;
    match state.hunt() {
        Some(hunt) => hunt::words(ui, hunt),
        None => words(ui, state.round()),
    }
    record(ui, &rules, profile);
    changed.map(Action::Do)
}

fn settings(ui: &mut Ui, rules: &Rules, seed: &mut String) -> Option<Command> {
    let mut command = None;
    if let Goal::Highest { mut max_letters } = rules.goal {
        widgets::heading(ui, say!("most-letters"));
        let limits = LIMITS.map(|limit| (limit, limit.map_or_else(|| say!("any-length"), |limit| limit.to_string())));
        if controls::choice(ui, "limit", &mut max_letters, limits) {
            command = Some(Command::Play(Rules { goal: Goal::Highest { max_letters }, ..rules.clone() }));
        }
        let mut is_shuffled = rules.seed.is_some();
        controls::switch(ui, &mut is_shuffled, Phrase("shuffle"), Phrase("shuffle-about"));
        command = command.or((is_shuffled != rules.seed.is_some()).then_some(Command::Shuffle(is_shuffled)));
    }
    if let Some(current) = &rules.seed {
        ui.horizontal(|ui| {
            let width = ui.available_width() - Form::of(ui.ctx()).control_height() - GAP;
            let typed = controls::text_box(ui, seed, "seed", &say!("seed-is", seed = printable(current)), width);
            let has_seed = !seed.trim().is_empty();
            let go =
                Button::new(Phrase("seed-play")).icon_only(icon::ARROW_RIGHT).only_if(has_seed, Phrase("seed-empty"));
            if go.show(ui) || (controls::entered(&typed) && has_seed) {
                command = Some(Command::Play(Rules { goal: rules.goal, seed: Some(seed.trim().to_owned()) }));
            }
        });
        widgets::muted(ui, say!("seed-about"));
    }
    command
}

fn words(ui: &mut Ui, round: &Round) {
    let (palette, goal) = (Palette::of(ui), round.rules().goal);
    if let Some(answers) = round.answers() {
        for (title, scores) in [(say!("answers-common"), &answers.common), (say!("answers-all"), &answers.overall)] {
            widgets::heading(ui, title);
            scores.iter().for_each(|score| _ = line(ui, score, palette.sky));
            ui.add_space(GAP);
        }
    }
    widgets::heading(ui, if goal == Goal::Million { say!("words-closest") } else { say!("words-highest") });
    if round.guesses().is_empty() {
        widgets::muted(ui, say!("words-none"));
        if goal == Goal::Million {
            widgets::muted(ui, say!("words-gold"));
        }
        if goal == Goal::Million && round.rules().seed.is_some() {
            widgets::muted(ui, say!("words-go-on"));
        }
    }
    let best = round.ranked().first().and_then(|guess| guess.better_common).filter(|_| goal != Goal::Million);
    if let Some(better) = best {
        widgets::muted(ui, say!("words-common-rank", rank = better + 1));
    }
    for guess in round.ranked() {
        let ink = if round.guesses().last() == Some(guess) { palette.gold } else { palette.text };
        line(ui, &guess.score, ink).on_hover_text(guess.standing(goal));
    }
}

fn record(ui: &mut Ui, rules: &Rules, profile: &Profile) {
    let Some(record) = profile.rounds.records.get(rules) else { return };
    ui.add_space(GAP);
    widgets::heading(ui, if rules.goal == Goal::Million { say!("personal-best") } else { say!("high-score") });
    if record.most_found > 0 {
        widgets::muted(ui, say!("record-found", words = record.most_found));
    } else if record.seed == rules.seed {
        line(ui, &record.best, Palette::of(ui).good);
    } else {
        // The word itself would mislead, as it is worth something else here.
        widgets::muted(ui, say!("record-elsewhere", value = grouped(&record.best.value)));
    }
    if record.wins() > 0 {
        widgets::muted(ui, say!("record-wins", wins = record.wins(), unaided = record.unaided_wins()));
    }
}

/// A word and its value, on two lines if they are too long for one.
fn line(ui: &mut Ui, score: &Score, ink: Color32) -> egui::Response {
    let value = grouped(&score.value);
    let fits = 10.0 * (score.word.len() + value.len()) as f32 <= ui.available_width();
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), if fits { 24.0 } else { 42.0 }), egui::Sense::hover());
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{} {value}", score.word)));
    put_text(ui, rect, Align2::LEFT_TOP, score.word.to_uppercase(), fonts::display(17.0), ink);
    put_figure(
        ui,
        rect,
        if fits { Align2::RIGHT_TOP } else { Align2::RIGHT_BOTTOM },
        &value,
        16.0,
        Palette::of(ui).muted,
    );
    response
}
