//! `generate`, `import`, `list`, `export` and `console`.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A working folder, with the data folder inside it.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(home.0.path().join("in/deeper")).unwrap();
        for (from, to) in
            [("original.json", "in/10.json"), ("divisor.txt", "in/2.txt"), ("divisor.json", "in/deeper/d")]
        {
            fs::copy(format!("{FIXTURES}/{from}"), home.0.path().join(to)).unwrap();
        }
        home
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
        command.current_dir(&self.0).env("DOLLAR_GAME_DATA", "data").args(arguments);
        command
    }

    /// Stdout and stderr.
    #[track_caller]
    pub fn exits(&self, code: i32, arguments: &[&str]) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{out}{err}");
        (out, err)
    }

    pub fn list(&self) -> Vec<Value> {
        self.exits(0, &["list", "--json"]).0.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::write(self.0.path().join(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }
}

#[test]
fn a_folder_is_imported_in_order_and_only_once() {
    let home = Home::new();
    home.write("in/README", "My games");
    let starters = home.list().len();
    assert!(home.exits(0, &["import", "in"]).1.contains("added 2 games and 1 play; 1 already there"));
    assert!(home.exits(0, &["import", "in"]).1.contains("added 0 games and 0 plays"));
    let expected = [
        json!({ "number": starters + 1, "name": "Imported game 2", "nodes": 3, "edges": 3, "solved": 0, "best": null }),
        json!({ "number": starters + 2, "name": "Imported game 10", "nodes": 4, "edges": 5, "solved": 1, "best": 3 }),
    ];
    assert_eq!(home.list()[starters..], expected);
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_imported() {
    let home = Home::new();
    home.write("bad.json", "{\n\"graph\": ");
    let (out, err) = home.exits(2, &["import", "bad.json", "missing.ron", "in/10.json"]);
    assert!(err.contains("bad.json: line 2") && err.contains("missing.ron") && out.contains("added as game"), "{err}");
}

#[test]
fn export_takes_a_number_a_file_or_a_code() {
    let home = Home::new();
    let code = home.exits(0, &["export", "in/10.json", "--format", "code"]).0;
    let exported: Value = serde_json::from_str(&home.exits(0, &["export", &code, "--format", "json"]).0).unwrap();
    assert_eq!(exported["graph"]["values"], json!({ "0": 3, "1": -2, "4": 1, "7": 0 }));
    assert!(home.exits(0, &["solve", &code]).0.contains("1 move"));
    assert!(home.exits(2, &["export", &code[..20]]).1.contains("typo"));
    assert!(!home.0.path().join("data").exists());
    assert_eq!(home.exits(0, &["export", "1"]).0, home.read("data/games/1.ron"));
    assert!(home.exits(2, &["export", "999"]).1.contains("no game 999"));
}

#[test]
fn graphs_come_in_with_their_flags_and_go_out_redrawn() {
    let home = Home::new();
    home.write("both.csv", "a,b\nb,a\nb,c\nc,b\n");
    assert!(home.exits(2, &["import", "both.csv"]).1.contains("--both-ways one"));
    home.exits(0, &["import", "both.csv", "--both-ways", "one", "--values=2,-1,0"]);
    let number = home.list().pop().unwrap()["number"].to_string();
    let (graph6, warning) = home.exits(0, &["export", &number, "--format", "graph6"]);
    assert!(graph6 == "Bg\n" && warning.contains("--values=2,-1,0"), "{graph6}{warning}");
    for file in ["out.dot", "out.graphml"] {
        home.exits(0, &["console", "export", &number, file]);
        assert!(home.exits(0, &["import", file]).0.contains("already there"));
    }
    for command in ["export", "worksheet"] {
        let drawn = |layout| home.exits(0, &[command, "named:wheel:6", "--layout", layout]).0;
        assert_ne!(drawn("circle"), drawn("force"));
    }
    let link = home.exits(0, &["export", &number, "--format", "link"]).0;
    assert!(link.ends_with("~both\n") && home.exits(0, &["export", &link]).0.contains("name: \"both\""));
}

#[test]
fn files_of_one_board_are_reported_in_order_among_others() {
    let home = Home::new();
    let original = home.read("in/10.json");
    for day in 11..14 {
        home.write(
            &format!("in/{day}.json"),
            &original.replace("\"date_played\": \"05", &format!("\"date_played\": \"{day}")),
        );
    }
    let (out, err) = home.exits(0, &["import", "in/10.json", "in/2.txt", "in/11.json", "in"]);
    let sources: Vec<_> = out.lines().filter_map(|line| line.split_once(':')?.0.get(3..)).take(5).collect();
    assert_eq!(sources, ["10.json", "2.txt", "11.json", "2.txt", "10.json"]);
    assert!(err.contains("added 2 games and 4 plays; 7 already there"), "{err}");
}

#[test]
fn users_text_reaches_no_terminal_raw() {
    const SLY: &str = "\u{1b}[2J\u{9b}\u{202e}";
    let home = Home::new();
    let names = json!({ "0": format!("{SLY}Ann"), "1": "Bo\nx.json: 0 moves" });
    let graph = json!({ "edges": [[0, 1]], "values": { "0": 1, "1": -1 }, "names": names });
    home.write("sly.json", &json!({ "graph": graph, "info": { "name": SLY, "note": SLY } }).to_string());
    let flag = format!("--{SLY}");
    let mut lines = vec![
        vec!["solve", "sly.json"],
        vec!["solve", "sly.json", "--json"],
        vec!["solve", SLY],
        vec!["solve", &flag],
        vec!["solve", "sly.json", "--values", SLY],
        vec!["import", "sly.json", SLY],
        vec!["list"],
        vec!["list", "--json"],
        vec!["worksheet", "sly.json"],
        vec!["generate", "--nodes", "3", "--seed", SLY, "--out", SLY],
        vec![SLY],
    ];
    let formats = ["ron", "json", "link", "svg", "tikz", "dot", "graphml", SLY];
    lines.extend(formats.map(|format| vec!["export", "sly.json", "--format", format]));
    for line in lines {
        let output = home.command(&line).output().unwrap();
        let all = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!all.is_empty() && !all.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{line:?}: {all:?}");
        assert!(!all.contains("\nx.json"), "{line:?}: {all:?}");
    }
}

#[test]
fn generate_repeats_a_seed_and_overwrites_nothing() {
    let home = Home::new();
    let generate = |seed, format| {
        let arguments = ["generate", "--nodes", "7", "--slack", "-1", "--count", "2", "--out", "out"];
        home.exits(0, &[&arguments[..], &["--seed", seed, "--format", format]].concat()).0
    };
    let first = generate("a", "json");
    assert_eq!(generate("a", "json"), first);
    let all = first + &generate("b", "json") + &generate("a", "code");
    assert_eq!(fs::read_dir(home.0.path().join("out")).unwrap().count(), 6);
    for path in all.lines() {
        let solved: Value = serde_json::from_str(&home.exits(0, &["solve", "--json", path]).0).unwrap();
        assert_eq!(solved["bank"].as_i64().unwrap() + 1, solved["genus"]);
        assert!(solved["moves"].as_u64() > Some(0));
    }
    assert!(home.exits(2, &["generate", "--nodes", "1001", "--out", "none"]).1.contains("1,000"));
    assert!(!home.0.path().join("none").exists());
}

#[test]
fn generate_makes_reasoned_boards_and_boards_of_a_given_par() {
    let home = Home::new();
    let explained = |flags: &[&str]| -> Value {
        let path = home.exits(0, &[&["generate", "--seed", "a", "--format", "json", "--out", "out"], flags].concat()).0;
        serde_json::from_str(&home.exits(0, &["explain", "--json", path.trim()]).0).unwrap()
    };
    let medium = explained(&["--reasoned", "medium", "--par", "5"]);
    assert_eq!((&medium["reasoned"], &medium["moves"]), (&true.into(), &5.into()));
    assert!(medium["steps"].as_array().unwrap().iter().any(|step| step["reason"] == "dead_end"));
    assert_eq!(explained(&["--nodes", "12", "--par", "4"])["moves"], 4);
    assert!(home.exits(2, &["generate", "--par", "6-4", "--out", "none"]).1.contains("such as 4-6"));
    assert!(home.exits(2, &["generate", "--reasoned", "hard", "--nodes", "99", "--out", "none"]).1.contains("30"));
    assert!(home.exits(2, &["generate", "--out", "none"]).1.contains("--nodes"));
}

#[test]
fn the_console_changes_the_library_and_writes_files() {
    let home = Home::new();
    home.exits(0, &["console", "delete 1"]);
    assert_eq!(home.list()[0]["number"], 2);
    home.exits(0, &["console", "restore 1"]);
    home.exits(0, &["console", "export 1 one.json"]);
    assert!(home.read("one.json").starts_with("{\"graph\""));
    assert!(home.exits(2, &["console", "export 2 one.json"]).1.contains("--force"));
    assert!(home.exits(2, &["console", "open 1"]).1.contains("play 1"));
    assert!(home.exits(2, &["console", "lsit"]).1.contains("did you mean list?"));
}

#[test]
fn purge_erases_the_deleted_games() {
    let home = Home::new();
    home.exits(0, &["console", "delete 1"]);
    assert!(home.exits(0, &["purge"]).0.starts_with("Erased 1 deleted game"));
    assert!(home.exits(2, &["console", "restore 1"]).1.contains("there is no game 1"));
}

#[test]
fn damaged_files_are_named_and_left_as_they_are() {
    let home = Home::new();
    let games = home.list().len();
    home.write("data/games/2.ron", "(version: 1, na");
    home.write("data/options.ron", "(version: 7)");
    let (out, err) = home.exits(0, &["list"]);
    assert!(err.contains("2.ron") && err.contains("options.ron") && out.lines().count() == games, "{err}");
    home.exits(1, &["console", "set mute on"]);
    home.exits(2, &["console", "change 2 name Lost"]);
    assert_eq!([home.read("data/games/2.ron"), home.read("data/options.ron")], ["(version: 1, na", "(version: 7)"]);
}

#[test]
fn a_data_folder_that_cannot_be_written_is_a_failure() {
    let home = Home::new();
    home.write("data", "a file, not a folder");
    assert!(home.exits(1, &["import", "in"]).1.contains("can't write data"));
    home.exits(1, &["list"]);
}

#[test]
#[cfg(unix)]
fn a_linked_game_stays_a_link() {
    let home = Home::new();
    home.list();
    let link = home.0.path().join("data/games/1.ron");
    fs::rename(&link, home.0.path().join("kept.ron")).unwrap();
    std::os::unix::fs::symlink("../../kept.ron", &link).unwrap();
    home.exits(0, &["console", "change 1 name Linked"]);
    assert!(link.is_symlink() && home.read("kept.ron").contains("Linked"));
    fs::remove_file(home.0.path().join("kept.ron")).unwrap();
    assert!(home.exits(0, &["list"]).1.contains("1.ron is a link to ../../kept.ron, which isn't there"));
}

#[test]
#[cfg(unix)]
fn a_link_to_nowhere_is_not_an_empty_library() {
    let home = Home::new();
    std::os::unix::fs::symlink("unplugged", home.0.path().join("data")).unwrap();
    for arguments in [&["list"][..], &["import", "in"], &["export", "1"], &["console", "list"], &["console", "stats"]] {
        assert!(home.exits(1, arguments).1.contains("data is a link to unplugged, which isn't there"));
    }
}

#[test]
fn copies_importing_at_once_add_each_game_once() {
    let home = Home::new();
    home.exits(0, &["generate", "--nodes", "12", "--count", "10", "--seed", "race", "--out", "out"]);
    let start = |_| home.command(&["import", "out"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    for mut copy in [0, 1, 2].map(start) {
        assert!(copy.wait().unwrap().success());
    }
    assert_eq!(home.list().len(), Home::new().list().len() + 10);
}
