//! A board's entry in the answer key, as HTML.

use super::{Puzzle, escape, limits_line};
use crate::dollar::Board;
use crate::dollar::coach::proof::why_unwinnable;
use crate::dollar::coach::{describe, script_moves, values_after, who};
use crate::dollar::reasons::{Chain, chain};
use crate::dollar::solver::{Solution, Verdict};
use crate::text::{clauses, dollars};
use crate::words::say;

pub fn render(Puzzle { heading, board, verdict }: &Puzzle) -> String {
    let answer = match verdict {
        Verdict::Unwinnable => format!("<p>{}</p>\n<ul>\n{}</ul>", say!("worksheet-unwinnable"), items(proof(board))),
        Verdict::Winnable(win) if win.moves() == 0 => format!("<p>{}</p>", say!("worksheet-no-moves")),
        Verdict::Winnable(win) => shortest(board, win),
    };
    format!("<article><h2>{heading}</h2>\n{}{answer}</article>\n", limits_line(board))
}

fn shortest(board: &Board, win: &Solution) -> String {
    let steps = clauses(script_moves(&win.script).into_iter().map(|made| describe(board, made)));
    let standing = if win.is_proven() { "proven" } else { "found" };
    let moves = say!("worksheet-win", moves = win.moves(), standing, steps = escape(&steps));
    let held = clauses(
        values_after(board, &win.script).into_iter().enumerate().map(|(person, value)| has(board, person, value)),
    );
    let mut html = format!("<p>{moves}</p>\n<p>{}</p>\n", say!("worksheet-balances", held = escape(&held)));
    let chain = if win.is_proven() { chain(board, win.moves()) } else { Chain::default() };
    if !chain.steps.is_empty() {
        let why = if chain.is_complete { say!("worksheet-why") } else { say!("worksheet-why-some") };
        html += &format!("<p>{why}</p>\n<ol>\n{}</ol>", items(chain.steps.iter().map(|step| step.in_words(board))));
    }
    html
}

fn has(board: &Board, person: usize, value: i64) -> String {
    say!("worksheet-has", person = who(board, person), value = dollars(value))
}

/// The coach's proof, with the gathered position written out since there is no board to watch.
fn proof(board: &Board) -> Vec<String> {
    let (mut sentences, mut shown) = (Vec::new(), board.values());
    for step in why_unwinnable(board, &shown) {
        sentences.push(step.words.to_string());
        if step.values != shown {
            shown = step.values;
            let holders = shown.iter().enumerate().filter(|(_, value)| **value != 0);
            let held = Vec::from_iter(holders.map(|(person, &value)| has(board, person, value)));
            sentences.push(say!("worksheet-money", held = clauses(&held), others = shown.len() - held.len()));
        }
    }
    sentences
}

fn items(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().map(|sentence| format!("<li>{}</li>\n", escape(&sentence))).collect()
}
