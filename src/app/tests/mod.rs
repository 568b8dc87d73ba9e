//! The modes, tested by feeding input to the real plugins with no GPU.

mod backup;
mod boards;
mod calendar;
mod cases;
mod coach;
mod console;
mod echoes;
mod endless;
mod everywhere;
mod exchange;
mod floors;
mod focus;
mod fonts;
mod game;
mod languages;
mod layouts;
mod library;
mod millionaire;
mod monkey;
mod rig;
mod saved;
mod speech;
mod theory;
mod thinking;
mod unsaved;
mod watching;
