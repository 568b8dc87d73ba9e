//! A worksheet of several boards with its answer key, as one HTML file to print.

use super::svg::{self, escape};
use crate::dollar::coach::proof::why_unwinnable;
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Game, Move};
use crate::text::{counted, grouped};

const BOARDS_A_PAGE: usize = 4;
const STYLE: &str = include_str!("worksheet.css");
const RULES: &str = "Each circle is a person, and the number to its lower right is their money. In one move, one person \
    <b>gives</b> $1 along each of their lines, or <b>takes</b> $1 along each. Get everybody out of debt in as few \
    moves as you can, or explain why it can't be done.";

/// The key starts on a page of its own, so that it can be kept back.
pub fn render(title: &str, puzzles: &[(Game, Verdict)]) -> String {
    let title = escape(title);
    let mut html = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body>\n"
    );
    let numbered: Vec<_> = (1..).zip(puzzles).collect();
    for page in numbered.chunks(BOARDS_A_PAGE) {
        html += &format!("<section>\n<header><h1>{title}</h1><p class=\"blank\">Name</p></header>\n<p>{RULES}</p>\n");
        html += "<div class=\"boards\">\n";
        html.extend(page.iter().map(|&(number, (game, _))| question(number, game)));
        html += "</div>\n</section>\n";
    }
    html += &format!("<section class=\"key\">\n<h1>{title}: answer key</h1>\n");
    html += "<p>Moves can be made in any order, and there may be other wins that are as short.</p>\n";
    for (number, (game, verdict)) in numbered {
        html += &format!("<article>{}\n<div>{}</div></article>\n", heading(number, game), answer(&game.board, verdict));
    }
    html + "</section>\n</body>\n</html>\n"
}

fn heading(number: usize, game: &Game) -> String {
    format!("<h2>{number}. {}</h2>", escape(&game.name))
}

fn question(number: usize, game: &Game) -> String {
    format!(
        "<article>{}\n<p>GENUS {} · BANK {}</p>\n{}<p class=\"blank\">Moves</p><p class=\"blank\"></p></article>\n",
        heading(number, game),
        grouped(game.board.genus()),
        grouped(game.board.bank()),
        svg::render(game),
    )
}

fn answer(board: &Board, verdict: &Verdict) -> String {
    match verdict {
        Verdict::Unwinnable => format!("<b>It can't be won.</b>\n<ul>\n{}</ul>", reason(board)),
        Verdict::Winnable(win) if win.moves() == 0 => "<b>No moves are needed:</b> nobody is in debt.".into(),
        Verdict::Winnable(win) => {
            let moves = win.script.iter().enumerate().map(|(person, &gives)| Move { person, gives });
            let moves: Vec<String> = moves.filter(|made| made.gives != 0).map(|made| board.describe(made)).collect();
            let standing = if win.is_proven() { "the fewest possible" } else { "the fewest found" };
            format!("<b>{}</b>, {standing}: {}.", counted(win.moves(), "move", "moves"), escape(&moves.join("; ")))
        }
    }
}

/// The coach's proof, with the gathered position written out since there is no board to watch.
fn reason(board: &Board) -> String {
    let (mut sentences, mut shown) = (Vec::new(), board.values());
    for step in why_unwinnable(board, &shown) {
        sentences.push(step.sentence);
        if step.values != shown {
            shown = step.values;
            let holders = board.people().iter().zip(&shown).filter(|(_, value)| **value != 0);
            let held: Vec<_> =
                holders.map(|(person, value)| format!("{} has {}", person.label(), grouped(value))).collect();
            let rest = if held.len() < shown.len() { "; the rest have 0" } else { "" };
            sentences.push(format!("The money: {}{rest}.", held.join("; ")));
        }
    }
    sentences.iter().map(|sentence| format!("<li>{}</li>\n", escape(sentence))).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::dollar::solver::solve;
    use crate::dollar::testing::{awkward_game, board};

    #[test]
    fn answers_are_only_in_the_key_and_names_stay_text() {
        let triangle = |values| Game::new("Triangle", board(values, &[(0, 1), (1, 2), (2, 0)]));
        let games = [triangle(&[2, -1, -1]), triangle(&[1, -1, 0]), triangle(&[0; 3]), awkward_game(), awkward_game()];
        let puzzles = games.map(|game| (game.clone(), solve(&game.board, &game.board.values(), Duration::MAX)));
        let html = render("Class <7>", &puzzles);
        let (questions, key) = html.split_once("<section class=\"key\">").unwrap();
        assert_eq!((questions.matches("<section>").count(), questions.matches("<svg").count()), (2, 5));
        for answer in ["<b>1 move</b>, the fewest possible: 0 gives.", "It can't be won.", "No moves are needed"] {
            assert!(key.contains(answer) && !questions.contains(answer), "{answer}");
        }
        assert!(html.contains("<h1>Class &lt;7&gt;</h1>") && !html.contains("<script"));
    }
}
