//! Thousands of seeded random inputs: no panic, and no lost save.

use std::collections::HashSet;

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::NodeId;
use strum::VariantArray;

use super::everywhere::place_of;
use super::rig::Rig;
use crate::app::input::access::{Outline, desktop};
use crate::app::shell::{Go, Mode, Place};
use crate::player::dollar::Opening;
use crate::seed::Dice;

const KEYS: &str = "0 1 2 3 4 5 9 - a c d e f g h i l m n o p r s t u v x y z é ` ? Space Return Return Return Esc Esc Tab Tab Shift+Tab b j k \
    Backspace Delete Up Up Down Down Left Right Home End PageUp F1 Ctrl+s Ctrl+z / Ctrl+g PageDown Shift+Up Shift+c \
    Ctrl+a Ctrl+d Ctrl+x";
const SIZES: [(u32, u32); 9] =
    [(0, 0), (1, 1), (40, 900), (900, 30), (390, 844), (844, 390), (800, 600), (1000, 700), (1920, 1080)];

/// AccessKit panics at anything else.
fn assert_is_a_tree(outline: &Outline) {
    let tree = desktop::tree(outline, NodeId(0), &Window::default());
    let mut reached = vec![NodeId(0)];
    reached.extend(tree.nodes.iter().flat_map(|(_, node)| node.children()));
    let mut all: Vec<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
    [&mut reached, &mut all].into_iter().for_each(|ids| ids.sort_unstable());
    assert!(reached == all && all.contains(&tree.focus) && all.len() > outline.entries.len());
}

fn fiddle(rig: &mut Rig, dice: &mut Dice) {
    let anywhere = Vec2::new(dice.below(1000) as f32, dice.below(700) as f32);
    let at = if dice.below(2) == 0 { rig.person(dice.below(6)) } else { anywhere };
    match dice.below(100) {
        0..45 => rig.burst(dice.pick::<&str>(&KEYS.split_whitespace().collect::<Vec<_>>())),
        45..60 => {
            let buttons: Vec<_> =
                rig.widgets().into_iter().filter(|(label, _, is_button)| *is_button && label != "Quit").collect();
            rig.point(buttons.get(dice.below(buttons.len())).map_or(at, |(_, rect, _)| rect.center()));
            rig.frames(1);
            [true, false].into_iter().for_each(|down| rig.button(MouseButton::Left, down));
        }
        60..70 => {
            let button = *dice.pick(&[MouseButton::Left, MouseButton::Left, MouseButton::Right]);
            rig.point(at);
            [true, false].into_iter().for_each(|down| rig.button(button, down));
        }
        70..78 => {
            rig.point(at);
            rig.button(MouseButton::Left, dice.below(2) == 0);
        }
        78..86 => rig.scroll(
            at,
            *dice.pick(&[MouseScrollUnit::Line, MouseScrollUnit::Pixel]),
            *dice.pick(&[-1.0, 1.0, 0.0, 300.0]),
        ),
        86..92 => {
            let phase = *dice.pick(&[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled]);
            rig.touch(dice.below(2) as u64, phase, at);
        }
        92..96 => {
            let &(width, height) = dice.pick(&SIZES);
            rig.resize(width, height);
        }
        96..99 => _ = rig.app.world_mut().write_message(Go::To(place_of(*dice.pick(Mode::VARIANTS)))),
        _ => _ = rig.app.world_mut().write_message(Go::To(Place::Game(Opening::Number(dice.below(15) as u32)))),
    }
    rig.frames(dice.below(3));
}

#[test]
fn random_input_never_panics_or_loses_a_save() {
    let mut visited = HashSet::new();
    for seed in 0..4 {
        let (mut rig, mut dice) = (Rig::new(), Dice::new("monkey", "", seed));
        let mut saved: Vec<(u32, usize)> = Vec::new();
        for &mode in Mode::VARIANTS {
            rig.go(place_of(mode));
            for _ in 0..90 {
                visited.insert(rig.mode());
                fiddle(&mut rig, &mut dice);
                assert_is_a_tree(rig.resource());
            }
            rig.settle();
            let library = rig.library();
            assert!(library.problems().is_empty(), "{:?}", library.problems());
            for &(number, solved) in &saved {
                let is_kept = library.entry(number).is_some_and(|entry| entry.solved >= solved);
                assert!(is_kept || library.deleted().contains(&number), "game {number} lost something");
            }
            saved = library.entries().iter().map(|entry| (entry.number, entry.solved)).collect();
        }
        assert!(rig.restart().profile().troubles().is_empty(), "something saved doesn't load");
    }
    assert_eq!(visited.len(), Mode::VARIANTS.len(), "only {visited:?}");
}
