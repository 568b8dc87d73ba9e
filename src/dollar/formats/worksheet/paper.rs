//! How large a picture is printed. Text never shrinks below 8 pt: a board gets half the width of a page, all of it,
//! or several pages, whichever it needs.

use crate::dollar::formats::drawing::{Drawing, LABEL_SIZE, PAGE_SIDE};
use crate::dollar::formats::svg;
use crate::dollar::layout::geometry::Spot;

const MILLIMETRES_A_POINT: f64 = 25.4 / 72.0;
/// Millimetres to a unit of a drawing, at the least and at the most. The least has some to spare for rounding.
const SMALLEST: f64 = 8.1 * MILLIMETRES_A_POINT / LABEL_SIZE;
const LARGEST: f64 = 11.0 * MILLIMETRES_A_POINT / LABEL_SIZE;
/// What style.css leaves for a picture on both A4 and Letter, in millimetres: beside its table, and above it.
pub const BESIDE: Spot = [76.0, 44.0];
pub const ABOVE: Spot = [PAGE_SIDE * SMALLEST, 58.0];
/// Parts of one board share a strip this wide, so that people who are cut on one page are whole on the next.
const OVERLAP: f64 = 120.0;
const MOST_PARTS: usize = 6;

pub fn fits_beside(drawing: &Drawing) -> bool {
    drawing.size[0] * SMALLEST <= BESIDE[0]
}

/// The whole drawing, as large as `room` allows. It may be taller, to stay legible.
pub fn picture(drawing: &Drawing, title: &str, room: Spot) -> String {
    let scale = (room[0] / drawing.size[0]).min(room[1] / drawing.size[1]).clamp(SMALLEST, LARGEST);
    figure(drawing, title, [[0.0; 2], drawing.size], scale)
}

fn figure(drawing: &Drawing, title: &str, [corner, size]: [Spot; 2], millimetres_a_unit: f64) -> String {
    let shown = size.map(|side| format!("{:.1}mm", side * millimetres_a_unit));
    format!("<figure>\n{}</figure>\n", svg::view(drawing, title, [corner, size], shown))
}

/// How many pages it takes, across and down. `None` if no picture could show it.
pub fn pages(drawing: &Drawing) -> Option<[usize; 2]> {
    let counts = drawing.size.map(|side| ((side - OVERLAP) / (PAGE_SIDE - OVERLAP)).ceil().max(1.0) as usize);
    (drawing.is_clear && counts[0] * counts[1] <= MOST_PARTS).then_some(counts)
}

/// The page at that column and row, of so many.
pub fn part(drawing: &Drawing, title: &str, at: [usize; 2], of: [usize; 2]) -> String {
    let step = [0, 1].map(|axis| (drawing.size[axis] - OVERLAP) / of[axis] as f64);
    let corner = [0, 1].map(|axis| at[axis] as f64 * step[axis]);
    figure(drawing, title, [corner, step.map(|step| step + OVERLAP)], SMALLEST)
}
