//! Clicks, taps and drags. What they do depends on where they start and on who is selected, and on no tool.

use bevy::prelude::*;

use super::Action;
use super::canvas::{Aim, End};
use super::controls::{Reader, Reading, edit};
use super::hands::Grip;
use crate::app::input::{Drag, Held};
use crate::app::theme::echo;
use crate::dollar::sketch::Edit;
use crate::player::sandbox::Command;
use crate::words::Phrase;

/// A box no larger than this was meant as a tap.
const SLIP: f32 = 18.0;

impl Reader<'_> {
    /// That person, and then the rest of the selected if they are one of them.
    pub fn along_with(&self, person: usize) -> Vec<usize> {
        let selected = &self.editor.hands.selected;
        let others = selected.iter().copied().filter(|&other| other != person);
        [person].into_iter().chain(selected.contains(&person).then_some(others).into_iter().flatten()).collect()
    }

    pub fn tap(&mut self, at: Vec2, secondary: bool, held: Held) -> Reading {
        self.memory.typing = None;
        if self.editor.hands.linking_from.is_some() {
            return self.end_road(at, held.ctrl);
        }
        // By place, as both taps may come in one frame, before the newcomer is there.
        let is_echo = |&(then, there): &(f64, Vec2)| self.now - then < echo::SECONDS && at.distance(there) < SLIP;
        if self.memory.added_at.as_ref().is_some_and(is_echo) && !secondary {
            return Ok(None);
        }
        let (plainly, hands) = (self.canvas().aim(at), &mut self.editor.hands);
        let aim = match self.view.person_at(at) {
            Some(person) if held.shift || held.ctrl => Aim::Toggle(person),
            Some(person) if secondary && hands.selected.contains(&person) => return Ok(None),
            Some(person) if secondary => Aim::Select(person),
            None if held.shift || held.ctrl => return Ok(None),
            None if secondary => Aim::LetGo,
            _ => plainly,
        };
        match aim {
            Aim::Add(spot) => {
                self.memory.added_at = Some((self.now, at));
                return edit(Edit::Add(spot.point));
            }
            Aim::Remove(person) => return edit(Edit::Remove(vec![person])),
            Aim::TooClose => return Err(Phrase("draw-too-close")),
            Aim::Select(person) => hands.select(vec![person]),
            Aim::LetGo => hands.select(Vec::new()),
            Aim::Toggle(person) => {
                hands.toggle(person);
                hands.select(hands.selected.clone());
            }
        }
        Ok(None)
    }

    fn end_road(&mut self, at: Vec2, is_parallel: bool) -> Reading {
        let Some(from) = self.editor.hands.linking_from else { return Ok(None) };
        let road = match self.canvas().end_of_road(from, at) {
            End::At(to) => Some(self.editor.link(from, to, is_parallel)),
            End::Newcomer(spot) => Some(Edit::Grow(from, spot.point)),
            End::Nowhere => None,
        };
        self.editor.hands.stop_linking();
        road.map_or(Ok(None), edit)
    }

    fn take_hold(&mut self, drag: &Drag) -> Grip {
        // The right button pans, and a drag that ends a slideshow does no more.
        if drag.secondary || self.editor.end_slideshow() {
            return Grip::Nothing;
        }
        self.memory.typing = None;
        self.editor.hands.stop_linking();
        let Some(person) = self.view.person_at(drag.from) else {
            return Grip::Box(if drag.held.shift { self.editor.hands.selected.clone() } else { Vec::new() });
        };
        let (people, hands) = (self.along_with(person), &mut self.editor.hands);
        let is_selected = hands.selected.contains(&person);
        if !is_selected {
            (hands.selected, hands.chosen) = (Vec::new(), Some(person));
        }
        if drag.held.shift || (is_selected && !drag.held.ctrl) {
            return Grip::Carry { people, offset: self.view.place(person) - drag.from, has_moved: false };
        }
        hands.linking_from = Some(person);
        Grip::Road
    }

    pub fn drag(&mut self, drag: &Drag) -> Reading {
        let held = self.editor.hands.grip.take().filter(|&(from, _)| from == drag.from);
        let mut grip = held.map_or_else(|| self.take_hold(drag), |(_, grip)| grip);
        let reading = match &mut grip {
            Grip::Road if drag.ended => self.end_road(drag.to, drag.held.ctrl),
            Grip::Road | Grip::Nothing => Ok(None),
            Grip::Box(_) if drag.from.distance(drag.to) < SLIP && drag.ended => self.tap(drag.from, false, drag.held),
            Grip::Box(_) if drag.from.distance(drag.to) < SLIP => Ok(None),
            Grip::Box(kept) => {
                let area = Rect::from_corners(drag.from, drag.to).inflate(0.5 * self.view.radius());
                let is_held = |person: &usize| area.contains(self.view.place(*person)) || kept.contains(person);
                self.editor.hands.select((0..self.view.people()).filter(is_held).collect());
                Ok(None)
            }
            Grip::Carry { people, offset, has_moved } => {
                let spot = self.canvas().snapped(drag.to + *offset, people);
                let moved = self.canvas().carry(people, spot.point);
                self.editor.hands.guides = if moved.is_some() { spot.guides } else { Vec::new() };
                Ok(moved.map(|moved| Action::Do(Command::Edit(moved, std::mem::replace(has_moved, true)))))
            }
        };
        self.editor.hands.grip = (!drag.ended).then_some((drag.from, grip));
        reading
    }
}
