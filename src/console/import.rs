//! Importing files, folders and share codes. One that is refused doesn't stop the rest.

use super::page::{printable, shortened, title};
use super::{ConsoleError, Files, bad};
use crate::dollar::formats::{self, Format, FormatError, Imported, code};
use crate::dollar::{Par, solver};
use crate::store::{Arrival, Library};
use crate::text::{counted, grouped};

const PAR_BUDGET: std::time::Duration = std::time::Duration::from_millis(20);

/// A line about one file.
pub enum Report {
    Done(String),
    Warning(String),
    Refused(String),
}

struct Importer<'a, R> {
    library: &'a mut Library,
    files: &'a dyn Files,
    report: R,
    tally: Tally,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Tally {
    games: usize,
    plays: usize,
    known: usize,
    refused: usize,
}

/// Returns a line of totals, which is the error if anything was refused. A failed save stops it at once.
pub fn import(
    sources: &[impl AsRef<str>],
    library: &mut Library,
    files: &dyn Files,
    report: impl FnMut(Report),
) -> Result<String, ConsoleError> {
    let Tally { games, plays, known, refused } = library.batch(|library| {
        let mut importer = Importer { library, files, report, tally: Tally::default() };
        sources.iter().try_for_each(|source| importer.source(source.as_ref())).map(|()| importer.tally)
    })?;
    let mut totals = format!("added {} and {}", counted(games, "game", "games"), counted(plays, "play", "plays"));
    for (count, what) in [(known, "already there"), (refused, "refused")] {
        if count > 0 {
            totals += &format!("; {} {what}", grouped(count));
        }
    }
    if refused > 0 { Err(bad(totals)) } else { Ok(totals) }
}

impl<R: FnMut(Report)> Importer<'_, R> {
    fn source(&mut self, source: &str) -> Result<(), ConsoleError> {
        match self.files.within(source) {
            Ok(None) => self.file(source, false)?,
            Ok(Some(paths)) => {
                let before = self.tally;
                paths.iter().try_for_each(|path| self.file(path, true))?;
                if self.tally == before {
                    self.refuse(source, "there are no games in this folder");
                }
            }
            Err(error) => self.refuse(source, error),
        }
        Ok(())
    }

    fn file(&mut self, path: &str, in_folder: bool) -> Result<(), ConsoleError> {
        let (source, read) = match self.files.read(path) {
            Ok(bytes) => (printable(path), formats::read_named(path, &bytes)),
            Err(_) if code::looks_like(path) => {
                (shortened(path, 20), formats::read_named(formats::SHARED_NAME, path.as_bytes()))
            }
            Err(error) => {
                self.refuse(path, error);
                return Ok(());
            }
        };
        // A folder of games may hold a README or a picture too.
        let may_be_other = in_folder && !matches!(Format::of_file(path), Some(Format::Ron | Format::Json));
        match read {
            Ok(imported) => self.add(&source, imported)?,
            Err(FormatError::Unknown(_) | FormatError::NotText(_) | FormatError::Empty) if may_be_other => {
                (self.report)(Report::Warning(format!("{source}: skipped, as it is not a game")));
            }
            Err(error) => self.refuse(&source, error),
        }
        Ok(())
    }

    fn add(&mut self, source: &str, Imported { game, warnings }: Imported) -> Result<(), ConsoleError> {
        warnings.iter().for_each(|warning| (self.report)(Report::Warning(format!("{source}: {warning}"))));
        let played = game.best().map(|_| game.board.clone());
        let Arrival { number, is_new, plays } = self.library.import(game)?;
        if let Some(board) = played.filter(|_| plays > 0) {
            // Stars are measured against par, so a game that comes with wins needs it now.
            self.library.set_par(number, &board, Par::from(&solver::solve(&board, &board.values(), PAR_BUDGET)))?;
        }
        let game = title(number, self.library.entry(number).map_or("", |entry| &entry.name));
        *(if is_new { &mut self.tally.games } else { &mut self.tally.known }) += 1;
        self.tally.plays += plays;
        (self.report)(Report::Done(match (is_new, plays) {
            (true, 0) => format!("{source}: added as {game}"),
            (true, _) => format!("{source}: added as {game}, with {}", counted(plays, "play", "plays")),
            (false, 0) => format!("{source}: already there as {game}"),
            (false, _) => format!("{source}: {} for {game}", counted(plays, "new play", "new plays")),
        }));
        Ok(())
    }

    fn refuse(&mut self, source: &str, cause: impl std::fmt::Display) {
        self.tally.refused += 1;
        (self.report)(Report::Refused(printable(&format!("{source}: {cause}"))));
    }
}
