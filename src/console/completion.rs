//! Tab completion, from the table of commands.

use super::commands::{self, COMMANDS, Command};
use super::input::{self, as_word};
use super::usage::{self, Slot};
use super::{Context, Screen, settings};
use crate::dollar::formats::Export;
use crate::dollar::layout::Layout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// The line, with its last word completed as far as the candidates agree.
    pub line: String,
    /// Every word that could stand there. Worth showing if there are several.
    pub candidates: Vec<String>,
}

pub fn complete(line: &str, context: &Context) -> Completion {
    let mut before: Vec<_> = input::scan(line).collect();
    let (start, typed) = before.pop_if(|word| word.is_open).map_or((line.len(), ""), |word| (word.start, word.text));
    let before: Vec<_> = before.into_iter().map(|word| word.text).collect();
    let mut candidates = match before.split_first() {
        None => values("COMMAND", &before, typed, context),
        Some((name, rest)) => {
            let slots = commands::forms(name).into_iter().flatten().flat_map(|command| next_slots(command, rest));
            slots.flat_map(|slot| values(slot, &before, typed, context)).collect()
        }
    };
    let mut seen = std::collections::HashSet::new();
    candidates.retain(|word| word.to_lowercase().starts_with(&typed.to_lowercase()) && seen.insert(word.clone()));

    let shared = shared_start(&candidates);
    let is_whole = candidates.len() == 1 && !shared.ends_with(std::path::is_separator);
    let mut word = as_word(shared);
    if is_whole {
        word.push(' ');
    } else if word != shared {
        // The quote stays open for the rest of the word.
        word.pop();
    }
    let is_progress = is_whole || shared.len() > typed.len();
    Completion { line: if is_progress { [&line[..start], &word].concat() } else { line.to_owned() }, candidates }
}

/// The places of the people on the screen whom the line names so far.
pub fn people_named(line: &str, screen: Screen) -> Vec<usize> {
    let mut words = input::scan(line).map(|word| word.text);
    let command =
        words.next().and_then(|name| COMMANDS.iter().find(|command| command.name().eq_ignore_ascii_case(name)));
    let (Some(command), Some(draft)) = (command, screen.draft()) else { return Vec::new() };
    let (positional, _) = usage::slots(command.usage);
    let slots = positional.iter().chain(positional.last().filter(|slot| slot.takes_rest).into_iter().cycle());
    let named = slots.zip(words).take_while(|(slot, _)| matches!(slot.name, "P" | "Q"));
    named
        .flat_map(|(_, word)| input::listed_people(word, draft))
        .filter_map(|word| input::find_person(word, draft))
        .collect()
}

fn shared_start(words: &[String]) -> &str {
    let first = words.first().map_or("", String::as_str);
    words.iter().fold(first, |shared, word| {
        let length = shared.chars().zip(word.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
        &shared[..length]
    })
}

/// The names of the slots that the next word could fill, if `words` fit this form so far.
fn next_slots(command: &Command, words: &[&str]) -> Vec<&'static str> {
    let (positional, mut flags) = usage::slots(command.usage);
    let slot_at = |place: usize| positional.get(place).or(positional.last().filter(|slot| slot.takes_rest)).copied();
    let (mut place, mut awaited) = (0, None);
    for word in words {
        if awaited.take().is_some() {
            continue;
        }
        match usage::flag_name(word).map(|name| usage::find_flag(&flags, name)) {
            Some(Some(flag)) => {
                awaited = flag.value;
                flags.retain(|other| other.name != flag.name);
            }
            None if slot_at(place).is_some_and(|slot| slot.accepts(word)) => place += 1,
            _ => return Vec::new(),
        }
    }
    let name = |slot: Slot| slot.name;
    match (awaited, slot_at(place)) {
        (Some(value), _) => vec![value],
        (None, Some(slot)) if !slot.is_optional => vec![slot.name],
        (None, slot) => slot.into_iter().chain(flags).map(name).collect(),
    }
}

fn values(slot: &'static str, before: &[&str], typed: &str, context: &Context) -> Vec<String> {
    fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        items.into_iter().map(|item| item.to_string()).collect()
    }
    let is_command = |name: &str| before[0].eq_ignore_ascii_case(name);
    let labels = |draft: &crate::dollar::Draft| draft.people.iter().map(|person| person.label()).collect();
    match slot {
        "COMMAND" => texts(COMMANDS.iter().map(Command::name)),
        "N" => {
            let deleted = if is_command("restore") { context.library.deleted() } else { &[] };
            texts(deleted.iter().chain(context.library.entries().iter().map(|entry| &entry.number)))
        }
        "P" | "Q" if is_command("change") => {
            let game = input::game_number(before[1]).ok().and_then(|number| context.library.load(number).ok());
            game.map(|game| labels(game.board.draft())).unwrap_or_default()
        }
        "P" | "Q" => context.screen.draft().map(labels).unwrap_or_default(),
        "MOST" => texts(["any"]),
        "OPTION" => texts(settings::SETTINGS),
        "VALUE" => settings::choices(before[1]),
        "FORMAT" => texts(Export::ALL),
        "LAYOUT" => texts(Layout::ALL),
        "FILE" | "SOURCE" => context.files.complete(typed),
        keywords => texts(keywords.split('|').filter(|word| word.contains(char::is_lowercase))),
    }
}
