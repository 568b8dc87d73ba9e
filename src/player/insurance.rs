//! A level of Insurance in progress: placing dollars, hints, testing them, and what is recorded.

use super::Profile;
use super::dollar::Event;
use crate::cursor::{SteerError, Transport};
use crate::dollar::campaign::Level;
use crate::dollar::coach::{Focus, Picture, Slideshow, tallies, who};
use crate::dollar::insurance::{Insurance, Outcome};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Place(usize),
    Remove(usize),
    Clear,
    Undo,
    Redo,
    /// Gives advice, and then follows it.
    Hint,
    Test,
    Steer(Transport),
    /// From the test, back to the dollars as they were placed.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", say!("insure-none-left"))]
    NoDollarsLeft,
    #[error("{}", say!("insure-has-none"))]
    HasNone,
    #[error("{}", say!("insure-nothing-placed"))]
    NothingPlaced,
    #[error("{}", say!("nothing-to-undo"))]
    NothingToUndo,
    #[error("{}", say!("nothing-to-redo"))]
    NothingToRedo,
    #[error("{}", say!("insure-in-test"))]
    InTest,
    #[error(transparent)]
    Steer(SteerError),
}

pub struct Attempt {
    puzzle: Insurance,
    past: Vec<Insurance>,
    undone: Vec<Insurance>,
    /// The command that a hint advises.
    advice: Option<Command>,
    /// Found at the first hint.
    best_placements: Vec<Vec<i64>>,
    /// The test being shown, and its stars if the town survived.
    test: Option<(Slideshow, Option<u8>)>,
}

impl Attempt {
    pub fn open(level: &'static Level, profile: &Profile) -> Self {
        let mut puzzle = Insurance::new(level);
        for (person, &dollars) in profile.unfinished.placements.get(level.id).into_iter().flatten().enumerate() {
            (0..dollars).take_while(|_| puzzle.place(person)).count();
        }
        Self { puzzle, past: Vec::new(), undone: Vec::new(), advice: None, best_placements: Vec::new(), test: None }
    }

    pub fn puzzle(&self) -> &Insurance {
        &self.puzzle
    }

    pub fn advice(&self) -> Option<Command> {
        self.advice
    }

    pub fn slideshow(&self) -> Option<&Slideshow> {
        self.test.as_ref().map(|(slideshow, _)| slideshow)
    }

    /// Once a test that was survived has been shown to its end.
    pub fn stars(&self) -> Option<u8> {
        self.test.as_ref().filter(|(slideshow, _)| slideshow.cursor().is_at_end())?.1
    }

    pub fn is_hinted(&self, profile: &Profile) -> bool {
        profile.unfinished.has_seen(self.puzzle.board())
    }

    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        use Command::*;
        Some(match (command, self.slideshow()) {
            (Steer(transport), Some(slideshow)) => Refusal::Steer(slideshow.cursor().check(transport).err()?),
            (Steer(_) | Close, None) => Refusal::Steer(SteerError::NoSteps),
            (Place(_) | Remove(_) | Clear | Hint | Test, Some(_)) => Refusal::InTest,
            (Place(_), _) if self.puzzle.dollars_left() == 0 => Refusal::NoDollarsLeft,
            (Remove(person), _) if self.puzzle.placed().get(person).is_none_or(|&held| held == 0) => Refusal::HasNone,
            (Clear | Test, _) if self.puzzle.dollars() == 0 => Refusal::NothingPlaced,
            (Undo, _) if self.past.is_empty() => Refusal::NothingToUndo,
            (Redo, _) if self.undone.is_empty() => Refusal::NothingToRedo,
            _ => return None,
        })
    }

    pub fn apply(&mut self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        self.refusal(command).map_or(Ok(()), Err)?;
        let (test, mut passed) = (self.test.take(), Vec::new());
        match (command, self.advice.take()) {
            (Command::Place(person), _) => self.change(|puzzle| _ = puzzle.place(person)),
            (Command::Remove(person), _) => self.change(|puzzle| _ = puzzle.remove(person)),
            (Command::Clear, _) => self.change(Insurance::clear),
            (Command::Undo, _) => {
                self.undone.extend(self.past.pop().map(|old| std::mem::replace(&mut self.puzzle, old)))
            }
            (Command::Redo, _) => {
                self.past.extend(self.undone.pop().map(|new| std::mem::replace(&mut self.puzzle, new)))
            }
            (Command::Hint, Some(advised)) => return self.apply(advised, profile),
            (Command::Hint, None) => self.advise(profile),
            (Command::Test, _) => self.test = Some(self.run_test(profile)),
            (Command::Steer(transport), _) => {
                self.test = test;
                passed.extend(
                    self.test.as_mut().and_then(|(slideshow, _)| slideshow.steer(transport)).into_iter().flatten(),
                );
            }
            (Command::Close, _) => {}
        }
        // Testing the same dollars again is no new win, so a hint counts until a won level has been cleared.
        if self.puzzle.dollars() == 0 && self.advice.is_none() && profile.campaign.stars(self.puzzle.level()) > 0 {
            profile.unfinished.forget_sight(self.puzzle.board());
        }
        profile.unfinished.placements.insert(self.puzzle.level().id.to_owned(), self.puzzle.placed().to_vec());
        Ok(Event::of_moves(passed).into_iter().chain(self.verdict()).collect())
    }

    /// Lets `seconds` pass, in which the test plays on.
    pub fn tick(&mut self, seconds: f32) -> Vec<Event> {
        let passed = self.test.as_mut().and_then(|(slideshow, _)| slideshow.advance(seconds));
        let Some(mut events) = passed.map(Event::of_moves) else { return Vec::new() };
        events.extend(self.verdict());
        events
    }

    fn change(&mut self, change: impl FnOnce(&mut Insurance)) {
        self.past.push(self.puzzle.clone());
        self.undone.clear();
        change(&mut self.puzzle);
    }

    fn advise(&mut self, profile: &mut Profile) {
        profile.unfinished.note_sight(self.puzzle.board());
        if self.best_placements.is_empty() {
            self.best_placements = self.puzzle.best_placements();
        }
        self.advice = Some(match self.puzzle.advice(&self.best_placements) {
            Some((person, 1..)) => Command::Place(person),
            Some((person, _)) => Command::Remove(person),
            None => Command::Test,
        });
    }

    fn verdict(&self) -> Option<Event> {
        let (_, stars) = self.test.as_ref().filter(|(slideshow, _)| slideshow.cursor().is_at_end())?;
        Some(stars.map_or(Event::Slipped, |stars| Event::Won { stars }))
    }

    /// The stars are recorded at once, so that leaving during the slideshow loses nothing.
    fn run_test(&self, profile: &mut Profile) -> (Slideshow, Option<u8>) {
        let (trial, board) = (self.puzzle.test(), self.puzzle.board());
        let words = || say!("insure-debt-lands", who = who(board, trial.debtor));
        let slideshow = Slideshow::new(Picture::new(&trial.values, Focus::Marked(vec![trial.debtor]), words));
        match trial.outcome {
            Outcome::Survived { rescue, stars } => {
                let stars = if self.is_hinted(profile) { stars.min(2) } else { stars };
                profile.campaign.record(self.puzzle.level(), self.puzzle.dollars().unsigned_abs(), stars);
                profile.unfinished.is_overtaken = true;
                (slideshow.then_script(board, &tallies(trial.values.len(), rescue)).then_whole(), Some(stars))
            }
            Outcome::Ruined(reduced) => (slideshow.then_fire(board, &reduced), None),
        }
    }
}
