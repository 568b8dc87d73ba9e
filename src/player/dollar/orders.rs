//! What the console asks of a game.

use super::{Activity, Attempt, Command, Event, Hint, Refusal};
use crate::console::Effect;
use crate::player::Profile;
use crate::words::say;

/// A hint that the console has yet to put in words.
#[derive(Clone, Copy)]
pub struct Asked {
    wants_reason: bool,
    /// How many turns had been made by then.
    turns: usize,
}

impl Attempt {
    /// What isn't a game's business does nothing.
    pub fn obey(&mut self, effect: &Effect, profile: &mut Profile) -> Result<(Vec<Event>, Option<Asked>), Refusal> {
        let asked = Asked { wants_reason: *effect == Effect::Why, turns: self.session.history().len() };
        let events = match effect {
            Effect::Moves(moves) => {
                moves.iter().find_map(|&made| self.refusal(Command::Move(made))).map_or(Ok(()), Err)?;
                self.move_together(moves, profile)?;
                self.record(profile);
                std::mem::take(&mut self.events)
            }
            Effect::Undo => self.apply(Command::Undo, profile)?,
            Effect::Redo => self.apply(Command::Redo, profile)?,
            Effect::Restart => self.apply(Command::Restart, profile)?,
            Effect::Solve => self.apply(Command::Solve, profile)?,
            // One more press might make the move.
            Effect::Why if matches!(self.activity, Activity::Hinting(_)) => Vec::new(),
            Effect::Hint | Effect::Why => self.apply(Command::Hint, profile)?,
            Effect::Clear | Effect::Open(_) | Effect::Draw(_) | Effect::BackUp { .. } | Effect::Restore(_) => {
                Vec::new()
            }
        };
        Ok((events, matches!(effect, Effect::Hint | Effect::Why).then_some(asked)))
    }

    /// `None` while the solver is at work.
    pub fn hint_in_words(&mut self, asked: Asked, profile: &mut Profile) -> Option<String> {
        if asked.wants_reason && matches!(self.activity, Activity::Hinting(Hint::Look(_))) {
            let events = self.apply(Command::Hint, profile).unwrap_or_default();
            self.events.extend(events);
        }
        let turns = self.session.history();
        Some(match &self.activity {
            Activity::Waiting(_) | Activity::Retracing(_) => return None,
            Activity::Hinting(hint @ Hint::Bare { .. }) if asked.wants_reason => {
                format!("{}\n{}", say!("console-no-reason"), hint.in_words(&self.session))
            }
            Activity::Hinting(hint) => hint.in_words(&self.session),
            Activity::Proving(_) => say!("console-no-win"),
            _ if turns.len() < asked.turns => say!("console-undone"),
            _ => match turns.get(asked.turns) {
                Some(turn) => say!("console-moved", step = crate::dollar::coach::describe(self.board(), turn.made)),
                None => say!("game-no-move-helps"),
            },
        })
    }
}
