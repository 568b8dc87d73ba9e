//! The rules of play and of saving, with no window.

mod backup;
mod backup_library;
mod backup_sides;
mod cases;
mod dollar;
mod endless;
mod exact_words;
mod hints;
mod limits;
mod onward;
mod orders;
mod packs;
mod past_days;
mod sandbox;
mod side_games;
mod thinking;
mod two_copies;

use super::dollar::{Attempt, Command, Event, Opening, Origin};
use super::testing::*;
use super::{Profile, millionaire};
use crate::dollar::testing::board;
use crate::dollar::{Board, Game, Move};

fn outside(board: Board) -> Opening {
    Opening::Game(Box::new(Game::new("Test", board)), Origin::Outside)
}

fn open(opening: &Opening, profile: &mut Profile) -> Attempt {
    let mut attempt = Attempt::open(opening, profile).unwrap();
    settle(&mut attempt, profile);
    attempt
}

/// Waits for the solver, any playback, and storage.
fn settle(attempt: &mut Attempt, profile: &mut Profile) -> Vec<Event> {
    let mut events = Vec::new();
    loop {
        profile.flush();
        events.extend(attempt.tick(1.0, profile));
        if !(attempt.is_thinking() || attempt.activity().is_running() || profile.has_work()) {
            return events;
        }
        std::thread::yield_now();
    }
}

fn play(attempt: &mut Attempt, commands: &[Command], profile: &mut Profile) -> Vec<Event> {
    let mut events = Vec::new();
    for &command in commands {
        events.extend(attempt.apply(command, profile).unwrap());
        events.extend(settle(attempt, profile));
    }
    events
}

fn give(person: usize) -> Command {
    Command::Move(Move::give(person))
}

fn take(person: usize) -> Command {
    Command::Move(Move::take(person))
}

fn play_word(attempt: &mut millionaire::Attempt, word: &str, profile: &mut Profile) {
    for command in word.chars().map(millionaire::Command::Type).chain([millionaire::Command::PlayWord]) {
        attempt.apply(command, profile).unwrap();
    }
}
