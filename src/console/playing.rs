//! Commands that the window carries out.

use super::page::{printable, title};
use super::pattern::Arguments;
use super::words::{game_number, integer, person};
use super::{ConsoleError, Context, Effect, Outcome, Reply, bad};
use crate::dollar::{Help, Move, MoveError, Session};

/// More than the longest win on any board needs of one person.
const MOST_TIMES: i64 = 1_000_000_000_000;

fn effect(text: impl Into<String>, effect: Effect) -> Outcome {
    Ok(Reply { text: text.into(), effect: Some(effect) })
}

fn session<'a>(context: &Context<'a>) -> Result<&'a Session, ConsoleError> {
    context.session.ok_or_else(|| bad("this needs a game in progress; open one in the window first"))
}

pub fn clear(_: &Arguments, _: &mut Context) -> Outcome {
    effect("", Effect::Clear)
}

pub fn open(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    effect(format!("Opening {}.", title(number, &context.library.load(number)?.name)), Effect::Open(number))
}

pub fn give(arguments: &Arguments, context: &mut Context) -> Outcome {
    make_move(arguments, session(context)?, 1)
}

pub fn take(arguments: &Arguments, context: &mut Context) -> Outcome {
    make_move(arguments, session(context)?, -1)
}

fn make_move(arguments: &Arguments, session: &Session, sign: i64) -> Outcome {
    let person = person(arguments.word("P"), session.board())?;
    let times = arguments.get("TIMES").map_or(Ok(1), |word| integer(word, "the number of times", 1..=MOST_TIMES))?;
    let mut trial = session.clone();
    let made = trial.play(Move { person, gives: sign * times }, Help::Unaided).map_err(bad)?;
    let ending = if trial.is_won() { ", and that wins." } else { "." };
    effect(printable(&session.board().describe(made)) + ending, Effect::Move(made))
}

pub fn undo(_: &Arguments, context: &mut Context) -> Outcome {
    if session(context)?.history().is_empty() {
        return Err(bad("there is no move to undo"));
    }
    effect("Undone.", Effect::Undo)
}

pub fn solve(_: &Arguments, context: &mut Context) -> Outcome {
    if session(context)?.is_won() {
        return Err(bad(MoveError::AlreadyWon));
    }
    effect("Solving from here.", Effect::Solve)
}
