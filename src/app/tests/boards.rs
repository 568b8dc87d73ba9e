//! Every mode with a board reads the same input alike, and shows limits and reasons.

use bevy::prelude::*;

use super::rig::Rig;
use crate::app::board::{Mark, OnField};
use crate::app::shell::{Mode, Place};
use crate::app::theme::Author;
use crate::dollar::testing::insurance_level;
use crate::dollar::{campaign, reasons};
use crate::player::dollar::Opening;

fn at_level(id: &str) -> Rig {
    let mut rig = Rig::new();
    rig.go(Place::level(campaign::find(id).unwrap()));
    rig
}

/// How far each person has been raised: their tally, or the dollars placed on them.
fn heights(rig: &mut Rig) -> Vec<i64> {
    let heights = if rig.mode() == Mode::Game { rig.session().tallies().to_vec() } else { rig.values() };
    heights[..5].to_vec()
}

#[test]
fn the_same_input_raises_and_lowers_the_same_person_on_every_board() {
    let held_click = |key| {
        move |rig: &mut Rig| {
            rig.hold(key, true);
            rig.click(rig.person(3));
            rig.hold(key, false);
        }
    };
    let inputs: [(&dyn Fn(&mut Rig), i64); 12] = [
        (&|rig| rig.keys("3 Up"), 1),
        (&held_click("Ctrl"), 0),
        (&|rig| rig.keys("Ctrl+z"), 1),
        (&|rig| rig.keys("Ctrl+Shift+z"), 0),
        (&|rig| rig.click(rig.person(3)), 1),
        (&held_click("Shift"), 0),
        (&|rig| rig.wheel(rig.person(3), 1), 1),
        (&|rig| rig.drag_with(MouseButton::Right, rig.person(3), rig.person(3)), 0),
        (&|rig| rig.swipe(rig.person(3), rig.person(3) - 40.0 * Vec2::Y), 1),
        (&|rig| rig.swipe(rig.person(3), rig.person(3) + 40.0 * Vec2::Y), 0),
        (&|rig| rig.keys("Right Right Right Right Up"), 1),
        (&|rig| rig.keys("z"), 0),
    ];
    let limited = Place::level(campaign::find("bell").unwrap());
    for place in [Place::Game(Opening::Number(4)), limited, Place::Insurance(insurance_level(1))] {
        let mut rig = Rig::new();
        rig.go(place.clone());
        for (number, (input, height)) in inputs.iter().enumerate() {
            input(&mut rig);
            assert_eq!(heights(&mut rig), [0, 0, 0, *height, 0], "input {number} in {:?}", rig.mode());
        }
    }
}

#[test]
fn a_limit_is_explained_on_pointing_and_a_forbidden_move_says_why() {
    let mut rig = at_level("scales");
    rig.point(rig.person(5));
    rig.settle();
    rig.assert_shows("Finn · Padlocked");
    assert!(rig.resource::<OnField>().preview.is_empty());
    rig.click(rig.person(5));
    rig.assert_shows("Finn is padlocked");
    rig.keys("0 Up Up");
    rig.assert_shows("Abe may give only once");
    let outline = rig.resource::<crate::app::input::access::Outline>();
    assert!(outline.entries.iter().filter_map(|entry| entry.node.label()).any(|it| it.contains(", Padlocked")));
}

#[test]
fn on_a_level_with_limits_return_names_its_cost_and_then_solves_and_space_pauses() {
    let mut rig = at_level("bell");
    rig.keys("`");
    rig.enter("take 0");
    rig.keys("Esc Right Return");
    rig.assert_shows("Solve costs this board's third star");
    rig.keys("Return");
    rig.until_shown("Fewest, proven");
    rig.keys("Space");
    rig.frames(200);
    assert!(!rig.session().is_won());
    rig.keys("Space");
    rig.until_shown("Solved for you in 6 moves");
}

#[test]
fn a_reason_is_shown_on_the_board_with_the_ghost_of_its_dead_end() {
    let mut rig = at_level("bell");
    for step in reasons::chain(&campaign::find("bell").unwrap().game.board, 6).steps {
        rig.keys("h");
        rig.until_shown("Look at");
        assert_eq!(rig.resource::<OnField>().marks[step.debtor], Mark::PointedAt);
        rig.press("Why?");
        rig.assert_shows(" must ");
        rig.frames(200);
        let on_field = rig.resource::<OnField>();
        let by = |author| on_field.notes.iter().filter(move |(_, note)| note.author == author).map(|(who, _)| *who);
        assert!(by(Author::Hint).any(|person| person == step.made.person));
        if let Some(dead_end) = step.dead_ends().last() {
            assert!(by(Author::Ghost).eq(dead_end.moves.iter().map(|made| made.person)));
            assert_eq!(on_field.marks[dead_end.stuck], Mark::Stuck);
        }
        rig.press("Play it");
    }
    rig.assert_shows("Won in 6 moves");
}

#[test]
fn the_pencil_marks_instead_of_moving_and_escape_closes_one_thing_at_a_time() {
    let mut rig = at_level("bell");
    rig.keys("l 1 Up m");
    rig.click(rig.person(2));
    rig.keys("3 Down Esc");
    let signs = Vec::from_iter(rig.resource::<OnField>().notes.iter().map(|(who, note)| format!("{who}{}", note.sign)));
    assert_eq!(signs, ["2↑", "3↓"]);
    rig.assert_shows("PLAN 1");
    rig.keys("Esc");
    rig.assert_shows("MOVES 0");
    rig.keys("l");
    rig.assert_shows("PLAN 1");
}

#[test]
fn a_stray_click_leaves_the_result_of_insurance() {
    let mut rig = at_level("insurance-lane");
    rig.keys("2 Up Return End");
    rig.click(rig.person(0));
    rig.assert_shows("Insured with $1!");
}
