//! What a restore did, in words.

use crate::player::documents::SUBJECTS;
use crate::store::{Added, StoreError, Unusable};
use crate::text::printable;
use crate::words::say;

/// Beyond this many, renumbered games are counted and not listed.
const MOST_LISTED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    News,
    Warning,
    /// Part of the backup is not in yet.
    Failure,
}

pub fn summary(added: &Added) -> Vec<(Line, String)> {
    let mut lines: Vec<_> = news(added).into_iter().map(|line| (Line::News, line)).collect();
    for (file, why, place) in &added.kept {
        lines.push(match why {
            Unusable::Unknown => (Line::News, say!("restore-kept", file, place)),
            Unusable::Damaged => (Line::Warning, say!("restore-kept-damaged", file, place)),
            Unusable::LaterVersion => (Line::Warning, say!("restore-kept-later", file, place)),
        });
    }
    let blocked = |cause: &StoreError| say!("restore-blocked", cause = cause.to_string());
    let stopped = |error: &StoreError| match (error, error.to_string()) {
        (StoreError::Write { is_full: true, .. }, cause) => say!("restore-full", cause),
        (_, cause) => say!("restore-stopped", cause),
    };
    let damaged = added.library.damaged.iter().map(|cause| say!("restore-damaged-game", cause = cause.to_string()));
    let failures = added.blocked.iter().map(blocked).chain(damaged).chain(added.failure.iter().map(stopped));
    lines.extend(failures.map(|line| (Line::Failure, line)));
    if lines.is_empty() {
        lines.push((Line::News, say!("restore-nothing-new")));
    }
    lines.into_iter().map(|(kind, line)| (kind, printable(line))).collect()
}

fn news(Added { library, documents, .. }: &Added) -> Vec<String> {
    let (games, plays, deleted) = (library.games, library.plays, library.deleted);
    let mut lines = Vec::new();
    lines.extend(match (games, plays) {
        (0, 0) => None,
        (0, _) => Some(say!("restore-added-plays", plays)),
        _ => Some(say!("restore-added", games, plays)),
    });
    lines.extend((library.updated > 0).then(|| say!("restore-updated", games = library.updated)));
    let starters = library.starters_deleted;
    lines.extend((starters > 0).then(|| say!("restore-starters-deleted", games = starters)));
    lines.extend((deleted > 0).then(|| say!("restore-deleted", deleted)));
    for (_, subject) in SUBJECTS.iter().filter(|(file, _)| documents.contains(file)) {
        lines.push(say!("restore-merged", subject = subject.say()));
    }
    for (old, new, name) in library.renumbered.iter().take(MOST_LISTED) {
        lines.push(say!(
            "restore-renumbered",
            name = crate::dollar::names::name(name),
            old = old.to_string(),
            new = new.to_string()
        ));
    }
    let more = library.renumbered.len().saturating_sub(MOST_LISTED);
    lines.extend((more > 0).then(|| say!("restore-renumbered-more", more)));
    if let Some(number) = library.still_deleted.first() {
        let games = library.still_deleted.len();
        lines.push(say!("restore-still-deleted", games, number = number.to_string()));
    }
    lines
}
