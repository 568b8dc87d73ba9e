//! A worksheet of several boards with its answer key, as one HTML file to print.

mod key;
mod pages;

#[cfg(test)]
mod tests;

use pages::{Card, Page};

use super::drawing::Drawing;
use super::svg::{self, escape};
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Game, names};
use crate::text::{clauses, grouped, sentences};
use crate::words::say;

const STYLE: &str = include_str!("style.css");

/// The key starts on a page of its own, so that it can be kept back.
pub fn render(title: &str, puzzles: &[(Game, Verdict)]) -> String {
    let (title, language) = (escape(title), say!("worksheet-language"));
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body>\n"
    );
    let drawings: Vec<_> = puzzles.iter().map(|(game, _)| Drawing::of(&game.board)).collect();
    for page in pages::paginate(&drawings) {
        let (rules, boards) = match page {
            Page::Pictures(rows) => {
                let card = |card: &Card| pictured(card, &puzzles[card.place].0, &drawings[card.place]);
                let row = |row: &Vec<Card>| {
                    format!("<div class=\"row\">\n{}</div>\n", String::from_iter(row.iter().map(card)))
                };
                (say!("worksheet-read-picture"), rows.iter().map(row).collect())
            }
            Page::Table(place) => {
                let game = &puzzles[place].0;
                (
                    say!("worksheet-read-table"),
                    question(place, game, "", &(limits_line(&game.board) + &table(&game.board))),
                )
            }
        };
        let (name, rules) = (say!("worksheet-name"), sentences([rules, say!("worksheet-rules")]));
        html += &format!(
            "<section>\n<header><h1>{title}</h1><p class=\"blank\">{name}</p></header>\n\
             <p class=\"rules\">{rules}</p>\n{boards}</section>\n"
        );
    }
    let (key, about) = (say!("worksheet-key", title), say!("worksheet-key-about"));
    html += &format!("<section class=\"key\">\n<h1>{key}</h1>\n<p>{about}</p>\n");
    for (place, (game, verdict)) in puzzles.iter().enumerate() {
        let (heading, answer) = (heading(place, game), key::answer(&game.board, verdict));
        let limits = limits_line(&game.board);
        html += &format!("<article>{heading}\n{limits}<div>{answer}</div></article>\n");
    }
    html + "</section>\n</body>\n</html>\n"
}

fn heading(place: usize, game: &Game) -> String {
    format!(
        "<h2>{}</h2>",
        say!("worksheet-heading", number = (place + 1).to_string(), name = escape(&names::name(&game.name)))
    )
}

fn question(place: usize, game: &Game, note: &str, board: &str) -> String {
    let figures = say!("worksheet-figures", genus = game.board.genus(), bank = game.board.bank());
    let (heading, moves) = (heading(place, game), say!("worksheet-moves"));
    format!(
        "<article>{heading}\n<p>{figures}{note}</p>\n{board}<p class=\"blank\">{moves}</p><p class=\"blank\"></p></article>\n"
    )
}

/// For where there is no picture to show them.
fn limits_line(board: &Board) -> String {
    let line = || format!("<p>{}</p>\n", say!("limit-worksheet", limits = escape(&clauses(board.limits_in_words()))));
    board.has_limits().then(line).unwrap_or_default()
}

fn pictured(card: &Card, game: &Game, drawing: &Drawing) -> String {
    let note = card.part.map(|[(column, columns), (row, rows)]| {
        format!(" · {}", say!("worksheet-part", column = column + 1, columns, row = row + 1, rows))
    });
    let size = card.size.map(|side| format!("{:.1}mm", side * card.millimetres_a_unit));
    let picture = svg::view(drawing, &names::name(&game.name), [card.corner, card.size], size);
    let figure = format!("<figure style=\"height: {:.0}mm\">\n{picture}</figure>\n", card.frame_height);
    question(card.place, game, &note.unwrap_or_default(), &figure)
}

fn table(board: &Board) -> String {
    let headings = [say!("worksheet-column-person"), say!("worksheet-column-money"), say!("worksheet-column-lines")];
    let mut html = format!("<table>\n<thead><tr><th>{}</th></tr></thead>\n", headings.join("</th><th>"));
    for (place, person) in board.people().iter().enumerate() {
        let lines = board
            .neighbours(place)
            .iter()
            .map(|&(other, lines)| say!("worksheet-lines-to", person = escape(&board.people()[other].shown()), lines));
        let cells = [escape(&person.shown()), grouped(person.value), clauses(lines)];
        html += &format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"));
    }
    html + "</table>\n"
}
