//! Named graphs, Explore and Insurance.

use super::rig::Rig;
use crate::app::shell::{Mode, Place};
use crate::dollar::campaign;
use crate::dollar::testing::insurance_level;
use crate::dollar::theory::gonality;

#[test]
fn explore_answers_for_a_named_graph_and_follows_an_edit() {
    let mut rig = Rig::new();
    rig.keys("s f");
    ["Petersen", "Draw it", "Explore"].into_iter().for_each(|label| rig.press(label));
    for answer in ["Rank 0", "Gonality 4", "Jacobian 2,000"] {
        rig.until_shown(answer);
    }
    rig.keys("Right Down");
    rig.until_shown("It can't be won, even with nothing taken away");
}

#[test]
fn the_best_placement_clears_a_debt_and_leaves_the_drawing_as_it_is() {
    let mut rig = Rig::new();
    rig.keys("s f");
    ["Petersen", "Draw it", "Explore"].into_iter().for_each(|label| rig.press(label));
    rig.until_shown("Gonality 4");
    let row = rig.find("Gonality 4").y;
    let buttons = rig.widgets().into_iter().filter(|(label, ..)| label == "Show me").map(|(_, rect, _)| rect.center());
    let show_me = buttons.min_by_key(|at| (at.y - row).abs() as i32).unwrap();
    rig.click(show_me);
    rig.drag(rig.person(0), rig.person(1));
    let edges = rig.resource::<crate::app::modes::sandbox::Editor>().sketch().draft().edges.len();
    assert_eq!((edges, rig.values()), (15, vec![0; 10]));
    rig.pause();
    rig.click(show_me);
    assert_eq!(rig.values().iter().sum::<i64>(), 4);
    rig.until("the debt", |rig| rig.values().contains(&-1));
    rig.until_shown("Each arrow shows");
    assert!(rig.values().iter().all(|&value| value >= 0) && rig.values().iter().sum::<i64>() == 3);
    rig.keys("Esc");
    assert_eq!((rig.mode(), rig.values()), (Mode::Sandbox, vec![0; 10]));
}

#[test]
fn too_few_dollars_are_ruined_and_par_earns_three_stars() {
    let mut rig = Rig::new();
    rig.go(Place::Insurance(insurance_level(1)));
    rig.click(rig.person(0));
    rig.keys("Return End");
    rig.assert_shows("Everybody burns");
    rig.keys("Left");
    rig.frames(100);
    rig.assert_shows("catches fire too");
    assert_eq!(rig.profile().campaign.stars(insurance_level(1)), 0);

    let mut rig = rig.restart();
    rig.go(Place::Insurance(insurance_level(1)));
    assert_eq!(rig.values(), [1, 0, 0, 0, 0, 0], "the dollars stay where they were placed");
    rig.click(rig.person(3));
    rig.press("Test it");
    rig.until_shown("Insured with $2!");
    assert_eq!(rig.restart().profile().campaign.stars(insurance_level(1)), 3);
}

#[test]
fn the_last_level_leads_to_the_ending() {
    let mut rig = Rig::new();
    let last = campaign::road().next_back().unwrap();
    rig.go(Place::level(last));
    let best = gonality(&last.game.board).within(std::time::Duration::MAX);
    for (person, &dollars) in best.values.iter().enumerate() {
        rig.wheel(rig.person(person), dollars as i32);
    }
    rig.keys("Return End Space");
    assert_eq!(rig.mode(), Mode::Ending);
}
