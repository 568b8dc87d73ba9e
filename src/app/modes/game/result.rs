//! The card under a finished game.

use bevy_egui::egui::{Align2, Ui, pos2, vec2};

use super::caption::NARROW;
use super::panel::Model;
use crate::app::theme::{EDGE, Form, PAD, fonts, reading, widgets};
use crate::dollar::{Help, Par};
use crate::lines::columns;
use crate::words::say;

fn lesson(model: &Model) -> Option<String> {
    let is_taught = model.attempt.help() != Help::Solver;
    let of_endless = model.rating_step().filter(|_| is_taught).map(|step| step.grade.lesson());
    model.attempt.level().filter(|_| is_taught).map(|level| level.lesson()).or(of_endless)
}

pub(super) fn height(model: &Model, width: f32) -> f32 {
    let verdict = if width < NARROW && model.form != Form::Short { 88.0 } else { 74.0 };
    verdict + lesson(model).map_or(0.0, |words| if width < NARROW || columns(&words) > 80 { 44.0 } else { 26.0 })
}

pub(super) fn show(ui: &mut Ui, model: &Model) {
    let (attempt, paper) = (model.attempt, model.palette.paper());
    let card =
        Align2::CENTER_BOTTOM.align_size_within_rect(ui.max_rect().size().min(vec2(680.0, f32::MAX)), ui.max_rect());
    widgets::card(ui, card, paper.panel);
    widgets::on_paper(ui);
    let (inner, is_narrow) =
        (card.with_max_y(card.bottom() - EDGE).shrink2(vec2(PAD + 4.0, 10.0)), card.width() < NARROW - 30.0);
    let stars = attempt
        .stars()
        .filter(|_| !model.has_nothing_to_play() && !attempt.is_replay() && attempt.help() != Help::Solver);
    let star_size = if is_narrow { 26.0 } else { 44.0 };
    let words = inner.with_max_x(inner.right() - stars.map_or(0.0, |_| 3.3 * star_size));
    let (headline, detail) = (headline(model), detail(model));
    widgets::put_figure(ui, words, Align2::LEFT_TOP, &headline, if is_narrow { 22.0 } else { 26.0 }, paper.text);
    let lesson_top = inner.top() + if is_narrow && model.form != Form::Short { 66.0 } else { 54.0 };
    let detail_room = if is_narrow { inner } else { words }.with_min_y(inner.top() + 31.0).with_max_y(lesson_top);
    widgets::wrapped(ui, detail_room, &detail, paper.muted, 14.0);
    let is_new = ui.ctx().read_response(ui.id().with("result")).is_none();
    let earned = stars.map(|stars| format!(" · {}", say!("speech-stars", stars))).unwrap_or_default();
    reading::news(ui, inner, "result", &format!("{headline}{earned} · {detail}"));
    if let Some(lesson) = lesson(model) {
        widgets::wrapped(ui, inner.with_min_y(lesson_top), &lesson, paper.violet, fonts::BODY);
        reading::news(ui, inner.with_min_y(lesson_top), "lesson", &lesson);
    }
    // The stars come in one at a time.
    let (id, seconds) = (ui.id().with("stars"), 9.0 * ui.style().animation_time);
    if is_new {
        ui.ctx().animate_value_with_time(id, 0.0, 0.0);
    }
    let shown = ui.ctx().animate_value_with_time(id, 3.0, seconds);
    for place in (0..3u8).filter(|_| stars.is_some()) {
        let centre = pos2(inner.right() - (2.5 - f32::from(place)) * star_size * 1.05, inner.top() + 0.58 * star_size);
        widgets::star(ui, centre, star_size, Some(place) < stars && f32::from(place) + 0.99 < shown);
    }
}

pub(super) fn in_one_line(model: &Model) -> String {
    format!("{} · {}", headline(model), detail(model))
}

fn headline(model: &Model) -> String {
    let (attempt, moves) = (model.attempt, model.attempt.session().moves());
    match attempt.help() {
        _ if attempt.called_impossible() => say!("result-right"),
        _ if model.has_nothing_to_play() => say!("result-nothing"),
        Help::Solver if !attempt.is_replay() => say!("result-solved", moves),
        Help::Unaided if attempt.stars() == Some(3) && !attempt.is_replay() => say!("result-perfect", moves),
        _ => say!("result-won", moves),
    }
}

fn detail(model: &Model) -> String {
    let (attempt, moves) = (model.attempt, model.attempt.session().moves());
    let is_proven = matches!(attempt.game().par, Some(Par::Moves { proven: true, .. }));
    let against_par = match attempt.par().map(|par| (par, moves.saturating_sub(par))) {
        _ if attempt.called_impossible() => say!("result-no-win"),
        _ if moves == 0 => say!("result-no-debt"),
        Some((_, 0)) if is_proven => say!("result-par"),
        Some((_, 0)) => say!("result-best-known"),
        Some((par, over)) if is_proven => say!("result-over-par", over, par),
        Some((par, over)) => say!("result-over-known", over, par),
        None => say!("par-finding"),
    };
    let help = match attempt.help() {
        _ if attempt.is_replay() => None,
        Help::Solver if model.rating_step().is_some() => None,
        Help::Solver => Some(say!("result-not-counted")),
        Help::Hinted => Some(say!("result-hinted")),
        Help::Unaided => None,
    };
    let best = attempt.win().is_some_and(|win| win.is_new_best).then(|| say!("result-new-best"));
    let unsaved = (attempt.needs_saving() && attempt.help() != Help::Solver && !model.has_nothing_to_play())
        .then(|| say!("result-unsaved"));
    [super::rating::movement(model), Some(against_par), help, best, unsaved]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}
