//! The sandbox: a drawing, what it amounts to, and which game in the library it is.

mod drawings;
mod explore;
mod standing;

use std::fmt;

pub use drawings::Drawings;
pub use explore::{Exploration, Topic};
pub use standing::Standing;

use super::{Change, Profile};
use crate::console::Effect;
use crate::dollar::generate::{GenerateError, Recipe};
use crate::dollar::layout::{self, Layout};
use crate::dollar::sketch::{Edit, Sheet, Sketch};
use crate::dollar::{BoardError, Draft, Game};
use crate::job::Task;
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// An edit, and whether it continues the last as one step to undo.
    Edit(Edit, bool),
    /// Adds to a person's value.
    Nudge(usize, i64),
    Undo,
    Redo,
    Clear,
    Arrange(Layout),
    Generate(Recipe, String),
    /// Puts another board, with its name, in place of this one.
    Load(String, Draft),
    /// A new puzzle becomes a new game. A new name or drawing updates the game that it is.
    Save,
    /// Replaces the game that this board was last saved as.
    SaveOver,
    /// Switches to another running copy's drawing.
    TakeRival,
}

impl Command {
    /// The sandbox's part in what the console has done.
    pub fn of(effect: &Effect) -> Option<Self> {
        match effect {
            Effect::Draw(sheet) => Some(Self::Edit(Edit::Replace(sheet.clone()), false)),
            Effect::Undo => Some(Self::Undo),
            Effect::Redo => Some(Self::Redo),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Edited,
    /// Another board is on the field, or this one is drawn afresh.
    Replaced,
    RivalKept,
    Failed(Refusal),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Board(BoardError),
    Generate(GenerateError),
    NothingToUndo,
    NothingToRedo,
    Empty,
    Apart(usize),
    NoDebt,
    NeverSaved,
    NoRival,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Board(error) => error.to_string(),
            Self::Generate(error) => error.to_string(),
            Self::NothingToUndo => say!("nothing-to-undo"),
            Self::NothingToRedo => say!("nothing-to-redo"),
            Self::Empty => say!("sandbox-empty"),
            Self::Apart(parts) => say!("sandbox-apart", parts),
            Self::NoDebt => say!("sandbox-no-debt"),
            Self::NeverSaved => say!("sandbox-never-saved"),
            Self::NoRival => say!("rival-none"),
        })
    }
}

#[derive(Default)]
pub struct Sandbox {
    sketch: Sketch,
    standing: Standing,
    /// A board that is being generated or arranged.
    making: Task<Result<Sheet, GenerateError>>,
    /// A game in the library, and the sheet that was just the same.
    twin: Option<(u32, Sheet)>,
    /// This drawing among the kept ones.
    held: Option<Sketch>,
    rivals: usize,
    followed: Option<u64>,
}

impl Sandbox {
    pub fn open(profile: &Profile) -> Self {
        let held = profile.drawings.sketches.0.first().cloned();
        let mut sandbox = Self { sketch: held.clone().unwrap_or_default(), held, ..Self::default() };
        sandbox.standing.update(sandbox.sketch.draft());
        sandbox
    }

    pub fn refusal(&self, command: &Command) -> Option<Refusal> {
        match command {
            Command::Undo if !self.sketch.can_undo() => Some(Refusal::NothingToUndo),
            Command::Redo if !self.sketch.can_redo() => Some(Refusal::NothingToRedo),
            Command::Clear | Command::Arrange(_) if self.sketch.draft().people.is_empty() => Some(Refusal::Empty),
            Command::SaveOver if self.saved_as().is_none() => Some(Refusal::NeverSaved),
            Command::Save | Command::SaveOver => self.standing.playable().err(),
            Command::TakeRival if self.rivals == 0 => Some(Refusal::NoRival),
            _ => None,
        }
    }

    pub fn apply(&mut self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        self.refusal(&command).map_or(Ok(()), Err)?;
        let (before, is_whole) = (self.sketch.sheet().clone(), matches!(command, Command::Edit(Edit::Replace(_), _)));
        match command {
            Command::Edit(edit, continues) => self.sketch.edit(edit, continues).map_err(Refusal::Board)?,
            Command::Nudge(person, by) => {
                let value = self.sketch.draft().people.get(person).map_or(0, |person| person.value);
                self.sketch.edit(Edit::SetValue(person, value.saturating_add(by)), false).map_err(Refusal::Board)?;
            }
            Command::Undo => self.sketch.undo(),
            Command::Redo => self.sketch.redo(),
            Command::Clear => self.replace(Sheet { lineage: profile.stamp(), ..Sheet::default() }),
            Command::Load(name, draft) => self.replace(Sheet { name, draft, lineage: profile.stamp() }),
            Command::Arrange(how) => {
                let mut sheet = self.sketch.sheet().clone();
                self.making = Task::start(move || {
                    layout::arrange(&mut sheet.draft, how);
                    Ok(sheet)
                });
                return Ok(Vec::new());
            }
            Command::Generate(recipe, seed) => {
                let lineage = profile.stamp();
                let sheet = move |game: Game| Sheet { name: game.name, draft: game.board.into(), lineage };
                self.making = Task::start(move || Game::generated(&recipe, &seed, 0).map(sheet));
                return Ok(Vec::new());
            }
            Command::Save | Command::SaveOver => {
                return self.save(command == Command::SaveOver, profile).map(|()| Vec::new());
            }
            Command::TakeRival => return Ok(self.take_rival(profile)),
        }
        // What was being made started from an earlier drawing, and would undo this edit.
        self.making = Task::default();
        self.changed(profile);
        let (now, before) = (self.sketch.sheet(), &before);
        let moved = now
            .draft
            .people
            .iter()
            .zip(&before.draft.people)
            .filter(|(now, before)| now.id == before.id && now.position != before.position);
        Ok(vec![if !is_whole && now.lineage == before.lineage && moved.count() < 2 {
            Event::Edited
        } else {
            Event::Replaced
        }])
    }

    /// Takes in the generator's, the solver's and storage's news.
    pub fn tick(&mut self, profile: &mut Profile) -> Vec<Event> {
        let mut events = self.follow(profile);
        match self.making.poll() {
            Some(Ok(sheet)) => {
                self.replace(sheet);
                self.changed(profile);
                events.push(Event::Replaced);
            }
            Some(Err(error)) => events.push(Event::Failed(Refusal::Generate(error))),
            None => {}
        }
        self.standing.poll();
        events
    }

    pub fn is_making(&self) -> bool {
        self.making.is_running()
    }

    pub fn is_thinking(&self) -> bool {
        self.is_making() || matches!(&self.standing, Standing::Playable(_, search) if search.is_running())
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn has_rival(&self) -> bool {
        self.rivals > 0
    }

    /// The game that this board was last saved as, and whether it is still just the same.
    pub fn saved_as(&self) -> Option<(u32, bool)> {
        let (number, saved) = self.twin.as_ref().filter(|(_, saved)| saved.lineage == self.sketch.sheet().lineage)?;
        Some((*number, saved == self.sketch.sheet()))
    }

    pub fn game(&self, profile: &Profile) -> Result<Game, Refusal> {
        let (board, par) = self.standing.playable()?;
        Ok(Game { par, created: Some(profile.now()), ..Game::new(self.sketch.sheet().title(), board.clone()) })
    }

    fn replace(&mut self, sheet: Sheet) {
        // Replacing is never refused.
        let _ = self.sketch.edit(Edit::Replace(sheet), false);
    }

    fn changed(&mut self, profile: &mut Profile) {
        self.standing.update(self.sketch.draft());
        self.find_twin(profile);
        profile.drawings.sketches.replace(&mut self.held, Some(self.sketch.for_saving()));
    }

    fn find_twin(&mut self, profile: &mut Profile) {
        let sheet = self.sketch.sheet();
        if let Some(number) =
            self.standing.playable().ok().and_then(|(board, _)| profile.library().twin(&sheet.title(), board))
        {
            self.twin = Some((number, sheet.clone()));
            Drawings::note_save(profile, number, sheet);
        } else if self.saved_as().is_none() {
            self.twin = profile.drawings.saved_as(sheet.lineage, profile.library());
        }
    }

    fn save(&mut self, over: bool, profile: &mut Profile) -> Result<(), Refusal> {
        let game = Box::new(self.game(profile)?);
        let is_same_puzzle =
            |number| profile.library().load(number).is_ok_and(|kept| kept.board.same_puzzle(&game.board));
        let change = match (self.saved_as(), &self.twin) {
            (Some((number, false)), Some((_, saved))) if over || is_same_puzzle(number) => {
                let name = Some(game.name.clone()).filter(|name| *name != saved.title());
                Change::Redraw { number, game, name }
            }
            (saved_as, _) => {
                let number =
                    saved_as.filter(|&(number, is_same)| is_same && is_same_puzzle(number)).map(|(number, _)| number);
                Change::Keep { game, number, win: None, announce: true }
            }
        };
        profile.save_game(change);
        Ok(())
    }

    fn take_rival(&mut self, profile: &mut Profile) -> Vec<Event> {
        let rival = profile.drawings.sketches.rivals(&self.sketch, &self.held).last().cloned();
        if self.sketch.draft().people.is_empty() {
            profile.drawings.sketches.replace(&mut self.held, None);
        }
        (self.sketch, self.held) = (rival.clone().unwrap_or_default(), rival);
        self.changed(profile);
        self.rivals = profile.drawings.sketches.rivals(&self.sketch, &self.held).count();
        vec![Event::Replaced]
    }

    fn follow(&mut self, profile: &mut Profile) -> Vec<Event> {
        let mut events = Vec::new();
        if self.followed.replace(profile.revision()) == Some(profile.revision()) {
            return events;
        }
        let sketches = &profile.drawings.sketches;
        if let Some(next) = if self.held.is_some() { sketches.successor(&self.held) } else { sketches.0.first() } {
            (self.sketch, self.held) = (next.clone(), Some(next.clone()));
            self.standing.update(self.sketch.draft());
            events.push(Event::Replaced);
        }
        self.twin.take_if(|(number, _)| profile.library().entry(*number).is_none());
        self.find_twin(profile);
        // A name that was changed in the library, and not here, is taken up.
        let library_name =
            self.saved_as().and_then(|(number, _)| profile.library().entry(number)).map(|entry| entry.name.clone());
        if let (Some(name), Some((_, saved))) = (library_name, &mut self.twin)
            && saved.title() != name
            && saved.name == self.sketch.sheet().name
        {
            saved.name.clone_from(&name);
            let _ = self.sketch.edit(Edit::Title(name), true);
            self.changed(profile);
        }
        let rivals = profile.drawings.sketches.rivals(&self.sketch, &self.held).count();
        events.extend((rivals > std::mem::replace(&mut self.rivals, rivals)).then_some(Event::RivalKept));
        events
    }
}
