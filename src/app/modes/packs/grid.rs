//! The table itself: a row for each player, and as many boards across as there is room for.

use std::ops::Range;

use bevy_egui::egui::{self, Align2, Rect, StrokeKind, Ui, vec2};

use crate::app::theme::reading::Cue;
use crate::app::theme::widgets::{self, Tile, put_figure, put_text};
use crate::app::theme::{Form, GAP, PAD, Palette, ROUND, fonts, icon};
use crate::dollar::pack::{End, Table};
use crate::dollar::{Help, Par};
use crate::text::grouped;
use crate::words::say;

const CELL_HEIGHT: f32 = 44.0;
const CELL_GAP: f32 = 5.0;
/// With the gap after it.
const NARROWEST_CELL: f32 = 50.0;
const WIDEST_CELL: f32 = 124.0;
const WIDEST_NAME: f32 = 230.0;
/// On an upright phone, a name has a line to itself above its cells.
const NAME_LINE: f32 = 24.0;

/// Which part of the table is in view.
#[derive(Default)]
pub(super) struct Sight {
    /// The leftmost board, and how many there is room for.
    pub first: usize,
    across: usize,
    /// A row and a column.
    pub cursor: Option<[usize; 2]>,
    follows_cursor: bool,
}

impl Sight {
    pub fn columns(&self, boards: usize) -> Range<usize> {
        self.first..(self.first + self.across).min(boards)
    }

    /// `size` is the table's rows and columns, of which it has some.
    pub fn point_at(&mut self, cell: [usize; 2], size: [usize; 2]) {
        (self.cursor, self.follows_cursor) = (Some([0, 1].map(|axis| cell[axis].min(size[axis] - 1))), true);
    }

    pub fn walk(&mut self, by: [isize; 2], size: [usize; 2]) {
        let step = |cell: [usize; 2]| [0, 1].map(|axis| cell[axis].saturating_add_signed(by[axis]));
        self.point_at(self.cursor.map_or([0, self.first], step), size);
    }

    pub fn turn(&mut self, pages: isize, boards: usize) {
        self.first = self.first.saturating_add_signed(pages * self.across as isize).min(boards - 1);
        self.cursor = None;
    }

    fn fit(&mut self, across: usize, boards: usize) {
        self.across = across.clamp(1, boards);
        if let Some([_, column]) = self.cursor {
            self.first = self.first.clamp((column + 1).saturating_sub(self.across), column);
        }
        self.first = self.first.min(boards - self.across);
    }
}

/// Beyond this width, a table of that many boards would only be harder to read along.
pub(super) fn widest(boards: usize) -> f32 {
    WIDEST_NAME + WIDEST_CELL * boards.max(2) as f32 + 3.0 * PAD
}

/// Returns the row and column of the cell that was pressed.
pub(super) fn show(ui: &mut Ui, table: Table, sight: &mut Sight) -> Option<[usize; 2]> {
    let (palette, boards, is_tall) = (Palette::of(ui), table.pack.games().len(), Form::of(ui.ctx()) == Form::Tall);
    let width = ui.available_width() - ui.spacing().scroll.allocated_width();
    let name_width = if is_tall { 0.0 } else { (width * 0.26).min(WIDEST_NAME) };
    sight.fit(((width - name_width + CELL_GAP) / NARROWEST_CELL) as usize, boards);
    let (columns, pitch) = (sight.columns(boards), (width - name_width + CELL_GAP) / sight.across as f32);
    let cell = |row: Rect, place: usize| {
        let left = row.left() + name_width + pitch * (place - columns.start) as f32;
        row.with_min_x(left).with_max_x(left + pitch - CELL_GAP)
    };
    let (_, heads) = ui.allocate_space(vec2(width, 34.0));
    columns.clone().for_each(|place| heading(ui, cell(heads, place), table, place));

    let (row_height, mut pressed) = (CELL_HEIGHT + if is_tall { NAME_LINE } else { 0.0 }, None);
    ui.spacing_mut().item_spacing.y = CELL_GAP;
    let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show_rows(ui, row_height, table.rows.len(), |ui, shown| {
        if let Some([row, _]) = sight.cursor.filter(|_| std::mem::take(&mut sight.follows_cursor)) {
            let top = ui.cursor().top() + (row as f32 - shown.start as f32) * (row_height + CELL_GAP);
            let row = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + row_height);
            ui.scroll_to_rect_animation(row, None, egui::style::ScrollAnimation::none());
        }
        for row in shown {
            let (_, whole) = ui.allocate_space(vec2(width, row_height));
            let (above, cells) = whole.split_top_bottom_at_y(whole.bottom() - CELL_HEIGHT);
            let name = if is_tall { above } else { whole.with_max_x(whole.left() + name_width - PAD) };
            let has_room = name.width() > WIDEST_NAME / 2.0;
            let finished = if has_room { format!("{}/{boards}", table.rows[row].finished()) } else { String::new() };
            let count = put_text(ui, name, Align2::RIGHT_CENTER, finished, fonts::regular(13.0), palette.muted);
            let (name, words) = (name.with_max_x(count.left() - GAP), table.name(row));
            put_text(ui, name, Align2::LEFT_CENTER, &words, fonts::display(17.0), palette.text);
            widgets::read_out(ui, name, ("name", row), &words).on_hover_text(words);
            for place in columns.clone() {
                let tile = score(ui, cell(cells, place), table, row, place);
                if sight.cursor == Some([row, place]) {
                    Cue::Cursor.give(&tile.response);
                    ui.painter().rect_stroke(tile.response.rect, ROUND, (2.0, palette.panel), StrokeKind::Inside);
                    ui.painter().rect_stroke(tile.response.rect, ROUND, (2.0, palette.text), StrokeKind::Middle);
                }
                pressed = pressed.or(tile.is_pressed.then_some([row, place]));
            }
        }
    });
    pressed
}

fn heading(ui: &Ui, room: Rect, table: Table, place: usize) {
    let (palette, number, title) = (Palette::of(ui), place + 1, table.pack.title_of(place));
    let whole = say!("results-column-moves", number, title, par = table.par_in_words(place));
    let titled = if title.ends_with(&format!(" {number}")) { title } else { format!("{number}. {title}") };
    let fits = !widgets::one_line(ui, &titled, fonts::display(15.0), palette.text, room.width()).elided;
    let name = if fits { titled } else { number.to_string() };
    put_text(ui, room, Align2::CENTER_TOP, name, fonts::display(15.0), palette.text);
    let par = match table.pars.get(&place) {
        Some(&Par::Moves { moves, proven }) => {
            say!("results-par", par = format!("{}{}", if proven { "" } else { "≤" }, grouped(moves)))
        }
        Some(Par::Unwinnable) => say!("results-no-par"),
        None => "…".into(),
    };
    put_text(ui, room, Align2::CENTER_BOTTOM, par, fonts::regular(fonts::SMALL), palette.muted);
    widgets::read_out(ui, room, ("heading", place), &whole).on_hover_text(whole);
}

/// A win shows its moves, and under them how it stands to par. So colour is never the only sign.
fn score(ui: &Ui, room: Rect, table: Table, row: usize, place: usize) -> Tile {
    let (palette, effort) = (Palette::of(ui), table.rows[row].effort(place));
    let (good, fair) = (palette.bright().good, palette.tile);
    let unfinished = if palette.is_dark { palette.control } else { palette.well };
    let (fill, figure, note) = match effort.map(|it| (it.end, grouped(it.length()), table.over_par(it, place))) {
        None => (egui::Color32::TRANSPARENT, "–".into(), String::new()),
        Some((End::Unfinished, moves, _)) => (unfinished, format!("({moves})"), String::new()),
        Some((End::CalledImpossible, ..)) => (good, icon::CHECK.into(), String::new()),
        Some((End::Won, moves, Some(0))) => (good, moves, say!("results-at-par")),
        Some((End::Won, moves, over)) => {
            (fair, moves, over.map(|over| format!("+{}", grouped(over))).unwrap_or_default())
        }
    };
    let help = match effort.map(|effort| effort.help) {
        Some(Help::Hinted) => icon::LIGHTBULB,
        Some(Help::Solver) => icon::EYE,
        _ => "",
    };
    let words = say!("results-cell", name = table.name(row), number = place + 1, outcome = table.in_words(row, place));
    let tile = Tile::at(ui, room, (row, place), &words, fill);
    let ink = if effort.is_some_and(|effort| effort.is_finished()) { palette.ink } else { palette.text };
    let (face, note) = (tile.face.shrink(2.0), format!("{note} {help}").trim().to_owned());
    put_figure(ui, face, if note.is_empty() { Align2::CENTER_CENTER } else { Align2::CENTER_TOP }, &figure, 19.0, ink);
    put_text(ui, face, Align2::CENTER_BOTTOM, note, fonts::regular(fonts::SMALL), ink);
    tile.response.clone().on_hover_text(words);
    tile
}
