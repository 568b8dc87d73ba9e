//! What comes next: after a game that is finished, and from the menu's Continue.

use super::{Attempt, LeftOff, Opening, Origin, Stop};
use crate::daily;
use crate::dollar::campaign::{self, Level};
use crate::dollar::pack::Pack;
use crate::player::Profile;

/// Where a finished game leads.
#[derive(Debug, PartialEq)]
pub enum Onward {
    Game(Opening),
    Level(&'static Level),
    /// To the road, at the chapter with that index.
    Chapter(usize),
    Ending,
    Streak,
    /// To the road of that pack.
    Pack(Pack),
    Back,
}

/// What Continue opens.
#[derive(Debug, PartialEq)]
pub enum UpNext<'a> {
    InHand(&'a LeftOff),
    Level(&'static Level),
}

impl Profile {
    /// `None` once the road is finished and no game is in hand.
    pub fn up_next(&self) -> Option<UpNext<'_>> {
        let is_open = |left: &&LeftOff| match &left.origin {
            Origin::Campaign(id) => campaign::find(id).is_some_and(|level| self.campaign.best(level).is_none()),
            &Origin::Library(number) => self.library().entry(number).is_some(),
            &Origin::Daily(date) => self.dailies.get(daily::Kind::Dollar, date).is_none(),
            &Origin::Endless(id) => self.endless.is_waiting(id),
            &Origin::Pack(id, Stop::Board(place)) => self.packs.get(id).is_some_and(|held| !held.is_finished(place)),
            Origin::Pack(_, Stop::Lesson(_)) => false,
            Origin::Outside | Origin::Sandbox => true,
        };
        let mut in_hand = self.unfinished.latest_first().filter(|left| left.is_under_way()).filter(is_open);
        let (in_hand, level) = (in_hand.next().map(UpNext::InHand), self.campaign.next_level().map(UpNext::Level));
        if self.unfinished.is_overtaken { level.or(in_hand) } else { in_hand.or(level) }
    }

    /// At the end of a chapter of Extras, it leads back to the road.
    pub fn after_level(&self, level: &Level) -> Onward {
        let (chapter, next) = (level.chapter(), campaign::levels().nth(level.index + 1));
        match (next, self.campaign.next_level()) {
            (Some(next), _) if next.chapter().index == chapter.index => Onward::Level(next),
            (Some(next), _) if !next.chapter().is_extra => Onward::Chapter(next.chapter().index),
            _ if !chapter.is_extra && self.campaign.has_ended() => Onward::Ending,
            (_, Some(waiting)) if chapter.is_extra => Onward::Chapter(waiting.chapter().index),
            _ => Onward::Back,
        }
    }
}

impl Attempt {
    pub fn onward(&self, profile: &Profile) -> Onward {
        match (&self.origin, self.level()) {
            _ if self.is_replay => Onward::Back,
            (&Origin::Pack(id, stop), _) => profile.after_stop(id, stop),
            (_, Some(level)) => profile.after_level(level),
            (&Origin::Library(number), _) => {
                let next = profile.library().entries().iter().find(|entry| entry.number > number);
                next.map_or(Onward::Back, |entry| Onward::Game(Opening::Number(entry.number)))
            }
            (Origin::Daily(_), _) => Onward::Streak,
            (Origin::Endless(_), _) => Onward::Game(Opening::Endless),
            _ => Onward::Back,
        }
    }
}
