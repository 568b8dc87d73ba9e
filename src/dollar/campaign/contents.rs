//! Which levels the campaign has, and in what order.

use super::tutorial::Guidance::{self, Opening, Warnings};
use super::tutorial::walkthrough;
use super::{Chapter, Kind, Level};
use crate::dollar::named::Named;
use crate::dollar::{Game, Par, formats};
use crate::words::{in_english, keyed};

/// The chapters from which on each of these is in plain sight.
pub const TEACHES_TALLIES: &str = "padlocks";
pub const TEACHES_PENCIL: &str = "dead-ends";
pub const TEACHES_GROUPS: &str = "groups";
pub const TEACHES_FIGURES: &str = "genus";

/// Each level's id, its named graph, and that graph's gonality.
const INSURANCE: [(&str, &str, u64); 5] = [
    ("insurance-lane", "path:5", 1),
    ("insurance-ring-road", "cycle:6", 2),
    ("insurance-two-banks", "bipartite:2x5", 2),
    ("insurance-city-blocks", "grid:3x4", 3),
    ("insurance-strongbox", "cube", 4),
];

const MORE_INSURANCE: [(&str, &str, u64); 5] = [
    ("insurance-big-wheel", "wheel:10", 5),
    ("insurance-star", "petersen", 4),
    ("insurance-diamond", "icosahedron", 9),
    ("insurance-web", "heawood", 5),
    ("insurance-globe", "dodecahedron", 6),
];

/// A chapter from the folder that is named after it.
macro_rules! chapter {
    ($id:literal, $guidance:expr, $($level:literal)*) => {
        chapter($id, $guidance, &[$(($level, include_str!(concat!("../../../assets/campaign/", $id, "/", $level, ".ron")))),*])
    };
}

pub fn chapters() -> Vec<Chapter> {
    let road = [
        chapter!("give", Warnings, "two-friends" "pass-it-on" "kite"),
        chapter!("take", Warnings, "whip-round" "arrow" "square-dance"),
        chapter!("padlocks", Opening, "flag" "handbag" "watchdog" "street-lamp"),
        chapter!("pride", Opening, "cocktail" "necktie" "swan" "piggy-bank"),
        chapter!("one-move", Opening, "candle" "table-lamp" "teacup"),
        chapter!("dead-ends", Opening, "fish-hook" "ballot-box" "jellyfish" "whale" "submarine" "seashell"),
        chapter!("counting", Opening, "alarm-clock" "bicycle" "steam-engine" "paper-plane"),
        chapter!("what-if", Opening, "fox" "bat" "bell" "hedgehog" "rabbit"),
        chapter!("groups", Opening, "dumbbell" "toffee" "carrot" "trolley"),
        chapter!("everyone", Opening, "four-friends" "padlock" "swing" "bandstand"),
        chapter!("still", Opening, "cable-car" "goat" "eagle" "mitten" "sledge" "mountain"),
        chapter!("genus", Opening, "bulrush" "duck" "lily"),
        riddles(chapter!("can-it-be-won", Opening, "merry-go-round" "magnifying-glass" "mask" "wizards-hat")),
        insurance("insurance", &INSURANCE),
    ];
    let extras = [
        chapter!("extras", Opening, "in-the-middle" "tripod" "cottage" "sailboat" "key" "umbrella" "dancer" "tulip" "butterfly" "turtle"),
        chapter!("old-town", Opening, "bow-tie" "envelope" "fish" "crown" "big-dipper" "spectacles" "cherries" "rocket" "wagon-wheel" "diamond"),
        chapter!("spare", Opening, "bucket" "barn" "watering-can" "acorn" "wheelbarrow" "mushroom" "scarecrow"),
        chapter!("trees", Opening, "sapling" "cactus" "family-tree" "snowflake"),
        chapter!("trim", Opening, "thimble" "top-hat" "boot" "shirt" "scissors" "cotton-reel"),
        chapter!("hubs", Opening, "fan" "compass" "parachute" "signpost" "windmill" "anchor" "clover" "tent"),
        chapter!("backwards", Opening, "teapot" "spinning-top" "see-saw" "snail" "crab"),
        chapter!("far", Opening, "crescent" "telescope" "balloon" "orion" "satellite" "comet"),
        chapter!("cycles", Opening, "necklace" "pyramid" "heart" "domino" "ladder" "honeycomb" "cat" "railway-bridge" "gold-star"),
        chapter!("below-genus", Opening, "prism" "cube" "castle" "rose-window"),
        chapter!("bylaws", Opening, "garden-gate" "wishing-well" "toll-bridge" "town-hall" "scales"),
        riddles(chapter!("riddles", Opening, "hourglass" "dice" "lantern" "spiders-web" "pinwheel" "petersens-star")),
        insurance("more-insurance", &MORE_INSURANCE),
    ];
    road.into_iter().chain(extras.map(extra)).collect()
}

fn extra(chapter: Chapter) -> Chapter {
    Chapter { is_extra: true, ..chapter }
}

fn riddles(mut chapter: Chapter) -> Chapter {
    chapter.levels.iter_mut().for_each(|level| level.kind = Kind::Riddle);
    chapter
}

fn chapter(id: &'static str, guidance: Guidance, files: &[(&'static str, &str)]) -> Chapter {
    let level = |&(id, text)| {
        let game = formats::read_saved(text).expect("tests read every embedded level");
        let par = if let Some(Par::Moves { moves, .. }) = game.par { Some(moves) } else { None };
        level(id, Kind::Game, game, par, walkthrough(id).unwrap_or(guidance))
    };
    Chapter { id, index: 0, is_extra: false, levels: files.iter().map(level).collect() }
}

fn insurance(id: &'static str, graphs: &[(&'static str, &str, u64)]) -> Chapter {
    let level = |&(id, graph, par): &(_, &str, _)| {
        let board = graph.parse::<Named>().expect("tests open every level").board();
        level(id, Kind::Insurance, Game::new("", board), Some(par), Opening)
    };
    Chapter { id, index: 0, is_extra: false, levels: graphs.iter().map(level).collect() }
}

fn level(id: &'static str, kind: Kind, game: Game, par: Option<u64>, guidance: Guidance) -> Level {
    let [name, note] = in_english(|| [keyed("level-name", id), keyed("level-note", id)]).map(Option::unwrap_or_default);
    let game = Game { name, note, ..game };
    Level { id, kind, index: 0, game, par, chapter: 0, guidance, shortest_scripts: Default::default() }
}
