//! The game's screen: one strip of figures, the field with a caption, and a bar of buttons.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align, Align2, Layout, Ui, vec2};

use super::{Action, buttons, caption, meter, packed, rating, result, steps};
use crate::app::board::{Navigate, OnField, Typed, View, field_with_strip, genus_and_bank};
use crate::app::input::Pointer;
use crate::app::shell::{Field, Player, Playing};
use crate::app::theme::{Form, Palette, Scene, Screen, fonts, widgets};
use crate::dollar::Move;
use crate::dollar::coach::{Comparison, length};
use crate::dollar::names;
use crate::player::Profile;
use crate::player::dollar::{Activity, Attempt, Command, Origin};
use crate::text::printable;
use crate::words::say;

/// The room over a review's two boards, for their names.
const TWINS_NAMES: f32 = 18.0;

/// What the screen is drawn from.
#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    pub attempt: &'a Attempt,
    pub profile: &'a Profile,
    pub pointer: &'a Pointer,
    /// The index being typed, and whether it is anybody's.
    pub typed: (&'a str, bool),
    pub in_view: Option<Move>,
    pub palette: Palette,
    pub form: Form,
}

impl Model<'_> {
    /// As with a bare graph that was imported.
    pub fn has_nothing_to_play(&self) -> bool {
        self.attempt.session().is_won() && self.attempt.session().history().is_empty()
    }

    pub fn shows_result(&self) -> bool {
        self.attempt.is_done() && !self.attempt.activity().has_steps()
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    (playing, player, typed, on_field): (Res<Playing>, Res<Player>, Res<Typed>, Res<OnField>),
    (pointer, view, mut field): (Res<Pointer>, Res<View>, ResMut<Field>),
    (mut actions, mut navigate): (MessageWriter<Action>, MessageWriter<Navigate>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let scene = playing.level().map_or(Scene::GAME, |level| Scene::chapter(level.chapter().index));
    let mut screen =
        Screen::new(ctx, if matches!(playing.origin(), Origin::Daily(_)) { Scene::DAILY } else { scene }, |colours| {
            colours.orange
        });
    screen.make_way_for_console();
    if playing.is_done() {
        screen.celebrate();
    }
    let (form, in_view) = (
        screen.form,
        typed.move_in_view(&on_field, &pointer, &view).filter(|made| made.person < playing.board().people().len()),
    );
    let model = &Model {
        attempt: &playing,
        profile: &player,
        pointer: &pointer,
        typed: (&typed.digits, typed.chosen(&on_field).is_some()),
        in_view,
        palette: screen.palette,
        form,
    };

    let name =
        if playing.game().name.is_empty() { say!("untitled") } else { printable(names::name(&playing.game().name)) };
    screen.header(&packed::whereabouts(&playing).unwrap_or_else(|| whereabouts(&playing)), &name, |ui| {
        if form != Form::Tall {
            figures(ui, model);
        }
        rating::plate(ui, model);
    });
    if form == Form::Tall {
        let row = screen.cut_top(form.header_height());
        screen.ui("figures", row).with_layout(Layout::right_to_left(Align::Center), |ui| figures(ui, model));
    }
    let mut bar = screen.cut_bar();
    if let Some(list) = steps::cut_room(&mut screen, model) {
        actions.write_batch(steps::show(&mut screen.paper("steps", list), model));
    }
    let height = if model.shows_result() {
        result::height(model, screen.rect.width())
    } else {
        caption::height(model, screen.rect.width())
    };
    let (mut board, mut strip) = field_with_strip(&mut screen, height, &view, &mut navigate);
    if form == Form::Wide && matches!(playing.activity(), Activity::Reviewing(_)) {
        board.rect.min.y += TWINS_NAMES * board.scale;
    }
    if let Some(comparison) = playing.activity().side_by_side() {
        name_twins(&strip, model, comparison, &view);
    }
    field.set_if_neq(board);
    if model.shows_result() {
        result::show(&mut strip, model);
    } else if playing.activity().has_steps() {
        actions.write_batch(caption::show_slide(&strip, model).map(|transport| Action::Do(Command::Steer(transport))));
    } else {
        caption::show(&mut strip, model);
    }
    actions.write_batch(buttons::bar(model).show(&mut bar));
}

/// Says over each of the two boards whose win it is.
fn name_twins(ui: &Ui, model: &Model, comparison: &Comparison, view: &View) {
    let (people, painter) = (comparison.own.len(), ui.ctx().layer_painter(ui.layer_id()));
    let own = packed::whose_moves(model.attempt, model.attempt.session().moves());
    let names = [own, say!("steps-shortest", moves = length(&comparison.nearest))];
    for (twin, name) in names.into_iter().enumerate().filter(|_| view.people() == 2 * people && !view.is_zoomed()) {
        let places = (twin * people..(twin + 1) * people).map(|person| view.place(person));
        let bounds = places.fold(Rect::EMPTY, |bounds, place| bounds.union_point(place));
        let above = Vec2::new(bounds.center().x, bounds.min.y - 1.75 * view.radius()) / ui.ctx().zoom_factor();
        let font = fonts::display(if model.form == Form::Wide { 18.0 } else { 14.0 });
        painter.text(above.to_array().into(), Align2::CENTER_BOTTOM, name, font, model.palette.text);
    }
}

fn whereabouts(attempt: &Attempt) -> String {
    match (attempt.origin(), attempt.level(), attempt.number()) {
        (_, Some(level), _) => say!("game-level", place = level.chapter().place(), number = level.index + 1),
        (&Origin::Daily(date), ..) => widgets::short_date(date),
        (Origin::Endless(_), ..) => say!("endless"),
        (_, _, Some(number)) => say!("game-number", number = number.to_string()),
        _ => say!("game-not-in-library"),
    }
}

/// From the right: the moves and their meter, BANK and GENUS.
fn figures(ui: &mut Ui, model: &Model) {
    let (form, attempt) = (model.form, model.attempt);
    let knows_figures = attempt.level().is_none_or(|level| level.knows_genus_and_bank());
    let figure = vec2(if form == Form::Wide { 76.0 } else { 54.0 }, form.header_height());
    let width = match form {
        Form::Wide => 300.0,
        Form::Short => 210.0,
        Form::Tall => ui.available_width() - 2.0 * (figure.x + ui.spacing().item_spacing.x),
    };
    meter::show(ui, vec2(width, figure.y), figure.x, model);
    genus_and_bank(ui, figure, attempt.board().draft(), knows_figures);
}
