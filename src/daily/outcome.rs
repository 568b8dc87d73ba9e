//! How a day's puzzle went, in terms that give nothing of its answer away.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::dollar::coach::stars;
use crate::dollar::{Help, Session};
use crate::exchange::AnswerSheet;
use crate::exchange::case::Verdict;
use crate::millionaire::Round;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Dollar { moves: u64, par: u64, help: Help },
    Millionaire { won: bool, guesses: usize, hints: usize },
    Exchange { wrong: usize, items: usize },
    Case(Verdict),
}

impl Outcome {
    /// `None` until the player has won the board. The solver's win leaves the day open.
    pub fn of_session(session: &Session, par: u64) -> Option<Self> {
        (session.is_won() && session.help() != Help::Solver).then(|| Self::Dollar {
            moves: session.moves(),
            par,
            help: session.help(),
        })
    }

    /// `None` until the round is won or given up.
    pub fn of_round(round: &Round) -> Option<Self> {
        let (guesses, hints) = (round.guesses().len(), round.hints().len());
        round.is_over().then(|| Self::Millionaire { won: round.is_won(), guesses, hints })
    }

    /// `None` until the sheet is checked.
    pub fn of_sheet(sheet: &AnswerSheet) -> Option<Self> {
        let (wrong, items) = (sheet.wrong_items().len(), sheet.placed().len());
        sheet.is_checked().then_some(Self::Exchange { wrong, items })
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Dollar { .. } => Kind::Dollar,
            Self::Millionaire { .. } => Kind::Millionaire,
            Self::Exchange { .. } | Self::Case(_) => Kind::Exchange,
        }
    }

    pub fn is_win(self) -> bool {
        match self {
            Self::Dollar { help, .. } => help != Help::Solver,
            Self::Millionaire { won, .. } => won,
            Self::Exchange { wrong, .. } => wrong == 0,
            Self::Case(verdict) => verdict != Verdict::Missed,
        }
    }

    /// Version 1 kept the solver's wins as results.
    pub(super) fn is_players(self) -> bool {
        !matches!(self, Self::Dollar { help: Help::Solver, .. })
    }

    /// Which of two copies' results for one day stands. Any order would do that both agree on.
    pub(super) fn merit(self) -> impl Ord {
        match self {
            Self::Dollar { moves, par, help } => (stars(moves, par, help), Reverse((moves, help as usize))),
            Self::Millionaire { won, guesses, hints } => (won.into(), Reverse((guesses as u64, hints))),
            Self::Exchange { wrong, .. } => (0, Reverse((wrong as u64, 0))),
            Self::Case(verdict) => (verdict as u8, Reverse((0, 0))),
        }
    }

    /// A board may be played again for a better score. The other games end by showing their answer, so their first
    /// result stands.
    pub(super) fn replaces(self, earlier: Self) -> bool {
        self.kind() == Kind::Dollar && self.merit() > earlier.merit()
    }

    /// For a finished puzzle whose working has been let go, to save room.
    pub fn recollection(self) -> String {
        say!("daily-not-kept", result = self.summary())
    }

    /// One line, such as "★★☆ 9 moves, par 7".
    pub fn summary(self) -> String {
        match self {
            Self::Dollar { moves, par, help } => {
                let stars: String = (0..3).map(|star| if star < stars(moves, par, help) { '★' } else { '☆' }).collect();
                say!("daily-dollar-result", stars, moves, par, hinted = u8::from(help == Help::Hinted))
            }
            Self::Millionaire { won: true, guesses, hints } => say!("daily-millionaire-won", guesses, hints),
            Self::Millionaire { won: false, guesses, hints } => say!("daily-millionaire-lost", guesses, hints),
            Self::Case(Verdict::Solved) => say!("daily-case-solved"),
            Self::Case(Verdict::Hinted) => say!("daily-case-hinted"),
            Self::Case(Verdict::Missed) => say!("daily-case-missed"),
            Self::Exchange { wrong, items } => {
                say!("daily-exchange-result", right = items.saturating_sub(wrong), items)
            }
        }
    }
}
