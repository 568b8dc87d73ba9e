//! One value in one file of versioned RON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Store, StoreError};

/// Earlier versions are read by the same type, so a field added later needs a serde default.
pub trait Document: Serialize + DeserializeOwned {
    const FILE: &str;
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Store {
    /// `None` if it was never saved.
    pub fn load<T: Document>(&self) -> Result<Option<T>, StoreError> {
        self.read(T::FILE)?.map(|text| self.parse(&text)).transpose()
    }

    /// Changes the document as it is stored now, so that another running copy's changes are kept, and returns it.
    /// A file that is corrupt or from a later release is left as it is. `change` must not use the store.
    pub fn update<T: Document + Default>(&self, change: impl FnOnce(&mut T)) -> Result<T, StoreError> {
        self.locked(|| {
            let mut document = self.load()?.unwrap_or_default();
            change(&mut document);
            self.put(&document).map(|()| document)
        })
    }

    /// The caller holds the lock, and has checked what is there.
    pub(super) fn put<T: Document>(&self, data: &T) -> Result<(), StoreError> {
        let style = ron::ser::PrettyConfig::new().depth_limit(4);
        let text = ron::ser::to_string_pretty(&Versioned { version: T::VERSION, data }, style);
        let text = text.map_err(|error| self.cant_write(T::FILE, &error))? + "\n";
        self.write(T::FILE, &text)
    }

    fn parse<T: Document>(&self, text: &str) -> Result<T, StoreError> {
        let parsed = ron::from_str::<Versioned<T>>(text);
        // A later version may have another shape altogether.
        let version = parsed.as_ref().map(|file| file.version);
        match version.or_else(|_| ron::from_str(text).map(|Header { version }| version)) {
            Ok(version) if version > T::VERSION => Err(self.later_version(T::FILE, version)),
            _ => parsed.map(|file| file.data).map_err(|error| {
                let at = error.span.start;
                self.corrupt(T::FILE, format_args!("line {}, column {}: {}", at.line, at.col, error.code))
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Memory, Options, Storage};

    #[test]
    fn a_document_comes_back() {
        let store = Store::in_memory();
        assert_eq!(store.load::<Options>(), Ok(None));
        let options = store.update(|options: &mut Options| options.mute = true).unwrap();
        assert_eq!(store.load(), Ok(Some(options)));
    }

    #[test]
    fn a_corrupt_or_later_file_is_named_and_never_overwritten() {
        let cases =
            [("(version: 1, data: (mute: 7))", "line 1, column"), ("(version: 9, all: [New])", "later release")];
        for (text, cause) in cases {
            let memory = Memory::default();
            let store = Store::new(memory.clone());
            memory.write("options.ron", text).unwrap();
            let errors = [store.load::<Options>().unwrap_err(), store.update::<Options>(|_| {}).unwrap_err()];
            for message in errors.map(|error| error.to_string()) {
                assert!(message.starts_with("options.ron") && message.contains(cause), "{message}");
            }
            assert_eq!(memory.read("options.ron").unwrap().as_deref(), Some(text));
        }
    }

    #[test]
    fn two_copies_keep_each_others_updates() {
        let memory = Memory::default();
        Store::new(memory.clone()).update(|options: &mut Options| options.mute = true).unwrap();
        let options = Store::new(memory).update(|options: &mut Options| options.indices = false).unwrap();
        assert!(options.mute && !options.indices);
    }
}
