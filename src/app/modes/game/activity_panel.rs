//! The list of steps, and its controls, for a playback, peek, proof or review.

use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use super::action::{Action, STEPPING};
use super::current::Activity;
use super::panel::Model;
use super::strip;
use crate::app::input::bound_button;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, GAP, button_grid, button_grid_height, fonts, icon};
use crate::dollar::Move;
use crate::text::{counted, grouped};

/// A line of the list: its words, and a remark in a colour.
type Row = (String, Option<(String, Color32)>);

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Action> {
    let Model { current, palette, .. } = *model;
    let (at, last) = current.activity.place();
    let step = |icon, name: &str, key: &str, action, allowed| {
        (Button::icon_only(icon, name).key(key).only_if(allowed, "There are no more steps that way."), action)
    };
    let back = step(icon::CARET_LEFT, "Step back", "←", Action::StepBack, at > 0);
    let on = step(icon::CARET_RIGHT, "Step on", "→", Action::StepOn, at < last);
    let close = (Button::new("Close").key("Esc"), Action::Close);
    let in_words = |moves: &[Move], index: usize| current.board().describe(moves[index]);
    let total = |moves: &[Move]| counted(moves.iter().map(|made| made.times()).sum::<u64>(), "move", "moves");

    let (title, buttons, count, row): (String, _, _, Box<dyn Fn(usize) -> Row>) = match &current.activity {
        Activity::Peeking(moves) => {
            let buttons = vec![vec![model.button(Action::Undo), close]];
            (
                format!("From here: {}", total(moves)),
                buttons,
                moves.len(),
                Box::new(move |index| (in_words(moves, index), None)),
            )
        }
        Activity::Watching(playback) => {
            let pause = match playback.is_paused || playback.is_at_end() {
                true => step(icon::PLAY, "Play", "Space", Action::Pause, true),
                false => step(icon::PAUSE, "Pause", "Space", Action::Pause, true),
            };
            let skip = step(icon::SKIP_FORWARD, "Skip to the end", "End", Action::Skip, at < last);
            let speed = (Button::new(format!("Speed ×{}", playback.speed())).key("S"), Action::ChangeSpeed);
            let kind = match (current.is_replay, playback.is_proven) {
                (true, _) => "Replay",
                (false, true) => "Fewest, proven",
                (false, false) => "Best known",
            };
            let mut buttons = vec![vec![back, pause, on, skip], vec![speed, close]];
            if playback.is_at_end() && !current.is_replay {
                buttons[1][0] = model.button(Action::Undo);
            }
            let row = move |index| (in_words(&playback.moves, index), None);
            (format!("{kind}: {}", total(&playback.moves)), buttons, last, Box::new(row))
        }
        Activity::Proving(proof) => {
            let on = (
                Button::new("Next step").key("→").filled(palette.orange).only_if(at < last, "That is the whole proof."),
                Action::StepOn,
            );
            let mut buttons = vec![
                vec![(Button::new("Step back").key("←").only_if(at > 0, "This is the first step."), back.1), on],
                vec![close],
            ];
            if current.called_impossible {
                buttons[1].extend(strip::next_steps(model));
            }
            let title = if current.called_impossible { "Right! Here is why" } else { "Why it can't be won" };
            (
                title.to_owned(),
                buttons,
                proof.steps.len(),
                Box::new(|index| (proof.steps[index].title.to_owned(), None)),
            )
        }
        Activity::Reviewing(review) => {
            let wasted: u64 = review.notes.iter().map(|note| note.wasted).sum();
            let title = match (review.shows_shortest, review.progress) {
                (true, _) if review.shortest.is_empty() => "Solving…".to_owned(),
                (true, _) => format!("Shortest found: {}", total(&review.shortest)),
                (false, Some(progress)) => format!("Reviewing… {:.0}%", progress * 100.0),
                (false, None) if wasted == 0 => "No move was wasted".to_owned(),
                (false, None) => format!("{} wasted", counted(wasted, "move", "moves")),
            };
            let other = Button::new(if review.shows_shortest { "Your moves" } else { "Shortest" }).key("C");
            let again = (bound_button(STEPPING, &Action::TryFromHere).filled(palette.good), Action::TryFromHere);
            let buttons = match model.form {
                Form::Tall => vec![vec![back, on, (other, Action::Compare), close], vec![again]],
                Form::Short => vec![
                    vec![back, on, close],
                    vec![(other, Action::Compare), (Button::new("Try again").filled(palette.good), again.1)],
                ],
                Form::Wide => vec![vec![back, on], vec![(other, Action::Compare), close], vec![again]],
            };
            let row = move |index: usize| {
                let note = review.notes.get(index).filter(|_| !review.shows_shortest);
                let remark = note.map(|note| match note.wasted {
                    0 => (icon::CHECK.to_owned(), palette.good),
                    wasted => (format!("+{} wasted", grouped(wasted)), palette.gold),
                });
                (in_words(review.moves(), index), remark)
            };
            (title, buttons, last, Box::new(row))
        }
        _ => return None,
    };

    widgets::section(ui, &title);
    let height = (ui.available_height() - button_grid_height(ui, buttons.len()) - GAP).max(0.0);
    // A proof stands on its step; a list of moves stands just after one.
    let lead = usize::from(!matches!(current.activity, Activity::Proving(_)));
    let picked = list(ui, model, height, count, at.checked_sub(lead), &row);
    let picked = picked.filter(|_| current.activity.has_steps()).map(|index| Action::Seek(index + lead));
    button_grid(ui, buttons).or(picked)
}

/// Keeps the `marked` row in view, and returns the row that was clicked.
fn list(
    ui: &mut Ui,
    model: &Model,
    height: f32,
    count: usize,
    marked: Option<usize>,
    row: &dyn Fn(usize) -> Row,
) -> Option<usize> {
    let palette = &model.palette;
    let row_height = if model.form == Form::Wide { 26.0 } else { 44.0 };
    let mut area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    let was_marked = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), marked));
    if was_marked != marked {
        let middle = (marked.unwrap_or(0) as f32 + 0.5) * row_height - height / 2.0;
        area = area.vertical_scroll_offset(middle.min(count as f32 * row_height - height).max(0.0));
    }
    let mut picked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, row_height, count, |ui, rows| {
            for index in rows {
                let (words, remark) = row(index);
                let rest = if marked == Some(index) { palette.control_hover } else { Color32::TRANSPARENT };
                let response = widgets::pressable(
                    ui,
                    vec2(ui.available_width(), row_height),
                    &words,
                    [rest, palette.control_hover],
                );
                picked = picked.or(response.clicked().then_some(index));
                let inner = response.rect.shrink2(vec2(GAP, 0.0));
                let (number, rest) =
                    inner.split_left_right_at_x(inner.left() + 16.0 + 8.0 * count.to_string().len() as f32);
                let ink = if marked.is_none_or(|marked| index <= marked) { palette.text } else { palette.muted };
                put_text(
                    ui,
                    number,
                    Align2::LEFT_CENTER,
                    format!("{}.", index + 1),
                    fonts::regular(11.0),
                    palette.muted,
                );
                put_text(ui, rest, Align2::LEFT_CENTER, words, fonts::regular(14.0), ink);
                if let Some((remark, colour)) = remark {
                    put_text(ui, rest, Align2::RIGHT_CENTER, remark, fonts::bold(12.5), colour);
                }
            }
        });
    });
    picked
}
