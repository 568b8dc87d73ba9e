//! The words under the board: what to do, what a move would do, or what the step in view means.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::panel::Model;
use super::result;
use crate::app::board::{caption_and_timeline, timeline_height};
use crate::app::theme::{Form, widgets};
use crate::cursor::Transport;
use crate::dollar::coach::who;
use crate::dollar::{Move, Par, names};
use crate::player::dollar::{Activity, Attempt, Command, Cost, Question};
use crate::words::say;

/// Below this width of field, words need another line.
pub(super) const NARROW: f32 = 600.0;
const SECOND_LINE: f32 = 24.0;

/// It stays the same from move to move, so that the board doesn't shift under the pointer.
pub(super) fn height(model: &Model, width: f32) -> f32 {
    if model.attempt.activity().has_steps() {
        return timeline_height(model.form) + if width < NARROW && model.form == Form::Tall { 88.0 } else { 60.0 };
    }
    let lines = match model.attempt.activity() {
        Activity::Spreading(_) => 2.0,
        _ if model.form == Form::Short => 1.4,
        _ => 1.0,
    };
    // A hint's reason needs the second line too.
    let second_line = if model.form == Form::Short { 0.0 } else { SECOND_LINE };
    18.0 + 20.0 * lines * if width < NARROW { 2.0 } else { 1.0 } + second_line
}

/// Where there is a slideshow: its words and its timeline.
pub(super) fn show_slide(ui: &Ui, model: &Model) -> Option<Transport> {
    let (activity, words) = (model.attempt.activity(), of_activity(model.attempt)?);
    let show = activity.slideshow()?;
    let is_won = matches!(activity, Activity::Watching(_)) && show.cursor().is_at_end() && model.attempt.is_done();
    caption_and_timeline(ui, show, &if is_won { format!("{}\n{words}", result::in_one_line(model)) } else { words })
}

pub(super) fn show(ui: &mut Ui, model: &Model) {
    let Model { attempt, palette, pointer, .. } = *model;
    let (room, paper) = (ui.max_rect(), palette.paper());
    if let (Activity::Waiting(_), Some(progress)) =
        (attempt.activity(), attempt.ahead().and_then(|search| search.slow_progress()))
    {
        widgets::centred(ui, room.with_max_y(room.bottom() - 10.0), &say!("game-solving"), palette.text, 15.0);
        return widgets::progress(
            ui,
            Rect::from_center_size(room.center_bottom() - vec2(0.0, 4.0), vec2(room.width().min(320.0), 7.0)),
            progress,
        );
    }
    let lesson = attempt.level().and_then(|level| level.line(attempt.session(), pointer.by_touch));
    match (explanation(model), lesson) {
        (Some(words), _) => widgets::caption(ui, room, &words, paper.panel, paper.text),
        (None, Some(lesson)) => {
            let (above, below) =
                room.split_top_bottom_at_y(room.top() + if model.form == Form::Short { 0.0 } else { SECOND_LINE });
            widgets::caption(ui, below, &lesson.text, paper.panel, paper.text);
            if let Some(words) = intent(model).filter(|_| above.height() > 0.0) {
                widgets::centred(ui, above, &words, palette.text, 14.0);
            }
        }
        (None, None) => match intent(model) {
            Some(words) => _ = widgets::quiet_caption(ui, room, &words, paper.panel, paper.text),
            None => _ = widgets::quiet_caption(ui, room, &invitation(model), palette.panel, palette.muted),
        },
    }
}

/// What a hint, playback, proof or review has to say.
pub(super) fn of_activity(attempt: &Attempt) -> Option<String> {
    Some(match attempt.activity() {
        Activity::Hinting(hint) => hint.in_words(attempt.session()),
        Activity::Spreading(fire) => fire.words.to_string(),
        Activity::Reviewing(review) => review.in_words(attempt.board()),
        other => other.slideshow()?.picture().words.to_string(),
    })
}

fn explanation(model: &Model) -> Option<String> {
    match model.attempt.activity() {
        &Activity::Weighing(question, cost) => Some(price(model, question, cost)),
        _ => of_activity(model.attempt).or_else(|| thinking(model)),
    }
}

fn price(model: &Model, question: Question, cost: Cost) -> String {
    let price = match (question, cost) {
        (Question::Claim, _) => return say!("price-claim"),
        (_, Cost::Star) => say!("price-star"),
        (_, Cost::Rating(points)) => say!("price-rating", points),
    };
    match model.in_view.filter(|_| model.typed.1) {
        Some(made) => say!("price-or-move", price, who = who(model.attempt.board(), made.person)),
        None => price,
    }
}

/// What the pencil, a group or a plan has to say.
fn thinking(model: &Model) -> Option<String> {
    Some(match (model.attempt.plan(), model.attempt.group()) {
        _ if model.attempt.holds_pencil() && model.pointer.by_touch => say!("pencil-touch"),
        _ if model.attempt.holds_pencil() => say!("pencil-mouse"),
        (Some(plan), _) if plan.wins() => {
            let may_shorten = Some(plan.moves()) > model.attempt.par() && !model.attempt.board().has_limits();
            say!("plan-wins", moves = plan.moves(), asks = u8::from(may_shorten))
        }
        (_, Some([])) if model.pointer.by_touch => say!("group-choose-touch"),
        (_, Some([])) => say!("group-choose"),
        (_, Some(group)) => say!("group-chosen", moves = group.len()),
        // Once it is under way, a level's own line matters more.
        (Some(plan), None) if plan.moves() == 0 || model.attempt.level().is_none() => say!("plan-about"),
        (_, None) => return None,
    })
}

/// What the pointer or the typed index is about to do.
fn intent(model: &Model) -> Option<String> {
    let (board, (index, is_somebody)) = (model.attempt.board(), model.typed);
    if !index.is_empty() && !is_somebody {
        return Some(say!("game-no-such-index", index));
    }
    let made = model.in_view?;
    let (who, dollars) = (who(board, made.person), board.degree(made.person));
    if let Some(limits) = board.people()[made.person].limits.in_words() {
        let may = |made| u8::from(model.attempt.refusal(Command::Move(made)).is_none());
        let ways = 2 * may(Move::give(made.person)) + may(Move::take(made.person));
        return Some(say!("intent-limited", who, limits, ways, dollars));
    }
    Some(match (model.pointer.drag, made.gives > 0) {
        (Some(_), true) => say!("intent-let-go-give", dollars),
        (Some(_), false) => say!("intent-let-go-take", dollars),
        _ if !index.is_empty() => say!("intent-keys", who, dollars),
        (_, true) => say!("intent-click", dollars),
        (_, false) => say!("intent-shift-click", dollars),
    })
}

fn invitation(model: &Model) -> String {
    let (game, is_untouched) = (model.attempt.game(), model.attempt.session().history().is_empty());
    match () {
        () if game.par == Some(Par::Unwinnable) && model.profile.options.best => say!("invite-unwinnable"),
        () if is_untouched && model.attempt.is_rated(model.profile) && model.profile.endless.played() > 0 => {
            say!("endless-invite")
        }
        () if model.pointer.by_touch => say!("invite-touch"),
        () if is_untouched && !game.note.is_empty() => {
            crate::text::printable(names::note(&game.note).chars().take(150).collect::<String>())
        }
        () => say!("invite-mouse"),
    }
}
