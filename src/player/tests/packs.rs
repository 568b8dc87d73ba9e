//! Playing a pack, and keeping its progress and results.

use super::*;
use crate::dollar::pack::tests::{report, two_boards};
use crate::dollar::pack::{End, Pack, ReportError};
use crate::dollar::{Help, starters};
use crate::player::dollar::{Activity, Onward, Refusal, Stop, UpNext};
use crate::player::inbox::Letter;
use crate::player::packs::Held;

fn holding(machine: &Machine, pack: &Pack) -> Profile {
    let mut profile = machine.run();
    profile.packs.open(pack, false);
    profile
}

fn held(profile: &Profile) -> &Held {
    &profile.packs.latest_first()[0]
}

fn play_on(stop: Stop, commands: &[Command], profile: &mut Profile) -> Attempt {
    let mut attempt = open(&held(profile).opening(stop).unwrap(), profile);
    play(&mut attempt, commands, profile);
    attempt
}

fn outcome(profile: &Profile, place: usize) -> Option<(End, u64, Help)> {
    held(profile).effort(place).map(|effort| (effort.end, effort.length(), effort.help))
}

#[test]
fn the_best_finish_is_kept_and_an_unfinished_board_is_sent_too() {
    let machine = Machine::default();
    let profile = &mut holding(&machine, &two_boards());
    let mut lane = play_on(Stop::Board(0), &[give(0), give(2), give(0), give(0)], profile);
    assert_eq!((outcome(profile, 0), held(profile).stars(0)), (Some((End::Won, 4, Help::Unaided)), 2));
    assert_eq!(lane.onward(profile), Onward::Game(held(profile).opening(Stop::Board(1)).unwrap()));
    play(&mut lane, &[Command::Restart, give(0), give(0), give(0), Command::Restart, give(1)], profile);
    play_on(Stop::Board(1), &[take(0), take(0)], profile);
    assert!(matches!(profile.up_next(), Some(UpNext::InHand(left)) if left.name == "Pair"));

    let profile = &mut machine.run();
    assert_eq!((held(profile).stars(0), outcome(profile, 1)), (3, Some((End::Unfinished, 2, Help::Unaided))));
    let sent = profile.pack_report(two_boards().id(), "  Ann\n Lee ").unwrap();
    assert_eq!((sent.name.as_str(), sent.check(&two_boards()), sent.finished()), ("Ann Lee", Ok(()), 1));
    assert_eq!(profile.pack_report(two_boards().id(), "Ann Lee"), Some(sent));
    assert_eq!(profile.pack_report(two_boards().id(), " \n"), None);
}

#[test]
fn help_is_reported_and_the_solvers_win_is_no_win() {
    let profile = &mut holding(&Machine::default(), &two_boards());
    let mut lane = play_on(Stop::Board(0), &[give(0), Command::Solve], profile);
    assert_eq!((outcome(profile, 0), lane.can_challenge()), (Some((End::Unfinished, 1, Help::Solver)), false));
    play(&mut lane, &[Command::Restart, give(0), give(0), give(0)], profile);
    assert_eq!(outcome(profile, 0), Some((End::Won, 3, Help::Hinted)));
}

#[test]
fn a_pack_leaves_the_library_alone_and_a_link_keeps_its_senders_title() {
    let (machine, starter) = (Machine::default(), starters::games().into_iter().next().unwrap());
    let profile = &mut holding(&machine, &Pack::new("", &[starter.clone(), Game::new("New", path())]).unwrap());
    let before = machine.library().entries().to_vec();
    let attempts = [0, 1].map(|place| play_on(Stop::Board(place), &[Command::Solve], profile));
    assert!(attempts.iter().all(|attempt| attempt.number().is_none() && !attempt.needs_saving()));
    assert_eq!(machine.library().entries(), before);
    play_on(Stop::Board(1), &[Command::Save], profile);
    assert_eq!(machine.library().load(FIRST_OWN).unwrap().name, "New");

    for (sent, seen) in [("Homework 1", "Homework 1"), (crate::dollar::formats::SHARED_NAME, &starter.name)] {
        let mut attempt =
            open(&Opening::Game(Box::new(Game::new(sent, starter.board.clone())), Origin::Outside), profile);
        play(&mut attempt, &[Command::Solve], profile);
        assert_eq!((attempt.game().name.as_str(), attempt.number()), (seen, Some(1)));
    }
}

#[test]
fn a_newcomer_gives_once_and_takes_once_before_the_first_board() {
    let profile = &mut holding(&Machine::default(), &two_boards());
    let mut opening = held(profile).opening(profile.lesson_due().unwrap()).unwrap();
    for lesson in [give(0), take(0)] {
        let mut attempt = open(&opening, profile);
        play(&mut attempt, &[lesson], profile);
        let (true, Onward::Game(next)) = (attempt.is_done(), attempt.onward(profile)) else { panic!("{lesson:?}") };
        opening = next;
    }
    assert_eq!((Some(opening), profile.lesson_due()), (held(profile).opening(Stop::Board(0)), None));
}

#[test]
fn in_a_pack_with_a_board_that_cant_be_won_every_board_is_a_riddle() {
    let mut locked = path().draft().clone();
    locked.people.iter_mut().for_each(|person| person.limits = crate::dollar::Limits::PADLOCK);
    let games = [
        Game::new("No", board(&[0, -1], &[(0, 1)])),
        Game::new("Yes", path()),
        Game::new("Locked", locked.try_into().unwrap()),
    ];
    let profile = &mut holding(&Machine::default(), &Pack::new("", &games).unwrap());
    assert!(play_on(Stop::Board(1), &[], profile).is_riddle());
    play_on(Stop::Board(0), &[Command::Claim, Command::Burn(0)], profile);
    play_on(Stop::Board(2), &[Command::Claim], profile);
    assert_eq!([0, 2].map(|place| outcome(profile, place)), [Some((End::CalledImpossible, 0, Help::Unaided)); 2]);
    let pack = held(profile).pack.clone();
    assert_eq!(profile.pack_report(pack.id(), "Ann").unwrap().check(&pack), Ok(()));
}

#[test]
fn a_result_replays_with_its_review_and_changes_nothing() {
    let (pack, profile) = (two_boards(), &mut holding(&Machine::default(), &two_boards()));
    let sent = report(&pack, "Ann", &[&[0, 2, 0, 0], &[1]]);
    let [mut won, left] = [0, 1]
        .map(|place| open(&held(profile).showing(place, sent.effort(place).unwrap(), "Ann".into()).unwrap(), profile));
    assert!(matches!(won.activity(), Activity::Reviewing(review) if review.keeps(1) == Some(false)));
    assert_eq!((left.shown_values(), won.refusal(give(0))), (&[2, -2][..], Some(Refusal::InReplay)));
    play(&mut won, &[Command::Compare], profile);
    assert!(!held(profile).is_begun() && profile.unfinished.latest_first().count() == 0);
}

#[test]
fn a_challenges_moves_wait_for_a_win_and_seeing_them_first_is_giving_up() {
    let sender = &mut Machine::default().run();
    let mut attempt = open(&outside(path()), sender);
    play(&mut attempt, &[give(0), give(0), give(0)], sender);
    let challenge = attempt.challenge().unwrap();
    for (gives_up, help) in [(false, Help::Unaided), (true, Help::Hinted)] {
        let profile = &mut holding(&Machine::default(), &challenge);
        let mut attempt = play_on(Stop::Board(0), &[give(0)], profile);
        assert!(held(profile).hides_challenge());
        if gives_up {
            assert!(
                profile.reveal_challenge(challenge.id(), String::new()).is_some() && !held(profile).hides_challenge()
            );
        }
        play(&mut attempt, &[give(0), give(0)], profile);
        assert_eq!((held(profile).hides_challenge(), outcome(profile, 0)), (false, Some((End::Won, 3, help))));
    }
}

#[test]
fn two_copies_and_a_backup_merge_progress_results_and_removals() {
    let (machine, pack) = (Machine::default(), two_boards());
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| report(&pack, name, &[&[0, 0, 0], &[]]));
    let mut first = holding(&machine, &pack);
    assert_eq!([&cy, &cy].map(|result| first.packs.file(result)), [Ok(true), Ok(false)]);
    first.flush();
    let mut second = machine.run();
    first.packs.file(&bo).unwrap();
    first.packs.remove_result(&cy);
    play_on(Stop::Board(0), &[give(0), give(0), give(0)], &mut first);
    second.packs.file(&ann).unwrap();
    play_on(Stop::Board(1), &[give(0)], &mut second);

    let other = machine.another();
    other.load(&machine.backup());
    for profile in [machine.run(), other.run()] {
        assert_eq!((held(&profile).finished(), held(&profile).table().rows), (2, &[ann.clone(), bo.clone()][..]));
    }
    second.packs.remove(pack.id());
    assert_eq!(machine.restart(second).packs.file(&ann), Err(ReportError::OtherPack));
}

#[test]
fn results_for_other_packs_are_named_and_a_quoted_link_brings_its_pack() {
    let (pack, mut profile) = (two_boards(), Machine::default().run());
    let other = Pack::new("Year 9", pack.games()).unwrap();
    let [ann, bo] = [(&pack, "Ann"), (&other, "Bo")].map(|(pack, name)| report(pack, name, &[&[0], &[0]]).code());
    let mut receive = |text: String| profile.packs.receive(&[Letter { file: None, text }], Some(&pack));
    let intake = receive(format!("{ann}\n{bo}\n{ann}\n> {}", pack.code()));
    assert_eq!((intake.added, intake.repeated), (1, 1));
    assert_eq!(intake.refusals, ["Line 2: the result of “Bo” is left out: it is for another pack"]);
    assert!(receive(format!("{bo} {}", other.code())).elsewhere[0].contains("“Year 9”"));
    assert!(receive("Hello".into()).refusals[0].contains("no result"));
}

#[test]
fn the_first_saved_form_of_packs_is_still_read() {
    let machine = Machine::default();
    for (file, text) in [
        ("packs.ron", include_str!("../../../tests/fixtures/packs-v1.ron")),
        ("unfinished.ron", include_str!("../../../tests/fixtures/unfinished-v4.ron")),
    ] {
        crate::store::Storage::write(&machine.disk, file, text).unwrap();
    }
    let profile = &mut machine.run();
    assert_eq!((held(profile).stars(0), held(profile).table().name(0), &*profile.packs.name), (3, "Zoë".into(), "Ann"));
    assert_eq!(play_on(Stop::Board(1), &[], profile).session().moves(), 1);
}
