//! How a day's puzzle went, in terms that give nothing of its answer away.

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::dollar::coach::stars;
use crate::dollar::{Help, Session};
use crate::exchange::Attempt;
use crate::millionaire::Round;
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Dollar { moves: u64, par: u64, help: Help },
    Millionaire { won: bool, guesses: usize, hints: usize },
    Exchange { wrong: usize, items: usize },
}

impl Outcome {
    /// `None` until the board is won.
    pub fn of_session(session: &Session, par: u64) -> Option<Self> {
        session.is_won().then(|| Self::Dollar { moves: session.moves(), par, help: session.help() })
    }

    /// `None` until the round is won or given up.
    pub fn of_round(round: &Round) -> Option<Self> {
        let (guesses, hints) = (round.guesses().len(), round.hints().len());
        round.is_over().then(|| Self::Millionaire { won: round.is_won(), guesses, hints })
    }

    /// `None` until the attempt is checked.
    pub fn of_attempt(attempt: &Attempt) -> Option<Self> {
        let (wrong, items) = (attempt.wrong_items().len(), attempt.placed().len());
        attempt.is_checked().then_some(Self::Exchange { wrong, items })
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Dollar { .. } => Kind::Dollar,
            Self::Millionaire { .. } => Kind::Millionaire,
            Self::Exchange { .. } => Kind::Exchange,
        }
    }

    pub fn is_win(self) -> bool {
        match self {
            Self::Dollar { help, .. } => help != Help::Solver,
            Self::Millionaire { won, .. } => won,
            Self::Exchange { wrong, .. } => wrong == 0,
        }
    }

    /// A board may be played again for a better score. The other games end by showing their answer, so their first
    /// result stands.
    pub(super) fn replaces(self, earlier: Self) -> bool {
        let rank = |outcome| match outcome {
            Self::Dollar { moves, par, help } => Some((stars(moves, par, help), std::cmp::Reverse((moves, help)))),
            _ => None,
        };
        rank(self) > rank(earlier)
    }

    /// One line, such as "★★☆ 9 moves, par 7".
    pub fn summary(self) -> String {
        match self {
            Self::Dollar { help: Help::Solver, .. } => "☆☆☆ Left to the solver".into(),
            Self::Dollar { moves, par, help } => {
                let stars: String = (0..3).map(|star| if star < stars(moves, par, help) { '★' } else { '☆' }).collect();
                let hints = if help == Help::Hinted { ", with hints" } else { "" };
                format!("{stars} {}, par {par}{hints}", counted(moves, "move", "moves"))
            }
            Self::Millionaire { won, guesses, hints } => {
                let ending = if won { "A million in" } else { "Gave up after" };
                let hints =
                    if hints > 0 { format!(", with {}", counted(hints, "hint", "hints")) } else { String::new() };
                format!("{ending} {}{hints}", counted(guesses, "word", "words"))
            }
            Self::Exchange { wrong, items } => format!("{} of {items} items right", items.saturating_sub(wrong)),
        }
    }
}
