//! Find them all: the stage after a shuffled round's first exact word, and the blanks beside it.

use bevy_egui::egui::{self, Color32, Ui, vec2};

use super::stage::OnStage;
use super::{MillionaireState, Tone};
use crate::app::theme::{GAP, Palette, fonts, widgets};
use crate::millionaire::{Hunt, MILLION};
use crate::words::say;

pub(super) fn on_stage<'a>(state: &'a MillionaireState, hunt: &'a Hunt) -> OnStage<'a> {
    let caption = match (hunt.hinted(), hunt.left().next()) {
        (_, None) => (ending(hunt), Tone::Good),
        _ if hunt.is_given_up() => (say!("hunt-given-up", rank = hunt.rank().say()), Tone::Plain),
        (Some(clue), _) => (say!("word-clue", blanks = clue.blanks()), Tone::Plain),
        (None, Some(clue)) => {
            let (left, letters) = (hunt.left().count(), clue.word.len());
            (say!("hunt-left", left, letters), Tone::Plain)
        }
    };
    let on_stage = OnStage::exact(state, MILLION, standing(hunt), caption);
    OnStage { word: state.just_found.as_deref().unwrap_or(on_stage.word), ..on_stage }
}

fn standing(hunt: &Hunt) -> String {
    say!("hunt-standing", rank = hunt.rank().say(), found = hunt.common_found(), all = hunt.common().len())
}

fn ending(hunt: &Hunt) -> String {
    let rare = if hunt.is_open() { hunt.rare_left().count() } else { 0 };
    say!("hunt-complete", rare)
}

/// On the win with which the round goes on.
pub(super) fn invitation(hunt: &Hunt, word: &str) -> String {
    match hunt.left().count() {
        0 => ending(hunt),
        left => say!("hunt-invitation", word = word.to_uppercase(), left),
    }
}

pub(super) fn remark_on(word: &str, hunt: &Hunt) -> String {
    let (is_bonus, word) = (hunt.bonus().any(|bonus| bonus == word), word.to_uppercase());
    match hunt.next_rank() {
        _ if is_bonus => say!("hunt-bonus-found", word),
        Some((rank, more)) => say!("hunt-found", word, more, rank = rank.say()),
        None => ending(hunt),
    }
}

pub(super) fn words(ui: &mut Ui, hunt: &Hunt) {
    let palette = Palette::of(ui);
    widgets::heading(ui, hunt.rank().say());
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 8.0));
    widgets::progress(ui, bar, hunt.common_found() as f32 / hunt.common().len().max(1) as f32);
    if let Some((rank, more)) = hunt.next_rank().filter(|_| hunt.is_open()) {
        widgets::muted(ui, say!("hunt-next-rank", more, rank = rank.say()));
    }
    flow(
        ui,
        hunt.common().iter().map(|clue| match (hunt.has_found(&clue.word), hunt.is_given_up()) {
            (true, _) => (clue.word.clone(), palette.good),
            (false, true) => (say!("hunt-missed", word = clue.word), palette.sky),
            (false, false) => (clue.blanks(), palette.text),
        }),
    );
    let (found, left) = (hunt.bonus().count(), hunt.rare_left().count());
    if found + left > 0 {
        ui.add_space(GAP);
        widgets::heading(ui, say!("hunt-bonus"));
        widgets::muted(ui, say!("hunt-bonus-count", found, all = found + left));
        let missed = hunt.rare_left().filter(|_| hunt.is_given_up());
        let missed = missed.map(|word| (say!("hunt-missed", word), palette.sky));
        flow(ui, hunt.bonus().map(|word| (word.clone(), palette.gold)).chain(missed));
    }
}

fn flow(ui: &mut Ui, words: impl Iterator<Item = (String, Color32)>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(26.0, 6.0);
        for (word, ink) in words {
            let text = egui::RichText::new(word.to_uppercase()).font(fonts::display(17.0)).color(ink);
            ui.add(egui::Label::new(text).extend());
        }
    });
}
