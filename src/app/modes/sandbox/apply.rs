//! Passes actions to the sandbox, and keeps the field in step with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::canvas::Canvas;
use super::deeds::Deed;
use super::overlay::Removal;
use super::{Action, Editor, Pane};
use crate::app::board::{Happened, OnField, View};
use crate::app::input::Pointer;
use crate::app::overlays::console::Easel;
use crate::app::shell::{Go, Notices, Pace, Place, Player, Share, Sound, Speech, Trail, platform};
use crate::dollar::sketch::{Edit, listing};
use crate::dollar::{Game, PersonId, Point};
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
            Action::Open(super::Sheet::Deal) => self.refusal(&Command::Deal(default(), default())),
            _ => None,
        }
    }

    fn whereabouts(&self) -> (Vec<PersonId>, Vec<Point>) {
        self.sketch().draft().people.iter().map(|person| (person.id, person.position)).unzip()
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
    (editor.hands, editor.dialog, editor.removal) = default();
    on_field.show(editor.sketch().draft());
    view.refit(true);
}

/// Shows the console the drawing, and takes its edits.
pub(super) fn serve_console(editor: Res<Editor>, mut easel: ResMut<Easel>, mut actions: MessageWriter<Action>) {
    actions.write_batch(easel.edit.take().map(Action::Do));
    easel.drawing = Some(editor.sketch().into());
}

#[derive(SystemParam)]
pub(super) struct Desk<'w, 's> {
    editor: ResMut<'w, Editor>,
    player: ResMut<'w, Player>,
    on_field: ResMut<'w, OnField>,
    view: ResMut<'w, View>,
    pointer: Res<'w, Pointer>,
    notices: ResMut<'w, Notices>,
    speech: ResMut<'w, Speech>,
    pace: ResMut<'w, Pace>,
    time: Res<'w, Time<Real>>,
    context: Single<'w, 's, &'static mut EguiContext>,
    happened: MessageWriter<'w, Happened>,
    go: MessageWriter<'w, Go>,
    shares: MessageWriter<'w, Share>,
    sounds: MessageWriter<'w, Sound>,
}

pub(super) fn apply_actions(mut actions: MessageReader<Action>, mut desk: Desk) {
    // The places in the window are still those of the people as they were.
    let (shown, positions) = desk.editor.whereabouts();
    let mut events = desk.editor.sandbox.tick(&mut desk.player);
    if !events.is_empty() {
        desk.follow(&shown);
    }
    let typed = desk.editor.unread_text.take().map(|text| Action::Do(Command::Type(text)));
    for action in typed.into_iter().chain(actions.read().cloned()) {
        match desk.editor.why_not(&action).map_or_else(|| desk.act(action), Err) {
            Ok(new) => events.extend(new),
            Err(why) => desk.notices.refuse(why),
        }
    }
    for event in &events {
        match event {
            Event::Edited => {}
            Event::Shifted => desk.glide(&shown, &positions),
            Event::Replaced => {
                (desk.editor.hands, desk.editor.dialog) = default();
                desk.view.refit(true);
            }
            Event::DealtNearest => desk.notices.tell(say!("deal-nearest")),
            Event::RivalKept => desk.notices.tell(say!("sandbox-rival")),
            Event::Failed(why) => desk.notices.refuse(why),
        }
    }
    if !events.is_empty() {
        desk.on_field.show(desk.editor.sketch().draft());
        desk.pace.wake();
    }
    if desk.editor.is_thinking() {
        desk.pace.await_work();
    }
}

impl Desk<'_, '_> {
    fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let editor = &mut *self.editor;
        let shared = || {
            editor.standing().board().map(|board| Box::new(Game::new(editor.sketch().sheet().title(), board.clone())))
        };
        match action {
            Action::Do(command) => return self.command(command),
            Action::On(deed, people) => {
                let edit = editor.carry_out(deed, people, &self.view);
                if let (Deed::Copy | Deed::Cut, Some(copied)) = (deed, &editor.copied) {
                    let (ctx, text) = (self.context.get_mut(), listing::write(copied));
                    platform::copy(ctx, &mut self.notices, text, say!("select-copied"));
                }
                return edit.map_or(Ok(Vec::new()), |edit| self.command(Command::Edit(edit, false)));
            }
            Action::Paste(text) => {
                let near = self.view.spot(self.pointer.hover.unwrap_or(self.view.room().center()));
                match editor.paste(&text, near.into()) {
                    Ok(edit) => return self.command(Command::Edit(edit, false)),
                    Err(why) => self.notices.refuse(why),
                }
            }
            Action::Share => _ = self.shares.write(Share::Offer(shared()?)),
            Action::CopyCode => _ = self.shares.write(Share::Code(shared()?)),
            Action::Play => {
                let game = Box::new(editor.game(&self.player)?);
                self.go.write(Go::To(Place::Game(Opening::Game(game, Origin::Sandbox))));
            }
            Action::Toggle(pane) => {
                editor.pane = Some(pane).filter(|&pane| editor.pane != Some(pane));
                editor.wants_text_focus = editor.pane == Some(Pane::Text) && !self.pointer.by_touch;
            }
            Action::Steer(transport) => {
                let slideshow = editor.exploration.as_mut().and_then(|exploration| exploration.slideshow.as_mut());
                let passed = slideshow.and_then(|slideshow| slideshow.steer(transport));
                let events = passed.into_iter().flat_map(crate::player::dollar::Event::of_moves);
                self.happened.write_batch(events.map(Happened));
            }
            Action::EndSlideshow => _ = editor.end_slideshow(),
            Action::Show(topic) => {
                editor.topic = Some(topic);
                if let Some(exploration) = &mut editor.exploration {
                    exploration.slideshow = exploration.witness(topic);
                }
            }
            Action::Open(sheet) => editor.dialog = Some(sheet),
        }
        Ok(Vec::new())
    }

    fn command(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let (before, positions) = self.editor.whereabouts();
        let events = self.editor.sandbox.apply(command.clone(), &mut self.player)?;
        self.follow(&before);
        let added = before.len()..self.editor.sketch().draft().people.len();
        let Editor { hands, removal, .. } = &mut *self.editor;
        match &command {
            Command::Edit(Edit::Add(_) | Edit::Grow(..), _) => {
                (hands.selected, hands.chosen) = (Vec::new(), added.last())
            }
            Command::Edit(Edit::Insert(..), _) => hands.select(added.collect()),
            Command::Edit(Edit::Remove(people), _) => {
                let point = people.first().and_then(|&person| positions.get(person));
                *removal = point.map(|&point| Removal::new(point, self.time.elapsed_secs_f64()));
                self.speech.say(say!("select-removed", people = people.len()));
            }
            Command::Clear => self.notices.tell(say!("sandbox-cleared")),
            _ => {}
        }
        if let Command::Edit(edit, _) = command
            && !matches!(edit, Edit::Move(_) | Edit::SetValue(..) | Edit::Name(..) | Edit::Title(_) | Edit::Replace(_))
        {
            self.sounds.write(Sound::Tick);
        }
        Ok(events)
    }

    fn follow(&mut self, before: &[PersonId]) {
        let Editor { sandbox, hands, removal, .. } = &mut *self.editor;
        hands.follow(before, sandbox.sketch().draft());
        *removal = None;
    }

    /// The view follows only a new layout, or somebody who has come to stand out of sight.
    fn glide(&mut self, ids: &[PersonId], positions: &[Point]) {
        let people = &self.editor.sketch().draft().people;
        let canvas = Canvas { editor: &self.editor, view: &self.view, pointer: &self.pointer };
        let (mut were_at, mut moved, mut is_hidden) = (Vec::new(), 0, false);
        for person in people {
            let was = ids.iter().position(|&id| id == person.id);
            let has_moved = was.is_none_or(|was| positions[was] != person.position);
            were_at.push(was.filter(|_| has_moved));
            moved += usize::from(has_moved);
            is_hidden |= has_moved && !canvas.is_in_sight(person.position);
        }
        if is_hidden || moved + 1 >= people.len().max(3) {
            self.view.reset();
        }
        if moved > 0 {
            self.view.glide(&were_at);
        }
    }
}
