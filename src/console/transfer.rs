//! Commands that bring games into the library or take them out: `import`, `export` and `generate`.

use super::input::{choice, decimal, game_number, integer};
use super::page::{title, warning_label};
use super::usage::Arguments;
use super::{Context, Outcome, Question, Report, bad_input, files};
use crate::dollar::formats::{Export, Format, code, quoted};
use crate::dollar::generate::{Preset, Recipe};
use crate::dollar::{Game, MAX_PEOPLE, MAX_VALUE};
use crate::seed::fresh_seed;
use crate::words::say;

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
            Report::Done(line)
            | Report::Note(line)
            | Report::Refused(line)
            | Report::Undecided(Question { refusal: line, .. }) => format!("{line}\n"),
            Report::Warning(line) => format!("{}{line}\n", warning_label()),
        };
    });
    match outcome {
        Ok(totals) => Ok((text + &totals).into()),
        Err(error) => Err(error.reworded(|cause| text + &cause)),
    }
}

pub fn export(arguments: &Arguments, context: &mut Context) -> Outcome {
    let number = game_number(arguments.word("N"))?;
    let game = context.library.load(number)?;
    let named = arguments.get("--format").or(arguments.get("ron|json|code|link|svg|tikz|dot|graphml|graph6|sparse6"));
    let format =
        named.map(|word| choice(word, &Export::ALL, &say!("console-not-format", word = quoted(word)))).transpose()?;
    let Some(path) = arguments.get("FILE") else {
        return Ok(format
            .unwrap_or(Export::Game(Format::Ron))
            .write(&game)
            .map_err(bad_input)?
            .trim_end()
            .to_owned()
            .into());
    };
    let format = format.or(Export::of_file(path)).ok_or_else(|| {
        let mut extensions = Export::ALL.map(|format| format!(".{}", format.extension())).to_vec();
        extensions.dedup();
        bad_input(say!("console-unknown-extension", path, extensions = crate::text::listed(extensions)))
    })?;
    let path = files::write(context.files, path, &format.write(&game).map_err(bad_input)?, arguments.has("--force"))?;
    let warning = format.warning(&game).map(|warning| format!("{}{warning}\n", warning_label())).unwrap_or_default();
    Ok((warning + &say!("console-exported", game = title(number, &game.name), path)).into())
}

pub fn generate(arguments: &Arguments, context: &mut Context) -> Outcome {
    let level = arguments.word("easy|medium|hard|expert");
    let preset = Preset::ALL.into_iter().find(|preset| preset.keyword().eq_ignore_ascii_case(level));
    let mut recipe = Recipe { layout: context.options.layout, ..preset.map(Preset::recipe).unwrap_or_default() };
    if let Some(word) = arguments.get("PEOPLE") {
        if word.starts_with(char::is_alphabetic) {
            choice(word, &Preset::ALL.map(Preset::keyword), &say!("console-not-level", word = quoted(word)))?;
        }
        recipe.people = integer(word, "people", 2..=MAX_PEOPLE as i64)? as usize;
    }
    if let Some(word) = arguments.get("--slack") {
        recipe.slack = integer(word, "slack", -MAX_VALUE..=MAX_VALUE)?;
    }
    if let Some(word) = arguments.get("--density") {
        recipe.density = decimal(word, "density", 0.0..=1.0)?;
    }
    if let Some(word) = arguments.get("--layout") {
        recipe.layout = word.parse().map_err(bad_input)?;
    }
    let seed = arguments.get("--seed").map_or_else(fresh_seed, str::to_owned);
    let game = Game { created: Some(context.now), ..Game::generated(&recipe, &seed, 0).map_err(bad_input)? };
    let (people, edges) = (game.board.people().len(), game.board.edges().len());
    let figures = say!("console-board-figures", people, edges, genus = game.board.genus(), bank = game.board.bank());
    let arrival = context.library.import(game)?;
    let name = context.library.entry(arrival.number).map_or("", |entry| &entry.name);
    let game = title(arrival.number, name);
    Ok(Into::into(if arrival.is_new {
        say!("console-generated", game, figures)
    } else {
        say!("console-generated-before", game, figures)
    }))
}
