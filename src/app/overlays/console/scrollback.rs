//! The lines that the console has printed.

use bevy_egui::egui::{self, Key, Ui};

use crate::app::shell::Tone;
use crate::app::theme::Palette;
use crate::lines::{self, folded};

const MOST_LINES: usize = 20_000;

struct Line {
    /// What was typed has no tone.
    tone: Option<Tone>,
    text: String,
    /// The game that a click on it opens.
    game: Option<u32>,
}

#[derive(Default)]
pub(super) struct Scrollback {
    lines: Vec<Line>,
    /// How many of the last lines are the latest answer's. A long answer is shown from its top, unless it is a refusal.
    latest: usize,
    /// The pane that last showed them, its size and the pass. Any other starts at the latest, as it does after printing.
    shown: Option<(egui::Id, (usize, f32), u64)>,
}

impl Scrollback {
    pub fn print(&mut self, tone: Option<Tone>, text: &str) {
        self.lines.extend(text.lines().map(|line| Line { tone, text: line.to_owned(), game: None }));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        self.latest = if tone == Some(Tone::News) { text.lines().count().min(MOST_LINES) } else { 0 };
        self.shown = None;
    }

    pub fn link_answer(&mut self, game_in: impl Fn(&str) -> Option<u32>) {
        self.lines.iter_mut().rev().take(self.latest).for_each(|line| line.game = game_in(&line.text));
    }

    /// Long lines are folded by column, so that every row has one height and only those in view are laid out.
    /// Returns the game that was clicked.
    pub fn show(&mut self, ui: &mut Ui, height: f32) -> Option<u32> {
        let font = egui::TextStyle::Monospace.resolve(ui.style());
        let (glyph, row_height) = ui.fonts_mut(|fonts| (fonts.glyph_width(&font, 'm'), fonts.row_height(&font)));
        let columns = ((ui.available_width() - 20.0) / glyph).max(20.0) as usize;
        let rows: Vec<_> =
            self.lines.iter().flat_map(|line| rows_of(&line.text, columns).map(move |row| (line, row))).collect();
        let mut area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        let (pane, size, pass) = (ui.id(), (columns, height), ui.ctx().cumulative_pass_nr());
        if self.shown.replace((pane, size, pass)) != Some((pane, size, pass.wrapping_sub(1))) {
            let latest =
                self.lines.iter().rev().take(self.latest).flat_map(|line| rows_of(&line.text, columns)).count();
            let in_view = height.max(latest as f32 * row_height);
            area = area.vertical_scroll_offset((rows.len() as f32 * row_height - in_view).max(0.0));
        }
        let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = area.show_rows(ui, row_height, rows.len(), |ui, shown| {
            if pages != 0.0 {
                ui.scroll_with_delta(egui::vec2(0.0, pages * height * 0.9));
            }
            rows[shown].iter().fold(None, |clicked, &(line, row)| show_row(ui, line, row).or(clicked))
        });
        shown.inner
    }
}

fn show_row(ui: &mut Ui, line: &Line, row: &str) -> Option<u32> {
    let (palette, font) = (Palette::of(ui), egui::TextStyle::Monospace.resolve(ui.style()));
    let (term, colour) = match (line.tone, line.game) {
        (None, _) => (0, palette.good),
        (Some(Tone::Refusal), _) => (0, palette.bad),
        (Some(Tone::News), Some(_)) => (0, palette.sky),
        (Some(Tone::News), None) => {
            (term_of(&line.text).filter(|term| row.starts_with(term)).map_or(0, str::len), palette.text)
        }
    };
    let mut text = egui::text::LayoutJob::default();
    for (part, colour) in [(&row[..term], palette.gold), (&row[term..], colour)] {
        text.append(part, 0.0, egui::TextFormat::simple(font.clone(), colour));
    }
    let response = ui.add(egui::Label::new(text).extend().selectable(true));
    line.game.filter(|_| response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked())
}

/// The first of just two columns.
fn term_of(line: &str) -> Option<&str> {
    line.split_once("  ").filter(|(_, meaning)| !meaning.trim().contains("  ")).map(|(term, _)| term)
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
