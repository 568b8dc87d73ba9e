//! Keys that choose somebody by the board's own shape: along its connections, or by their debts.

use bevy::prelude::*;

use super::{OnField, View};
use crate::app::input::{Binding, Chord, Input, Inputs, bound};
use crate::app::shell::Notices;
use crate::words::Phrase;

#[derive(Clone, Copy)]
pub enum Walk {
    Debtor,
    Along,
    Another,
    Back,
}

pub const WALKING: &[Binding<Walk>] = &[
    Binding(Walk::Debtor, &[Chord::letter('d')], Phrase("walk-debtor")),
    Binding(Walk::Along, &[Chord::letter('j')], Phrase("walk-along")),
    Binding(Walk::Another, &[Chord::letter('k')], Phrase("walk-another")),
    Binding(Walk::Back, &[Chord::letter('b')], Phrase("walk-back")),
];

/// Those walked through, up to whoever is chosen.
#[derive(Default)]
pub(super) struct Path(Vec<usize>);

impl Path {
    fn walk(&mut self, walk: Walk, chosen: Option<usize>, on_field: &OnField) -> Result<usize, Phrase> {
        let count = on_field.values.len();
        if self.0.last().copied() != chosen || self.0.iter().any(|&person| person >= count) {
            self.0 = Vec::from_iter(chosen);
        }
        // The neighbour of `from` that comes after `last`, round and round.
        let next = |from: usize, last: Option<usize>| {
            let mut all = on_field.neighbours[from].iter().map(|&(neighbour, _)| neighbour);
            all.clone().find(|&neighbour| Some(neighbour) > last).or(all.next()).ok_or(Phrase("walk-alone"))
        };
        match (walk, &mut self.0[..]) {
            (Walk::Debtor, _) => {
                let mut onward = (0..count).map(|step| (chosen.map_or(0, |chosen| chosen + 1) + step) % count);
                self.0 = vec![onward.find(|&person| on_field.values[person] < 0).ok_or(Phrase("walk-no-debtor"))?];
            }
            (Walk::Back, [] | [_]) => return Err(Phrase("walk-not-begun")),
            (Walk::Back, _) => _ = self.0.pop(),
            (_, []) => self.0.push(0),
            (Walk::Another, [.., from, here]) => *here = next(*from, Some(*here))?,
            (_, &mut [.., from, here]) => self.0.push(next(here, Some(from))?),
            (_, &mut [here]) => self.0.push(next(here, None)?),
        }
        Ok(self.0[self.0.len() - 1])
    }
}

/// Turns those keys into [`Input::Choose`] before the mode sees them, and brings whoever is chosen so into sight.
pub(super) fn read_keys(
    (mut inputs, on_field, mut view): (ResMut<Inputs>, Res<OnField>, ResMut<View>),
    mut notices: ResMut<Notices>,
    mut path: Local<Path>,
) {
    let (count, mut chosen) = (on_field.values.len(), on_field.chosen());
    if count == 0 {
        return;
    }
    inputs.retain_mut(|input| {
        if let Input::Key(press) = input
            && let Some(walk) = bound(WALKING, press)
        {
            let Ok(person) = path.walk(walk, chosen, &on_field).map_err(|why| notices.refuse(why.say())) else {
                return false;
            };
            *input = Input::Choose(person);
        }
        if let Input::Choose(person) = *input {
            chosen = Some(person).filter(|&person| person < count);
            chosen.into_iter().for_each(|person| view.reveal(person));
            return chosen.is_some();
        }
        true
    });
}
