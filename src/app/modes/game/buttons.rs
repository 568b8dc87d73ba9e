//! Which buttons the bar has just now.

use super::action::{Action, PLAYING, REVIEWING};
use super::panel::Model;
use crate::app::input::{bound_button, transport};
use crate::app::theme::{Bar, Button, Form, icon};
use crate::daily::Kind;
use crate::dollar::Help;
use crate::player::dollar::{Activity, Command, Hint, Onward, Origin, Question};
use crate::words::{Phrase, say};

type Item = (Button, Action);

/// The first levels bring the buttons in one at a time: each waits under More until the level with this index.
const INTRODUCED: [(Command, usize); 3] = [(Command::Restart, 1), (Command::Hint, 2), (Command::Solve, 5)];

fn with((button, action): Item, change: impl FnOnce(Button) -> Button) -> Item {
    (change(button), action)
}

impl Model<'_> {
    fn labelled(&self, button: Button, command: Command) -> Item {
        (button.unless(self.attempt.refusal(command)), Action::Do(command))
    }

    fn button(&self, command: Command) -> Item {
        let table = if matches!(command, Command::Compare | Command::TryFromHere) { REVIEWING } else { PLAYING };
        let (attempt, is_small) = (self.attempt, self.form != Form::Wide);
        let question = [Question::Hint, Question::Peek, Question::Solve].into_iter().find(|it| it.command() == command);
        let cost = question.and_then(|question| attempt.cost(question, self.profile)).map(|cost| cost.to_string());
        let button = cost.into_iter().fold(bound_button(table, &Action::Do(command)), Button::costing);
        let button = match command {
            Command::Undo if is_small => button.icon_only(icon::ARROW_U_UP_LEFT),
            Command::Review if attempt.stars() < Some(3) && attempt.cost(Question::Hint, self.profile).is_some() => {
                button.costing(say!("costs-a-star")).tip(Phrase("review-tip"))
            }
            Command::Pencil if is_small => button.icon_only(icon::PENCIL_SIMPLE),
            Command::Pencil => button.tip(Phrase("pencil-tip")),
            Command::Group => button.tip(Phrase("group-tip")),
            Command::Plan => button.tip(Phrase("plan-tip")),
            Command::Solve if attempt.is_rated(self.profile) => button.tip(Phrase("endless-solve-tip")),
            Command::Hint => button.tip(Phrase("hint-tip")),
            Command::Peek => button.tip(Phrase("peek-tip")),
            Command::Solve => button.tip(Phrase("solve-tip")),
            _ => button,
        };
        self.labelled(button, command)
    }

    /// Once a hint has begun, its button says what the next press does.
    fn hint(&self) -> Item {
        let name = match self.attempt.activity() {
            Activity::Hinting(Hint::Look(_)) => Phrase("hint-why"),
            Activity::Hinting(Hint::Bare { is_told: false, .. }) => Phrase("hint-which-way"),
            Activity::Hinting(_) => Phrase("hint-play"),
            _ => return self.button(Command::Hint),
        };
        self.labelled(Button::labelled(Phrase("hint"), name.say()).key("H").primary(), Command::Hint)
    }

    fn next(&self) -> Item {
        let name = match self.attempt.onward(self.profile) {
            Onward::Level(_) => Phrase("next-level"),
            Onward::Game(_) if self.rating_step().is_some() || self.attempt.pack().is_some() => Phrase("endless-next"),
            Onward::Game(_) => Phrase("next-game"),
            Onward::Chapter(_) => Phrase("next-chapter"),
            Onward::Ending => Phrase("to-ending"),
            Onward::Streak => Phrase("see-streak"),
            Onward::Back | Onward::Pack(_) => Phrase("done"),
        };
        (Button::new(name).key(say!("key-space")).primary(), Action::Next)
    }
}

fn plain(action: Action) -> Item {
    (bound_button(PLAYING, &action), action)
}

pub(super) fn bar(model: &Model) -> Bar<Action> {
    let (attempt, button) = (model.attempt, |command| model.button(command));
    let cursor = attempt.activity().cursor();
    let is_at_end = cursor.is_some_and(|cursor| cursor.is_at_end() && cursor.at() > 0);
    let steps = || cursor.map(|at| transport::buttons(at, |it| Action::Do(Command::Steer(it)))).unwrap_or_default();
    let close = || Some(button(Command::Close)).filter(|_| !attempt.is_replay());
    let (left, right) = match attempt.activity() {
        Activity::Watching(_) if is_at_end && !attempt.is_replay() => {
            let left = [button(Command::Undo)].into_iter().chain(steps().into_iter().take(2));
            return Bar { left: left.collect(), right: vec![model.next()], more: keeping(model).into() };
        }
        Activity::Watching(_) | Activity::Proving(_) => (
            steps(),
            close().into_iter().chain((is_at_end && attempt.called_impossible()).then(|| model.next())).collect(),
        ),
        &Activity::Weighing(question, _) => {
            let pay =
                if question == Question::Claim { button(Command::Weigh(question)) } else { button(Command::Solve) };
            (
                Vec::new(),
                vec![
                    model
                        .labelled(Button::new(Phrase("keep-trying")).key(say!("key-escape")).primary(), Command::Close),
                    pay,
                ],
            )
        }
        Activity::Hinting(Hint::Strayed { .. }) => {
            let back = model.labelled(Button::new(Phrase("hint-go-back")).key("H").primary(), Command::Hint);
            (vec![with(button(Command::Close), Button::spare)], vec![button(Command::PlayOn), back])
        }
        Activity::Reviewing(review) if attempt.is_replay() => {
            let theirs = model.labelled(Button::new(Phrase("challenge-their-moves")).key("C"), Command::Compare);
            (
                steps(),
                vec![if review.shows_shortest { theirs } else { with(button(Command::Compare), Button::primary) }],
            )
        }
        Activity::Reviewing(review) => {
            let own = model.labelled(Button::new(Phrase("your-moves")).key("C"), Command::Compare);
            let compare = if review.shows_shortest { own } else { with(button(Command::Compare), Button::primary) };
            let close =
                with(button(Command::Close), |it| if model.form == Form::Wide { it } else { it.icon_only(icon::X) });
            let is_hinted = attempt.has_seen_answer(model.profile);
            let again =
                with(button(Command::TryFromHere), |it| if is_hinted { it.costing(say!("costs-a-star")) } else { it });
            (steps().into_iter().take(3).collect(), vec![compare, with(again, Button::spare), close])
        }
        Activity::Waiting(_) if attempt.ahead().is_some_and(|search| search.slow_progress().is_some()) => {
            let is_known = attempt.ahead().is_some_and(|search| search.so_far().is_some());
            let settle = Button::new(Phrase("settle")).primary().only_if(is_known, Phrase("settle-none"));
            (Vec::new(), close().into_iter().chain([model.labelled(settle, Command::Settle)]).collect())
        }
        Activity::Spreading(_) => {
            let show = Button::new(Phrase("fire-show-proof"));
            let show = if attempt.help() == Help::Unaided { show.costing(say!("costs-a-star")) } else { show };
            (Vec::from_iter(close()), vec![model.labelled(show, Command::ShowProof)])
        }
        _ if attempt.is_done() => return finished(model),
        _ if attempt.holds_pencil() => {
            let done = model.labelled(Button::new(Phrase("pencil-down")).key("M").primary(), Command::Pencil);
            (vec![button(Command::EraseMarks)], vec![done])
        }
        _ if attempt.group().is_some() || attempt.plan().is_some() => return thinking(model),
        _ => return playing(model),
    };
    Bar { left, right, more: Vec::new() }
}

/// While a group is chosen, or a plan is made, or both.
fn thinking(model: &Model) -> Bar<Action> {
    let (attempt, button) = (model.attempt, |command| model.button(command));
    let named = |name, key: &str, command| model.labelled(Button::new(name).key(key), command);
    let mut bar = Bar { left: vec![button(Command::Undo)], ..Bar::default() };
    if attempt.group().is_some() {
        bar.left.push(with(button(Command::Group), |button| button.chosen(true)));
        bar.right.push(named(Phrase("group-take"), "↓", Command::MoveGroup(-1)));
        bar.right.push(with(named(Phrase("group-give"), "↑", Command::MoveGroup(1)), Button::primary));
    } else {
        bar.left.push(button(Command::Group));
        let shifts = [1, -1].map(Command::ShiftPlan).into_iter().filter(|_| !attempt.board().has_limits());
        bar.more.extend(shifts.chain([Command::Restart]).map(button));
        let play = named(Phrase("plan-play"), &say!("key-return"), Command::PlayPlan);
        bar.right
            .extend([with(named(Phrase("plan-drop"), "L", Command::Plan), Button::spare), with(play, Button::primary)]);
    }
    bar
}

fn rarely_wanted(model: &Model) -> Vec<Item> {
    let rival = model.attempt.has_rival().then(|| model.button(Command::TakeRival));
    rival.into_iter().chain([plain(Action::Edit)]).collect()
}

fn keeping(model: &Model) -> [Item; 2] {
    [plain(Action::Share), model.button(Command::Save)]
}

/// Five buttons at most, with More. The second is the one that this board calls for.
fn playing(model: &Model) -> Bar<Action> {
    let (attempt, button) = (model.attempt, |command| model.button(command));
    let (level, has_limits) = (attempt.level(), attempt.board().has_limits());
    let is_peeking = matches!(attempt.activity(), Activity::Peeking(_));
    let second = match () {
        () if is_peeking => Command::Close,
        () if attempt.is_riddle() => Command::Weigh(Question::Claim),
        () if level.is_some_and(|level| level.teaches_groups()) => Command::Group,
        () if !has_limits && level.is_none_or(|level| level.knows_groups()) => Command::Plan,
        () if level.is_none_or(|level| level.knows_pencil()) => Command::Pencil,
        () => Command::Restart,
    };
    let peek = (model.profile.options.best && !is_peeking).then_some(Command::Peek);
    let tools =
        [Command::Restart, Command::Redo, Command::Pencil, Command::Group, Command::Plan].into_iter().chain(peek);
    let more = tools.filter(|&tool| tool != second).map(button).chain(keeping(model)).chain(rarely_wanted(model));
    let mut bar = Bar {
        left: vec![button(Command::Undo), button(second)],
        right: vec![model.hint(), with(button(Command::Solve), Button::spare)],
        more: more.collect(),
    };
    let level = level.map_or(usize::MAX, |level| level.index);
    let is_early = |(_, action): &mut Item| {
        INTRODUCED.iter().any(|&(command, from)| *action == Action::Do(command) && level < from)
    };
    let early: Vec<Item> = bar.left.extract_if(.., is_early).chain(bar.right.extract_if(.., is_early)).collect();
    bar.more.splice(..0, early);
    bar
}

fn finished(model: &Model) -> Bar<Action> {
    let (attempt, button) = (model.attempt, |command| model.button(command));
    if model.has_nothing_to_play() {
        let add = (Button::new(Phrase("add-debts")).key("E").primary(), Action::Edit);
        return Bar { left: vec![plain(Action::Share)], right: vec![add], more: Vec::new() };
    }
    let again = model.labelled(Button::new(Phrase("play-again")).key("R").spare(), Command::Restart);
    let left = match attempt.called_impossible() {
        true => vec![model.labelled(Button::new(Phrase("see-proof")), Command::Solve)],
        false => vec![with(button(Command::Undo), Button::spare), again, button(Command::Review)],
    };
    let ([share, save], more) = (keeping(model), rarely_wanted(model));
    let is_daily =
        matches!(*attempt.origin(), Origin::Daily(date) if model.profile.dailies.get(Kind::Dollar, date).is_some());
    let (urgent, others) = match () {
        () if is_daily => (Some(plain(Action::CopyResult)), vec![share, save]),
        () if attempt.needs_saving() => (Some(save), vec![share]),
        () => (None, vec![share, save]),
    };
    let has_primary = urgent.is_some();
    let right = Vec::from_iter(urgent.map(|item| with(item, Button::primary)));
    let mut bar = Bar { left, right, more: others.into_iter().chain(more).collect() };
    // In sight only where the bar has nothing else to offer.
    let place = if has_primary || attempt.level().is_some() || attempt.pack().is_some() {
        &mut bar.more
    } else {
        &mut bar.right
    };
    place.splice(..0, attempt.can_challenge().then(|| with(plain(Action::Challenge), Button::spare)));
    bar.right.push(with(model.next(), |button| button.primary_if(!has_primary)));
    bar
}
