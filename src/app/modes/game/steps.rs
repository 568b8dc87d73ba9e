//! The list of a peek, playback, proof or review: its beats, with the single moves under each.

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

struct Row<'a> {
    /// The picture that it leads to.
    picture: usize,
    title: Option<&'a str>,
    /// Its move, with the number of that turn, if it has just one.
    turn: Option<(usize, Move)>,
}

/// On a phone, a slideshow makes do with its caption and timeline.
pub(super) fn cut_room(screen: &mut Screen, model: &Model) -> Option<Rect> {
    let activity = model.attempt.activity();
    let is_needed = matches!(activity, Activity::Peeking(_));
    match screen.form {
        Form::Wide if is_needed || activity.has_steps() => Some(screen.cut_left(244.0)),
        Form::Short if is_needed => Some(screen.cut_left((screen.rect.width() * 0.34).clamp(190.0, 230.0))),
        Form::Tall if is_needed => Some(screen.cut_bottom((screen.rect.height() * 0.26).max(100.0))),
        _ => None,
    }
}

fn heading(model: &Model, rows: &[Row]) -> String {
    let moves = rows.iter().filter_map(|row| row.turn).map(|(_, made)| made.times()).fold(0, u64::saturating_add);
    match model.attempt.activity() {
        Activity::Watching(playback) if playback.is_plan => say!("steps-plan", moves),
        Activity::Watching(_) if model.attempt.is_replay() => say!("steps-replay", moves),
        Activity::Watching(playback) if playback.is_proven => say!("steps-proven", moves),
        Activity::Watching(_) => say!("steps-best-known", moves),
        Activity::Proving(_) if model.attempt.called_impossible() => say!("steps-right"),
        Activity::Proving(_) => say!("steps-why"),
        Activity::Reviewing(review) if review.shows_shortest => say!("steps-shortest", moves),
        Activity::Reviewing(_) => super::packed::whose_moves(model.attempt, moves),
        _ => say!("steps-peek", moves),
    }
}

fn rows(activity: &Activity) -> Vec<Row<'_>> {
    if let Activity::Peeking(moves) = activity {
        return moves
            .iter()
            .copied()
            .enumerate()
            .map(|turn| Row { picture: 0, title: None, turn: Some(turn) })
            .collect();
    }
    let (mut rows, mut numbers) = (Vec::new(), 0..);
    for (picture, shown) in activity.slideshow().into_iter().flat_map(|show| show.pictures()).enumerate() {
        let title = Some(&*shown.title).filter(|title| !title.is_empty());
        let mut turns = shown.moves.iter().zip(&mut numbers).map(|(&made, number)| (number, made));
        if title.is_some() {
            rows.push(Row { picture, title, turn: if shown.moves.len() == 1 { turns.next() } else { None } });
        }
        rows.extend(turns.map(|turn| Row { picture, title: None, turn: Some(turn) }));
    }
    rows
}

/// Keeps the beat that is on the field in view.
pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Action> {
    let (activity, palette) = (model.attempt.activity(), Palette::of(ui));
    let (rows, at) = (rows(activity), activity.cursor().map(|cursor| cursor.at()));
    widgets::heading(ui, heading(model, &rows));
    let (marked, height) = (rows.iter().position(|row| Some(row.picture) == at), ui.available_height());
    let row_height = if model.form == Form::Wide { 28.0 } else { 36.0 };
    let mut area = egui::ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false);
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), marked)) != marked {
        let top = marked.unwrap_or(0) as f32 * row_height - height / 3.0;
        area = area.vertical_scroll_offset(top.min(rows.len() as f32 * row_height - height).max(0.0));
    }
    let mut picked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    area.show_rows(ui, row_height, rows.len(), |ui, visible| {
        for (index, row) in visible.clone().zip(&rows[visible]) {
            let in_words = row.turn.map(|(_, made)| describe(model.attempt.board(), made));
            let words = row.title.map(str::to_owned).or(in_words).unwrap_or_default();
            let tile = Tile::row(ui, row_height, index, &words, Color32::TRANSPARENT);
            if marked == Some(index) || tile.response.hovered() {
                let fill = if marked == Some(index) { palette.bright().road_lit } else { palette.control };
                ui.painter().rect_filled(tile.face, ROUND, fill);
            }
            picked = picked.or(tile.is_pressed.then_some(row.picture));
            let mut inner = tile.face.shrink2(vec2(GAP, 0.0));
            if let (Activity::Reviewing(review), Some((turn, _))) = (activity, row.turn)
                && let Some(is_kept) = review.keeps(turn)
            {
                let (sign, ink) = if is_kept { (icon::CHECK, palette.good) } else { (icon::X, palette.bad) };
                inner.max.x = put_text(ui, inner, Align2::RIGHT_CENTER, sign, fonts::regular(15.0), ink).left() - 4.0;
                reading::describe(&tile.response, || say!("speech-kept", is_kept = u8::from(is_kept)));
            }
            match row.title.is_some() || at.is_none() {
                true => put_text(ui, inner, Align2::LEFT_CENTER, words, fonts::bold(14.0), palette.text),
                false => {
                    let indented = inner.with_min_x(inner.left() + 2.0 * GAP);
                    put_text(ui, indented, Align2::LEFT_CENTER, words, fonts::regular(13.5), palette.muted)
                }
            };
        }
    });
    picked.filter(|_| at.is_some()).map(|picture| Action::Do(Command::Steer(Transport::Seek(picture))))
}
