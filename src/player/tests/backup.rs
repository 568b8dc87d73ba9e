//! Backups of results, drafts and settings, and of work that isn't saved.

use proptest::prelude::*;

use super::two_copies::{Done, Step, assert_all_kept, steps, take_step};
use super::*;
use crate::dollar::Help;
use crate::dollar::campaign::levels;
use crate::dollar::testing::seeded;
use crate::exchange::case::Verdict;
use crate::millionaire::Rules;
use crate::player::Change;
use crate::player::sandbox::Sandbox;
use crate::store::{Added, Backup, Options, Storage, Theme, Unusable};

const FIXTURE: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn fixture() -> Backup {
    Backup::read(FIXTURE.as_bytes()).unwrap()
}

/// As the window makes it.
fn backup_of(profile: &mut Profile) -> Backup {
    profile.flush();
    let snapshot = profile.back_up().unwrap();
    profile.flush();
    snapshot.take().unwrap().backup
}

fn load_into(profile: &mut Profile, machine: &Machine, backup: &Backup) -> Added {
    let added = machine.load(backup);
    profile.catch_up();
    profile.flush();
    added
}

proptest! {
    #![proptest_config(seeded(30))]

    /// The first device's store may be full, and its work then exists only in its queue.
    #[test]
    fn two_devices_lose_nothing_and_count_nothing_twice(before in steps(), after in steps()) {
        let (first, mut done) = (Machine::default(), Done::default());
        let machines = [first.another(), first];
        let mut devices = [0, 1].map(|device| (machines[device].run(), Sandbox::default()));
        let mut play = |steps: Vec<(usize, Step)>, devices: &mut [(Profile, Sandbox); 2]| {
            for (device, step) in steps {
                let (profile, sandbox) = &mut devices[device];
                take_step(step, device, &machines[device], profile, sandbox, &mut done);
            }
            machines[1].disk.set_full(false);
            devices[1].0.catch_up();
            devices[1].0.flush();
        };
        play(before, &mut devices);
        let backup = backup_of(&mut devices[0].0);
        let added = load_into(&mut devices[1].0, &machines[1], &backup);
        prop_assert_eq!((added.failure, added.kept), (None, Vec::new()));

        play(after.into_iter().map(|(_, step)| (1, step)).collect(), &mut devices);
        let played_on = machines[1].backup();
        machines[1].load(&backup);
        prop_assert_eq!(&machines[1].backup(), &played_on);
        assert_all_kept(&done, &machines[1].run());

        machines[0].disk.set_full(false);
        devices[0].0.catch_up();
        devices[0].0.flush();
        machines[0].load(&played_on);
        assert_all_kept(&done, &machines[0].run());
        let back = machines[1].load(&machines[0].backup());
        prop_assert_eq!((back.library.games, back.library.plays), (0, 0));
        assert_all_kept(&done, &machines[1].run());
    }
}

#[test]
fn version_1_is_written_and_read_as_it_was() {
    assert_eq!(fixture().write().unwrap(), FIXTURE);
    let machine = Machine::default();
    let added = machine.load(&fixture());
    assert_eq!((added.library.games, added.library.deleted, added.documents.len(), added.kept), (2, 1, 9, vec![]));
    let profile = machine.run();
    let numbers = Vec::from_iter(profile.library().entries().iter().map(|entry| entry.number));
    assert_eq!((numbers, profile.library().deleted()), (vec![4, 13], [1].as_slice()));
    assert_eq!((profile.campaign.totals().stars, profile.endless.played(), profile.rounds.records.wins()), (3, 1, 1));
    assert_eq!(machine.library().add(Game::new("Next", path())), Ok(15));
}

#[test]
fn a_version_1_folder_comes_over_whole() {
    let (old, new) = (Machine::default(), Machine::default());
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/window-v1")).unwrap().flatten() {
        old.disk.write(file.file_name().to_str().unwrap(), &std::fs::read_to_string(file.path()).unwrap()).unwrap();
    }
    assert_eq!(new.load(&old.backup()).documents.len(), 7);
    let (old, new) = (old.run(), new.run());
    assert_eq!((&*old.unfinished, &*old.drawings, &*old.rounds), (&*new.unfinished, &*new.drawings, &*new.rounds));
    assert_eq!((&*old.puzzles, &*old.dailies, &*old.campaign), (&*new.puzzles, &*new.dailies, &*new.campaign));
    assert_eq!(new.library().entries().len(), 12);
}

#[test]
fn a_load_that_runs_out_of_room_at_any_point_is_finished_by_the_next() {
    let opened = || {
        let machine = Machine::default();
        machine.library().add(Game::new("Mine", path())).unwrap();
        machine
    };
    let whole = opened();
    whole.load(&fixture());
    for writes in 0.. {
        let machine = opened();
        machine.disk.set_full_after(writes);
        let added = machine.load(&fixture());
        let is_told = crate::player::backup::summary(&added).iter().any(|(_, line)| line.contains("no room"));
        assert_eq!(is_told, added.failure.is_some());
        machine.disk.set_full(false);
        machine.load(&fixture());
        assert_eq!(machine.backup(), whole.backup(), "after {writes} writes");
        if !is_told {
            return assert!(writes >= 10);
        }
    }
}

#[test]
fn options_changed_here_stand_and_full_screen_stays_behind() {
    let machine = Machine::default();
    machine.store().update(|options: &mut Options| options.speed = 0.5).unwrap();
    machine.load(&fixture());
    let options = machine.store().update(|options: &mut Options| {
        assert_eq!((options.speed, options.theme, options.fullscreen), (0.5, Theme::Light, false));
        options.theme = Theme::Dark;
    });
    machine.load(&fixture());
    assert_eq!(machine.store().load::<Options>().unwrap(), options.ok());
}

#[test]
fn files_that_this_release_cant_use_are_carried_once_and_block_nothing() {
    let (there, here) = (Machine::default(), Machine::default());
    let files =
        [("daily.ron", "(version: 9)"), ("games/20.ron", "((("), ("medals.ron", "new"), ("notes.txt", "theirs")];
    files.iter().for_each(|(key, text)| there.disk.write(key, text).unwrap());
    here.disk.write("notes.txt", "ours").unwrap();
    let kept = Vec::from_iter(here.load(&there.backup()).kept.into_iter().map(|(_, why, place)| (why, place)));
    let places = ["from-backup/daily.ron", "from-backup/games-20.ron", "medals.ron", "from-backup/notes.txt"];
    let whys = [Unusable::LaterVersion, Unusable::Damaged, Unusable::Unknown, Unusable::Unknown];
    assert_eq!(kept, Vec::from_iter(whys.into_iter().zip(places.map(String::from))));
    for (place, (_, text)) in places.into_iter().zip(files) {
        assert_eq!(here.disk.read(place).unwrap().as_deref(), Some(text));
    }
    assert_eq!((here.run().troubles(), here.library().problems().len()), (vec![], 0));
    assert_eq!(there.load(&here.backup()).kept.len(), 1, "only our notes are new there");
    assert_eq!(here.load(&there.backup()).kept, []);
}

#[test]
fn a_damaged_file_here_is_left_and_is_restored_once_it_is_set_aside() {
    let machine = Machine::default();
    machine.load(&fixture());
    machine.disk.write("options.ron", "(((").unwrap();
    assert_eq!(machine.load(&fixture()).blocked.len(), 1);
    assert_eq!(machine.disk.read("options.ron").unwrap().as_deref(), Some("((("));
    machine.store().set_aside("options.ron").unwrap();
    machine.store().update(|options: &mut Options| options.mute = true).unwrap();
    machine.load(&fixture());
    assert_eq!(machine.run().options.theme, Theme::Light);
}

#[test]
fn work_that_damaged_files_keep_from_being_saved_is_in_a_backup() {
    let (there, here) = (Machine::default(), Machine::default());
    let mut profile = there.run();
    there.disk.write("campaign.ron", "(((").unwrap();
    there.disk.write("games/1.ron", "(((((").unwrap();
    profile.campaign.record(levels().next().unwrap(), 0, 3);
    let win = crate::dollar::Play { date: None, moves: vec![Move { person: 0, gives: 3 }], help: Help::Unaided };
    let game = Box::new(Game::new("Mine", path()));
    profile.change(Change::Keep { game, number: Some(1), win: Some(win), announce: false });
    assert_eq!(here.load(&backup_of(&mut profile)).kept.len(), 2);
    assert_eq!((here.run().campaign.totals().stars, here.library().entry(FIRST_OWN).unwrap().best), (3, Some(3)));
}

#[test]
fn a_round_won_there_does_not_end_the_one_in_hand_and_a_case_missed_there_stays_solved() {
    let (there, here) = (Machine::default(), Machine::default());
    for (machine, word, verdict) in [(&there, "typey", Verdict::Missed), (&here, "cat", Verdict::Solved)] {
        let mut profile = machine.run();
        let mut attempt = millionaire::Attempt::open(None, &mut profile);
        attempt.apply(millionaire::Command::Play(Rules::CLASSIC), &mut profile).unwrap();
        play_word(&mut attempt, word, &mut profile);
        let docket = profile.puzzles.cases.records.fresh(0);
        profile.puzzles.cases.records.add(&docket, verdict);
        profile.flush();
    }
    here.load(&there.backup());
    let profile = here.run();
    assert!(!profile.rounds.find(&Rules::CLASSIC, None).unwrap().is_over());
    assert_eq!((profile.rounds.records.wins(), profile.puzzles.cases.records.reached()), (1, 1));
}

#[test]
fn version_1s_totals_are_never_lowered_or_added_twice() {
    let records = |played, best, size| {
        let tally = format!("(played: {played}, won: {best}, streak: 1, best_streak: {best})");
        let text = format!("(overall: {tally}, levels: [(size: ({size}, 3), memory: false, tally: {tally})])");
        ron::from_str::<crate::exchange::Records>(&text).unwrap()
    };
    let mut ours = records(5, 5, 3);
    (0..2).for_each(|_| ours.merge(&records(9, 2, 4)));
    assert_eq!((ours.overall().played, ours.overall().best_streak), (9, 5));
    assert_eq!(ours.at(crate::exchange::Preset::Easy.size(), false).played, 5);
}
