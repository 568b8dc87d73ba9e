//! The green panels, and the preview beside them.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Align2, Layout, Ui, vec2};

use super::{Action, Question, Shelf};
use crate::app::input::Pointer;
use crate::app::kept::Kept;
use crate::app::shell::Games;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Button, Form, GAP, PAD, Palette, ROUND, Screen, fonts, icon, thumbnail};
use crate::dollar::Game;
use crate::store::{Entry, Library, Options, SortBy};
use crate::text::{capitalised, counted, grouped};

const ROW_HEIGHT: f32 = 50.0;
const COLUMNS: [&str; 4] = ["NODES", "EDGES", "SOLVED", "BEST"];
const COLUMN_WIDTH: f32 = 72.0;
const STARS_WIDTH: f32 = 58.0;
const MORE_WIDTH: f32 = 48.0;

pub(super) fn draw(
    mut contexts: EguiContexts,
    (games, options, palette, pointer): (Res<Games>, Res<Kept<Options>>, Res<Palette>, Res<Pointer>),
    mut shelf: ResMut<Shelf>,
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, palette.cyan);
    screen.narrow_to(1100.0);
    let form = screen.form;
    screen.header(if form == Form::Tall { "Open" } else { "Open a game" }, |ui| {
        _ = actions.write_batch(tools(ui, form, options.sortby))
    });
    if form == Form::Wide || !(shelf.typed.is_empty() && shelf.ticked.is_empty() && shelf.deleted.is_empty()) {
        let foot = screen.cut_bottom(form.control_height());
        actions.write_batch(footer(&mut screen.ui("footer", foot), &shelf));
    }
    let room = screen.rect;
    let ui = &mut screen.ui("list", room);
    if let [first, others @ ..] = games.problems() {
        let more = if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
        let all = || games.problems().iter().take(12).map(ToString::to_string).collect::<Vec<_>>().join("\n\n");
        ui.colored_label(palette.bad, format!("{} {first}{more}", icon::WARNING)).on_hover_ui(|ui| _ = ui.label(all()));
    }
    if shelf.order.is_empty() {
        ui.add_space(40.0);
        ui.vertical_centered(|ui| ui.label("The library is empty. Make a game in the sandbox, or import one."));
        return;
    }
    let (chosen, pointed) = rows(ui, &mut shelf, &games);
    actions.write_batch(chosen);
    if let Some((number, row)) = pointed.filter(|_| pointer.held.shift) {
        shelf.previewed.take_if(|(previewed, _)| *previewed != number);
        if let (_, Some(game)) = shelf.previewed.get_or_insert_with(|| (number, games.load(number).ok())) {
            preview(ctx, game, row);
        }
    }
}

fn tools(ui: &mut Ui, form: Form, order: SortBy) -> Option<Action> {
    let button = |glyph, label: String| {
        if form == Form::Tall { Button::icon_only(glyph, label) } else { Button::new(label).icon(glyph) }
    };
    let cyan = Palette::of(ui.ctx()).cyan;
    let orders = SortBy::ALL
        .map(|each| (Button::new(capitalised(each)).filled((each == order).then_some(cyan)), Action::Sort(each)));
    let sorted = widgets::menu(ui, button(icon::SORT_ASCENDING, format!("Sort: {order}")).key("S"), orders.into());
    let ways = vec![
        (Button::new("Open a share code"), Action::Ask(Question::Code)),
        (Button::new("Import files").key("Ctrl+O"), Action::Ask(Question::Path)),
    ];
    let added = widgets::menu(ui, button(icon::PLUS, "Add".into()), ways);
    sorted.or(added).or(button(icon::SHUFFLE, "Random".into()).key("R").show(ui).then_some(Action::Random))
}

fn footer(ui: &mut Ui, shelf: &Shelf) -> Option<Action> {
    let palette = Palette::of(ui.ctx());
    let mut chosen = None;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if !shelf.ticked.is_empty() {
            let label = format!("Worksheet of {}", shelf.ticked.len());
            chosen = Button::new(label).icon(icon::PRINTER).filled(palette.cyan).show(ui).then_some(Action::Worksheet);
        }
        if let Some(number) = shelf.deleted.last() {
            chosen = chosen.or(Button::new(format!("Restore #{number}")).key("Z").show(ui).then_some(Action::Restore));
        }
        let (words, font, ink) = match shelf.typed.as_str() {
            "" if Form::of(ui.ctx()) != Form::Wide => return,
            "" => (
                "Click a game, or type its number and Return · hold Shift to preview · U and D scroll".into(),
                fonts::regular(13.0),
                palette.muted,
            ),
            typed if shelf.cursor.is_some() => {
                (format!("Game {typed}: Return opens it"), fonts::bold(fonts::LARGE), palette.cyan)
            }
            typed => (format!("Game {typed}: there is none"), fonts::bold(fonts::LARGE), palette.bad),
        };
        put_text(ui, ui.available_rect_before_wrap(), Align2::LEFT_CENTER, words, font, ink);
    });
    chosen
}

/// Draws only the rows in view. Returns what was clicked, and the game that is hovered or chosen, with its row.
fn rows(ui: &mut Ui, shelf: &mut Shelf, library: &Library) -> (Option<Action>, Option<(u32, egui::Rect)>) {
    let palette = Palette::of(ui.ctx());
    let has_columns = ui.available_width() > 620.0;
    let heads = has_columns.then(|| ui.allocate_exact_size(vec2(ui.available_width(), 16.0), egui::Sense::hover()).0);
    let (mut chosen, mut pointed, mut row_range) = (None, None, ui.max_rect().x_range());
    let page = ui.available_height();
    ui.spacing_mut().item_spacing.y = 6.0;
    let pitch = ROW_HEIGHT + 6.0;
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, shelf.order.len(), |ui, shown| {
        if let Some(cursor) = shelf.cursor.filter(|_| std::mem::take(&mut shelf.follow_cursor)) {
            let top = ui.cursor().top() + (cursor as f32 - shown.start as f32) * pitch;
            let row = egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=top + ROW_HEIGHT);
            ui.scroll_to_rect_animation(row, None, egui::style::ScrollAnimation::none());
        }
        if shelf.pages_to_scroll != 0.0 {
            ui.scroll_with_delta(vec2(0.0, -std::mem::take(&mut shelf.pages_to_scroll) * (page - pitch).max(pitch)));
        }
        for place in shown {
            let Some(entry) = library.entry(shelf.order[place]) else { continue };
            let (response, action) =
                ui.push_id(entry.number, |ui| row(ui, entry, has_columns, shelf.ticked.contains(&entry.number))).inner;
            let is_chosen = shelf.cursor == Some(place);
            if is_chosen || response.contains_pointer() {
                ui.painter().rect_stroke(response.rect, ROUND, (1.5, palette.good), egui::StrokeKind::Inside);
            }
            if response.contains_pointer() || (is_chosen && pointed.is_none()) {
                pointed = Some((entry.number, response.rect));
            }
            (chosen, row_range) = (chosen.or(action), response.rect.x_range());
        }
    });
    if let Some(heads) = heads.map(|heads| egui::Rect::from_x_y_ranges(row_range, heads.y_range())) {
        put_text(ui, heads.shrink2(vec2(PAD, 0.0)), Align2::LEFT_CENTER, "GAME", fonts::bold(11.0), palette.muted);
        for (column, head) in COLUMNS.into_iter().enumerate() {
            put_text(ui, cell(heads, column), Align2::LEFT_CENTER, head, fonts::bold(11.0), palette.muted);
        }
    }
    (chosen, pointed)
}

fn cell(row: egui::Rect, column: usize) -> egui::Rect {
    let left = row.right() - MORE_WIDTH - STARS_WIDTH - (COLUMNS.len() - column) as f32 * COLUMN_WIDTH;
    row.with_min_x(left).with_max_x(left + COLUMN_WIDTH - 4.0)
}

fn row(ui: &mut Ui, entry: &Entry, has_columns: bool, is_ticked: bool) -> (egui::Response, Option<Action>) {
    let palette = Palette::of(ui.ctx());
    let best = entry.best.map_or("–".to_owned(), grouped);
    let label = format!("#{} {}, solved {}, best {best}", entry.number, entry.name, entry.solved);
    let response =
        widgets::pressable(ui, vec2(ui.available_width(), ROW_HEIGHT), &label, [palette.row, palette.row_hover]);
    let rect = response.rect;
    let number = rect.with_min_x(rect.left() + PAD);
    put_text(ui, number, Align2::LEFT_CENTER, format!("#{}", entry.number), fonts::bold(fonts::BODY), palette.good);
    let name_left = number.left() + 22.0 + 9.5 * entry.number.to_string().len().max(2) as f32;
    let name = if is_ticked { format!("{} {}", icon::PRINTER, entry.name) } else { entry.name.clone() };
    if has_columns {
        put_text(
            ui,
            rect.with_min_x(name_left).with_max_x(cell(rect, 0).left() - GAP),
            Align2::LEFT_CENTER,
            name,
            fonts::bold(15.0),
            palette.text,
        );
        for (column, figure) in
            [grouped(entry.nodes), grouped(entry.edges), grouped(entry.solved), best].into_iter().enumerate()
        {
            put_text(ui, cell(rect, column), Align2::LEFT_CENTER, figure, fonts::regular(15.0), palette.text);
        }
    } else {
        let words = rect.with_min_x(name_left).with_max_x(rect.right() - MORE_WIDTH).shrink2(vec2(0.0, 7.0));
        put_text(
            ui,
            words.with_max_x(words.right() - STARS_WIDTH),
            Align2::LEFT_TOP,
            name,
            fonts::bold(15.0),
            palette.text,
        );
        let figures = format!("{} nodes · {} edges · solved {} · best {best}", entry.nodes, entry.edges, entry.solved);
        put_text(ui, words, Align2::LEFT_BOTTOM, figures, fonts::regular(11.5), palette.muted);
    }
    if let Some(stars) = entry.stars {
        let right = rect.right_center() - vec2(MORE_WIDTH + 4.0, if has_columns { 0.0 } else { 9.0 });
        widgets::stars(ui, right, 15.0, stars);
    }
    let more = ui.interact(rect.with_min_x(rect.right() - MORE_WIDTH), ui.id().with("more"), egui::Sense::CLICK);
    more.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("More about #{}", entry.number))
    });
    let ink = if more.hovered() { palette.text } else { palette.muted };
    put_text(ui, more.rect, Align2::CENTER_CENTER, icon::DOTS_THREE_CIRCLE, fonts::regular(22.0), ink);
    let wants_more = more.on_hover_text("Plays, replays and more (I)").clicked() || response.secondary_clicked();
    let action = wants_more
        .then_some(Action::Details(entry.number))
        .or(response.clicked().then_some(Action::Open(entry.number)));
    (response, action)
}

fn preview(ctx: &egui::Context, game: &Game, row: egui::Rect) {
    let (palette, window) = (Palette::of(ctx), ctx.viewport_rect());
    let size = vec2(340.0, 300.0).min(window.size() * 0.7);
    let beside = ctx.pointer_hover_pos().filter(|&at| row.contains(at)).unwrap_or(row.center());
    let left = if beside.x + 24.0 + size.x < window.right() - PAD { beside.x + 24.0 } else { beside.x - 24.0 - size.x };
    let area = egui::Area::new("preview".into())
        .order(egui::Order::Tooltip)
        .interactable(false)
        .constrain_to(window.shrink(PAD));
    area.fixed_pos(egui::pos2(left, row.center().y - size.y / 2.0)).show(ctx, |ui| {
        let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Image, true, format!("Preview of {}", game.name))
        });
        ui.painter().rect(rect, 10, palette.panel, (1.5, palette.good), egui::StrokeKind::Inside);
        let inner = rect.shrink(PAD);
        thumbnail(ui, inner.with_max_y(inner.bottom() - 24.0), &game.board);
        let people = counted(game.board.people().len(), "person", "people");
        let figures = format!("{people} · GENUS {} · BANK {}", grouped(game.board.genus()), grouped(game.board.bank()));
        put_text(ui, inner, Align2::CENTER_BOTTOM, figures, fonts::regular(fonts::SMALL), palette.muted);
    });
}
