//! Every pack that has been made or opened, and the ways to make another.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, StrokeKind, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{Removed, show_empty};
use crate::app::input::{Binding, Chord, Inputs, Key, UNDO, bound, bound_button, escape_goes_back};
use crate::app::overlays::{Guide, Packing, add_guide};
use crate::app::shell::{Draw, Go, Mode, Notices, Pace, Place, Player, Stage};
use crate::app::theme::reading::Cue;
use crate::app::theme::widgets::{self, Tile, put_text};
use crate::app::theme::{
    Answer, Bar, Button, Dialog, GAP, PAD, Palette, ROUND, Scene, Screen, button_grid, fonts, icon, thumbnail,
};
use crate::dollar::campaign::{Kind, chapters};
use crate::dollar::pack::easy_to_hard;
use crate::player::packs::Held;
use crate::words::{Phrase, say};

const ROW_HEIGHT: f32 = 62.0;
const PICTURE_WIDTH: f32 = 78.0;

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    /// The pack at that place in the list, or else the chosen one.
    Open(Option<usize>),
    Walk(isize),
    Offer(Option<Offer>),
    EasyToHard,
    FromLibrary,
    FromChapter(usize),
    Paste,
    Undo,
}

/// The two steps of the dialog that makes a pack.
#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Ways,
    Chapters,
}

const NEW: Action = Action::Offer(Some(Offer::Ways));

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Open(None), &[Chord::key(Key::Enter)], Phrase("open-code-go")),
    Binding(Action::Walk(-1), &[Chord::key(Key::Up)], Phrase("packs-up")),
    Binding(Action::Walk(1), &[Chord::key(Key::Down)], Phrase("packs-down")),
    Binding(NEW, &[Chord::letter('n')], Phrase("packs-new")),
    Binding(Action::Paste, &[Chord::letter('v')], Phrase("packs-paste")),
    Binding(Action::Undo, UNDO, Phrase("undo")),
];

#[derive(Resource, Default)]
struct Listing {
    /// Once a key has moved it.
    cursor: Option<usize>,
    follows_cursor: bool,
    offer: Option<Offer>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Listing>().init_resource::<Removed>();
    add_guide(app, Mode::Packs, Guide::new(Phrase("packs"), Phrase("packs-rules")).keys(KEYS));
    app.add_systems(OnEnter(Mode::Packs), |mut listing: ResMut<Listing>| *listing = default());
    app.add_systems(Update, (escape_goes_back, act).in_set(Stage::Input).run_if(in_state(Mode::Packs)));
    let screen = (draw.in_set(Draw::Screen), offer.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Packs)));
}

fn act(
    (inputs, mut clicked): (Res<Inputs>, MessageReader<Action>),
    (mut listing, mut removed, mut player): (ResMut<Listing>, ResMut<Removed>, ResMut<Player>),
    (mut go, mut packing, mut notices): (MessageWriter<Go>, MessageWriter<Packing>, ResMut<Notices>),
) {
    for action in inputs.presses().filter_map(|press| bound(KEYS, press)).chain(clicked.read().copied()) {
        let packs = player.packs.latest_first();
        listing.offer = None;
        match action {
            Action::Open(place) => {
                let held = packs.get(place.or(listing.cursor).unwrap_or(0));
                go.write_batch(held.map(|held| Go::To(Place::Pack(held.pack.clone()))));
            }
            Action::Walk(by) => {
                let cursor = listing.cursor.map_or(0, |cursor| cursor.saturating_add_signed(by));
                (listing.cursor, listing.follows_cursor) = (Some(cursor.min(packs.len().saturating_sub(1))), true);
            }
            Action::Offer(offer) => listing.offer = offer,
            Action::EasyToHard => {
                let games = easy_to_hard(&player.dice().seed());
                packing.write(Packing::New(say!("packs-easy-to-hard"), games));
            }
            Action::FromLibrary => _ = go.write(Go::To(Place::Picking)),
            Action::FromChapter(index) => {
                _ = packing.write(Packing::New(chapters()[index].place(), chapters()[index].games()))
            }
            Action::Paste => _ = packing.write(Packing::Paste(Phrase("packs-paste-title"))),
            Action::Undo => match removed.0.take() {
                Some(held) => player.packs.put_back(held),
                None => notices.refuse(say!("nothing-to-undo")),
            },
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    (player, removed, mut listing): (Res<Player>, Res<Removed>, ResMut<Listing>),
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::LIBRARY, |colours| colours.cyan);
    screen.header("", &say!("packs"), |_| {});
    let item = |action| (bound_button(KEYS, &action), action);
    let new = (bound_button(KEYS, &NEW).primary(), NEW);
    let left = [item(Action::Paste)].into_iter().chain(removed.0.is_some().then(|| item(Action::Undo))).collect();
    actions.write_batch(Bar { left, right: vec![new], more: Vec::new() }.show(&mut screen.cut_bar()));
    screen.narrow_to(720.0);
    let (room, packs) = (screen.rect, player.packs.latest_first());
    if packs.is_empty() {
        return show_empty(&mut screen, icon::PACKAGE, &say!("packs-empty"));
    }
    let follows_cursor = std::mem::take(&mut listing.follows_cursor);
    widgets::scrolling(&mut screen.panel("list", room), |ui| {
        for (place, held) in packs.iter().enumerate() {
            let tile = row(ui, held);
            if listing.cursor == Some(place) {
                Cue::Cursor.give(&tile.response);
                let stroke = (1.5, Palette::of(ui).text);
                ui.painter().rect_stroke(tile.response.rect, ROUND, stroke, StrokeKind::Inside);
                follows_cursor.then(|| tile.response.scroll_to_me(None));
            }
            actions.write_batch(tile.is_pressed.then_some(Action::Open(Some(place))));
        }
    });
}

fn row(ui: &mut Ui, held: &Held) -> Tile {
    let (palette, title, line) = (Palette::of(ui), held.pack.title(), held.standing());
    let tile = Tile::row(ui, ROW_HEIGHT, held.pack.id(), &format!("{title}: {line}"), palette.control);
    let (picture, words) = tile.face.shrink(4.0).split_left_right_at_x(tile.face.left() + PICTURE_WIDTH);
    ui.painter().rect_filled(picture, ROUND - 3, palette.panel);
    let board = &held.pack.games()[0].board;
    thumbnail(ui, picture.shrink(2.0), board, &board.values());
    let words = words.shrink2(vec2(PAD - 2.0, GAP / 2.0));
    put_text(ui, words, Align2::LEFT_TOP, title, fonts::display(19.0), palette.text);
    put_text(ui, words, Align2::LEFT_BOTTOM, line, fonts::regular(13.0), palette.muted);
    tile
}

fn offer(
    mut contexts: EguiContexts,
    listing: Res<Listing>,
    mut pace: ResMut<Pace>,
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), Some(offer)) = (contexts.ctx_mut(), listing.offer) else { return };
    let ready = Button::new(Phrase("packs-easy-to-hard")).icon(icon::SHUFFLE).primary();
    let answer = match offer {
        Offer::Ways => Dialog::new(Phrase("packs-new")).button(ready, Action::EasyToHard).show(ctx, |ui| {
            let own = Button::new(Phrase("packs-from-library")).icon(icon::FOLDER_OPEN);
            let chapter = Button::new(Phrase("packs-from-chapter")).icon(icon::MAP_TRIFOLD);
            button_grid(ui, [vec![(own, Action::FromLibrary)], vec![(chapter, Action::Offer(Some(Offer::Chapters)))]])
        }),
        Offer::Chapters => Dialog::new(Phrase("packs-which-chapter")).width(520.0).show(ctx, chapter_buttons),
    };
    actions.write(match answer {
        Answer::StillOpen => return,
        Answer::Closed => Action::Offer(None),
        Answer::Chose(action) => action,
    });
    pace.wake();
}

fn chapter_buttons(ui: &mut Ui) -> Option<Action> {
    let is_roomy = ui.available_width() > 500.0;
    let playable = chapters().iter().filter(|chapter| chapter.levels.iter().any(|level| level.kind != Kind::Insurance));
    let rows = playable.map(|chapter| {
        let name = if is_roomy { format!("{} · {}", chapter.place(), chapter.title()) } else { chapter.place() };
        vec![(Button::labelled(chapter.id, name), Action::FromChapter(chapter.index))]
    });
    button_grid(ui, rows)
}
