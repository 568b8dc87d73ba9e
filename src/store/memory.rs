//! Storage in memory, for tests and for a browser that blocks its own.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Storage;

/// Storage that lasts as long as the program. Clones share it.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Shelf>>);

#[derive(Default)]
struct Shelf {
    texts: BTreeMap<String, String>,
    full: bool,
}

impl Memory {
    /// Makes writes fail, or work again.
    #[cfg(test)]
    pub fn set_full(&self, full: bool) {
        self.shelf().full = full;
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.shelf().texts.get(key).cloned())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let mut shelf = self.shelf();
        if shelf.full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        shelf.texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.shelf().texts.remove(key);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.shelf().texts.keys().filter(|key| key.starts_with(folder)).cloned().collect())
    }
}
