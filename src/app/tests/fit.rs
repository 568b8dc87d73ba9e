//! Every screen and panel fits the smallest windows, in both languages.

use std::collections::BTreeSet;

use bevy::input::touch::TouchPhase;
use bevy::prelude::{GlobalTransform, InheritedVisibility};
use bevy::sprite::Anchor;
use bevy_egui::egui::{self, Rect, vec2};

use super::rig::{Control, Rig};
use super::tour::{Text, painted, tour};
use crate::app::shell::{Place, Player};
use crate::app::theme::{Lettering, Typeset};
use crate::dollar::campaign;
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

fn overlaps<T>(things: &[(T, Rect)]) -> impl Iterator<Item = (&T, &T)> {
    let pairs =
        things.iter().enumerate().flat_map(|(place, one)| things[..place].iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| one.1.intersect(other.1).is_positive()).map(|(one, other)| (&one.0, &other.0))
}

/// One control may lie wholly on another, as a button does on a row.
fn overlapping_controls(rig: &mut Rig) -> Vec<String> {
    let controls =
        Vec::from_iter(rig.controls().into_iter().map(|control| (control.clone(), control.rect.shrink(1.0))));
    let holds = |outer: &Control, inner: &Control| outer.rect.expand(1.0).contains_rect(inner.rect);
    let crossing = overlaps(&controls).filter(|(a, b)| a.layer == b.layer && !holds(a, b) && !holds(b, a));
    crossing.map(|(one, other)| format!("{:?} overlaps {:?}", one.name, other.name)).collect()
}

/// The text on the field, where it lies on other such text.
fn overlapping_lettering(rig: &mut Rig) -> Vec<String> {
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Lettering, &Typeset, &Anchor, &GlobalTransform, &InheritedVisibility)>();
    let mut inks = Vec::new();
    for (lettering, Typeset(setting), anchor, at, shown) in texts.iter(world) {
        let Some(setting) = setting.as_ref().filter(|_| shown.get()) else { continue };
        let middle = at.translation().truncate() - anchor.0 * setting.size;
        let ink = setting.glyphs.iter().fold(Rect::NOTHING, |ink, glyph| {
            let [min, max] = [glyph.place.min, glyph.place.max].map(|it| egui::pos2(middle.x + it.x, it.y - middle.y));
            ink.union(Rect::from_min_max(min, max))
        });
        inks.push((&lettering.words, ink.shrink(0.5)));
    }
    overlaps(&inks).map(|(one, other)| format!("{one:?} lies on {other:?}")).collect()
}

fn rig_at(width: u32, height: u32, scale: f32, language: Language) -> Rig {
    let mut rig = Rig::new();
    let options = &mut rig.app.world_mut().resource_mut::<Player>().into_inner().options;
    (options.language, options.scale, options.reduced_motion) = (Some(language), scale, true);
    rig.resize(width, height);
    rig.settle();
    rig
}

fn faults_at(width: u32, height: u32, scale: f32, language: Language) -> BTreeSet<String> {
    let (mut rig, mut faults) = (rig_at(width, height, scale, language), BTreeSet::new());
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
        let others = overlapping_controls(rig).into_iter().chain(overlapping_lettering(rig));
        faults.extend(others.map(|fault| format!("{mode:?}: {fault}")));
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
fn every_number_and_name_of_every_level_can_be_read_on_a_phone() {
    let mut faults = Vec::new();
    for (width, height) in [(360, 560), (640, 340)] {
        let mut rig = rig_at(width, height, 1.0, Language::ALL[0]);
        for level in campaign::levels() {
            rig.go(Place::level(level));
            let name = level.name();
            faults.extend(overlapping_lettering(&mut rig).iter().map(|fault| format!("{width}: {name}: {fault}")));
            rig.keys("Esc");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_swipe_that_starts_on_a_number_box_scrolls_and_leaves_the_number() {
    let mut rig = rig_at(640, 340, 1.0, Language::ALL[0]);
    rig.keys("s g");
    let number = |rig: &mut Rig| rig.controls().into_iter().find(|control| control.number.is_some()).unwrap();
    let before = number(&mut rig);
    let at = bevy::math::Vec2::new(before.rect.center().x, before.rect.center().y);
    rig.touch(0, TouchPhase::Started, at);
    (1..=3).for_each(|step| rig.touch(0, TouchPhase::Moved, at.with_y(at.y - 10.0 * step as f32)));
    rig.frames(2);
    let after = number(&mut rig);
    assert!(after.rect.bottom() < before.rect.bottom() - 15.0, "{:?} to {:?}", before.rect, after.rect);
    assert_eq!((after.name, after.number), (before.name, before.number));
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
