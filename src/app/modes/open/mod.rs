//! The library as a list to choose from.

mod details;
mod list;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::input::{Binding, Chord, Inputs, Key, bound};
use crate::app::kept::Kept;
use crate::app::launch::Launch;
use crate::app::overlays::{Guide, Notices, add_guide};
use crate::app::platform;
use crate::app::sharing::{Share, Sharing};
use crate::app::shell::{Draw, Games, Mode, Stage};
use crate::dollar::Game;
use crate::seed::{Dice, fresh_seed};
use crate::store::{Options, SortBy};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
enum Action {
    Open(u32),
    Details(u32),
    Edit(u32),
    Replay(u32, usize),
    Delete(u32),
    Restore,
    /// Puts a game on the worksheet, or takes it off.
    Tick(u32),
    Worksheet,
    Sort(SortBy),
    NextSort,
    Random,
    Ask(Question),
    /// By that many pages.
    Scroll(i8),
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Scroll(-1), &[Chord::letter('u'), Chord::key(Key::PageUp)], "Scroll up"),
    Binding(Action::Scroll(1), &[Chord::letter('d'), Chord::key(Key::PageDown)], "Scroll down"),
    Binding(Action::Random, &[Chord::letter('r')], "Random game"),
    Binding(Action::Ask(Question::Path), &[Chord::ctrl('o')], "Import files"),
    Binding(Action::NextSort, &[Chord::letter('s')], "Change the order"),
    Binding(Action::Restore, &[Chord::letter('z'), Chord::ctrl('z')], "Undo a deletion"),
];

const CONTROLS: &[(&str, &str)] = &[
    ("Click, or type a number and Return", "Open a game"),
    ("Hold Shift", "Preview the game under the pointer"),
    ("↑ ↓ Home End", "Choose a game; Return opens it"),
    ("I", "Its plays and more"),
    ("E", "Edit a copy in the sandbox"),
    ("Drop a file", "Import it"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Code,
    Path,
    Name(u32),
}

#[derive(Resource, Default)]
struct Shelf {
    /// The games' numbers in the order shown, and what that order was worked out for.
    order: Vec<u32>,
    ordered_for: Option<(u64, SortBy)>,
    typed: String,
    /// A place in `order`, chosen by keyboard.
    cursor: Option<usize>,
    follow_cursor: bool,
    pages_to_scroll: f32,
    /// The game last previewed, so that its file is read once.
    previewed: Option<(u32, Option<Game>)>,
    details: Option<(u32, Game)>,
    /// What a dialog is asking for, and the answer so far.
    asking: Option<(Question, String)>,
    /// The highest number when the list was last shown, so that a newer game can be pointed out.
    highest_seen: u32,
    ticked: Vec<u32>,
    deleted: Vec<u32>,
}

impl Shelf {
    /// The number that is typed, or else chosen.
    fn chosen(&self) -> Option<u32> {
        self.typed.parse().ok().or_else(|| self.order.get(self.cursor?).copied())
    }

    fn point_at(&mut self, cursor: Option<usize>) {
        (self.cursor, self.follow_cursor) = (cursor.filter(|&cursor| cursor < self.order.len()), true);
    }
}

pub(super) fn plugin(app: &mut App) {
    let highest_seen = highest(app.world().resource::<Games>());
    app.add_message::<Action>().insert_resource(Shelf { highest_seen, ..default() });
    let rules = &["These are your games, with how often and how well you have solved each. Fewer moves are better."];
    add_guide(app, Mode::Open, Guide::new("Open a game", rules, CONTROLS).keys(KEYS));
    app.add_systems(OnEnter(Mode::Open), refresh);
    let systems = (read_keys.in_set(Stage::Input), act.in_set(Stage::Apply), put_in_order.in_set(Stage::Sync));
    app.add_systems(Update, systems.run_if(in_state(Mode::Open)));
    let screen = (list::draw.in_set(Draw::Screen), details::draw.in_set(Draw::Overlays));
    app.add_systems(EguiPrimaryContextPass, screen.run_if(in_state(Mode::Open)));
}

fn highest(games: &Games) -> u32 {
    games.entries().last().map_or(0, |entry| entry.number)
}

fn refresh(mut games: ResMut<Games>, mut shelf: ResMut<Shelf>) {
    games.refresh();
    (shelf.typed, shelf.details, shelf.asking) = default();
}

fn put_in_order(games: Res<Games>, options: Res<Kept<Options>>, mut shelf: ResMut<Shelf>) {
    let wanted = Some((games.revision(), options.sortby));
    if std::mem::replace(&mut shelf.ordered_for, wanted) != wanted {
        shelf.order = games.sorted(options.sortby).iter().map(|entry| entry.number).collect();
        shelf.ticked.retain(|&number| games.entry(number).is_some());
        let newest = Some(highest(&games)).filter(|&newest| newest > shelf.highest_seen);
        let place = shelf.order.iter().position(|&number| Some(number) == newest);
        shelf.point_at(place);
        (shelf.previewed, shelf.highest_seen) = (None, shelf.highest_seen.max(highest(&games)));
    }
}

fn read_keys(
    inputs: Res<Inputs>,
    mut shelf: ResMut<Shelf>,
    mut actions: MessageWriter<Action>,
    (mut mode, mut notices): (ResMut<NextState<Mode>>, ResMut<Notices>),
) {
    for press in inputs.presses() {
        let last = shelf.order.len().saturating_sub(1);
        let on_chosen = match press.key {
            Key::Enter => Action::Open,
            Key::Char('i') => Action::Details,
            Key::Char('e') => Action::Edit,
            Key::Char('0'..='9') | Key::Backspace => {
                match press.character() {
                    Some(digit) => shelf.typed.push(digit),
                    None => _ = shelf.typed.pop(),
                }
                shelf.typed.truncate(9);
                let typed = shelf.typed.parse().ok();
                let place = shelf.order.iter().position(|&number| Some(number) == typed);
                shelf.point_at(place);
                continue;
            }
            Key::Up | Key::Down | Key::Home | Key::End => {
                let place = match (press.key, shelf.cursor) {
                    (Key::End, _) => last,
                    (Key::Up, Some(cursor)) => cursor.saturating_sub(1),
                    (Key::Down, Some(cursor)) => (cursor + 1).min(last),
                    _ => 0,
                };
                shelf.typed.clear();
                shelf.point_at(Some(place));
                continue;
            }
            Key::Escape if !shelf.typed.is_empty() => return shelf.typed.clear(),
            Key::Escape | Key::Back => return mode.set(Mode::Menu),
            _ => {
                actions.write_batch(bound(KEYS, press));
                continue;
            }
        };
        match shelf.chosen() {
            Some(number) => _ = actions.write(on_chosen(number)),
            None => notices.refuse("First type a game's number, or choose one with ↑ and ↓."),
        }
        shelf.typed.clear();
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (mut shelf, mut games, mut options): (ResMut<Shelf>, ResMut<Games>, ResMut<Kept<Options>>),
    (mut launches, mut shares): (MessageWriter<Launch>, MessageWriter<Share>),
    mut notices: ResMut<Notices>,
) {
    for &action in actions.read() {
        let shown = shelf.details.take();
        let mut carry_out = || -> Result<(), Box<dyn std::error::Error>> {
            match action {
                Action::Open(number) => _ = launches.write(Launch::Number(number)),
                Action::Details(number) => shelf.details = Some((number, games.load(number)?)),
                Action::Edit(number) => _ = launches.write(Launch::Edit(Box::new(games.load(number)?))),
                Action::Replay(number, play) => {
                    let play = shown.as_ref().and_then(|(_, game)| game.plays.get(play)).cloned();
                    launches.write_batch(play.map(|play| Launch::Replay(number, play)));
                }
                Action::Delete(number) => {
                    games.delete(number)?;
                    shelf.deleted.push(number);
                }
                Action::Restore => _ = games.restore(shelf.deleted.pop().ok_or("nothing has been deleted here")?)?,
                Action::Tick(number) if shelf.ticked.contains(&number) => {
                    shelf.ticked.retain(|&ticked| ticked != number)
                }
                Action::Tick(number) => shelf.ticked.push(number),
                Action::Worksheet => {
                    let games = shelf.ticked.drain(..).map(|number| games.load(number)).collect::<Result<_, _>>()?;
                    shares.write(Share { games, how: Sharing::Worksheet });
                }
                Action::Sort(order) => options.sortby = order,
                Action::NextSort => {
                    let mut orders = SortBy::ALL.into_iter().cycle().skip_while(|&order| order != options.sortby);
                    options.sortby = orders.nth(1).unwrap_or(options.sortby);
                }
                Action::Random => {
                    let place = Dice::new("random game", &fresh_seed(), 0).below(shelf.order.len());
                    launches.write(Launch::Number(*shelf.order.get(place).ok_or("the library is empty")?));
                }
                Action::Ask(Question::Path) if platform::offer_upload() => {}
                Action::Ask(question) => {
                    let name = shown
                        .as_ref()
                        .filter(|_| matches!(question, Question::Name(_)))
                        .map(|(_, game)| game.name.clone());
                    shelf.asking = Some((question, name.unwrap_or_default()));
                }
                Action::Scroll(pages) => shelf.pages_to_scroll += f32::from(pages),
            }
            Ok(())
        };
        if let Err(error) = carry_out() {
            notices.refuse(error);
        }
    }
}
