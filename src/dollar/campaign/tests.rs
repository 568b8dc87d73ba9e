//! Proves each level's par or impossibility, and what each chapter claims.

use std::collections::HashSet;

use super::tutorial::Guidance;
use super::*;
use crate::dollar::coach::proof::why_unwinnable;
use crate::dollar::exhaustive::wins;
use crate::dollar::reasons::{Chain, Kind as Reason, chain, naive_moves};
use crate::dollar::testing::{assert_ready_to_ship, crossings};
use crate::dollar::{Board, Help, Limits, Move, Session};

fn chapter(id: &str) -> &'static Chapter {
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

/// The winnable levels of the road, from the first with a limit, each with its par.
fn puzzles() -> impl Iterator<Item = (&'static Level, u64)> {
    let past_the_opening = road().skip_while(|level| !level.game.board.has_limits());
    past_the_opening.filter(|level| level.kind != Kind::Insurance).filter_map(|level| Some((level, level.par?)))
}

fn hardest(board: &Board, par: u64) -> Reason {
    chain(board, par).hardest().unwrap()
}

fn has(board: &Board, limits: Limits) -> bool {
    board.people().iter().any(|person| person.limits == limits)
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
fn the_road_has_short_chapters_of_short_levels_and_a_third_of_it_is_plain() {
    assert!(chapters().iter().all(|chapter| chapter.is_extra || chapter.levels.len() <= 7));
    assert!(road().all(|level| level.par <= Some(8)));
    assert_eq!(road().position(|level| level.game.board.has_limits()), Some(6));
    let plain = road().filter(|level| level.kind != Kind::Insurance && !level.game.board.has_limits());
    assert!(3 * plain.count() >= road().count());
    assert!(puzzles().all(|(level, _)| crossings(level.game.board.draft()) == 0));
}

#[test]
fn past_the_opening_no_level_needs_a_guess_unless_it_is_walked_through() {
    for (level, par) in puzzles().filter(|(level, _)| !matches!(level.guidance, Guidance::Steps(_))) {
        let Chain { steps, is_complete } = chain(&level.game.board, par);
        assert!(is_complete && steps.iter().all(|step| step.effort() <= 8), "{}", level.id);
    }
}

#[test]
fn most_levels_are_long_enough_to_reason_out_and_defeat_naive_play() {
    let reasoned = puzzles().filter(|&(level, par)| par >= 4 && chain(&level.game.board, par).is_complete);
    let misses: Vec<bool> = reasoned.map(|(level, par)| naive_moves(&level.game.board) != Some(par)).collect();
    assert!(misses.len() >= 40 && misses.iter().filter(|&&is_missed| is_missed).count() >= 36);
}

#[test]
fn every_limit_on_the_road_shortens_par_or_leaves_a_guess_when_it_is_lifted() {
    for (level, par) in puzzles() {
        let (board, people) = (&level.game.board, level.game.board.people());
        let matters = |freed: &Board| !wins(freed, par - 1).is_empty() || !chain(freed, par).is_complete;
        if people.iter().all(|person| !person.limits.is_none()) {
            assert!(matters(&board.without_limits()), "{}", level.id);
            continue;
        }
        for freed in people.iter().filter(|person| !person.limits.is_none()) {
            let limits = people.iter().map(|person| if person.id == freed.id { Limits::NONE } else { person.limits });
            assert!(matters(&board.with_limits(limits)), "{} {}", level.id, freed.id);
        }
    }
}

#[test]
fn limits_come_one_kind_at_a_time_and_then_go() {
    let first_with = |limits| road().find(|level| has(&level.game.board, limits)).unwrap().id;
    let kinds = [Limits::PADLOCK, Limits::NEVER_TAKES, Limits::NEVER_GIVES, Limits::ONE_MOVE];
    assert_eq!(kinds.map(first_with), ["flag", "cocktail", "necktie", "candle"]);
    let mut people = games().flat_map(|level| level.game.board.people());
    assert!(people.all(|person| person.limits.is_none() || kinds.contains(&person.limits)));
    claim("pride", |board, _| has(board, Limits::NEVER_TAKES) || has(board, Limits::NEVER_GIVES));
    claim("one-move", |board, _| has(board, Limits::ONE_MOVE));
    for id in ["groups", "still", "genus"] {
        claim(id, |board, _| !board.has_limits());
    }
}

#[test]
fn reasons_come_one_kind_at_a_time() {
    for id in ["padlocks", "pride", "one-move"] {
        claim(id, |board, par| hardest(board, par) == Reason::OnlyWay);
    }
    claim("dead-ends", |board, par| hardest(board, par) == Reason::DeadEnd);
    claim("counting", |board, par| hardest(board, par) < Reason::WhatIf);
    claim("what-if", |board, par| hardest(board, par) == Reason::WhatIf);
}

#[test]
fn the_other_chapters_have_a_shortest_win_that_shows_their_idea() {
    let shown = |id, shows: fn(&Board, &[i64]) -> bool| {
        claim(id, |board, par| wins(board, par).iter().any(|tallies| shows(board, tallies)));
    };
    shown("give", |_, tallies| tallies.iter().all(|&tally| tally >= 0));
    shown("spare", |_, tallies| tallies.iter().all(|&tally| tally >= 0));
    shown("take", |_, tallies| tallies.iter().any(|&tally| tally < 0));
    shown("groups", |board, tallies| board.edges().iter().filter(|&&(a, b)| tallies[a] * tallies[b] > 0).count() >= 2);
    shown("everyone", |_, tallies| tallies.iter().all(|&tally| tally >= 0) || tallies.iter().all(|&tally| tally <= 0));
    claim("trees", |board, _| board.genus() == 0);
    claim("cycles", |board, _| (1..=board.bank()).contains(&board.genus()));
    claim("below-genus", |board, _| board.bank() < board.genus());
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
fn only_riddles_may_have_no_win_and_bank_never_gives_one_away() {
    for chapter in chapters() {
        let (levels, unwinnable) = (&chapter.levels, chapter.levels.iter().filter(|level| level.par.is_none()).count());
        let expected = if levels[0].kind == Kind::Riddle { levels.len() / 2..=levels.len().div_ceil(2) } else { 0..=0 };
        assert!(expected.contains(&unwinnable), "{}", chapter.id);
    }
    for level in levels().filter(|level| level.kind == Kind::Riddle) {
        let board = &level.game.board;
        assert!((0..board.genus()).contains(&board.bank()) && !board.has_limits(), "{}", level.id);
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
