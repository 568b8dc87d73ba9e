//! The whole program with no window or GPU, driven as a player would: by keys, pointer and the labels on the screen.

mod input;
mod reader;

use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{ExitCondition, WindowCloseRequested, WindowFocused};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::{EguiContext, EguiInputSet, EguiOutput, egui};

use crate::app::board::{Dollars, Person, View};
use crate::app::shell::{Go, Mode, Pace, Place, Player, Playing, Speech, UserFiles};
use crate::console::{Disk, Files};
use crate::dollar::{Board, Game, Session};
use crate::player::Profile;
use crate::player::testing::Machine;
use crate::store::Library;

const FRAME: Duration = Duration::from_millis(50);

/// Reads real files, but only notes what it is asked to write.
#[derive(Clone, Default)]
pub struct Exports(pub Arc<Mutex<Vec<(String, String)>>>);

impl Files for Exports {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        Disk.read(path)
    }

    fn within(&self, path: &str) -> io::Result<Option<Vec<String>>> {
        Disk.within(path)
    }

    fn write(&mut self, path: &str, text: &str, _overwrite: bool) -> io::Result<String> {
        self.0.lock().unwrap().push((path.into(), text.into()));
        Ok(path.into())
    }
}

/// Stands in for the system's clipboard, which tests must leave alone.
#[derive(Resource, Default)]
pub struct Clipboard {
    pub copied: String,
    to_paste: Option<String>,
}

/// Something that takes a click, and as much of it as is in view, in egui's points.
#[derive(Clone)]
pub struct Control {
    pub name: String,
    pub number: Option<f64>,
    pub rect: egui::Rect,
    pub layer: egui::LayerId,
}

pub struct Rig {
    pub app: App,
    pub machine: Machine,
    pub exports: Exports,
    window: Entity,
}

impl Rig {
    /// At the menu, on a first run.
    pub fn new() -> Self {
        Self::start(Machine::default(), None)
    }

    /// As `dollar-game play` on a board that isn't in the library.
    pub fn playing(board: Board) -> Self {
        Self::start(Machine::default(), Some((Game::new("Test", board), None)))
    }

    pub fn start(machine: Machine, first: Option<(Game, Option<u32>)>) -> Self {
        let mut app = App::new();
        let no_gpu = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        let window = Window { resolution: (1000, 700).into(), ..default() };
        let windows = WindowPlugin {
            primary_window: Some(window),
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        };
        let plugins = DefaultPlugins.set(no_gpu).set(windows).disable::<bevy::winit::WinitPlugin>();
        app.add_plugins(plugins.disable::<bevy::log::LogPlugin>());
        let exports = Exports::default();
        let files = UserFiles { files: Arc::new(Mutex::new(exports.clone())), downloads: default() };
        crate::app::add_game(&mut app, machine.run(), files, first);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME)).init_resource::<Clipboard>();
        app.add_systems(PreUpdate, paste.in_set(EguiInputSet::ReadBevyMessages));
        app.add_systems(
            PostUpdate,
            copy.after(bevy_egui::EguiPostUpdateSet::EndPass).before(bevy_egui::EguiPostUpdateSet::ProcessOutput),
        );
        app.init_resource::<reader::Heard>().add_systems(Last, reader::listen);
        app.finish();
        app.cleanup();
        // In tests the language belongs to the thread.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        app.update();
        let world = app.world_mut();
        world.resource_mut::<Speech>().has_reader = true;
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut rig = Self { app, machine, exports, window };
        rig.frames(6);
        rig.settle();
        rig
    }

    /// Closes the window and starts again on the same storage.
    pub fn restart(mut self) -> Self {
        assert!(self.close(), "the window refused to close");
        Self::start(self.machine, None)
    }

    /// Returns whether the program then quits.
    pub fn close(&mut self) -> bool {
        self.app.world_mut().write_message(WindowCloseRequested { window: self.window });
        self.frames(1);
        self.app.should_exit().is_some()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs one frame that takes so long on the game's clock.
    fn frame_of(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Lets the last input act, and waits for whatever it asked of storage. The game's clock all but stops for that
    /// wait, so a slow machine can't turn a double tap into two taps.
    pub fn settle(&mut self) {
        self.frames(2);
        while self.profile().is_saving() || self.profile().has_urgent_work() {
            self.app.world_mut().resource_mut::<Player>().flush();
            self.frame_of(Duration::from_micros(1));
        }
        self.frames(3);
    }

    /// Lets enough time pass that the next press is no echo of the last.
    pub fn pause(&mut self) {
        self.frame_of(Duration::from_millis(2100));
        self.frames(1);
    }

    pub fn go(&mut self, place: Place) {
        self.app.world_mut().write_message(Go::To(place));
        self.settle();
    }

    /// Saves, and reads what other copies have saved, as when the window comes to the front.
    pub fn refocus(&mut self) {
        self.send(WindowFocused { window: self.window, focused: true });
        self.settle();
    }

    /// Runs until `done`, giving background work time to finish.
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..6000 {
            if done(self) {
                return self.settle();
            }
            self.frames(1);
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("never saw {what}; the screen shows {:#?}", self.labels());
    }

    /// Runs until three seconds have passed with no work off the frame.
    pub fn leave_alone(&mut self) {
        let mut idle_frames = 0;
        self.until("the end of the work", |rig| {
            let is_busy = rig.resource::<Pace>().has_just_awaited_work() || rig.profile().is_saving();
            idle_frames = if is_busy { 0 } else { idle_frames + 1 };
            idle_frames > 60
        });
    }

    pub fn until_shown(&mut self, words: &str) {
        self.until(words, |rig| rig.shows(words));
    }

    /// Each piece of text or control on the screen, where it is, and whether it is a button.
    pub fn widgets(&mut self) -> Vec<(String, Rect, bool)> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let widget = |(_, node): &(_, egui::accesskit::Node)| {
            let bounds = node.bounds().filter(|_| node.role() != Role::TextRun)?;
            let [x0, y0, x1, y1] =
                [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|edge| edge as f32 * output.pixels_per_point);
            Some((
                node.label().or(node.value())?.to_owned(),
                Rect::new(x0, y0, x1, y1),
                matches!(node.role(), Role::Button | Role::RadioButton | Role::CheckBox),
            ))
        };
        nodes.filter_map(widget).collect()
    }

    pub fn controls(&mut self) -> Vec<Control> {
        let world = self.app.world_mut();
        let (mut context, output) = world.query::<(&mut EguiContext, &EguiOutput)>().single_mut(world).unwrap();
        let nodes = Vec::from_iter(output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes));
        let control = |widget: &egui::WidgetRect| {
            let (_, node) = nodes.iter().find(|(id, _)| *id == widget.id.accesskit_id())?;
            let (name, number) = (node.label()?.to_owned(), node.numeric_value());
            widget.sense.senses_click().then_some(Control {
                name,
                number,
                rect: widget.interact_rect,
                layer: widget.layer_id,
            })
        };
        context.get_mut().viewport(|viewport| {
            viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).filter_map(control).collect()
        })
    }

    pub fn labels(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|(label, ..)| label).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        assert!(self.shows(words), "no {words:?} in {:#?}", self.labels());
    }

    /// The control with that label, or else one whose label starts so.
    #[track_caller]
    pub fn find(&mut self, label: &str) -> Vec2 {
        let mut found: Vec<_> = self.widgets().into_iter().filter(|(text, ..)| text.starts_with(label)).collect();
        found.sort_by_key(|(text, rect, is_button)| (!is_button, text.len(), rect.min.y as i32));
        found.first().unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.labels())).1.center()
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.pause();
        let at = self.find(label);
        self.click(at);
        self.frames(2);
    }

    /// Two taps on one spot, a fifth of a second apart.
    #[track_caller]
    pub fn double_tap(&mut self, label: &str) {
        self.pause();
        let at = self.find(label);
        self.double_tap_at(at);
    }

    pub fn double_tap_at(&mut self, at: Vec2) {
        for _ in 0..2 {
            self.touch(0, TouchPhase::Started, at);
            self.touch(0, TouchPhase::Ended, at);
            self.frames(2);
        }
        self.settle();
    }

    pub fn profile(&self) -> &Profile {
        self.resource::<Player>()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn mode(&self) -> Mode {
        *self.resource::<State<Mode>>().get()
    }

    pub fn session(&self) -> &Session {
        self.resource::<Playing>().session()
    }

    pub fn person(&self, place: usize) -> Vec2 {
        self.resource::<View>().place(place)
    }

    /// The values on the entities.
    pub fn values(&mut self) -> Vec<i64> {
        let world = self.app.world_mut();
        let mut people: Vec<_> =
            world.query::<(&Person, &Dollars)>().iter(world).map(|(person, dollars)| (person.0, dollars.0)).collect();
        people.sort_unstable();
        people.into_iter().map(|(_, value)| value).collect()
    }

    pub fn outline(&mut self) -> egui::Color32 {
        let world = self.app.world_mut();
        crate::app::theme::Screen::outline(world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut())
            .unwrap()
    }

    /// The library as another program would find it.
    pub fn library(&self) -> Library {
        self.machine.library()
    }
}

fn paste(mut clipboard: ResMut<Clipboard>, mut input: Single<&mut bevy_egui::EguiInput>) {
    input.events.extend(clipboard.to_paste.take().map(egui::Event::Paste));
}

fn copy(mut clipboard: ResMut<Clipboard>, mut output: Single<&mut bevy_egui::EguiFullOutput>) {
    for command in output.0.iter_mut().flat_map(|output| output.platform_output.commands.drain(..)) {
        if let egui::OutputCommand::CopyText(text) = command {
            clipboard.copied = text;
        }
    }
}
