//! The Ladder: the rung on the stage, and all the rungs beside it.

use bevy_egui::egui::{Align2, Ui, vec2};

use super::stage::OnStage;
use super::{MillionaireState, Tone};
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Form, GAP, Palette, fonts};
use crate::millionaire::{Climbed, Ladder, RUNGS};
use crate::player::Profile;
use crate::text::grouped;
use crate::words::say;

/// How many other answers are told after a climb.
const OTHERS: usize = 3;
/// Under the rungs, for the record.
const RECORD_HEIGHT: f32 = 44.0;

pub(super) fn on_stage<'a>(state: &'a MillionaireState, ladder: &'a Ladder) -> OnStage<'a> {
    let rung = ladder.rung();
    let caption = match ladder.height() {
        RUNGS => say!("ladder-won", unaided = ladder.unaided(), rungs = RUNGS),
        _ if rung.clue.shown > 0 => say!("word-clue", blanks = rung.clue.blanks()),
        _ if ladder.letters().still_wanted(state.typed().trim_end(), rung.target()).is_err() => {
            say!("ladder-misfit")
        }
        0 if ladder.number() == 1 => ladder.letters().rule(),
        0 => say!("ladder-shuffled"),
        _ if ladder.has_new_values() => say!("ladder-new-values"),
        _ => say!("ladder-guide"),
    };
    let tone = if ladder.is_won() { Tone::Good } else { Tone::Plain };
    let on_stage = OnStage::exact(state, rung.target(), say!("aim-exactly"), (caption, tone));
    OnStage { word: rung.word.as_deref().unwrap_or(on_stage.word), ..on_stage }
}

pub(super) fn remark_on(climbed: &Climbed, ladder: &Ladder) -> String {
    let (word, target) = (climbed.word.to_uppercase(), climbed.target);
    let others: Vec<String> = climbed.others.iter().take(OTHERS).map(|word| word.to_uppercase()).collect();
    let more = match ladder.has_new_values() {
        true => say!("ladder-new-values"),
        false => say!("ladder-others", others = crate::text::listed(&others)),
    };
    say!("ladder-climbed", word, target, more)
}

pub(super) fn rungs(ui: &mut Ui, ladder: &Ladder, profile: &Profile) {
    let palette = Palette::of(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    let height = match Form::of(ui.ctx()) {
        Form::Wide => ((ui.clip_rect().height() - RECORD_HEIGHT - 2.0 * GAP) / RUNGS as f32).clamp(28.0, 56.0).floor(),
        Form::Tall => 36.0,
        Form::Short => 27.0,
    };
    for (place, rung) in ladder.rungs().iter().enumerate().rev() {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        let (target, word) = (grouped(rung.target()), rung.word.as_deref().unwrap_or_default().to_uppercase());
        let ink = if place == ladder.height() {
            widgets::card(ui, row.translate(vec2(0.0, 2.0)).shrink2(vec2(0.0, height * 0.05)), palette.coin);
            palette.ink
        } else if rung.word.is_some() {
            palette.good
        } else {
            palette.text
        };
        let inner = row.shrink2(vec2(14.0, 0.0));
        let figure = put_text(ui, inner, Align2::LEFT_CENTER, &target, fonts::display(19.0), ink);
        let word = if rung.word.is_none() || rung.is_unaided() { word } else { say!("word-hinted", word) };
        put_text(ui, inner.with_min_x(figure.right() + GAP), Align2::RIGHT_CENTER, &word, fonts::regular(14.0), ink);
        let target = if place == ladder.height() { say!("speech-rung-now", target) } else { target };
        widgets::read_out(ui, row, ("rung", place), format!("{target} {word}").trim_end());
    }
    if let Some(unaided) = profile.rounds.ladders.most_unaided() {
        ui.add_space(GAP);
        let wins = profile.rounds.ladders.wins();
        widgets::muted(ui, say!("ladder-record", wins, unaided, rungs = RUNGS));
    }
}
