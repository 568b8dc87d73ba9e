//! A place: a sky and a skyline, from two hues and a seed, drawn with the parts in `assets/art/town.svg`.

use std::f32::consts::TAU;
use std::fmt::Write;

use bevy::color::Oklcha;
use bevy::prelude::*;

use super::art;
use crate::seed::Dice;

const PARTS: &str = include_str!("../../../assets/art/town.svg");

/// A part's id, and the middles of its windows.
type Part = (&'static str, &'static [[f32; 2]]);

const COTTAGE: Part = ("cottage", &[[0.0, -10.0]]);
const HOUSE: Part = ("house", &[[-9.0, -11.0], [9.0, -11.0]]);
const CHURCH: Part = ("church", &[[-9.0, -34.0], [11.0, -11.0]]);
const MILL: Part = ("mill", &[[0.0, -14.0]]);
const TOWER: Part = ("tower", &[[-6.0, -56.0], [6.0, -43.0], [-6.0, -30.0], [6.0, -17.0]]);
const BLOCK: Part = ("block", &[[-12.0, -34.0], [12.0, -34.0], [0.0, -20.0], [12.0, -20.0]]);
const FIR: Part = ("fir", &[]);
const OAK: Part = ("oak", &[]);
const BOAT: Part = ("boat", &[]);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Land {
    #[default]
    Village,
    Town,
    City,
    Forest,
    Water,
    Peaks,
}

impl Land {
    /// What stands on a ridge, counting from the back, and how high its hills are.
    fn ridge(self, ridge: usize) -> (&'static [Part], f32) {
        match (self, ridge) {
            (Self::Village, _) => (&[COTTAGE, COTTAGE, HOUSE, OAK, OAK, OAK, FIR, FIR, FIR, MILL], 22.0),
            (Self::Town, _) | (Self::Water, 0) => {
                (&[COTTAGE, COTTAGE, HOUSE, HOUSE, HOUSE, OAK, OAK, FIR, CHURCH], 14.0)
            }
            (Self::City, _) => (&[TOWER, BLOCK, BLOCK, HOUSE, OAK], 5.0),
            (Self::Forest, _) => (&[FIR, FIR, FIR, FIR, FIR, OAK, OAK, COTTAGE], 20.0),
            (Self::Water, _) => (&[BOAT], 3.0),
            (Self::Peaks, 0) => (&[], 80.0),
            (Self::Peaks, _) => (&[FIR, FIR, FIR, COTTAGE], 26.0),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scene {
    /// At the top of the sky and at the horizon.
    hues: [u16; 2],
    land: Land,
    /// Whether the land fills most of the screen, as under the campaign's road.
    is_close: bool,
}

/// A scene's colours, from the top of the sky to the nearest ridge.
pub(super) type Shades = [Srgba; 5];

const fn scene(top: u16, horizon: u16, land: Land) -> Scene {
    Scene { hues: [top, horizon], land, is_close: false }
}

impl Scene {
    pub const MENU: Self = scene(280, 335, Land::Town);
    pub const GAME: Self = scene(285, 315, Land::Village);
    pub const SANDBOX: Self = scene(295, 275, Land::Forest);
    pub const LIBRARY: Self = scene(250, 200, Land::Town);
    pub const OPTIONS: Self = scene(235, 165, Land::Village);
    pub const DAILY: Self = scene(278, 238, Land::Water);
    pub const MILLIONAIRE: Self = scene(272, 282, Land::City);
    pub const EXCHANGE: Self = scene(308, 5, Land::Village);
    const CHAPTERS: [Self; 18] = [
        scene(282, 318, Land::Village),
        scene(300, 0, Land::Village),
        scene(265, 20, Land::Town),
        scene(310, 340, Land::Town),
        scene(290, 40, Land::Village),
        scene(268, 228, Land::Water),
        scene(240, 215, Land::Town),
        scene(205, 160, Land::Forest),
        scene(250, 188, Land::Town),
        scene(230, 145, Land::Village),
        scene(262, 255, Land::Peaks),
        scene(285, 205, Land::Water),
        scene(300, 352, Land::Water),
        scene(255, 300, Land::City),
        scene(245, 175, Land::Forest),
        scene(275, 345, Land::City),
        scene(215, 305, Land::Water),
        scene(278, 310, Land::Peaks),
    ];

    pub fn chapter(index: usize) -> Self {
        Self::CHAPTERS[index % Self::CHAPTERS.len()]
    }

    pub fn close_up(self) -> Self {
        Self { is_close: true, ..self }
    }

    /// Lightness is the same in every scene, so text that can be read on one can be read on all.
    pub(super) fn shades(self, is_dark: bool) -> Shades {
        let [top, horizon] = self.hues.map(f32::from);
        let shades = match is_dark {
            true => [
                (0.26, 0.085, top),
                (0.44, 0.1, horizon),
                (0.375, 0.075, horizon),
                (0.32, 0.065, horizon),
                (0.265, 0.055, horizon),
            ],
            false => [
                (0.87, 0.06, top),
                (0.96, 0.035, horizon),
                (0.89, 0.055, horizon),
                (0.85, 0.07, horizon),
                (0.81, 0.08, horizon),
            ],
        };
        shades.map(|(lightness, chroma, hue)| {
            Srgba::from_u8_array(Srgba::from(Oklcha::lch(lightness, chroma, hue)).to_u8_array())
        })
    }

    /// The drawing for a window of that size, and the squares of its windows.
    pub(super) fn draw(self, size: Vec2, is_dark: bool) -> (String, Vec<Rect>) {
        let [top, horizon, ridges @ ..] = self.shades(is_dark).map(|shade| shade.to_hex());
        let mut dice = Dice::new("scene", "", u64::from(self.hues[0]) * 1000 + u64::from(self.hues[1]));
        let unit = (size.min_element() / 700.0).clamp(0.65, 2.0);
        let levels = if self.is_close { [0.36, 0.52, 0.8] } else { [0.75, 0.83, 0.92] }.map(|share| share * size.y);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}<linearGradient id="sky" x2="0" y2="1">
            <stop stop-color="{top}"/><stop offset="1" stop-color="{horizon}"/></linearGradient>
            <rect width="100%" height="100%" fill="{horizon}"/><rect width="100%" height="{}" fill="url(#sky)"/>"##,
            size.x,
            size.y,
            art::parts_of(PARTS),
            levels[0].round()
        );
        draw_sky(&mut svg, &mut dice, Vec2::new(size.x, levels[0]), unit, is_dark);
        let mut windows = Vec::new();
        for (ridge, (level, colour)) in levels.into_iter().zip(ridges).enumerate() {
            let (parts, height) = self.land.ridge(ridge);
            let mut dice = Dice::new("ridge", &dice.seed(), 0);
            let [slow, quick] = [(); 2].map(|()| dice.fraction() as f32 * TAU);
            let wave = |angle: f32| if parts.is_empty() { angle.sin().asin() / 1.3 } else { angle.sin() };
            let ground = |x: f32| {
                level + unit * height * (0.7 * wave(x / unit / 140.0 + slow) + 0.3 * wave(x / unit / 57.0 + quick))
            };
            windows.retain(|window: &Rect| window.max.y < ground(window.center().x));
            let outline: String = (0..=size.x as u32 / 6 + 1)
                .map(|step| format!("L{} {:.1}", step * 6, ground(step as f32 * 6.0)))
                .collect();
            let _ = write!(svg, r#"<g fill="{colour}"><path d="M0 {0}{outline}V{0}Z"/>"#, size.y);
            let (scale, mut x) = (unit * (0.68 + 0.17 * ridge as f32), 20.0 * unit);
            let mut own = Vec::new();
            while x < size.x && !parts.is_empty() {
                let (&(id, panes), foot) = (dice.pick(parts), Vec2::new(x, ground(x)));
                let _ = write!(svg, r##"<use href="#{id}" transform="translate({x} {}) scale({scale})"/>"##, foot.y);
                windows.retain(|window| {
                    (window.center().x - x).abs() > 28.0 * scale || window.max.y < foot.y - 85.0 * scale
                });
                own.extend(
                    panes.iter().map(|&pane| {
                        Rect::from_center_size(foot + Vec2::from(pane) * scale, Vec2::new(6.0, 7.0) * scale)
                    }),
                );
                let is_gap = parts.len() == 1 || dice.below(4) == 0;
                x += scale * (38.0 + dice.fraction() as f32 * if is_gap { 330.0 } else { 22.0 });
            }
            for window in &own {
                let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (window.min, window.size());
                let glow = if is_dark {
                    r##"fill="#ffc94d" fill-opacity=".25""##
                } else {
                    r##"fill="#fff" fill-opacity=".7""##
                };
                let _ = write!(svg, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="1" {glow}/>"#);
            }
            windows.append(&mut own);
            svg += "</g>";
        }
        (svg + "</svg>", windows)
    }
}

/// Stars by night, and clouds by day.
fn draw_sky(svg: &mut String, dice: &mut Dice, sky: Vec2, unit: f32, is_dark: bool) {
    let count = sky.element_product() / (unit * unit) / if is_dark { 9_000.0 } else { 110_000.0 };
    let mut dice = Dice::new("sky", &dice.seed(), 0);
    for _ in 0..count as usize + 2 {
        let [x, y, size] = [sky.x, sky.y * 0.85, 1.0].map(|most| dice.fraction() as f32 * most);
        let _ = match is_dark {
            true => write!(
                svg,
                r##"<circle cx="{x}" cy="{y}" r="{}" fill="#fff" fill-opacity="{}"/>"##,
                unit * (0.7 + size),
                0.5 - 0.4 * y / sky.y
            ),
            false => write!(
                svg,
                r##"<use href="#cloud" transform="translate({x} {y}) scale({})" fill="#fff" fill-opacity=".5"/>"##,
                unit * (0.7 + size)
            ),
        };
    }
}

#[cfg(test)]
impl Scene {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::MENU,
            Self::GAME,
            Self::SANDBOX,
            Self::LIBRARY,
            Self::OPTIONS,
            Self::DAILY,
            Self::MILLIONAIRE,
            Self::EXCHANGE,
        ];
        Self::CHAPTERS.into_iter().chain(others)
    }
}
