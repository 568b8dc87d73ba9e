//! Today's puzzle of each game, with streaks and a result to copy.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};
use bevy_egui::{EguiContext, EguiContexts, EguiPrimaryContextPass};
use jiff::civil::Date;

use super::back_to_menu;
use crate::app::input::{Binding, Chord, Inputs, bound};
use crate::app::kept::Kept;
use crate::app::launch::{Launch, Origin};
use crate::app::overlays::{Guide, Notices, add_guide};
use crate::app::shell::{Clock, Draw, Mode, Stage};
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, GAP, PAD, Palette, Screen, button_grid, fonts, icon};
use crate::daily::{self, Kind, Results};
use crate::text::counted;

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    Play(Kind),
    Copy(Kind),
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Play(Kind::Dollar), &[Chord::letter('1')], "Play the Dollar Game"),
    Binding(Action::Play(Kind::Millionaire), &[Chord::letter('2')], "Play Millionaire"),
    Binding(Action::Play(Kind::Exchange), &[Chord::letter('3')], "Play Goods Exchange"),
];

const RULES: &[&str] = &[
    "Everybody gets the same three puzzles on the same date. New ones come at your own midnight.",
    "Win on days in a row to build a streak. The result that you copy gives nothing away.",
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    add_guide(app, Mode::Daily, Guide::new("Daily puzzles", RULES, &[]).keys(KEYS));
    app.add_systems(Update, (back_to_menu, act).in_set(Stage::Input).run_if(in_state(Mode::Daily)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Daily)));
}

fn act(
    (inputs, mut clicked): (Res<Inputs>, MessageReader<Action>),
    (results, clock): (Res<Kept<Results>>, Res<Clock>),
    (mut launches, mut notices): (MessageWriter<Launch>, ResMut<Notices>),
    mut context: Single<&mut EguiContext>,
) {
    let today = clock.now().date();
    let launch = match inputs.presses().filter_map(|press| bound(KEYS, press)).chain(clicked.read().copied()).next() {
        Some(Action::Play(Kind::Dollar)) => Launch::Game(Box::new(daily::dollar(today)), Origin::Daily(today)),
        Some(Action::Play(Kind::Millionaire)) => Launch::DailyMillionaire(today),
        Some(Action::Play(Kind::Exchange)) => Launch::DailyExchange(today),
        Some(Action::Copy(kind)) => {
            let Some(text) = results.share(kind, today) else { return };
            notices.tell(format!("Copied:\n{text}"));
            return context.get_mut().copy_text(text);
        }
        None => return,
    };
    launches.write(launch);
}

fn draw(
    mut contexts: EguiContexts,
    (results, clock, palette): (Res<Kept<Results>>, Res<Clock>, Res<Palette>),
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let today = clock.now().date();
    let mut screen = Screen::new(ctx, palette.sky);
    screen.narrow_to(820.0);
    screen.header("Daily puzzles", |_| {});
    let room = screen.rect;
    widgets::scrolling(&mut screen.ui("daily", room), |ui| {
        ui.weak(format!("{} · one puzzle of each game, the same for everyone", today.strftime("%A %-d %B %Y")));
        for (key, kind) in (1..).zip(Kind::ALL) {
            let frame = egui::Frame::new().fill(palette.panel).corner_radius(10).inner_margin(PAD);
            actions.write_batch(frame.show(ui, |ui| card(ui, key, kind, today, &results)).inner);
        }
    });
}

fn card(ui: &mut Ui, key: u8, kind: Kind, today: Date, results: &Results) -> Option<Action> {
    let palette = Palette::of(ui.ctx());
    let (glyph, colour, task) = match kind {
        Kind::Dollar => (icon::COINS, palette.orange, "Clear every debt in as few moves as you can"),
        Kind::Millionaire => (icon::TEXT_AA, palette.gold, "Find a word worth exactly a million"),
        Kind::Exchange => (icon::ARROWS_LEFT_RIGHT, palette.violet, "Say who ends up with what"),
    };
    let (outcome, streak) = (results.get(kind, today), results.streak(kind, today));
    let (top, _) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), egui::Sense::hover());
    put_text(ui, top, Align2::LEFT_CENTER, glyph, fonts::regular(32.0), colour);
    let words = top.with_min_x(top.left() + 46.0);
    put_text(ui, words, Align2::LEFT_TOP, kind.name(), fonts::bold(19.0), palette.text);
    let (line, ink) = match outcome {
        Some(outcome) => (outcome.summary(), if outcome.is_win() { palette.good } else { palette.bad }),
        None => (task.to_owned(), palette.muted),
    };
    put_text(ui, words, Align2::LEFT_BOTTOM, line, fonts::regular(13.5), ink);

    let (week, _) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), egui::Sense::hover());
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    for (back, day) in days.take(7).enumerate() {
        let at = week.left_center() + vec2(12.0 + (6 - back) as f32 * 27.0, 0.0);
        let is_won = results.get(kind, day).is_some_and(|outcome| outcome.is_win());
        let rim = if back == 0 { colour } else { egui::Color32::TRANSPARENT };
        ui.painter().circle(at, 11.0, if is_won { colour } else { palette.control }, (1.5, rim));
        let (mark, ink) = if is_won {
            (icon::CHECK.to_owned(), palette.on_accent)
        } else {
            (day.strftime("%a").to_string()[..1].to_owned(), palette.muted)
        };
        ui.painter().text(at, Align2::CENTER_CENTER, mark, fonts::bold(11.0), ink);
    }
    let days = if Form::of(ui.ctx()) == Form::Tall {
        streak.current.to_string()
    } else {
        counted(streak.current, "day", "days")
    };
    let words = format!("Streak {days} · best {}", streak.best);
    put_text(
        ui,
        week.with_min_x(week.left() + 7.0 * 27.0 + GAP),
        Align2::RIGHT_CENTER,
        words,
        fonts::regular(13.0),
        palette.muted,
    );

    let play = Button::new(if outcome.is_some() { "Open again" } else { "Play" }).key(key.to_string());
    let copy = Button::new("Copy result").icon(icon::COPY).only_if(outcome.is_some(), "Finish today's puzzle first.");
    button_grid(
        ui,
        [vec![
            (play.filled(outcome.is_none().then_some(colour)), Action::Play(kind)),
            (copy.filled(colour), Action::Copy(kind)),
        ]],
    )
}
