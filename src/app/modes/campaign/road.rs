//! A chapter as a stretch of road, and what the townsperson at the chosen stop says.

use bevy_egui::egui::Ui;

use super::{Action, KEYS};
use crate::app::input::bound_button;
use crate::app::theme::road::{self, Greeting, Stop};
use crate::dollar::campaign::{Kind, Level, chapters};
use crate::player::Profile;
use crate::words::say;

pub(super) fn show(ui: &mut Ui, chosen: &'static Level, profile: &Profile) -> Option<Action> {
    let (chapter, levels) = (chosen.chapter(), &chosen.chapter().levels);
    let stop = |level: &Level| {
        let (number, stars) = (level.index + 1, profile.campaign.stars(level));
        Stop { number, stars, label: say!("road-stop", number, name = level.name(), stars) }
    };
    let greeting = Greeting {
        name: chosen.name(),
        line: line(chosen, profile.campaign.stars(chosen)),
        figures: figures(chosen, profile),
        board: &chosen.game.board,
        button: bound_button(KEYS, &Action::Play).primary(),
    };
    let (stops, runs_on) =
        (Vec::from_iter(levels.iter().map(stop)), [chapter.index > 0, chapter.index + 1 < chapters().len()]);
    let pressed = &levels[road::show(ui, &stops, chosen.index - levels[0].index, runs_on, greeting)?];
    Some(if pressed == chosen { Action::Play } else { Action::Choose(pressed) })
}

fn line(stop: &Level, stars: u8) -> String {
    match (stars, stop.par, stop.kind) {
        (0, ..) => stop.greeting(),
        (_, None, _) => say!("road-no-win"),
        (_, _, Kind::Insurance) => say!("road-insured", stars),
        (3, ..) => say!("road-perfect"),
        _ => say!("road-thanks"),
    }
}

fn figures(level: &Level, profile: &Profile) -> String {
    let par = level.par.filter(|_| profile.options.best).and_then(|par| match level.kind {
        Kind::Game => Some(say!("par", moves = par)),
        Kind::Riddle => None,
        Kind::Insurance => Some(say!("insure-par-is", dollars = par)),
    });
    let best =
        profile.campaign.best(level).filter(|best| best.moves > 0).map(|best| say!("meter-best", best = best.moves));
    let people = say!("people", people = level.game.board.people().len());
    [Some(people), par, best].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
