//! The options, applied at once and kept, with the console under them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::back_to_menu;
use crate::app::kept::Kept;
use crate::app::overlays::console::Console;
use crate::app::overlays::{Guide, Overlays, add_guide};
use crate::app::shell::{Draw, Mode, Stage};
use crate::app::sound::Sound;
use crate::app::theme::widgets::{self, slider, switch};
use crate::app::theme::{Button, Form, Palette, Screen, icon};
use crate::dollar::layout::Layout;
use crate::store::{Options, SortBy, Theme};
use crate::text::capitalised;

const RULES: &[&str] = &[
    "Every option takes effect at once, and is kept.",
    "The console deletes, resets and changes games, and gives statistics on them. Type help there to learn more.",
];

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Game,
    Display,
    Sound,
    /// Only on a small screen, which has no room for it under the options.
    Console,
}

pub(super) fn plugin(app: &mut App) {
    add_guide(app, Mode::Options, Guide::new("Options", RULES, &[("← →", "Move a slider, once Tab has reached it")]));
    app.add_systems(Update, back_to_menu.in_set(Stage::Input).run_if(in_state(Mode::Options)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Options)));
}

fn draw(
    mut contexts: EguiContexts,
    (mut options, palette): (ResMut<Kept<Options>>, Res<Palette>),
    (mut console, overlays): (ResMut<Console>, Res<Overlays>),
    mut sounds: MessageWriter<Sound>,
    mut page: Local<Page>,
    mut dragged_scale: Local<Option<f32>>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, palette.lime);
    screen.narrow_to(1200.0);
    screen.header("Options", |_| {});
    let mut edited = Options::clone(&options);
    let mut show = |ui: &mut Ui, page| match page {
        Page::Game => game(ui, &mut edited),
        Page::Display => display(ui, &mut edited, &mut dragged_scale),
        Page::Sound | Page::Console => _ = sounds.write_batch(sound(ui, &mut edited)),
    };
    let mut show_console = |ui: &mut Ui| match overlays.console {
        true => widgets::muted(ui, "The console has dropped down above."),
        false => _ = console.show(ui, false, false),
    };
    if screen.form == Form::Wide {
        let pane = screen.cut_bottom((screen.rect.height() - 312.0).max(150.0));
        let room = screen.rect;
        widgets::scrolling(&mut screen.panel("options", room), |ui| {
            ui.columns_const(|columns: &mut [Ui; 3]| {
                for (ui, (page, title)) in columns.iter_mut().zip([
                    (Page::Game, "Game"),
                    (Page::Display, "Display"),
                    (Page::Sound, "Motion and sound"),
                ]) {
                    widgets::section(ui, title);
                    show(ui, page);
                }
            });
        });
        show_console(&mut screen.panel("console", pane));
    } else {
        let tabs = screen.cut_top(screen.form.control_height());
        let pages =
            [(Page::Game, "Game"), (Page::Display, "Display"), (Page::Sound, "Sound"), (Page::Console, "Console")];
        widgets::choice(&mut screen.ui("tabs", tabs), &mut *page, pages);
        let room = screen.rect;
        let ui = &mut screen.panel("options", room);
        match *page {
            Page::Console => show_console(ui),
            page => widgets::scrolling(ui, |ui| show(ui, page)),
        }
    }
    if edited.scale != options.scale {
        // A larger scale may bring the small layout, which should still show the slider.
        *page = Page::Display;
    }
    if edited != **options {
        **options = edited;
    }
}

fn game(ui: &mut Ui, options: &mut Options) {
    switch(ui, &mut options.indices, "Indices", "Show each person's number");
    switch(ui, &mut options.best, "Best", "Show par, and offer a peek");
    switch(ui, &mut options.reach, "Par light", "Say if par is still in reach");
    pick(ui, "Sort games by", &mut options.sortby, &SortBy::ALL);
    pick(ui, "Layout", &mut options.layout, &Layout::ALL);
}

/// The scale changes only when its slider is let go, as the slider itself would otherwise slip from under the pointer.
fn display(ui: &mut Ui, options: &mut Options, dragged_scale: &mut Option<f32>) {
    let mut is_light = options.theme == Theme::Light;
    switch(ui, &mut is_light, "Light theme", "Dark on white");
    options.theme = if is_light { Theme::Light } else { Theme::Dark };
    switch(ui, &mut options.colour_blind, "Colour-blind palette", "No red against green");
    switch(ui, &mut options.fullscreen, "Full screen", "Or press F11");
    let mut scale = dragged_scale.unwrap_or(options.scale);
    let in_force = ui.ctx().zoom_factor();
    let shown = if in_force < options.scale - 0.01 {
        format!("{} ({} fits)", percent(scale), percent(in_force))
    } else {
        percent(scale)
    };
    let is_held = slider(ui, &mut scale, Options::SCALES, 0.05, "Scale", &shown).is_pointer_button_down_on();
    *dragged_scale = is_held.then_some(scale);
    if !is_held {
        options.scale = scale;
    }
}

/// Returns a sound to try the volume with.
fn sound(ui: &mut Ui, options: &mut Options) -> Option<Sound> {
    switch(ui, &mut options.reduced_motion, "Reduced motion", "No coins, confetti or sliding");
    let (speed, volume) = (options.speed, options.volume);
    slider(ui, &mut options.speed, Options::SPEEDS, 0.25, "Animation speed", &format!("×{speed}"));
    switch(ui, &mut options.mute, "Mute", "No sounds at all");
    slider(ui, &mut options.volume, Options::VOLUMES, 0.05, "Volume", &percent(volume));
    (options.volume != volume).then_some(Sound::Give)
}

fn percent(fraction: f32) -> String {
    format!("{:.0}%", fraction * 100.0)
}

fn pick<T: Copy + PartialEq + std::fmt::Display>(ui: &mut Ui, name: &str, chosen: &mut T, all: &[T]) {
    let lime = Palette::of(ui.ctx()).lime;
    let items =
        all.iter().map(|&item| (Button::new(capitalised(item)).filled((item == *chosen).then_some(lime)), item));
    let button = Button::new(format!("{name}: {chosen}  {}", icon::CARET_DOWN)).width(ui.available_width());
    let picked = widgets::menu(ui, button, items.collect());
    *chosen = picked.unwrap_or(*chosen);
}
