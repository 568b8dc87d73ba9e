//! Backups of the library, whose numbers mean other games on another device.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::dollar::testing::seeded;
use crate::dollar::{Help, Play};
use crate::store::{Library, Storage};

fn pair(name: &str, debt: i64) -> Game {
    Game::new(name, board(&[100, -debt], &[(0, 1)]))
}

/// Each number of gives makes another play.
fn win(library: &mut Library, number: u32, gives: i64) {
    let play = Play { date: None, moves: vec![Move { person: 0, gives }], help: Help::Unaided };
    if let Ok(game) = library.load(number) {
        library.record(number, &game.board, play).unwrap();
    }
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Add(i64),
    Win(u32),
    Rename(u32),
    Edit(u32),
    Reset(u32),
    Delete(u32),
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    let act = (0..9, 1..6u32).prop_map(|(kind, number)| match kind {
        0..3 => Act::Add(number.into()),
        3..5 => Act::Win(number),
        5 => Act::Rename(number),
        6 => Act::Edit(number),
        7 => Act::Reset(number),
        _ => Act::Delete(number),
    });
    prop::collection::vec(act, 0..16)
}

/// `serial` makes every play and name new.
fn act(machine: &Machine, acts: &[Act], serial: i64) {
    let mut library = Library::open_with(machine.store(), Vec::new);
    for (serial, &act) in (serial..).zip(acts) {
        let mut change = |number, edit: &dyn Fn(&mut Game)| {
            let _ = library.change(number, |game| {
                edit(game);
                Ok::<_, crate::store::LibraryError>(())
            });
        };
        match act {
            Act::Rename(number) => change(number, &|game| game.name = format!("Renamed {serial}")),
            Act::Edit(number) => change(number, &|game| _ = game.set_board(board(&[100 + serial, -1], &[(0, 1)]))),
            Act::Reset(number) => _ = library.reset(number),
            Act::Delete(number) => _ = library.delete(number),
            Act::Win(number) => win(&mut library, number, serial),
            Act::Add(debt) => {
                let created = Some(DAY.at(0, 0, 0, 0) + jiff::SignedDuration::from_mins(serial));
                library.add(Game { created, ..pair("Pair", debt) }).unwrap();
            }
        }
    }
}

fn games(machine: &Machine) -> Vec<(u32, Game)> {
    let library = machine.library();
    library.entries().iter().map(|entry| (entry.number, library.load(entry.number).unwrap())).collect()
}

/// Each puzzle in use, and each play on it.
fn contents(machine: &Machine) -> BTreeSet<(u32, u64)> {
    let lengths = |game: &Game| Vec::from_iter(game.plays.iter().map(Play::length).chain([0]));
    let of_game =
        |(_, game): (u32, Game)| lengths(&game).into_iter().map(move |length| (game.board.fingerprint(), length));
    games(machine).into_iter().flat_map(of_game).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn libraries_merge_into_their_union_and_settle(theirs in acts(), ours in acts(), later in acts()) {
        let [there, here, empty] = [(); 3].map(|()| Machine::default());
        act(&there, &theirs, 10);
        act(&here, &ours, 30);
        let (backup, before, union) = (there.backup(), games(&here), &contents(&there) | &contents(&here));
        empty.load(&backup);
        prop_assert_eq!(&empty.backup(), &backup);
        there.load(&backup);
        prop_assert_eq!(&there.backup(), &backup);

        prop_assert_eq!(here.load(&backup).failure, None);
        prop_assert!(contents(&here).is_superset(&union));
        for (number, was) in before {
            let now = here.library().load(number).unwrap();
            prop_assert!(now.name == was.name && now.board == was.board && now.plays.starts_with(&was.plays));
        }
        there.load(&here.backup());
        prop_assert_eq!(contents(&there), contents(&here));
        let back = here.load(&there.backup()).library;
        prop_assert_eq!((back.games, back.plays, back.deleted), (0, 0, 0));

        act(&here, &later, 50);
        let played_on = here.backup();
        here.load(&backup);
        prop_assert_eq!(here.backup(), played_on);
    }
}

#[test]
fn an_unfinished_game_follows_its_game_to_a_new_number_and_back() {
    let (there, here) = (Machine::default(), Machine::default());
    for (machine, debt) in [(&there, 8), (&here, 9)] {
        machine.library().add(pair("Mine", debt)).unwrap();
    }
    let mut profile = there.run();
    play(&mut open(&Opening::Number(FIRST_OWN), &mut profile), &[give(0), give(0)], &mut profile);
    assert_eq!(here.load(&there.backup()).library.renumbered, [(13, 14, "Mine".into())]);
    assert_eq!(there.load(&here.backup()).library.renumbered, [(13, 14, "Mine".into())]);
    for (machine, moves) in [(&here, [0, 2]), (&there, [2, 0])] {
        let mut profile = machine.run();
        assert_eq!(profile.unfinished.latest_first().count(), 1);
        assert_eq!([13, 14].map(|number| open(&Opening::Number(number), &mut profile).session().moves()), moves);
    }
}

#[test]
fn a_starter_is_not_doubled_and_takes_the_name_that_it_was_given() {
    let (there, here) = (Machine::default(), Machine::default());
    for (machine, number, name) in [(&there, 1, "Theirs"), (&there, 2, "Theirs"), (&here, 2, "Ours")] {
        let mut profile = machine.run();
        profile.change(crate::player::Change::Rename(number, name.into()));
        profile.flush();
    }
    there.library().delete(3).unwrap();
    win(&mut here.library(), 3, 1);
    here.load(&there.backup());
    let names = Vec::from_iter(games(&here).into_iter().map(|(_, game)| game.name));
    assert_eq!((names.len(), &names[..3]), (12, ["Theirs", "Ours", "Mushroom"].map(String::from).as_slice()));
}

#[test]
fn a_backup_brings_back_what_was_deleted_reset_purged_or_damaged() {
    let machine = Machine::default();
    let mut library = machine.library();
    for debt in 1..=4 {
        let number = library.add(pair("Mine", debt)).unwrap();
        win(&mut library, number, 9);
    }
    let backup = machine.backup();
    library.delete(13).and_then(|()| library.purge()).unwrap();
    library.delete(14).and_then(|()| library.reset(15)).unwrap();
    machine.disk.write("games/16.ron", "(((").unwrap();
    machine.load(&backup);
    let solved = Vec::from_iter(games(&machine).into_iter().skip(12).map(|(number, game)| (number, game.solved())));
    assert_eq!(solved, [(14, 1), (15, 1), (17, 1), (18, 1)]);
    assert_eq!(machine.disk.read("games/16.ron").unwrap().as_deref(), Some("((("));

    machine.library().delete(14).unwrap();
    assert_eq!(machine.load(&backup).library.still_deleted, [14]);
}

#[test]
fn a_huge_number_does_not_use_up_the_numbers_here() {
    let (there, here) = (Machine::default(), Machine::default());
    there.disk.write("games/999999999.ron", &crate::dollar::formats::to_ron(&pair("Last", 1))).unwrap();
    here.library();
    here.load(&there.backup());
    assert_eq!(here.library().add(pair("Next", 2)), Ok(14));
}

#[test]
fn a_wiped_library_gets_its_games_again_whatever_has_their_numbers_now() {
    let (there, here) = (Machine::default(), Machine::default());
    there.library().add(pair("Theirs", 1)).unwrap();
    here.load(&there.backup());
    for key in here.disk.list("games/").unwrap().into_iter().chain(["library.ron".into()]) {
        here.disk.remove(&key).unwrap();
    }
    here.library().add(pair("Ours", 2)).unwrap();
    assert_eq!(here.load(&there.backup()).library.renumbered, [(13, 14, "Theirs".into())]);
}

/// Starter 1 is deleted, 2 erased and 3 edited, and there is a game of the player's own.
fn lived_in() -> Machine {
    let machine = Machine::default();
    let mut library = machine.library();
    library.delete(2).and_then(|()| library.purge()).and_then(|_| library.delete(1)).unwrap();
    library.change(3, |game| Ok::<_, crate::store::LibraryError>(game.set_board(path()))).unwrap();
    library.add(pair("Mine", 1)).unwrap();
    machine
}

#[test]
fn a_first_run_takes_the_backups_starters_for_its_own() {
    let (there, here) = (lived_in(), Machine::default());
    here.library();
    let added = here.load(&there.backup()).library;
    assert_eq!((games(&here), added.games, added.updated, added.starters_deleted), (games(&there), 1, 1, 2));
    [1, 2].into_iter().for_each(|number| _ = here.library().restore(number).unwrap());
    here.load(&there.backup());
    assert_eq!(games(&here).len(), 13);
}

#[test]
fn a_load_that_is_cut_short_anywhere_ends_as_one_that_is_not() {
    let there = lived_in();
    for writes in 0..15 {
        let here = Machine::default();
        here.disk.set_full_after(writes);
        here.load(&there.backup());
        here.disk.set_full(false);
        here.library();
        here.load(&there.backup());
        assert_eq!(games(&here), games(&there), "after {writes} writes");
    }
}

#[test]
fn a_summary_counts_the_plays_that_come_back_with_a_game_and_names_a_damaged_one() {
    use crate::player::backup::{Line, summary};
    let machine = Machine::default();
    let mut library = machine.library();
    library.add(pair("Mine", 1)).unwrap();
    win(&mut library, FIRST_OWN, 1);
    let backup = machine.backup();
    library.delete(FIRST_OWN).unwrap();
    machine.disk.write("games/40.ron", "(((").unwrap();
    let lines = summary(&machine.load(&backup));
    assert_eq!(lines[0], (Line::News, "Added 1 game and 1 play.".into()));
    assert!(matches!(&lines[1..], [(Line::Failure, line)] if line.contains("games/40.ron")), "{lines:?}");
}
