//! What the page tells the game. `web/game.d.ts` lists the kinds of news.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, OnceLock};

use bevy::input::gestures::PinchGesture;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use wasm_bindgen::prelude::*;

use super::{FillsScreen, Leaving, address, typing};
use crate::app::shell::{Go, Import, Notices, OpenCode, Pace, Panes, Player, Stage, Trail};
use crate::job::lock;
use crate::words::say;

/// Each piece of news since the last frame, with its text.
static NEWS: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());
/// Every file uploaded so far, by name, so that the console's `import` can read them too.
static UPLOADS: LazyLock<Mutex<HashMap<String, Vec<u8>>>> = LazyLock::new(Mutex::default);
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Asks for a frame, which may run at once.
pub fn wake() {
    WAKE.get().inspect(|wake| wake());
}

#[wasm_bindgen]
pub fn receive(news: String, text: String) {
    lock(&NEWS).push((news, text));
    wake();
}

#[wasm_bindgen(js_name = receiveFile)]
pub fn receive_file(name: String, bytes: Vec<u8>) {
    let path = crate::console::keep_upload(&mut lock(&UPLOADS), &name, bytes);
    receive("file".into(), path);
}

pub(super) fn upload(name: &str) -> Option<Vec<u8>> {
    lock(&UPLOADS).get(name).cloned()
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |proxy: Res<EventLoopProxyWrapper>| {
        let proxy = (**proxy).clone();
        WAKE.get_or_init(|| Box::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)));
    });
    app.add_systems(PreUpdate, read_news.after(EguiPreUpdateSet::ProcessInput).before(Stage::Input));
}

fn read_news(
    (mut imports, mut codes, mut go): (MessageWriter<Import>, MessageWriter<OpenCode>, MessageWriter<Go>),
    (mut for_egui, mut events): (Single<&mut EguiInput>, MessageWriter<WindowEvent>),
    (mut player, mut notices, mut pace): (ResMut<Player>, ResMut<Notices>, ResMut<Pace>),
    (mut fills, mut leaving, mut panes): (ResMut<FillsScreen>, ResMut<Leaving>, ResMut<Panes>),
    trail: Res<Trail>,
) {
    let all = std::mem::take(&mut *lock(&NEWS));
    for (news, text) in all {
        pace.wake();
        match news.as_str() {
            "file" => _ = imports.write(Import(text)),
            "flush" => *leaving = Leaving::Yes { to_reload: text == "true" },
            "fullscreen" => (fills.0, player.options.fullscreen) = (text == "true", text == "true"),
            "link" => _ = codes.write(OpenCode::Link(text)),
            "paste" => for_egui.events.push(egui::Event::Paste(text)),
            "pinch" => _ = events.write_batch(text.parse().ok().map(|factor: f32| PinchGesture(factor - 1.0).into())),
            "tell" => notices.tell(text),
            "trail" => _ = go.write_batch(address::way_to(&text, &trail)),
            "typed" => for_egui.events.extend(typing::replacement(text)),
            "uncover" if panes.console && !panes.help => panes.console = false,
            "uncover" => for_egui.events.extend(typing::keystroke(egui::Key::Escape, egui::Modifiers::NONE)),
            "unreadable" => notices.refuse(say!("browser-unreadable", name = text)),
            "updated" => notices.tell(say!("browser-updated")),
            _ => {}
        }
    }
}
