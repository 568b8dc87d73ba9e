//! Resources that are loaded from the store at the start, and saved soon after every change.

use bevy::prelude::*;

use super::overlays::{Notices, Retry};
use super::pace::Pace;
use super::shell::Data;
use super::window::Closing;
use crate::store::{Document, StoreError};

/// Changes are gathered for this many seconds, so that a burst of moves is one write.
const DELAY: f64 = 0.4;

pub trait Keepable: Document + Default + Clone + PartialEq + Send + Sync + 'static {}
impl<T: Document + Default + Clone + PartialEq + Send + Sync + 'static> Keepable for T {}

#[derive(Resource, Deref, DerefMut)]
pub struct Kept<T: Keepable> {
    #[deref]
    value: T,
    stored: T,
    merge: Option<fn(&mut T, T)>,
    due: Option<f64>,
    failure: Option<String>,
}

/// Where kept resources are saved, in `Last`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keeping;

/// Adds `Kept<T>`. If another running copy has saved meanwhile, `merge` folds its value into ours;
/// without one, the later save wins.
pub fn keep<T: Keepable>(app: &mut App, merge: Option<fn(&mut T, T)>) {
    let value = app.world().resource::<Data>().load::<T>().unwrap_or_else(|error| {
        app.world_mut().resource_mut::<Notices>().fail(error);
        None
    });
    let value = value.unwrap_or_default();
    app.insert_resource(Kept { stored: value.clone(), value, merge, due: None, failure: None });
    app.add_systems(Last, save_when_due::<T>.in_set(Keeping));
}

impl<T: Keepable> Kept<T> {
    fn save(&mut self, data: &Data) -> Result<(), StoreError> {
        self.stored = data.update(|on_disk: &mut T| {
            if let Some(merge) = self.merge.filter(|_| *on_disk != self.stored) {
                merge(&mut self.value, on_disk.clone());
            }
            on_disk.clone_from(&self.value);
        })?;
        Ok(())
    }
}

fn save_when_due<T: Keepable>(
    mut kept: ResMut<Kept<T>>,
    data: Res<Data>,
    time: Res<Time<Real>>,
    mut retries: MessageReader<Retry>,
    mut closing: ResMut<Closing>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    let (now, changed) = (time.elapsed_secs_f64(), kept.is_changed());
    let kept = kept.bypass_change_detection();
    if changed && kept.due.is_none() && kept.value != kept.stored {
        kept.due = Some(now + DELAY);
    }
    if (retries.read().count() > 0 || closing.is_asked()) && kept.value != kept.stored {
        (kept.due, kept.failure) = (Some(now), None);
    }
    match kept.due {
        Some(due) if due > now => pace.wake_in((due - now) as f32),
        Some(_) => {
            let failure = kept.save(&data).err().map(|error| error.to_string());
            // The same failure is told once, not after every move.
            if let Some(failure) = failure.as_ref().filter(|_| failure != kept.failure) {
                notices.fail_to_save(failure);
                closing.hold();
                pace.wake();
            }
            (kept.due, kept.failure) = (None, failure);
        }
        None => {}
    }
}
