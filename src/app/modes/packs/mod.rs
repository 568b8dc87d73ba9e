//! Packs: the list of them, the road of one, and the table of its results.

mod grid;
mod list;
mod results;
mod road;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
pub use list::plugin as list_plugin;
pub use results::plugin as results_plugin;
pub use road::plugin as road_plugin;

use crate::app::shell::{Go, Pace, Place, Player, Trail};
use crate::app::theme::{Palette, Screen, fonts, widgets};
use crate::job::Search;
use crate::player::Profile;
use crate::player::packs::Held;

/// The pack that was last removed, for Undo.
#[derive(Resource, Default)]
struct Removed(Option<Held>);

/// The pack on the screen.
fn in_view<'a>(trail: &Trail, profile: &'a Profile) -> Option<&'a Held> {
    let (Place::Pack(pack) | Place::Results(pack)) = &trail.here else { return None };
    profile.packs.get(pack.id())
}

/// Solves the boards of the pack in view, one at a time. If another copy has removed the pack, it leaves.
fn find_pars(
    (trail, mut player, mut pace): (Res<Trail>, ResMut<Player>, ResMut<Pace>),
    mut go: MessageWriter<Go>,
    mut solving: Local<Option<((u32, usize), Search)>>,
) {
    let Some(held) = in_view(&trail, &player) else {
        go.write(Go::Instead(Place::Packs));
        return;
    };
    let Some((place, game)) = held.pack.games().iter().enumerate().find(|&(place, _)| held.par(place).is_none()) else {
        return;
    };
    let id = held.pack.id();
    solving.take_if(|(board, _)| *board != (id, place));
    let (_, search) = solving.get_or_insert_with(|| ((id, place), Search::start(&game.board, &game.board.values())));
    search.poll();
    search.answer().inspect(|&verdict| player.note_pack_par(id, place, verdict.into()));
    pace.await_work();
}

/// Says what will fill a screen that has nothing on it yet.
fn show_empty(screen: &mut Screen, glyph: &str, words: &str) {
    let card = Align2::CENTER_CENTER.align_size_within_rect(vec2(460.0, 230.0).min(screen.rect.size()), screen.rect);
    let ui = &screen.paper("empty", card);
    let (palette, (above, below)) = (Palette::of(ui), ui.max_rect().split_top_bottom_at_fraction(0.33));
    widgets::put_text(ui, above, Align2::CENTER_BOTTOM, glyph, fonts::regular(52.0), palette.cyan);
    widgets::centred(ui, below, words, palette.text, 17.0);
}
