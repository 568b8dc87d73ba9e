//! The embedded fonts, and those that are borrowed from the system.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui;

use super::rig::Rig;
use crate::app::theme::fonts::{self, Fallbacks};
use crate::app::theme::{Lettering, Typeset};
use crate::dollar::{Board, Game};
use crate::exchange::{Puzzle, Size, every_character};
use crate::player::testing::{FIRST_OWN, Machine, path};
use crate::words::{self, Language};

#[test]
fn the_fonts_have_every_character_and_icon_of_every_catalogue_and_story() {
    let mut fonts = egui::epaint::Fonts::new(default(), fonts::for_egui(&fonts::Fallbacks::embedded()));
    let mut lacking = |font: egui::FontId, characters: Vec<char>| -> String {
        let mut picture = |character: char| {
            let text = fonts.with_pixels_per_point(1.0).layout_no_wrap(character.into(), font.clone(), default());
            text.rows[0].glyphs[0].uv_rect
        };
        let stand_in = picture('\u{10ffff}');
        characters.into_iter().filter(|&character| character > '~' && picture(character) == stand_in).collect()
    };
    assert_eq!(lacking(fonts::regular(14.0), vec!['红', 'ก']), "ก", "the check itself works");
    assert_eq!(
        lacking(
            fonts::regular(14.0),
            every_character().into_iter().chain("婷鑫起初：你选了⁰¹²³⁴⁵⁶⁷⁸⁹★☆×−←↑→↓≤≥".chars()).collect()
        ),
        ""
    );
    for font in [fonts::regular(14.0), fonts::display(14.0), egui::FontId::monospace(14.0)] {
        let catalogues =
            Language::ALL.into_iter().flat_map(|language| [words::sources(language), &[language.name()]].concat());
        assert_eq!(lacking(font, Vec::from_iter(BTreeSet::from_iter(catalogues.flat_map(str::chars)))), "");
    }
    let everything = Puzzle::Seeded { size: Size::new(1000, 1).unwrap(), seed: String::new(), index: 0 }.story();
    assert_eq!(lacking(fonts::solid_icons(14.0), everything.items().iter().map(|item| item.icon()).collect()), "");
}

#[test]
fn our_own_words_borrow_no_font() {
    let mut rig = Rig::new();
    rig.keys("`");
    rig.enter("set language zh");
    rig.keys("Esc g");
    for _ in 0..50 {
        rig.frames(1);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert!(rig.resource::<Fallbacks>().borrowed.is_empty());
}

/// The scripts are those of DejaVu Sans, which nearly every Linux has, and which Windows and macOS have too.
#[test]
fn a_name_in_other_scripts_borrows_the_systems_fonts_and_is_kept_as_it_is() {
    const NAME: &str = "Zoë 红 Աննա שרה ليلى\u{10ffff}";
    let mut draft = path().draft().clone();
    draft.people[0].name = Some("A红Աש".into());
    let game = Game::new(NAME, Board::try_from(draft).unwrap());
    let mut rig = Rig::start(Machine::default(), Some((game, None)));
    rig.until("the system's fonts", |rig| {
        let mut in_egui = egui::epaint::Fonts::new(default(), fonts::for_egui(rig.resource()));
        let mut in_egui = in_egui.with_pixels_per_point(1.0);
        "Աննաשרהليلى".chars().all(|character| in_egui.glyph_width(&fonts::display(14.0), character) > 0.0)
    });
    let world = rig.app.world_mut();
    let mut tags = world.query::<(&Lettering, &Typeset)>();
    let (_, Typeset(tag)) = tags.iter(world).find(|(lettering, _)| lettering.words.ends_with('ש')).unwrap();
    let glyphs = tag.iter().flat_map(|tag| tag.glyphs.iter().rev().take(4));
    let pictures = BTreeSet::from_iter(glyphs.map(|glyph| glyph.on_sheet.min.as_uvec2().to_array()));
    assert_eq!(pictures.len(), 4, "no two of them are the same stand-in");

    rig.keys("Ctrl+s `");
    rig.enter(&format!("list {NAME}"));
    rig.keys("Up Left Left Left Backspace Home Right End");
    assert_eq!(rig.library().load(FIRST_OWN).unwrap().name, NAME);
}
