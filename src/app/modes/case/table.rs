//! The people of a case, a row each: their face, and their item at the start, in the notes and at the end.

use bevy::color::Luminance;
use bevy_egui::egui::{self, Align, Align2, Color32, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::{Action, Hands};
use crate::app::theme::cast::{Look, Mood, portrait};
use crate::app::theme::reading::{self, Cue};
use crate::app::theme::widgets::{self, Tile, put_text};
use crate::app::theme::{EDGE, Palette, ROUND, echo, fonts, icon, to_bevy};
use crate::exchange::case::{Question, Verdict};
use crate::exchange::{Item, Language};
use crate::player::Profile;
use crate::player::exchange::case::{Attempt, Command};
use crate::words::{Phrase, say};

pub(super) const HEAD: f32 = 44.0;
pub(super) const LEAST_ROW: f32 = 46.0;
const MOST_ROW: f32 = 92.0;
const SLIDE_SECONDS: f32 = 0.3;

#[derive(Clone, Copy)]
enum Column {
    Person,
    Start,
    Notes,
    End,
}

/// Where the cells are.
struct Grid {
    first_row: Rect,
}

impl Grid {
    fn cell(&self, column: Column, row: f32) -> Rect {
        let size = vec2(self.first_row.width() / 4.0, self.first_row.height());
        let cell = Rect::from_min_size(self.first_row.min + vec2(f32::from(column as u8), row) * size, size);
        let inset = vec2((size.x * 0.08 - 5.0).clamp(1.5, 8.0), 1.0);
        let height = if matches!(column, Column::Person) { size.y } else { size.y.min(54.0) };
        Rect::from_center_size(cell.center(), vec2(size.x, height)).shrink2(inset)
    }
}

pub(super) fn show(ui: &mut Ui, attempt: &Attempt, profile: &Profile, hands: &mut Hands) -> Option<Action> {
    let (room, people) = (ui.available_rect_before_wrap(), attempt.notes().scratch.len());
    let pitch = ((room.height() - HEAD) / people as f32).clamp(LEAST_ROW, MOST_ROW).floor();
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add_space(((room.height() - HEAD - pitch * people as f32) / 2.0).max(0.0));
    let head = Grid { first_row: ui.allocate_space(vec2(room.width(), HEAD)).1 };
    let chosen = headings(ui, &head, attempt);
    let rows = widgets::scrolling(ui, |ui| {
        let all = ui.allocate_space(vec2(ui.available_width(), pitch * people as f32)).1;
        let grid = Grid { first_row: all.with_max_y(all.top() + pitch) };
        if let Some(person) = hands.person_to_show.take() {
            ui.scroll_to_rect(grid.cell(Column::Person, person as f32), None);
        }
        let (story, language) = (attempt.case().story(), profile.puzzles.language());
        let mut chosen = None;
        for (person, ending) in story.answer().into_iter().enumerate() {
            chosen = chosen.or(face(ui, grid.cell(Column::Person, person as f32), person, attempt, language, hands));
            let (who, palette) = (story.people()[person].name(language), Palette::of(ui));
            for (column, item, is_end) in [(Column::Start, person, 0u8), (Column::End, ending, 1)] {
                let (cell, item) = (grid.cell(column, person as f32), story.items()[item]);
                ui.painter().rect_filled(cell, ROUND, palette.panel);
                chip(ui, cell, item, language, palette.text);
                let words = say!("case-holds", who, is_end, item = item.name(language));
                widgets::read_out(ui, cell, (is_end, person), &words);
            }
        }
        chosen.or(notes(ui, &grid, attempt, profile, hands))
    });
    chosen.or(rows)
}

/// Start and End are buttons, which copy their column into the notes.
fn headings(ui: &Ui, grid: &Grid, attempt: &Attempt) -> Option<Action> {
    let (palette, font) = (Palette::of(ui), fonts::display(16.0));
    let cell = |column| grid.cell(column, 0.0).expand2(vec2(0.0, 1.0));
    let middle = attempt.replayed().map_or_else(|| say!("case-notes"), |step| say!("case-after", step));
    put_text(ui, cell(Column::Notes), Align2::CENTER_CENTER, middle, font.clone(), palette.text);
    let sides = [
        (Column::Start, say!("case-start"), Phrase("case-notes-to-start"), Command::NotesToStart),
        (Column::End, say!("case-end"), Phrase("case-notes-to-end"), Command::NotesToEnding),
    ];
    let mut chosen = None;
    for (column, title, offer, command) in sides {
        let title = match column {
            _ if attempt.notes().closed => title,
            Column::Start => format!("{title} {}", icon::ARROW_RIGHT),
            _ => format!("{} {title}", icon::ARROW_LEFT),
        };
        put_text(ui, cell(column), Align2::CENTER_CENTER, title, font.clone(), palette.text);
        if !attempt.notes().closed {
            let tile = Tile::at(ui, cell(column), offer, &offer.say(), Color32::TRANSPARENT);
            chosen = chosen.or(tile.is_pressed.then_some(Action::Do(command)));
            tile.response.on_hover_text(offer.say());
        }
    }
    chosen
}

fn face(ui: &Ui, cell: Rect, person: usize, attempt: &Attempt, language: Language, hands: &Hands) -> Option<Action> {
    let (case, notes, palette) = (attempt.case(), attempt.notes(), Palette::of(ui));
    let who = case.story().people()[person];
    let (name, may_name) = (who.name(language), case.question() != Question::FalseStep && !notes.closed);
    let smudges = case.hidden().iter().zip(&notes.theory).filter(|(_, named)| may_name && named.contains(&person));
    let smudges: Vec<String> = smudges.map(|(step, _)| (step + 1).to_string()).collect();
    let replayed = attempt.replayed().and_then(|told| told.checked_sub(1));
    let is_lit = !smudges.is_empty() || replayed.is_some_and(|at| case.steps()[at].people().contains(&person));
    let fill = if is_lit {
        palette.coin
    } else if may_name {
        palette.control
    } else {
        Color32::TRANSPARENT
    };
    let tile = Tile::at(ui, cell, ("face", person), name, fill);
    let story = case.story();
    reading::describe(&tile.response, || {
        let holds =
            |is_end: u8, item: usize| say!("case-holds", who = name, is_end, item = story.items()[item].name(language));
        let named = (!smudges.is_empty()).then(|| say!("speech-named-in", steps = smudges.join(", ")));
        [holds(0, person), holds(1, story.answer()[person])].into_iter().chain(named).collect::<Vec<_>>().join(" · ")
    });
    if hands.person == Some(person) {
        Cue::Cursor.give(&tile.response);
        ui.painter().rect_stroke(cell, ROUND, (2.5, palette.text), egui::StrokeKind::Inside);
    }
    let mood = match attempt.verdict() {
        Some(Verdict::Missed) => Mood::Worried,
        Some(_) => Mood::Delighted,
        None if is_lit => Mood::Happy,
        None => Mood::Even,
    };
    let (room, ink) = (tile.face, if is_lit { palette.ink } else { palette.text });
    let is_roomy = room.width() > 120.0;
    let radius = (room.height() * 0.45).min(room.width() * 0.23);
    let centre = room.left_center() + vec2(radius + if is_roomy { 5.0 } else { 1.0 }, 0.0);
    portrait(ui, centre, radius, Look::named(who.name(Language::English)), mood);
    let words = room.with_min_x(centre.x + radius + if is_roomy { 6.0 } else { 1.0 }).with_max_x(room.right() - 2.0);
    widgets::put_figure(ui, words, Align2::LEFT_CENTER, name, if is_roomy { 19.0 } else { 14.0 }, ink);
    if is_roomy {
        put_text(ui, room.shrink(6.0), Align2::RIGHT_TOP, (person + 1).to_string(), fonts::regular(11.0), ink);
    }
    if case.hidden().len() > 1 && !smudges.is_empty() {
        let steps = say!("case-named-in", steps = crate::text::listed(&smudges));
        put_text(ui, words.shrink2(vec2(0.0, 1.0)), Align2::LEFT_BOTTOM, steps, fonts::regular(11.0), ink);
    }
    (tile.is_pressed && !notes.closed).then_some(Action::Do(Command::Name(person)))
}

/// The middle column, whose items slide to whoever has them.
fn notes(ui: &Ui, grid: &Grid, attempt: &Attempt, profile: &Profile, hands: &Hands) -> Option<Action> {
    let (palette, story, language) = (Palette::of(ui), attempt.case().story(), profile.puzzles.language());
    let (holders, seconds) = (attempt.holders(), if profile.options.reduced_motion { 0.0 } else { SLIDE_SECONDS });
    // A finger's drag scrolls the table.
    let sense = if ui.input(egui::InputState::has_touch_screen) { Sense::click() } else { Sense::click_and_drag() };
    let (mut chosen, mut chips) = (None, Vec::new());
    let mut rows: Vec<(usize, usize)> = holders.iter().copied().zip(0..).collect();
    // From the top, which is the order that they are read in.
    rows.sort_unstable();
    for (person, item) in rows {
        let (id, cell) = (ui.id().with(("notes", person)), grid.cell(Column::Notes, person as f32));
        let slide = ui.id().with((item, &attempt.docket().seed, attempt.docket().grade, attempt.docket().index));
        let mut rect = grid.cell(Column::Notes, ui.ctx().animate_value_with_time(slide, person as f32, seconds));
        let (who, thing) = (story.people()[person].name(language), story.items()[item]);
        let words = say!("case-has", who, item = thing.name(language));
        let mut is_held = hands.held == Some(person);
        if attempt.notes().closed {
            widgets::read_out(ui, cell, id, &words);
        } else {
            let response = ui.interact(cell, id, sense);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &words));
            Cue::Changes.give(&response);
            widgets::focus_ring(ui, &response);
            chosen = chosen.or(echo::pressed(&response).then_some(Action::Touch(person)));
            match response.interact_pointer_pos() {
                Some(at) if response.drag_stopped() => {
                    let row = ((at.y - grid.first_row.top()) / grid.first_row.height()).floor();
                    let is_on_a_row = (0.0..holders.len() as f32).contains(&row);
                    chosen = is_on_a_row.then_some(Action::Do(Command::Swap(person, row as usize)));
                }
                Some(at) if response.dragged() => (rect, is_held) = (Rect::from_center_size(at, cell.size()), true),
                _ => {}
            }
        }
        chips.push((is_held, rect, thing));
    }
    chips.sort_by_key(|&(is_held, ..)| is_held);
    for (is_held, rect, item) in chips {
        let (fill, face) =
            (if is_held { palette.coin } else { palette.paper().panel }, rect.with_max_y(rect.bottom() - EDGE));
        ui.painter().rect_filled(rect, ROUND, widgets::edge_of(fill));
        ui.painter().rect_filled(face, ROUND, fill);
        chip(ui, face, item, language, palette.paper().text);
    }
    chosen
}

fn chip(ui: &Ui, room: Rect, item: Item, language: Language, ink: Color32) {
    let (palette, [red, green, blue]) = (Palette::of(ui), item.rgb());
    let (colour, radius) = (Color32::from_rgb(red, green, blue), (room.width() * 0.14).clamp(8.0, 17.0));
    let badge = room.left_center() + vec2(radius * 1.3, 0.0);
    ui.painter().circle(badge, radius, colour, (1.0, palette.line));
    let glyph = if to_bevy(colour).luminance() > 0.2 { palette.ink } else { palette.value };
    ui.painter().text(badge, Align2::CENTER_CENTER, item.icon(), fonts::solid_icons(radius * 1.25), glyph);
    let left = badge.x + radius * 1.3;
    let (name, width) = (item.name(language), room.right() - left - 2.0);
    let fits_one_line = language == Language::Chinese && fonts::width_in_ems(name) * 12.0 <= width;
    let name = if fits_one_line { name.to_owned() } else { Item::on_two_lines(name) };
    let set = |size: u8| {
        let job = egui::text::LayoutJob::simple(name.clone(), fonts::regular(size.into()), ink, f32::INFINITY);
        ui.painter().layout_job(egui::text::LayoutJob { halign: Align::Min, ..job })
    };
    let largest = if room.width() > 110.0 { 15 } else { 13 };
    let text = (9..=largest).rev().map(set).find(|text| text.size().x <= width).unwrap_or_else(|| set(8));
    ui.painter().galley(pos2(left, room.center().y - text.size().y / 2.0), text, ink);
}
