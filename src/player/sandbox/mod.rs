//! The sandbox: a drawing, what it amounts to, and which game in the library it is.

mod drawings;
mod explore;
mod making;
mod standing;
mod typing;

use std::fmt;

pub use drawings::Drawings;
pub use explore::{Exploration, Topic};
pub use standing::{Reasoning, Standing};

use super::{Change, Profile};
use crate::console::Effect;
use crate::dollar::generate::{Deal, GenerateError, Recipe};
use crate::dollar::layout::Layout;
use crate::dollar::sketch::{Edit, Sheet, Sketch};
use crate::dollar::{BoardError, Draft, Game};
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// An edit, and whether it continues the last as one step to undo.
    Edit(Edit, bool),
    /// The whole text of the drawing, as it now stands.
    Type(String),
    Undo,
    Redo,
    Clear,
    Arrange(Layout),
    Generate(Recipe, String),
    Deal(Deal, String),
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
    /// By hand, in a place that the player chose.
    Edited,
    /// It is the same board, but anybody may have come, gone or moved.
    Shifted,
    /// Another board is on the field.
    Replaced,
    /// No deal was just as asked.
    DealtNearest,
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
    Alone,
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
            Self::Alone => say!("sandbox-alone"),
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
    making: making::Making,
    typing: Option<typing::Typing>,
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
            Command::Deal(..) if self.sketch.draft().people.len() == 1 => Some(Refusal::Alone),
            Command::Deal(..) => self.standing.board().err(),
            Command::TakeRival if self.rivals == 0 => Some(Refusal::NoRival),
            _ => None,
        }
    }

    pub fn apply(&mut self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        self.refusal(&command).map_or(Ok(()), Err)?;
        let lineage = self.sketch.sheet().lineage;
        let is_by_hand =
            matches!(&command, Command::Edit(edit, _) if !matches!(edit, Edit::Replace(_) | Edit::Insert(..)));
        match command {
            Command::Edit(edit, continues) => self.sketch.edit(edit, continues).map_err(Refusal::Board)?,
            Command::Type(text) => return Ok(self.take_text(text, profile)),
            Command::Undo => self.sketch.undo(),
            Command::Redo => self.sketch.redo(),
            Command::Clear => self.replace(Sheet { lineage: profile.stamp(), ..Sheet::default() }),
            Command::Load(name, draft) => self.replace(Sheet { name, draft, lineage: profile.stamp() }),
            Command::Arrange(how) => {
                self.arrange(how);
                return Ok(Vec::new());
            }
            Command::Generate(recipe, seed) => {
                self.generate(recipe, seed, profile.stamp());
                return Ok(Vec::new());
            }
            Command::Deal(deal, seed) => return self.deal(deal, &seed).map(|()| Vec::new()),
            Command::Save | Command::SaveOver => {
                return self.save(command == Command::SaveOver, profile).map(|()| Vec::new());
            }
            Command::TakeRival => return Ok(self.take_rival(profile)),
        }
        self.changed(profile);
        Ok(vec![match (self.sketch.sheet().lineage == lineage, is_by_hand) {
            (true, true) => Event::Edited,
            (true, false) => Event::Shifted,
            (false, _) => Event::Replaced,
        }])
    }

    /// Takes in the generator's, the solver's and storage's news.
    pub fn tick(&mut self, profile: &mut Profile) -> Vec<Event> {
        let mut events = self.follow(profile);
        events.extend(self.take_what_is_made(profile));
        self.standing.poll();
        events
    }

    pub fn is_thinking(&self) -> bool {
        self.is_making() || self.standing.is_thinking()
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
        // Both started from an earlier drawing, and would undo this change.
        (self.making, self.typing) = (None, None);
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
            (self.sketch, self.held, self.making, self.typing) = (next.clone(), Some(next.clone()), None, None);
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
