//! Commands that the window carries out.

use super::input::{game_number, integer, people};
use super::page::title;
use super::usage::Arguments;
use super::{ConsoleError, Context, Effect, Outcome, Screen, bad_input, effect};
use crate::dollar::{Help, Move, MoveError, Session};
use crate::words::say;

/// More than the longest win on any board needs of one person.
const MOST_TIMES: i64 = 1_000_000_000_000;

fn session<'a>(context: &Context<'a>) -> Result<&'a Session, ConsoleError> {
    if let Screen::Game(session) = context.screen { Ok(session) } else { Err(bad_input(say!("console-needs-game"))) }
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
    let people = people(arguments.word("P"), session.board().draft())?;
    let times = arguments.get("TIMES").map_or(Ok(1), |word| integer(word, "times", 1..=MOST_TIMES))?;
    let wanted: Vec<_> = people.into_iter().map(|person| Move { person, gives: sign * times }).collect();
    let (mut trial, mut steps) = (session.clone(), Vec::new());
    for &wanted in &wanted {
        if steps.is_empty() || !trial.is_won() {
            let made = trial.play(wanted, Help::Unaided).map_err(bad_input)?;
            steps.push(crate::dollar::coach::describe_by_index(session.board(), made));
        }
    }
    let step = steps.join(&say!("between-items"));
    let text = if trial.is_won() { say!("console-moved-and-won", step) } else { say!("console-moved", step) };
    effect(text, Effect::Moves(wanted))
}

pub fn undo(_: &Arguments, context: &mut Context) -> Outcome {
    match context.screen {
        Screen::Sandbox(drawing) if !drawing.can_undo => Err(bad_input(say!("nothing-to-undo"))),
        Screen::Sandbox(_) => effect(say!("console-undone"), Effect::Undo),
        _ => session(context).and(effect(say!("console-undone"), Effect::Undo)),
    }
}

pub fn redo(_: &Arguments, context: &mut Context) -> Outcome {
    match context.screen {
        Screen::Sandbox(drawing) if !drawing.can_redo => Err(bad_input(say!("nothing-to-redo"))),
        Screen::Sandbox(_) => effect(say!("console-redone"), Effect::Redo),
        _ => session(context).and(effect(say!("console-redone"), Effect::Redo)),
    }
}

pub fn restart(_: &Arguments, context: &mut Context) -> Outcome {
    session(context).and(effect(say!("console-restarted"), Effect::Restart))
}

pub fn hint(_: &Arguments, context: &mut Context) -> Outcome {
    session(context).and(effect("", Effect::Hint))
}

pub fn why(_: &Arguments, context: &mut Context) -> Outcome {
    session(context).and(effect("", Effect::Why))
}

pub fn solve(_: &Arguments, context: &mut Context) -> Outcome {
    if session(context)?.is_won() {
        return Err(bad_input(MoveError::AlreadyWon));
    }
    effect(say!("console-solving"), Effect::Solve)
}
