//! The words under the board: what to do, what a move would do, a lesson, or the result.

use bevy_egui::egui::{self, Align2, Color32, Ui, vec2};

use super::action::Action;
use super::current::Activity;
use super::panel::Model;
use crate::app::launch::Origin;
use crate::app::theme::widgets::{self, centred, put_text};
use crate::app::theme::{Button, Form, GAP, PAD, ROUND, button_grid, fonts};
use crate::dollar::{Help, Move, Par};
use crate::text::{counted, grouped};

/// Below this width of field, words need another line.
const NARROW: f32 = 600.0;

fn shows_result(model: &Model) -> bool {
    let is_busy = matches!(model.current.activity, Activity::Reviewing(_) | Activity::Proving(_));
    model.current.is_done() && !is_busy
}

fn lesson(model: &Model) -> Option<String> {
    let words =
        model.current.level().filter(|_| !model.current.called_impossible)?.1.line(&model.current.session)?.text;
    let for_fingers = [
        ("Right-click", "Swipe down on"),
        ("Click", "Tap"),
        (" (Z)", ""),
        (" Scrolling or swiping down takes too.", ""),
        ("Scrolling up gives too, and so does swiping up.", "Swiping up gives too."),
    ];
    Some(
        for_fingers
            .into_iter()
            .filter(|_| model.by_touch)
            .fold(words, |words, (mouse, finger)| words.replace(mouse, finger)),
    )
}

/// It stays the same from move to move, so that the board doesn't shift under the pointer.
pub(super) fn height(model: &Model, width: f32) -> f32 {
    let is_narrow = width < NARROW;
    let has_lessons = model.current.level().is_some() && !model.current.called_impossible;
    match &model.current.activity {
        _ if shows_result(model) => {
            let buttons = if model.form == Form::Wide { 44.0 } else { 0.0 };
            let (verdict, lesson) = if is_narrow { (84.0, 56.0) } else { (68.0, 42.0) };
            verdict + buttons + if has_lessons { lesson } else { 0.0 }
        }
        Activity::Proving(_) | Activity::Reviewing(_) if is_narrow => 104.0,
        Activity::Proving(_) | Activity::Reviewing(_) => 76.0,
        _ if has_lessons && model.form == Form::Wide => 84.0,
        _ if has_lessons && is_narrow => 72.0,
        _ if has_lessons => 56.0,
        _ => 38.0,
    }
}

pub(super) fn show(ui: &mut Ui, model: &Model) -> Option<Action> {
    if shows_result(model) {
        return result(ui, model);
    }
    let Model { current, palette, .. } = *model;
    if let (Activity::Waiting(_), Some(search)) = (&current.activity, &current.ahead)
        && let Some(progress) = search.slow_progress()
    {
        let room = ui.max_rect();
        let stopped = ui.horizontal(|ui| {
            let stop = Button::new("Use the best so far")
                .key("Return")
                .only_if(search.so_far().is_some(), "None is known yet.");
            let stopped = stop.show(ui);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                widgets::muted(
                    ui,
                    if room.width() > 480.0 { "Looking for a shorter win, or a proof…" } else { "Solving…" },
                );
                widgets::progress(ui, progress);
            });
            stopped
        });
        return stopped.inner.then_some(Action::Settle);
    }
    match (explanation(model), lesson(model)) {
        (Some((words, colour)), _) => centred(ui, ui.max_rect(), words, colour, 16.0),
        (None, Some(lesson)) if model.swipe.is_none() && current.typed.digits.is_empty() => {
            let (card, below) = ui
                .max_rect()
                .split_top_bottom_at_y(ui.max_rect().bottom() - if model.form == Form::Wide { 24.0 } else { 0.0 });
            ui.painter().rect_filled(card, ROUND, palette.tint(palette.sky));
            centred(ui, card, lesson, palette.text, 16.0);
            if model.form == Form::Wide && model.in_focus.is_some() {
                put_text(ui, below, Align2::CENTER_BOTTOM, instruction(model).0, fonts::regular(13.0), palette.muted);
            }
        }
        _ => {
            let (words, colour) = instruction(model);
            centred(ui, ui.max_rect(), words, colour, fonts::BODY);
        }
    }
    None
}

/// What a hint, playback, proof or review has to say.
fn explanation(model: &Model) -> Option<(String, Color32)> {
    let Model { current, palette, .. } = *model;
    let board = current.board();
    let again = if model.form == Form::Wide && !model.by_touch { "H" } else { "Hint" };
    Some(match &current.activity {
        Activity::Hinting { made, way_told: false } => (
            format!("Person {} should move. {again} again tells which way.", board.people()[made.person].label()),
            palette.sky,
        ),
        Activity::Hinting { made, .. } => {
            (format!("Person {}. {again} again plays it.", board.describe(*made)), palette.sky)
        }
        Activity::Watching(playback) => match playback.moves[..playback.at].last() {
            Some(&made) => (board.describe(made), palette.gold),
            None => (String::new(), palette.text),
        },
        Activity::Proving(proof) => {
            (proof.step().map_or("Working out why…", |step| &step.sentence).to_owned(), palette.text)
        }
        Activity::Reviewing(review) => {
            match (review.moves()[..review.at].last(), review.note().and_then(|note| note.why.as_ref())) {
                (Some(&made), Some(why)) => (format!("{}. {why}", board.describe(made)), palette.gold),
                (Some(&made), None) if review.note().is_some() => {
                    (format!("{}: on a shortest way to the win.", board.describe(made)), palette.good)
                }
                (Some(&made), None) => (board.describe(made), palette.text),
                (None, _) => ("The start. Step through the moves, or pick one from the list.".into(), palette.text),
            }
        }
        _ => return None,
    })
}

fn instruction(model: &Model) -> (String, Color32) {
    let Model { current, palette, .. } = *model;
    let dollars = |person| grouped(current.board().degree(person));
    let digits = &current.typed.digits;
    match (model.swipe, model.in_focus) {
        (Some(Move { person, gives }), _) => {
            (format!("Let go to {} ${}", if gives > 0 { "give" } else { "take" }, dollars(person)), palette.gold)
        }
        _ if !digits.is_empty() => match current.chosen() {
            Some(person) => (format!("Person {digits}:  ↑ gives ${0}  ·  ↓ takes ${0}", dollars(person)), palette.gold),
            None => (format!("There is no person {digits}. Backspace edits the number."), palette.bad),
        },
        (_, None) if current.game.par == Some(Par::Unwinnable) && model.shows_par() => {
            ("This board can't be won. Solve shows why.".into(), palette.muted)
        }
        _ if model.by_touch => ("Swipe a person up to give, or down to take".into(), palette.muted),
        (_, Some(person)) => (
            format!("Click or scroll up to give ${0} · right-click or scroll down to take ${0}", dollars(person)),
            palette.text,
        ),
        _ => ("Get everybody out of debt: click a person to give, right-click to take".into(), palette.muted),
    }
}

/// What can be done after a win.
pub(super) fn next_steps(model: &Model) -> Vec<(Button, Action)> {
    let current = model.current;
    let name = match current.origin {
        _ if current.is_replay => return vec![(Button::new("Back to the library").key("Esc"), Action::Leave)],
        Origin::Campaign(_) => "Next level",
        Origin::Library(_) => "Next game",
        Origin::Daily(_) => "See your streak",
        Origin::Sandbox => "Sandbox",
        Origin::Outside => "Menu",
    };
    let key = if current.activity.has_steps() { "N" } else { "Return" };
    let next = (Button::new(name).key(key).filled(model.palette.good), Action::Next);
    match current.session.is_won() && !current.session.history().is_empty() {
        true => vec![model.button(Action::Review), (Button::new("Play again").key("R"), Action::Restart), next],
        false => vec![next],
    }
}

fn result(ui: &mut Ui, model: &Model) -> Option<Action> {
    let Model { current, palette, .. } = *model;
    let card = ui.max_rect();
    ui.painter().rect(card, ROUND, palette.panel, (1.5, palette.good), egui::StrokeKind::Inside);
    let inner = card.shrink2(vec2(PAD, 11.0));
    let (headline, detail) = verdict(model);
    let stars = current.stars().filter(|_| !current.is_replay && current.help() != Help::Solver);
    let is_narrow = ui.max_rect().width() < NARROW - 2.0 * GAP;
    let star_size = if is_narrow { 22.0 } else { 34.0 };
    let top = inner.with_max_y(inner.top() + if is_narrow { 62.0 } else { 46.0 });
    let words = top.with_max_x(top.right() - if stars.is_some() { 3.4 * star_size } else { 0.0 });
    put_text(ui, words, Align2::LEFT_TOP, &headline, fonts::bold(if is_narrow { 18.0 } else { 22.0 }), palette.good);
    let wrapped = ui.painter().layout(detail.clone(), fonts::regular(13.5), palette.text, top.width());
    ui.painter().galley(top.min + vec2(0.0, if is_narrow { 27.0 } else { 30.0 }), wrapped, palette.text);
    let said = ui.interact(top, ui.id().with("result"), egui::Sense::hover());
    said.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{headline} {detail}")));
    if let Some(stars) = stars {
        widgets::stars(ui, egui::pos2(top.right(), top.top() + 0.6 * star_size), star_size, stars);
    }
    let buttons = inner.with_min_y(inner.bottom() - if model.form == Form::Wide { 36.0 } else { 0.0 });
    if let Some(lesson) = lesson(model) {
        centred(ui, inner.with_min_y(top.bottom()).with_max_y(buttons.top()), lesson, palette.sky, fonts::BODY);
    }
    let steps = (model.form == Form::Wide).then(|| next_steps(model));
    ui.scope_builder(egui::UiBuilder::new().max_rect(buttons), |ui| button_grid(ui, steps)).inner
}

/// The result's headline and detail.
fn verdict(model: &Model) -> (String, String) {
    let current = model.current;
    let (moves, help) = (current.session.moves(), current.session.help());
    let length = counted(moves, "move", "moves");
    if current.called_impossible {
        let detail = if current.was_shown_proof {
            "You saw the proof first, so it earns no stars"
        } else {
            "No moves could ever clear every debt"
        };
        return ("Right: it can't be won".into(), detail.into());
    }
    let is_proven = matches!(current.game.par, Some(Par::Moves { proven: true, .. }));
    let against_par = match current.par().map(|par| (par, moves.saturating_sub(par))) {
        _ if moves == 0 => "Nobody was in debt to begin with".to_owned(),
        Some((_, 0)) if is_proven => "That is par: no win is shorter".to_owned(),
        Some((_, 0)) => "That is the best known".to_owned(),
        Some((par, over)) => {
            format!("{} over {} {}", grouped(over), if is_proven { "par of" } else { "the best known," }, grouped(par))
        }
        None => "Par is still being worked out".to_owned(),
    };
    let win = current.win.as_ref();
    let (headline, remark) = match help {
        _ if current.is_replay => (format!("Won in {length}"), ""),
        Help::Solver => (format!("Solved for you in {length}"), " · not counted"),
        Help::Hinted => (format!("Won in {length}"), " · with hints"),
        Help::Unaided if current.stars() == Some(3) => (format!("Perfect! Won in {length}"), ""),
        Help::Unaided => (format!("Won in {length}"), ""),
    };
    let best = if win.is_some_and(|win| win.is_new_best) { " · a new best" } else { "" };
    let unsaved = if help != Help::Solver && win.is_some_and(|win| !win.is_saved) { " · Save keeps it" } else { "" };
    (headline, format!("{against_par}{remark}{best}{unsaved}"))
}
