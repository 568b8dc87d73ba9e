//! Erasing the deleted games, which has to work when there is no room left.

use super::shelf::{DELETED, Ledger, key, number_in};
use super::{Library, LibraryError};
use crate::store::{Store, StoreError};

impl Library {
    /// Erases every deleted game for good, and returns how many there were. Their numbers stay taken.
    pub fn purge(&mut self) -> Result<usize, LibraryError> {
        let erased = self.store.locked(|| self.store.erase_deleted());
        self.refresh();
        Ok(erased?)
    }
}

impl Store {
    /// The highest goes last: until the ledger has its number, its file is what keeps the number from being reused.
    fn erase_deleted(&self) -> Result<usize, StoreError> {
        let mut numbers: Vec<_> = self.list(DELETED)?.iter().filter_map(|key| number_in(DELETED, key)).collect();
        numbers.sort_unstable();
        let Some((&highest, others)) = numbers.split_last() else { return Ok(0) };
        others.iter().try_for_each(|&number| self.erase(number))?;
        let is_noted = self.load::<Ledger>()?.is_some_and(|ledger| ledger.highest >= highest);
        if !is_noted && self.put(&Ledger { highest }).is_err() {
            // An empty file needs no room, and still holds the number.
            self.write(&key(DELETED, highest), "")?;
            self.put(&Ledger { highest })?;
        }
        self.erase(highest).map(|()| numbers.len())
    }

    fn erase(&self, number: u32) -> Result<(), StoreError> {
        let key = key(DELETED, number);
        self.0.storage.remove(&key).map_err(|error| self.cant_write(&key, &error))
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;
    use crate::dollar::Game;
    use crate::dollar::testing::board;
    use crate::store::{Memory, Storage};

    fn pair(debt: i64) -> Game {
        Game::new("Pair", board(&[100, -debt], &[(0, 1)]))
    }

    fn open(storage: impl Storage) -> Library {
        Library::open_with(Store::new(storage), || vec![pair(1)])
    }

    /// Games 1 to 3, of which some are deleted, and a ledger that may have missed the last saves.
    fn shelf(deleted: &[u32], noted: u32) -> Memory {
        let memory = Memory::default();
        let mut library = open(memory.clone());
        assert_eq!([library.add(pair(2)), library.add(pair(3))], [Ok(2), Ok(3)]);
        deleted.iter().for_each(|&number| library.delete(number).unwrap());
        library.store.put(&Ledger { highest: noted }).unwrap();
        memory
    }

    /// Has no room for any text until the deleted games have given up theirs.
    struct Brimful(Memory);

    impl Storage for Brimful {
        fn read(&self, key: &str) -> io::Result<Option<String>> {
            self.0.read(key)
        }

        fn write(&self, key: &str, text: &str) -> io::Result<()> {
            let is_full = self.list(DELETED)?.iter().any(|key| self.read(key).unwrap() != Some(String::new()));
            if is_full && !text.is_empty() { Err(io::ErrorKind::StorageFull.into()) } else { self.0.write(key, text) }
        }

        fn remove(&self, key: &str) -> io::Result<()> {
            self.0.remove(key)
        }

        fn rename(&self, from: &str, to: &str) -> io::Result<()> {
            self.0.rename(from, to)
        }

        fn list(&self, folder: &str) -> io::Result<Vec<String>> {
            self.0.list(folder)
        }
    }

    #[test]
    fn purging_needs_no_write_and_brings_back_neither_numbers_nor_starters() {
        let memory = shelf(&[1, 2, 3], 3);
        memory.set_full(true);
        let mut library = open(memory.clone());
        assert_eq!((library.purge(), library.purge(), library.deleted()), (Ok(3), Ok(0), [].as_slice()));
        memory.set_full(false);
        let mut library = open(memory);
        assert_eq!((library.entries().len(), library.add(pair(4))), (0, Ok(4)));
    }

    #[test]
    fn with_not_a_byte_to_spare_a_game_can_be_deleted_restored_and_erased() {
        let memory = shelf(&[], 3);
        let mut library = open(memory.clone());
        let noted = Game { note: "Two\n  lines".into(), ..pair(4) };
        library.add(noted.clone()).unwrap();
        memory.fill();
        library.delete(4).and_then(|()| library.restore(4)).unwrap();
        assert_eq!(library.load(4), Ok(noted));
        memory.fill();
        assert_eq!((library.delete(2), library.purge(), library.add(pair(5))), (Ok(()), Ok(1), Ok(5)));
    }

    #[test]
    fn a_ledger_that_is_behind_is_written_in_the_room_that_is_freed() {
        let memory = shelf(&[3], 1);
        assert_eq!(open(Brimful(memory.clone())).purge(), Ok(1));
        let mut library = open(memory);
        assert_eq!((library.deleted().len(), library.entries().len(), library.add(pair(4))), (0, 2, Ok(4)));
    }

    #[test]
    fn the_last_game_stays_whole_if_nothing_else_can_hold_its_number() {
        let (unwritable, corrupt) = (shelf(&[2, 3], 1), shelf(&[2, 3], 3));
        unwritable.set_full(true);
        corrupt.write("library.ron", "?").unwrap();
        for memory in [unwritable, corrupt] {
            let mut library = open(memory.clone());
            assert!(matches!(library.purge(), Err(LibraryError::Store(_))));
            assert_eq!(library.deleted(), [3]);
            memory.set_full(false);
            library.restore(3).unwrap();
            assert_eq!(library.load(3), Ok(pair(3)));
        }
    }
}
