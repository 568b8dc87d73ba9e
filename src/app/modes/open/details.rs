//! The dialogs of the Open window: one game with its recorded plays, and a box for a share code.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::{Action, Shelf};
use crate::app::sharing::OpenCode;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, Palette, ROUND, button_grid, fonts, icon, thumbnail};
use crate::dollar::{Game, Help};
use crate::text::counted;

pub(super) fn draw(
    mut contexts: EguiContexts,
    mut shelf: ResMut<Shelf>,
    mut actions: MessageWriter<Action>,
    mut codes: MessageWriter<OpenCode>,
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
    if let Some(code) = &mut shelf.code {
        let asked = widgets::dialog(ctx, "Open a share code", 520.0, |ui| {
            let typed = widgets::text_box(ui, code, "Paste the code here", ui.available_width());
            let entered = widgets::entered(&typed);
            if ui.memory(|memory| memory.focused().is_none()) {
                typed.request_focus();
            }
            let open = Button::new("Open").key("Return").filled(Palette::of(ui.ctx()).cyan);
            open.only_if(!code.trim().is_empty(), "Paste a code first.").width(ui.available_width()).show(ui) || entered
        });
        match asked {
            Some(asked) => _ = codes.write_batch(asked.then(|| OpenCode(code.clone()))),
            None => shelf.code = None,
        }
    }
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
