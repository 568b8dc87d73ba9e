//! Passes actions to the sandbox, and keeps the field in step with it.

use bevy::prelude::*;

use super::{Action, Editor};
use crate::app::board::{Happened, OnField, View};
use crate::app::overlays::console::Easel;
use crate::app::shell::{Go, Notices, Pace, Place, Player, Share, Sound, Trail};
use crate::dollar::Game;
use crate::dollar::sketch::Edit;
use crate::player::dollar::{Opening, Origin};
use crate::player::sandbox::{Command, Event, Refusal};
use crate::words::say;

impl Editor {
    /// Why `action` can't act now. Buttons are disabled for the same reasons.
    pub(super) fn why_not(&self, action: &Action) -> Option<Refusal> {
        match action {
            Action::Do(command) => self.refusal(command),
            Action::Play => self.standing().playable().err(),
            Action::Share | Action::CopyCode => self.standing().board().err(),
            Action::Open(_) | Action::Explore | Action::Show(_) | Action::Steer(_) | Action::EndSlideshow => None,
        }
    }
}

pub(super) fn arrive(
    (mut editor, mut player, trail): (ResMut<Editor>, ResMut<Player>, Res<Trail>),
    (mut on_field, mut view, mut notices): (ResMut<OnField>, ResMut<View>, ResMut<Notices>),
) {
    if let Place::Sandbox(Some((name, draft))) = trail.here.clone() {
        if !editor.sketch().draft().people.is_empty() {
            notices.tell(say!("sandbox-copy"));
        }
        // Loading is never refused.
        let _ = editor.sandbox.apply(Command::Load(name, draft), &mut player);
    }
    (editor.chosen, editor.linking_from, editor.dialog) = (None, None, None);
    on_field.show(editor.sketch().draft());
    view.refit(true);
}

/// Shows the console the drawing, and takes its edits.
pub(super) fn serve_console(editor: Res<Editor>, mut easel: ResMut<Easel>, mut actions: MessageWriter<Action>) {
    actions.write_batch(easel.edit.take().map(Action::Do));
    easel.drawing = Some(editor.sketch().into());
}

pub(super) fn apply_actions(
    mut actions: MessageReader<Action>,
    (mut editor, mut player, mut notices, mut pace): (ResMut<Editor>, ResMut<Player>, ResMut<Notices>, ResMut<Pace>),
    (mut on_field, mut view, mut happened): (ResMut<OnField>, ResMut<View>, MessageWriter<Happened>),
    (mut go, mut shares, mut sounds): (MessageWriter<Go>, MessageWriter<Share>, MessageWriter<Sound>),
) {
    let mut events = editor.sandbox.tick(&mut player);
    for action in actions.read().cloned() {
        let shared = || {
            editor.standing().board().map(|board| Box::new(Game::new(editor.sketch().sheet().title(), board.clone())))
        };
        let done = match action {
            Action::Share => shared().map(|game| _ = shares.write(Share::Offer(game))),
            Action::CopyCode => shared().map(|game| _ = shares.write(Share::Code(game))),
            Action::Play => editor
                .game(&player)
                .map(|game| _ = go.write(Go::To(Place::Game(Opening::Game(Box::new(game), Origin::Sandbox))))),
            Action::Explore => {
                editor.is_exploring ^= true;
                Ok(())
            }
            Action::Steer(transport) => {
                let slideshow = editor.exploration.as_mut().and_then(|exploration| exploration.slideshow.as_mut());
                let passed = slideshow.and_then(|slideshow| slideshow.steer(transport));
                happened.write_batch(passed.into_iter().flat_map(crate::player::dollar::Event::of_moves).map(Happened));
                Ok(())
            }
            Action::EndSlideshow => {
                editor.end_slideshow();
                Ok(())
            }
            Action::Show(topic) => {
                editor.topic = Some(topic);
                editor
                    .exploration
                    .iter_mut()
                    .for_each(|exploration| exploration.slideshow = exploration.witness(topic));
                Ok(())
            }
            Action::Open(sheet) => {
                editor.dialog = Some(sheet);
                Ok(())
            }
            Action::Do(command) => editor.sandbox.apply(command.clone(), &mut player).map(|new| {
                events.extend(new);
                let chosen = match command {
                    Command::Edit(Edit::Add(_), _) => editor.sketch().draft().people.len().checked_sub(1),
                    Command::Edit(Edit::Remove(_), _) | Command::Undo | Command::Redo => None,
                    _ => editor.chosen,
                };
                if chosen != std::mem::replace(&mut editor.chosen, chosen) {
                    editor.linking_from = None;
                }
                match command {
                    Command::Clear => notices.tell(say!("sandbox-cleared")),
                    Command::Edit(Edit::Remove(_), _) => notices.tell(say!("sandbox-removed")),
                    Command::Edit(Edit::Add(_) | Edit::Toggle(..) | Edit::Connect(..), _) | Command::Nudge(..) => {
                        _ = sounds.write(Sound::Tick)
                    }
                    _ => {}
                }
            }),
        };
        done.err().into_iter().for_each(|why| notices.refuse(why));
    }
    for event in &events {
        match event {
            Event::Edited => {}
            Event::Replaced => {
                (editor.chosen, editor.linking_from, editor.dialog) = (None, None, None);
                view.refit(true);
            }
            Event::RivalKept => notices.tell(say!("sandbox-rival")),
            Event::Failed(why) => notices.refuse(why),
        }
    }
    if !events.is_empty() {
        let people = editor.sketch().draft().people.len();
        editor.linking_from.take_if(|person| *person >= people);
        on_field.show(editor.sketch().draft());
        pace.wake();
    }
    if editor.is_thinking() {
        pace.await_work();
    }
}
