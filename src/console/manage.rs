//! Commands that change a game in the library.

use super::edits::Edit;
use super::input::game_number;
use super::page::{self, title};
use super::usage::Arguments;
use super::{ConsoleError, Context, Outcome, bad_input};
use crate::dollar::formats::{parse_date, quoted};
use crate::dollar::{Board, Game};
use crate::store::{Library, Restored};
use crate::text::printable;
use crate::words::say;

fn title_in(library: &Library, number: u32) -> String {
    title(number, library.entry(number).map_or("", |entry| &entry.name))
}

pub fn delete(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let game = title_in(context.library, number);
    context.library.delete(number)?;
    Ok(say!("console-deleted", game, number = number.to_string()).into())
}

pub fn purge(_: &Arguments, context: &mut Context) -> Outcome {
    Ok(say!("console-purged", games = context.library.purge()?).into())
}

pub fn reset(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let game = title_in(context.library, number);
    Ok(say!("console-reset", plays = context.library.reset(number)?, game, number = number.to_string()).into())
}

pub fn restore(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let restored = context.library.restore(number)?;
    let game = title_in(context.library, number);
    Ok(Into::into(match restored {
        Restored::Plays(plays) => say!("console-restored-plays", plays, game),
        Restored::Game if context.library.load(number).is_ok_and(|game| !game.cleared.is_empty()) => {
            say!("console-restored-still-reset", game, number = number.to_string())
        }
        Restored::Game => say!("console-restored", game),
    }))
}

/// `edit` says what it did.
fn change(
    arguments: &Arguments,
    context: &mut Context,
    edit: impl FnOnce(&mut Game) -> Result<String, ConsoleError>,
) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    Ok(say!("console-changed", number = number.to_string(), change = context.library.change(number, edit)?).into())
}

pub fn change_board(arguments: &Arguments, context: &mut Context, edit: Edit) -> Outcome {
    change(arguments, context, |game| {
        let mut draft = game.board.draft().clone();
        let text = edit(arguments, &mut draft)?.iter().map(printable).collect::<Vec<_>>().join("\n");
        let board = Board::try_from(draft)
            .map_err(|error| bad_input(say!("console-change-refused", cause = error.to_string())))?;
        Ok(game.set_board(board).after(text, "\n"))
    })
}

pub fn rename(arguments: &Arguments, context: &mut Context) -> Outcome {
    let name = printable(arguments.all("TEXT").join(" ")).trim().to_owned();
    if name.is_empty() {
        return Err(bad_input(say!("console-empty-name")));
    }
    change(arguments, context, |game| {
        game.name = name;
        Ok(say!("console-renamed", name = quoted(&game.name)))
    })
}

pub fn annotate(arguments: &Arguments, context: &mut Context) -> Outcome {
    change(arguments, context, |game| {
        game.note = arguments.all("TEXT").join(" ");
        Ok(if game.note.is_empty() {
            say!("console-note-removed")
        } else {
            say!("console-note-written", note = quoted(&game.note))
        })
    })
}

pub fn date(arguments: &Arguments, context: &mut Context) -> Outcome {
    let text = arguments.all("DATE").join(" ");
    let is_now = ["now", "today"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let date = if is_now { Some(context.now) } else { parse_date(&text) };
    let date = date.ok_or_else(|| bad_input(say!("console-not-date", word = quoted(&text))))?;
    change(arguments, context, |game| {
        game.created = Some(date);
        Ok(say!("console-dated", date = page::date(game.created)))
    })
}
