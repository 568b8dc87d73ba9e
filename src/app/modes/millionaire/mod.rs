//! Millionaire: typing words, and seeing what they are worth.

mod keyboard;
mod panel;
mod rounds;
mod side;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use rounds::Rounds;
use rounds::Tab;

use crate::app::confetti::Cheer;
use crate::app::input::{Binding, Chord, Input, Inputs, Key, bound};
use crate::app::kept::{Kept, keep};
use crate::app::launch::Launch;
use crate::app::overlays::{Guide, add_guide};
use crate::app::shell::{Draw, Mode, Stage};
use crate::app::sound::Sound;
use crate::daily::{Outcome, Results};
use crate::dollar::formats::code;
use crate::millionaire::{Goal, Round, Rules};
use crate::seed::fresh_seed;

/// Past this rank, it isn't worth a search to see whether a common word does better.
const NEAR_THE_TOP: usize = 200;
const MOST_TYPED: usize = 60;

#[derive(Message, Clone, Debug, PartialEq)]
enum Action {
    Type(char),
    Erase,
    /// Plays the word; with none typed in a round that is over, starts the next.
    Enter,
    Hint,
    GiveUp,
    NewRound,
    Switch(Tab),
    NextTab(bool),
    Play(Rules),
    Escape,
    Leave,
}

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Enter, &[Chord::key(Key::Enter)], "Play the word"),
    Binding(Action::Erase, &[Chord::key(Key::Backspace)], "Erase a letter"),
    Binding(Action::Hint, &[Chord::ctrl('h')], "Hint"),
    Binding(Action::GiveUp, &[Chord::ctrl('g')], "Give up"),
    Binding(Action::NewRound, &[Chord::ctrl('r')], "New round"),
    Binding(Action::NextTab(false), &[Chord::key(Key::Left)], "The previous kind of round"),
    Binding(Action::NextTab(true), &[Chord::key(Key::Right)], "The next kind of round"),
];

const RULES: &[&str] = &[
    "Every letter has a value, and a word is worth their product: with A = 1 to Z = 26, CAT is 3 × 1 × 20 = 60.",
    "Classic: find a word worth 1,000,000, or as close as you can. A million is 2⁶ × 5⁶, so only the letters with a gold \
     value can make it exactly.",
    "Score Attack: find the word that is worth the most. Shuffled: the letters get new values, and a common word is always \
     worth exactly a million.",
    "A repeat, or a word that the dictionary lacks, costs no guess.",
];

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Plain,
    Good,
    Bad,
}

/// What is on the screen but isn't saved.
#[derive(Resource, Default)]
struct Desk {
    typed: String,
    remark: Option<(String, Mood)>,
    /// On a small screen, the guesses and settings are a dialog.
    side_is_open: bool,
    seed: String,
    /// An action that can't be undone, and so waits to be asked for twice.
    asked_once: Option<Action>,
}

pub(super) fn plugin(app: &mut App) {
    keep::<Rounds>(app, None);
    app.init_resource::<Desk>().add_message::<Action>();
    add_guide(
        app,
        Mode::Millionaire,
        Guide::new("Millionaire", RULES, &[("A to Z", "Type a word"), ("Esc", "Clear the word")]).keys(KEYS),
    );
    app.add_systems(Update, open_daily.in_set(Stage::Apply)).add_systems(OnExit(Mode::Millionaire), leave);
    let systems = (read_input.in_set(Stage::Input), apply_actions.in_set(Stage::Apply));
    app.add_systems(Update, systems.run_if(in_state(Mode::Millionaire)));
    app.add_systems(EguiPrimaryContextPass, panel::draw.in_set(Draw::Screen).run_if(in_state(Mode::Millionaire)));
}

fn open_daily(
    mut launches: MessageReader<Launch>,
    mut rounds: ResMut<Kept<Rounds>>,
    mut mode: ResMut<NextState<Mode>>,
) {
    if let Some(&Launch::DailyMillionaire(date)) = launches.read().last() {
        rounds.open(crate::daily::millionaire(date), Some(date));
        mode.set(Mode::Millionaire);
    }
}

fn leave(mut rounds: ResMut<Kept<Rounds>>, mut desk: ResMut<Desk>) {
    *desk = Desk::default();
    rounds.leave_daily();
}

fn read_input(inputs: Res<Inputs>, mut actions: MessageWriter<Action>) {
    for input in inputs.iter() {
        match input {
            Input::Key(press) if press.key == Key::Escape => _ = actions.write(Action::Escape),
            Input::Key(press) if press.key == Key::Back => _ = actions.write(Action::Leave),
            Input::Key(press) => {
                _ = actions.write_batch(press.character().map(Action::Type).or_else(|| bound(KEYS, press)))
            }
            Input::Paste(text) if !code::looks_like(text) => {
                _ = actions.write_batch(text.trim().chars().take(MOST_TYPED).map(Action::Type))
            }
            _ => {}
        }
    }
}

fn apply_actions(
    mut actions: MessageReader<Action>,
    (mut rounds, mut desk, mut daily): (ResMut<Kept<Rounds>>, ResMut<Desk>, ResMut<Kept<Results>>),
    (mut sounds, mut cheers): (MessageWriter<Sound>, MessageWriter<Cheer>),
    mut mode: ResMut<NextState<Mode>>,
) {
    for action in actions.read() {
        let (date, was_won) = (rounds.daily(), rounds.round().is_won());
        let is_over = rounds.round().is_over();
        let is_confirmed = desk.asked_once.take().as_ref() == Some(action);
        let loses_words = !rounds.round().guesses().is_empty() && date.is_none();
        desk.remark = match action {
            Action::GiveUp | Action::NewRound
                if !is_over && !is_confirmed && (*action == Action::GiveUp || loses_words) =>
            {
                desk.asked_once = Some(action.clone());
                Some(("That ends this round. Press it again if you mean it.".into(), Mood::Plain))
            }
            Action::NextTab(_) if !desk.typed.is_empty() => {
                Some(("Backspace edits the word, and Esc clears it.".into(), Mood::Plain))
            }
            Action::Escape if !desk.typed.is_empty() => {
                desk.typed.clear();
                None
            }
            Action::Escape | Action::Leave => return mode.set(if date.is_some() { Mode::Daily } else { Mode::Menu }),
            Action::Enter | Action::NewRound if is_over && date.is_some() => return mode.set(Mode::Daily),
            Action::NewRound | Action::NextTab(_) if date.is_some() => {
                Some(("Today has just this one round.".into(), Mood::Bad))
            }
            Action::Type(_) if is_over => None,
            Action::Type(character) => {
                if desk.typed.chars().count() < MOST_TYPED && !(desk.typed.is_empty() && character.is_whitespace()) {
                    desk.typed.push(*character);
                    sounds.write(Sound::Tick);
                }
                None
            }
            Action::Erase => {
                desk.typed.pop();
                None
            }
            Action::Enter if !is_over => Some(guess(&mut rounds, &mut desk.typed)),
            Action::Hint => Some(match rounds.round_mut().hint() {
                Ok(hint) => (hint.to_string(), Mood::Plain),
                Err(why) => (why.to_string(), Mood::Bad),
            }),
            Action::GiveUp => {
                rounds.round_mut().give_up();
                desk.side_is_open = true;
                desk.typed.clear();
                None
            }
            Action::Enter | Action::NewRound | Action::Switch(_) | Action::NextTab(_) | Action::Play(_) => {
                change_round(&mut rounds, action);
                (desk.typed, desk.seed) = default();
                None
            }
        };
        let round = rounds.round();
        if let (Some(date), Some(outcome)) = (date, Outcome::of_round(round)) {
            daily.record(date, outcome);
        }
        match (action, &desk.remark) {
            (Action::Enter, _) if round.is_won() && !was_won => _ = cheers.write(Cheer { pieces: 260 }),
            (_, Some((_, Mood::Bad))) => _ = sounds.write(Sound::Mistake),
            (Action::Enter, Some(_)) => _ = sounds.write(Sound::Give),
            _ => {}
        }
    }
}

fn guess(rounds: &mut Rounds, typed: &mut String) -> (String, Mood) {
    let verdict = match rounds.guess(typed) {
        Ok(verdict) => verdict,
        Err(why) => return (why.to_string(), Mood::Bad),
    };
    typed.clear();
    let round: &Round = rounds.round();
    let mut standing = verdict.guess.standing(round.rules().goal);
    if round.was_revealed(&verdict.guess.score.word) {
        standing += " It was revealed, so it sets no record.";
    } else if verdict.guess.better_words < NEAR_THE_TOP && round.has_outdone_common_words() {
        standing += " No common word beats yours.";
    }
    match (round.is_won(), verdict.new_record, round.rules().goal) {
        (true, ..) => (panel::ending(rounds), Mood::Good),
        (false, true, Goal::Million) => (format!("A new personal best! {standing}"), Mood::Good),
        (false, true, _) => (format!("A new high score! {standing}"), Mood::Good),
        (false, false, _) => (standing, Mood::Plain),
    }
}

fn change_round(rounds: &mut Rounds, action: &Action) {
    match action {
        Action::Switch(tab) => rounds.switch(*tab),
        Action::NextTab(forwards) => {
            let place = Tab::ALL.iter().position(|&tab| tab == rounds.tab()).unwrap_or(0);
            rounds.switch(Tab::ALL[(place + if *forwards { 1 } else { 2 }) % 3]);
        }
        Action::Play(rules) => rounds.open(rules.clone(), None),
        _ => {
            let rules = rounds.round().rules();
            rounds.start(Rules { goal: rules.goal, seed: rules.seed.as_ref().map(|_| fresh_seed()) }, None);
        }
    }
}
