//! Key presses, and tables that bind them to actions. One table serves the keyboard, the buttons and the help.

use std::fmt;

use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::prelude::*;

use super::layout;
use crate::app::theme::Button;
use crate::words::{Phrase, say};

/// What a key means in the player's layout, so that the numpad and AZERTY digits work. See [`layout::shortcut`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F11,
}

/// The modifier keys that are down. Command counts as Ctrl.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held {
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Held {
    pub(super) fn follow(&mut self, input: &KeyboardInput) {
        let modifier = match (&input.logical_key, input.key_code) {
            (_, KeyCode::ShiftLeft | KeyCode::ShiftRight) => &mut self.shift,
            (_, KeyCode::AltLeft) => &mut self.alt,
            (Logical::Control, _) | (_, KeyCode::SuperLeft | KeyCode::SuperRight) => &mut self.ctrl,
            _ => return,
        };
        *modifier = input.state.is_pressed();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    pub held: Held,
    /// Whether this is a Return so soon after the last that it may not be meant for what that one brought up.
    pub is_echo: bool,
}

impl Press {
    pub fn plain(key: Key) -> Self {
        Self { key, held: Held::default(), is_echo: false }
    }

    /// While `typing`, a letter of another script is only itself.
    pub(super) fn of(input: &KeyboardInput, held: Held, typing: bool) -> Option<Self> {
        let key = match &input.logical_key {
            Logical::Character(text) => {
                let typed = text.chars().next()?.to_lowercase().next()?;
                let is_text = typing && !held.ctrl;
                Key::Char(if is_text { typed } else { layout::shortcut(typed, input.key_code, held.shift) })
            }
            &Logical::Dead(accent) if layout::is_backtick(accent, input.key_code, held.shift, typing) => Key::Char('`'),
            // Held down, these would run on into the next screen.
            Logical::Space if !input.repeat => Key::Char(' '),
            Logical::Enter if !input.repeat => Key::Enter,
            Logical::Escape if !input.repeat => Key::Escape,
            Logical::Tab => Key::Tab,
            Logical::Backspace => Key::Backspace,
            Logical::Delete => Key::Delete,
            Logical::ArrowUp => Key::Up,
            Logical::ArrowDown => Key::Down,
            Logical::ArrowLeft => Key::Left,
            Logical::ArrowRight => Key::Right,
            Logical::Home => Key::Home,
            Logical::End => Key::End,
            Logical::PageUp => Key::PageUp,
            Logical::PageDown => Key::PageDown,
            Logical::F1 => Key::F1,
            Logical::F11 => Key::F11,
            _ => return None,
        };
        (input.state.is_pressed() && !held.alt).then_some(Self { key, held, is_echo: false })
    }

    /// The character typed, unless Ctrl makes it a command.
    pub fn character(&self) -> Option<char> {
        match self.key {
            Key::Char(character) if !self.held.ctrl => Some(character),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    key: Key,
    ctrl: bool,
    /// Only together with Ctrl, as some layouts need it for a digit or a sign.
    shift: bool,
}

pub const UNDO: &[Chord] = &[Chord::letter('z'), Chord::ctrl('z')];
pub const REDO: &[Chord] = &[Chord::letter('y'), Chord::ctrl('y'), Chord { shift: true, ..Chord::ctrl('z') }];

impl Chord {
    pub const fn key(key: Key) -> Self {
        Self { key, ctrl: false, shift: false }
    }

    pub const fn letter(letter: char) -> Self {
        Self::key(Key::Char(letter))
    }

    pub const fn ctrl(letter: char) -> Self {
        Self { key: Key::Char(letter), ctrl: true, shift: false }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let key = match self.key {
            Key::Char(' ') => say!("key-space"),
            Key::Char(character) => character.to_uppercase().to_string(),
            Key::Enter => say!("key-return"),
            Key::Escape => say!("key-escape"),
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            named => format!("{named:?}"),
        };
        let key = if self.shift { format!("Shift+{key}") } else { key };
        out.write_str(&if self.ctrl { say!("key-with-ctrl", key) } else { key })
    }
}

/// An action, its keys (the first is shown on its button), and its name.
pub struct Binding<A: 'static>(pub A, pub &'static [Chord], pub Phrase);

/// The action that `press` stands for.
pub fn bound<A: Clone>(table: &[Binding<A>], press: &Press) -> Option<A> {
    let chord = Chord { key: press.key, ctrl: press.held.ctrl, shift: press.held.ctrl && press.held.shift };
    table.iter().find(|Binding(_, chords, _)| chords.contains(&chord)).map(|Binding(action, ..)| action.clone())
}

/// A button with the name and key of `action`, which must be in the table.
pub fn bound_button<A: PartialEq>(table: &[Binding<A>], action: &A) -> Button {
    let binding = table.iter().find(|Binding(listed, ..)| listed == action);
    let Binding(_, chords, name) = binding.expect("the tests draw every screen's buttons");
    chords.first().into_iter().fold(Button::new(*name), Button::key)
}
