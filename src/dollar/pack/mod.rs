//! A pack is a title and boards in one code, and a report is one player's moves on them. docs/packs.md gives the
//! layout of both codes.

mod effort;
mod envelope;
mod report;
mod table;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use effort::{Effort, End};
use envelope::Damage;
use miniz_oxide::{deflate, inflate};
pub use report::{LONGEST_NAME, MOST_RESULTS, Received, Report, ReportError};
use serde::{Deserialize, Serialize};
pub use table::Table;

use super::formats::sealed::{Reader, Writer};
use super::formats::{code, link};
use super::generate::{Pars, Recipe, generate};
use super::solver::{Verdict, solve};
use super::{Board, Game, Par, names};
use crate::text::printable;
use crate::words::say;

pub const MOST_BOARDS: usize = 30;
/// Of a body, once it is inflated.
const MOST_BYTES: usize = 1 << 20;
const DEFLATED: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("{}", say!("pack-bad-count", boards = *.0, most = MOST_BOARDS))]
    Count(usize),
    #[error("{}", say!("pack-no-debt", name = .0))]
    NoDebt(String),
    #[error("{}", say!("pack-too-long", most = envelope::PACK.most_characters))]
    TooLong,
    #[error("{}", say!("pack-typo"))]
    Typo,
    #[error("{}", say!("pack-other-version"))]
    OtherVersion,
    #[error("{}", say!("pack-malformed"))]
    Malformed,
    #[error("{}", say!("pack-several"))]
    Several,
}

/// It is saved as its code, and is cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pack(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    code: String,
    id: u32,
    title: String,
    games: Vec<Game>,
    challenge: Option<Effort>,
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.code == other.0.code
    }
}

impl Pack {
    pub fn new(title: &str, games: &[Game]) -> Result<Self, PackError> {
        Self::written(title, games, None)
    }

    /// A pack of one, with the sender's win to beat.
    pub fn challenge_on(game: &Game, win: &Effort) -> Result<Self, PackError> {
        Self::written("", std::slice::from_ref(game), Some(win))
    }

    /// Whether those games are few enough, and each has something to play.
    pub fn check(games: &[Game]) -> Result<(), PackError> {
        match games.iter().find(|game| !has_debt(&game.board)) {
            _ if !(1..=MOST_BOARDS).contains(&games.len()) => Err(PackError::Count(games.len())),
            Some(game) => Err(PackError::NoDebt(printable(names::name(&game.name)))),
            None => Ok(()),
        }
    }

    /// It is read back from its code, so that its maker sees just what others will.
    fn written(title: &str, games: &[Game], challenge: Option<&Effort>) -> Result<Self, PackError> {
        Self::check(games)?;
        let mut out = Writer::default();
        out.bytes(link::tidied(title).as_bytes());
        out.number(games.len() as i64);
        for (game @ Game { board, .. }, number) in games.iter().zip(1..) {
            let is_unwinnable = matches!(solve(board, &board.values(), Duration::ZERO), Verdict::Unwinnable);
            out.bytes(link::tidied(&names::in_series(game, number)).as_bytes());
            out.number(is_unwinnable.into());
            code::write_coarse(board, &mut out);
        }
        challenge.inspect(|win| Effort::write(Some(win), &mut out));
        let deflated = deflate::compress_to_vec(&out.0, 9);
        let body =
            if deflated.len() < out.0.len() { [&[DEFLATED], &deflated[..]] } else { [&[0], &out.0[..]] }.concat();
        if out.0.len() > MOST_BYTES || envelope::PACK.wrap(&body).len() > envelope::PACK.most_characters {
            return Err(PackError::TooLong);
        }
        Self::read(&body).ok_or(PackError::Malformed)
    }

    /// The pack in a code, a link, or any text that holds one. `None` if it holds none.
    pub fn find(text: &str) -> Option<Result<Self, PackError>> {
        // A mail may show a link cut short, and then give it whole.
        let (whole, damaged): (Vec<_>, Vec<_>) =
            envelope::PACK.find(text).take(MOST_RESULTS).map(|found| found.body).partition(Result::is_ok);
        Some(match whole.first().or(damaged.first())? {
            Ok(body) if whole.iter().flatten().any(|other| other != body) => Err(PackError::Several),
            Ok(body) => Self::read(body).ok_or(PackError::Malformed),
            Err(Damage::OtherVersion) => Err(PackError::OtherVersion),
            Err(Damage::TooLong) => Err(PackError::TooLong),
            Err(Damage::Typo(_)) => Err(PackError::Typo),
        })
    }

    fn read(body: &[u8]) -> Option<Self> {
        let plain = match body.split_first()? {
            (0, plain) => plain.to_vec(),
            (&DEFLATED, deflated) => inflate::decompress_to_vec_with_limit(deflated, MOST_BYTES).ok()?,
            _ => return None,
        };
        let input = &mut Reader(&plain);
        let text = |input: &mut Reader| Some(link::tidied(str::from_utf8(input.bytes()?).ok()?));
        let (title, count) = (text(input)?, input.whole().filter(|count| (1..=MOST_BOARDS).contains(count))?);
        let mut games = Vec::new();
        for _ in 0..count {
            let (name, par) = (text(input)?, (input.number()? == 1).then_some(Par::Unwinnable));
            games.push(Game { par, ..Game::new(name, code::read_coarse(input).filter(has_debt)?) });
        }
        let challenge = if input.0.is_empty() { None } else { Some(Effort::read(input)??) };
        let is_sound = |win: &Effort| count == 1 && win.end == End::Won && win.replay(&games[0]).is_some();
        let (code, id) = (envelope::PACK.wrap(body), crc32fast::hash(&plain));
        (input.0.is_empty() && challenge.iter().all(is_sound))
            .then(|| Self(Arc::new(Contents { code, id, title, games, challenge })))
    }

    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// What a result names it by.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// Those that can't be won say so in their par.
    pub fn games(&self) -> &[Game] {
        &self.0.games
    }

    pub fn challenge(&self) -> Option<&Effort> {
        self.0.challenge.as_ref()
    }

    /// Whether some board can't be won. Every board then asks the question, and none shows its par beforehand.
    pub fn has_riddles(&self) -> bool {
        self.games().iter().any(|game| game.par == Some(Par::Unwinnable))
    }

    /// To be shown.
    pub fn title(&self) -> String {
        match self.challenge() {
            _ if !self.0.title.is_empty() => self.0.title.clone(),
            Some(win) => say!("pack-beat-my", moves = win.length()),
            None => say!("pack-untitled", boards = self.games().len()),
        }
    }

    /// To be shown.
    pub fn title_of(&self, place: usize) -> String {
        names::name(&self.games()[place].name)
    }
}

fn has_debt(board: &Board) -> bool {
    board.people().iter().any(|person| person.value < 0)
}

impl TryFrom<String> for Pack {
    type Error = PackError;

    fn try_from(code: String) -> Result<Self, PackError> {
        Self::find(&code).unwrap_or(Err(PackError::Malformed))
    }
}

impl From<Pack> for String {
    fn from(pack: Pack) -> Self {
        pack.code().into()
    }
}

/// Six boards for newcomers, whose par rises from 2 to 7.
pub fn easy_to_hard(seed: &str) -> Vec<Game> {
    let game = |(people, par): (usize, u64)| {
        let recipe = Recipe { people, par: Some(Pars { least: par, most: par }), ..Recipe::default() };
        let board = (0..).find_map(|index| generate(&recipe, seed, index).ok()).expect("the tries never run out");
        Game::new(names::numbered(par as usize - 1), board)
    };
    [4, 5, 5, 6, 7, 8].into_iter().zip(2..).map(game).collect()
}

/// Any bytes as a pack's code and as a result's, each with a good checksum.
#[cfg(any(test, fuzzing))]
pub fn sealed_both_ways(body: &[u8]) -> [String; 2] {
    [envelope::PACK, envelope::RESULT].map(|kind| kind.wrap(body))
}
