//! `backup save` and `backup load`.

use std::io::{self, Read, Write};
use std::path::Path;

use serde_json::json;

use super::{Failure, tell};
use crate::console::{Disk, Files};
use crate::dollar::formats::MAX_BYTES;
use crate::player::backup::{self, Line};
use crate::store::{Added, Snapshot, Store};
use crate::text::{counted, printable, printable_json};
use crate::words::say;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write everything in the data folder as one file
    Save {
        /// The file to write, or - for stdout
        file: String,
        /// Overwrite the file if it exists
        #[arg(long)]
        force: bool,
        /// Print what was written as JSON
        #[arg(long)]
        json: bool,
    },
    /// Merge a backup in; nothing that is already there is lost
    Load {
        /// A backup from the command line, the window or a browser, or - for stdin
        file: String,
        /// Print what was added as JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command, data_dir: Option<&Path>) -> Result<(), Failure> {
    // The library isn't opened, so a new folder gets the backup's games in place of the starters.
    let store = Store::on_disk(data_dir.map(Path::to_owned));
    match command {
        Command::Save { file, force, json } => save(&store, &file, force, json),
        Command::Load { file, json } => load(&store, &file, json),
    }
}

pub fn save(store: &Store, file: &str, force: bool, json: bool) -> Result<(), Failure> {
    if json && file == "-" {
        return Err(Failure::BadInput("--json and - both need stdout; name a file".into()));
    }
    let Snapshot { backup, missed, left_out, .. } = store.snapshot();
    if let (0, Some(error)) = (backup.files(), missed.first()) {
        return Err(Failure::Other(error.to_string()));
    }
    let text = backup.write().map_err(|error| Failure::Other(error.to_string()))?;
    let (files, games) = (backup.files(), backup.games());
    if file == "-" {
        io::stdout().write_all(text.as_bytes())?;
    } else {
        let place = backup::write(&mut Disk, file, &text, force)?;
        let figures =
            json!({"file": place, "files": files, "games": games, "bytes": text.len(), "complete": missed.is_empty()});
        let words = format!(
            "Backed up {}, with {}, to {place}",
            counted(files, "file", "files"),
            counted(games, "game", "games")
        );
        writeln!(io::stdout(), "{}", if json { printable_json(figures) } else { printable(words) })?;
    }
    if files == 0 {
        tell("warning: the data folder holds nothing yet");
    }
    left_out.iter().for_each(|file| tell(format_args!("warning: {}", printable(say!("backup-left-out", file)))));
    missed.iter().for_each(|error| tell(format_args!("error: {error}")));
    match missed.len() {
        0 => Ok(()),
        count => Err(Failure::Other(format!("the backup was written without {}", counted(count, "file", "files")))),
    }
}

pub fn load(store: &Store, file: &str, json: bool) -> Result<(), Failure> {
    let bytes = if file == "-" { read_stdin() } else { Disk.read(file) };
    let added = backup::restore(store, &backup::opened(file, bytes).map_err(Failure::BadInput)?);
    let (mut out, mut failures) = (String::new(), Vec::new());
    for (kind, line) in backup::summary(&added) {
        match kind {
            Line::News => out += &format!("{line}\n"),
            Line::Warning => tell(format_args!("warning: {line}")),
            Line::Failure => failures.push(line),
        }
    }
    let out = if json { printable_json(figures(&added, failures.is_empty())) + "\n" } else { out };
    let written = io::stdout().write_all(out.as_bytes());
    if failures.is_empty() { Ok(written?) } else { Err(Failure::Other(failures.join("\nerror: "))) }
}

fn read_stdin() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

fn figures(Added { library, documents, kept, .. }: &Added, complete: bool) -> serde_json::Value {
    let renumbered = library.renumbered.iter().map(|(old, new, _)| (old.to_string(), json!(new)));
    json!({
        "games": library.games,
        "plays": library.plays,
        "deleted": library.deleted + library.starters_deleted,
        "updated": library.updated,
        "renumbered": serde_json::Map::from_iter(renumbered),
        "merged": documents,
        "kept": Vec::from_iter(kept.iter().map(|(_, _, place)| place)),
        "complete": complete,
    })
}
