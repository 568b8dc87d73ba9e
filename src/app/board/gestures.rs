//! The one reader of "raise or lower this person": by click, swipe, wheel, or an index and an arrow key.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{OnField, View};
use crate::app::input::{Drag, Held, Input, Key, Pointer, Press, Wheel};
use crate::app::shell::Notices;
use crate::dollar::{Move, PersonId};
use crate::words::say;

const LEAST_SWIPE: f32 = 16.0;
const MOST_DIGITS: usize = 10;

/// The index of whom the keys act on, as far as it has been typed.
#[derive(Resource, Default)]
pub struct Typed {
    pub digits: String,
    how: Choice,
}

/// After any but typing, the next digit starts a new number.
#[derive(Default, PartialEq)]
enum Choice {
    #[default]
    Typing,
    /// By the arrows, Tab or a walk.
    Reached,
    Used,
}

impl Typed {
    fn of(on_field: &OnField, person: usize) -> Self {
        let digits = on_field.draft.people.get(person).map(|person| person.id.to_string()).unwrap_or_default();
        Self { digits, how: Choice::Reached }
    }

    pub fn chosen(&self, on_field: &OnField) -> Option<usize> {
        let id: PersonId = self.digits.parse().ok()?;
        on_field.draft.people.iter().position(|person| person.id == id)
    }

    /// The move that the player is about to make, on whoever is being dragged, typed or hovered.
    pub fn move_in_view(&self, on_field: &OnField, pointer: &Pointer, view: &View) -> Option<Move> {
        let under = |at: Option<Vec2>| view.person_at(at?).filter(|&person| person < on_field.values.len());
        let dragged = under(pointer.drag.map(|drag| drag.from));
        let person = dragged.or(self.chosen(on_field)).or_else(|| under(pointer.hover))?;
        let swipe = pointer.drag.and_then(|drag| swiped(&drag, view));
        Some(swipe.unwrap_or(Move { person, gives: if lowers(pointer.held) { -1 } else { 1 } }))
    }
}

fn lowers(held: Held) -> bool {
    held.shift || held.ctrl
}

/// The move that a drag would make if it ended now.
fn swiped(drag: &Drag, view: &View) -> Option<Move> {
    let (person, travel) = (view.person_at(drag.from)?, drag.to - drag.from);
    let is_swipe = travel.y.abs() >= LEAST_SWIPE.max(travel.x.abs() / 2.0);
    is_swipe.then_some(Move { person, gives: if travel.y < 0.0 { 1 } else { -1 } })
}

#[derive(SystemParam)]
pub struct Gestures<'w, 's> {
    pub view: ResMut<'w, View>,
    pub notices: ResMut<'w, Notices>,
    typed: ResMut<'w, Typed>,
    on_field: Res<'w, OnField>,
    pointer: Res<'w, Pointer>,
    time: Res<'w, Time<Real>>,
    wheel: Local<'s, Wheel>,
}

impl Gestures<'_, '_> {
    /// A give for each step up and a take for each step down, one by one so that Undo takes back one notch.
    pub fn read(&mut self, input: &Input) -> impl Iterator<Item = Move> + use<> {
        let pointed = match *input {
            Input::Tap { at, secondary, held } => {
                let takes = secondary || (!self.pointer.by_touch && lowers(held));
                self.view.person_at(at).map(|person| Move { person, gives: if takes { -1 } else { 1 } })
            }
            Input::Drag(drag) if drag.ended => swiped(&drag, &self.view),
            _ => self.scrolled(input),
        };
        if pointed.is_some() {
            self.let_go();
        }
        let made = pointed.or_else(|| self.keyed(input)).unwrap_or(Move { person: 0, gives: 0 });
        (0..made.times()).map(move |_| Move { gives: made.gives.signum(), ..made })
    }

    /// The wheel alone, for a board on which clicks and drags draw.
    pub fn scrolled(&mut self, input: &Input) -> Option<Move> {
        let Input::Scroll { at, scroll, held: Held { ctrl: false, .. } } = *input else { return None };
        let person = self.view.person_at(at)?;
        Some(Move { person, gives: self.wheel.notches(person, scroll, self.time.elapsed_secs_f64()) })
    }

    fn keyed(&mut self, input: &Input) -> Option<Move> {
        let (before, count) = (self.typed.chosen(&self.on_field), self.on_field.values.len().max(1));
        match *input {
            Input::Choose(person) => *self.typed = Typed::of(&self.on_field, person),
            Input::Key(Press { key: Key::Char(digit @ '0'..='9'), held: Held { ctrl: false, .. }, .. }) => {
                if self.typed.how != Choice::Typing || self.typed.digits.len() >= MOST_DIGITS {
                    self.let_go();
                }
                self.typed.digits.push(digit);
            }
            Input::Key(Press { key: Key::Backspace, .. }) => {
                self.typed.digits.pop();
                self.typed.how = Choice::Typing;
            }
            Input::Key(Press { key: key @ (Key::Left | Key::Right), .. }) => {
                let step = if key == Key::Right { 1 } else { count - 1 };
                *self.typed = Typed::of(&self.on_field, before.map_or(0, |place| (place + step) % count));
            }
            Input::Key(Press { key: Key::Up, .. }) => return self.use_chosen().map(Move::give),
            Input::Key(Press { key: Key::Down, .. }) => return self.use_chosen().map(Move::take),
            _ => {}
        }
        if let Some(person) = self.typed.chosen(&self.on_field).filter(|&person| Some(person) != before) {
            self.view.reveal(person);
        }
        None
    }

    /// Whom a key acts on. If there is nobody, it says so.
    pub fn use_chosen(&mut self) -> Option<usize> {
        self.typed.how = Choice::Used;
        let chosen = self.typed.chosen(&self.on_field);
        match (chosen, self.typed.digits.as_str()) {
            (None, "") => self.notices.refuse(say!("game-choose-first")),
            (None, index) => self.notices.refuse(say!("game-no-such-index", index)),
            _ => {}
        }
        chosen
    }

    /// Whether somebody has been reached by keys, and not moved yet.
    pub fn is_poised(&self) -> bool {
        self.typed.how == Choice::Reached
    }

    /// Whether an index has been typed, and nothing done with it yet.
    pub fn is_typing(&self) -> bool {
        !self.typed.digits.is_empty() && self.typed.how == Choice::Typing
    }

    /// Returns whether anybody was chosen.
    pub fn let_go(&mut self) -> bool {
        !std::mem::take(&mut *self.typed).digits.is_empty()
    }
}
