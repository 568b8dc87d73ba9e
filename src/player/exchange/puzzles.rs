//! The puzzles in progress, the settings and the records of Goods Exchange, as they are saved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::casebook::Casebook;
use crate::exchange::{AnswerSheet, Language, Preset, Puzzle, Records, Size};
use crate::player::drafts::{Drafts, Resumable};
use crate::store::{Document, Portable, data_in, merge};
use crate::words::{self, say};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::player) struct Started {
    #[serde(rename = "attempt")]
    pub sheet: AnswerSheet,
    pub daily: Option<Date>,
}

impl Started {
    pub fn is_untouched(&self) -> bool {
        self.sheet.placed().iter().all(Option::is_none)
            && self.sheet.shown().unwrap_or(0) == 0
            && self.sheet.ticked().is_empty()
    }

    /// Whether letting it go loses nothing that the records don't have.
    pub fn is_spent(&self) -> bool {
        self.is_untouched() || self.sheet.is_checked()
    }
}

impl Resumable for Started {
    fn is_rival_of(&self, other: &Self) -> bool {
        self.daily == other.daily
    }

    /// A checked puzzle has shown its answer, so no other form of it may be played on.
    fn covers(&self, rival: &Self) -> bool {
        match self.sheet.puzzle() == rival.sheet.puzzle() {
            true => self.sheet.is_checked() || rival.is_untouched(),
            false => rival.is_spent(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzles {
    pub(in crate::player) started: Drafts<Started>,
    /// Of the stories, as it was last chosen, and the interface's language at that time.
    language: Language,
    #[serde(default)]
    chosen_in: words::Language,
    /// Of the next puzzle.
    pub size: Size,
    pub memory: bool,
    pub records: Records,
    #[serde(default)]
    pub cases: Casebook,
}

impl Puzzles {
    /// That of the interface, unless the player has chosen another since it became so.
    pub fn language(&self) -> Language {
        match words::language() {
            interface if interface == self.chosen_in => self.language,
            words::Language::Chinese => Language::Chinese,
            words::Language::English => Language::English,
        }
    }

    pub fn set_language(&mut self, language: Language) {
        (self.language, self.chosen_in) = (language, words::language());
    }

    /// What Goods Exchange opens at, in a few words.
    pub fn progress(&self) -> String {
        let tally = self.records.overall();
        match self.started.find(|started| started.daily.is_none()).map(|started| started.sheet.puzzle()) {
            _ if self.cases.is_in_front => self.cases.in_hand().standing(),
            None | Some(Puzzle::Example) => say!("menu-exchange"),
            Some(_) => say!("menu-exchange-record", streak = tally.streak, best = tally.best_streak),
        }
    }

    pub fn has_daily(&self, date: Date) -> bool {
        self.started.find(|started| started.daily == Some(date)).is_some()
            || self.cases.files.find(|file| file.daily == Some(date)).is_some()
    }
}

impl Default for Puzzles {
    fn default() -> Self {
        let (started, language, chosen_in, records, cases) = Default::default();
        Self { started, language, chosen_in, size: Preset::Easy.size(), memory: false, records, cases }
    }
}

impl Document for Puzzles {
    const FILE: &str = "exchange.ron";
    const VERSION: u32 = 2;

    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.started.merge(&base.started, &theirs.started);
        let mut choice = (self.language, self.chosen_in);
        merge::value(&mut choice, &(base.language, base.chosen_in), &(theirs.language, theirs.chosen_in));
        (self.language, self.chosen_in) = choice;
        merge::value(&mut self.size, &base.size, &theirs.size);
        merge::value(&mut self.memory, &base.memory, &theirs.memory);
        self.records.merge(&theirs.records);
        self.cases.merge(&base.cases, &theirs.cases);
    }

    fn migrate(_version: u32, text: &str) -> ron::error::SpannedResult<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            attempt: AnswerSheet,
            daily: Option<(Date, AnswerSheet)>,
            language: Language,
            size: Size,
            memory: bool,
            records: Records,
        }
        let Version1 { attempt: sheet, daily, language, size, memory, records } = data_in(text)?;
        let daily = daily.map(|(date, sheet)| Started { sheet, daily: Some(date) });
        let started = Drafts([Started { sheet, daily: None }].into_iter().chain(daily).collect());
        Ok(Self {
            started,
            language,
            chosen_in: words::Language::English,
            size,
            memory,
            records,
            cases: Casebook::default(),
        })
    }
}

impl Portable for Puzzles {
    /// Every device deals the same cases, and one that was solved on either stays solved.
    fn take_in(&mut self, theirs: Self) {
        let mut verdicts = self.cases.records.clone();
        verdicts.keep_best_of(&theirs.cases.records);
        self.merge(&Self::default(), &theirs);
        self.cases.records = verdicts;
    }

    fn results(self) -> Self {
        let mut results = Self { records: self.records, ..Self::default() };
        results.cases.records = self.cases.records;
        results
    }
}
