//! The main menu. Its first button leads a newcomer to the campaign, and anyone else back to where they were.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::app::input::{Binding, Chord, Inputs, Key, bound, bound_button};
use crate::app::kept::Kept;
use crate::app::launch::Launch;
use crate::app::overlays::{Guide, Overlays, add_guide};
use crate::app::platform::IS_BROWSER;
use crate::app::progress::Unfinished;
use crate::app::shell::{Clock, Draw, Games, Mode, Stage};
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Form, GAP, PAD, Palette, Screen, button_grid, fonts, icon, thumbnail};
use crate::app::window::Closing;
use crate::daily::{Kind, Results};
use crate::dollar::Board;
use crate::dollar::campaign::Progress;
use crate::text::counted;

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    Continue,
    Go(Mode),
    Help,
    Quit,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Continue, &[Chord::key(Key::Enter)], "Start or continue"),
    Binding(Action::Go(Mode::Campaign), &[Chord::letter('c')], "Campaign"),
    Binding(Action::Go(Mode::Open), &[Chord::letter('o')], "Open a game"),
    Binding(Action::Go(Mode::Sandbox), &[Chord::letter('s')], "Sandbox"),
    Binding(Action::Go(Mode::Daily), &[Chord::letter('d')], "Daily puzzles"),
    Binding(Action::Go(Mode::Millionaire), &[Chord::letter('m')], "Millionaire"),
    Binding(Action::Go(Mode::Exchange), &[Chord::letter('g')], "Goods Exchange"),
    Binding(Action::Go(Mode::Options), &[Chord::letter('p')], "Options"),
    Binding(Action::Go(Mode::Credits), &[Chord::letter('a')], "Credits"),
    Binding(Action::Help, &[Chord::key(Key::F1)], "Help"),
    Binding(Action::Quit, &[Chord::ctrl('q')], "Quit"),
];

const ABOUT: &[&str] = &[
    "There are three puzzles here. In the Dollar Game, people give and take along their connections until nobody is \
     in debt; the campaign teaches it as you play.",
    "In Millionaire, you look for a word whose letters multiply to a million. In Goods Exchange, you follow a story \
     of swaps and say who ends up with what.",
];

/// What the first button offers.
struct Offer<'a> {
    title: &'static str,
    line: String,
    board: &'a Board,
    launch: Option<Launch>,
}

fn offer<'a>(unfinished: &'a Unfinished, progress: &Progress) -> Option<Offer<'a>> {
    if let Some(left) = unfinished.latest().filter(|_| !unfinished.is_overtaken || progress.next_level().is_none()) {
        let line = format!("{}, {} in", left.name, counted(left.session.moves(), "move", "moves"));
        return Some(Offer { title: "Continue", line, board: left.session.board(), launch: Some(Launch::Resume) });
    }
    let next = progress.next_level();
    let level = next.or_else(|| crate::dollar::campaign::levels().last())?;
    let (title, line) = match (next, progress.totals().finished) {
        (None, _) => ("Campaign complete", "Go back for the stars that you missed".to_owned()),
        (_, 0) => ("Start playing", "Learn the Dollar Game, a line at a time".to_owned()),
        _ => ("Continue", format!("Next level: {}", level.game.name)),
    };
    Some(Offer { title, line, board: &level.game.board, launch: next.map(|level| Launch::Level(level.id.into())) })
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    add_guide(app, Mode::Menu, Guide::new("Three puzzles", ABOUT, &[]).keys(KEYS));
    app.add_systems(Update, act.in_set(Stage::Input).run_if(in_state(Mode::Menu)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Menu)));
}

fn act(
    (inputs, mut clicked): (Res<Inputs>, MessageReader<Action>),
    (unfinished, progress): (Res<Kept<Unfinished>>, Res<Kept<Progress>>),
    (mut mode, mut launches): (ResMut<NextState<Mode>>, MessageWriter<Launch>),
    (mut overlays, mut closing): (ResMut<Overlays>, ResMut<Closing>),
) {
    match inputs.presses().filter_map(|press| bound(KEYS, press)).chain(clicked.read().copied()).next() {
        Some(Action::Continue) => match offer(&unfinished, &progress).and_then(|offer| offer.launch) {
            Some(launch) => _ = launches.write(launch),
            None => mode.set(Mode::Campaign),
        },
        Some(Action::Go(next)) => mode.set(next),
        Some(Action::Help) => overlays.help = true,
        Some(Action::Quit) if !IS_BROWSER => closing.ask(),
        _ => {}
    }
}

fn draw(
    mut contexts: EguiContexts,
    (unfinished, progress, daily): (Res<Kept<Unfinished>>, Res<Kept<Progress>>, Res<Kept<Results>>),
    (games, clock, palette): (Res<Games>, Res<Clock>, Res<Palette>),
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, palette.control_hover);
    screen.narrow_to(960.0);
    let totals = progress.totals();
    let to_do = Kind::ALL.into_iter().filter(|&kind| daily.get(kind, clock.now().date()).is_none()).count();
    let daily_line = if to_do == 0 { "All done for today".to_owned() } else { format!("{to_do} of 3 to play today") };
    let cards = [
        (
            Mode::Campaign,
            icon::MAP_TRIFOLD,
            palette.orange,
            format!("{} of {} levels · {} ★", totals.finished, totals.levels, totals.stars),
        ),
        (
            Mode::Open,
            icon::FOLDER_OPEN,
            palette.cyan,
            format!("{} in your library", counted(games.entries().len(), "game", "games")),
        ),
        (Mode::Sandbox, icon::PENCIL_SIMPLE, palette.magenta, "Draw or generate a board".into()),
        (Mode::Daily, icon::CALENDAR_CHECK, palette.sky, daily_line),
        (Mode::Millionaire, icon::TEXT_AA, palette.gold, "Multiply letters into a million".into()),
        (Mode::Exchange, icon::ARROWS_LEFT_RIGHT, palette.violet, "Who ends up with what?".into()),
    ];
    let (form, room) = (screen.form, screen.rect);
    let (hero_height, card_height) = match form {
        Form::Wide => (((room.height() - 400.0).clamp(130.0, 230.0)), 104.0),
        Form::Tall => (132.0, 66.0),
        Form::Short => (88.0, 66.0),
    };
    let chosen = widgets::scrolling(&mut screen.ui("menu", room), |ui| {
        let columns = if form == Form::Tall { 1 } else { 2 + usize::from(room.width() > 720.0) };
        let title_height = if form == Form::Short { 50.0 } else { 92.0 };
        let height = title_height + hero_height + (6 / columns) as f32 * (card_height + GAP) + 60.0;
        ui.add_space(((room.height() - height) * 0.45).max(0.0));
        title(ui, title_height, &palette);
        let mut chosen = offer(&unfinished, &progress).and_then(|offer| hero(ui, hero_height, &offer, &palette));
        let size = vec2((ui.available_width() + GAP) / columns as f32 - GAP, card_height);
        for row in cards.chunks(columns) {
            ui.horizontal(|ui| {
                for (mode, icon, colour, line) in row {
                    chosen = chosen.or(card(ui, size, Action::Go(*mode), icon, *colour, line));
                }
            });
        }
        let small = [
            (Action::Go(Mode::Options), icon::GEAR),
            (Action::Help, icon::QUESTION),
            (Action::Go(Mode::Credits), icon::INFO),
        ];
        let quit = (!IS_BROWSER && form != Form::Tall).then_some((Action::Quit, icon::POWER));
        let small =
            small.into_iter().chain(quit).map(|(action, icon)| (bound_button(KEYS, &action).icon(icon), action));
        chosen.or(button_grid(ui, [small.collect()]))
    });
    actions.write_batch(chosen);
}

fn title(ui: &mut Ui, height: f32, palette: &Palette) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height - GAP), egui::Sense::hover());
    let radius = (room.height() * 0.38).min(room.width() / 14.0);
    let coin = room.left_center() + vec2(radius + 2.0, 0.0);
    ui.painter().circle_filled(coin, radius, palette.coin);
    ui.painter().circle_stroke(coin, radius * 0.8, (1.5, palette.coin.lerp_to_gamma(palette.value_backing, 0.3)));
    ui.painter().text(coin, Align2::CENTER_CENTER, "$", fonts::bold(radius * 1.15), palette.value_backing);
    let words =
        room.with_min_x(coin.x + radius + PAD).shrink2(vec2(0.0, (room.height() - 2.05 * radius).max(0.0) / 2.0));
    let has_line = height > 60.0;
    let align = if has_line { Align2::LEFT_TOP } else { Align2::LEFT_CENTER };
    put_text(ui, words, align, "The Dollar Game", fonts::bold((radius * 1.15).max(26.0).round()), palette.text);
    if has_line {
        put_text(
            ui,
            words,
            Align2::LEFT_BOTTOM,
            "Three puzzles of giving, taking and swapping",
            fonts::regular(radius.min(30.0) * 0.5),
            palette.muted,
        );
    }
}

fn hero(ui: &mut Ui, height: f32, offer: &Offer, palette: &Palette) -> Option<Action> {
    let response =
        widgets::pressable(ui, vec2(ui.available_width(), height), offer.title, [palette.panel, palette.control]);
    ui.painter().rect_stroke(response.rect, 8, (1.5, palette.orange), egui::StrokeKind::Inside);
    let inner = response.rect.shrink2(vec2(PAD + GAP, GAP));
    let (words, picture) = inner.split_left_right_at_x(inner.right() - (inner.width() * 0.4).min(1.7 * height));
    thumbnail(ui, picture, offer.board);
    let is_wide = Form::of(ui.ctx()) == Form::Wide;
    let block = egui::Rect::from_center_size(words.center(), vec2(words.width(), if is_wide { 96.0 } else { 62.0 }));
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(block));
    ui.spacing_mut().item_spacing.y = 5.0;
    let title = RichText::new(format!("{} {}", offer.title, icon::ARROW_RIGHT));
    ui.label(title.font(fonts::bold(if is_wide { 30.0 } else { 22.0 })).color(palette.orange));
    ui.label(offer.line.chars().take(70).collect::<String>());
    if is_wide {
        widgets::muted(ui, "Press Return");
    }
    response.clicked().then_some(Action::Continue)
}

fn card(ui: &mut Ui, size: egui::Vec2, action: Action, icon: &str, colour: Color32, line: &str) -> Option<Action> {
    let palette = Palette::of(ui.ctx());
    let Binding(_, chords, name) = KEYS.iter().find(|binding| binding.0 == action)?;
    let response = widgets::pressable(ui, size, name, [palette.panel, palette.control]);
    let inner = response.rect.shrink(PAD);
    let words = if size.y > 80.0 {
        put_text(ui, inner, Align2::LEFT_TOP, icon, fonts::regular(28.0), colour);
        put_text(ui, inner, Align2::RIGHT_TOP, chords[0].to_string(), fonts::regular(fonts::SMALL), palette.muted);
        inner.with_min_y(inner.bottom() - 40.0)
    } else {
        put_text(ui, inner, Align2::LEFT_CENTER, icon, fonts::regular(28.0), colour);
        inner.with_min_x(inner.left() + 42.0)
    };
    put_text(ui, words, Align2::LEFT_TOP, *name, fonts::bold(fonts::LARGE), palette.text);
    put_text(ui, words, Align2::LEFT_BOTTOM, line, fonts::regular(13.0), palette.muted);
    response.clicked().then_some(action)
}
