//! A worksheet of several boards with its answer key, as one HTML file to print.

mod key;
mod paper;
mod question;
#[cfg(test)]
mod tests;

use super::Qr;
use super::drawing::Drawing;
use super::svg::escape;
use crate::dollar::coach::{cast_name, describe};
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Draft, Game, Move, Person, names};
use crate::text::{clauses, sentences};
use crate::words::say;

const STYLE: &str = include_str!("style.css");
/// What a phone can read from paper.
const MILLIMETRES_A_MODULE: f64 = 0.55;

/// A board as both the sheet and its key have it.
struct Puzzle<'a> {
    heading: String,
    /// With a name for everybody, unless there is a crowd.
    board: Board,
    verdict: &'a Verdict,
}

/// `link` leads to the same boards in the game. The key starts on a page of its own, so that it can be kept back.
pub fn render(title: &str, link: Option<&str>, puzzles: &[(Game, Verdict)]) -> String {
    let puzzles = Vec::from_iter(puzzles.iter().zip(1..).map(|((game, verdict), number)| Puzzle {
        heading: heading(number, game),
        board: with_names(&game.board),
        verdict,
    }));
    // A missing par would give such a board away.
    let has_riddles = puzzles.iter().any(|puzzle| matches!(puzzle.verdict, Verdict::Unwinnable));
    let (title, language, name) = (escape(title), say!("worksheet-language"), say!("worksheet-name"));
    let goal = if has_riddles { say!("worksheet-goal-riddles") } else { say!("worksheet-goal") };
    let rules = sentences([say!("worksheet-read-picture"), say!("worksheet-rules"), goal]);
    let (qr, example) = (link.map(qr_figure).unwrap_or_default(), example());
    let questions = String::from_iter(puzzles.iter().map(|puzzle| question::render(puzzle, !has_riddles)));
    let (key, about) = (say!("worksheet-key", title), say!("worksheet-key-about"));
    let answers = String::from_iter(puzzles.iter().map(key::render));
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body>\n<section>\n\
         <div class=\"top\"><div>\n<header><h1>{title}</h1><p class=\"blank\">{name}</p></header>\n<p>{rules}</p>\n</div>{qr}</div>\n\
         {example}{questions}</section>\n\
         <section class=\"key\">\n<h1>{key}</h1>\n<p>{about}</p>\n{answers}</section>\n</body>\n</html>\n"
    )
}

fn heading(number: usize, game: &Game) -> String {
    let stored = names::in_series(game, number);
    let name = escape(&names::name(&stored));
    if stored == names::numbered(number) { name } else { say!("worksheet-heading", number = number.to_string(), name) }
}

fn with_names(board: &Board) -> Board {
    let mut draft = board.draft().clone();
    for (place, person) in draft.people.iter_mut().enumerate() {
        person.name = cast_name(board.people(), place).or(person.name.take());
    }
    draft.try_into().unwrap_or_else(|_| board.clone())
}

fn qr_figure(link: &str) -> String {
    let caption = if link.contains("://") { say!("worksheet-scan") } else { say!("worksheet-scan-code") };
    let figure = |qr: Qr| {
        let side = (qr.side as f64 * MILLIMETRES_A_MODULE).max(30.0);
        format!("<aside style=\"width: {side:.1}mm\">{}{caption}</aside>", qr.svg(side))
    };
    Qr::of(link).map(figure).unwrap_or_default()
}

/// Three in a row, who are out of debt after a give and a take.
fn example() -> String {
    let person = |(value, id)| Person { value, position: [id as f32, 0.0], ..Person::new(id) };
    let draft = Draft { people: [-1, 3, -2].into_iter().zip(0..).map(person).collect(), edges: vec![(0, 1), (1, 2)] };
    let board = with_names(&draft.try_into().expect("the example is a board"));
    let (mut values, mut rows) = (board.values(), Vec::new());
    for made in [Move::give(1), Move::take(2)] {
        board.apply(&mut values, made);
        rows.push((describe(&board, made), values.clone()));
    }
    let [first, middle, last] = [0, 1, 2].map(|person| board.people()[person].shown());
    let (heading, words) = (say!("worksheet-example"), say!("worksheet-example-words", first, middle, last));
    let drawing = Drawing::in_dollars(&board);
    let (picture, table) = (paper::picture(&drawing, &heading, paper::BESIDE), question::ledger(&board, &rows, 0));
    format!(
        "<article class=\"example\"><div class=\"beside\"><div><h2>{heading}</h2>\n{picture}</div>{table}</div>\n<p>{words}</p></article>\n"
    )
}

/// For where there is no picture to show them.
fn limits_line(board: &Board) -> String {
    let line = || format!("<p>{}</p>\n", say!("limit-worksheet", limits = escape(&clauses(board.limits_in_words()))));
    board.has_limits().then(line).unwrap_or_default()
}
