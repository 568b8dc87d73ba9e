//! Choosing the language, and every screen in Chinese.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::rig::{Clipboard, Rig};
use super::tour::{painted, tour};
use crate::app::shell::{Mode, Place, Player, SystemLanguage};
use crate::dollar::campaign;
use crate::player::dollar::Opening;
use crate::player::testing::DAY;
use crate::words::Language;

fn in_chinese() -> Rig {
    let mut rig = Rig::new();
    rig.app.insert_resource(SystemLanguage(Language::Chinese));
    rig.settle();
    rig
}

fn set(rig: &mut Rig, language: Language) {
    rig.app.world_mut().resource_mut::<Player>().options.language = Some(language);
    rig.settle();
}

fn title(rig: &mut Rig) -> String {
    let world = rig.app.world_mut();
    world.query::<&Window>().single(world).unwrap().title.clone()
}

#[test]
fn no_english_is_left_on_any_screen() {
    /// Keys, commands and proper names. Millionaire's words and the names of formats are in capitals.
    const LEFT_IN_ENGLISH: &str = "Backspace Ctrl Delete Down End Enter Esc Home PageDown PageUp Shift Space Tab Up \
        help English Language gonality Alt padlock gives takes";
    let mut faults = BTreeSet::new();
    for (width, height) in [(1180, 720), (360, 620)] {
        let mut rig = in_chinese();
        rig.resize(width, height);
        tour(&mut rig, |rig, _| {
            let (mode, painted) = (rig.mode(), painted(rig));
            // They are proper names and licences.
            if mode == Mode::Credits {
                return;
            }
            assert!(painted.iter().any(|text| text.galley.text().contains(crate::lines::is_wide)), "{mode:?}");
            for text in rig.labels().into_iter().chain(painted.iter().map(|text| text.galley.text().to_owned())) {
                let is_english = |word: &str| {
                    word.len() > 1
                        && word.contains(|letter: char| letter.is_lowercase())
                        && !word.contains(|digit: char| digit.is_ascii_digit())
                        && !LEFT_IN_ENGLISH.split_whitespace().any(|allowed| allowed == word)
                };
                if text.split(|character: char| !character.is_ascii_alphanumeric()).any(is_english) {
                    faults.insert(format!("English in {mode:?}: {text}"));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn no_chinese_outlasts_a_change_of_language() {
    let mut faults = BTreeSet::new();
    tour(&mut in_chinese(), |rig, key| {
        set(rig, Language::English);
        let is_stale = |label: &String| label.replace("中文", "").replace('一', "").contains(crate::lines::is_wide);
        let mode = rig.mode();
        faults.extend(rig.labels().into_iter().filter(is_stale).map(|label| format!("{mode:?}, {key}: {label}")));
        set(rig, Language::Chinese);
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_options_override_the_system_at_once_and_are_kept() {
    let mut rig = in_chinese();
    assert_eq!(title(&mut rig), "美元游戏");
    rig.keys("p");
    rig.press("语言");
    rig.press("English");
    rig.assert_shows("The console: `");
    assert_eq!(title(&mut rig), "The Dollar Game");
    rig.press("Language");
    rig.press("中文");
    let mut rig = rig.restart();
    rig.assert_shows("闯关");
    rig.keys("`");
    rig.enter("set language auto");
    rig.until_shown("Campaign");
}

#[test]
fn stories_follow_the_interface_until_another_language_is_chosen_for_them() {
    use crate::exchange::Language::{Chinese, English};

    let mut rig = in_chinese();
    rig.keys("g");
    assert_eq!(rig.profile().puzzles.language(), Chinese);
    rig.keys("l");
    assert_eq!(rig.profile().puzzles.language(), English);
    set(&mut rig, Language::English);
    assert_eq!(rig.profile().puzzles.language(), English);
    rig.keys("l");
    assert_eq!(rig.restart().profile().puzzles.language(), Chinese);
}

#[test]
fn what_is_saved_and_shared_is_the_same_in_every_language() {
    let kept = Language::ALL.map(|language| {
        let mut rig = Rig::new();
        set(&mut rig, language);
        let codes = [Opening::Daily(DAY), Opening::level(campaign::find("kite").unwrap())].map(|opening| {
            rig.go(Place::Game(opening));
            rig.keys("0 Up Ctrl+s Ctrl+c");
            rig.resource::<Clipboard>().copied.clone()
        });
        let games = Vec::from_iter(rig.library().entries().iter().map(|entry| entry.name.clone()));
        (codes, games, Vec::from_iter(rig.profile().unfinished.latest_first().cloned()))
    });
    assert!(kept[0].0[1].ends_with("~Kite"), "{:?}", kept[0].0);
    assert_eq!(kept[0], kept[1]);
}

#[test]
fn a_worksheet_from_the_window_is_in_its_language() {
    let mut rig = in_chinese();
    rig.keys("c w");
    rig.until("the worksheet", |rig| !rig.exports.0.lock().unwrap().is_empty());
    let (_, html) = rig.exports.0.lock().unwrap().remove(0);
    assert!(html.contains("<html lang=\"zh-CN\">") && html.contains("风筝") && !html.contains("gives"), "{html}");
}
