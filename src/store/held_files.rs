//! Waits out another program's hold on a file. On Windows, a virus scanner, the indexer or a sync client opens each
//! new file for a moment, and until it lets go the file can't be renamed, replaced or removed.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use tempfile::{NamedTempFile, PersistError};

/// In milliseconds: about two seconds in all.
const PAUSES: [u64; 8] = [5, 10, 25, 60, 150, 300, 600, 850];
/// Windows' "access is denied", which is what replacing an open file gives, and its sharing and lock violations.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

/// Does `action` again while it fails for a file that is held.
pub fn retry_while_held<T>(action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(action, cfg!(windows), std::thread::sleep)
}

/// Puts a finished file in the place of `path`.
pub fn persist(file: NamedTempFile, path: &Path) -> io::Result<()> {
    persist_by(file, |file| file.persist(path))
}

/// Fails with [`ErrorKind::AlreadyExists`] rather than overwrite.
pub fn persist_as_new(file: NamedTempFile, path: &Path) -> io::Result<()> {
    persist_by(file, |file| file.persist_noclobber(path))
}

fn persist_by<T>(
    file: NamedTempFile,
    mut rename: impl FnMut(NamedTempFile) -> Result<T, PersistError>,
) -> io::Result<()> {
    let mut unplaced = Some(file);
    retry_while_held(|| {
        let Some(Err(PersistError { error, file })) = unplaced.take().map(&mut rename) else { return Ok(()) };
        unplaced = Some(file);
        Err(error)
    })
}

fn retry<T>(
    mut action: impl FnMut() -> io::Result<T>,
    is_windows: bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<T> {
    let is_held = |error: &io::Error| {
        // Elsewhere, a folder that is shared from Windows says "busy".
        error.kind() == ErrorKind::ResourceBusy
            || is_windows && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
    };
    for pause in PAUSES {
        match action() {
            Err(error) if is_held(&error) => wait(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    action()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error that comes of failing that many times with `code`, and the milliseconds waited.
    fn after(failures: usize, code: i32, is_windows: bool) -> (Option<i32>, u128) {
        let (mut errors, mut waited) = (std::iter::repeat_n(code, failures), 0);
        let action = || errors.next().map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(code)));
        let outcome = retry(action, is_windows, |pause| waited += pause.as_millis());
        (outcome.err().and_then(|error| error.raw_os_error()), waited)
    }

    #[test]
    fn only_a_held_file_is_waited_for_and_not_for_ever() {
        assert_eq!(after(0, 32, true), (None, 0));
        assert_eq!([after(3, 5, true), after(3, 32, true)], [(None, 40); 2]);
        assert_eq!(after(99, 32, true), (Some(32), 2000));
        assert_eq!([after(1, 2, true), after(1, 5, false)], [(Some(2), 0), (Some(5), 0)]);
    }

    #[test]
    fn a_file_keeps_its_text_through_failed_renames() {
        let folder = tempfile::tempdir().unwrap();
        let (file, path, mut tries) = (NamedTempFile::new_in(&folder).unwrap(), folder.path().join("kept"), 0);
        std::fs::write(&file, "text").unwrap();
        let held_twice = |file: NamedTempFile| {
            tries += 1;
            if tries < 3 {
                Err(PersistError { error: ErrorKind::ResourceBusy.into(), file })
            } else {
                file.persist(&path)
            }
        };
        persist_by(file, held_twice).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "text");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
