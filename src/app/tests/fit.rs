//! Every screen and panel fits the smallest windows, in both languages.

use std::collections::BTreeSet;

use bevy_egui::egui::{self, Rect, vec2};

use super::rig::Rig;
use super::tour::{Text, painted, tour};
use crate::app::shell::Player;
use crate::words::Language;

/// Glyphs' boxes are a little larger than their ink.
const SLACK: f32 = 2.5;
/// A longer run of letters is a code or a path, which has to break somewhere.
const LONGEST_WORD: usize = 24;

fn has_broken_word(galley: &egui::Galley) -> bool {
    let letters = |text: &mut dyn Iterator<Item = char>| text.take_while(char::is_ascii_alphanumeric).count();
    galley.rows.windows(2).filter(|rows| !rows[0].ends_with_newline).any(|rows| {
        let (before, after) = (letters(&mut rows[0].text().chars().rev()), letters(&mut rows[1].text().chars()));
        before > 0 && after > 0 && before + after <= LONGEST_WORD
    })
}

/// What is wrong with the text. Only what scrolls has a clip of its own, and may run past it up or down.
fn fault_of(text: &Text, others: &[Text], window: Rect) -> Option<String> {
    let (ink, room) = (text.ink.shrink(SLACK), text.clip.intersect(window));
    let seen = |text: &Text| text.ink.shrink(SLACK).intersect(text.clip);
    let covers = |other: &&Text| {
        other.layer == text.layer
            && other.galley.text() != text.galley.text()
            && seen(other).intersect(seen(text)).is_positive()
    };
    Some(match () {
        () if text.galley.elided => "cut short".into(),
        () if has_broken_word(&text.galley) => "a word is broken".into(),
        () if !ink.is_positive() => return None,
        () if ink.left() < room.left() || ink.right() > room.right() => "cut off at the side".into(),
        () if room == window && !window.contains_rect(ink) => "out of the window".into(),
        () => format!("under {:?}", others.iter().find(covers)?.galley.text()),
    })
}

fn faults_at(width: u32, height: u32, scale: f32, language: Language) -> BTreeSet<String> {
    let (mut rig, mut faults) = (Rig::new(), BTreeSet::new());
    let options = &mut rig.app.world_mut().resource_mut::<Player>().into_inner().options;
    (options.language, options.scale, options.reduced_motion) = (Some(language), scale, true);
    rig.resize(width, height);
    rig.settle();
    let window = Rect::from_min_size(egui::Pos2::ZERO, vec2(width as f32, height as f32) / scale);
    tour(&mut rig, |rig, _| {
        let (mode, texts) = (rig.mode(), painted(rig));
        for (place, text) in texts.iter().enumerate() {
            let fault = fault_of(text, &texts[place + 1..], window);
            faults.extend(fault.map(|fault| format!("{mode:?}: {:?}: {fault}", text.galley.text())));
        }
        for (label, rect, _) in rig.widgets().into_iter().filter(|(.., is_button)| *is_button) {
            let is_in_reach = rect.min.x >= 0.0 && rect.max.x <= width as f32;
            faults.extend((!is_in_reach).then(|| format!("{mode:?}: {label:?}: out of reach")));
        }
    });
    faults
}

fn assert_fits(width: u32, height: u32, scale: f32) {
    let faults = Vec::from_iter(Language::ALL.into_iter().flat_map(|it| faults_at(width, height, scale, it)));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn on_a_short_phone() {
    assert_fits(360, 560, 1.0);
}

#[test]
fn on_a_phone_on_its_side() {
    assert_fits(640, 340, 1.0);
    assert_fits(750, 340, 1.0);
}

#[test]
fn at_twice_the_size() {
    assert_fits(1280, 720, 2.0);
}

#[test]
fn on_a_laptop() {
    assert_fits(1180, 720, 1.0);
}

#[test]
fn a_board_keeps_its_way_up_as_it_is_won() {
    let mut rig = Rig::new();
    rig.resize(360, 620);
    rig.keys("Return");
    let is_upright = |rig: &mut Rig| {
        rig.frames(30);
        (rig.person(0).x - rig.person(1).x).abs() < 1.0
    };
    let before = is_upright(&mut rig);
    rig.keys("0 Up");
    assert!(rig.session().is_won() && is_upright(&mut rig) == before);
}
