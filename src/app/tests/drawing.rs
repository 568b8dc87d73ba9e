//! Drawing in the sandbox: strokes, the selection, the text pane and Deal.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::rig::{Clipboard, Rig};
use crate::app::board::{Mark, OnField};
use crate::app::modes::sandbox::Editor;
use crate::app::shell::{Field, Mode, Place};
use crate::dollar::sketch::listing;
use crate::dollar::{Draft, Game, Limits, formats};

const ROW: [Vec2; 3] = [Vec2::new(250.0, 250.0), Vec2::new(400.0, 250.0), Vec2::new(550.0, 250.0)];
const NOWHERE: Vec2 = Vec2::new(850.0, 480.0);

fn draft(rig: &Rig) -> &Draft {
    rig.resource::<Editor>().sketch().draft()
}

fn text(rig: &Rig) -> String {
    listing::write(draft(rig)).trim().replace("\n\n", "\n").replace('\n', "; ")
}

fn marked(rig: &Rig, mark: Mark) -> Vec<usize> {
    let marks = &rig.resource::<OnField>().marks;
    (0..marks.len()).filter(|&person| marks[person] == mark).collect()
}

fn open() -> Rig {
    let mut rig = Rig::new();
    rig.keys("s");
    rig.pause();
    rig
}

/// Three in a row, by a click and two strokes that are a little off.
fn draw_row() -> Rig {
    let mut rig = open();
    rig.click(ROW[0]);
    rig.drag(ROW[0], ROW[1] + Vec2::new(0.0, 6.0));
    rig.drag(ROW[1], ROW[2] + Vec2::new(5.0, -6.0));
    rig.pause();
    rig
}

fn box_first_two(rig: &mut Rig) {
    rig.drag(ROW[0] - 70.0, ROW[1] + 60.0);
}

fn tap(rig: &mut Rig, at: Vec2) {
    rig.pause();
    rig.swipe(at, at);
}

#[test]
fn strokes_into_empty_space_add_connected_people_in_line_and_in_step() {
    let mut rig = draw_row();
    assert_eq!(text(&rig), "0 = 0; 1 = 0; 2 = 0; 0 - 1; 1 - 2");
    let [a, b, c] = [0, 1, 2].map(|person| Vec2::from(draft(&rig).people[person].position));
    assert_eq!((b - a, b.y), (c - b, a.y));
    // Too near somebody for a newcomer; back onto the start; and off the field.
    rig.drag(ROW[0], ROW[2] + Vec2::new(0.0, -55.0));
    rig.drag(ROW[0], ROW[0] + Vec2::new(0.0, -50.0));
    rig.drag(ROW[0], Vec2::new(250.0, 690.0));
    assert_eq!(text(&rig), "0 = 0; 1 = 0; 2 = 0; 0 - 1; 1 - 2; 0 - 2");
    rig.keys("z z");
    assert_eq!(text(&rig), "0 = 0; 1 = 0; 0 - 1");
}

#[test]
fn escape_or_a_second_finger_abandons_a_stroke() {
    let mut rig = draw_row();
    rig.point(ROW[0]);
    rig.button(MouseButton::Left, true);
    rig.point(NOWHERE);
    rig.keys("Esc");
    rig.button(MouseButton::Left, false);
    rig.settle();
    for (finger, phase, at) in [
        (0, TouchPhase::Started, ROW[0]),
        (0, TouchPhase::Moved, NOWHERE),
        (1, TouchPhase::Started, ROW[2]),
        (0, TouchPhase::Ended, NOWHERE),
        (1, TouchPhase::Ended, ROW[2]),
    ] {
        rig.touch(finger, phase, at);
    }
    rig.settle();
    assert_eq!((rig.mode(), draft(&rig).people.len(), rig.resource::<OnField>().band), (Mode::Sandbox, 3, None));
}

#[test]
fn the_selected_move_change_and_go_together_each_in_one_step() {
    let mut rig = draw_row();
    let (drawn, third) = (draft(&rig).clone(), rig.person(2));
    box_first_two(&mut rig);
    assert_eq!((marked(&rig, Mark::Selected), rig.person(2)), (vec![0, 1], third));
    rig.drag(ROW[1], ROW[1] + Vec2::Y * 200.0);
    assert!(rig.person(0).distance(ROW[0] + Vec2::Y * 200.0) < 3.0 && rig.person(2) == third);
    rig.keys("- 3");
    rig.wheel(rig.person(0), 1);
    rig.press("Never takes");
    assert_eq!(text(&rig), "0 = -2 takes 0; 1 = -2 takes 0; 2 = 0; 0 - 1; 1 - 2");
    rig.hold("Shift", true);
    [0, 2].into_iter().for_each(|person| rig.click(rig.person(person)));
    rig.hold("Shift", false);
    rig.keys("Delete");
    assert_eq!(text(&rig), "0 = -2 takes 0");
    rig.keys("z z z z z");
    assert_eq!(*draft(&rig), drawn);
}

#[test]
fn the_stepper_changes_each_value_and_a_typed_number_is_everybodys() {
    let mut rig = draw_row();
    rig.wheel(ROW[1], 5);
    rig.keys("Ctrl+a");
    let more = crate::words::say!("stepper-more", name = "Value");
    rig.press(&more);
    assert_eq!(rig.values(), [1, 6, 1]);
    let beside = rig.find(&more) - Vec2::X * 60.0;
    rig.click(beside);
    rig.enter("1");
    assert_eq!(rig.values(), [1, 1, 1]);
}

#[test]
fn a_click_on_empty_space_lets_go_before_it_adds() {
    let mut rig = draw_row();
    box_first_two(&mut rig);
    rig.click(NOWHERE);
    assert_eq!((draft(&rig).people.len(), marked(&rig, Mark::Selected)), (3, vec![]));
    rig.keys("Ctrl+a Esc");
    rig.click(NOWHERE);
    assert_eq!((rig.mode(), draft(&rig).people.len()), (Mode::Sandbox, 4));
}

#[test]
fn a_copy_keeps_its_shape_and_pasted_text_is_people_unless_it_is_a_code() {
    let mut rig = draw_row();
    box_first_two(&mut rig);
    rig.keys("Up Ctrl+c");
    let copied = rig.resource::<Clipboard>().copied.clone();
    rig.point(Vec2::new(600.0, 480.0));
    rig.paste(&copied);
    assert_eq!((copied.as_str(), marked(&rig, Mark::Selected)), ("0 = 1\n1 = 1\n\n0 - 1\n", vec![3, 4]));
    assert!(rig.person(3).distance(Vec2::new(525.0, 480.0)) < 3.0, "{}", rig.person(3));
    rig.keys("Ctrl+d");
    assert!(rig.person(5).x > rig.person(4).x && rig.person(5).y == rig.person(4).y, "a duplicate stands beside");
    rig.keys("Ctrl+x");
    rig.paste("Ann - Bo");
    rig.paste("Ann -> Bo");
    rig.assert_shows("Line 1: write a road as");
    assert_eq!((rig.values(), draft(&rig).edges.len()), (vec![1, 1, 0, 1, 1, 0, 0], 4));
    rig.paste(&formats::link::encode(&Game::new("Sent", crate::player::testing::path())));
    assert_eq!(rig.mode(), Mode::Game);
}

#[test]
fn a_click_warns_before_it_removes_and_undo_is_offered_on_the_spot() {
    let mut rig = draw_row();
    let drawn = draft(&rig).clone();
    rig.point(ROW[1]);
    rig.settle();
    assert_eq!(marked(&rig, Mark::Leaving), [1]);
    // The rest of a double click neither undoes it nor adds somebody.
    (0..2).for_each(|_| rig.click(ROW[1]));
    assert_eq!(text(&rig), "0 = 0; 2 = 0");
    rig.pause();
    rig.click(ROW[1]);
    assert_eq!(*draft(&rig), drawn);
    rig.pause();
    rig.click(ROW[1] + Vec2::new(38.0, 32.0));
    assert_eq!((marked(&rig, Mark::Selected), draft(&rig)), (vec![1], &drawn), "a click on the value selects");
}

#[test]
fn a_finger_does_it_all_on_a_phone_with_no_tool() {
    let mut rig = Rig::new();
    rig.resize(360, 560);
    rig.keys("s");
    let (a, b) = (Vec2::new(90.0, 190.0), Vec2::new(250.0, 190.0));
    tap(&mut rig, a);
    rig.swipe(a, b);
    tap(&mut rig, a);
    rig.assert_shows("tap again to remove");
    rig.swipe(a, a + Vec2::Y * 130.0);
    assert!(rig.person(0).distance(a + Vec2::Y * 130.0) < 3.0);
    ["Limit", "Padlock", "Edit", "Name"].into_iter().for_each(|label| rig.press(label));
    rig.enter("Ann");
    ["Edit", "Add a road to"].into_iter().for_each(|label| rig.press(label));
    tap(&mut rig, b);
    assert_eq!(text(&rig), "Ann = 0 padlock; 1 = 0; Ann - 1; Ann - 1");
    tap(&mut rig, b);
    assert_eq!(draft(&rig).people.len(), 2);
    tap(&mut rig, b);
    assert_eq!(text(&rig), "Ann = 0 padlock");
}

#[test]
fn keys_alone_grow_select_and_limit() {
    let mut rig = open();
    rig.keys("n c n c n s Left s 4 Shift+l Left l");
    assert_eq!(text(&rig), "0 = 0 padlock; 1 = 4 gives 1 takes 1; 2 = 4 gives 1 takes 1; 0 - 1; 1 - 2");
    rig.keys("Shift+l");
    assert_eq!(draft(&rig).people[0].limits, Limits::NONE);
}

#[test]
fn a_board_that_is_panned_out_of_sight_offers_the_way_back() {
    let mut rig = draw_row();
    let before = rig.person(0);
    assert!(!rig.shows("Fit the board"));
    rig.drag_with(MouseButton::Right, NOWHERE, NOWHERE - Vec2::X * 400.0);
    assert!(rig.person(0).x < before.x - 300.0);
    let offers = rig.widgets().into_iter().filter(|(label, ..)| label == "Fit the board");
    rig.click(offers.map(|(_, rect, _)| rect.center()).min_by_key(|at| at.y as i32).unwrap());
    rig.frames(30);
    assert!((0..3).all(|person| rig.resource::<Field>().rect.contains(rig.person(person))));
    assert!(!rig.shows("Fit the board"));
}

#[test]
fn the_text_and_the_drawing_follow_each_other_and_an_error_changes_nothing() {
    let mut rig = open();
    rig.keys("t");
    ["Ann - Bo - Cy", "Ann = 2", "Cy = -1"].into_iter().for_each(|line| rig.enter(line));
    rig.until_shown("Winnable in");
    assert_eq!(text(&rig), "Ann = 2; Bo = 0; Cy = -1; Ann - Bo; Bo - Cy");
    let drawn = draft(&rig).clone();
    rig.paste("Bo = x\nDi - Ann");
    rig.assert_shows("Line 4: a whole number");
    assert_eq!(*draft(&rig), drawn);
    rig.frames(20);
    rig.wheel(rig.person(1), 3);
    assert!(rig.resource::<Editor>().text().contains("Bo = 3\n") && !rig.shows("Line 4"));
    rig.keys("Esc Esc");
    assert!(rig.mode() == Mode::Sandbox && !rig.shows("The board as text"));
}

fn house() -> Rig {
    let mut rig = Rig::new();
    let drawn = listing::read("0-1-2-3-0\n2-4-3\n1-5-6-2", &Draft::default()).unwrap();
    rig.go(Place::Sandbox(Some(("House".into(), drawn))));
    rig
}

#[test]
fn deal_makes_a_doodle_a_puzzle_and_the_verdict_says_that_it_needs_no_guess() {
    let mut rig = house();
    let drawn = draft(&rig).clone();
    ["Deal", "Dead end", "Deal them"].into_iter().for_each(|label| rig.press(label));
    rig.keys("Return");
    rig.until_shown("can be reasoned out (hardest step: Dead end)");
    assert!(draft(&rig).people.iter().any(|person| !person.limits.is_none()));
    assert!(draft(&rig).people.iter().zip(&drawn.people).all(|(now, drawn)| now.position == drawn.position));
    rig.keys("z");
    assert_eq!(*draft(&rig), drawn);
    // Either neighbour can pay.
    rig.keys("Ctrl+a 9 Esc Right - 1");
    rig.until_shown("Winnable in 1 move · par takes a guess");
}

#[test]
fn a_layout_glides_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut rig = house();
        rig.app.world_mut().resource_mut::<crate::app::shell::Player>().options.reduced_motion = is_reduced;
        let (drawn, places) =
            (draft(&rig).clone(), |rig: &Rig| Vec::from_iter((0..7).map(|person| rig.person(person))));
        let mut seen = vec![places(&rig)];
        rig.keys("`");
        rig.paste("layout circle\n#");
        rig.until("the layout", |rig| *draft(rig) != drawn);
        rig.keys("Esc");
        rig.frames(30);
        rig.burst("z");
        for _ in 0..30 {
            rig.frames(1);
            seen.push(places(&rig));
        }
        seen.dedup();
        assert_eq!(seen.len() > 8, !is_reduced);
        assert!(seen[0].iter().zip(&seen[seen.len() - 1]).all(|(first, last)| first.distance(*last) < 1.0));
    }
}

#[test]
fn on_the_smallest_screens_no_button_is_cut_off_or_covered() {
    for (width, height) in [(360, 560), (640, 340), (760, 560)] {
        let mut rig = house();
        rig.resize(width, height);
        for keys in ["Home", "Right", "Ctrl+a", "t", "Esc e"] {
            rig.keys(keys);
            let buttons: Vec<_> =
                rig.widgets().into_iter().filter(|(label, _, is)| *is && label != "Show me").collect();
            for (place, (label, rect, _)) in buttons.iter().enumerate() {
                let window = Rect::new(0.0, 0.0, width as f32, height as f32);
                let covers =
                    buttons[..place].iter().find(|(_, other, _)| !other.intersect(rect.inflate(-1.0)).is_empty());
                assert_eq!((window.union(*rect), covers), (window, None), "{label} at {width} after {keys}");
            }
        }
    }
}

#[test]
fn two_clicks_in_one_frame_add_one_person() {
    let mut rig = open();
    rig.point(ROW[0]);
    for is_down in [true, false, true, false] {
        rig.button(MouseButton::Left, is_down);
    }
    rig.settle();
    assert_eq!(draft(&rig).people.len(), 1);
}
