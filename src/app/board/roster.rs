//! The board in words: a list of its people, and what each move changed.

use bevy::prelude::*;

use super::{Happened, Mark, OnField, View};
use crate::app::input::access::{Item, List, StandIns, window_around};
use crate::app::input::{Input, Key, Press};
use crate::app::shell::{Field, Mode, Speech, Trail};
use crate::app::theme::Author;
use crate::dollar::coach::describe_as;
use crate::words::{Phrase, say};

/// Any more are only counted.
const MOST_NEIGHBOURS: usize = 12;
const MOST_CHANGES: usize = 5;

impl OnField {
    fn debtors(&self) -> usize {
        self.values.iter().filter(|&&value| value < 0).count()
    }

    /// "Cleo owes $3".
    fn standing(&self, person: usize) -> String {
        let (who, dollars) = (self.who(person), self.values[person].unsigned_abs());
        if self.values[person] < 0 { say!("speech-owes", who, dollars) } else { say!("speech-has", who, dollars) }
    }

    /// "Cleo owes $3, never gives, number 2. Next to Bea, Eli (2 roads)".
    fn in_words(&self, person: usize) -> String {
        let mark = match self.marks[person] {
            Mark::Active if self.is_picking => Some(say!("speech-in-group")),
            Mark::PointedAt if self.chosen != Some(person) => Some(say!("speech-pointed-at")),
            Mark::Ticked => Some(say!("speech-marked")),
            Mark::Selected => Some(say!("speech-selected")),
            Mark::Burning => Some(say!("speech-burning")),
            Mark::Stuck => Some(say!("speech-stuck")),
            Mark::Part { part, .. } => Some(say!("speech-part", part = part + 1)),
            _ => None,
        };
        let tally = self.tallies.get(person).filter(|&&gives| gives != 0).map(|gives| say!("speech-tally", gives));
        let twin = (person >= self.cast).then(|| say!("speech-in-shortest"));
        let index = self.cast_name(person).map(|_| say!("speech-index", index = self.draft.people[person].shown()));
        let notes = self.notes.iter().filter(|&&(whose, _)| whose == person).map(|(_, note)| {
            let gives = u8::from(note.sign.ends_with('↑'));
            match (note.author, note.is_struck) {
                (Author::Pencil, _) => say!("speech-pencilled", gives),
                (Author::Ghost, _) => say!("speech-supposed", gives),
                (_, true) => say!("speech-ruled-out", gives),
                (_, false) => say!("speech-could-pay", gives),
            }
        });
        let limits = self.draft.people[person].limits.in_words();
        let facts =
            [Some(self.standing(person)), twin, limits, mark, tally].into_iter().flatten().chain(notes).chain(index);
        let neighbours = self.neighbours[person].iter().map(|&(neighbour, edges)| {
            let who = self.cast_name(neighbour).unwrap_or_else(|| self.draft.people[neighbour].shown());
            let who = if edges > 1 { say!("speech-parallel", who, edges) } else { who };
            match self.staging.flow.get(person).zip(self.staging.flow.get(neighbour)).filter(|_| self.staging.is_whole)
            {
                Some((own, theirs)) if own != theirs => {
                    let dollars = own.abs_diff(*theirs).saturating_mul(edges as u64);
                    say!("speech-crossed", who, dollars, is_sent = u8::from(own > theirs))
                }
                _ => who,
            }
        });
        let (facts, count) = (listed(facts, usize::MAX), neighbours.len());
        say!("speech-person", facts, count, neighbours = listed(neighbours, MOST_NEIGHBOURS))
    }
}

/// The first few, and how many more there are.
fn listed(mut all: impl Iterator<Item = String>, most: usize) -> String {
    let first = all.by_ref().take(most).collect::<Vec<_>>().join(&say!("speech-comma"));
    match all.size_hint() {
        (_, Some(more @ 1..)) => say!("speech-and-more", first, more),
        _ => first,
    }
}

pub(super) fn list(
    (on_field, view, field, mode): (Res<OnField>, Res<View>, Res<Field>, Res<State<Mode>>),
    mut stand_ins: ResMut<StandIns>,
) {
    let (people, chosen) = (on_field.values.len(), on_field.chosen());
    if people == 0 {
        return;
    }
    let (guide, verbs) = match mode.get() {
        Mode::Sandbox | Mode::Insurance => {
            (say!("speech-values-guide"), [Phrase("speech-add"), Phrase("speech-remove")])
        }
        _ => (say!("speech-board-guide"), [Phrase("speech-give"), Phrase("speech-take")]),
    };
    let is_won = on_field.marks[0] == Mark::Celebrating;
    let item = |index, person, words, key| Item {
        index,
        words,
        area: Rect::from_center_half_size(view.place(person), Vec2::splat(view.radius().max(4.0) * 1.2)),
        press: (!is_won).then_some(Input::Key(Press::plain(key))),
    };
    let key = if on_field.is_picking { Key::Char(' ') } else { Key::Up };
    let buttons = chosen.filter(|_| !is_won).map(|person| {
        let words = |verb: Phrase| say!("speech-button", verb = verb.say(), who = on_field.who(person));
        vec![item(0, person, words(verbs[0]), Key::Up), item(1, person, words(verbs[1]), Key::Down)]
    });
    stand_ins.0.push(List {
        id: "board",
        name: say!("speech-board", people, debtors = on_field.debtors()),
        guide: Some(guide),
        room: field.rect,
        count: people,
        items: window_around(chosen, people)
            .map(|person| item(person, person, on_field.in_words(person), key))
            .collect(),
        chosen,
        buttons: buttons.unwrap_or_default(),
    });
}

/// The values, and who was pointed at, in the frame before.
#[derive(Default)]
pub(super) struct Before(Vec<i64>, Option<usize>);

pub(super) fn report(
    (on_field, trail, mut happened): (Res<OnField>, Res<Trail>, MessageReader<Happened>),
    mut speech: ResMut<Speech>,
    mut before: Local<Before>,
) {
    let people = on_field.values.len();
    let moves: Vec<_> = happened.read().filter_map(Happened::paid).filter(|made| made.person < people).collect();
    let mut lines = Vec::new();
    if !trail.is_changed() && before.0.len() == people && before.0 != on_field.values {
        let mut changed: Vec<usize> =
            (0..people).filter(|&person| before.0[person] != on_field.values[person]).collect();
        // The mover comes first, and then whoever is in debt.
        let mover = moves.first().map(|made| made.person);
        changed.sort_by_key(|&person| (Some(person) != mover, on_field.values[person] >= 0));
        lines.push(listed(moves.iter().map(|&made| describe_as(&on_field.who(made.person), made)), 3));
        lines.push(listed(changed.into_iter().map(|person| on_field.standing(person)), MOST_CHANGES));
        lines.extend(mover.map(|_| say!("speech-debtors", debtors = on_field.debtors())));
    }
    let pointed_at = on_field.marks.iter().position(|&mark| mark == Mark::PointedAt);
    let is_new = trail.is_changed() || pointed_at != before.1;
    let unchosen = pointed_at.filter(|&person| is_new && on_field.chosen != Some(person));
    lines.extend(unchosen.map(|person| say!("speech-points-at", who = on_field.who(person))));
    before.0.clone_from(&on_field.values);
    // Choosing somebody hides their glow, which is no news when it shows again.
    before.1 = pointed_at.or(before.1.filter(|_| before.1 == on_field.chosen));
    if !lines.is_empty() {
        speech.report(lines.join("\n"));
    }
}
