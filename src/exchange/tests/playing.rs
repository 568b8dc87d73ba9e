//! Attempts and records.

use crate::exchange::{AnswerSheet, Preset, Puzzle, Records};

const SAVED: &str = include_str!("../../../tests/fixtures/exchange-progress-v1.ron");

fn example() -> AnswerSheet {
    AnswerSheet::new(Puzzle::Example, false)
}

fn finished(puzzle: Puzzle, won: bool) -> AnswerSheet {
    let mut sheet = AnswerSheet::new(puzzle, false);
    for (person, item) in sheet.story().answer().into_iter().enumerate() {
        sheet.place(if won { item } else { person }, person);
    }
    assert!(sheet.is_complete() && sheet.check());
    sheet
}

#[test]
fn an_item_is_only_ever_in_one_place() {
    let mut sheet = example();
    for (item, person) in [(0, 0), (1, 1), (0, 1), (2, 0), (9, 0)] {
        sheet.place(item, person);
    }
    assert_eq!(sheet.placed(), [Some(2), Some(0), None, None, None]);
    sheet.unplace(1);
    assert_eq!((sheet.placed_with(0), sheet.placed_with(2)), (None, Some(0)));
}

#[test]
fn checking_is_final_and_points_to_the_wrong_items() {
    let mut sheet = example();
    sheet.place_typed("1 3, 2 5, 3 1, 4 4, 5 2").unwrap();
    assert!(sheet.check() && !sheet.check());
    sheet.place(4, 0);
    sheet.unplace(3);
    assert_eq!(sheet.wrong_items(), [4, 2]);
    assert_eq!([4, 2, 3].map(|item| sheet.story().last_moved(item)), [Some(2), Some(1), None]);
    assert!(!sheet.is_won());
}

#[test]
fn pairs_are_typed_by_name_in_either_language_or_by_number() {
    for text in [
        super::EXAMPLE_ANSWER,
        "john purple cup, mary green headphones; tom: red book\nsarah=yellow pen, david - blue watch",
        "1 5, 2-3, (3,1), 4:4, 5 2",
        "1 5 2 3 3 1 4 4 5 2",
        "（约翰，紫色杯子），Mary 3，3 red book，莎拉 4，大卫蓝色手表",
    ] {
        let mut sheet = example();
        assert_eq!(sheet.place_typed(text), Ok(()), "{text}");
        assert!(sheet.check() && sheet.is_won(), "{text}");
    }
}

#[test]
fn a_typing_mistake_is_named_and_places_nothing() {
    for (text, message) in [
        ("1 5, (Jon, red book)", "nobody here is called \"Jon\""),
        ("1 5, Mary: red boot", "there is no item \"red boot\""),
        ("1 5, 2 9", "can't read \"2 9\" as a person and an item"),
        ("1 5, John red book", "\"John\" is in two different pairs"),
        ("1 5, Mary purple cup", "\"purple cup\" is in two different pairs"),
    ] {
        let mut sheet = example();
        assert_eq!(sheet.place_typed(text).unwrap_err().to_string(), message);
        assert_eq!(sheet, example());
    }
}

#[test]
fn the_memory_variant_stops_after_the_last_step() {
    let mut sheet = AnswerSheet::new(Puzzle::Example, true);
    let seen = [(); 5].map(|()| {
        sheet.show_next();
        sheet.shown()
    });
    assert_eq!(seen, [1, 2, 3, 4, 4].map(Some));
}

#[test]
fn a_loss_ends_the_streak_and_the_example_does_not_count() {
    let size = Preset::Easy.size();
    let mut records = Records::default();
    for (index, won) in (0..).zip([true, true, false, true]) {
        records.add(&finished(Puzzle::Seeded { size, seed: "streak".into(), index }, won), index);
        records.add(&finished(Puzzle::Example, won), 99);
    }
    let tally = records.overall();
    assert_eq!((tally.played, tally.won, tally.streak, tally.best_streak), (4, 3, 1, 2));
    assert_eq!((records.at(size, false), records.at(size, true).played, records.example_won), (tally, 0, true));
}

#[test]
fn saved_progress_loads_and_is_checked() {
    let load = |text: &str| ron::from_str::<(AnswerSheet, Records)>(text);
    let saved = load(SAVED).unwrap();
    assert_eq!(saved.0.placed(), [Some(2), None, Some(0)]);
    assert_eq!(saved.1.at(Preset::Easy.size(), true).best_streak, 3);
    assert_eq!(load(&ron::to_string(&saved).unwrap()).unwrap(), saved);
    for (good, bad) in [("Some(2)", "Some(0)"), ("Some(2)", "Some(3)"), ("None,", ""), ("(3, 3)", "(1, 3)")] {
        assert!(load(&SAVED.replace(good, bad)).is_err(), "{bad}");
    }
}
