//! A graph of people on the field, as entities. A mode says what to show in the [`OnField`], and they follow it.

mod badges;
mod coins;
mod connections;
mod dress;
mod events;
mod field;
mod figures;
mod gestures;
mod glide;
mod people;
mod roster;
mod staging;
mod tags;
mod traffic;
mod verdict;
mod view;
mod walk;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
#[cfg(test)]
pub use coins::Coin;
pub use connections::Connection;
pub use events::Happened;
pub use field::{Navigate, ZOOM_BY_MOUSE, ZOOM_BY_TOUCH, field_with_strip};
pub use figures::genus_and_bank;
pub use gestures::{Gestures, Typed};
#[cfg(test)]
pub use people::{Dollars, Person};
pub use staging::{Staging, caption_and_timeline, timeline_height};
use strum::VariantArray;
pub use verdict::verdict_card;
pub use view::View;
pub use walk::WALKING;

use super::input::access::is_outlined;
use super::shell::{Mode, Stage};
use super::theme::Badge;
use super::theme::cast::Look;
use crate::dollar::coach::who_among;
use crate::dollar::{Board, Draft, Move};
use crate::words::Localised;

/// In a larger crowd, a caption lights nobody's name.
const MOST_NAMED: usize = 60;

/// Why a person stands out.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Mark {
    #[default]
    None,
    /// Hovered or chosen; their connections light up too.
    Active,
    /// By a hint or the tutorial.
    PointedAt,
    /// Has taken, in a proof; or is what a witness is about.
    Ticked,
    Burning,
    /// Moves in the dead end that a hint supposes.
    Ghost,
    /// Can't be paid at the end of it.
    Stuck,
    /// One of the parts of a graph that isn't connected.
    Part {
        part: usize,
        glows: bool,
    },
    Celebrating,
    Selected,
    /// A click would remove them.
    Leaving,
}

#[derive(Resource, Default)]
pub struct OnField {
    draft: Draft,
    /// The draft's edges, as places.
    edges: Vec<(usize, usize)>,
    /// Each person's neighbours in order, with the number of connections to each.
    neighbours: Vec<Vec<(usize, usize)>>,
    looks: Vec<Look>,
    /// What sentences call each person.
    names: Vec<Localised>,
    /// The size of the board, not counting a twin.
    cast: usize,
    /// Counts changes to the draft.
    revision: u64,
    pub values: Vec<i64>,
    pub marks: Vec<Mark>,
    /// What some people's values would become, after the move that is being pointed at.
    pub preview: Vec<(usize, i64)>,
    /// Each person's gives minus takes. Empty where none are shown.
    pub tallies: Vec<i64>,
    pub staging: Staging,
    /// The badges that some people wear beside their limits.
    pub notes: Vec<(usize, Badge)>,
    /// A line from one place in the window to another, while an edge is being drawn.
    pub band: Option<(Vec2, Vec2, Color32)>,
    /// Shows indices whatever the options say, because something on the screen speaks of them.
    pub needs_indices: bool,
    /// Whom the keys act on.
    pub chosen: Option<usize>,
    /// Whether people are being picked, for a group or a fire, instead of moved.
    pub is_picking: bool,
}

impl OnField {
    pub fn show(&mut self, draft: &Draft) {
        let places = draft.places();
        self.edges = draft.edges.iter().filter_map(|(a, b)| Some((*places.get(a)?, *places.get(b)?))).collect();
        self.values = draft.people.iter().map(|person| person.value).collect();
        self.marks = vec![Mark::None; draft.people.len()];
        self.neighbours = neighbours(draft.people.len(), &self.edges);
        (self.chosen, self.is_picking) = (None, false);
        self.draft = draft.clone();
        self.looks = Look::of_people(draft, &self.edges);
        self.cast = draft.people.len();
        let named = (0..self.cast).filter(|_| self.cast <= MOST_NAMED);
        self.names = named.map(|person| Localised::new(|| who_among(&draft.people, person))).collect();
        (self.band, self.preview, self.tallies, self.notes, self.staging) = default();
        self.revision += 1;
    }

    fn chosen(&self) -> Option<usize> {
        self.chosen.filter(|&person| person < self.values.len())
    }

    /// How far from the board a second copy should stand: beside it or under it, whichever leaves both larger in `room`.
    pub fn place_for_twin(draft: &Draft, room: Vec2) -> Vec2 {
        let spots = draft.people.iter().map(|person| Vec2::from(person.position));
        let size = spots.fold(Rect::EMPTY, |bounds, spot| bounds.union_point(spot)).size();
        let gap = size.max_element() * (1.3 / (draft.people.len() as f32).sqrt()).min(0.6);
        let scale = |shift: &Vec2| (room / (size + *shift + gap)).min_element();
        let (beside, under) = (Vec2::X * (size.x + gap), Vec2::Y * (size.y + 1.2 * gap));
        if scale(&beside) >= scale(&under) { beside } else { under }
    }

    /// Adds a second copy of the board, whose people come after the first's.
    pub fn add_twin(&mut self, shift: Vec2) {
        self.draft.people.extend_from_within(..);
        for twin in &mut self.draft.people[self.cast..] {
            twin.position = (Vec2::from(twin.position) + shift).into();
        }
        self.edges.extend(self.edges.clone().into_iter().map(|(a, b)| (a + self.cast, b + self.cast)));
        self.neighbours = neighbours(2 * self.cast, &self.edges);
        self.values.extend_from_within(..);
        self.marks.extend_from_within(..);
        self.looks.extend_from_within(..);
    }

    fn who(&self, person: usize) -> String {
        who_among(&self.draft.people[..self.cast], person % self.cast)
    }

    fn cast_name(&self, person: usize) -> Option<String> {
        crate::dollar::coach::cast_name(&self.draft.people[..self.cast], person % self.cast)
    }

    /// Whether sentences need no index to say whom they mean.
    pub fn has_names(&self) -> bool {
        (0..self.cast).all(|person| self.draft.people[person].name.is_some() || self.cast_name(person).is_some())
    }

    pub fn mark(&mut self, people: impl IntoIterator<Item = usize>, mark: Mark) {
        people.into_iter().for_each(|person| self.marks.get_mut(person).into_iter().for_each(|slot| *slot = mark));
    }

    pub fn preview_after(&mut self, board: &Board, moves: impl Iterator<Item = Move>) {
        let mut after = self.values.clone();
        moves.for_each(|made| board.apply(&mut after, made));
        self.preview = after.into_iter().enumerate().filter(|&(person, value)| value != self.values[person]).collect();
    }
}

fn neighbours(people: usize, edges: &[(usize, usize)]) -> Vec<Vec<(usize, usize)>> {
    let mut ends: Vec<_> = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
    ends.sort_unstable();
    let mut neighbours = vec![Vec::new(); people];
    ends.chunk_by(|a, b| a == b).for_each(|same| neighbours[same[0].0].push((same[0].1, same.len())));
    neighbours
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OnField>().init_resource::<View>().init_resource::<Typed>().add_message::<Navigate>();
    app.init_resource::<coins::Awaited>().add_message::<Happened>();
    for &mode in Mode::VARIANTS {
        app.add_systems(OnExit(mode), clear);
    }
    app.add_systems(Update, field::navigate.in_set(Stage::Apply));
    app.add_systems(Update, strike_staging.in_set(Stage::Apply));
    app.add_systems(Update, events::show.in_set(Stage::Sync));
    app.add_systems(Update, walk::read_keys.before(Stage::Input));
    app.add_systems(Update, (roster::list, roster::report).after(Stage::Animate).run_if(is_outlined));
    let people = (
        people::follow_field,
        people::place,
        people::size_up,
        dress::dress,
        badges::provide,
        badges::dress,
        people::bounce,
    )
        .chain();
    let connections = (connections::follow_field, connections::draw, connections::draw_band).chain();
    let coins = (coins::mint, coins::fly).chain();
    app.add_systems(Update, (view::focus, connections, coins, people, traffic::draw).chain().in_set(Stage::Animate));
}

fn clear(mut on_field: ResMut<OnField>, mut typed: ResMut<Typed>) {
    *typed = Typed::default();
    on_field.show(&Draft::default());
}

fn strike_staging(mut on_field: ResMut<OnField>) {
    on_field.staging = Staging::default();
}

/// Spawns or despawns the last of `entities` until there are `count`.
fn resize(
    commands: &mut Commands,
    entities: &mut Vec<Entity>,
    count: usize,
    spawn: fn(&mut Commands, usize) -> Entity,
) {
    for entity in entities.drain(count.min(entities.len())..) {
        commands.entity(entity).despawn();
    }
    entities.extend((entities.len()..count).map(|place| spawn(commands, place)));
}
