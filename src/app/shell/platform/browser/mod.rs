//! The browser, reached through the page's scripts in `web/`.

mod address;
mod inbox;
mod storage;
mod typing;

use std::sync::OnceLock;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, egui};
pub use inbox::wake;
pub use storage::{store, user_files};
use wasm_bindgen::prelude::*;

use crate::app::shell::saving::Saving;
use crate::app::shell::{Notices, Pace, Player};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> String;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = wantsLessMotion)]
    fn wants_less_motion() -> bool;
    #[wasm_bindgen(js_name = warnOnLeaving)]
    pub fn warn_on_leaving(is_unsaved: bool);
    #[wasm_bindgen(js_name = canFillScreen)]
    pub fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    fn fill_screen(wanted: bool);
    /// Whether there is a share sheet.
    #[wasm_bindgen(js_name = canSend)]
    pub fn can_send() -> bool;
    #[wasm_bindgen(js_name = send)]
    fn send_by_sheet(text: &str, done: &str);
    #[wasm_bindgen(js_name = copy)]
    fn copy_by_page(text: &str, done: &str);
    /// A file that the page has fetched for the game.
    fn fetched(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = frameEnded)]
    fn frame_ended() -> bool;
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
    #[wasm_bindgen(js_name = keepUnsaved)]
    fn keep_unsaved(backup: &str, was_refused: bool);
    /// The tags of those that the player prefers, the best first.
    pub fn languages() -> Vec<String>;
    pub fn play(samples: Vec<f32>, rate: u32);
    fn started();
    fn stopped(cause: &str);
}

/// Whether the page fills the screen, or has been asked to.
#[derive(Resource, Default)]
struct FillsScreen(bool);

/// Whether this may be the last frame, as the page is being hidden or left.
#[derive(Resource, Default)]
enum Leaving {
    #[default]
    No,
    Yes {
        to_reload: bool,
    },
}

/// What to copy to share a board: here, a link that opens it.
pub fn shareable(code: String) -> String {
    format!("{}#{code}", page_address())
}

/// The page says `done` once the text is copied, and shows the text if it can't be.
pub fn copy(_: &egui::Context, _: &mut Notices, text: String, done: String) {
    copy_by_page(&text, &done);
}

/// As [`copy`], but through the share sheet where there is one.
pub fn send(_: &egui::Context, _: &mut Notices, text: String, done: String) {
    if can_send() { send_by_sheet(&text, &done) } else { copy_by_page(&text, &done) }
}

#[derive(SystemParam)]
pub struct Clipboard;

impl Clipboard {
    /// A page can't read it, and sends a paste event instead.
    pub fn text(&mut self) -> Option<String> {
        None
    }
}

/// Returns whether there is such a thing here.
pub fn offer_upload() -> bool {
    pick_files();
    true
}

/// Holds back the first frame until the page has fetched the dictionary.
struct AwaitDictionary;

impl Plugin for AwaitDictionary {
    fn build(&self, _: &mut App) {}

    fn ready(&self, _: &App) -> bool {
        let supplied = &crate::millionaire::FETCHED_DICTIONARY;
        if let Some(words) = fetched("dictionary.txt") {
            supplied.get_or_init(|| String::from_utf8_lossy(&words).into_owned());
        }
        supplied.get().is_some()
    }
}

/// `None` until the page has fetched it.
pub fn chinese_font() -> Option<&'static [u8]> {
    static FONT: OnceLock<Vec<u8>> = OnceLock::new();
    FONT.get().or_else(|| fetched("NotoSansSC-Regular.otf").map(|font| FONT.get_or_init(|| font))).map(Vec::as_slice)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FillsScreen>().init_resource::<Leaving>();
    app.add_plugins((AwaitDictionary, address::plugin, inbox::plugin, typing::plugin));
    app.add_systems(Startup, (storage::report_blocking, leave_full_screen, follow_system_motion));
    app.add_systems(Update, (follow_full_screen, follow_language));
    app.add_systems(PostUpdate, end_frame.in_set(EndFrame).after(EguiPostUpdateSet::ProcessOutput));
    app.add_systems(Last, (save_on_leaving.before(Saving), report_exit.run_if(on_message::<AppExit>)));
}

/// Whatever tells the page about the frame runs before this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct EndFrame;

/// A page may fill the screen only when the player has just asked it to.
fn leave_full_screen(mut player: ResMut<Player>) {
    player.options.fullscreen = false;
}

/// Only until the player has options of their own.
fn follow_system_motion(mut player: ResMut<Player>) {
    if wants_less_motion() && !storage::has_options() {
        player.options.reduced_motion = true;
    }
}

fn follow_full_screen(player: Res<Player>, mut fills: ResMut<FillsScreen>) {
    if std::mem::replace(&mut fills.0, player.options.fullscreen) != fills.0 {
        fill_screen(fills.0);
    }
}

fn follow_language(mut told: Local<&'static str>) {
    let tag = crate::words::language().tag();
    if std::mem::replace(&mut *told, tag) != tag {
        set_language(tag);
    }
}

fn save_on_leaving(mut leaving: ResMut<Leaving>, mut player: ResMut<Player>, notices: Res<Notices>) {
    let Leaving::Yes { to_reload } = std::mem::take(&mut *leaving) else { return };
    player.flush();
    let was_refused = player.troubles().iter().any(|trouble| trouble.is_unsaved);
    if to_reload && (was_refused || notices.nothing_is_kept.is_some()) {
        let snapshot = player.back_up();
        player.flush();
        if let Some(Ok(backup)) = snapshot.and_then(|snapshot| snapshot.take()).map(|snapshot| snapshot.backup.write())
        {
            keep_unsaved(&backup, was_refused);
        }
    }
}

fn end_frame(frames: Res<bevy::diagnostic::FrameCount>, mut pace: ResMut<Pace>) {
    if frames.0 == 3 {
        started();
    }
    if frame_ended() {
        pace.wake();
    }
}

/// Nothing ends the game in a browser but an error in the renderer.
fn report_exit() {
    stopped("WebGL");
}
