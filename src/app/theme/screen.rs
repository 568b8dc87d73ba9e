//! How a window is divided: the outline, a header, a bar of buttons and the field.

use bevy_egui::egui::{self, Align, Color32, LayerId, Layout, Rect, StrokeKind, Ui, UiBuilder, pos2, vec2};

use super::reading::{self, Cue};
use super::slide::Slide;
use super::widgets::{self, one_line};
use super::{Button, EDGE, GAP, PAD, Palette, Scene, fonts, icon, note, noted};
use crate::words::Phrase;

const OUTLINE: f32 = 4.0;
const COLUMN_WIDTH: f32 = 124.0;

/// The shape of the window, which decides the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Wide,
    /// A phone on its side.
    Short,
    /// A phone held upright.
    Tall,
}

impl Form {
    pub fn of(ctx: &egui::Context) -> Self {
        let size = ctx.viewport_rect().size();
        match (size.x < 760.0 || size.y < 560.0, size.x < size.y) {
            (false, _) => Self::Wide,
            (true, false) => Self::Short,
            (true, true) => Self::Tall,
        }
    }

    /// On a phone, big enough for a finger.
    pub fn control_height(self) -> f32 {
        if self == Self::Wide { 40.0 } else { 44.0 }
    }

    pub fn header_height(self) -> f32 {
        if self == Self::Wide { 50.0 } else { 44.0 }
    }
}

/// What a screen asks of the scenery.
#[derive(Clone, Copy)]
pub(super) struct Backdrop {
    pub scene: Scene,
    pub is_lit: bool,
    /// Outside this, the scene hides whatever is on the field.
    pub clip: Option<Rect>,
    pub outline: Color32,
}

/// The room that overlays and screens leave each other, so that neither covers what matters of the other.
#[derive(Clone, Copy, Default)]
pub struct Margins {
    /// The heights of the warning strip and of the console, which both hang from the top.
    pub warning: f32,
    pub console: f32,
    /// Where a notice goes: over the screen's title.
    pub notice_slot: Option<Rect>,
    pub has_notice: bool,
}

impl Margins {
    pub fn of(ctx: &egui::Context) -> Self {
        noted(ctx)
    }

    pub fn change(ctx: &egui::Context, change: impl FnOnce(&mut Self)) {
        let mut margins = Self::of(ctx);
        change(&mut margins);
        note(ctx, margins);
    }

    pub(super) fn above_dialog(self) -> f32 {
        self.notice_slot.filter(|_| self.has_notice).map_or(0.0, |slot| slot.bottom() - GAP / 2.0)
    }
}

/// A button in the header that the input gate acts on.
#[derive(Clone, Copy, PartialEq)]
pub enum Corner {
    Back,
    Help,
}

/// One pass of a mode's screen.
pub struct Screen {
    root: Ui,
    backdrop: Backdrop,
    /// The room inside the outline that is still to be given out.
    pub rect: Rect,
    pub form: Form,
    pub palette: Palette,
}

impl Screen {
    /// `outline` picks the mode's colour.
    pub fn new(ctx: &egui::Context, scene: Scene, outline: fn(&Palette) -> Color32) -> Self {
        let (window, palette) = (ctx.viewport_rect(), Palette::in_use(ctx));
        let mut root =
            Ui::new(ctx.clone(), "screen".into(), UiBuilder::new().layer_id(LayerId::background()).max_rect(window));
        reading::annotate_all(&root, |node| Cue::Screen.mark(node));
        root.set_opacity(1.0 - noted::<Slide>(ctx).0.abs());
        let backdrop = Backdrop { scene, is_lit: false, clip: None, outline: outline(&palette.bright()) };
        // Layout goes wrong in a rectangle of no size, so a tiny window shows a corner of a small one.
        let mut rect =
            Rect::from_min_size(window.min, window.size().max(egui::Vec2::splat(300.0))).shrink(OUTLINE + GAP);
        rect.min.y += Margins::of(ctx).warning;
        Self { root, backdrop, rect, form: Form::of(ctx), palette }
    }

    /// Turns the outline green and lights the town.
    pub fn celebrate(&mut self) {
        self.backdrop.outline = self.palette.bright().good;
        self.light_town();
    }

    pub fn light_town(&mut self) {
        self.backdrop.is_lit = true;
    }

    #[cfg(test)]
    pub fn outline(ctx: &egui::Context) -> Option<Color32> {
        noted::<Option<Backdrop>>(ctx).map(|backdrop| backdrop.outline)
    }

    /// Keeps the screen in sight under the console, where there is room.
    pub fn make_way_for_console(&mut self) {
        if self.form == Form::Wide {
            self.rect.min.y += Margins::of(self.root.ctx()).console;
        }
    }

    /// A `Ui` that lays out downwards in `rect`.
    pub fn ui(&mut self, name: &str, rect: Rect) -> Ui {
        let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(40.0, 0.0)));
        let ui =
            self.root.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)));
        reading::annotate_all(&ui, |node| node.set_bounds(reading::bounds(rect)));
        ui
    }

    /// Like [`Self::ui`], on a rounded panel.
    pub fn panel(&mut self, name: &str, rect: Rect) -> Ui {
        self.root.painter().rect_filled(rect, 16, self.palette.panel.gamma_multiply(0.8));
        self.ui(name, rect.shrink(self.padding()))
    }

    /// Like [`Self::ui`], on a sheet of paper.
    pub fn paper(&mut self, name: &str, rect: Rect) -> Ui {
        widgets::card(&self.root, rect, self.palette.paper().panel);
        let mut ui = self.ui(name, rect.with_max_y(rect.bottom() - EDGE).shrink(self.padding()));
        widgets::on_paper(&mut ui);
        ui
    }

    fn padding(&self) -> f32 {
        if self.form == Form::Wide { PAD } else { GAP + 2.0 }
    }

    /// Keeps a page from sprawling over a large window.
    pub fn narrow_to(&mut self, width: f32) {
        self.rect = self.rect.shrink2(vec2(((self.rect.width() - width) / 2.0).max(0.0), 0.0));
    }

    pub fn cut_top(&mut self, height: f32) -> Rect {
        let cut = self.rect.with_max_y(self.rect.top() + height);
        self.rect.min.y = (cut.bottom() + GAP).min(self.rect.bottom());
        cut
    }

    pub fn cut_bottom(&mut self, height: f32) -> Rect {
        let cut = self.rect.with_min_y(self.rect.bottom() - height);
        self.rect.max.y = (cut.top() - GAP).max(self.rect.top());
        cut
    }

    pub fn cut_left(&mut self, width: f32) -> Rect {
        let cut = self.rect.with_max_x(self.rect.left() + width);
        self.rect.min.x = (cut.right() + GAP).min(self.rect.right());
        cut
    }

    pub fn cut_right(&mut self, width: f32) -> Rect {
        let cut = self.rect.with_min_x(self.rect.right() - width);
        self.rect.max.x = (cut.left() - GAP).max(self.rect.left());
        cut
    }

    /// The room for a [`super::Bar`].
    pub fn cut_bar(&mut self) -> Ui {
        let room = if self.form == Form::Short {
            self.cut_right(COLUMN_WIDTH)
        } else {
            self.cut_bottom(self.form.control_height())
        };
        self.ui("bar", room)
    }

    /// The top row: Back, a title under an optional small line, any `extras` (laid out from the right), and Help.
    pub fn header(&mut self, above: &str, title: &str, extras: impl FnOnce(&mut Ui)) {
        let (row, palette, form) = (self.cut_top(self.form.header_height()), self.palette, self.form);
        let mut ui = self.ui("header", row);
        let corner = |ui: &mut Ui, button: Button, corner: Corner| {
            if button.show(ui) {
                note(ui.ctx(), Some(corner));
            }
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            corner(ui, Button::new(Phrase("back")).icon_only(icon::CARET_LEFT), Corner::Back);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                corner(ui, Button::new(Phrase("help")).icon_only(icon::QUESTION), Corner::Help);
                extras(ui);
                let room = ui.available_rect_before_wrap();
                let slot = if room.width() < 340.0 { row.with_min_x(room.left()) } else { room };
                Margins::change(ui.ctx(), |margins| margins.notice_slot = Some(slot));
                let room = room.shrink2(vec2(2.0, 0.0));
                let size = if form == Form::Wide { 26.0 } else { 20.0 };
                // Where room is short, the small line keeps its last part, and the title takes a smaller type.
                let small = |words: &str| one_line(ui, words, fonts::regular(12.5), palette.muted, room.width());
                let last_part = || small(above.rsplit(" · ").next().unwrap_or(above));
                let small = Some(small(above)).filter(|line| !line.elided).unwrap_or_else(last_part);
                let large = |size| one_line(ui, title, fonts::display(size), palette.text, room.width());
                let large =
                    [size, 17.0].into_iter().map(large).find(|line| !line.elided).unwrap_or_else(|| large(14.0));
                let lift = if above.is_empty() { 0.0 } else { small.size().y };
                let top = room.center().y - (large.size().y + lift) / 2.0;
                let response = reading::title(
                    ui,
                    room,
                    &if above.is_empty() { title.into() } else { format!("{title} · {above}") },
                );
                if large.elided {
                    response.on_hover_text(title);
                }
                ui.painter().galley(pos2(room.left(), top), small, palette.muted);
                ui.painter().galley(pos2(room.left(), top + lift), large, palette.text);
            });
        });
    }

    /// Whether Back, or else Help, was just pressed.
    pub fn take_corner(ctx: &egui::Context) -> Option<Corner> {
        noted::<Option<Corner>>(ctx).inspect(|_| note(ctx, None::<Corner>))
    }

    /// Draws the field's border round the room that is left, and returns that.
    pub fn frame_field(&mut self) -> Rect {
        let (painter, colour) = (self.root.painter(), self.palette.field_border);
        painter.rect_stroke(self.rect, 16, (1.0, colour.gamma_multiply(0.4)), StrokeKind::Inside);
        // Brighter at the corners, like the mounts of a photograph.
        for corner in [self.rect.left_top(), self.rect.right_top(), self.rect.left_bottom(), self.rect.right_bottom()] {
            let mount = painter.with_clip_rect(Rect::from_center_size(corner, egui::Vec2::splat(68.0)));
            mount.rect_stroke(self.rect, 16, (2.0, colour), StrokeKind::Inside);
        }
        self.rect
    }

    /// Hides whatever Bevy draws outside `rect`.
    pub fn clip_field(&mut self, rect: Rect) {
        self.backdrop.clip = Some(rect);
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let ctx = self.root.ctx();
        let above = ctx.layer_painter(LayerId::new(egui::Order::Middle, "outline".into()));
        // A frame with a rounded opening, which glows a little way in.
        let (opening, colour) = (ctx.viewport_rect().shrink(OUTLINE), self.backdrop.outline);
        above.rect_stroke(opening, 16, (4.0 * OUTLINE, colour), StrokeKind::Outside);
        for (width, strength) in [(2.0, 0.05), (4.0, 0.025), (7.0, 0.015)] {
            above.rect_stroke(opening, 16, (width, colour.gamma_multiply(strength)), StrokeKind::Inside);
        }
        note(ctx, Some(self.backdrop));
    }
}
