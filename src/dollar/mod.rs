//! The Dollar Game's rules, and everything that can be worked out from them.

mod board;
pub use board::{Board, Move};

pub mod campaign;

pub mod coach;

mod draft;
pub use draft::{BoardError, Draft, MAX_EDGES, MAX_PEOPLE, MAX_VALUE, Person, PersonId, Point};

pub mod endless;

mod exhaustive;

pub mod generate;

pub mod greedy;

pub mod layout;

mod limits;
pub use limits::{Limits, MAX_LIMIT};

pub mod formats;

mod game;
pub use game::{Game, Par, Refiled};

mod identity;

pub mod insurance;

pub mod named;
pub mod names;

pub mod pack;

mod play;
pub use play::{Play, Record};

pub mod reasons;

mod session;
pub use session::{Help, MoveError, Session};

pub mod sketch;

pub mod sliced;

pub mod solver;

pub mod stats;

pub mod starters;

pub mod theory;

#[cfg(test)]
pub mod testing;
