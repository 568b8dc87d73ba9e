//! What a drawing amounts to.

use super::Refusal;
use crate::dollar::reasons::{self, Kind};
use crate::dollar::solver::Verdict;
use crate::dollar::{Board, BoardError, Draft, Par};
use crate::job::{Search, Task};

/// Whether par can be reasoned out.
#[derive(Default)]
pub enum Reasoning {
    /// Par isn't proven.
    #[default]
    Unasked,
    Working(Task<Option<Kind>>),
    /// With the hardest reason that it takes.
    Possible(Kind),
    TakesAGuess,
}

#[derive(Default)]
pub enum Standing {
    #[default]
    Empty,
    /// The places of the people in each part.
    Apart(Vec<Vec<usize>>),
    Broken(BoardError),
    NoDebt(Board),
    Playable(Board, Search, Reasoning),
}

impl Standing {
    /// Judges a changed draft. If only its drawing has changed, the search goes on.
    pub(super) fn update(&mut self, draft: &Draft) {
        *self = match (Board::try_from(draft.clone()), std::mem::take(self)) {
            (Err(BoardError::Empty), _) => Self::Empty,
            (Err(BoardError::Disconnected { .. }), _) => Self::Apart(draft.parts()),
            (Err(error), _) => Self::Broken(error),
            (Ok(board), _) if board.people().iter().all(|person| person.value >= 0) => Self::NoDebt(board),
            (Ok(board), Self::Playable(before, search, reasoning)) if before.same_puzzle(&board) => {
                Self::Playable(board, search, reasoning)
            }
            (Ok(board), _) => {
                let search = Search::start(&board, &board.values());
                Self::Playable(board, search, Reasoning::Unasked)
            }
        };
    }

    pub(super) fn poll(&mut self) {
        let Self::Playable(board, search, reasoning) = self else { return };
        if search.poll()
            && let Some(Verdict::Winnable(win)) = search.answer()
            && win.is_proven()
        {
            let (board, par) = (board.clone(), win.moves());
            let hardest = move || Some(reasons::chain(&board, par)).filter(|chain| chain.is_complete)?.hardest();
            *reasoning = Reasoning::Working(Task::start(hardest));
        } else if let Reasoning::Working(task) = reasoning
            && let Some(hardest) = task.poll()
        {
            *reasoning = hardest.map_or(Reasoning::TakesAGuess, Reasoning::Possible);
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        matches!(self, Self::Playable(_, search, reasoning) if search.is_running() || matches!(reasoning, Reasoning::Working(_)))
    }

    /// The board, with or without a debt, or why there is none.
    pub fn board(&self) -> Result<&Board, Refusal> {
        match self {
            Self::Empty => Err(Refusal::Empty),
            Self::Apart(parts) => Err(Refusal::Apart(parts.len())),
            Self::Broken(error) => Err(Refusal::Board(error.clone())),
            Self::NoDebt(board) | Self::Playable(board, ..) => Ok(board),
        }
    }

    /// The board and its par so far, or why there is no game to play.
    pub fn playable(&self) -> Result<(&Board, Option<Par>), Refusal> {
        match self {
            Self::Playable(board, search, _) => Ok((board, search.answer().map(Par::from))),
            other => other.board().and(Err(Refusal::NoDebt)),
        }
    }
}
