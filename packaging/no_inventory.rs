//! Stands in for the crate `inventory` in the published site, and collects nothing.
//!
//! bevy_egui turns on a feature by which every type of Bevy's lists itself there, with all of its reflection. Nothing
//! reads the list, as `reflect_auto_register` is off, but the linker has to keep it.

#![no_std]

use core::marker::PhantomData;

pub use Nothing::iter;

#[allow(non_camel_case_types)]
pub enum Nothing<T> {
    iter,
    Never(PhantomData<T>),
}

impl<T: 'static> IntoIterator for Nothing<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}

#[macro_export]
macro_rules! collect {
    ($($kind:tt)*) => {};
}

#[macro_export]
macro_rules! submit {
    ($($item:tt)*) => {};
}
