//! A case on paper: its question, its steps, and once it is closed, what really happened in them.

use bevy_egui::egui::{self, Ui};

use super::{Action, Hands};
use crate::app::theme::reading::Cue;
use crate::app::theme::story::{Pressed, Row};
use crate::app::theme::{Palette, widgets};
use crate::exchange::Language;
use crate::exchange::case::Question;
use crate::player::exchange::case::{Attempt, Command};
use crate::words::{keyed, say};

pub(super) fn show(ui: &mut Ui, attempt: &Attempt, language: Language, hands: &mut Hands) -> Option<Action> {
    let (case, height) = (attempt.case(), ui.available_height());
    let area = egui::ScrollArea::vertical().id_salt(format!("{:?}", attempt.docket()));
    let list = |ui: &mut Ui| {
        let screens = std::mem::take(&mut hands.story_scroll);
        if screens != 0.0 {
            let delta = egui::vec2(0.0, -0.8 * height * screens);
            ui.scroll_with_delta_animation(delta, egui::style::ScrollAnimation::none());
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let question = match case.question() {
            Question::FalseStep => say!("case-ask-false"),
            Question::Smudge => say!("case-ask-smudge"),
            Question::TwoSmudges => say!("case-ask-smudges"),
        };
        Cue::News.give(&widgets::heading(ui, question));
        let tip = keyed("case-tip", &(attempt.docket().grade.saturating_add(1)).to_string());
        tip.filter(|_| attempt.daily().is_none()).into_iter().for_each(|tip| widgets::muted(ui, tip));
        ui.add_space(2.0);
        let (mut chosen, to_show) = (None, hands.step_to_show.take());
        for at in 0..case.steps().len() {
            let (row, on_press) = row(attempt, at, language, &Palette::of(ui));
            let (response, pressed) = row.show(ui);
            if to_show == Some(at) {
                response.scroll_to_me(None);
            }
            chosen = chosen.or(pressed.map(|part| if part == Pressed::Tick { Command::Tick(at) } else { on_press }));
        }
        chosen.map(Action::Do)
    };
    area.auto_shrink(false).min_scrolled_height(0.0).show(ui, list).inner
}

/// A step's row, and what a press on its sentence does.
fn row(attempt: &Attempt, at: usize, language: Language, palette: &Palette) -> (Row, Command) {
    let (case, notes, step) = (attempt.case(), attempt.notes(), at + 1);
    let blank = case.hidden().iter().position(|&hidden| hidden == at).filter(|_| case.is_smudged(at));
    let pair = |people: &[usize]| {
        let name = |place: usize| people.get(place).map_or("?", |&person| case.story().people()[person].name(language));
        say!("case-pair", first = name(0), second = name(1))
    };
    let is_accused = case.question() == Question::FalseStep && notes.theory[0] == [at];
    let mut row =
        Row { index: at, sentence: case.sentence(at, language), is_smudged: blank.is_some(), ..Row::default() };
    let Some(replayed) = attempt.replayed() else {
        row.tick = Some(notes.ticked.contains(&at));
        (row.is_lit, row.is_struck) = (is_accused || blank == Some(attempt.blank()), is_accused);
        row.remarks.extend(blank.map(|blank| (pair(&notes.theory[blank]), palette.text)));
        row.offer = (case.question() == Question::FalseStep || blank.is_some()).then(|| say!("case-pick-step", step));
        return (row, Command::Choose(at));
    };
    (row.is_lit, row.is_struck) = (replayed == step, case.is_false(at));
    row.offer = Some(say!("story-show-step", step));
    if let Some(said) = blank.map(|blank| &notes.theory[blank]) {
        let truth = case.steps()[at].people();
        row.remarks.push((say!("case-it-was", pair = pair(truth)), palette.text));
        let is_wrong = said.iter().any(|person| !truth.contains(person));
        row.remarks.extend(is_wrong.then(|| (say!("case-you-said", pair = pair(said)), palette.bad)));
    }
    if case.is_false(at) {
        row.remarks.push((say!("case-never-happened"), palette.text));
    } else {
        row.remarks.extend(is_accused.then(|| (say!("case-did-happen"), palette.bad)));
        let working = case.story().working(&case.steps()[at], language).into_iter().filter(|_| replayed == step);
        row.remarks.extend(working.map(|line| (line, palette.text)));
    }
    (row, Command::Steer(crate::cursor::Transport::Seek(step)))
}
