use super::rating::{self, Mark};
use super::*;
use crate::dollar::reasons::{chain, naive_moves};
use crate::dollar::testing::{board, par};
use crate::dollar::{Help, Limits};

fn dealt(difficulty: u16, played: usize, seed: usize) -> (Board, Grade) {
    deal(Seat { difficulty, played, recent: &[] }, &format!("{difficulty} {seed}"))
}

#[test]
fn every_level_is_dealt_reasoned_boards_that_suit_it() {
    for wanted in (450..=1900).step_by(180) {
        let mut distances = [9, 10, 11, 12, 13].map(|played| {
            let (board, grade) = dealt(wanted, played, played);
            let chain = chain(&board, grade.par);
            assert_eq!((par(&board), chain.is_complete, chain.hardest()), (Some(grade.par), true, grade.hardest));
            grade.difficulty.abs_diff(wanted)
        });
        distances.sort_unstable();
        assert!(distances[2] <= 150, "{wanted}: {distances:?}");
    }
}

#[test]
fn limits_come_one_kind_at_a_time_with_plain_boards_among_them() {
    let kinds_on = |difficulty, played| {
        let boards = (0..6).map(|seed| dealt(difficulty, played, seed).0);
        let limits: Vec<Limits> = boards.flat_map(|board| board.people().to_vec()).map(|one| one.limits).collect();
        LIMITS.iter().rposition(|kind| limits.contains(kind)).map_or(0, |last| last + 1)
    };
    assert_eq!([0, 1, 2, 3, 4, 5].map(|played| kinds_on(850, played)), [1, 2, 0, 3, 4, 0]);
    assert_eq!([500, 560, 640, 720].map(|difficulty| kinds_on(difficulty, 9)), [0, 1, 2, 3]);
}

#[test]
fn a_shape_is_the_roads_alone_and_a_recent_one_is_not_dealt() {
    let [path, renumbered, star] = [[(0, 1), (1, 2), (2, 3)], [(2, 0), (0, 3), (3, 1)], [(0, 1), (0, 2), (0, 3)]];
    assert_eq!(shape(&board(&[0; 4], &path)), shape(&board(&[1; 4], &renumbered)));
    assert_ne!(shape(&board(&[0; 4], &path)), shape(&board(&[0; 4], &star)));
    let mut recent = Vec::new();
    for _ in 0..30 {
        let next = shape(&deal(Seat { difficulty: 440, played: 0, recent: &recent }, "one seed").0);
        assert!(!recent.contains(&next));
        recent.push(next);
    }
}

#[test]
fn only_a_short_unaided_win_raises_the_rating() {
    let marks = [10, 11, 15, 16].map(|moves| Mark::of(moves, 10, Help::Unaided));
    assert_eq!(marks.map(|mark| rating::after(1000, 50, 900, mark)), [1029, 997, 981, 969]);
    assert_eq!(rating::after(1000, 50, 900, Mark::of(10, 10, Help::Solver)), 949);
    assert_eq!(rating::after(100, 0, 2000, Mark::of(10, 10, Help::Hinted)), 100);
}

#[test]
fn the_first_board_asks_for_no_more_than_the_campaign_has_taught() {
    let hardest = |levels: usize| dealt(rating::suited(rating::first(3 * levels)), 0, 0).1.hardest.unwrap();
    assert_eq!([0, 12, 22].map(hardest), [Kind::OnlyWay, Kind::OnlyWay, Kind::DeadEnd]);
    assert!(hardest(60) > Kind::Counting);
    assert_eq!([0, 180, usize::MAX].map(rating::first), [rating::FIRST, 1440, 1440]);
}

#[test]
fn naive_play_stalls_where_dead_ends_begin() {
    let mut rating = rating::FIRST;
    for played in 0..30 {
        let (board, grade) = dealt(rating::suited(rating), played, played);
        let mark = naive_moves(&board).map_or(Mark::Solver, |moves| Mark::of(moves, grade.par, Help::Unaided));
        rating = rating::after(rating, played, grade.difficulty, mark);
    }
    assert!((600..950).contains(&rating), "{rating}");
}
