//! The one gate between egui and the modes. Whatever egui has no claim on comes out as [`Input`], in the order in
//! which it happened.

pub mod access;
mod keys;
mod layout;
mod pointer;
pub mod transport;
mod wheel;

use access::Focus;
use bevy::input::keyboard::{Key as Logical, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};
pub use keys::{Binding, Chord, Held, Key, Press, REDO, UNDO, bound, bound_button};
use pointer::{Contact, Tracker};
pub use pointer::{Drag, Pointer};
pub use wheel::{Scroll, Wheel};

use super::shell::platform::{self, IS_BROWSER};
use super::shell::{Closing, Field, Go, Pace, Panes, Player, Stage, Trail};
use super::theme::{Corner, Screen, echo};

/// A Return within this many seconds of the last is an echo of it.
const RETURN_ECHO: f64 = 0.6;
/// The same, if that one opened the screen.
const ARRIVAL_ECHO: f64 = 2.0;

/// Places are in the window's logical pixels, with y pointing down. Pointer input always starts inside the [`Field`].
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Press),
    Paste(String),
    /// The person at that place in the mode's list, by Tab, a key or a screen reader.
    Choose(usize),
    /// A press and release that stayed close together. `secondary` is the right button.
    Tap {
        at: Vec2,
        secondary: bool,
        held: Held,
    },
    Drag(Drag),
    Scroll {
        at: Vec2,
        scroll: Scroll,
        held: Held,
    },
    /// Two fingers around `at` spread by `factor` and moved by `shift`.
    Pinch {
        at: Vec2,
        factor: f32,
        shift: Vec2,
    },
}

/// This frame's input. Messages would linger, and the key that opened a mode would act again inside it.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Inputs(Vec<Input>);

impl Inputs {
    pub fn presses(&self) -> impl Iterator<Item = &Press> {
        self.iter().filter_map(|input| if let Input::Key(press) = input { Some(press) } else { None })
    }

    pub fn pressed(&self, key: Key) -> bool {
        self.presses().any(|press| press.key == key && !press.held.ctrl)
    }
}

/// For modes in which Esc has nothing to close first.
pub fn escape_goes_back(inputs: Res<Inputs>, mut go: MessageWriter<Go>) {
    go.write_batch(inputs.pressed(Key::Escape).then_some(Go::Back));
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().insert_resource(Pointer { by_touch: platform::is_touch_screen(), ..default() });
    app.init_resource::<layout::StrayAccent>().add_plugins(access::plugin);
    app.add_systems(
        PreUpdate,
        (pass_input, access::pass_requests, layout::forget_dead_key, calm_egui)
            .chain()
            .in_set(Stage::Input)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

fn pass_input(
    mut events: MessageReader<WindowEvent>,
    mut inputs: ResMut<Inputs>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    window: Single<&Window>,
    field: Res<Field>,
    (mut panes, mut player, mut closing, mut go): (ResMut<Panes>, ResMut<Player>, ResMut<Closing>, MessageWriter<Go>),
    (trail, time): (Res<Trail>, Res<Time<Real>>),
    (mut pointer, mut focus): (ResMut<Pointer>, ResMut<Focus>),
    (mut pace, mut clipboard): (ResMut<Pace>, platform::Clipboard),
    mut accent: ResMut<layout::StrayAccent>,
    mut tracker: Local<Tracker>,
    mut echoes_until: Local<f64>,
) {
    let (mut context, mut for_egui) = egui.into_inner();
    let ctx = &*context.get_mut();
    let covered = ctx.any_popup_open() || ctx.memory(|memory| memory.top_modal_layer().is_some());
    let is_free = |at: Vec2| {
        let point = (at / ctx.zoom_factor()).to_array().into();
        let layer = ctx.layer_id_at(point);
        !covered
            && !echo::follows_widget(ctx, point)
            && field.rect.contains(at)
            && layer.is_none_or(|layer| layer.order == egui::Order::Background)
    };
    let typing = ctx.text_edit_focused();
    let (mut passed, mut is_return_meant) = (Vec::new(), false);

    let now = time.elapsed_secs_f64();
    if trail.is_changed() && now < *echoes_until {
        *echoes_until = now + ARRIVAL_ECHO;
    }
    match Screen::take_corner(ctx) {
        Some(Corner::Help) => panes.help = true,
        Some(Corner::Back) => _ = go.write(Go::Back),
        None => {}
    }
    for event in events.read() {
        let held = pointer.held;
        if matches!(event, WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_)) {
            focus.yield_to_pointer();
        }
        match event {
            WindowEvent::KeyboardInput(key) => {
                pointer.held.follow(key);
                if accent.swallows(key, &mut for_egui) {
                    continue;
                }
                let Some(mut press) = Press::of(key, pointer.held, typing || panes.console) else { continue };
                press.is_echo = press.key == Key::Enter && now < *echoes_until;
                *echoes_until = if press.key == Key::Enter { now + RETURN_ECHO } else { 0.0 };
                is_return_meant |= press.key == Key::Enter && !press.is_echo;
                let is_paste = press.held.ctrl && press.key == Key::Char('v');
                if press.held.ctrl && withhold_text(&mut for_egui, key) && is_paste && typing {
                    for_egui.events.extend(clipboard.text().map(egui::Event::Text));
                }
                let is_completing = (panes.console && !panes.help) || (focus.keeps_tab() && !held.shift);
                if take_global_key(&press, typing, &mut panes, &mut player, &mut closing) {
                    withhold_text(&mut for_egui, key);
                    accent.follow_shortcut(key);
                } else if press.key == Key::Tab && !is_completing {
                    // egui would go in the order of drawing.
                    for_egui.events.retain(|event| !matches!(event, egui::Event::Key { key: egui::Key::Tab, .. }));
                    passed.extend(focus.step(!held.shift));
                } else if typing && !covered && press.held.ctrl && press.key == Key::Char('s') {
                    passed.push(Input::Key(press));
                } else if !(covered || typing || panes.console || egui_takes(ctx, &mut focus, &press)) {
                    if let (Key::Enter | Key::Char(' '), Some(input)) = (press.key, focus.press_in_list()) {
                        passed.push(input);
                        continue;
                    }
                    passed.push(is_paste.then(|| clipboard.text()).flatten().map_or(Input::Key(press), Input::Paste));
                }
            }
            WindowEvent::KeyboardFocusLost(_) => pointer.held = Held::default(),
            WindowEvent::CursorMoved(moved) => {
                pointer.by_touch = false;
                passed.extend(tracker.moved(Contact::Mouse, moved.position));
            }
            WindowEvent::CursorLeft(_) => tracker.cursor = None,
            WindowEvent::MouseButtonInput(click) => match (click.button, click.state.is_pressed(), tracker.cursor) {
                (MouseButton::Left | MouseButton::Right, true, Some(at)) if is_free(at) => {
                    tracker.pressed(Contact::Mouse, at, click.button == MouseButton::Right, held);
                }
                (MouseButton::Left | MouseButton::Right, false, _) => passed.extend(tracker.released(Contact::Mouse)),
                _ => {}
            },
            WindowEvent::TouchInput(touch) => {
                pointer.by_touch = true;
                let finger = Contact::Finger(touch.id);
                match touch.phase {
                    TouchPhase::Started if is_free(touch.position) => {
                        tracker.pressed(finger, touch.position, false, held)
                    }
                    TouchPhase::Started => {}
                    TouchPhase::Moved => passed.extend(tracker.moved(finger, touch.position)),
                    TouchPhase::Ended => passed.extend(tracker.released(finger)),
                    TouchPhase::Canceled => _ = tracker.released(finger),
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let scroll = match wheel.unit {
                    MouseScrollUnit::Line => Scroll::Lines(wheel.y),
                    MouseScrollUnit::Pixel => Scroll::Pixels(wheel.y / window.scale_factor()),
                };
                passed.extend(tracker.cursor.filter(|&at| is_free(at)).map(|at| Input::Scroll { at, scroll, held }));
            }
            WindowEvent::PinchGesture(pinch) => {
                let pinch = |at| Input::Pinch { at, factor: 1.0 + pinch.0, shift: Vec2::ZERO };
                passed.extend(tracker.cursor.filter(|&at| is_free(at)).map(pinch));
            }
            WindowEvent::RequestRedraw(_) | WindowEvent::MouseMotion(_) => continue,
            _ => {}
        }
        pace.wake();
    }
    focus.screen_returns(is_return_meant, &mut for_egui.events);
    for event in for_egui.events.iter().filter(|_| !(covered || typing)) {
        if let egui::Event::Paste(text) = event {
            passed.push(Input::Paste(text.clone()));
        }
    }
    pointer.hover = tracker.cursor.filter(|&at| !pointer.by_touch && is_free(at));
    pointer.drag = tracker.drag();
    if !passed.is_empty() {
        pace.wake();
    }
    inputs.0 = passed;
}

/// Acts on a key that works in every mode, so that the very next key goes to the right place. Returns whether it was one.
fn take_global_key(press: &Press, typing: bool, panes: &mut Panes, player: &mut Player, closing: &mut Closing) -> bool {
    match press.key {
        Key::Char('`') if panes.console || !typing => (panes.console, panes.help) = (!panes.console, false),
        Key::Escape if panes.console && !panes.help => panes.console = false,
        Key::Char('?') if !typing && !panes.console => panes.help ^= true,
        Key::Char('q') if press.held.ctrl && !IS_BROWSER => *closing = Closing::Asked,
        Key::F1 => panes.help ^= true,
        Key::F11 => player.options.fullscreen ^= true,
        _ => return false,
    }
    true
}

/// Keeps a key that is a command out of text boxes, and returns whether it was on its way there. bevy_egui misses a Ctrl
/// that is let go within the same frame.
fn withhold_text(input: &mut EguiInput, key: &KeyboardInput) -> bool {
    let Logical::Character(typed) = &key.logical_key else { return false };
    let is_typed = |event: &mut egui::Event| matches!(event, egui::Event::Text(text) if text == typed.as_str());
    input.events.extract_if(.., is_typed).count() > 0
}

/// After Tab, egui's focused widget gets the keys that work it. Any other key hands the keyboard back to the mode.
fn egui_takes(ctx: &egui::Context, focus: &mut Focus, press: &Press) -> bool {
    if !focus.is_on_widget(ctx) {
        return false;
    }
    let takes = matches!(
        press.key,
        Key::Enter | Key::Char(' ') | Key::Escape | Key::Tab | Key::Up | Key::Down | Key::Left | Key::Right
    );
    if !takes {
        focus.let_go();
    }
    takes
}

/// bevy_egui reports the modifiers every frame, and any event makes egui repaint, so it would never idle.
fn calm_egui(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}
