//! Changing the library. Each change reads the game afresh under the lock, so that two running copies lose nothing.

use std::collections::HashMap;
use std::iter::once;

use super::shelf::{DELETED, GAMES, key};
use super::{Entry, Library, LibraryError};
use crate::dollar::{Board, Game, Par, Play, formats};
use crate::store::StoreError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recorded {
    Added,
    AlreadyThere,
    /// The stored board has changed, and the play doesn't win on it.
    SetAside,
}

/// What an import did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub number: u32,
    /// Whether the library lacked the game itself.
    pub is_new: bool,
    /// How many plays it lacked.
    pub plays: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restored {
    Game,
    Plays(usize),
}

impl Library {
    /// Adds a game even if its puzzle is already there, and returns its number.
    pub fn add(&mut self, game: Game) -> Result<u32, LibraryError> {
        self.store.clone().locked(|| self.append(&game))
    }

    /// Adds a game, or if its puzzle is already there, the plays that are new.
    pub fn import(&mut self, game: Game) -> Result<Arrival, LibraryError> {
        Ok(self.import_alike(game, &[])?[0])
    }

    /// As if `game` and then each of `alike`, which have its puzzle, were imported in turn, but with one save.
    pub fn import_alike(&mut self, game: Game, alike: &[Game]) -> Result<Vec<Arrival>, LibraryError> {
        self.store.clone().locked(|| {
            let others_have_added = self.store.free_number(self.highest)? != self.highest + 1;
            if others_have_added {
                self.refresh();
            }
            let (number, is_new, gains) = match self.find(&game.board) {
                Some(number) => {
                    let merge = |known: &mut Game| Ok::<_, LibraryError>(merge(known, once(&game).chain(alike)));
                    (number, false, self.rewrite(number, merge)?)
                }
                None => {
                    let mut game = Game { par: None, ..game };
                    let gains = [vec![game.plays.len()], merge(&mut game, alike.iter())].concat();
                    (self.append(&game)?, true, gains)
                }
            };
            let arrival = |(place, plays)| Arrival { number, is_new: is_new && place == 0, plays };
            Ok(gains.into_iter().enumerate().map(arrival).collect())
        })
    }

    /// Runs many imports, with the bookkeeping done once.
    pub fn batch<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.refresh();
        let highest = self.highest;
        self.in_batch = true;
        let outcome = work(self);
        self.in_batch = false;
        if self.highest > highest {
            let _ = self.store.locked(|| {
                self.store.note_highest(self.highest);
                Ok::<_, StoreError>(())
            });
        }
        self.refresh();
        outcome
    }

    /// Records a win. `board` is the one that it was played on.
    pub fn record(&mut self, number: u32, board: &Board, play: Play) -> Result<Recorded, LibraryError> {
        self.change(number, |game| {
            let Some(record) = game.lacks(vec![play.record(board)]).pop() else { return Ok(Recorded::AlreadyThere) };
            let plays = game.plays.len();
            game.file(record);
            Ok(if game.plays.len() > plays { Recorded::Added } else { Recorded::SetAside })
        })
    }

    /// Keeps the par of `board`, unless the stored board has changed or its par says more.
    pub fn set_par(&mut self, number: u32, board: &Board, par: Par) -> Result<(), LibraryError> {
        self.change(number, |game| {
            if game.board.same_puzzle(board) && par.improves_on(game.par) {
                game.par = Some(par);
            }
            Ok(())
        })
    }

    /// Applies `edit` to the game as it is stored now. If that fails, nothing changes.
    pub fn change<T, E: From<LibraryError> + From<StoreError>>(
        &mut self,
        number: u32,
        edit: impl FnOnce(&mut Game) -> Result<T, E>,
    ) -> Result<T, E> {
        self.store.clone().locked(|| self.rewrite(number, edit))
    }

    /// Clears a game's plays until [`Self::restore`]. Returns how many there were.
    pub fn reset(&mut self, number: u32) -> Result<usize, LibraryError> {
        self.change(number, |game| Ok(game.reset()))
    }

    /// Takes a game out of the library until [`Self::restore`].
    pub fn delete(&mut self, number: u32) -> Result<(), LibraryError> {
        let (from, to) = (key(GAMES, number), key(DELETED, number));
        self.store.locked(|| {
            if !self.store.holds(GAMES, number)? {
                return Err(self.missing(number));
            }
            if self.store.holds(DELETED, number)? && self.store.read(&to)? != self.store.read(&from)? {
                return Err(self
                    .store
                    .cant_write(&to, &std::io::Error::other(crate::words::say!("store-place-taken")))
                    .into());
            }
            Ok(self.store.move_to_deleted(number)?)
        })?;
        self.refresh();
        Ok(())
    }

    /// Brings back a deleted game, or else the plays that were reset.
    pub fn restore(&mut self, number: u32) -> Result<Restored, LibraryError> {
        self.store.clone().locked(|| {
            if !self.store.holds(GAMES, number)? && self.store.holds(DELETED, number)? {
                self.store.rename(&key(DELETED, number), &key(GAMES, number))?;
                self.refresh();
                return Ok(Restored::Game);
            }
            self.rewrite(number, |game| match game.cleared.len() {
                0 => Err(LibraryError::NothingToRestore(number)),
                _ => Ok(Restored::Plays(game.restore())),
            })
        })
    }

    // From here on, the caller holds the lock.

    fn append(&mut self, game: &Game) -> Result<u32, LibraryError> {
        let number = self.store.free_number(self.highest)?;
        if number != self.highest + 1 {
            self.refresh();
        }
        self.write(number, game)?;
        if !self.in_batch {
            self.store.note_highest(self.highest);
        }
        Ok(number)
    }

    fn rewrite<T, E: From<LibraryError> + From<StoreError>>(
        &mut self,
        number: u32,
        edit: impl FnOnce(&mut Game) -> Result<T, E>,
    ) -> Result<T, E> {
        let before = self.load(number)?;
        let mut game = before.clone();
        let outcome = edit(&mut game)?;
        if game != before {
            self.write(number, &game)?;
        }
        Ok(outcome)
    }

    pub(super) fn write(&mut self, number: u32, game: &Game) -> Result<(), StoreError> {
        let key = key(GAMES, number);
        self.store.write(&key, &formats::to_ron(game))?;
        // Without a stamp, the next refresh just reads the file again.
        let entry = Entry::of(number, game, self.store.stamp(&key).ok().flatten().unwrap_or_default());
        match self.place(number) {
            Ok(place) => self.entries[place] = entry,
            Err(place) => self.entries.insert(place, entry),
        }
        self.highest = self.highest.max(number);
        self.unindexed += 1;
        self.revision += 1;
        Ok(())
    }
}

/// Files in `known` the plays that it lacks. Returns how many came from each game.
fn merge<'a>(known: &mut Game, games: impl Iterator<Item = &'a Game>) -> Vec<usize> {
    let records = |game: &Game| [game.records(), game.set_aside.clone()].concat();
    let mut held = HashMap::new();
    records(known).iter().for_each(|record| *held.entry((record.date, record.runs())).or_insert(0usize) += 1);
    let gain = |game| {
        let (mut offered, mut gain) = (HashMap::new(), 0);
        for record in records(game) {
            let key = (record.date, record.runs());
            let (held, offered) = (held.entry(key.clone()).or_insert(0), offered.entry(key).or_insert(0));
            *offered += 1;
            if offered > held {
                (*held, gain) = (*offered, gain + 1);
                known.file(record);
            }
        }
        gain
    };
    games.map(gain).collect()
}
