//! Borrows the system's fonts for characters that ours lack. Nothing is read until one turns up, and then off the
//! frame. A browser lends none.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::fonts::{self, Fallbacks, is_icon};
use crate::app::shell::{Draw, Pace};
use crate::job::Task;

#[derive(Clone, Copy)]
pub struct Face {
    /// The whole file. It is kept for good, as egui keeps it.
    pub bytes: &'static [u8],
    /// Among the file's faces.
    pub index: u32,
    pub is_wide: bool,
}

/// The characters that have been on the screen.
#[derive(Resource, Default)]
pub(super) struct Wanted {
    seen: HashSet<char>,
    unchecked: Vec<char>,
    search: Task<Vec<Face>>,
}

impl Wanted {
    pub fn note(&mut self, text: &str) {
        let is_unseen = |character: char| matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        let may_lack = |&character: &char| !(character.is_ascii() || is_icon(character) || is_unseen(character));
        self.unchecked.extend(text.chars().filter(may_lack).filter(|&character| self.seen.insert(character)));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wanted>();
    if cfg!(not(target_arch = "wasm32")) {
        app.add_systems(EguiPrimaryContextPass, borrow.in_set(Draw::Finish).after(super::typesetting::go_over));
    }
}

fn borrow(
    mut contexts: EguiContexts,
    (mut wanted, mut fallbacks, mut pace): (ResMut<Wanted>, ResMut<Fallbacks>, ResMut<Pace>),
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    if let Some(found) = wanted.search.poll().filter(|found| found.len() > fallbacks.borrowed.len()) {
        fallbacks.borrowed = found;
        pace.wake();
    }
    if !wanted.search.is_running() && !wanted.unchecked.is_empty() {
        let (mut lacking, borrowed) = (std::mem::take(&mut wanted.unchecked), fallbacks.borrowed.clone());
        let font = fonts::regular(fonts::BODY);
        lacking.retain(|&character| ctx.fonts_mut(|fonts| fonts.glyph_width(&font, character)) == 0.0);
        if !lacking.is_empty() {
            wanted.search = Task::start(move || search::extended(borrowed, lacking));
        }
    }
    if wanted.search.is_running() {
        pace.await_work();
    }
}

#[cfg(target_arch = "wasm32")]
mod search {
    pub fn extended(borrowed: Vec<super::Face>, _lacking: Vec<char>) -> Vec<super::Face> {
        borrowed
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod search {
    use fontdb::{Database, FaceInfo, ID, Style};
    use skrifa::{FontRef, MetadataProvider};

    use super::Face;
    use crate::lines::is_wide;

    const MOST_FACES: usize = 24;
    /// egui draws only outlines, and a last resort has a box for every character.
    const USELESS: [&str; 5] = ["color emoji", "lastresort", "last resort", "blank", "bitmap"];

    /// Adds faces for as many of the characters as the system has.
    pub fn extended(mut borrowed: Vec<Face>, mut lacking: Vec<char>) -> Vec<Face> {
        let mut database = Database::new();
        database.load_system_fonts();
        for face in likeliest_first(&database) {
            if lacking.is_empty() || borrowed.len() == MOST_FACES {
                break;
            }
            database.with_face_data(face, |bytes, index| {
                let Ok(map) = FontRef::from_index(bytes, index).map(|font| font.charmap()) else { return };
                let has = |character: &mut char| map.map(*character).is_some_and(|glyph| glyph.to_u32() != 0);
                let had: Vec<char> = lacking.extract_if(.., has).collect();
                if !had.is_empty() && !borrowed.iter().any(|known| (known.index, known.bytes) == (index, bytes)) {
                    borrowed.push(Face { bytes: bytes.to_vec().leak(), index, is_wide: had.into_iter().any(is_wide) });
                }
            });
        }
        borrowed
    }

    /// The system's faces, those most like ours first.
    fn likeliest_first(database: &Database) -> Vec<ID> {
        let family = |face: &FaceInfo| face.families.first().map(|(name, _)| name.to_lowercase()).unwrap_or_default();
        let mut faces: Vec<_> =
            database.faces().filter(|face| !USELESS.iter().any(|sign| family(face).contains(sign))).collect();
        faces.sort_by_cached_key(|face| {
            let (name, weight) = (family(face), face.weight.0.abs_diff(400));
            let is_sans = ["sans", " ui", "gothic", "hei"].iter().any(|sign| name.contains(sign));
            (face.style != Style::Normal, weight, face.monospaced, !is_sans, name.contains("fallback"), name)
        });
        faces.into_iter().map(|face| face.id).collect()
    }
}
