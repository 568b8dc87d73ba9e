//! Back up and Restore: their buttons, and the work behind them, which runs off the frame.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::shell::{Notices, Pace, Player, Stage, Tone, UserFiles, platform, write_file};
use crate::app::theme::{Button, button_grid, widgets};
use crate::job::lock;
use crate::player::Pending;
use crate::player::backup::{self, Line};
use crate::store::{Added, Backup, Snapshot};
use crate::text::{capitalised, printable};
use crate::words::{Phrase, say};

#[derive(Message, Clone)]
pub enum Safekeeping {
    /// To that file, and whether to overwrite it; or else to where exports go.
    BackUp(Option<(String, bool)>),
    /// Asks for a file, which then comes as an import.
    ChooseBackup,
    Restore(String),
}

enum Running {
    BackUp(Pending<Snapshot>, Option<(String, bool)>),
    Restore(Pending<Result<Added, String>>),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Safekeeping>().add_systems(Update, work.in_set(Stage::Sync));
}

/// The part of Options that is about the player's progress.
pub fn progress_part(ui: &mut Ui) -> Option<Safekeeping> {
    widgets::heading(ui, say!("your-progress"));
    let buttons = vec![
        (Button::new(Phrase("back-up")), Safekeeping::BackUp(None)),
        (Button::new(Phrase("restore-backup")), Safekeeping::ChooseBackup),
    ];
    let chosen = button_grid(ui, [buttons]);
    let about = match platform::IS_BROWSER {
        true => say!("backup-about-browser"),
        false => say!("backup-about"),
    };
    widgets::muted(ui, about);
    chosen
}

fn work(
    mut asked: MessageReader<Safekeeping>,
    (files, mut player, mut notices, mut pace): (Res<UserFiles>, ResMut<Player>, ResMut<Notices>, ResMut<Pace>),
    (mut waiting, mut running): (Local<VecDeque<Safekeeping>>, Local<Option<Running>>),
) {
    for request in asked.read() {
        match request {
            Safekeeping::ChooseBackup if platform::offer_upload() => {}
            Safekeeping::ChooseBackup => notices.tell(say!("restore-how")),
            request => waiting.push_back(request.clone()),
        }
    }
    if running.is_some() || !waiting.is_empty() {
        pace.await_work();
    }
    // What a restore has added arrives with the end of its batch.
    if player.is_saving() {
        return;
    }
    match &*running {
        Some(Running::BackUp(snapshot, file)) => {
            let Some(snapshot) = snapshot.take() else { return };
            write(snapshot, file, &Backup::title(player.today()), &files, &mut notices);
        }
        Some(Running::Restore(added)) => {
            let Some(added) = added.take() else { return };
            tell(added, &mut notices);
        }
        None => {}
    }
    *running = match waiting.pop_front() {
        Some(Safekeeping::BackUp(file)) => player.back_up().map(|snapshot| Running::BackUp(snapshot, file)),
        Some(Safekeeping::Restore(path)) => {
            let files = files.files.clone();
            player.catch_up();
            Some(Running::Restore(player.errand(move |library| {
                let bytes = lock(&files).read(&path);
                let added = backup::opened(&path, bytes).map(|backup| backup::restore(library.store(), &backup));
                library.refresh();
                added
            })))
        }
        Some(Safekeeping::ChooseBackup) | None => None,
    };
}

fn write(snapshot: Snapshot, file: &Option<(String, bool)>, title: &str, files: &UserFiles, notices: &mut Notices) {
    match (snapshot.backup.write(), file) {
        (Err(error), _) => return notices.refuse(error),
        (Ok(text), None) => write_file(files, title, "json", &text, notices),
        (Ok(text), Some((path, force))) => match backup::write(&mut *lock(&files.files), path, &text, *force) {
            Ok(place) => notices.tell(say!("exported", place)),
            Err(error) => return notices.refuse(error),
        },
    }
    let missed = snapshot.missed.iter().map(|error| (Tone::Refusal, capitalised(printable(error))));
    let left_out = snapshot.left_out.iter().map(|file| (Tone::News, printable(say!("backup-left-out", file))));
    let lines = Vec::from_iter(missed.chain(left_out));
    if !lines.is_empty() && notices.report.is_none() {
        notices.report = Some((say!("backup-incomplete"), lines));
    }
}

fn tell(added: Result<Added, String>, notices: &mut Notices) {
    let mut lines = added.map_or_else(|why| vec![(Line::Failure, why)], |added| backup::summary(&added));
    lines.sort_by_key(|(kind, _)| *kind == Line::News);
    let has = |wanted| lines.iter().any(|(kind, _)| *kind == wanted);
    let title = match (has(Line::Failure), has(Line::News)) {
        (false, _) => say!("restore-done"),
        (true, true) => say!("restore-partly"),
        (true, false) => say!("restore-failed"),
    };
    let lines =
        lines.into_iter().map(|(kind, line)| (if kind == Line::News { Tone::News } else { Tone::Refusal }, line));
    // Other files that were dropped with it may have a report open.
    let earlier = notices.report.take().into_iter().flat_map(|(_, lines)| lines);
    (notices.shown, notices.report) = (None, Some((title, lines.chain(earlier).collect())));
}
