//! The word as tiles, and the target's prime factors as balls.

use bevy_egui::egui::{self, Align2, Color32, Rect, Shape, Ui, vec2};

use super::stage::OnStage;
use crate::app::theme::{EDGE, Palette, fonts, widgets};
use crate::millionaire::primes;
use crate::words::say;

fn colour_of(prime: u32, palette: &Palette) -> Color32 {
    let bright = palette.bright();
    match prime {
        2 => bright.sky,
        3 => bright.lime,
        5 => bright.magenta,
        7 => bright.orange,
        11 => bright.violet,
        13 => bright.cyan,
        _ => bright.text,
    }
}

/// A ball for each prime factor of the target, filled in as the word brings it.
pub(super) fn balls(ui: &Ui, room: Rect, on_stage: &OnStage, target: u32) {
    let (palette, wanted) = (Palette::of(ui), primes(target));
    let values = on_stage.word.chars().filter_map(|letter| on_stage.letters.value(letter));
    let brought: Vec<u32> = values.flat_map(|value| primes(value.into())).collect();
    let groups: Vec<&[u32]> = wanted.chunk_by(u32::eq).collect();
    let factors: Vec<String> = wanted.iter().map(u32::to_string).collect();
    widgets::read_out(ui, room, "balls", &say!("speech-balls", factors = factors.join(" × ")));
    let span = wanted.len() as f32 + 0.3 * (groups.len() as f32 - 1.0);
    let pitch = (room.width() / (span + 0.5)).min(room.height());
    let mut centre = room.center() - vec2((span - 1.0) / 2.0 * pitch, 0.0);
    for group in groups {
        let (prime, had) = (group[0], brought.iter().filter(|&&prime| prime == group[0]).count());
        let colour = if had > group.len() { palette.value_debt } else { colour_of(prime, &palette) };
        for ball in 0..group.len() {
            let grown = ui.ctx().animate_bool(ui.id().with((prime, ball)), ball < had);
            ui.painter().circle(centre, pitch * 0.4, palette.panel, (1.5, colour));
            ui.painter().circle_filled(centre, pitch * 0.43 * grown, colour);
            let ink = if ball < had { palette.ink } else { palette.muted };
            ui.painter().text(centre, Align2::CENTER_CENTER, prime, fonts::display((pitch * 0.48).round()), ink);
            centre.x += pitch;
        }
        centre.x += 0.3 * pitch;
    }
}

/// The balls that a letter brings.
fn dots(ui: &Ui, centre: egui::Pos2, radius: f32, value: u8) {
    let palette = Palette::of(ui);
    let primes = primes(value.into());
    for (place, &prime) in primes.iter().enumerate() {
        let aside = (place as f32 - (primes.len() - 1) as f32 / 2.0) * 2.5 * radius;
        ui.painter().circle(centre + vec2(aside, 0.0), radius, colour_of(prime, &palette), (1.0, palette.ink));
    }
}

/// Only letters that divide the target are gold. While the word is being typed, an empty place invites the next.
pub(super) fn word(ui: &Ui, room: Rect, on_stage: &OnStage) {
    let (palette, word) = (Palette::of(ui), on_stage.word);
    let (is_open, is_exact) = (on_stage.is_typing || word.is_empty(), on_stage.wanted() == Some(Ok(1)));
    let misfit = on_stage.wanted().and_then(Result::err).filter(|_| on_stage.must_be_exact);
    let letters: Vec<Option<char>> = word.chars().map(Some).chain(is_open.then_some(None)).collect();
    let tile = |letter: char| format!("{} {}", letter.to_uppercase(), on_stage.letters.value(letter).unwrap_or(0));
    widgets::read_out(ui, room, "tiles", &word.chars().map(tile).collect::<Vec<_>>().join(" · "));
    let rows = (letters.len() as f32 * 22.0 / room.width()).ceil().clamp(1.0, 2.0);
    let (columns, row_height) = ((letters.len() as f32 / rows).ceil(), room.height() / rows);
    let pitch = (room.width() / columns).min(row_height * 0.82);
    let size = vec2(pitch * 0.9, (pitch * 1.5).min(row_height * 0.88));
    for (place, letter) in (0u8..).zip(&letters) {
        let offset = vec2(
            f32::from(place) % columns + 0.5 - columns / 2.0,
            (f32::from(place) / columns).floor() + 0.5 - rows / 2.0,
        );
        let (tile, round_by) =
            (Rect::from_center_size(room.center() + offset * vec2(pitch, row_height), size), (pitch * 0.16) as u8);
        let Some(letter) = *letter else {
            let tile = tile.shrink(2.0);
            ui.painter().extend(Shape::dashed_line(
                &[tile.left_top(), tile.right_top(), tile.right_bottom(), tile.left_bottom(), tile.left_top()],
                (1.5, palette.muted),
                6.0,
                5.0,
            ));
            continue;
        };
        let value = on_stage.letters.value(letter);
        let is_gold = on_stage.target.zip(value).is_some_and(|(target, value)| target.is_multiple_of(value.into()));
        let fill = match (value, is_gold) {
            (None, _) => palette.bright().bad,
            _ if misfit == Some(place.into()) => palette.bright().bad,
            _ if !on_stage.is_typing && (is_exact || on_stage.is_won) => palette.bright().good,
            (_, true) => palette.coin,
            (_, false) => palette.paper().panel,
        };
        ui.painter().rect_filled(tile.translate(vec2(0.0, EDGE + 1.0)), round_by, widgets::edge_of(fill));
        ui.painter().rect_filled(tile, round_by, fill);
        let (big, small) =
            ((size.x * 0.85).min(size.y * 0.56).round().max(6.0), (size.x * 0.5).min(size.y * 0.22).round().max(6.0));
        ui.painter().text(
            tile.center() - vec2(0.0, size.y * 0.05),
            Align2::CENTER_CENTER,
            letter.to_uppercase(),
            fonts::display(big),
            palette.ink,
        );
        let worth = value.map_or("?".to_owned(), |value| value.to_string());
        if on_stage.target.is_none() || size.x < 44.0 {
            ui.painter().text(
                tile.center() + vec2(0.0, size.y * 0.32),
                Align2::CENTER_CENTER,
                worth,
                fonts::display(small),
                palette.ink,
            );
            continue;
        }
        ui.painter().text(
            tile.right_top() + vec2(-5.0, 3.0),
            Align2::RIGHT_TOP,
            worth,
            fonts::display((0.8 * small).round()),
            palette.ink,
        );
        dots(ui, tile.center() + vec2(0.0, size.y * 0.33), size.x * 0.075, value.unwrap_or(1));
    }
}
