//! Saving from the sandbox, and typing in it.

use super::*;
use crate::dollar::sketch::Edit;
use crate::player::Change;
use crate::player::sandbox::{Command, Exploration, Sandbox, Topic};
use crate::store::Storage;

fn act(sandbox: &mut Sandbox, commands: impl IntoIterator<Item = Command>, profile: &mut Profile) {
    for command in commands {
        sandbox.apply(command, profile).unwrap();
        profile.flush();
        sandbox.tick(profile);
    }
}

fn load(name: &str) -> Command {
    Command::Load(name.into(), path().into())
}

fn rename(name: &str) -> Command {
    Command::Edit(Edit::Title(name.into()), false)
}

fn nudge(person: usize, by: i64) -> Command {
    Command::Edit(Edit::Nudge(vec![person], by), false)
}

fn own_games(machine: &Machine) -> Vec<(String, i64, usize)> {
    machine.library().entries()[12..].iter().map(|entry| (entry.name.clone(), entry.bank, entry.solved)).collect()
}

#[test]
fn a_copy_is_a_game_of_its_own_with_its_own_wins() {
    let machine = Machine::default();
    let (mut profile, mut sandbox) = (machine.run(), Sandbox::default());
    let commands =
        [load("A"), Command::Save, load("A (copy)"), Command::Undo, Command::Redo, rename("B"), Command::Save];
    act(&mut sandbox, commands, &mut profile);
    let opening = Opening::Game(Box::new(sandbox.game(&profile).unwrap()), Origin::Sandbox);
    play(&mut open(&opening, &mut profile), &[give(0); 3], &mut profile);
    assert_eq!(own_games(&machine), [("A".into(), 2, 0), ("B".into(), 2, 1)]);
}

#[test]
fn saving_renames_but_replaces_only_when_asked() {
    let machine = Machine::default();
    let (mut profile, mut sandbox) = (machine.run(), Sandbox::default());
    act(&mut sandbox, [load("A"), Command::Save, Command::Save, rename("B"), Command::Save], &mut profile);
    let mut profile = machine.restart(profile);
    let mut sandbox = Sandbox::open(&profile);
    sandbox.tick(&mut profile);
    act(&mut sandbox, [nudge(0, 1), Command::SaveOver, nudge(0, 1), Command::Save], &mut profile);
    assert_eq!(own_games(&machine), [("B".into(), 3, 0), ("B".into(), 4, 0)]);
}

#[test]
fn saving_keeps_a_name_that_was_changed_elsewhere() {
    let machine = Machine::default();
    let (mut profile, mut sandbox) = (machine.run(), Sandbox::default());
    act(&mut sandbox, [load("A"), Command::Save], &mut profile);
    let mut other = machine.run();
    other.change(Change::Rename(FIRST_OWN, "Renamed".into()));
    other.flush();
    act(&mut sandbox, [Command::Edit(Edit::Move(vec![(0, [9.0, 9.0])]), false), Command::Save], &mut profile);
    assert_eq!(own_games(&machine), [("Renamed".into(), 2, 0)]);
    assert_eq!((sandbox.sketch().sheet().name.as_str(), sandbox.saved_as()), ("Renamed", Some((FIRST_OWN, true))));
}

#[test]
fn a_failed_save_is_retried_whatever_is_open() {
    let machine = Machine::default();
    let mut profile = machine.run();
    machine.disk.set_full(true);
    act(&mut Sandbox::default(), [load("A"), Command::Save, Command::Save], &mut profile);
    machine.disk.set_full(false);
    profile.catch_up();
    profile.flush();
    assert_eq!((own_games(&machine), profile.troubles()), (vec![("A".into(), 2, 0)], vec![]));
}

#[test]
fn two_copies_drawings_are_both_kept_and_the_player_is_told() {
    let machine = Machine::default();
    let (mut first, mut second) = (machine.run(), machine.run());
    act(&mut Sandbox::open(&first), [load("First")], &mut first);
    let mut sandbox = Sandbox::open(&second);
    sandbox.apply(Command::Edit(Edit::Add([0.0, 0.0]), false), &mut second).unwrap();
    second.flush();
    assert_eq!(sandbox.tick(&mut second), [crate::player::sandbox::Event::RivalKept]);
    for people in [3, 1] {
        act(&mut sandbox, [Command::TakeRival], &mut second);
        assert_eq!(sandbox.sketch().draft().people.len(), people);
    }
}

#[test]
fn limits_outlast_an_edit_a_restart_and_a_save_and_only_explore_ignores_them() {
    let machine = Machine::default();
    machine.disk.write("sandbox.ron", include_str!("../../../tests/fixtures/sandbox-v3.ron")).unwrap();
    let mut profile = machine.run();
    act(&mut Sandbox::open(&profile), [nudge(0, 1), Command::Save], &mut profile);
    let mut profile = machine.restart(profile);
    let mut sandbox = Sandbox::open(&profile);
    let board = machine.library().load(FIRST_OWN).unwrap().board;
    assert_eq!((board.draft(), board.limits_in_words().len()), (sandbox.sketch().draft(), 2));
    let mut exploration = Exploration::start(&board, None);
    while sandbox.is_thinking() || exploration.is_thinking() {
        sandbox.tick(&mut profile);
        exploration.poll();
    }
    assert_eq!(sandbox.game(&profile).unwrap().par, Some(crate::dollar::Par::Unwinnable));
    let (rank, line) = exploration.answer(Topic::Rank).unwrap();
    assert!(rank == "3" && line.ends_with("Limits are ignored here."), "{rank}: {line}");
}

#[test]
fn a_drawing_of_version_2_still_opens() {
    let machine = Machine::default();
    machine.disk.write("sandbox.ron", include_str!("../../../tests/fixtures/window-v2/sandbox.ron")).unwrap();
    assert_eq!(Sandbox::open(&machine.run()).sketch().draft().people.len(), 5);
}

fn win(sandbox: &Sandbox, moves: &[crate::player::dollar::Command], profile: &mut Profile) -> Attempt {
    let mut attempt = open(&Opening::Game(Box::new(sandbox.game(profile).unwrap()), Origin::Sandbox), profile);
    play(&mut attempt, moves, profile);
    attempt
}

#[test]
fn saving_over_a_game_says_what_becomes_of_its_wins() {
    let (mut profile, mut sandbox) = (Machine::default().run(), Sandbox::default());
    act(&mut sandbox, [load("A"), Command::Save], &mut profile);
    win(&sandbox, &[give(0); 3], &mut profile);
    for (by, words) in [(-1, "game 13. 1 play no longer wins"), (1, "game 13. 1 play that was set aside wins again")] {
        act(&mut sandbox, [nudge(1, by), Command::SaveOver], &mut profile);
        let news = profile.take_news().pop().unwrap().to_string();
        assert!(news.contains(words), "{news}");
    }
}

#[test]
fn a_changed_drawing_is_still_its_game_after_a_restart_or_an_undo_but_not_in_another_library() {
    let machine = Machine::default();
    let (mut profile, mut sandbox) = (machine.run(), Sandbox::default());
    let moved = Command::Edit(Edit::Move(vec![(0, [9.0, 9.0])]), false);
    act(&mut sandbox, [load("A"), Command::Save, moved, load("B"), Command::Save, Command::Undo], &mut profile);
    assert_eq!(sandbox.saved_as(), Some((FIRST_OWN, false)));
    profile.change(Change::Rename(FIRST_OWN, "Renamed".into()));
    let reopened = |mut profile: Profile| {
        let mut sandbox = Sandbox::open(&profile);
        sandbox.tick(&mut profile);
        (sandbox, profile)
    };
    let (mut sandbox, mut profile) = reopened(machine.restart(profile));

    let elsewhere = machine.another();
    elsewhere.library().add(Game::new("Theirs", board(&[9, -1], &[(0, 1)]))).unwrap();
    elsewhere.load(&machine.backup());
    assert_eq!(reopened(elsewhere.run()).0.saved_as(), None);

    act(&mut sandbox, [Command::Save], &mut profile);
    assert_eq!(own_games(&machine), [("Renamed".into(), 2, 0), ("B".into(), 2, 0)]);
    assert_eq!(sandbox.saved_as(), Some((FIRST_OWN, true)));
}

#[test]
fn wins_on_an_unsaved_board_join_it_once_wherever_it_is_saved() {
    use crate::player::dollar::Command::{Restart, Save};
    for is_saved_in_game in [false, true] {
        let machine = Machine::default();
        let (mut profile, mut sandbox) = (machine.run(), Sandbox::default());
        act(&mut sandbox, [load("A")], &mut profile);
        let wins = [&[give(0); 3][..], &[Restart, take(0)], &[give(0); 4]].concat();
        win(&sandbox, &wins, &mut profile);
        let mut profile = machine.restart(profile);
        match is_saved_in_game {
            true => _ = win(&sandbox, &[Save], &mut profile),
            false => act(&mut sandbox, [Command::Save], &mut profile),
        }
        act(&mut sandbox, [Command::Save], &mut profile);
        win(&sandbox, &[], &mut profile);
        assert_eq!(own_games(&machine), [("A".into(), 2, 2)]);
    }
}

#[test]
fn a_typed_line_is_one_step_to_undo_and_a_fault_changes_nothing() {
    let (mut profile, mut sandbox) = (Machine::default().run(), Sandbox::default());
    act(&mut sandbox, [load("A")], &mut profile);
    let (drawn, text) = (sandbox.sketch().draft().clone(), sandbox.text());
    let typed = |more: &str| Command::Type(format!("{text}{more}"));
    act(&mut sandbox, ["#", "Z", "Zo", "Zo -", "Zo - 2", "Zo - 2\nZo = -1"].map(typed), &mut profile);
    let grown = sandbox.sketch().draft().clone();
    assert_eq!((grown.people.len(), grown.edges.len(), grown.bank()), (4, 3, drawn.bank() - 1));
    act(&mut sandbox, [typed("Zo - 1\nZo = x")], &mut profile);
    assert_eq!((sandbox.fault().map(|fault| fault.line), sandbox.sketch().draft()), (Some(8), &grown));
    assert!(sandbox.text().ends_with("Zo = x"));
    act(&mut sandbox, [Command::Undo, Command::Undo], &mut profile);
    assert_eq!((sandbox.sketch().draft(), sandbox.text(), sandbox.fault()), (&drawn, text, None));
}

#[test]
fn an_edit_outruns_a_deal_that_is_under_way() {
    let (mut profile, mut sandbox) = (Machine::default().run(), Sandbox::default());
    act(&mut sandbox, [load("A")], &mut profile);
    for command in [Command::Deal(Default::default(), "seed".into()), nudge(0, 5)] {
        sandbox.apply(command, &mut profile).unwrap();
    }
    while sandbox.is_thinking() {
        sandbox.tick(&mut profile);
    }
    assert_eq!(sandbox.sketch().draft().bank(), path().bank() + 5);
}
