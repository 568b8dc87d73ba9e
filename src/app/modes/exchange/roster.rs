//! The people and the items in words, and what was just put where.

use bevy::prelude::*;

use super::ExchangeState;
use super::seating::Seating;
use crate::app::input::Input;
use crate::app::input::access::{Item, List, StandIns, window_around};
use crate::app::shell::{Field, Player, Speech};
use crate::player::exchange::Phase;
use crate::words::say;

/// Any more are only counted.
const MOST_CHANGES: usize = 4;

pub(super) fn list(
    (state, seating, field, player): (Res<ExchangeState>, Res<Seating>, Res<Field>, Res<Player>),
    mut stand_ins: ResMut<StandIns>,
) {
    let (sheet, phase, language) = (state.sheet(), state.phase(), player.puzzles.language());
    let (story, holders, chosen) = (sheet.story(), state.holders(), state.hands.person);
    let (count, answer) = (holders.len(), (phase == Phase::Replaying).then(|| story.answer()));
    let (who, thing) =
        (|person: usize| story.people()[person].name(language), |item: usize| story.items()[item].name(language));
    // In the memory variant, a reader is told no more than the screen shows.
    let is_start_known = answer.is_some() || sheet.shown().is_none();
    let person = |index: usize| {
        let had = is_start_known.then(|| say!("speech-started-with", item = thing(index)));
        let has = holders.iter().position(|&holder| holder == Some(index));
        let has = has.map(|item| say!("speech-has-item", item = thing(item)));
        let has = has.or_else(|| (phase == Phase::Answering).then(|| say!("speech-no-item")));
        let verdict = answer.as_ref().zip(sheet.placed()[index]).map(|(answer, said)| match said == answer[index] {
            true => say!("speech-right"),
            false => say!("speech-wrong", item = thing(said)),
        });
        let facts: Vec<String> = [Some(who(index).to_owned()), had, has, verdict].into_iter().flatten().collect();
        Some(Item { index, words: facts.join(&say!("speech-comma")), area: seating.seat(index)?.area, press: None })
    };
    stand_ins.0.push(List {
        id: "people",
        name: say!("speech-people", count),
        guide: Some(say!("speech-people-guide")),
        room: field.rect,
        count,
        items: window_around(chosen, count).filter_map(person).collect(),
        chosen,
        buttons: Vec::new(),
    });
    if phase != Phase::Answering {
        return;
    }
    let tray = sheet.tray();
    let item = |(index, item): (usize, usize)| {
        let (number, at) = (index + 1, seating.item_place(item, holders[item])?);
        let words = match holders[item] {
            Some(holder) => say!("speech-item-with", number, item = thing(item), who = who(holder)),
            None => say!("speech-item", number, item = thing(item)),
        };
        let press = Some(Input::Tap { at, secondary: false, held: default() });
        Some(Item { index, words, area: Rect::from_center_size(at, seating.chip), press })
    };
    stand_ins.0.push(List {
        id: "items",
        name: say!("speech-items"),
        guide: None,
        room: field.rect,
        count,
        items: window_around(chosen, count).map(|index| (index, tray[index])).filter_map(item).collect(),
        chosen: None,
        buttons: Vec::new(),
    });
}

pub(super) fn report(
    (state, player): (Res<ExchangeState>, Res<Player>),
    mut speech: ResMut<Speech>,
    mut before: Local<Vec<Option<usize>>>,
) {
    let (sheet, language) = (state.sheet(), player.puzzles.language());
    let placed = if state.phase() == Phase::Answering { sheet.placed() } else { &[] };
    let changed: Vec<usize> = (0..placed.len().min(before.len())).filter(|&at| before[at] != placed[at]).collect();
    let words = |&person: &usize| {
        let who = sheet.story().people()[person].name(language);
        match placed[person] {
            Some(item) => say!("case-has", who, item = sheet.story().items()[item].name(language)),
            None => say!("speech-has-nothing", who),
        }
    };
    match changed.len() {
        0 => {}
        1..=MOST_CHANGES => speech.report(changed.iter().map(words).collect::<Vec<_>>().join("\n")),
        _ => speech.report(say!("speech-placed", placed = placed.iter().flatten().count(), count = placed.len())),
    }
    *before = placed.to_vec();
}
