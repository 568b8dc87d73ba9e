//! The sandbox's screen: figures, tools, the field with its verdict, and a bar of buttons.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Color32, vec2};

use super::{Action, Editor, KEYS, Sheet, Tool, explore, tools};
use crate::app::board::{Navigate, View, caption_and_timeline, field_with_strip, genus_and_bank, timeline_height};
use crate::app::input::{Pointer, bound_button};
use crate::app::shell::Field;
use crate::app::theme::{Bar, Button, Form, PAD, Palette, Scene, Screen, icon, widgets};
use crate::dollar::layout::Layout;
use crate::dollar::solver::Verdict;
use crate::player::sandbox::{Command, Standing};
use crate::text::capitalised;
use crate::words::say;

pub(super) fn draw(
    mut contexts: EguiContexts,
    (mut editor, pointer, view, mut field): (ResMut<Editor>, Res<Pointer>, Res<View>, ResMut<Field>),
    (mut actions, mut navigate): (MessageWriter<Action>, MessageWriter<Navigate>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::SANDBOX, |colours| colours.magenta);
    screen.make_way_for_console();
    let (form, palette) = (screen.form, screen.palette);
    let standing = match editor.saved_as() {
        Some((number, true)) => say!("sandbox-saved", number = number.to_string()),
        Some((number, false)) => say!("sandbox-changed", number = number.to_string()),
        None => say!("sandbox-draft"),
    };
    screen.header(&standing, &say!("sandbox"), |ui| {
        // A witness has values of its own.
        if editor.slideshow().is_none() {
            genus_and_bank(
                ui,
                vec2(if form == Form::Wide { 76.0 } else { 52.0 }, form.header_height()),
                editor.sketch().draft(),
                true,
            );
        }
        if form == Form::Short {
            ui.allocate_ui_with_layout(vec2(240.0, form.control_height()), default(), |ui| {
                tools::choose(ui, &mut editor)
            });
        }
    });
    let mut bar = screen.cut_bar();
    let needs_the_room = editor.is_exploring || (form == Form::Short && pointer.by_touch && editor.tool == Tool::Draw);
    if form == Form::Wide || !needs_the_room {
        actions.write_batch(tools::show(&mut screen, &mut editor));
    }
    if editor.is_exploring {
        let room = explore::cut_room(&mut screen);
        actions.write_batch(explore::show(&mut screen.paper("explore", room), &editor));
    }
    let has_instruction = form != Form::Short || editor.is_exploring;
    let height = if has_instruction { 60.0 } else { 34.0 } + editor.slideshow().map_or(0.0, |_| timeline_height(form));
    let (board, strip) = field_with_strip(&mut screen, height, &view, &mut navigate);
    field.set_if_neq(board);
    let (above, below) = strip.max_rect().split_top_bottom_at_y(strip.max_rect().bottom() - 35.0);
    let (words, ink) = verdict(&editor, &palette.paper());
    match editor.slideshow() {
        Some(slideshow) => {
            actions.write_batch(caption_and_timeline(&strip, slideshow, &slideshow.picture().words).map(Action::Steer));
        }
        None => widgets::caption(&strip, below, &words, palette.paper().panel, ink),
    }
    if editor.sketch().draft().people.is_empty() {
        let invitation = if pointer.by_touch { say!("sandbox-invite-touch") } else { say!("sandbox-invite") };
        widgets::centred(
            &strip,
            screen.rect.with_max_y(above.top()).shrink(2.0 * PAD),
            &invitation,
            palette.text,
            18.0,
        );
    } else if has_instruction && editor.slideshow().is_none() {
        widgets::centred(&strip, above, &editor.instruction(&pointer, &view), palette.text, 14.0);
    }
    actions.write_batch(editor.slideshow().map_or_else(|| buttons(&editor, form), explore::buttons).show(&mut bar));
}

fn verdict(editor: &Editor, palette: &Palette) -> (String, Color32) {
    let search = match editor.standing() {
        _ if editor.is_making() => return (say!("working"), palette.muted),
        Standing::Playable(_, search) => search,
        other => return (other.playable().err().map(capitalised).unwrap_or_default(), palette.text),
    };
    match (search.so_far(), search.is_running()) {
        (None, _) => (say!("solving"), palette.muted),
        (Some(Verdict::Unwinnable), _) => (say!("sandbox-unwinnable"), palette.bad),
        (Some(Verdict::Winnable(win)), _) if win.is_proven() => {
            (say!("sandbox-winnable", moves = win.moves()), palette.good)
        }
        (Some(Verdict::Winnable(win)), true) => (say!("sandbox-winnable-so-far", moves = win.moves()), palette.good),
        (Some(Verdict::Winnable(win)), false) => (say!("sandbox-winnable-known", moves = win.moves()), palette.good),
    }
}

fn buttons(editor: &Editor, form: Form) -> Bar<Action> {
    let checked = |button: Button, action: Action| (button.unless(editor.why_not(&action)), action);
    let item = |action: Action, dress: fn(Button) -> Button| checked(dress(bound_button(KEYS, &action)), action);
    let (undo, redo): (fn(Button) -> Button, fn(Button) -> Button) = match form {
        Form::Wide => (|button| button, Button::spare),
        _ => (
            |button| button.icon_only(icon::ARROW_U_UP_LEFT),
            |button| button.icon_only(icon::ARROW_U_UP_RIGHT).spare(),
        ),
    };
    let is_empty = editor.sketch().draft().people.is_empty();
    let generate = item(Action::Open(Sheet::Generator), |button| button);
    let left = vec![
        item(Action::Do(Command::Undo), undo),
        item(Action::Do(Command::Redo), redo),
        (if editor.is_exploring { generate.0.spare() } else { generate.0.primary_if(is_empty) }, generate.1),
        item(Action::Open(Sheet::Named), Button::spare),
    ];
    let (explore, _) = item(Action::Explore, |button| button);
    let explore = if editor.is_exploring { explore.chosen(true) } else { explore.spare() };
    let right = vec![
        (explore, Action::Explore),
        item(Action::Share, Button::spare),
        item(Action::Do(Command::Save), |button| button),
        item(Action::Play, Button::primary),
    ];
    let save_over = editor.saved_as().filter(|&(_, is_same)| !is_same).map(|(number, _)| {
        checked(
            Button::labelled("over", say!("sandbox-save-over", number = number.to_string())),
            Action::Do(Command::SaveOver),
        )
    });
    let arrange = Layout::ALL.map(|layout| {
        checked(
            Button::labelled(layout, say!("sandbox-arrange", layout = layout.name())),
            Action::Do(Command::Arrange(layout)),
        )
    });
    let rival = editor.has_rival().then(|| item(Action::Do(Command::TakeRival), |button| button));
    let more =
        rival.into_iter().chain(save_over).chain([item(Action::Do(Command::Clear), |button| button)]).chain(arrange);
    Bar { left, right, more: more.collect() }
}
