//! The sandbox's screen: figures, the inspector, the field with its verdict, and a bar of buttons.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, Rect, vec2};

use super::canvas::Canvas;
use super::{Action, Editor, KEYS, Pane, Sheet, explore, inspector, overlay, text};
use crate::app::board::{Navigate, View, caption_and_timeline, field_with_strip, genus_and_bank, timeline_height};
use crate::app::input::{Pointer, bound_button};
use crate::app::shell::{Field, Pace};
use crate::app::theme::{Bar, Button, Form, PAD, Palette, Scene, Screen, icon, widgets};
use crate::dollar::layout::Layout;
use crate::dollar::solver::Verdict;
use crate::player::sandbox::{Command, Reasoning, Standing};
use crate::text::capitalised;
use crate::words::say;

pub(super) fn draw(
    mut contexts: EguiContexts,
    (mut editor, pointer, view, mut field): (ResMut<Editor>, Res<Pointer>, Res<View>, ResMut<Field>),
    (mut actions, mut navigate): (MessageWriter<Action>, MessageWriter<Navigate>),
    (time, mut pace): (Res<Time<Real>>, ResMut<Pace>),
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
    });
    let mut bar = screen.cut_bar();
    if form == Form::Wide || editor.pane.is_none() || editor.naming != inspector::Naming::No {
        actions.write_batch(inspector::show(&mut screen, &mut editor));
    }
    if let Some(pane) = editor.pane {
        let room = cut_pane(&mut screen, pane);
        match pane {
            Pane::Explore => _ = actions.write_batch(explore::show(&mut screen.paper("explore", room), &editor)),
            Pane::Text => text::show(&mut screen.paper("text", room), &mut editor),
        }
    }
    let has_instruction =
        editor.slideshow().is_some() || form == Form::Wide || (editor.pane.is_none() && screen.rect.height() > 240.0);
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
    let now = time.elapsed_secs_f64();
    let mut removal = editor.removal.take().filter(|removal| now < removal.until);
    let canvas = Canvas { editor: &editor, view: &view, pointer: &pointer };
    if editor.sketch().draft().people.is_empty() && removal.is_none() {
        let invitation = if pointer.by_touch { say!("sandbox-invite-touch") } else { say!("sandbox-invite") };
        widgets::centred(
            &strip,
            screen.rect.with_max_y(above.top()).shrink(2.0 * PAD),
            &invitation,
            palette.text,
            18.0,
        );
    } else if has_instruction && editor.slideshow().is_none() {
        widgets::centred(&strip, above, &canvas.instruction(), palette.text, 14.0);
    }
    if editor.slideshow().is_none() {
        overlay::paint(&strip, &canvas);
    }
    if !view.is_settling() && editor.sketch().draft().people.iter().any(|person| !canvas.is_in_sight(person.position)) {
        screen
            .clip_field(Rect::from_min_max(screen.rect.min, egui::pos2(screen.rect.right(), above.top())).shrink(2.0));
        navigate.write_batch(overlay::offer_fit(ctx, &canvas).then_some(Navigate::Fit));
    }
    let is_undone = removal.as_mut().and_then(|removal| overlay::offer_undo(ctx, &canvas, removal));
    actions.write_batch((is_undone == Some(true)).then_some(Action::Do(Command::Undo)));
    editor.removal =
        removal.filter(|_| is_undone == Some(false)).inspect(|left| pace.wake_in((left.until - now) as f32));
    actions.write_batch(editor.slideshow().map_or_else(|| buttons(&editor, form), explore::buttons).show(&mut bar));
}

fn cut_pane(screen: &mut Screen, pane: Pane) -> Rect {
    let (width, share) = if pane == Pane::Text { (270.0, 0.45) } else { (330.0, 0.36) };
    match screen.form {
        Form::Wide => screen.cut_left(width),
        Form::Short => screen.cut_left((screen.rect.width() * 0.45).min(width - 30.0)),
        Form::Tall => screen.cut_bottom(screen.rect.height() * share),
    }
}

fn verdict(editor: &Editor, palette: &Palette) -> (String, Color32) {
    let (search, reasoning) = match editor.standing() {
        _ if editor.is_making() => return (say!("working"), palette.muted),
        Standing::Playable(_, search, reasoning) => (search, reasoning),
        other => return (other.playable().err().map(capitalised).unwrap_or_default(), palette.text),
    };
    match (search.so_far(), search.is_running()) {
        (None, _) => (say!("solving"), palette.muted),
        (Some(Verdict::Unwinnable), _) => (say!("sandbox-unwinnable"), palette.bad),
        (Some(Verdict::Winnable(win)), _) if win.is_proven() => {
            let verdict = say!("sandbox-winnable", moves = win.moves());
            let words = match reasoning {
                Reasoning::Possible(kind) => say!("sandbox-reasoned", verdict, reason = kind.name()),
                Reasoning::TakesAGuess => say!("sandbox-guessed", verdict),
                Reasoning::Unasked | Reasoning::Working(_) => verdict,
            };
            (words, palette.good)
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
    let plain = |action: Action| item(action, |button| button);
    let pane = |pane: Pane| {
        let (button, action) = plain(Action::Toggle(pane));
        (if editor.pane == Some(pane) { button.chosen(true) } else { button.spare() }, action)
    };
    let mut left = vec![item(Action::Do(Command::Undo), undo), item(Action::Do(Command::Redo), redo)];
    let (deal, play) = (Action::Open(Sheet::Deal), item(Action::Play, Button::primary));
    let (generate, named) = (Action::Open(Sheet::Generator), item(Action::Open(Sheet::Named), Button::spare));
    // An empty field offers boards to start from. After that they would only replace the drawing.
    let (right, put_away) = if editor.sketch().draft().people.is_empty() {
        left.extend([item(generate, Button::primary), named]);
        (editor.pane.filter(|&open| open != Pane::Text).into_iter().chain([Pane::Text]).map(pane).collect(), Vec::new())
    } else {
        let needs_money = matches!(editor.standing(), Standing::NoDebt(_));
        left.push(item(deal, if needs_money { Button::primary } else { |button| button }));
        let right = vec![pane(Pane::Text), pane(Pane::Explore), item(Action::Do(Command::Save), Button::spare), play];
        (right, vec![plain(Action::Share), plain(generate), named, plain(Action::Do(Command::Clear))])
    };
    let save_over = editor.saved_as().filter(|&(_, is_same)| !is_same).map(|(number, _)| {
        checked(
            Button::labelled("over", say!("sandbox-save-over", number = number.to_string())),
            Action::Do(Command::SaveOver),
        )
    });
    let arrange = Layout::ALL.into_iter().filter(|_| !editor.sketch().draft().people.is_empty()).map(|layout| {
        checked(
            Button::labelled(layout, say!("sandbox-arrange", layout = layout.name())),
            Action::Do(Command::Arrange(layout)),
        )
    });
    let rival = editor.has_rival().then(|| plain(Action::Do(Command::TakeRival)));
    let more = rival.into_iter().chain(save_over).chain(put_away).chain(arrange);
    Bar { left, right, more: more.collect() }
}
