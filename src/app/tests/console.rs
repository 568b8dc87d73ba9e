//! The console's pane: scripts, history and what it does to the screen.

use bevy::prelude::*;
use bevy_egui::input::EguiInputEvent;
use bevy_egui::{EguiContext, egui};

use super::rig::Rig;
use crate::app::board::{Mark, OnField};
use crate::app::modes::sandbox::Editor;
use crate::app::shell::{Mode, Playing};
use crate::player::testing::path;

#[test]
fn a_pasted_script_draws_a_line_at_a_time_and_stops_at_an_error() {
    let mut rig = Rig::new();
    rig.keys("s `");
    rig.paste("add Ann Bo Cy\nlink Ann Bo Cy\nvalue Ann 2\nlink Ann Di\nadd\nadd");
    rig.until_shown("2 lines are not run");
    assert_eq!(rig.values(), [2, 0, 0]);
    rig.paste("undo\nundo");
    rig.until("the edges to go", |rig| rig.resource::<Editor>().sketch().draft().edges.is_empty());
    assert_eq!(rig.values(), [0; 3]);
}

#[test]
fn a_script_runs_when_it_comes_as_typed_text_as_a_desktops_paste_does() {
    let mut rig = Rig::new();
    rig.keys("s `");
    let world = rig.app.world_mut();
    let context = world.query_filtered::<Entity, With<EguiContext>>().single(world).unwrap();
    world.write_message(EguiInputEvent { context, event: egui::Event::Text("add 2\nvalue 1 5".into()) });
    rig.until("the script", |rig| rig.values() == [0, 5]);
}

#[test]
fn a_script_plays_the_game_that_it_opens() {
    let mut rig = Rig::new();
    rig.keys("`");
    rig.paste("open 1\nwhy\nhint");
    rig.until("the win", |rig| rig.app.world().get_resource::<Playing>().is_some_and(|game| game.session().is_won()));
}

#[test]
fn a_line_lights_up_its_people_shows_its_usage_and_is_suggested_after_a_restart() {
    let mut rig = Rig::playing(path());
    rig.keys("`");
    rig.paste("give 0,2");
    rig.assert_shows("give P [TIMES]");
    let lit = rig.resource::<OnField>().marks.iter().map(|mark| matches!(mark, Mark::Active));
    assert_eq!(Vec::from_iter(lit), [true, false, true]);
    rig.keys("Return");

    let mut rig = rig.restart();
    rig.keys("` g");
    rig.keys("Right");
    rig.keys("Return");
    rig.until("four moves", |rig| rig.session().moves() == 4);
}

#[test]
fn help_fits_and_a_long_list_starts_at_its_top_where_a_game_can_be_clicked() {
    let mut rig = Rig::new();
    rig.keys("`");
    rig.enter("help");
    ["Your games", "In the sandbox", "help all"].into_iter().for_each(|words| rig.assert_shows(words));
    rig.enter("list");
    let row = rig.widgets().into_iter().find(|(label, ..)| label.ends_with("  Triangle")).unwrap().1;
    rig.click(row.center());
    rig.until("the game", |rig| rig.mode() == Mode::Game);
}
