//! The dialog for a new puzzle, with the records at its size.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::{Action, ExchangeState};
use crate::app::shell::Player;
use crate::app::theme::{Answer, Button, Dialog, controls, widgets};
use crate::exchange::{Preset, Records, Size};
use crate::player::exchange::Command;
use crate::words::{Phrase, say};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (player, mut state): (Res<Player>, ResMut<ExchangeState>),
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), Some((size, memory))) = (contexts.ctx_mut(), &mut state.hands.setup) else { return };
    let dialog = Dialog::new(Phrase("new-puzzle")).button(Button::new(Phrase("worked-example")), false);
    let answer = dialog.button(Button::new(Phrase("start")).primary(), true).show(ctx, |ui| {
        show(ui, size, memory, &player.puzzles.records);
        None
    });
    match answer {
        Answer::Chose(is_fresh) => {
            _ = actions.write(Action::Do(if is_fresh { Command::Start(*size, *memory) } else { Command::Example }))
        }
        Answer::Closed => state.hands.setup = None,
        Answer::StillOpen => {}
    }
}

fn show(ui: &mut Ui, size: &mut Size, memory: &mut bool, records: &Records) {
    controls::choice(ui, "preset", size, Preset::ALL.map(|preset| (preset.size(), preset.name())));
    let mut count = |value: usize, range: std::ops::RangeInclusive<usize>, name: Phrase| {
        let mut value = value as i64;
        controls::stepper(ui, &mut value, *range.start() as i64..=*range.end() as i64, name.0, &name.say());
        value as usize
    };
    let people = count(size.people(), Size::PEOPLE, Phrase("how-many-people"));
    *size = Size::new(people, count(size.operations(), Size::OPERATIONS, Phrase("how-many-steps"))).unwrap_or(*size);
    controls::switch(ui, memory, Phrase("memory"), Phrase("memory-about"));
    for (scope, tally) in [(say!("tally-here"), records.at(*size, *memory)), (say!("tally-overall"), records.overall())]
    {
        widgets::muted(
            ui,
            say!(
                "tally",
                scope,
                won = tally.won,
                played = tally.played,
                streak = tally.streak,
                best = tally.best_streak
            ),
        );
    }
}
