//! The screen round a pack's table of results: adding to it, replaying from it, and exporting it.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::grid::{self, Sight};
use super::{find_pars, in_view, show_empty};
use crate::app::input::{Binding, Chord, Inputs, Key, UNDO, bound, bound_button, escape_goes_back};
use crate::app::overlays::{Guide, Packing, add_guide};
use crate::app::shell::{
    Draw, Go, Mode, NoFileDialog, Notices, Pace, Place, Player, Stage, Trail, UserFiles, platform, write_file,
};
use crate::app::theme::{Answer, Bar, Button, Dialog, Form, Scene, Screen, button_grid, icon, widgets};
use crate::dollar::pack::Report;
use crate::words::{Phrase, say};

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    /// The cell at that row and column, or else the chosen one.
    Replay(Option<[usize; 2]>),
    Walk([isize; 2]),
    /// To the boards that are out of sight on that side.
    Turn(isize),
    Paste,
    ChooseFiles,
    Export,
    OfferRemoval(bool),
    Remove(usize),
    Undo,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Replay(None), &[Chord::key(Key::Enter)], Phrase("results-replay")),
    Binding(Action::Walk([-1, 0]), &[Chord::key(Key::Up)], Phrase("results-up")),
    Binding(Action::Walk([1, 0]), &[Chord::key(Key::Down)], Phrase("results-down")),
    Binding(Action::Walk([0, -1]), &[Chord::key(Key::Left)], Phrase("pack-board-before")),
    Binding(Action::Walk([0, 1]), &[Chord::key(Key::Right)], Phrase("pack-board-after")),
    Binding(Action::Turn(-1), &[Chord::key(Key::PageUp)], Phrase("pack-earlier")),
    Binding(Action::Turn(1), &[Chord::key(Key::PageDown)], Phrase("pack-later")),
    Binding(Action::Paste, &[Chord::letter('v')], Phrase("packs-paste")),
    Binding(Action::ChooseFiles, &[Chord::letter('o')], Phrase("results-from-files")),
    Binding(Action::Export, &[Chord::letter('e')], Phrase("results-export")),
    Binding(Action::OfferRemoval(true), &[Chord::key(Key::Delete)], Phrase("results-remove")),
    Binding(Action::Undo, UNDO, Phrase("undo")),
];

#[derive(Resource, Default)]
struct Reading {
    /// The id of the pack that the rest is about.
    pack: u32,
    sight: Sight,
    is_removing: bool,
    removed: Option<Report>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Reading>();
    let guide = Guide::new(Phrase("results"), Phrase("results-rules")).touch(Phrase("results-touch"));
    add_guide(app, Mode::Results, guide.keys(KEYS));
    app.add_systems(OnExit(Mode::Results), |mut reading: ResMut<Reading>| reading.is_removing = false);
    app.add_systems(Update, (find_pars, escape_goes_back, act).in_set(Stage::Input).run_if(in_state(Mode::Results)));
    let screen = (draw.in_set(Draw::Screen), offer_removal.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Results)));
}

fn act(
    (inputs, mut clicked, mut no_dialog): (Res<Inputs>, MessageReader<Action>, MessageReader<NoFileDialog>),
    (trail, files): (Res<Trail>, Res<UserFiles>),
    (mut reading, mut player, mut notices): (ResMut<Reading>, ResMut<Player>, ResMut<Notices>),
    (mut go, mut packing): (MessageWriter<Go>, MessageWriter<Packing>),
) {
    if let Some(pack) = in_view(&trail, &player).map(|held| held.pack.id()).filter(|&pack| pack != reading.pack) {
        *reading = Reading { pack, ..default() };
    }
    if no_dialog.read().count() > 0 {
        notices.tell(say!("results-drop-them"));
    }
    for action in inputs.presses().filter_map(|press| bound(KEYS, press)).chain(clicked.read().copied()) {
        let Some(held) = in_view(&trail, &player) else { return };
        let table = held.table();
        let size = [table.rows.len(), table.pack.games().len()];
        reading.is_removing = action == Action::OfferRemoval(true) && size[0] > 0;
        match action {
            Action::Paste => _ = packing.write(Packing::Paste(Phrase("results-paste-title"))),
            Action::ChooseFiles if platform::offer_upload() => {}
            Action::ChooseFiles => notices.tell(say!("results-drop-them")),
            Action::Undo => match reading.removed.take() {
                Some(report) => _ = player.packs.file(&report).map_err(|why| notices.refuse(why)),
                None => notices.refuse(say!("nothing-to-undo")),
            },
            _ if size[0] == 0 => notices.refuse(say!("results-none-yet")),
            Action::Replay(cell) => {
                let [row, place] = cell.or(reading.sight.cursor).unwrap_or([0, reading.sight.first]);
                let effort = table.rows.get(row).and_then(|report| report.effort(place));
                match effort.and_then(|effort| held.showing(place, effort, table.name(row))) {
                    Some(opening) => _ = go.write(Go::To(Place::Game(opening))),
                    None => notices.refuse(say!("results-no-moves")),
                }
                reading.sight.point_at([row, place], size);
            }
            Action::Walk(by) => reading.sight.walk(by, size),
            Action::Turn(by) => reading.sight.turn(by, size[1]),
            // The mark tells Excel that names are in UTF-8.
            Action::Export => {
                write_file(&files, &table.pack.title(), "csv", &format!("\u{feff}{}", table.csv()), &mut notices)
            }
            Action::OfferRemoval(_) => {}
            Action::Remove(row) => {
                reading.removed = table.rows.get(row).cloned();
                reading.removed.iter().for_each(|report| player.packs.remove_result(report));
            }
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    (trail, player, mut reading): (Res<Trail>, Res<Player>, ResMut<Reading>),
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), Some(held)) = (contexts.ctx_mut(), in_view(&trail, &player)) else { return };
    let (table, mut screen) = (held.table(), Screen::new(ctx, Scene::LIBRARY, |colours| colours.cyan));
    let (form, boards, is_empty) = (screen.form, table.pack.games().len(), table.rows.is_empty());
    screen.header(&say!("results-count", results = table.rows.len()), &table.pack.title(), |_| {});
    let mut bar_room = screen.cut_bar();
    if is_empty {
        show_empty(&mut screen, icon::CLIPBOARD_TEXT, &say!("results-empty"));
    } else {
        let legend = screen.cut_bottom(if form == Form::Tall { 50.0 } else { 36.0 });
        let words = say!("results-legend", hint = icon::LIGHTBULB, eye = icon::EYE);
        widgets::centred(&screen.ui("legend", legend), legend, &words, screen.palette.text, 13.0);
        screen.narrow_to(grid::widest(boards));
        let room = screen.rect;
        let cell = grid::show(&mut screen.panel("table", room), table, &mut reading.sight);
        actions.write_batch(cell.map(|cell| Action::Replay(Some(cell))));
    }

    let (item, shown) = (|action| (bound_button(KEYS, &action), action), reading.sight.columns(boards));
    let turn = |by, glyph, is_there| {
        (item(Action::Turn(by)).0.icon_only(glyph).only_if(is_there, Phrase("results-no-more")), Action::Turn(by))
    };
    let once_filled = |action| (item(action).0.only_if(!is_empty, Phrase("results-none-yet")).spare(), action);
    let mut bar = Bar {
        left: Vec::new(),
        right: vec![once_filled(Action::Export), (item(Action::Paste).0.primary(), Action::Paste)],
        more: vec![item(Action::ChooseFiles), once_filled(Action::OfferRemoval(true))],
    };
    if shown.len() < boards && !is_empty {
        bar.left = vec![turn(-1, icon::CARET_LEFT, shown.start > 0), turn(1, icon::CARET_RIGHT, shown.end < boards)];
    }
    bar.left.extend(reading.removed.is_some().then(|| item(Action::Undo)));
    actions.write_batch(bar.show(&mut bar_room));
}

fn offer_removal(
    mut contexts: EguiContexts,
    (trail, player, reading, mut pace): (Res<Trail>, Res<Player>, Res<Reading>, ResMut<Pace>),
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), Some(held), true) = (contexts.ctx_mut(), in_view(&trail, &player), reading.is_removing) else {
        return;
    };
    let table = held.table();
    let rows = (0..table.rows.len()).map(|row| vec![(Button::labelled(row, table.name(row)), Action::Remove(row))]);
    actions.write(match Dialog::new(Phrase("results-remove")).show(ctx, |ui| button_grid(ui, rows)) {
        Answer::StillOpen => return,
        Answer::Closed => Action::OfferRemoval(false),
        Answer::Chose(action) => action,
    });
    pace.wake();
}
