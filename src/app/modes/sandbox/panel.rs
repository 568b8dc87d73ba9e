//! The sandbox's screen: figures, tools, the chosen person, and the verdict under the field.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui};

use super::{Action, KEYS, Sandbox, Tool};
use crate::app::board::{Navigate, View, field_with_strip, genus_and_bank};
use crate::app::input::{Pointer, bound_button};
use crate::app::shell::Field;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, GAP, Palette, Screen, button_grid, button_grid_height, fonts, icon};
use crate::dollar::MAX_VALUE;
use crate::dollar::layout::Layout;
use crate::dollar::sketch::Edit;

pub(super) fn draw(
    mut contexts: EguiContexts,
    mut sandbox: ResMut<Sandbox>,
    (palette, pointer, view): (Res<Palette>, Res<Pointer>, Res<View>),
    mut field: ResMut<Field>,
    (mut actions, mut navigate): (MessageWriter<Action>, MessageWriter<Navigate>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, palette.magenta);
    let form = screen.form;
    let (mut head, mut foot, frame) = screen.beside_field(if form == Form::Wide { 100.0 } else { 96.0 }, 252.0);
    let people = sandbox.sketch.draft().people.len();
    let (board, mut strip) = field_with_strip(&mut screen, frame, 44.0, people, &mut navigate);
    field.set_if_neq(board);

    Screen::heading(&mut head, &sandbox.standing(), "Sandbox", |_| {});
    widgets::stats(
        &mut head,
        if form == Form::Wide { 56.0 } else { 44.0 },
        &genus_and_bank(sandbox.sketch.draft(), &palette),
    );
    actions.write_batch(widgets::scrolling(&mut foot, |ui| controls(ui, &mut sandbox)));

    let (verdict, colour) =
        if sandbox.making.is_some() { ("Working…".into(), palette.muted) } else { sandbox.verdict.words(&palette) };
    let room = strip.max_rect();
    let verdict = egui::RichText::new(verdict).font(fonts::bold(16.0)).color(colour);
    strip.place(room.with_max_y(room.top() + 24.0), egui::Label::new(verdict).truncate());
    put_text(
        &strip,
        room,
        Align2::CENTER_BOTTOM,
        instruction(&sandbox, &pointer, &view, room.width()),
        fonts::regular(13.0),
        palette.muted,
    );
    if people == 0 {
        let invitation =
            format!("{} here to add a person, or try Generate", if pointer.by_touch { "Tap" } else { "Click" });
        put_text(
            &strip,
            frame.with_max_y(room.top()),
            Align2::CENTER_CENTER,
            invitation,
            fonts::regular(16.0),
            palette.muted,
        );
    }
}

fn instruction(sandbox: &Sandbox, pointer: &Pointer, view: &View, width: f32) -> &'static str {
    let is_hovering = pointer.hover.is_some_and(|at| view.person_at(at).is_some());
    match (sandbox.linking_from, sandbox.link_target(pointer, view), pointer.drag, sandbox.tool) {
        (Some(_), Some((_, true)), Some(_), _) => "Let go to remove this edge",
        (Some(_), Some((_, false)), Some(_), _) => "Let go to add an edge",
        (Some(_), None, Some(_), _) => "Drag to another person",
        (Some(_), ..) => "Choose another person with ← →, then press C again",
        (.., Tool::Adjust) => "Pick a person to change; drag to move them",
        (.., Tool::Parallel) => "Drag between two people to add one more edge",
        _ if pointer.by_touch => "Tap to add or remove · drag to connect",
        _ if is_hovering && width > 640.0 => {
            "Scroll or type: value · drag: connect · Shift-drag: move · right-click: name · click: remove"
        }
        _ if is_hovering => "Scroll: value · drag: connect · Shift-drag: move · click: remove",
        _ => "Click to add a person · drag between two to connect",
    }
}

fn controls(ui: &mut Ui, sandbox: &mut Sandbox) -> Vec<Action> {
    let (form, bottom) = (Form::of(ui.ctx()), ui.available_rect_before_wrap().bottom());
    let mut actions = Vec::new();
    if form == Form::Wide {
        actions.extend(title(ui, sandbox));
    }
    widgets::choice(
        ui,
        &mut sandbox.tool,
        [(Tool::Draw, "Draw"), (Tool::Adjust, "Adjust"), (Tool::Parallel, "Parallel")],
    );
    match sandbox.chosen {
        Some(person) => actions.extend(inspector(ui, sandbox, person)),
        None if form == Form::Wide => {
            widgets::muted(ui, "Right-click a person, or use Adjust, to name them or set their value here.")
        }
        None => actions.extend(title(ui, sandbox)),
    }

    let button = |action: Action| {
        let why_not = sandbox.refusal(&action);
        (bound_button(KEYS, &action).only_if(why_not.is_none(), &why_not.unwrap_or_default()), action)
    };
    let play = (button(Action::Play).0.filled(Screen::accent(ui.ctx())), Action::Play);
    let [undo, redo, clear, generate, save] =
        [Action::Undo, Action::Redo, Action::Clear, Action::OpenGenerator, Action::Save].map(button);
    let (rows, mut more, last) = match form {
        Form::Wide => (vec![vec![undo, redo], vec![generate, clear]], vec![], vec![play, save]),
        Form::Tall => (vec![vec![undo, redo]], vec![clear], vec![generate, play, save]),
        Form::Short => (vec![vec![undo, redo]], vec![generate, clear], vec![play, save]),
    };
    more.extend(Layout::ALL.map(|layout| (Button::new(format!("Arrange: {layout}")), Action::Arrange(layout))));
    more.push(button(Action::CopyCode));
    let replace = sandbox.saved_as.as_ref().filter(|(_, saved)| saved != sandbox.sketch.sheet());
    more.splice(..0, replace.map(|(number, _)| (Button::new(format!("Save over game {number}")), Action::Replace)));
    let rows_in_all = if form == Form::Wide { 4 } else { 2 };
    ui.add_space((bottom - button_grid_height(ui, rows_in_all) - ui.cursor().top() - 0.5).max(0.0));
    if form == Form::Wide {
        actions.extend(button_grid(ui, rows));
        actions.extend(widgets::menu(
            ui,
            Button::new("More: arrange, share, save over").width(ui.available_width()),
            more,
        ));
    } else {
        let third = (ui.available_width() - 2.0 * GAP) / 3.0;
        ui.horizontal(|ui| {
            for (button, action) in rows.concat() {
                actions.extend(button.width(third).show(ui).then_some(action));
            }
            actions.extend(widgets::menu(ui, Button::new("More").width(third), more));
        });
    }
    actions.extend(button_grid(ui, [last]));
    actions
}

/// A text box whose changes, while it keeps the focus, are one step to undo.
fn text_edit(ui: &mut Ui, saved: &str, hint: &str, width: f32) -> (egui::Response, Option<(String, bool)>) {
    let id = ui.id().with(hint);
    let typed: Option<String> = ui.data_mut(|data| data.remove_temp(id));
    let (continues, mut text) = (typed.is_some(), typed.unwrap_or_else(|| saved.to_owned()));
    let response = widgets::text_box(ui, &mut text, hint, width);
    if response.has_focus() && (continues || response.changed()) {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    let change = response.changed().then_some((text, continues));
    (response, change)
}

fn title(ui: &mut Ui, sandbox: &Sandbox) -> Option<Action> {
    let (_, change) = text_edit(ui, &sandbox.sketch.sheet().name, "Name this game", ui.available_width());
    change.map(|(name, continues)| Action::Edit(Edit::Title(name), continues))
}

fn inspector(ui: &mut Ui, sandbox: &mut Sandbox, place: usize) -> Option<Action> {
    let person = sandbox.sketch.draft().people.get(place)?;
    let mut value = person.value;
    let revalued = widgets::stepper(ui, &mut value, -MAX_VALUE..=MAX_VALUE, &format!("Person {}", person.id));
    let named = ui.horizontal(|ui| {
        let width = ui.available_width() - Form::of(ui.ctx()).control_height() - GAP;
        let (response, change) = text_edit(ui, person.name.as_deref().unwrap_or_default(), "Name this person", width);
        if std::mem::take(&mut sandbox.wants_name_focus) {
            response.request_focus();
        }
        let removed = Button::icon_only(icon::TRASH, "Remove this person").key("Delete").show(ui);
        let renamed = change.map(|(name, continues)| Action::Edit(Edit::Name(place, name), continues));
        renamed.or(removed.then_some(Action::Edit(Edit::Remove(place), false)))
    });
    named.inner.or(revalued.then_some(Action::Edit(Edit::SetValue(place, value), false)))
}
