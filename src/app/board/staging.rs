//! Puts a slideshow's picture on the field, and its words and timeline in the strip.

use bevy_egui::egui::{Ui, vec2};

use super::{Mark, OnField};
use crate::app::theme::{Author, Badge, Form, PAD, Palette, controls, widgets};
use crate::cursor::Transport;
use crate::dollar::coach::{Focus, Picture, Slideshow, mentions, tallies};
use crate::dollar::reasons::Step;
use crate::words::say;

/// What the field shows besides its people. A mode sets it afresh in each frame.
#[derive(Clone, Default, PartialEq)]
pub struct Staging {
    /// Those who move as one.
    pub group: Vec<usize>,
    /// Tallies, whose differences are the dollars that cross each road. Empty if none do.
    pub flow: Vec<i64>,
    /// Whether that is the whole of a win, and not one beat.
    pub is_whole: bool,
    /// Those whom the caption names.
    pub named: Vec<usize>,
}

impl OnField {
    pub fn show_picture(&mut self, picture: &Picture) {
        self.values.copy_from_slice(&picture.values);
        self.marks.fill(Mark::None);
        match &picture.focus {
            Focus::Nothing => {}
            Focus::Marked(people) => self.mark(people.iter().copied(), Mark::Ticked),
            Focus::Fire(people) => self.mark(people.iter().copied(), Mark::Burning),
            Focus::Reason(step) => self.show_reason(step),
            Focus::Whole(tallies) => self.show_whole(tallies.clone()),
        }
        if !picture.moves.is_empty() {
            let flow = tallies(self.values.len(), picture.moves.iter().copied());
            let movers = Vec::from_iter((0..flow.len()).filter(|&person| flow[person] != 0));
            self.mark(movers.iter().copied(), Mark::Active);
            let is_group = movers.len() > 1 && movers.iter().all(|&person| (flow[person] > 0) == (flow[movers[0]] > 0));
            (self.staging.group, self.staging.flow) = (if is_group { movers } else { Vec::new() }, flow);
        }
        self.light_names(&picture.words);
    }

    pub fn show_whole(&mut self, tallies: Vec<i64>) {
        (self.staging.flow, self.staging.is_whole) = (tallies, true);
    }

    /// The debtors, and the moves that could pay, with the dead ends struck out.
    pub fn show_reason(&mut self, step: &Step) {
        self.mark(step.debtors(), Mark::PointedAt);
        let dead_ends = step.dead_ends();
        for made in step.helps() {
            let is_ruled_out = dead_ends.iter().any(|dead_end| dead_end.moves[0] == made);
            self.notes.push((made.person, Badge::of_move("", made, is_ruled_out, Author::Hint)));
        }
    }

    pub fn light_names(&mut self, words: &str) {
        let names = self.names.iter().enumerate();
        self.staging.named = names.filter(|(_, name)| mentions(words, name)).map(|(person, _)| person).collect();
    }
}

pub fn timeline_height(form: Form) -> f32 {
    if form == Form::Tall { 34.0 } else { 24.0 }
}

/// `words` over a timeline to drag.
pub fn caption_and_timeline(strip: &Ui, show: &Slideshow, words: &str) -> Option<Transport> {
    let (room, paper, cursor) = (strip.max_rect(), Palette::of(strip).paper(), show.cursor());
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - timeline_height(Form::of(strip.ctx())));
    widgets::caption(strip, above, words, paper.panel, paper.text);
    let rail = below.shrink2(vec2(((below.width() - 640.0) / 2.0).max(PAD), 0.0));
    let picked =
        (cursor.last() > 0).then(|| controls::timeline(strip, rail, cursor.at(), cursor.last(), &say!("timeline")));
    picked.flatten().map(Transport::Seek)
}
