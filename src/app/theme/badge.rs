//! How a limit, a pencil mark or a hint's note looks on a person, on the field and in a thumbnail alike.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::{self, Align2, Color32, Painter};

use super::{Palette, fonts, icon};
use crate::dollar::{Limits, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub sign: String,
    /// Whether a stroke through it says "not this".
    pub is_struck: bool,
    pub author: Author,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Author {
    /// The board's own limit.
    Town,
    Pencil,
    Hint,
    /// A move that is only supposed.
    Ghost,
}

impl Badge {
    /// The move's arrow, after `before`.
    pub fn of_move(before: &str, made: Move, is_struck: bool, author: Author) -> Self {
        Self { sign: format!("{before}{}", if made.gives > 0 { '↑' } else { '↓' }), is_struck, author }
    }

    pub fn of_limits(limits: Limits) -> Vec<Self> {
        let badge = |sign: String, is_struck| Self { sign, is_struck, author: Author::Town };
        let one_way = |(arrow, most): (&str, Option<u64>)| match most? {
            0 => Some(badge(arrow.into(), true)),
            most => Some(badge(format!("{most}×{arrow}"), false)),
        };
        match limits {
            Limits::PADLOCK => vec![badge(icon::LOCK.into(), false)],
            Limits { gives: Some(most), takes } if takes == Some(most) => vec![badge(format!("{most}×"), false)],
            _ => [("↑", limits.gives), ("↓", limits.takes)].into_iter().filter_map(one_way).collect(),
        }
    }

    /// Where each goes, from the middle of a person of that radius. With no room to the right, they are stacked.
    pub fn row(badges: &[Self], radius: f32, is_stacked: bool) -> Vec<Rect> {
        let height = (0.74 * radius).max((1.7 * radius).min(18.0)).round();
        let width = |badge: &Self| height * (0.55 + 0.45 * badge.sign.chars().count() as f32);
        let mut corner = Vec2::new(0.8 * radius - height / 2.0, -0.8 * radius - height / 2.0);
        let place = |badge: &Self| {
            // A supposed move stands where a real one's tally would.
            if badge.author == Author::Ghost {
                let size = Vec2::new(width(badge), height);
                return Rect::from_center_size(Vec2::new(-0.45 * radius - size.x / 2.0, 0.85 * radius), size);
            }
            let place = Rect::from_corners(corner, corner + Vec2::new(width(badge), height));
            corner += if is_stacked { Vec2::NEG_Y * (height + 1.0) } else { Vec2::X * (place.width() + 1.0) };
            place
        };
        badges.iter().map(place).collect()
    }

    pub fn type_size(place: Rect) -> f32 {
        (0.68 * place.height()).round()
    }

    pub fn stroke(place: Rect) -> [Vec2; 2] {
        [-0.32, 0.32].map(|way| place.center() + way * place.height())
    }

    /// Its rim and stroke, its fill, and its sign.
    pub fn colours(&self, palette: &Palette) -> [Color32; 3] {
        let (bright, paper) = (palette.bright(), palette.paper());
        match self.author {
            Author::Town if self.is_struck => [paper.bad, paper.panel, palette.ink],
            Author::Town => [palette.ink, paper.panel, palette.ink],
            Author::Pencil => [bright.sky, palette.ink, palette.value],
            Author::Hint => [palette.ink, palette.coin, palette.ink],
            Author::Ghost => [palette.ink, bright.violet, palette.ink],
        }
    }

    /// Paints a person's limits with egui.
    pub fn paint_limits(painter: &Painter, palette: &Palette, limits: Limits, centre: egui::Pos2, radius: f32) {
        let (badges, at) = (Self::of_limits(limits), |offset: Vec2| centre + egui::vec2(offset.x, offset.y));
        for (badge, place) in badges.iter().zip(Self::row(&badges, radius, false)) {
            let ([rim, fill, ink], line) = (badge.colours(palette), 0.09 * place.height());
            let room = egui::Rect::from_min_max(at(place.min), at(place.max));
            painter.rect(room, place.height() / 2.0, fill, (line, rim), egui::StrokeKind::Inside);
            let font = fonts::regular(Self::type_size(place).max(1.0));
            painter.text(room.center(), Align2::CENTER_CENTER, &badge.sign, font, ink);
            if badge.is_struck {
                painter.line_segment(Self::stroke(place).map(at), (line, rim));
            }
        }
    }
}
