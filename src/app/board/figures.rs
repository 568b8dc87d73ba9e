//! GENUS and BANK, and what they mean.

use crate::app::theme::Palette;
use crate::app::theme::widgets::Stat;
use crate::dollar::Draft;
use crate::text::grouped;

pub fn genus_and_bank(draft: &Draft, palette: &Palette) -> [Stat<'static>; 2] {
    let (genus, bank) = (grouped(draft.genus()), grouped(draft.bank()));
    let promise = "When BANK ≥ GENUS on a connected board, a win always exists. Below that it may or may not, and \
        with BANK below 0 it never does.";
    let about_genus = format!(
        "GENUS counts the board's independent loops: {} connections − {} people + 1 = {genus}.\n\n{promise}",
        grouped(draft.edges.len()),
        grouped(draft.people.len())
    );
    let about_bank = format!("BANK is everybody's money added up. No move changes it.\n\n{promise}");
    let genus = if draft.people.is_empty() { "–".to_owned() } else { genus };
    [("GENUS", genus, about_genus), ("BANK", bank, about_bank)].map(|(name, value, explanation)| Stat {
        name,
        value,
        colour: palette.text,
        explanation,
    })
}
