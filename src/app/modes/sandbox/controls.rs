//! Turns input into edits, and shows what the pointer is about to do.

use bevy::prelude::*;

use super::verdict::Verdict;
use super::{Action, KEYS, Sandbox, Tool};
use crate::app::board::{Mark, Tableau, View};
use crate::app::input::{Drag, Held, Input, Inputs, Key, Pointer, Press, Wheel, bound};
use crate::app::overlays::Notices;
use crate::app::shell::{Field, Mode};
use crate::app::theme::Palette;
use crate::dollar::Point;
use crate::dollar::sketch::Edit;

/// How far, in radii, a new person must be from the others.
const ELBOW_ROOM: f32 = 2.1;
/// Digits typed within this many seconds of each other make one number.
const TYPING_PAUSE: f64 = 1.5;

/// What is carried from one input to the next.
#[derive(Default)]
pub(super) struct Gesture {
    wheel: Wheel,
    /// Where the present drag began, and whom it took hold of.
    grip: Option<(Vec2, Option<usize>)>,
    has_moved: bool,
    /// Where the mouse was when the keyboard last chose somebody. Until it moves, it points at nobody.
    resting_at: Option<Vec2>,
    /// Whose value is being typed, the text so far, and when its last key came.
    typing: Option<(usize, String, f64)>,
}

struct Reader<'a> {
    sandbox: &'a mut Sandbox,
    gesture: &'a mut Gesture,
    view: &'a View,
    room: Rect,
    hovered: Option<usize>,
    now: f64,
}

type Reading = Result<Option<Action>, &'static str>;

fn edit(edit: Edit) -> Reading {
    Ok(Some(Action::Edit(edit, false)))
}

pub(super) fn read_input(
    inputs: Res<Inputs>,
    mut sandbox: ResMut<Sandbox>,
    (view, field, pointer, time): (Res<View>, Res<Field>, Res<Pointer>, Res<Time<Real>>),
    (mut actions, mut notices, mut mode): (MessageWriter<Action>, ResMut<Notices>, ResMut<NextState<Mode>>),
    mut gesture: Local<Gesture>,
) {
    let (room, hovered) = (
        field.rect.inflate(-1.2 * view.radius()),
        pointer.hover.filter(|&at| gesture.resting_at != Some(at)).and_then(|at| view.person_at(at)),
    );
    if inputs.pressed(Key::Left) || inputs.pressed(Key::Right) || inputs.pressed(Key::Char('n')) {
        gesture.resting_at = pointer.hover;
    }
    let mut reader = Reader {
        sandbox: &mut sandbox,
        gesture: &mut gesture,
        view: &view,
        room,
        hovered,
        now: time.elapsed_secs_f64(),
    };
    for input in inputs.iter() {
        let reading = match *input {
            Input::Key(Press { key: Key::Escape, .. }) if reader.sandbox.linking_from.take().is_some() => continue,
            Input::Key(Press { key: Key::Escape | Key::Back, .. }) => return mode.set(Mode::Menu),
            Input::Key(press) => reader.key(&press),
            Input::Tap { at, secondary, held } => reader.tap(at, secondary, held),
            Input::Drag(drag) => reader.drag(&drag),
            Input::Scroll { at, scroll, held } if !held.ctrl => Ok(view.person_at(at).and_then(|person| {
                let notches = reader.gesture.wheel.notches(person, scroll, reader.now);
                (notches != 0).then_some(Action::Nudge(person, notches))
            })),
            _ => continue,
        };
        match reading {
            Ok(action) => _ = actions.write_batch(action),
            Err(why) => notices.refuse(why),
        }
    }
    if pointer.drag.is_none() && gesture.grip.take().is_some() {
        sandbox.linking_from = None;
    }
}

impl Reader<'_> {
    fn point(&self, at: Vec2) -> Point {
        let spot = self.view.spot(at.min(self.room.max).max(self.room.min));
        // Whole numbers read better in a file, unless the board is drawn in tiny units.
        let is_fine = self.view.place_of(spot.round()).distance(self.view.place_of(spot)) < 3.0;
        if is_fine { spot.round() } else { spot }.into()
    }

    /// Whether nobody but `mover` is within that many radii of `at`.
    fn is_vacant(&self, at: Vec2, radii: f32, mover: Option<usize>) -> bool {
        let mut others =
            self.sandbox.sketch.draft().people.iter().enumerate().filter(|&(place, _)| Some(place) != mover);
        others.all(|(_, person)| self.view.place_of(person.position.into()).distance(at) > radii * self.view.radius())
    }

    fn tap(&mut self, at: Vec2, secondary: bool, held: Held) -> Reading {
        let only_chooses = secondary || held.shift || held.ctrl || self.sandbox.tool != Tool::Draw;
        self.gesture.typing = None;
        match self.view.person_at(at) {
            person if only_chooses => {
                (self.sandbox.chosen, self.sandbox.wants_name_focus) = (person, secondary && person.is_some())
            }
            Some(person) => return edit(Edit::Remove(person)),
            None if self.is_vacant(at, ELBOW_ROOM, None) => return edit(Edit::Add(self.point(at))),
            None => return Err("That is too close to somebody."),
        }
        Ok(None)
    }

    fn drag(&mut self, drag: &Drag) -> Reading {
        let continues = self.gesture.grip.is_some_and(|(from, _)| from == drag.from);
        let grip = self.gesture.grip.filter(|_| continues).unwrap_or((drag.from, self.view.person_at(drag.from)));
        self.gesture.grip = (!drag.ended).then_some(grip);
        let Some(person) = grip.1 else { return Ok(None) };
        if drag.held.shift || self.sandbox.tool == Tool::Adjust {
            self.sandbox.chosen = Some(person);
            let is_free = self.is_vacant(drag.to.min(self.room.max).max(self.room.min), ELBOW_ROOM, Some(person));
            let continues = continues && self.gesture.has_moved;
            self.gesture.has_moved = continues || is_free;
            return Ok(is_free.then(|| Action::Edit(Edit::Move(person, self.point(drag.to)), continues)));
        }
        self.sandbox.linking_from = (!drag.ended).then_some(person);
        let other = self.view.person_at(drag.to).filter(|&other| drag.ended && other != person);
        other.map_or(Ok(None), |other| edit(self.sandbox.link(person, other, drag.held.ctrl)))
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
        let count = self.sandbox.sketch.draft().people.len();
        let chosen =
            self.sandbox.chosen.or(self.hovered).ok_or("First choose a person: right-click one, or use ← and →.");
        let way = match press.key {
            Key::Left => Vec2::NEG_X,
            Key::Right => Vec2::X,
            Key::Up => Vec2::NEG_Y,
            _ => Vec2::Y,
        };
        match (press.key, press.held) {
            (Key::Char('z'), Held { ctrl: true, shift: true, .. }) => return Ok(Some(Action::Redo)),
            (_, Held { ctrl: true, .. }) => return Ok(bound(KEYS, press)),
            (Key::Left | Key::Right | Key::Up | Key::Down, Held { shift: true, .. }) => {
                return edit(Edit::Move(chosen?, self.point(self.view.place(chosen?) + way * self.view.radius())));
            }
            (Key::Left | Key::Right, _) if count > 0 => {
                let step = if press.key == Key::Right { 1 } else { count - 1 };
                self.sandbox.chosen = Some(self.sandbox.chosen.map_or(0, |chosen| (chosen + step) % count));
            }
            (Key::Up | Key::Down, _) => return Ok(Some(Action::Nudge(chosen?, -way.y as i64))),
            (Key::Delete | Key::Backspace, _) => return edit(Edit::Remove(chosen?)),
            (Key::Char('n'), _) => {
                return edit(Edit::Add(self.point(self.vacant_place().ok_or("There is no room; zoom out first.")?)));
            }
            (Key::Char('r'), _) => (self.sandbox.chosen, self.sandbox.wants_name_focus) = (Some(chosen?), true),
            (Key::Char('c'), held) => match (self.sandbox.linking_from.take(), chosen?) {
                (Some(from), to) if from != to => return edit(self.sandbox.link(from, to, held.shift)),
                (Some(_), _) => {}
                (None, from) => (self.sandbox.linking_from, self.sandbox.chosen) = (Some(from), Some(from)),
            },
            _ => return Ok(bound(KEYS, press)),
        }
        Ok(None)
    }

    fn type_value(&mut self, change: impl FnOnce(&mut String)) -> Reading {
        let person =
            self.hovered.or(self.sandbox.chosen).ok_or("Point at a person, or choose one, to type their value.")?;
        let earlier =
            self.gesture.typing.take().filter(|&(whose, _, then)| whose == person && self.now - then < TYPING_PAUSE);
        let (continues, mut text) =
            earlier.map_or((false, String::new()), |(_, text, _)| (text.parse::<i64>().is_ok(), text));
        change(&mut text);
        text.truncate(9);
        let value = if text.is_empty() { Some(0) } else { text.parse().ok() };
        self.gesture.typing = Some((person, text, self.now));
        Ok(value.map(|value| Action::Edit(Edit::SetValue(person, value), continues)))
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

impl Sandbox {
    pub(super) fn link(&self, from: usize, to: usize, is_parallel: bool) -> Edit {
        if is_parallel || self.tool == Tool::Parallel { Edit::Connect(from, to) } else { Edit::Toggle(from, to) }
    }

    /// The other end of the edge being drawn, if it has one, and whether letting go would remove an edge.
    pub(super) fn link_target(&self, pointer: &Pointer, view: &View) -> Option<(usize, bool)> {
        let from = self.linking_from?;
        let to = pointer.drag.map_or(self.chosen, |drag| view.person_at(drag.to)).filter(|&to| to != from)?;
        let toggles = matches!(self.link(from, to, pointer.drag.is_some_and(|drag| drag.held.ctrl)), Edit::Toggle(..));
        Some((to, toggles && self.sketch.edge_between(from, to).is_some()))
    }
}

pub(super) fn show_intent(
    sandbox: Res<Sandbox>,
    (pointer, view, palette): (Res<Pointer>, Res<View>, Res<Palette>),
    mut tableau: ResMut<Tableau>,
) {
    tableau.marks.fill(Mark::None);
    tableau.needs_indices = false;
    let hovered = pointer.hover.and_then(|at| view.person_at(at)).filter(|_| pointer.drag.is_none());
    tableau.mark(sandbox.chosen, Mark::PointedAt);
    tableau.mark(hovered, Mark::Active);
    if let Verdict::Apart(parts) = &sandbox.verdict {
        for (part, people) in parts.iter().enumerate() {
            for &person in people {
                tableau
                    .mark(Some(person), Mark::Part { part, glows: [sandbox.chosen, hovered].contains(&Some(person)) });
            }
        }
    }
    tableau.band = sandbox.linking_from.and_then(|from| {
        let (to, colour) = match sandbox.link_target(&pointer, &view) {
            Some((to, removes)) => (view.place(to), if removes { palette.bad } else { palette.good }),
            None => (pointer.drag?.to, palette.muted),
        };
        Some((view.place(from), to, colour))
    });
}
