//! The dialogs of the Open window: one game with its recorded plays, and a question with a line for its answer.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::{Action, Listing, Question};
use crate::app::shell::{Import, Player};
use crate::app::theme::widgets::{self, Tile, put_text};
use crate::app::theme::{Answer, Button, Dialog, Form, Palette, ROUND, button_grid, controls, fonts, icon, thumbnail};
use crate::dollar::names;
use crate::dollar::{Game, Help};
use crate::player::Change;
use crate::text::printable;
use crate::words::{Phrase, say};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (mut listing, mut player): (ResMut<Listing>, ResMut<Player>),
    (mut actions, mut imports): (MessageWriter<Action>, MessageWriter<Import>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    if let &Some((number, ref game)) = &listing.details {
        let dialog =
            Dialog::titled("details", format!("#{number} {}", printable(names::name(&game.name)))).width(520.0);
        let dialog = dialog.button(Button::new(Phrase("share")).icon(icon::SHARE_NETWORK), Action::Share(number));
        match dialog
            .button(Button::new(Phrase("play")).primary(), Action::Open(number))
            .show(ctx, |ui| details(ui, number, game))
        {
            Answer::Chose(action) => _ = actions.write(action),
            Answer::Closed => listing.details = None,
            Answer::StillOpen => {}
        }
    }
    let Some((question, mut answer)) = listing.asking.take() else { return };
    let (title, hint, verb) = match question {
        Question::Path => (Phrase("open-import"), say!("open-import-hint"), Phrase("open-import-go")),
        Question::Name(_) => (Phrase("open-rename-title"), say!("open-rename-hint"), Phrase("rename")),
    };
    let go = Button::new(verb).primary().only_if(!answer.trim().is_empty(), Phrase("open-fill-in"));
    let shown = Dialog::new(title).width(520.0).button(go, ()).show(ctx, |ui| {
        let typed = controls::text_box(ui, &mut answer, "answer", &hint, ui.available_width());
        let is_given = controls::entered(&typed) && !answer.trim().is_empty();
        if !is_given && ui.memory(|memory| memory.focused().is_none()) {
            typed.request_focus();
        }
        is_given.then_some(())
    });
    match (shown, question) {
        (Answer::Closed, _) => {}
        (Answer::StillOpen, _) => listing.asking = Some((question, answer)),
        (_, Question::Path) => _ = imports.write(Import(answer.trim().into())),
        (_, Question::Name(number)) => player.change(Change::Rename(number, answer.trim().into())),
    }
}

fn details(ui: &mut Ui, number: u32, game: &Game) -> Option<Action> {
    let (palette, form) = (Palette::of(ui), Form::of(ui.ctx()));
    let (_, picture) = ui.allocate_space(vec2(ui.available_width(), if form == Form::Short { 130.0 } else { 220.0 }));
    ui.painter().rect_filled(picture, ROUND, palette.control);
    thumbnail(ui, picture.shrink(10.0), &game.board, &game.board.values());
    if !game.note.is_empty() {
        widgets::muted(ui, printable(names::note(&game.note)));
    }
    let changes = [
        (Phrase("edit-copy"), Action::Edit(number)),
        (Phrase("rename"), Action::Ask(Question::Name(number))),
        (Phrase("delete"), Action::Delete(number)),
    ];
    let mut chosen = button_grid(ui, [changes.map(|(name, action)| (Button::new(name), action)).into()]);
    widgets::heading(ui, say!("open-plays"));
    if game.plays.is_empty() {
        widgets::muted(ui, say!("open-no-plays"));
    }
    for (index, play) in game.plays.iter().enumerate().rev() {
        let words = match play.help {
            Help::Unaided => say!("open-play", moves = play.length()),
            Help::Hinted => say!("open-play-hinted", moves = play.length()),
            Help::Solver => say!("open-play-solved", moves = play.length()),
        };
        let row = Tile::row(ui, form.control_height(), index, &words, palette.row);
        let inner = row.face.shrink2(vec2(11.0, 0.0));
        let date = put_text(
            ui,
            inner,
            Align2::RIGHT_CENTER,
            play.date.map(|date| widgets::short_date(date.date())).unwrap_or_default(),
            fonts::regular(fonts::SMALL),
            palette.muted,
        );
        put_text(
            ui,
            inner.with_max_x(date.left()),
            Align2::LEFT_CENTER,
            format!("{}  {words}", icon::PLAY),
            fonts::display(15.0),
            palette.text,
        );
        chosen = chosen.or(row.is_pressed.then_some(Action::Replay(number, index)));
    }
    chosen
}
