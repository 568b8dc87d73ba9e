//! A case in progress: making notes, giving one answer, and going through what really happened.

use std::fmt;

use jiff::civil::Date;

use super::casebook::File;
use crate::cursor::{Cursor, SteerError, Transport};
use crate::daily::{self, Outcome};
use crate::exchange::case::{Case, Docket, GRADED, Notes, Question, Verdict};
use crate::player::Profile;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Names a step as the false one, or turns to a smudged one.
    Choose(usize),
    /// Puts a person in the smudge that is being filled, or takes them out of it.
    Name(usize),
    /// Two people's items, in the notes.
    Swap(usize, usize),
    NotesToStart,
    NotesToEnding,
    Tick(usize),
    Undo,
    Hint,
    Check,
    Steer(Transport),
    /// On from a case that is solved, or to another like one that was missed.
    Next,
    /// Any grade. [`GRADED`] is the endless cases.
    Open(usize),
    /// Past the easy grades.
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Changed,
    Closed(Verdict),
    Opened,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Steer(SteerError),
    Closed,
    StillOpen,
    NotHere,
    NotSmudged,
    AsksForStep,
    NoStepChosen,
    NamesMissing,
    NothingToUndo,
    Hinted,
    NothingToSkip,
    OnlyCaseToday,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Steer(error) => error.to_string(),
            Self::Closed => say!("case-closed"),
            Self::StillOpen => say!("case-still-open"),
            Self::NotHere => say!("case-not-here"),
            Self::NotSmudged => say!("case-not-smudged"),
            Self::AsksForStep => say!("case-asks-for-step"),
            Self::NoStepChosen => say!("case-no-step"),
            Self::NamesMissing => say!("case-names-missing"),
            Self::NothingToUndo => say!("nothing-to-undo"),
            Self::Hinted => say!("case-hinted"),
            Self::NothingToSkip => say!("case-nothing-to-skip"),
            Self::OnlyCaseToday => say!("daily-only-one"),
        })
    }
}

pub struct Attempt {
    case: Case,
    file: File,
    /// Earlier notes, for undo.
    past: Vec<Notes>,
    /// The blank of the theory that is being filled.
    blank: usize,
    cursor: Cursor,
    followed: u64,
    /// The result of a daily whose notes are no longer kept. The case then only shows what happened.
    recalled: Option<Outcome>,
}

impl Attempt {
    /// At that day's case if it has one, or else at the one in hand.
    pub fn open(day: Option<Date>, profile: &mut Profile) -> Self {
        if let Some(day) = day {
            profile.begin_daily(daily::Kind::Exchange, day);
        }
        let mut attempt = match day.and_then(daily::case) {
            Some(docket) => Self::at(docket, day, profile),
            None => Self::at(profile.puzzles.cases.in_hand(), None, profile),
        };
        profile.puzzles.cases.is_in_front |= attempt.daily().is_none();
        attempt.remember(profile);
        attempt
    }

    fn at(docket: Docket, daily: Option<Date>, profile: &Profile) -> Self {
        let case = Case::new(&docket);
        let kept = profile.puzzles.cases.file(&docket).map(|file| file.notes.clone()).filter(|notes| notes.fit(&case));
        let recalled = daily.filter(|_| kept.is_none()).and_then(|day| profile.dailies.get(daily::Kind::Exchange, day));
        let mut notes = kept.unwrap_or_else(|| Notes::blank(&case));
        if recalled.is_some() {
            (notes.theory, notes.closed) = (case.answer(), true);
        }
        let (blank, cursor) =
            (notes.first_gap(&case).unwrap_or(0), Cursor::by_hand(case.hidden()[0] + 1, case.steps().len()));
        let file = File { docket, daily, notes };
        Self { case, file, past: Vec::new(), blank, cursor, followed: profile.revision(), recalled }
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn docket(&self) -> &Docket {
        &self.file.docket
    }

    pub fn notes(&self) -> &Notes {
        &self.file.notes
    }

    pub fn daily(&self) -> Option<Date> {
        self.file.daily
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self.recalled {
            Some(Outcome::Case(verdict)) => Some(verdict),
            _ => self.notes().verdict(&self.case),
        }
    }

    pub fn recalled(&self) -> Option<Outcome> {
        self.recalled
    }

    /// The blank of the theory that a name goes into.
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// How many steps the replay has shown, once the case is closed. It starts at the first hidden step.
    pub fn replayed(&self) -> Option<usize> {
        self.cursor().map(Cursor::at)
    }

    pub fn cursor(&self) -> Option<&Cursor> {
        self.notes().closed.then_some(&self.cursor)
    }

    /// Whom each item is with: in the notes, or in the replay.
    pub fn holders(&self) -> Vec<usize> {
        if let Some(told) = self.replayed() {
            return self.case.holders_after(told);
        }
        let mut holders = self.notes().scratch.clone();
        self.notes().scratch.iter().enumerate().for_each(|(person, &item)| holders[item] = person);
        holders
    }

    /// Why `command` can't act now. Buttons are disabled for the same reasons.
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        use Command::*;
        let (case, notes) = (&self.case, self.notes());
        let (people, asks_for_step) = (notes.scratch.len(), case.question() == Question::FalseStep);
        Some(match command {
            Next | Open(_) | Skip if self.daily().is_some() => Refusal::OnlyCaseToday,
            Skip if self.docket().harder().is_none() => Refusal::NothingToSkip,
            Next | Steer(_) if !notes.closed => Refusal::StillOpen,
            Steer(transport) => Refusal::Steer(self.cursor.check(transport).err()?),
            Next | Open(_) | Skip => return None,
            _ if notes.closed => Refusal::Closed,
            Choose(step) | Tick(step) if step >= case.steps().len() => Refusal::NotHere,
            Name(person) if person >= people => Refusal::NotHere,
            Swap(a, b) if a.max(b) >= people => Refusal::NotHere,
            Choose(step) if !asks_for_step && !case.is_smudged(step) => Refusal::NotSmudged,
            Name(_) if asks_for_step => Refusal::AsksForStep,
            Undo if self.past.is_empty() => Refusal::NothingToUndo,
            Hint if notes.hinted => Refusal::Hinted,
            Check if notes.first_gap(case).is_some() && asks_for_step => Refusal::NoStepChosen,
            Check if notes.first_gap(case).is_some() => Refusal::NamesMissing,
            _ => return None,
        })
    }

    pub fn apply(&mut self, command: Command, profile: &mut Profile) -> Result<Event, Refusal> {
        self.refusal(command).map_or(Ok(()), Err)?;
        let mut event = Event::Changed;
        match command {
            Command::Choose(step) if self.case.is_smudged(step) => {
                self.blank = self.case.hidden().partition_point(|&at| at < step)
            }
            Command::Choose(step) => self.note(|notes| notes.theory = vec![vec![step]]),
            Command::Name(person) => self.name(person),
            Command::Swap(a, b) => self.note(|notes| notes.scratch.swap(a, b)),
            Command::NotesToStart => self.start_notes_from((0..self.notes().scratch.len()).collect()),
            Command::NotesToEnding => self.start_notes_from(self.case.story().answer()),
            Command::Tick(step) => self.note(|notes| _ = notes.ticked.remove(&step) || notes.ticked.insert(step)),
            Command::Undo => {
                let hinted = self.notes().hinted;
                self.past.pop().into_iter().for_each(|earlier| self.file.notes = Notes { hinted, ..earlier });
                self.blank = self.notes().first_gap(&self.case).unwrap_or(self.blank);
            }
            Command::Hint => self.file.notes.hinted = true,
            Command::Check => event = self.close(profile),
            Command::Steer(transport) => self.cursor.steer(transport),
            Command::Next => {
                let step_up = usize::from(self.verdict() != Some(Verdict::Missed));
                event = self.turn_to(self.docket().grade.saturating_add(step_up), profile);
            }
            Command::Open(grade) => event = self.turn_to(grade, profile),
            Command::Skip => event = self.turn_to(self.docket().harder().unwrap_or(GRADED), profile),
        }
        self.remember(profile);
        Ok(event)
    }

    /// Takes up what another running copy has done with this case.
    pub fn follow(&mut self, profile: &Profile) -> Option<Event> {
        let has_news = std::mem::replace(&mut self.followed, profile.revision()) != profile.revision();
        let File { docket, daily, .. } =
            profile.puzzles.cases.file(self.docket()).filter(|file| has_news && **file != self.file)?;
        *self = Self::at(docket.clone(), *daily, profile);
        Some(Event::Opened)
    }

    /// Changes the notes, as a step to undo.
    fn note(&mut self, change: impl FnOnce(&mut Notes)) {
        let before = self.notes().clone();
        change(&mut self.file.notes);
        self.past.extend(Some(before).filter(|before| *before != self.file.notes));
    }

    fn start_notes_from(&mut self, scratch: Vec<usize>) {
        self.note(|notes| (notes.scratch, notes.ticked) = (scratch, Default::default()));
    }

    /// A third name pushes out the first, and a second turns to the smudge that still lacks one.
    fn name(&mut self, person: usize) {
        let blank = self.blank;
        self.note(|notes| {
            let named = &mut notes.theory[blank];
            match named.iter().position(|&other| other == person) {
                Some(place) => _ = named.remove(place),
                None => *named = named.last().copied().into_iter().chain([person]).collect(),
            }
        });
        if self.notes().theory[blank].len() == 2 {
            self.blank = self.notes().first_gap(&self.case).unwrap_or(blank);
        }
    }

    fn close(&mut self, profile: &mut Profile) -> Event {
        self.file.notes.closed = true;
        let verdict = self.verdict().unwrap_or(Verdict::Missed);
        match self.daily() {
            Some(date) => profile.record_daily(date, Outcome::Case(verdict)),
            None => profile.puzzles.cases.records.add(self.docket(), verdict),
        }
        Event::Closed(verdict)
    }

    fn turn_to(&mut self, grade: usize, profile: &mut Profile) -> Event {
        let book = &mut profile.puzzles.cases;
        book.files.0.retain(|file| file.daily.is_some() || !file.notes.closed);
        *self = Self::at(book.records.fresh(grade.min(GRADED)), None, profile);
        Event::Opened
    }

    fn remember(&mut self, profile: &mut Profile) {
        if self.recalled.is_none() && profile.puzzles.cases.files.0.first() != Some(&self.file) {
            let mut held = profile.puzzles.cases.file(self.docket()).cloned();
            profile.puzzles.cases.files.replace(&mut held, Some(self.file.clone()));
        }
    }
}
