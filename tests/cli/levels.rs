//! The `levels` command, and levels and chapters as arguments.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Assert {
    let data = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
    command.env("DOLLAR_GAME_DATA", data.path()).args(arguments).assert()
}

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(run(arguments).success().get_output().stdout.clone()).unwrap()
}

fn objects(arguments: &[&str]) -> Vec<Value> {
    printed(arguments).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn levels_are_listed_in_order_with_the_extras_last() {
    let levels = objects(&["levels", "--json"]);
    let first = json!({"number": 1, "id": "two-friends", "chapter": "give", "kind": "game", "extra": false, "name": "Two friends"});
    assert_eq!(levels[0], first);
    assert!(levels.iter().zip(1..).all(|(level, number)| level["number"] == number));
    assert!(levels.is_sorted_by_key(|level| level["extra"] == true));
    assert!(["riddle", "insurance"].iter().all(|kind| levels.iter().any(|level| level["kind"] == *kind)));
    assert_eq!(printed(&["levels"]).matches(" level:").count(), levels.len());
}

#[test]
fn a_level_is_a_board_and_a_chapter_is_several() {
    let solved = objects(&["solve", "--json", "level:bell", "chapter:give"]);
    let sources: Vec<_> = solved.iter().map(|line| line["source"].as_str().unwrap()).collect();
    assert_eq!(sources, ["level:bell", "level:two-friends", "level:pass-it-on", "level:kite"]);
    assert_eq!(solved[0]["moves"], 6);
    assert_eq!(objects(&["solve", "--json", "level:two-friends", "--values=3,-3"])[0]["moves"], 3);
    assert!(printed(&["export", "level:bell"]).contains("name: \"Bell\""));
    assert!(printed(&["worksheet", "chapter:give", "level:bell"]).contains("4. Bell"));
    assert_eq!(printed(&["import", "chapter:give", "level:bell"]).lines().count(), 4);
}

#[test]
fn an_unknown_id_or_a_chapter_for_one_game_is_bad_input() {
    for (arguments, cause) in [
        (["solve", "level:nowhere"], "dollar-game levels"),
        (["worksheet", "chapter:nowhere"], "dollar-game levels"),
        (["export", "chapter:give"], "takes one"),
    ] {
        let refused = run(&arguments).code(2).stdout("");
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains(cause), "{arguments:?}");
    }
}
