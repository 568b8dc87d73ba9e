//! People on their way from one layout to another.

use bevy::prelude::*;

const SECONDS: f32 = 0.5;

#[derive(Default)]
pub(super) struct Glide {
    /// Where in the window each set out from. Anybody else is in place at once.
    from: Vec<Option<Vec2>>,
    through: f32,
}

impl Glide {
    pub fn new(from: Vec<Option<Vec2>>) -> Self {
        Self { from, through: 0.0 }
    }

    pub fn place(&self, person: usize, to: Vec2) -> Vec2 {
        let share = self.through * self.through * (3.0 - 2.0 * self.through);
        self.from.get(person).copied().flatten().map_or(to, |from| from.lerp(to, share))
    }

    /// Returns whether anybody moved.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let was_moving = !self.from.is_empty();
        self.through += seconds / SECONDS;
        if self.through >= 1.0 {
            *self = Self::default();
        }
        was_moving
    }
}
