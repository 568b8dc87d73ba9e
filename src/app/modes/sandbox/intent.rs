//! Shows what the pointer or the keys are about to do.

use bevy::prelude::*;

use super::Editor;
use super::canvas::{Aim, Canvas, End};
use super::hands::Grip;
use crate::app::board::{Mark, OnField, View};
use crate::app::input::Pointer;
use crate::app::shell::Speech;
use crate::app::theme::Palette;
use crate::dollar::sketch::Edit;
use crate::player::sandbox::Standing;
use crate::words::say;

impl Editor {
    pub(super) fn link(&self, from: usize, to: usize, is_parallel: bool) -> Edit {
        if is_parallel || self.hands.links_again { Edit::Connect(from, to) } else { Edit::Toggle(from, to) }
    }
}

impl Canvas<'_> {
    /// Both ends of the road that is being drawn.
    pub fn road(&self) -> Option<(usize, End)> {
        let hands = &self.editor.hands;
        let from = hands.linking_from?;
        let chosen = || hands.chosen.filter(|&to| to != from).map_or(End::Nowhere, End::At);
        Some((from, self.pointed_at().map_or_else(chosen, |at| self.end_of_road(from, at))))
    }

    fn pointed_at(&self) -> Option<Vec2> {
        self.pointer.drag.map(|drag| drag.to).or(self.resting_mouse())
    }

    fn removes_road(&self, from: usize, to: usize) -> bool {
        let held = self.pointer.drag.map_or(self.pointer.held, |drag| drag.held);
        let toggles = matches!(self.editor.link(from, to, held.ctrl), Edit::Toggle(..));
        toggles && self.editor.sketch().draft().edge_between(from, to).is_some()
    }

    /// What the next plain click or tap would do, as far as that can be known.
    pub fn next_aim(&self) -> Option<Aim> {
        let (hands, held) = (&self.editor.hands, self.pointer.held);
        match hands.selected[..] {
            _ if hands.linking_from.is_some() || self.pointer.drag.is_some() || held.shift || held.ctrl => None,
            [person] if self.pointer.by_touch => Some(Aim::Remove(person)),
            _ => self.resting_mouse().map(|at| self.aim(at)),
        }
    }

    pub fn instruction(&self) -> String {
        let (hands, by_touch) = (&self.editor.hands, self.pointer.by_touch);
        let (grip, people) = (hands.grip.as_ref().map(|(_, grip)| grip), hands.selected.len());
        match (self.road(), grip, self.next_aim()) {
            (Some((from, End::At(to))), Some(_), _) if self.removes_road(from, to) => say!("draw-remove-edge"),
            (Some((_, End::At(_))), Some(_), _) => say!("draw-add-edge"),
            (Some((_, End::Newcomer(_))), Some(_), _) => say!("draw-grow"),
            (Some(_), Some(_), _) => say!("draw-drag-on"),
            (Some(_), ..) if hands.links_again || by_touch => say!("draw-pick-other"),
            (Some(_), ..) => say!("draw-choose-other"),
            (_, Some(Grip::Box(_)), _) => say!("draw-box"),
            (_, Some(Grip::Carry { .. }), _) if !by_touch => say!("draw-moving"),
            _ if by_touch && people == 1 => say!("draw-touch-selected"),
            (.., Some(Aim::Remove(_))) if people == 1 => say!("draw-hover-selected"),
            (.., Some(Aim::Remove(_))) => say!("draw-hover"),
            _ if people > 0 => say!("draw-selected", people),
            (.., Some(Aim::Select(_))) => say!("draw-hover-select"),
            _ if by_touch => say!("draw-touch"),
            _ => say!("draw-mouse"),
        }
    }
}

pub(super) fn show(
    editor: Res<Editor>,
    (pointer, view, palette): (Res<Pointer>, Res<View>, Res<Palette>),
    (mut on_field, mut speech): (ResMut<OnField>, ResMut<Speech>),
    mut selected_before: Local<usize>,
) {
    let (canvas, hands) = (Canvas { editor: &editor, view: &view, pointer: &pointer }, &editor.hands);
    on_field.chosen = hands.chosen;
    on_field.needs_indices = editor.pane.is_some_and(|pane| pane == super::Pane::Text || !on_field.has_names());
    if let Some(slideshow) = editor.slideshow() {
        return on_field.show_picture(slideshow.picture());
    }
    if hands.grip.is_none() && std::mem::replace(&mut *selected_before, hands.selected.len()) != hands.selected.len() {
        speech.say(say!("select-said", people = hands.selected.len()));
    }
    let road = canvas.road();
    let lit = if let Some((_, End::At(to))) = road { Some(to) } else { canvas.hovered().or(hands.chosen) };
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
    on_field.mark(hands.selected.iter().copied(), Mark::Selected);
    if let Some(Aim::Remove(person)) = canvas.next_aim().filter(|_| !pointer.by_touch) {
        on_field.mark(Some(person), Mark::Leaving);
    }
    on_field.band = road.and_then(|(from, end)| {
        let (to, colour) = match end {
            End::At(to) => (view.place(to), if canvas.removes_road(from, to) { palette.bad } else { palette.good }),
            End::Newcomer(spot) => (view.place_of(spot.point.into()), palette.good),
            End::Nowhere => (canvas.pointed_at()?.min(view.room().max).max(view.room().min), palette.muted),
        };
        Some((view.place(from), to, colour))
    });
}
