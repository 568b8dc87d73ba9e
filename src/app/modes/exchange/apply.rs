//! Carries out the actions of Goods Exchange, and runs its replay.

use bevy::prelude::*;

use super::{Action, Phase, Saved, Table};
use crate::app::confetti::Cheer;
use crate::app::kept::Kept;
use crate::app::launch::Launch;
use crate::app::overlays::Notices;
use crate::app::pace::Pace;
use crate::app::shell::Mode;
use crate::app::sound::Sound;
use crate::daily::{self, Outcome, Results};
use crate::exchange::{Attempt, Language, Puzzle};
use crate::seed::fresh_seed;
use crate::store::Options;

const SECONDS_A_STEP: f32 = 1.6;

pub(super) fn open_daily(
    mut launches: MessageReader<Launch>,
    (mut saved, mut table, mut mode): (ResMut<Kept<Saved>>, ResMut<Table>, ResMut<NextState<Mode>>),
) {
    let Some(&Launch::DailyExchange(date)) = launches.read().last() else { return };
    if saved.daily.as_ref().is_none_or(|(saved_for, _)| *saved_for != date) {
        saved.daily = Some((date, Attempt::new(daily::exchange(date), false)));
    }
    *table = Table { is_daily: true, ..default() };
    mode.set(Mode::Exchange);
}

/// A puzzle that has been checked opens on its ending.
pub(super) fn enter(saved: Res<Kept<Saved>>, mut table: ResMut<Table>) {
    let attempt = table.attempt(&saved);
    table.replayed = if attempt.is_checked() { attempt.story().steps().len() } else { 0 };
}

pub(super) fn leave(mut table: ResMut<Table>) {
    *table = Table::default();
}

/// Why `action` can't act now. Buttons are disabled for the same reasons.
pub(super) fn refusal(action: &Action, attempt: &Attempt, table: &Table) -> Option<&'static str> {
    let answers = matches!(
        action,
        Action::Place { .. } | Action::Unplace(_) | Action::TypePairs | Action::Clear | Action::KeepRest | Action::Undo
    );
    Some(match (action, Phase::of(attempt)) {
        (_, Phase::Telling(_)) if answers => "Hear the whole story first.",
        (_, Phase::Replaying) if answers => "This answer has been checked.",
        (&Action::Place { item, .. }, _) if item >= attempt.placed().len() => "No item has that number.",
        (Action::Undo, _) if table.past.is_empty() => "There is nothing to undo.",
        (Action::KeepRest, _) if attempt.shown().is_some() => "In the memory variant, you must remember that too.",
        (Action::KeepRest, _) if attempt.is_complete() => "Everybody has an item.",
        (Action::Clear, _) if attempt.placed().iter().all(Option::is_none) => "No item has been placed.",
        (Action::Proceed, Phase::Answering) if !attempt.is_complete() => "Give everybody an item first.",
        (Action::Replay(_) | Action::Pause, Phase::Telling(_) | Phase::Answering) => {
            "The replay comes after you check."
        }
        (Action::Setup, _) if table.is_daily => "Today has just this one puzzle.",
        _ => return None,
    })
}

pub(super) fn apply_actions(
    mut actions: MessageReader<Action>,
    (mut saved, mut table, mut results): (ResMut<Kept<Saved>>, ResMut<Table>, ResMut<Kept<Results>>),
    (mut sounds, mut cheers): (MessageWriter<Sound>, MessageWriter<Cheer>),
    (mut notices, mut mode): (ResMut<Notices>, ResMut<NextState<Mode>>),
) {
    for action in actions.read() {
        let (saved, table): (&mut Saved, &mut Table) = (&mut saved, &mut table);
        let phase = Phase::of(table.attempt(saved));
        let action =
            if matches!((action, phase), (Action::Pause, Phase::Telling(_))) { &Action::Proceed } else { action };
        if let Some(why) = refusal(action, table.attempt(saved), table) {
            notices.refuse(why);
            continue;
        }
        let attempt = table.attempt_mut(saved);
        let (people, steps) = (attempt.placed().len(), attempt.story().steps().len());
        let (before, mut sound) = (attempt.placed().to_vec(), Some(Sound::Tick));
        match (action, phase) {
            (&Action::Place { item, person }, _) => attempt.place(item, person),
            (&Action::Unplace(person), _) => attempt.unplace(person),
            (Action::Clear, _) => (0..people).for_each(|person| attempt.unplace(person)),
            (Action::KeepRest, _) => attempt.place_rest_at_home(),
            (Action::Undo, _) => {
                (0..people).for_each(|person| attempt.unplace(person));
                for (person, item) in table.past.pop().into_iter().flatten().enumerate() {
                    item.into_iter().for_each(|item| attempt.place(item, person));
                }
            }
            (Action::TypePairs, _) => match attempt.place_typed(&table.pairs) {
                Ok(()) => table.pairs.clear(),
                Err(error) => {
                    (table.wants_pairs_focus, sound) = (true, None);
                    notices.refuse(error);
                }
            },
            (Action::Proceed, Phase::Telling(_)) => attempt.show_next(),
            (Action::Proceed, Phase::Answering) => {
                let is_won = check(saved, table, &mut results);
                cheers.write_batch(is_won.then_some(Cheer { pieces: 120 }));
                sound = (!is_won).then_some(Sound::Mistake);
            }
            (Action::Proceed, Phase::Replaying) | (Action::Leave, _) if table.is_daily => mode.set(Mode::Daily),
            (Action::Proceed, Phase::Replaying) => start(saved, table, None),
            (&Action::Replay(to), _) => (table.replayed, table.countdown) = (to.min(steps), None),
            (Action::Pause, _) if table.countdown.take().is_some() => {}
            (Action::Pause, _) if table.replayed >= steps => {
                (table.replayed, table.countdown) = (0, Some(SECONDS_A_STEP))
            }
            (Action::Pause, _) => table.countdown = Some(0.0),
            (Action::SwitchLanguage, _) => saved.language = other(saved.language),
            (Action::Setup, _) => table.setup = Some((saved.size, saved.memory)),
            (&Action::Start(size, memory), _) => {
                (saved.size, saved.memory) = (size, memory);
                start(saved, table, None);
            }
            (Action::Example, _) => start(saved, table, Some(Puzzle::Example)),
            (Action::Leave, _) => mode.set(Mode::Menu),
        }
        let is_same_puzzle = !matches!(action, Action::Undo | Action::Proceed | Action::Start(..) | Action::Example);
        if is_same_puzzle && table.attempt(saved).placed() != before {
            table.past.push(before);
        }
        sounds.write_batch(sound);
    }
}

pub(super) fn other(language: Language) -> Language {
    if language == Language::English { Language::Chinese } else { Language::English }
}

/// Ends the attempt, records it and starts the replay. Returns whether it was right.
fn check(saved: &mut Saved, table: &mut Table, results: &mut Results) -> bool {
    table.attempt_mut(saved).check();
    let attempt = table.attempt(saved).clone();
    saved.records.add(&attempt);
    if let (Some((date, _)), Some(outcome), true) = (&saved.daily, Outcome::of_attempt(&attempt), table.is_daily) {
        results.record(*date, outcome);
    }
    // The true ending shows first, and then the replay runs from the start.
    let (replayed, countdown) = (attempt.story().steps().len(), Some(2.0 * SECONDS_A_STEP));
    *table = Table { is_daily: table.is_daily, replayed, countdown, ..default() };
    attempt.is_won()
}

/// Starts that puzzle, or else a fresh one with the saved settings.
fn start(saved: &mut Saved, table: &mut Table, puzzle: Option<Puzzle>) {
    let memory = saved.memory && puzzle.is_none();
    let puzzle = puzzle.unwrap_or_else(|| Puzzle::Seeded { size: saved.size, seed: fresh_seed(), index: 0 });
    saved.attempt = Attempt::new(puzzle, memory);
    *table = Table::default();
}

pub(super) fn run_replay(
    mut table: ResMut<Table>,
    saved: Res<Kept<Saved>>,
    options: Res<Kept<Options>>,
    mut pace: ResMut<Pace>,
) {
    let Some(countdown) = table.countdown else { return };
    let steps = table.attempt(&saved).story().steps().len();
    let countdown = countdown - pace.step * options.speed;
    table.countdown = Some(countdown);
    if countdown <= 0.0 {
        table.replayed = (table.replayed + 1) % (steps + 1);
        table.countdown = (table.replayed < steps).then_some(SECONDS_A_STEP);
    }
    pace.wake();
}
