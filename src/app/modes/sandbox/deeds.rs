//! What a key or a menu does to the selected people, and the clipboard.

use bevy::prelude::*;

use super::Editor;
use super::inspector::Naming;
use crate::app::board::View;
use crate::app::input::{Binding, Chord, Key};
use crate::dollar::sketch::{Edit, listing};
use crate::dollar::{Draft, Point};
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    /// The first of them, or with nobody the game.
    Name,
    Road,
    Duplicate,
    Copy,
    Cut,
    Paste,
    SelectAll,
    Remove,
}

pub(super) const DEEDS: &[Binding<Deed>] = &[
    Binding(Deed::Name, &[Chord::letter('r')], Phrase("select-name")),
    Binding(Deed::Road, &[], Phrase("select-road")),
    Binding(Deed::Duplicate, &[Chord::ctrl('d')], Phrase("select-duplicate")),
    Binding(Deed::Copy, &[Chord::ctrl('c')], Phrase("select-copy")),
    Binding(Deed::Cut, &[Chord::ctrl('x')], Phrase("select-cut")),
    Binding(Deed::Paste, &[Chord::ctrl('v')], Phrase("select-paste")),
    Binding(Deed::SelectAll, &[Chord::ctrl('a')], Phrase("select-all")),
    Binding(Deed::Remove, &[Chord::key(Key::Delete), Chord::key(Key::Backspace)], Phrase("select-remove")),
];

fn bounds(draft: &Draft) -> Rect {
    draft.people.iter().fold(Rect::EMPTY, |bounds, person| bounds.union_point(person.position.into()))
}

impl Editor {
    /// Returns the edit that it comes to, if it changes the drawing.
    pub(super) fn carry_out(&mut self, deed: Deed, people: Vec<usize>, view: &View) -> Option<Edit> {
        let (draft, middle) = (self.sandbox.sketch().draft(), view.spot(view.room().center()));
        if matches!(deed, Deed::Copy | Deed::Cut) {
            self.copied = Some(draft.part(&people));
        }
        match deed {
            Deed::Copy => {}
            Deed::Cut | Deed::Remove => return Some(Edit::Remove(people)),
            Deed::Paste => return Some(Edit::Insert(self.copied.clone()?, middle.into())),
            Deed::Duplicate => {
                let part = draft.part(&people);
                let (own, all, room) = (bounds(&part).center(), bounds(draft).center(), view.room().size());
                // Along the field's length: outwards from the rest of the drawing, or else towards the middle.
                let along = if room.x > room.y { Vec2::X } else { Vec2::Y };
                let way = [own - all, middle - own].map(|way| way.dot(along)).into_iter().find(|way| way.abs() > 1.0);
                let length = bounds(&part).size().dot(along).max(1.0);
                return Some(Edit::Insert(part, (own + along * way.unwrap_or(1.0).signum() * length).into()));
            }
            Deed::SelectAll => self.hands.select((0..draft.people.len()).collect()),
            Deed::Name | Deed::Road => {
                (self.hands.selected, self.hands.chosen) = (Vec::new(), people.first().copied());
                match deed {
                    Deed::Name => self.naming = Naming::Asked,
                    _ => (self.hands.linking_from, self.hands.links_again) = (self.hands.chosen, true),
                }
            }
        }
        None
    }

    /// Text has no positions, so what was copied here is known by its text, and keeps its shape.
    pub(super) fn paste(&self, text: &str, near: Point) -> Result<Edit, String> {
        let own = self.copied.clone().filter(|copied| listing::write(copied).lines().eq(text.lines()));
        let part = own.map_or_else(|| listing::read(text, &Draft::default()), Ok).map_err(|fault| fault.to_string())?;
        if part.people.is_empty() { Err(say!("select-nothing-copied")) } else { Ok(Edit::Insert(part, near)) }
    }
}
