//! What widgets tell a screen reader beyond their role and name. None of it is worked out while nobody listens.

use bevy_egui::egui::accesskit::{self, Node, Role};
use bevy_egui::egui::{Rect, Response, Ui};

use super::widgets::read_out;

/// How a node is treated once egui has built the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Localised when it appears, and whenever it changes.
    News,
    /// Localised only when it appears.
    Arrival,
    /// Localised only when it changes.
    Changes,
    /// Chosen by the mode's own keys. It has the focus while no widget does.
    Cursor,
    /// A text box with its own use for Tab.
    KeepsTab,
    /// Its children are the parts of a screen, to be read by where they lie.
    Screen,
}

impl Cue {
    const NAMES: [&str; 6] = ["news", "arrival", "changes", "cursor", "keeps-tab", "screen"];
    const ALL: [Self; 6] = [Self::News, Self::Arrival, Self::Changes, Self::Cursor, Self::KeepsTab, Self::Screen];

    pub fn give(self, response: &Response) {
        annotate(response, |node| self.mark(node));
    }

    pub fn mark(self, node: &mut Node) {
        node.set_class_name(Self::NAMES[self as usize]);
    }

    pub fn of(node: &Node) -> Option<Self> {
        let name = node.class_name()?;
        Self::ALL.into_iter().find(|&cue| Self::NAMES[cue as usize] == name)
    }
}

/// `change` must not use egui's context, which is locked.
pub fn annotate(response: &Response, change: impl FnOnce(&mut Node)) {
    response.ctx.accesskit_node_builder(response.id, change);
}

/// Changes the node that holds everything in `ui`.
pub fn annotate_all(ui: &Ui, change: impl FnOnce(&mut Node)) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), change);
}

/// Adds what is read after the name.
pub fn describe(response: &Response, words: impl FnOnce() -> String) {
    annotate(response, |node| node.set_description(words()));
}

/// Painted words that are said when they appear or change.
pub fn news(ui: &Ui, room: Rect, id: &str, words: &str) {
    Cue::News.give(&read_out(ui, room, id, words));
}

/// The painted heading of a screen or dialog. Other words make it another node, which is then announced.
pub fn title(ui: &Ui, room: Rect, words: &str) -> Response {
    let response = read_out(ui, room, ("title", words), words);
    make_heading(&response, 1);
    response
}

pub fn make_heading(response: &Response, level: usize) {
    annotate(response, |node| {
        node.set_role(Role::Heading);
        node.set_level(level);
    });
}

pub fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into())
}
