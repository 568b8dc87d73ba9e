//! The sandbox, the Open window, the options, the console and sharing.

use bevy::prelude::*;

use super::rig::{Clipboard, Rig};
use crate::app::board::OnField;
use crate::app::modes::sandbox::Editor;
use crate::app::shell::Mode;
use crate::app::theme::Palette;
use crate::dollar::{Draft, Game, formats};
use crate::player::testing::{FIRST_OWN, path};
use crate::store::SortBy;

const CORNERS: [Vec2; 3] = [Vec2::new(450.0, 230.0), Vec2::new(800.0, 230.0), Vec2::new(620.0, 480.0)];

fn draft(rig: &Rig) -> &Draft {
    rig.resource::<Editor>().sketch().draft()
}

/// The triangle (2, −1, −1), drawn by pointer.
fn draw_triangle() -> Rig {
    let mut rig = Rig::new();
    rig.press("Sandbox");
    rig.pause();
    CORNERS.into_iter().for_each(|corner| rig.click(corner));
    rig.assert_shows("Not connected: there are 3 parts");
    (0..3).for_each(|from| rig.drag(CORNERS[from], CORNERS[(from + 1) % 3]));
    rig.assert_shows("Nobody is in debt");
    CORNERS.into_iter().zip([2, -1, -1]).for_each(|(corner, value)| rig.wheel(corner, value));
    rig
}

#[test]
fn a_board_is_built_played_saved_found_deleted_and_restored() {
    let mut rig = draw_triangle();
    rig.until_shown("Winnable in 1 move");
    rig.wheel(CORNERS[0], 1);
    rig.press("Name this game");
    rig.enter("Mine");
    rig.press("Play");
    rig.click(rig.person(0));
    rig.press("Save");
    rig.keys("Esc Esc o End");
    rig.frames(10);
    rig.assert_shows("#13 Mine, solved 1, best 1");

    rig.keys("`");
    rig.enter("delete 13");
    assert!(!rig.shows("#13 Mine, solved") && rig.library().entry(FIRST_OWN).is_none());
    rig.enter("restore 13");
    rig.keys("`");
    rig.enter("13");
    rig.assert_shows("Best 1");
}

#[test]
fn repeating_an_action_deletes_and_everything_can_be_undone() {
    let mut rig = draw_triangle();
    let triangle = draft(&rig).clone();
    rig.point(CORNERS[1]);
    rig.button(MouseButton::Left, true);
    rig.point(CORNERS[0]);
    rig.settle();
    assert_eq!(rig.resource::<OnField>().band.map(|band| band.2), Some(Palette::default().bad));
    rig.button(MouseButton::Left, false);
    rig.settle();
    assert_eq!(draft(&rig).edges.len(), 2);
    rig.drag(CORNERS[2], CORNERS[2] + 5.0);
    assert_eq!((draft(&rig).people.len(), draft(&rig).edges.len()), (2, 0));
    rig.press("More");
    rig.press("Clear");
    rig.keys("z z z");
    assert_eq!(*draft(&rig), triangle);
}

#[test]
fn people_are_moved_doubly_joined_named_and_valued_and_the_draft_is_kept() {
    let mut rig = draw_triangle();
    rig.hold("Ctrl", true);
    rig.drag(CORNERS[0], CORNERS[1]);
    rig.hold("Ctrl", false);
    rig.hold("Shift", true);
    rig.drag(CORNERS[2], Vec2::new(400.0, 500.0));
    rig.hold("Shift", false);
    assert!(rig.person(2).distance(Vec2::new(400.0, 500.0)) < 3.0);
    rig.keys("- 1 2 r");
    rig.enter("Ann Lee");
    let drawn = draft(&rig).clone();
    assert_eq!((drawn.edges.len(), drawn.people[2].value, drawn.people[2].name.as_deref()), (4, -12, Some("Ann Lee")));
    assert_eq!(*draft(&rig.restart()), drawn);
}

#[test]
fn the_sandbox_works_by_keyboard_alone() {
    let mut rig = Rig::new();
    rig.keys("s n Up n Down c Left c");
    rig.until_shown("Winnable in 1 move");
    rig.keys("Down");
    rig.until_shown("Can't be won");
}

#[test]
fn the_same_seed_generates_the_same_board() {
    let boards = [(); 2].map(|()| {
        let mut rig = Rig::new();
        rig.keys("s g");
        rig.press("Hard");
        rig.press("Seed");
        rig.enter("any text");
        rig.until_shown("Winnable in");
        draft(&rig).clone()
    });
    assert_eq!(boards[0], boards[1]);
}

#[test]
fn the_generator_makes_the_reasoned_boards_of_the_command_line() {
    use crate::dollar::generate::{Preset, Reasoned, Recipe, generate};
    let mut rig = Rig::new();
    rig.keys("s g");
    ["Dead end", "Medium", "Seed"].into_iter().for_each(|label| rig.press(label));
    rig.enter("any text");
    rig.until_shown("Winnable in");
    let recipe = Recipe { reasoned: Some(Reasoned::Medium), ..Preset::Medium.recipe() };
    assert_eq!(draft(&rig), generate(&recipe, "any text", 0).unwrap().draft());
}

#[test]
fn open_previews_scrolls_copies_and_replays() {
    let mut rig = Rig::playing(path());
    rig.keys("Ctrl+s 0 Up Up Up Esc Esc o Home");
    let first_row = rig.find("#1 ");
    rig.point(first_row);
    rig.hold("Shift", true);
    rig.settle();
    rig.assert_shows("Preview of Triangle");
    rig.hold("Shift", false);
    rig.keys("d");
    rig.frames(10);
    assert!(!rig.shows("#1 "));

    rig.press("More about #13");
    rig.press("Replay 3 moves");
    rig.until_shown("Won in 3 moves");
    assert_eq!(rig.library().load(FIRST_OWN).unwrap().plays.len(), 1);
    rig.keys("Esc 1 3 e");
    assert_eq!((rig.mode(), draft(&rig)), (Mode::Sandbox, path().draft()));
}

#[test]
fn options_apply_at_once_and_are_kept() {
    let mut rig = Rig::new();
    rig.press("Options");
    ["Light theme", "Best", "Sort games by", "Roads"].into_iter().for_each(|label| rig.press(label));
    assert_eq!(rig.outline(), Palette::default().lime);
    rig.press("Type a command");
    rig.enter("set indices off");

    let mut rig = rig.restart();
    let options = &rig.profile().options;
    assert_eq!((options.indices, options.sortby), (false, SortBy::Edges));
    rig.keys("o 1 Return");
    assert!(rig.shows("MOVES 0") && !rig.shows("Par") && !rig.shows("Peek"));
}

#[test]
fn typing_in_the_console_never_moves_the_game_but_its_commands_do() {
    let mut rig = Rig::playing(path());
    rig.burst("` 0 Up");
    rig.keys("Up r Return");
    assert_eq!(rig.session().moves(), 0);
    rig.keys("g i Tab");
    rig.enter("0 2");
    assert_eq!(rig.values(), [3, -1, 0]);
    rig.enter("undo");
    rig.keys("Up Up Return");
    assert_eq!(rig.values(), [3, -1, 0]);
    rig.enter("sovle");
    rig.assert_shows("solve");
}

#[test]
fn an_import_names_every_refused_file_and_the_number_of_every_game() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("good.json"), formats::to_json(&Game::new("Dropped", path()))).unwrap();
    let bad = ["a", "b", "c", "d", "e", "f"].map(|name| format!("{name}.json"));
    bad.iter().for_each(|name| std::fs::write(folder.path().join(name), "{").unwrap());
    let mut rig = Rig::new();
    rig.drop_file(folder.path());
    rig.until_shown("game 13");
    bad.iter().for_each(|name| rig.assert_shows(name));
    rig.keys("Esc");
    rig.drop_file(&folder.path().join("good.json"));
    assert_eq!(rig.library().entries().len(), FIRST_OWN as usize);
}

#[test]
fn importing_asks_about_a_file_that_can_be_read_two_ways() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("class.csv");
    std::fs::write(&file, "Student,Friend\nAnn,Bo\nBo,Ann\nBo,Cy\nCy,Bo\n").unwrap();
    let mut rig = Rig::new();
    rig.drop_file(&file);
    rig.until_shown("Student,Friend");
    rig.keys("Esc");
    rig.until_shown("class.csv: line 1");
    assert!(!rig.shows("--header") && rig.library().entry(FIRST_OWN).is_none());
    rig.keys("Esc");

    rig.drop_file(&file);
    rig.until_shown("Ann,Bo");
    rig.press("It has a header");
    rig.until_shown("given both ways");
    rig.press("One edge");
    rig.until_shown("3 people, 2 edges");
    assert!(rig.library().entry(FIRST_OWN).is_some());
}

#[test]
fn restore_is_offered_only_for_a_game_that_was_deleted() {
    let machine = crate::player::testing::Machine::default();
    let mut rig = Rig::start(machine.clone(), None);
    machine.disk.fill();
    rig.keys("o");
    for (number, is_offered) in [(1, false), (2, true)] {
        machine.disk.set_full(!is_offered);
        rig.press(&format!("More about #{number}"));
        rig.press("Delete");
        rig.pause();
        assert_eq!(rig.shows(&format!("Restore #{number}")), is_offered);
    }
}

#[test]
fn the_console_opens_at_its_newest_lines_wherever_it_is() {
    let mut rig = Rig::new();
    rig.keys("`");
    ["list", "list", "list", "set mute on"].into_iter().for_each(|line| rig.enter(line));
    rig.keys("`");
    rig.press("Options");
    rig.assert_shows("mute is now on");
}

#[test]
fn open_searches_and_sorts_by_its_headings_from_the_top() {
    let mut rig = Rig::new();
    rig.keys("o End");
    rig.press("Sort by name");
    assert!(rig.find("#6 Anchor").y < 200.0);
    rig.keys("/");
    rig.enter("bridge");
    assert!(rig.shows("Two bridges") && !rig.shows("Anchor"));
}

#[test]
fn delete_removes_the_person_who_is_lit() {
    let mut rig = draw_triangle();
    rig.drag_with(MouseButton::Right, CORNERS[0], CORNERS[0]);
    rig.keys("r");
    rig.enter("Chosen");
    rig.point(CORNERS[1]);
    rig.settle();
    rig.keys("Delete");
    assert_eq!(draft(&rig).people.iter().map(|person| person.id).collect::<Vec<_>>(), [0, 2]);
}

#[test]
fn the_console_reports_a_move_that_a_replay_refuses() {
    let mut rig = Rig::playing(path());
    rig.keys("Ctrl+s 0 Up Up Up Esc Esc o 1 3 i");
    rig.press("Replay 3 moves");
    rig.keys("`");
    rig.enter("give 0");
    rig.assert_shows("This is a replay");
}

#[test]
fn a_board_is_shared_by_code_picture_and_worksheet() {
    let mut rig = Rig::playing(path());
    rig.press("More");
    rig.press("Share");
    rig.press("Copy share code");
    for export in ["Picture (SVG)", "Worksheet with answer key"] {
        rig.press("More");
        rig.press("Share");
        rig.press(export);
        rig.until_shown(if export.starts_with("Picture") { "test.svg" } else { "worksheet.html" });
    }
    let exports = rig.exports.0.lock().unwrap();
    assert!(exports[0].0 == "test.svg" && exports[1].0 == "worksheet.html" && exports[1].1.contains("<svg"));

    let (code, mut friend) = (&rig.resource::<Clipboard>().copied, Rig::new());
    friend.paste(&code[..code.find('~').unwrap() - 1]);
    assert_eq!(friend.mode(), Mode::Menu);
    friend.paste(&format!(" {code}\n"));
    assert_eq!(friend.values(), [5, -3, 0]);
    friend.assert_shows("Test");
}

#[test]
fn saving_again_renames_but_only_replaces_when_asked() {
    let mut rig = draw_triangle();
    rig.keys("Ctrl+s");
    rig.press("Name this game");
    rig.keys("a Ctrl+s Return");
    assert_eq!(rig.library().entries().last().map(|entry| (entry.number, entry.name.as_str())), Some((FIRST_OWN, "a")));
    let mut rig = rig.restart();
    rig.keys("s Right Up");
    rig.press("More");
    rig.press("Save over game 13");
    rig.keys("Up Ctrl+s");
    assert_eq!(rig.library().entries()[12..].iter().map(|entry| entry.bank).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_name_is_kept_and_a_replaced_draft_comes_back_after_a_restart() {
    let mut rig = draw_triangle();
    rig.drag_with(MouseButton::Right, CORNERS[0], CORNERS[0]);
    rig.keys("r");
    rig.enter("Max");
    rig.keys("Esc o 4 e");
    let mut rig = rig.restart();
    rig.keys("s z");
    assert_eq!(draft(&rig).people[0].name.as_deref(), Some("Max"));
}

#[test]
fn a_game_is_renamed_in_open_and_follows_a_change_while_it_is_played() {
    let mut rig = Rig::new();
    rig.keys("o 1 i");
    rig.press("Rename");
    rig.enter(" two");
    rig.keys("1 Return `");
    rig.assert_shows("Triangle two");
    rig.enter("change 1 value 0 9");
    rig.settle();
    assert_eq!(rig.values()[0], 9);
}

#[test]
fn two_running_copies_keep_each_others_options() {
    let mut first = Rig::new();
    let mut second = Rig::start(first.machine.clone(), None);
    for (rig, option) in [(&mut first, "Mute"), (&mut second, "Indices")] {
        rig.keys("p");
        rig.press(option);
        rig.close();
    }
    let third = Rig::start(first.machine, None);
    let options = &third.profile().options;
    assert!(options.mute && !options.indices);
}

#[test]
fn a_deleted_game_can_still_be_restored_after_a_restart() {
    let mut rig = Rig::new();
    rig.keys("o 3 i");
    rig.press("Delete");
    let mut rig = rig.restart();
    rig.keys("o");
    ["More", "Restore #3"].into_iter().for_each(|label| rig.press(label));
    assert!(rig.library().entry(3).is_some());
}

#[test]
fn a_bare_graph_is_no_win_and_leads_to_the_sandbox() {
    let mut rig = Rig::playing(crate::dollar::testing::board(&[0, 0], &[(0, 1)]));
    assert!(!rig.shows("Perfect"));
    rig.press("Add debts");
    assert_eq!((rig.mode(), rig.values()), (Mode::Sandbox, vec![0, 0]));
}
