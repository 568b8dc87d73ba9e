//! Turns drags, clicks and keys into placed items.

use bevy::prelude::*;

use super::seating::Seating;
use super::{Action, ExchangeState, Hands, KEYS};
use crate::app::input::{Drag, Input, Inputs, Key, Pointer, Press, bound, transport};
use crate::app::overlays::is_code;
use crate::app::shell::{Go, Pace};
use crate::cursor::Transport;
use crate::exchange::AnswerSheet;
use crate::player::exchange::{Attempt, Command, Phase};

fn place(item: usize, person: usize) -> Action {
    Action::Do(Command::Place { item, person })
}

fn unplace(person: usize) -> Action {
    Action::Do(Command::Unplace(person))
}

pub(super) fn read_input(
    (inputs, pointer): (Res<Inputs>, Res<Pointer>),
    (mut state, mut seating): (ResMut<ExchangeState>, ResMut<Seating>),
    (mut actions, mut go, mut pace): (MessageWriter<Action>, MessageWriter<Go>, ResMut<Pace>),
) {
    let ExchangeState { attempt, hands } = &mut *state;
    // If no box was there to take the focus, one that appears later must not.
    hands.wants_pairs_focus = false;
    let sheet = attempt.sheet();
    for input in inputs.iter() {
        let item_at = |at| seating.item_at(at, &attempt.holders());
        let action = match *input {
            Input::Key(Press { key: Key::Escape, .. }) => {
                go.write_batch(hands.item.take().or(hands.dragged.take()).is_none().then_some(Go::Back));
                None
            }
            // A step of the example can be taken back, so no press of Return is too quick for it.
            Input::Key(Press { is_echo: true, .. })
                if attempt.phase() != Phase::Working || attempt.leads_to_cases() =>
            {
                None
            }
            Input::Choose(person) if person < sheet.placed().len() => {
                (hands.person, hands.digits) = (Some(person), String::new());
                seating.reveal(person);
                hands.item.take().map(|item| place(item, person))
            }
            Input::Key(press) => {
                actions.write_batch(finish_number(&press, sheet, hands));
                let action = key(&press, attempt, hands);
                hands.person.into_iter().for_each(|person| seating.reveal(person));
                action
            }
            Input::Paste(ref text) if !is_code(text) => {
                hands.pairs.clone_from(text);
                Some(Action::Do(Command::Pairs(text.clone())))
            }
            Input::Tap { .. } if attempt.phase() == Phase::Working => None,
            Input::Tap { at, secondary: true, .. } => seating.person_at(at).map(unplace),
            Input::Tap { at, .. } => tap(seating.person_at(at), item_at(at), hands),
            Input::Drag(Drag { from, to, step, ended, .. }) => {
                let is_answering = attempt.phase() == Phase::Answering;
                // A town that is being scrolled slides items under the place where the drag began.
                let is_new = hands.grip.replace(from) != Some(from);
                hands.dragged = if is_new { item_at(from).filter(|_| is_answering) } else { hands.dragged };
                hands.grip.take_if(|_| ended);
                if hands.dragged.is_none() {
                    seating.drag(from, step);
                }
                hands.dragged.take_if(|_| ended).and_then(|item| {
                    (hands.item, hands.person) = (None, None);
                    let placed = seating.person_at(to).map(|person| place(item, person));
                    placed.or(sheet.placed_with(item).map(unplace))
                })
            }
            Input::Scroll { scroll, .. } => {
                seating.scroll_by(-40.0 * scroll.lines());
                None
            }
            _ => None,
        };
        if let Some(Action::Do(Command::Place { person, .. })) = action {
            seating.reveal(person);
        }
        actions.write_batch(action);
    }
    match (pointer.drag, hands.dragged) {
        (None, _) => (hands.dragged, hands.grip) = (None, None),
        (Some(drag), Some(_)) => {
            seating.creep(drag.to, pace.step);
            pace.wake();
        }
        _ => {}
    }
}

/// An item and a person, clicked in either order, make a pair. Clicking the same one again lets go of it.
fn tap(person: Option<usize>, item: Option<usize>, hands: &mut Hands) -> Option<Action> {
    match (hands.item.take(), hands.person.take(), item, person) {
        (Some(held), _, item, Some(person)) if item != Some(held) => return Some(place(held, person)),
        (_, Some(person), Some(item), _) => return Some(place(item, person)),
        (held, _, Some(item), _) => hands.item = Some(item).filter(|_| held != Some(item)),
        (_, chosen, None, person) => hands.person = person.filter(|_| chosen != person),
    }
    None
}

fn key(press: &Press, attempt: &Attempt, hands: &mut Hands) -> Option<Action> {
    let sheet = attempt.sheet();
    let count = sheet.placed().len();
    let digits = std::mem::take(&mut hands.digits);
    let person = hands.person.unwrap_or(0);
    let step = |from: usize, forwards| (from + if forwards { 1 } else { count - 1 }) % count;
    if let Some(transport) = transport::key(attempt.cursor(), press) {
        return Some(Action::Do(Command::Steer(transport)));
    }
    match (press.key, attempt.phase()) {
        (Key::Enter, _) if attempt.leads_to_cases() => Some(Action::Cases),
        (Key::Enter, Phase::Replaying) => Some(Action::Next),
        (Key::Enter, Phase::Working) => Some(Action::Do(Command::Steer(Transport::StepOn))),
        (Key::Right | Key::Enter | Key::Char(' '), Phase::Telling(_)) => Some(Action::Do(Command::TellNext)),
        (Key::Up | Key::Down, _) => {
            hands.person = Some(hands.person.map_or(0, |person| step(person, press.key == Key::Down)));
            None
        }
        (Key::Left | Key::Right, _) => {
            hands.person = Some(person);
            // Only through the items in the tray, so that nobody else loses theirs.
            let next = |&item: &usize| Some(step(item, press.key == Key::Right));
            let items = std::iter::successors(Some(sheet.placed()[person].unwrap_or(count - 1)), next);
            items.skip(1).take(count).find(|&item| sheet.placed_with(item).is_none()).map(|item| place(item, person))
        }
        (Key::Backspace | Key::Delete, _) if digits.is_empty() => Some(unplace(person)),
        (Key::Char(digit @ '0'..='9'), _) => {
            let number: usize = format!("{digits}{digit}").parse().ok()?;
            hands.person = Some(person);
            if number * 10 <= count {
                hands.digits = number.to_string();
                return None;
            }
            place_number(number, sheet, hands)
        }
        (Key::Enter | Key::Char(' '), _) if !digits.is_empty() => place_number(digits.parse().ok()?, sheet, hands),
        (Key::PageUp | Key::PageDown, _) => {
            hands.story_scroll += if press.key == Key::PageUp { -1.0 } else { 1.0 };
            None
        }
        (Key::Char('t'), _) => {
            hands.wants_pairs_focus = true;
            None
        }
        _ => bound(KEYS, press),
    }
}

/// A digit that can't belong to the number being typed ends that number, and starts the next.
fn finish_number(press: &Press, sheet: &AnswerSheet, hands: &mut Hands) -> Option<Action> {
    let (number, digit) = (hands.digits.parse::<usize>().ok()?, press.character()?.to_digit(10)?);
    if number * 10 + digit as usize <= sheet.placed().len() {
        return None;
    }
    hands.digits.clear();
    place_number(number, sheet, hands)
}

/// Puts the item with that number with the chosen person, and goes on to the next person.
fn place_number(number: usize, sheet: &AnswerSheet, hands: &mut Hands) -> Option<Action> {
    let (count, person) = (sheet.placed().len(), hands.person?);
    let item = number.checked_sub(1).and_then(|place| sheet.tray().get(place).copied()).unwrap_or(count);
    hands.person = Some(if item < count { (person + 1) % count } else { person });
    Some(place(item, person))
}
