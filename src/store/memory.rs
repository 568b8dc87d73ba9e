//! Storage in memory, for tests, for working on a backup, and for a browser that blocks its own.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Storage;

/// Storage that lasts as long as the program. Clones share it.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    /// How many more writes succeed, if there is a limit.
    room: Option<usize>,
    /// The most bytes of keys and text in all, as a browser has it.
    quota: Option<usize>,
    is_locked: bool,
}

impl Contents {
    fn size(&self) -> usize {
        self.texts.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn check_room(&self, taken: usize, freed: usize) -> io::Result<()> {
        let fits = self.quota.is_none_or(|quota| self.size() + taken <= quota + freed);
        if fits { Ok(()) } else { Err(io::ErrorKind::StorageFull.into()) }
    }
}

struct Lock(Memory);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.contents().is_locked = false;
    }
}

impl Memory {
    /// Makes writes fail, or work again.
    #[cfg(test)]
    pub fn set_full(&self, full: bool) {
        self.contents().room = full.then_some(0);
    }

    #[cfg(test)]
    pub fn set_full_after(&self, writes: usize) {
        self.contents().room = Some(writes);
    }

    /// Leaves not one byte to spare.
    #[cfg(test)]
    pub fn fill(&self) {
        let mut contents = self.contents();
        contents.quota = Some(contents.size());
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.contents().texts.get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let mut contents = self.contents();
        if let Some(room) = &mut contents.room {
            *room = room.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        contents.check_room(key.len() + text.len(), contents.texts.get(key).map_or(0, |old| key.len() + old.len()))?;
        contents.texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.contents().texts.remove(key);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut contents = self.contents();
        contents.check_room(to.len(), from.len())?;
        let texts = &mut contents.texts;
        let text = texts.remove(from).ok_or(io::ErrorKind::NotFound)?;
        texts.insert(to.to_owned(), text);
        Ok(())
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        while std::mem::replace(&mut self.contents().is_locked, true) {
            std::thread::yield_now();
        }
        Ok(Box::new(Lock(self.clone())))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.contents().texts.keys().filter(|key| key.starts_with(folder)).cloned().collect())
    }
}
