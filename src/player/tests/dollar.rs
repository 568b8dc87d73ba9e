//! Help, stars, records and unfinished games.

use super::*;
use crate::daily::Kind;
use crate::dollar::campaign::{self, Level};
use crate::dollar::solver::{Verdict, solve};
use crate::dollar::{Help, Par};
use crate::player::Change;
use crate::player::dollar::{Activity, Refusal};

fn level(id: &str) -> &'static Level {
    campaign::find(id).unwrap()
}

fn shortest(attempt: &Attempt) -> Vec<Command> {
    let (board, values) = (&attempt.session().board_ahead(), attempt.session().values());
    let Verdict::Winnable(win) = solve(board, values, std::time::Duration::MAX) else { panic!("no win") };
    win.ordered(board, values).into_iter().map(Command::Move).collect()
}

pub fn win(attempt: &mut Attempt, profile: &mut Profile) {
    play(attempt, &shortest(attempt), profile);
}

#[test]
fn any_sight_of_the_answer_is_a_hint_through_restarts_until_it_is_won() {
    let kite = Opening::level(level("kite"));
    for sight in [&[Command::Solve, Command::Undo][..], &[Command::Solve], &[Command::Peek], &[Command::Hint]] {
        let machine = Machine::default();
        let mut profile = machine.run();
        play(&mut open(&kite, &mut profile), sight, &mut profile);
        let mut profile = machine.restart(profile);
        for stars in [2, 3] {
            win(&mut open(&kite, &mut profile), &mut profile);
            assert_eq!(profile.campaign.stars(level("kite")), stars, "{sight:?}");
        }
    }
}

#[test]
fn a_reviews_advice_and_a_replay_of_the_solver_are_sights_too() {
    let mut profile = Machine::default().run();
    let mut attempt = open(&outside(path()), &mut profile);
    play(&mut attempt, &[Command::Save, take(0), give(0), give(0), give(0), give(0), Command::Review], &mut profile);
    assert_eq!(attempt.help(), Help::Unaided, "the win itself stays as it was");
    play(&mut attempt, &[Command::Restart, give(0), give(0), give(0)], &mut profile);
    assert_eq!(attempt.stars(), Some(2));

    let solvers = crate::dollar::Play { date: None, moves: vec![Move { person: 0, gives: 3 }], help: Help::Solver };
    open(&Opening::Replay(FIRST_OWN, solvers), &mut profile);
    assert_eq!(open(&Opening::Number(FIRST_OWN), &mut profile).help(), Help::Hinted);
}

#[test]
fn a_proof_that_was_seen_marks_the_answer_and_can_be_reopened() {
    let (machine, lantern) = (Machine::default(), level("lantern"));
    let mut profile = machine.run();
    play(&mut open(&Opening::level(lantern), &mut profile), &[Command::Solve], &mut profile);
    let mut profile = machine.restart(profile);
    let mut attempt = open(&Opening::level(lantern), &mut profile);
    play(&mut attempt, &[Command::Claim], &mut profile);
    super::thinking::spread_fire(&mut attempt, 0, &mut profile);
    play(&mut attempt, &[Command::Solve, Command::Close, Command::Solve], &mut profile);
    assert!(matches!(attempt.activity(), Activity::Proving(_)) && attempt.activity().cursor().unwrap().last() > 0);
    assert_eq!(profile.campaign.stars(lantern), 2);
    play(&mut attempt, &[Command::Close], &mut profile);
    assert_eq!(attempt.apply(give(0), &mut profile), Err(Refusal::Answered));
}

#[test]
fn own_moves_outlast_the_solvers_ending() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = open(&Opening::Number(4), &mut profile);
    play(&mut attempt, &[[give(0); 9].as_slice(), &[Command::Solve]].concat(), &mut profile);
    assert!(attempt.session().is_won());
    assert_eq!(open(&Opening::Number(4), &mut machine.restart(profile)).session().moves(), 9);
}

#[test]
fn the_solver_leaves_a_daily_open_and_its_streak_whole() {
    let machine = Machine::default();
    let mut profile = machine.run();
    win(&mut open(&Opening::Daily(DAY), &mut profile), &mut profile);
    machine.pass_midnight();
    let mut attempt = open(&Opening::Daily(profile.today()), &mut profile);
    play(&mut attempt, &[Command::Solve], &mut profile);
    assert_eq!(profile.streak(Kind::Dollar).current, 1);
    play(&mut attempt, &[Command::Undo], &mut profile);
    win(&mut attempt, &mut profile);
    assert_eq!(profile.streak(Kind::Dollar).current, 2);
}

#[test]
fn a_daily_begun_before_midnight_can_be_finished_after_it() {
    let machine = Machine::default();
    let mut profile = machine.run();
    win(&mut open(&Opening::Daily(DAY), &mut profile), &mut profile);
    machine.pass_midnight();
    let begun = profile.today();
    open(&Opening::Daily(begun), &mut profile);
    machine.pass_midnight();
    assert_eq!((profile.daily_in_hand(Kind::Dollar), profile.streak(Kind::Dollar).if_finished), (Some(begun), Some(2)));
    win(&mut open(&Opening::Daily(begun), &mut profile), &mut profile);
    assert_eq!((profile.daily_in_hand(Kind::Dollar), profile.streak(Kind::Dollar).current), (None, 2));
}

#[test]
fn a_win_is_recorded_once_through_undo_reopening_and_redo() {
    let machine = Machine::default();
    let mut profile = machine.run();
    let mut attempt = open(&outside(path()), &mut profile);
    play(
        &mut attempt,
        &[Command::Save, give(0), give(0), give(0), Command::Undo, Command::Redo, Command::Undo],
        &mut profile,
    );
    let mut profile = machine.restart(profile);
    let mut attempt = open(&outside(path()), &mut profile);
    play(&mut attempt, &[Command::Redo], &mut profile);
    assert_eq!(machine.library().entry(FIRST_OWN).unwrap().solved, 1);
    play(&mut attempt, &[Command::Restart, give(0), give(0), give(0)], &mut profile);
    assert_eq!(machine.library().entry(FIRST_OWN).unwrap().solved, 2);
}

#[test]
fn a_win_waits_in_the_queue_until_there_is_room() {
    let machine = Machine::default();
    let mut profile = machine.run();
    machine.disk.set_full(true);
    play(&mut open(&outside(path()), &mut profile), &[Command::Save, give(0), give(0), give(0)], &mut profile);
    assert!(profile.troubles().iter().any(|trouble| trouble.is_unsaved && trouble.subject.contains("win")));
    profile.change(Change::Delete(1));
    profile.flush();
    assert_eq!(machine.library().deleted(), [1], "deleting needs no room");
    machine.disk.set_full(false);
    profile.catch_up();
    profile.flush();
    assert_eq!(profile.troubles(), []);
    assert_eq!(
        machine.library().entries()[11..].iter().map(|entry| (entry.number, entry.best)).collect::<Vec<_>>(),
        [(FIRST_OWN, Some(3))]
    );
}

#[test]
fn a_replay_refuses_moves() {
    let mut profile = Machine::default().run();
    let replay = crate::dollar::Play { date: None, moves: vec![Move::give(0)], help: Help::Unaided };
    let mut attempt = Attempt::open(&Opening::Replay(1, replay), &mut profile).unwrap();
    assert_eq!(attempt.apply(give(0), &mut profile), Err(Refusal::InReplay));
}

#[test]
fn an_open_game_follows_reset_change_and_delete() {
    let mut profile = Machine::default().run();
    win(&mut open(&Opening::Number(1), &mut profile), &mut profile);
    let mut attempt = open(&Opening::Number(1), &mut profile);
    assert_eq!(attempt.best(&profile), Some(1));
    profile.errand(|library| library.reset(1));
    settle(&mut attempt, &mut profile);
    assert_eq!((attempt.best(&profile), attempt.game().plays.len()), (None, 0));

    profile.change(Change::Redraw { number: 1, game: Box::new(Game::new("", path())), name: None });
    settle(&mut attempt, &mut profile);
    assert_eq!(
        (attempt.session().values(), attempt.game().par),
        (&[5, -3, 0][..], Some(Par::Moves { moves: 3, proven: true }))
    );

    profile.change(Change::Delete(1));
    assert_eq!(settle(&mut attempt, &mut profile), [Event::Removed(1)]);
    assert!(attempt.needs_saving());
}

#[test]
fn trying_again_from_the_shortest_view_starts_at_the_position_in_view() {
    let mut profile = Machine::default().run();
    let mut attempt = open(&outside(board(&[4, 0, 0, 0, -1], &[(0, 1), (1, 2), (2, 3), (3, 4)])), &mut profile);
    play(&mut attempt, &[give(0), take(0)], &mut profile);
    win(&mut attempt, &mut profile);
    play(
        &mut attempt,
        &[Command::Review, Command::Compare, Command::Steer(crate::cursor::Transport::Seek(2))],
        &mut profile,
    );
    let in_view = attempt.shown_values().to_vec();
    play(&mut attempt, &[Command::TryFromHere], &mut profile);
    assert_eq!((attempt.session().values(), attempt.help()), (&in_view[..], Help::Hinted));
    assert_ne!(in_view, attempt.board().values());
}
