//! Millionaire's screen. The rules are [`Attempt`]'s.

mod hunt;
mod keyboard;
mod ladder;
mod panel;
mod round;
mod side;
mod stage;
mod tiles;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::input::{Binding, Chord, Input, Inputs, Key, bound};
use crate::app::overlays::{Guide, add_guide, is_code};
use crate::app::shell::{Cheer, Draw, Go, Mode, Notices, Place, Player, Share, Sound, Speech, Stage, Trail};
use crate::daily::Kind;
use crate::player::Profile;
use crate::player::millionaire::{Attempt, Command, Event, Refusal, Tab};
use crate::words::{Phrase, say};

#[derive(Message, Clone, Debug, PartialEq)]
enum Action {
    /// The player is asked first, if it would end a round.
    Do(Command),
    Confirm(Command),
    NextTab(bool),
    ShowWords,
    CopyResult,
    SeeStreak,
}

// Letters spell the word, Ctrl+R is a browser's reload, and Cmd+H hides a Mac's window.
const HINT_KEY: Chord = Chord::letter('/');
const NEW_ROUND_KEY: Chord = Chord::key(Key::PageDown);

const KEYS: &[Binding<Action>] = &[
    Binding(Action::Do(Command::PlayWord), &[Chord::key(Key::Enter)], Phrase("play-word")),
    Binding(Action::Do(Command::Erase), &[Chord::key(Key::Backspace)], Phrase("erase")),
    Binding(Action::Do(Command::Hint), &[HINT_KEY], Phrase("hint")),
    Binding(Action::Do(Command::GiveUp), &[Chord::ctrl('g')], Phrase("give-up")),
    Binding(Action::Do(Command::NewRound), &[NEW_ROUND_KEY], Phrase("new-round")),
    Binding(Action::Do(Command::GoBack), &[Chord::ctrl('z')], Phrase("previous-round")),
    Binding(Action::NextTab(false), &[Chord::key(Key::Left)], Phrase("tab-before")),
    Binding(Action::NextTab(true), &[Chord::key(Key::Right)], Phrase("tab-after")),
];

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Good,
    Bad,
}

/// The attempt, and what the screen says of it.
#[derive(Resource, Deref, DerefMut)]
struct MillionaireState {
    #[deref]
    attempt: Attempt,
    remark: Option<(String, Tone)>,
    /// An exact word stays on the stage until the next command.
    just_found: Option<String>,
    /// On a small screen, the guesses and settings are a dialog.
    are_words_open: bool,
    seed: String,
    confirming: Option<Command>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, drop_remark.run_if(resource_changed::<crate::app::shell::Spoken>));
    app.add_message::<Action>();
    let guide = Guide::new(Phrase("millionaire"), Phrase("millionaire-rules"));
    add_guide(app, Mode::Millionaire, guide.mouse(Phrase("millionaire-keys")).keys(KEYS));
    app.add_systems(OnEnter(Mode::Millionaire), arrive);
    app.add_systems(
        Update,
        (read_input.in_set(Stage::Input), apply_actions.in_set(Stage::Apply)).run_if(in_state(Mode::Millionaire)),
    );
    app.add_systems(EguiPrimaryContextPass, panel::draw.in_set(Draw::Screen).run_if(in_state(Mode::Millionaire)));
}

fn arrive(mut commands: Commands, trail: Res<Trail>, mut player: ResMut<Player>) {
    let day = if let Place::Millionaire(day) = trail.here { day } else { None };
    let attempt = Attempt::open(day, &mut player);
    commands.insert_resource(MillionaireState {
        attempt,
        remark: None,
        just_found: None,
        are_words_open: false,
        seed: String::new(),
        confirming: None,
    });
}

impl MillionaireState {
    /// What the main button does once the round is over.
    fn onward(&self) -> Action {
        if self.daily().is_some() { Action::SeeStreak } else { Action::Do(Command::NewRound) }
    }

    /// Whether Return does that, there being no word to play. It never leaves a search that has words still to find.
    fn is_ready_to_leave(&self) -> bool {
        self.is_over() || self.typed().is_empty() && (self.is_done() || self.is_won() && self.daily().is_some())
    }

    fn on_stage(&self, profile: &Profile) -> stage::OnStage<'_> {
        match (self.ladder(), self.hunt()) {
            (Some(ladder), _) => ladder::on_stage(self, ladder),
            (None, Some(hunt)) => hunt::on_stage(self, hunt),
            (None, None) => round::on_stage(self, profile),
        }
    }

    /// What to say of an event, if the caption won't do.
    fn remark_on(&self, event: &Event) -> Option<(String, Tone)> {
        let praise = match (event, self.ladder(), self.hunt()) {
            (Event::Climbed(climbed), Some(ladder), _) if !ladder.is_won() => ladder::remark_on(climbed, ladder),
            (Event::Found(word), _, Some(hunt)) => hunt::remark_on(word, hunt),
            (Event::Scored(scored), _, Some(hunt)) => hunt::invitation(hunt, &scored.guess.score.word),
            (Event::Scored(scored), ..) if !self.is_won() => return Some(round::remark_on(scored, self.round())),
            _ => return None,
        };
        Some((praise, Tone::Good))
    }
}

fn read_input(
    inputs: Res<Inputs>,
    state: Res<MillionaireState>,
    (mut actions, mut go): (MessageWriter<Action>, MessageWriter<Go>),
) {
    for input in inputs.iter() {
        match input {
            Input::Key(press) if press.key == Key::Escape && state.typed().is_empty() => _ = go.write(Go::Back),
            Input::Key(press) if press.key == Key::Escape => _ = actions.write(Action::Do(Command::ClearWord)),
            Input::Key(press) if state.is_ready_to_leave() && matches!(press.key, Key::Enter | Key::Char(' ')) => {
                actions.write_batch((!press.is_echo).then(|| state.onward()));
            }
            Input::Key(press) if press.is_echo => {}
            Input::Key(press) => {
                _ = actions.write_batch(
                    bound(KEYS, press).or_else(|| press.character().map(|typed| Action::Do(Command::Type(typed)))),
                )
            }
            Input::Paste(text) if !is_code(text) => {
                _ = actions.write_batch(text.trim().chars().take(100).map(|typed| Action::Do(Command::Type(typed))))
            }
            _ => {}
        }
    }
}

fn apply_actions(
    mut actions: MessageReader<Action>,
    (mut state, mut player, mut notices): (ResMut<MillionaireState>, ResMut<Player>, ResMut<Notices>),
    (mut sounds, mut cheers): (MessageWriter<Sound>, MessageWriter<Cheer>),
    (mut go, mut shares, mut speech): (MessageWriter<Go>, MessageWriter<Share>, ResMut<Speech>),
) {
    let state = &mut *state;
    state.attempt.follow(&player);
    for action in actions.read().cloned() {
        let command = match action {
            Action::Do(command) if state.would_end_round(&command) => {
                (state.confirming, state.are_words_open) = (Some(command), false);
                continue;
            }
            // A second press must not wipe what was said of the word just played.
            Action::Do(Command::PlayWord) if state.typed().is_empty() && state.remark.is_some() => continue,
            Action::Do(command) | Action::Confirm(command) => command,
            Action::NextTab(_) if !state.typed().is_empty() => {
                state.remark = Some((say!("word-arrows"), Tone::Plain));
                continue;
            }
            Action::NextTab(forwards) => {
                let place = Tab::ALL.iter().position(|&tab| tab == state.tab()).unwrap_or(0);
                Command::Switch(Tab::ALL[(place + if forwards { 1 } else { Tab::ALL.len() - 1 }) % Tab::ALL.len()])
            }
            Action::ShowWords => return state.are_words_open = true,
            Action::CopyResult => {
                shares.write_batch(
                    state.daily().and_then(|day| player.dailies.share(Kind::Millionaire, day)).map(Share::Text),
                );
                return;
            }
            Action::SeeStreak => {
                go.write(Go::Instead(Place::Daily));
                return;
            }
        };
        (state.remark, state.just_found) = (None, None);
        match state.attempt.apply(command, &mut player) {
            Err(why) if matches!(why, Refusal::Word(_)) && !state.is_over() => {
                sounds.write(Sound::Mistake);
                speech.say(&why);
                state.remark = Some((why.to_string(), Tone::Bad));
            }
            Err(why) => notices.refuse(why),
            Ok(events) => {
                for event in events {
                    state.remark = state.remark_on(&event).or(state.remark.take());
                    match &event {
                        Event::Found(word) => state.just_found = Some(word.clone()),
                        Event::Scored(scored) => state.just_found = Some(scored.guess.score.word.clone()),
                        _ => {}
                    }
                    match event {
                        Event::Typed => _ = sounds.write(Sound::Tick),
                        Event::Scored(scored) if !state.round().is_won() => {
                            sounds.write(if scored.new_record { Sound::DebtCleared } else { Sound::Give });
                        }
                        Event::Climbed(_) | Event::Found(_) if !state.is_over() => _ = sounds.write(Sound::DebtCleared),
                        Event::Won | Event::FoundAll => {
                            let is_hollow = state.ladder().is_none() && state.round().is_won_by_revealed_word();
                            _ = cheers.write(Cheer { pieces: if is_hollow { 0 } else { 260 }, delay: 0.0 })
                        }
                        Event::GaveUp => state.are_words_open = true,
                        Event::RoundChanged => state.seed.clear(),
                        Event::Scored(_) | Event::Climbed(_) | Event::Found(_) | Event::Hinted => {}
                    }
                }
            }
        }
    }
}

/// It is in the language that was spoken before.
fn drop_remark(state: Option<ResMut<MillionaireState>>) {
    state.into_iter().for_each(|mut state| state.remark = None);
}
