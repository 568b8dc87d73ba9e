//! The modes, tested by feeding input to the real plugins with no GPU.

mod coach;
mod everywhere;
mod exchange;
mod game;
mod library;
mod millionaire;
mod monkey;
mod rig;
mod saved;
