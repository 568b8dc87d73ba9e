//! Millionaire's screen: the rule, the word as tiles, its product, and how far off it is.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::rounds::{Rounds, Tab};
use super::{Action, Desk, Mood, keyboard, side};
use crate::app::kept::Kept;
use crate::app::theme::widgets::{self, centred, put_text};
use crate::app::theme::{Button, Form, GAP, Palette, Screen, button_grid, fonts, icon};
use crate::millionaire::{Goal, MILLION, Round, Score, Value};
use crate::text::{counted, grouped};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (rounds, palette): (Res<Kept<Rounds>>, Res<Palette>),
    mut desk: ResMut<Desk>,
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, if rounds.round().is_won() { palette.good } else { palette.gold });
    screen.narrow_to(1240.0);
    let form = screen.form;
    let tab =
        |tab: Tab| (Button::new(tab.name()).filled((tab == rounds.tab()).then_some(palette.gold)), Action::Switch(tab));
    let tabs = rounds.daily().is_none().then(|| Vec::from(Tab::ALL.map(tab)));
    let title =
        rounds.daily().map_or("Millionaire".to_owned(), |date| date.strftime("Millionaire, %-d %b").to_string());
    screen.header(&title, |ui| {
        if form != Form::Wide {
            desk.side_is_open |= Button::icon_only(icon::LIST_NUMBERS, "Your words and settings").show(ui);
            actions.write_batch(Button::icon_only(icon::LIGHTBULB, "Hint").show(ui).then_some(Action::Hint));
        }
        for (button, action) in tabs.iter().flatten().rev().filter(|_| form != Form::Tall) {
            actions.write_batch(button.clone().show(ui).then(|| action.clone()));
        }
    });
    if form == Form::Tall && tabs.is_some() {
        let row = screen.cut_top(form.control_height());
        actions.write_batch(button_grid(&mut screen.ui("tabs", row), tabs));
    }

    let keys = match form {
        Form::Wide => {
            let side = screen.cut_right((screen.rect.width() * 0.3).clamp(280.0, 340.0));
            actions.write_batch(side::show(&mut screen.panel("side", side), &rounds, &mut desk, false));
            screen.cut_bottom((screen.rect.height() * 0.29).clamp(150.0, 210.0))
        }
        Form::Tall => screen.cut_bottom(200.0),
        Form::Short => screen.cut_right((screen.rect.width() * 0.55).min(360.0)),
    };
    actions.write_batch(keyboard::show(&mut screen.ui("keys", keys), rounds.round()));
    if form == Form::Tall && screen.rect.height() > 420.0 {
        let list = screen.cut_bottom(screen.rect.height() - 310.0);
        widgets::scrolling(&mut screen.panel("words", list), |ui| side::words(ui, rounds.round()));
    }
    let room = screen.rect;
    stage(&mut screen.ui("stage", room), &rounds, &desk);

    desk.side_is_open &= form != Form::Wide;
    if desk.side_is_open {
        let shown = widgets::dialog(ctx, rounds.tab().name(), 400.0, |ui| side::show(ui, &rounds, &mut desk, true));
        desk.side_is_open = matches!(shown, Some(None | Some(Action::GiveUp | Action::Play(_))))
            || (shown == Some(Some(Action::NewRound))
                && desk.asked_once.is_none()
                && !rounds.round().is_over()
                && !rounds.round().guesses().is_empty());
        actions.write_batch(shown.flatten());
    }
}

/// What to say of a round that is over.
pub(super) fn ending(rounds: &Rounds) -> String {
    let round = rounds.round();
    let guesses = counted(round.guesses().len(), "word", "words");
    let outcome = match (round.answers().and_then(|answers| answers.common.first()), round.rules().goal) {
        (Some(best), _) => format!("The best common word was {}.", best.word.to_uppercase()),
        (None, _) if !round.is_won() => "This round is over.".into(),
        (None, Goal::Million) => format!("You are a millionaire! Found in {guesses}."),
        (None, _) => format!("No word is worth more! Found in {guesses}."),
    };
    format!(
        "{outcome}\nPress {} {}.",
        icon::KEY_RETURN,
        if rounds.daily().is_some() { "to see your streak" } else { "for a new round" }
    )
}

fn stage(ui: &mut Ui, rounds: &Rounds, desk: &Desk) {
    let (palette, round, room) = (Palette::of(ui.ctx()), rounds.round(), ui.max_rect());
    let unit = (room.height() / 310.0).clamp(0.8, 1.45);
    let mut top = room.center().y - 155.0 * unit;
    let mut band = |height: f32| {
        top += height * unit;
        egui::Rect::from_x_y_ranges(room.x_range(), top - height * unit..=top)
    };
    let typed = desk.typed.trim_end();
    let revealed = round.answers().and_then(|answers| answers.common.first());
    let last = revealed.or(round.guesses().last().map(|guess| &guess.score));
    let preview = (!typed.is_empty()).then(|| round.preview(typed));
    let score: Option<&Score> = preview.as_ref().map_or(last, |preview| preview.as_ref().ok());

    centred(ui, band(56.0), round.instructions(), palette.muted, 15.0);
    let rim = match (typed.is_empty(), round.is_won()) {
        (_, true) => palette.good,
        (true, _) => palette.line,
        (false, _) => palette.gold,
    };
    tiles(ui, band(70.0), round, if typed.is_empty() { last.map_or("", |score| &score.word) } else { typed }, rim);

    let (product, detail, gauge_room) = (band(56.0), band(22.0), band(58.0));
    let target = round.rules().goal.target();
    if let Some(score) = score {
        let figure = grouped(&score.value);
        let size = (product.width() * 1.65 / figure.len() as f32).clamp(9.0, 44.0 * unit).floor();
        let ink = if round.is_won() { palette.good } else { palette.text };
        ui.place(product, egui::Label::new(egui::RichText::new(figure).font(fonts::bold(size)).color(ink)).truncate());
        let gap = target.as_ref().map(|target| format!("  ·  {}", score.value.gap(target)));
        centred(ui, detail, score.value.factors() + &gap.unwrap_or_default(), palette.muted, 16.0);
    } else if preview.is_none() {
        put_text(ui, product, Align2::CENTER_CENTER, "Type a word", fonts::bold((28.0 * unit).round()), palette.muted);
    }
    let record = rounds.records.get(round.rules()).map(|record| &record.best.value);
    let mark = match (&target, record) {
        (Some(target), _) => Some((target, format!("{} = {}", grouped(MILLION), target.factors()))),
        (None, Some(record)) => Some((record, format!("High score {}", grouped(record)))),
        (None, None) => None,
    };
    if let Some((mark, words)) = mark {
        gauge(ui, gauge_room, score.map(|score| &score.value), mark, words);
    }

    let (remark, mood) = match (&desk.remark, preview) {
        (Some(remark), _) => remark.clone(),
        (None, Some(Err(why))) => (why.to_string(), Mood::Bad),
        _ if round.is_over() => (ending(rounds), if round.is_won() { Mood::Good } else { Mood::Plain }),
        _ if !round.hints().is_empty() => {
            (round.hints().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), Mood::Plain)
        }
        (None, Some(Ok(_))) => (format!("Press {} to play the word.", icon::KEY_RETURN), Mood::Plain),
        (None, None) => (String::new(), Mood::Plain),
    };
    let ink = match mood {
        Mood::Plain => palette.text,
        Mood::Good => palette.good,
        Mood::Bad => palette.bad,
    };
    centred(ui, band(48.0), remark, ink, 17.0);
}

/// With no word, an empty tile invites one.
fn tiles(ui: &Ui, room: egui::Rect, round: &Round, word: &str, rim: egui::Color32) {
    let palette = Palette::of(ui.ctx());
    let letters: Vec<Option<char>> = if word.is_empty() { vec![None] } else { word.chars().map(Some).collect() };
    let rows = (letters.len() as f32 * 22.0 / room.width()).ceil().clamp(1.0, 2.0);
    let (columns, row_height) = ((letters.len() as f32 / rows).ceil(), room.height() / rows);
    let pitch = (room.width() / columns).min(row_height * 0.94);
    let size = vec2(pitch * 0.88, (pitch * 1.8).min(row_height - 3.0));
    for (place, letter) in (0u8..).map(f32::from).zip(&letters) {
        let offset = vec2(place % columns + 0.5 - columns / 2.0, (place / columns).floor() + 0.5 - rows / 2.0);
        let centre = room.center() + offset * vec2(pitch, row_height);
        let tile = egui::Rect::from_center_size(centre, size);
        let value = letter.and_then(|letter| round.letters().value(letter));
        let rim = match (letter, value) {
            (None, _) => palette.gold,
            (Some(_), None) => palette.bad,
            _ => rim,
        };
        ui.painter().rect(tile, (pitch * 0.12) as u8, palette.panel, (1.5, rim), egui::StrokeKind::Inside);
        let Some(letter) = letter else { continue };
        let (big, small) =
            ((size.x * 0.9).min(size.y * 0.48).round().max(6.0), (size.x * 0.6).min(size.y * 0.21).round().max(5.0));
        ui.painter().text(
            centre - vec2(0.0, size.y * 0.11),
            Align2::CENTER_CENTER,
            letter.to_uppercase(),
            fonts::bold(big),
            palette.text,
        );
        let (worth, ink) = value.map_or(("?".to_owned(), palette.bad), |value| (value.to_string(), palette.gold));
        ui.painter().text(centre + vec2(0.0, size.y * 0.29), Align2::CENTER_CENTER, worth, fonts::bold(small), ink);
    }
}

/// A bar that reaches the mark in its middle when `value` does. It is stretched near the mark, so near misses show.
fn gauge(ui: &mut Ui, room: egui::Rect, value: Option<&Value>, mark: &Value, words: String) {
    let palette = Palette::of(ui.ctx());
    let size = |value: &Value| value.to_string().parse::<f64>().unwrap_or(1.0).log10();
    let reach =
        value.map_or(0.0, |value| 0.5 + 0.5 * ((size(value) - size(mark)) / 6.0).cbrt().clamp(-0.97, 1.0) as f32);
    let reach = ui.ctx().animate_value_with_time(ui.id().with("gauge"), reach, 2.0 * ui.style().animation_time);
    let bar = egui::Rect::from_center_size(
        room.center() - vec2(0.0, GAP),
        vec2((room.width() - 40.0).clamp(1.0, 560.0), 9.0),
    );
    ui.painter().rect_filled(bar, 5, palette.control);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * reach),
        5,
        if value == Some(mark) { palette.good } else { palette.vivid(palette.gold) },
    );
    ui.painter().vline(bar.center().x, bar.y_range().expand(6.0), (2.0, palette.text));
    put_text(ui, room.with_min_y(bar.bottom() + 10.0), Align2::CENTER_TOP, words, fonts::regular(13.0), palette.muted);
}
