//! The text boxes that were drawn in this pass, for a browser to lay a real one over.

use bevy_egui::egui::{Color32, Id, Rect, Response, Ui};
use serde::Serialize;

use super::platform::IS_BROWSER;

#[derive(Clone, Serialize)]
#[serde(tag = "name")]
pub enum Kind {
    Text,
    Number,
    /// With the rest of the line, as it is suggested.
    Console {
        rest: String,
    },
    /// Several, of which one may be marked as wrong, counting from 1.
    Lines {
        faulty: Option<usize>,
    },
}

#[derive(Clone)]
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
pub struct TextBox {
    pub id: Id,
    pub rect: Rect,
    pub kind: Kind,
    pub hint: String,
    /// Only if it has the focus.
    pub text: Option<String>,
    /// Its fill and its ink.
    pub colours: [Color32; 2],
}

/// Every text box calls this once it is drawn.
pub fn note(ui: &Ui, response: &Response, kind: Kind, hint: &str, text: &str) {
    let has_focus = ui.memory(|memory| memory.has_focus(response.id));
    let is_in_reach = ui.memory(|memory| memory.allows_interaction(ui.layer_id())) && ui.is_rect_visible(response.rect);
    if IS_BROWSER && (has_focus || is_in_reach) {
        let colours = [ui.visuals().text_edit_bg_color(), ui.visuals().text_color()];
        let (hint, text) = (hint.to_owned(), has_focus.then(|| text.to_owned()));
        let drawn = TextBox { id: response.id, rect: response.rect, kind, hint, text, colours };
        ui.data_mut(|data| data.get_temp_mut_or_default::<Vec<TextBox>>(Id::NULL).push(drawn));
    }
}

#[cfg(target_arch = "wasm32")]
pub fn take(ctx: &bevy_egui::egui::Context) -> Vec<TextBox> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
}
