//! The outline as plain data, in ARIA's terms, for `web/mirror.js` to keep the page in step with.

use std::collections::BTreeMap;

use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, Role, Toggled, TreeId};
use serde::Serialize;

use super::outline::{Entry, Outline};

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Mirror {
    /// Each comes after its parent.
    pub elements: Vec<Element>,
    pub focus: Option<String>,
    /// Whether the focus is on the screen's first stop, and on its last, from where Tab leaves the page.
    pub ends: [bool; 2],
    /// Whether the focus is in a text box, for which the page has a real one.
    pub typing: bool,
    pub said: (u64, String),
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Element {
    /// As text, since JavaScript's numbers would round it.
    pub id: String,
    pub parent: Option<String>,
    pub text: String,
    pub attributes: BTreeMap<&'static str, String>,
    /// Left, top, width and height, in the canvas's CSS pixels.
    pub area: [i32; 4],
}

impl Mirror {
    pub fn of(outline: &Outline) -> Self {
        let shown = outline.entries.iter().filter(|entry| entry.node.role() != Role::TextRun);
        let stops = || outline.entries.iter().filter(|entry| entry.is_stop() && outline.scope.is_none());
        Self {
            ends: [stops().next(), stops().next_back()].map(|end| end.is_some_and(|end| Some(end.id) == outline.focus)),
            elements: shown.map(|entry| Element::of(entry, outline)).collect(),
            focus: outline.focus.map(text_of),
            typing: outline.focus.and_then(|id| outline.get(id)).is_some_and(Entry::takes_text),
            said: outline.said.clone(),
        }
    }
}

fn text_of(id: NodeId) -> String {
    id.0.to_string()
}

impl Element {
    fn of(entry: &Entry, outline: &Outline) -> Self {
        let (node, name) = (&entry.node, entry.name().to_owned());
        let is_in_menu = entry.parent.and_then(|id| outline.get(id)).is_some_and(|it| it.node.role() == Role::Menu);
        let role = match node.role() {
            Role::Button if is_in_menu => "menuitem",
            Role::RadioButton if is_in_menu => "menuitemradio",
            Role::Button => "button",
            Role::RadioButton => "radio",
            Role::CheckBox => "checkbox",
            Role::Slider => "slider",
            Role::SpinButton => "spinbutton",
            Role::TextInput | Role::MultilineTextInput => "textbox",
            Role::Heading => "heading",
            Role::Dialog => "dialog",
            Role::Menu => "menu",
            Role::Region => "region",
            Role::List => "list",
            Role::ListItem => "listitem",
            Role::ListBox => "listbox",
            Role::ListBoxOption => "option",
            Role::Image => "img",
            _ => "paragraph",
        };
        let (label, text) = match role {
            "textbox" => (Some(name), node.value().unwrap_or_default().to_owned()),
            "dialog" | "menu" | "region" | "list" | "listbox" | "slider" | "spinbutton" | "img" => {
                (Some(name), String::new())
            }
            _ => (None, name),
        };
        let flag = |is_so: bool| is_so.then(|| "true".to_owned());
        let number = |number: Option<f64>| number.map(|number| (number as f32).to_string());
        let set_size = node.position_in_set().and(entry.parent).and_then(|id| outline.get(id)?.node.size_of_set());
        let attributes = [
            ("role", Some(role.to_owned())),
            ("tabindex", node.supports_action(Action::Focus).then(|| "-1".to_owned())),
            ("aria-label", label),
            ("aria-description", node.description().map(String::from)),
            ("aria-keyshortcuts", node.keyboard_shortcut().map(String::from)),
            ("aria-disabled", flag(node.is_disabled())),
            ("aria-modal", flag(node.role() == Role::Dialog)),
            ("aria-haspopup", flag(node.has_popup().is_some())),
            ("aria-checked", node.toggled().map(|toggled| (toggled == Toggled::True).to_string())),
            ("aria-selected", node.is_selected().map(|is_selected| is_selected.to_string())),
            ("aria-level", node.level().map(|level| level.to_string())),
            ("aria-posinset", node.position_in_set().map(|place| (place + 1).to_string())),
            ("aria-setsize", set_size.map(|size| size.to_string())),
            ("aria-valuenow", number(node.numeric_value())),
            ("aria-valuemin", number(node.min_numeric_value())),
            ("aria-valuemax", number(node.max_numeric_value())),
            ("aria-valuetext", node.value().filter(|_| role == "slider").map(String::from)),
        ];
        let rect = entry.rect();
        Self {
            id: text_of(entry.id),
            parent: entry.parent.map(text_of),
            text,
            attributes: attributes.into_iter().filter_map(|(name, value)| Some((name, value?))).collect(),
            area: [rect.left(), rect.top(), rect.width(), rect.height()].map(|it| (it * outline.zoom).round() as i32),
        }
    }
}

/// A click on the element with that id, or else the focus arriving there.
pub fn request(id: &str, is_click: bool) -> Option<ActionRequest> {
    let action = if is_click { Action::Click } else { Action::Focus };
    Some(ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id.parse().ok()?), data: None })
}
