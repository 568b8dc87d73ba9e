//! MOVES, and the meter that they run along. Its stretches earn three stars, two, and one.

use std::cmp::Ordering;

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use super::panel::Model;
use crate::app::theme::{GAP, fonts, icon, widgets};
use crate::dollar::{Help, Par, coach};
use crate::text::grouped;
use crate::words::say;

/// Where the stretches for three stars and for two end.
const MARKS: [f32; 2] = [0.46, 0.78];

pub(super) fn show(ui: &mut Ui, size: Vec2, figure_width: f32, model: &Model) {
    let Model { attempt, profile, palette, .. } = *model;
    let (moves, shows_par) = (attempt.shown_moves(), profile.options.best && !attempt.is_riddle());
    let (par, meaning) = par_in_words(model);
    let best = attempt.best(profile).map(|best| say!("meter-best", best));
    let hinted = (attempt.help() == Help::Hinted).then(|| say!("meter-hinted"));
    let words = [Some(par).filter(|_| shows_par).or_else(|| light_alone(model)), best, hinted]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let (name, about) = (if attempt.plan().is_some() { say!("planned") } else { say!("moves") }, say!("moves-about"));
    let explanation = if shows_par { format!("{about}\n\n{meaning}") } else { about };
    let width = if shows_par {
        size.x
    } else {
        size.x.min(figure_width + 8.0 * crate::lines::columns(&words) as f32 + if words.is_empty() { 0.0 } else { GAP })
    };
    let size = vec2(width, size.y);
    let room = widgets::plate(ui, size, "moves", &format!("{name} {moves}, {words}"), &explanation);
    let (count, rest) = room.split_left_right_at_x(room.left() + figure_width - 10.0);
    widgets::named_figure(ui, count, &name, &grouped(moves), palette.gold);
    let rest = rest.shrink2(vec2(GAP / 2.0, 0.0));
    let Some(par) = attempt.par().filter(|_| shows_par) else {
        widgets::put_text(ui, rest, Align2::CENTER_CENTER, words, fonts::regular(13.0), palette.text);
        return;
    };
    widgets::put_text(ui, rest, Align2::CENTER_TOP, words, fonts::regular(12.0), palette.text);

    let limit = coach::most_for_two_stars(par);
    let along = |from: u64, to: u64| moves.saturating_sub(from) as f32 / (to - from).max(1) as f32;
    let filled = match moves {
        _ if moves <= par => MARKS[0] * along(0, par),
        _ if moves <= limit => MARKS[0] + (MARKS[1] - MARKS[0]) * along(par, limit),
        _ => 1.0 - (1.0 - MARKS[1]) * limit as f32 / moves as f32 * 0.8,
    };
    let filled = ui.ctx().animate_value_with_time(ui.id().with("meter"), filled, 2.0 * ui.style().animation_time);
    let bar = Rect::from_min_size(pos2(rest.left(), rest.bottom() - 6.0), vec2(rest.width() - GAP / 2.0, 5.0));
    let still_possible = coach::stars(moves, par, attempt.help());
    for (stars, from, to) in [(3u8, 0.0, MARKS[0]), (2, MARKS[0], MARKS[1]), (1, MARKS[1], 1.0)] {
        let stretch = bar.with_min_x(bar.left() + bar.width() * from).with_max_x(bar.left() + bar.width() * to - 3.0);
        widgets::progress(ui, stretch, (filled - from) / (to - from));
        let ink = match stars.cmp(&still_possible) {
            Ordering::Equal => palette.gold,
            Ordering::Less => palette.muted,
            Ordering::Greater => palette.control,
        };
        let (signs, font) = (icon::STAR.repeat(stars.into()), fonts::solid_icons((rest.height() * 0.33).round()));
        ui.painter().text(stretch.center_top() - vec2(0.0, 1.0), Align2::CENTER_BOTTOM, signs, font, ink);
    }
}

/// Whether par is in reach, while the par light is on.
fn light(model: &Model) -> Option<bool> {
    model.attempt.par_in_reach().filter(|_| model.attempt.has_par_light(model.profile) && !model.attempt.is_done())
}

/// The light, where par itself is hidden.
fn light_alone(model: &Model) -> Option<String> {
    light(model).map(|is_in_reach| if is_in_reach { say!("light-in-reach") } else { say!("light-out-of-reach") })
}

/// Par, and what it means.
fn par_in_words(model: &Model) -> (String, String) {
    let attempt = model.attempt;
    let proven = say!("par-proven-about");
    match (attempt.game().par, light(model)) {
        (Some(Par::Moves { moves, .. }), Some(true)) => (say!("par-in-reach", moves), proven),
        (Some(Par::Moves { moves, .. }), Some(false)) => (say!("par-out-of-reach", moves), proven),
        (Some(Par::Moves { moves, proven: true }), _) => (say!("par", moves), proven),
        (Some(Par::Moves { moves, .. }), _) => (say!("par-best-known", moves), say!("par-best-known-about")),
        (Some(Par::Unwinnable), _) => (say!("par-none"), say!("par-none-about")),
        (None, _) => (say!("par-finding"), say!("par-finding-about")),
    }
}
