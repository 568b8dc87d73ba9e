//! Sets the field's words in glyphs, and keeps the sheet that those are drawn on.

use bevy::math::{Rect, UVec2, Vec2};
use bevy_egui::egui::epaint::{FontColorTransferFunction, Fonts, TextOptions};
use bevy_egui::egui::{Color32, FontId};

use super::fonts::{self, Fallbacks, is_icon};

/// Every device that has WebGL2 takes a texture of this side.
const SHEET_SIDE: usize = 2048;
/// Past this share of the sheet, a frame's new glyphs might not fit.
const FULL: f32 = 0.7;

pub struct Glyph {
    /// In points from the middle of the setting.
    pub place: Rect,
    pub on_sheet: Rect,
}

pub struct Setting {
    pub size: Vec2,
    pub glyphs: Vec<Glyph>,
}

pub(super) struct Typecase {
    fonts: Fonts,
    /// Pixels to a point.
    density: f32,
}

impl Typecase {
    pub fn new(fallbacks: &Fallbacks, density: f32) -> Self {
        // Text on the field seldom lands on whole pixels, so nothing is fitted to them.
        let options = TextOptions {
            max_texture_side: SHEET_SIDE,
            color_transfer_function: FontColorTransferFunction::Off,
            font_hinting: false,
            subpixel_binning: false,
        };
        Self { fonts: Fonts::new(options, fonts::for_field(fallbacks)), density }
    }

    /// Once it doesn't, everything is set afresh in a new one.
    pub fn serves(&self, density: f32) -> bool {
        self.density == density && self.fonts.font_atlas_fill_ratio() < FULL
    }

    /// Lines are `size` apart, and start at the left.
    pub fn set(&mut self, words: &str, size: f32) -> Setting {
        let size = size.round().max(1.0);
        let font = font_for(words, drawn_size(size * self.density));
        let (scale, lines) = (size / font.size, words.lines().count() as f32);
        let mut setting = Setting { size: Vec2::new(0.0, lines * size), glyphs: Vec::new() };
        for (above, line) in words.lines().enumerate() {
            let galley = self.fonts.with_pixels_per_point(1.0).layout_no_wrap(
                in_visual_order(line),
                font.clone(),
                Color32::WHITE,
            );
            let top = (above as f32 + 0.5 - lines / 2.0) * size - galley.size().y * scale / 2.0;
            setting.size.x = setting.size.x.max(galley.size().x * scale);
            for glyph in galley.rows.iter().flat_map(|row| &row.glyphs).filter(|glyph| !glyph.uv_rect.is_nothing()) {
                let (corner, [min, max]) = (glyph.pos + glyph.uv_rect.offset, [glyph.uv_rect.min, glyph.uv_rect.max]);
                // With half of the gap between glyphs, so that the edges fade out wherever they fall.
                let on_sheet = Rect::new(min[0].into(), min[1].into(), max[0].into(), max[1].into()).inflate(0.5);
                let corner = (Vec2::new(corner.x, corner.y) - 0.5) * scale + Vec2::Y * top;
                setting
                    .glyphs
                    .push(Glyph { place: Rect::from_corners(corner, corner + on_sheet.size() * scale), on_sheet });
            }
        }
        setting
            .glyphs
            .iter_mut()
            .for_each(|glyph| glyph.place = glyph.place.translate(-Vec2::X * setting.size.x / 2.0));
        setting
    }

    /// Call it once a frame. It gives the sheet's size and white RGBA pixels, if it has new glyphs.
    pub fn changed_sheet(&mut self) -> Option<(UVec2, Vec<u8>)> {
        if self.serves(self.density) {
            // This forgets old layouts. On a fuller sheet it would also wipe glyphs that are in use.
            self.fonts.begin_pass(*self.fonts.options());
        }
        _ = self.fonts.font_image_delta()?;
        let sheet = self.fonts.texture_atlas().image();
        let pixels: Vec<[u8; 4]> = sheet.pixels.iter().map(|pixel| [255, 255, 255, pixel.a()]).collect();
        Some((UVec2::new(sheet.width() as u32, sheet.height() as u32), pixels.into_flattened()))
    }
}

/// Small type is drawn twice as large and scaled down, which keeps it crisp. Large type shares a few sizes.
fn drawn_size(pixels: f32) -> f32 {
    if pixels <= 32.0 { (2.0 * pixels).round() } else { (pixels as u32).next_power_of_two().clamp(64, 256) as f32 }
}

/// The display font has few letters, and a name shouldn't mix it with another.
fn font_for(words: &str, size: f32) -> FontId {
    let is_plain = |character: char| character.is_ascii() || "−›…".contains(character) || is_icon(character);
    if words.chars().all(is_plain) { fonts::display(size) } else { fonts::bold(size) }
}

/// egui turns the letters of a Hebrew or Arabic word, but leaves the words running from left to right.
fn in_visual_order(line: &str) -> String {
    let runs_leftwards = |word: &str| word.starts_with(|first| ('\u{590}'..='\u{8ff}').contains(&first));
    let mut words: Vec<&str> = line.split(' ').collect();
    words.chunk_by_mut(|a, b| runs_leftwards(a) && runs_leftwards(b)).for_each(<[_]>::reverse);
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ink(setting: &Setting) -> Rect {
        setting.glyphs.iter().fold(Rect::EMPTY, |ink, glyph| ink.union(glyph.place))
    }

    #[test]
    fn words_are_centred_and_of_their_size_at_any_density() {
        for (density, size) in [(1.0, 10.0), (1.0, 40.0), (2.625, 13.0), (4.0, 90.0)] {
            let mut typecase = Typecase::new(&Fallbacks::embedded(), density);
            for words in ["#12", "婷鑫", "Zoë"] {
                let ink = ink(&typecase.set(words, size));
                assert!(ink.center().length() < 0.15 * size, "{words} at {size}: {ink:?}");
                assert!((0.65..1.15).contains(&(ink.height() / size)), "{words} at {size}: {ink:?}");
            }
        }
    }

    #[test]
    fn a_second_line_stands_one_size_below_the_first() {
        let setting = Typecase::new(&Fallbacks::embedded(), 1.0).set("H\nHH", 20.0);
        let step = setting.glyphs[1].place.min - setting.glyphs[0].place.min;
        assert!(step.abs_diff_eq(Vec2::Y * 20.0, 0.01) && setting.size.y == 40.0);
    }

    #[test]
    fn the_sheet_is_handed_over_only_when_it_has_changed_and_retired_before_it_overflows() {
        let mut typecase = Typecase::new(&Fallbacks::embedded(), 4.0);
        for (words, is_new) in [("12", true), ("21", false), ("3", true)] {
            typecase.set(words, 20.0);
            assert_eq!(typecase.changed_sheet().is_some(), is_new);
        }
        assert!(typecase.serves(4.0) && !typecase.serves(2.0));
        let mut letters = ('!'..='~').chain("每人恰好有一件物品而且各不相同请看提示谁拿到了沙发".chars());
        while typecase.serves(4.0) {
            typecase.set(&letters.next().unwrap().to_string(), 64.0);
        }
        assert!(typecase.fonts.font_atlas_fill_ratio() < 1.0);
    }

    #[test]
    fn the_words_of_a_hebrew_name_run_from_the_right() {
        assert_eq!(in_visual_order("#3 שרה כהן Jr"), "#3 כהן שרה Jr");
    }
}
