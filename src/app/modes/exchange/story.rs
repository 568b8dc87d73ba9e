//! The story as a list of steps. In the replay, it marks where each misplaced item last moved.

use bevy_egui::egui::{self, RichText, Ui};

use super::{Action, Hands};
use crate::app::theme::reading::Cue;
use crate::app::theme::story::{Pressed, Row};
use crate::app::theme::{Button, Form, Palette, button_grid, icon, widgets};
use crate::cursor::Transport;
use crate::exchange::{Language, Story};
use crate::player::exchange::{Attempt, Command, Phase};
use crate::words::{Phrase, say};

/// Sentences wrap, so only this many are laid out at a time.
const PAGE: usize = 50;
const MOST_POINTERS: usize = 4;

pub(super) fn show(
    ui: &mut Ui,
    height: f32,
    attempt: &Attempt,
    language: Language,
    hands: &mut Hands,
) -> Option<Action> {
    let sheet = attempt.sheet();
    let area = egui::ScrollArea::vertical()
        .id_salt((hands.page, sheet.is_checked(), attempt.phase() == Phase::Working, format!("{:?}", sheet.puzzle())))
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink(false);
    let story = sheet.story();
    let steps = story.steps().len();
    let shown = area.show(ui, |ui| {
        if hands.story_scroll != 0.0 {
            ui.scroll_with_delta_animation(
                egui::vec2(0.0, -0.8 * height * hands.story_scroll),
                egui::style::ScrollAnimation::none(),
            );
        }
        match (attempt.phase(), sheet.shown()) {
            (Phase::Telling(0), _) => card(ui, say!("story-start"), say!("story-start-line")),
            (Phase::Telling(step), _) => {
                card(ui, say!("story-step", step, steps), story.sentence(&story.steps()[step - 1], language))
            }
            (Phase::Answering, Some(_)) => card(ui, say!("story-end"), say!("story-end-line")),
            _ => return list(ui, attempt, language, hands),
        }
        None
    });
    // Past the end of one page, the keys turn to the next.
    let (offset, most) = (shown.state.offset.y, shown.content_size.y - shown.inner_rect.height());
    match std::mem::take(&mut hands.story_scroll) {
        screens if screens > 0.0 && offset >= most - 1.0 && (hands.page + 1) * PAGE < steps => hands.page += 1,
        screens if screens < 0.0 && offset <= 0.0 => hands.page = hands.page.saturating_sub(1),
        _ => {}
    }
    shown.inner
}

fn card(ui: &mut Ui, title: String, words: String) {
    Cue::News.give(&widgets::heading(ui, title));
    Cue::News.give(&ui.label(RichText::new(words).size(19.0)));
}

fn list(ui: &mut Ui, attempt: &Attempt, language: Language, hands: &mut Hands) -> Option<Action> {
    let sheet = attempt.sheet();
    let (palette, story) = (Palette::of(ui), sheet.story());
    let wrong = if attempt.is_marked() { sheet.wrong_items() } else { Vec::new() };
    let mut last_moves = vec![None; story.items().len()];
    wrong.iter().take(PAGE).for_each(|&item| last_moves[item] = story.last_moved(item));
    let has_moved_on = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(egui::Id::new("replayed")), attempt.replayed())
    }) != attempt.replayed();
    // The ending is shown first, while the list should still show its top.
    let is_opening =
        attempt.cursor().is_some_and(|cursor| cursor.is_running()) && attempt.replayed() == story.steps().len();
    if has_moved_on && !is_opening {
        hands.page = attempt.replayed().saturating_sub(1) / PAGE;
    }
    let to_show = hands.step_to_show.take();
    hands.page = to_show.map_or(hands.page, |step| step / PAGE);
    ui.spacing_mut().item_spacing.y = 4.0;
    // On a phone, they would fill the sheet and hide the replay.
    let is_wide = Form::of(ui.ctx()) == Form::Wide;
    let mut chosen = is_wide.then(|| pointers(ui, story, &wrong, language)).flatten();
    widgets::heading(ui, say!("story-title"));
    let pages = story.steps().len().div_ceil(PAGE);
    for (index, step) in story.steps().iter().enumerate().skip(hands.page * PAGE).take(PAGE) {
        let is_current = attempt.shows_truth() && attempt.replayed() == index + 1;
        let is_worked = attempt.phase() == Phase::Working && index < attempt.replayed();
        let working = is_worked.then(|| story.working(step, language)).into_iter().flatten();
        let last_moved = wrong.iter().filter(|&&item| last_moves[item] == Some(index)).map(|&item| {
            let name = story.items()[item].name(language);
            (format!("{} {}", icon::ARROW_BEND_LEFT_UP, say!("story-last-move", name)), palette.bad)
        });
        let row = Row {
            index,
            sentence: story.sentence(step, language),
            remarks: working.map(|line| (line, palette.text)).chain(last_moved).collect(),
            tick: (!attempt.shows_truth()).then(|| sheet.ticked().contains(&index)),
            is_lit: is_current,
            offer: attempt.shows_truth().then(|| say!("story-show-step", step = index + 1)),
            ..Row::default()
        };
        let (response, pressed) = row.show(ui);
        if (is_current && has_moved_on && !is_opening) || to_show == Some(index) {
            response.scroll_to_me(Some(egui::Align::Center));
        }
        match pressed {
            Some(Pressed::Sentence) => chosen = Some(Action::Do(Command::Steer(Transport::Seek(index + 1)))),
            Some(Pressed::Tick) => chosen = Some(Action::Do(Command::Tick(index))),
            None => {}
        }
    }
    if pages > 1 {
        widgets::muted(ui, say!("story-page", page = hands.page + 1, pages));
        let earlier = Button::new(Phrase("story-earlier")).only_if(hands.page > 0, Phrase("no-step-that-way"));
        let later = Button::new(Phrase("story-later")).only_if(hands.page + 1 < pages, Phrase("no-step-that-way"));
        hands.page = button_grid(ui, [vec![(earlier, hands.page.saturating_sub(1)), (later, hands.page + 1)]])
            .unwrap_or(hands.page);
    }
    chosen.or((!is_wide).then(|| pointers(ui, story, &wrong, language)).flatten())
}

/// A button for each of the first misplaced items, which leads to its last move.
fn pointers(ui: &mut Ui, story: &Story, wrong: &[usize], language: Language) -> Option<Action> {
    if wrong.is_empty() {
        return None;
    }
    widgets::heading(ui, say!("story-misplaced"));
    let pointer = |&item: &usize| {
        let (name, step) = (story.items()[item].name(language), story.last_moved(item).map(|step| step + 1));
        let label = say!("story-pointer", name, step = step.unwrap_or(0));
        vec![(Button::labelled(item, label), Action::Do(Command::Steer(Transport::Seek(step.unwrap_or(0)))))]
    };
    let chosen = button_grid(ui, wrong.iter().take(MOST_POINTERS).map(pointer));
    if wrong.len() > MOST_POINTERS {
        widgets::muted(ui, say!("story-more-misplaced", more = wrong.len() - MOST_POINTERS));
    }
    chosen
}
