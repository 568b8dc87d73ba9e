//! What Endless adds to the game's screen: the rating with its chart, what is at stake, and how it moved.

use bevy_egui::egui::{Ui, vec2};

use super::panel::Model;
use crate::app::theme::{Form, chart, widgets};
use crate::dollar::endless::rating::Mark;
use crate::player::dollar::Origin;
use crate::player::endless::Step;
use crate::words::say;

/// The title keeps at least this much of the header.
const TITLE_WIDTH: f32 = 104.0;
const CHART_WIDTH: f32 = 76.0;

impl Model<'_> {
    pub(super) fn rating_step(&self) -> Option<Step> {
        let Origin::Endless(id) = *self.attempt.origin() else { return None };
        self.profile.endless.step(id)
    }
}

pub(super) fn plate(ui: &mut Ui, model: &Model) {
    if !matches!(model.attempt.origin(), Origin::Endless(_)) {
        return;
    }
    let (endless, name) = (&model.profile.endless, say!("endless-rating"));
    let (ratings, width) = (endless.ratings(), if model.form == Form::Wide { 76.0 } else { 58.0 });
    let chart_width = Some((ui.available_width() - TITLE_WIDTH - width).min(CHART_WIDTH)).filter(|&room| room >= 40.0);
    let (rating, best) = (ratings[endless.played()], ratings.iter().max().copied().unwrap_or_default());
    let about = say!("endless-rating-about", best = best.to_string(), boards = endless.played());
    let size = vec2(width + chart_width.unwrap_or(0.0), model.form.header_height());
    let room = widgets::plate(ui, size, "rating", &format!("{name} {rating}"), &about);
    let (figure, line) = room.split_left_right_at_x(room.right() - chart_width.unwrap_or(0.0));
    widgets::named_figure(ui, figure, &name, &rating.to_string(), model.palette.text);
    if chart_width.is_some() {
        chart(ui, line, &ratings, model.palette.gold);
    }
}

/// Such as "Rating 715 (+115)".
pub(super) fn movement(model: &Model) -> Option<String> {
    let Step { before, after, mark, .. } = model.rating_step()?;
    let change = format!("{}{}", if after < before { '−' } else { '+' }, after.abs_diff(before));
    let (rating, attempt) = (after.to_string(), model.attempt);
    let now = attempt.par().map(|par| Mark::of(attempt.session().moves(), par, attempt.help()));
    Some(match now == Some(mark) {
        true => say!("endless-moved", rating, change),
        false => say!("endless-moved-earlier", rating, change),
    })
}
