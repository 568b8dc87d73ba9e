//! What lies over the field: guides, the box, whoever is about to come or go, and the way back from a slip.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Shape, Ui};

use super::canvas::{Aim, Canvas, End};
use super::hands::Grip;
use crate::app::theme::{Button, Form, GAP, Palette, fonts, icon};
use crate::dollar::Point;
use crate::dollar::sketch::{Guide, Snapped};
use crate::words::Phrase;

const UNDO_SECONDS: f64 = 6.0;
/// In points. Once the mouse is this far away, Undo has been passed up.
const UNDO_REACH: f32 = 150.0;
const TICK: f32 = 6.0;

/// Where somebody has just been removed.
pub(super) struct Removal {
    point: Point,
    pub until: f64,
    /// Whether the mouse has been near, and so can go away.
    was_near: bool,
}

impl Removal {
    pub fn new(point: Point, now: f64) -> Self {
        Self { point, until: now + UNDO_SECONDS, was_near: false }
    }
}

struct Overlay<'a> {
    canvas: &'a Canvas<'a>,
    painter: Painter,
    palette: Palette,
    radius: f32,
}

fn in_points(ctx: &egui::Context, place: Vec2) -> Pos2 {
    (place / ctx.zoom_factor()).to_array().into()
}

fn field(ctx: &egui::Context, canvas: &Canvas) -> egui::Rect {
    egui::Rect::from_min_max(in_points(ctx, canvas.view.room().min), in_points(ctx, canvas.view.room().max))
}

pub(super) fn paint(ui: &Ui, canvas: &Canvas) {
    let (ctx, hands) = (ui.ctx(), &canvas.editor.hands);
    let painter = ctx.layer_painter(ui.layer_id()).with_clip_rect(field(ctx, canvas));
    let overlay =
        Overlay { canvas, painter, palette: Palette::of(ui), radius: canvas.view.radius() / ctx.zoom_factor() };
    match (hands.grip.as_ref().zip(canvas.pointer.drag), canvas.road(), canvas.next_aim()) {
        (Some(((_, Grip::Box(_)), drag)), ..) => {
            let (area, sky) =
                (egui::Rect::from_two_pos(in_points(ctx, drag.from), in_points(ctx, drag.to)), overlay.palette.sky);
            overlay.painter.rect(area, 4, sky.gamma_multiply(0.12), (1.5, sky), egui::StrokeKind::Middle);
        }
        (Some(((_, Grip::Carry { .. }), _)), ..) => overlay.guides(&hands.guides),
        (_, Some((_, End::Newcomer(spot))), _) => overlay.newcomer(&spot, overlay.palette.good, 1.0),
        (.., Some(Aim::Add(spot))) if canvas.view.people() > 0 => overlay.newcomer(&spot, overlay.palette.text, 0.35),
        (.., Some(Aim::Remove(person))) => overlay.bin(in_points(ctx, canvas.view.place(person))),
        _ => {}
    }
}

impl Overlay<'_> {
    fn at(&self, point: Point) -> Pos2 {
        in_points(self.painter.ctx(), self.canvas.view.place_of(point.into()))
    }

    /// They keep clear of faces.
    fn guides(&self, guides: &[Guide]) {
        let stroke = egui::Stroke::new(1.5, self.palette.magenta);
        for &guide in guides {
            let (Guide::Line(from, to) | Guide::Gap(from, to)) = guide;
            let (from, to) = (self.at(from), self.at(to));
            let along = (to - from).normalized();
            if let Guide::Line(..) = guide {
                let people = self.canvas.editor.sketch().draft().people.iter().map(|person| self.at(person.position));
                let faces: Vec<_> = people.filter(|at| (*at - from).dot(along.rot90()).abs() < self.radius).collect();
                let is_clear =
                    |at: &Pos2| faces.iter().chain([&from, &to]).all(|face| face.distance(*at) > self.radius + 3.0);
                let (start, length) = (from - along * 2.0 * self.radius, from.distance(to) + 4.0 * self.radius);
                let dashes = (0..(length / 9.0).min(600.0) as u16).map(|step| start + along * 9.0 * f32::from(step));
                self.painter.extend(
                    dashes.filter(is_clear).map(|at| Shape::line_segment([at - along * 2.5, at + along * 2.5], stroke)),
                );
            } else {
                let aside = if along.y == 0.0 { -egui::Vec2::Y } else { -egui::Vec2::X };
                let ends = [from, to].map(|end| end + aside * (1.55 * self.radius + TICK));
                self.painter.line_segment(ends, stroke);
                ends.into_iter()
                    .for_each(|end| _ = self.painter.line_segment([end - aside * TICK, end + aside * TICK], stroke));
            }
        }
    }

    fn newcomer(&self, spot: &Snapped, colour: Color32, strength: f32) {
        let (centre, colour) = (self.at(spot.point), colour.gamma_multiply(strength));
        self.guides(&spot.guides);
        self.painter.circle(centre, self.radius, self.palette.panel.gamma_multiply(strength), (2.0, colour));
        for way in [egui::Vec2::X, egui::Vec2::Y].map(|way| way * 0.3 * self.radius) {
            self.painter.line_segment([centre - way, centre + way], (2.0, colour));
        }
    }

    /// At the lower left, which nothing else uses here.
    fn bin(&self, person: Pos2) {
        let (centre, ink) = (person + egui::vec2(-0.8, 0.8) * self.radius.max(20.0), self.palette.ink);
        self.painter.circle(centre, 13.0, self.palette.value_debt, (2.0, ink));
        self.painter.text(centre, Align2::CENTER_CENTER, icon::TRASH, fonts::regular(16.0), ink);
    }
}

/// A button over the field, whose clicks the field doesn't get.
fn floating(ctx: &egui::Context, id: &str, (at, room): (Pos2, egui::Rect), button: Button) -> bool {
    let area = egui::Area::new(egui::Id::new(id)).order(egui::Order::Middle).fade_in(false);
    area.pivot(Align2::CENTER_CENTER).fixed_pos(at).constrain_to(room).show(ctx, |ui| button.show(ui)).inner
}

/// Returns whether it was pressed.
pub(super) fn offer_fit(ctx: &egui::Context, canvas: &Canvas) -> bool {
    let room = field(ctx, canvas).shrink(GAP);
    floating(ctx, "fit", (room.right_top(), room), Button::new(Phrase("zoom-fit")).icon(icon::CORNERS_OUT))
}

/// Offers Undo where the person stood. Returns whether it was pressed, or `None` once it has been passed up.
pub(super) fn offer_undo(ctx: &egui::Context, canvas: &Canvas, removal: &mut Removal) -> Option<bool> {
    let (view, height) = (canvas.view, Form::of(ctx).control_height() * ctx.zoom_factor());
    let place = view.place_of(removal.point.into());
    let is_near = canvas.pointer.hover.map(|mouse| mouse.distance(place) < UNDO_REACH * ctx.zoom_factor());
    removal.was_near |= is_near == Some(true);
    if (removal.was_near && is_near == Some(false)) || canvas.pointer.drag.is_some() {
        return None;
    }
    let free =
        (0..view.people()).map(|person| view.place(person).distance(place) - view.radius()).fold(f32::MAX, f32::min);
    let button = Button::new(Phrase("undo"));
    let button =
        if free > 1.5 * height { button.icon(icon::ARROW_U_UP_LEFT) } else { button.icon_only(icon::ARROW_U_UP_LEFT) };
    // In a crowd it would cover people, and the bar's Undo has to do.
    (free > 0.45 * height).then(|| floating(ctx, "undo", (in_points(ctx, place), field(ctx, canvas)), button))
}
