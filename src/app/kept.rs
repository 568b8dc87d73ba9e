//! Resources that are loaded from the store at the start, and saved in the background after every change.

use bevy::prelude::*;

use super::job::Job;
use super::overlays::{Notices, Retry};
use super::pace::Pace;
use super::shell::Data;
use super::window::Closing;
use crate::store::{Document, Store, StoreError};

/// Saves are at least this many seconds apart, so that a burst of moves is not a burst of writes.
const LEAST_GAP: f64 = 0.3;

pub trait Keepable: Document + Default + Clone + PartialEq + Send + Sync + 'static {}
impl<T: Document + Default + Clone + PartialEq + Send + Sync + 'static> Keepable for T {}

/// Folds what another running copy has saved (the last) into our value (the first), given what both started from.
type Merge<T> = Option<fn(&mut T, &T, T)>;

#[derive(Resource, Deref, DerefMut)]
pub struct Kept<T: Keepable> {
    #[deref]
    value: T,
    /// What the file held when it was last read or written.
    stored: T,
    merge: Merge<T>,
    is_dirty: bool,
    saving: Option<Job<Option<Result<Saved<T>, StoreError>>>>,
    next_save: f64,
    failure: Option<StoreError>,
}

struct Saved<T> {
    written: T,
    /// What another copy had saved meanwhile.
    theirs: Option<T>,
}

/// Where kept resources are saved, in `Last`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Keeping;

/// Adds `Kept<T>`. Without a `merge`, the later of two running copies' saves wins.
pub fn keep<T: Keepable>(app: &mut App, merge: Merge<T>) {
    let value = app.world().resource::<Data>().load::<T>().unwrap_or_else(|error| {
        app.world_mut().resource_mut::<Notices>().fail(error);
        None
    });
    let (value, is_dirty) = (value.unwrap_or_default(), false);
    app.insert_resource(Kept {
        stored: value.clone(),
        value,
        merge,
        is_dirty,
        saving: None,
        next_save: 0.0,
        failure: None,
    });
    app.add_systems(Last, save_changes::<T>.in_set(Keeping));
}

/// A merge for a struct of independent fields: each one that we haven't changed takes the other copy's value.
pub fn by_field<T: Keepable>(ours: &mut T, before: &T, theirs: T) {
    let [Ok(mut merged), Ok(before), Ok(theirs)] = [&*ours, before, &theirs].map(serde_json::to_value) else { return };
    for (name, field) in merged.as_object_mut().into_iter().flatten().filter(|(name, field)| **field == before[name]) {
        *field = theirs[name].clone();
    }
    if let Ok(merged) = serde_json::from_value(merged) {
        *ours = merged;
    }
}

impl<T: Keepable> Kept<T> {
    fn start_saving(&mut self, store: Store) {
        self.is_dirty = false;
        if self.value == self.stored {
            return;
        }
        let (mut ours, stored, merge) = (self.value.clone(), self.stored.clone(), self.merge);
        self.saving = Some(Job::once(move || {
            let mut theirs = None;
            let written = store.update(|on_disk: &mut T| {
                if let Some(merge) = merge.filter(|_| *on_disk != stored) {
                    merge(&mut ours, &stored, theirs.insert(on_disk.clone()).clone());
                }
                *on_disk = ours;
            })?;
            Ok(Saved { written, theirs })
        }));
    }

    /// Takes in the outcome of the save under way, if it has one. Returns a failure unless it has been told already.
    fn poll(&mut self, pace: &mut Pace) -> Option<StoreError> {
        let outcome = self.saving.as_mut()?.poll(pace)?.0?;
        self.saving = None;
        match outcome {
            Ok(Saved { written, theirs }) => {
                if let (Some(merge), Some(theirs)) = (self.merge, theirs) {
                    merge(&mut self.value, &self.stored, theirs);
                }
                (self.stored, self.failure) = (written, None);
                None
            }
            Err(error) => (self.failure.replace(error.clone()).as_ref() != Some(&error)).then_some(error),
        }
    }

    /// Saves now, and waits for it.
    fn flush(&mut self, store: &Store, pace: &mut Pace) -> Option<StoreError> {
        let mut finish = |kept: &mut Self| {
            while kept.saving.is_some() {
                kept.poll(pace);
                std::thread::yield_now();
            }
        };
        finish(self);
        self.failure = None;
        self.start_saving(store.clone());
        finish(self);
        self.failure.clone()
    }
}

fn save_changes<T: Keepable>(
    mut kept: ResMut<Kept<T>>,
    (data, time): (Res<Data>, Res<Time<Real>>),
    mut retries: MessageReader<Retry>,
    (mut closing, mut notices, mut pace): (ResMut<Closing>, ResMut<Notices>, ResMut<Pace>),
) {
    let (now, is_changed) = (time.elapsed_secs_f64(), kept.is_changed());
    let kept = kept.bypass_change_detection();
    kept.is_dirty |= is_changed;
    let failure = if retries.read().count() > 0 || closing.is_asked() {
        kept.flush(&data, &mut pace)
    } else {
        if kept.is_dirty && kept.saving.is_none() && now >= kept.next_save {
            kept.start_saving(data.0.clone());
            kept.next_save = if kept.saving.is_some() { now + LEAST_GAP } else { now };
        }
        if kept.is_dirty {
            pace.wake_in((kept.next_save - now) as f32);
        }
        kept.poll(&mut pace)
    };
    if let Some(failure) = failure {
        notices.fail_to_save(failure);
        closing.hold();
        pace.wake();
    }
}
