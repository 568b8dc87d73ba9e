//! Nothing is lost: not to a second copy, a full disk or a damaged file.

use jiff::civil::date;

use super::*;
use crate::dollar::testing::board;
use crate::dollar::{Draft, Help, Move, Par, Play};
use crate::store::{Memory, Storage};

fn pair(debt: i64) -> Game {
    Game::new(format!("Pair {debt}"), board(&[100, -debt], &[(0, 1)]))
}

fn play(gives: i64) -> Play {
    Play { date: Some(date(2025, 1, 2).at(3, 4, 5, 0)), moves: vec![Move { person: 0, gives }], help: Help::Unaided }
}

/// A running copy whose only starter is `pair(1)`.
fn copy(memory: &Memory) -> Library {
    Library::open_with(Store::new(memory.clone()), || vec![pair(1)])
}

fn numbers(library: &Library) -> Vec<u32> {
    library.entries().iter().map(|entry| entry.number).collect()
}

#[test]
fn starters_come_once_and_numbers_are_never_reused() {
    let memory = Memory::default();
    copy(&memory).delete(1).unwrap();
    assert_eq!(copy(&memory).add(pair(2)), Ok(2));
    memory.remove("games/2.ron").unwrap();
    memory.remove("deleted/1.ron").unwrap();
    let mut library = copy(&memory);
    assert_eq!((library.add(pair(3)), numbers(&library)), (Ok(3), vec![3]));
}

#[test]
fn delete_and_reset_are_undone_by_restore() {
    let mut library = copy(&Memory::default());
    library.record(1, &pair(1).board, play(1)).unwrap();
    let before = library.load(1).unwrap();
    assert_eq!(library.reset(1), Ok(1));
    assert_eq!(library.entries()[0].best, None);
    library.delete(1).unwrap();
    assert_eq!(library.record(1, &before.board, play(2)), Err(LibraryError::Deleted(1)));
    assert_eq!(library.restore(1), Ok(Restored::Game));
    assert_eq!(library.restore(1), Ok(Restored::Plays(1)));
    assert_eq!(library.load(1), Ok(before));
    assert_eq!(library.restore(1), Err(LibraryError::NothingToRestore(1)));
    assert_eq!(library.restore(9), Err(LibraryError::NoSuchGame(9)));
}

#[test]
fn a_play_is_recorded_once_and_set_aside_if_the_board_has_changed() {
    let mut library = copy(&Memory::default());
    let played_on = pair(1).board;
    assert_eq!(library.record(1, &played_on, play(9)), Ok(Recorded::Added));
    assert_eq!(library.record(1, &played_on, play(9)), Ok(Recorded::AlreadyThere));
    library
        .change(1, |game| {
            game.set_board(pair(5).board);
            Ok::<_, LibraryError>(())
        })
        .unwrap();
    assert_eq!(library.record(1, &played_on, play(1)), Ok(Recorded::SetAside));
    library.set_par(1, &played_on, Par::Moves { moves: 1, proven: true }).unwrap();
    let game = library.load(1).unwrap();
    assert_eq!((game.best(), game.set_aside.len(), game.par), (Some(9), 1, None));
}

#[test]
fn an_import_adds_only_what_is_new_however_the_board_is_listed() {
    let memory = Memory::default();
    let (mut library, mut other) = (copy(&memory), copy(&memory));
    let game = Game { plays: vec![play(2), play(2)], par: Some(Par::Unwinnable), ..pair(2) };
    assert_eq!(library.import(game.clone()), Ok(Arrival { number: 2, is_new: true, plays: 2 }));
    assert_eq!(other.import(game.clone()), Ok(Arrival { number: 2, is_new: false, plays: 0 }));

    let people = game.board.people().iter().rev().cloned().collect();
    let mut reversed = Game::new("Reversed", Draft { people, edges: vec![(1, 0)] }.try_into().unwrap());
    reversed.plays.push(Play { moves: vec![Move { person: 1, gives: 3 }], ..play(0) });
    assert_eq!(library.import(reversed), Ok(Arrival { number: 2, is_new: false, plays: 1 }));
    assert_eq!(library.load(2), Ok(Game { plays: vec![play(2), play(2), play(3)], ..pair(2) }));
}

#[test]
fn games_of_one_puzzle_arrive_together_as_they_would_in_turn() {
    for debt in [1, 2] {
        let games = [&[2, 2][..], &[2, 3], &[], &[2, 2, 2, 3, 4]]
            .map(|gives| Game { plays: gives.iter().copied().map(play).collect(), ..pair(debt) });
        let (mut in_turn, mut together) = (copy(&Memory::default()), copy(&Memory::default()));
        let arrivals = games.clone().map(|game| in_turn.import(game).unwrap());
        assert_eq!(arrivals.map(|arrival| arrival.plays), [2, 1, 0, 2]);
        assert_eq!(together.import_alike(games[0].clone(), &games[1..]), Ok(arrivals.to_vec()));
        assert_eq!(together.load(debt as u32), in_turn.load(debt as u32));
    }
}

#[test]
fn a_failed_save_changes_nothing_and_can_be_retried() {
    let memory = Memory::default();
    let mut library = copy(&memory);
    memory.set_full(true);
    assert!(library.add(pair(2)).unwrap_err().to_string().contains("can't write games/2.ron"));
    assert!(library.record(1, &pair(1).board, play(1)).is_err());
    assert_eq!((library.entries(), library.load(1)), (copy(&memory).entries(), Ok(pair(1))));
    memory.set_full(false);
    assert_eq!(library.add(pair(2)), Ok(2));
    assert_eq!(library.record(1, &pair(1).board, play(1)), Ok(Recorded::Added));
}

#[test]
fn damaged_files_are_named_left_alone_and_stop_nothing() {
    let memory = Memory::default();
    copy(&memory);
    let files =
        [("library.ron", "?"), ("games/kite.ron", ""), ("games/2.ron", "(ver"), ("games/3.ron", "(version: 3)")];
    files.iter().for_each(|(key, text)| memory.write(key, text).unwrap());
    let mut library = copy(&memory);
    assert_eq!(library.add(pair(2)), Ok(4));
    assert!(library.reset(2).is_err() && library.reset(3).is_err());
    assert_eq!((numbers(&library), library.problems().len()), (vec![1, 4], files.len()));
    for ((key, text), problem) in files.into_iter().zip(library.problems()) {
        assert!(problem.to_string().starts_with(key), "{problem}");
        assert_eq!(memory.read(key).unwrap().as_deref(), Some(text));
    }
}

#[test]
fn the_index_heals_itself() {
    let memory = Memory::default();
    let mut library = copy(&memory);
    library.batch(|library| (2..=600).try_for_each(|debt| library.import(pair(debt)).map(drop))).unwrap();
    assert_eq!(library.store.load::<Ledger>().unwrap().unwrap().highest, 600);
    assert_eq!(library.store.read_index().len(), 600);
    library.delete(3).unwrap();
    library.record(1, &pair(1).board, play(1)).unwrap();
    assert_eq!(copy(&memory).entries(), library.entries());
    memory.write("index-1.json", "[{").unwrap();
    assert_eq!(copy(&memory).entries(), library.entries());
    assert_eq!(library.store.read_index(), library.entries());
}

#[test]
fn refresh_notices_another_copy_and_only_then_bumps_the_revision() {
    let memory = Memory::default();
    let mut library = copy(&memory);
    let revision = library.revision();
    library.refresh();
    assert_eq!(library.revision(), revision);
    copy(&memory).record(1, &pair(1).board, play(4)).unwrap();
    library.refresh();
    assert_eq!((library.entries()[0].best, library.revision()), (Some(4), revision + 1));
}

#[test]
fn games_sort_with_the_unsolved_and_undated_last() {
    let mut library = copy(&Memory::default());
    let made = |year| Some(date(year, 1, 1).at(0, 0, 0, 0));
    library.add(Game { plays: vec![play(5), play(6)], created: made(2020), ..pair(2) }).unwrap();
    library.add(Game { plays: vec![play(3)], created: made(2021), ..pair(3) }).unwrap();
    let order = |by| library.sorted(by).iter().map(|entry| entry.number).collect::<Vec<_>>();
    assert_eq!([SortBy::Best, SortBy::Solved, SortBy::Date].map(order), [[3, 2, 1], [2, 3, 1], [3, 2, 1]]);
}

#[test]
fn copies_that_share_a_folder_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Library::open_with(Store::on_disk(Some(folder.path().join("data"))), || vec![pair(1)]);
    std::thread::scope(|scope| {
        for first in [10, 20, 30] {
            scope.spawn(move || {
                let mut library = open();
                for turn in first..first + 5 {
                    library.record(1, &pair(1).board, play(turn)).unwrap();
                    library.add(pair(turn)).unwrap();
                    library.import(pair(2)).unwrap();
                }
            });
        }
    });
    std::fs::write(folder.path().join("data/games/.tmpKILLED"), "(version: 1, na").unwrap();
    let library = open();
    assert_eq!((library.entries()[0].solved, library.problems()), (15, [].as_slice()));
    assert_eq!(numbers(&library), Vec::from_iter(1..=17));
}
