//! What the draft amounts to, in words.

use bevy_egui::egui::Color32;

use crate::app::job::Search;
use crate::app::pace::Pace;
use crate::app::theme::Palette;
use crate::dollar::solver;
use crate::dollar::{Board, BoardError, Draft, Par};
use crate::text::{capitalised, counted};

#[derive(Default)]
pub enum Verdict {
    #[default]
    Empty,
    /// The places of the people in each part.
    Apart(Vec<Vec<usize>>),
    Broken(BoardError),
    NoDebt,
    Playable(Board, Search),
}

impl Verdict {
    /// Judges a changed draft. If only its drawing has changed, the search goes on.
    pub fn update(&mut self, draft: &Draft) {
        *self = match (Board::try_from(draft.clone()), std::mem::take(self)) {
            (Err(BoardError::Empty), _) => Self::Empty,
            (Err(BoardError::Disconnected { .. }), _) => Self::Apart(draft.parts()),
            (Err(error), _) => Self::Broken(error),
            (Ok(board), _) if board.people().iter().all(|person| person.value >= 0) => Self::NoDebt,
            (Ok(board), Self::Playable(before, search)) if before.same_puzzle(&board) => Self::Playable(board, search),
            (Ok(board), _) => {
                let search = Search::start(&board, &board.values());
                Self::Playable(board, search)
            }
        };
    }

    pub fn poll(&mut self, pace: &mut Pace) {
        if let Self::Playable(_, search) = self {
            search.poll(pace);
        }
    }

    /// The board and its par so far, or why there is no game to play.
    pub fn playable(&self) -> Result<(&Board, Option<Par>), String> {
        match self {
            Self::Playable(board, search) => Ok((board, search.answer().map(Par::from))),
            other => Err(other.words(&Palette::default()).0),
        }
    }

    pub fn words(&self, palette: &Palette) -> (String, Color32) {
        let search = match self {
            Self::Empty => return ("The board is empty".into(), palette.muted),
            Self::Apart(parts) => return (format!("Not connected: there are {} parts", parts.len()), palette.gold),
            Self::Broken(error) => return (capitalised(error), palette.bad),
            Self::NoDebt => return ("Nobody is in debt yet".into(), palette.gold),
            Self::Playable(_, search) => search,
        };
        match search.so_far() {
            None => ("Solving…".into(), palette.muted),
            Some(solver::Verdict::Unwinnable) => ("Can't be won: Play and Solve show why".into(), palette.bad),
            Some(solver::Verdict::Winnable(solution)) => {
                let standing = match (solution.is_proven(), search.answer()) {
                    (true, _) => "",
                    (false, Some(_)) => " (best known)",
                    (false, None) => ", perhaps fewer…",
                };
                (format!("Winnable in {}{standing}", counted(solution.moves(), "move", "moves")), palette.good)
            }
        }
    }
}
