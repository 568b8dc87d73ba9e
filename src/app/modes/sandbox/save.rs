//! Saving the sandbox's board. Another puzzle becomes another game, unless the player asks to replace the last.

use super::{Action, Sandbox};
use crate::app::overlays::Notices;
use crate::dollar::Game;
use crate::store::{Library, LibraryError};

impl Sandbox {
    /// `action` is Save or Replace.
    pub(super) fn save(&mut self, game: Game, action: Action, library: &mut Library, notices: &mut Notices) {
        library.refresh();
        let last = self.saved_as.as_ref().and_then(|(number, _)| Some((*number, library.load(*number).ok()?)));
        let to_update = last.filter(|(_, last)| action == Action::Replace || last.board.same_puzzle(&game.board));
        let saved = match (to_update, twin(&game, library)) {
            (_, Some(number)) => Ok((number, "This is already")),
            (Some((number, _)), None) => library.change(number, |kept| {
                kept.set_board(game.board);
                (kept.name, kept.par) = (game.name, game.par);
                Ok::<_, LibraryError>((number, "Updated"))
            }),
            (None, None) => library.add(game).map(|number| (number, "Saved as")),
        };
        match saved {
            Ok((number, how)) => {
                notices.tell(format!("{how} game {number}."));
                self.saved_as = Some((number, self.sketch.sheet().clone()));
            }
            Err(error) => {
                notices.fail_to_save(error);
                self.failed_save = Some(action);
            }
        }
    }

    /// Notices that the draft of an earlier run is a game in the library.
    pub(super) fn recognise(&mut self, library: &Library) {
        let sheet = self.sketch.sheet();
        let game = sheet.draft.clone().try_into().map(|board| Game::new(sheet.title(), board));
        self.saved_as = game.ok().and_then(|game| Some((twin(&game, library)?, sheet.clone())));
    }

    /// Whether it is in the library, in words.
    pub(super) fn standing(&self) -> String {
        match &self.saved_as {
            Some((number, sheet)) if sheet == self.sketch.sheet() => format!("Saved as game {number}"),
            Some((number, _)) => format!("Game {number}, changed"),
            None => "Draft".into(),
        }
    }
}

/// A game that the library has just so, drawing and name included.
fn twin(game: &Game, library: &Library) -> Option<u32> {
    let alike =
        library.entries().iter().filter(|entry| entry.name == game.name && entry.edges == game.board.edges().len());
    alike.map(|entry| entry.number).find(|&number| library.load(number).is_ok_and(|kept| kept.board == game.board))
}
