//! The keys and the row of buttons that move any [`Cursor`].

use super::{Binding, Chord, Key, Press, bound, bound_button};
use crate::app::theme::{Button, icon};
use crate::cursor::{Cursor, Transport};
use crate::words::{Phrase, say};

pub const KEYS: &[Binding<Transport>] = &[
    Binding(Transport::StepBack, &[Chord::key(Key::Left)], Phrase("step-back")),
    Binding(Transport::Pause, &[Chord::letter(' ')], Phrase("pause-or-play")),
    Binding(Transport::StepOn, &[Chord::key(Key::Right)], Phrase("step-on")),
    Binding(Transport::Skip, &[Chord::key(Key::End)], Phrase("skip")),
    Binding(Transport::ChangeSpeed, &[Chord::letter('s')], Phrase("change-speed")),
];

/// Where nothing plays by itself, Space steps on.
pub fn key(cursor: Option<&Cursor>, press: &Press) -> Option<Transport> {
    match (bound(KEYS, press)?, cursor?.can_play()) {
        (Transport::Pause, false) => Some(Transport::StepOn),
        (Transport::ChangeSpeed, false) => None,
        (transport, _) => Some(transport),
    }
}

pub fn buttons<A>(cursor: &Cursor, action: impl Fn(Transport) -> A) -> Vec<(Button, A)> {
    let icon = |transport, glyph| (bound_button(KEYS, &transport).icon_only(glyph), transport);
    let pause = icon(Transport::Pause, if cursor.is_running() { icon::PAUSE } else { icon::PLAY });
    let speed = Button::labelled("speed", say!("speed-is", speed = cursor.speed().to_string())).key("S").spare();
    let (skip, _) = icon(Transport::Skip, icon::SKIP_FORWARD);
    let row = [
        Some(icon(Transport::StepBack, icon::CARET_LEFT)),
        cursor.can_play().then_some(pause),
        Some(icon(Transport::StepOn, icon::CARET_RIGHT)),
        cursor.can_play().then_some((skip.spare(), Transport::Skip)),
        (cursor.can_play() && !cursor.is_at_end()).then_some((speed, Transport::ChangeSpeed)),
    ];
    let checked = |(button, transport): (Button, _)| (button.unless(cursor.check(transport).err()), action(transport));
    row.into_iter().flatten().map(checked).collect()
}
