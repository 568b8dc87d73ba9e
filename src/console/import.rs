//! Importing files, folders and share codes. One that is refused doesn't stop the rest.

use std::collections::HashMap;

use super::files::natural_order;
use super::page::{shortened, title};
use super::{ConsoleError, Files, bad_input};
use crate::dollar::formats::{self, Choice, Export, Format, FormatError, Imported, Reading, code};
use crate::dollar::{Game, Par, solver};
use crate::store::{Arrival, Library, LibraryError, StoreError};
use crate::text::printable;
use crate::words::say;

const PAR_BUDGET: std::time::Duration = std::time::Duration::from_millis(20);
/// Files are saved in groups of at most this many, or this many bytes, so that many of one board cost one save.
const GROUP: (usize, usize) = (1_024, 16 << 20);
const ROWS_SHOWN: usize = 5;

/// A line about one file.
pub enum Report {
    Done(String),
    /// What a bare table was read as.
    Note(String),
    Warning(String),
    Refused(String),
    /// A refusal that an answer may lift.
    Undecided(Question),
}

pub struct Question {
    pub path: String,
    /// With the flags that would answer it.
    pub refusal: String,
    pub cause: String,
    pub first_rows: Vec<String>,
    pub choices: &'static [Choice],
    reading: Reading,
}

impl Question {
    /// Whether it follows an answer about the same file.
    pub fn is_follow_up(&self) -> bool {
        let Reading { read_as, header, weights, both_ways, .. } = self.reading;
        read_as.is_some() || header.is_some() || weights.is_some() || both_ways.is_some()
    }

    /// The file to import again, and how.
    pub fn answered(mut self, choice: Choice) -> (String, Reading) {
        choice.add_to(&mut self.reading);
        (self.path, Reading { asks: true, ..self.reading })
    }
}

struct Importer<'a, R> {
    library: &'a mut Library,
    files: &'a dyn Files,
    reading: &'a Reading,
    report: R,
    tally: Tally,
    waiting: Vec<Waiting>,
    waiting_bytes: usize,
    /// The waiting games by fingerprint, each with its place in `waiting`.
    unsaved: HashMap<u32, Vec<(usize, Game)>>,
    has_failed: bool,
    /// Once storage is out of reach, the rest are refused untried, as each try may take seconds.
    obstacle: Option<LibraryError>,
}

/// In the order of the files.
enum Waiting {
    Line(Report),
    Game { source: String, fingerprint: u32 },
}

#[derive(Clone, Copy, Default)]
struct Tally {
    read: usize,
    games: usize,
    plays: usize,
    known: usize,
    refused: usize,
}

/// Returns a line of totals, which is the error if anything was refused.
pub fn import(
    sources: &[impl AsRef<str>],
    library: &mut Library,
    files: &dyn Files,
    report: impl FnMut(Report),
) -> Result<String, ConsoleError> {
    import_as(sources, &Reading::default(), library, files, report)
}

/// As [`import`], with what the user has said about the files.
pub fn import_as(
    sources: &[impl AsRef<str>],
    reading: &Reading,
    library: &mut Library,
    files: &dyn Files,
    report: impl FnMut(Report),
) -> Result<String, ConsoleError> {
    let mut sources: Vec<&str> = sources.iter().map(AsRef::as_ref).collect();
    // A shell's *.json gives 1, 10, 2.
    if sources.iter().all(|source| old_number(source).is_some()) {
        sources.sort_by_cached_key(|source| natural_order(source));
    }
    let (Tally { games, plays, known, refused, .. }, has_failed) = library.batch(|library| {
        let (tally, waiting, waiting_bytes, unsaved, has_failed, obstacle) = Default::default();
        let mut importer =
            Importer { library, files, reading, report, tally, waiting, waiting_bytes, unsaved, has_failed, obstacle };
        sources.into_iter().for_each(|source| importer.source(source));
        importer.save();
        (importer.tally, importer.has_failed)
    });
    let totals = say!("console-import-totals", games, plays, known, refused);
    match refused {
        0 => Ok(totals),
        _ if has_failed => Err(ConsoleError::Failed(totals)),
        _ => Err(bad_input(totals)),
    }
}

impl<R: FnMut(Report)> Importer<'_, R> {
    fn source(&mut self, source: &str) {
        if let Some(levels) = formats::read_levels(source, self.reading) {
            return levels.into_iter().for_each(|(source, level)| {
                self.queue(printable(source), level.and_then(|level| level.into_game("")))
            });
        }
        match self.files.within(source) {
            Ok(None) => self.file(source, false),
            Ok(Some(paths)) => {
                let before = (self.tally.read, self.tally.refused);
                paths.iter().for_each(|path| self.file(path, true));
                if (self.tally.read, self.tally.refused) == before {
                    self.refuse(source, say!("console-import-empty-folder"));
                }
            }
            Err(error) => self.refuse(source, error),
        }
    }

    fn file(&mut self, path: &str, in_folder: bool) {
        let (source, name, bytes) = match self.files.read(path) {
            Ok(bytes) => (printable(path), path, bytes),
            Err(_) if code::looks_like(path) => (shortened(path, 20), formats::SHARED_NAME, path.into()),
            Err(_) if formats::find_pack(path.as_bytes()).is_some() => ("pack".into(), "", path.into()),
            Err(error) => return self.refuse(path, crate::text::io_cause(&error)),
        };
        self.waiting_bytes += bytes.len();
        if let Some(pack) = formats::find_pack(&bytes) {
            return formats::parts_of_pack(pack, self.reading).into_iter().for_each(|(number, board)| {
                let source = number.map_or_else(|| source.clone(), |number| format!("{source}:{number}"));
                self.queue(source, board.and_then(|board| board.into_game(formats::SHARED_NAME)))
            });
        }
        // Nobody wants a question on each file of a folder, where a warning will do.
        let reading = Reading { asks: self.reading.asks && !in_folder, ..self.reading.clone() };
        let read = formats::read_contents(&bytes, &reading).and_then(|contents| {
            let note = contents.read_as.as_ref().map(|read_as| about(&source, read_as));
            self.waiting.extend(note.map(Report::Note).map(Waiting::Line));
            contents.into_game(name)
        });
        match read {
            // A folder of games may hold a README or a picture too.
            Err(cause) if in_folder && !is_named_as_game(path) && is_no_game(&cause) => {
                let line = say!("console-import-skipped", source, cause = cause.to_string());
                self.waiting.push(Waiting::Line(Report::Warning(line)));
            }
            Err(ref error @ FormatError::Undecided(ref cause, choices)) => {
                self.tally.refused += 1;
                let (refusal, cause) = (about(&source, error), printable(cause));
                let question =
                    Question { path: path.into(), refusal, cause, first_rows: first_rows(&bytes), choices, reading };
                self.waiting.push(Waiting::Line(Report::Undecided(question)));
            }
            read => self.queue(source, read),
        }
    }

    fn queue(&mut self, source: String, read: Result<Imported, FormatError>) {
        match read {
            Ok(Imported { game, warnings }) => {
                let lines = warnings.iter().map(|cause| about(&source, cause));
                self.waiting.extend(lines.map(Report::Warning).map(Waiting::Line));
                let fingerprint = game.board.fingerprint();
                self.unsaved.entry(fingerprint).or_default().push((self.waiting.len(), game));
                self.waiting.push(Waiting::Game { source, fingerprint });
                self.tally.read += 1;
            }
            Err(error) => self.refuse(&source, error),
        }
        if self.waiting.len() >= GROUP.0 || self.waiting_bytes >= GROUP.1 {
            self.save();
        }
    }

    /// Saves each waiting puzzle when its first file's turn comes, and reports on every file.
    fn save(&mut self) {
        let (waiting, mut unsaved) = (std::mem::take(&mut self.waiting), std::mem::take(&mut self.unsaved));
        self.waiting_bytes = 0;
        let mut arrivals = HashMap::new();
        for (place, item) in waiting.into_iter().enumerate() {
            let (source, fingerprint) = match item {
                Waiting::Line(line) => {
                    (self.report)(line);
                    continue;
                }
                Waiting::Game { source, fingerprint } => (source, fingerprint),
            };
            if !arrivals.contains_key(&place) {
                let twins = unsaved.entry(fingerprint).or_default();
                let (_, game) = twins.remove(0);
                let alike = twins.extract_if(.., |(_, twin)| twin.board.same_puzzle(&game.board));
                let (places, alike): (Vec<_>, Vec<_>) = alike.unzip();
                let added = self.obstacle.clone().map_or_else(|| self.add(game, &alike), Err);
                let outcome = |turn: usize| added.as_ref().map(|added| added[turn]).map_err(Clone::clone);
                arrivals.extend([place].into_iter().chain(places).zip((0..).map(outcome)));
            }
            match arrivals[&place].clone() {
                Ok(arrival) => self.tell_of(&source, arrival),
                Err(error) => self.tell_of_failure(&source, error),
            }
        }
    }

    fn add(&mut self, game: Game, alike: &[Game]) -> Result<Vec<Arrival>, LibraryError> {
        let played = [&game].into_iter().chain(alike).find(|game| game.best().is_some()).map(|game| game.board.clone());
        let arrivals = self.library.import_alike(game, alike)?;
        if let Some((board, arrival)) = played.zip(arrivals.iter().find(|arrival| arrival.plays > 0)) {
            // Stars are measured against par, so a game that comes with wins needs it now. If that can't be written,
            // the game is in all the same.
            let par = Par::from(&solver::solve(&board, &board.values(), PAR_BUDGET));
            let _ = self.library.set_par(arrival.number, &board, par);
        }
        Ok(arrivals)
    }

    fn tell_of_failure(&mut self, source: &str, error: LibraryError) {
        self.tally.refused += 1;
        (self.report)(Report::Refused(about(source, say!("console-import-not-saved", cause = error.to_string()))));
        if let LibraryError::Store(StoreError::Write { is_full, .. }) = error {
            // A smaller game may still fit.
            (self.has_failed, self.obstacle) = (true, (!is_full).then_some(error));
        }
    }

    fn tell_of(&mut self, source: &str, Arrival { number, is_new, plays }: Arrival) {
        let game = title(number, self.library.entry(number).map_or("", |entry| &entry.name));
        *(if is_new { &mut self.tally.games } else { &mut self.tally.known }) += 1;
        self.tally.plays += plays;
        (self.report)(Report::Done(match old_number(source).filter(|&old| old != number) {
            _ if !is_new => say!("console-import-known", source, game, plays),
            Some(old) => say!("console-import-renumbered", source, old = old.to_string(), game, plays),
            None => say!("console-import-added", source, game, plays),
        }));
    }

    fn refuse(&mut self, source: &str, cause: impl std::fmt::Display) {
        self.tally.refused += 1;
        self.waiting.push(Waiting::Line(Report::Refused(about(source, cause))));
    }
}

fn about(source: &str, cause: impl std::fmt::Display) -> String {
    printable(say!("console-import-problem", source, cause = cause.to_string()))
}

fn is_no_game(error: &FormatError) -> bool {
    use FormatError::*;
    matches!(error.cause(), Unknown(_) | NotText(_) | Foreign(_) | Spreadsheet | Empty)
}

fn first_rows(bytes: &[u8]) -> Vec<String> {
    let (text, _) = crate::decoding::decode(bytes).unwrap_or_default();
    let rows = text.split(['\n', '\r']).filter(|row| !row.trim().is_empty());
    rows.take(ROWS_SHOWN).map(|row| shortened(row, 100)).collect()
}

/// Libraries, ours and the original game's, name each file after its game's number.
fn old_number(path: &str) -> Option<u32> {
    let (stem, _) = path.rsplit(['/', '\\']).next()?.split_once('.')?;
    stem.parse().ok().filter(|_| is_named_as_game(path))
}

fn is_named_as_game(path: &str) -> bool {
    matches!(Export::of_file(path), Some(Export::Game(Format::Ron | Format::Json)))
}
