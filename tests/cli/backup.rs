//! `backup save` and `backup load`.

use std::fs;

use serde_json::{Value, json};

use crate::library::Home;

fn played() -> Home {
    let home = Home::new();
    home.exits(0, &["import", "in"]);
    home.exits(0, &["console", "delete 2"]);
    home
}

fn json_of(home: &Home, code: i32, arguments: &[&str]) -> Value {
    serde_json::from_str(&home.exits(code, &[arguments, &["--json"]].concat()).0).unwrap()
}

#[test]
fn a_new_folder_becomes_a_copy_through_a_pipe() {
    let (there, here) = (played(), Home::new());
    let text = there.exits(0, &["backup", "save", "-"]).0;
    assert_cmd::Command::from_std(here.command(&["backup", "load", "-"])).write_stdin(text.clone()).assert().success();
    assert_eq!((here.list(), here.exits(0, &["backup", "save", "-"]).0), (there.list(), text));
}

#[test]
fn a_folder_in_use_gains_the_games_once() {
    let (there, here) = (played(), Home::new());
    assert_eq!(json_of(&there, 0, &["backup", "save", "b.json"])["games"], 13);
    here.write("b.json", &there.read("b.json"));
    here.exits(0, &["console", "generate easy --seed mine"]);
    let added = json!({
        "games": 2, "plays": 1, "deleted": 1, "updated": 0, "renumbered": {"13": 15}, "merged": [], "kept": [], "complete": true,
    });
    assert_eq!(json_of(&here, 0, &["backup", "load", "b.json"]), added);
    assert!(here.exits(0, &["console", "restore b.json"]).0.contains("here already"));
    assert_eq!(here.list().len(), 14);
}

#[test]
fn another_file_is_overwritten_only_by_force() {
    let home = played();
    home.write("b.json", "mine");
    assert!(home.exits(2, &["backup", "save", "b.json"]).1.contains("--force"));
    assert_eq!(home.read("b.json"), "mine");
    home.exits(0, &["backup", "save", "b.json", "--force"]);
    home.exits(0, &["console", "backup b.json"]);
    assert!(home.exits(2, &["import", "b.json"]).1.contains("backup load"));
}

#[test]
fn a_bad_backup_is_named_and_changes_nothing() {
    let home = Home::new();
    home.write("out.json", r#"{"format": "dollar-game-backup", "version": 1, "files": {"a.txt": "", "../x": ""}}"#);
    for (file, cause) in [("out.json", "../x"), ("in/10.json", "not a backup"), ("none.json", "none.json")] {
        assert!(home.exits(2, &["backup", "load", file]).1.contains(cause));
    }
    assert!(!home.0.path().join("data").exists() && !home.0.path().join("x").exists());
}

#[test]
fn bytes_and_subfolders_are_carried_but_not_other_backups() {
    let home = played();
    fs::write(home.0.path().join("data/daily.ron"), b"(\xff\xff").unwrap();
    fs::create_dir(home.0.path().join("data/notes")).unwrap();
    home.write("data/notes/a.txt", "mine");
    home.exits(0, &["backup", "save", "data/b.json"]);
    let text = home.exits(0, &["backup", "save", "-"]).0;
    let files = &serde_json::from_str::<Value>(&text).unwrap()["files"];
    assert_eq!((&files["daily.ron.base64"], &files["notes/a.txt"]), (&json!("KP//"), &json!("mine")));
    assert_eq!(text, home.read("data/b.json"));
    assert!(home.exits(0, &["backup", "load", "data/b.json"]).0.contains("here already"));
}

#[cfg(unix)]
#[test]
fn a_file_that_cant_be_opened_is_named_and_the_rest_is_saved() {
    let home = played();
    std::os::unix::fs::symlink("nowhere", home.0.path().join("data/games/40.ron")).unwrap();
    assert!(home.exits(1, &["backup", "save", "b.json"]).1.contains("40.ron"));
    assert!(home.read("b.json").contains("games/14.ron"));
}

#[test]
fn large_stray_files_are_left_out_with_a_warning() {
    let home = played();
    for (name, megabytes) in [("a.bin", 13), ("b.bin", 20)] {
        fs::write(home.0.path().join("data").join(name), vec![0xff; megabytes << 20]).unwrap();
    }
    let (text, warnings) = home.exits(0, &["backup", "save", "-"]);
    assert!(text.contains("games/14.ron") && warnings.matches(".bin is left out").count() == 2, "{warnings}");
}

#[test]
fn a_load_that_meets_a_damaged_game_is_not_complete() {
    let home = played();
    home.exits(0, &["backup", "save", "b.json"]);
    home.write("data/games/14.ron", "(((");
    let added = json_of(&home, 1, &["backup", "load", "b.json"]);
    assert_eq!((&added["complete"], &added["renumbered"]), (&json!(false), &json!({"14": 15})));
}
