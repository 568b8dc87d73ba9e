//! Turns drags, clicks and keys into placed items.

use bevy::prelude::*;

use super::seating::Seating;
use super::{Action, KEYS, Phase, Saved, Table};
use crate::app::input::{Drag, Input, Inputs, Key, Pointer, Press, bound};
use crate::app::kept::Kept;
use crate::app::pace::Pace;
use crate::dollar::formats::code;
use crate::exchange::Attempt;

/// Whom each item is with on the field.
pub(super) fn holders(attempt: &Attempt, table: &Table) -> Vec<Option<usize>> {
    let mut holders = vec![None; attempt.placed().len()];
    match Phase::of(attempt) {
        Phase::Telling(0) => return (0..holders.len()).map(Some).collect(),
        Phase::Telling(_) => {}
        Phase::Replaying => return attempt.story().holders_after(table.replayed).into_iter().map(Some).collect(),
        Phase::Answering => {
            for (person, item) in attempt.placed().iter().enumerate() {
                item.iter().for_each(|&item| holders[item] = Some(person));
            }
        }
    }
    holders
}

pub(super) fn read_input(
    (inputs, pointer, saved): (Res<Inputs>, Res<Pointer>, Res<Kept<Saved>>),
    (mut table, mut seating): (ResMut<Table>, ResMut<Seating>),
    (mut actions, mut pace): (MessageWriter<Action>, ResMut<Pace>),
) {
    let attempt = table.attempt(&saved);
    for input in inputs.iter() {
        let item_at = |at, table: &Table| seating.item_at(at, &holders(attempt, table));
        let action = match *input {
            Input::Key(press) => {
                actions.write_batch(finish_number(&press, attempt, &mut table));
                let action = key(&press, attempt, &mut table);
                table.person.into_iter().for_each(|person| seating.reveal(person));
                action
            }
            Input::Paste(ref text) if !code::looks_like(text) => {
                table.pairs.clone_from(text);
                Some(Action::TypePairs)
            }
            Input::Tap { at, secondary: true, .. } => seating.person_at(at).map(Action::Unplace),
            Input::Tap { at, .. } => tap(seating.person_at(at), item_at(at, &table), &mut table),
            Input::Drag(Drag { from, to, step, ended, .. }) => {
                let is_answering = Phase::of(attempt) == Phase::Answering;
                // Rows that are being scrolled slide items under the place where the drag began.
                let is_new = table.grip.replace(from) != Some(from);
                table.dragged = if is_new { item_at(from, &table).filter(|_| is_answering) } else { table.dragged };
                table.grip.take_if(|_| ended);
                if table.dragged.is_none() {
                    seating.drag(from, step);
                }
                table.dragged.take_if(|_| ended).and_then(|item| {
                    (table.item, table.person) = (None, None);
                    let placed = seating.person_at(to).map(|person| Action::Place { item, person });
                    placed.or(attempt.placed_with(item).map(Action::Unplace))
                })
            }
            Input::Scroll { scroll, .. } => {
                seating.scroll_by(-40.0 * scroll.lines());
                None
            }
            _ => None,
        };
        actions.write_batch(action);
    }
    match (pointer.drag, table.dragged) {
        (None, _) => (table.dragged, table.grip) = (None, None),
        (Some(drag), Some(_)) => {
            seating.creep(drag.to, pace.step);
            pace.wake();
        }
        _ => {}
    }
}

/// An item and a person, clicked in either order, make a pair. Clicking the same one again lets go of it.
fn tap(person: Option<usize>, item: Option<usize>, table: &mut Table) -> Option<Action> {
    match (table.item.take(), table.person.take(), item, person) {
        (Some(held), _, item, Some(person)) if item != Some(held) => return Some(Action::Place { item: held, person }),
        (_, Some(person), Some(item), _) => return Some(Action::Place { item, person }),
        (held, _, Some(item), _) => table.item = Some(item).filter(|_| held != Some(item)),
        (_, chosen, None, person) => table.person = person.filter(|_| chosen != person),
    }
    None
}

fn key(press: &Press, attempt: &Attempt, table: &mut Table) -> Option<Action> {
    let count = attempt.placed().len();
    let digits = std::mem::take(&mut table.digits);
    let person = table.person.unwrap_or(0);
    let step = |from: usize, forwards| (from + if forwards { 1 } else { count - 1 }) % count;
    match (press.key, Phase::of(attempt)) {
        (Key::Escape, _) if table.item.take().is_some() => None,
        (Key::Escape | Key::Back, _) => Some(Action::Leave),
        (Key::Left, Phase::Replaying) => Some(Action::Replay(table.replayed.saturating_sub(1))),
        (Key::Right, Phase::Replaying) => Some(Action::Replay(table.replayed + 1)),
        (Key::End, Phase::Replaying) => Some(Action::Replay(usize::MAX)),
        (Key::Right, Phase::Telling(_)) => Some(Action::Proceed),
        (Key::Up | Key::Down, _) => {
            table.person = Some(table.person.map_or(0, |person| step(person, press.key == Key::Down)));
            None
        }
        (Key::Left | Key::Right, _) => {
            table.person = Some(person);
            // Only through the items in the tray, so that nobody else loses theirs.
            let next = |&item: &usize| Some(step(item, press.key == Key::Right));
            let items = std::iter::successors(Some(attempt.placed()[person].unwrap_or(count - 1)), next);
            items
                .skip(1)
                .take(count)
                .find(|&item| attempt.placed_with(item).is_none())
                .map(|item| Action::Place { item, person })
        }
        (Key::Backspace | Key::Delete, _) if digits.is_empty() => Some(Action::Unplace(person)),
        (Key::Char(digit @ '0'..='9'), _) => {
            let number: usize = format!("{digits}{digit}").parse().ok()?;
            table.person = Some(person);
            if number * 10 <= count {
                table.digits = number.to_string();
                return None;
            }
            place_number(number, attempt, table)
        }
        (Key::Enter | Key::Char(' '), _) if !digits.is_empty() => place_number(digits.parse().ok()?, attempt, table),
        (Key::PageUp | Key::PageDown, _) => {
            table.story_scroll += if press.key == Key::PageUp { -1.0 } else { 1.0 };
            None
        }
        (Key::Char('t'), _) => {
            table.wants_pairs_focus = true;
            None
        }
        _ => bound(KEYS, press),
    }
}

/// A digit that can't belong to the number being typed ends that number, and starts the next.
fn finish_number(press: &Press, attempt: &Attempt, table: &mut Table) -> Option<Action> {
    let (number, digit) = (table.digits.parse::<usize>().ok()?, press.character()?.to_digit(10)?);
    if number * 10 + digit as usize <= attempt.placed().len() {
        return None;
    }
    table.digits.clear();
    place_number(number, attempt, table)
}

/// Puts the item with that number with the chosen person, and goes on to the next person.
fn place_number(number: usize, attempt: &Attempt, table: &mut Table) -> Option<Action> {
    let (count, person) = (attempt.placed().len(), table.person?);
    let item = number.checked_sub(1).and_then(|place| attempt.tray().get(place).copied()).unwrap_or(count);
    table.person = Some(if item < count { (person + 1) % count } else { person });
    Some(Action::Place { item, person })
}
