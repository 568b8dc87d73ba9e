//! The table of commands, from which parsing, help and completion all work.

use super::input::did_you_mean;
use super::usage::{self, Arguments};
use super::{
    ConsoleError, Context, Outcome, backup, bad_input, drawing, edits, help, manage, playing, settings, stats, summary,
    transfer, wins,
};
use crate::dollar::formats::quoted;
use crate::words::{Phrase, say};

type Run = fn(&Arguments, &mut Context) -> Outcome;

/// One form of a command. The first form that fits a line is the one that runs.
pub struct Command {
    /// See [`usage`].
    pub usage: &'static str,
    pub summary: Phrase,
    pub run: Run,
}

const fn form(usage: &'static str, summary: Phrase, run: Run) -> Command {
    Command { usage, summary, run }
}

pub const COMMANDS: &[Command] = &[
    form("help [COMMAND]", Phrase("console-help-help"), help::help),
    form("clear", Phrase("console-help-clear"), playing::clear),
    form("list [WORD...]", Phrase("console-help-list"), summary::list),
    form("open N", Phrase("console-help-open"), playing::open),
    form("set [OPTION] [VALUE]", Phrase("console-help-set"), settings::set),
    form("delete N", Phrase("console-help-delete"), manage::delete),
    form("reset N", Phrase("console-help-reset"), manage::reset),
    form("restore N", Phrase("console-help-restore"), backup::restore),
    form("restore FILE", Phrase("console-help-restore-backup"), backup::restore),
    form("backup [FILE] [--force]", Phrase("console-help-backup"), backup::back_up),
    form("purge", Phrase("console-help-purge"), manage::purge),
    form("rename N TEXT...", Phrase("console-help-rename"), manage::rename),
    form("change N name TEXT...", Phrase("console-help-rename"), manage::rename),
    form("change N note [TEXT...]", Phrase("console-help-note"), manage::annotate),
    form("change N date DATE...", Phrase("console-help-date"), manage::date),
    form("change N value P AMOUNT", Phrase("console-help-value"), |a, c| manage::change_board(a, c, edits::value)),
    form("change N limit P gives|takes MOST", Phrase("limit-console-help"), |a, c| {
        manage::change_board(a, c, edits::limit)
    }),
    form("change N edge add|remove P Q", Phrase("console-help-edge"), |a, c| manage::change_board(a, c, edits::edge)),
    form("change N edge P Q", Phrase("console-help-toggle-edge"), |a, c| manage::change_board(a, c, edits::edge)),
    form("stats", Phrase("console-help-totals"), summary::totals),
    form("stats --csv FILE [--force]", Phrase("console-help-csv"), summary::csv),
    form("stats N", Phrase("console-help-game"), stats::game),
    form("stats N PLAY", Phrase("console-help-play"), wins::play),
    form("solution N [--algo]", Phrase("console-help-solution"), wins::solution),
    form("give P [TIMES]", Phrase("console-help-give"), playing::give),
    form("take P [TIMES]", Phrase("console-help-take"), playing::take),
    form("undo", Phrase("console-help-undo"), playing::undo),
    form("redo", Phrase("console-help-redo"), playing::redo),
    form("restart", Phrase("console-help-restart"), playing::restart),
    form("hint", Phrase("console-help-hint"), playing::hint),
    form("why", Phrase("console-help-why"), playing::why),
    form("solve", Phrase("console-help-solve"), playing::solve),
    form("add [COUNT|NAME...]", Phrase("console-help-add"), |a, c| drawing::change(a, c, drawing::add)),
    form("remove P", Phrase("console-help-remove"), |a, c| drawing::change(a, c, drawing::remove)),
    form("link P Q...", Phrase("console-help-link"), |a, c| drawing::change(a, c, edits::link)),
    form("unlink P Q...", Phrase("console-help-unlink"), |a, c| drawing::change(a, c, edits::unlink)),
    form("value P AMOUNT", Phrase("console-help-value"), |a, c| drawing::change(a, c, edits::value)),
    form("limit P gives|takes MOST", Phrase("limit-console-help"), |a, c| drawing::change(a, c, edits::limit)),
    form("name P [TEXT...]", Phrase("console-help-name"), |a, c| drawing::change(a, c, drawing::name)),
    form(
        "deal [PAR] [--grade easy|medium|hard] [--limits keep|none|new] [--seed SEED]",
        Phrase("console-help-deal"),
        |a, c| drawing::change(a, c, drawing::deal),
    ),
    form("layout LAYOUT", Phrase("console-help-arrange"), |a, c| drawing::change(a, c, drawing::arrange)),
    form("import SOURCE...", Phrase("console-help-import"), transfer::import),
    form(
        "export N ron|json|code|link|svg|tikz|dot|graphml|graph6|sparse6",
        Phrase("console-help-show"),
        transfer::export,
    ),
    form("export N [FILE] [--format FORMAT] [--force]", Phrase("console-help-export"), transfer::export),
    form("generate easy|medium|hard|expert [--seed SEED]", Phrase("console-help-generate"), transfer::generate),
    form(
        "generate [PEOPLE] [--slack K] [--density D] [--layout LAYOUT] [--seed SEED]",
        Phrase("console-help-generate-custom"),
        transfer::generate,
    ),
];

impl Command {
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

pub fn forms(name: &str) -> Result<Vec<&'static Command>, ConsoleError> {
    let forms: Vec<_> = COMMANDS.iter().filter(|command| command.name().eq_ignore_ascii_case(name)).collect();
    if forms.is_empty() {
        let cause = say!("console-no-command", word = quoted(name));
        let advised = did_you_mean(&cause, name, COMMANDS.iter().map(Command::name));
        return Err(bad_input(advised.unwrap_or_else(|| say!("console-try-help", cause))));
    }
    Ok(forms)
}

pub fn parse<'a>(name: &str, words: &[&'a str]) -> Result<(&'static Command, Arguments<'a>), ConsoleError> {
    let mut mismatches = Vec::new();
    for command in forms(name)? {
        match usage::fit(command.usage, words) {
            Ok(arguments) => return Ok((command, arguments)),
            Err(mismatch) => mismatches.push((command, mismatch)),
        }
    }
    let nearness = |mismatch: &usage::Mismatch| (mismatch.fitted, mismatch.has_fix);
    let nearest = mismatches.iter().map(|(_, mismatch)| nearness(mismatch)).max();
    mismatches.retain(|(_, mismatch)| Some(nearness(mismatch)) == nearest);
    let usages: Vec<_> = mismatches.iter().map(|(command, _)| command.usage).collect();
    let label = say!("console-usage") + &say!("between-sentences");
    let next_line = format!("\n{}", " ".repeat(super::page::columns(&label)));
    Err(bad_input(format!("{}\n{label}{}", mismatches[0].1.cause, usages.join(&next_line))))
}
