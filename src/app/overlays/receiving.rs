//! Codes into the window, pasted, typed, dropped or followed as a link: a board, a pack, or players' results.

use bevy::prelude::*;

use crate::app::input::{Input, Inputs};
use crate::app::shell::{Go, Mode, Notices, OpenCode, Place, Player, Stage, Tone, Trail};
use crate::dollar::formats::{code, link};
use crate::dollar::pack::Pack;
use crate::player::dollar::{Opening, Origin};
use crate::player::inbox::{Intake, Letter};
use crate::text::capitalised;
use crate::words::say;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_codes.in_set(Stage::Input));
}

fn open_codes(
    (inputs, mut codes): (Res<Inputs>, MessageReader<OpenCode>),
    (mode, trail, mut player): (Res<State<Mode>>, Res<Trail>, ResMut<Player>),
    (mut go, mut notices): (MessageWriter<Go>, ResMut<Notices>),
) {
    let letter = |text: &String| vec![Letter { file: None, text: text.clone() }];
    // Where words, answers and boards are typed, pasted text is the mode's own unless it is a code.
    let takes_text = matches!(mode.get(), Mode::Millionaire | Mode::Exchange | Mode::Sandbox);
    let pasted = inputs.iter().filter_map(|input| if let Input::Paste(text) = input { Some(text) } else { None });
    let pasted = pasted.filter(|text| !takes_text || is_code(text));
    let sent = codes.read().map(|code| match code {
        OpenCode::Typed(text) => (letter(text), false),
        OpenCode::Link(text) => (letter(text), true),
        OpenCode::Files(letters) => (letters.clone(), false),
    });
    let in_view = if let Place::Results(pack) = &trail.here { Some(pack) } else { None };
    for (letters, is_link) in pasted.map(|text| (letter(text), false)).chain(sent) {
        let is_astray =
            |it: &Letter| in_view.is_some() && Pack::find(&it.text).is_none() && !code::looks_like(&it.text);
        if letters.iter().any(|letter| letter.has_results() || is_astray(letter)) {
            let intake = player.packs.receive(&letters, in_view);
            go.write_batch(intake.pack.clone().filter(|_| in_view.is_none()).map(Place::Results).map(Go::To));
            tell(intake, in_view.is_some(), &mut notices);
            continue;
        }
        for Letter { text, .. } in &letters {
            match place_of(text) {
                Ok(place) => {
                    // Only the last of several is gone to, and all are kept.
                    if let Place::Pack(pack) = &place {
                        player.packs.open(pack, false);
                    }
                    go.write(Go::To(place));
                }
                // It stays until it is read, as the player may have looked away while the page loaded.
                Err(why) if is_link => {
                    let lines = vec![(Tone::Refusal, capitalised(why)), (Tone::News, say!("link-failed-advice"))];
                    notices.report = Some((say!("link-failed"), lines));
                }
                Err(why) => notices.refuse(why),
            }
        }
    }
}

/// Whether pasted text is a board's, a pack's or a result's code, and so no mode's own.
pub fn is_code(text: &str) -> bool {
    code::looks_like(text) || Letter { file: None, text: text.into() }.has_codes()
}

fn place_of(text: &str) -> Result<Place, String> {
    match Pack::find(text) {
        Some(pack) => pack.map(Place::Pack).map_err(|error| error.to_string()),
        None => {
            let game = link::decode(text).map_err(|error| error.to_string())?;
            Ok(Place::Game(Opening::Game(Box::new(game), Origin::Outside)))
        }
    }
}

fn tell(Intake { added, repeated, elsewhere, refusals, pack }: Intake, is_at_table: bool, notices: &mut Notices) {
    let totals = say!("results-added", added, repeated);
    if refusals.is_empty() && elsewhere.is_empty() {
        return if is_at_table { notices.tell(totals) } else { notices.tell_on_arrival(totals) };
    }
    let advice = pack.is_none().then(|| say!("results-need-pack"));
    let news = elsewhere.into_iter().chain(advice).map(|line| (Tone::News, line));
    let lines = [(Tone::News, totals)].into_iter().chain(refusals.into_iter().map(|line| (Tone::Refusal, line)));
    notices.report = Some((say!("results"), lines.chain(news).collect()));
}
