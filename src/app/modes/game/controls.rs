//! Turns keys, clicks, drags and the wheel into actions.

use bevy::prelude::*;

use super::action::{Action, PLAYING, REVIEWING};
use crate::app::board::{Gestures, Happened};
use crate::app::input::{Input, Inputs, Key, Press, bound, transport};
use crate::app::shell::{Go, Player, Playing};
use crate::player::Profile;
use crate::player::dollar::{Activity, Attempt, Command, Event, Question};
use crate::words::say;

pub(super) fn read_input(
    (inputs, playing, player): (Res<Inputs>, Res<Playing>, Res<Player>),
    (mut gestures, mut happened): (Gestures, MessageReader<Happened>),
    (mut actions, mut go): (MessageWriter<Action>, MessageWriter<Go>),
    // The first Return in a game that was resumed may be meant for the menu's Continue.
    mut is_just_resumed: Local<bool>,
) {
    for Happened(event) in happened.read().filter(|happened| matches!(happened.0, Event::Opened | Event::Resumed)) {
        *is_just_resumed = *event == Event::Resumed && playing.plan().is_none();
    }
    let pick: Option<fn(usize) -> Command> = match playing.activity() {
        Activity::Spreading(_) => Some(Command::Burn),
        _ => playing.group().and(Some(Command::Choose)),
    };
    for input in inputs.iter() {
        let was_just_resumed =
            matches!(input, Input::Key(_) | Input::Tap { .. }) && std::mem::take(&mut *is_just_resumed);
        let action = match (input, pick) {
            (Input::Key(Press { key: Key::Escape, .. }), _) if playing.can_close() && !playing.is_replay() => {
                Some(Action::Do(Command::Close))
            }
            (Input::Key(Press { key: Key::Escape, .. }), _) => {
                go.write_batch((playing.is_replay() || !gestures.let_go()).then_some(Go::Back));
                continue;
            }
            (Input::Key(Press { key: Key::Char(' '), .. }), Some(pick)) => {
                gestures.use_chosen().map(pick).map(Action::Do)
            }
            (&Input::Tap { at, secondary: false, .. }, Some(pick)) => {
                gestures.view.person_at(at).map(pick).map(Action::Do)
            }
            (Input::Key(Press { key: key @ (Key::Up | Key::Down), .. }), _) if playing.group().is_some() => {
                Some(Action::Do(Command::MoveGroup(if *key == Key::Up { 1 } else { -1 })))
            }
            (Input::Key(Press { key: Key::Enter, is_echo: true, .. }), _) if playing.activity().has_steps() => continue,
            (Input::Key(press @ Press { key: Key::Enter, .. }), _) => {
                let command = on_return(press.is_echo || was_just_resumed, &playing, &player, &gestures);
                command.map_err(|why| gestures.notices.refuse(why)).ok().map(Action::Do)
            }
            (Input::Key(press), _) => read_key(press, &playing),
            _ => None,
        };
        if let Some(action) = action {
            actions.write(action);
            continue;
        }
        // The second half of a double click on the winning move is no mistake to point out.
        let is_meant = matches!(input, Input::Key(_)) || playing.activity().has_steps() || !playing.session().is_won();
        actions.write_batch(gestures.read(input).filter(|_| is_meant).map(|made| {
            Action::Do(match () {
                () if playing.group().is_some() => Command::MoveGroup(made.gives),
                () if playing.holds_pencil() => Command::Mark(made),
                () => Command::Move(made),
            })
        }));
    }
}

fn on_return(is_echo: bool, attempt: &Attempt, profile: &Profile, gestures: &Gestures) -> Result<Command, String> {
    Ok(match attempt.activity() {
        _ if attempt.plan().is_some() && !is_echo => Command::PlayPlan,
        _ if attempt.session().is_won() => return Err(say!("game-return-when-won")),
        _ if gestures.is_typing() => return Err(say!("game-return-after-index")),
        _ if is_echo => return Err(say!("game-return-echo")),
        &Activity::Weighing(question, _) => question.command(),
        // With somebody just chosen, Return may be meant for them.
        _ if gestures.is_poised() || attempt.is_for_the_record(profile) => Command::Weigh(Question::Solve),
        _ => Command::Solve,
    })
}

fn read_key(press: &Press, attempt: &Attempt) -> Option<Action> {
    let (cursor, is_space) = (attempt.activity().cursor(), press.key == Key::Char(' '));
    // At the end of the steps of a finished game, Space goes on, as its button says.
    let goes_on = is_space && attempt.is_done() && cursor.is_none_or(|cursor| cursor.is_at_end());
    match transport::key(cursor, press).filter(|_| !goes_on) {
        Some(transport) => Some(Action::Do(Command::Steer(transport))),
        None if is_space && !goes_on => None,
        None => bound(REVIEWING, press).filter(|_| cursor.is_some()).or_else(|| bound(PLAYING, press)),
    }
}
