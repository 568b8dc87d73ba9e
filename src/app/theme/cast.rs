//! The townspeople, built from the parts in `assets/art/cast.svg`.

use bevy_egui::egui;

pub use super::art::Picture;
use super::{Palette, art};
use crate::dollar::Draft;

const PARTS: &str = include_str!("../../../assets/art/cast.svg");
const LOOKS: u32 = 60;
const HAIRSTYLES: u32 = 10;
const SKINS: [&str; 6] = ["#ffdbb8", "#a96b42", "#ffe3cf", "#d79765", "#8a5534", "#f0b98d"];
const HAIRS: [&str; 7] = ["#3a2a35", "#c1642f", "#f1c75b", "#221c2e", "#b9b4c6", "#7a4526", "#a83e3e"];
const CLOTHES: [&str; 7] = ["#ef7b5b", "#4fa3e0", "#8f7ae8", "#3fb58a", "#f0a63c", "#e472ab", "#35b6c4"];
const BACKDROPS: [&str; 7] = ["#cdf3df", "#fff0bd", "#ffdcec", "#ccf3f5", "#e4dcff", "#cdeaff", "#ffe1c2"];

/// The names in Goods Exchange's stories, and the hairstyles that they are dealt in turn.
const CASTING: [(&str, [u32; 5]); 2] = [
    (
        "Mary Sarah Abby Anika Bella Carla Chloe Dana Edith Elena Farah Fiona Gemma Greta Hana Ingrid Joyce Juno Keiko \
         Leila Lucy Maya Nadia Nora Olga Petra Priya Rhea Sofia Tessa Uma Vera Wendy Zoe",
        [2, 1, 8, 3, 6],
    ),
    (
        "John Tom David Aaron Amir Boris Bruno Cedric Dmitri Dylan Emil Felix Gavin Hector Hugo Imran Isaac Jamal Karim \
         Kofi Lars Marco Milo Noah Omar Oscar Pablo Quinn Rafael Rohan Stefan Tariq Victor Xavier Yusuf",
        [7, 0, 4, 9, 5],
    ),
];

/// One of the cast. Those with close numbers differ in every part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look(u32);

impl Look {
    pub fn numbered(number: u32) -> Self {
        Self(number % LOOKS)
    }

    pub fn named(name: &str) -> Self {
        let (given, family) = name.split_once(' ').unwrap_or((name, ""));
        let cast = CASTING.iter().find_map(|(names, styles)| {
            let place = names.split(' ').position(|known| known == given)? as u32;
            let turn = place / styles.len() as u32 + crc32fast::hash(family.as_bytes()) % LOOKS;
            Some(styles[place as usize % styles.len()] + HAIRSTYLES * turn)
        });
        Self::numbered(cast.unwrap_or_else(|| crc32fast::hash(name.as_bytes())))
    }

    /// One for each person, from their name or else their index, and never a neighbour's.
    pub fn of_people(draft: &Draft, edges: &[(usize, usize)]) -> Vec<Self> {
        let own =
            |person: &crate::dollar::Person| person.name.as_deref().map_or(Self::numbered(person.id), Self::named);
        let mut looks: Vec<Self> = draft.people.iter().map(own).collect();
        let mut earlier = vec![Vec::new(); looks.len()];
        edges.iter().for_each(|&(a, b)| earlier[a.max(b)].push(a.min(b)));
        for (person, earlier) in earlier.iter().enumerate() {
            let mut choices = (0..LOOKS).map(|step| Self::numbered(looks[person].0 + step));
            looks[person] =
                choices.find(|&look| earlier.iter().all(|&other| looks[other] != look)).unwrap_or(looks[person]);
        }
        looks
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mood {
    Ruined,
    Worried,
    Even,
    Happy,
    Delighted,
}

impl Mood {
    pub fn of(dollars: i64) -> Self {
        match dollars {
            ..=-3 => Self::Ruined,
            -2..0 => Self::Worried,
            0 => Self::Even,
            1..4 => Self::Happy,
            4.. => Self::Delighted,
        }
    }
}

pub(super) fn svg(Look(number): Look, mood: Mood) -> String {
    let pick =
        |colours: &[&'static str], turn: u32| colours[(number + turn * (number / HAIRSTYLES)) as usize % colours.len()];
    let [skin, hair, clothes, backdrop] = [pick(&SKINS, 1), pick(&HAIRS, 0), pick(&CLOTHES, 2), pick(&BACKDROPS, 3)];
    let (parts, style) = (art::parts_of(PARTS), number % HAIRSTYLES);
    let glasses = if number % 7 == 3 { r##"<use href="#glasses"/>"## } else { "" };
    let mood = format!("{mood:?}").to_lowercase();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-44 -44 88 88">{parts}<g clip-path="url(#disc)" color="{clothes}">
        <use href="#backdrop" fill="{backdrop}"/><use href="#behind-{style}" fill="{hair}"/>
        <use href="#clothes" fill="{clothes}"/><use href="#head" fill="{skin}"/><use href="#hair-{style}" fill="{hair}"/>
        <use href="#eyes"/><g fill="none" stroke="#1d1b38" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
        <use href="#{mood}"/>{glasses}</g></g></svg>"##
    )
}

/// Paints somebody in egui, in their ring. The Plain style has only the ring.
pub fn portrait(ui: &egui::Ui, centre: egui::Pos2, radius: f32, look: Look, mood: Mood) {
    let palette = Palette::of(ui);
    let ring = if matches!(mood, Mood::Ruined | Mood::Worried) { palette.value_debt } else { palette.rim };
    ui.painter().circle_filled(centre + egui::vec2(0.0, 0.08 * radius), radius, palette.shadow);
    ui.painter().circle_filled(centre, radius * 0.95, palette.control);
    if !palette.is_plain {
        Picture::Face(look, mood).paint(ui, centre, radius * 0.95);
    }
    ui.painter().circle_stroke(centre, radius * 0.9, (radius * 0.1, ring));
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_look_and_mood_is_a_picture_of_its_own() {
        let moods = [-9, -1, 0, 1, 9].map(|dollars| (Look(0), Mood::of(dollars)));
        let faces = (1..LOOKS).map(|number| (Look(number), Mood::Even)).chain(moods);
        let pictures: HashSet<_> =
            faces.map(|(look, mood)| art::rasterise(&svg(look, mood), [32, 32].into()).unwrap().take()).collect();
        assert_eq!(pictures.len(), LOOKS as usize + 4);
    }

    #[test]
    fn neighbours_never_look_alike() {
        let looks = Look::of_people(&crate::dollar::testing::draft(&[0; 62], &[]), &[(0, 60), (60, 1), (61, 60)]);
        assert_eq!([looks[0], looks[1], looks[60], looks[61]], [0, 1, 2, 1].map(Look));
    }
}
