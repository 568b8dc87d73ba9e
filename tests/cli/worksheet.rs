//! The `worksheet` command, and share codes as arguments.

use assert_cmd::Command;
use assert_cmd::assert::Assert;

const TRIANGLE: &str = "dg1-00309p04000r61w80g0g13r8001040g20c0tb7xh";
const LANTERN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/campaign/riddles/lantern.ron");

fn worksheet(arguments: &[&str]) -> Assert {
    let data = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
    command.env("DOLLAR_GAME_DATA", data.path()).arg("worksheet").args(arguments).assert()
}

#[test]
fn a_worksheet_takes_codes_and_files_and_ends_with_the_key() {
    let run = worksheet(&[TRIANGLE, LANTERN, "--title", "Year 8"]).success().stderr("");
    let html = String::from_utf8_lossy(&run.get_output().stdout);
    let (questions, key) = html.split_once("Year 8: answer key").unwrap();
    assert!(questions.matches("<svg").count() == 3 && questions.contains("2. lantern"));
    assert!(key.contains("Abe gives") && key.contains("It can't be won."));
}

#[test]
fn a_typo_in_a_code_prints_nothing() {
    let run = worksheet(&[LANTERN, &TRIANGLE.replace('w', "v")]).code(2).stdout("");
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("typo"));
}

#[test]
fn a_worksheet_is_in_chinese_only_when_asked() {
    let sheet = |flags: &[&str]| {
        let data = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_dollar-game"));
        command.env("DOLLAR_GAME_DATA", data.path()).env("LANGUAGE", "zh_CN").args(["worksheet", TRIANGLE]);
        String::from_utf8(command.args(flags).assert().success().get_output().stdout.clone()).unwrap()
    };
    let (english, chinese) = (sheet(&[]), sheet(&["--lang", "zh"]));
    assert!(english.contains("<html lang=\"en\">") && english.contains("1. Shared game"));
    assert!(
        chinese.contains("<html lang=\"zh-CN\">")
            && chinese.contains("<title>美元游戏")
            && chinese.contains("分享的题目")
    );
}
