//! Turns keys into actions, passes those to the attempt, and makes what comes of them heard.

use bevy::prelude::*;

use super::{Action, CaseState, Hands, KEYS};
use crate::app::input::{Inputs, Key, Press, bound, transport};
use crate::app::shell::{Cheer, Go, Notices, Place, Player, Share, Sound, Trail};
use crate::app::theme::story::to_tick;
use crate::cursor::Transport;
use crate::daily::Kind;
use crate::exchange::case::{Question, Verdict};
use crate::player::exchange::case::{Attempt, Command, Event, Refusal};

pub(super) fn arrive(mut commands: Commands, trail: Res<Trail>, mut player: ResMut<Player>) {
    let day = if let Place::Exchange(day) = trail.here { day } else { None };
    commands.insert_resource(CaseState { attempt: Attempt::open(day, &mut player), hands: Hands::default() });
}

pub(super) fn read_keys(
    inputs: Res<Inputs>,
    mut state: ResMut<CaseState>,
    (mut actions, mut go): (MessageWriter<Action>, MessageWriter<Go>),
) {
    let CaseState { attempt, hands } = &mut *state;
    for press in inputs.presses().filter(|press| !press.is_echo) {
        match press.key {
            Key::Escape => _ = go.write_batch(hands.held.take().is_none().then_some(Go::Back)),
            Key::PageUp => hands.story_scroll -= 1.0,
            Key::PageDown => hands.story_scroll += 1.0,
            _ => _ = actions.write_batch(key(press, attempt, hands)),
        }
    }
}

fn key(press: &Press, attempt: &Attempt, hands: &mut Hands) -> Option<Action> {
    let (case, notes) = (attempt.case(), attempt.notes());
    let is_onward = matches!(press.key, Key::Down | Key::Right);
    let step = |from: Option<usize>, count: usize| match is_onward {
        true => from.map_or(0, |from| (from + 1) % count),
        false => (from.unwrap_or(0) + count - 1) % count,
    };
    let command = match (press.key, attempt.replayed()) {
        (Key::Enter, Some(_)) if attempt.daily().is_some() => return Some(Action::SeeStreak),
        (Key::Enter, Some(_)) => Command::Next,
        (Key::Up, Some(_)) => Command::Steer(Transport::StepBack),
        (Key::Down, Some(_)) => Command::Steer(Transport::StepOn),
        _ if let Some(transport) = transport::key(attempt.cursor(), press) => Command::Steer(transport),
        (Key::Up | Key::Down, None) if case.question() == Question::FalseStep => {
            Command::Choose(step(notes.theory[0].first().copied(), case.steps().len()))
        }
        (Key::Up | Key::Down, None) => Command::Choose(case.hidden()[step(Some(attempt.blank()), case.hidden().len())]),
        (Key::Left | Key::Right, None) => {
            hands.person = Some(step(hands.person, notes.scratch.len()));
            hands.person_to_show = hands.person;
            return None;
        }
        (Key::Char(' '), None) => Command::Name(hands.person?),
        (Key::Char(digit @ '1'..='9'), None) => {
            return Some(digit as usize - '1' as usize).filter(|&at| at < notes.scratch.len()).map(Action::Touch);
        }
        _ => return bound(KEYS, press),
    };
    Some(Action::Do(command))
}

pub(super) fn apply_actions(
    mut actions: MessageReader<Action>,
    (mut state, mut player, mut notices): (ResMut<CaseState>, ResMut<Player>, ResMut<Notices>),
    (mut sounds, mut cheers): (MessageWriter<Sound>, MessageWriter<Cheer>),
    (mut shares, mut go): (MessageWriter<Share>, MessageWriter<Go>),
) {
    let CaseState { attempt, hands } = &mut *state;
    let mut events = Vec::from_iter(attempt.follow(&player));
    for &action in actions.read() {
        let mut command = None;
        match action {
            Action::Do(given) => command = Some(given),
            Action::Touch(person) => match hands.held.take() {
                Some(held) => command = Some(Command::Swap(held, person)),
                None => hands.held = Some(person),
            },
            Action::TickNext | Action::UntickLast => {
                let steps = attempt.case().steps().len();
                hands.step_to_show = to_tick(&attempt.notes().ticked, steps, action == Action::TickNext);
                command = hands.step_to_show.map(Command::Tick);
            }
            Action::SwitchLanguage => {
                let other = player.puzzles.language().other();
                player.puzzles.set_language(other);
            }
            Action::List | Action::Stories if attempt.daily().is_some() => notices.refuse(Refusal::OnlyCaseToday),
            Action::List => hands.is_list_open = true,
            Action::Stories => _ = go.write(Go::Instead(Place::Exchange(None))),
            Action::SeeStreak => _ = go.write(Go::Instead(Place::Daily)),
            Action::CopyResult => {
                let text = attempt.daily().and_then(|day| player.dailies.share(Kind::Exchange, day));
                shares.write_batch(text.map(Share::Text));
            }
        }
        let Some(command) = command else { continue };
        match attempt.apply(command, &mut player) {
            Ok(event) => events.push(event),
            Err(why) => notices.refuse(why),
        }
        match command {
            Command::Choose(step) => hands.step_to_show = Some(step),
            Command::Steer(_) | Command::Check => {
                hands.step_to_show = attempt.replayed().map(|told| told.saturating_sub(1))
            }
            _ => {}
        }
    }
    for event in events {
        match event {
            Event::Changed => _ = sounds.write(Sound::Tick),
            Event::Closed(Verdict::Missed) => _ = sounds.write(Sound::Mistake),
            Event::Closed(_) => _ = cheers.write(Cheer { pieces: 120, delay: 0.0 }),
            Event::Opened => *hands = Hands::default(),
        }
    }
    if attempt.notes().closed {
        (hands.held, hands.person) = (None, None);
    }
}
