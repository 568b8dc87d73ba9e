//! `pack make`, `pack results`, and packs as arguments.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::{Value, json};
use tempfile::TempDir;

/// A pack of two boards, and Zoë's result.
const FIXTURE: &str = include_str!("../fixtures/pack-v1.txt");
/// Zoë twice, one who stopped early, one cut short, and one for another pack.
const RESULTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/results.txt");

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &[&str], stdin: &str) -> Assert {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
        command.env("DOLLAR_GAME_DATA", self.0.path().join("data")).current_dir(self.0.path());
        command.args(arguments).write_stdin(stdin).assert()
    }

    fn printed(&self, arguments: &[&str]) -> String {
        streams(self.run(arguments, "").success())[0].trim_end().into()
    }
}

fn streams(run: Assert) -> [String; 2] {
    [&run.get_output().stdout, &run.get_output().stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned())
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn pack() -> &'static str {
    FIXTURE.lines().next().unwrap()
}

#[test]
fn a_pack_stands_for_its_boards_in_order_as_a_code_a_link_or_a_file() {
    let home = Home::new();
    let link =
        home.printed(&["pack", "make", "level:bell", "2", pack(), "--title", "Friday", "--site", "example.org/play/"]);
    assert!(link.starts_with("https://example.org/play/#dgp1-"), "{link}");
    std::fs::write(home.0.path().join("mail.txt"), format!("Dear all,\n{}\n{} by Friday.", &link[..70], &link[70..]))
        .unwrap();
    for (source, name) in [(link.as_str(), "pack"), ("mail.txt", "mail.txt")] {
        let solved = objects(&home.printed(&["solve", source, "--json"]));
        assert_eq!(
            (solved.len(), &solved[2]["source"], &solved[2]["moves"]),
            (4, &json!(format!("{name}:3")), &json!(3))
        );
    }
    assert!(home.printed(&["import", &link]).contains("pack:4"));
    let listed = objects(&home.printed(&["list", "--json"]));
    assert!(listed[12..].iter().map(|game| &game["name"]).eq(["Bell", "Lane", "Pair"].iter()), "{listed:?}");
    let [sheet, warnings] = streams(home.run(&["worksheet", "-"], &link).success());
    assert!(sheet.contains("<h1>Friday</h1>") && sheet.contains("class=\"qr\"") && sheet.contains("4. Pair"));
    assert_eq!(warnings, "");
    assert!(streams(home.run(&["worksheet", pack()], "").success())[1].contains("--site"));
}

#[test]
fn the_site_option_makes_links_of_codes() {
    let home = Home::new();
    assert!(home.printed(&["export", "1", "--format", "link"]).starts_with("dg1-"));
    home.printed(&["console", "set site https://example.org/play/"]);
    assert!(home.printed(&["export", "1", "--format", "link"]).starts_with("https://example.org/play/#dg1-"));
    assert!(home.printed(&["export", "1", "--format", "code"]).starts_with("dg1-"));
    assert!(home.printed(&["pack", "make", "1"]).starts_with("https://example.org/play/#dgp1-"));
    home.printed(&["console", "set site none"]);
    assert!(home.printed(&["pack", "make", "1"]).starts_with("dgp1-"));
}

#[test]
fn bad_results_are_named_and_the_rest_are_replayed() {
    let home = Home::new();
    assert!(streams(home.run(&["pack", "results", RESULTS], "").code(2).stdout(""))[1].contains("add its code"));
    let [lines, errors] = streams(home.run(&["pack", "results", RESULTS, pack(), "--json"], "").code(2));
    for named in ["results.txt:4: the result of “Cy”", "typo", "results.txt:5: the result of “Dee”", "another pack"]
    {
        assert!(errors.contains(named), "{errors}");
    }
    let [bo, zoe] = &objects(&lines)[..] else { panic!("{lines}") };
    let lane =
        json!({"number": 1, "title": "Lane", "outcome": "won", "moves": 4, "par": 3, "proven": true, "help": "none"});
    assert_eq!((&zoe["name"], &zoe["finished"], &zoe["boards"][0]), (&json!("Zoë"), &json!(2), &lane));
    assert_eq!([&bo["boards"][0]["help"], &bo["boards"][1]["outcome"]], ["hint", "untried"]);

    assert_eq!(home.printed(&["pack", "make", pack(), "--title", "Year 8"]), pack());
    assert!(streams(home.run(&["pack", "results", RESULTS, "--csv"], "").code(2))[0].contains("\n\"'=Bo\",\"0\","));
    let form = json!({"answers": [FIXTURE.lines().nth(1)]}).to_string();
    assert!(streams(home.run(&["pack", "results", "-"], &form).success())[0].contains("Zoë"));
    let table = home.printed(&["pack", "results", FIXTURE.lines().nth(1).unwrap()]);
    assert!(table.contains("Par    3     1\nZoë    4 +1  1\n") && table.contains("self-reported"), "{table}");
}

#[test]
fn what_cant_be_a_pack_is_refused_with_its_cause() {
    for (arguments, cause) in [
        (&[&["pack", "make"][..], &["1"; 31]].concat()[..], "from 1 to 30 boards"),
        (&["pack", "make", "1", "named:petersen"], "nobody is in debt in “Petersen"),
        (&["pack", "make", "1", "--site", "my site"], "web address"),
        (&["solve", &pack()[..40]], "a part of it is missing"),
        (&["solve", RESULTS], "players' results"),
        (&["export", pack()], "takes one"),
        (&["pack", "results", "nowhere.txt"], "nowhere.txt"),
    ] {
        let errors = streams(Home::new().run(arguments, "").code(2).stdout(""))[1].clone();
        assert!(errors.contains(cause), "{errors}");
    }
}
