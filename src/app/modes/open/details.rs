//! The dialogs of the Open window: one game with its recorded plays, and a question with a line for its answer.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::{Action, Question, Shelf};
use crate::app::overlays::Notices;
use crate::app::sharing::{Import, OpenCode};
use crate::app::shell::Games;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, Palette, ROUND, button_grid, fonts, icon, thumbnail};
use crate::dollar::{Game, Help};
use crate::store::LibraryError;
use crate::text::counted;

pub(super) fn draw(
    mut contexts: EguiContexts,
    mut shelf: ResMut<Shelf>,
    mut actions: MessageWriter<Action>,
    (mut codes, mut imports): (MessageWriter<OpenCode>, MessageWriter<Import>),
    (mut games, mut notices): (ResMut<Games>, ResMut<Notices>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    if let Some((number, game)) = &shelf.details {
        let is_ticked = shelf.ticked.contains(number);
        match widgets::dialog(ctx, &format!("#{number} {}", game.name), 520.0, |ui| {
            details(ui, *number, game, is_ticked)
        }) {
            Some(action) => _ = actions.write_batch(action),
            None => shelf.details = None,
        }
    }
    let Some((question, mut answer)) = shelf.asking.take() else { return };
    let (title, hint, verb) = match question {
        Question::Code => ("Open a share code", "Paste the code here", "Open"),
        Question::Path => ("Import games", "The path of a file or folder; or drop it on the window", "Import"),
        Question::Name(_) => ("Rename the game", "Its new name", "Rename"),
    };
    match (widgets::dialog(ctx, title, 520.0, |ui| ask(ui, &mut answer, hint, verb)), question) {
        (None, _) => {}
        (Some(false), _) => shelf.asking = Some((question, answer)),
        (Some(true), Question::Code) => _ = codes.write(OpenCode(answer)),
        (Some(true), Question::Path) => _ = imports.write(Import(answer.trim().into())),
        (Some(true), Question::Name(number)) => {
            let renamed = games
                .change(number, |game| Ok::<_, LibraryError>(std::mem::replace(&mut game.name, answer.trim().into())));
            renamed.err().into_iter().for_each(|error| notices.fail(error));
        }
    }
}

/// Returns whether the answer has been given.
fn ask(ui: &mut Ui, answer: &mut String, hint: &str, verb: &str) -> bool {
    let typed = widgets::text_box(ui, answer, hint, ui.available_width());
    let (entered, has_answer) = (widgets::entered(&typed), !answer.trim().is_empty());
    if !entered && ui.memory(|memory| memory.focused().is_none()) {
        typed.request_focus();
    }
    let button = Button::new(verb)
        .key("Return")
        .filled(Palette::of(ui.ctx()).cyan)
        .only_if(has_answer, "Fill in the box first.");
    button.width(ui.available_width()).show(ui) || (entered && has_answer)
}

fn details(ui: &mut Ui, number: u32, game: &Game, is_ticked: bool) -> Option<Action> {
    let palette = Palette::of(ui.ctx());
    let (picture, _) = ui.allocate_exact_size(vec2(ui.available_width(), 210.0), egui::Sense::hover());
    ui.painter().rect_filled(picture, ROUND, palette.background);
    thumbnail(ui, picture.shrink(10.0), &game.board);
    if !game.note.is_empty() {
        widgets::muted(ui, &game.note);
    }
    let tick = Button::new(if is_ticked { "Take off the worksheet" } else { "Add to a worksheet" });
    let mut chosen = button_grid(
        ui,
        [
            vec![
                (Button::new("Play").filled(palette.cyan), Action::Open(number)),
                (Button::new("Edit a copy"), Action::Edit(number)),
                (Button::new("Rename"), Action::Ask(Question::Name(number))),
            ],
            vec![(tick, Action::Tick(number)), (Button::new("Delete").icon(icon::TRASH), Action::Delete(number))],
        ],
    );
    widgets::section(ui, "Recorded plays");
    if game.plays.is_empty() {
        widgets::muted(ui, "None yet. Win this game, and you can watch it again here.");
    }
    for (index, play) in game.plays.iter().enumerate().rev() {
        let help = match play.help {
            Help::Unaided => "",
            Help::Hinted => ", with hints",
            Help::Solver => ", solved for you",
        };
        let words = format!("{}{help}", counted(play.length(), "move", "moves"));
        let size = vec2(ui.available_width(), Form::of(ui.ctx()).control_height());
        let row = widgets::pressable(ui, size, &format!("Replay {words}"), [palette.row, palette.row_hover]);
        let inner = row.rect.shrink2(vec2(11.0, 0.0));
        put_text(ui, inner, Align2::LEFT_CENTER, format!("{}  {words}", icon::PLAY), fonts::bold(14.0), palette.text);
        let date = play.date.map(|date| date.strftime("%-d %b %Y, %H:%M").to_string());
        put_text(
            ui,
            inner,
            Align2::RIGHT_CENTER,
            date.unwrap_or_default(),
            fonts::regular(fonts::SMALL),
            palette.muted,
        );
        chosen = chosen.or(row.clicked().then_some(Action::Replay(number, index)));
    }
    chosen
}
