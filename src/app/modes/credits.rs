//! Credits, and the licences of everything embedded.

use bevy::prelude::*;
use bevy_egui::egui::RichText;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::back_to_menu;
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Stage};
use crate::app::theme::{GAP, Palette, Screen, widgets};

const THANKS: &[(&str, &str)] = &[
    (
        "The Dollar Game",
        "Chip-firing as Baker and Norine studied it, made popular by Numberphile. The modes follow rayannott's game of the same name.",
    ),
    ("Millionaire", "After a contest in the first issue of GAMES Magazine, 1977."),
    ("Goods Exchange", "After the task of that name in MiniMax's SynLogic."),
    ("Words", "SCOWL, by Kevin Atkinson and the authors of its sources."),
    ("Type and icons", "Inter, JetBrains Mono, Noto Sans CJK and Phosphor Icons."),
    ("Built with", "Rust, Bevy and egui."),
];

const LICENCES: [(&str, &str); 4] = [
    ("Words", include_str!("../../../licenses/SCOWL.txt")),
    ("Fonts", include_str!("../../../licenses/fonts.txt")),
    ("Icons", include_str!("../../../licenses/icons.txt")),
    ("This game", include_str!("../../../LICENSE")),
];

pub(super) fn plugin(app: &mut App) {
    add_guide(
        app,
        Mode::Credits,
        Guide::new("Credits", &["Where the puzzles, words and type come from, and their licences."], &[]),
    );
    app.add_systems(Update, back_to_menu.in_set(Stage::Input).run_if(in_state(Mode::Credits)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Credits)));
}

fn draw(mut contexts: EguiContexts, palette: Res<Palette>, mut licence: Local<usize>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, palette.sky);
    screen.narrow_to(820.0);
    screen.header("Credits", |ui| _ = ui.weak(concat!("Version ", env!("CARGO_PKG_VERSION"))));
    let room = screen.rect;
    widgets::scrolling(&mut screen.panel("credits", room), |ui| {
        for (what, who) in THANKS {
            widgets::section(ui, what);
            ui.label(*who);
        }
        ui.add_space(GAP);
        widgets::section(ui, "Licences");
        widgets::choice(ui, &mut *licence, LICENCES.iter().map(|(name, _)| *name).enumerate());
        ui.label(RichText::new(LICENCES[*licence].1).monospace().size(12.0).weak());
    });
}
