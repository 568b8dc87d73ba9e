//! Choosing the language, and every screen in Chinese.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui};

use super::rig::{Clipboard, Rig};
use crate::app::shell::{Place, Player, SystemLanguage};
use crate::dollar::testing::board;
use crate::dollar::{Game, campaign};
use crate::player::dollar::{Opening, Origin};
use crate::player::testing::{DAY, path};
use crate::words::Language;

/// What is painted, which may be less than a screen reader is told.
#[derive(Resource, Default)]
struct Painted(Vec<Arc<egui::Galley>>);

fn note_painted(output: Single<&EguiFullOutput>, mut painted: ResMut<Painted>) {
    let text = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) => Some(text.galley.clone()),
        _ => None,
    };
    painted.0 = output.0.iter().flat_map(|output| &output.shapes).filter_map(text).collect();
}

fn in_chinese() -> Rig {
    let mut rig = Rig::new();
    rig.app.insert_resource(SystemLanguage(Language::Chinese)).init_resource::<Painted>();
    rig.app.add_systems(
        PostUpdate,
        note_painted.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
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

/// Calls `check` at each screen, and after each of some keys there, which open its dialogs and its help.
fn tour(rig: &mut Rig, mut check: impl FnMut(&mut Rig, &str)) {
    let game = |board| Place::Game(Opening::Game(Box::new(Game::new("一", board)), Origin::Outside));
    let level = |id| Place::level(campaign::find(id).unwrap());
    let stops = [
        (Place::Menu, "F1 Esc"),
        (level("two-friends"), "F1 Esc z 0 Up"),
        (level("merry-go-round"), "g g l l x x"),
        (game(path()), "h h Esc 0 Up 2 Down Up 0 Up Up v Right Right c Esc"),
        (game(board(&[1, -1, 0], &[(0, 1), (1, 2), (2, 0)])), "Return Right End Esc"),
        (Place::Game(Opening::Endless), "p"),
        (Place::Game(Opening::Daily(DAY)), "h"),
        (Place::Campaign(Some(0)), "F1 Esc PageDown PageDown"),
        (level("bell"), "Return Esc m 2 Up m h h h h h Esc Right Up Up h Esc Esc"),
        (level("insurance-lane"), "F1 Esc h h Return"),
        (Place::Open, "F1 Esc 1 i Esc"),
        (Place::Sandbox(None), "F1 Esc Return g Esc f Return e"),
        (Place::Daily, "F1 Esc c Esc Left"),
        (Place::Millionaire(None), "F1 Esc a b Return / Right Right Right"),
        (Place::Exchange(None), "F1 Esc Return n Esc k Return"),
        (Place::Cases, "F1 Esc Return h"),
        (Place::Options, "F1 Esc"),
        (Place::Ending, "Tab"),
        (Place::Menu, "Tab"),
    ];
    for (place, keys) in stops {
        rig.go(place);
        check(rig, "arriving");
        for key in keys.split(' ') {
            rig.keys(key);
            check(rig, key);
        }
        rig.keys("Esc");
    }
}

#[test]
fn no_english_is_left_and_nothing_is_cut_short_on_any_screen() {
    /// Keys, commands and proper names. Millionaire's words and the names of formats are in capitals.
    const LEFT_IN_ENGLISH: &str = "Backspace Ctrl Delete Down End Enter Esc Home PageDown PageUp Shift Space Tab Up \
        help English Language gonality";
    let mut faults = BTreeSet::new();
    for (width, height) in [(1180, 720), (360, 620), (844, 390)] {
        let mut rig = in_chinese();
        rig.resize(width, height);
        tour(&mut rig, |rig, _| {
            let (mode, painted) = (rig.mode(), rig.resource::<Painted>().0.clone());
            assert!(painted.iter().any(|galley| galley.text().contains(crate::lines::is_wide)), "{mode:?}");
            for text in rig.labels().into_iter().chain(painted.iter().map(|galley| galley.text().to_owned())) {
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
            let cut = painted.iter().filter(|galley| galley.elided);
            faults.extend(cut.map(|galley| format!("cut short in {mode:?} at {width}: {}", galley.text())));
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
