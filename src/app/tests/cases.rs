//! The cases of Goods Exchange.

use jiff::civil::date;

use super::rig::Rig;
use crate::app::shell::{Mode, Place};
use crate::daily::{self, Kind};
use crate::exchange::Language;
use crate::exchange::case::{Case, CaseRecords};
use crate::player::testing::Machine;

fn graded(grade: usize) -> Case {
    Case::new(&CaseRecords::default().fresh(grade))
}

fn pick_answer(rig: &mut Rig, case: &Case) {
    for (blank, &at) in case.answer().iter().zip(case.hidden()) {
        rig.press(&format!("Pick step {}", at + 1));
        for &person in blank.iter().filter(|_| case.is_smudged(at)) {
            rig.press(case.story().people()[person].name(Language::English));
        }
    }
}

#[test]
fn the_example_is_worked_step_by_step_and_leads_to_the_cases() {
    let mut rig = Rig::new();
    rig.keys("g");
    rig.press("Next step");
    assert!(rig.shows("John hands Mary the red book.") && !rig.shows("so that means"));
    rig.keys("Right");
    rig.assert_shows("Mary started with the blue watch, so that means Mary.");
    rig.keys("Right");
    rig.press("Solve a case");
    rig.assert_shows("Case 1 of 30");
    rig.keys("Esc g");
    assert_eq!(rig.mode(), Mode::Case);
    rig.keys("p Esc g");
    assert_eq!(rig.mode(), Mode::Exchange);
}

#[test]
fn a_double_tap_neither_answers_nor_skips() {
    let mut rig = Rig::new();
    rig.resize(390, 844);
    rig.keys("g c");
    for grade in 0..4 {
        pick_answer(&mut rig, &graded(grade));
        rig.double_tap("Check");
        rig.assert_shows("Solved!");
        rig.double_tap("Next case");
        assert!(rig.shows(&format!("Case {} of 30", grade + 2)) && !rig.shows("first."));
    }
}

#[test]
fn a_case_is_played_by_keys_and_a_miss_is_explained() {
    let (mut rig, case) = (Rig::new(), graded(0));
    let (story, language) = (case.story(), Language::English);
    rig.keys("g c 1 3");
    rig.assert_shows(&format!("{} has the {}", story.people()[0].name(language), story.items()[2].name(language)));
    let [from, to] = [0, 1].map(|person| rig.find(&format!("{} has", story.people()[person].name(language))));
    rig.drag(from, to);
    rig.assert_shows(&format!("{} has the {}", story.people()[1].name(language), story.items()[2].name(language)));
    rig.keys(if case.is_false(0) { "Up l Return" } else { "Down l Return" });
    for words in ["No: then", "This never happened.", "Try another", &case.sentence(0, Language::Chinese)] {
        rig.assert_shows(words);
    }
}

#[test]
fn a_day_with_two_smudges_is_won_on_the_daily_screen() {
    let machine = Machine::default();
    (0..12).for_each(|_| machine.pass_midnight());
    let (mut rig, day) = (Rig::start(machine, None), date(2027, 3, 13));
    let case = Case::new(&daily::case(day).unwrap());
    rig.go(Place::Exchange(Some(day)));
    rig.assert_shows("Who swapped in each smudge?");
    pick_answer(&mut rig, &case);
    rig.press("Check");
    assert_eq!(rig.profile().streak(Kind::Exchange).current, 1);
    rig.press("Your streak");
    rig.assert_shows("Case solved");
}

#[test]
fn quick_presses_go_through_the_example_and_stop_at_its_end() {
    let mut rig = Rig::new();
    rig.keys("g");
    for _ in 0..5 {
        rig.burst("Return");
        rig.frames(2);
    }
    rig.assert_shows("That was the last step");
    rig.keys("Left Left");
    rig.double_tap("Next step");
    rig.assert_shows("That was the last step");
}

#[test]
fn answering_the_example_leads_to_the_cases_too_where_the_easy_ones_can_be_skipped() {
    let mut rig = Rig::new();
    rig.keys("g a k Return Return");
    rig.assert_shows("Case 1 of 30");
    rig.press("Skip ahead");
    rig.assert_shows("Case 9 of 30");
    rig.keys("c");
    rig.press("Case 28");
    rig.assert_shows("Case 28 of 30");
    assert!(!rig.shows("Skip ahead"));
}
