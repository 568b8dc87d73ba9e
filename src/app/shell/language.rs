//! Keeps the language to the options, or else to the system's.

use bevy::prelude::*;

use super::{Notices, Player, platform};
use crate::store::{Options, Store};
use crate::words::{Language, say};

#[derive(Resource, Default)]
pub struct SystemLanguage(pub Language);

impl SystemLanguage {
    /// Asks the system, and chooses the language early enough for what goes wrong while the profile is read.
    pub fn adopt(store: &Store) -> Self {
        let system = Language::preferred(platform::languages());
        store.load::<Options>().ok().flatten().and_then(|options| options.language).unwrap_or(system).choose();
        Self(system)
    }
}

/// The language on the screen. Whatever keeps words that are not `Localised` watches it for changes.
#[derive(Resource, Default, PartialEq)]
pub struct Spoken(pub Language);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguage>().insert_resource(Spoken(crate::words::language()));
    app.add_systems(First, follow_options);
}

fn follow_options(
    (mut player, system, mut spoken): (ResMut<Player>, Res<SystemLanguage>, ResMut<Spoken>),
    (mut window, mut notices): (Query<&mut Window>, ResMut<Notices>),
) {
    let language = player.options.language.unwrap_or(system.0);
    language.choose();
    if spoken.set_if_neq(Spoken(language)) {
        window.iter_mut().for_each(|mut window| window.title = say!("dollar-game"));
        (notices.new, notices.shown) = (None, None);
        // What could not be saved is tried again, and so explained again.
        player.catch_up();
    }
}
