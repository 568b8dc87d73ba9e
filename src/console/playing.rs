//! Commands that the window carries out.

use super::input::{game_number, integer, person};
use super::page::title;
use super::usage::Arguments;
use super::{ConsoleError, Context, Effect, Outcome, Reply, bad_input};
use crate::dollar::{Help, Move, MoveError, Session};
use crate::words::say;

/// More than the longest win on any board needs of one person.
const MOST_TIMES: i64 = 1_000_000_000_000;

fn effect(text: impl Into<String>, effect: Effect) -> Outcome {
    Ok(Reply { text: text.into(), effect: Some(effect) })
}

fn session<'a>(context: &Context<'a>) -> Result<&'a Session, ConsoleError> {
    context.session.ok_or_else(|| bad_input(say!("console-needs-game")))
}

pub fn clear(_: &Arguments, _: &mut Context) -> Outcome {
    effect("", Effect::Clear)
}

pub fn open(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    effect(say!("console-opening", game = title(number, &context.library.load(number)?.name)), Effect::Open(number))
}

pub fn give(arguments: &Arguments, context: &mut Context) -> Outcome {
    make_move(arguments, session(context)?, 1)
}

pub fn take(arguments: &Arguments, context: &mut Context) -> Outcome {
    make_move(arguments, session(context)?, -1)
}

fn make_move(arguments: &Arguments, session: &Session, sign: i64) -> Outcome {
    let person = person(arguments.word("P"), session.board())?;
    let times = arguments.get("TIMES").map_or(Ok(1), |word| integer(word, "times", 1..=MOST_TIMES))?;
    let mut trial = session.clone();
    let made = trial.play(Move { person, gives: sign * times }, Help::Unaided).map_err(bad_input)?;
    let step = crate::dollar::coach::describe_by_index(session.board(), made);
    let text = if trial.is_won() { say!("console-moved-and-won", step) } else { say!("console-moved", step) };
    effect(text, Effect::Move(made))
}

pub fn undo(_: &Arguments, context: &mut Context) -> Outcome {
    if session(context)?.history().is_empty() {
        return Err(bad_input(say!("console-nothing-to-undo")));
    }
    effect(say!("console-undone"), Effect::Undo)
}

pub fn solve(_: &Arguments, context: &mut Context) -> Outcome {
    if session(context)?.is_won() {
        return Err(bad_input(MoveError::AlreadyWon));
    }
    effect(say!("console-solving"), Effect::Solve)
}
