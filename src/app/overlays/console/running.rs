//! Runs the console's lines off the frame, one at a time, and hands their effects to what is on the screen.

use std::time::Duration;

use bevy::prelude::*;

use super::{Console, Scrollback};
use crate::app::board::{Happened, Mark, OnField};
use crate::app::overlays::backup::Safekeeping;
use crate::app::shell::platform::IS_BROWSER;
use crate::app::shell::{Go, Pace, Panes, Place, Player, Playing, Tone, UserFiles};
use crate::console::{self, ConsoleError, Context, Drawing, Effect, Entered, Reply, Screen};
use crate::job::lock;
use crate::player::dollar::{Asked, Opening};
use crate::player::{Pending, sandbox};
use crate::store::{Options, merge};
use crate::words::say;

/// How long a command may solve for. Saves wait behind it, and in a browser so does the frame.
const BUDGET: Duration = Duration::from_millis(if IS_BROWSER { 150 } else { 1000 });
const MOST_CANDIDATES: usize = 60;
/// By then an effect has reached the screen that it is for, and the next line sees what came of it.
const FRAMES_FOR_AN_EFFECT: u8 = 3;

/// Where the console and the sandbox meet.
#[derive(Resource, Default)]
pub struct Easel {
    pub drawing: Option<Drawing>,
    pub edit: Option<sandbox::Command>,
}

#[derive(Resource, Default)]
pub(super) struct Running {
    /// The answer to come, with the options before and after the command.
    line: Option<Pending<(Result<Reply, ConsoleError>, [Options; 2])>>,
    hint: Option<Asked>,
    frames_to_wait: u8,
}

fn screen<'a>(playing: &'a Option<Res<Playing>>, easel: &'a Easel) -> Screen<'a> {
    Screen::of(playing.as_ref().map(|playing| playing.session()), easel.drawing.as_ref())
}

pub(super) fn light_up(
    (console, panes, playing): (Res<Console>, Res<Panes>, Option<Res<Playing>>),
    (easel, mut on_field): (Res<Easel>, ResMut<OnField>),
) {
    if panes.console {
        on_field.mark(console::people_named(&console.prompt.line, screen(&playing, &easel)), Mark::Active);
    }
}

pub(super) fn complete(
    mut console: ResMut<Console>,
    (player, files, playing, easel): (Res<Player>, Res<UserFiles>, Option<Res<Playing>>, Res<Easel>),
) {
    if !std::mem::take(&mut console.wants_completion) {
        return;
    }
    let Ok(mut files) = files.files.try_lock() else { return };
    let (library, options, screen) =
        (&mut player.library().clone(), &mut player.options.clone(), screen(&playing, &easel));
    let context = Context { library, options, screen, now: player.now(), budget: BUDGET, files: &mut *files };
    let completion = console::complete(&console.prompt.line, &context);
    if completion.candidates.len() > 1 {
        console
            .print(Tone::News, &completion.candidates[..completion.candidates.len().min(MOST_CANDIDATES)].join("  "));
    }
    (console.prompt.line, console.cursor_to_end) = (completion.line, true);
}

pub(super) fn send(
    (mut console, mut running, mut player, mut pace): (ResMut<Console>, ResMut<Running>, ResMut<Player>, ResMut<Pace>),
    (files, playing, easel): (Res<UserFiles>, Option<Res<Playing>>, Res<Easel>),
) {
    if running.frames_to_wait > 0 {
        running.frames_to_wait -= 1;
        return pace.wake();
    }
    // A script waits for its hint, but a slow solver must not lock out whoever is typing.
    let is_due = |next: &Entered| running.line.is_none() && !(next.is_pasted && running.hint.is_some());
    let next = console.prompt.waiting().is_some_and(is_due).then(|| console.prompt.take_waiting());
    let Some(Entered { line, is_pasted }) = next.flatten() else { return };
    console.scrollback.print(None, &format!("> {}", crate::text::printable(&line)));
    let (before, now, files) = (player.options.clone(), player.now(), files.files.clone());
    let (session, drawing) = (playing.map(|playing| playing.session().clone()), easel.drawing.clone());
    running.hint = None;
    running.line = Some(player.errand(move |library| {
        let (mut options, screen) = (before.clone(), Screen::of(session.as_ref(), drawing.as_ref()));
        let files = &mut *lock(&files);
        let reply =
            console::run(&line, &mut Context { library, options: &mut options, screen, now, budget: BUDGET, files });
        if !is_pasted {
            library.store().note_in_history(&line);
        }
        (reply, [before, options])
    }));
}

pub(super) fn answer(
    (mut console, mut running, mut easel): (ResMut<Console>, ResMut<Running>, ResMut<Easel>),
    (mut player, playing): (ResMut<Player>, Option<ResMut<Playing>>),
    (mut happened, mut go, mut safekeeping): (MessageWriter<Happened>, MessageWriter<Go>, MessageWriter<Safekeeping>),
    (mut panes, mut pace): (ResMut<Panes>, ResMut<Pace>),
) {
    // The library that the command changed arrives with the end of its batch.
    let Some((outcome, [before, mut after])) =
        running.line.as_ref().filter(|_| !player.is_saving()).and_then(Pending::take)
    else {
        return;
    };
    running.line = None;
    pace.wake();
    if after != before {
        merge::fields(&mut after, &before, &player.options);
        *player.options = after;
    }
    let Reply { text, effect } = match outcome {
        Ok(reply) => reply,
        Err(error) => return refuse(&mut console, &error.to_string()),
    };
    let Some(effect) = effect else { return tell(&mut console, &text, &player) };
    match playing.filter(|_| easel.drawing.is_none()).map(|mut playing| playing.obey(&effect, &mut player)) {
        Some(Err(why)) => return refuse(&mut console, &why.to_string()),
        Some(Ok((events, asked))) => {
            happened.write_batch(events.into_iter().map(Happened));
            running.hint = asked;
        }
        None => easel.edit = sandbox::Command::of(&effect).filter(|_| easel.drawing.is_some()),
    }
    tell(&mut console, &text, &player);
    panes.console &= !matches!(effect, Effect::Open(_) | Effect::Solve);
    running.frames_to_wait = FRAMES_FOR_AN_EFFECT;
    match effect {
        Effect::Clear => console.scrollback = Scrollback::default(),
        Effect::Open(number) => _ = go.write(Go::To(Place::Game(Opening::Number(number)))),
        Effect::BackUp { file, force } => _ = safekeeping.write(Safekeeping::BackUp(file.map(|file| (file, force)))),
        Effect::Restore(file) => _ = safekeeping.write(Safekeeping::Restore(file)),
        _ => {}
    }
}

pub(super) fn tell_hint(
    (mut console, mut running): (ResMut<Console>, ResMut<Running>),
    (mut player, playing): (ResMut<Player>, Option<ResMut<Playing>>),
) {
    let (Some(asked), Some(mut playing)) = (running.hint.take(), playing) else { return };
    match playing.hint_in_words(asked, &mut player) {
        Some(words) => console.print(Tone::News, &words),
        None => running.hint = Some(asked),
    }
}

fn tell(console: &mut Console, text: &str, player: &Player) {
    console.print(Tone::News, text);
    console.scrollback.link_answer(|line| console::game_in(line, player.library()));
}

fn refuse(console: &mut Console, why: &str) {
    console.print(Tone::Refusal, why);
    let lines = console.prompt.stop_script();
    if lines > 0 {
        console.print(Tone::Refusal, &say!("console-script-stopped", lines));
    }
}
