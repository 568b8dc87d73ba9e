//! What the game's screen says differently in a pack.

use crate::player::dollar::{Attempt, Origin, Stop};
use crate::words::say;

/// The small line over the title.
pub(super) fn whereabouts(attempt: &Attempt) -> Option<String> {
    let (Origin::Pack(_, stop), Some(pack)) = (attempt.origin(), attempt.pack()) else { return None };
    let (title, boards) = (pack.title(), pack.games().len());
    Some(match (*stop, attempt.shown_by()) {
        (_, Some(name)) => format!("{name} · {title}"),
        (Stop::Lesson(place), _) => say!("pack-lesson", number = place + 1),
        _ if boards == 1 => title,
        (Stop::Board(place), _) => say!("pack-whereabouts", title, number = place + 1, boards),
    })
}

/// "Yours: 5 moves", or whoever's they are.
pub(super) fn whose_moves(attempt: &Attempt, moves: u64) -> String {
    attempt.shown_by().map_or_else(|| say!("steps-own", moves), |name| say!("results-steps", name, moves))
}
