//! Commands that bring games into the library or take them out: `import`, `export` and `generate`.

use super::page::title;
use super::pattern::Arguments;
use super::words::{choice, decimal, game_number, integer};
use super::{ConsoleError, Context, Outcome, Report, bad, files};
use crate::dollar::formats::{Format, code};
use crate::dollar::generate::{Preset, Recipe};
use crate::dollar::{Game, MAX_PEOPLE, MAX_VALUE};
use crate::seed::fresh_seed;
use crate::text::{counted, grouped};

pub fn import(arguments: &Arguments, context: &mut Context) -> Outcome {
    let mut sources = arguments.all("SOURCE");
    // A pasted code may have spaces in it.
    let as_one = sources.concat();
    if code::decode(&as_one).is_ok() {
        sources = vec![&as_one];
    }
    let mut text = String::new();
    let outcome = super::import(&sources, context.library, context.files, |report| {
        text += &match report {
            Report::Done(line) | Report::Refused(line) => format!("{line}\n"),
            Report::Warning(line) => format!("warning: {line}\n"),
        };
    });
    match outcome {
        Ok(totals) => Ok((text + &totals).into()),
        Err(ConsoleError::BadInput(cause)) => Err(ConsoleError::BadInput(text + &cause)),
        Err(ConsoleError::Failed(cause)) => Err(ConsoleError::Failed(text + &cause)),
    }
}

pub fn export(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let game = context.library.load(number)?;
    let named = arguments.get("--format").or(arguments.get("ron|json|code|svg|tikz"));
    let format = named.map(|word| choice(word, "a format", &Format::ALL)).transpose()?;
    let Some(path) = arguments.get("FILE") else {
        return Ok(format.unwrap_or(Format::Ron).write(&game).trim_end().to_owned().into());
    };
    let format = format.or(Format::of_file(path)).ok_or_else(|| {
        bad(format!("can't tell a format from {path}: end it in .ron, .json, .txt, .svg or .tex, or add --format"))
    })?;
    let place = files::write(context.files, path, &format.write(&game), arguments.has("--force"))?;
    Ok(format!("Wrote {} to {place}", title(number, &game.name)).into())
}

pub fn generate(arguments: &Arguments, context: &mut Context) -> Outcome {
    let level = arguments.word("easy|medium|hard|expert");
    let preset = Preset::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(level));
    let mut recipe = Recipe { layout: context.options.layout, ..preset.map(Preset::recipe).unwrap_or_default() };
    if let Some(word) = arguments.get("PEOPLE") {
        if word.starts_with(char::is_alphabetic) {
            choice(word, "a level", &Preset::ALL.map(Preset::name))?;
        }
        recipe.people = integer(word, "the number of people", 2..=MAX_PEOPLE as i64)? as usize;
    }
    if let Some(word) = arguments.get("--slack") {
        recipe.slack = integer(word, "the slack", -MAX_VALUE..=MAX_VALUE)?;
    }
    if let Some(word) = arguments.get("--density") {
        recipe.density = decimal(word, "the density", 0.0..=1.0)?;
    }
    if let Some(word) = arguments.get("--layout") {
        recipe.layout = word.parse().map_err(bad)?;
    }
    let seed = arguments.get("--seed").map_or_else(fresh_seed, str::to_owned);
    let game = Game { created: Some(context.now), ..Game::generated(&recipe, &seed, 0).map_err(bad)? };
    let facts = format!(
        "{}, {}, GENUS {}, BANK {}",
        counted(game.board.people().len(), "person", "people"),
        counted(game.board.edges().len(), "edge", "edges"),
        grouped(game.board.genus()),
        grouped(game.board.bank()),
    );
    let arrival = context.library.import(game)?;
    let name = context.library.entry(arrival.number).map_or("", |entry| &entry.name);
    let verb = if arrival.is_new { "Added" } else { "That is already there as" };
    Ok(format!("{verb} {}: {facts}.", title(arrival.number, name)).into())
}
