//! Where the player is, and how they got there: a stack of places, so that Back retraces it.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Field, Notices, Pace, Player, Stage};
use crate::dollar::Draft;
use crate::dollar::campaign::{Kind, Level};
use crate::dollar::pack::Pack;
use crate::player::dollar::{Attempt, Onward, Opening};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Mode {
    #[default]
    Menu,
    Game,
    Sandbox,
    Open,
    Options,
    Campaign,
    Insurance,
    Ending,
    Daily,
    Millionaire,
    Exchange,
    Case,
    Packs,
    Pack,
    Results,
    Credits,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Menu,
    Game(Opening),
    /// With a board to put there on arriving, and its name.
    Sandbox(Option<(String, Draft)>),
    Open,
    Options,
    /// With the index of the chapter to show.
    Campaign(Option<usize>),
    Insurance(&'static Level),
    Ending,
    Daily,
    /// At a day's puzzle, or else the ordinary one.
    Millionaire(Option<Date>),
    Exchange(Option<Date>),
    /// The graded and endless cases of Goods Exchange.
    Cases,
    Packs,
    /// Open, with games being ticked for a pack.
    Picking,
    /// Its road, and its table. Going to either keeps the pack.
    Pack(Pack),
    Results(Pack),
    Credits,
}

impl Place {
    pub fn level(level: &'static Level) -> Self {
        if level.kind == Kind::Insurance { Self::Insurance(level) } else { Self::Game(Opening::level(level)) }
    }

    fn mode(&self) -> Mode {
        match self {
            Self::Menu => Mode::Menu,
            Self::Game(_) => Mode::Game,
            Self::Sandbox(_) => Mode::Sandbox,
            Self::Open | Self::Picking => Mode::Open,
            Self::Options => Mode::Options,
            Self::Campaign(_) => Mode::Campaign,
            Self::Insurance(_) => Mode::Insurance,
            Self::Ending => Mode::Ending,
            Self::Daily => Mode::Daily,
            Self::Millionaire(_) => Mode::Millionaire,
            Self::Exchange(Some(day)) if crate::daily::case(*day).is_some() => Mode::Case,
            Self::Cases => Mode::Case,
            Self::Exchange(_) => Mode::Exchange,
            Self::Packs => Mode::Packs,
            Self::Pack(_) => Mode::Pack,
            Self::Results(_) => Mode::Results,
            Self::Credits => Mode::Credits,
        }
    }

    /// As it should be on coming back, without what was only for arriving.
    fn revisited(self) -> Self {
        match self {
            Self::Sandbox(_) => Self::Sandbox(None),
            Self::Campaign(_) => Self::Campaign(None),
            Self::Picking => Self::Open,
            other => other,
        }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Go {
    To(Place),
    /// In place of this screen, so that Back passes over it.
    Instead(Place),
    Back,
    /// Makes these places the whole trail, as a browser's Forward or a reload does.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Along(Vec<Place>),
}

impl From<Onward> for Go {
    fn from(onward: Onward) -> Self {
        Self::Instead(match onward {
            Onward::Game(opening) => Place::Game(opening),
            Onward::Level(level) => Place::level(level),
            Onward::Chapter(index) => Place::Campaign(Some(index)),
            Onward::Ending => Place::Ending,
            Onward::Streak => Place::Daily,
            Onward::Pack(pack) => Place::Pack(pack),
            Onward::Back => return Self::Back,
        })
    }
}

#[derive(Resource, Default)]
pub struct Trail {
    pub here: Place,
    /// Each mode is on the trail at most once.
    behind: Vec<Place>,
    /// The screen that Back has just left, if that is how the player came here.
    pub came_back_from: Option<Place>,
}

#[cfg(any(test, target_arch = "wasm32"))]
impl Trail {
    pub fn behind(&self) -> &[Place] {
        &self.behind
    }
}

/// The Dollar Game on the screen.
#[derive(Resource, Deref, DerefMut)]
pub struct Playing(pub Attempt);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>().init_resource::<Trail>().add_message::<Go>();
    app.add_systems(PreUpdate, travel.after(Stage::Input));
}

fn travel(
    mut commands: Commands,
    mut requests: MessageReader<Go>,
    (mut trail, mut mode): (ResMut<Trail>, ResMut<NextState<Mode>>),
    (mut player, playing): (ResMut<Player>, Option<Res<Playing>>),
    (mut field, mut notices, mut pace): (ResMut<Field>, ResMut<Notices>, ResMut<Pace>),
) {
    let Some(go) = requests.read().last().cloned() else { return };
    let place = match &go {
        Go::To(place) | Go::Instead(place) => place.clone(),
        Go::Along(places) => places.last().cloned().unwrap_or_default(),
        Go::Back if trail.here == Place::Menu => return,
        Go::Back => trail.behind.pop().unwrap_or_default().revisited(),
    };
    pace.wake();
    if let Place::Game(opening) = &place {
        match Attempt::open(opening, &mut player) {
            Ok(attempt) => commands.insert_resource(Playing(attempt)),
            Err(error) => return notices.refuse(error),
        }
    } else if let Some(playing) = playing {
        playing.leave(&mut player);
        commands.remove_resource::<Playing>();
    }
    if let (Place::Pack(pack) | Place::Results(pack), false) = (&place, go == Go::Back) {
        player.packs.open(pack, false);
    }
    let (next, left) = (place.mode(), std::mem::replace(&mut trail.here, place));
    trail.came_back_from = (go == Go::Back).then(|| left.clone());
    trail.behind.extend(matches!(go, Go::To(_)).then_some(left));
    if let Go::Along(places) = go {
        trail.behind = places;
    }
    trail.behind.retain(|place| place.mode() != next && next != Mode::Menu);

    *field = Field::default();
    notices.leave_screen();
    player.catch_up();
    mode.set(next);
}
