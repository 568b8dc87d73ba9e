//! The dialog that generates a board.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Ui;

use super::{Action, Editor, Sheet};
use crate::app::shell::Player;
use crate::app::theme::{Answer, Button, Dialog, controls, widgets};
use crate::dollar::generate::{Preset, Reasoned, Recipe};
use crate::dollar::layout::Layout;
use crate::dollar::{MAX_EDGES, MAX_PEOPLE, MAX_VALUE};
use crate::player::sandbox::Command;
use crate::words::{Phrase, say};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (mut editor, mut player): (ResMut<Editor>, ResMut<Player>),
    mut actions: MessageWriter<Action>,
    (mut recipe, mut seed): (Local<Option<Recipe>>, Local<String>),
) {
    let (Ok(ctx), Some(Sheet::Generator)) = (contexts.ctx_mut(), editor.dialog) else { return };
    let recipe = recipe.get_or_insert_with(|| Preset::Easy.recipe());
    recipe.layout = player.options.layout;
    let go = Button::new(Phrase("generate")).primary().only_if(!editor.is_making(), Phrase("working"));
    let answer = Dialog::new(Phrase("generate-title")).button(go, ()).show(ctx, |ui| {
        show(ui, recipe, &mut seed);
        None
    });
    if recipe.layout != player.options.layout {
        player.options.layout = recipe.layout;
    }
    match answer {
        Answer::Chose(()) => {
            let seed = if seed.trim().is_empty() { player.dice().seed() } else { seed.trim().to_owned() };
            actions.write(Action::Do(Command::Generate(*recipe, seed)));
        }
        Answer::Closed => editor.dialog = None,
        Answer::StillOpen => {}
    }
}

fn show(ui: &mut Ui, recipe: &mut Recipe, seed: &mut String) {
    let Recipe { layout, reasoned, .. } = *recipe;
    controls::choice(
        ui,
        "preset",
        recipe,
        Preset::ALL.map(|preset| (Recipe { layout, reasoned, ..preset.recipe() }, preset.name())),
    );
    let mut people = recipe.people as i64;
    controls::stepper(ui, &mut people, 2..=MAX_PEOPLE as i64, "people", &say!("how-many-people"));
    recipe.people = people as usize;
    let shown = format!("{:.0}%", recipe.density * 100.0);
    controls::slider(ui, &mut recipe.density, 0.0..=1.0, 0.05, Phrase("generate-density"), &shown);
    controls::stepper(ui, &mut recipe.slack, -(MAX_EDGES as i64)..=MAX_VALUE, "slack", &say!("generate-slack"));
    widgets::muted(ui, say!("generate-slack-about"));
    widgets::muted(ui, say!("generate-reasoned"));
    let grades = Reasoned::ALL.map(|grade| (Some(grade), grade.hardest().name()));
    controls::choice(ui, "reasoned", &mut recipe.reasoned, [(None, say!("generate-plain"))].into_iter().chain(grades));
    controls::choice(ui, "layout", &mut recipe.layout, Layout::ALL.map(|layout| (layout, layout.name())));
    controls::text_box(ui, seed, "seed", &say!("generate-seed"), ui.available_width());
}
