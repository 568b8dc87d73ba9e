//! Starting a game, and keeping it for later if it is left unfinished.

use bevy::prelude::*;

use super::current::{Activity, Current};
use super::playback::Playback;
use crate::app::board::{Tableau, View};
use crate::app::kept::Kept;
use crate::app::launch::{Launch, Origin};
use crate::app::overlays::Notices;
use crate::app::progress::{LeftOff, Scores, Unfinished};
use crate::app::shell::{Games, Mode};
use crate::dollar::formats::SHARED_NAME;
use crate::dollar::{Game, Help, Play, Session, campaign};

pub(super) fn launch(
    mut commands: Commands,
    mut launches: MessageReader<Launch>,
    mut games: ResMut<Games>,
    (unfinished, scores): (Res<Kept<Unfinished>>, Scores),
    (mut tableau, mut view): (ResMut<Tableau>, ResMut<View>),
    (mode, mut next_mode): (Res<State<Mode>>, ResMut<NextState<Mode>>),
    mut notices: ResMut<Notices>,
    mut waiting: Local<Option<Current>>,
) {
    if let Some(launch) = launches.read().last() {
        match prepare(launch, &mut games, &unfinished) {
            Ok(prepared) => *waiting = prepared,
            Err(error) => notices.refuse(error),
        }
    }
    // The mode that is left clears the field on its way out, so the board goes up after it.
    if waiting.is_some() && *mode != Mode::Game {
        return next_mode.set(Mode::Game);
    }
    let Some(mut current) = waiting.take() else { return };
    if current.session.moves() > 0 && !current.is_done() {
        notices.tell("You are back where you left off. Restart begins afresh.");
    }
    let entry = current.number.and_then(|number| games.entry(number));
    current.best = scores.best(&current.origin).or(entry.map_or(current.best, |entry| entry.best));
    tableau.show(current.board().draft());
    view.refit(false);
    commands.insert_resource(current);
}

fn prepare(launch: &Launch, games: &mut Games, unfinished: &Unfinished) -> Result<Option<Current>, String> {
    let load = |games: &mut Games, number| {
        games.refresh();
        games.load(number).map(|game| (game, Origin::Library(number))).map_err(|error| error.to_string())
    };
    let (game, origin) = match launch {
        Launch::Number(number) | Launch::Replay(number, _) => load(games, *number)?,
        Launch::Game(game, origin) => (Game::clone(game), origin.clone()),
        Launch::Level(id) => {
            let (_, level) = campaign::find(id).ok_or("there is no such level")?;
            (level.game.clone(), Origin::Campaign(id.clone()))
        }
        Launch::Resume => {
            let Some(left) = unfinished.latest() else { return Ok(None) };
            let game = Game { note: left.note.clone(), ..Game::new(&left.name, (**left.session.board()).clone()) };
            (game, left.origin.clone())
        }
        _ => return Ok(None),
    };
    let resumed = unfinished.find(&origin, &game.board).filter(|left| match launch {
        Launch::Resume => true,
        Launch::Replay(..) => false,
        _ => !left.session.is_won(),
    });
    let session = resumed.map_or_else(|| Session::new(game.board.clone()), |left| left.session.clone());
    let number = match origin {
        Origin::Library(number) => games.entry(number).map(|entry| entry.number),
        _ => games.find(&game.board),
    };
    let mut current = Current { number, ..Current::new(game, origin, session) };
    if let Some(entry) = number.and_then(|number| games.entry(number)).filter(|_| current.game.name == SHARED_NAME) {
        current.game.name.clone_from(&entry.name);
    }
    if current.session.is_won() {
        // The program may have ended between recording this win and noting that it had.
        let won = Play::of(&current.session, Default::default());
        let plays = number.and_then(|number| games.load(number).ok()).map(|game| game.plays).unwrap_or_default();
        let is_recorded =
            plays.last().is_some_and(|last| last.record(current.board()).runs() == won.record(current.board()).runs());
        current.recorded = is_recorded.then_some((won.moves, won.help));
    }
    if let Launch::Replay(_, play) = launch {
        current.is_replay = true;
        current.activity = Activity::Watching(Playback::new(play.moves.clone(), 0, true));
    }
    Ok(Some(current))
}

pub(super) fn remember(current: Res<Current>, mut unfinished: ResMut<Kept<Unfinished>>, mut seen: Local<(u64, bool)>) {
    let session = &current.session;
    let is_saved = current.win.as_ref().is_some_and(|win| win.is_saved) || current.called_impossible;
    let now = (current.revision, is_saved);
    if (std::mem::replace(&mut *seen, now) == now && current.revision > 0) || current.is_replay {
        return;
    }
    let is_untouched = session.history().is_empty() && !session.can_redo() && session.help() == Help::Unaided;
    let is_over = is_saved || (session.is_won() && session.help() == Help::Solver);
    let worth_keeping = !(is_over || is_untouched);
    if is_saved && matches!(current.origin, Origin::Campaign(_)) {
        unfinished.is_overtaken = true;
    }
    let is_stored = unfinished.latest().is_some_and(|left| left.session == *session && left.origin == current.origin);
    if worth_keeping && !(is_stored && unfinished.was_open) {
        let (name, note) = (current.game.name.clone(), current.game.note.clone());
        unfinished.put(LeftOff { name, note, origin: current.origin.clone(), session: session.clone() });
    } else if !worth_keeping && (unfinished.was_open || unfinished.find(&current.origin, current.board()).is_some()) {
        unfinished.forget(&current.origin, current.board());
    }
}

/// Opens the game afresh if the console, or another running copy, has changed it in the library.
pub(super) fn follow_changes(
    current: Res<Current>,
    games: Res<Games>,
    mut launches: MessageWriter<Launch>,
    mut seen: Local<u64>,
) {
    if std::mem::replace(&mut *seen, games.revision()) != games.revision()
        && let Origin::Library(number) = current.origin
        && !current.is_replay
        && games.load(number).is_ok_and(|kept| kept.board != current.game.board || kept.name != current.game.name)
    {
        launches.write(Launch::Number(number));
    }
}

pub(super) fn leave(mut commands: Commands, mut unfinished: ResMut<Kept<Unfinished>>) {
    unfinished.was_open = false;
    commands.remove_resource::<Current>();
}
