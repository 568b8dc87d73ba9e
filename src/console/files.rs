//! The user's own files, as opposed to the store's.

use std::io;

use super::{ConsoleError, bad_input};
use crate::words::say;

/// A browser uploads and downloads where a desktop reads and writes.
pub trait Files {
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Returns where the file went. Unless told to overwrite one, it fails with [`io::ErrorKind::AlreadyExists`].
    fn write(&mut self, path: &str, text: &str, overwrite: bool) -> io::Result<String>;

    /// Every file in and under a folder, in order; `None` if `path` is no folder.
    fn within(&self, _path: &str) -> io::Result<Option<Vec<String>>> {
        Ok(None)
    }

    /// Paths that might complete this one. Those of folders end in a separator.
    fn complete(&self, _path: &str) -> Vec<String> {
        Vec::new()
    }
}

pub fn write(files: &mut dyn Files, path: &str, text: &str, overwrite: bool) -> Result<String, ConsoleError> {
    files.write(path, text, overwrite).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => bad_input(say!("console-file-exists", path)),
        io::ErrorKind::NotFound => bad_input(say!("console-no-folder", path)),
        _ => ConsoleError::Failed(say!("console-cant-write", path, cause = crate::text::io_cause(&error))),
    })
}

/// Puts 2.json before 10.json.
pub fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}

/// Keeps a file that a browser gave with no folder, and returns its path. Another "a.csv" becomes "2/a.csv".
#[cfg(any(test, target_arch = "wasm32"))]
pub fn keep_upload(uploads: &mut std::collections::HashMap<String, Vec<u8>>, name: &str, bytes: Vec<u8>) -> String {
    let mut paths = (1..).map(|copy| if copy == 1 { name.to_owned() } else { format!("{copy}/{name}") });
    let path = paths.find(|path| uploads.get(path).is_none_or(|known| *known == bytes)).unwrap_or_default();
    uploads.insert(path.clone(), bytes);
    path
}

#[cfg(not(target_arch = "wasm32"))]
pub use disk::Disk;

#[cfg(not(target_arch = "wasm32"))]
mod disk {
    use std::path::{self, Path, PathBuf};
    use std::{fs, io};

    use super::{Files, natural_order};
    use crate::dollar::formats::file;
    use crate::store::disk::{create_file, replace_file};

    /// Paths start from the current folder, or with `~/` from the home folder.
    pub struct Disk;

    impl Files for Disk {
        fn read(&self, path: &str) -> io::Result<Vec<u8>> {
            file::read_bytes(&expanded(path))
        }

        fn write(&mut self, path: &str, text: &str, overwrite: bool) -> io::Result<String> {
            let path = path::absolute(expanded(path))?;
            if overwrite { replace_file(&path, text) } else { create_file(&path, text) }?;
            Ok(path.display().to_string())
        }

        fn within(&self, path: &str) -> io::Result<Option<Vec<String>>> {
            let (folder, mut found) = (expanded(path), Vec::new());
            folder.is_dir().then(|| gather(&folder, &mut found).map(|()| found)).transpose()
        }

        fn complete(&self, path: &str) -> Vec<String> {
            let (folder, start) = path.split_at(path.rfind(path::is_separator).map_or(0, |at| at + 1));
            let entries = fs::read_dir(expanded(folder).join(".")).into_iter().flatten().flatten();
            let paths = entries.filter_map(|entry| {
                let name = entry
                    .file_name()
                    .into_string()
                    .ok()
                    .filter(|name| start.starts_with('.') || !name.starts_with('.'))?;
                Some([folder, &name, if entry.path().is_dir() { path::MAIN_SEPARATOR_STR } else { "" }].concat())
            });
            let mut paths: Vec<_> = paths.collect();
            paths.sort();
            paths
        }
    }

    fn expanded(path: &str) -> PathBuf {
        let at_home = path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        at_home.unwrap_or_else(|| path.into())
    }

    /// Passes over hidden files, and links to folders, which could lead round in a circle. A dangling link or
    /// a closed subfolder is listed like a file, so that reading it names it and its cause.
    fn gather(folder: &Path, found: &mut Vec<String>) -> io::Result<()> {
        let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
        entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        entries.sort_by_cached_key(|entry| natural_order(&entry.file_name().to_string_lossy()));
        for entry in entries {
            let path = entry.path();
            let is_listed = if entry.file_type()?.is_dir() {
                gather(&path, found).is_err()
            } else {
                path.is_file() || !path.exists()
            };
            found.extend(is_listed.then(|| path.to_string_lossy().into_owned()));
        }
        Ok(())
    }
}
