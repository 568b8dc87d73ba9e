//! Hands each input to the pointer's reader or the keyboard's.

use bevy::prelude::*;

use super::canvas::Canvas;
use super::{Action, Editor, Pane};
use crate::app::board::{Gestures, View};
use crate::app::input::{Input, Inputs, Key, Pointer, Press, transport};
use crate::app::overlays::is_code;
use crate::app::shell::Go;
use crate::dollar::sketch::Edit;
use crate::player::sandbox::Command;
use crate::words::Phrase;

/// What is carried from one input to the next.
#[derive(Default)]
pub(super) struct Memory {
    /// When and where a tap last added somebody, whom the rest of a double tap must leave alone.
    pub added_at: Option<(f64, Vec2)>,
    /// Whose value is being typed, the text so far, and when its last key came.
    pub typing: Option<(Vec<usize>, String, f64)>,
}

pub(super) struct Reader<'a> {
    pub editor: &'a mut Editor,
    pub memory: &'a mut Memory,
    pub view: &'a View,
    pub pointer: &'a Pointer,
    pub now: f64,
}

pub(super) type Reading = Result<Option<Action>, Phrase>;

pub(super) fn edit(edit: Edit) -> Reading {
    Ok(Some(Action::Do(Command::Edit(edit, false))))
}

impl Reader<'_> {
    pub fn canvas(&self) -> Canvas<'_> {
        Canvas { editor: self.editor, view: self.view, pointer: self.pointer }
    }

    /// Returns whether there was anything for Esc to end.
    fn escape(&mut self) -> bool {
        self.editor.hands.let_go() || self.editor.pane.take_if(|pane| *pane == Pane::Text).is_some()
    }
}

pub(super) fn read_input(
    inputs: Res<Inputs>,
    mut editor: ResMut<Editor>,
    (mut gestures, pointer, time): (Gestures, Res<Pointer>, Res<Time<Real>>),
    (mut actions, mut go): (MessageWriter<Action>, MessageWriter<Go>),
    mut memory: Local<Memory>,
) {
    let now = time.elapsed_secs_f64();
    for input in inputs.iter() {
        let scrolled = gestures.scrolled(input).filter(|made| made.gives != 0);
        let cursor = editor.slideshow().map(|slideshow| slideshow.cursor()).filter(|cursor| cursor.last() > 0);
        let steer = if let Input::Key(press) = input { transport::key(cursor, press) } else { None };
        let mut reader =
            Reader { editor: &mut editor, memory: &mut memory, view: &gestures.view, pointer: &pointer, now };
        let reading = match *input {
            Input::Choose(person) => {
                reader.choose(person);
                continue;
            }
            Input::Key(_) if steer.is_some() => Ok(steer.map(Action::Steer)),
            // The values in view are not the drawing's, so the first input only brings those back.
            Input::Key(_) | Input::Tap { .. } | Input::Scroll { .. } | Input::Paste(_)
                if reader.editor.end_slideshow() =>
            {
                continue;
            }
            Input::Key(Press { key: Key::Escape, .. }) if reader.escape() => continue,
            Input::Key(Press { key: Key::Escape, .. }) => {
                go.write(Go::Back);
                return;
            }
            Input::Key(Press { is_echo: true, .. }) => continue,
            Input::Key(press) => reader.key(&press),
            Input::Paste(ref text) => Ok((!is_code(text)).then(|| Action::Paste(text.clone()))),
            Input::Tap { at, secondary, held } => reader.tap(at, secondary, held),
            Input::Drag(drag) => reader.drag(&drag),
            _ => scrolled.map_or(Ok(None), |made| edit(Edit::Nudge(reader.along_with(made.person), made.gives))),
        };
        match reading {
            Ok(action) => _ = actions.write_batch(action),
            Err(why) => gestures.notices.refuse(why.say()),
        }
    }
    if inputs.pressed(Key::Left) || inputs.pressed(Key::Right) {
        editor.hands.chosen.into_iter().for_each(|person| gestures.view.reveal(person));
    }
    // A second finger ends a drag without a word.
    if pointer.drag.is_none() && editor.hands.grip.take().is_some() {
        editor.hands.stop_linking();
    }
}
