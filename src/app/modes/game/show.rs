//! Puts the position on the field, and marks whoever matters just now.

use bevy::prelude::*;

use super::caption;
use crate::app::board::{Happened, Mark, OnField, Typed, View};
use crate::app::input::Pointer;
use crate::app::shell::{Field, Player, Playing};
use crate::app::theme::{Author, Badge};
use crate::dollar::coach::{Comparison, values_after};
use crate::dollar::{Board, Move};
use crate::player::dollar::{Activity, Attempt, Command, Event, Hint};

/// The side of the square that each person needs, for two boards to be read side by side.
const ROOM_FOR_TWO: f32 = 100.0;

pub(super) fn show_position(
    (playing, typed, pointer, player): (Res<Playing>, Res<Typed>, Res<Pointer>, Res<Player>),
    (mut view, mut on_field, mut happened): (ResMut<View>, ResMut<OnField>, MessageReader<Happened>),
    field: Res<Field>,
    (mut revealed, mut twin_at): (Local<Option<usize>>, Local<Option<Vec2>>),
) {
    let (values, activity, board) = (playing.shown_values(), playing.activity(), playing.board());
    let has_room = (field.rect.size() / field.scale / ROOM_FOR_TWO).element_product() >= 2.0 * values.len() as f32;
    let pair = activity.side_by_side().filter(|_| has_room);
    let shift = pair.map(|_| OnField::place_for_twin(board.draft(), field.rect.size()));
    let is_opened = happened.read().filter(|happened| happened.0 == Event::Opened).count() > 0;
    if std::mem::replace(&mut *twin_at, shift) != shift || is_opened {
        on_field.show(board.draft());
        shift.into_iter().for_each(|shift| on_field.add_twin(shift));
        view.refit(false);
    }
    on_field.preview.clear();
    on_field.notes.clear();
    on_field.chosen = typed.chosen(&on_field);
    if let Some(comparison) = pair {
        return show_both(&mut on_field, board, comparison);
    }
    on_field.values.copy_from_slice(values);
    on_field.marks.fill(Mark::None);
    let speaks_of_people = !matches!(activity, Activity::Playing) && !on_field.has_names();
    on_field.needs_indices = !typed.digits.is_empty() || speaks_of_people;
    on_field.is_picking = playing.group().is_some() || matches!(activity, Activity::Spreading(_));
    // A limit that counts moves needs the count beside it.
    let has_tallies = playing.plan().is_some()
        || board.people().iter().any(|person| person.limits.counts_moves())
        || (player.options.tallies && playing.level().is_none_or(|level| level.knows_tallies()));
    on_field.tallies = if has_tallies { playing.shown_tallies() } else { Vec::new() };
    let pencilled = playing.pencil_marks().iter().filter(|_| !playing.is_done() && !activity.takes_over());
    on_field.notes.extend(pencilled.map(|&made| (made.person, Badge::of_move("", made, true, Author::Pencil))));

    let in_view = typed.move_in_view(&on_field, &pointer, &view);
    let mut pointed_at = None;
    match (activity, activity.slideshow()) {
        (_, Some(show)) => on_field.show_picture(show.picture()),
        (Activity::Spreading(fire), _) => {
            on_field.mark(in_view.map(|made| made.person), Mark::PointedAt);
            on_field.mark(fire.burning.iter().copied(), Mark::Burning);
        }
        (Activity::Hinting(hint), _) => pointed_at = Some(hint.person(playing.session())),
        _ if playing.can_close() => {}
        _ => pointed_at = playing.level().and_then(|level| level.line(playing.session(), false)?.points_at),
    }
    on_field.light_names(&caption::of_activity(&playing).unwrap_or_default());
    let is_over = activity.cursor().is_none_or(|cursor| cursor.is_at_end()) && playing.plan().is_none();
    if is_over && values.iter().all(|&value| value >= 0) {
        return on_field.marks.fill(Mark::Celebrating);
    }
    if let Some(person) = pointed_at.filter(|_| *revealed != pointed_at) {
        view.reveal(person);
    }
    *revealed = pointed_at;
    on_field.mark(pointed_at, Mark::PointedAt);
    if let Activity::Hinting(hint) = activity
        && show_hint(&mut on_field, board, hint, in_view.map(|made| made.person))
    {
        return;
    }
    if !activity.takes_over() && !playing.is_done() {
        show_intent(&mut on_field, &playing, in_view);
    }
}

/// The player's win on the board, and the shortest on its twin.
fn show_both(on_field: &mut OnField, board: &Board, Comparison { own, nearest, .. }: &Comparison) {
    on_field.values = [values_after(board, own), values_after(board, nearest)].concat();
    on_field.tallies = [&own[..], nearest].concat();
    on_field.show_whole(on_field.tallies.clone());
    on_field.marks.fill(Mark::None);
    on_field.needs_indices = false;
}

/// Who could pay, and the ghost of a dead end. Returns whether a preview of a move would get in its way.
fn show_hint(on_field: &mut OnField, board: &Board, hint: &Hint, chosen: Option<usize>) -> bool {
    match hint {
        Hint::Look(step) => on_field.mark(step.debtors(), Mark::PointedAt),
        Hint::Reason(step, _) => on_field.show_reason(step),
        Hint::Bare { .. } | Hint::Strayed { .. } => {}
    }
    let Some((dead_end, shown)) = hint.ghost(chosen) else { return matches!(hint, Hint::Strayed { .. }) };
    let ghosts = &dead_end.moves[..shown];
    for (place, &made) in ghosts.iter().enumerate() {
        let struck = (made.person, Badge::of_move("", made, true, Author::Hint));
        on_field.notes.retain(|note| place > 0 || *note != struck);
        let number = if ghosts.len() > 1 { format!("{}.", place + 1) } else { String::new() };
        on_field.notes.push((made.person, Badge::of_move(&number, made, false, Author::Ghost)));
        on_field.tallies.get_mut(made.person).into_iter().for_each(|tally| *tally = 0);
    }
    on_field.mark(ghosts.iter().map(|made| made.person), Mark::Ghost);
    on_field.mark(dead_end.all_stuck().into_iter().filter(|_| shown == dead_end.moves.len()), Mark::Stuck);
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
    if let Some(group) = attempt.group() {
        on_field.staging.flow =
            (0..on_field.values.len()).map(|person| gives * i64::from(group.contains(&person))).collect();
        on_field.staging.group = group.to_vec();
    }
    on_field.preview_after(attempt.board(), movers.into_iter().map(|person| Move { person, gives }));
}
