//! Makes what happens on any board seen and heard.

use bevy::prelude::*;

use super::coins::FLIGHT_SECONDS;
use crate::app::shell::{Cheer, Notices, Pace, Player, Sound};
use crate::dollar::Move;
use crate::player::dollar::Event;
use crate::words::say;

/// An event on the board, whether a key, a button or the console caused it.
#[derive(Message)]
pub struct Happened(pub Event);

impl Happened {
    pub(super) fn paid(&self) -> Option<Move> {
        if let Event::Paid(made) = self.0 { Some(made) } else { None }
    }
}

pub(super) fn show(
    mut happened: MessageReader<Happened>,
    (mut sounds, mut cheers): (MessageWriter<Sound>, MessageWriter<Cheer>),
    (player, mut notices, mut pace): (Res<Player>, ResMut<Notices>, ResMut<Pace>),
) {
    for Happened(event) in happened.read() {
        pace.wake();
        match *event {
            Event::Opened => {}
            Event::Paid(made) => _ = sounds.write(if made.gives > 0 { Sound::Give } else { Sound::Take }),
            Event::Stepped => _ = sounds.write(Sound::Tick),
            Event::Slipped => _ = sounds.write(Sound::Mistake),
            Event::Won { stars } => {
                cheers.write(Cheer { pieces: 40 * usize::from(stars), delay: FLIGHT_SECONDS / player.options.speed });
            }
            Event::Resumed => notices.tell(say!("game-resumed")),
            Event::NoMoveHelps => notices.tell(say!("game-no-move-helps")),
            Event::ClaimWasWrong => notices.refuse(say!("game-claim-wrong")),
            Event::RivalKept => notices.tell(say!("game-rival")),
            Event::Removed(number) => notices.tell(say!("game-removed", number = number.to_string())),
        }
    }
}
