//! Short messages over the screen. Errors stay until they are dismissed or left behind; the rest fade.

use std::fmt::Display;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::app::pace::Pace;
use crate::app::shell::{Draw, Field, Mode, Stage};
use crate::app::sound::Sound;
use crate::app::theme::{Button, GAP, Palette, ROUND, button_grid, take_refusal};
use crate::text::capitalised;

const MOST_SHOWN: usize = 3;

/// Asks everything that failed to save to try again.
#[derive(Message)]
pub struct Retry;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    News,
    Refusal,
    Error,
    FailedSave,
}

impl Kind {
    fn fades(self) -> bool {
        matches!(self, Self::News | Self::Refusal)
    }
}

struct Notice {
    text: String,
    kind: Kind,
    shown_at: Option<f64>,
}

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: impl Display) {
        self.add(text, Kind::News);
    }

    /// Says why an input can't act.
    pub fn refuse(&mut self, why: impl Display) {
        self.add(why, Kind::Refusal);
    }

    pub fn fail(&mut self, error: impl Display) {
        self.add(error, Kind::Error);
    }

    /// An error with a button that sends [`Retry`].
    pub fn fail_to_save(&mut self, error: impl Display) {
        self.add(format_args!("Not saved: {error}"), Kind::FailedSave);
    }

    fn add(&mut self, text: impl Display, kind: Kind) {
        let text = sentence(&text.to_string());
        self.0.retain(|notice| notice.text != text && !notice.kind.fades());
        self.0.push(Notice { text, kind, shown_at: None });
    }
}

/// Errors are worded for a terminal: in lower case, with no full stop. A leading file name is left as it is.
fn sentence(text: &str) -> String {
    let mut text = text.trim().to_owned();
    if text.split(' ').next().is_some_and(|word| !word.contains(['.', '/', '\\'])) {
        text = capitalised(text);
    }
    if text.ends_with(char::is_alphanumeric) {
        text.push('.');
    }
    text
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Retry>();
    app.add_systems(Update, age_notices.in_set(Stage::Animate));
    app.add_systems(EguiPrimaryContextPass, draw_notices.in_set(Draw::Overlays));
}

fn age_notices(
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut sounds: MessageWriter<Sound>,
    mode: Res<State<Mode>>,
) {
    let now = time.elapsed_secs_f64();
    if mode.is_changed() {
        let has_been_read = |notice: &Notice| notice.shown_at.is_some_and(|shown_at| now - shown_at > 3.0);
        notices
            .0
            .retain(|notice| !(notice.kind == Kind::Refusal || (notice.kind == Kind::Error && has_been_read(notice))));
    }
    notices.0.retain_mut(|notice| {
        let shown_at = *notice.shown_at.get_or_insert_with(|| {
            sounds.write_batch((notice.kind != Kind::News).then_some(Sound::Mistake));
            pace.wake();
            now
        });
        let left = shown_at + 2.5 + notice.text.len() as f64 / 30.0 - now;
        if notice.kind.fades() {
            pace.wake_in(left as f32);
        }
        left > 0.0 || !notice.kind.fades()
    });
}

fn draw_notices(
    mut contexts: EguiContexts,
    mut notices: ResMut<Notices>,
    field: Res<Field>,
    mut retry: MessageWriter<Retry>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    if let Some(why) = take_refusal(ctx) {
        notices.refuse(why);
    }
    let (palette, window) = (Palette::of(ctx), ctx.viewport_rect());
    let over = match field.rect.is_empty() {
        true => window.shrink(GAP),
        false => egui::Rect::from_min_max(field.to_points(field.rect.min), field.to_points(field.rect.max)),
    };
    // Under a field is what it says, and over any other screen are its buttons.
    let (pivot, onwards) =
        if field.rect.is_empty() { (egui::Align2::CENTER_BOTTOM, -1.0) } else { (egui::Align2::CENTER_TOP, 1.0) };
    let mut anchor = pivot.pos_in_rect(&over.shrink(GAP));
    let mut dismissed = None;
    for (place, notice) in notices.0.iter().enumerate().rev().take(MOST_SHOWN) {
        let rim = match notice.kind {
            Kind::News => palette.good,
            Kind::Refusal => palette.gold,
            Kind::Error | Kind::FailedSave => palette.bad,
        };
        let frame = egui::Frame::new().fill(palette.panel).stroke((1.5, rim)).corner_radius(ROUND).inner_margin(10);
        let area = egui::Area::new(egui::Id::new(("notice", &notice.text))).order(egui::Order::Tooltip);
        let area = area.interactable(!notice.kind.fades()).pivot(pivot).fixed_pos(anchor);
        let shown = area.show(ctx, |ui| {
            frame.show(ui, |ui| {
                ui.set_max_width((over.width() - 40.0).clamp(200.0, 460.0));
                ui.add(egui::Label::new(&notice.text).wrap());
                let mut buttons = vec![(Button::new("Dismiss"), false)];
                if notice.kind == Kind::FailedSave {
                    buttons.insert(0, (Button::new("Try again").filled(palette.bad), true));
                }
                if let Some(again) = button_grid(ui, (!notice.kind.fades()).then_some(buttons)) {
                    dismissed = Some((place, again));
                }
            })
        });
        anchor.y += onwards * (shown.response.rect.height() + GAP);
    }
    match dismissed {
        Some((_, true)) => {
            notices.0.retain(|notice| notice.kind != Kind::FailedSave);
            retry.write(Retry);
        }
        Some((place, false)) => _ = notices.0.remove(place),
        None => {}
    }
}
