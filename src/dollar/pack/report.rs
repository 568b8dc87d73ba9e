//! A player's result: their name, and their moves on each board of a pack.

use serde::{Deserialize, Serialize};

use super::envelope::{self, Damage};
use super::{Effort, MOST_BOARDS, Pack};
use crate::dollar::formats::sealed::{Reader, Writer};
use crate::text::printable;
use crate::words::say;

/// In characters.
pub const LONGEST_NAME: usize = 40;
/// In one text, and in one table.
pub const MOST_RESULTS: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReportError {
    #[error("{}", say!("results-typo"))]
    Typo,
    #[error("{}", say!("results-other-version"))]
    OtherVersion,
    #[error("{}", say!("results-malformed"))]
    Malformed,
    #[error("{}", say!("results-other-pack"))]
    OtherPack,
    #[error("{}", say!("results-untrue", number = *.0))]
    Untrue(usize),
    #[error("{}", say!("results-too-many", most = MOST_RESULTS))]
    TooMany,
}

/// It is saved as its code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Report {
    pub pack: u32,
    /// Drawn by chance, to tell a second result from a namesake's.
    pub player: u32,
    pub name: String,
    pub efforts: Vec<Option<Effort>>,
}

/// One result's code among other text.
pub struct Received {
    pub line: usize,
    /// As far as it can be made out, even if the code is damaged.
    pub name: Option<String>,
    pub report: Result<Report, ReportError>,
}

impl Received {
    /// "Ann: it has a typo".
    pub fn refusal(&self, cause: &ReportError) -> String {
        match &self.name {
            Some(name) => say!("results-refused-name", name, cause = cause.to_string()),
            None => say!("results-refused", cause = cause.to_string()),
        }
    }
}

impl Report {
    /// `None` if nothing is left of it.
    pub fn tidy_name(typed: &str) -> Option<String> {
        let words = Vec::from_iter(printable(typed).split_whitespace().map(str::to_owned)).join(" ");
        Some(String::from_iter(words.chars().take(LONGEST_NAME)).trim_end().to_owned()).filter(|name| !name.is_empty())
    }

    /// The body is never deflated, so that a code that is cut short still gives its name.
    pub fn code(&self) -> String {
        let mut out = Writer::default();
        out.bytes(self.name.as_bytes());
        out.number(self.pack.into());
        out.number(self.player.into());
        self.efforts.iter().for_each(|effort| Effort::write(effort.as_ref(), &mut out));
        envelope::RESULT.wrap(&out.0)
    }

    /// Every result in the text. One past the limit says so, and the rest aren't read.
    pub fn find_all(text: &str) -> Vec<Received> {
        let receive = |(count, found): (usize, envelope::Found)| {
            let (start, report) = match &found.body {
                _ if count == MOST_RESULTS => (None, Err(ReportError::TooMany)),
                Ok(body) => (Some(body), Self::read(&mut Reader(body)).ok_or(ReportError::Malformed)),
                Err(Damage::Typo(start)) => (Some(start), Err(ReportError::Typo)),
                Err(Damage::OtherVersion) => (None, Err(ReportError::OtherVersion)),
                Err(Damage::TooLong) => (None, Err(ReportError::Malformed)),
            };
            Received { line: found.line, name: start.and_then(|start| read_name(&mut Reader(start))), report }
        };
        envelope::RESULT.find(text).take(MOST_RESULTS + 1).enumerate().map(receive).collect()
    }

    fn read(input: &mut Reader) -> Option<Self> {
        let mut report =
            Self { name: read_name(input)?, pack: input.whole()?, player: input.whole()?, efforts: vec![] };
        while !input.0.is_empty() && report.efforts.len() < MOST_BOARDS {
            report.efforts.push(Effort::read(input)?);
        }
        input.0.is_empty().then_some(report)
    }

    /// Replays every board.
    pub fn check(&self, pack: &Pack) -> Result<(), ReportError> {
        if self.pack != pack.id() || self.efforts.len() != pack.games().len() {
            return Err(ReportError::OtherPack);
        }
        let mut boards = self.efforts.iter().zip(pack.games());
        let untrue = boards.position(|(effort, game)| effort.as_ref().is_some_and(|it| it.replay(game).is_none()));
        untrue.map_or(Ok(()), |place| Err(ReportError::Untrue(place + 1)))
    }

    pub fn effort(&self, place: usize) -> Option<&Effort> {
        self.efforts.get(place)?.as_ref()
    }

    pub fn finished(&self) -> usize {
        self.efforts.iter().flatten().filter(|effort| effort.is_finished()).count()
    }

    /// The same for every result that one player sends.
    pub fn sender(&self) -> (String, u32) {
        (self.name.to_lowercase(), self.player)
    }

    /// Takes the better effort on each board. Returns whether that changed anything.
    pub fn take_best_of(&mut self, other: &Self) -> bool {
        let before = self.efforts.clone();
        for (ours, theirs) in self.efforts.iter_mut().zip(&other.efforts) {
            if theirs.as_ref().is_some_and(|theirs| ours.as_ref().is_none_or(|ours| theirs.beats(ours))) {
                ours.clone_from(theirs);
            }
        }
        self.efforts != before
    }

    /// Gives it one row among `rows`, which are in order of name. Returns whether it told anything new.
    pub fn file_in(&self, rows: &mut Vec<Self>) -> Result<bool, ReportError> {
        match rows.binary_search_by_key(&self.sender(), Self::sender) {
            Ok(place) => Ok(rows[place].take_best_of(self)),
            Err(_) if rows.len() >= MOST_RESULTS => Err(ReportError::TooMany),
            Err(place) => {
                rows.insert(place, self.clone());
                Ok(true)
            }
        }
    }
}

fn read_name(input: &mut Reader) -> Option<String> {
    Report::tidy_name(str::from_utf8(input.bytes()?).ok()?)
}

impl TryFrom<String> for Report {
    type Error = ReportError;

    fn try_from(code: String) -> Result<Self, ReportError> {
        Self::find_all(&code).pop().ok_or(ReportError::Malformed)?.report
    }
}

impl From<Report> for String {
    fn from(report: Report) -> Self {
        report.code()
    }
}
