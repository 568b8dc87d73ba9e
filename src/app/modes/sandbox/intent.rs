//! Shows what the pointer or the keys are about to do.

use bevy::prelude::*;

use super::{Editor, Tool};
use crate::app::board::{Mark, OnField, View};
use crate::app::input::Pointer;
use crate::app::theme::Palette;
use crate::dollar::sketch::Edit;
use crate::player::sandbox::Standing;
use crate::words::say;

impl Editor {
    pub(super) fn hovered(&self, pointer: &Pointer, view: &View) -> Option<usize> {
        pointer
            .hover
            .filter(|&at| self.resting_at != Some(at) && pointer.drag.is_none())
            .and_then(|at| view.person_at(at))
    }

    /// The one person who is lit, and whom keys act on.
    pub(super) fn lit(&self, pointer: &Pointer, view: &View) -> Option<usize> {
        self.hovered(pointer, view).or(self.chosen)
    }

    pub(super) fn link(&self, from: usize, to: usize, is_parallel: bool) -> Edit {
        if is_parallel || self.tool == Tool::Parallel { Edit::Connect(from, to) } else { Edit::Toggle(from, to) }
    }

    /// The other end of the edge being drawn, if it has one, and whether letting go would remove an edge.
    fn link_target(&self, pointer: &Pointer, view: &View) -> Option<(usize, bool)> {
        let from = self.linking_from?;
        let to =
            pointer.drag.map_or(self.lit(pointer, view), |drag| view.person_at(drag.to)).filter(|&to| to != from)?;
        let toggles = matches!(self.link(from, to, pointer.drag.is_some_and(|drag| drag.held.ctrl)), Edit::Toggle(..));
        Some((to, toggles && self.sketch().edge_between(from, to).is_some()))
    }

    pub(super) fn instruction(&self, pointer: &Pointer, view: &View) -> String {
        match (self.linking_from, self.link_target(pointer, view), pointer.drag, self.tool) {
            (Some(_), Some((_, true)), Some(_), _) => say!("draw-remove-edge"),
            (Some(_), Some((_, false)), Some(_), _) => say!("draw-add-edge"),
            (Some(_), None, Some(_), _) => say!("draw-drag-on"),
            (Some(_), ..) => say!("draw-choose-other"),
            (.., Tool::Adjust) => say!("draw-adjust"),
            (.., Tool::Parallel) => say!("draw-parallel"),
            _ if pointer.by_touch => say!("draw-touch"),
            _ if self.hovered(pointer, view).is_some() => say!("draw-hover"),
            _ => say!("draw-mouse"),
        }
    }
}

pub(super) fn show(
    editor: Res<Editor>,
    (pointer, view, palette): (Res<Pointer>, Res<View>, Res<Palette>),
    mut on_field: ResMut<OnField>,
) {
    on_field.chosen = editor.chosen;
    on_field.needs_indices = editor.is_exploring && !on_field.has_names();
    if let Some(slideshow) = editor.slideshow() {
        return on_field.show_picture(slideshow.picture());
    }
    let lit = editor.lit(&pointer, &view);
    on_field.values.iter_mut().zip(&editor.sketch().draft().people).for_each(|(shown, person)| *shown = person.value);
    on_field.marks.fill(Mark::None);
    on_field.mark(lit, Mark::Active);
    if let Standing::Apart(parts) = editor.standing() {
        for (part, people) in parts.iter().enumerate() {
            people
                .iter()
                .for_each(|&person| on_field.mark(Some(person), Mark::Part { part, glows: lit == Some(person) }));
        }
    }
    on_field.band = editor.linking_from.and_then(|from| {
        let (to, colour) = match editor.link_target(&pointer, &view) {
            Some((to, removes)) => (view.place(to), if removes { palette.bad } else { palette.good }),
            None => (pointer.drag?.to, palette.muted),
        };
        Some((view.place(from), to, colour))
    });
}
