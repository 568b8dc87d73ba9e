//! The solver against brute force, and at the edges of what it may be given.

use proptest::prelude::*;

use super::*;
use crate::dollar::testing::{board, limited_boards, seeded, small_boards};
use crate::dollar::{Limits, exhaustive};
use crate::seed::Dice;

fn finish(board: &Board, values: &[i64]) -> Verdict {
    solve(board, values, Duration::MAX)
}

fn solution(verdict: Verdict) -> Solution {
    match verdict {
        Verdict::Winnable(solution) => solution,
        Verdict::Unwinnable => panic!("called unwinnable"),
    }
}

fn is_won(values: &[i64]) -> bool {
    values.iter().all(|&value| value >= 0)
}

/// Whether some script of at most `moves` moves, by `person` and those after them, wins.
fn wins_within(board: &Board, values: &[i64], person: usize, moves: i64) -> bool {
    if person == values.len() {
        return is_won(values);
    }
    (-moves..=moves).any(|gives| {
        let mut values = values.to_vec();
        board.apply(&mut values, Move { person, gives });
        wins_within(board, &values, person + 1, moves - gives.abs())
    })
}

/// Checks that the ordered moves are the script, keep the limits, and win with the last of them and no sooner.
fn check_order(board: &Board, values: &[i64], solution: &Solution) {
    let moves = solution.ordered(board, values);
    assert!(moves.len() <= 2000 && moves.windows(2).all(|pair| pair[0].person != pair[1].person));
    let (mut values, mut script) = (values.to_vec(), vec![0; values.len()]);
    for made in moves {
        let last = Move { gives: made.gives.signum(), ..made };
        for part in [Move { gives: made.gives - last.gives, ..made }, last] {
            assert!(!is_won(&values));
            board.apply(&mut values, part);
        }
        assert_eq!(board.check_limits(&script, made), Ok(()));
        script[made.person] += made.gives;
    }
    assert!(is_won(&values));
    assert_eq!(script, solution.script);
}

/// A ring with `chords` more edges, values up to about `most`, and BANK = GENUS + `slack`.
fn ring(people: u32, chords: usize, most: usize, slack: i64) -> Board {
    let mut dice = Dice::new("solver", &format!("{people} {chords} {most} {slack}"), 0);
    let mut edges: Vec<_> = (0..people).map(|person| (person, (person + 1) % people)).collect();
    for _ in 0..chords {
        let from = dice.below(people as usize) as u32;
        edges.push((from, (from + 1 + dice.below(people as usize - 1) as u32) % people));
    }
    let mut values: Vec<i64> = (0..people / 2).map(|_| dice.below(most) as i64).flat_map(|v| [v, -v]).collect();
    values.resize(people as usize, 0);
    dice.shuffle(&mut values);
    for _ in 0..chords as i64 + 1 + slack {
        values[dice.below(people as usize)] += 1;
    }
    board(&values, &edges)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_brute_force(board in small_boards(5, 4)) {
        let values = board.values();
        match finish(&board, &values) {
            Verdict::Winnable(solution) => {
                prop_assert!(solution.is_proven());
                check_order(&board, &values, &solution);
                prop_assert!(!wins_within(&board, &values, 0, solution.moves() as i64 - 1));
            }
            Verdict::Unwinnable => {
                prop_assert!(board.bank() < board.genus());
                prop_assert!(board.bank() < 0 || !wins_within(&board, &values, 0, 12));
            }
        }
    }

    #[test]
    fn huge_moves_do_not_change_whether_a_board_can_be_won(board in small_boards(7, 3), power in 20..55u32) {
        let mut values = board.values();
        let winnable = finish(&board, &values) != Verdict::Unwinnable;
        board.apply(&mut values, Move { person: 0, gives: 1i64 << power });
        board.apply(&mut values, Move { person: 1, gives: -12_345 });
        match after_slices(&board, &values, 5) {
            Verdict::Winnable(solution) => check_order(&board, &values, &solution),
            Verdict::Unwinnable => prop_assert!(!winnable),
        }
    }
}

/// The verdict, that many of the shortest slices after winnability was decided.
fn after_slices(board: &Board, values: &[i64], slices: usize) -> Verdict {
    let mut solver = Solver::new(board, values);
    while solver.verdict().is_none() {
        solver.run_for(Duration::ZERO);
    }
    (0..slices).for_each(|_| solver.run_for(Duration::ZERO));
    solver.verdict().unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    /// These boards are too large for brute force, and need branching. A false proof would show as a disagreement.
    #[test]
    fn each_move_of_a_shortest_win_leaves_one_fewer(people in 8..16u32, chords in 0..16usize, slack in 0..30i64) {
        let board = ring(people, chords, 9, slack);
        let mut values = board.values();
        let mut best = solution(finish(&board, &values));
        for _ in 0..best.moves().min(4) {
            let hint = best.ordered(&board, &values)[0];
            board.apply(&mut values, Move { gives: hint.gives.signum(), ..hint });
            let next = solution(finish(&board, &values));
            prop_assert!(next.is_proven());
            prop_assert_eq!(next.moves() + 1, best.moves());
            best = next;
        }
    }
}

#[test]
fn every_benchmark_board_gets_its_recorded_answer() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/boards");
    let mut answers = csv::ReaderBuilder::new().delimiter(b'\t').from_path(folder.join("answers.tsv")).unwrap();
    let mut boards = 0;
    for row in answers.records().map(Result::unwrap) {
        let (file, is_winnable, fewest) = (&row[0], &row[2] == "yes", row[3].parse().ok());
        let board = crate::dollar::formats::read(&std::fs::read(folder.join(file)).unwrap()).unwrap().game.board;
        match finish(&board, &board.values()) {
            Verdict::Unwinnable => assert!(!is_winnable, "{file}"),
            Verdict::Winnable(win) => {
                assert_eq!((is_winnable, fewest, win.is_proven()), (true, Some(win.moves()), true), "{file}");
                check_order(&board, &board.values(), &win);
            }
        }
        boards += 1;
    }
    assert_eq!(boards, 104);
}

#[test]
fn a_vast_bank_is_won_without_overflow() {
    let board = ring(12, 6, 9, 0);
    let mut values = board.values();
    (values[0], values[5], values[6]) = (1 << 60, 1 << 60, -(1 << 40));
    check_order(&board, &values, &solution(finish(&board, &values)));
}

#[test]
fn a_bank_below_the_genus_may_or_may_not_win() {
    let triangle = board(&[2, -1, -1], &[(0, 1), (1, 2), (2, 0)]);
    assert_eq!(solution(finish(&triangle, &[2, -1, -1])), Solution { script: vec![1, 0, 0], lower_bound: 1 });
    assert_eq!(finish(&triangle, &[1, -1, 0]), Verdict::Unwinnable);
}

#[test]
fn won_and_one_person_boards_need_no_moves() {
    let (alone, pair) = (board(&[0], &[]), board(&[3, 0], &[(0, 1)]));
    assert_eq!(solution(finish(&alone, &[0])), Solution { script: vec![0], lower_bound: 0 });
    assert_eq!(finish(&alone, &[-1]), Verdict::Unwinnable);
    let won = solution(finish(&pair, &[3, 0]));
    assert!(won.is_proven() && won.ordered(&pair, &[3, 0]).is_empty());
}

#[test]
fn slicing_does_not_change_the_answer() {
    let board = ring(20, 14, 6, 3);
    let whole = finish(&board, &board.values());
    assert_eq!(after_slices(&board, &board.values(), 100_000), whole);
    assert!(solution(whole).is_proven());
}

#[test]
fn an_unproven_answer_wins_with_its_last_move_and_brackets_the_truth() {
    for slack in [0, 5, 60] {
        let board = ring(16, 10, 9, slack);
        let fewest = solution(finish(&board, &board.values())).moves();
        for slices in 0..6 {
            let early = solution(after_slices(&board, &board.values(), slices));
            check_order(&board, &board.values(), &early);
            assert!((early.lower_bound..=early.moves()).contains(&fewest));
        }
    }
}

#[test]
fn a_board_at_the_limits_is_won_with_no_time_to_search() {
    let board = ring(1000, 300, 999_000, 0);
    check_order(&board, &board.values(), &solution(solve(&board, &board.values(), Duration::ZERO)));
}

#[test]
fn a_win_too_long_to_count_is_not_called_proven() {
    let edges: Vec<_> = (1..40).map(|person| (person - 1, person)).collect();
    let path = board(&[0; 40], &edges);
    let mut values = vec![0; 40];
    (values[0], values[39]) = (1 << 60, -(1 << 60));
    let solution = solution(finish(&path, &values));
    assert!(!solution.is_proven() && !solution.ordered(&path, &values).is_empty());
}

#[test]
fn a_long_script_cut_short_keeps_its_order() {
    let board = ring(30, 20, 900_000, 50_000);
    let mut solution = solution(solve(&board, &board.values(), Duration::ZERO));
    let mut moves = solution.ordered(&board, &board.values());
    let last = moves.last_mut().unwrap();
    solution.script[last.person] -= last.gives / 100;
    last.gives -= last.gives / 100;
    assert!(last.times() > 100);
    assert_eq!(solution.ordered(&board, &board.values()), moves);
}

#[test]
fn moves_that_make_no_debt_come_first() {
    let path = board(&[-1, 0, 1], &[(0, 1), (1, 2)]);
    let solution = Solution { script: vec![-1, 0, 1], lower_bound: 2 };
    assert_eq!(solution.ordered(&path, &path.values()), [Move::give(2), Move::take(0)]);
}

/// Whether a lawful win exists, by letting debtors take one at a time from far above.
fn has_lawful_win(board: &Board, far: i64) -> bool {
    let allowed = |person: usize| board.people()[person].limits.range();
    let mut values = board.values();
    let mut script: Vec<i64> = (0..values.len()).map(|person| far.min(*allowed(person).end())).collect();
    script.iter().enumerate().for_each(|(person, &gives)| board.apply(&mut values, Move { person, gives }));
    while let Some(debtor) = values.iter().position(|&value| value < 0) {
        board.apply(&mut values, Move::take(debtor));
        script[debtor] -= 1;
        if script[debtor] < (-far).max(*allowed(debtor).start()) {
            return false;
        }
    }
    true
}

fn with_values(board: &Board, values: &[i64]) -> Board {
    let mut draft = board.draft().clone();
    draft.people.iter_mut().zip(values).for_each(|(person, &value)| person.value = value);
    draft.try_into().unwrap()
}

/// Limits on about one person in `one_in` that `win` keeps, most of them with nothing to spare.
fn limited_around(board: &Board, win: &[i64], one_in: usize) -> Board {
    let mut dice = Dice::new("solver", &format!("{win:?}"), 0);
    let mut most = |used: i64| (dice.below(one_in) == 0).then(|| used.max(0) as u64 + dice.below(4) as u64 / 3);
    board.with_limits(win.iter().map(|&gives| Limits { gives: most(gives), takes: most(-gives) }))
}

/// Some win that is not the shortest: the shortest from where a few moves have led.
fn roundabout_win(board: &Board, size: i64) -> Vec<i64> {
    let (mut values, detour) = (board.values(), |person: usize| [size, 0, 0, -size, 0][person % 5]);
    (0..values.len()).for_each(|person| board.apply(&mut values, Move { person, gives: detour(person) }));
    let rest = solution(solve(board, &values, Duration::ZERO)).script;
    rest.iter().enumerate().map(|(person, gives)| gives + detour(person) + size).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn agrees_with_brute_force_under_limits_from_any_position(
        board in limited_boards(6, 4),
        gift in 0..9i64,
        tallies in prop::collection::vec(prop_oneof![3 => Just(0), 1 => -2..=2i64], 6),
    ) {
        let (mut values, mut tallies) = (board.values(), tallies);
        values[0] += gift;
        Position::new(&board, &values).clamp(&mut tallies);
        (0..values.len()).for_each(|person| board.apply(&mut values, Move { person, gives: tallies[person] }));
        let ahead = with_values(&board.limited_after(&tallies), &values);
        let verdict = finish(&ahead, &values);
        prop_assert_eq!(verdict != Verdict::Unwinnable, has_lawful_win(&ahead, 300));
        if let Verdict::Winnable(win) = verdict {
            prop_assert!(win.is_proven());
            check_order(&ahead, &values, &win);
            let shorter = win.moves().checked_sub(1).map(|moves| exhaustive::wins(&ahead, moves.min(14)));
            prop_assert!(shorter.is_none_or(|wins| wins.is_empty()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn under_limits_each_move_of_a_shortest_win_leaves_one_fewer(
        (people, chords, slack) in (8..16u32, 0..16usize, 0..40i64),
        most in prop_oneof![Just(9), Just(90_000)],
        one_in in 1..5usize,
    ) {
        let free = ring(people, chords, most, slack);
        let known = roundabout_win(&free, 2);
        let (mut board, mut values) = (limited_around(&free, &known, one_in), free.values());
        let mut best = solution(finish(&board, &values));
        prop_assert!(best.moves() <= position::length(&known));
        prop_assert_eq!(&solution(after_slices(&board, &values, 100_000)), &best);
        check_order(&board, &values, &solution(after_slices(&board, &values, 0)));
        for _ in 0..best.moves().min(3) {
            check_order(&board, &values, &best);
            let (hint, mut tallies) = (best.ordered(&board, &values)[0], vec![0; values.len()]);
            tallies[hint.person] = hint.gives.signum();
            board.apply(&mut values, Move { gives: hint.gives.signum(), ..hint });
            board = board.limited_after(&tallies).into_owned();
            let next = solution(finish(&board, &values));
            prop_assert_eq!((next.is_proven(), next.moves() + 1), (true, best.moves()));
            best = next;
        }
    }

    #[test]
    fn a_rich_board_with_padlocks_is_decided_exactly(board in limited_boards(7, 300)) {
        let verdict = solve(&board, &board.values(), Duration::ZERO);
        prop_assert_eq!(verdict != Verdict::Unwinnable, has_lawful_win(&board, 20_000));
    }
}

#[test]
fn limits_can_lengthen_par_or_leave_no_win_whatever_the_bank() {
    let path = board(&[-1, 0, 9], &[(0, 1), (1, 2)]);
    let verdict = |limits: [Limits; 3]| finish(&path.with_limits(limits), &path.values());
    let (free, proud) = (Limits::NONE, Limits::NEVER_TAKES);
    assert_eq!(solution(verdict([free; 3])).moves(), 2);
    assert_eq!(solution(verdict([proud, free, free])).script, [0, 1, 2]);
    assert_eq!(verdict([proud, Limits::NEVER_GIVES, free]), Verdict::Unwinnable);
    assert_eq!(verdict([proud, free, Limits::ONE_MOVE]), Verdict::Unwinnable);
}

#[test]
fn a_large_board_with_limits_is_won_with_no_time_to_search() {
    let free = ring(300, 200, 9_000, 500);
    let board = limited_around(&free, &roundabout_win(&free, 50), 8);
    check_order(&board, &board.values(), &solution(solve(&board, &board.values(), Duration::ZERO)));
}
