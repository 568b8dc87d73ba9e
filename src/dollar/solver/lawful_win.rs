//! Decides exactly whether some win keeps the limits. If any does, so does the greatest win that keeps those on gives.

use super::lowering::Lowering;
use super::position::Position;
use super::search::MOST_BANK;
use super::work_meter::WorkMeter;

/// Each try lets people give this many times more than the last.
const WIDENING: i64 = 16;

/// A win that keeps the limits, if there is one, given any `win`.
pub async fn near(position: &Position, meter: &WorkMeter, mut win: Vec<i128>) -> Option<Vec<i128>> {
    let (least, most) = position.lawful_shifts(&win).into_inner();
    let shift = least.max(0).min(most);
    win.iter_mut().for_each(|gives| *gives += shift);
    if least <= most {
        return Some(win);
    }
    // Somebody now gives all that they may, and only takes are overdone. What is sought is the gives to add.
    let spare = |person: usize| position.limits[person].gives.map_or(i128::MAX, |most| i128::from(most) - win[person]);
    let lacking = |person: usize| position.limits[person].takes.map_or(0, |most| -i128::from(most) - win[person]);
    let people = 0..position.people();
    // No more than the bank can cross a link, so nobody can add more than that beyond their neighbour.
    let mut room = vec![0; position.people()];
    for (neighbour, person) in position.outward_from(people.clone().find(|&person| spare(person) == 0)?) {
        room[person] = spare(person).min(i128::from(room[neighbour]) + position.bank().min(MOST_BANK)) as i64;
    }
    let falls_short = |added: &[i64]| people.clone().any(|person| i128::from(added[person]) < lacking(person));
    if falls_short(&room) {
        return None;
    }
    let left: Vec<i64> = position.after(&win).into_iter().map(|value| value.min(1 << 62) as i64).collect();
    let mut lowering = Lowering::new(position, meter);
    // Lowering from far above is slow, and a little above is often enough.
    let mut reach = (least - most) as i64;
    loop {
        let mut added: Vec<i64> = room.iter().map(|&room| room.min(reach)).collect();
        let is_last = added == room;
        if lowering.settle_from(&left, &mut added, falls_short).await && !falls_short(&added) {
            return Some(win.iter().zip(added).map(|(gives, added)| gives + i128::from(added)).collect());
        }
        if is_last {
            return None;
        }
        reach *= WIDENING;
    }
}
