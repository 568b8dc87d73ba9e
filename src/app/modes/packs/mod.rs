//! Packs: the list of them, the road of one, and the table of its results.

mod grid;
mod list;
mod results;
mod road;

use bevy::prelude::*;
pub use list::plugin as list_plugin;
pub use results::plugin as results_plugin;
pub use road::plugin as road_plugin;

use crate::app::shell::{Go, Pace, Place, Player, Trail};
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
