//! Commands on the sandbox's drawing. Each works on a copy, so it is one step to undo and an error changes nothing.

use super::edits::{Done, Edit};
use super::input::{choice, integer, people, person};
use super::usage::Arguments;
use super::{ConsoleError, Context, Effect, Outcome, Screen, bad_input, effect};
use crate::dollar::formats::quoted;
use crate::dollar::generate::{Deal, Dealer, DealtLimits, GenerateError, Reasoned};
use crate::dollar::layout::{self, Layout};
use crate::dollar::sketch::{Sheet, Sketch, vacant_spots};
use crate::dollar::{Board, BoardError, Draft, MAX_PEOPLE, Person};
use crate::text::{capitalised, listed, printable};
use crate::words::say;

const MOST_LISTED: usize = 12;

/// What the console knows of the sandbox.
#[derive(Clone)]
pub struct Drawing {
    pub(super) sheet: Sheet,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
}

impl From<&Sketch> for Drawing {
    fn from(sketch: &Sketch) -> Self {
        Self { sheet: sketch.sheet().clone(), can_undo: sketch.can_undo(), can_redo: sketch.can_redo() }
    }
}

pub fn change(arguments: &Arguments, context: &mut Context, edit: Edit) -> Outcome {
    let Screen::Sandbox(drawing) = context.screen else { return Err(bad_input(say!("console-needs-sandbox"))) };
    let mut sheet = drawing.sheet.clone();
    let lines = edit(arguments, &mut sheet.draft)?.into_iter().map(|line| capitalised(printable(line)));
    effect(Vec::from_iter(lines).join("\n"), Effect::Draw(sheet))
}

pub fn add(arguments: &Arguments, draft: &mut Draft) -> Done {
    let names = match &arguments.all("COUNT|NAME")[..] {
        [] => vec![""],
        [count] if count.parse::<i64>().is_ok() => vec![""; integer(count, "people", 1..=MAX_PEOPLE as i64)? as usize],
        names => names.to_vec(),
    };
    let first = draft.people.len();
    if first + names.len() > MAX_PEOPLE {
        return Err(bad_input(BoardError::TooManyPeople(first + names.len())));
    }
    for ((name, id), position) in names.into_iter().zip(draft.free_ids()).zip(vacant_spots(draft)) {
        draft.people.push(Person { position, ..Person::new(id) });
        give_name(draft, draft.people.len() - 1, name)?;
    }
    Ok(vec![say!("console-people-added", people = a_few(&draft.people[first..]))])
}

/// The first few, and how many more there are.
fn a_few(people: &[Person]) -> String {
    let first = listed(people.iter().take(MOST_LISTED).map(Person::label));
    match people.len().saturating_sub(MOST_LISTED) {
        0 => first,
        more => say!("speech-and-more", first, more),
    }
}

/// A name that is somebody else's, or a number, could not be told from them in a later line.
fn give_name(draft: &mut Draft, place: usize, name: &str) -> Result<(), ConsoleError> {
    let name = Some(printable(name).trim().to_owned()).filter(|name| !name.is_empty());
    draft.people[place].name = None;
    let is_taken = |name: &&str| name.parse::<u64>().is_ok() || draft.people.iter().any(|other| other.label() == *name);
    if let Some(name) = name.as_deref().filter(is_taken) {
        return Err(bad_input(say!("console-name-taken", name = quoted(name))));
    }
    draft.people[place].name = name;
    Ok(())
}

pub fn name(arguments: &Arguments, draft: &mut Draft) -> Done {
    let place = person(arguments.word("P"), draft)?;
    let before = draft.people[place].label();
    give_name(draft, place, &arguments.all("TEXT").join(" "))?;
    Ok(vec![say!("console-person-named", before, name = draft.people[place].label())])
}

pub fn remove(arguments: &Arguments, draft: &mut Draft) -> Done {
    let gone = people(arguments.word("P"), draft)?;
    let people = a_few(&draft.part(&gone).people);
    draft.remove(&gone);
    Ok(vec![say!("console-people-removed", people)])
}

pub fn deal(arguments: &Arguments, draft: &mut Draft) -> Done {
    let par = arguments.get("PAR");
    let par = par.map(|word| word.parse().map_err(|_| bad_input(say!("console-not-par", word = quoted(word)))));
    let grade = arguments.get("--grade").map(|word| pick(word, Reasoned::ALL.map(|grade| (grade.keyword(), grade))));
    let ways = [("keep", DealtLimits::Kept), ("none", DealtLimits::Lifted), ("new", DealtLimits::Chosen)];
    let limits = arguments.get("--limits").map(|word| pick(word, ways.map(|(word, way)| (word.into(), way))));
    let deal =
        Deal { par: par.transpose()?, grade: grade.transpose()?, limits: limits.transpose()?.unwrap_or_default() };
    let seed = arguments.get("--seed").map_or_else(crate::seed::fresh_seed, str::to_owned);
    let board = Board::try_from(draft.clone()).map_err(bad_input)?;
    let dealt = Dealer::new(&board, deal, &seed).finish().map_err(bad_input)?;
    if !dealt.is_as_asked {
        return Err(bad_input(GenerateError::NoDeal));
    }
    *draft = dealt.board.into();
    Ok(vec![say!("console-dealt", seed = quoted(&seed))])
}

fn pick<T: Copy>(word: &str, choices: [(String, T); 3]) -> Result<T, ConsoleError> {
    let names = choices.each_ref().map(|(name, _)| name.as_str());
    let name = choice(word, &names, &say!("console-unexpected", word = quoted(word)))?;
    Ok(choices[names.iter().position(|&other| other == name).unwrap_or_default()].1)
}

pub fn arrange(arguments: &Arguments, draft: &mut Draft) -> Done {
    let how: Layout = arguments.word("LAYOUT").parse().map_err(bad_input)?;
    if draft.people.is_empty() {
        return Err(bad_input(say!("sandbox-empty")));
    }
    layout::arrange(draft, how);
    Ok(vec![say!("console-arranged", layout = how.name())])
}
