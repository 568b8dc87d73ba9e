//! The dialog that generates a board.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::{Action, Sandbox};
use crate::app::kept::Kept;
use crate::app::theme::{Button, Screen, widgets};
use crate::dollar::generate::{Preset, Recipe};
use crate::dollar::layout::Layout;
use crate::dollar::{MAX_EDGES, MAX_PEOPLE, MAX_VALUE};
use crate::seed::fresh_seed;
use crate::store::Options;
use crate::text::capitalised;

pub(super) struct Generator {
    pub is_open: bool,
    recipe: Recipe,
    seed: String,
}

impl Default for Generator {
    fn default() -> Self {
        Self { is_open: false, recipe: Preset::Easy.recipe(), seed: String::new() }
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    mut sandbox: ResMut<Sandbox>,
    mut options: ResMut<Kept<Options>>,
    mut actions: MessageWriter<Action>,
) {
    let (Ok(ctx), true) = (contexts.ctx_mut(), sandbox.generator.is_open) else { return };
    let (is_busy, generator) = (sandbox.making.is_some(), &mut sandbox.generator);
    generator.recipe.layout = options.layout;
    let shown = widgets::dialog(ctx, "Generate a board", 420.0, |ui| show(ui, generator, is_busy));
    if generator.recipe.layout != options.layout {
        options.layout = generator.recipe.layout;
    }
    generator.is_open = shown.is_some();
    actions.write_batch(shown.flatten());
}

fn show(ui: &mut Ui, Generator { recipe, seed, .. }: &mut Generator, is_busy: bool) -> Option<Action> {
    let entered = widgets::return_pressed(ui);
    let layout = recipe.layout;
    widgets::choice(ui, recipe, Preset::ALL.map(|preset| (Recipe { layout, ..preset.recipe() }, preset.name())));
    let mut people = recipe.people as i64;
    widgets::stepper(ui, &mut people, 2..=MAX_PEOPLE as i64, "People");
    recipe.people = people as usize;
    let shown = format!("{:.0}%", recipe.density * 100.0);
    widgets::slider(ui, &mut recipe.density, 0.0..=1.0, 0.05, "Density", &shown);
    widgets::stepper(ui, &mut recipe.slack, -(MAX_EDGES as i64)..=MAX_VALUE, "BANK − GENUS");
    widgets::muted(ui, "Less to spare is harder. Every result can be won.");
    widgets::choice(ui, &mut recipe.layout, Layout::ALL.map(|layout| (layout, capitalised(layout))));
    let typed = widgets::text_box(ui, seed, "Seed: any text, or none for a new board", ui.available_width());
    let button =
        Button::new(if is_busy { "Working…" } else { "Generate" }).key("Return").filled(Screen::accent(ui.ctx()));
    let pressed = button.only_if(!is_busy, "The board is being made.").width(ui.available_width()).show(ui);
    let entered = entered || widgets::entered(&typed);
    let seed = Some(seed.trim().to_owned()).filter(|seed| !seed.is_empty());
    (pressed || entered).then(|| Action::Generate(*recipe, seed.unwrap_or_else(fresh_seed)))
}
