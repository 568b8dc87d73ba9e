//! Passes actions to the game.

use bevy::prelude::*;

use super::Action;
use crate::app::board::Happened;
use crate::app::overlays::Packing;
use crate::app::shell::{Go, Notices, Pace, Place, Player, Playing, Share, Trail};
use crate::daily::Kind;
use crate::player::dollar::Origin;
use crate::words::say;

pub(super) fn apply_actions(
    (mut actions, trail): (MessageReader<Action>, Res<Trail>),
    (mut playing, mut player, mut pace): (ResMut<Playing>, ResMut<Player>, ResMut<Pace>),
    (mut happened, mut notices): (MessageWriter<Happened>, ResMut<Notices>),
    (mut go, mut shares, mut packing): (MessageWriter<Go>, MessageWriter<Share>, MessageWriter<Packing>),
) {
    for &action in actions.read() {
        let game = || Box::new(playing.game().clone());
        match action {
            Action::Do(command) => match playing.apply(command, &mut player) {
                Ok(events) => _ = happened.write_batch(events.into_iter().map(Happened)),
                Err(why) => notices.refuse(why),
            },
            Action::Share => _ = shares.write(Share::Offer(game())),
            Action::CopyCode => _ = shares.write(Share::Code(game())),
            Action::CopyResult => {
                let Origin::Daily(date) = *playing.origin() else { continue };
                shares.write_batch(player.dailies.share(Kind::Dollar, date).map(Share::Text));
            }
            Action::Challenge if !playing.can_challenge() => notices.refuse(say!("challenge-win-first")),
            Action::Challenge => {
                _ = packing.write_batch(playing.challenge().map_err(|why| notices.refuse(why)).map(Packing::Share))
            }
            Action::Edit => {
                let name = crate::words::in_english(|| say!("name-of-copy", name = playing.game().name));
                go.write(Go::To(Place::Sandbox(Some((name, playing.board().draft().clone())))));
            }
            // The second half of a double click, on the button of the game before.
            Action::Next if trail.is_changed() => {}
            Action::Next => _ = go.write(playing.onward(&player).into()),
        }
    }
    happened.write_batch(playing.tick(pace.step, &mut player).into_iter().map(Happened));
    if playing.activity().is_running() {
        pace.wake();
    }
    if playing.is_thinking() {
        pace.await_work();
    }
}
