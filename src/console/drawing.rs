//! Commands on the sandbox's drawing. Each works on a copy, so it is one step to undo and an error changes nothing.

use super::edits::{Done, Edit};
use super::input::{integer, people, person};
use super::usage::Arguments;
use super::{ConsoleError, Context, Effect, Outcome, Screen, bad_input, effect};
use crate::dollar::formats::quoted;
use crate::dollar::generate::{GenerateError, redeal};
use crate::dollar::layout::{self, Layout, SPACING};
use crate::dollar::sketch::{Sheet, Sketch};
use crate::dollar::{Board, BoardError, Draft, MAX_PEOPLE, Person, Point};
use crate::text::{capitalised, listed, printable};
use crate::words::say;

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
    let (first, taken) = (draft.people.len(), draft.places());
    if first + names.len() > MAX_PEOPLE {
        return Err(bad_input(BoardError::TooManyPeople(first + names.len())));
    }
    let ids = (0..).filter(|id| !taken.contains_key(id));
    let spots = vacant_spots(draft.people.iter().map(|person| person.position).collect());
    for ((name, id), position) in names.into_iter().zip(ids).zip(spots) {
        draft.people.push(Person { position, ..Person::new(id) });
        give_name(draft, draft.people.len() - 1, name)?;
    }
    Ok(vec![say!("console-people-added", people = listed(draft.people[first..].iter().map(Person::label)))])
}

/// Points on a spiral from the middle of those that are `taken`, about as far apart as those are.
fn vacant_spots(taken: Vec<Point>) -> impl Iterator<Item = Point> {
    let apart = |a: Point, b: Point| (a[0] - b[0]).hypot(a[1] - b[1]);
    let count = taken.len().max(1) as f32;
    let middle = [0, 1].map(|axis| taken.iter().map(|at| at[axis] / count).sum::<f32>());
    let reach = taken.iter().map(|&at| apart(at, middle)).fold(0.0, f32::max);
    let gap = Some(1.6 * reach / count.sqrt()).filter(|gap| gap.is_normal()).unwrap_or(1.5 * SPACING as f32);
    let spiral = (1..u16::MAX).map(f32::from).map(move |step| {
        let (radius, (sine, cosine)) = (0.6 * gap * step.sqrt(), (2.4 * step).sin_cos());
        [middle[0] + radius * cosine, middle[1] + radius * sine].map(|at| if gap > 20.0 { at.round() } else { at })
    });
    spiral.filter(move |&spot| taken.iter().all(|&at| apart(at, spot) > 0.8 * gap))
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
    let gone: Vec<_> =
        people(arguments.word("P"), draft)?.into_iter().map(|place| draft.people[place].clone()).collect();
    let stays = |id| gone.iter().all(|person| person.id != id);
    draft.people.retain(|person| stays(person.id));
    draft.edges.retain(|&(a, b)| stays(a) && stays(b));
    Ok(vec![say!("console-people-removed", people = listed(gone.iter().map(Person::label)))])
}

pub fn deal(arguments: &Arguments, draft: &mut Draft) -> Done {
    let par = arguments.get("PAR");
    let pars = par.map(|word| word.parse().map_err(|_| bad_input(say!("console-not-par", word = quoted(word)))));
    let seed = arguments.get("--seed").map_or_else(crate::seed::fresh_seed, str::to_owned);
    let board = Board::try_from(draft.clone()).map_err(bad_input)?;
    *draft = match redeal(&board, pars.transpose()?, &seed) {
        Ok(dealt) => dealt.into(),
        Err(GenerateError::NoneFound) => return Err(bad_input(say!("console-no-deal"))),
        Err(error) => return Err(bad_input(error)),
    };
    Ok(vec![say!("console-dealt", seed = quoted(&seed))])
}

pub fn arrange(arguments: &Arguments, draft: &mut Draft) -> Done {
    let how: Layout = arguments.word("LAYOUT").parse().map_err(bad_input)?;
    if draft.people.is_empty() {
        return Err(bad_input(say!("sandbox-empty")));
    }
    layout::arrange(draft, how);
    Ok(vec![say!("console-arranged", layout = how.name())])
}
