//! Short messages for the player. One shows at a time, and fades.

use std::fmt::Display;

use bevy::prelude::*;

use crate::text::{capitalised, printable};
use crate::words::{language, say};

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    News,
    Refusal,
}

#[derive(Resource, Default)]
pub struct Notices {
    /// The latest, until it is taken to be shown.
    pub new: Option<(Tone, String)>,
    /// News that waits for the screen that is being gone to.
    on_arrival: Option<String>,
    pub shown: Option<(Tone, String)>,
    /// A title and lines that take a dialog, and stay until they are closed.
    pub report: Option<(String, Vec<(Tone, String)>)>,
    /// Why nothing at all can be kept, where that is so.
    pub nothing_is_kept: Option<String>,
}

impl Notices {
    pub fn tell(&mut self, text: impl Display) {
        self.new = Some((Tone::News, sentence(text)));
    }

    /// For news that goes with a change of screen, which would otherwise clear it.
    pub fn tell_on_arrival(&mut self, text: String) {
        self.on_arrival = Some(text);
    }

    /// Says why an input can't act.
    pub fn refuse(&mut self, why: impl Display) {
        self.new = Some((Tone::Refusal, sentence(why)));
    }

    pub(super) fn leave_screen(&mut self) {
        self.shown = None;
        self.new.take_if(|(tone, _)| *tone == Tone::Refusal);
        self.on_arrival.take().into_iter().for_each(|text| self.tell(text));
    }
}

/// Errors are worded for a terminal: in lower case, with no full stop. A leading file name is left as it is.
fn sentence(text: impl Display) -> String {
    let mut text = printable(text).trim().to_owned();
    // In Chinese, a sentence that starts with a letter starts with a name.
    if !language().is_wide() && text.split(' ').next().is_some_and(|word| !word.contains(['.', '/', '\\'])) {
        text = capitalised(text);
    }
    if text.ends_with(char::is_alphanumeric) {
        text += &say!("full-stop");
    }
    text
}
