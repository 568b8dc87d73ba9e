//! Changes to the library, as values that can wait in the save queue.

use crate::dollar::names;
use crate::dollar::{Board, Game, Par, Play, Refiled};
use crate::store::{Library, LibraryError, Recorded};
use crate::text::printable;
use crate::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Adds the game, unless it is there as `number` or just so, and records the win on it.
    Keep {
        game: Box<Game>,
        number: Option<u32>,
        win: Option<Play>,
        announce: bool,
    },
    /// Gives a game another board, and another name only if there is one.
    Redraw {
        number: u32,
        game: Box<Game>,
        name: Option<String>,
    },
    Rename(u32, String),
    CachePar(u32, Box<Board>, Par),
    Delete(u32),
    Restore(u32),
}

/// What came of a change, for the player to hear.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Saved { number: u32, with_win: bool },
    AlreadyThere(u32),
    Updated(u32, Refiled),
    WinSetAside(u32),
    Refused(LibraryError),
}

impl std::fmt::Display for News {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&match self {
            Self::Saved { number, with_win: false } => say!("saved-as", number = number.to_string()),
            Self::Saved { number, with_win: true } => say!("saved-with-win", number = number.to_string()),
            Self::AlreadyThere(number) => say!("saved-already", number = number.to_string()),
            Self::Updated(number, refiled) => {
                refiled.after(say!("saved-over", number = number.to_string()), &say!("between-sentences"))
            }
            Self::WinSetAside(number) => say!("saved-win-set-aside", number = number.to_string()),
            Self::Refused(error) => error.to_string(),
        })
    }
}

impl Change {
    /// The player's work that is in it, in words. A change with none is tried once, and the rest until they succeed.
    pub(super) fn work(&self) -> Option<String> {
        match self {
            Self::Keep { game, win: Some(_), .. } => {
                Some(say!("subject-win", name = printable(names::name(&game.name))))
            }
            Self::Keep { game, .. } | Self::Redraw { game, .. } => {
                Some(say!("subject-game", name = printable(names::name(&game.name))))
            }
            Self::Rename(_, name) => Some(say!("subject-name", name = printable(name))),
            Self::CachePar(..) | Self::Delete(_) | Self::Restore(_) => None,
        }
    }

    /// The game that it is about, so that changes to one game keep their order.
    pub(super) fn number(&self) -> Option<u32> {
        match *self {
            Self::Keep { number, .. } => number,
            Self::Redraw { number, .. } | Self::Rename(number, _) | Self::CachePar(number, ..) => Some(number),
            Self::Delete(number) | Self::Restore(number) => Some(number),
        }
    }

    /// Making it again after a failure adds nothing twice.
    pub(super) fn make(&self, library: &mut Library) -> Result<Option<News>, LibraryError> {
        match self {
            Self::Keep { game, number, win, announce } => {
                let known = number.filter(|&number| library.load(number).is_ok() || is_damaged(library, number));
                let known = known.or_else(|| library.twin(&game.name, &game.board));
                let number = known.map_or_else(|| library.add(Game::clone(game)), Ok)?;
                let recorded = win.clone().map(|win| library.record(number, &game.board, win)).transpose()?;
                Ok(match (recorded, known) {
                    (Some(Recorded::SetAside), _) => Some(News::WinSetAside(number)),
                    _ if !announce => None,
                    (None, Some(_)) => Some(News::AlreadyThere(number)),
                    _ => Some(News::Saved { number, with_win: win.is_some() }),
                })
            }
            Self::Redraw { number, game, name } => {
                let redrawn = library.change(*number, |kept| {
                    let refiled = kept.set_board(game.board.clone());
                    kept.name = name.clone().unwrap_or_else(|| kept.name.clone());
                    kept.par = game.par.or(kept.par);
                    Ok(Some(News::Updated(*number, refiled)))
                });
                match redrawn {
                    Err(LibraryError::Deleted(_) | LibraryError::NoSuchGame(_)) => {
                        Self::Keep { game: game.clone(), number: None, win: None, announce: true }.make(library)
                    }
                    other => other,
                }
            }
            Self::Rename(number, name) => library.change(*number, |game| {
                game.name.clone_from(name);
                Ok(None)
            }),
            // Par is worked out again if it can't be written.
            Self::CachePar(number, board, par) => Ok(library.set_par(*number, board, *par).ok().and(None)),
            Self::Delete(number) => library.delete(*number).map(|()| None),
            Self::Restore(number) => library.restore(*number).map(|_| None),
        }
    }
}

fn is_damaged(library: &Library, number: u32) -> bool {
    matches!(library.load(number), Err(LibraryError::Store(_)))
}
