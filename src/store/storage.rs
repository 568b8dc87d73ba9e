//! Text kept under keys such as "options.ron" and "games/7.ron".

use std::any::Any;
use std::io;

pub trait Storage: Send + Sync + 'static {
    fn read(&self, key: &str) -> io::Result<Option<String>>;

    /// For a file that [`Self::read`] finds is not text.
    fn read_bytes(&self, key: &str) -> io::Result<Vec<u8>> {
        Ok(self.read(key)?.unwrap_or_default().into_bytes())
    }

    /// All or nothing: after a failure, the old text is still there.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    /// Removing what isn't there is no error.
    fn remove(&self, key: &str) -> io::Result<()>;

    /// Every key that starts with `folder`, which is empty or ends in a slash.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Whether [`Self::list`] gave this key in place of the keys under it.
    fn is_folder(&self, _key: &str) -> bool {
        false
    }

    /// Needs no room but what the new key takes, as deleting a game is how to make room.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// A number that changes when the text does, or `None` if there is no such key.
    fn stamp(&self, key: &str) -> io::Result<Option<u32>> {
        Ok(self.read(key)?.map(|text| crc32fast::hash(text.as_bytes())))
    }

    /// Keeps other running copies from writing until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// What to call a key in a message.
    fn describe(&self, key: &str) -> String {
        key.to_owned()
    }
}
