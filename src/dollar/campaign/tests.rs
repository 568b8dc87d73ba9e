//! Proves each level's par or impossibility, and what each chapter claims.

use std::collections::HashSet;
use std::time::Duration;

use super::tutorial::Guidance;
use super::*;
use crate::dollar::coach::proof::why_unwinnable;
use crate::dollar::exhaustive::wins;
use crate::dollar::greedy::{debtors_take, shortest_shift};
use crate::dollar::solver::{Verdict, solve};
use crate::dollar::testing::assert_ready_to_ship;
use crate::dollar::{Board, Help, Move, Session};

pub(super) fn chapter(id: &str) -> &'static Chapter {
    chapters().iter().find(|chapter| chapter.id == id).unwrap()
}

fn games() -> impl Iterator<Item = &'static Level> {
    levels().filter(|level| level.kind != Kind::Insurance)
}

/// Checks a claim about each winnable level of a chapter, given its board and par.
fn claim(id: &str, holds: impl Fn(&Board, u64) -> bool) {
    for level in &chapter(id).levels {
        assert!(level.par.is_none_or(|par| holds(&level.game.board, par)), "{}", level.id);
    }
}

fn by_taking(board: &Board) -> Vec<i64> {
    debtors_take(board, &board.values()).unwrap()
}

fn takes(board: &Board) -> u64 {
    by_taking(board).iter().sum::<i64>().unsigned_abs()
}

fn shortest(board: &Board) -> Vec<i64> {
    let Verdict::Winnable(win) = solve(board, &board.values(), Duration::MAX) else { panic!("no win") };
    win.script
}

#[test]
fn every_level_has_its_true_par_and_a_short_line() {
    for level in games() {
        assert_eq!(assert_ready_to_ship(&level.game), level.par);
        let line = level.line(&Session::new(level.game.board.clone()), true).unwrap();
        assert!(!level.game.name.is_empty() && !level.greeting().is_empty() && !level.lesson().is_empty());
        assert!((20..=110).contains(&line.text.chars().count()), "{}", level.id);
    }
}

#[test]
fn every_file_is_a_level_with_an_id_of_its_own() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/campaign")).unwrap();
    let files: usize = folders.map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap().count()).sum();
    assert_eq!(games().map(|level| level.id).collect::<HashSet<_>>().len(), files);
    assert!(chapters().iter().all(|chapter| (3..=10).contains(&chapter.levels.len())));
}

#[test]
fn par_climbs_within_chapters() {
    let pars = |chapter: &Chapter| chapter.levels.iter().filter_map(|level| level.par).collect::<Vec<_>>();
    assert!(chapters()[..chapter("bylaws").index].iter().all(|chapter| pars(chapter).is_sorted()));
    assert!(levels().filter_map(|level| level.par).all(|par| par < 25));
}

#[test]
fn the_first_chapters_need_only_what_they_teach() {
    claim("give", |board, par| wins(board, par).iter().any(|script| script.iter().all(|&gives| gives >= 0)));
    claim("take", |board, par| takes(board) == par);
    claim("order", |board, par| takes(board) > par);
}

#[test]
fn groups_move_together() {
    claim("groups", |board, _| {
        let script = shortest(board);
        board.edges().iter().filter(|&&(a, b)| script[a] * script[b] > 0).count() >= 3
    });
}

#[test]
fn the_recipe_makes_par_until_it_has_been_taught() {
    for id in ["give", "take", "order", "groups", "everyone"] {
        claim(id, |board, par| shortest_shift(&by_taking(board)) == par);
    }
}

#[test]
fn from_then_on_letting_debtors_take_misses_par() {
    for later in &chapters()[chapter("everyone").index..chapter("bylaws").index] {
        claim(later.id, |board, par| takes(board) >= par + 2);
    }
}

/// Stars and unfinished games go by id, so a new board needs a new id, and a new line in the fixture.
#[test]
fn an_id_never_changes_its_board() {
    let mut lines: Vec<String> =
        games().map(|level| format!("{} {:08x}", level.id, level.game.board.fingerprint())).collect();
    lines.sort();
    assert_eq!(lines, include_str!("../../../tests/fixtures/levels.txt").lines().collect::<Vec<_>>());
}

#[test]
fn genus_and_bank_are_as_the_titles_say() {
    claim("trees", |board, _| board.genus() == 0 && board.bank() == 0);
    claim("cycles", |board, _| board.genus() > 0 && board.bank() >= board.genus());
    claim("bank-equals-genus", |board, _| board.bank() == board.genus());
    claim("below-genus", |board, _| board.bank() < board.genus());
}

#[test]
fn only_the_last_chapter_mixes_answers_and_bank_never_gives_one_away() {
    for chapter in chapters() {
        let unwinnable = chapter.levels.iter().filter(|level| level.par.is_none()).count();
        assert_eq!(unwinnable, if chapter.levels[0].kind == Kind::Riddle { chapter.levels.len() / 2 } else { 0 });
    }
    for level in &chapter("can-it-be-won").levels {
        let board = &level.game.board;
        assert!((0..board.genus()).contains(&board.bank()), "{}", level.id);
        assert_eq!(why_unwinnable(board, &board.values()).is_empty(), level.par.is_some(), "{}", level.id);
    }
}

#[test]
fn following_a_walkthrough_makes_par_and_ends_in_its_lesson() {
    let mut walked = 0;
    for level in games() {
        let Guidance::Steps(steps) = level.guidance else { continue };
        let mut session = Session::new(level.game.board.clone());
        for &(step, _) in steps {
            let line = level.line(&session, false).unwrap();
            assert!(line.points_at == Some(step.person) && !line.text.is_empty(), "{}", level.id);
            session.play(step, Help::Unaided).unwrap();
        }
        let text = level.line(&session, false).unwrap().text;
        assert_eq!(text, level.lesson());
        walked += 1;
    }
    assert_eq!(walked, 6);
}

#[test]
fn the_tutorial_answers_what_the_player_did() {
    let after = |id, moves: &[Move]| {
        let level = find(id).unwrap();
        let mut session = Session::new(level.game.board.clone());
        moves.iter().for_each(|&made| _ = session.play(made, Help::Unaided).unwrap());
        level.line(&session, false).unwrap()
    };
    let (right, wrong) = (Move::give(0), Move::give(1));
    assert!(after("two-friends", &[wrong]).text.contains("Press Undo"));
    assert!(after("two-friends", &[wrong, right]).text.contains("any win counts"));
    assert_eq!(after("two-friends", &[wrong, right, right]).text, after("two-friends", &[right]).text);
    assert!(after("dumbbell", &[Move::take(3)]).text.contains("just as short"));
    assert_eq!(after("dumbbell", &[Move::give(2)]).points_at, Some(0));
    assert!(after("kite", &[Move { person: 4, gives: 1_000_000 }]).text.contains("Undo"));
}
