//! Any bytes are a backup or a plain refusal, and loading a backup harms nothing.

use super::assert_printable;
use crate::dollar::formats::BACKUP_FORMAT;
use crate::player::Profile;
use crate::player::backup::{restore, summary};
use crate::store::{Backup, Store};

const PLAYED: &[u8] = include_bytes!("../../tests/fixtures/backup-v1.json");

/// As a backup, or else as one file in a backup, with its name on the first line.
pub fn backup(input: &[u8]) {
    let one_file = || {
        let (name, text) = str::from_utf8(input).ok()?.split_once('\n')?;
        let json = serde_json::json!({"format": BACKUP_FORMAT, "version": 1, "files": {name: text}});
        Backup::read(json.to_string().as_bytes()).map_err(assert_printable).ok()
    };
    let Some(backup) = Backup::read(input).map_err(assert_printable).ok().or_else(one_file) else { return };
    let store = Backup::read(PLAYED).expect("the fixture is a backup").to_store();
    let games = store.snapshot().backup.games();
    let added = restore(&store, &backup);
    summary(&added).into_iter().for_each(|(_, line)| assert_printable(line));
    assert_eq!((added.failure, added.blocked), (None, Vec::new()));

    let once = store.snapshot().backup;
    assert!(once.games() + added.library.starters_deleted >= games);
    assert_eq!(Backup::read(once.write().expect("it is small").as_bytes()).as_ref(), Ok(&once));
    restore(&store, &backup);
    assert_eq!(store.snapshot().backup, once);
    assert_readable(store);
}

fn assert_readable(store: Store) {
    let profile = Profile::open(store, std::sync::Arc::new(crate::store::now), "");
    assert_eq!((profile.troubles(), profile.library().problems()), (Vec::new(), [].as_slice()));
}
