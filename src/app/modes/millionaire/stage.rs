//! The goal, the word as tiles, and what it is worth.

use bevy_egui::egui::{Align2, Rect, Ui};

use super::{MillionaireState, Tone, tiles};
use crate::app::theme::Palette;
use crate::app::theme::reading::{self, Cue};
use crate::app::theme::widgets::{self, centred, put_figure};
use crate::millionaire::{Letters, Value, Word, primes};
use crate::text::grouped;
use crate::words::say;

/// The height of the bands that grow and shrink, at their usual size, and of the caption, which doesn't.
const HEIGHT: f32 = 288.0;
const CAPTION: f32 = 42.0;

/// What is on the stage, whichever way of playing put it there.
pub(super) struct OnStage<'a> {
    pub letters: &'a Letters,
    pub target: Option<u32>,
    /// Coming close counts for nothing.
    pub must_be_exact: bool,
    pub aim: String,
    pub figure: String,
    pub word: &'a str,
    pub is_typing: bool,
    pub is_won: bool,
    pub caption: (String, Tone),
}

impl<'a> OnStage<'a> {
    /// For a target that the word being typed must make exactly.
    pub fn exact(state: &'a MillionaireState, target: u32, aim: String, caption: (String, Tone)) -> Self {
        let (word, letters) = (state.typed().trim_end(), state.letters());
        let fault = word.parse::<Word>().err().filter(|_| !word.is_empty());
        Self {
            letters,
            target: Some(target),
            must_be_exact: true,
            aim,
            figure: grouped(target),
            word,
            is_typing: !word.is_empty(),
            is_won: false,
            caption: fault.map_or(caption, |why| (why.to_string(), Tone::Bad)),
        }
    }

    /// See [`Letters::still_wanted`].
    pub fn wanted(&self) -> Option<Result<u32, usize>> {
        self.target.map(|target| self.letters.still_wanted(self.word, target))
    }

    /// Whether this letter could be part of an exact word: where only those count, as the next letter.
    pub fn is_lit(&self, letter: char) -> bool {
        let rest = if self.must_be_exact && self.is_typing { self.wanted().and_then(Result::ok) } else { self.target };
        rest.zip(self.letters.value(letter)).is_some_and(|(rest, value)| rest.is_multiple_of(value.into()))
    }

    /// The line under the word's value.
    fn detail(&self, value: &Value) -> String {
        match self.wanted().filter(|_| self.must_be_exact && self.is_typing) {
            Some(Ok(1)) => say!("wanted-nothing"),
            Some(Ok(rest)) => {
                let factors: Vec<String> = primes(rest).iter().map(u32::to_string).collect();
                say!("wanted-still", factors = factors.join(" × "))
            }
            Some(Err(at)) => {
                let letter: String = self.word.chars().skip(at).take(1).collect();
                let rest = self.target.and_then(|target| self.letters.still_wanted(&self.word[..at], target).ok());
                say!("wanted-misfit", letter = letter.to_uppercase(), rest = rest.unwrap_or(1))
            }
            None => {
                let gap = self.target.map(|target| format!("  ·  {}", value.gap(&target.into())));
                value.factors() + &gap.unwrap_or_default()
            }
        }
    }
}

/// A `remark` on what was just done takes the caption's place.
pub(super) fn show(ui: &mut Ui, on_stage: &OnStage, remark: Option<&(String, Tone)>) {
    let (palette, room) = (Palette::of(ui), ui.max_rect());
    let unit = ((room.height() - CAPTION) / HEIGHT).clamp(0.4, 1.3);
    let mut top = room.center().y - (HEIGHT * unit + CAPTION) / 2.0;
    let mut band = |height: f32| {
        top += height * unit;
        Rect::from_x_y_ranges(room.x_range(), top - height * unit..=top)
    };
    let aim = band(22.0);
    reading::annotate(&centred(ui, aim, &on_stage.aim, palette.muted, 16.0), |node| node.set_hidden());
    let figure = band(58.0);
    put_figure(ui, figure, Align2::CENTER_CENTER, &on_stage.figure, 50.0 * unit, palette.gold);
    reading::news(ui, aim.union(figure), "figure", &format!("{} {}", on_stage.aim, on_stage.figure));
    let ball_room = band(38.0);
    if let Some(target) = on_stage.target {
        tiles::balls(ui, ball_room, on_stage, target);
    }
    tiles::word(ui, band(92.0), on_stage);

    let (product, detail) = (band(40.0), band(24.0));
    if let Ok(word) = on_stage.word.parse() {
        let value = on_stage.letters.score(&word).value;
        put_figure(ui, product, Align2::CENTER_CENTER, &format!("= {}", grouped(&value)), 30.0 * unit, palette.text);
        reading::news(ui, product, "product", &format!("{} = {}", on_stage.word.to_uppercase(), grouped(&value)));
        Cue::News.give(&centred(ui, detail, &on_stage.detail(&value), palette.muted, 16.0));
    }
    let ((words, tone), paper) = (remark.unwrap_or(&on_stage.caption), palette.paper());
    let ink = match tone {
        Tone::Plain => paper.text,
        Tone::Good => paper.good,
        Tone::Bad => paper.bad,
    };
    let room = band(14.0 + CAPTION / unit);
    widgets::caption(ui, room, words, paper.panel, ink);
}
