//! Commands that change a game in the library.

use super::page::{self, printable, title};
use super::pattern::Arguments;
use super::words::{game_number, integer, person};
use super::{ConsoleError, Context, Outcome, bad};
use crate::dollar::formats::{parse_date, quoted};
use crate::dollar::{Board, Draft, Game, MAX_VALUE};
use crate::store::{Library, Restored};
use crate::text::{counted, grouped};

fn title_in(library: &Library, number: u32) -> String {
    title(number, library.entry(number).map_or("", |entry| &entry.name))
}

pub fn delete(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let game = title_in(context.library, number);
    context.library.delete(number)?;
    Ok(format!("Deleted {game}. `restore {number}` brings it back.").into())
}

pub fn reset(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let game = title_in(context.library, number);
    Ok(Into::into(match context.library.reset(number)? {
        0 => format!("There are no plays of {game} to clear."),
        plays => format!("Cleared {} of {game}. `restore {number}` undoes this.", counted(plays, "play", "plays")),
    }))
}

pub fn restore(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let restored = context.library.restore(number)?;
    let game = title_in(context.library, number);
    Ok(Into::into(match restored {
        Restored::Plays(plays) => format!("Restored {} of {game}.", counted(plays, "play", "plays")),
        Restored::Game if context.library.load(number).is_ok_and(|game| !game.cleared.is_empty()) => {
            format!("Restored {game}.\nIt had been reset too: `restore {number}` again brings back its plays.")
        }
        Restored::Game => format!("Restored {game}."),
    }))
}

/// `edit` says what it did.
fn change(
    arguments: &Arguments,
    context: &mut Context,
    edit: impl FnOnce(&mut Game) -> Result<String, ConsoleError>,
) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    Ok(format!("Game {number}: {}", context.library.change(number, edit)?).into())
}

fn change_board(
    arguments: &Arguments,
    context: &mut Context,
    edit: impl FnOnce(&Board, &mut Draft) -> Result<String, ConsoleError>,
) -> Outcome {
    change(arguments, context, |game| {
        let mut draft = game.board.draft().clone();
        let mut text = printable(&edit(&game.board, &mut draft)?);
        let board =
            Board::try_from(draft).map_err(|error| bad(format!("that change is refused, because after it {error}")))?;
        let lost = game.records().iter().filter(|record| record.on(&board).is_err()).count();
        let kept = game.plays.len() - lost;
        game.set_board(board);
        if lost > 0 {
            let plays = counted(lost, "play no longer wins, and is", "plays no longer win, and are");
            text += &format!("\n{plays} set aside until the board is changed back.");
        }
        if game.plays.len() > kept {
            let plays =
                counted(game.plays.len() - kept, "play that was set aside wins", "plays that were set aside win");
            text += &format!("\n{plays} again.");
        }
        Ok(text)
    })
}

pub fn rename(arguments: &Arguments, context: &mut Context) -> Outcome {
    change(arguments, context, |game| {
        game.name = printable(&arguments.all("TEXT").join(" ")).trim().to_owned();
        Ok(format!("the name is now {}.", quoted(&game.name)))
    })
}

pub fn annotate(arguments: &Arguments, context: &mut Context) -> Outcome {
    change(arguments, context, |game| {
        game.note = arguments.all("TEXT").join(" ");
        Ok(if game.note.is_empty() {
            "the note is removed.".into()
        } else {
            format!("the note is now {}.", quoted(&game.note))
        })
    })
}

pub fn date(arguments: &Arguments, context: &mut Context) -> Outcome {
    let text = arguments.all("DATE").join(" ");
    let is_now = ["now", "today"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let date = if is_now { Some(context.now) } else { parse_date(&text) };
    let date =
        date.ok_or_else(|| bad(format!("{} is not a date like 2025-12-31 or 31/12/2025 18:30", quoted(&text))))?;
    change(arguments, context, |game| {
        game.created = Some(date);
        Ok(format!("the date is now {}.", page::date(game.created)))
    })
}

pub fn value(arguments: &Arguments, context: &mut Context) -> Outcome {
    let value = integer(arguments.word("AMOUNT"), "a value", -MAX_VALUE..=MAX_VALUE)?;
    change_board(arguments, context, |board, draft| {
        let person = &mut draft.people[person(arguments.word("P"), board)?];
        let before = std::mem::replace(&mut person.value, value);
        Ok(format!("person {} now starts with {} (before: {}).", person.label(), grouped(value), grouped(before)))
    })
}

pub fn edge(arguments: &Arguments, context: &mut Context) -> Outcome {
    change_board(arguments, context, |board, draft| {
        let end = |slot| person(arguments.word(slot), board).map(|place| &board.people()[place]);
        let (p, q) = (end("P")?, end("Q")?);
        let between = format!("between {} and {}", p.label(), q.label());
        let existing = draft.edges.iter().rposition(|&edge| edge == (p.id, q.id) || edge == (q.id, p.id));
        let adds = arguments.get("add|remove").map_or(existing.is_none(), |word| word.eq_ignore_ascii_case("add"));
        if adds {
            draft.edges.push((p.id, q.id));
            return Ok(format!("added an edge {between}."));
        }
        draft.edges.remove(existing.ok_or_else(|| bad(printable(&format!("there is no edge {between}"))))?);
        Ok(format!("removed an edge {between}."))
    })
}
