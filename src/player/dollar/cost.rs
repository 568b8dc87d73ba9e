//! What help costs, so that it can be shown before it is paid.

use std::fmt;

use super::{Activity, Attempt, Origin, Question};
use crate::daily::Kind;
use crate::dollar::Help;
use crate::player::Profile;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    Star,
    /// Points of the Endless rating.
    Rating(u16),
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Star => out.write_str(&say!("costs-a-star")),
            Self::Rating(points) => write!(out, "−{points}"),
        }
    }
}

impl Attempt {
    /// What the answer would cost. A claim costs this only if it is wrong.
    pub fn cost(&self, question: Question, profile: &Profile) -> Option<Cost> {
        let help = if question == Question::Solve { Help::Solver } else { Help::Hinted };
        let points = profile.endless.id_of(self.board()).and_then(|id| profile.endless.cost(id, help));
        let has_every_star = self.level().is_some_and(|level| profile.campaign.stars(level) == 3);
        let star = (self.help() == Help::Unaided && !has_every_star).then_some(Cost::Star);
        points.filter(|&points| points > 0).map(Cost::Rating).or(star)
    }

    /// Whether the rating still hangs on this board.
    pub fn is_rated(&self, profile: &Profile) -> bool {
        profile.endless.id_of(self.board()).is_some()
    }

    /// Whether help would leave a mark on a record: a level's stars, a day's result or the rating.
    pub fn is_for_the_record(&self, profile: &Profile) -> bool {
        let is_open_daily =
            matches!(self.origin, Origin::Daily(day) if profile.dailies.get(Kind::Dollar, day).is_none());
        self.level().is_some() || self.pack().is_some() || is_open_daily || self.is_rated(profile)
    }

    /// With the light, par can be found by trial. So it stays dark where that would be rated, or give away a riddle.
    pub fn has_par_light(&self, profile: &Profile) -> bool {
        profile.options.reach && !self.is_rated(profile) && !self.is_riddle()
    }

    pub(super) fn weigh(&mut self, question: Question, profile: &mut Profile) {
        match (self.cost(question, profile), &self.activity) {
            (_, &Activity::Weighing(shown, _)) if shown == question => self.ask(question, profile),
            (Some(cost), _) => self.activity = Activity::Weighing(question, cost),
            (None, _) => self.ask(question, profile),
        }
    }
}
