//! The options, applied at once and kept, with the console under them.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::app::input::escape_goes_back;
use crate::app::overlays::backup::{Safekeeping, progress_part};
use crate::app::overlays::console::Console;
use crate::app::overlays::{Guide, Packing, add_guide};
use crate::app::shell::{Draw, Mode, Panes, Player, Sound, Stage};
use crate::app::theme::controls::{self, slider, switch};
use crate::app::theme::{Button, Form, PAD, Scene, Screen, icon, widgets};
use crate::dollar::layout::Layout;
use crate::store::{Options, SortBy, Theme};
use crate::words::{Language, Phrase, say};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Game,
    Display,
    Sound,
    Progress,
    /// Only on a small screen, which has no room for it under the options.
    Console,
}

const PAGES: [(Page, Phrase); 5] = [
    (Page::Game, Phrase("options-game")),
    (Page::Display, Phrase("options-display")),
    (Page::Sound, Phrase("options-sound")),
    (Page::Progress, Phrase("options-progress")),
    (Page::Console, Phrase("options-console")),
];

pub(super) fn plugin(app: &mut App) {
    let rules = Phrase("options-rules");
    add_guide(app, Mode::Options, Guide::new(Phrase("options"), rules).mouse(Phrase("options-keys")));
    app.add_systems(Update, escape_goes_back.in_set(Stage::Input).run_if(in_state(Mode::Options)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Options)));
}

fn draw(
    mut contexts: EguiContexts,
    (mut player, mut console, panes): (ResMut<Player>, ResMut<Console>, Res<Panes>),
    (mut sounds, mut safekeeping, mut packing): (
        MessageWriter<Sound>,
        MessageWriter<Safekeeping>,
        MessageWriter<Packing>,
    ),
    (mut page, mut dragged_scale): (Local<Page>, Local<Option<f32>>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::OPTIONS, |colours| colours.lime);
    screen.header("", &say!("options"), |_| {});
    screen.narrow_to(1080.0);
    let mut edited = Options::clone(&player.options);
    let mut show = |ui: &mut Ui, page| match page {
        Page::Game => game(ui, &mut edited),
        Page::Display => display(ui, &mut edited, &mut dragged_scale),
        Page::Progress => {
            safekeeping.write_batch(progress_part(ui));
            let site = Button::new(Phrase("site-title")).icon(icon::LINK).width(ui.available_width());
            packing.write_batch(site.show(ui).then_some(Packing::NameSite(None)));
        }
        Page::Sound | Page::Console => _ = sounds.write_batch(effects(ui, &mut edited)),
    };
    let mut show_console = |ui: &mut Ui| match panes.console {
        true => widgets::muted(ui, say!("options-console-above")),
        false => _ = console.show(ui, false, false),
    };
    if screen.form == Form::Wide {
        let room = screen.cut_top(392.0f32.min(screen.rect.height() - 150.0));
        widgets::scrolling(&mut screen.paper("options", room), |ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.columns_const(|columns: &mut [Ui; 3]| {
                for (ui, (page, title)) in columns.iter_mut().zip(PAGES) {
                    widgets::heading(ui, title.say());
                    show(ui, page);
                }
            });
        });
        let pane = screen.cut_top(screen.rect.height().min(230.0));
        let (progress, pane) = pane.split_left_right_at_fraction(1.0 / 3.0);
        widgets::scrolling(&mut screen.paper("progress", progress), |ui| show(ui, Page::Progress));
        show_console(&mut screen.panel("console", pane.with_min_x(pane.left() + PAD)));
    } else {
        let tabs = screen.cut_top(screen.form.control_height());
        controls::choice(
            &mut screen.ui("tabs", tabs),
            "page",
            &mut *page,
            PAGES.map(|(page, name)| (page, name.say())),
        );
        let room = screen.rect;
        match *page {
            // Short, so that an answer stays in sight above a phone's keyboard.
            Page::Console => {
                let height = (0.45 * room.height()).max(150.0);
                show_console(&mut screen.panel("console", room.with_max_y(room.top() + height)))
            }
            page => widgets::scrolling(
                &mut screen.paper("options", room.with_max_y(room.bottom().min(room.top() + 420.0))),
                |ui| show(ui, page),
            ),
        }
    }
    if edited.scale != player.options.scale {
        // A larger scale may bring the small layout, which should still show the slider.
        *page = Page::Display;
    }
    if edited != *player.options {
        *player.options = edited;
    }
}

fn game(ui: &mut Ui, options: &mut Options) {
    switch(ui, &mut options.indices, Phrase("option-indices"), Phrase("option-indices-about"));
    switch(ui, &mut options.tallies, Phrase("option-tallies"), Phrase("option-tallies-about"));
    switch(ui, &mut options.best, Phrase("option-best"), Phrase("option-best-about"));
    switch(ui, &mut options.reach, Phrase("option-reach"), Phrase("option-reach-about"));
    let sort = say!("option-sortby", order = options.sortby.name());
    pick(ui, "sortby", sort, &mut options.sortby, SortBy::ALL.map(|order| (order, order.name())).into());
    let layout = say!("option-layout", layout = options.layout.name());
    pick(ui, "layout", layout, &mut options.layout, Layout::ALL.map(|layout| (layout, layout.name())).into());
}

/// The scale changes only when its slider is let go, as the slider itself would otherwise slip from under the pointer.
fn display(ui: &mut Ui, options: &mut Options, dragged_scale: &mut Option<f32>) {
    language(ui, &mut options.language);
    let mut is_light = options.theme == Theme::Light;
    switch(ui, &mut is_light, Phrase("option-light"), Phrase("option-light-about"));
    options.theme = if is_light { Theme::Light } else { Theme::Dark };
    switch(ui, &mut options.plain, Phrase("option-plain"), Phrase("option-plain-about"));
    switch(ui, &mut options.colour_blind, Phrase("option-colour-blind"), Phrase("option-colour-blind-about"));
    if crate::app::shell::window::can_fill_screen() {
        switch(ui, &mut options.fullscreen, Phrase("option-fullscreen"), Phrase("option-fullscreen-about"));
    }
    let (mut scale, in_force) = (dragged_scale.unwrap_or(options.scale), ui.ctx().zoom_factor());
    let shown = if in_force < options.scale - 0.01 {
        say!("option-scale-limited", wanted = percent(scale), fits = percent(in_force))
    } else {
        percent(scale)
    };
    let is_held = slider(ui, &mut scale, Options::SCALES, 0.05, Phrase("option-scale"), &shown);
    *dragged_scale = is_held.then_some(scale);
    if !is_held {
        options.scale = scale;
    }
}

fn language(ui: &mut Ui, chosen: &mut Option<Language>) {
    let name = |language: Option<Language>| language.map_or_else(|| say!("language-automatic"), |it| it.name().into());
    let all = [None].into_iter().chain(Language::ALL.map(Some)).map(|language| (language, name(language)));
    pick(ui, "language", say!("option-language", language = name(*chosen)), chosen, all.collect());
}

/// Returns a sound to try the volume with.
fn effects(ui: &mut Ui, options: &mut Options) -> Option<Sound> {
    switch(ui, &mut options.reduced_motion, Phrase("option-calm"), Phrase("option-calm-about"));
    let (speed, volume) = (options.speed, options.volume);
    slider(ui, &mut options.speed, Options::SPEEDS, 0.25, Phrase("option-speed"), &format!("×{speed}"));
    switch(ui, &mut options.mute, Phrase("option-mute"), Phrase("option-mute-about"));
    slider(ui, &mut options.volume, Options::VOLUMES, 0.05, Phrase("option-volume"), &percent(volume));
    (options.volume != volume).then_some(Sound::Land(0))
}

fn percent(fraction: f32) -> String {
    format!("{:.0}%", fraction * 100.0)
}

fn pick<T: Copy + PartialEq>(ui: &mut Ui, id: &str, label: String, chosen: &mut T, all: Vec<(T, String)>) {
    let items = all
        .into_iter()
        .enumerate()
        .map(|(place, (item, name))| (Button::labelled(place, name).chosen(item == *chosen), item));
    let button = Button::labelled(id, label).icon(icon::CARET_UP_DOWN).width(ui.available_width());
    *chosen = controls::menu(ui, button, items.collect()).unwrap_or(*chosen);
}
