//! The plan of the town. Everybody stands over their own item: in a ring if that fits, and otherwise in rows that
//! scroll if they must. The items wait in a tray, under the town or beside it.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::shell::Field;
use crate::app::theme::Fit;

pub(super) const MARGIN: f32 = 6.0;
const CHIP: Vec2 = Vec2::new(140.0, 32.0);
/// Between one item and the next.
const CHIP_GAP: f32 = 8.0;
const FULL_FACE: f32 = 42.0;
/// From the middle of a name to the middle of the item, past what they had.
pub(super) const NAME_TO_SLOT: f32 = 45.0;
/// Between rows that scroll, so that an item is plainly nearer to its owner than to the face below.
const ROW_GAP: f32 = 12.0;
/// Under an item: its edge, or a line for the wrong answer.
const FOOT: f32 = 6.0;
const MARKED_FOOT: f32 = 22.0;
const FINGER: f32 = 44.0;
const MOST_IN_A_RING: usize = 12;

/// One person's places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub face: Vec2,
    /// The middle of the item that is put with them.
    pub slot: Vec2,
    /// Where a click or a dropped item means them.
    pub area: Rect,
}

#[derive(Default)]
pub struct Town {
    pub(super) seats: Vec<Seat>,
    /// Where each item waits.
    pub(super) tray: Vec<Vec2>,
    /// The size of lettering, with 1 as normal.
    pub(super) scale: f32,
    /// The radius of a face.
    pub(super) face: f32,
    pub(super) chip: Vec2,
    /// How much taller than the field the people and the tray are.
    pub(super) overflow: f32,
    pub(super) tray_overflow: f32,
}

/// How large a person is drawn. Faces shrink further than words can.
#[derive(Clone, Copy)]
struct Stature {
    scale: f32,
    face: f32,
    /// From the middle of the face to the middle of the item.
    drop: f32,
    /// The room that they need, from the top of the face to the foot of the item.
    cell: Vec2,
}

impl Stature {
    fn new(scale: f32, face: f32, width: f32, foot: f32) -> Self {
        // The name hangs lower under a small face, or it would hide the mouth.
        let drop = face + 2.0 + (FULL_FACE - face) / 4.0 + NAME_TO_SLOT;
        let cell = Vec2::new(width, face + drop + CHIP.y / 2.0 + foot);
        Self { scale, face: face * scale, drop: drop * scale, cell: cell * scale }
    }

    fn seat(self, centre: Vec2, width: f32) -> Seat {
        let area = Rect::from_center_size(centre, self.cell.with_x(width));
        let face = centre.with_y(area.min.y + self.face);
        Seat { face, slot: face + Vec2::Y * self.drop, area }
    }

    /// From one row of the tray to the next.
    fn shelf(self) -> f32 {
        FINGER.max(40.0 * self.scale)
    }

    fn columns(self, room: Rect) -> usize {
        (room.width() / self.cell.x) as usize
    }

    /// With nobody in it yet, for cells of that width.
    fn town(self, width: f32) -> Town {
        let chip = (CHIP * self.scale).min(Vec2::new(width - CHIP_GAP * self.scale, f32::MAX));
        Town { scale: self.scale, face: self.face, chip, ..default() }
    }
}

impl Town {
    pub(super) fn new(people: usize, field: Field, has_tray: bool) -> Self {
        let (people, room) = (people.max(1), field.rect.inflate(-MARGIN));
        let (unit, foot) = (field.scale.max(0.1), if has_tray { FOOT } else { MARKED_FOOT });
        let full = |foot| {
            let scales = (18..=30u8).rev().map(|step| f32::from(step) / 20.0 * unit);
            scales.map(move |scale| Stature::new(scale, FULL_FACE, CHIP.x + CHIP_GAP, foot))
        };
        let small = [(36.0, 148.0), (30.0, 148.0), (36.0, 112.0), (30.0, 112.0), (24.0, 112.0)]
            .map(|(face, width)| Stature::new(0.9 * unit, face, width, foot));
        // The ring keeps room for both the tray and the marks, so that nobody moves when the answer is checked.
        let mut ring = full(MARKED_FOOT - 5.0).filter(|_| people <= MOST_IN_A_RING);
        ring.find_map(|stature| Self::ring(people, room, stature))
            .or_else(|| full(foot).skip(6).chain(small).find_map(|stature| Self::rows(people, room, stature, has_tray)))
            .unwrap_or_else(|| {
                let is_roomy = room.size().cmpgt(Vec2::new(600.0, 400.0) * unit).all();
                Self::scrolling(people, room, small[if is_roomy { 1 } else { 4 }], has_tray)
            })
    }

    fn ring(people: usize, room: Rect, stature: Stature) -> Option<Self> {
        let (tray, above) = tray_under(people, room, stature, stature.cell.x);
        let first = if people == 2 { 0.5 } else { -0.25 };
        let round: Vec<Vec2> =
            (0..people).map(|person| Vec2::from_angle(TAU * (first + person as f32 / people as f32))).collect();
        let inside = Rect { min: above.min + stature.cell / 2.0, max: above.max - stature.cell / 2.0 };
        let fit = Fit::new(&round, inside, 1.9);
        let seats: Vec<Seat> = round.iter().map(|&spot| stature.seat(fit.place(spot), stature.cell.x)).collect();
        let overlap =
            |place: usize| seats[..place].iter().any(|other| !other.area.intersect(seats[place].area).is_empty());
        let fits = !inside.is_empty() && !(0..people).any(overlap);
        fits.then(|| Self { seats, tray, ..stature.town(stature.cell.x) })
    }

    /// Everybody in view. Where there is room, the rows bow away from the middle, and so still stand round it.
    fn rows(people: usize, room: Rect, stature: Stature, has_tray: bool) -> Option<Self> {
        let most = Some(stature.columns(room)).filter(|&most| most > 0)?;
        let (width, rows) = (room.width() / most as f32, people.div_ceil(most));
        let (tray, above) = tray_under(people, room, stature, width);
        let room = if has_tray { above } else { room };
        let spare = Some(room.height() - rows as f32 * stature.cell.y).filter(|&spare| spare >= 0.0)?;
        let columns = people.div_ceil(rows);
        let bow = (spare * 0.4).min(0.4 * stature.cell.y);
        let gap = ((spare - 2.0 * bow) / rows as f32).min(0.2 * stature.cell.y);
        let pitch = Vec2::new((room.width() / columns as f32).min(1.4 * width), stature.cell.y + gap);
        let seat = |spot: Vec2| {
            let (across, down) = (spot.x / (columns as f32 / 2.0), spot.y / ((rows - 1).max(1) as f32 / 2.0));
            let bowed = Vec2::Y * down * bow * (1.0 - 1.5 * across * across).max(0.0);
            stature.seat(room.center() + spot * pitch + bowed, width)
        };
        Some(Self { seats: grid(people, columns).map(seat).collect(), tray, ..stature.town(width) })
    }

    /// The tray is at the side, where it stays in reach, and has just enough columns to be the shorter.
    fn scrolling(people: usize, room: Rect, stature: Stature, has_tray: bool) -> Self {
        let all = stature.columns(room).max(2);
        let width = (room.width() / all as f32).max(FINGER);
        let (shelf, street) = (stature.shelf(), stature.cell.y + ROW_GAP * stature.scale);
        let height = |columns: usize, pitch: f32| people.div_ceil(columns) as f32 * pitch;
        let shelves = (1..all).find(|&shelves| height(shelves, shelf) <= height(all - shelves, street)).unwrap_or(1);
        let columns = if has_tray { all - shelves } else { all };
        let block = |left: usize, columns: usize, pitch: f32| {
            let size = Vec2::new(columns as f32 * width, height(columns, pitch).max(room.height()));
            let centre = room.min + Vec2::X * left as f32 * width + size / 2.0;
            (grid(people, columns).map(move |spot| centre + spot * Vec2::new(width, pitch)), size.y - room.height())
        };
        let (centres, overflow) = block(0, columns, street);
        let (tray, tray_overflow) = block(all - shelves, shelves, shelf);
        let seats = centres.map(|centre| stature.seat(centre, width)).collect();
        Self { seats, tray: tray.collect(), overflow, tray_overflow, ..stature.town(width) }
    }
}

/// Places in reading order, one apart, round the origin. A short last row is centred.
fn grid(count: usize, columns: usize) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |place| {
        let (row, column) = (place / columns, place % columns);
        let size = Vec2::new(columns.min(count - row * columns) as f32, count.div_ceil(columns) as f32);
        Vec2::new(column as f32, row as f32) + 0.5 - size / 2.0
    })
}

/// A tray along the bottom, and the room that it leaves.
fn tray_under(items: usize, room: Rect, stature: Stature, width: f32) -> (Vec<Vec2>, Rect) {
    let rows = items.div_ceil(stature.columns(room).max(1));
    let pitch = Vec2::new(stature.town(width).chip.x + CHIP_GAP * stature.scale, stature.shelf());
    let top = room.max.y - rows as f32 * pitch.y;
    let centre = Vec2::new(room.center().x, top.midpoint(room.max.y));
    let above = Rect { min: room.min, max: room.max.with_y(top - MARGIN) };
    (grid(items, items.div_ceil(rows)).map(|spot| centre + spot * pitch).collect(), above)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fields of a desktop, of phones either way up, and of the smallest windows.
    const FIELDS: [(f32, f32); 6] =
        [(846.0, 538.0), (500.0, 378.0), (366.0, 440.0), (460.0, 262.0), (336.0, 242.0), (321.0, 212.0)];

    fn town(people: usize, (width, height): (f32, f32), has_tray: bool) -> Town {
        Town::new(people, Field { rect: Rect::new(0.0, 0.0, width, height), scale: 1.0 }, has_tray)
    }

    #[test]
    fn everybody_stands_over_their_item_and_nothing_overlaps_or_is_out_of_reach() {
        for (size, has_tray) in FIELDS.into_iter().flat_map(|size| [(size, true), (size, false)]) {
            for people in (2..=30).chain([200]) {
                let (town, name) = (town(people, size, has_tray), format!("{people} in {size:?}, {has_tray}"));
                assert!(town.seats.iter().all(|seat| seat.slot.x == seat.face.x && seat.area.contains(seat.slot)));
                let tray = town.tray.iter().filter(|_| has_tray);
                let tray = tray.map(|&at| (Rect::from_center_size(at, town.chip), town.tray_overflow));
                let places: Vec<_> = town.seats.iter().map(|seat| (seat.area, town.overflow)).chain(tray).collect();
                for (at, &(place, overflow)) in places.iter().enumerate() {
                    let reach = Rect::new(0.0, 0.0, size.0, size.1 + overflow);
                    assert!(reach.contains(place.min) && reach.contains(place.max), "{name}");
                    assert!(
                        places[..at].iter().all(|other| other.0.intersect(place.inflate(-0.1)).is_empty()),
                        "{name}"
                    );
                }
                assert!(!has_tray || town.tray_overflow <= town.overflow, "{name}");
            }
        }
    }

    #[test]
    fn a_desktop_shows_every_preset_whole_with_large_faces() {
        for people in 2..=10 {
            let town = town(people, FIELDS[0], true);
            assert!(town.overflow == 0.0 && town.face >= 37.0, "{people}");
        }
    }
}
