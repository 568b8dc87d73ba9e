//! The dialog for a new puzzle, with the records at its size.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::{Action, Saved, Table};
use crate::app::kept::Kept;
use crate::app::theme::{Button, Palette, button_grid, widgets};
use crate::exchange::{Preset, Records, Size};

pub(super) fn draw(
    mut contexts: EguiContexts,
    saved: Res<Kept<Saved>>,
    mut table: ResMut<Table>,
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), Some((size, memory))) = (contexts.ctx_mut(), &mut table.setup) else { return };
    match widgets::dialog(ctx, "New puzzle", 420.0, |ui| show(ui, size, memory, &saved.records)) {
        Some(action) => _ = actions.write_batch(action),
        None => table.setup = None,
    }
}

fn show(ui: &mut Ui, size: &mut Size, memory: &mut bool, records: &Records) -> Option<Action> {
    let entered = widgets::return_pressed(ui);
    widgets::choice(ui, size, Preset::ALL.map(|preset| (preset.size(), preset.name())));
    let mut count = |value: usize, range: std::ops::RangeInclusive<usize>, name| {
        let mut value = value as i64;
        widgets::stepper(ui, &mut value, *range.start() as i64..=*range.end() as i64, name);
        value as usize
    };
    let (people, steps) =
        (count(size.people(), Size::PEOPLE, "People"), count(size.operations(), Size::OPERATIONS, "Steps"));
    *size = Size::new(people, steps).unwrap_or(*size);
    widgets::switch(ui, memory, "Memory", "One step at a time, and no going back");
    for (name, tally) in [("At this setting", records.at(*size, *memory)), ("In all", records.overall)] {
        widgets::muted(
            ui,
            format!(
                "{name}: won {} of {} · streak {} · best streak {}",
                tally.won, tally.played, tally.streak, tally.best_streak
            ),
        );
    }
    let start = Action::Start(*size, *memory);
    let buttons = vec![
        (Button::new("The worked example"), Action::Example),
        (Button::new("Start").key("Return").filled(Palette::of(ui.ctx()).violet), start.clone()),
    ];
    button_grid(ui, [buttons]).or(entered.then_some(start))
}
