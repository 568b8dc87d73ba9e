//! An attempt at Goods Exchange: hearing a story, answering it, and watching its replay.

pub mod case;
mod casebook;
mod puzzles;

use std::fmt;

use jiff::civil::Date;
pub use puzzles::Puzzles;
use puzzles::Started;

use super::Profile;
use crate::cursor::{Cursor, SteerError, Transport};
use crate::daily::{self, Outcome};
use crate::exchange::{AnswerSheet, Language, Puzzle, Size, TypedError};
use crate::words::say;

const SECONDS_A_STEP: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The example is being worked through, before the player has touched it.
    Working,
    /// The memory variant, at the start (0) or at a step (from 1).
    Telling(usize),
    Answering,
    Replaying,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Place {
        item: usize,
        person: usize,
    },
    Unplace(usize),
    Pairs(String),
    Clear,
    KeepRest,
    /// Ticks a step off, or takes its tick back.
    Tick(usize),
    Undo,
    /// From the working of the example, to answering it.
    TryExample,
    /// In the memory variant.
    TellNext,
    Check,
    Steer(Transport),
    SetLanguage(Language),
    /// A fresh puzzle of that size, with or without the memory variant.
    Start(Size, bool),
    Example,
    /// To the unfinished puzzle that a fresh one has put aside.
    GoBack,
    /// Switches to the puzzle that another running copy was on.
    TakeRival,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Changed,
    Checked {
        is_won: bool,
    },
    /// Another puzzle is on the table.
    Opened,
    RivalKept,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Pairs(TypedError),
    Steer(SteerError),
    StillWorking,
    NotWorking,
    StillTelling,
    Told,
    Checked,
    NotChecked,
    NoSuchItem,
    NothingToUndo,
    MustRemember,
    Complete,
    Incomplete,
    NothingPlaced,
    OnlyPuzzleToday,
    NothingPutAside,
    NoRival,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Pairs(error) => error.to_string(),
            Self::Steer(error) => error.to_string(),
            Self::StillWorking => say!("swap-still-working"),
            Self::NotWorking => say!("swap-not-working"),
            Self::StillTelling => say!("swap-still-telling"),
            Self::Told => say!("swap-told"),
            Self::Checked => say!("swap-checked"),
            Self::NotChecked => say!("swap-not-checked"),
            Self::NoSuchItem => say!("swap-no-such-item"),
            Self::NothingToUndo => say!("nothing-to-undo"),
            Self::MustRemember => say!("swap-must-remember"),
            Self::Complete => say!("swap-complete"),
            Self::Incomplete => say!("swap-incomplete"),
            Self::NothingPlaced => say!("swap-nothing-placed"),
            Self::OnlyPuzzleToday => say!("daily-only-one"),
            Self::NothingPutAside => say!("nothing-put-aside"),
            Self::NoRival => say!("rival-none"),
        })
    }
}

pub struct Attempt {
    started: Started,
    /// This puzzle among the kept ones.
    held: Option<Started>,
    /// Earlier placements, for undo.
    past: Vec<AnswerSheet>,
    /// In the working of the example, or the replay.
    cursor: Cursor,
    is_working: bool,
    rivals: usize,
    followed: Option<u64>,
    put_aside: Option<AnswerSheet>,
    /// The result of a daily whose answer is no longer kept. The replay then only shows what happened.
    recalled: Option<Outcome>,
}

impl Attempt {
    /// At that day's puzzle, or else at the latest ordinary one.
    pub fn open(daily: Option<Date>, profile: &mut Profile) -> Self {
        if let Some(day) = daily {
            profile.begin_daily(daily::Kind::Exchange, day);
        }
        let held = profile.puzzles.started.find(|started| started.daily == daily).cloned();
        let recalled = daily.filter(|_| held.is_none()).and_then(|day| profile.dailies.get(daily::Kind::Exchange, day));
        let fresh = || {
            let mut sheet = AnswerSheet::new(daily.map_or(Puzzle::Example, daily::exchange), false);
            if recalled.is_some() {
                sheet.check();
            }
            Started { sheet, daily }
        };
        let mut attempt = Self { recalled, ..Self::at(held.clone().unwrap_or_else(fresh), held) };
        profile.puzzles.cases.is_in_front &= daily.is_some();
        attempt.remember(profile);
        attempt
    }

    /// A puzzle that has been checked opens on its ending.
    fn at(started: Started, held: Option<Started>) -> Self {
        let steps = started.sheet.story().steps().len();
        let cursor = if started.sheet.is_checked() { Cursor::ended(steps) } else { Cursor::by_hand(0, steps) };
        let is_working = *started.sheet.puzzle() == Puzzle::Example && started.is_untouched();
        let (past, rivals, followed, put_aside, recalled) = Default::default();
        Self { started, held, past, cursor, is_working, rivals, followed, put_aside, recalled }
    }

    pub fn recalled(&self) -> Option<Outcome> {
        self.recalled
    }

    /// Whether there is an answer of the player's to mark right or wrong.
    pub fn is_marked(&self) -> bool {
        self.sheet().is_checked() && self.recalled.is_none()
    }

    /// Whether the example has come to its end, so that the cases are next.
    pub fn leads_to_cases(&self) -> bool {
        *self.sheet().puzzle() == Puzzle::Example
            && (self.sheet().is_checked() || self.is_working && self.cursor.is_at_end())
    }

    pub fn sheet(&self) -> &AnswerSheet {
        &self.started.sheet
    }

    pub fn daily(&self) -> Option<Date> {
        self.started.daily
    }

    pub fn replayed(&self) -> usize {
        self.cursor.at()
    }

    /// While the story is being stepped through.
    pub fn cursor(&self) -> Option<&Cursor> {
        self.shows_truth().then_some(&self.cursor)
    }

    pub fn phase(&self) -> Phase {
        let sheet = self.sheet();
        match sheet.shown() {
            _ if sheet.is_checked() => Phase::Replaying,
            _ if self.is_working => Phase::Working,
            Some(shown) if shown <= sheet.story().steps().len() => Phase::Telling(shown),
            _ => Phase::Answering,
        }
    }

    /// Whether the items are where the story has them after [`Self::replayed`] steps.
    pub fn shows_truth(&self) -> bool {
        matches!(self.phase(), Phase::Working | Phase::Replaying)
    }

    /// Whom each item is with just now.
    pub fn holders(&self) -> Vec<Option<usize>> {
        let sheet = self.sheet();
        let mut holders = vec![None; sheet.placed().len()];
        match self.phase() {
            Phase::Telling(0) => return (0..holders.len()).map(Some).collect(),
            Phase::Telling(_) => {}
            Phase::Working | Phase::Replaying => {
                return sheet.story().holders_after(self.replayed()).into_iter().map(Some).collect();
            }
            Phase::Answering => {
                for (person, item) in sheet.placed().iter().enumerate() {
                    item.iter().for_each(|&item| holders[item] = Some(person));
                }
            }
        }
        holders
    }

    /// Why `command` can't act now. Buttons are disabled for the same reasons.
    pub fn refusal(&self, command: &Command) -> Option<Refusal> {
        use Command::*;
        let sheet = self.sheet();
        let answers =
            matches!(command, Place { .. } | Unplace(_) | Pairs(_) | Clear | KeepRest | Tick(_) | Undo | Check);
        Some(match (command, self.phase()) {
            (_, Phase::Telling(_)) if answers => Refusal::StillTelling,
            (_, Phase::Working) if answers || matches!(command, TellNext) => Refusal::StillWorking,
            (TryExample, phase) if phase != Phase::Working => Refusal::NotWorking,
            (_, Phase::Replaying) if answers => Refusal::Checked,
            (TellNext, Phase::Answering | Phase::Replaying) => Refusal::Told,
            (&Place { item, .. }, _) if item >= sheet.placed().len() => Refusal::NoSuchItem,
            (Undo, _) if self.past.is_empty() => Refusal::NothingToUndo,
            (KeepRest, _) if sheet.shown().is_some() => Refusal::MustRemember,
            (KeepRest, _) if sheet.is_complete() => Refusal::Complete,
            (Clear, _) if sheet.placed().iter().all(Option::is_none) => Refusal::NothingPlaced,
            (Check, _) if !sheet.is_complete() => Refusal::Incomplete,
            (Steer(_), Phase::Telling(_) | Phase::Answering) => Refusal::NotChecked,
            (&Steer(transport), _) => Refusal::Steer(self.cursor.check(transport).err()?),
            (Start(..) | Example, _) if self.daily().is_some() => Refusal::OnlyPuzzleToday,
            (GoBack, _) if self.put_aside.is_none() => Refusal::NothingPutAside,
            (TakeRival, _) if self.rivals == 0 => Refusal::NoRival,
            _ => return None,
        })
    }

    pub fn apply(&mut self, command: Command, profile: &mut Profile) -> Result<Vec<Event>, Refusal> {
        self.refusal(&command).map_or(Ok(()), Err)?;
        let mut event = Event::Changed;
        match command {
            Command::Place { item, person } => self.answer(|sheet| sheet.place(item, person)),
            Command::Unplace(person) => self.answer(|sheet| sheet.unplace(person)),
            Command::Clear => self.answer(|sheet| (0..sheet.placed().len()).for_each(|person| sheet.unplace(person))),
            Command::KeepRest => self.answer(AnswerSheet::place_rest_at_home),
            Command::Pairs(text) => self.answer(|sheet| sheet.place_typed(&text)).map_err(Refusal::Pairs)?,
            Command::Tick(step) => self.answer(|sheet| sheet.tick_off(step)),
            Command::TryExample => (self.is_working, self.cursor) = (false, Cursor::default()),
            Command::Undo => self.past.pop().into_iter().for_each(|earlier| self.started.sheet = earlier),
            Command::TellNext => self.started.sheet.show_next(),
            Command::Check => event = self.check(profile),
            Command::Steer(transport) => self.cursor.steer(transport),
            Command::SetLanguage(language) => profile.puzzles.set_language(language),
            Command::Start(size, memory) => {
                (profile.puzzles.size, profile.puzzles.memory) = (size, memory);
                event = self
                    .start(AnswerSheet::new(Puzzle::Seeded { size, seed: profile.dice().seed(), index: 0 }, memory));
            }
            Command::Example => event = self.start(AnswerSheet::new(Puzzle::Example, false)),
            Command::GoBack => event = self.put_aside.take().map_or(event, |sheet| self.start(sheet)),
            Command::TakeRival => event = self.take_rival(profile),
        }
        self.remember(profile);
        Ok(vec![event])
    }

    /// Lets `seconds` pass: runs the replay, and keeps up with other running copies.
    pub fn tick(&mut self, seconds: f32, profile: &Profile) -> Vec<Event> {
        self.cursor.advance(seconds * profile.options.speed / SECONDS_A_STEP);
        let mut events = Vec::new();
        if self.followed != Some(profile.revision()) {
            let started = &profile.puzzles.started;
            if let Some(next) =
                started.successor(&self.held).filter(|next| next.sheet.puzzle() == self.sheet().puzzle())
            {
                *self = Self::at(next.clone(), Some(next.clone()));
                events.push(Event::Opened);
            }
            let rivals = started.rivals(&self.started, &self.held).count();
            events.extend((rivals > self.rivals).then_some(Event::RivalKept));
            (self.rivals, self.followed) = (rivals, Some(profile.revision()));
        }
        events
    }

    /// Changes the placement or the ticks, as a step to undo.
    fn answer<T>(&mut self, change: impl FnOnce(&mut AnswerSheet) -> T) -> T {
        let before = self.sheet().clone();
        let outcome = change(&mut self.started.sheet);
        self.past.extend(Some(before).filter(|before| *before != self.started.sheet));
        outcome
    }

    fn check(&mut self, profile: &mut Profile) -> Event {
        let Started { sheet, daily } = &mut self.started;
        sheet.check();
        match daily.zip(Outcome::of_sheet(sheet)) {
            Some((date, outcome)) => profile.record_daily(date, outcome),
            None => {
                let stamp = profile.stamp();
                profile.puzzles.records.add(sheet, stamp);
            }
        }
        self.cursor = Cursor::ending_first(sheet.story().steps().len());
        Event::Checked { is_won: sheet.is_won() }
    }

    fn start(&mut self, sheet: AnswerSheet) -> Event {
        let put_aside = if self.started.is_spent() { self.put_aside.take() } else { Some(self.sheet().clone()) };
        *self = Self { rivals: self.rivals, put_aside, ..Self::at(Started { sheet, daily: None }, self.held.take()) };
        Event::Opened
    }

    fn take_rival(&mut self, profile: &mut Profile) -> Event {
        if let Some(rival) = profile.puzzles.started.rivals(&self.started, &self.held).last().cloned() {
            if self.started.is_spent() {
                profile.puzzles.started.replace(&mut self.held, None);
            }
            *self = Self { rivals: self.rivals, ..Self::at(rival.clone(), Some(rival)) };
        }
        Event::Opened
    }

    fn remember(&mut self, profile: &mut Profile) {
        if self.recalled.is_none() && self.held.as_ref() != Some(&self.started) {
            profile.puzzles.started.replace(&mut self.held, Some(self.started.clone()));
        }
    }
}
