//! A stretch of road, for the campaign and for packs: its stops, their stars, and a townsperson at the chosen one.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Shape, Ui, pos2, vec2};

use super::cast::{Look, Mood, portrait};
use super::reading::{self, Cue};
use super::widgets::{self, Tile, put_text};
use super::{Button, EDGE, Form, GAP, PAD, Palette, fonts};
use crate::dollar::Board;

pub struct Stop {
    pub number: usize,
    /// For a screen reader.
    pub label: String,
    pub stars: u8,
}

/// The card over the chosen stop, on which the board's deepest debtor speaks.
pub struct Greeting<'a> {
    pub name: String,
    pub line: String,
    pub figures: String,
    pub board: &'a Board,
    pub button: Button,
}

/// `runs_on` says whether there is more road before and after. Returns the place of the stop that was pressed, which
/// for the card's button is `chosen`.
pub fn show(ui: &mut Ui, stops: &[Stop], chosen: usize, runs_on: [bool; 2], greeting: Greeting) -> Option<usize> {
    let (palette, form, room) = (Palette::of(ui), Form::of(ui.ctx()), ui.max_rect());
    let (radius, card_size) = match form {
        Form::Wide => (34.0, vec2(430.0, 190.0)),
        Form::Tall => (25.0, vec2(room.width(), 160.0)),
        Form::Short => (23.0, vec2(room.width().min(520.0), 104.0)),
    };
    let count = stops.len() as f32;
    let radius = if count > 6.0 { 22.0f32.max(radius * 0.85) } else { radius };
    let lane = room.with_min_y(room.top() + card_size.y + 2.0 * GAP + radius).with_max_y(room.bottom() - 1.8 * radius);
    let bend = (stops[0].number as f32 * 1.3).rem_euclid(6.0);
    let is_upright = form == Form::Tall && count > 1.0;
    // Where the road is at a stop's number, or between two.
    let at = |stop: f32| match form {
        Form::Tall if count > 4.0 => hairpins(lane.shrink2(vec2(1.8 * radius, 0.0)), stop, count),
        _ if count == 1.0 => lane.center() + vec2(room.width() * stop, radius * (stop * 6.0).sin()),
        Form::Tall => pos2(
            room.center().x - room.width() * 0.37 * (stop * 1.5 + 0.45).cos(),
            lane.top() + lane.height() * stop / (count - 1.0),
        ),
        _ => pos2(
            room.left() + room.width() * (stop + 0.5) / count,
            lane.center().y + (lane.height() * 0.5).clamp(0.0, 105.0) * (stop * 1.25 + bend).sin(),
        ),
    };
    let beyond = if is_upright { 0.0 } else { 0.6 };
    let (from, to) = (if runs_on[0] { -beyond } else { 0.0 }, count - 1.0 + if runs_on[1] { beyond } else { 0.0 });
    let points = |shift: f32| {
        (0..=120u8)
            .map(|step| at(egui::lerp(from..=to, f32::from(step) / 120.0)) + vec2(0.0, shift))
            .collect::<Vec<_>>()
    };
    let surface = if palette.is_dark { palette.tile } else { palette.well };
    ui.painter().add(Shape::line(points(4.0), (radius * 0.8, palette.shadow)));
    ui.painter().add(Shape::line(points(0.0), (radius * 0.8, surface)));
    ui.painter().extend(Shape::dashed_line(&points(0.0), (2.0, widgets::edge_of(surface)), 9.0, 9.0));

    let mut pressed = None;
    for (place, stop) in stops.iter().enumerate() {
        if show_stop(ui, at(place as f32), radius, stop, place == chosen) {
            pressed = Some(place);
        }
    }

    let glide = ui.ctx().animate_value_with_time(
        ui.id().with(("chosen", stops[0].number)),
        chosen as f32,
        2.0 * ui.style().animation_time,
    );
    let tip = at(glide) - vec2(0.0, radius + GAP);
    let left = (tip.x - card_size.x / 2.0).min(room.right() - card_size.x).max(room.left());
    let centres = (0..stops.len()).map(|stop| at(stop as f32));
    let under_card = centres.filter(|stop| (left - radius..left + card_size.x + radius).contains(&stop.x));
    let highest = under_card.map(|stop| stop.y).fold(at(glide).y, f32::min);
    let highest = ui.ctx().animate_value_with_time(ui.id().with("card"), highest, ui.style().animation_time);
    let top = if form == Form::Wide { highest - radius - 2.5 * GAP - card_size.y } else { room.top() };
    let card = Rect::from_min_size(pos2(left, top.max(room.top())), card_size);
    widgets::card(ui, card, palette.paper().panel);
    if !is_upright {
        let (base, foot) = (tip.x.clamp(card.left() + 30.0, card.right() - 30.0), card.bottom() - EDGE - 2.0);
        let corners = vec![pos2(base - 14.0, foot), pos2(base + 14.0, foot), pos2(base, tip.y.max(foot + 10.0))];
        ui.painter().add(Shape::convex_polygon(corners, palette.paper().panel, egui::Stroke::NONE));
    }
    let ui = &mut ui.new_child(
        egui::UiBuilder::new().max_rect(card.with_max_y(card.bottom() - EDGE).shrink(if form == Form::Short {
            10.0
        } else {
            PAD
        })),
    );
    pressed.or(show_greeting(ui, greeting, stops[chosen].stars).then_some(chosen))
}

/// A long stretch on an upright phone goes to and fro in two or three rows.
fn hairpins(lane: Rect, stop: f32, count: f32) -> Pos2 {
    let abreast = (count / 3.0).ceil().max(3.0);
    let (row, along) = ((stop / abreast).floor(), stop % abreast);
    let turn = (along - (abreast - 1.0)).max(0.0) * std::f32::consts::PI;
    let across = (along / (abreast - 1.0)).min(1.0) + 0.1 * turn.sin();
    let down = (row + (1.0 - turn.cos()) / 2.0) / ((count / abreast).ceil() - 1.0);
    lane.lerp_inside(vec2(if row % 2.0 == 0.0 { across } else { 1.0 - across }, down))
}

/// Returns whether it was pressed.
fn show_stop(ui: &Ui, centre: Pos2, radius: f32, &Stop { number, ref label, stars }: &Stop, is_chosen: bool) -> bool {
    let palette = Palette::of(ui);
    let tile = Tile::at(
        ui,
        Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius)),
        number,
        label,
        Color32::TRANSPARENT,
    );
    if is_chosen {
        Cue::Cursor.give(&tile.response);
    }
    let fill = match (is_chosen, stars) {
        (true, _) => palette.coin,
        (false, 0) => palette.paper().panel,
        (false, _) => palette.bright().good,
    };
    let radius = radius * if is_chosen || tile.response.hovered() { 1.08 } else { 1.0 };
    let face = centre + vec2(0.0, if tile.response.is_pointer_button_down_on() { EDGE } else { 0.0 });
    ui.painter().circle_filled(centre + vec2(0.0, EDGE + 1.0), radius, widgets::edge_of(fill));
    ui.painter().circle_filled(face, radius, fill);
    ui.painter().text(
        face,
        Align2::CENTER_CENTER,
        number.to_string(),
        fonts::display((radius * 0.85).round()),
        palette.ink,
    );
    widgets::stars(ui, centre + vec2(0.0, radius * 1.5), (radius * 0.62).round(), stars);
    tile.is_pressed
}

/// Returns whether its button was pressed.
fn show_greeting(ui: &mut Ui, Greeting { name, line, figures, board, button: play }: Greeting, stars: u8) -> bool {
    widgets::on_paper(ui);
    let (palette, form, room) = (Palette::of(ui), Form::of(ui.ctx()), ui.max_rect());
    let radius = if form == Form::Wide { 48.0 } else { 36.0 };
    portrait(
        ui,
        room.min + egui::Vec2::splat(radius),
        radius,
        deepest_debtor(board),
        if stars > 0 { Mood::Delighted } else { Mood::Worried },
    );
    let button = Align2::RIGHT_BOTTOM
        .align_size_within_rect(vec2(if form == Form::Wide { 140.0 } else { 100.0 }, form.control_height()), room);
    let mut words = room.with_min_x(room.left() + 2.0 * radius + PAD);
    let facts =
        if form == Form::Short { words.with_min_y(room.bottom() - 16.0) } else { room.with_min_y(button.top()) };
    words.max = pos2(if form == Form::Short { button.left() - GAP } else { room.right() }, facts.top() - 2.0);
    widgets::put_figure(ui, words, Align2::LEFT_TOP, &name, if form == Form::Wide { 26.0 } else { 21.0 }, palette.text);
    widgets::wrapped(
        ui,
        words.with_min_y(words.top() + if form == Form::Wide { 36.0 } else { 27.0 }),
        &line,
        palette.muted,
        16.0,
    );
    put_text(
        ui,
        facts.with_max_x(button.left() - GAP),
        Align2::LEFT_CENTER,
        &figures,
        fonts::regular(13.5),
        palette.muted,
    );
    reading::news(ui, words, "greeting", &format!("{name}. {line} {figures}"));
    play.width(button.width()).show(&mut ui.new_child(egui::UiBuilder::new().max_rect(button)))
}

fn deepest_debtor(board: &Board) -> Look {
    let debtor = (0..board.people().len()).min_by_key(|&person| board.people()[person].value).unwrap_or(0);
    Look::of_people(board.draft(), board.edges())[debtor]
}
