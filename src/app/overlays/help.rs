//! The rules and keys of the mode on the screen.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::Overlays;
use crate::app::input::Binding;
use crate::app::shell::{Draw, Mode};
use crate::app::theme::{GAP, Palette, widgets};

const EVERYWHERE: &[(&str, &str)] = &[
    ("Esc", "Go back"),
    ("Tab", "Move between buttons; Return presses one"),
    ("Ctrl+V", "Open a share code"),
    ("` (backtick)", "Console"),
    ("F11", "Full screen"),
    ("F1 or ?", "This help"),
];

pub struct Guide {
    title: &'static str,
    rules: &'static [&'static str],
    controls: Vec<(String, &'static str)>,
}

impl Guide {
    /// `rules` are paragraphs; `controls` pair what to do with what it does.
    pub fn new(title: &'static str, rules: &'static [&'static str], controls: &[(&str, &'static str)]) -> Self {
        Self { title, rules, controls: controls.iter().map(|&(how, what)| (how.to_owned(), what)).collect() }
    }

    /// Adds the keys of a table of bindings.
    pub fn keys<A>(mut self, table: &[Binding<A>]) -> Self {
        for Binding(_, chords, name) in table.iter().filter(|Binding(_, chords, _)| !chords.is_empty()) {
            self.controls.push((chords.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or "), name));
        }
        self
    }
}

#[derive(Resource, Default)]
struct Guides(HashMap<Mode, Guide>);

pub fn add_guide(app: &mut App, mode: Mode, guide: Guide) {
    app.world_mut().get_resource_or_init::<Guides>().0.insert(mode, guide);
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guides>().add_systems(EguiPrimaryContextPass, draw_help.in_set(Draw::Overlays));
}

fn draw_help(mut contexts: EguiContexts, mut overlays: ResMut<Overlays>, guides: Res<Guides>, mode: Res<State<Mode>>) {
    let (Ok(ctx), Some(guide), true) = (contexts.ctx_mut(), guides.0.get(mode.get()), overlays.help) else { return };
    let shown = widgets::dialog(ctx, guide.title, 620.0, |ui| {
        for rule in guide.rules {
            ui.label(*rule);
        }
        controls(ui, "Controls", guide.controls.iter().map(|(how, what)| (how.as_str(), *what)).collect());
        controls(ui, "Everywhere", EVERYWHERE.to_vec());
    });
    overlays.help = shown.is_some();
}

fn controls(ui: &mut egui::Ui, title: &str, rows: Vec<(&str, &str)>) {
    if rows.is_empty() {
        return;
    }
    ui.add_space(GAP);
    widgets::section(ui, title);
    for (how, what) in rows {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| widgets::strong(ui, how, Palette::of(ui.ctx()).sky));
            right.vertical(|ui| ui.add(egui::Label::new(what).wrap()));
        });
    }
}
