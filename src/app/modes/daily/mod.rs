//! A day's puzzle of each game, with streaks, a result to copy and a calendar of past days.

mod calendar;
mod card;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use jiff::civil::Date;

use crate::app::input::{Binding, Chord, Inputs, Key, bound, bound_button, escape_goes_back};
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Go, Mode, Pace, Place, Player, Share, Stage};
use crate::app::theme::widgets;
use crate::app::theme::{EDGE, Form, PAD, Palette, Scene, Screen, icon};
use crate::daily::Kind;
use crate::player::dollar::Opening;
use crate::words::{Phrase, keyed, say};

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    /// That day's puzzle, or else that of the day in view.
    Play(Kind, Option<Date>),
    Copy(Kind, Date),
    Calendar,
    CloseCalendar,
    /// Turns the calendar to the month that starts then.
    Month(Date),
    Show(Date),
    DayBefore,
    DayAfter,
    Today,
}

/// It outlasts a puzzle, so that the player comes back to the day that they left.
#[derive(Resource, Default)]
struct DailyState {
    /// `None` follows the clock past midnight.
    past_day: Option<Date>,
    /// The first day of the month at which the calendar is open.
    month: Option<Date>,
}

impl DailyState {
    fn day(&self, today: Date) -> Date {
        self.past_day.map_or(today, |day| day.min(today))
    }

    fn go_to(&mut self, day: Date, today: Date) {
        *self = Self { past_day: Some(day.max(calendar::FIRST_DAY)).filter(|&day| day < today), month: None };
    }
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Play(Kind::Dollar, None), &[Chord::letter('1')], Phrase("dollar-game")),
    Binding(Action::Play(Kind::Millionaire, None), &[Chord::letter('2')], Phrase("millionaire")),
    Binding(Action::Play(Kind::Exchange, None), &[Chord::letter('3')], Phrase("goods-exchange")),
    Binding(Action::Calendar, &[Chord::letter('c')], Phrase("daily-calendar")),
    Binding(Action::DayBefore, &[Chord::key(Key::Left)], Phrase("daily-day-before")),
    Binding(Action::DayAfter, &[Chord::key(Key::Right)], Phrase("daily-day-after")),
    Binding(Action::Today, &[Chord::letter('t')], Phrase("daily-today")),
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<DailyState>();
    app.add_systems(OnEnter(Mode::Menu), |mut state: ResMut<DailyState>| *state = DailyState::default());
    let rules = Phrase("daily-rules");
    add_guide(app, Mode::Daily, Guide::new(Phrase("dailies"), rules).keys(KEYS));
    app.add_systems(Update, (escape_goes_back, act).in_set(Stage::Input).run_if(in_state(Mode::Daily)));
    app.add_systems(
        Update,
        watch_for_midnight.run_if(|mode: Res<State<Mode>>| matches!(**mode, Mode::Daily | Mode::Menu)),
    );
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Daily)));
}

/// The window sleeps when left alone, and a new day's screen takes a few frames to lay out.
fn watch_for_midnight(player: Res<Player>, mut pace: ResMut<Pace>, mut shown: Local<Option<Date>>) {
    let now = player.now();
    if shown.replace(now.date()) != Some(now.date()) {
        pace.wake();
    }
    pace.wake_in(now.duration_until(now.end_of_day()).as_secs_f32());
}

fn act(
    (inputs, mut clicked, player): (Res<Inputs>, MessageReader<Action>, Res<Player>),
    (mut go, mut shares, mut state): (MessageWriter<Go>, MessageWriter<Share>, ResMut<DailyState>),
) {
    for action in inputs.presses().filter_map(|press| bound(KEYS, press)).chain(clicked.read().copied()) {
        let today = player.today();
        let in_view = state.day(today);
        match action {
            Action::Play(kind, day) => {
                let day = day.unwrap_or(in_view);
                go.write(Go::To(match kind {
                    Kind::Dollar => Place::Game(Opening::Daily(day)),
                    Kind::Millionaire => Place::Millionaire(Some(day)),
                    Kind::Exchange => Place::Exchange(Some(day)),
                }));
            }
            Action::Copy(kind, day) => _ = shares.write_batch(player.dailies.share(kind, day).map(Share::Text)),
            Action::Calendar => state.month = Some(in_view.first_of_month()),
            Action::CloseCalendar => state.month = None,
            Action::Month(first) => state.month = Some(first),
            Action::Show(day) => state.go_to(day, today),
            Action::DayBefore => state.go_to(in_view.yesterday().unwrap_or(in_view), today),
            Action::DayAfter => state.go_to(in_view.tomorrow().unwrap_or(in_view), today),
            Action::Today => state.go_to(today, today),
        }
    }
}

fn weekday_initial(day: Date) -> String {
    keyed("initial-of-weekday", &day.weekday().to_monday_one_offset().to_string()).unwrap_or_default()
}

fn weekday(day: Date) -> String {
    keyed("weekday", &day.weekday().to_monday_one_offset().to_string()).unwrap_or_default()
}

fn draw(mut contexts: EguiContexts, player: Res<Player>, state: Res<DailyState>, mut actions: MessageWriter<Action>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (mut screen, today) = (Screen::new(ctx, Scene::DAILY, |colours| colours.sky), player.today());
    let (day, form) = (state.day(today), screen.form);
    if Kind::ALL.iter().all(|&kind| player.dailies.get(kind, day).is_some_and(|outcome| outcome.is_win())) {
        screen.light_town();
    }
    screen.header(
        &say!("date-with-weekday", weekday = weekday(day), date = widgets::short_date(day)),
        &say!("dailies"),
        |ui| {
            let calendar = bound_button(KEYS, &Action::Calendar);
            let calendar = if form == Form::Tall {
                calendar.icon_only(icon::CALENDAR_DOTS)
            } else {
                calendar.icon(icon::CALENDAR_DOTS)
            };
            actions.write_batch(calendar.show(ui).then_some(Action::Calendar));
            if day < today && form != Form::Tall {
                actions.write_batch(bound_button(KEYS, &Action::Today).show(ui).then_some(Action::Today));
            }
        },
    );
    actions.write_batch(state.month.and_then(|month| calendar::show(ctx, month, day, &player)));
    screen.narrow_to(1060.0);
    let room = screen.rect;
    let is_abreast = room.width() > 740.0;
    let next = Kind::ALL.into_iter().find(|&kind| player.dailies.get(kind, day).is_none());
    widgets::scrolling(&mut screen.ui("daily", room), |ui| {
        let mut show = |ui: &mut Ui, kind: Kind| {
            let paper = Palette::of(ui).paper();
            let edge =
                egui::Shadow { offset: [0, EDGE as i8 + 1], blur: 0, spread: 0, color: widgets::edge_of(paper.panel) };
            let frame = egui::Frame::new()
                .fill(paper.panel)
                .shadow(edge)
                .corner_radius(16)
                .inner_margin(PAD)
                .outer_margin(egui::Margin { bottom: 4, ..default() });
            let is_large = is_abreast && form == Form::Wide;
            actions.write_batch(
                ui.push_id(kind, |ui| {
                    frame.show(ui, |ui| card::show(ui, kind, day, &player, is_large, next == Some(kind))).inner
                })
                .inner,
            );
        };
        if is_abreast {
            ui.add_space(((room.height() - 400.0) * 0.3).max(0.0));
            ui.spacing_mut().item_spacing.x = PAD;
            ui.columns_const(|columns: &mut [Ui; 3]| {
                columns.iter_mut().zip(Kind::ALL).for_each(|(ui, kind)| _ = ui.vertical(|ui| show(ui, kind)))
            });
        } else {
            Kind::ALL.into_iter().for_each(|kind| show(ui, kind));
        }
    });
}
