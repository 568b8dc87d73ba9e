//! The main menu. Its first button leads a newcomer to the campaign, and anyone else back to where they were.

mod card;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::app::input::{Binding, Chord, Inputs, Key, bound, bound_button};
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::platform::IS_BROWSER;
use crate::app::shell::{Closing, Draw, Go, Mode, Panes, Place, Player, Stage};
use crate::app::theme::cast::Picture;
use crate::app::theme::widgets::{self, Tile};
use crate::app::theme::{
    Button, Form, GAP, Margins, PAD, Palette, Scene, Screen, controls, fonts, icon, reading, thumbnail,
};
use crate::daily::Kind;
use crate::dollar::{Board, campaign, names};
use crate::player::Profile;
use crate::player::dollar::{Opening, UpNext};
use crate::text::printable;
use crate::words::{Phrase, say};

#[derive(Message, Clone, PartialEq)]
enum Action {
    Continue,
    Go(Place),
    /// To the road of the pack that was opened last.
    Return,
    Help,
    Quit,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Continue, &[Chord::key(Key::Enter), Chord::letter(' ')], Phrase("menu-go")),
    Binding(Action::Go(Place::Campaign(None)), &[Chord::letter('c')], Phrase("campaign")),
    Binding(Action::Go(Place::Game(Opening::Endless)), &[Chord::letter('e')], Phrase("endless")),
    Binding(Action::Go(Place::Millionaire(None)), &[Chord::letter('m')], Phrase("millionaire")),
    Binding(Action::Go(Place::Exchange(None)), &[Chord::letter('g')], Phrase("goods-exchange")),
    Binding(Action::Go(Place::Daily), &[Chord::letter('d')], Phrase("dailies")),
    Binding(Action::Go(Place::Open), &[Chord::letter('o')], Phrase("open-a-game")),
    Binding(Action::Go(Place::Sandbox(None)), &[Chord::letter('s')], Phrase("sandbox")),
    Binding(Action::Return, &[Chord::letter('r')], Phrase("menu-return-to-pack")),
    Binding(Action::Go(Place::Packs), &[Chord::letter('k')], Phrase("packs")),
    Binding(Action::Go(Place::Options), &[Chord::letter('p')], Phrase("options")),
    Binding(Action::Go(Place::Credits), &[Chord::letter('a')], Phrase("credits")),
    Binding(Action::Help, &[Chord::key(Key::F1)], Phrase("help")),
    Binding(Action::Quit, &[Chord::ctrl('q')], Phrase("quit")),
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    let about = Phrase("menu-rules");
    add_guide(app, Mode::Menu, Guide::new(Phrase("menu-help"), about).keys(KEYS));
    app.add_systems(Update, act.in_set(Stage::Input).run_if(in_state(Mode::Menu)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Menu)));
}

fn act(
    (inputs, mut clicked, player): (Res<Inputs>, MessageReader<Action>, Res<Player>),
    (mut go, mut panes, mut closing): (MessageWriter<Go>, ResMut<Panes>, ResMut<Closing>),
) {
    match inputs.presses().filter_map(|press| bound(KEYS, press)).chain(clicked.read().cloned()).last() {
        Some(Action::Continue) => {
            go.write(Go::To(match player.up_next() {
                Some(UpNext::InHand(left)) => Place::Game(player.opening_of(left)),
                Some(UpNext::Level(level)) => Place::level(level),
                None => Place::Campaign(None),
            }));
        }
        Some(Action::Go(Place::Exchange(None))) if player.puzzles.cases.is_in_front => {
            _ = go.write(Go::To(Place::Cases))
        }
        Some(Action::Go(place)) => _ = go.write(Go::To(place)),
        Some(Action::Return) => {
            go.write(Go::To(player.packs.in_hand().map_or(Place::Packs, |held| Place::Pack(held.pack.clone()))));
        }
        Some(Action::Help) => panes.help = true,
        Some(Action::Quit) if !IS_BROWSER => *closing = Closing::Asked,
        _ => {}
    }
}

/// What the first button offers.
struct Offer<'a> {
    title: String,
    line: String,
    board: &'a Board,
    values: Vec<i64>,
}

fn offer(profile: &Profile) -> Option<Offer<'_>> {
    let (title, line, level) = match profile.up_next() {
        Some(UpNext::InHand(left)) => {
            let (session, name) = (&left.session, printable(names::name(&left.name)));
            let line = match session.moves() {
                0 => say!("menu-in-hand", name),
                moves => say!("menu-unfinished", name, moves),
            };
            let values = session.values().to_vec();
            return Some(Offer { title: say!("continue"), line, board: session.board(), values });
        }
        Some(UpNext::Level(level)) if profile.campaign.totals().finished == 0 => {
            (say!("menu-start"), say!("menu-start-line"), level)
        }
        Some(UpNext::Level(level)) => (say!("continue"), say!("menu-next-level", name = level.name()), level),
        None => (say!("menu-complete"), say!("menu-complete-line"), campaign::road().next_back()?),
    };
    let board = &level.game.board;
    Some(Offer { title, line, board, values: board.values() })
}

/// Each card's icon, colour and line, in the order of [`KEYS`].
fn cards(profile: &Profile, colours: &Palette) -> [(&'static str, Color32, String); 7] {
    let totals = profile.campaign.totals();
    let to_do = Kind::ALL.into_iter().filter(|&kind| profile.dailies.get(kind, profile.today()).is_none()).count();
    let streak = Kind::ALL.map(|kind| profile.streak(kind).current).into_iter().max().unwrap_or(0);
    [
        (
            icon::MAP_TRIFOLD,
            colours.orange,
            say!("menu-campaign", finished = totals.finished, levels = totals.levels, stars = totals.stars),
        ),
        (
            icon::INFINITY,
            colours.good,
            say!("menu-endless", boards = profile.endless.played(), rating = profile.endless.rating().to_string()),
        ),
        (icon::TEXT_AA, colours.gold, profile.rounds.progress()),
        (icon::ARROWS_LEFT_RIGHT, colours.violet, profile.puzzles.progress()),
        (icon::CALENDAR_CHECK, colours.sky, say!("menu-dailies", to_do, streak)),
        (icon::FOLDER_OPEN, colours.cyan, say!("menu-library", games = profile.library().entries().len())),
        (icon::PENCIL_SIMPLE, colours.magenta, say!("menu-sandbox")),
    ]
}

fn draw(mut contexts: EguiContexts, player: Res<Player>, mut actions: MessageWriter<Action>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::MENU, |colours| colours.line);
    screen.light_town();
    screen.narrow_to(900.0);
    let (form, room, colours) = (screen.form, screen.rect, screen.palette.bright());
    let columns = if form == Form::Tall { 1 } else { 2 + usize::from(room.width() > 700.0) };
    let pack = player.packs.in_hand();
    let (title_height, most_hero, card_height) = match form {
        Form::Wide => (84.0, 210.0, 80.0),
        Form::Tall if room.height() < 640.0 => (44.0, 170.0, 50.0),
        Form::Tall => (60.0, 170.0, 60.0),
        Form::Short => (44.0, 110.0, 56.0),
    };
    let rest = pack.map_or(0.0, |_| card::LINE_HEIGHT + GAP)
        + title_height
        + (6 / columns) as f32 * (card_height + GAP)
        + form.control_height()
        + 2.0 * GAP;
    let hero_height = (room.height() - rest).clamp(80.0, most_hero);
    screen.rect.min.y += ((room.height() - rest - hero_height) * 0.25).max(0.0);
    let title_room = screen.cut_top(title_height);
    title(&screen.ui("title", title_room), title_room);
    let slot =
        Align2::CENTER_CENTER.align_size_within_rect(vec2(title_room.width().min(560.0), title_height), title_room);
    Margins::change(ctx, |margins| margins.notice_slot = Some(slot));
    let room = screen.rect;
    let chosen = widgets::scrolling(&mut screen.ui("menu", room), |ui| {
        let mut chosen = offer(&player).and_then(|offer| hero(ui, hero_height, &offer));
        chosen = chosen.or(pack.and_then(|held| card::pack_line(ui, held)));
        let size = vec2((ui.available_width() + GAP) / columns as f32 - GAP, card_height);
        let cards: Vec<_> = KEYS[1..].iter().zip(cards(&player, &colours)).collect();
        // The last two share a place.
        let places: Vec<_> = cards[..5].chunks(1).chain([&cards[5..]]).collect();
        for row in places.chunks(columns) {
            ui.horizontal(|ui| {
                for &place in row {
                    let size = vec2((size.x + GAP) / place.len() as f32 - GAP, size.y);
                    for (binding, (icon, colour, line)) in place {
                        let is_endless = binding.0 == Action::Go(Place::Game(Opening::Endless));
                        let ratings = if is_endless { player.endless.ratings() } else { Vec::new() };
                        let face = card::Face { icon, colour: *colour, line, ratings, is_half: place.len() > 1 };
                        chosen = chosen.take().or(card::show(ui, size, binding, face));
                    }
                }
            });
        }
        chosen.or(small_buttons(ui))
    });
    actions.write_batch(chosen);
}

fn small_buttons(ui: &mut Ui) -> Option<Action> {
    let item = |action, icon| (bound_button(KEYS, &action).icon(icon), action);
    let width = (ui.available_width() + GAP) / 3.0 - GAP;
    let row = |ui: &mut Ui| {
        let mut show = |(button, action): (Button, Action)| button.width(width).show(ui).then_some(action);
        let chosen = show(item(Action::Go(Place::Options), icon::GEAR)).or(show(item(Action::Help, icon::QUESTION)));
        let mut rest =
            vec![item(Action::Go(Place::Packs), icon::PACKAGE), item(Action::Go(Place::Credits), icon::INFO)];
        // A page can't quit.
        rest.extend((!IS_BROWSER).then(|| item(Action::Quit, icon::POWER)));
        let more = Button::new(Phrase("more")).icon(icon::DOTS_THREE).width(width);
        chosen.or(controls::menu(ui, more, rest))
    };
    ui.horizontal(row).inner
}

fn title(ui: &Ui, room: egui::Rect) {
    let (palette, size) = (Palette::of(ui), (room.height() * 0.72).min(room.width() / 10.0).round());
    let words = widgets::one_line(ui, say!("dollar-game"), fonts::display(size), palette.text, room.width());
    reading::title(ui, room, &say!("dollar-game"));
    let left = room.center().x - (words.size().x + 1.35 * size) / 2.0;
    Picture::Coin.paint(ui, egui::pos2(left + 0.55 * size, room.center().y), 0.58 * size);
    ui.painter().galley(egui::pos2(left + 1.35 * size, room.center().y - words.size().y / 2.0), words, palette.text);
}

fn hero(ui: &mut Ui, height: f32, offer: &Offer) -> Option<Action> {
    let paper = Palette::of(ui).paper();
    let tile = Tile::row(ui, height, "hero", &format!("{}: {}", offer.title, offer.line), paper.panel);
    let is_roomy = height > 140.0 && tile.face.width() > 600.0;
    let inner = tile.face.shrink2(vec2(if is_roomy { 2.5 * PAD } else { PAD }, GAP));
    let (words, picture) = inner.split_left_right_at_x(inner.right() - (inner.width() * 0.45).min(2.4 * height));
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(inner));
    widgets::on_paper(ui);
    thumbnail(ui, picture, offer.board, &offer.values);
    let (radius, size) = if is_roomy { (34.0, 40.0) } else { (0.0, 26.0) };
    if is_roomy {
        let centre = words.left_center() + vec2(radius, 0.0);
        ui.painter().circle_filled(centre + vec2(0.0, 4.0), radius, widgets::edge_of(paper.coin));
        ui.painter().circle_filled(centre, radius, paper.coin);
        ui.painter().text(centre, Align2::CENTER_CENTER, icon::PLAY, fonts::solid_icons(radius), paper.ink);
    }
    let words = words.with_min_x(words.left() + 2.6 * radius).with_max_x(words.right() - GAP);
    let (above, below) = words.split_top_bottom_at_y(words.center().y + if is_roomy { 8.0 } else { -2.0 });
    widgets::put_figure(
        ui,
        above,
        Align2::LEFT_BOTTOM,
        &if is_roomy { offer.title.clone() } else { format!("{} ›", offer.title) },
        size,
        paper.text,
    );
    widgets::wrapped(ui, below, &offer.line, paper.muted, if is_roomy { 17.0 } else { 14.0 });
    tile.is_pressed.then_some(Action::Continue)
}
