//! Groups, plans, the review's tallies and the fire, by pointer and by key.

use super::rig::Rig;
use crate::app::board::OnField;
use crate::app::shell::{Place, Playing};
use crate::dollar::campaign;
use crate::dollar::testing::board;
use crate::player::dollar::{Activity, Opening};
use crate::player::testing::path;

#[test]
fn a_group_is_chosen_and_moved_by_pointer_and_by_key() {
    let mut rig = Rig::playing(board(&[9, 9, 9, -9], &[(0, 1), (1, 2), (2, 3)]));
    ["More", "Group"].into_iter().for_each(|label| rig.press(label));
    rig.pause();
    [0, 1].into_iter().for_each(|person| rig.click(rig.person(person)));
    rig.press("All give");
    assert_eq!(rig.values(), [9, 8, 10, -9]);
    rig.keys("2 Space Up");
    assert_eq!((rig.values(), rig.session().moves()), (vec![9, 8, 9, -8], 5));
    assert_eq!(rig.resource::<OnField>().tallies, [2, 2, 1, 0]);
    assert_eq!(rig.resource::<OnField>().staging.group, [0, 1, 2]);
    rig.keys("Esc 3 Down");
    assert_eq!(rig.session().moves(), 6);
}

#[test]
fn a_plan_is_trimmed_and_played_out() {
    let mut rig = Rig::playing(path());
    rig.keys("l 0 Up Up Up Up");
    rig.assert_shows("This plan wins in 4 moves");
    rig.keys("Down");
    rig.assert_shows("This plan wins in 3 moves. Play it out.");
    rig.press("Play it out");
    rig.until_shown("Perfect! Won in 3 moves");
}

#[test]
fn everybody_giving_trims_a_plan_of_takes() {
    let mut rig = Rig::playing(board(&[3, -1, -1, -1], &[(0, 1), (0, 2), (0, 3)]));
    rig.keys("l 1 Down 2 Down 3 Down");
    ["More", "Everybody gives"].into_iter().for_each(|label| rig.press(label));
    rig.assert_shows("This plan wins in 1 move");
    assert_eq!(rig.values(), [0; 4]);
}

#[test]
fn a_review_opens_on_the_tallies_and_their_lesson() {
    let mut rig = Rig::playing(board(&[3, -1, -1, -1], &[(0, 1), (0, 2), (0, 3)]));
    rig.keys("1 Down 2 Down 3 Down v");
    rig.until_shown("let them all give once more. Opposite moves cancel, and 3 moves become 1");
    assert_eq!(rig.resource::<OnField>().tallies, [0, -1, -1, -1, 1, 0, 0, 0]);
}

#[test]
fn the_fire_is_spread_by_clicking() {
    let level = campaign::levels().find(|level| level.par.is_none()).unwrap();
    let mut rig = Rig::new();
    rig.go(Place::Game(Opening::level(level)));
    rig.keys("x x");
    rig.until_shown("Prove it!");
    rig.pause();
    while let Activity::Spreading(fire) = rig.resource::<Playing>().activity() {
        let next = (0..fire.values.len()).find(|&person| fire.would_catch(&level.game.board, person)).unwrap();
        rig.click(rig.person(next));
    }
    rig.assert_shows("Right: it can't be won");
    assert_eq!(rig.profile().campaign.stars(level), 3);
}
