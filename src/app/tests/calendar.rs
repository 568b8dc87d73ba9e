//! The dailies' calendar.

use bevy::winit::{UpdateMode, WinitSettings};
use jiff::civil::date;

use super::rig::Rig;
use crate::app::shell::{Mode, Place, Player, Trail};
use crate::daily::tests::common_answers;
use crate::player::Profile;
use crate::player::testing::DAY;

#[test]
fn a_past_day_is_played_from_the_calendar_and_shows_its_result() {
    let mut rig = Rig::new();
    rig.keys("d c");
    assert!(rig.shows("1 Mar 2027: 0 of 3 won") && !rig.shows("2 Mar 2027"));
    rig.press("The month before");
    rig.press("10 Feb 2027: 0 of 3 won");
    rig.assert_shows("A past day");
    rig.keys("2");
    assert_eq!(rig.resource::<Trail>().here, Place::Millionaire(Some(date(2027, 2, 10))));
    rig.keys("Ctrl+g");
    rig.press("Show the answers");
    rig.press("Back");
    assert!(rig.mode() == Mode::Daily && rig.shows("10 Feb 2027") && rig.shows("Gave up after 0 words"));
    rig.keys("Esc d");
    assert!(rig.shows("1 Mar 2027") && !rig.shows("Gave up"));
}

#[test]
fn the_arrows_turn_the_days_and_stop_at_today() {
    let mut rig = Rig::new();
    rig.keys("d Right Left");
    assert!(rig.shows("A past day") && !rig.shows("Streak:"));
    rig.keys("Left");
    rig.assert_shows("27 Feb 2027");
    rig.keys("c Esc t");
    rig.assert_shows("Monday 1 Mar 2027");
}

#[test]
fn a_month_of_six_weeks_fits_a_phone() {
    for (width, height) in [(360, 620), (844, 390)] {
        let mut rig = Rig::new();
        rig.resize(width, height);
        rig.keys("d c");
        (0..4).for_each(|_| rig.press("The month before"));
        let days: Vec<_> = rig.widgets().into_iter().filter(|(label, ..)| label.contains("Nov 2026:")).collect();
        assert_eq!(days.len(), 30);
        assert!(days.iter().all(|(_, rect, _)| rect.size().min_element() >= 43.9 && rect.max.y < height as f32));
    }
}

#[test]
fn a_day_left_open_says_what_winning_it_would_make_the_streak() {
    let mut rig = Rig::new();
    rig.keys("d 2");
    rig.enter(common_answers(DAY)[0]);
    rig.keys("Esc");
    rig.machine.pass_midnight();
    rig.keys("2 Esc");
    rig.machine.pass_midnight();
    rig.settle();
    rig.assert_shows("Streak: 0 days · best 1");
    rig.assert_shows("Winning yesterday's makes your streak 2");
}

#[test]
fn left_alone_the_window_wakes_at_midnight() {
    for keys in ["Esc", "d"] {
        let mut rig = Rig::new();
        let clock = std::sync::Arc::new(|| DAY.at(23, 59, 55, 0));
        rig.app.insert_resource(Player(Profile::open(rig.machine.store(), clock, "late")));
        rig.keys(keys);
        rig.leave_alone();
        let UpdateMode::Reactive { wait, .. } = rig.resource::<WinitSettings>().focused_mode else { panic!("awake") };
        assert_eq!(wait.as_secs_f32().round(), 5.0);
    }
}
