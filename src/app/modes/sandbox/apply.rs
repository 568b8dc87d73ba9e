//! Carries out the sandbox's actions, and keeps the field and the saved draft in step.

use bevy::prelude::*;

use super::{Action, Sandbox};
use crate::app::board::{Tableau, View};
use crate::app::job::Job;
use crate::app::kept::Kept;
use crate::app::launch::{Launch, Origin};
use crate::app::overlays::{Notices, Retry};
use crate::app::pace::Pace;
use crate::app::sharing::{Share, Sharing};
use crate::app::shell::{Clock, Field, Games, Mode};
use crate::app::sound::Sound;
use crate::dollar::sketch::{Edit, Sheet, Sketch};
use crate::dollar::{Game, layout};

impl Sandbox {
    fn edit(&mut self, edit: Edit, continues: bool) -> Result<(), String> {
        let chosen = match edit {
            Edit::Add(_) => Some(self.sketch.draft().people.len()),
            Edit::Remove(_) | Edit::Replace(_) => None,
            _ => self.chosen,
        };
        if let Edit::Replace(other) = &edit {
            self.needs_refit = true;
            self.saved_as.take_if(|_| other.draft.edges != self.sketch.draft().edges);
        }
        self.sketch.edit(edit, continues).map_err(|error| error.to_string())?;
        self.linking_from.take_if(|_| chosen != self.chosen || chosen.is_none());
        (self.chosen, self.is_stale) = (chosen, true);
        Ok(())
    }

    fn game(&mut self, clock: &Clock) -> Result<Game, String> {
        self.verdict.update(self.sketch.draft());
        let (board, par) = self.verdict.playable()?;
        Ok(Game { par, created: Some(clock.now()), ..Game::new(self.sketch.sheet().title(), board.clone()) })
    }

    /// Why `action` can't act now. Buttons are disabled for the same reasons.
    pub(super) fn refusal(&self, action: &Action) -> Option<String> {
        match action {
            Action::Undo if !self.sketch.can_undo() => Some("There is nothing to undo.".into()),
            Action::Redo if !self.sketch.can_redo() => Some("There is nothing to redo.".into()),
            Action::Clear | Action::Arrange(_) if self.sketch.draft().people.is_empty() => {
                Some("The board is empty.".into())
            }
            Action::Play | Action::Save | Action::Replace | Action::CopyCode if !self.is_stale => {
                self.verdict.playable().err()
            }
            _ => None,
        }
    }
}

pub(super) fn enter(mut sandbox: ResMut<Sandbox>) {
    (sandbox.is_stale, sandbox.needs_refit, sandbox.linking_from, sandbox.generator.is_open) =
        (true, true, None, false);
}

pub(super) fn open_copy(
    mut launches: MessageReader<Launch>,
    (mut sandbox, mut mode, mut notices): (ResMut<Sandbox>, ResMut<NextState<Mode>>, ResMut<Notices>),
) {
    let Some(Launch::Edit(game)) = launches.read().last() else { return };
    let draft = game.board.draft().clone();
    if draft != *sandbox.sketch.draft() {
        if !sandbox.sketch.draft().people.is_empty() {
            notices.tell("This is a copy. Undo brings back what was here before.");
        }
        let _ = sandbox.edit(Edit::Replace(Sheet { name: format!("{} (copy)", game.name), draft }), false);
    }
    mode.set(Mode::Sandbox);
}

pub(super) fn apply_actions(
    (mut actions, mut retries): (MessageReader<Action>, MessageReader<Retry>),
    mut sandbox: ResMut<Sandbox>,
    (mut games, clock, mut notices, mut pace): (ResMut<Games>, Res<Clock>, ResMut<Notices>, ResMut<Pace>),
    (mut launches, mut shares, mut sounds): (MessageWriter<Launch>, MessageWriter<Share>, MessageWriter<Sound>),
) {
    let sandbox = &mut *sandbox;
    if let Some((Some(made), _)) = sandbox.making.as_mut().and_then(|job| job.poll(&mut pace)) {
        sandbox.making = None;
        match made.and_then(|sheet| sandbox.edit(Edit::Replace(sheet), false)) {
            Ok(()) => sandbox.generator.is_open = false,
            Err(error) => notices.refuse(error),
        }
    }
    let is_retry = retries.read().count() > 0;
    let retry = sandbox.failed_save.take_if(|_| is_retry);
    for action in actions.read().cloned().chain(retry) {
        if matches!(
            action,
            Action::Edit(Edit::Add(_) | Edit::Remove(_) | Edit::Toggle(..) | Edit::Connect(..), _) | Action::Nudge(..)
        ) {
            sounds.write(Sound::Tick);
        }
        let done = sandbox.refusal(&action).map_or(Ok(()), Err).and_then(|()| match action {
            Action::Edit(edit, continues) => sandbox.edit(edit, continues),
            Action::Nudge(person, by) => {
                let value = sandbox.sketch.draft().people.get(person).map_or(0, |person| person.value);
                sandbox.edit(Edit::SetValue(person, value + by), false)
            }
            Action::Undo | Action::Redo => {
                if action == Action::Undo {
                    sandbox.sketch.undo()
                } else {
                    sandbox.sketch.redo()
                }
                (sandbox.chosen, sandbox.linking_from, sandbox.is_stale) = (None, None, true);
                Ok(())
            }
            Action::Clear => {
                notices.tell("Cleared. Undo brings it back.");
                sandbox.edit(Edit::Replace(Sheet::default()), false)
            }
            Action::Arrange(how) => {
                let mut sheet = sandbox.sketch.sheet().clone();
                sandbox.making = Some(Job::once(move || {
                    layout::arrange(&mut sheet.draft, how);
                    Ok(sheet)
                }));
                Ok(())
            }
            Action::OpenGenerator => {
                sandbox.generator.is_open = true;
                Ok(())
            }
            Action::Generate(recipe, seed) => {
                let make = move || {
                    let game = Game::generated(&recipe, &seed, 0).map_err(|error| error.to_string())?;
                    Ok(Sheet { name: game.name, draft: game.board.into() })
                };
                sandbox.making = Some(Job::once(make));
                Ok(())
            }
            Action::CopyCode => {
                sandbox.game(&clock).map(|game| _ = shares.write(Share { games: vec![game], how: Sharing::Code }))
            }
            Action::Play => {
                sandbox.game(&clock).map(|game| _ = launches.write(Launch::Game(Box::new(game), Origin::Sandbox)))
            }
            Action::Save | Action::Replace => {
                sandbox.game(&clock).map(|game| sandbox.save(game, action, &mut games, &mut notices))
            }
        });
        if let Err(why) = done {
            notices.refuse(why);
        }
    }
}

pub(super) fn show_draft(
    mut sandbox: ResMut<Sandbox>,
    (mut tableau, mut view, field): (ResMut<Tableau>, ResMut<View>, Res<Field>),
    mut kept: ResMut<Kept<Sketch>>,
    mut pace: ResMut<Pace>,
) {
    let sandbox = &mut *sandbox;
    if std::mem::take(&mut sandbox.is_stale) {
        let draft = sandbox.sketch.draft();
        // Undo may bring back a whole other board, which was drawn somewhere else.
        let is_other = draft.people.len().abs_diff(tableau.values.len()) > 1
            || draft.people.iter().filter(|person| !field.rect.contains(view.place_of(person.position.into()))).count()
                > 1
                && !view.is_zoomed();
        if std::mem::take(&mut sandbox.needs_refit) || is_other {
            view.refit(true);
        }
        tableau.show(draft);
        sandbox.verdict.update(draft);
        **kept = sandbox.sketch.for_saving();
    }
    sandbox.verdict.poll(&mut pace);
}
