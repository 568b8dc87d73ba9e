//! The commands that open the window.

use std::path::PathBuf;

use super::{Failure, source};
use crate::dollar::formats::Reading;

/// On the game or pack that `source` names, or else on the menu.
pub fn open(source: Option<&str>, reading: &Reading, data_dir: Option<PathBuf>) -> Result<(), Failure> {
    #[cfg(windows)]
    super::windows_console::close_if_alone();
    read_and_open(source, reading, data_dir).inspect_err(alert)
}

fn alert(failure: &Failure) {
    match failure {
        #[cfg(feature = "gui")]
        Failure::BadInput(message) | Failure::Other(message) => crate::app::alert_if_unread(message),
        _ => {}
    }
}

fn read_and_open(source: Option<&str>, reading: &Reading, data_dir: Option<PathBuf>) -> Result<(), Failure> {
    let sourced =
        source.map(|source| source::read_games(&[source.into()], reading, data_dir.as_deref())).transpose()?;
    let mut sourced = sourced.unwrap_or_default().into_iter();
    let (first, pack) = match sourced.next() {
        Some(source::Sourced { pack: Some((pack, _)), .. }) => (None, Some(pack)),
        Some(_) if sourced.len() > 0 => {
            return Err(Failure::BadInput(
                "a chapter is several games; `pack make` joins them into a pack to play".into(),
            ));
        }
        one => (one.map(|it| (it.found.game, it.found.number)), None),
    };
    #[cfg(feature = "gui")]
    return crate::app::run(crate::store::Store::on_disk(data_dir), first, pack).map_err(Failure::Other);
    #[cfg(not(feature = "gui"))]
    {
        drop((first, pack));
        Err(Failure::Other("this build has no window; build without --no-default-features for one".into()))
    }
}
