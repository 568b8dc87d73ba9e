//! The green rows, under headings that sort them.

use bevy_egui::egui::{self, Align2, Color32, Rect, Ui, vec2};

use super::{Action, Listing};
use crate::app::theme::reading::{self, Cue};
use crate::app::theme::widgets::{self, Tile, put_text};
use crate::app::theme::{EDGE, Form, GAP, PAD, Palette, ROUND, echo, fonts, icon, thumbnail};
use crate::dollar::names;
use crate::store::{Entry, Library, SortBy};
use crate::text::{grouped, printable};
use crate::words::say;

const ROW_HEIGHT: f32 = 54.0;
const ROW_GAP: f32 = 6.0;
/// From the left, with their widths.
const COLUMNS: [(SortBy, f32); 5] =
    [(SortBy::Date, 116.0), (SortBy::Nodes, 74.0), (SortBy::Edges, 74.0), (SortBy::Solved, 78.0), (SortBy::Best, 64.0)];
const PICTURE_WIDTH: f32 = 72.0;
/// A larger board is a smudge at that size, and slow to read.
const MOST_PICTURED: usize = 60;
const NUMBER_WIDTH: f32 = 76.0;
const STARS_WIDTH: f32 = 60.0;
const MORE_WIDTH: f32 = 48.0;

/// Each column's part of a row.
fn cells(row: Rect) -> impl Iterator<Item = (SortBy, Rect)> {
    let row = row.with_min_x(row.left() + PICTURE_WIDTH + PAD).with_max_x(row.right() - MORE_WIDTH - STARS_WIDTH);
    let name_width = row.width() - NUMBER_WIDTH - COLUMNS.iter().map(|(_, width)| width).sum::<f32>();
    [(SortBy::Number, NUMBER_WIDTH), (SortBy::Name, name_width)].into_iter().chain(COLUMNS).scan(
        row.left(),
        move |left, (column, width)| {
            *left += width;
            Some((column, row.with_min_x(*left - width).with_max_x(*left - 4.0)))
        },
    )
}

/// Draws only the rows in view. Returns what was clicked, and the game that is hovered or chosen, with its row.
pub(super) fn show(
    ui: &mut Ui,
    listing: &mut Listing,
    library: &Library,
    order: SortBy,
) -> (Option<Action>, Option<(u32, Rect)>) {
    let palette = Palette::of(ui);
    let has_columns = ui.available_width() > 740.0 && Form::of(ui.ctx()) == Form::Wide;
    let (mut chosen, mut pointed) = (None, None);
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    if has_columns {
        let (_, heads) = ui.allocate_space(vec2(ui.available_width() - ui.spacing().scroll.allocated_width(), 24.0));
        for (column, cell) in cells(heads) {
            let head = Tile::at(
                ui,
                cell,
                column,
                &say!("open-sort-by", order = column.name().to_lowercase()),
                Color32::TRANSPARENT,
            );
            let (mark, ink) = if column == order {
                (icon::CARET_DOWN, palette.gold)
            } else {
                ("", if head.response.hovered() { palette.text } else { palette.muted })
            };
            put_text(ui, cell, Align2::LEFT_CENTER, format!("{} {mark}", column.name()), fonts::display(14.0), ink);
            chosen = chosen.or(head.is_pressed.then_some(Action::Sort(column)));
        }
    }
    let (page, pitch) = (ui.available_height(), ROW_HEIGHT + ROW_GAP);
    let mut area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if std::mem::take(&mut listing.scroll_to_top) {
        area = area.vertical_scroll_offset(0.0);
    }
    area.show_rows(ui, ROW_HEIGHT, listing.order.len(), |ui, shown| {
        if let Some(cursor) = listing.cursor.filter(|_| std::mem::take(&mut listing.follow_cursor)) {
            let top = ui.cursor().top() + (cursor as f32 - shown.start as f32) * pitch;
            let row = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW_HEIGHT);
            ui.scroll_to_rect_animation(row, None, egui::style::ScrollAnimation::none());
        }
        if listing.pages_to_scroll != 0.0 {
            ui.scroll_with_delta(vec2(0.0, -std::mem::take(&mut listing.pages_to_scroll) * (page - pitch).max(pitch)));
        }
        for place in shown {
            let Some(entry) = library.entry(listing.order[place]) else { continue };
            let (response, action) = row(ui, entry, has_columns, listing);
            picture(ui, response.rect, entry, library, listing);
            let is_chosen = listing.cursor == Some(place);
            if is_chosen {
                Cue::Cursor.give(&response);
            }
            if is_chosen || response.contains_pointer() {
                ui.painter().rect_stroke(response.rect, ROUND, (1.5, palette.good), egui::StrokeKind::Inside);
            }
            if response.contains_pointer() || (is_chosen && pointed.is_none()) {
                pointed = Some((entry.number, response.rect));
            }
            chosen = chosen.or(action);
        }
    });
    (chosen, pointed)
}

fn picture(ui: &mut Ui, row: Rect, entry: &Entry, library: &Library, listing: &mut Listing) {
    let (palette, room) =
        (Palette::of(ui), row.with_max_x(row.left() + PICTURE_WIDTH).with_max_y(row.bottom() - EDGE).shrink(3.0));
    ui.painter().rect_filled(room, ROUND - 3, palette.panel);
    let load =
        || (entry.nodes <= MOST_PICTURED).then(|| library.load(entry.number).ok()).flatten().map(|game| game.board);
    match listing.pictured.entry(entry.number).or_insert_with(load) {
        Some(board) => thumbnail(ui, room.shrink(2.0), board, &board.values()),
        None => _ = put_text(ui, room, Align2::CENTER_CENTER, icon::GRAPH, fonts::regular(28.0), palette.road),
    }
}

fn row(ui: &mut Ui, entry: &Entry, has_columns: bool, listing: &Listing) -> (egui::Response, Option<Action>) {
    let (palette, name, number) = (Palette::of(ui), printable(names::name(&entry.name)), entry.number.to_string());
    let (best, date) = (
        entry.best.map_or("–".to_owned(), grouped),
        entry.created.map_or("–".to_owned(), |created| widgets::short_date(created.date())),
    );
    let tile = Tile::row(
        ui,
        ROW_HEIGHT,
        entry.number,
        &say!("open-row", number, name, solved = entry.solved, best),
        palette.row,
    );
    reading::describe(&tile.response, || {
        let figures = say!("open-row-figures", nodes = entry.nodes, edges = entry.edges, solved = entry.solved, best);
        format!("{figures} · {date} · {}", say!("speech-stars", stars = entry.stars.unwrap_or(0)))
    });
    let rect = tile.face;
    if has_columns {
        let texts =
            [format!("#{number}"), name, date, grouped(entry.nodes), grouped(entry.edges), grouped(entry.solved), best];
        for ((column, cell), text) in cells(rect).zip(texts) {
            let font = if column == SortBy::Date { fonts::regular(14.0) } else { fonts::display(17.0) };
            put_text(
                ui,
                cell,
                Align2::LEFT_CENTER,
                text,
                font,
                if column == SortBy::Number { palette.good } else { palette.text },
            );
        }
    } else {
        let words = rect
            .with_min_x(rect.left() + PICTURE_WIDTH + 4.0)
            .with_max_x(rect.right() - MORE_WIDTH + GAP)
            .shrink2(vec2(0.0, 6.0));
        let after = put_text(ui, words, Align2::LEFT_TOP, format!("#{number}"), fonts::display(17.0), palette.good)
            .right()
            + GAP;
        let is_by_date = listing.ordered_for.as_ref().is_some_and(|(_, order, _, _)| *order == SortBy::Date);
        let before = if is_by_date {
            put_text(ui, words, Align2::RIGHT_TOP, date, fonts::regular(12.0), palette.muted).left()
        } else {
            words.right() - entry.stars.map_or(0.0, |_| STARS_WIDTH)
        };
        put_text(
            ui,
            words.with_min_x(after).with_max_x(before - GAP),
            Align2::LEFT_TOP,
            name,
            fonts::display(17.0),
            palette.text,
        );
        let figures = say!("open-row-figures", nodes = entry.nodes, edges = entry.edges, solved = entry.solved, best);
        put_text(ui, words, Align2::LEFT_BOTTOM, figures, fonts::regular(12.0), palette.muted);
        entry
            .stars
            .filter(|_| !is_by_date)
            .into_iter()
            .for_each(|stars| widgets::stars(ui, words.right_top() + vec2(-STARS_WIDTH / 2.0, 10.0), 15.0, stars));
    }
    has_columns.then(|| entry.stars.unwrap_or(0)).into_iter().for_each(|stars| {
        widgets::stars(ui, rect.right_center() - vec2(MORE_WIDTH + STARS_WIDTH / 2.0, 0.0), 17.0, stars)
    });
    let end = rect.with_min_x(rect.right() - MORE_WIDTH);
    let mut action = tile.is_pressed.then(|| listing.choose(entry.number));
    if let Some(ticked) = &listing.ticked {
        let (glyph, font) = if ticked.contains(&entry.number) {
            (icon::CHECK_SQUARE, fonts::solid_icons(26.0))
        } else {
            (icon::SQUARE, fonts::regular(26.0))
        };
        put_text(ui, end, Align2::CENTER_CENTER, glyph, font, palette.good);
        reading::annotate(&tile.response, |node| {
            node.set_role(egui::accesskit::Role::CheckBox);
            node.set_toggled(ticked.contains(&entry.number).into());
        });
    } else {
        let more = ui.interact(end, tile.response.id.with("more"), egui::Sense::click());
        widgets::focus_ring(ui, &more);
        more.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, say!("open-more", number)));
        put_text(
            ui,
            end,
            Align2::CENTER_CENTER,
            icon::DOTS_THREE_CIRCLE,
            fonts::regular(24.0),
            if more.hovered() { palette.text } else { palette.muted },
        );
        if echo::pressed(&more.on_hover_text(say!("open-more-tip"))) || tile.response.secondary_clicked() {
            action = Some(Action::Details(entry.number));
        }
    }
    (tile.response, action)
}
