//! The console in the window: a pane that drops down over any mode, and that Options shows too.

mod running;
mod scrollback;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, RichText, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
pub use running::Easel;
use scrollback::Scrollback;

use crate::app::shell::platform::IS_BROWSER;
use crate::app::shell::{Draw, Panes, Player, Speech, Stage, Tone, text_boxes};
use crate::app::theme::reading::{self, Cue};
use crate::app::theme::{Button, Form, GAP, Margins, Palette, ROUND, icon};
use crate::console::{Prompt, usage_of};
use crate::words::{Phrase, say};

/// The rest of a longer answer is there to be read, but isn't announced.
const MOST_LINES_SAID: usize = 12;
const TEXT_MARGIN: f32 = 10.0;

#[derive(Resource, Default)]
pub struct Console {
    prompt: Prompt,
    scrollback: Scrollback,
    /// What has been printed since the last frame.
    unsaid: Vec<String>,
    wants_completion: bool,
    /// Set when the line is replaced, until the cursor has followed.
    cursor_to_end: bool,
}

impl Console {
    pub(super) fn print(&mut self, tone: Tone, text: &str) {
        self.scrollback.print(Some(tone), text);
        self.unsaid.extend(text.lines().map(String::from));
    }

    /// Acts on the keys and pastes that aren't the text box's. Returns whether Return was among them.
    fn read_keys(&mut self, ui: &Ui, id: egui::Id) -> bool {
        // On the desktop, bevy_egui sends a paste as typed text.
        ui.input_mut(|input| {
            input.events.retain(
                |event| !matches!(event, egui::Event::Paste(text) | egui::Event::Text(text) if self.prompt.paste(text)),
            )
        });
        let take = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        self.wants_completion |= take(Key::Tab);
        for (key, older) in [(Key::ArrowUp, true), (Key::ArrowDown, false)] {
            if take(key) {
                self.prompt.recall(older);
                self.cursor_to_end = true;
            }
        }
        let cursor = egui::TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
        let is_at_end = cursor == Some(self.end_of_line()) && ui.input(|input| input.modifiers.is_none());
        if let Some(rest) = self.prompt.suggestion().filter(|_| is_at_end && take(Key::ArrowRight)) {
            (self.prompt.line, self.cursor_to_end) = ([&self.prompt.line, rest].concat(), true);
        }
        take(Key::Enter)
    }

    fn end_of_line(&self) -> egui::text::CCursorRange {
        egui::text::CCursorRange::one(egui::text::CCursor::new(self.prompt.line.chars().count()))
    }

    /// In a browser the page's own input covers the box, and the page shows it.
    fn show_suggestion(&self, ui: &Ui, text_box: egui::Rect) {
        let Some(rest) = self.prompt.suggestion().filter(|_| !IS_BROWSER) else { return };
        let (font, grey) = (egui::TextStyle::Monospace.resolve(ui.style()), Palette::of(ui).muted.gamma_multiply(0.6));
        let room = text_box.shrink2(egui::vec2(TEXT_MARGIN, 0.0));
        let typed = ui.painter().layout_no_wrap(self.prompt.line.clone(), font.clone(), grey).size().x;
        let start = room.left_center() + egui::vec2(typed, 0.0);
        ui.painter_at(room).text(start, egui::Align2::LEFT_CENTER, rest, font, grey);
    }

    /// Fills the room in `ui`. With `holds_focus`, typing always goes here. Returns whether it was asked to close.
    pub fn show(&mut self, ui: &mut Ui, can_close: bool, holds_focus: bool) -> bool {
        let (palette, id) = (Palette::of(ui), ui.id().with("console line"));
        let line_height = Form::of(ui.ctx()).control_height();
        let frame = egui::Frame::new().fill(palette.well).corner_radius(ROUND).inner_margin(GAP);
        let height = (ui.available_height() - line_height - 3.0 * GAP).max(0.0);
        // The usage takes the last row, so that the box never moves, and a phone's keyboard can't hide it.
        let (usage, row_height) = (usage_of(&self.prompt.line), ui.text_style_height(&egui::TextStyle::Monospace));
        frame.show(ui, |ui| {
            let room = if usage.is_some() { (height - row_height).max(0.0) } else { height };
            if let Some(number) = self.scrollback.show(ui, room) {
                self.prompt.submit(format!("open {number}"));
            }
            if let Some(usage) = usage {
                ui.add(egui::Label::new(RichText::new(usage).monospace().color(palette.muted)).truncate());
            }
        });

        if holds_focus && !ui.memory(|memory| memory.has_focus(id)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let is_entered = has_focus && self.read_keys(ui, id);
        if let Some(mut state) =
            egui::TextEdit::load_state(ui.ctx(), id).filter(|_| std::mem::take(&mut self.cursor_to_end))
        {
            state.cursor.set_char_range(Some(self.end_of_line()));
            state.store(ui.ctx(), id);
        }
        let hint = say!("pane-hint");
        let edit = egui::TextEdit::singleline(&mut self.prompt.line).id(id).code_editor().hint_text(&hint);
        let edit = edit.return_key(None).vertical_align(egui::Align::Center).margin(egui::vec2(TEXT_MARGIN, 0.0));
        let width = ui.available_width() - if can_close { line_height + GAP } else { 0.0 };
        let row = ui.horizontal(|ui| {
            let response = ui.add_sized([width.max(20.0), line_height], edit);
            (response, can_close && Button::new(Phrase("pane-close")).icon_only(icon::X).show(ui))
        });
        let (response, is_closed) = row.inner;
        // With nothing to complete, Tab leaves.
        if !self.prompt.line.is_empty() {
            Cue::KeepsTab.give(&response);
        }
        if is_entered {
            self.prompt.enter();
        } else if has_focus {
            self.show_suggestion(ui, response.rect);
        }
        let rest = self.prompt.suggestion().unwrap_or_default().to_owned();
        text_boxes::note(ui, &response, text_boxes::Kind::Console { rest }, &hint, &self.prompt.line);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(hint));
        is_closed
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, greet.run_if(resource_changed::<crate::app::shell::Spoken>));
    let prompt = Prompt::new(app.world().resource::<Player>().library().store().history());
    app.insert_resource(Console { prompt, ..default() }).init_resource::<Easel>().init_resource::<running::Running>();
    let systems = (running::complete, running::answer, running::tell_hint, running::send, speak);
    app.add_systems(Update, systems.chain().in_set(Stage::Input));
    app.add_systems(Update, running::light_up.after(Stage::Sync).before(Stage::Animate));
    app.add_systems(EguiPrimaryContextPass, drop_down.in_set(Draw::Overlays));
}

/// Earlier answers go, as they are in another language. The lines that were typed can still be recalled.
fn greet(mut console: ResMut<Console>) {
    console.scrollback = Scrollback::default();
    console.scrollback.print(None, &say!("pane-greeting"));
}

fn drop_down(mut contexts: EguiContexts, mut console: ResMut<Console>, mut panes: ResMut<Panes>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (palette, window) = (Palette::in_use(ctx), ctx.viewport_rect());
    let size = egui::vec2(window.width() - 2.0 * GAP - 4.0, window.height() * 0.36).max(egui::Vec2::splat(150.0));
    Margins::change(ctx, |margins| margins.console = if panes.console { size.y + 2.0 * GAP } else { 0.0 });
    if !panes.console {
        return;
    }
    let frame = egui::Frame::new().fill(palette.panel).stroke((2.0, palette.line)).inner_margin(GAP);
    let corner = window.min + egui::vec2(0.0, Margins::of(ctx).warning);
    egui::Area::new("console".into()).order(egui::Order::Foreground).fixed_pos(corner).fade_in(false).show(ctx, |ui| {
        frame.show(ui, |ui| {
            reading::annotate_all(ui, |node| {
                node.set_role(egui::accesskit::Role::Region);
                node.set_label(say!("speech-console"));
            });
            ui.set_width(size.x);
            ui.set_height(size.y);
            panes.console &= !console.show(ui, true, !panes.help);
        });
    });
}

fn speak(mut console: ResMut<Console>, mut speech: ResMut<Speech>) {
    let lines = console.unsaid.len().saturating_sub(MOST_LINES_SAID);
    console.unsaid.drain(..).take(MOST_LINES_SAID).for_each(|line| speech.say(line));
    if lines > 0 {
        speech.say(say!("speech-more-lines", lines));
    }
}
