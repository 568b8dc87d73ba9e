//! The library as a list to choose from.

mod details;
mod list;
mod rows;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::input::{Binding, Chord, Inputs, Key, bound};
use crate::app::overlays::{Guide, Packing, add_guide};
use crate::app::shell::{Draw, Go, Mode, NoFileDialog, Notices, Place, Player, Share, Stage, Trail, platform};
use crate::dollar::names;
use crate::dollar::pack::Pack;
use crate::dollar::{Board, Game};
use crate::player::Change;
use crate::player::dollar::Opening;
use crate::store::{Library, LibraryError, SortBy};
use crate::words::{Language, Phrase, language, say};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Action {
    Open(u32),
    Details(u32),
    Edit(u32),
    Share(u32),
    Replay(u32, usize),
    Delete(u32),
    /// That game, or else the one last deleted here.
    Restore(Option<u32>),
    /// Starts or stops choosing games for a worksheet or a pack.
    Pick,
    /// Chooses a game, or takes it off the choice.
    Tick(u32),
    Print,
    /// Makes a pack of the chosen games, or else starts choosing them.
    Pack,
    Paste,
    Sort(SortBy),
    NextSort,
    Search,
    Random,
    Ask(Question),
    /// By that many pages.
    Scroll(i8),
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Scroll(-1), &[Chord::letter('u'), Chord::key(Key::PageUp)], Phrase("open-up")),
    Binding(Action::Scroll(1), &[Chord::letter('d'), Chord::key(Key::PageDown)], Phrase("open-down")),
    Binding(Action::Search, &[Chord::letter('/'), Chord::letter('f')], Phrase("open-search")),
    Binding(Action::Random, &[Chord::letter('r')], Phrase("open-random")),
    Binding(Action::Pick, &[Chord::letter('w')], Phrase("worksheet")),
    Binding(Action::Print, &[Chord::letter('p')], Phrase("open-print")),
    Binding(Action::Pack, &[Chord::letter('k')], Phrase("pack-make")),
    Binding(Action::Ask(Question::Path), &[Chord::ctrl('o')], Phrase("open-import")),
    Binding(Action::NextSort, &[Chord::letter('s')], Phrase("open-next-order")),
    Binding(Action::Restore(None), &[Chord::letter('z'), Chord::ctrl('z')], Phrase("open-undo")),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Path,
    Name(u32),
}

#[derive(Resource, Default)]
struct Listing {
    /// The games' numbers in the order shown, and the revision, order and search that this was worked out for.
    order: Vec<u32>,
    ordered_for: Option<(u64, SortBy, String, Language)>,
    search: String,
    wants_search_focus: bool,
    typed: String,
    /// A place in `order`, chosen by keyboard.
    cursor: Option<usize>,
    follow_cursor: bool,
    scroll_to_top: bool,
    pages_to_scroll: f32,
    /// The game last previewed, so that its file is read once.
    previewed: Option<(u32, Option<Game>)>,
    /// The boards of the rows that have been in view.
    pictured: HashMap<u32, Option<Board>>,
    details: Option<(u32, Game)>,
    /// What a dialog is asking for, and the answer so far.
    asking: Option<(Question, String)>,
    /// The highest number when the list was last shown, so that a newer game can be pointed out.
    highest_seen: u32,
    /// The games for a worksheet or a pack, while they are being chosen.
    ticked: Option<Vec<u32>>,
    is_for_pack: bool,
    deleted: Vec<u32>,
}

impl Listing {
    /// The number that is typed, or else chosen.
    fn chosen(&self) -> Option<u32> {
        self.typed.parse().ok().or_else(|| self.order.get(self.cursor?).copied())
    }

    fn point_at(&mut self, cursor: Option<usize>) {
        (self.cursor, self.follow_cursor) = (cursor.filter(|&cursor| cursor < self.order.len()), true);
    }

    /// The game last deleted here, of those that the library can bring back.
    fn last_deleted(&self, restorable: &[u32]) -> Option<&u32> {
        self.deleted.iter().rfind(|number| restorable.contains(number))
    }

    /// What choosing a game does.
    fn choose(&self, number: u32) -> Action {
        if self.ticked.is_some() { Action::Tick(number) } else { Action::Open(number) }
    }
}

pub(super) fn plugin(app: &mut App) {
    let highest_seen = highest(app.world().resource::<Player>().library());
    app.add_message::<Action>().insert_resource(Listing { highest_seen, ..default() });
    let guide =
        Guide::new(Phrase("open-a-game"), Phrase("open-rules")).mouse(Phrase("open-mouse")).touch(Phrase("open-touch"));
    add_guide(app, Mode::Open, guide.keys(KEYS));
    app.add_systems(OnEnter(Mode::Open), |mut listing: ResMut<Listing>, trail: Res<Trail>| {
        (listing.typed, listing.details, listing.asking) = default();
        if trail.here == Place::Picking {
            (listing.ticked, listing.is_for_pack) = (Some(Vec::new()), true);
        }
    });
    let systems = (read_keys.in_set(Stage::Input), act.in_set(Stage::Apply), put_in_order.in_set(Stage::Sync));
    app.add_systems(Update, systems.run_if(in_state(Mode::Open)));
    let screen = (list::draw.in_set(Draw::Screen), details::draw.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Open)));
}

fn highest(library: &Library) -> u32 {
    library.entries().last().map_or(0, |entry| entry.number)
}

fn put_in_order(player: Res<Player>, mut listing: ResMut<Listing>) {
    let (library, order, listing) = (player.library(), player.options.sortby, &mut *listing);
    let wanted = (library.revision(), order, listing.search.clone(), language());
    let before = listing.ordered_for.replace(wanted.clone());
    if before.as_ref() == Some(&wanted) {
        return;
    }
    listing.pictured.clear();
    listing.scroll_to_top = before.is_some_and(|(_, by, search, _)| by != order || search != listing.search);
    listing.order = library
        .sorted(order)
        .into_iter()
        .filter(|entry| entry.matches(&listing.search))
        .map(|entry| entry.number)
        .collect();
    listing.ticked.iter_mut().for_each(|ticked| ticked.retain(|&number| library.entry(number).is_some()));
    listing.details = listing.details.take().and_then(|(number, _)| Some((number, library.load(number).ok()?)));
    let newest = Some(highest(library)).filter(|&newest| newest > listing.highest_seen);
    listing.point_at(listing.order.iter().position(|&number| Some(number) == newest));
    (listing.previewed, listing.highest_seen) = (None, listing.highest_seen.max(highest(library)));
}

fn read_keys(
    inputs: Res<Inputs>,
    mut listing: ResMut<Listing>,
    (mut actions, mut go, mut notices): (MessageWriter<Action>, MessageWriter<Go>, ResMut<Notices>),
) {
    let listing = &mut *listing;
    for press in inputs.presses() {
        let last = listing.order.len().saturating_sub(1);
        match (press.key, listing.chosen()) {
            (Key::Enter | Key::Char('i' | 'e'), None) => notices.refuse(say!("open-choose-first")),
            (Key::Enter | Key::Char('i' | 'e'), Some(number)) => {
                listing.typed.clear();
                actions.write(match press.key {
                    Key::Enter => listing.choose(number),
                    Key::Char('i') => Action::Details(number),
                    _ => Action::Edit(number),
                });
            }
            (Key::Char('0'..='9') | Key::Backspace, _) => {
                match press.character() {
                    Some(digit) => listing.typed.push(digit),
                    None => _ = listing.typed.pop(),
                }
                listing.typed.truncate(9);
                listing.point_at(listing.order.iter().position(|&number| Ok(number) == listing.typed.parse()));
            }
            (Key::Up | Key::Down | Key::Home | Key::End, _) => {
                listing.typed.clear();
                listing.point_at(Some(match (press.key, listing.cursor) {
                    (Key::End, _) => last,
                    (Key::Up, Some(cursor)) => cursor.saturating_sub(1),
                    (Key::Down, Some(cursor)) => (cursor + 1).min(last),
                    _ => 0,
                }));
            }
            (Key::Escape, _) if !listing.typed.is_empty() => listing.typed.clear(),
            (Key::Escape, _) if listing.ticked.is_some() => listing.ticked = None,
            (Key::Escape, _) if !listing.search.is_empty() => listing.search.clear(),
            (Key::Escape, _) => _ = go.write(Go::Back),
            _ => _ = actions.write_batch(bound(KEYS, press)),
        }
    }
}

fn act(
    (mut actions, mut no_dialog): (MessageReader<Action>, MessageReader<NoFileDialog>),
    (mut listing, mut player, mut notices): (ResMut<Listing>, ResMut<Player>, ResMut<Notices>),
    (mut go, mut shares, mut packing): (MessageWriter<Go>, MessageWriter<Share>, MessageWriter<Packing>),
) {
    if no_dialog.read().count() > 0 {
        listing.asking = Some((Question::Path, String::new()));
    }
    for &action in actions.read() {
        let shown = listing.details.take().map(|(_, game)| game);
        let mut carry_out = || -> Result<(), LibraryError> {
            let library = player.library();
            match action {
                Action::Open(number) => _ = go.write(Go::To(Place::Game(Opening::Number(number)))),
                Action::Details(number) => listing.details = Some((number, library.load(number)?)),
                Action::Share(number) => _ = shares.write(Share::Offer(Box::new(library.load(number)?))),
                Action::Edit(number) => {
                    let Game { name, board, .. } = library.load(number)?;
                    go.write(Go::To(Place::Sandbox(Some((say!("name-of-copy", name), board.into())))));
                }
                Action::Replay(number, play) => {
                    let play = shown.as_ref().and_then(|game| game.plays.get(play)).cloned();
                    go.write_batch(play.map(|play| Go::To(Place::Game(Opening::Replay(number, play)))));
                }
                Action::Delete(number) => {
                    player.change(Change::Delete(number));
                    listing.deleted.push(number);
                }
                Action::Restore(number) => match number.or(listing.last_deleted(library.deleted()).copied()) {
                    Some(number) => {
                        listing.deleted.retain(|&deleted| deleted != number);
                        player.change(Change::Restore(number));
                    }
                    None => notices.refuse(say!("nothing-to-undo")),
                },
                Action::Pick => {
                    (listing.ticked, listing.is_for_pack) = (listing.ticked.is_none().then(Vec::new), false)
                }
                Action::Tick(number) => {
                    let ticked = listing.ticked.get_or_insert_default();
                    if ticked.extract_if(.., |ticked| *ticked == number).count() == 0 {
                        ticked.push(number);
                    }
                }
                Action::Print => match listing.ticked.take_if(|ticked| !ticked.is_empty()) {
                    Some(ticked) => {
                        _ = shares.write(Share::Worksheet(
                            ticked.into_iter().map(|number| library.load(number)).collect::<Result<_, _>>()?,
                        ))
                    }
                    None => notices.refuse(say!("open-tick-first")),
                },
                Action::Pack => match &listing.ticked {
                    None => (listing.ticked, listing.is_for_pack) = (Some(Vec::new()), true),
                    Some(ticked) if ticked.is_empty() => notices.refuse(say!("open-tick-first")),
                    Some(ticked) => {
                        let games: Vec<_> =
                            ticked.iter().map(|&number| library.load(number)).collect::<Result<_, _>>()?;
                        match Pack::check(&games).map(|()| packing.write(Packing::New(String::new(), games))) {
                            Ok(_) => listing.ticked = None,
                            Err(why) => notices.refuse(why),
                        }
                    }
                },
                Action::Paste => _ = packing.write(Packing::Paste(Phrase("open-code"))),
                Action::Sort(order) => player.options.sortby = order,
                Action::NextSort => {
                    let now = player.options.sortby;
                    player.options.sortby =
                        SortBy::ALL.into_iter().cycle().skip_while(|&order| order != now).nth(1).unwrap_or(now);
                }
                Action::Search => listing.wants_search_focus = true,
                Action::Random => match listing.order.get(player.dice().below(listing.order.len())) {
                    Some(&number) => _ = go.write(Go::To(Place::Game(Opening::Number(number)))),
                    None => notices.refuse(say!("open-none-listed")),
                },
                Action::Ask(Question::Path) if platform::offer_upload() => {}
                Action::Ask(question) => {
                    let name = shown
                        .as_ref()
                        .filter(|_| matches!(question, Question::Name(_)))
                        .map(|game| names::name(&game.name));
                    listing.asking = Some((question, name.unwrap_or_default()));
                }
                Action::Scroll(pages) => listing.pages_to_scroll += f32::from(pages),
            }
            Ok(())
        };
        if let Err(error) = carry_out() {
            notices.refuse(error);
        }
    }
}
