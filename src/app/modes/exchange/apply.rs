//! Passes actions to the attempt, and makes what comes of them seen and heard.

use bevy::prelude::*;

use super::seating::Seating;
use super::{Action, ExchangeState, Hands};
use crate::app::shell::{Cheer, Go, Notices, Pace, Place, Player, Share, Sound, Trail};
use crate::app::theme::story::to_tick;
use crate::daily::Kind;
use crate::player::exchange::{Attempt, Command, Event, Refusal};
use crate::words::say;

pub(super) fn arrive(mut commands: Commands, trail: Res<Trail>, mut player: ResMut<Player>) {
    let day = if let Place::Exchange(day) = trail.here { day } else { None };
    commands.insert_resource(ExchangeState { attempt: Attempt::open(day, &mut player), hands: Hands::default() });
    commands.insert_resource(Seating::default());
}

pub(super) fn apply_actions(
    mut actions: MessageReader<Action>,
    (mut state, mut player, mut seating): (ResMut<ExchangeState>, ResMut<Player>, ResMut<Seating>),
    (mut sounds, mut cheers, mut shares, mut go): (
        MessageWriter<Sound>,
        MessageWriter<Cheer>,
        MessageWriter<Share>,
        MessageWriter<Go>,
    ),
    (mut notices, mut pace): (ResMut<Notices>, ResMut<Pace>),
) {
    let ExchangeState { attempt, hands } = &mut *state;
    let mut events = attempt.tick(pace.step, &player);
    for action in actions.read().cloned() {
        let (size, memory) = (player.puzzles.size, player.puzzles.memory);
        let command = match action {
            Action::Do(command) => Some(command),
            Action::Next if attempt.daily().is_some() => {
                go.write(Go::Instead(Place::Daily));
                return;
            }
            Action::Next => Some(Command::Start(size, memory)),
            Action::SwitchLanguage => Some(Command::SetLanguage(player.puzzles.language().other())),

            Action::TickNext | Action::UntickLast => {
                let (sheet, is_onward) = (attempt.sheet(), action == Action::TickNext);
                hands.step_to_show = to_tick(sheet.ticked(), sheet.story().steps().len(), is_onward);
                hands.step_to_show.map(Command::Tick)
            }
            Action::Cases | Action::Setup if attempt.daily().is_some() => {
                notices.refuse(Refusal::OnlyPuzzleToday);
                None
            }
            Action::Cases => {
                go.write(Go::Instead(Place::Cases));
                return;
            }
            Action::Setup => hands.setup.replace((size, memory)).and(None),
            Action::CopyResult => attempt
                .daily()
                .and_then(|day| player.dailies.share(Kind::Exchange, day))
                .map(|text| shares.write(Share::Text(text)))
                .and(None),
            Action::ShowOthers => return seating.turn_page(),
        };
        let is_typed = matches!(command, Some(Command::Pairs(_)));
        match command.map(|command| attempt.apply(command, &mut player)) {
            Some(Ok(new)) => {
                hands.pairs.retain(|_| !is_typed);
                events.extend(new);
            }
            Some(Err(why)) => {
                hands.wants_pairs_focus = matches!(why, Refusal::Pairs(_));
                notices.refuse(why);
            }
            None => {}
        }
    }
    for event in events {
        match event {
            Event::Changed => _ = sounds.write(Sound::Tick),
            Event::Checked { is_won } => {
                cheers.write_batch(is_won.then_some(Cheer { pieces: 120, delay: 0.0 }));
                sounds.write_batch((!is_won).then_some(Sound::Mistake));
                *hands = Hands::default();
            }
            Event::Opened => (*hands, *seating) = default(),
            Event::RivalKept => notices.tell(say!("exchange-rival")),
        }
    }
    if attempt.cursor().is_some_and(|cursor| cursor.is_running()) {
        pace.wake();
    }
}
