//! Commands that look into one game: `stats N` and `solution N`.

use std::collections::BTreeMap;
use std::time::Duration;

use web_time::Instant;

use super::page::{self, fact, listed, title, wrapped};
use super::pattern::Arguments;
use super::words::{game_number, integer};
use super::{ConsoleError, Context, Outcome, bad, summary};
use crate::dollar::coach::{Note, Review};
use crate::dollar::solver::{Solver, Verdict};
use crate::dollar::stats::spanning_trees;
use crate::dollar::{Board, Game, Help, Move, Par, Play};
use crate::text::{counted, grouped};

/// How many of a play's wasted moves `stats N` names.
const MOST_NAMED: usize = 12;
const OUT_OF_TIME: &str = "the solver needs longer than the console allows; open the game to let it work";

fn load(arguments: &Arguments, context: &Context) -> Result<(u32, Game), ConsoleError> {
    let number = game_number(arguments.word("N"))?;
    Ok((number, context.library.load(number)?))
}

/// Solves within the budget, and keeps the par.
fn solve(number: u32, game: &mut Game, context: &mut Context) -> Option<Verdict> {
    let mut solver = Solver::new(&game.board, &game.board.values());
    solver.run_for(context.budget);
    let verdict = solver.verdict()?;
    let par = Par::from(&verdict);
    if par.improves_on(game.par) {
        game.par = Some(par);
        // Par is only a cache, so a read-only library still gets its answer.
        let _ = context.library.set_par(number, &game.board, par);
    }
    Some(verdict)
}

fn moves(count: u64) -> String {
    counted(count, "move", "moves")
}

pub fn game(arguments: &Arguments, context: &mut Context) -> Outcome {
    let started = Instant::now();
    let (number, mut game) = load(arguments, context)?;
    if game.par.is_none() {
        solve(number, &mut game, context);
    }
    let mut lines = vec![wrapped(&format!("Game {number}  "), &game.name).trim_end().to_owned()];
    lines.extend((!game.note.is_empty()).then(|| fact("Note", &game.note)));
    lines.extend(game.created.map(|date| fact("Created", page::date(Some(date)))));
    lines.extend(board_facts(&game.board));
    lines.push(fact("Par", describe_par(game.par)));
    let best = game.best().map(|best| format!(", at best in {}", moves(best))).unwrap_or_default();
    lines.push(fact("Solved", counted(game.solved(), "time", "times") + &best));
    for (play, place) in game.plays.iter().zip(1..) {
        lines.push(fact(&format!("Play {place}"), describe_play(play, game.par)));
        lines.extend(wasted_moves(&game.board, play, context.budget.saturating_sub(started.elapsed())));
    }
    if !game.set_aside.is_empty() {
        lines
            .push(fact("Set aside", counted(game.set_aside.len(), "play", "plays") + " from before the board changed"));
    }
    if !game.cleared.is_empty() {
        let plays = counted(game.cleared.len(), "play", "plays");
        lines.push(fact("Reset", format!("{plays}, which `restore {number}` brings back")));
    }
    Ok(lines.join("\n").into())
}

fn board_facts(board: &Board) -> Vec<String> {
    let people = board.people().len();
    let debts: Vec<_> = board.values().into_iter().filter(|&value| value < 0).collect();
    let owed = grouped(-debts.iter().sum::<i64>());
    let pairs = (0..people).map(|person| board.neighbours(person).len()).sum::<usize>() / 2;
    let parallel = match board.edges().len() - pairs {
        0 => String::new(),
        extra => format!(", of which {} parallel to another", counted(extra, "is", "are")),
    };
    let degrees: Vec<_> = (0..people).map(|person| board.degree(person) as usize).collect();
    let mut tally = BTreeMap::new();
    degrees.iter().for_each(|&degree| *tally.entry(degree).or_insert(0usize) += 1);
    let tally = tally.into_iter().map(|(degree, count)| format!("{count} of degree {degree}"));
    let slack = board.bank() - board.genus();
    let promise = if slack >= 0 { ", so a win is certain" } else { "" };
    let mut lines = vec![
        fact("People", format!("{}, with {} in debt by {owed} in all", grouped(people), grouped(debts.len()))),
        fact("Edges", grouped(board.edges().len()) + &parallel),
    ];
    lines.extend(summary::spread("Degrees", degrees));
    lines.extend([
        listed(&page::lead(""), tally),
        fact("GENUS", grouped(board.genus())),
        fact("BANK", format!("{} (BANK − GENUS = {}{promise})", grouped(board.bank()), grouped(slack))),
        fact("Spanning trees", spanning_trees(board)),
    ]);
    lines
}

fn describe_par(par: Option<Par>) -> String {
    match par {
        Some(Par::Moves { moves: count, proven: true }) => format!("{}, proven fewest", moves(count)),
        Some(Par::Moves { moves: count, proven: false }) => format!("{}, best known", moves(count)),
        Some(Par::Unwinnable) => "none: the game can't be won".into(),
        None => format!("unknown: {OUT_OF_TIME}"),
    }
}

fn describe_play(play: &Play, par: Option<Par>) -> String {
    let waste = match par {
        Some(Par::Moves { moves, proven: true }) if play.length() <= moves => ", none wasted".into(),
        Some(Par::Moves { moves, proven }) if play.length() > moves => {
            format!(", {}{} wasted", if proven { "" } else { "at least " }, grouped(play.length() - moves))
        }
        _ => String::new(),
    };
    let help = match play.help {
        Help::Unaided => "",
        Help::Hinted => ", with hints",
        Help::Solver => ", solved for you",
    };
    format!("{}, {}{waste}{help}", page::date(play.date), moves(play.length()))
}

/// The turns that wasted anything, each with the number of its first move. `None` if time ran out.
fn review(board: &Board, play: &Play, budget: Duration) -> Option<Vec<(u64, Note)>> {
    let mut review = Review::new(board, &play.moves);
    review.run_for(budget);
    let numbered = review.notes().iter().scan(1, |next, note| {
        let number = std::mem::replace(next, *next + note.made.times());
        Some((number, note.clone()))
    });
    review.is_finished().then(|| numbered.filter(|(_, note)| note.wasted > 0).collect())
}

fn wasted_moves(board: &Board, play: &Play, budget: Duration) -> Option<String> {
    let notes = (!budget.is_zero()).then(|| review(board, play, budget))?.filter(|notes| !notes.is_empty())?;
    let named = notes
        .iter()
        .take(MOST_NAMED)
        .map(|(number, note)| format!("#{number} {} (+{})", board.describe(note.made), grouped(note.wasted)));
    let more = (notes.len() > MOST_NAMED).then(|| format!("and {} more", notes.len() - MOST_NAMED));
    Some(listed(&page::lead(""), named.chain(more)))
}

pub fn play(arguments: &Arguments, context: &mut Context) -> Outcome {
    let (number, game) = load(arguments, context)?;
    if game.plays.is_empty() {
        return Err(bad(format!("there are no plays of {}", title(number, &game.name))));
    }
    let place = integer(arguments.word("PLAY"), "the play", 1..=game.plays.len() as i64)?;
    let play = &game.plays[place as usize - 1];
    let notes = review(&game.board, play, context.budget).ok_or_else(|| ConsoleError::Failed(OUT_OF_TIME.into()))?;
    let mut lines = vec![fact(&format!("Play {place}"), describe_play(play, game.par))];
    lines.extend(notes.iter().map(|(number, note)| {
        let why = note.why.as_deref().unwrap_or_default();
        fact(&format!("Move {number}"), format!("{}. {why}", game.board.describe(note.made)))
    }));
    lines.extend(notes.is_empty().then(|| "No wasted move was found.".into()));
    Ok(lines.join("\n").into())
}

pub fn solution(arguments: &Arguments, context: &mut Context) -> Outcome {
    let (number, mut game) = load(arguments, context)?;
    let title = title(number, &game.name);
    let (heading, steps) = if arguments.has("--algo") {
        match solve(number, &mut game, context).ok_or_else(|| ConsoleError::Failed(OUT_OF_TIME.into()))? {
            Verdict::Unwinnable => (format!("There is no way to win {title}."), Vec::new()),
            Verdict::Winnable(win) => {
                let par = describe_par(Some(Par::Moves { moves: win.moves(), proven: win.is_proven() }));
                let script = win.script.iter().enumerate().map(|(person, &gives)| Move { person, gives });
                let steps = script.filter(|made| made.gives != 0).collect();
                (format!("The solver's win of {title}, in any order: {par}."), steps)
            }
        }
    } else if let Some(play) = game.best_play() {
        (format!("Your best win of {title}: {}.", describe_play(play, game.par)), play.moves.clone())
    } else {
        (format!("You haven't won {title} yet. `solution {number} --algo` shows the solver's win."), Vec::new())
    };
    let runs = steps.chunk_by(|a, b| a.person == b.person && a.gives.signum() == b.gives.signum());
    let runs = runs.map(|run| Move { gives: run.iter().map(|made| made.gives).sum(), ..run[0] });
    let steps = listed("  ", runs.map(|made| game.board.describe(made)));
    Ok(format!("{}\n{steps}", wrapped("", &heading)).trim_end().to_owned().into())
}
