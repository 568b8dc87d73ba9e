//! Puts the position on the field, and marks whoever matters just now.

use bevy::prelude::*;

use crate::app::board::{Happened, Mark, OnField, Typed, View};
use crate::app::input::Pointer;
use crate::app::shell::{Player, Playing};
use crate::app::theme::{Author, Badge};
use crate::dollar::coach::Comparison;
use crate::dollar::{Board, Limits, Move};
use crate::player::dollar::{Activity, Attempt, Command, Event, Hint};

pub(super) fn show_position(
    (playing, typed, pointer, player): (Res<Playing>, Res<Typed>, Res<Pointer>, Res<Player>),
    (mut view, mut on_field, mut happened): (ResMut<View>, ResMut<OnField>, MessageReader<Happened>),
    mut revealed: Local<Option<usize>>,
) {
    let (values, activity, board) = (playing.shown_values(), playing.activity(), playing.board());
    if happened.read().filter(|happened| happened.0 == Event::Opened).count() > 0 {
        on_field.show(board.draft(), playing.level().map_or(0, |level| level.first_look()));
        view.refit(false);
    }
    on_field.values.copy_from_slice(values);
    let is_won = values.iter().all(|&value| value >= 0) && playing.plan().is_none();
    on_field.marks.fill(if is_won { Mark::Celebrating } else { Mark::None });
    on_field.needs_indices = !typed.digits.is_empty() || !matches!(activity, Activity::Playing);
    on_field.preview.clear();
    on_field.chosen = typed.chosen(&on_field);
    on_field.is_picking = playing.group().is_some() || matches!(activity, Activity::Spreading(_));
    // A limit that counts moves needs the count beside it.
    let counts = |limits: Limits| limits.gives.max(limits.takes) > Some(0);
    let has_tallies = playing.plan().is_some()
        || board.people().iter().any(|person| counts(person.limits))
        || (player.options.tallies && playing.level().is_none_or(|level| level.knows_tallies()));
    on_field.tallies = playing.shown_tallies().into_iter().filter(|_| has_tallies).map(|gives| (gives, None)).collect();
    let pencilled = playing.pencil_marks().iter().filter(|_| !playing.is_done() && !activity.takes_over());
    on_field.notes = pencilled.map(|&made| (made.person, Badge::of_move("", made, true, Author::Pencil))).collect();

    let in_view = typed.move_in_view(&on_field, &pointer, &view);
    let last = |moves: &[Move]| moves.last().map(|made| made.person).filter(|_| !is_won);
    let mut pointed_at = None;
    match activity {
        Activity::Watching(playback) => on_field.mark(last(playback.made()), Mark::Active),
        Activity::Reviewing(review) => match review.comparison_in_view() {
            Some(Comparison { own, nearest, .. }) => {
                on_field.tallies = own.iter().zip(nearest).map(|(&own, &nearest)| (own, Some(nearest))).collect();
                on_field.mark((0..own.len()).filter(|&person| own[person] != nearest[person]), Mark::Ticked);
            }
            None => on_field.mark(last(review.made()), Mark::Active),
        },
        Activity::Spreading(fire) => {
            on_field.mark(in_view.map(|made| made.person), Mark::PointedAt);
            on_field.mark(fire.burning.iter().copied(), Mark::Burning);
        }
        Activity::Proving(proof) => {
            if let Some(step) = proof.step() {
                on_field.mark((0..values.len()).filter(|&person| step.has_taken[person]), Mark::Ticked);
                on_field.mark(last(&step.moves), Mark::Active);
            }
        }
        Activity::Hinting(hint) => pointed_at = Some(hint.person(playing.session())),
        _ if playing.can_close() => {}
        _ => pointed_at = playing.level().and_then(|level| level.line(playing.session(), false)?.points_at),
    }
    if let Some(person) = pointed_at.filter(|_| *revealed != pointed_at) {
        view.reveal(person);
    }
    *revealed = pointed_at;
    on_field.mark(pointed_at, Mark::PointedAt);
    if let Activity::Hinting(hint) = activity
        && show_reason(&mut on_field, board, hint, in_view.map(|made| made.person))
    {
        return;
    }
    if !activity.takes_over() && !is_won && !playing.is_done() {
        show_intent(&mut on_field, &playing, in_view);
    }
}

/// Who could pay, and the ghost of a dead end. Returns whether a preview of a move would get in its way.
fn show_reason(on_field: &mut OnField, board: &Board, hint: &Hint, chosen: Option<usize>) -> bool {
    let (Hint::Look(step) | Hint::Reason(step, _)) = hint else { return matches!(hint, Hint::Strayed { .. }) };
    on_field.mark(step.debtors(), Mark::PointedAt);
    if matches!(hint, Hint::Look(_)) {
        return false;
    }
    let (ghost, dead_ends) = (hint.ghost(chosen), step.dead_ends());
    let ghosts = ghost.as_ref().map_or(&[][..], |(dead_end, shown)| &dead_end.moves[..*shown]);
    for made in step.helps().into_iter().filter(|made| ghosts.first() != Some(made)) {
        let is_ruled_out = dead_ends.iter().any(|dead_end| dead_end.moves[0] == made);
        on_field.notes.push((made.person, Badge::of_move("", made, is_ruled_out, Author::Hint)));
    }
    for (place, &made) in ghosts.iter().enumerate() {
        let number = if ghosts.len() > 1 { (place + 1).to_string() } else { String::new() };
        on_field.notes.push((made.person, Badge::of_move(&number, made, false, Author::Ghost)));
    }
    let Some((dead_end, shown)) = &ghost else { return false };
    on_field.mark(ghosts.iter().map(|made| made.person), Mark::Ghost);
    on_field.mark(dead_end.all_stuck().into_iter().filter(|_| *shown == dead_end.moves.len()), Mark::Stuck);
    on_field.preview_after(board, ghosts.iter().copied());
    true
}

fn show_intent(on_field: &mut OnField, attempt: &Attempt, in_view: Option<Move>) {
    let (person, gives) = (in_view.map(|made| made.person), in_view.map_or(1, |made| made.gives));
    let is_moving =
        in_view.is_some_and(|made| attempt.refusal(Command::Move(made)).is_none()) && !attempt.holds_pencil();
    let movers = attempt.group().map_or_else(|| Vec::from_iter(person.filter(|_| is_moving)), <[_]>::to_vec);
    on_field.mark(person, if attempt.group().is_some() { Mark::PointedAt } else { Mark::Active });
    on_field.mark(movers.iter().copied(), Mark::Active);
    on_field.preview_after(attempt.board(), movers.into_iter().map(|person| Move { person, gives }));
}
