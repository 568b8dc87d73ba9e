//! Everything that a player has, as this running copy knows it.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use jiff::civil::{Date, DateTime};

use super::change::{Change, News};
use super::documents::Documents;
use super::kept::{Copying, Syncing};
use super::queue::{Pending, SaveQueue, Trouble};
use crate::daily::{Kind, Outcome, Streak};
use crate::seed::Dice;
use crate::store::{Library, Store, StoreError};

/// The local date and time.
pub type Clock = Arc<dyn Fn() -> DateTime + Send + Sync>;

pub struct Profile {
    documents: Documents,
    /// As the last batch left it.
    library: Library,
    queue: SaveQueue,
    news: Vec<News>,
    wants_everything: bool,
    /// Goes up whenever storage has brought something new, so that what is open can follow.
    revision: u64,
    clock: Clock,
    dice: Dice,
    last_stamp: u64,
}

impl Profile {
    /// `seed` must differ between running copies.
    pub fn open(store: Store, clock: Clock, seed: &str) -> Self {
        Self {
            documents: Documents::load(&store),
            library: Library::open(store),
            queue: SaveQueue::default(),
            news: Vec::new(),
            wants_everything: false,
            revision: 0,
            clock,
            dice: Dice::new("profile", seed, 0),
            last_stamp: 0,
        }
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn now(&self) -> DateTime {
        (self.clock)()
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }

    pub fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// A number that no other event has, here or in another copy, and that grows with time.
    pub(super) fn stamp(&mut self) -> u64 {
        let seconds = self.now().duration_since(jiff::civil::date(2020, 1, 1).into()).as_secs().max(0).unsigned_abs();
        self.last_stamp =
            (self.last_stamp | ((1 << 20) - 1)).saturating_add(1).max(seconds << 30) | self.dice.below(1 << 20) as u64;
        self.last_stamp
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// Yesterday, if its puzzle was begun then and not finished.
    pub fn daily_in_hand(&self, kind: Kind) -> Option<Date> {
        let day = self.today().yesterday().ok().filter(|&day| self.dailies.get(kind, day).is_none())?;
        self.daily_counts(kind, day).then_some(day)
    }

    /// Whether that day's result is part of the streak, or would be if it were played now.
    pub fn daily_counts(&self, kind: Kind, day: Date) -> bool {
        let (today, is_played) = (self.today(), self.dailies.get(kind, day).is_some());
        self.dailies.counts(kind, day, today) && (day >= today || is_played || self.has_begun_daily(kind, day))
    }

    /// Call before the game keeps anything of the puzzle that it is opening.
    pub(super) fn begin_daily(&mut self, kind: Kind, day: Date) {
        let today = self.today();
        if day < today && !self.has_begun_daily(kind, day) {
            self.dailies.note_opening(kind, day, today);
        }
    }

    pub(super) fn record_daily(&mut self, day: Date, outcome: Outcome) {
        let today = self.today();
        self.dailies.record(day, outcome, today);
    }

    pub fn has_begun_daily(&self, kind: Kind, day: Date) -> bool {
        match kind {
            Kind::Dollar => self.unfinished.has_daily(day),
            Kind::Millionaire => self.rounds.has_daily(day),
            Kind::Exchange => self.puzzles.has_daily(day),
        }
    }

    pub fn streak(&self, kind: Kind) -> Streak {
        self.dailies.streak(kind, self.today(), self.daily_in_hand(kind))
    }

    pub fn change(&mut self, change: Change) {
        self.queue.push(change);
    }

    /// Runs `work` on the library off the frame, in its turn.
    pub fn errand<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Library) -> T + Send + Sync + 'static,
    ) -> Pending<T> {
        let (errand, answer) = Pending::of(work);
        self.queue.send(errand);
        answer
    }

    /// Has the next batch read what other copies have saved, and try again whatever has failed.
    pub fn catch_up(&mut self) {
        if !std::mem::replace(&mut self.wants_everything, true) {
            self.errand(Library::refresh);
        }
    }

    /// Moves a document's damaged file out of the way, so that what has been played since can be saved.
    pub fn start_afresh(&mut self, document: &'static str) -> Pending<Result<String, StoreError>> {
        self.catch_up();
        self.errand(move |library| library.store().set_aside(document))
    }

    /// What would be lost if the program ended now, as far as no running batch has it.
    pub(super) fn unsaved(&self) -> (Vec<Change>, Vec<Copying>) {
        (self.queue.waiting(), self.all().map(Syncing::copying).into())
    }

    pub fn is_saving(&self) -> bool {
        self.queue.is_running()
    }

    /// Whether somebody is waiting on the queue, as opposed to a document that has merely changed.
    pub fn has_urgent_work(&self) -> bool {
        self.queue.has_new_work()
    }

    pub fn has_work(&self) -> bool {
        self.has_urgent_work() || self.all().iter().any(|document| document.is_touched())
    }

    /// Starts a batch, unless one is running.
    pub fn start_saving(&mut self) {
        if self.is_saving() || !self.has_work() {
            return;
        }
        let everything = std::mem::take(&mut self.wants_everything);
        let due = self
            .all_mut()
            .into_iter()
            .filter(|document| everything || document.is_touched() || document.trouble().is_some());
        let documents = due.map(Syncing::begin).collect();
        self.queue.start(self.library.clone(), documents);
    }

    /// Takes in the running batch, if it has finished.
    pub fn poll_saving(&mut self) {
        let Some((library, news)) = self.queue.poll() else { return };
        let changed = self.all_mut().map(Syncing::finish);
        self.revision += u64::from(changed.contains(&true) || library.revision() != self.library.revision());
        self.library = library;
        self.news.extend(news);
    }

    /// Saves now, and waits for it.
    pub fn flush(&mut self) {
        while self.is_saving() || self.has_work() {
            self.start_saving();
            std::thread::yield_now();
            self.poll_saving();
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// What is not saved comes first.
    pub fn troubles(&self) -> Vec<Trouble> {
        let mut troubles: Vec<_> =
            self.queue.troubles().chain(self.all().into_iter().filter_map(Syncing::trouble)).collect();
        troubles.sort_by_key(|trouble| !trouble.is_unsaved);
        troubles
    }
}

impl Deref for Profile {
    type Target = Documents;

    fn deref(&self) -> &Documents {
        &self.documents
    }
}

impl DerefMut for Profile {
    fn deref_mut(&mut self) -> &mut Documents {
        &mut self.documents
    }
}
