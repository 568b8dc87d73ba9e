//! A board as an SVG picture, dark on white.

use super::drawing::{Drawing, LABEL_SIZE, RADIUS, VALUE_SIZE};
use crate::dollar::Game;
use crate::dollar::layout::geometry::Spot;
use crate::text::printable;

const INK: &str = "#1b2330";
const FAINT_INK: &str = "#5c6a7d";
const DEBT_INK: &str = "#b3261e";
const DEBT_FILL: &str = "#fde7e5";
const FILL: &str = "#eef2f7";

pub fn render(game: &Game) -> String {
    let drawing = Drawing::of(&game.board);
    view(&drawing, &game.name, [[0.0; 2], drawing.size], drawing.size.map(|side| format!("{side:.0}")))
}

/// The part of a drawing that has that corner and size, shown at a width and height that may have units.
pub(super) fn view(drawing: &Drawing, title: &str, [[x, y], [across, down]]: [Spot; 2], shown: [String; 2]) -> String {
    let (Drawing { people, edges, badges, .. }, [width, height]) = (drawing, shown);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{x:.0} {y:.0} {across:.0} {down:.0}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle">"#
        ),
        format!("<title>{}</title>", escape(title)),
        format!(r#"<rect x="{x:.0}" y="{y:.0}" width="{across:.0}" height="{down:.0}" fill="white"/>"#),
        format!(r#"<g fill="none" stroke="{FAINT_INK}" stroke-width="2.5">"#),
    ];
    for edge in edges {
        let [[x1, y1], [x2, y2]] = edge.ends;
        let way = edge.bend.map_or("L".into(), |[x, y]| format!("Q{x:.1} {y:.1} "));
        lines.push(format!(r#"<path d="M{x1:.1} {y1:.1}{way}{x2:.1} {y2:.1}"/>"#));
    }
    lines.push("</g>".into());
    for figure in people {
        let (ink, fill) = if figure.in_debt { (DEBT_INK, DEBT_FILL) } else { (INK, FILL) };
        let ([x, y], width, height) = (figure.centre, figure.width, 2.0 * RADIUS);
        let shape = if width > height {
            let (x, y) = (x - width / 2.0, y - RADIUS);
            format!(r#"rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height}" rx="{RADIUS}""#)
        } else {
            format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="{RADIUS}""#)
        };
        lines.push(format!(r#"<{shape} fill="{fill}" stroke="{ink}" stroke-width="2.5"/>"#));
        lines.push(text(&figure.label, figure.label_centre(), LABEL_SIZE, FAINT_INK, "normal"));
        lines.push(text(&figure.value, figure.value_centre(), VALUE_SIZE, ink, "bold"));
    }
    for stroke in &badges.strokes {
        let points = Vec::from_iter(stroke.iter().map(|[x, y]| format!("{x:.1},{y:.1}"))).join(" ");
        lines.push(format!(
            r#"<polyline points="{points}" fill="none" stroke="{INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>"#
        ));
    }
    for (start, words) in &badges.texts {
        lines.push(format!(r#"<g text-anchor="start">{}</g>"#, text(words, *start, LABEL_SIZE, INK, "normal")));
    }
    lines.join("\n") + "\n</svg>\n"
}

fn text(words: &str, [x, y]: Spot, size: f64, ink: &str, weight: &str) -> String {
    let (words, baseline) = (escape(words), y + 0.35 * size);
    format!(
        r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.0}" font-weight="{weight}" fill="{ink}">{words}</text>"#
    )
}

/// Text that stays text in XML and HTML.
pub(super) fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::{awkward_game, board, draft};

    #[test]
    fn everything_is_drawn_and_names_stay_text() {
        let svg = render(&awkward_game());
        assert_eq!((svg.matches("bold").count(), svg.matches("<path").count()), (3, 4));
        assert_eq!(svg.matches('Q').count(), 2, "parallel edges bend apart");
        assert!(svg.contains(">&lt;b&gt;</text>") && svg.contains(">50% &amp; _x</text>") && svg.contains(">−1,200<"));
        assert!(!svg.contains("<b>") && !svg.contains("<script") && !svg.contains('\0'));
    }

    #[test]
    fn a_drawing_with_no_extent_has_finite_coordinates() {
        let mut heap = draft(&[0, 0], &[(0, 1), (0, 1)]);
        heap.people[1].position = heap.people[0].position;
        for board in [board(&[0], &[]), heap.try_into().unwrap()] {
            let svg = render(&Game::new("", board));
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
        }
    }
}
