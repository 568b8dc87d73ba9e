//! Turns input into edits.

use bevy::prelude::*;

use super::{Action, Editor, KEYS, Tool};
use crate::app::board::{Gestures, View};
use crate::app::input::{Drag, Held, Input, Inputs, Key, Pointer, Press, bound, transport};
use crate::app::shell::Go;
use crate::app::theme::echo;
use crate::dollar::Point;
use crate::dollar::sketch::Edit;
use crate::player::sandbox::Command;
use crate::words::Phrase;

/// How far, in radii, a new person must be from the others.
const ELBOW_ROOM: f32 = 2.1;
/// Digits typed within this many seconds of each other make one number.
const TYPING_PAUSE: f64 = 1.5;

/// What is carried from one input to the next.
#[derive(Default)]
pub(super) struct Gesture {
    /// Where the present drag began, and whom it took hold of.
    grip: Option<(Vec2, Option<usize>)>,
    has_moved: bool,
    /// When a tap last added somebody, whom the rest of a double tap must not remove.
    added_at: Option<f64>,
    /// Whose value is being typed, the text so far, and when its last key came.
    typing: Option<(usize, String, f64)>,
}

struct Reader<'a> {
    editor: &'a mut Editor,
    gesture: &'a mut Gesture,
    view: &'a View,
    room: Rect,
    hovered: Option<usize>,
    now: f64,
}

type Reading = Result<Option<Action>, Phrase>;

fn edit(edit: Edit) -> Reading {
    Ok(Some(Action::Do(Command::Edit(edit, false))))
}

pub(super) fn read_input(
    inputs: Res<Inputs>,
    mut editor: ResMut<Editor>,
    (mut gestures, pointer, time): (Gestures, Res<Pointer>, Res<Time<Real>>),
    (mut actions, mut go): (MessageWriter<Action>, MessageWriter<Go>),
    mut gesture: Local<Gesture>,
) {
    if inputs.pressed(Key::Left) || inputs.pressed(Key::Right) || inputs.pressed(Key::Char('n')) {
        editor.resting_at = pointer.hover;
    }
    let (room, now) = (gestures.view.standing_room(), time.elapsed_secs_f64());
    let mut hovered = editor.hovered(&pointer, &gestures.view);
    for input in inputs.iter() {
        let scrolled = gestures.scrolled(input).filter(|made| made.gives != 0);
        let cursor = editor.slideshow().map(|slideshow| slideshow.cursor()).filter(|cursor| cursor.last() > 0);
        let steer = if let Input::Key(press) = input { transport::key(cursor, press) } else { None };
        let mut reader =
            Reader { editor: &mut editor, gesture: &mut gesture, view: &gestures.view, room, hovered, now };
        let reading = match *input {
            Input::Choose(person) => {
                (reader.editor.chosen, reader.editor.resting_at, hovered) = (Some(person), pointer.hover, None);
                continue;
            }
            Input::Key(_) if steer.is_some() => Ok(steer.map(Action::Steer)),
            // The values in view are not the drawing's, so the first input only brings those back.
            Input::Key(_) | Input::Tap { .. } | Input::Scroll { .. } if reader.editor.end_slideshow() => continue,
            Input::Key(Press { key: Key::Escape, .. }) if reader.editor.linking_from.take().is_some() => continue,
            Input::Key(Press { key: Key::Escape, .. }) => {
                go.write(Go::Back);
                return;
            }
            Input::Key(Press { is_echo: true, .. }) => continue,
            Input::Key(press) => reader.key(&press),
            Input::Tap { at, secondary, held } => reader.tap(at, secondary, held),
            Input::Drag(drag) => reader.drag(&drag),
            _ => Ok(scrolled.map(|made| Action::Do(Command::Nudge(made.person, made.gives)))),
        };
        match reading {
            Ok(action) => _ = actions.write_batch(action),
            Err(why) => gestures.notices.refuse(why.say()),
        }
    }
    if pointer.drag.is_none() && gesture.grip.take().is_some() {
        editor.linking_from = None;
    }
}

impl Reader<'_> {
    fn lit(&self) -> Result<usize, Phrase> {
        self.hovered.or(self.editor.chosen).ok_or(Phrase("draw-choose-first"))
    }

    fn point(&self, at: Vec2) -> Point {
        let spot = self.view.spot(at.min(self.room.max).max(self.room.min));
        // Whole numbers read better in a file, unless the board is drawn in tiny units.
        let is_fine = self.view.place_of(spot.round()).distance(self.view.place_of(spot)) < 3.0;
        if is_fine { spot.round() } else { spot }.into()
    }

    /// Whether nobody but `mover` is within that many radii of `at`.
    fn is_vacant(&self, at: Vec2, radii: f32, mover: Option<usize>) -> bool {
        let mut others =
            self.editor.sketch().draft().people.iter().enumerate().filter(|&(place, _)| Some(place) != mover);
        others.all(|(_, person)| self.view.place_of(person.position.into()).distance(at) > radii * self.view.radius())
    }

    fn tap(&mut self, at: Vec2, secondary: bool, held: Held) -> Reading {
        let only_chooses = secondary || held.shift || held.ctrl || self.editor.tool != Tool::Draw;
        self.gesture.typing = None;
        match self.view.person_at(at) {
            person if only_chooses => {
                (self.editor.chosen, self.editor.wants_name_focus) = (person, secondary && person.is_some())
            }
            Some(person)
                if Some(person) == self.editor.chosen
                    && self.gesture.added_at.is_some_and(|then| self.now - then < echo::SECONDS) => {}
            Some(person) => return edit(Edit::Remove(person)),
            None if self.is_vacant(at.min(self.room.max).max(self.room.min), ELBOW_ROOM, None) => {
                self.gesture.added_at = Some(self.now);
                return edit(Edit::Add(self.point(at)));
            }
            None => return Err(Phrase("draw-too-close")),
        }
        Ok(None)
    }

    fn drag(&mut self, drag: &Drag) -> Reading {
        let continues = self.gesture.grip.is_some_and(|(from, _)| from == drag.from);
        // A drag that ends a slideshow takes hold of nobody.
        let taken = || (drag.from, self.view.person_at(drag.from).filter(|_| !self.editor.end_slideshow()));
        let grip = self.gesture.grip.filter(|_| continues).unwrap_or_else(taken);
        self.gesture.grip = (!drag.ended).then_some(grip);
        let Some(person) = grip.1 else { return Ok(None) };
        if drag.held.shift || self.editor.tool == Tool::Adjust {
            self.editor.chosen = Some(person);
            let is_free = self.is_vacant(drag.to.min(self.room.max).max(self.room.min), ELBOW_ROOM, Some(person));
            let continues = continues && self.gesture.has_moved;
            self.gesture.has_moved = continues || is_free;
            return Ok(is_free.then(|| Action::Do(Command::Edit(Edit::Move(person, self.point(drag.to)), continues))));
        }
        self.editor.linking_from = (!drag.ended).then_some(person);
        let other = self.view.person_at(drag.to).filter(|&other| drag.ended && other != person);
        other.map_or(Ok(None), |other| edit(self.editor.link(person, other, drag.held.ctrl)))
    }

    fn key(&mut self, press: &Press) -> Reading {
        if let Some(character @ ('0'..='9' | '-' | '−')) = press.character() {
            return self.type_value(|text| match character {
                '0'..='9' => text.push(character),
                _ if text.starts_with('-') => _ = text.remove(0),
                _ => text.insert(0, '-'),
            });
        }
        if press.key == Key::Backspace && self.gesture.typing.is_some() {
            return self.type_value(|text| _ = text.pop());
        }
        self.gesture.typing = None;
        let count = self.editor.sketch().draft().people.len();
        let chosen = self.lit();
        let way = match press.key {
            Key::Left => Vec2::NEG_X,
            Key::Right => Vec2::X,
            Key::Up => Vec2::NEG_Y,
            _ => Vec2::Y,
        };
        match (press.key, press.held) {
            (_, Held { ctrl: true, .. }) => return Ok(bound(KEYS, press)),
            (Key::Left | Key::Right | Key::Up | Key::Down, Held { shift: true, .. }) => {
                return edit(Edit::Move(chosen?, self.point(self.view.place(chosen?) + way * self.view.radius())));
            }
            (Key::Left | Key::Right, _) if count > 0 => {
                let step = if press.key == Key::Right { 1 } else { count - 1 };
                self.editor.chosen = Some(self.editor.chosen.map_or(0, |chosen| (chosen + step) % count));
            }
            (Key::Up | Key::Down, _) => return Ok(Some(Action::Do(Command::Nudge(chosen?, -way.y as i64)))),
            (Key::Delete | Key::Backspace, _) => return edit(Edit::Remove(chosen?)),
            (Key::Char('n'), _) => {
                return edit(Edit::Add(self.point(self.vacant_place().ok_or(Phrase("draw-no-room"))?)));
            }
            (Key::Char('r'), _) => (self.editor.chosen, self.editor.wants_name_focus) = (Some(chosen?), true),
            (Key::Char('c'), held) => match (self.editor.linking_from.take(), chosen?) {
                (Some(from), to) if from != to => return edit(self.editor.link(from, to, held.shift)),
                (Some(_), _) => {}
                (None, from) => (self.editor.linking_from, self.editor.chosen) = (Some(from), Some(from)),
            },
            _ => return Ok(bound(KEYS, press)),
        }
        Ok(None)
    }

    fn type_value(&mut self, change: impl FnOnce(&mut String)) -> Reading {
        let person = self.lit()?;
        let earlier =
            self.gesture.typing.take().filter(|&(whose, _, then)| whose == person && self.now - then < TYPING_PAUSE);
        let (continues, mut text) =
            earlier.map_or((false, String::new()), |(_, text, _)| (text.parse::<i64>().is_ok(), text));
        change(&mut text);
        text.truncate(9);
        let value = if text.is_empty() { Some(0) } else { text.parse().ok() };
        self.gesture.typing = Some((person, text, self.now));
        Ok(value.map(|value| Action::Do(Command::Edit(Edit::SetValue(person, value), continues))))
    }

    /// The first roomy place on a wide ring, where no three are in line, or else on a spiral.
    fn vacant_place(&self) -> Option<Vec2> {
        let turned = |step: u16| Vec2::from_angle(f32::from(step) * 2.4 - 1.6);
        let ring = (0..13).map(|step| turned(step) * self.room.size().min_element() * 0.42);
        let spiral = (0..2000).map(|step| turned(step) * f32::from(step).sqrt() * 3.2 * self.view.radius());
        let mut places = ring.chain(spiral).map(|offset| self.room.center() + offset);
        places.find(|&at| self.room.contains(at) && self.is_vacant(at, 4.0, None))
    }
}
