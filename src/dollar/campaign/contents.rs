//! Which levels the campaign has, and in what order.

use super::tutorial::Guidance::{self, Opening, Warnings};
use super::tutorial::walkthrough;
use super::{Chapter, Level};
use crate::dollar::formats;

macro_rules! files {
    ($folder:literal: $($id:literal)*) => {
        &[$(($id, include_str!(concat!("../../../assets/campaign/", $folder, "/", $id, ".ron")))),*]
    };
}

pub fn chapters() -> Vec<Chapter> {
    vec![
        chapter(
            "Give",
            "A give sends $1 to each neighbour.",
            Warnings,
            files!("01-give": "two-friends" "in-the-middle" "tripod" "pass-it-on" "kite"),
        ),
        chapter(
            "Take",
            "A take collects $1 from each neighbour.",
            Warnings,
            files!("02-take": "whip-round" "bow-tie" "arrow" "envelope" "cottage"),
        ),
        chapter(
            "Order doesn't matter",
            "Only who moves and how often matters, never the order.",
            Opening,
            files!("03-order": "square-dance" "fish" "sailboat" "crown" "big-dipper"),
        ),
        chapter(
            "Moving together",
            "When a group moves together, money crosses only its border.",
            Opening,
            files!("04-groups": "dumbbell" "spectacles" "cherries" "key" "rocket"),
        ),
        chapter(
            "Everyone moving does nothing",
            "Some people taking is the same as all the others giving.",
            Opening,
            files!("05-everyone": "four-friends" "wagon-wheel" "diamond" "umbrella" "pyramid"),
        ),
        chapter(
            "Trees",
            "With no loops, a dollar can be carried anywhere.",
            Opening,
            files!("06-trees": "sapling" "cactus" "dancer" "family-tree" "snowflake"),
        ),
        chapter(
            "Cycles and GENUS",
            "GENUS counts the loops, and each loop can trap a dollar.",
            Opening,
            files!("07-cycles": "necklace" "heart" "domino" "tulip" "honeycomb"),
        ),
        chapter(
            "BANK = GENUS",
            "A dollar for each loop is always enough.",
            Opening,
            files!("08-bank-equals-genus": "ladder" "butterfly" "cat" "railway-bridge" "gold-star"),
        ),
        chapter(
            "Winning below GENUS",
            "When BANK is below GENUS, a win depends on where the money lies.",
            Opening,
            files!("09-below-genus": "prism" "cube" "turtle" "castle" "rose-window"),
        ),
        Chapter {
            asks_if_winnable: true,
            ..chapter(
                "Can it be won?",
                "If debtors keep taking until everybody has taken, there is no win.",
                Opening,
                files!("10-can-it-be-won": "merry-go-round" "hourglass" "lantern" "spiders-web" "pinwheel" "petersens-star"),
            )
        },
    ]
}

fn chapter(title: &'static str, idea: &'static str, guidance: Guidance, files: &[(&'static str, &str)]) -> Chapter {
    let level = |&(id, text)| {
        let (guidance, lesson) = walkthrough(id).unwrap_or((guidance, idea));
        let game = formats::read_saved(text).expect("tests read every embedded level");
        Level { id, game, guidance, lesson, shortest_scripts: Default::default() }
    };
    Chapter { title, idea, asks_if_winnable: false, levels: files.iter().map(level).collect() }
}
