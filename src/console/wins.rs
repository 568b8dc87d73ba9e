//! A game's wins, the player's and the solver's: `stats N PLAY` and `solution N`.

use std::time::Duration;

use super::input::{game_number, integer};
use super::page::{self, fact, label_column, listed, title, wrapped};
use super::usage::Arguments;
use super::{ConsoleError, Context, Outcome, bad_input};
use crate::dollar::coach::describe_by_index;
use crate::dollar::coach::{Note, Review};
use crate::dollar::solver::{Solver, Verdict};
use crate::dollar::{Board, Game, Help, Move, Par, Play};
use crate::words::say;

const MOST_WASTEFUL_TURNS_LISTED: usize = 12;

pub fn load(arguments: &Arguments, context: &Context) -> Result<(u32, Game), ConsoleError> {
    let number = game_number(arguments.word("N"))?;
    Ok((number, context.library.load(number)?))
}

pub fn solve_and_keep_par(number: u32, game: &mut Game, context: &mut Context) -> Option<Verdict> {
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

fn out_of_time() -> ConsoleError {
    ConsoleError::Failed(say!("console-out-of-time"))
}

pub fn describe_par(par: Option<Par>) -> String {
    match par {
        Some(Par::Moves { moves, proven: true }) => say!("console-par-proven", moves),
        Some(Par::Moves { moves, proven: false }) => say!("console-par-unproven", moves),
        Some(Par::Unwinnable) => say!("console-par-unwinnable"),
        None => say!("console-par-unknown"),
    }
}

pub fn describe_play(play: &Play, par: Option<Par>) -> String {
    let (waste, wasted) = match par {
        Some(Par::Moves { moves, proven: true }) if play.length() <= moves => ("none", 0),
        Some(Par::Moves { moves, proven }) if play.length() > moves => {
            (if proven { "exact" } else { "at-least" }, play.length() - moves)
        }
        _ => ("unknown", 0),
    };
    let help = match play.help {
        Help::Unaided => "unaided",
        Help::Hinted => "hinted",
        Help::Solver => "solver",
    };
    say!("console-play", date = page::date(play.date), moves = play.length(), waste, wasted, help)
}

/// The turns that wasted anything, each with the number of its first move. `None` if time ran out.
fn wasteful_turns(board: &Board, play: &Play, budget: Duration) -> Option<Vec<(u64, Note)>> {
    let mut review = Review::new(board, &play.moves);
    review.run_for(budget);
    let numbered = review.notes().iter().scan(1, |next, note| {
        let number = std::mem::replace(next, *next + note.made.times());
        Some((number, note.clone()))
    });
    review.is_finished().then(|| numbered.filter(|(_, note)| note.wasted > 0).collect())
}

/// `None` if nothing was wasted, or if time ran out.
pub fn list_waste(board: &Board, play: &Play, budget: Duration) -> Option<String> {
    let turns = (!budget.is_zero()).then(|| wasteful_turns(board, play, budget))?.filter(|turns| !turns.is_empty())?;
    let (early, later) = turns.split_at(turns.len().min(MOST_WASTEFUL_TURNS_LISTED));
    let named = early.iter().map(|(number, note)| {
        say!(
            "console-wasted-turn",
            number = number.to_string(),
            step = describe_by_index(board, note.made),
            wasted = note.wasted
        )
    });
    let more = (!later.is_empty()).then(|| say!("console-wasted-more", turns = later.len()));
    Some(listed(&label_column(""), named.chain(more)))
}

pub fn play(arguments: &Arguments, context: &mut Context) -> Outcome {
    let (number, game) = load(arguments, context)?;
    if game.plays.is_empty() {
        return Err(bad_input(say!("console-no-plays", game = title(number, &game.name))));
    }
    let place = integer(arguments.word("PLAY"), "play", 1..=game.plays.len() as i64)?;
    let play = &game.plays[place as usize - 1];
    let turns = wasteful_turns(&game.board, play, context.budget).ok_or_else(out_of_time)?;
    let mut lines = vec![fact(&say!("console-label-play", place), describe_play(play, game.par))];
    lines.extend(turns.iter().map(|(number, note)| {
        let (step, why) = (describe_by_index(&game.board, note.made), note.why.as_deref().unwrap_or_default());
        fact(&say!("console-label-move", number), say!("console-wasted-why", step, why))
    }));
    lines.extend(turns.is_empty().then(|| say!("console-no-waste")));
    Ok(lines.join("\n").into())
}

pub fn solution(arguments: &Arguments, context: &mut Context) -> Outcome {
    let (number, mut game) = load(arguments, context)?;
    let title = title(number, &game.name);
    let (heading, steps) = if arguments.has("--algo") {
        match solve_and_keep_par(number, &mut game, context).ok_or_else(out_of_time)? {
            Verdict::Unwinnable => (say!("console-solution-none", game = title), Vec::new()),
            Verdict::Winnable(win) => {
                let par = describe_par(Some(Par::Moves { moves: win.moves(), proven: win.is_proven() }));
                let script = win.script.iter().enumerate().map(|(person, &gives)| Move { person, gives });
                let steps = script.filter(|made| made.gives != 0).collect();
                (say!("console-solution-solver", game = title, par), steps)
            }
        }
    } else if let Some(play) = game.best_play() {
        (say!("console-solution-best", game = title, play = describe_play(play, game.par)), play.moves.clone())
    } else {
        (say!("console-solution-not-won", game = title, number = number.to_string()), Vec::new())
    };
    let runs = steps.chunk_by(|a, b| a.person == b.person && a.gives.signum() == b.gives.signum());
    let runs = runs.map(|run| Move { gives: run.iter().map(|made| made.gives).sum(), ..run[0] });
    let steps = listed("  ", runs.map(|made| describe_by_index(&game.board, made)));
    Ok(format!("{}\n{steps}", wrapped("", &heading)).trim_end().to_owned().into())
}
