//! The story as a list of steps. In the replay, it marks where each misplaced item last moved.

use bevy_egui::egui::{self, RichText, Ui};

use super::{Action, Phase, Table};
use crate::app::theme::{Button, GAP, Palette, ROUND, button_grid, fonts, icon, widgets};
use crate::exchange::{Attempt, Language, Story};
use crate::text::grouped;

/// Sentences wrap, so only this many are laid out at a time.
const PAGE: usize = 50;
const MOST_POINTERS: usize = 4;

pub(super) fn show(
    ui: &mut Ui,
    height: f32,
    attempt: &Attempt,
    language: Language,
    table: &mut Table,
) -> Option<Action> {
    let area = egui::ScrollArea::vertical()
        .id_salt((table.page, attempt.is_checked(), format!("{:?}", attempt.puzzle())))
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    let story = attempt.story();
    let steps = story.steps().len();
    let shown = area.show(ui, |ui| {
        if table.story_scroll != 0.0 {
            ui.scroll_with_delta_animation(
                egui::vec2(0.0, -0.8 * height * table.story_scroll),
                egui::style::ScrollAnimation::none(),
            );
        }
        match (Phase::of(attempt), attempt.shown()) {
            (Phase::Telling(0), _) => card(ui, "The start", "Look at who has what. The steps then come one at a time."),
            (Phase::Telling(step), _) => {
                card(ui, &format!("Step {step} of {steps}"), &story.sentence(&story.steps()[step - 1], language))
            }
            (Phase::Answering, Some(_)) => card(ui, "The end", "That was the whole story. Who has what now?"),
            _ => return list(ui, attempt, language, table),
        }
        None
    });
    // Past the end of one page, the keys turn to the next.
    let (offset, most) = (shown.state.offset.y, shown.content_size.y - shown.inner_rect.height());
    match std::mem::take(&mut table.story_scroll) {
        screens if screens > 0.0 && offset >= most - 1.0 && (table.page + 1) * PAGE < steps => table.page += 1,
        screens if screens < 0.0 && offset <= 0.0 => table.page = table.page.saturating_sub(1),
        _ => {}
    }
    shown.inner
}

fn card(ui: &mut Ui, title: &str, words: &str) {
    ui.add_space(GAP);
    widgets::section(ui, title);
    ui.label(RichText::new(words).size(19.0));
}

fn list(ui: &mut Ui, attempt: &Attempt, language: Language, table: &mut Table) -> Option<Action> {
    let (palette, story) = (Palette::of(ui.ctx()), attempt.story());
    let wrong = if attempt.is_checked() { attempt.wrong_items() } else { Vec::new() };
    let mut last_moves = vec![None; story.items().len()];
    wrong.iter().take(PAGE).for_each(|&item| last_moves[item] = story.last_moved(item));
    let has_moved_on = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(egui::Id::new("replayed")), table.replayed))
        != table.replayed;
    // The ending is shown first, while the list should still show its top.
    let is_opening = table.countdown.is_some() && table.replayed == story.steps().len();
    if has_moved_on && !is_opening {
        table.page = table.replayed.saturating_sub(1) / PAGE;
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut chosen = pointers(ui, story, &wrong, language);
    widgets::section(ui, "What happened");
    let pages = story.steps().len().div_ceil(PAGE);
    for (index, step) in story.steps().iter().enumerate().skip(table.page * PAGE).take(PAGE) {
        let is_current = attempt.is_checked() && table.replayed == index + 1;
        let rim = if is_current { palette.violet } else { egui::Color32::TRANSPARENT };
        let fill = if is_current { palette.control } else { egui::Color32::TRANSPARENT };
        let frame = egui::Frame::new().fill(fill).stroke((1.5, rim)).corner_radius(ROUND).inner_margin(5);
        let row = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                ui.label(RichText::new((index + 1).to_string()).font(fonts::bold(fonts::BODY)).color(palette.violet));
                ui.vertical(|ui| {
                    ui.label(story.sentence(step, language));
                    for item in wrong.iter().filter(|&&item| last_moves[item] == Some(index)) {
                        let name = story.items()[*item].name(language);
                        ui.label(
                            RichText::new(format!("{} Last move: {name}", icon::ARROW_BEND_LEFT_UP))
                                .size(13.0)
                                .color(palette.bad),
                        );
                    }
                });
            });
        });
        if is_current && has_moved_on && !is_opening {
            row.response.scroll_to_me(Some(egui::Align::Center));
        }
        if attempt.is_checked() && row.response.interact(egui::Sense::CLICK).clicked() {
            chosen = Some(Action::Replay(index + 1));
        }
    }
    if pages > 1 {
        widgets::muted(ui, format!("Page {} of {}", table.page + 1, grouped(pages)));
        let earlier = Button::new("Earlier").only_if(table.page > 0, "This is the first page.");
        let later = Button::new("Later").only_if(table.page + 1 < pages, "This is the last page.");
        table.page = button_grid(ui, [vec![(earlier, table.page.saturating_sub(1)), (later, table.page + 1)]])
            .unwrap_or(table.page);
    }
    chosen
}

/// A button for each of the first misplaced items, which leads to its last move.
fn pointers(ui: &mut Ui, story: &Story, wrong: &[usize], language: Language) -> Option<Action> {
    if wrong.is_empty() {
        return None;
    }
    widgets::section(ui, "Misplaced");
    let pointer = |&item: &usize| {
        let (name, step) = (story.items()[item].name(language), story.last_moved(item).map(|step| step + 1));
        let label = step.map_or(format!("{name}: never moved"), |step| format!("{name}: step {step}"));
        vec![(Button::new(label), Action::Replay(step.unwrap_or(0)))]
    };
    button_grid(ui, wrong.iter().take(MOST_POINTERS).map(pointer))
}
