//! The row over the field: the game's name, and the chosen people's name, value and limit.

use bevy_egui::egui::{self, Align, Align2, Layout, Ui, WidgetInfo, WidgetType, vec2};

use super::deeds::{DEEDS, Deed};
use super::{Action, Editor};
use crate::app::input::bound_button;
use crate::app::theme::widgets::{self, Tile};
use crate::app::theme::{Badge, Button, Form, GAP, Palette, Screen, controls, fonts, icon};
use crate::dollar::sketch::Edit;
use crate::dollar::{Limits, MAX_VALUE, names};
use crate::player::sandbox::Command;
use crate::words::{Phrase, say};

const WIDTH: f32 = 640.0;
const STEPPER_WIDTH: f32 = 168.0;
const LEAST_NAME_WIDTH: f32 = 120.0;

pub(super) const LIMITS: [(Limits, Phrase); 5] = [
    (Limits::NONE, Phrase("select-no-limit")),
    (Limits::PADLOCK, Phrase("select-padlock")),
    (Limits::NEVER_TAKES, Phrase("select-never-takes")),
    (Limits::NEVER_GIVES, Phrase("select-never-gives")),
    (Limits::ONE_MOVE, Phrase("select-one-move")),
];

/// In a narrow row, a person's name has a box only while it is typed.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Naming {
    #[default]
    No,
    Asked,
    Typing,
}

fn step(edit: Edit) -> Action {
    Action::Do(Command::Edit(edit, false))
}

pub(super) fn show(screen: &mut Screen, editor: &mut Editor) -> Option<Action> {
    let (row, people) = (screen.cut_top(screen.form.control_height()), editor.hands.subjects(None));
    let room = row.with_min_x((row.right() - WIDTH).max(row.left()));
    let mut ui = screen.ui("inspector", room);
    let is_narrow = room.width() < STEPPER_WIDTH + 3.0 * (row.height() + GAP) + GAP + LEAST_NAME_WIDTH;
    if let (&[person], true) = (&people[..], is_narrow && editor.naming != Naming::No) {
        return name(&mut ui, editor, Some(person), room.width());
    }
    let laid_out = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let asked = menu(ui, editor, &people, is_narrow);
        if people.is_empty() {
            return (asked, ui.cursor().right());
        }
        let is_removed = bound_button(DEEDS, &Deed::Remove).icon_only(icon::TRASH).show(ui);
        let limited =
            limit(ui, editor, &people, room.width() >= WIDTH).map(|limits| Edit::Limit(people.clone(), limits));
        let changed = value(ui, editor, &people).or(limited).or(is_removed.then(|| Edit::Remove(people.clone())));
        let named = match people[..] {
            _ if is_narrow => None,
            [person] => name(ui, editor, Some(person), ui.available_width()),
            _ => {
                let (words, ink) = (say!("select-count", people = people.len()), Palette::of(ui).text);
                widgets::put_text(
                    ui,
                    ui.available_rect_before_wrap(),
                    Align2::RIGHT_CENTER,
                    words,
                    fonts::display(16.0),
                    ink,
                );
                None
            }
        };
        (asked.or(changed.map(step)).or(named), room.left() - 2.0 * GAP)
    });
    let (action, free_to) = laid_out.inner;
    let rest = row.with_max_x(free_to);
    let titled =
        (rest.width() > 140.0).then(|| name(&mut screen.ui("title", rest), editor, None, rest.width().min(360.0)));
    action.or(titled.flatten())
}

/// A box for a person's name, or the game's. Its changes, while it keeps the focus, are one step to undo.
fn name(ui: &mut Ui, editor: &mut Editor, person: Option<usize>, width: f32) -> Option<Action> {
    let sheet = editor.sandbox.sketch().sheet();
    let (saved, hint) = match person.and_then(|place| sheet.draft.people.get(place)) {
        Some(one) => (one.name.clone().unwrap_or_default(), say!("sandbox-person-name", index = one.id.to_string())),
        None => (names::name(&sheet.name).to_string(), say!("sandbox-name")),
    };
    let id = ui.id().with(("typed", person));
    let typed: Option<String> = ui.data_mut(|data| data.remove_temp(id));
    let (continues, mut text) = (typed.is_some(), typed.unwrap_or(saved));
    let response = controls::text_box(ui, &mut text, "name", &hint, width);
    if response.has_focus() && (continues || response.changed()) {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    if person == editor.hands.chosen {
        if editor.naming == Naming::Asked {
            response.request_focus();
        }
        editor.naming = if ui.memory(|memory| memory.has_focus(response.id)) { Naming::Typing } else { Naming::No };
    }
    let edit = if let Some(person) = person { Edit::Name(person, text) } else { Edit::Title(text) };
    response.changed().then_some(Action::Do(Command::Edit(edit, continues)))
}

/// It shows the first one's value. Its buttons change each one's own, and a typed number is everybody's.
fn value(ui: &mut Ui, editor: &Editor, people: &[usize]) -> Option<Edit> {
    let before = editor.sketch().draft().people.get(people[0])?.value;
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let (mut value, size) = (before, vec2(STEPPER_WIDTH, Form::of(ui.ctx()).control_height()));
    let stepper =
        |ui: &mut Ui| controls::stepper(ui, &mut value, -MAX_VALUE..=MAX_VALUE, "value", &say!("sandbox-value"));
    let area = ui.allocate_ui(size, stepper).response.rect;
    let is_typed = focused.is_some_and(|focused| area.contains(focused.rect.center()))
        && ui.input(|input| {
            input.events.iter().any(|event| matches!(event, egui::Event::Text(text) if text.contains(char::is_numeric)))
        });
    match value - before {
        -1..=1 if is_typed => Some(Edit::SetValue(people.into(), value)),
        0 => None,
        by @ (-1 | 1) => Some(Edit::Nudge(people.into(), by)),
        _ => Some(Edit::SetValue(people.into(), value)),
    }
}

/// Each limit's own badge, which a second press takes off; or in less room, a menu of them.
fn limit(ui: &mut Ui, editor: &Editor, people: &[usize], is_roomy: bool) -> Option<Limits> {
    let all = &editor.sketch().draft().people;
    let is_set = |limits| people.iter().all(|&place| all.get(place).is_some_and(|person| person.limits == limits));
    if !is_roomy {
        let items = LIMITS.map(|(limits, name)| (Button::new(name).chosen(is_set(limits)), limits));
        return controls::menu(ui, Button::new(Phrase("select-limit")).icon_only(icon::LOCK), items.into());
    }
    let (palette, side) = (Palette::of(ui), Form::of(ui.ctx()).control_height());
    LIMITS[1..].iter().rev().fold(None, |pressed, &(limits, name)| {
        let ((_, rect), is_set) = (ui.allocate_space(egui::Vec2::splat(side)), is_set(limits));
        let tile = Tile::at(ui, rect, name, &name.say(), if is_set { palette.sky } else { palette.control });
        tile.response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_set, name.say()));
        let radius = 0.75 * side;
        let offset = Badge::row(&Badge::of_limits(limits), radius, false)[0].center();
        Badge::paint_limits(ui.painter(), &palette, limits, tile.face.center() - vec2(offset.x, offset.y), radius);
        tile.response.on_hover_text(limits.in_words().unwrap_or_default());
        pressed.or(tile.is_pressed.then_some(if is_set { Limits::NONE } else { limits }))
    })
}

fn menu(ui: &mut Ui, editor: &Editor, people: &[usize], is_narrow: bool) -> Option<Action> {
    let applies = |deed: &Deed| match deed {
        Deed::Name => is_narrow && people.len() == 1,
        Deed::Road => people.len() == 1,
        Deed::Paste => editor.copied.is_some(),
        Deed::SelectAll => people.len() < editor.sketch().draft().people.len(),
        _ => !people.is_empty(),
    };
    let deeds = [Deed::Name, Deed::Road, Deed::Duplicate, Deed::Copy, Deed::Paste, Deed::SelectAll];
    let items =
        deeds.into_iter().filter(applies).map(|deed| (bound_button(DEEDS, &deed), Action::On(deed, people.into())));
    let hides_title = !people.is_empty() && Form::of(ui.ctx()) != Form::Wide;
    let title = hides_title.then(|| (Button::new(Phrase("sandbox-name")), Action::On(Deed::Name, Vec::new())));
    let items: Vec<_> = items.chain(title).collect();
    let button = Button::new(Phrase("select-menu")).icon_only(icon::PENCIL_SIMPLE);
    if items.is_empty() { None } else { controls::menu(ui, button, items) }
}
