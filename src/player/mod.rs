//! A player at the three games, with no window: what each command does, what counts, and what is kept.
//!
//! Each `Attempt`, and the [`sandbox::Sandbox`], takes commands and gives back events or a refusal. They record in the
//! [`Profile`], which has the one save queue.

pub mod backup;
mod change;
mod documents;
pub mod dollar;
mod drafts;
mod early_wins;
pub mod endless;
pub mod exchange;
pub mod inbox;
pub mod insurance;
mod kept;
pub mod millionaire;
pub mod packs;
mod profile;
mod queue;
pub mod sandbox;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use change::{Change, News};
pub use documents::WindowSize;
pub use profile::Profile;
pub use queue::{Pending, Trouble};
