//! The one kind of button: it shows its key, and says why when it can't act.

use bevy_egui::egui::{self, Align2, Color32, Response, Sense, Ui, Widget, WidgetInfo, WidgetType, vec2};

use super::widgets::{focus_ring, one_line};
use super::{Form, GAP, Palette, ROUND, fonts};

const INSET: f32 = 11.0;

#[derive(Clone, Default)]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    icon_only: bool,
    key: Option<String>,
    fill: Option<Color32>,
    refusal: Option<String>,
    width: Option<f32>,
    tip: &'static str,
    is_menu_item: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// Shows only the icon; the label becomes its tooltip.
    pub fn icon_only(icon: &'static str, label: impl Into<String>) -> Self {
        Self { icon_only: true, ..Self::new(label).icon(icon) }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// Makes it stand out, as the main action or the chosen one.
    pub fn filled(self, colour: impl Into<Option<Color32>>) -> Self {
        Self { fill: colour.into(), ..self }
    }

    /// Disables it unless `allowed`. Hovering or pressing it then gives the reason.
    pub fn only_if(self, allowed: bool, why_not: &str) -> Self {
        Self { refusal: self.refusal.or_else(|| (!allowed).then(|| why_not.to_owned())), ..self }
    }

    pub fn tip(self, tip: &'static str) -> Self {
        Self { tip, ..self }
    }

    pub(super) fn menu_item(self) -> Self {
        Self { is_menu_item: true, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Draws it, and returns whether it was pressed and may act.
    pub fn show(self, ui: &mut Ui) -> bool {
        let enabled = self.refusal.is_none();
        self.ui(ui).clicked() && enabled
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let (palette, form) = (Palette::of(ui.ctx()), Form::of(ui.ctx()));
        let (height, enabled) = (form.control_height(), self.refusal.is_none());
        let (fill, on_fill) = self.fill.filter(|_| enabled).map(|colour| palette.filled(colour)).unzip();
        let (ink, soft_ink) = match (on_fill, enabled) {
            (Some(ink), _) => (ink, ink),
            (None, true) => (palette.text, palette.muted),
            (None, false) => (palette.line.lerp_to_gamma(palette.muted, 0.35), palette.line),
        };
        let words = match self.icon {
            Some(icon) if self.icon_only => icon.to_owned(),
            Some(icon) => format!("{icon}  {}", self.label),
            None => self.label.clone(),
        };
        let font = if self.icon_only { fonts::regular(19.0) } else { fonts::bold(14.0) };
        let words = one_line(ui, words, font, ink, self.width.map_or(f32::INFINITY, |width| width - 6.0));
        let key = self.key.as_ref().filter(|_| form == Form::Wide && !self.icon_only);
        let key = key.map(|key| one_line(ui, key, fonts::regular(11.0), soft_ink, f32::INFINITY));
        let needed = words.size().x + key.as_ref().map_or(0.0, |key| key.size().x + GAP) + 2.0 * INSET;
        let width = self.width.unwrap_or(if self.icon_only { height } else { needed.max(height) });

        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, &self.label));
        let painter = ui.painter();
        match (fill, enabled, response.hovered()) {
            (Some(fill), _, true) => painter.rect_filled(rect, ROUND, fill.lerp_to_gamma(ink, 0.12)),
            (Some(fill), _, false) => painter.rect_filled(rect, ROUND, fill),
            (None, true, true) => painter.rect_filled(rect, ROUND, palette.control_hover),
            (None, true, false) => painter.rect_filled(rect, ROUND, palette.control),
            (None, false, _) => painter.rect_stroke(rect, ROUND, (1.0, palette.control), egui::StrokeKind::Inside),
        };
        focus_ring(ui, &response);
        let inner = rect.shrink2(vec2(INSET, 0.0));
        let mut align = if self.is_menu_item { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        if let Some(key) = key.filter(|_| needed <= width + GAP / 2.0) {
            painter.galley(Align2::RIGHT_CENTER.align_size_within_rect(key.size(), inner).min, key, soft_ink);
            align = Align2::LEFT_CENTER;
        }
        painter.galley(align.align_size_within_rect(words.size(), inner).min, words, ink);

        match (self.refusal, self.key) {
            (Some(why), _) => {
                if response.clicked() {
                    ui.ctx().data_mut(|data| data.insert_temp(refusal_id(), why.clone()));
                }
                response.on_hover_text(why)
            }
            (None, Some(key)) if self.icon_only => response.on_hover_text(format!("{} ({key})", self.label)),
            (None, None) if self.icon_only => response.on_hover_text(self.label),
            (None, _) if !self.tip.is_empty() => response.on_hover_text(self.tip),
            (None, _) => response,
        }
    }
}

fn refusal_id() -> egui::Id {
    egui::Id::new("refusal")
}

/// The reason of the disabled button that was just pressed, if any. A finger can't hover to read it.
pub fn take_refusal(ctx: &egui::Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(refusal_id()))
}

/// Rows of buttons that fill the width. Returns the action of the one pressed.
pub fn button_grid<A>(ui: &mut Ui, rows: impl IntoIterator<Item = Vec<(Button, A)>>) -> Option<A> {
    let mut chosen = None;
    let full = ui.available_width();
    for row in rows {
        let width = ((full + GAP) / row.len() as f32 - GAP).max(1.0);
        ui.horizontal(|ui| {
            for (button, action) in row {
                if button.width(width).show(ui) {
                    chosen = Some(action);
                }
            }
        });
    }
    chosen
}

pub fn button_grid_height(ui: &Ui, rows: usize) -> f32 {
    rows as f32 * (Form::of(ui.ctx()).control_height() + GAP) - GAP
}
