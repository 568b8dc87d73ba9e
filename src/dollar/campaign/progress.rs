//! How far a player has come. It is plain data, ready to be saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Level, find, levels, road};

/// The best of each, which may come from different wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Dollars in Insurance, and 0 on a level that can't be won.
    pub moves: u64,
    pub stars: u8,
}

/// Levels go by id. Ids that this release doesn't know are kept, and not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    levels: BTreeMap<String, Best>,
    /// The farthest level that was won on the road as it now runs. Stars don't tell, as levels have changed places.
    reached: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub finished: usize,
    pub levels: usize,
    pub stars: usize,
    pub most_stars: usize,
}

impl Progress {
    /// Notes a win, unless it earned no star.
    pub fn record(&mut self, level: &Level, moves: u64, stars: u8) {
        if stars > 0 {
            self.keep(level.id, Best { moves, stars });
            self.reach(Some(level.id).filter(|_| !level.chapter().is_extra));
        }
    }

    /// Keeps the better of both, as when two running copies have each been played.
    pub fn keep_best_of(&mut self, other: &Self) {
        other.levels.iter().for_each(|(id, &best)| self.keep(id, best));
        self.reach(other.reached.as_deref());
    }

    /// From version 1, in which Bylaws had ids of its own and limits came late. Continue then leads to the first level
    /// after the opening that is new to the player.
    pub fn from_first_road(old: Self) -> Self {
        let mut new = Self::default();
        old.levels.iter().for_each(|(id, &best)| new.keep(id.strip_prefix("bylaws-").unwrap_or(id), best));
        let opening = road().take_while(|level| !level.game.board.has_limits());
        new.reached = opening.filter(|level| new.best(level).is_some()).last().map(|level| level.id.into());
        new
    }

    fn keep(&mut self, id: &str, new: Best) {
        let best = self.levels.entry(id.to_owned()).or_insert(new);
        *best = Best { moves: best.moves.min(new.moves), stars: best.stars.max(new.stars) };
    }

    fn reach(&mut self, id: Option<&str>) {
        let ids = id.into_iter().chain(self.reached.as_deref());
        self.reached = ids.max_by_key(|&id| (find(id).map(|level| level.index), id)).map(String::from);
    }

    pub fn best(&self, level: &Level) -> Option<Best> {
        self.levels.get(level.id).copied()
    }

    pub fn stars(&self, level: &Level) -> u8 {
        self.best(level).map_or(0, |best| best.stars.min(3))
    }

    /// The first unfinished level past the farthest reached, or else the first that was skipped. `None` once the whole
    /// road is finished.
    pub fn next_level(&self) -> Option<&'static Level> {
        let ahead = road().skip_while(|level| Some(level.id) != self.reached.as_deref());
        ahead.chain(road()).find(|level| self.best(level).is_none())
    }

    /// For the whole campaign. An extra counts once it is won.
    pub fn totals(&self) -> Totals {
        let counted = levels().filter(|level| !level.chapter().is_extra || self.stars(level) > 0);
        counted.map(|level| self.stars(level)).fold(Totals::default(), |sum, stars| Totals {
            finished: sum.finished + usize::from(stars > 0),
            levels: sum.levels + 1,
            stars: sum.stars + usize::from(stars),
            most_stars: sum.most_stars + 3,
        })
    }

    /// Whether the road's last level is finished.
    pub fn has_ended(&self) -> bool {
        road().next_back().is_some_and(|level| self.stars(level) > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stop(index: usize) -> &'static Level {
        road().nth(index).unwrap()
    }

    #[test]
    fn only_the_best_is_kept_and_a_win_with_no_star_is_not() {
        let (mut progress, level, levels) = (Progress::default(), stop(2), road().count());
        progress.record(level, 4, 0);
        assert_eq!(progress.best(level), None);
        progress.record(level, 4, 2);
        progress.record(level, 20, 1);
        assert_eq!(progress.best(level), Some(Best { moves: 4, stars: 2 }));
        assert_eq!(progress.totals(), Totals { finished: 1, levels, stars: 2, most_stars: 3 * levels });
    }

    #[test]
    fn an_extra_keeps_its_stars_and_is_not_waited_for() {
        let (mut progress, count) = (Progress::default(), road().count() + 1);
        progress.record(levels().next_back().unwrap(), 3, 3);
        assert_eq!(progress.totals(), Totals { finished: 1, levels: count, stars: 3, most_stars: 3 * count });
        assert_eq!(progress.next_level(), Some(stop(0)));
        road().for_each(|level| progress.record(level, 99, 1));
        assert_eq!(progress.next_level(), None);
    }

    #[test]
    fn continue_goes_on_and_then_back_for_what_was_skipped() {
        let mut progress = Progress::default();
        for (won, next) in [(2, 3), (40, 41), (1, 41), (road().count() - 1, 0)] {
            progress.record(stop(won), 99, 1);
            assert_eq!(progress.next_level(), Some(stop(next)));
        }
    }

    #[test]
    fn saved_progress_merges_and_keeps_unknown_levels() {
        let saved =
            r#"(levels:{"from-a-later-release":(moves:9,stars:3),"kite":(moves:4,stars:3)},reached:Some("kite"))"#;
        let mut progress = Progress::default();
        progress.record(find("kite").unwrap(), 9, 1);
        progress.keep_best_of(&ron::from_str(saved).unwrap());
        assert_eq!((ron::to_string(&progress).unwrap().as_str(), progress.totals().stars), (saved, 3));
    }
}
