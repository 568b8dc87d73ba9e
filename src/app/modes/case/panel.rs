//! The screen of a case: the story on paper, the table of people beside it, a caption and a bar of buttons.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::Color32;

use super::{Action, CaseState, Hands, KEYS, story, table};
use crate::app::input::{Chord, Key, bound_button, transport};
use crate::app::shell::Player;
use crate::app::theme::story::story_size_button;
use crate::app::theme::{Bar, Button, Form, GAP, Palette, Scene, Screen, icon, widgets};
use crate::exchange::case::{Flaw, GRADED, Question, Verdict};
use crate::player::Profile;
use crate::player::exchange::case::{Attempt, Command};
use crate::words::{Phrase, keyed, say};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (player, mut state): (Res<Player>, ResMut<CaseState>),
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::EXCHANGE, |colours| colours.violet);
    let (CaseState { attempt, hands }, form, paper) = (&mut *state, screen.form, screen.palette.paper());
    if attempt.verdict() > Some(Verdict::Missed) {
        screen.celebrate();
    }
    let (above, title) = titles(attempt);
    screen.header(&above, &title, |ui| {
        hands.is_story_large ^= form == Form::Tall && story_size_button(hands.is_story_large).show(ui);
    });
    let mut bar = screen.cut_bar();
    let rows = table::HEAD + table::LEAST_ROW * attempt.notes().scratch.len() as f32;
    let (sheet, strip) = match form {
        Form::Tall => {
            let (strip, height) = (screen.cut_bottom(44.0), screen.rect.height() - GAP);
            let for_table = if hands.is_story_large { table::HEAD + 1.5 * table::LEAST_ROW } else { rows };
            (screen.cut_top((height - for_table).max(height * 0.35)), strip)
        }
        // The table needs all the height that there is.
        Form::Short => {
            let column = screen.cut_left(screen.rect.width() * 0.45);
            let (sheet, strip) = column.split_top_bottom_at_y(column.bottom() - 44.0);
            (sheet.with_max_y(sheet.bottom() - GAP / 2.0), strip)
        }
        Form::Wide => (screen.cut_left((screen.rect.width() * 0.36).min(460.0)), screen.cut_bottom(52.0)),
    };
    actions.write_batch(story::show(&mut screen.paper("story", sheet), attempt, player.puzzles.language(), hands));
    screen.narrow_to(720.0);
    let room = screen.rect;
    actions.write_batch(table::show(&mut screen.ui("table", room), attempt, &player, hands));
    let (words, ink) = caption(attempt, hands, &player, &paper);
    widgets::caption(&screen.ui("strip", strip), strip, &words, paper.panel, ink);
    actions.write_batch(buttons(attempt, &player, form).show(&mut bar));
}

/// The header's small line and its large one.
fn titles(attempt: &Attempt) -> (String, String) {
    match attempt.daily() {
        Some(day) => (widgets::short_date(day), say!("case-of-the-day")),
        None => {
            let title = keyed("case-title", &attempt.docket().grade.saturating_add(1).to_string());
            (attempt.docket().standing(), title.unwrap_or_else(|| say!("goods-exchange")))
        }
    }
}

fn caption(attempt: &Attempt, hands: &Hands, profile: &Profile, paper: &Palette) -> (String, Color32) {
    let (case, notes, language) = (attempt.case(), attempt.notes(), profile.puzzles.language());
    let item = |item: usize| case.story().items()[item].name(language);
    let words = match notes.first_gap(case) {
        _ if let Some(result) = attempt.recalled() => result.recollection(),
        _ if notes.closed => {
            return match case.flaw(&notes.theory) {
                None => (solved(attempt, profile), paper.good),
                Some(Flaw::Impossible { step }) => (say!("case-flaw-step", step = step + 1), paper.bad),
                Some(Flaw::EndsWith { person, item: held }) => {
                    let who = case.story().people()[person].name(language);
                    (say!("case-flaw-ending", who, item = item(held)), paper.bad)
                }
            };
        }
        _ if hands.held.is_some() => say!("case-swap-with"),
        Some(_) if notes.hinted && case.question() == Question::FalseStep => {
            say!("case-hint-false", item = item(case.lead()))
        }
        Some(_) if notes.hinted => say!("case-hint-smudge", item = item(case.lead()), step = case.hidden()[0] + 1),
        Some(_) if case.question() == Question::FalseStep => say!("case-invite-false"),
        Some(_) => say!("case-invite-smudge", step = case.hidden()[attempt.blank()] + 1),
        None if notes.hinted => say!("case-ready-hinted", item = item(case.lead())),
        None => say!("case-ready"),
    };
    (words, paper.text)
}

fn solved(attempt: &Attempt, profile: &Profile) -> String {
    let (grade, rank) = (attempt.docket().grade, profile.puzzles.cases.records.rank());
    match attempt.daily() {
        None if grade >= GRADED => say!("case-solved-rank", rank = rank + 1),
        None if grade + 1 == GRADED => say!("case-solved-last"),
        _ => say!("case-solved"),
    }
}

fn buttons(attempt: &Attempt, profile: &Profile, form: Form) -> Bar<Action> {
    let checked = |button: Button, command| (button.unless(attempt.refusal(command)), Action::Do(command));
    let bound = |command| bound_button(KEYS, &Action::Do(command));
    let (left, mut right) = match attempt.cursor() {
        None => {
            let undo = bound(Command::Undo);
            let undo = if form == Form::Wide { undo } else { undo.icon_only(icon::ARROW_U_UP_LEFT) };
            let hint = bound(Command::Hint).tip(Phrase("case-hint-tip"));
            let left = vec![checked(undo, Command::Undo), checked(hint, Command::Hint)];
            (left, vec![checked(bound(Command::Check).primary(), Command::Check)])
        }
        Some(cursor) => {
            let left = transport::buttons(cursor, |transport| Action::Do(Command::Steer(transport)));
            let onward =
                if attempt.verdict() == Some(Verdict::Missed) { Phrase("case-another") } else { Phrase("case-next") };
            let right = match attempt.daily() {
                Some(_) => vec![
                    (Button::new(Phrase("copy-result")).primary(), Action::CopyResult),
                    (Button::new(Phrase("see-streak")).spare(), Action::SeeStreak),
                ],
                None => vec![checked(Button::new(onward).key(Chord::key(Key::Enter)).primary(), Command::Next)],
            };
            (left, right)
        }
    };
    let skip = checked(bound(Command::Skip).tip(Phrase("case-skip-tip")).spare(), Command::Skip);
    right.splice(..0, attempt.refusal(Command::Skip).is_none().then_some(skip));
    let language = Button::labelled("language", profile.puzzles.language().other().name()).key("L");
    let elsewhere = [Action::List, Action::Stories].into_iter().filter(|_| attempt.daily().is_none());
    let elsewhere = elsewhere.map(|action| (bound_button(KEYS, &action), action));
    Bar { left, right, more: elsewhere.chain([(language, Action::SwitchLanguage)]).collect() }
}
