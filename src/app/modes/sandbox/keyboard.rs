//! The keys that draw.

use bevy::prelude::*;

use super::controls::{Reader, Reading, edit};
use super::deeds::{DEEDS, Deed};
use super::inspector::LIMITS;
use super::{Action, KEYS};
use crate::app::input::{Held, Key, Press, bound};
use crate::dollar::Limits;
use crate::dollar::sketch::Edit;
use crate::player::sandbox::Command;
use crate::words::Phrase;

/// Digits typed within this many seconds of each other make one number.
const TYPING_PAUSE: f64 = 1.5;
const CHOOSE_FIRST: Phrase = Phrase("draw-choose-first");

impl Reader<'_> {
    pub fn choose(&mut self, person: usize) {
        (self.editor.hands.chosen, self.editor.hands.resting_at) = (Some(person), self.pointer.hover);
    }

    fn lit(&self) -> Result<usize, Phrase> {
        self.canvas().hovered().or(self.editor.hands.chosen).ok_or(CHOOSE_FIRST)
    }

    fn subjects(&self) -> Result<Vec<usize>, Phrase> {
        Some(self.editor.hands.subjects(self.canvas().hovered())).filter(|all| !all.is_empty()).ok_or(CHOOSE_FIRST)
    }

    pub fn key(&mut self, press: &Press) -> Reading {
        if let Some(character @ ('0'..='9' | '-' | '−')) = press.character() {
            return self.type_value(|text| match character {
                '0'..='9' => text.push(character),
                _ if text.starts_with('-') => _ = text.remove(0),
                _ => text.insert(0, '-'),
            });
        }
        if press.key == Key::Backspace && self.memory.typing.is_some() {
            return self.type_value(|text| _ = text.pop());
        }
        self.memory.typing = None;
        let count = self.editor.sketch().draft().people.len();
        match (press.key, press.held) {
            (_, Held { ctrl: true, .. }) => return self.command(press),
            (key @ (Key::Left | Key::Right | Key::Up | Key::Down), Held { shift: true, .. }) => return self.step(key),
            (Key::Left | Key::Right, _) if count > 0 => {
                let step = if press.key == Key::Right { 1 } else { count - 1 };
                self.choose(self.editor.hands.chosen.map_or(0, |chosen| (chosen + step) % count));
            }
            (Key::Up, _) => return edit(Edit::Nudge(self.subjects()?, 1)),
            (Key::Down, _) => return edit(Edit::Nudge(self.subjects()?, -1)),
            (Key::Char('l'), held) => return self.next_limit(held.shift),
            (Key::Char('s'), _) => {
                let person = self.lit()?;
                self.editor.hands.toggle(person);
                self.editor.hands.chosen = Some(person);
            }
            (Key::Char('n'), _) => {
                let from = self.editor.hands.stop_linking();
                let point = self.canvas().vacant_point(from).ok_or(Phrase("draw-no-room"))?;
                self.editor.hands.resting_at = self.pointer.hover;
                return edit(from.map_or(Edit::Add(point), |from| Edit::Grow(from, point)));
            }
            (Key::Char('c'), held) => {
                let (to, from) = (self.lit()?, self.editor.hands.linking_from);
                let road = from.filter(|&from| from != to).map(|from| self.editor.link(from, to, held.shift));
                if self.editor.hands.stop_linking().is_none() {
                    (self.editor.hands.linking_from, self.editor.hands.chosen) = (Some(to), Some(to));
                }
                return road.map_or(Ok(None), edit);
            }
            _ => return self.command(press),
        }
        Ok(None)
    }

    fn command(&self, press: &Press) -> Reading {
        Ok(match bound(DEEDS, press) {
            Some(Deed::Copy) if self.editor.hands.selected.is_empty() => Some(Action::CopyCode),
            // The clipboard's text comes as an input of its own.
            Some(Deed::Paste) => None,
            Some(Deed::SelectAll) => Some(Action::On(Deed::SelectAll, Vec::new())),
            Some(deed) => Some(Action::On(deed, self.subjects()?)),
            None => bound(KEYS, press),
        })
    }

    /// Moves them by a radius, or as much further as it takes to pass whoever is in the way.
    fn step(&self, key: Key) -> Reading {
        let way = match key {
            Key::Left => Vec2::NEG_X,
            Key::Right => Vec2::X,
            Key::Up => Vec2::NEG_Y,
            _ => Vec2::Y,
        };
        let (people, canvas) = (self.subjects()?, self.canvas());
        let to = |radii: u8| self.view.place(people[0]) + way * self.view.radius() * f32::from(radii);
        let moved = (1..12).find_map(|radii| canvas.carry(&people, canvas.snapped(to(radii), &people).point));
        edit(moved.ok_or(Phrase("draw-too-close"))?)
    }

    fn next_limit(&self, goes_back: bool) -> Reading {
        let people = self.subjects()?;
        let now = self.editor.sketch().draft().people.get(people[0]).map_or(Limits::NONE, |person| person.limits);
        let place = LIMITS.iter().position(|&(limits, _)| limits == now).unwrap_or(0);
        edit(Edit::Limit(people, LIMITS[(place + if goes_back { LIMITS.len() - 1 } else { 1 }) % LIMITS.len()].0))
    }

    fn type_value(&mut self, change: impl FnOnce(&mut String)) -> Reading {
        let (people, now) = (self.subjects()?, self.now);
        let earlier =
            self.memory.typing.take().filter(|(whose, _, then)| *whose == people && now - then < TYPING_PAUSE);
        let (continues, mut text) =
            earlier.map_or((false, String::new()), |(_, text, _)| (text.parse::<i64>().is_ok(), text));
        change(&mut text);
        text.truncate(9);
        let value = if text.is_empty() { Some(0) } else { text.parse().ok() };
        self.memory.typing = Some((people.clone(), text, now));
        Ok(value.map(|value| Action::Do(Command::Edit(Edit::SetValue(people, value), continues))))
    }
}
