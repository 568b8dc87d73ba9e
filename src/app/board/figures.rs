//! GENUS and BANK, and what they mean.

use bevy_egui::egui::{Ui, Vec2};

use crate::app::theme::{Palette, widgets};
use crate::dollar::Draft;
use crate::text::grouped;
use crate::words::say;

/// BANK and then GENUS, each of that size, for a row that is laid out from the right. They are quiet
/// until they have been taught.
pub fn genus_and_bank(ui: &mut Ui, size: Vec2, draft: &Draft, is_taught: bool) {
    let has_limits = draft.people.iter().any(|person| !person.limits.is_none());
    let promise = if has_limits { say!("figures-no-promise") } else { say!("figures-promise") };
    let palette = Palette::of(ui);
    let about_genus = say!("genus-about", edges = draft.edges.len(), people = draft.people.len());
    let genus = if draft.people.is_empty() { "–".to_owned() } else { grouped(draft.genus()) };
    let figures = [
        ("bank", say!("bank"), grouped(draft.bank()), say!("bank-about")),
        ("genus", say!("genus"), genus, about_genus),
    ];
    for (id, name, value, about) in figures {
        let room = widgets::plate(ui, size, id, &format!("{name} {value}"), &format!("{about}\n\n{promise}"));
        widgets::named_figure(ui, room, &name, &value, if is_taught { palette.text } else { palette.muted });
    }
}
