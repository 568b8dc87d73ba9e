//! Puts the position on the field, and marks whoever matters just now.

use bevy::prelude::*;

use super::current::{Activity, Current};
use crate::app::board::{Mark, Tableau, View};
use crate::app::input::Pointer;

/// The person who is being dragged, typed or hovered.
pub(super) fn person_in_focus(current: &Current, pointer: &Pointer, view: &View) -> Option<usize> {
    let under = |at: Option<Vec2>| view.person_at(at?);
    under(pointer.drag.map(|drag| drag.from)).or(current.chosen()).or_else(|| under(pointer.hover))
}

pub(super) fn show_position(
    current: Res<Current>,
    pointer: Res<Pointer>,
    mut view: ResMut<View>,
    mut tableau: ResMut<Tableau>,
    mut hinted: Local<Option<usize>>,
) {
    let values = current.shown_values();
    tableau.values.copy_from_slice(values);
    let is_won = values.iter().all(|&value| value >= 0);
    tableau.marks.fill(if is_won { Mark::Celebrating } else { Mark::None });
    tableau.needs_indices = !current.typed.digits.is_empty() || !matches!(current.activity, Activity::Playing);

    let just_moved =
        |moves: &[crate::dollar::Move], at: usize| moves[..at].last().map(|made| made.person).filter(|_| !is_won);
    let mut pointed_at = None;
    match &current.activity {
        Activity::Watching(playback) => tableau.mark(just_moved(&playback.moves, playback.at), Mark::Active),
        Activity::Reviewing(review) => tableau.mark(just_moved(review.moves(), review.at), Mark::Active),
        Activity::Proving(proof) => {
            if let Some(step) = proof.step() {
                tableau.mark(Some(step.source), Mark::PointedAt);
                for person in (0..values.len()).filter(|&person| step.burnt[person]) {
                    tableau.mark(Some(person), Mark::Burnt);
                }
                step.lit.iter().for_each(|&person| tableau.mark(Some(person), Mark::Kindled));
            }
        }
        Activity::Hinting { made, .. } => pointed_at = Some(made.person),
        _ => pointed_at = current.level().and_then(|(_, level)| level.line(&current.session)?.points_at),
    }
    if let Some(person) = pointed_at.filter(|_| *hinted != pointed_at) {
        view.reveal(person);
    }
    *hinted = pointed_at;
    tableau.mark(pointed_at, Mark::PointedAt);
    if !current.activity.has_steps() && !is_won {
        tableau.mark(person_in_focus(&current, &pointer, &view), Mark::Active);
    }
}
