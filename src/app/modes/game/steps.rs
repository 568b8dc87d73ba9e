//! The list of steps of a peek, playback, proof or review.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};

use super::Action;
use super::panel::Model;
use crate::app::theme::widgets::{self, Tile, put_text};
use crate::app::theme::{Form, GAP, Palette, ROUND, Screen, fonts, icon, reading};
use crate::cursor::Transport;
use crate::dollar::Move;
use crate::dollar::coach::describe;
use crate::player::dollar::{Activity, Command};
use crate::words::say;

/// On a phone, a playback and a proof make do with their caption.
pub(super) fn cut_room(screen: &mut Screen, model: &Model) -> Option<Rect> {
    let activity = model.attempt.activity();
    let is_needed = matches!(activity, Activity::Peeking(_) | Activity::Reviewing(_));
    match screen.form {
        Form::Wide if is_needed || activity.has_steps() => Some(screen.cut_left(264.0)),
        Form::Short if is_needed => Some(screen.cut_left((screen.rect.width() * 0.34).min(230.0))),
        Form::Tall if is_needed => Some(screen.cut_bottom((screen.rect.height() * 0.26).max(100.0))),
        _ => None,
    }
}

fn total(moves: &[Move]) -> u64 {
    moves.iter().map(|made| made.times()).fold(0, u64::saturating_add)
}

/// The title, and how many steps there are.
fn heading(model: &Model) -> (String, usize) {
    match model.attempt.activity() {
        Activity::Peeking(moves) => (say!("steps-peek", moves = total(moves)), moves.len()),
        Activity::Watching(playback) => {
            let moves = total(&playback.moves);
            let title = match (model.attempt.is_replay(), playback.is_proven) {
                _ if playback.is_plan => say!("steps-plan", moves),
                (true, _) => say!("steps-replay", moves),
                (false, true) => say!("steps-proven", moves),
                (false, false) => say!("steps-best-known", moves),
            };
            (title, playback.moves.len())
        }
        Activity::Proving(proof) if model.attempt.called_impossible() => (say!("steps-right"), proof.steps.len()),
        Activity::Proving(proof) => (say!("steps-why"), proof.steps.len()),
        Activity::Reviewing(review) => {
            let title = match (review.shows_shortest, review.progress) {
                (true, _) if review.moves().is_empty() => say!("solving"),
                (true, _) => say!("steps-shortest", moves = total(review.moves())),
                (false, Some(progress)) => say!("steps-reviewing", percent = (progress * 100.0) as u32),
                (false, None) => {
                    say!("steps-wasted", wasted = review.notes.iter().map(|note| note.wasted).sum::<u64>())
                }
            };
            (title, review.moves().len())
        }
        _ => Default::default(),
    }
}

/// A step's words, and how many moves it wasted if that is known.
fn row(model: &Model, index: usize) -> (String, Option<u64>) {
    let in_words = |moves: &[Move]| describe(model.attempt.board(), moves[index]);
    match model.attempt.activity() {
        Activity::Peeking(moves) => (in_words(moves), None),
        Activity::Watching(playback) => (in_words(&playback.moves), None),
        Activity::Proving(proof) => (proof.steps[index].title.to_string(), None),
        Activity::Reviewing(review) => (
            in_words(review.moves()),
            review.notes.get(index).filter(|_| !review.shows_shortest).map(|note| note.wasted),
        ),
        _ => Default::default(),
    }
}

/// Keeps the step that is on the field in view.
pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Action> {
    let (activity, palette, (title, count)) = (model.attempt.activity(), Palette::of(ui), heading(model));
    widgets::heading(ui, title);
    // A proof stands on its step; a list of moves stands just after one.
    let lead = usize::from(!matches!(activity, Activity::Proving(_)));
    let (marked, height) = (activity.cursor().and_then(|cursor| cursor.at().checked_sub(lead)), ui.available_height());
    let row_height = if model.form == Form::Wide { 32.0 } else { 44.0 };
    let mut area = egui::ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), marked)) != marked {
        let middle = (marked.unwrap_or(0) as f32 + 0.5) * row_height - height / 2.0;
        area = area.vertical_scroll_offset(middle.min(count as f32 * row_height - height).max(0.0));
    }
    let mut picked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    area.show_rows(ui, row_height, count, |ui, rows| {
        for index in rows {
            let (words, wasted) = row(model, index);
            let tile = Tile::row(ui, row_height, index, &words, Color32::TRANSPARENT);
            reading::describe(&tile.response, || {
                wasted.filter(|&wasted| wasted > 0).map(|wasted| say!("steps-wasted", wasted)).unwrap_or_default()
            });
            if marked == Some(index) || tile.response.hovered() {
                ui.painter().rect_filled(
                    tile.face,
                    ROUND,
                    if marked == Some(index) { palette.bright().road_lit } else { palette.control },
                );
            }
            picked = picked.or(tile.is_pressed.then_some(index));
            let mut inner = tile.face.shrink2(vec2(GAP, 0.0));
            put_text(ui, inner, Align2::LEFT_CENTER, (index + 1).to_string(), fonts::display(14.0), palette.violet);
            inner.min.x += 12.0 + 8.0 * count.to_string().len() as f32;
            if let Some(wasted) = wasted {
                let (remark, ink) = if wasted == 0 {
                    (icon::CHECK.to_owned(), palette.good)
                } else {
                    (format!("+{wasted}"), palette.bad)
                };
                inner.max.x = put_text(ui, inner, Align2::RIGHT_CENTER, remark, fonts::display(15.0), ink).left() - 4.0;
            }
            put_text(ui, inner, Align2::LEFT_CENTER, words, fonts::regular(14.0), palette.text);
        }
    });
    picked.filter(|_| activity.has_steps()).map(|index| Action::Do(Command::Steer(Transport::Seek(index + lead))))
}
