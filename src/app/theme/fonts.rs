//! The embedded fonts and the type scale.

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use bevy_egui::{EguiContext, EguiPreUpdateSet};

use super::system_fonts::Face;
use crate::app::shell::Pace;
use crate::lines::is_wide;

const REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../../assets/fonts/Inter-SemiBold.otf");
const DISPLAY: &[u8] = include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf");
const MONO: &[u8] = include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf");
const ICONS: &[u8] = &super::icons::fonts::regular::FONT;
const SOLID_ICONS: &[u8] = include_bytes!("../../../assets/fonts/Phosphor-Fill.ttf");

/// `None` until it has arrived, where it is fetched. It is asked for on every frame until then.
fn chinese_font() -> Option<&'static [u8]> {
    #[cfg(target_arch = "wasm32")]
    return crate::app::shell::platform::chinese_font();
    #[cfg(not(target_arch = "wasm32"))]
    Some(include_bytes!("../../../assets/fonts/NotoSansSC-Regular.otf"))
}

/// Two of the monospace font's characters, in ems.
const TWO_COLUMNS: f32 = 1.2;

pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 15.0;
pub const LARGE: f32 = 18.0;
pub const TITLE: f32 = 22.0;

/// Outlined icons from [`super::icon`] can be mixed into this and [`bold`].
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// For headings, buttons and numbers.
pub fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

/// Draws the icons of [`super::icon`] filled in.
pub fn solid_icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("solid".into()))
}

pub fn for_egui(fallbacks: &Fallbacks) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let files = [
        ("regular", REGULAR),
        ("bold", BOLD),
        ("display", DISPLAY),
        ("mono", MONO),
        ("icons", ICONS),
        ("solid", SOLID_ICONS),
    ];
    fonts.font_data.extend(files.map(|(name, bytes)| (name.into(), FontData::from_static(bytes).into())));
    let families = [
        (FontFamily::Proportional, ["regular", "icons"]),
        (bold(BODY).family, ["bold", "icons"]),
        (FontFamily::Monospace, ["mono", "regular"]),
        (solid_icons(BODY).family, ["bold", "solid"]),
    ];
    fonts.families.extend(families.map(|(family, names)| (family, names.map(String::from).to_vec())));
    fonts.families.insert(display(BODY).family, ["display", "bold", "icons"].map(String::from).to_vec());
    let chinese = fallbacks.chinese.map(|bytes| (bytes, 0, true));
    let borrowed = fallbacks.borrowed.iter().map(|face| (face.bytes, face.index, face.is_wide));
    for (place, (bytes, index, is_wide)) in chinese.into_iter().chain(borrowed).enumerate() {
        let (name, in_columns) = (format!("fallback {place}"), format!("fallback {place} in columns"));
        let data = FontData { index, ..FontData::from_static(bytes) };
        let tweak = FontTweak { scale: if is_wide { TWO_COLUMNS } else { 1.0 }, ..default() };
        fonts.font_data.extend([(name.clone(), data.clone().into()), (in_columns.clone(), data.tweak(tweak).into())]);
        for (family, names) in &mut fonts.families {
            names.push(if *family == FontFamily::Monospace { &in_columns } else { &name }.clone());
        }
    }
    fonts
}

/// On the field, every icon is filled in.
pub(super) fn for_field(fallbacks: &Fallbacks) -> FontDefinitions {
    let mut fonts = for_egui(fallbacks);
    fonts.font_data.insert("icons".into(), FontData::from_static(SOLID_ICONS).into());
    fonts
}

pub(super) fn is_icon(character: char) -> bool {
    ('\u{e000}'..='\u{f8ff}').contains(&character)
}

/// About how wide `text` is on the field, where it must be placed before it has been laid out.
pub fn width_in_ems(text: &str) -> f32 {
    text.chars().map(|character| if is_wide(character) || is_icon(character) { 1.0 } else { 0.57 }).sum()
}

/// The fonts that follow the embedded ones. egui's and the field's are rebuilt whenever it changes.
#[derive(Resource, Default)]
pub struct Fallbacks {
    pub chinese: Option<&'static [u8]>,
    pub borrowed: Vec<Face>,
}

#[cfg(test)]
impl Fallbacks {
    pub fn embedded() -> Self {
        Self { chinese: chinese_font(), ..default() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fallbacks>()
        .add_systems(PreUpdate, follow.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::BeginPass));
}

fn follow(mut context: Single<&mut EguiContext>, mut fallbacks: ResMut<Fallbacks>, mut pace: ResMut<Pace>) {
    if fallbacks.chinese.is_none() && chinese_font().is_some() {
        fallbacks.chinese = chinese_font();
    }
    if fallbacks.is_changed() {
        context.get_mut().set_fonts(for_egui(&fallbacks));
        pace.wake();
    }
}
