//! The screen of Goods Exchange: the story on paper, the people beside it, and a bar of buttons.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Color32, Ui};

use super::seating::Seating;
use super::{Action, ExchangeState, Hands, KEYS, story};
use crate::app::input::{Chord, Key, Pointer, bound_button, transport};
use crate::app::shell::{Field, Player};
use crate::app::theme::story::story_size_button;
use crate::app::theme::{Bar, Button, Form, GAP, Palette, Scene, Screen, controls, icon, widgets};
use crate::cursor::Transport;
use crate::daily::Kind;
use crate::exchange::{Preset, Puzzle};
use crate::player::Profile;
use crate::player::exchange::{Attempt, Command, Phase};
use crate::words::{Phrase, say};

pub(super) fn draw(
    mut contexts: EguiContexts,
    (player, seating, pointer): (Res<Player>, Res<Seating>, Res<Pointer>),
    (mut state, mut field, mut actions): (ResMut<ExchangeState>, ResMut<Field>, MessageWriter<Action>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::EXCHANGE, |colours| colours.violet);
    let (ExchangeState { attempt, hands }, form, palette) = (&mut *state, screen.form, screen.palette);
    if attempt.sheet().is_won() {
        screen.celebrate();
    }
    screen.header(&subtitle(attempt, &player), &say!("goods-exchange"), |ui| {
        hands.is_story_large ^= form != Form::Wide && story_size_button(hands.is_story_large).show(ui);
    });
    let mut bar = screen.cut_bar();
    let sheet = match form {
        Form::Tall if hands.is_story_large => screen.cut_top(screen.rect.height() - 170.0),
        Form::Short if hands.is_story_large => screen.cut_left(screen.rect.width() - 190.0),
        Form::Tall => screen.cut_top(
            (screen.rect.height() * 0.3)
                .max(screen.rect.height() - 70.0 - 62.0 * attempt.sheet().placed().len() as f32)
                .min(screen.rect.height() * 0.5),
        ),
        _ => screen.cut_left((screen.rect.width() * 0.32).clamp(205.0, 420.0)),
    };
    let ui = &mut screen.paper("story", sheet);
    let has_box = attempt.phase() == Phase::Answering && form == Form::Wide;
    let height = ui.available_height() - if has_box { form.control_height() + GAP } else { 0.0 };
    actions.write_batch(story::show(ui, height.max(0.0), attempt, player.puzzles.language(), hands));
    actions.write_batch(has_box.then(|| pairs_box(ui, hands)).flatten());

    let mut strip = screen.cut_bottom(44.0);
    let room = screen.rect;
    field.set_if_neq(Field::at(ctx, room));
    let ui = &mut screen.ui("strip", strip);
    if let Some((from, to)) = seating.scroll_handle() {
        screen.clip_field(room.expand2(egui::vec2(GAP, 0.0)));
        let top = egui::lerp(room.y_range(), from);
        ui.painter().vline(
            room.right() - 2.0,
            top..=egui::lerp(room.y_range(), to).max(top + GAP),
            (4.0, palette.muted),
        );
        let (below, glyph) = (seating.people_below(), if to < 0.999 { icon::CARET_DOWN } else { icon::CARET_UP });
        let cue = Button::labelled("others", say!("exchange-others", below)).icon(glyph).width(104.0);
        let (rest, corner) = strip.split_left_right_at_x(strip.right() - 104.0);
        strip = rest.with_max_x(rest.right() - GAP);
        actions.write_batch(cue.show(&mut screen.ui("cue", corner)).then_some(Action::ShowOthers));
    }
    let (words, ink) = caption(attempt, hands, &player, &palette.paper(), pointer.by_touch);
    widgets::caption(ui, strip, &words, palette.paper().panel, ink);
    actions.write_batch(buttons(attempt, &player, form).show(&mut bar));
}

fn subtitle(attempt: &Attempt, profile: &Profile) -> String {
    match (attempt.sheet().puzzle(), attempt.daily()) {
        (_, Some(day)) => widgets::short_date(day),
        (Puzzle::Example, _) => say!("worked-example"),
        (Puzzle::Seeded { size, .. }, _) => {
            let preset = Preset::ALL.into_iter().find(|preset| preset.size() == *size);
            let level = preset.map_or_else(|| say!("exchange-custom"), |preset| preset.name());
            say!("exchange-subtitle", level, streak = profile.puzzles.records.overall().streak)
        }
    }
}

fn caption(
    attempt: &Attempt,
    hands: &Hands,
    profile: &Profile,
    palette: &Palette,
    by_touch: bool,
) -> (String, Color32) {
    let (sheet, count) = (attempt.sheet(), attempt.sheet().placed().len());
    let words = match attempt.phase() {
        Phase::Working if attempt.replayed() == 0 => say!("example-start"),
        Phase::Working if attempt.replayed() == sheet.story().steps().len() => say!("example-end"),
        Phase::Working => say!("example-step", step = attempt.replayed()),
        Phase::Telling(0) => say!("exchange-remember"),
        Phase::Telling(_) => say!("exchange-keep-track"),
        Phase::Answering if !hands.digits.is_empty() => say!("exchange-digits", digits = hands.digits),
        Phase::Answering if hands.item.is_some() => say!("exchange-pick-person"),
        Phase::Answering if sheet.is_complete() => say!("exchange-complete"),
        Phase::Answering if hands.person.is_some() && !by_touch => say!("exchange-pick-or-type"),
        Phase::Answering if hands.person.is_some() => say!("exchange-pick-item"),
        Phase::Answering => say!("exchange-drag"),
        Phase::Replaying if let Some(result) = attempt.recalled() => result.recollection(),
        Phase::Replaying if sheet.is_won() => {
            let streak = match (attempt.daily(), sheet.puzzle()) {
                (Some(day), _) => profile.dailies.streak_made_by(Kind::Exchange, day, profile.today()),
                (None, Puzzle::Example) => 0,
                (None, _) => profile.puzzles.records.overall().streak as usize,
            };
            return (say!("exchange-right", count, streak), palette.good);
        }
        Phase::Replaying => return (say!("exchange-wrong", wrong = sheet.wrong_items().len(), count), palette.bad),
    };
    (words, palette.text)
}

fn buttons(attempt: &Attempt, profile: &Profile, form: Form) -> Bar<Action> {
    let checked = |button: Button, command: Command| (button.unless(attempt.refusal(&command)), Action::Do(command));
    let bound = |command: Command| bound_button(KEYS, &Action::Do(command));
    let by_return = |button: Button| button.key(Chord::key(Key::Enter)).primary();
    let steps = attempt.sheet().story().steps().len();
    let row = attempt.cursor().map(|cursor| transport::buttons(cursor, |it| Action::Do(Command::Steer(it))));
    let (mut more, row): (Vec<_>, Vec<_>) = row.into_iter().flatten().partition(|(_, action)| {
        matches!(action, Action::Do(Command::Steer(Transport::Skip | Transport::ChangeSpeed)))
    });
    let to_cases = (by_return(Button::new(Phrase("example-to-cases"))), Action::Cases);
    let (left, mut right) = match attempt.phase() {
        Phase::Working => {
            let step = checked(by_return(Button::new(Phrase("step-on"))), Command::Steer(Transport::StepOn));
            let left = row.into_iter().take(1).chain([checked(bound(Command::TryExample), Command::TryExample)]);
            (left.collect(), vec![if attempt.leads_to_cases() { to_cases } else { step }])
        }
        // Each step's button is another one, so that a double tap can't skip a step.
        Phase::Telling(shown) => {
            let label = if shown < steps { say!("step-on") } else { say!("exchange-answer") };
            (Vec::new(), vec![checked(by_return(Button::labelled(("tell", shown), label)), Command::TellNext)])
        }
        Phase::Answering => {
            let undo = if form == Form::Wide {
                bound(Command::Undo)
            } else {
                bound(Command::Undo).icon_only(icon::ARROW_U_UP_LEFT)
            };
            let keep = bound(Command::KeepRest).tip(Phrase("keep-rest-tip"));
            more.push(checked(bound(Command::Clear), Command::Clear));
            let left = vec![checked(undo, Command::Undo), checked(keep, Command::KeepRest)];
            (left, vec![checked(bound(Command::Check).primary(), Command::Check)])
        }
        Phase::Replaying => {
            let right = match attempt.daily() {
                Some(_) => vec![
                    (Button::new(Phrase("copy-result")).primary(), Action::CopyResult),
                    (Button::new(Phrase("see-streak")).spare(), Action::Next),
                ],
                None if attempt.leads_to_cases() => vec![to_cases],
                None => vec![(by_return(Button::new(Phrase("next-puzzle"))), Action::Next)],
            };
            (row, right)
        }
    };
    if attempt.daily().is_none() {
        let cases = (bound_button(KEYS, &Action::Cases).spare(), Action::Cases);
        right.splice(..0, (!attempt.leads_to_cases()).then_some(cases));
        more.push((bound_button(KEYS, &Action::Setup), Action::Setup));
    }
    let others = [Command::GoBack, Command::TakeRival].into_iter().filter(|command| attempt.refusal(command).is_none());
    more.extend(others.map(|command| (bound(command.clone()), Action::Do(command))));
    more.push((
        Button::labelled("language", profile.puzzles.language().other().name()).key("L"),
        Action::SwitchLanguage,
    ));
    Bar { left, right, more }
}

fn pairs_box(ui: &mut Ui, hands: &mut Hands) -> Option<Action> {
    let response = controls::text_box(ui, &mut hands.pairs, "pairs", &say!("pairs-hint"), ui.available_width());
    if std::mem::take(&mut hands.wants_pairs_focus) {
        response.request_focus();
    }
    (controls::entered(&response) && !hands.pairs.trim().is_empty())
        .then(|| Action::Do(Command::Pairs(hands.pairs.clone())))
}
