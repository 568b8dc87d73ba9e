//! The names and notes that the program gives to games. They are saved and shared in English, as the library tells
//! games apart by them, and are translated only to be shown.

use super::Game;
use crate::words::{Language, in_english, language, say, translate_keyed};

/// A game's name, to be shown. A player's own comes back as it is.
pub fn name(stored: &str) -> String {
    if language() == Language::English { None } else { translated_name(stored) }.unwrap_or_else(|| stored.to_owned())
}

/// The same for its note.
pub fn note(stored: &str) -> String {
    if language() == Language::English { None } else { translated_note(stored) }.unwrap_or_else(|| stored.to_owned())
}

/// Its name in a series, such as a pack. A generated board's own tells only of its seed.
pub fn in_series(game: &Game, number: usize) -> String {
    let is_seeded = game.name.starts_with(&in_english(|| say!("seeded-name", seed = "")));
    // Its note tells it from a "Seed money" that somebody has named.
    let is_generated = is_seeded && translated_note(&game.note).is_some();
    if is_generated || game.name.is_empty() { numbered(number) } else { game.name.clone() }
}

/// "Board 3".
pub fn numbered(number: usize) -> String {
    in_english(|| say!("endless-board-name", number = number.to_string()))
}

fn translated_name(stored: &str) -> Option<String> {
    let family = |english: &str| translate_keyed("named-family", english);
    translate_keyed("level-name", stored)
        .or_else(|| translate_keyed("game-name", stored))
        .or_else(|| family(stored))
        .or_else(|| refilled(stored, |[]| say!("untitled"), |[]| Some([])))
        .or_else(|| refilled(stored, |[name]| say!("name-of-copy", name), |[copied]| Some([name_of_original(copied)])))
        .or_else(|| refilled(stored, |[number]| say!("imported-name", number), |[number]| Some([figure(number)?])))
        .or_else(|| refilled(stored, |[date]| say!("daily-board-name", date), |[date]| Some([figure(date)?])))
        .or_else(|| refilled(stored, |[number]| say!("endless-board-name", number), |[number]| Some([figure(number)?])))
        .or_else(|| {
            let say = |[seed, number]: [String; 2]| say!("seeded-name-later", seed, number);
            refilled(stored, say, |[seed, number]| Some([seed.into(), figure(number)?]))
        })
        .or_else(|| refilled(stored, |[seed]| say!("seeded-name", seed), |[seed]| Some([seed.into()])))
        .or_else(|| {
            let say = |[family, first, second]: [String; 3]| say!("named-title-two-sizes", family, first, second);
            refilled(stored, say, |[name, first, second]| Some([family(name)?, figure(first)?, figure(second)?]))
        })
        .or_else(|| {
            let say = |[family, size]: [String; 2]| say!("named-title-one-size", family, size);
            refilled(stored, say, |[name, size]| Some([family(name)?, figure(size)?]))
        })
}

/// Names come from files too, so how deep a copy of a copy is followed has a limit.
fn name_of_original(copied: &str) -> String {
    if copied.len() < 200 { name(copied) } else { copied.to_owned() }
}

fn translated_note(stored: &str) -> Option<String> {
    let seeded =
        |[number, seed, people, density, slack]: [String; 5]| say!("seeded-note", number, seed, people, density, slack);
    let seeded_with = |[number, seed, people, density, slack, flags]: [String; 6]| {
        say!("seeded-note-with", number, seed, people, density, slack, flags)
    };
    translate_keyed("level-note", stored)
        .or_else(|| translate_keyed("game-note", stored))
        .or_else(|| refilled(stored, seeded_with, |blanks| Some(blanks.map(String::from))))
        .or_else(|| refilled(stored, seeded, |blanks| Some(blanks.map(String::from))))
}

/// A number or a date.
fn figure(text: &str) -> Option<String> {
    let is_one = !text.is_empty() && text.chars().all(|character| matches!(character, '0'..='9' | ',' | '-'));
    is_one.then(|| text.to_owned())
}

/// If `stored` is what `say` says in English, says it again with what `translate` makes of its blanks.
fn refilled<const N: usize>(
    stored: &str,
    say: impl Fn([String; N]) -> String,
    translate: impl Fn([&str; N]) -> Option<[String; N]>,
) -> Option<String> {
    const BLANK: &str = "\0";
    let form = in_english(|| say([BLANK; N].map(String::from)));
    let fixed: Vec<&str> = form.split(BLANK).collect();
    let (mut rest, mut blanks) = (stored.strip_suffix(fixed.get(N)?)?, [""; N]);
    for at in (1..N).rev() {
        (rest, blanks[at]) = rest.rsplit_once(fixed[at])?;
    }
    match blanks.first_mut() {
        Some(first) => *first = rest.strip_prefix(fixed[0])?,
        None if rest.is_empty() => {}
        None => return None,
    }
    translate(blanks).map(say)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::generate::{Preset, Recipe};
    use crate::dollar::named::Named;
    use crate::dollar::{campaign, formats, starters};

    #[test]
    fn every_name_and_note_of_ours_is_kept_in_english_and_shown_in_chinese() {
        Language::Chinese.choose();
        let levels = campaign::levels().map(|level| level.game.clone());
        let seeded = [0, 4].map(|index| Game::generated(&Preset::Easy.recipe(), "7", index).unwrap());
        let with_par = Game::generated(&Recipe { par: "3".parse().ok(), ..Recipe::default() }, "7", 0).unwrap();
        let daily = crate::daily::dollar(jiff::civil::date(2027, 3, 1));
        let games = levels.chain(starters::games()).chain(seeded).chain([with_par, daily]);
        let graphs = ["petersen", "grid:3x4", "complete:5"].map(|key| key.parse::<Named>().unwrap().title());
        let others = graphs
            .into_iter()
            .chain([formats::SHARED_NAME, "Imported game 21", "Untitled (copy) (copy)"].map(String::from));
        for (stored, remark) in games.map(|game| (game.name, game.note)).chain(others.map(|it| (it, String::new()))) {
            let is_chinese = |text: &str| text.contains(|character| ('\u{4e00}'..='\u{9fff}').contains(&character));
            assert!(!is_chinese(&stored) && !is_chinese(&remark), "{stored}");
            assert!(!name(&stored).contains(|character: char| character.is_ascii_lowercase()), "{}", name(&stored));
            assert!(remark.is_empty() || is_chinese(&note(&remark)), "{remark}");
        }
    }

    #[test]
    fn a_players_own_name_is_left_alone() {
        Language::Chinese.choose();
        for own in ["", "Board meeting", "Daily grind", "Ann 3", "kite", "Untitled 2", "我的"] {
            assert_eq!(name(own), own);
        }
        assert!(name(&" (copy)".repeat(100_000)).len() > 600_000);
    }
}
