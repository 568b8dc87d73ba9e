//! A [`Place`] as text, which a browser keeps in its history.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Go, Place, Trail};
use crate::dollar::pack::Pack;
use crate::dollar::{Board, Game, campaign};
use crate::player::dollar::{Opening, Origin};

#[derive(Serialize, Deserialize)]
enum Bookmark {
    Menu,
    Library(u32),
    #[serde(alias = "Bylaws")]
    Level(String),
    DailyGame(Date),
    Endless,
    Game {
        name: String,
        note: String,
        board: Board,
        origin: Origin,
    },
    Sandbox,
    Open,
    Options,
    Campaign,
    Chapter(usize),
    Ending,
    Daily,
    Millionaire(Option<Date>),
    Exchange(Option<Date>),
    Cases,
    Packs,
    Pack(Pack),
    Results(Pack),
    Credits,
}

pub fn of(place: &Place) -> String {
    let bookmark = match place.clone() {
        Place::Menu => Bookmark::Menu,
        Place::Game(Opening::Number(number) | Opening::Replay(number, _)) => Bookmark::Library(number),
        Place::Game(Opening::Daily(date)) => Bookmark::DailyGame(date),
        Place::Game(Opening::Endless) => Bookmark::Endless,
        Place::Game(Opening::Game(_, Origin::Campaign(id))) => Bookmark::Level(id),
        Place::Game(Opening::Game(game, origin)) => {
            Bookmark::Game { name: game.name, note: game.note, board: game.board, origin }
        }
        Place::Game(Opening::Shown(shown)) => {
            return of(&Place::Game(Opening::Game(Box::new(shown.game), shown.origin)));
        }
        Place::Sandbox(_) => Bookmark::Sandbox,
        Place::Open | Place::Picking => Bookmark::Open,
        Place::Options => Bookmark::Options,
        Place::Campaign(chapter) => chapter.map_or(Bookmark::Campaign, Bookmark::Chapter),
        Place::Insurance(level) => Bookmark::Level(level.id.into()),
        Place::Ending => Bookmark::Ending,
        Place::Daily => Bookmark::Daily,
        Place::Millionaire(day) => Bookmark::Millionaire(day),
        Place::Exchange(day) => Bookmark::Exchange(day),
        Place::Cases => Bookmark::Cases,
        Place::Packs => Bookmark::Packs,
        Place::Pack(pack) => Bookmark::Pack(pack),
        Place::Results(pack) => Bookmark::Results(pack),
        Place::Credits => Bookmark::Credits,
    };
    serde_json::to_string(&bookmark).unwrap_or_default()
}

/// `None` for one that another version wrote, and this one has no place for.
fn place(text: &str) -> Option<Place> {
    Some(match serde_json::from_str(text).ok()? {
        Bookmark::Menu => Place::Menu,
        Bookmark::Library(number) => Place::Game(Opening::Number(number)),
        Bookmark::Level(id) => Place::level(campaign::find(&id)?),
        Bookmark::DailyGame(date) => Place::Game(Opening::Daily(date)),
        Bookmark::Endless => Place::Game(Opening::Endless),
        Bookmark::Game { name, note, board, origin } => {
            Place::Game(Opening::Game(Box::new(Game { note, ..Game::new(&name, board) }), origin))
        }
        Bookmark::Sandbox => Place::Sandbox(None),
        Bookmark::Open => Place::Open,
        Bookmark::Options => Place::Options,
        Bookmark::Campaign => Place::Campaign(None),
        Bookmark::Chapter(chapter) => Place::Campaign(Some(chapter)),
        Bookmark::Ending => Place::Ending,
        Bookmark::Daily => Place::Daily,
        Bookmark::Millionaire(day) => Place::Millionaire(day),
        Bookmark::Exchange(day) => Place::Exchange(day),
        Bookmark::Cases => Place::Cases,
        Bookmark::Packs => Place::Packs,
        Bookmark::Pack(pack) => Place::Pack(pack),
        Bookmark::Results(pack) => Place::Results(pack),
        Bookmark::Credits => Place::Credits,
    })
}

/// How to make `marks` the trail, unless it is already.
pub fn way_to(marks: &[String], trail: &Trail) -> Option<Go> {
    let behind: Vec<String> = trail.behind().iter().map(of).collect();
    match marks.split_last()? {
        _ if marks == behind => Some(Go::Back),
        (last, before) if before == behind && *last == of(&trail.here) && !behind.is_empty() => None,
        _ => Some(Go::Along(marks.iter().map_while(|mark| place(mark)).collect())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::testing::board;

    #[test]
    fn a_place_comes_back_from_its_bookmark() {
        let (day, shared) = (jiff::civil::date(2027, 3, 1), Game::new("风筝", board(&[1, -1], &[(0, 1)])));
        for kept in [
            Place::Game(Opening::Game(Box::new(shared), Origin::Outside)),
            Place::Game(Opening::level(campaign::Progress::default().next_level().unwrap())),
            Place::Game(Opening::Daily(day)),
            Place::Millionaire(Some(day)),
            Place::Results(crate::dollar::pack::tests::two_boards()),
            Place::Campaign(Some(2)),
            Place::Insurance(crate::dollar::testing::insurance_level(2)),
        ] {
            assert_eq!(place(&of(&kept)), Some(kept));
        }
    }

    #[test]
    fn a_trail_ends_before_a_bookmark_that_means_nothing() {
        let marks = [of(&Place::Menu), of(&Place::Open), r#"{"Level":"gone"}"#.into(), of(&Place::Options)];
        assert_eq!(way_to(&marks, &Trail::default()), Some(Go::Along(vec![Place::Menu, Place::Open])));
    }
}
