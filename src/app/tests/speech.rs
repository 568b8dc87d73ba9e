//! What a screen reader is told.

use super::everywhere::on_every_screen;
use super::rig::Rig;
use crate::app::input::access::Outline;
use crate::app::shell::{Mode, Place};
use crate::dollar::testing::board;
use crate::player::testing::path;

#[test]
fn every_screen_starts_with_a_heading_that_is_said_and_has_no_icon_in_a_name() {
    on_every_screen(&mut Rig::new(), |rig| {
        let (heard, focused) = (rig.heard(), rig.focused());
        let entries = &rig.resource::<Outline>().entries;
        let title = entries[0].name();
        assert!(entries[0].is_title(), "{title}");
        assert!(focused == title || heard.iter().any(|said| said.starts_with(title)), "{title}: {heard:?}");
        for words in entries.iter().flat_map(|entry| [entry.node.label(), entry.node.description()]).flatten() {
            assert!(!words.contains(|character| ('\u{e000}'..='\u{f8ff}').contains(&character)), "{words}");
        }
    });
}

#[test]
fn the_board_is_a_list_and_a_move_says_what_changed() {
    let mut rig = Rig::playing(board(&[5, -3, 0], &[(0, 1), (1, 2), (1, 2)]));
    rig.assert_hears("Board of 3 people, 1 in debt. Left and Right choose");
    assert!(rig.read().contains(&"Bea owes $3, number 1. Next to Abe, Cleo (2 roads)".into()), "{:#?}", rig.read());
    rig.keys("0 Up");
    assert_eq!(rig.heard(), ["Abe gives. Abe has $4, Bea owes $2. 1 in debt."]);
    rig.keys("h");
    rig.until("a hint", |rig| rig.heard().concat().contains("Look at Bea, who owes $2"));
    rig.keys("Up Up");
    rig.assert_hears("Nobody is in debt. Won in 3 moves, 2 stars of 3");
}

#[test]
fn a_refusal_is_said_each_time() {
    let mut rig = Rig::playing(path());
    rig.heard();
    rig.keys("z z");
    let heard = rig.heard();
    assert!(heard.len() == 2 && heard[0] == heard[1] && heard[0].contains("No move"), "{heard:?}");
    rig.keys("Esc m q q q Return");
    let refusal = rig.heard().pop().unwrap();
    rig.keys("Return");
    assert_eq!(rig.heard(), [refusal]);
}

#[test]
fn a_playback_is_not_announced_step_by_step() {
    let mut rig = Rig::playing(board(&[12, -12], &[(0, 1)]));
    rig.keys("Return");
    rig.heard();
    rig.until_shown("Solved for you");
    rig.frames(30);
    let heard = rig.heard();
    assert!(heard.len() <= 2 && heard.concat().contains("Solved for you"), "{heard:#?}");
}

#[test]
fn a_reader_can_play_by_its_own_actions() {
    let mut rig = Rig::new();
    rig.ask("Campaign", true);
    assert_eq!(rig.mode(), Mode::Campaign);
    let mut rig = Rig::playing(path());
    rig.ask("Abe", true);
    rig.ask("Bea", false);
    rig.ask("Take: Bea", true);
    assert_eq!(rig.values(), [3, 0, -1]);
    rig.ask("Undo", false);
    rig.keys("Space");
    assert_eq!(rig.values(), [4, -2, 0]);
}

#[test]
fn a_crowd_is_listed_around_whoever_is_chosen() {
    let mut values = vec![1; 1000];
    values[700] = -1;
    let edges: Vec<_> = (1..1000).map(|person| (0, person)).collect();
    let mut rig = Rig::playing(board(&values, &edges));
    assert!(rig.read().iter().any(|name| name.ends_with("11, 12 and 987 more")));
    rig.keys("d");
    assert_eq!(rig.focused(), "Person 700 owes $1. Next to 0");
    let mirror = rig.mirror();
    let chosen = mirror.elements.iter().find(|element| Some(&element.id) == mirror.focus.as_ref()).unwrap();
    assert_eq!(
        ["role", "aria-posinset", "aria-setsize"].map(|name| &chosen.attributes[name]),
        ["option", "701", "1000"]
    );
    assert!(mirror.elements.len() < 100);
    rig.heard();
    rig.keys("j Up");
    rig.assert_hears("Person 3 has $2, Person 4 has $2 and 995 more. 1 in debt.");
}

#[test]
fn a_story_says_who_holds_what_and_how_it_was_answered() {
    let mut rig = Rig::new();
    rig.keys("g Right");
    rig.assert_hears("Step 1: ");
    rig.keys("a Down");
    assert!(rig.focused().contains(", started with the ") && rig.focused().ends_with("has no item yet"));
    rig.ask("Item 5", true);
    rig.assert_hears(" has the ");
    rig.keys("Down Down 3 1 2 4 Return");
    rig.assert_hears("2 of 5 were misplaced");
    assert_eq!(rig.read().iter().filter(|name| name.contains("you wrongly said")).count(), 2);
}

#[test]
fn a_story_to_remember_tells_a_reader_no_more_than_it_shows() {
    let mut rig = Rig::new();
    rig.keys("g n");
    ["Memory", "Start"].into_iter().for_each(|label| rig.press(label));
    assert!(rig.read().concat().contains(", has the "));
    rig.keys("Right");
    rig.assert_hears("Step 1 of");
    assert!(!rig.read().iter().any(|name| name.contains(", has the ") || name.contains(", started with")));
}

#[test]
fn words_cases_and_the_console_are_heard() {
    let mut rig = Rig::new();
    rig.keys("m Right c a t");
    rig.assert_hears("CAT = 60");
    assert!(rig.read().contains(&"C 3, A 1, T 20".into()));
    rig.keys("Return");
    rig.assert_hears("words are closer");
    rig.go(Place::Cases);
    rig.keys("Down");
    rig.heard();
    rig.keys("1 2");
    assert_eq!(rig.heard().concat().matches(" has the ").count(), 2);
    rig.keys("`");
    rig.enter("nonsense");
    rig.assert_hears("nonsense");
}

#[test]
fn the_mirror_lies_over_the_widgets_at_any_scale() {
    let mut rig = Rig::new();
    rig.resize(1920, 1140);
    rig.keys("p");
    let (at, mirror) = (rig.find("Back"), rig.mirror());
    let [left, top, width, height] = mirror.elements.iter().find(|element| element.text == "Back").unwrap().area;
    assert_eq!((width, height), (60, 60));
    assert!(at.distance(bevy::math::ivec2(left + 30, top + 30).as_vec2()) < 1.5);
    let volume = mirror.elements.iter().find(|element| element.attributes.values().any(|value| value == "Volume"));
    let attributes = &volume.unwrap().attributes;
    assert!(attributes["role"] == "slider" && attributes["aria-valuetext"].ends_with('%'));
}
