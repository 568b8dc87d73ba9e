//! `help`, and the usage of a line as it is typed.

use super::commands::{Command, forms};
use super::page::{label_column, wrapped};
use super::usage::{self, Arguments};
use super::{Context, Outcome, Screen, input, settings};
use crate::dollar::generate::{Preset, Recipe};
use crate::dollar::layout::Layout;
use crate::words::{Phrase, say};

const USAGE_WIDTH: usize = 31;

type Group = (Phrase, &'static str);

const PLAY: Group = (Phrase("console-group-play"), "give take undo redo restart hint why solve");
const DRAW: Group = (Phrase("console-group-draw"), "add remove link unlink value limit name deal layout undo redo");
const LIBRARY: Group = (Phrase("console-group-library"), "list open stats solution generate rename change");
const TIDY: Group = (Phrase("console-group-tidy"), "delete reset restore purge");
const FILES: Group = (Phrase("console-group-files"), "import export backup");
const CONSOLE: Group = (Phrase("console-group-console"), "set clear help");

/// What applies on the screen comes first.
fn groups(screen: Screen) -> [Group; 6] {
    match screen {
        Screen::Game(_) => [PLAY, LIBRARY, TIDY, FILES, CONSOLE, DRAW],
        Screen::Sandbox(_) => [DRAW, LIBRARY, TIDY, FILES, CONSOLE, PLAY],
        Screen::Terminal | Screen::Other => [LIBRARY, TIDY, FILES, CONSOLE, PLAY, DRAW],
    }
}

fn explained<'a>(commands: impl IntoIterator<Item = &'a Command>) -> String {
    let each = commands.into_iter().map(|Command { usage, summary, .. }| match usage.len() {
        ..=USAGE_WIDTH => format!("{usage:USAGE_WIDTH$}  {}", summary.say()),
        _ => format!("{usage}\n{:USAGE_WIDTH$}  {}", "", summary.say()),
    });
    Vec::from_iter(each).join("\n")
}

pub fn help(arguments: &Arguments, context: &mut Context) -> Outcome {
    let groups = groups(context.screen);
    // A terminal has room for it all.
    let topic = arguments.get("COMMAND").or(matches!(context.screen, Screen::Terminal).then_some("all"));
    let Some(topic) = topic else {
        let rows = groups.map(|(title, names)| label_column(&title.say()) + names);
        return Ok(format!("{}\n{}", rows.join("\n"), wrapped("", &say!("console-help-more"))).into());
    };
    if topic.eq_ignore_ascii_case("all") {
        let parts = groups.map(|(title, names)| {
            format!("{}\n{}", title.say(), explained(names.split(' ').flat_map(forms).flatten()))
        });
        return Ok(format!("{}\n\n{}", parts.join("\n\n"), say!("console-help-legend")).into());
    }
    let commands = forms(topic)?;
    let has_legend = commands.iter().any(|command| command.usage.split(' ').any(|slot| matches!(slot, "N" | "P")));
    let more = match commands[0].name() {
        "set" => Some(settings::listing(context.options)),
        "generate" => Some(format!("{}\n\n{}", levels(), layouts())),
        "layout" => Some(layouts()),
        _ => has_legend.then(|| say!("console-help-legend")),
    };
    Ok(Vec::from_iter([explained(commands)].into_iter().chain(more)).join("\n\n").into())
}

fn levels() -> String {
    let levels = Preset::ALL.map(|preset| {
        let Recipe { people, slack, .. } = preset.recipe();
        label_column(preset.keyword()) + &say!("console-help-level", level = preset.name(), people, slack)
    });
    levels.join("\n")
}

fn layouts() -> String {
    let layouts = Layout::ALL.map(|layout| {
        label_column(&layout.to_string()) + &say!("console-help-layout", layout = layout.name(), about = layout.about())
    });
    layouts.join("\n")
}

/// The usage and summary of the form that the line fits furthest.
pub fn usage_of(line: &str) -> Option<String> {
    let words: Vec<_> = input::scan(line).map(|word| word.text).collect();
    let (name, rest) = words.split_first()?;
    let fitted = |command: &&Command| usage::fit(command.usage, rest).map_or_else(|wrong| wrong.fitted, |_| usize::MAX);
    let command = forms(name).ok()?.into_iter().rev().max_by_key(fitted)?;
    Some(format!("{}  {}", command.usage, command.summary.say()))
}
