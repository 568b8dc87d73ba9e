//! Work in progress, of which two running copies may each have their own form. Both are then kept, as rivals.

use serde::{Deserialize, Serialize};

use crate::store::merge;

/// A browser's storage is small, so the oldest beyond this are let go.
pub const MOST_KEPT: usize = 100;

pub trait Resumable: Clone + PartialEq {
    /// Whether the two would be opened by the same choice.
    fn is_rival_of(&self, other: &Self) -> bool;

    /// Whether a rival holds no work that this lacks.
    fn covers(&self, rival: &Self) -> bool;
}

/// Latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts<T>(pub Vec<T>);

impl<T> Default for Drafts<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Resumable> Drafts<T> {
    pub fn find(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.0.iter().find(|draft| is_wanted(draft))
    }

    /// Puts `new` first in place of the draft that is `held`, and then holds that.
    pub fn replace(&mut self, held: &mut Option<T>, new: Option<T>) {
        self.0.retain(|draft| Some(draft) != held.as_ref() && Some(draft) != new.as_ref());
        self.0.splice(..0, new.clone());
        self.0.truncate(MOST_KEPT);
        *held = new;
    }

    /// The rivals of `draft`, but for the one that is `held`.
    pub fn rivals<'a>(&'a self, draft: &'a T, held: &'a Option<T>) -> impl Iterator<Item = &'a T> {
        self.0.iter().filter(move |other| Some(*other) != held.as_ref() && other.is_rival_of(draft))
    }

    /// What another copy has made of the draft that is `held`, if it has gone on with it.
    pub fn successor(&self, held: &Option<T>) -> Option<&T> {
        let held = held.as_ref().filter(|held| !self.0.contains(held))?;
        self.find(|draft| draft.is_rival_of(held))
    }

    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        merge::set(&mut self.0, &base.0, &theirs.0);
        let mut kept: Vec<T> = Vec::new();
        for draft in self.0.drain(..) {
            if !kept.iter().any(|other| other.is_rival_of(&draft) && other.covers(&draft)) {
                kept.retain(|other| !(draft.is_rival_of(other) && draft.covers(other)));
                kept.push(draft);
            }
        }
        self.0 = kept;
    }
}
