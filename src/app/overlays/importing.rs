//! Games into the window: files that are dropped or named. Importing runs off the frame.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::backup::Safekeeping;
use crate::app::shell::platform::IS_BROWSER;
use crate::app::shell::{Draw, Import, Mode, Notices, OpenCode, Pace, Player, Stage, Tone, UserFiles};
use crate::app::theme::{Answer, Button, Dialog, Palette, button_grid, widgets};
use crate::console::{self, Files, Question, Report};
use crate::decoding::decode_unicode;
use crate::dollar::formats::{Reading, is_backup, text_of, text_with_codes};
use crate::job::lock;
use crate::player::Pending;
use crate::player::inbox::Letter;
use crate::text::{capitalised, printable};
use crate::words::{Phrase, say};

/// A browser imports on the frame, so it takes only a few files at a time.
const FILES_AT_ONCE: usize = if IS_BROWSER { 4 } else { 1000 };
/// Beyond this many, files that were added are counted and not listed. Every refusal is listed.
const MOST_LISTED: usize = 300;

#[derive(Resource, Default)]
struct Importing {
    waiting: VecDeque<String>,
    /// The reports to come, and the files that turned out to be backups, or to hold packs or results.
    running: Option<Pending<(Vec<Report>, Vec<String>, Vec<Letter>)>>,
    letters: Vec<Letter>,
    reports: Vec<Report>,
    /// Asked one at a time, once every other file is in.
    questions: VecDeque<Question>,
    /// A file to read again, and all that has been said about it.
    answered: Option<(String, Reading)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Importing>().add_systems(EguiPrimaryContextPass, ask.in_set(Draw::Overlays));
    app.add_systems(Update, import.in_set(Stage::Apply));
}

fn import(
    (mut drops, mut named): (MessageReader<FileDragAndDrop>, MessageReader<Import>),
    (files, mut player, mut notices): (Res<UserFiles>, ResMut<Player>, ResMut<Notices>),
    (mut safekeeping, mode): (MessageWriter<Safekeeping>, Res<State<Mode>>),
    (mut importing, mut codes): (ResMut<Importing>, MessageWriter<OpenCode>),
) {
    let path = |drop: &FileDragAndDrop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.to_string_lossy().into_owned()),
        _ => None,
    };
    // In Options, a file is picked only to be restored.
    if *mode.get() == Mode::Options {
        safekeeping.write_batch(named.read().map(|import| Safekeeping::Restore(import.0.clone())));
    }
    let mut arrived = Vec::from_iter(drops.read().filter_map(path).chain(named.read().map(|import| import.0.clone())));
    arrived.sort_by_cached_key(|path| console::natural_order(path));
    importing.waiting.extend(arrived);
    if let Some((reports, backups, letters)) = importing.running.as_ref().and_then(Pending::take) {
        importing.running = None;
        importing.letters.extend(letters);
        for report in reports {
            match report {
                Report::Undecided(question) if question.is_follow_up() => importing.questions.push_front(question),
                Report::Undecided(question) => importing.questions.push_back(question),
                report => importing.reports.push(report),
            }
        }
        safekeeping.write_batch(backups.into_iter().map(Safekeeping::Restore));
    }
    if importing.running.is_some() {
        return;
    }
    let next = importing.answered.take().map(|(path, reading)| (vec![path], reading)).or_else(|| {
        let count = importing.waiting.len().min(FILES_AT_ONCE);
        // Among many files, a warning does in place of a question.
        let asks = count == 1 && importing.reports.is_empty() && importing.questions.is_empty();
        (count > 0).then(|| (importing.waiting.drain(..count).collect(), Reading { asks, ..default() }))
    });
    if let Some((paths, reading)) = next {
        let (files, wants_results) = (files.files.clone(), *mode.get() == Mode::Results);
        notices.tell(say!("importing"));
        importing.running = Some(player.errand(move |library| {
            let (files, mut reports) = (lock(&files), Vec::new());
            let text = |path: &String| decode_unicode(&files.read(path).ok()?).ok();
            let (backups, paths): (Vec<_>, Vec<_>) =
                paths.into_iter().partition(|path| text(path).is_some_and(|text| is_backup(&text)));
            let (letters, paths) = letters_among(paths, &*files, wants_results);
            // Every file has its report, so the totals say nothing more.
            let _ = console::import_as(&paths, &reading, library, &*files, |report| reports.push(report));
            (reports, backups, letters)
        }));
    } else if !importing.letters.is_empty() {
        notices.shown = None;
        codes.write(OpenCode::Files(std::mem::take(&mut importing.letters)));
    } else if importing.questions.is_empty() && !importing.reports.is_empty() {
        tell(std::mem::take(&mut importing.reports), &mut notices);
    }
}

/// Packs and results are opened, and never imported. Over a table of results, any file or folder is meant for it.
fn letters_among(paths: Vec<String>, files: &dyn Files, wants_results: bool) -> (Vec<Letter>, Vec<String>) {
    let (mut letters, mut others) = (Vec::new(), Vec::new());
    for path in paths {
        let within = files.within(&path).ok().flatten().filter(|_| wants_results);
        for path in within.unwrap_or_else(|| vec![path]) {
            let bytes = files.read(&path).unwrap_or_default();
            let text = if wants_results { text_of(&bytes).ok() } else { text_with_codes(&bytes) }.unwrap_or_default();
            let letter = Letter { file: path.rsplit(['/', '\\']).next().map(String::from), text };
            if wants_results || letter.has_codes() { letters.push(letter) } else { others.push(path) }
        }
    }
    (letters, others)
}

fn ask(mut contexts: EguiContexts, mut importing: ResMut<Importing>, mut pace: ResMut<Pace>) {
    let is_busy = importing.running.is_some() || importing.answered.is_some() || !importing.waiting.is_empty();
    let (Ok(ctx), Some(question), false) = (contexts.ctx_mut(), importing.questions.front(), is_busy) else { return };
    let name = printable(question.path.rsplit(['/', '\\']).next().unwrap_or_default());
    let answer = Dialog::new(Phrase("choice-title")).show(ctx, |ui| {
        widgets::strong(ui, name, Palette::of(ui).text);
        egui::Frame::group(ui.style()).show(ui, |ui| {
            ui.set_width(ui.available_width());
            question.first_rows.iter().for_each(|row| _ = ui.add(egui::Label::new(row).truncate()));
        });
        widgets::muted(ui, capitalised(&question.cause) + &say!("full-stop"));
        button_grid(ui, question.choices.iter().map(|&choice| vec![(Button::new(choice.names().1), choice)]))
    });
    let Importing { questions, answered, reports, .. } = &mut *importing;
    match answer {
        Answer::StillOpen => return,
        Answer::Chose(choice) => *answered = questions.pop_front().map(|question| question.answered(choice)),
        Answer::Closed => reports.extend(questions.drain(..).map(Report::Undecided)),
    }
    pace.wake();
}

fn tell(reports: Vec<Report>, notices: &mut Notices) {
    let (mut done, mut notes, mut warnings, mut refusals) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for report in reports {
        match report {
            Report::Done(line) => done.push((Tone::News, line)),
            Report::Note(line) => notes.push((Tone::News, line)),
            Report::Undecided(Question { path, cause, .. }) => {
                refusals.push((Tone::Refusal, say!("console-import-problem", source = printable(path), cause)));
            }
            Report::Warning(line) => warnings.push((Tone::News, line)),
            Report::Refused(line) => refusals.push((Tone::Refusal, line)),
        }
    }
    if let ([(_, only)], true) = (done.as_slice(), notes.is_empty() && warnings.is_empty() && refusals.is_empty()) {
        return notices.tell(
            only.rsplit_once(['/', '\\'])
                .filter(|(folder, _)| !folder.contains(": ") && !folder.contains('：'))
                .map_or(only.as_str(), |(_, rest)| rest),
        );
    }
    if refusals.iter().chain(&warnings).any(|(_, line)| {
        line.match_indices("--")
            .any(|(at, _)| line[..at].ends_with(|c| c == ' ' || c == '`' || crate::lines::is_wide(c)))
    }) {
        warnings.push((Tone::News, say!("import-flags")));
    }
    let title = say!("imported", done = done.len(), refused = refusals.len());
    let more = done.len().saturating_sub(MOST_LISTED);
    done.truncate(MOST_LISTED);
    notes.truncate(MOST_LISTED);
    done.extend((more > 0).then(|| (Tone::News, say!("imported-more", more))));
    (notices.shown, notices.report) = (None, Some((title, [refusals, warnings, notes, done].concat())));
}
