//! One game's puzzle of the day in view, with its result and streak.

use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};
use jiff::civil::Date;

use super::{Action, weekday_initial};
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, EDGE, GAP, PAD, Palette, button_grid, fonts, icon, reading};
use crate::daily::Kind;
use crate::player::Profile;
use crate::words::{Phrase, say};

/// A game's icon and colour.
pub(super) fn emblem(kind: Kind, palette: &Palette) -> (&'static str, Color32) {
    match kind {
        Kind::Dollar => (icon::COINS, palette.bright().orange),
        Kind::Millionaire => (icon::TEXT_AA, palette.coin),
        Kind::Exchange => (icon::ARROWS_LEFT_RIGHT, palette.bright().violet),
    }
}

pub(super) fn show(
    ui: &mut Ui,
    kind: Kind,
    day: Date,
    profile: &Profile,
    is_large: bool,
    is_next: bool,
) -> Option<Action> {
    widgets::on_paper(ui);
    ui.spacing_mut().item_spacing.x = GAP;
    let (palette, today) = (Palette::of(ui), profile.today());
    let is_case = kind == Kind::Exchange && crate::daily::case(day).is_some();
    let (glyph, colour) = emblem(kind, &palette);
    let glyph = if is_case { icon::DETECTIVE } else { glyph };
    let task = match kind {
        Kind::Dollar => say!("daily-dollar-task"),
        Kind::Millionaire => say!("daily-millionaire-task"),
        Kind::Exchange if is_case => say!("daily-case-task"),
        Kind::Exchange => say!("daily-exchange-task"),
    };
    let (outcome, streak) = (profile.dailies.get(kind, day), profile.streak(kind));
    let (line, ink) = outcome.map_or((task, palette.muted), |outcome| {
        (outcome.summary(), if outcome.is_win() { palette.good } else { palette.bad })
    });
    let (top, radius) = (
        ui.allocate_space(vec2(ui.available_width(), if is_large { 190.0 } else { 56.0 })).1,
        if is_large { 48.0 } else { 22.0 },
    );
    reading::make_heading(&widgets::read_out(ui, top, "game", &kind.name().say()), 2);
    let badge =
        if is_large { top.center_top() + vec2(0.0, radius + PAD) } else { top.left_center() + vec2(radius, 0.0) };
    ui.painter().circle_filled(badge + vec2(0.0, EDGE), radius, widgets::edge_of(colour));
    ui.painter().circle_filled(badge, radius, colour);
    ui.painter().text(badge, Align2::CENTER_CENTER, glyph, fonts::regular(radius * 1.1), palette.ink);
    if is_large {
        widgets::put_figure(
            ui,
            top.with_min_y(top.bottom() - 66.0),
            Align2::CENTER_TOP,
            &kind.name().say(),
            26.0,
            palette.text,
        );
        widgets::centred(ui, top.with_min_y(top.bottom() - 34.0), &line, ink, fonts::BODY);
    } else {
        let words = top.with_min_x(badge.x + radius + 10.0);
        widgets::put_figure(ui, words, Align2::LEFT_TOP, &kind.name().say(), 20.0, palette.text);
        widgets::wrapped(ui, words.with_min_y(words.top() + 25.0), &line, ink, 13.5);
        widgets::read_out(ui, words, "line", &line);
    }
    week(ui, kind, day, profile, colour);
    let run = match profile.daily_counts(kind, day) {
        true => say!("daily-streak", days = streak.current, best = streak.best),
        false => say!("daily-past", days = streak.current),
    };
    let room = ui.allocate_space(vec2(ui.available_width(), 18.0)).1;
    widgets::centred(ui, room, &run, palette.muted, 13.5);

    let play = match (outcome, profile.has_begun_daily(kind, day)) {
        (Some(_), _) => Phrase("daily-again"),
        (None, true) => Phrase("continue"),
        (None, false) => Phrase("play"),
    };
    let key = Kind::ALL.iter().position(|&other| other == kind).unwrap_or(0) + 1;
    let mut rows =
        vec![vec![(Button::new(play).about(kind.name()).key(key).primary_if(is_next), Action::Play(kind, None))]];
    rows[0].extend(outcome.map(|_| (Button::new(Phrase("copy-result")).about(kind.name()), Action::Copy(kind, day))));
    let finish = Button::new(Phrase("daily-finish")).icon(icon::CLOCK_COUNTER_CLOCKWISE);
    let in_hand = profile.daily_in_hand(kind).filter(|_| day == today);
    rows.extend(in_hand.map(|day| vec![(finish, Action::Play(kind, Some(day)))]));
    let chosen = button_grid(ui, rows);
    if let Some(days) = in_hand.and(streak.if_finished) {
        let room = ui.allocate_space(vec2(ui.available_width(), 18.0)).1;
        widgets::centred(ui, room, &say!("daily-if-finished", days), palette.muted, 13.5);
    }
    chosen
}

/// The seven days up to `last`, with a tick on each that was won. One that was won late is only ringed.
fn week(ui: &mut Ui, kind: Kind, last: Date, profile: &Profile, colour: Color32) {
    let (palette, room) = (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 28.0)).1);
    let pitch = (room.width() / 7.0).min(36.0);
    let mut won = 0u8;
    for (back, day) in std::iter::successors(Some(last), |day| day.yesterday().ok()).take(7).enumerate() {
        let spot = egui::Rect::from_center_size(
            room.center() + vec2((3.0 - back as f32) * pitch, 0.0),
            egui::Vec2::splat(26.0),
        );
        let verdict = profile.dailies.get(kind, day).map(|outcome| outcome.is_win());
        let is_won = verdict == Some(true);
        won += u8::from(is_won);
        let is_in_streak = is_won && profile.daily_counts(kind, day);
        let rim = if back == 0 {
            palette.text
        } else if is_won {
            colour
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().circle(spot.center(), 13.0, if is_in_streak { colour } else { palette.control }, (1.5, rim));
        let mark = match verdict {
            Some(is_won) => (if is_won { icon::CHECK } else { icon::X }).to_owned(),
            None => weekday_initial(day),
        };
        put_text(ui, spot, Align2::CENTER_CENTER, mark, fonts::display(13.0), palette.ink);
    }
    widgets::read_out(ui, room, "week", &say!("speech-week", won));
}
