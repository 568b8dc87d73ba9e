//! The table of commands, from which parsing, help and completion all work.

use super::pattern::{self, Arguments};
use super::words::did_you_mean;
use super::{ConsoleError, Context, Outcome, bad, manage, playing, settings, stats, summary, transfer};
use crate::dollar::formats::quoted;

type Run = fn(&Arguments, &mut Context) -> Outcome;

/// One form of a command. The first form that fits a line is the one that runs.
pub struct Command {
    /// See [`pattern`].
    pub usage: &'static str,
    pub summary: &'static str,
    pub run: Run,
}

const fn form(usage: &'static str, summary: &'static str, run: Run) -> Command {
    Command { usage, summary, run }
}

pub const COMMANDS: &[Command] = &[
    form("help [COMMAND]", "List the commands, or explain one", help),
    form("clear", "Clear the console", playing::clear),
    form("list [TEXT...]", "List the games, or those with TEXT in the name", summary::list),
    form("open N", "Play game N", playing::open),
    form("set [OPTION] [VALUE]", "Show the options, or change one", settings::set),
    form("delete N", "Delete a game, until it is restored", manage::delete),
    form("reset N", "Clear a game's plays, until they are restored", manage::reset),
    form("restore N", "Undo a delete or a reset", manage::restore),
    form("change N name TEXT...", "Rename a game", manage::rename),
    form("change N note [TEXT...]", "Write a game's note, or remove it", manage::annotate),
    form("change N date DATE...", "Date a game: 2025-12-31, 31/12/2025 18:30, now", manage::date),
    form("change N value P AMOUNT", "Change what a person starts with", manage::value),
    form("change N edge add|remove P Q", "Add or remove one edge", manage::edge),
    form("change N edge P Q", "Join two people, or part them by one edge", manage::edge),
    form("stats", "Sum up the library", summary::totals),
    form("stats --csv FILE [--force]", "Write a row for each game to a spreadsheet", summary::csv),
    form("stats N", "A game in depth, with each play's wasted moves", stats::game),
    form("stats N PLAY", "Explain each wasted move of one play", stats::play),
    form("solution N [--algo]", "Your shortest win, or the solver's", stats::solution),
    form("give P [TIMES]", "Make a person give", playing::give),
    form("take P [TIMES]", "Make a person take", playing::take),
    form("undo", "Take back a move", playing::undo),
    form("solve", "Watch the game solved from here", playing::solve),
    form("import SOURCE...", "Add games from files, folders or share codes", transfer::import),
    form("export N ron|json|code|svg|tikz", "Show a game in that format", transfer::export),
    form("export N [FILE] [--format FORMAT] [--force]", "Write a game to a file; --force overwrites", transfer::export),
    form("generate easy|medium|hard|expert [--seed SEED]", "Add a random game", transfer::generate),
    form(
        "generate [PEOPLE] [--slack K] [--density D] [--layout LAYOUT] [--seed SEED]",
        "The same, with BANK = GENUS + K; D is 0 to 1",
        transfer::generate,
    ),
];

const USAGE_WIDTH: usize = 31;
const LEGEND: &str = "N is a game's number, and P and Q are people, by index or name.\n\
                      Put quotes around a name or a path with spaces in it.";

impl Command {
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    fn help(&self) -> String {
        match self.usage.len() {
            ..=USAGE_WIDTH => format!("{:USAGE_WIDTH$}  {}", self.usage, self.summary),
            _ => format!("{}\n{:USAGE_WIDTH$}  {}", self.usage, "", self.summary),
        }
    }
}

pub fn forms(name: &str) -> Result<Vec<&'static Command>, ConsoleError> {
    let forms: Vec<_> = COMMANDS.iter().filter(|command| command.name().eq_ignore_ascii_case(name)).collect();
    if forms.is_empty() {
        let advice = did_you_mean(name, COMMANDS.iter().map(Command::name));
        return Err(bad(format!("there is no command {}{}", quoted(name), advice.as_deref().unwrap_or("; try help"))));
    }
    Ok(forms)
}

pub fn parse<'a>(name: &str, words: &[&'a str]) -> Result<(&'static Command, Arguments<'a>), ConsoleError> {
    let mut mismatches = Vec::new();
    for command in forms(name)? {
        match pattern::fit(command.usage, words) {
            Ok(arguments) => return Ok((command, arguments)),
            Err(mismatch) => mismatches.push((command, mismatch)),
        }
    }
    let nearness = |mismatch: &pattern::Mismatch| (mismatch.fitted, mismatch.has_fix);
    let nearest = mismatches.iter().map(|(_, mismatch)| nearness(mismatch)).max();
    mismatches.retain(|(_, mismatch)| Some(nearness(mismatch)) == nearest);
    let usages: Vec<_> = mismatches.iter().map(|(command, _)| command.usage).collect();
    Err(bad(format!("{}\nusage: {}", mismatches[0].1.cause, usages.join("\n       "))))
}

fn help(arguments: &Arguments, context: &mut Context) -> Outcome {
    let commands = arguments.get("COMMAND").map_or_else(|| Ok(COMMANDS.iter().collect()), forms)?;
    let mut text = commands.iter().map(|command| command.help()).collect::<Vec<_>>().join("\n");
    if commands.iter().all(|command| command.name() == "set") {
        text += &format!("\n\n{}", settings::listing(context.options));
    } else if commands.iter().any(|command| command.usage.split(' ').any(|slot| matches!(slot, "N" | "P"))) {
        text += &format!("\n\n{LEGEND}");
    }
    Ok(text.into())
}
