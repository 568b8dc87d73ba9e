//! Storage in a folder, and writing a file so that it is either whole or untouched.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use tempfile::NamedTempFile;

use super::Storage;
use super::held_files::{persist, persist_as_new, retry_while_held};
use crate::dollar::formats::{FormatError, MAX_BYTES, file};
use crate::text::printable;
use crate::words::say;

/// A copy that holds the lock for longer than this is stuck, and a save should say so rather than hang.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);

/// `None` if the platform has no data folder.
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self(path.or_else(|| Some(directories::ProjectDirs::from("", "", "dollar-game")?.data_dir().to_owned())))
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        let root = self.0.as_ref().ok_or_else(|| io::Error::other(say!("store-no-home")))?;
        Ok(root.join(key))
    }

    fn path_to_write(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.path(key)?;
        fs::create_dir_all(folder_of(&path)).map_err(|error| broken_link(&path).unwrap_or(error))?;
        Ok(path)
    }
}

impl Storage for Folder {
    fn read(&self, key: &str) -> io::Result<Option<String>> {
        let Some(bytes) = if_found(&self.path(key)?, file::read_bytes)? else { return Ok(None) };
        if bytes.len() > MAX_BYTES {
            return Err(io::Error::new(ErrorKind::InvalidData, FormatError::TooLarge));
        }
        crate::decoding::decode_unicode(&bytes).map(Some).map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
    }

    fn read_bytes(&self, key: &str) -> io::Result<Vec<u8>> {
        file::read_bytes(&self.path(key)?)
    }

    fn is_folder(&self, key: &str) -> bool {
        self.path(key).is_ok_and(|path| path.is_dir())
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        // What couldn't be read back must not replace what can.
        if text.len() > MAX_BYTES {
            return Err(io::Error::other(FormatError::TooLarge));
        }
        replace_file(&self.path_to_write(key)?, text)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        if_found(&self.path(key)?, |path| retry_while_held(|| fs::remove_file(path))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut keys = Vec::new();
        for entry in if_found(&self.path(folder)?, Path::read_dir)?.into_iter().flatten() {
            let name = entry?.file_name();
            // Hidden files include those that a killed copy left half written.
            if !name.as_encoded_bytes().starts_with(b".") {
                keys.push([folder, &name.to_string_lossy()].concat());
            }
        }
        Ok(keys)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.path(from)?, self.path_to_write(to)?);
        retry_while_held(|| fs::rename(&from, &to))
    }

    fn stamp(&self, key: &str) -> io::Result<Option<u32>> {
        let Some(metadata) = if_found(&self.path(key)?, Path::metadata)? else { return Ok(None) };
        let mut stamp = crc32fast::Hasher::new();
        stamp.update(&metadata.len().to_le_bytes());
        stamp.update(&metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos().to_le_bytes());
        // Each save is a new file, which tells apart two saves within one tick of the clock.
        #[cfg(unix)]
        stamp.update(&std::os::unix::fs::MetadataExt::ino(&metadata).to_le_bytes());
        Ok(Some(stamp.finalize()))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        let file = File::options().create(true).write(true).truncate(false).open(self.path_to_write(".lock")?)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(1));
                }
                Err(TryLockError::WouldBlock) => return Err(io::Error::other(say!("store-locked"))),
                // Some network drives have no locks. Writes there are still whole.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
    }

    fn describe(&self, key: &str) -> String {
        self.path(key).map_or_else(|_| format!("<data folder>/{key}"), |path| path.display().to_string())
    }
}

fn if_found<T>(path: &Path, action: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<Option<T>> {
    match action(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => broken_link(path).map_or(Ok(None), Err),
        other => other.map(Some),
    }
}

/// What lies behind a link to nowhere, such as an unplugged drive, is out of reach, and not known to be absent.
fn broken_link(path: &Path) -> Option<io::Error> {
    // Without a final slash, which would follow the link.
    let path: PathBuf = path.components().collect();
    let mut missing = path.ancestors().take_while(|part| !part.exists());
    let (link, target) = missing.find_map(|part| Some((part, part.read_link().ok()?)))?;
    let [link, target] = [link, &target].map(|path| printable(path.display()));
    Some(io::Error::other(say!("file-broken-link", link, target)))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A link stays a link, and the file behind it is replaced.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let linked = if path.is_symlink() { if_found(path, Path::canonicalize)? } else { None };
    let path = linked.as_deref().unwrap_or(path);
    let file = written_beside(path, text)?;
    // Or else a power cut could leave neither the old text nor the new.
    file.as_file().sync_all()?;
    persist(file, path)
}

/// Fails with [`ErrorKind::AlreadyExists`] rather than overwrite.
pub fn create_file(path: &Path, text: &str) -> io::Result<()> {
    persist_as_new(written_beside(path, text)?, path)
}

fn written_beside(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    // Opened here so that it has the usual permissions, and errors don't name a file that the user never sees.
    let mut file = tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok(file)
}
