//! The game's screen: its figures and buttons beside the field.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{self, Align2, Color32, Ui};

use super::action::{Action, PLAYING};
use super::apply::refusal;
use super::current::{Activity, Current};
use super::{activity_panel, controls, show, strip};
use crate::app::board::{Navigate, View, field_with_strip, genus_and_bank};
use crate::app::input::{Pointer, bound_button};
use crate::app::kept::Kept;
use crate::app::launch::Origin;
use crate::app::sharing::Sharing;
use crate::app::shell::Field;
use crate::app::theme::widgets::{self, Stat, put_text};
use crate::app::theme::{Button, Form, GAP, Palette, ROUND, Screen, button_grid, button_grid_height, fonts, icon};
use crate::dollar::{Help, Move, Par};
use crate::store::Options;
use crate::text::{counted, grouped};

/// What the screen is drawn from.
pub(super) struct Model<'a> {
    pub current: &'a Current,
    pub options: &'a Options,
    pub palette: Palette,
    pub form: Form,
    pub by_touch: bool,
    pub in_focus: Option<usize>,
    /// The move that letting go of the drag would make.
    pub swipe: Option<Move>,
}

impl Model<'_> {
    pub fn button(&self, action: Action) -> (Button, Action) {
        let why_not = refusal(action, self.current);
        let tip = match action {
            Action::Hint => "Who should move, then which way. A hinted win earns at most two stars.",
            Action::Peek => "Lists the solver's moves for you to play. It counts as a hint.",
            Action::Solve => "Plays the shortest win for you. Undo takes it back.",
            _ => "",
        };
        (bound_button(PLAYING, &action).tip(tip).only_if(why_not.is_none(), why_not.unwrap_or_default()), action)
    }

    pub fn shows_par(&self) -> bool {
        self.options.best && !self.current.is_riddle()
    }
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    (current, options, palette): (Res<Current>, Res<Kept<Options>>, Res<Palette>),
    (pointer, view): (Res<Pointer>, Res<View>),
    mut field: ResMut<Field>,
    (mut actions, mut navigate): (MessageWriter<Action>, MessageWriter<Navigate>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let mut screen = Screen::new(ctx, if current.is_done() { palette.good } else { palette.orange });
    let model = Model {
        current: &current,
        options: &options,
        palette: *palette,
        form: screen.form,
        by_touch: pointer.by_touch,
        in_focus: show::person_in_focus(&current, &pointer, &view),
        swipe: pointer.drag.and_then(|drag| controls::swiped(&drag, &view)),
    };
    let has_list = current.activity.has_steps() || matches!(current.activity, Activity::Peeking(_));
    let rows = buttons(&model);
    let foot_height = if has_list { 210.0 } else { rows.len() as f32 * (model.form.control_height() + GAP) - GAP };
    let (mut head, mut foot, frame) =
        screen.beside_field(if model.form == Form::Wide { 204.0 } else { 96.0 }, foot_height);
    let people = current.board().people().len();
    let (board, mut strip) =
        field_with_strip(&mut screen, frame, strip::height(&model, frame.width()), people, &mut navigate);
    field.set_if_neq(board);

    actions.write_batch(heading(&mut head, &model));
    actions.write_batch(if has_list {
        activity_panel::show(&mut foot, &model)
    } else {
        controls(&mut foot, &model, rows)
    });
    actions.write_batch(strip::show(&mut strip, &model));
}

fn heading(ui: &mut Ui, model: &Model) -> Option<Action> {
    let Model { current, palette, form, .. } = *model;
    let mut above = match (&current.origin, current.level(), current.number) {
        (_, Some((chapter, _)), _) => chapter.title.to_string(),
        (Origin::Daily(_), ..) => "Daily puzzle".to_owned(),
        (_, _, Some(number)) => format!("Game {number}"),
        _ => "Not saved".to_owned(),
    };
    let best = current.best.map(|best| format!("Best {}", grouped(best)));
    if let Some(best) = best.as_ref().filter(|_| form != Form::Wide) {
        above = format!("{best} · {above}");
    }
    Screen::heading(ui, &above, if current.game.name.is_empty() { "Untitled" } else { &current.game.name }, |_| {});

    let mut stats = Vec::from(genus_and_bank(current.board().draft(), &palette));
    let moves = grouped(current.session.moves());
    let (par, par_words, par_colour, par_meaning) = par(model);
    if form != Form::Wide {
        let explanation = "The moves that you have made. Undo takes them off again.".into();
        stats.push(Stat { name: "MOVES", value: moves, colour: Screen::accent(ui.ctx()), explanation });
        let value = if reach(model) == Some(false) { format!("{par} {}", icon::X) } else { par };
        stats.extend(model.shows_par().then(|| Stat {
            name: "PAR",
            value,
            colour: par_colour,
            explanation: par_meaning.into(),
        }));
        widgets::stats(ui, 44.0, &stats);
        return None;
    }
    widgets::stats(ui, 56.0, &stats);

    let (card, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 96.0), egui::Sense::hover());
    ui.painter().rect_filled(card, ROUND, palette.control);
    let inner = card.shrink2(egui::vec2(11.0, 8.0));
    let par_words = model.shows_par().then_some(par_words);
    let said =
        [Some(format!("MOVES {moves}")), best.clone(), par_words.clone()].into_iter().flatten().collect::<Vec<_>>();
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, said.join(", ")));
    put_text(ui, inner, Align2::LEFT_TOP, "MOVES", fonts::bold(10.5), palette.muted);
    let size = (220.0 / moves.chars().count() as f32).clamp(11.0, fonts::HUGE).floor();
    put_text(
        ui,
        inner.translate(egui::vec2(0.0, -2.0)),
        Align2::LEFT_CENTER,
        moves,
        fonts::bold(size),
        Screen::accent(ui.ctx()),
    );
    let is_long = par_words.as_ref().is_some_and(|words| words.len() > 20);
    if let Some(best) = best {
        put_text(
            ui,
            inner,
            if is_long { Align2::RIGHT_TOP } else { Align2::LEFT_BOTTOM },
            best,
            fonts::regular(13.0),
            palette.muted,
        );
    }
    if let Some(words) = par_words {
        put_text(ui, inner, Align2::RIGHT_BOTTOM, words, fonts::regular(13.0), par_colour);
        current
            .stars()
            .filter(|_| current.session.help() != Help::Solver)
            .into_iter()
            .for_each(|stars| widgets::stars(ui, inner.right_center(), 19.0, stars));
        response.on_hover_text(par_meaning);
    }
    None
}

/// Par as a figure and in words, with its colour and what it means.
fn par(model: &Model) -> (String, String, Color32, &'static str) {
    let palette = &model.palette;
    match model.current.game.par {
        Some(Par::Moves { moves, proven: true }) => {
            let meaning = "Par is the fewest moves that win. The solver has proved that no win is shorter.";
            (grouped(moves), format!("Par {} · proven", grouped(moves)), palette.good, meaning)
        }
        Some(Par::Moves { moves, proven: false }) => {
            let meaning = "The best known win. The solver ran out of time, so a shorter one may exist.";
            (format!("≤ {}", grouped(moves)), format!("Par {} · best known", grouped(moves)), palette.gold, meaning)
        }
        Some(Par::Unwinnable) => {
            ("none".into(), "Can't be won".into(), palette.bad, "No moves clear every debt. Solve shows why.")
        }
        None => ("…".into(), "Finding par…".into(), palette.muted, "The solver is looking for the fewest moves."),
    }
}

fn reach(model: &Model) -> Option<bool> {
    model
        .current
        .par_in_reach()
        .filter(|_| model.options.reach && !model.current.is_riddle() && !model.current.is_done())
}

fn buttons(model: &Model) -> Vec<Vec<(Button, Action)>> {
    let current = model.current;
    let mut listed = [Action::Undo, Action::Redo, Action::Hint, Action::Restart, Action::Solve]
        .map(|action| model.button(action))
        .to_vec();
    listed.extend(model.options.best.then(|| model.button(Action::Peek)));
    if current.called_impossible {
        listed[4].0 = listed[4].0.clone().only_if(false, "You have answered: it can't be won.");
    }
    if current.is_done() && model.form != Form::Wide {
        listed.splice(1.., strip::next_steps(model));
    }
    let mut rows: Vec<_> = listed.chunks(if model.form == Form::Tall { 3 } else { 2 }).map(<[_]>::to_vec).collect();
    if current.is_riddle() {
        rows.insert(0, vec![(model.button(Action::Claim).0.filled(model.palette.sky), Action::Claim)]);
    }
    // The last row is Save and More.
    rows.push(Vec::new());
    rows
}

fn controls(ui: &mut Ui, model: &Model, mut rows: Vec<Vec<(Button, Action)>>) -> Option<Action> {
    let current = model.current;
    let height = button_grid_height(ui, rows.len());
    rows.pop();
    widgets::scrolling(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        if model.form == Form::Wide {
            status(ui, model);
        }
        ui.add_space((room.bottom() - height - ui.cursor().top() - 0.5).max(0.0));
        let chosen = button_grid(ui, rows);
        let half = (ui.available_width() - GAP) / 2.0;
        let last_row = ui.horizontal(|ui| {
            let is_unsaved = current.save_failed
                || (current.number.is_none() && matches!(current.origin, Origin::Outside | Origin::Sandbox));
            let save = model.button(Action::Save).0.filled(is_unsaved.then(|| Screen::accent(ui.ctx())));
            let saved = save.width(half).show(ui).then_some(Action::Save);
            let mut more = vec![model.button(Action::Share(Sharing::Code)), model.button(Action::Edit)];
            more.extend(Sharing::FILES.map(|how| (Button::new(how.name()), Action::Share(how))));
            saved.or(widgets::menu(ui, Button::new("Share").icon(icon::SHARE_NETWORK).width(half), more))
        });
        chosen.or(last_row.inner)
    })
}

fn status(ui: &mut Ui, model: &Model) {
    let Model { current, palette, .. } = *model;
    let debts: Vec<i128> =
        current.session.values().iter().filter(|&&value| value < 0).map(|&value| -i128::from(value)).collect();
    ui.add_space(2.0);
    if debts.is_empty() {
        widgets::strong(ui, "Nobody is in debt", palette.good);
    } else {
        let owed = grouped(debts.iter().sum::<i128>());
        widgets::strong(ui, format!("{} ${owed}", counted(debts.len(), "person owes", "people owe")), palette.bad);
    }
    match reach(model) {
        Some(true) => _ = ui.colored_label(palette.good, format!("{} Par is still within reach", icon::CHECK_CIRCLE)),
        Some(false) => _ = ui.colored_label(palette.gold, format!("{} Par is out of reach", icon::X_CIRCLE)),
        None => {}
    }
    match current.session.help() {
        Help::Unaided => {}
        Help::Hinted => widgets::muted(ui, "Marked as hinted"),
        Help::Solver => widgets::muted(ui, "Marked as solved for you, until you undo"),
    }
    if !current.game.note.is_empty() && current.level().is_none() && ui.available_height() > 260.0 {
        widgets::muted(ui, current.game.note.chars().take(200).collect::<String>());
    }
}
