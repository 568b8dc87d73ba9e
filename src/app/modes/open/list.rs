//! The screen round the list: search, tools, and the preview of a game.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align, Align2, Layout, Ui, vec2};

use super::{Action, KEYS, Listing, Question, rows};
use crate::app::input::{Pointer, bound_button};
use crate::app::shell::Player;
use crate::app::theme::reading::Cue;
use crate::app::theme::widgets::{self, put_text};
use crate::app::theme::{Bar, Button, Form, GAP, PAD, Palette, Scene, Screen, controls, fonts, icon, thumbnail};
use crate::dollar::Game;
use crate::dollar::names;
use crate::store::SortBy;
use crate::text::printable;
use crate::words::{Phrase, say};

const MOST_TO_RESTORE: usize = 30;

pub(super) fn draw(
    mut contexts: EguiContexts,
    (player, pointer): (Res<Player>, Res<Pointer>),
    mut listing: ResMut<Listing>,
    mut actions: MessageWriter<Action>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, Scene::LIBRARY, |colours| colours.cyan);
    let (form, palette, library, order) = (screen.form, screen.palette, player.library(), player.options.sortby);
    screen.header(&say!("menu-library", games = library.entries().len()), &say!("open-a-game"), |ui| {
        if form != Form::Tall {
            actions.write_batch(finders(ui, &mut listing, order, if form == Form::Wide { 260.0 } else { 170.0 }));
        }
    });
    if form == Form::Tall {
        let row = screen.cut_top(form.control_height());
        screen.ui("finders", row).with_layout(Layout::right_to_left(Align::Center), |ui| {
            actions.write_batch(finders(ui, &mut listing, order, f32::MAX))
        });
    }
    let mut bar = screen.cut_bar();
    actions.write_batch(tools(&listing, library.deleted()).show(&mut bar));
    screen.narrow_to(1040.0);
    if let Some(words) = guidance(&listing, form, pointer.by_touch) {
        let room = screen.cut_bottom(20.0);
        widgets::centred(&screen.ui("guidance", room), room, &words, palette.text, 14.0);
    }
    let room = screen.rect;
    let ui = &mut screen.panel("list", room);
    if let [first, others @ ..] = library.problems() {
        let words = say!("open-problem", others = others.len(), cause = printable(first));
        let all = || library.problems().iter().take(12).map(printable).collect::<Vec<_>>().join("\n\n");
        ui.colored_label(palette.bad, format!("{} {words}", icon::WARNING)).on_hover_ui(|ui| _ = ui.label(all()));
    }
    if listing.order.is_empty() {
        let words = if library.entries().is_empty() { say!("open-empty") } else { say!("open-no-match") };
        return Cue::News.give(&widgets::centred(ui, ui.available_rect_before_wrap(), &words, palette.muted, 17.0));
    }
    let (chosen, pointed) = rows::show(ui, &mut listing, library, order);
    actions.write_batch(chosen);
    if let Some((number, row)) = pointed.filter(|_| pointer.held.shift) {
        listing.previewed.take_if(|(previewed, _)| *previewed != number);
        if let (_, Some(game)) = listing.previewed.get_or_insert_with(|| (number, library.load(number).ok())) {
            preview(ctx, game, row);
        }
    }
}

/// From the right: the order, and the search box.
fn finders(ui: &mut Ui, listing: &mut Listing, order: SortBy, most_width: f32) -> Option<Action> {
    let orders =
        SortBy::ALL.map(|each| (Button::labelled(each, each.name()).chosen(each == order), Action::Sort(each)));
    let sorted = controls::menu(
        ui,
        Button::labelled("sort", say!("open-sort", order = order.name().to_lowercase())).icon(icon::SORT_ASCENDING),
        orders.into(),
    );
    let search = controls::text_box(
        ui,
        &mut listing.search,
        "search",
        &say!("open-search"),
        ui.available_width().min(most_width),
    );
    if std::mem::take(&mut listing.wants_search_focus) {
        search.request_focus();
    }
    if controls::entered(&search) {
        listing.point_at(Some(0));
    }
    sorted
}

fn tools(listing: &Listing, deleted: &[u32]) -> Bar<Action> {
    let item = |action| (bound_button(KEYS, &action), action);
    if let Some(ticked) = &listing.ticked {
        let print =
            Button::labelled("print", say!("open-print-count", games = ticked.len())).icon(icon::PRINTER).key("P");
        let pack = Button::labelled("pack", say!("open-pack-count", games = ticked.len())).icon(icon::PACKAGE).key("K");
        let once_ticked = |button: Button| button.only_if(!ticked.is_empty(), Phrase("open-tick-first"));
        return Bar {
            left: vec![(Button::new(Phrase("cancel")), Action::Pick)],
            right: vec![
                (once_ticked(print).primary_if(!listing.is_for_pack), Action::Print),
                (once_ticked(pack).primary_if(listing.is_for_pack), Action::Pack),
            ],
            more: Vec::new(),
        };
    }
    let restore = |&number: &u32| {
        (
            Button::labelled(("restore", number), say!("open-restore", number = number.to_string())),
            Action::Restore(Some(number)),
        )
    };
    let last = listing.last_deleted(deleted);
    let undo = last.map(restore).map(|(button, action)| (button.key("Z").primary(), action));
    let earlier = deleted.iter().rev().filter(|&number| Some(number) != last).take(MOST_TO_RESTORE);
    let code = (Button::new(Phrase("open-code")).spare(), Action::Paste);
    let left = vec![item(Action::Ask(Question::Path)), code, item(Action::Pick), item(Action::Pack)];
    let random = (bound_button(KEYS, &Action::Random).icon(icon::SHUFFLE).spare(), Action::Random);
    Bar { left, right: undo.into_iter().chain([random]).collect(), more: earlier.map(restore).collect() }
}

fn guidance(listing: &Listing, form: Form, by_touch: bool) -> Option<String> {
    match listing.typed.as_str() {
        "" if listing.ticked.is_some() => Some(say!("open-picking")),
        "" if form != Form::Wide || by_touch => None,
        "" => Some(say!("open-guidance")),
        number if listing.cursor.is_some() => Some(say!("open-typed", number)),
        number => Some(say!("open-typed-unknown", number)),
    }
}

fn preview(ctx: &egui::Context, game: &Game, row: egui::Rect) {
    let (paper, window) = (Palette::in_use(ctx).paper(), ctx.viewport_rect());
    let size = vec2(380.0, 320.0).min(window.size() * 0.7);
    let beside = ctx.pointer_hover_pos().filter(|&at| row.contains(at)).unwrap_or(row.center());
    let left = if beside.x + 24.0 + size.x < window.right() - PAD { beside.x + 24.0 } else { beside.x - 24.0 - size.x };
    let area = egui::Area::new("preview".into())
        .order(egui::Order::Tooltip)
        .interactable(false)
        .constrain_to(window.shrink(PAD));
    area.fixed_pos(egui::pos2(left, row.center().y - size.y / 2.0)).show(ctx, |ui| {
        let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::WidgetType::Image,
                true,
                say!("open-preview", name = names::name(&game.name)),
            )
        });
        widgets::card(ui, rect, paper.panel);
        widgets::on_paper(ui);
        let (inner, board) = (rect.shrink(PAD), &game.board);
        thumbnail(ui, inner.with_max_y(inner.bottom() - 3.0 * GAP), board, &board.values());
        let figures = say!("open-figures", people = board.people().len(), genus = board.genus(), bank = board.bank());
        put_text(ui, inner, Align2::CENTER_BOTTOM, figures, fonts::regular(13.0), paper.muted);
    });
}
