//! The drawing's text while it is being typed.

use super::{Event, Sandbox};
use crate::dollar::Draft;
use crate::dollar::layout::Layout;
use crate::dollar::sketch::listing::{self, Fault};
use crate::dollar::sketch::{Edit, Sheet};
use crate::player::Profile;

/// It lasts until the drawing is changed in some other way.
pub(super) struct Typing {
    text: String,
    fault: Option<Fault>,
    /// The drawing before the first key, so that somebody whose name is retyped comes back to their place.
    before: Draft,
    /// How many lines there were at the last change. Changes within a line are one step to undo.
    lines: Option<usize>,
}

impl Sandbox {
    /// What has been typed, or else the drawing as text.
    pub fn text(&self) -> String {
        self.typing.as_ref().map_or_else(|| listing::write(self.sketch.draft()), |typing| typing.text.clone())
    }

    /// Why the drawing doesn't follow what has been typed.
    pub fn fault(&self) -> Option<&Fault> {
        self.typing.as_ref()?.fault.as_ref()
    }

    pub(super) fn take_text(&mut self, text: String, profile: &mut Profile) -> Vec<Event> {
        let (before, mut lines) =
            self.typing.take().map_or_else(|| (self.sketch.draft().clone(), None), |last| (last.before, last.lines));
        let read = listing::read(&text, &before);
        let fault = read.as_ref().err().cloned();
        let changed = read.ok().filter(|draft| draft != self.sketch.draft()).map(|draft| {
            let places = before.places();
            let is_new_crowd = draft.people.len() > listing::MOST_PLACED
                && draft.people.iter().all(|person| !places.contains_key(&person.id));
            let continues = lines.replace(text.lines().count()) == lines;
            // Replacing is never refused.
            let _ = self.sketch.edit(Edit::Replace(Sheet { draft, ..self.sketch.sheet().clone() }), continues);
            self.changed(profile);
            if is_new_crowd {
                self.arrange(Layout::Planar);
            }
            Event::Shifted
        });
        self.typing = Some(Typing { text, fault, before, lines });
        Vec::from_iter(changed)
    }
}
