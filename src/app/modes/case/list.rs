//! The dialog that lists every grade, with those that are solved.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{Action, CaseState};
use crate::app::shell::Player;
use crate::app::theme::{Answer, Button, Dialog, button_grid, icon, widgets};
use crate::exchange::case::{GRADED, Verdict};
use crate::player::exchange::case::Command;
use crate::words::{Phrase, say};

const COLUMNS: usize = 5;

pub(super) fn draw(
    mut contexts: EguiContexts,
    (player, mut state): (Res<Player>, ResMut<CaseState>),
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), true) = (contexts.ctx_mut(), state.hands.is_list_open) else { return };
    let records = &player.puzzles.cases.records;
    let opening = |button: Button, grade: usize| button.primary_if(grade == records.reached());
    let graded = |grade: usize| {
        let (mark, verdict) = match records.best(grade) {
            Some(Verdict::Solved) => (" ★".to_owned(), 2),
            Some(Verdict::Hinted) => (format!(" {}", icon::CHECK), 1),
            _ => (String::new(), 0u8),
        };
        let button = Button::labelled(("case", grade), format!("{}{mark}", grade + 1));
        (opening(button.spoken_as(say!("speech-case", number = grade + 1, verdict)), grade), grade)
    };
    let endless = opening(Button::labelled("endless", say!("case-endless", rank = records.rank() + 1)), GRADED);
    let answer = Dialog::new(Phrase("case-list")).button(endless, GRADED).show(ctx, |ui| {
        widgets::muted(ui, say!("case-list-about"));
        button_grid(ui, (0..GRADED).step_by(COLUMNS).map(|first| (first..first + COLUMNS).map(graded).collect()))
    });
    match answer {
        Answer::Chose(grade) => _ = actions.write(Action::Do(Command::Open(grade))),
        Answer::Closed => state.hands.is_list_open = false,
        Answer::StillOpen => {}
    }
}
