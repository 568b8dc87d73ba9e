//! The screen of Insurance: place as few dollars as will survive a debt. The rules are [`Attempt`]'s.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::app::board::{
    Gestures, Happened, Mark, Navigate, OnField, Typed, View, WALKING, ZOOM_BY_MOUSE, ZOOM_BY_TOUCH,
    caption_and_timeline, field_with_strip, timeline_height, verdict_card,
};
use crate::app::input::{Binding, Chord, Input, Inputs, Key, Pointer, REDO, UNDO, bound, bound_button, transport};
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Field, Go, Mode, Notices, Pace, Place, Player, Stage, Trail};
use crate::app::theme::{Bar, Button, Form, Scene, Screen, icon, widgets};
use crate::dollar::campaign::{Kind, levels};
use crate::dollar::coach::{Slideshow, who};
use crate::player::Profile;
use crate::player::dollar::Onward;
use crate::player::insurance::{Attempt, Command};
use crate::words::{Phrase, say};

#[derive(Message, Clone, Copy, PartialEq)]
enum Action {
    Do(Command),
    Next,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Do(Command::Test), &[Chord::key(Key::Enter), Chord::letter('t')], Phrase("insure-test")),
    Binding(Action::Do(Command::Clear), &[Chord::letter('x'), Chord::letter('r')], Phrase("clear")),
    Binding(Action::Do(Command::Undo), UNDO, Phrase("undo")),
    Binding(Action::Do(Command::Redo), REDO, Phrase("redo")),
    Binding(Action::Do(Command::Hint), &[Chord::letter('h')], Phrase("hint")),
    Binding(Action::Do(Command::Close), &[Chord::key(Key::Escape)], Phrase("insure-again")),
    Binding(Action::Next, &[Chord::letter(' '), Chord::letter('n')], Phrase("next-level")),
];

#[derive(Resource, Deref, DerefMut)]
struct Insuring(Attempt);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
    let guide = Guide::new(Phrase("insurance"), Phrase("insure-rules"))
        .mouse(Phrase("insure-mouse"))
        .touch(Phrase("insure-touch"));
    add_guide(
        app,
        Mode::Insurance,
        guide.mouse(ZOOM_BY_MOUSE).touch(ZOOM_BY_TOUCH).keys(WALKING).keys(KEYS).keys(transport::KEYS),
    );
    app.add_systems(OnEnter(Mode::Insurance), arrive);
    let systems =
        (read_input.in_set(Stage::Input), apply_actions.in_set(Stage::Apply), show_dollars.in_set(Stage::Sync));
    app.add_systems(Update, systems.run_if(in_state(Mode::Insurance)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Insurance)));
}

fn arrive(
    mut commands: Commands,
    (trail, player): (Res<Trail>, Res<Player>),
    (mut on_field, mut view): (ResMut<OnField>, ResMut<View>),
) {
    let Place::Insurance(level) = trail.here else { return };
    on_field.show(level.game.board.draft());
    view.refit(false);
    commands.insert_resource(Insuring(Attempt::open(level, &player)));
}

fn read_input(
    (inputs, attempt, mut gestures): (Res<Inputs>, Res<Insuring>, Gestures),
    (mut actions, mut go): (MessageWriter<Action>, MessageWriter<Go>),
) {
    let cursor = attempt.slideshow().map(Slideshow::cursor);
    for input in inputs.iter() {
        let action = match input {
            Input::Key(press) if press.is_echo => continue,
            Input::Key(press) if press.key == Key::Escape && cursor.is_none() => {
                go.write_batch((!gestures.let_go()).then_some(Go::Back));
                continue;
            }
            Input::Key(press) if press.key == Key::Char(' ') && attempt.stars().is_some() => Some(Action::Next),
            Input::Key(press) => match transport::key(cursor, press) {
                Some(transport) => Some(Action::Do(Command::Steer(transport))),
                None => bound(KEYS, press).filter(|_| press.key != Key::Char(' ')),
            },
            _ => None,
        };
        match action {
            Some(action) => _ = actions.write(action),
            None => {
                _ = actions.write_batch(gestures.read(input).map(|made| {
                    Action::Do(if made.gives > 0 { Command::Place(made.person) } else { Command::Remove(made.person) })
                }))
            }
        }
    }
}

fn apply_actions(
    (mut actions, mut happened, mut go): (MessageReader<Action>, MessageWriter<Happened>, MessageWriter<Go>),
    (mut attempt, mut player, mut notices, mut pace): (ResMut<Insuring>, ResMut<Player>, ResMut<Notices>, ResMut<Pace>),
) {
    happened.write_batch(attempt.tick(pace.step * player.options.speed).into_iter().map(Happened));
    for &action in actions.read() {
        match action {
            Action::Do(command) => match attempt.apply(command, &mut player) {
                Ok(events) => _ = happened.write_batch(events.into_iter().map(Happened)),
                Err(why) => notices.refuse(why),
            },
            Action::Next => _ = go.write(player.after_level(attempt.puzzle().level()).into()),
        }
    }
    if attempt.slideshow().is_some_and(|slideshow| slideshow.cursor().is_running()) {
        pace.wake();
    }
}

fn show_dollars(
    (attempt, typed, pointer, view): (Res<Insuring>, Res<Typed>, Res<Pointer>, Res<View>),
    mut on_field: ResMut<OnField>,
) {
    on_field.chosen = typed.chosen(&on_field);
    on_field.needs_indices = !typed.digits.is_empty();
    match attempt.slideshow() {
        Some(slideshow) => on_field.show_picture(slideshow.picture()),
        None => {
            on_field.values.copy_from_slice(attempt.puzzle().placed());
            on_field.marks.fill(Mark::None);
            let in_view = typed.move_in_view(&on_field, &pointer, &view);
            on_field.mark(in_view.map(|made| made.person), Mark::Active);
            if let Some(Command::Place(person) | Command::Remove(person)) = attempt.advice() {
                on_field.mark([person], Mark::PointedAt);
            }
        }
    }
    if attempt.stars().is_some() {
        on_field.marks.fill(Mark::Celebrating);
    }
}

fn draw(
    mut contexts: EguiContexts,
    (attempt, player, view, pointer, mut field): (Res<Insuring>, Res<Player>, Res<View>, Res<Pointer>, ResMut<Field>),
    (mut actions, mut navigate): (MessageWriter<Action>, MessageWriter<Navigate>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen =
        Screen::new(ctx, Scene::chapter(attempt.puzzle().level().chapter().index), |colours| colours.orange);
    if attempt.stars().is_some() {
        screen.celebrate();
    }
    let (level, dollars, form, palette) =
        (attempt.puzzle().level(), attempt.puzzle().dollars(), screen.form, screen.palette);
    let above = say!("game-level", place = level.chapter().place(), number = level.index + 1);
    screen.header(&above, &level.name(), |ui| {
        let size = vec2(if form == Form::Wide { 84.0 } else { 56.0 }, form.header_height());
        let par = ("par", say!("insure-par"), attempt.puzzle().par(), say!("insure-par-about"));
        let placed = ("placed", say!("insure-placed"), dollars, say!("insure-placed-about"));
        for (id, name, figure, about) in Some(par).filter(|_| player.options.best).into_iter().chain([placed]) {
            let room = widgets::plate(ui, size, id, &format!("{name} {figure}"), &about);
            widgets::named_figure(ui, room, &name, &format!("${figure}"), palette.gold);
        }
    });
    let mut bar = screen.cut_bar();
    let (board, strip) = field_with_strip(
        &mut screen,
        timeline_height(form) + if form == Form::Tall { 70.0 } else { 50.0 },
        &view,
        &mut navigate,
    );
    field.set_if_neq(board);
    let (paper, room) = (palette.paper(), strip.max_rect());
    match (attempt.stars(), attempt.slideshow()) {
        (Some(stars), _) => {
            let (headline, detail) =
                (say!("insure-survived", dollars), say!("insure-verdict", over = dollars - attempt.puzzle().par()));
            let detail = match () {
                () if attempt.is_hinted(&player) => format!("{detail} · {}", say!("result-hinted")),
                () if stars == 3 && !level.chapter().is_extra => level.lesson(),
                () => detail,
            };
            verdict_card(&strip, &headline, &detail, stars);
        }
        (None, Some(slideshow)) => {
            let steer = caption_and_timeline(&strip, slideshow, &slideshow.picture().words);
            actions.write_batch(steer.map(|transport| Action::Do(Command::Steer(transport))));
        }
        (None, None) => {
            widgets::caption(&strip, room, &guidance(&attempt, &player, pointer.by_touch), paper.panel, paper.text)
        }
    }
    actions.write_batch(buttons(&attempt, &player).show(&mut bar));
}

fn guidance(attempt: &Attempt, profile: &Profile, by_touch: bool) -> String {
    let puzzle = attempt.puzzle();
    let knows_how = levels().any(|level| level.kind == Kind::Insurance && profile.campaign.stars(level) > 0);
    match attempt.advice() {
        Some(Command::Place(person)) => say!("insure-hint-place", who = who(puzzle.board(), person)),
        Some(Command::Remove(person)) => say!("insure-hint-remove", who = who(puzzle.board(), person)),
        Some(_) => say!("insure-hint-test"),
        None if knows_how || puzzle.dollars() > 0 => puzzle.level().note(),
        None if by_touch => say!("insure-invite-touch"),
        None => say!("insure-invite"),
    }
}

fn buttons(attempt: &Attempt, profile: &Profile) -> Bar<Action> {
    let item = |command, change: &dyn Fn(Button) -> Button| {
        (change(bound_button(KEYS, &Action::Do(command)).unless(attempt.refusal(command))), Action::Do(command))
    };
    let level = attempt.puzzle().level();
    let (left, right) = match attempt.slideshow() {
        Some(_) if attempt.stars().is_some() => {
            let onward = match profile.after_level(level) {
                Onward::Level(_) => bound_button(KEYS, &Action::Next),
                Onward::Ending => Button::new(Phrase("to-ending")),
                _ => Button::new(Phrase("done")),
            };
            (vec![item(Command::Close, &|button| button)], vec![(onward.primary(), Action::Next)])
        }
        Some(slideshow) => (
            transport::buttons(slideshow.cursor(), |transport| Action::Do(Command::Steer(transport))),
            vec![item(Command::Close, &|button| button.primary_if(slideshow.cursor().is_at_end()))],
        ),
        None => {
            let is_free = attempt.is_hinted(profile) || profile.campaign.stars(level) == 3;
            let left = vec![
                item(Command::Undo, &|button| button.icon_only(icon::ARROW_U_UP_LEFT)),
                item(Command::Redo, &|button| button.icon_only(icon::ARROW_U_UP_RIGHT).spare()),
                item(Command::Clear, &Button::spare),
            ];
            let hint =
                item(Command::Hint, &|button| if is_free { button } else { button.costing(say!("costs-a-star")) });
            (left, vec![hint, item(Command::Test, &Button::primary)])
        }
    };
    Bar { left, right, more: Vec::new() }
}
