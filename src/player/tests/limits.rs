//! Every tool on a board with limits, and the saves from when Bylaws was a game of its own.

use super::*;
use crate::dollar::{Help, MoveError, campaign};
use crate::player::dollar::{Activity, Refusal, UpNext};
use crate::player::insurance;
use crate::store::Storage;

/// Person 5 is padlocked, and everybody else has one move.
fn scales() -> Opening {
    Opening::level(campaign::find("scales").unwrap())
}

fn why_not(attempt: &Attempt, command: Command) -> String {
    let refusal = attempt.refusal(command).unwrap();
    assert!(matches!(refusal, Refusal::Move(MoveError::Forbidden { .. })));
    refusal.to_string()
}

#[test]
fn a_forbidden_move_says_why_and_a_cancelling_one_is_allowed() {
    let profile = &mut Machine::default().run();
    let mut attempt = open(&scales(), profile);
    play(&mut attempt, &[give(0)], profile);
    assert!(why_not(&attempt, give(5)).contains("padlocked") && why_not(&attempt, give(0)).contains("only once"));
    play(&mut attempt, &[take(0), take(0)], profile);
    assert_eq!((attempt.session().moves(), attempt.session().tallies()[0]), (3, -1));
}

#[test]
fn a_group_and_a_plan_keep_within_the_limits() {
    let profile = &mut Machine::default().run();
    let mut attempt = open(&scales(), profile);
    play(&mut attempt, &[Command::Group, Command::Choose(0), Command::Choose(5)], profile);
    assert!(why_not(&attempt, Command::MoveGroup(1)).contains("padlocked"));
    play(&mut attempt, &[Command::Choose(5), Command::Choose(1), Command::MoveGroup(1), Command::Close], profile);
    play(&mut attempt, &[Command::Plan, take(0), take(0)], profile);
    assert!([take(0), give(1), Command::ShiftPlan(1)].iter().all(|&it| why_not(&attempt, it).contains("once")));
}

#[test]
fn the_solver_and_the_review_go_by_the_limits_that_are_left() {
    let profile = &mut Machine::default().run();
    for level in campaign::levels().filter(|level| level.game.board.has_limits()).step_by(4) {
        let mut attempt = open(&Opening::level(level), profile);
        let lawful = (0..).flat_map(|person| [take(person), give(person)]).find(|&it| attempt.refusal(it).is_none());
        play(&mut attempt, &[lawful.unwrap()], profile);
        if !attempt.is_done() {
            play(&mut attempt, &[Command::Solve], profile);
        }
        play(&mut attempt, &[Command::Review], profile);
        let Activity::Reviewing(review) = attempt.activity() else { panic!("{} was not won", level.id) };
        let shortest = &review.comparison().unwrap().nearest;
        assert_eq!(Some(crate::dollar::coach::length(shortest)), level.par, "{}", level.id);
    }
}

#[test]
fn the_stars_and_positions_of_bylaws_and_insurance_carry_over() {
    let sample = include_str!("../../../tests/fixtures/window-v2/unfinished.ron");
    let stars = r#"(version: 1, data: (levels: {"bylaws-bell": (moves: 6, stars: 3), "insurance-lane": (moves: 2, stars: 2)}))"#;
    let [padlock, bell, lane] = ["padlock", "bell", "insurance-lane"].map(|id| campaign::find(id).unwrap());
    // A position is kept as far as it is lawful.
    for more in ["", ", (person: 1, gives: 1)", ", (person: 99, gives: 1)"] {
        let machine = Machine::default();
        let positions = sample.replace("], hinted: true),\n        }", &format!("{more}], hinted: true),}}"));
        machine.disk.write("unfinished.ron", &positions).unwrap();
        machine.disk.write("campaign.ron", stars).unwrap();
        let mut profile = machine.run();
        for _ in 0..2 {
            let attempt = open(&Opening::level(padlock), &mut profile);
            assert_eq!((attempt.session().moves(), attempt.help()), (1, Help::Hinted), "{more}");
            assert_eq!(insurance::Attempt::open(lane, &profile).puzzle().dollars(), 1);
            assert_eq!([bell, lane].map(|level| profile.campaign.stars(level)), [3, 2]);
            profile.campaign.record(bell, 9, 1);
            profile = machine.restart(profile);
        }
    }
}

#[test]
fn somebody_midway_along_the_first_road_is_led_to_the_first_limit() {
    let machine = Machine::default();
    let plain = campaign::levels().filter(|level| !level.game.board.has_limits()).skip(1);
    let stars: String = plain.map(|level| format!("{:?}: (moves: 9, stars: 1),", level.id)).collect();
    machine.disk.write("campaign.ron", &format!("(version: 1, data: (levels: {{{stars}}}))")).unwrap();
    assert_eq!(machine.run().up_next(), campaign::road().find(|it| it.game.board.has_limits()).map(UpNext::Level));
}

#[test]
fn the_versions_that_brought_limits_and_the_pencil_keep_opening() {
    let machine = Machine::default();
    machine.disk.write("unfinished.ron", include_str!("../../../tests/fixtures/unfinished-v3.ron")).unwrap();
    machine.disk.write("campaign.ron", include_str!("../../../tests/fixtures/campaign-v2.ron")).unwrap();
    let (profile, bell) = (machine.run(), campaign::find("bell").unwrap());
    let left = profile.unfinished.latest_first().next().unwrap();
    assert_eq!(left.session.board().people()[6].limits, crate::dollar::Limits::PADLOCK);
    assert_eq!((left.session.moves(), &left.pencil[..]), (1, &[Move::give(3), Move::take(2)][..]));
    assert_eq!(
        (profile.campaign.stars(bell), profile.campaign.next_level()),
        (3, campaign::road().nth(bell.index + 1))
    );
}
