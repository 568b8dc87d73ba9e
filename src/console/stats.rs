//! `stats N`: one game in depth.

use std::collections::BTreeMap;

use web_time::Instant;

use super::page::{self, fact, label_column, listed, wrapped};
use super::summary::range_and_mean;
use super::usage::Arguments;
use super::{Context, Outcome, wins};
use crate::dollar::names;
use crate::dollar::stats::spanning_trees;
use crate::dollar::{Board, Game, Par};
use crate::text::{clauses, grouped};
use crate::words::say;

const MOST_BARS: usize = 8;
const LONGEST_BAR: u64 = 36;

pub fn game(arguments: &Arguments, context: &mut Context) -> Outcome {
    let started = Instant::now();
    let (number, mut game) = wins::load(arguments, context)?;
    if game.par.is_none() {
        wins::solve_and_keep_par(number, &mut game, context);
    }
    let heading = say!("console-label-game", number = number.to_string()) + "  ";
    let mut lines = vec![wrapped(&heading, &names::name(&game.name)).trim_end().to_owned()];
    lines.extend((!game.note.is_empty()).then(|| fact(&say!("console-label-note"), names::note(&game.note))));
    lines.extend(game.created.map(|date| fact(&say!("console-label-created"), page::date(Some(date)))));
    lines.extend(board_facts(&game.board));
    lines.push(fact(&say!("console-label-par"), wins::describe_par(game.par)));
    let solved = game.best().map(|best| say!("console-times-solved", times = game.solved(), best));
    lines.push(fact(&say!("console-label-solved"), solved.unwrap_or_else(|| say!("console-never-solved"))));
    for (play, place) in game.plays.iter().zip(1usize..) {
        lines.push(fact(&say!("console-label-play", place), wins::describe_play(play, game.par)));
        let budget = context.budget.saturating_sub(started.elapsed());
        lines.extend(wins::list_waste(&game.board, play, budget));
    }
    lines.extend(against_par(&game));
    if !game.set_aside.is_empty() {
        lines.push(fact(&say!("console-label-set-aside"), say!("console-set-aside", plays = game.set_aside.len())));
    }
    if !game.cleared.is_empty() {
        let cleared = say!("console-cleared", plays = game.cleared.len(), number = number.to_string());
        lines.push(fact(&say!("console-label-reset"), cleared));
    }
    Ok(lines.join("\n").into())
}

/// A bar for par and for each of the player's latest wins, with `+` for the moves beyond par.
fn against_par(game: &Game) -> Vec<String> {
    let plays: Vec<_> = game.plays.iter().zip(1usize..).filter(|(play, _)| play.counts()).collect();
    let plays = &plays[plays.len().saturating_sub(MOST_BARS)..];
    let (Some(Par::Moves { moves: par, .. }), Some(longest)) =
        (game.par, plays.iter().map(|(play, _)| play.length()).max())
    else {
        return Vec::new();
    };
    let width = |moves: u64| moves.div_ceil(longest.max(par).div_ceil(LONGEST_BAR).max(1)) as usize;
    let bar = |label: String, moves: u64| {
        let within = width(moves.min(par));
        let beyond = (width(moves) - within).max(usize::from(moves > par));
        format!("{}{}{} {}", label_column(&label), "=".repeat(within), "+".repeat(beyond), grouped(moves))
    };
    let bars = plays.iter().map(|&(play, place)| bar(say!("console-label-play", place), play.length()));
    [String::new(), bar(say!("console-label-par"), par)].into_iter().chain(bars).collect()
}

fn board_facts(board: &Board) -> Vec<String> {
    let (people, edges) = (board.people().len(), board.edges().len());
    let debts: Vec<_> = board.values().into_iter().filter(|&value| value < 0).collect();
    let (debtors, owed) = (debts.len(), -debts.iter().sum::<i64>());
    let pairs = (0..people).map(|person| board.neighbours(person).len()).sum::<usize>() / 2;
    let degrees: Vec<_> = (0..people).map(|person| board.degree(person) as usize).collect();
    let mut tally = BTreeMap::new();
    degrees.iter().for_each(|&degree| *tally.entry(degree).or_insert(0usize) += 1);
    let (bank, slack) = (board.bank(), board.bank() - board.genus());
    let bank = if slack >= 0 && !board.has_limits() {
        say!("console-bank-certain", bank, slack)
    } else {
        say!("console-bank", bank, slack)
    };
    let mut lines = vec![
        fact(&say!("console-label-people"), say!("console-people", people, debtors, owed)),
        fact(&say!("console-label-edges"), say!("console-edges", edges, parallel = edges - pairs)),
    ];
    lines.extend(board.has_limits().then(|| fact(&say!("limit-label"), clauses(board.limits_in_words()))));
    lines.extend(range_and_mean(&say!("console-label-degrees"), degrees));
    lines.extend([
        listed(&label_column(""), tally.into_iter().map(|(degree, people)| say!("console-degree", people, degree))),
        fact(&say!("console-label-genus"), grouped(board.genus())),
        fact(&say!("console-label-bank"), bank),
        fact(&say!("console-label-trees"), spanning_trees(board)),
    ]);
    lines
}
