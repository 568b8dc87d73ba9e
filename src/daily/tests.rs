//! Pins the puzzles, and checks results and streaks.

use std::fmt::Write;

use jiff::ToSpan;
use jiff::civil::date;

use super::results::Streak;
use super::*;
use crate::dollar::testing::board;
use crate::dollar::{Help, Move, Session};
use crate::exchange::case::Case;
use crate::exchange::{AnswerSheet, Language};
use crate::millionaire::Round;

const WIN: Outcome = Outcome::Exchange { wrong: 0, items: 5 };
const LOSS: Outcome = Outcome::Exchange { wrong: 2, items: 5 };

fn day(number: i8) -> Date {
    date(2027, 3, number)
}

/// The common words that are worth a million that day.
pub fn common_answers(date: Date) -> Vec<&'static str> {
    let round = Round::new(millionaire(date));
    let value =
        |word: &str| word.chars().filter_map(|letter| round.letters().value(letter)).map(f64::from).product::<f64>();
    include_str!("../../assets/words/planted.txt").lines().filter(|word| value(word) == 1e6).collect()
}

fn describe(date: Date) -> Result<String, std::fmt::Error> {
    let (game, case) = (dollar(date), case(date).map(|docket| Case::new(&docket)));
    let story = case.as_ref().map_or_else(|| exchange(date).story(), |case| case.story().clone());
    let mut text = format!("{date}\n{:?}\n{:?}\n{:?}\n", game.par, game.board.values(), game.board.edges());
    writeln!(text, "{:?}", game.board.people().iter().map(|person| person.position).collect::<Vec<_>>())?;
    writeln!(text, "{}", Round::new(millionaire(date)).letters().working("abcdefghijklmnopqrstuvwxyz"))?;
    for (person, item) in story.people().iter().zip(story.items()) {
        write!(text, "{}: {}; ", person.name(Language::English), item.name(Language::English))?;
    }
    writeln!(text, "{:?}", story.answer())?;
    match case {
        Some(case) => {
            (0..case.steps().len()).try_for_each(|at| writeln!(text, "{}", case.sentence(at, Language::English)))?
        }
        None => {
            story.steps().iter().try_for_each(|step| writeln!(text, "{}", story.sentence(step, Language::English)))?
        }
    }
    Ok(text)
}

/// If this fails, undo the change: players on different releases would get different puzzles on the same day.
#[test]
fn no_days_puzzle_ever_changes() {
    let round_the_change = date(2026, 12, 25).series(1.day()).take(8);
    let dates = round_the_change.chain((1..=7).map(day)).chain([date(2028, 2, 29), date(2099, 12, 31)]);
    let days: Vec<String> = dates.map(|date| describe(date).unwrap()).collect();
    assert_eq!(days.join("\n"), include_str!("../../tests/fixtures/daily.txt").replace('\r', ""));
}

#[test]
fn every_board_has_a_proven_par_within_patience() {
    for date in (8..=31).map(day).chain([Date::MIN, Date::MAX]) {
        assert!(matches!(dollar(date).par, Some(Par::Moves { moves: 6..=16, proven: true })), "{date}");
    }
}

#[test]
fn from_2027_the_board_defeats_the_recipe_and_four_common_words_make_a_million() {
    for date in date(2027, 1, 1).series(1.day()).take(21) {
        let Game { board, par: Some(Par::Moves { moves, .. }), .. } = dollar(date) else { panic!("{date} has no par") };
        assert!(greedy::shortest_shift(&greedy::debtors_take(&board, &board.values()).unwrap()) >= moves + 2, "{date}");
        assert!(common_answers(date).len() >= 4, "{date}");
    }
}

#[test]
fn the_seed_of_a_days_letters_is_known_for_that_days() {
    for date in [date(2026, 12, 31), date(2027, 1, 1), Date::MIN, Date::MAX] {
        let seed = millionaire(date).seed.unwrap();
        assert_eq!([day_of_seed(&format!(" {seed} ")), day_of_seed(&format!("{seed} 2"))], [Some(date), None]);
    }
}

#[test]
fn only_a_finished_puzzle_has_an_outcome() {
    let mut session = Session::new(board(&[1, -1], &[(0, 1)]));
    let mut round = Round::new(millionaire(day(1)));
    let mut sheet = AnswerSheet::new(exchange(day(1)), false);
    assert_eq!([Outcome::of_session(&session, 1), Outcome::of_round(&round), Outcome::of_sheet(&sheet)], [None; 3]);
    session.play(Move::give(0), Help::Hinted).unwrap();
    round.give_up();
    sheet.check();
    let outcomes = [Outcome::of_session(&session, 1), Outcome::of_round(&round), Outcome::of_sheet(&sheet)];
    assert_eq!(outcomes.map(|outcome| outcome.unwrap().kind()), Kind::ALL);
    assert_eq!(
        outcomes.map(|outcome| outcome.unwrap().summary()),
        ["★★☆ 1 move, par 1, with hints", "Gave up after 0 words", "0 of 4 items right"]
    );
}

#[test]
fn a_streak_lasts_until_a_day_is_missed_or_lost() {
    let mut results = Results::default();
    for won in [date(2027, 2, 27), date(2027, 2, 28), day(1), day(3), day(4)] {
        results.record(won, WIN, won);
    }
    let current = |results: &Results, today| results.streak(Kind::Exchange, day(today), None).current;
    assert_eq!([1, 2, 3, 4, 5, 6].map(|today| current(&results, today)), [3, 3, 1, 2, 2, 0]);
    results.record(day(5), LOSS, day(5));
    assert_eq!(results.streak(Kind::Exchange, day(5), None), Streak { current: 0, best: 3, if_finished: None });
    assert_eq!(results.streak(Kind::Dollar, day(5), None), Streak::default());
    assert_eq!(
        results.share(Kind::Exchange, day(4)).unwrap(),
        "Goods Exchange, daily 2027-03-04\n5 of 5 items right\n2 days in a row"
    );
    assert_eq!(results.share(Kind::Exchange, day(2)), None);
}

#[test]
fn only_a_board_can_be_improved_on() {
    let mut results = Results::default();
    let won = |moves, help| Outcome::Dollar { moves, par: 7, help };
    let tries =
        [LOSS, WIN, won(20, Help::Unaided), won(7, Help::Solver), won(9, Help::Unaided), won(10, Help::Unaided)];
    assert_eq!(tries.map(|outcome| results.record(day(1), outcome, day(1))), [true, false, true, false, true, false]);
}

#[test]
fn saved_results_read_back_and_merge() {
    let saved = concat!(
        r#"(games:{Dollar:{"2027-03-01":Dollar(moves:9,par:7,help:Unaided)},"#,
        r#"Millionaire:{"2027-03-01":Millionaire(won:true,guesses:4,hints:1)},"#,
        r#"Exchange:{"2027-03-02":Exchange(wrong:0,items:5)}})"#,
    );
    let mut results = Results::default();
    results.record(day(2), WIN, day(2));
    results.keep_best_of(&ron::from_str(saved).unwrap());
    assert_eq!(ron::to_string(&results).unwrap(), saved);
}

#[test]
fn a_late_result_neither_mends_nor_breaks_a_streak() {
    let mut results = Results::default();
    for won in [day(1), day(3)] {
        results.record(won, WIN, won);
    }
    results.record(day(2), WIN, day(4));
    assert_eq!(results.streak(Kind::Exchange, day(4), None), Streak { current: 1, best: 1, if_finished: None });
    assert_eq!(results.get(Kind::Exchange, day(2)), Some(WIN));
    assert!(results.share(Kind::Exchange, day(2)).unwrap().ends_with("Played on a later day"));
    assert!(!results.record(day(2), LOSS, day(4)));

    // Another copy had played that day in time, and lost.
    let mut other = Results::default();
    other.record(day(2), LOSS, day(2));
    other.keep_best_of(&results);
    results.keep_best_of(&other);
    assert_eq!(results, other);
    assert_eq!(
        (results.get(Kind::Exchange, day(2)), results.streak(Kind::Exchange, day(4), None).best),
        (Some(LOSS), 1)
    );
}

#[test]
fn bettering_an_old_board_keeps_its_place_in_the_streak() {
    let mut results = Results::default();
    let won = |moves| Outcome::Dollar { moves, par: 7, help: Help::Unaided };
    results.record(day(1), won(9), day(1));
    results.record(day(1), won(7), day(20));
    assert_eq!(
        (results.get(Kind::Dollar, day(1)), results.streak(Kind::Dollar, day(20), None).best),
        (Some(won(7)), 1)
    );
}
