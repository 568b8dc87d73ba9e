//! Turns keys, clicks, drags and the wheel into actions.

use bevy::prelude::*;

use super::action::{Action, PLAYING, STEPPING};
use super::current::{Activity, Current, Typed};
use crate::app::board::View;
use crate::app::input::{Drag, Input, Inputs, Key, Pointer, Press, Wheel, bound};
use crate::app::overlays::Notices;
use crate::dollar::Move;

const LEAST_SWIPE: f32 = 16.0;
const MOST_DIGITS: usize = 10;

pub(super) fn read_input(
    inputs: Res<Inputs>,
    mut actions: MessageWriter<Action>,
    mut current: ResMut<Current>,
    mut view: ResMut<View>,
    mut notices: ResMut<Notices>,
    (pointer, time): (Res<Pointer>, Res<Time<Real>>),
    mut wheel: Local<Wheel>,
) {
    for input in inputs.iter() {
        let moves = match *input {
            Input::Key(press) => {
                let before = current.chosen();
                match read_key(&press, &mut current) {
                    Ok(action) => _ = actions.write_batch(action),
                    Err(why) => notices.refuse(why),
                }
                if let Some(person) = current.chosen().filter(|&person| Some(person) != before) {
                    view.reveal(person);
                }
                continue;
            }
            Input::Tap { at, secondary, held } => {
                let takes = secondary || (!pointer.by_touch && (held.shift || held.ctrl));
                view.person_at(at).map(|person| Move { person, gives: if takes { -1 } else { 1 } })
            }
            Input::Drag(drag) if drag.ended => swiped(&drag, &view),
            Input::Scroll { at, scroll, held } if !held.ctrl => view
                .person_at(at)
                .map(|person| Move { person, gives: wheel.notches(person, scroll, time.elapsed_secs_f64()) }),
            _ => None,
        };
        if let Some(moves) = moves {
            current.typed = Typed::default();
            // One by one, so that Undo takes back one notch.
            actions
                .write_batch((0..moves.times()).map(|_| Action::Move(Move { gives: moves.gives.signum(), ..moves })));
        }
    }
}

/// The move that a drag would make if it ended now.
pub(super) fn swiped(drag: &Drag, view: &View) -> Option<Move> {
    let (person, travel) = (view.person_at(drag.from)?, drag.to - drag.from);
    let is_swipe = travel.y.abs() >= LEAST_SWIPE.max(travel.x.abs() / 2.0);
    is_swipe.then_some(Move { person, gives: if travel.y < 0.0 { 1 } else { -1 } })
}

fn read_key(press: &Press, current: &mut Current) -> Result<Option<Action>, String> {
    let has_steps = current.activity.has_steps();
    if let Some(action) = bound(STEPPING, press).filter(|_| has_steps) {
        return Ok(Some(action));
    }
    let is_playing = matches!(current.activity, Activity::Playing);
    let typed = &mut current.typed;
    match press.key {
        Key::Char(digit @ '0'..='9') if !press.held.ctrl => {
            if std::mem::take(&mut typed.is_spent) || typed.digits.len() >= MOST_DIGITS {
                typed.digits.clear();
            }
            typed.digits.push(digit);
        }
        Key::Backspace => {
            typed.digits.pop();
            typed.is_spent = false;
        }
        Key::Left | Key::Right => choose_neighbour(current, press.key == Key::Right),
        Key::Up | Key::Down => {
            typed.is_spent = true;
            let person = current.chosen().ok_or_else(|| match current.typed.digits.as_str() {
                "" => "First type a person's index, or choose one with ← and →.".to_owned(),
                digits => format!("There is no person {digits}."),
            })?;
            return Ok(Some(Action::Move(if press.key == Key::Up { Move::give(person) } else { Move::take(person) })));
        }
        Key::Escape if !is_playing => return Ok(Some(Action::Close)),
        Key::Escape if !typed.digits.is_empty() => *typed = Typed::default(),
        Key::Escape | Key::Back => return Ok(Some(Action::Leave)),
        Key::Char('z') if press.held.ctrl && press.held.shift => return Ok(Some(Action::Redo)),
        _ => return Ok(bound(PLAYING, press)),
    }
    Ok(None)
}

fn choose_neighbour(current: &mut Current, forwards: bool) {
    let count = current.board().people().len();
    let place = current.chosen().map_or(0, |place| (place + if forwards { 1 } else { count - 1 }) % count);
    current.typed = Typed { digits: current.board().people()[place].id.to_string(), is_spent: true };
}
