//! The lines that the console has printed.

use bevy_egui::egui::{self, Key, RichText, Ui};

use crate::app::shell::Tone;
use crate::app::theme::Palette;
use crate::lines::{self, folded};

const MOST_LINES: usize = 20_000;

#[derive(Default)]
pub(super) struct Scrollback {
    /// What was typed has no tone.
    lines: Vec<(Option<Tone>, String)>,
    /// The pane that last showed them, its size and the pass. Any other starts at the end, as it does after printing.
    shown: Option<(egui::Id, (usize, f32), u64)>,
}

impl Scrollback {
    pub fn print(&mut self, tone: Option<Tone>, text: &str) {
        self.lines.extend(text.lines().map(|line| (tone, line.to_owned())));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        self.shown = None;
    }

    /// Long lines are folded by column, so that every row has one height and only those in view are laid out.
    pub fn show(&mut self, ui: &mut Ui, height: f32) {
        let (palette, font) = (Palette::of(ui), egui::TextStyle::Monospace.resolve(ui.style()));
        let (glyph, row_height) = ui.fonts_mut(|fonts| (fonts.glyph_width(&font, 'm'), fonts.row_height(&font)));
        let columns = ((ui.available_width() - 20.0) / glyph).max(20.0) as usize;
        let rows: Vec<_> =
            self.lines.iter().flat_map(|(tone, line)| rows_of(line, columns).map(move |row| (*tone, row))).collect();
        let mut area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        let (pane, size, pass) = (ui.id(), (columns, height), ui.ctx().cumulative_pass_nr());
        if self.shown.replace((pane, size, pass)) != Some((pane, size, pass.wrapping_sub(1))) {
            area = area.vertical_scroll_offset((rows.len() as f32 * row_height - height).max(0.0));
        }
        let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, row_height, rows.len(), |ui, shown| {
            if pages != 0.0 {
                ui.scroll_with_delta(egui::vec2(0.0, pages * height * 0.9));
            }
            for &(tone, row) in &rows[shown] {
                let colour = match tone {
                    None => palette.good,
                    Some(Tone::News) => palette.text,
                    Some(Tone::Refusal) => palette.bad,
                };
                ui.add(egui::Label::new(RichText::new(row).monospace().color(colour)).extend().selectable(true));
            }
        });
    }
}

/// A term and its meaning that don't fit side by side go one under the other.
fn rows_of(line: &str, columns: usize) -> impl Iterator<Item = &str> {
    let indent = line.len() - line.trim_start().len();
    let is_too_long = lines::columns(line) > columns;
    let gap = line[indent..].find("  ").map(|at| line.split_at(indent + at));
    let parts = match gap.filter(|(_, rest)| is_too_long && !rest.trim().contains("  ")) {
        Some((term, rest)) => {
            let spaces = rest.len() - rest.trim_start_matches(' ').len();
            vec![term, &rest[spaces.saturating_sub(indent + 2)..]]
        }
        // The meaning of a long term has a line of its own already, set far in.
        None if is_too_long => vec![line.get(indent.saturating_sub(2)..).unwrap_or(line)],
        None => vec![line],
    };
    parts.into_iter().flat_map(move |part| folded(part, columns))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrow_console_puts_a_meaning_under_its_term_and_leaves_tables_alone() {
        let rows = |line, columns| rows_of(line, columns).collect::<Vec<_>>();
        let help = "  give P          Make a person give";
        assert_eq!(rows(help, 40), [help]);
        assert_eq!(rows(help, 30), ["  give P", "    Make a person give"]);
        assert_eq!(rows("                  Make a game", 20), ["  Make a game"]);
        assert_eq!(rows("1  Kite  4 people", 12), ["1  Kite  4 ", "people"]);
    }
}
