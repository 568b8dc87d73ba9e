//! Keeps the browser's history in step with the [`Trail`].

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPostUpdateSet};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::EndFrame;
use crate::app::shell::{Go, Panes, Place, Playing, Trail, bookmark};
use crate::dollar::formats::link;
use crate::player::dollar::{Opening, Origin};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = showPlace)]
    fn show_place(entry: &str);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, report.after(EguiPostUpdateSet::ProcessOutput).before(EndFrame));
}

fn report(
    (trail, playing, panes): (Res<Trail>, Option<Res<Playing>>, Res<Panes>),
    mut context: Single<&mut EguiContext>,
    mut last: Local<Option<(bool, Option<u32>)>>,
) {
    let ctx = context.get_mut();
    let is_covered = panes.console || ctx.any_popup_open() || ctx.memory(|memory| memory.top_modal_layer().is_some());
    let number =
        playing.and_then(|playing| playing.number().filter(|_| !playing.keeps_title() && playing.pack().is_none()));
    if last.replace((is_covered, number)) == Some((is_covered, number)) && !trail.is_changed() {
        return;
    }
    // A game that has been saved since it was opened is now the library's.
    let saved = number.map(|number| Place::Game(Opening::Number(number)));
    let here = saved.as_ref().unwrap_or(&trail.here);
    let code = match here {
        Place::Game(Opening::Game(game, Origin::Outside)) => link::encode(game),
        Place::Pack(pack) => pack.code().to_owned(),
        _ => String::new(),
    };
    let marks: Vec<_> = trail.behind().iter().chain([here]).map(bookmark::of).collect();
    show_place(&json!({ "trail": marks, "isCovered": is_covered, "code": code }).to_string());
}

/// How to get to the entry of the history that has these bookmarks, unless that is here.
pub(super) fn way_to(marks: &str, trail: &Trail) -> Option<Go> {
    bookmark::way_to(&serde_json::from_str::<Vec<String>>(marks).ok()?, trail)
}
