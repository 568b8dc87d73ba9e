//! The screen of Goods Exchange: the story and its buttons beside the field.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, Ui};

use super::apply::{other, refusal};
use super::seating::Seating;
use super::{Action, Phase, Saved, Table, story};
use crate::app::board::{Navigate, field_with_strip};
use crate::app::input::Pointer;
use crate::app::kept::Kept;
use crate::app::shell::Field;
use crate::app::theme::{Button, Form, GAP, Palette, ROUND, Screen, button_grid, button_grid_height, icon, widgets};
use crate::exchange::{Attempt, Language, Preset, Puzzle};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (saved, seating, palette, pointer): (Res<Kept<Saved>>, Res<Seating>, Res<Palette>, Res<Pointer>),
    (mut table, mut field): (ResMut<Table>, ResMut<Field>),
    (mut actions, mut navigate): (MessageWriter<Action>, MessageWriter<Navigate>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let attempt = table.attempt(&saved);
    let mut screen = Screen::new(ctx, if attempt.is_won() { palette.good } else { palette.violet });
    screen.sidebar_share = 0.35;
    let form = screen.form;
    let (mut head, mut foot, frame) = screen.beside_field(form.control_height(), screen.rect.height() * 0.4);
    let (board, strip) = field_with_strip(&mut screen, frame, 42.0, 0, &mut navigate);
    field.set_if_neq(board);
    if let Some((from, to)) = seating.scroll_handle() {
        let track = (frame.top() + GAP)..=(strip.max_rect().top() - GAP);
        let top = egui::lerp(track.clone(), from);
        strip.painter().vline(frame.right() - 5.0, top..=egui::lerp(track, to).max(top + GAP), (3.0, palette.muted));
    }
    let (words, colour) = caption(attempt, &table, &saved, &palette, pointer.by_touch);
    if attempt.is_checked() {
        strip.painter().rect(strip.max_rect(), ROUND, palette.panel, (1.5, colour), egui::StrokeKind::Inside);
    }
    widgets::centred(&strip, strip.max_rect(), words, colour, if attempt.is_won() { 20.0 } else { 15.0 });

    Screen::heading(&mut head, &subtitle(attempt, &table, &saved), "Goods Exchange", |_| {});
    let buttons = buttons(attempt, &table, saved.language, form, &palette);
    let has_box = Phase::of(attempt) == Phase::Answering && form == Form::Wide;
    let height = foot.available_height() - button_grid_height(&foot, buttons.len() + usize::from(has_box)) - GAP;
    actions.write_batch(story::show(&mut foot, height.max(0.0), attempt, saved.language, &mut table));
    actions.write_batch(has_box.then(|| pairs_box(&mut foot, &mut table)).flatten());
    actions.write_batch(button_grid(&mut foot, buttons));
}

fn subtitle(attempt: &Attempt, table: &Table, saved: &Saved) -> String {
    match (attempt.puzzle(), &saved.daily) {
        (_, Some((date, _))) if table.is_daily => date.strftime("%-d %B %Y").to_string(),
        (Puzzle::Example, _) => "The worked example".into(),
        (Puzzle::Seeded { size, .. }, _) => {
            let preset = Preset::ALL.into_iter().find(|preset| preset.size() == *size);
            format!("{} · streak {}", preset.map_or("Custom", Preset::name), saved.records.overall.streak)
        }
    }
}

fn caption(attempt: &Attempt, table: &Table, saved: &Saved, palette: &Palette, by_touch: bool) -> (String, Color32) {
    let count = attempt.placed().len();
    let words = match Phase::of(attempt) {
        Phase::Telling(0) => "Remember who has what. You won't see it again.",
        Phase::Telling(_) => "Keep track in your head.",
        Phase::Answering if !table.digits.is_empty() => {
            return (format!("Item {}… type on, or press Space", table.digits), palette.violet);
        }
        Phase::Answering if table.item.is_some() => "Now pick the person who ends up with it.",
        Phase::Answering if attempt.is_complete() => "Everybody has an item. Check your answer.",
        Phase::Answering if table.person.is_some() && !by_touch => {
            "Pick the item that they end up with, or type its number."
        }
        Phase::Answering if table.person.is_some() => "Now pick the item that they end up with.",
        Phase::Answering if attempt.shown().is_some() => "Drag each item to whoever has it at the end.",
        Phase::Answering => "Read the story, then drag each item to whoever has it at the end.",
        Phase::Replaying if attempt.is_won() => {
            let streak = saved.records.overall.streak;
            let run = if streak > 1 && *attempt.puzzle() != Puzzle::Example {
                format!(" That is {streak} in a row.")
            } else {
                String::new()
            };
            return (format!("All {count} are right!{run}"), palette.good);
        }
        Phase::Replaying => {
            let wrong = attempt.wrong_items().len();
            return (format!("{wrong} of {count} were misplaced. The story shows where they last moved."), palette.bad);
        }
    };
    (words.into(), palette.muted)
}

fn buttons(
    attempt: &Attempt,
    table: &Table,
    language: Language,
    form: Form,
    palette: &Palette,
) -> Vec<Vec<(Button, Action)>> {
    let checked = |button: Button, action: Action| {
        let why_not = refusal(&action, attempt, table);
        (button.only_if(why_not.is_none(), why_not.unwrap_or_default()), action)
    };
    let proceed = |label: &str| checked(Button::new(label).key("Return").filled(palette.violet), Action::Proceed);
    let setup = checked(Button::new("New…").key("N"), Action::Setup);
    let switch = (Button::new(other(language).name()).key("L"), Action::SwitchLanguage);
    let (at, steps) = (table.replayed, attempt.story().steps().len());
    let rows = match Phase::of(attempt) {
        Phase::Telling(shown) => {
            vec![vec![switch, setup], vec![proceed(if shown < steps { "Next step" } else { "Answer" })]]
        }
        Phase::Answering => {
            let keep = checked(
                Button::new("Rest unchanged").key("K").tip("Everybody with no item yet keeps their own."),
                Action::KeepRest,
            );
            let clear = checked(Button::new("Clear").key("X"), Action::Clear);
            return vec![vec![switch, setup, clear], vec![keep, proceed("Check")]];
        }
        Phase::Replaying => {
            let back = Button::icon_only(icon::CARET_LEFT, "Step back").key("←").only_if(at > 0, "This is the start.");
            let on = Button::icon_only(icon::CARET_RIGHT, "Step on").key("→").only_if(at < steps, "This is the end.");
            let pause = if table.countdown.is_some() {
                Button::icon_only(icon::PAUSE, "Pause")
            } else {
                Button::icon_only(icon::PLAY, "Play")
            };
            let replay = vec![
                (back, Action::Replay(at.saturating_sub(1))),
                (pause.key("Space"), Action::Pause),
                (on, Action::Replay(at + 1)),
            ];
            let next = proceed(if table.is_daily { "Streak" } else { "Next" });
            return if form == Form::Wide {
                vec![replay, vec![switch, setup], vec![next]]
            } else {
                vec![replay, vec![switch, setup, next]]
            };
        }
    };
    if form == Form::Wide { rows } else { vec![rows.concat()] }
}

fn pairs_box(ui: &mut Ui, table: &mut Table) -> Option<Action> {
    let response = widgets::text_box(ui, &mut table.pairs, "Type person-item pairs (T)", ui.available_width());
    if std::mem::take(&mut table.wants_pairs_focus) {
        response.request_focus();
    }
    (widgets::entered(&response) && !table.pairs.trim().is_empty()).then_some(Action::TypePairs)
}
