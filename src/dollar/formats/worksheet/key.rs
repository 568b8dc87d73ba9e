//! A board's entry in the answer key, as HTML.

use super::escape;
use crate::dollar::coach::describe_by_index;
use crate::dollar::coach::proof::why_unwinnable;
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, Move};
use crate::text::clauses;
use crate::words::say;

pub fn answer(board: &Board, verdict: &Verdict) -> String {
    match verdict {
        Verdict::Unwinnable => format!("{}\n<ul>\n{}</ul>", say!("worksheet-unwinnable"), reason(board)),
        Verdict::Winnable(win) if win.moves() == 0 => say!("worksheet-no-moves"),
        Verdict::Winnable(win) => {
            let steps = win.script.iter().enumerate().map(|(person, &gives)| Move { person, gives });
            let steps: Vec<String> =
                steps.filter(|made| made.gives != 0).map(|made| describe_by_index(board, made)).collect();
            let standing = if win.is_proven() { "proven" } else { "found" };
            say!("worksheet-win", moves = win.moves(), standing, steps = escape(&clauses(steps)))
        }
    }
}

/// The coach's proof, with the gathered position written out since there is no board to watch.
fn reason(board: &Board) -> String {
    let (mut sentences, mut shown) = (Vec::new(), board.values());
    for step in why_unwinnable(&board.numbered(), &shown) {
        sentences.push(step.words.to_string());
        if step.values != shown {
            shown = step.values;
            let holders = board.people().iter().zip(&shown).filter(|(_, value)| **value != 0);
            let held: Vec<_> =
                holders.map(|(person, value)| say!("worksheet-has", person = person.shown(), value)).collect();
            sentences.push(say!("worksheet-money", held = clauses(&held), others = shown.len() - held.len()));
        }
    }
    sentences.iter().map(|sentence| format!("<li>{}</li>\n", escape(sentence))).collect()
}
