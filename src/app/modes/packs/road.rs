//! A pack as a short road of its own.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{Removed, find_pars, in_view};
use crate::app::input::{Binding, Chord, Inputs, Key, bound, bound_button, escape_goes_back};
use crate::app::overlays::{Guide, Packing, add_guide};
use crate::app::shell::{Draw, Go, Mode, Notices, Place, Player, Sound, Stage, Trail};
use crate::app::theme::road::{self, Greeting};
use crate::app::theme::{Bar, Button, Form, Scene, Screen, icon, widgets};
use crate::dollar::pack::End;
use crate::player::Profile;
use crate::player::dollar::{Opening, Origin, Stop};
use crate::player::packs::Held;
use crate::words::{Phrase, say};

const MOST_IN_A_STRETCH: usize = 8;

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    Play,
    SkipLessons,
    Choose(usize),
    /// By that many stops, or stretches.
    Walk(isize),
    Travel(isize),
    SendResult,
    Share,
    Results,
    Reveal,
    AllPacks,
    Remove,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Play, &[Chord::key(Key::Enter), Chord::letter(' ')], Phrase("play")),
    Binding(Action::Walk(-1), &[Chord::key(Key::Left), Chord::key(Key::Up)], Phrase("pack-board-before")),
    Binding(Action::Walk(1), &[Chord::key(Key::Right), Chord::key(Key::Down)], Phrase("pack-board-after")),
    Binding(Action::Travel(-1), &[Chord::key(Key::PageUp)], Phrase("pack-earlier")),
    Binding(Action::Travel(1), &[Chord::key(Key::PageDown)], Phrase("pack-later")),
    Binding(Action::SendResult, &[Chord::letter('r')], Phrase("results-send")),
    Binding(Action::Share, &[Chord::letter('s')], Phrase("share")),
    Binding(Action::Results, &[Chord::letter('t')], Phrase("results")),
    Binding(Action::AllPacks, &[Chord::letter('k')], Phrase("packs-all")),
    Binding(Action::SkipLessons, &[], Phrase("pack-skip-lessons")),
    Binding(Action::Remove, &[], Phrase("pack-remove")),
];

/// The place of the chosen stop.
#[derive(Resource, Default)]
struct Chosen(usize);

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Chosen>();
    let guide = Guide::new(Phrase("packs"), Phrase("packs-rules")).touch(Phrase("pack-touch"));
    add_guide(app, Mode::Pack, guide.keys(KEYS));
    let systems = (arrive.run_if(resource_changed::<Trail>), find_pars, escape_goes_back, act).chain();
    app.add_systems(Update, systems.in_set(Stage::Input).run_if(in_state(Mode::Pack)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Pack)));
}

fn arrive(trail: Res<Trail>, player: Res<Player>, mut chosen: ResMut<Chosen>) {
    let Some(held) = in_view(&trail, &player) else { return };
    chosen.0 = match trail.came_back_from {
        Some(Place::Game(Opening::Game(_, Origin::Pack(id, Stop::Board(place))))) if id == held.pack.id() => place,
        _ => held.next_from(0).unwrap_or(held.pack.games().len() - 1),
    };
}

/// The stops that share the screen with that one. A long road is cut into stretches of one length.
fn stretch(held: &Held, place: usize) -> Range<usize> {
    let boards = held.pack.games().len();
    let length = boards.div_ceil(boards.div_ceil(MOST_IN_A_STRETCH));
    let start = place / length * length;
    start..(start + length).min(boards)
}

fn act(
    (inputs, mut clicked, trail): (Res<Inputs>, MessageReader<Action>, Res<Trail>),
    (mut chosen, mut removed, mut player): (ResMut<Chosen>, ResMut<Removed>, ResMut<Player>),
    (mut go, mut packing): (MessageWriter<Go>, MessageWriter<Packing>),
    (mut notices, mut sounds): (ResMut<Notices>, MessageWriter<Sound>),
) {
    let pressed = inputs.presses().filter(|press| !press.is_echo).filter_map(|press| bound(KEYS, press));
    for action in pressed.chain(clicked.read().copied()) {
        let Some(held) = in_view(&trail, &player) else { return };
        let (pack, here) = (held.pack.clone(), chosen.0);
        let mut play = |opening: Option<Opening>| _ = go.write_batch(opening.map(Place::Game).map(Go::To));
        let mut next = None;
        match action {
            Action::Play => play(held.opening(player.lesson_due().unwrap_or(Stop::Board(here)))),
            Action::SkipLessons => play(held.opening(Stop::Board(here))),
            Action::Reveal => play(player.reveal_challenge(pack.id(), say!("challenge-sender"))),
            Action::Choose(place) => next = Some(place),
            Action::Walk(by) => next = here.checked_add_signed(by),
            Action::Travel(..0) => next = stretch(held, here).start.checked_sub(1),
            Action::Travel(_) => next = Some(stretch(held, here).end),
            Action::SendResult if !held.is_begun() => notices.refuse(say!("results-play-first")),
            Action::SendResult => _ = packing.write(Packing::SendResult(pack.clone())),
            Action::Share => _ = packing.write(Packing::Share(pack.clone())),
            Action::Results => _ = go.write(Go::To(Place::Results(pack.clone()))),
            Action::AllPacks => _ = go.write(Go::Instead(Place::Packs)),
            Action::Remove => {
                removed.0 = player.packs.remove(pack.id());
                notices.tell_on_arrival(say!("pack-removed", title = pack.title()));
                go.write(Go::Instead(Place::Packs));
            }
        }
        if let Some(next) = next.filter(|&next| next < pack.games().len()) {
            chosen.0 = next;
            sounds.write(Sound::Tick);
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    (chosen, trail, player): (Res<Chosen>, Res<Trail>, Res<Player>),
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), Some(held)) = (contexts.ctx_mut(), in_view(&trail, &player)) else { return };
    let (pack, mut screen) = (&held.pack, Screen::new(ctx, Scene::GAME.close_up(), |colours| colours.orange));
    let (here, is_done) = (chosen.0.min(pack.games().len() - 1), held.next_from(0).is_none());
    if is_done {
        screen.celebrate();
    }
    screen.header(&held.standing(), &pack.title(), |_| {});
    let (mut bar_room, places) = (screen.cut_bar(), stretch(held, here));
    let caption = screen.cut_bottom(if screen.form == Form::Tall { 56.0 } else { 38.0 });
    let stop = |place: usize| {
        let (number, stars) = (place + 1, held.stars(place));
        road::Stop { number, stars, label: say!("pack-stop", number, name = pack.title_of(place), stars) }
    };
    let greeting = Greeting {
        name: pack.title_of(here),
        line: line(held, here, &player),
        figures: figures(held, here, &player),
        board: &pack.games()[here].board,
        button: bound_button(KEYS, &Action::Play).primary_if(!is_done || held.is_own),
    };
    let runs_on = [places.start > 0, places.end < pack.games().len()].map(|more| more || places.len() == 1);
    let (room, stops) = (screen.rect, Vec::from_iter(places.clone().map(stop)));
    let ui = &mut screen.ui("road", room);
    let pressed = road::show(ui, &stops, here - places.start, runs_on, greeting).map(|place| places.start + place);
    actions.write_batch(pressed.map(|place| if place == here { Action::Play } else { Action::Choose(place) }));
    widgets::caption(ui, caption, &guidance(held), screen.palette.panel, screen.palette.text);
    actions.write_batch(bar(held, places, &player).show(&mut bar_room));
}

/// What the townsperson says.
fn line(held: &Held, place: usize, profile: &Profile) -> String {
    match (held.effort(place).map(|effort| (effort.end, effort.length())), held.pack.challenge()) {
        _ if profile.lesson_due().is_some() => say!("pack-line-lessons"),
        (Some((End::Won, moves)), Some(win)) if !held.is_own => {
            let order =
                ["fewer", "same", "more"][usize::from(moves >= win.length()) + usize::from(moves > win.length())];
            say!("challenge-line", order, moves, theirs = win.length())
        }
        (Some((End::Won, _)), _) if held.stars(place) == 3 => say!("road-perfect"),
        (Some((End::Won, _)), _) => say!("road-thanks"),
        (Some((End::CalledImpossible, _)), _) => say!("road-no-win"),
        (Some((End::Unfinished, _)), _) => say!("pack-line-unfinished"),
        _ if held.pack.has_riddles() => say!("pack-line-riddle"),
        _ => say!("pack-line-new"),
    }
}

fn figures(held: &Held, place: usize, profile: &Profile) -> String {
    let shows_par = profile.options.best && (held.is_finished(place) || !held.pack.has_riddles());
    let par = held.par(place).filter(|_| shows_par).map(|_| held.table().par_in_words(place));
    let best = held.effort(place).filter(|it| it.end == End::Won).map(|win| say!("meter-best", best = win.length()));
    let people = say!("people", people = held.pack.games()[place].board.people().len());
    Vec::from_iter([Some(people), par, best].into_iter().flatten()).join(" · ")
}

fn guidance(held: &Held) -> String {
    match held.next_from(0) {
        _ if held.is_own => say!("pack-guide-own"),
        None => say!("pack-guide-done"),
        _ if held.pack.challenge().is_some() && held.hides_challenge() => say!("challenge-guide"),
        _ if held.pack.games().len() == 1 => say!("pack-guide-one"),
        _ => say!("pack-guide"),
    }
}

fn bar(held: &Held, places: Range<usize>, profile: &Profile) -> Bar<Action> {
    let (item, boards) = (|action| (bound_button(KEYS, &action), action), held.pack.games().len());
    let travel = |by, glyph, is_there| {
        (item(Action::Travel(by)).0.icon_only(glyph).only_if(is_there, Phrase("road-ends")), Action::Travel(by))
    };
    let mut bar = Bar::default();
    if places.len() < boards {
        bar.left =
            vec![travel(-1, icon::CARET_LEFT, places.start > 0), travel(1, icon::CARET_RIGHT, places.end < boards)];
    }
    if held.pack.challenge().is_some() && !held.is_own {
        let reveal = match held.hides_challenge() {
            true => Button::new(Phrase("challenge-give-up")).costing(say!("costs-a-star")),
            false => Button::new(Phrase("challenge-their-moves")),
        };
        bar.left.push((reveal.tip(Phrase("challenge-tip")), Action::Reveal));
    }
    let send = item(Action::SendResult).0.only_if(held.is_begun(), Phrase("results-play-first"));
    let send = (send.primary_if(!held.is_own && held.next_from(0).is_none()), Action::SendResult);
    let senders = vec![item(Action::Share), item(Action::Results)];
    (bar.right, bar.more) = if held.is_own { (senders, vec![send]) } else { (vec![send], senders) };
    bar.more.extend(profile.lesson_due().map(|_| item(Action::SkipLessons)));
    bar.more.extend([Action::AllPacks, Action::Remove].map(item));
    bar
}
