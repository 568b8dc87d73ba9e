//! Turns the presses and movements of a mouse or fingers into taps, drags and pinches.

use bevy::prelude::*;

use super::{Held, Input};

/// A press that moves no farther than this is still a tap.
const SHAKE: f32 = 9.0;

/// Where the pointer is now.
#[derive(Resource, Default)]
pub struct Pointer {
    /// The mouse's place, if it is over the field.
    pub hover: Option<Vec2>,
    pub drag: Option<Drag>,
    pub held: Held,
    /// Whether a finger was used last, so that instructions can speak of swipes.
    pub by_touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub from: Vec2,
    pub to: Vec2,
    /// The movement since it was last reported.
    pub step: Vec2,
    pub ended: bool,
    /// Whether it is by the right button.
    pub secondary: bool,
    /// The modifiers when it began.
    pub held: Held,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contact {
    Mouse,
    Finger(u64),
}

struct Down {
    contact: Contact,
    drag: Drag,
    is_drag: bool,
}

#[derive(Default)]
pub(super) struct Tracker {
    pub cursor: Option<Vec2>,
    down: Vec<Down>,
    /// Set from the second finger until all have lifted, so that a pinch never ends in a move.
    pinched: bool,
}

impl Tracker {
    pub fn pressed(&mut self, contact: Contact, at: Vec2, secondary: bool, held: Held) {
        self.down.retain(|down| down.contact != contact);
        self.pinched = !self.down.is_empty();
        let drag = Drag { from: at, to: at, step: Vec2::ZERO, ended: false, secondary, held };
        self.down.push(Down { contact, drag, is_drag: false });
    }

    pub fn moved(&mut self, contact: Contact, to: Vec2) -> Option<Input> {
        if contact == Contact::Mouse {
            self.cursor = Some(to);
        }
        let other = self.down.iter().find(|down| down.contact != contact).map(|down| down.drag.to);
        let down = self.down.iter_mut().find(|down| down.contact == contact)?;
        let before = std::mem::replace(&mut down.drag.to, to);
        down.drag.step = to - before;
        down.is_drag |= to.distance(down.drag.from) > SHAKE;
        match other {
            Some(other) => {
                let factor = to.distance(other).max(1.0) / before.distance(other).max(1.0);
                Some(Input::Pinch { at: to.midpoint(other), factor, shift: (to - before) / 2.0 })
            }
            None => self.drag().map(Input::Drag),
        }
    }

    pub fn released(&mut self, contact: Contact) -> Option<Input> {
        let Down { drag, is_drag, .. } = self.down.remove(self.down.iter().position(|down| down.contact == contact)?);
        match (self.pinched, is_drag) {
            (true, _) => None,
            (false, true) => Some(Input::Drag(Drag { step: Vec2::ZERO, ended: true, ..drag })),
            (false, false) => Some(Input::Tap { at: drag.from, secondary: drag.secondary, held: drag.held }),
        }
    }

    pub fn drag(&self) -> Option<Drag> {
        self.down.first().filter(|down| down.is_drag && !self.pinched).map(|down| down.drag)
    }
}
