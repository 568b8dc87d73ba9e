//! The campaign's map: its chapters and levels, with the stars won.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Align2, Layout, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::back_to_menu;
use crate::app::input::{Inputs, Key};
use crate::app::kept::Kept;
use crate::app::launch::Launch;
use crate::app::overlays::{Guide, add_guide};
use crate::app::sharing::{Share, Sharing};
use crate::app::shell::{Draw, Mode, Stage};
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, GAP, PAD, Palette, ROUND, Screen, fonts, icon, thumbnail};
use crate::dollar::campaign::{self, Chapter, Level, Progress};

const RULES: &[&str] = &[
    "Each chapter teaches one idea, and its levels grow harder. They are best played in order, but all are open.",
    "A win earns one star, a win near par two, and a win at par three. Hints keep it to two; a solved-for-you win earns none.",
    "The printer button makes a worksheet of a chapter, with its answer key.",
];

enum Action {
    Play(&'static Level),
    Print(&'static Chapter),
}

pub(super) fn plugin(app: &mut App) {
    add_guide(app, Mode::Campaign, Guide::new("Campaign", RULES, &[("Return", "Play the next level")]));
    app.add_systems(Update, (back_to_menu, play_next).in_set(Stage::Input).run_if(in_state(Mode::Campaign)));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Mode::Campaign)));
}

fn play_next(inputs: Res<Inputs>, progress: Res<Kept<Progress>>, mut launches: MessageWriter<Launch>) {
    let next = progress.next_level().filter(|_| inputs.pressed(Key::Enter));
    launches.write_batch(next.map(|level| Launch::Level(level.id.into())));
}

fn draw(
    mut contexts: EguiContexts,
    (progress, palette, mode): (Res<Kept<Progress>>, Res<Palette>, Res<State<Mode>>),
    (mut launches, mut shares): (MessageWriter<Launch>, MessageWriter<Share>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, palette.orange);
    screen.narrow_to(1200.0);
    let (totals, next) = (progress.totals(), progress.next_level());
    let mut chosen = None;
    screen.header("Campaign", |ui| {
        if let Some(next) = next {
            let label = if totals.finished == 0 { "Start" } else { "Continue" };
            chosen = Button::new(label).key("Return").filled(palette.orange).show(ui).then_some(Action::Play(next));
        }
        if Form::of(ui.ctx()) != Form::Tall {
            ui.add_space(GAP);
            widgets::strong(ui, format!("{} of {} ★", totals.stars, totals.most_stars), palette.gold);
            ui.weak(format!("{} of {} levels", totals.finished, totals.levels));
        }
    });
    let room = screen.rect;
    let ui = &mut screen.ui("map", room);
    widgets::progress(ui, totals.finished as f32 / totals.levels as f32);
    widgets::scrolling(ui, |ui| {
        for (number, chapter) in (1..).zip(campaign::chapters()) {
            let top = ui.cursor();
            chosen = show_chapter(ui, number, chapter, &progress).or(chosen.take());
            if mode.is_changed() && next.is_some_and(|next| chapter.levels.iter().any(|level| level.id == next.id)) {
                ui.scroll_to_rect_animation(
                    top.with_max_y(ui.cursor().top()),
                    Some(Align::Center),
                    egui::style::ScrollAnimation::none(),
                );
            }
        }
    });
    match chosen {
        Some(Action::Play(level)) => _ = launches.write(Launch::Level(level.id.into())),
        Some(Action::Print(chapter)) => {
            shares.write(Share {
                games: chapter.levels.iter().map(|level| level.game.clone()).collect(),
                how: Sharing::Worksheet,
            });
        }
        None => {}
    }
}

fn show_chapter(ui: &mut Ui, number: usize, chapter: &'static Chapter, progress: &Progress) -> Option<Action> {
    let palette = Palette::of(ui.ctx());
    let (mut chosen, is_narrow) = (None, ui.available_width() < 640.0);
    ui.add_space(GAP);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 44.0), Layout::right_to_left(Align::Center), |ui| {
        let print = Button::icon_only(icon::PRINTER, format!("Worksheet of chapter {number}"));
        chosen = print.show(ui).then_some(Action::Print(chapter));
        let totals = progress.totals_in(chapter);
        ui.colored_label(
            if totals.stars > 0 { palette.gold } else { palette.muted },
            format!("{} of {} ★", totals.stars, totals.most_stars),
        );
        let (room, title) =
            (ui.available_rect_before_wrap().shrink2(vec2(0.0, 2.0)), format!("{number}  {}", chapter.title));
        put_text(
            ui,
            room,
            if is_narrow { Align2::LEFT_CENTER } else { Align2::LEFT_TOP },
            title,
            fonts::bold(fonts::LARGE),
            palette.text,
        );
        if !is_narrow {
            put_text(ui, room, Align2::LEFT_BOTTOM, chapter.idea, fonts::regular(13.0), palette.muted);
        }
    });
    if is_narrow {
        widgets::muted(ui, chapter.idea);
    }
    let columns = ((ui.available_width() + PAD) / 118.0).floor().clamp(2.0, chapter.levels.len().max(5) as f32);
    let width = (ui.available_width() + PAD) / columns - PAD;
    for row in chapter.levels.chunks(columns as usize) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = PAD;
            for (place, level) in row.iter().enumerate() {
                let tile = show_level(ui, vec2(width, width.min(190.0) * 0.7 + 50.0), level, progress);
                if place > 0 {
                    let road =
                        if progress.best(&row[place - 1]).is_some() { palette.good } else { palette.control_hover };
                    ui.painter().hline(tile.rect.left() - PAD..=tile.rect.left(), tile.rect.center().y, (3.0, road));
                }
                if tile.clicked() {
                    chosen = Some(Action::Play(level));
                }
            }
        });
    }
    chosen
}

fn show_level(ui: &mut Ui, size: egui::Vec2, level: &Level, progress: &Progress) -> egui::Response {
    let palette = Palette::of(ui.ctx());
    let fills = if progress.best(level).is_some() {
        [palette.row, palette.row_hover]
    } else {
        [palette.panel, palette.control]
    };
    let response = widgets::pressable(ui, size, &level.game.name, fills);
    if progress.next_level().is_some_and(|next| next.id == level.id) {
        ui.painter().rect_stroke(response.rect, ROUND, (2.0, palette.orange), egui::StrokeKind::Inside);
    }
    let inner = response.rect.shrink(GAP);
    let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - 38.0);
    thumbnail(ui, picture.shrink(3.0), &level.game.board);
    put_text(ui, words.expand2(vec2(6.0, 0.0)), Align2::CENTER_TOP, &level.game.name, fonts::bold(13.0), palette.text);
    widgets::stars(ui, words.center_bottom() + vec2(24.0, -8.0), 15.0, progress.stars(level));
    response
}
