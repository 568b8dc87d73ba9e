//! A board on the sheet, as HTML: its picture, the par to aim for, and a table for keeping track.

use super::{Puzzle, escape, limits_line, paper};
use crate::dollar::Board;
use crate::dollar::formats::drawing::Drawing;
use crate::dollar::solver::Verdict;
use crate::text::{clauses, dollars};
use crate::words::say;

/// The most people whose columns fit beside the picture, and across the page.
const MOST_BESIDE: usize = 7;
const MOST_ACROSS: usize = 16;
const ROWS_WITHOUT_PAR: u64 = 8;
const MOST_ROWS: u64 = 16;

pub fn render(Puzzle { heading, board, verdict }: &Puzzle, shows_par: bool) -> String {
    let (aim, rows) = match verdict {
        Verdict::Winnable(win) if shows_par => {
            (say!("worksheet-aim", moves = win.moves()), win.moves().saturating_add(2))
        }
        _ => (say!("worksheet-can-it"), ROWS_WITHOUT_PAR),
    };
    let article =
        |body: String| format!("<article><header><h2>{heading}</h2><p>{aim}</p></header>\n{body}</article>\n");
    let (drawing, people, title) = (Drawing::in_dollars(board), board.people().len(), say!("worksheet-picture"));
    let working = match people {
        ..=MOST_ACROSS => ledger(board, &[], rows.clamp(4, MOST_ROWS) as usize),
        _ => format!("<p class=\"blank\">{}</p><p class=\"blank\"></p>\n", say!("worksheet-moves")),
    };
    match paper::pages(&drawing) {
        None => {
            article(format!("<p>{}</p>\n{}{}{working}", say!("worksheet-read-table"), limits_line(board), roads(board)))
        }
        Some([1, 1]) if people <= MOST_BESIDE && paper::fits_beside(&drawing) => {
            article(format!("<div class=\"beside\">{}{working}</div>", paper::picture(&drawing, &title, paper::BESIDE)))
        }
        Some([1, 1]) => article(paper::picture(&drawing, &title, paper::ABOVE) + &working),
        Some(of @ [columns, rows]) => {
            let part = |page: usize| {
                let (column, row) = (page % columns, page / columns);
                let note = say!("worksheet-part", column = column + 1, columns, row = row + 1, rows);
                let working = if page + 1 == columns * rows { working.as_str() } else { "" };
                article(format!("<p>{note}</p>\n{}{working}", paper::part(&drawing, &title, [column, row], of)))
            };
            (0..columns * rows).map(part).collect()
        }
    }
}

/// A column for each person: their money at the start, after each of `moves`, and then blank rows.
pub fn ledger(board: &Board, moves: &[(String, Vec<i64>)], blank_rows: usize) -> String {
    let names = String::from_iter(board.people().iter().map(|person| format!("<th>{}</th>", escape(&person.shown()))));
    let row = |(words, values): &(String, Vec<i64>)| {
        let cells = String::from_iter(values.iter().map(|&value| format!("<td>{}</td>", dollars(value))));
        format!("<tr><td>{}</td>{cells}</tr>\n", escape(words))
    };
    let start = (say!("worksheet-start"), board.values());
    let filled = String::from_iter([&start].into_iter().chain(moves).map(row));
    let blank = format!("<tr>{}</tr>\n", "<td></td>".repeat(1 + board.people().len())).repeat(blank_rows);
    format!(
        "<table class=\"ledger\">\n<tr><th>{}</th>{names}</tr>\n{filled}{blank}</table>\n",
        say!("worksheet-column-move")
    )
}

fn roads(board: &Board) -> String {
    let headings = [say!("worksheet-column-person"), say!("worksheet-column-money"), say!("worksheet-column-lines")];
    let mut html =
        format!("<table class=\"roads\">\n<thead><tr><th>{}</th></tr></thead>\n", headings.join("</th><th>"));
    for (place, person) in board.people().iter().enumerate() {
        let lines = board
            .neighbours(place)
            .iter()
            .map(|&(other, lines)| say!("worksheet-lines-to", person = escape(&board.people()[other].shown()), lines));
        let cells = [escape(&person.shown()), dollars(person.value), clauses(lines)];
        html += &format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"));
    }
    html + "</table>\n"
}
