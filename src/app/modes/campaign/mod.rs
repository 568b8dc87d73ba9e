//! The campaign as a road, a chapter to a screen, with a townsperson's line at each stop.

mod road;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::app::input::{Binding, Chord, Inputs, Key, bound, bound_button, escape_goes_back};
use crate::app::overlays::{Guide, Packing, add_guide};
use crate::app::shell::{Draw, Go, Mode, Place, Player, Share, Sound, Stage, Trail};
use crate::app::theme::{Bar, Button, Form, Palette, Scene, Screen, icon, widgets};
use crate::dollar::campaign::{self, Kind, Level, chapters};
use crate::player::Profile;
use crate::words::{Phrase, say};

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    Play,
    Choose(&'static Level),
    /// By that many stops, or chapters.
    Walk(isize),
    Travel(isize),
    Worksheet,
    Pack,
    Ending,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Play, &[Chord::key(Key::Enter), Chord::letter(' ')], Phrase("play")),
    Binding(Action::Walk(-1), &[Chord::key(Key::Left), Chord::key(Key::Up)], Phrase("road-back")),
    Binding(Action::Walk(1), &[Chord::key(Key::Right), Chord::key(Key::Down)], Phrase("road-on")),
    Binding(Action::Travel(-1), &[Chord::key(Key::PageUp)], Phrase("road-earlier")),
    Binding(Action::Travel(1), &[Chord::key(Key::PageDown)], Phrase("road-later")),
    Binding(Action::Worksheet, &[Chord::letter('w')], Phrase("worksheet")),
    Binding(Action::Pack, &[Chord::letter('k')], Phrase("pack-make")),
];

/// The chosen stop, whose chapter is on the screen.
#[derive(Resource, Deref)]
struct ChosenStop(&'static Level);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    let rules = Phrase("campaign-rules");
    let guide = Guide::new(Phrase("campaign"), rules).touch(Phrase("campaign-touch"));
    add_guide(app, Mode::Campaign, guide.keys(KEYS));
    app.add_systems(OnEnter(Mode::Campaign), arrive);
    app.add_systems(
        Update,
        (escape_goes_back, act, mark_chapter.after(act)).in_set(Stage::Input).run_if(in_state(Mode::Campaign)),
    );
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Campaign)));
}

fn arrive(mut commands: Commands, trail: Res<Trail>, player: Res<Player>) {
    let just_played = || campaign::levels().find(|level| trail.came_back_from == Some(Place::level(level)));
    let short_of_stars = || campaign::road().find(|level| player.campaign.stars(level) < 3);
    let level = match trail.here {
        Place::Campaign(Some(chapter)) => first_unfinished(chapter, &player),
        _ => just_played().or_else(|| player.campaign.next_level()).or_else(short_of_stars),
    };
    commands.insert_resource(ChosenStop(level.unwrap_or(&chapters()[0].levels[0])));
}

/// So that a browser's reload comes back to it.
fn mark_chapter(chosen: Res<ChosenStop>, mut trail: ResMut<Trail>) {
    if chosen.is_changed() && matches!(trail.here, Place::Campaign(_)) {
        trail.here = Place::Campaign(Some(chosen.chapter().index));
    }
}

fn first_unfinished(chapter: usize, profile: &Profile) -> Option<&'static Level> {
    let levels = &chapters().get(chapter)?.levels;
    levels.iter().find(|level| profile.campaign.stars(level) == 0).or(levels.first())
}

fn act(
    (inputs, mut clicked, player): (Res<Inputs>, MessageReader<Action>, Res<Player>),
    (mut chosen, mut packing): (ResMut<ChosenStop>, MessageWriter<Packing>),
    (mut go, mut shares, mut sounds): (MessageWriter<Go>, MessageWriter<Share>, MessageWriter<Sound>),
) {
    for action in inputs
        .presses()
        .filter(|press| !press.is_echo)
        .filter_map(|press| bound(KEYS, press))
        .chain(clicked.read().copied())
    {
        let (level, chapter) = (chosen.0, chosen.chapter());
        let next = match action {
            Action::Play => {
                go.write(Go::To(Place::level(level)));
                return;
            }
            Action::Ending => {
                go.write(Go::To(Place::Ending));
                return;
            }
            Action::Worksheet => {
                shares.write(Share::Worksheet(chapter.games()));
                return;
            }
            Action::Pack if level.kind == Kind::Insurance => None,
            Action::Pack => {
                packing.write(Packing::New(chapter.place(), chapter.games()));
                return;
            }
            Action::Choose(level) => Some(level),
            Action::Walk(by) => level.index.checked_add_signed(by).and_then(|index| campaign::levels().nth(index)),
            Action::Travel(by) => {
                chapter.index.checked_add_signed(by).and_then(|index| first_unfinished(index, &player))
            }
        };
        if let Some(next) = next {
            chosen.0 = next;
            sounds.write(Sound::Tick);
        }
    }
}

fn draw(
    mut contexts: EguiContexts,
    (chosen, player): (Res<ChosenStop>, Res<Player>),
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let chapter = chosen.chapter();
    let mut screen = Screen::new(ctx, Scene::chapter(chapter.index).close_up(), |colours| colours.orange);
    let (form, totals) = (screen.form, player.campaign.totals());
    if chapter.levels.iter().all(|level| player.campaign.stars(level) > 0) {
        screen.light_town();
    }
    let on_road = chapters().iter().filter(|chapter| !chapter.is_extra).count();
    let above = match chapter.is_extra {
        true => say!("road-aside"),
        false => say!("road-chapter", number = chapter.index + 1, chapters = on_road),
    };
    screen.header(
        &if form == Form::Tall { above } else { format!("{above} · {}", chapter.title()) },
        &chapter.place(),
        |ui| {
            let count = format!("{} / {}", totals.stars, totals.most_stars);
            let about = say!(
                "road-totals",
                stars = totals.stars,
                most = totals.most_stars,
                finished = totals.finished,
                levels = totals.levels
            );
            let room = widgets::plate(
                ui,
                egui::vec2(if form == Form::Tall { 92.0 } else { 124.0 }, form.control_height()),
                "stars",
                &about,
                &about,
            );
            widgets::star(ui, room.left_center() + egui::vec2(12.0, 0.0), 20.0, true);
            widgets::put_figure(
                ui,
                room.with_min_x(room.left() + 26.0),
                egui::Align2::CENTER_CENTER,
                &count,
                18.0,
                Palette::of(ui).text,
            );
        },
    );
    let mut bar = screen.cut_bar();
    let idea = screen.cut_bottom(if form == Form::Tall { 56.0 } else { 38.0 });
    let room = screen.rect;
    let ui = &mut screen.ui("road", room);
    actions.write_batch(road::show(ui, chosen.0, &player));
    widgets::caption(ui, idea, &chapter.idea(), screen.palette.panel, screen.palette.text);

    let travel = |by: isize, glyph| {
        let there = chapter.index.checked_add_signed(by).and_then(|index| chapters().get(index));
        let button = match there.filter(|_| form == Form::Wide).map(|chapter| chapter.place()) {
            Some(place) => Button::labelled(by, if by < 0 { format!("‹  {place}") } else { format!("{place}  ›") }),
            None => bound_button(KEYS, &Action::Travel(by)).icon_only(glyph),
        };
        (button.only_if(there.is_some(), Phrase("road-ends")), Action::Travel(by))
    };
    let handout = |(action, glyph)| (bound_button(KEYS, &action).icon(glyph), action);
    let handouts = [(Action::Worksheet, icon::PRINTER), (Action::Pack, icon::PACKAGE)].map(handout);
    let more = handouts.into_iter().filter(|_| chosen.kind != Kind::Insurance).collect();
    let ending = player.campaign.has_ended().then(|| (Button::new(Phrase("to-ending")).spare(), Action::Ending));
    let (back, on) = (travel(-1, icon::CARET_LEFT), travel(1, icon::CARET_RIGHT));
    let (left, right) = match form {
        Form::Short => (Vec::from_iter(ending), vec![back, on]),
        _ => (vec![back], ending.into_iter().chain([on]).collect()),
    };
    actions.write_batch(Bar { left, right, more }.show(&mut bar));
}
