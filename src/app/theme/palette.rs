//! Every colour in the program. Bevy and egui both draw from here.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub is_dark: bool,

    pub background: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub control_hover: Color32,
    pub row: Color32,
    pub row_hover: Color32,
    pub line: Color32,

    pub text: Color32,
    pub muted: Color32,
    /// Text on a fill of any of the colours below.
    pub on_accent: Color32,

    pub good: Color32,
    pub bad: Color32,
    pub gold: Color32,
    pub orange: Color32,
    pub magenta: Color32,
    pub lime: Color32,
    pub cyan: Color32,
    pub violet: Color32,
    pub sky: Color32,

    pub field_border: Color32,
    pub coin: Color32,
    /// Values keep a dark backing in every theme, so that they are always white or red.
    pub value_backing: Color32,
    pub value: Color32,
    pub value_debt: Color32,
}

const DARK: Palette = Palette {
    is_dark: true,
    background: hex(0x0e121a),
    panel: hex(0x161c28),
    control: hex(0x212b3c),
    control_hover: hex(0x2b374d),
    row: hex(0x16342a),
    row_hover: hex(0x1b4234),
    line: hex(0x53637f),
    text: hex(0xf2f5fa),
    muted: hex(0xa5b2c6),
    on_accent: hex(0x0e121a),
    good: hex(0x43d494),
    bad: hex(0xff8585),
    gold: hex(0xffd166),
    orange: hex(0xff9f43),
    magenta: hex(0xfa7dea),
    lime: hex(0xb5e853),
    cyan: hex(0x35d0d6),
    violet: hex(0xb9a0ff),
    sky: hex(0x8ecdf8),
    field_border: hex(0x8ecdf8),
    coin: hex(0xffd166),
    value_backing: hex(0x0e121a),
    value: hex(0xffffff),
    value_debt: hex(0xff6b6b),
};

const LIGHT: Palette = Palette {
    is_dark: false,
    background: hex(0xfbfcfe),
    panel: hex(0xf0f3f8),
    control: hex(0xe1e7f0),
    control_hover: hex(0xd6deea),
    row: hex(0xdaf2e4),
    row_hover: hex(0xc2e9d3),
    line: hex(0x8593aa),
    text: hex(0x151b27),
    muted: hex(0x4c596e),
    on_accent: hex(0xffffff),
    good: hex(0x076b40),
    bad: hex(0xb81a28),
    gold: hex(0x7d5700),
    orange: hex(0xa04300),
    magenta: hex(0xa81499),
    lime: hex(0x446900),
    cyan: hex(0x00686e),
    violet: hex(0x6441cc),
    sky: hex(0x135fa0),
    field_border: hex(0x62aee3),
    coin: hex(0xffc53d),
    value_backing: hex(0x1b2333),
    ..DARK
};

impl Palette {
    /// `colour_blind` sets good against bad as blue against vermilion, not green against red.
    pub fn new(dark: bool, colour_blind: bool) -> Self {
        let value_debt = hex(0xff9462);
        match (dark, colour_blind) {
            (true, false) => DARK,
            (false, false) => LIGHT,
            (true, true) => {
                let (row, row_hover) = (hex(0x152f47), hex(0x1a3b5a));
                Self { good: hex(0x62bcff), bad: value_debt, value_debt, row, row_hover, ..DARK }
            }
            (false, true) => {
                let (row, row_hover) = (hex(0xdcecfb), hex(0xc8e1f8));
                Self { good: hex(0x0058b0), bad: hex(0xa83a00), value_debt, row, row_hover, ..LIGHT }
            }
        }
    }

    /// The palette in use.
    pub fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(DARK)
    }

    /// A hint of `colour` on the background.
    pub fn tint(&self, colour: Color32) -> Color32 {
        self.background.lerp_to_gamma(colour, 0.2)
    }

    /// For shapes. The light theme's colours are dark enough for text, which turns orange and gold to brown.
    pub fn vivid(&self, colour: Color32) -> Color32 {
        let shade = egui::ecolor::Hsva::from(colour);
        if self.is_dark || shade.s < 0.5 {
            colour
        } else {
            egui::ecolor::Hsva { v: (shade.v * 3.0).min(0.85), ..shade }.into()
        }
    }

    /// A fill in `colour`, and the text to put on it.
    pub fn filled(&self, colour: Color32) -> (Color32, Color32) {
        let is_bright = to_bevy(self.vivid(colour)).luminance() > 0.25;
        if is_bright { (self.vivid(colour), DARK.background) } else { (colour, self.on_accent) }
    }

    /// Colours for telling groups apart; they repeat.
    pub fn series(&self, index: usize) -> Color32 {
        [self.sky, self.gold, self.violet, self.lime, self.magenta, self.cyan][index % 6]
    }
}

impl Default for Palette {
    fn default() -> Self {
        DARK
    }
}

pub fn to_bevy(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b].map(|colour| to_bevy(colour).luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_meets_wcag_aa_in_every_theme() {
        let mut faint = Vec::new();
        for (dark, colour_blind) in [(true, false), (true, true), (false, false), (false, true)] {
            let p = Palette::new(dark, colour_blind);
            let inks = [p.text, p.muted, p.good, p.bad, p.gold, p.orange, p.magenta, p.lime, p.cyan, p.violet, p.sky];
            let papers = [p.background, p.panel, p.control, p.control_hover, p.row, p.row_hover, p.on_accent];
            let mut pairs = vec![(p.value, p.value_backing), (p.value_debt, p.value_backing)];
            pairs.extend(inks.iter().flat_map(|&ink| papers.map(|paper| (ink, paper))));
            pairs.extend(inks.map(|ink| (p.text, p.tint(ink))));
            pairs.extend(inks.map(|ink| p.filled(ink)));
            faint.extend(pairs.into_iter().filter(|&(ink, paper)| contrast(ink, paper) < 4.5));
        }
        assert_eq!(faint, []);
    }
}
