//! The console in the window: a pane that drops down over any mode, and that Options shows too.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, RichText, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::Overlays;
use crate::app::kept::Kept;
use crate::app::launch::Launch;
use crate::app::modes::game::{Action, Current};
use crate::app::pace::Pace;
use crate::app::sharing::UserFiles;
use crate::app::shell::{Clock, Draw, Games, Stage};
use crate::app::theme::{Button, Form, GAP, Palette, ROUND, icon};
use crate::console::{self, Context, Effect};
use crate::store::Options;

/// Commands run on the frame, so those that solve get only this long.
const BUDGET: Duration = Duration::from_millis(150);
const MOST_LINES: usize = 20_000;
const GREETING: &str = "The console: ` drops it down on any screen. Try help.\nTab completes, and ↑ recalls.";

#[derive(Clone, Copy)]
enum Tone {
    Typed,
    Reply,
    Error,
}

enum Request {
    Run(String),
    Complete,
}

#[derive(Resource, Default)]
pub struct Console {
    line: String,
    scrollback: Vec<(Tone, String)>,
    history: Vec<String>,
    /// How far back in the history the line comes from, and what was being typed before.
    recalled: Option<(usize, String)>,
    requests: Vec<Request>,
    /// Set when the line is replaced, or output added, until the pane has followed.
    cursor_to_end: bool,
    scroll_to_end: bool,
}

impl Console {
    fn print(&mut self, tone: Tone, text: &str) {
        self.scrollback.extend(text.lines().map(|line| (tone, line.to_owned())));
        self.scrollback.drain(..self.scrollback.len().saturating_sub(MOST_LINES));
        self.scroll_to_end = true;
    }

    fn recall(&mut self, older: bool) {
        let (back, typed) = self.recalled.take().unwrap_or_else(|| (0, self.line.clone()));
        let back = if older { (back + 1).min(self.history.len()) } else { back.saturating_sub(1) };
        self.line = if back == 0 { typed.clone() } else { self.history[self.history.len() - back].clone() };
        (self.recalled, self.cursor_to_end) = (Some((back, typed)), true);
    }

    /// Fills the room in `ui`. With `holds_focus`, typing always goes here. Returns whether it was asked to close.
    pub fn show(&mut self, ui: &mut Ui, can_close: bool, holds_focus: bool) -> bool {
        let (palette, id) = (Palette::of(ui.ctx()), ui.id().with("console line"));
        let line_height = Form::of(ui.ctx()).control_height();
        let frame = egui::Frame::new().fill(palette.background).corner_radius(ROUND).inner_margin(GAP);
        let height = (ui.available_height() - line_height - 3.0 * GAP).max(0.0);
        frame.show(ui, |ui| self.show_scrollback(ui, height));

        if holds_focus && !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let mut entered = false;
        if ui.memory(|memory| memory.has_focus(id)) {
            let take = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            entered = take(Key::Enter);
            if take(Key::Tab) {
                self.requests.push(Request::Complete);
            }
            for (key, older) in [(Key::ArrowUp, true), (Key::ArrowDown, false)] {
                if take(key) {
                    self.recall(older);
                }
            }
        }
        if let Some(mut state) =
            egui::TextEdit::load_state(ui.ctx(), id).filter(|_| std::mem::take(&mut self.cursor_to_end))
        {
            let end = egui::text::CCursor::new(self.line.chars().count());
            state.cursor.set_char_range(Some(egui::text::CCursorRange::one(end)));
            state.store(ui.ctx(), id);
        }
        let edit = egui::TextEdit::singleline(&mut self.line).id(id).code_editor().hint_text("Type a command");
        let edit = edit.return_key(None).vertical_align(egui::Align::Center).margin(egui::vec2(10.0, 0.0));
        let width = ui.available_width() - if can_close { line_height + GAP } else { 0.0 };
        let row = ui.horizontal(|ui| {
            let response = ui.add_sized([width.max(20.0), line_height], edit);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_label("Type a command"));
            can_close && Button::icon_only(icon::X, "Close the console").key("Esc").show(ui)
        });
        if entered {
            self.requests.push(Request::Run(std::mem::take(&mut self.line)));
        }
        row.inner
    }

    /// Long lines are folded by character, so that every row has one height and only those in view are laid out.
    fn show_scrollback(&mut self, ui: &mut Ui, height: f32) {
        let (palette, font) = (Palette::of(ui.ctx()), egui::TextStyle::Monospace.resolve(ui.style()));
        let (glyph, row_height) = ui.fonts_mut(|fonts| (fonts.glyph_width(&font, 'm'), fonts.row_height(&font)));
        let columns = ((ui.available_width() - 20.0) / glyph).max(20.0) as usize;
        let lines = GREETING
            .lines()
            .map(|line| (Tone::Typed, line))
            .chain(self.scrollback.iter().map(|(tone, line)| (*tone, line.as_str())));
        let rows: Vec<_> = lines.flat_map(|(tone, line)| folded(line, columns).map(move |row| (tone, row))).collect();
        let mut area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        if std::mem::take(&mut self.scroll_to_end) {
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
                    Tone::Typed => palette.lime,
                    Tone::Reply => palette.text,
                    Tone::Error => palette.bad,
                };
                ui.add(egui::Label::new(RichText::new(row).monospace().color(colour)).extend().selectable(true));
            }
        });
    }
}

/// `line` in rows of at most `columns` characters, broken after a space where there is one.
fn folded(line: &str, columns: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        let Some((end, _)) = (line.len() > columns).then(|| line.char_indices().nth(columns)).flatten() else {
            return Some(line);
        };
        let (row, after) = line.split_at(line[..end].rfind(' ').map_or(end, |space| space + 1));
        rest = Some(after);
        Some(row)
    })
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Console>();
    app.add_systems(Update, answer.in_set(Stage::Input));
    app.add_systems(EguiPrimaryContextPass, drop_down.in_set(Draw::Overlays));
}

fn drop_down(mut contexts: EguiContexts, mut console: ResMut<Console>, mut overlays: ResMut<Overlays>) {
    let (Ok(ctx), true) = (contexts.ctx_mut(), overlays.console) else { return };
    let (palette, window) = (Palette::of(ctx), ctx.viewport_rect());
    let frame = egui::Frame::new().fill(palette.panel).stroke((1.5, palette.lime)).inner_margin(GAP);
    egui::Area::new("console".into()).order(egui::Order::Foreground).fixed_pos(window.min).fade_in(false).show(
        ctx,
        |ui| {
            frame.show(ui, |ui| {
                let size =
                    egui::vec2(window.width() - 2.0 * GAP - 3.0, window.height() * 0.42).max(egui::Vec2::splat(150.0));
                ui.set_width(size.x);
                ui.set_height(size.y);
                overlays.console &= !console.show(ui, true, !overlays.help);
            });
        },
    );
}

fn answer(
    mut console: ResMut<Console>,
    (mut games, mut options, mut files): (ResMut<Games>, ResMut<Kept<Options>>, ResMut<UserFiles>),
    (current, clock): (Option<Res<Current>>, Res<Clock>),
    (mut actions, mut launches): (MessageWriter<Action>, MessageWriter<Launch>),
    (mut overlays, mut pace): (ResMut<Overlays>, ResMut<Pace>),
) {
    for request in std::mem::take(&mut console.requests) {
        pace.wake();
        let session = current.as_ref().map(|current| &current.session);
        let (library, files) = (&mut games.0, &mut *files.files);
        let mut context = Context { library, options: &mut options, session, now: clock.now(), budget: BUDGET, files };
        let line = match request {
            Request::Run(line) if line.trim().is_empty() => continue,
            Request::Run(line) => line,
            Request::Complete => {
                let completion = console::complete(&console.line, &context);
                if completion.candidates.len() > 1 {
                    console
                        .print(Tone::Reply, &completion.candidates[..completion.candidates.len().min(60)].join("  "));
                }
                (console.line, console.cursor_to_end) = (completion.line, true);
                continue;
            }
        };
        console.print(Tone::Typed, &format!("> {line}"));
        let outcome = console::run(&line, &mut context);
        console.history.push(line);
        console.history.dedup();
        console.recalled = None;
        let reply = match outcome {
            Ok(reply) => reply,
            Err(error) => {
                console.print(Tone::Error, &error.to_string());
                continue;
            }
        };
        console.print(Tone::Reply, &reply.text);
        overlays.console &= !matches!(reply.effect, Some(Effect::Open(_) | Effect::Solve));
        match reply.effect {
            Some(Effect::Clear) => console.scrollback.clear(),
            Some(Effect::Open(number)) => _ = launches.write(Launch::Number(number)),
            Some(Effect::Move(made)) => _ = actions.write(Action::Move(made)),
            Some(Effect::Undo) => _ = actions.write(Action::Undo),
            Some(Effect::Solve) => _ = actions.write(Action::Solve),
            None => {}
        }
    }
}
