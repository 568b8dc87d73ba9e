//! A board as a `tikzpicture`, to `\input` in a document that loads TikZ.

use super::drawing::{Drawing, RADIUS};
use crate::dollar::Game;
use crate::dollar::layout::geometry::{Spot, between};
use crate::text::printable;
use crate::words::in_english;

/// Centimetres in a unit of the drawing, at full size.
const UNIT: f64 = 0.018;
/// The room on a page, in centimetres. Larger boards are shrunk to fit.
const PAGE: Spot = [12.0, 18.0];

pub fn render(game: &Game) -> String {
    // Plain LaTeX can't set a legend in Chinese.
    let Drawing { size, people, edges, badges, .. } = in_english(|| Drawing::of(&game.board));
    let unit = UNIT.min(PAGE[0] / size[0]).min(PAGE[1] / size[1]);
    let at = |[x, y]: Spot| format!("({:.3},{:.3})", x * unit, (size[1] - y) * unit);
    let shrink = (unit / UNIT).max(0.01);
    let mut lines = vec![
        format!("% {}", printable(&game.name)),
        r"% Needs \usepackage{tikz}.".into(),
        r"\begin{tikzpicture}[".into(),
        format!("  every node/.style={{scale={shrink:.3}}},"),
        format!("  link/.style={{black!60, line width={:.3}pt}},", 0.9 * shrink),
        format!(
            r"  person/.style={{draw, fill=black!5, line width={:.3}pt, rounded corners={:.3}cm, minimum height={:.3}cm, inner sep=0pt}},",
            0.9 * shrink,
            0.99 * RADIUS * unit,
            2.0 * RADIUS * UNIT
        ),
        r"  called/.style={text=black!65, font=\fontsize{8}{8}\selectfont},".into(),
        r"  dollars/.style={font=\fontsize{10}{10}\bfseries},".into(),
        "  owing/.style={draw=red!70!black, fill=red!8},".into(),
        "  debt/.style={text=red!70!black}]".into(),
    ];
    for edge in edges {
        let [a, b] = edge.ends;
        let control = |end, bend| at(between(end, bend, 2.0 / 3.0));
        let way = edge
            .bend
            .map_or("--".into(), |bend| format!(".. controls {} and {} ..", control(a, bend), control(b, bend)));
        lines.push(format!(r"  \draw[link] {} {way} {};", at(a), at(b)));
    }
    for figure in &people {
        let (owing, debt) = if figure.in_debt { (", owing", ", debt") } else { ("", "") };
        let width = figure.width * UNIT;
        lines.extend([
            format!(r"  \node[person{owing}, minimum width={width:.3}cm] at {} {{}};", at(figure.centre)),
            format!(r"  \node[called] at {} {{{}}};", at(figure.label_centre()), escape(&figure.label)),
            format!(r"  \node[dollars{debt}] at {} {{{}}};", at(figure.value_centre()), escape(&figure.value)),
        ]);
    }
    for stroke in badges.strokes {
        let path = Vec::from_iter(stroke.into_iter().map(at)).join(" -- ");
        lines.push(format!(r"  \draw[link, black, line cap=round, line join=round] {path};"));
    }
    for (start, words) in badges.texts {
        lines.push(format!(
            r"  \node[called, text=black, anchor=west, inner sep=0pt] at {} {{{}}};",
            at(start),
            escape(&words)
        ));
    }
    lines.join("\n") + "\n\\end{tikzpicture}\n"
}

/// Text that stays text in LaTeX, whatever the font encoding.
fn escape(text: &str) -> String {
    let escaped = |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!(r"\{c}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '"' => r"\texttt{\char34}".into(),
        '−' => "$-$".into(),
        // These would join a neighbour into a dash, a quotation mark or an inverted mark.
        '-' | '`' | '\'' => format!("{{}}{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::awkward_game;

    #[test]
    fn everything_is_drawn_and_names_stay_text() {
        let tikz = render(&awkward_game());
        assert_eq!((tikz.matches(r"\node[person").count(), tikz.matches(r"\draw").count()), (3, 4));
        assert!(tikz.contains(r"{\textless{}b\textgreater{}}") && tikz.contains(r"{50\% \& \_x}"));
        assert!(tikz.contains(r"{\textbackslash{}input\{x\}") && tikz.contains("{$-$1,200}"));
        assert!(tikz.lines().all(|line| line.starts_with('%') || !line.contains("script")));
    }
}
