//! Saving a game to the library, and recording a win wherever it counts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::current::{Current, Win};
use crate::app::confetti::Cheer;
use crate::app::launch::{Launch, Origin};
use crate::app::overlays::{Notices, Retry};
use crate::app::progress::Scores;
use crate::app::shell::{Clock, Games};
use crate::dollar::{Help, Par, Play, campaign};
use crate::store::{LibraryError, Recorded};

#[derive(SystemParam)]
pub(super) struct Records<'w> {
    games: ResMut<'w, Games>,
    scores: Scores<'w>,
    clock: Res<'w, Clock>,
}

impl Records<'_> {
    pub fn next_game(&self, current: &Current) -> Option<Launch> {
        match &current.origin {
            Origin::Campaign(id) => campaign::after(id).map(|level| Launch::Level(level.id.into())),
            Origin::Library(number) => self
                .games
                .entries()
                .iter()
                .find(|entry| entry.number > *number)
                .map(|entry| Launch::Number(entry.number)),
            _ => None,
        }
    }
}

pub(super) fn record_win(
    mut current: ResMut<Current>,
    mut records: Records,
    mut notices: ResMut<Notices>,
    mut retries: MessageReader<Retry>,
    mut cheers: MessageWriter<Cheer>,
) {
    let current = &mut *current;
    if retries.read().count() > 0 && current.save_failed {
        save(current, &mut records, &mut notices);
    }
    if current.called_impossible && current.win.is_none() {
        records.scores.record_answer(&current.origin, current.help());
        current.win = Some(Win { is_new_best: false, is_saved: true });
        cheers.write(Cheer { pieces: 40 * usize::from(current.stars().unwrap_or(0)) });
    }
    // A win that comes before par is known waits for it, as its stars depend on it.
    let awaits_par = current.par_search.is_some() && matches!(current.origin, Origin::Campaign(_) | Origin::Daily(_));
    if !current.session.is_won() || current.win.is_some() || awaits_par {
        return;
    }
    let play = Play::of(&current.session, records.clock.now());
    let is_repeat =
        current.is_replay || play.moves.is_empty() || current.recorded == Some((play.moves.clone(), play.help));
    let is_new_best = play.counts() && !is_repeat && current.best.is_some_and(|best| play.length() < best);
    current.win = Some(Win { is_new_best, is_saved: is_repeat });
    if is_repeat {
        return;
    }
    if current.par().is_some_and(|par| play.length() < par) {
        current.game.par = Some(Par::Moves { moves: play.length(), proven: false });
    }
    let stars = current.stars().unwrap_or(1);
    cheers.write(Cheer { pieces: if play.help == Help::Solver { 0 } else { 40 * usize::from(stars) } });
    if play.counts() {
        current.best = current.best.into_iter().chain([play.length()]).min();
    }
    let is_scored =
        records.scores.record_win(&current.origin, &current.session, current.par().unwrap_or(play.length()));
    if current.number.is_some() {
        save_win(current, &mut records, &mut notices);
    } else if is_scored {
        current.win = Some(Win { is_new_best, is_saved: true });
    }
}

pub(super) fn save(current: &mut Current, records: &mut Records, notices: &mut Notices) {
    records.games.refresh();
    let known = current.number.filter(|&number| records.games.entry(number).is_some());
    let number = match known {
        Some(number) => number,
        None => {
            let mut game = current.game.clone();
            game.created.get_or_insert(records.clock.now());
            match records.games.import(game) {
                Ok(arrival) => arrival.number,
                Err(error) => return failed(current, notices, error),
            }
        }
    };
    (current.number, current.save_failed) = (Some(number), false);
    current.cache_par(&mut records.games);
    if !current.session.is_won() || current.session.history().is_empty() {
        return notices.tell(match known {
            Some(_) => format!("This is game {number} in the library. Your position is kept as you play."),
            None => format!("Saved as game {number}."),
        });
    }
    if save_win(current, records, notices) {
        notices.tell(format!("Saved as game {number}, with these moves."));
    }
}

/// Adds the win to the game in the library, unless it is there. Returns whether it now is.
fn save_win(current: &mut Current, records: &mut Records, notices: &mut Notices) -> bool {
    let (Some(number), play) = (current.number, Play::of(&current.session, records.clock.now())) else { return false };
    let this_win = Some((play.moves.clone(), play.help));
    if current.recorded != this_win {
        match records.games.record(number, current.board(), play) {
            Ok(Recorded::SetAside) => {
                notices.tell(format!("Game {number} has been changed, so this win is set aside."))
            }
            Ok(_) => {}
            Err(error) => {
                failed(current, notices, error);
                return false;
            }
        }
    }
    current.recorded = this_win;
    current.win.iter_mut().for_each(|win| win.is_saved = true);
    true
}

fn failed(current: &mut Current, notices: &mut Notices, error: LibraryError) {
    current.save_failed = true;
    notices.fail_to_save(error);
}
