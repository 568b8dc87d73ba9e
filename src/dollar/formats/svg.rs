//! A board as an SVG picture, dark on white.

use super::drawing::{Drawing, LETTER_SIZE, Label, RADIUS, one_line};
use crate::dollar::Game;

const INK: &str = "#1b2330";
const FAINT_INK: &str = "#5c6a7d";
const DEBT_INK: &str = "#b3261e";
const DEBT_FILL: &str = "#fde7e5";
const FILL: &str = "#eef2f7";

pub fn render(game: &Game) -> String {
    let Drawing { size: [width, height], people, edges } = Drawing::of(&game.board);
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle">"#
        ),
        format!("<title>{}</title>", escape(&game.name)),
        format!(r#"<rect width="{width:.0}" height="{height:.0}" fill="white"/>"#),
        format!(r#"<g fill="none" stroke="{FAINT_INK}" stroke-width="2.5">"#),
    ];
    for edge in edges {
        let [[x1, y1], [x2, y2]] = edge.ends;
        let way = edge.bend.map_or("L".into(), |[x, y]| format!("Q{x:.1} {y:.1} "));
        lines.push(format!(r#"<path d="M{x1:.1} {y1:.1}{way}{x2:.1} {y2:.1}"/>"#));
    }
    lines.push("</g>".into());
    for figure in &people {
        let (ink, fill) = if figure.in_debt { (DEBT_INK, DEBT_FILL) } else { (INK, FILL) };
        let [x, y] = figure.index.centre;
        lines.push(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{RADIUS}" fill="{fill}" stroke="{ink}" stroke-width="2.5"/>"#
        ));
        lines.push(text(&figure.index, 0.8, FAINT_INK, "normal"));
        if let Some(name) = &figure.name {
            lines.extend([plate(name, "none"), text(name, 0.9, INK, "normal")]);
        }
        lines.extend([plate(&figure.value, ink), text(&figure.value, 1.0, ink, "bold")]);
    }
    lines.join("\n") + "\n</svg>\n"
}

/// Keeps edges from striking a label through.
fn plate(label: &Label, outline: &str) -> String {
    let (width, height) = (label.width(), 1.3 * LETTER_SIZE);
    let (x, y, round) = (label.centre[0] - width / 2.0, label.centre[1] - height / 2.0, height / 2.0);
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{round:.1}" fill="white" fill-opacity="0.9" stroke="{outline}"/>"#
    )
}

fn text(label: &Label, scale: f64, ink: &str, weight: &str) -> String {
    let (size, words) = (scale * LETTER_SIZE, escape(&label.text));
    let (x, baseline) = (label.centre[0], label.centre[1] + 0.35 * size);
    format!(
        r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.0}" font-weight="{weight}" fill="{ink}">{words}</text>"#
    )
}

/// Text that stays text in XML and HTML.
pub(super) fn escape(text: &str) -> String {
    one_line(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::{awkward_game, board, draft};

    #[test]
    fn everything_is_drawn_and_names_stay_text() {
        let svg = render(&awkward_game());
        assert_eq!((svg.matches("<circle").count(), svg.matches("<path").count()), (3, 4));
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
