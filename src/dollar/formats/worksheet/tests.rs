//! What a worksheet shows, and how large.

use std::time::Duration;

use super::*;
use crate::dollar::Limits;
use crate::dollar::generate::{Recipe, generate};
use crate::dollar::solver::solve;
use crate::dollar::testing::{awkward_game, board, draft};

fn sheet(title: &str, games: impl IntoIterator<Item = Game>) -> String {
    let solved = |game: Game| (game.clone(), solve(&game.board, &game.board.values(), Duration::MAX));
    render(title, None, &Vec::from_iter(games.into_iter().map(solved)))
}

/// Without debts, so that there is nothing to solve.
fn crowd(people: usize) -> Game {
    let mut draft = generate(&Recipe { people, ..Recipe::default() }, "print", 0).unwrap().draft().clone();
    draft.people.iter_mut().for_each(|person| person.value = 1);
    Game::new("Crowd", draft.try_into().unwrap())
}

/// The numbers in the first `name="…"`.
fn attribute(text: &str, name: &str) -> Vec<f64> {
    let value = text.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap();
    value.trim_end_matches("mm").split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn answers_are_only_in_the_key_and_names_stay_text() {
    let triangle = |values| Game::new("Triangle", board(values, &[(0, 1), (1, 2), (2, 0)]));
    let games = [triangle(&[2, -1, -1]), triangle(&[1, -1, 0]), triangle(&[0; 3]), triangle(&[1; 3]), awkward_game()];
    let html = sheet("Class <7>", games);
    let (questions, key) = html.split_once("<section class=\"key\">").unwrap();
    assert_eq!((questions.matches("<section>").count(), questions.matches("<svg").count()), (1, 6));
    for answer in ["<b>1 move</b>, the fewest possible: Abe gives.", "It can't be won.", "No moves are needed"] {
        assert!(key.contains(answer) && !questions.contains(answer), "{answer}");
    }
    assert!(questions.contains("Can it be done?") && !questions.contains("aim for"), "a par would tell which can");
    assert!(html.contains("<h1>Class &lt;7&gt;</h1>") && !html.contains("<script"));
}

#[test]
fn limits_are_on_the_sheet_and_in_the_key() {
    let pair = |limits: [Limits; 2]| Game::new("", board(&[1, -1], &[(0, 1)]).with_limits(limits));
    let html = sheet("", [pair([Limits::NEVER_GIVES, Limits::NONE]), pair([Limits::PADLOCK; 2])]);
    let (questions, key) = html.split_once("<section class=\"key\">").unwrap();
    assert!(questions.contains(">Never gives</text>") && questions.contains(">Padlocked: never gives or takes</text>"));
    for answer in ["Abe (Never gives)", "the fewest possible: Bea takes.", "Bea would still owe $1"] {
        assert!(key.contains(answer), "{answer}");
    }
}

#[test]
fn a_crowd_gets_more_paper_and_nothing_is_under_8_points() {
    let html = sheet("", [5, 5, 12, 20, 40, 160].map(crowd));
    assert!(html.contains("column 2 of 2") && !html.contains("<table class=\"roads"));
    assert_eq!(html.matches("<table class=\"ledger").count(), 4, "the example, and those with room for everybody");
    for picture in html.split("<svg").skip(1) {
        let ([width, height], view) =
            (["width", "height"].map(|side| attribute(picture, side)[0]), attribute(picture, "viewBox"));
        let points_a_unit = (width / view[2]).min(height / view[3]) * 72.0 / 25.4;
        assert!(width <= 175.0 && height <= 175.0);
        assert!(picture.split("<text").skip(1).all(|text| attribute(text, "font-size")[0] * points_a_unit >= 8.0));
    }
}

#[test]
fn a_board_too_dense_for_a_picture_is_a_table() {
    let pairs: Vec<_> = (0..30).flat_map(|a| (0..a).map(move |b| (a, b))).chain([(0, 1)]).collect();
    let html = sheet("", [Game::new("Everybody", board(&[7; 30], &pairs).with_limits([Limits::NEVER_GIVES]))]);
    assert_eq!(html.matches("Person 0 (Never gives)").count(), 2);
    assert!(html.matches("<svg").count() == 1 && html.contains("<tr><td>1</td><td>$7</td><td>0 ×2; 2; 3;"));
}

#[test]
fn a_name_that_is_a_number_is_the_only_label() {
    let mut pair = draft(&[50, -50], &[(0, 1)]);
    (pair.people[0].name, pair.people[1].name) = (Some("1".into()), Some("2".into()));
    let html = sheet("", [Game::new("", pair.try_into().unwrap())]);
    let texts: Vec<_> =
        html.split("</text>").filter_map(|text| Some(text.rsplit_once('>')?.1)).skip(6).take(4).collect();
    assert_eq!(texts, ["1", "$50", "2", "−$50"]);
}

#[test]
fn a_child_gets_names_dollars_an_example_par_and_a_table_and_the_key_says_why() {
    let lane = Game {
        board: board(&[0, 1, -1], &[(0, 1), (1, 2)]),
        ..Game::generated(&Recipe::default(), "year8", 1).unwrap()
    };
    let html = sheet("", [lane, Game::new("Pair", board(&[3, -2], &[(0, 1)]).with_limits([Limits::NEVER_GIVES]))]);
    let (questions, key) = html.split_once("<section class=\"key\">").unwrap();
    for shown in [
        "<tr><td>Cleo takes</td><td>$0</td><td>$0</td><td>$0</td></tr>",
        "<h2>Board 1</h2><p>Par: aim for <b>1 move</b>",
        "<h2>2. Pair</h2>",
        ">Bea</text>",
        ">−$2</text>",
        "<tr><td>Start</td><td>$3</td><td>−$2</td></tr>\n<tr><td></td><td></td><td></td></tr>",
    ] {
        assert!(questions.contains(shown), "{shown}");
    }
    assert!(["Seed", "GENUS", "BANK"].iter().all(|word| !html.contains(word)));
    assert!(key.contains("Abe has $1; Bea has $0.") && key.contains("Bea must take"), "{key}");
}
