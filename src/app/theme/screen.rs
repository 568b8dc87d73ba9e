//! How a window is divided: the outline, a header, a sidebar and the field.

use bevy_egui::egui::{self, Align, Color32, LayerId, Layout, Rect, StrokeKind, Ui, UiBuilder, pos2, vec2};

use super::widgets::one_line;
use super::{Button, GAP, PAD, Palette, fonts, icon};

const OUTLINE: f32 = 4.0;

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
        match (size.x < 720.0 || size.y < 560.0, size.x < size.y) {
            (false, _) => Self::Wide,
            (true, false) => Self::Short,
            (true, true) => Self::Tall,
        }
    }

    /// On a phone, big enough for a finger.
    pub fn control_height(self) -> f32 {
        if self == Self::Wide { 36.0 } else { 44.0 }
    }
}

/// One pass of a mode's screen.
pub struct Screen {
    root: Ui,
    /// The room inside the outline that is still to be given out.
    pub rect: Rect,
    pub form: Form,
    pub palette: Palette,
    /// How much of the width a sidebar takes, within limits.
    pub sidebar_share: f32,
}

impl Screen {
    /// `outline` is the mode's colour.
    pub fn new(ctx: &egui::Context, outline: Color32) -> Self {
        let window = ctx.viewport_rect();
        let root =
            Ui::new(ctx.clone(), "screen".into(), UiBuilder::new().layer_id(LayerId::background()).max_rect(window));
        let above = ctx.layer_painter(LayerId::new(egui::Order::Middle, "outline".into()));
        above.rect_stroke(window, 0, (OUTLINE, Palette::of(ctx).vivid(outline)), StrokeKind::Inside);
        ctx.data_mut(|data| data.insert_temp("outline".into(), outline));
        // Layout goes wrong in a rectangle of no size, so a tiny window shows a corner of a small one.
        let rect = Rect::from_min_size(window.min, window.size().max(egui::Vec2::splat(300.0))).shrink(OUTLINE + GAP);
        Self { root, rect, form: Form::of(ctx), palette: Palette::of(ctx), sidebar_share: 0.24 }
    }

    /// The colour of the outline on the screen.
    pub fn accent(ctx: &egui::Context) -> Color32 {
        ctx.data(|data| data.get_temp("outline".into())).unwrap_or_default()
    }

    /// A `Ui` that lays out downwards in `rect`.
    pub fn ui(&mut self, name: &str, rect: Rect) -> Ui {
        let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(40.0, 0.0)));
        self.root.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
    }

    /// Like [`Self::ui`], on a rounded panel.
    pub fn panel(&mut self, name: &str, rect: Rect) -> Ui {
        self.root.painter().rect_filled(rect, 10, self.palette.panel);
        self.ui(name, rect.shrink(if self.form == Form::Wide { PAD } else { GAP }))
    }

    /// Keeps a page from sprawling over a large window.
    pub fn narrow_to(&mut self, width: f32) {
        let margin = if self.form == Form::Wide { GAP } else { 0.0 };
        self.rect = self.rect.shrink2(vec2(((self.rect.width() - width) / 2.0).max(margin), margin));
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

    /// Takes the top row for a [`Self::heading`].
    pub fn header(&mut self, title: &str, extras: impl FnOnce(&mut Ui)) {
        let row = self.cut_top(self.form.control_height());
        Self::heading(&mut self.ui("header", row), "", title, extras);
    }

    /// Back, a title under an optional small line, any `extras` (laid out from the right), and Help.
    /// The two buttons reach the mode through the input gate.
    pub fn heading(ui: &mut Ui, above: &str, title: &str, extras: impl FnOnce(&mut Ui)) {
        let palette = Palette::of(ui.ctx());
        ui.horizontal(|ui| {
            if Button::icon_only(icon::CARET_LEFT, "Back").key("Esc").show(ui) {
                Self::press(ui.ctx(), egui::Key::BrowserBack);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if Button::icon_only(icon::QUESTION, "Help").key("F1").show(ui) {
                    Self::press(ui.ctx(), egui::Key::F1);
                }
                extras(ui);
                let room = ui.available_rect_before_wrap();
                let size = if above.is_empty() && room.width() > 240.0 { fonts::TITLE } else { fonts::LARGE - 1.0 };
                let small = one_line(ui, above, fonts::regular(fonts::SMALL), palette.muted, room.width());
                let large = one_line(ui, title, fonts::bold(size), palette.text, room.width());
                let lift = if above.is_empty() { 0.0 } else { small.size().y };
                let top = room.center().y - (large.size().y + lift) / 2.0;
                let response = ui.interact(room, ui.id().with("title"), egui::Sense::hover());
                response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, title));
                if large.elided {
                    response.on_hover_text(title);
                }
                ui.painter().galley(pos2(room.left(), top), small, palette.muted);
                ui.painter().galley(pos2(room.left(), top + lift), large, palette.text);
            });
        });
    }

    /// Has the input gate act as if `key` had been pressed.
    pub fn press(ctx: &egui::Context, key: egui::Key) {
        ctx.data_mut(|data| data.insert_temp("pressed".into(), Some(key)));
    }

    pub fn take_press(ctx: &egui::Context) -> Option<egui::Key> {
        ctx.data_mut(|data| data.remove_temp("pressed".into())).flatten()
    }

    /// Makes the room that is left the field: draws its border, and hides whatever Bevy draws outside it.
    /// Call it before drawing anything else.
    pub fn frame_field(&mut self, frame: Rect) {
        let (painter, window, cover) = (self.root.painter(), self.root.max_rect(), self.palette.background);
        let sides = [
            window.with_max_x(frame.left()),
            window.with_min_x(frame.right()),
            window.with_max_y(frame.top()),
            window.with_min_y(frame.bottom()),
        ];
        for side in sides {
            painter.rect_filled(side.expand(0.5), 0, cover);
        }
        painter.rect_stroke(frame, 10, (GAP, cover), StrokeKind::Outside);
        painter.rect_stroke(frame, 10, (1.0, self.palette.field_border), StrokeKind::Inside);
    }

    /// Divides the screen into a framed field and its controls, and returns the head, the foot and the field.
    /// Upright, the head is above the field and the foot, `foot_height` high, below it. Otherwise they share a sidebar.
    pub fn beside_field(&mut self, head_height: f32, foot_height: f32) -> (Ui, Ui, Rect) {
        if self.form == Form::Tall {
            let head = self.cut_top(head_height);
            let foot = self.cut_bottom(foot_height.min(self.rect.height() * 0.55));
            self.frame_field(self.rect);
            return (self.ui("head", head), self.ui("foot", foot), self.rect);
        }
        let sidebar = self.cut_left(
            (self.rect.width() * self.sidebar_share)
                .clamp(264.0, 1400.0 * self.sidebar_share)
                .min(self.rect.width() * 0.55),
        );
        self.frame_field(self.rect);
        let inner = self.panel("sidebar", sidebar).max_rect();
        let (head, foot) = inner.split_top_bottom_at_y(inner.top() + head_height + GAP);
        (self.ui("head", head), self.ui("foot", foot), self.rect)
    }
}
