//! A lesson from end to end: making a pack, playing it elsewhere, and reading the results.

use bevy::prelude::*;
use bevy_egui::{EguiFullOutput, EguiPostUpdateSet, egui};

use super::rig::{Clipboard, Rig};
use crate::app::shell::{Mode, Place, Player, Playing};
use crate::dollar::formats::scan;
use crate::dollar::pack::Pack;
use crate::dollar::pack::tests::{report, two_boards};
use crate::dollar::{Board, Game, Help};

fn lane() -> Board {
    two_boards().games()[0].board.clone()
}

fn copied(rig: &Rig) -> String {
    rig.resource::<Clipboard>().copied.clone()
}

fn exported(rig: &mut Rig) -> (String, String) {
    rig.until("a file", |rig| !rig.exports.0.lock().unwrap().is_empty());
    rig.exports.0.lock().unwrap().remove(0)
}

/// A long pack with results, and a challenge. Their words are the same in every language.
pub(super) fn for_the_tour(rig: &mut Rig) -> [Pack; 2] {
    let game = Game::new("一", lane());
    let class = Pack::new("一一", &vec![game.clone(); 20]).unwrap();
    let mut givers: Vec<&[usize]> = vec![&[]; 20];
    givers[..3].copy_from_slice(&[&[0, 2, 0, 0], &[1], &[0, 0, 0]]);
    let mut result = report(&class, "一", &givers);
    result.efforts[2].as_mut().unwrap().help = Help::Hinted;
    let packs = &mut rig.app.world_mut().resource_mut::<Player>().into_inner().packs;
    packs.open(&class, true);
    packs.file(&result).unwrap();
    [class, Pack::challenge_on(&game, result.effort(0).unwrap()).unwrap()]
}

#[test]
fn a_pack_goes_out_as_a_link_and_comes_back_as_a_table_that_is_kept() {
    let mut teacher = Rig::new();
    teacher.keys("k n Return");
    teacher.enter("Friday");
    teacher.press("Set the site");
    teacher.enter("my site");
    teacher.assert_shows("A site is a web address");
    teacher.enter("example.org/play/");
    teacher.press("Copy a link");
    let link = copied(&teacher);
    assert!(link.starts_with("https://example.org/play/#dgp1-") && link.len() < 800, "{link}");

    let mut pupil = Rig::new();
    pupil.paste(&format!("For Monday: {link}. Thanks!"));
    pupil.assert_shows("Friday · 0 of 6 finished");
    pupil.keys("Return 0 Up Space 0 Down Space");
    pupil.assert_shows("Friday · 1 of 6");
    pupil.keys("0 Up");
    pupil.press("Back");
    pupil.keys("r");
    pupil.enter("Ann");
    let result = copied(&pupil);
    let mut pupil = pupil.restart();
    assert_eq!(pupil.library().entries().len(), 12);
    pupil.press("Friday");
    assert_eq!(pupil.mode(), Mode::Pack);

    teacher.paste(&format!("{result}\n{result}"));
    teacher.assert_shows("1 result added, and 1 here already.");
    let mut teacher = teacher.restart();
    teacher.keys("r t");
    teacher.assert_shows("Ann, board 1: unfinished after 1 move");
    teacher.assert_shows("Help is self-reported");
    teacher.keys("e");
    let (name, csv) = exported(&mut teacher);
    assert!(name == "friday.csv" && csv.contains("\"Ann\",\"0\""), "{csv}");
}

#[test]
fn packs_are_made_of_ticked_games_in_order_and_of_a_chapter() {
    let mut rig = Rig::new();
    let titles =
        |rig: &Rig| Vec::from_iter(rig.profile().packs.latest_first()[0].pack.games().iter().map(|it| it.name.clone()));
    rig.keys("k n");
    rig.press("Choose from your games");
    rig.keys("k 3 Return 1 Return k");
    rig.enter("Mine");
    assert_eq!(titles(&rig), [3, 1].map(|number| rig.library().load(number).unwrap().name));
    rig.press("Worksheet");
    let (name, sheet) = exported(&mut rig);
    assert!(name == "mine.html" && sheet.contains("class=\"qr\""));
    rig.go(Place::Campaign(Some(0)));
    rig.keys("k Return");
    assert_eq!((rig.mode(), titles(&rig)[0].as_str()), (Mode::Pack, "Two friends"));
}

#[derive(Resource, Default)]
struct DarkModules(Vec<[usize; 4]>);

fn note_modules(output: Single<&EguiFullOutput>, mut modules: ResMut<DarkModules>) {
    let meshes = output.0.iter().flat_map(|output| &output.shapes).filter_map(|clipped| match &clipped.shape {
        egui::Shape::Mesh(mesh) if mesh.vertices.iter().all(|corner| corner.color == egui::Color32::BLACK) => {
            Some(mesh)
        }
        _ => None,
    });
    let corners =
        meshes.flat_map(|mesh| mesh.vertices.chunks(4)).map(|it| [it[0].pos.x, it[0].pos.y, it[3].pos.x, it[3].pos.y]);
    modules.0 = corners.map(|sides| sides.map(|side| side as usize)).collect();
}

#[test]
fn the_qr_code_fills_the_window_and_a_decoder_reads_it() {
    for (width, height) in [(1280, 720), (360, 560)] {
        let mut rig = Rig::new();
        let noting = note_modules.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
        rig.app.init_resource::<DarkModules>().add_systems(PostUpdate, noting);
        rig.resize(width, height);
        rig.keys("k n Return Return");
        rig.press("QR code");
        let modules = rig.resource::<DarkModules>().0.clone();
        assert!(modules.last().unwrap()[3] - modules[0][1] > width.min(height) as usize * 7 / 10);
        let read = scan([width, height].map(|side| side as usize), modules);
        assert_eq!(Pack::find(&read), Some(Ok(rig.profile().packs.latest_first()[0].pack.clone())));
        rig.keys("Esc");
        rig.assert_shows("Save a file");
    }
}

#[test]
fn dropped_files_open_a_pack_and_fill_its_table_and_a_cell_replays_with_its_review() {
    let (mut rig, fixtures) = (Rig::new(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("pack.txt"), two_boards().code()).unwrap();
    rig.drop_file(&folder.path().join("pack.txt"));
    rig.until("the road", |rig| rig.mode() == Mode::Pack);
    rig.drop_file(&fixtures.join("results.txt"));
    rig.until_shown("results.txt, line 4: the result of “Cy” is left out");
    rig.assert_shows("“Dee” is left out: it is for another pack");
    rig.keys("Esc");
    assert_eq!((rig.mode(), rig.library().entries().len()), (Mode::Results, 12));

    rig.until_shown("Zoë, board 1: won in 4 moves, 1 over par");
    rig.press("Zoë, board 1");
    rig.until_shown("Zoë: 4 moves");
    rig.until("the review", |rig| !rig.resource::<Playing>().is_thinking());
    rig.keys("c");
    rig.assert_shows("Their moves");
    rig.keys("Esc Delete");
    rig.press("=Bo");
    assert!(!rig.shows("=Bo, board 1"));
    rig.keys("z Up Return");
    rig.assert_shows("Replay: 1 move");
}

#[test]
fn a_challenge_hides_its_moves_until_it_is_won() {
    let mut sender = Rig::playing(lane());
    sender.keys("c");
    sender.assert_shows("Win the board yourself first");
    sender.keys("0 Up 2 Up 0 Up Up");
    sender.press("More");
    sender.press("Challenge");
    sender.keys("Return");
    assert!(copied(&sender).starts_with("Beat my 4 moves\ndgp1-"));

    let mut friend = Rig::new();
    friend.paste(&copied(&sender));
    assert!(friend.shows("Give up") && !friend.labels().contains(&"Their moves".into()));
    friend.press("More");
    friend.press("Skip the lessons");
    friend.keys("0 Up Up Up Space");
    friend.assert_shows("You did it: 3 moves against their 4!");
    friend.press("Their moves");
    friend.assert_shows("Challenger: 4 moves");
}

#[test]
fn a_removed_pack_comes_back_with_its_table() {
    let mut rig = Rig::new();
    rig.paste(&format!("{} {}", two_boards().code(), report(&two_boards(), "Ann", &[&[0], &[0]]).code()));
    rig.keys("Esc r");
    rig.press("More");
    rig.press("Remove this pack");
    assert!(rig.mode() == Mode::Packs && rig.profile().packs.latest_first().is_empty());
    rig.assert_shows("Undo brings it back");
    rig.keys("z");
    rig.assert_shows("Year 8: 2 boards · 1 result");
}
