use proptest::prelude::*;

use super::*;
use crate::dollar::layout::{Layout, arrange};
use crate::dollar::testing::{draft, limited_boards, nearest_people, seeded};
use crate::dollar::{Limits, MAX_VALUE, Point};

fn sketch() -> Sketch {
    Sketch { sheet: Sheet { draft: draft(&[1, 2, 3], &[(0, 1), (1, 2)]), ..Sheet::default() }, ..Sketch::default() }
}

#[test]
fn repeating_an_edge_removes_it_and_connect_doubles_it() {
    let mut sketch = sketch();
    for edit in [Edit::Toggle(1, 0), Edit::Toggle(0, 2), Edit::Connect(1, 2)] {
        sketch.edit(edit, false).unwrap();
    }
    assert_eq!(sketch.draft().edges, [(1, 2), (0, 2), (1, 2)]);
}

#[test]
fn a_removed_person_takes_their_edges_and_frees_their_index() {
    let mut sketch = sketch();
    sketch.edit(Edit::Remove(vec![0]), false).unwrap();
    sketch.edit(Edit::Add([0.0, 0.0]), false).unwrap();
    assert_eq!(sketch.draft().people.iter().map(|person| person.id).collect::<Vec<_>>(), [1, 2, 0]);
    assert_eq!(sketch.draft().edges, [(1, 2)]);
}

#[test]
fn everything_can_be_undone_and_a_drag_is_one_step() {
    let mut sketch = sketch();
    let start = sketch.sheet().clone();
    sketch.edit(Edit::Move(vec![(0, [1.0, 1.0])]), false).unwrap();
    sketch.edit(Edit::Move(vec![(0, [2.0, 2.0])]), true).unwrap();
    sketch.edit(Edit::Replace(Sheet::default()), false).unwrap();
    sketch.undo();
    sketch.undo();
    assert_eq!((sketch.sheet(), sketch.can_undo()), (&start, false));
    sketch.redo();
    assert_eq!(sketch.draft().people[0].position, [2.0, 2.0]);
}

#[test]
fn a_number_whose_first_digit_changes_nothing_is_still_a_step_of_its_own() {
    let mut sketch = sketch();
    for (person, value, continues) in [(2, 9, false), (0, 1, false), (0, 12, true), (0, 123, true)] {
        sketch.edit(Edit::SetValue(vec![person], value), continues).unwrap();
    }
    sketch.undo();
    assert_eq!(sketch.draft().bank(), 1 + 2 + 9);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut sketch = sketch();
    assert!(sketch.edit(Edit::SetValue(vec![0], MAX_VALUE + 1), false).is_err());
    assert!(sketch.edit(Edit::Toggle(1, 1), false).is_err());
    assert_eq!(sketch.edit(Edit::Remove(vec![9]), false), Ok(()));
    assert!(!sketch.can_undo());
}

#[test]
fn several_change_together_or_not_at_all() {
    let mut sketch = sketch();
    let edits = [Edit::Nudge(vec![0, 2], -2), Edit::Limit(vec![1, 2], Limits::PADLOCK), Edit::Grow(2, [9.0, 9.0])];
    edits.into_iter().for_each(|edit| sketch.edit(edit, false).unwrap());
    assert!(sketch.edit(Edit::Nudge(vec![0, 1], MAX_VALUE), false).is_err());
    assert_eq!(listing::write(sketch.draft()), "0 = -1\n1 = 2 padlock\n2 = 1 padlock\n3 = 0\n\n0 - 1\n1 - 2\n2 - 3\n");
}

fn read(text: &str) -> Draft {
    listing::read(text, &Draft::default()).unwrap()
}

#[test]
fn a_copy_has_its_own_indices_and_names_and_only_the_edges_within_it() {
    let mut sketch = Sketch::default();
    sketch.edit(Edit::Insert(read("Ann = 2 takes 0\nAnn - Bo - Cy"), [0.0; 2]), false).unwrap();
    for copied in [[0, 1], [3, 4]] {
        sketch.edit(Edit::Insert(sketch.draft().part(&copied), [0.0; 2]), false).unwrap();
    }
    let text = listing::write(sketch.draft());
    assert!(text.contains("\"Ann 3\" = 2 takes 0\n"), "{text}");
    assert!(text.ends_with("Bo - Cy\n\"Ann 2\" - \"Bo 2\"\n\"Ann 3\" - \"Bo 3\"\n"), "{text}");
}

#[test]
fn a_point_snaps_to_lines_and_spacing_within_reach_and_no_further() {
    let row = [[0.0, 0.0], [100.0, 0.0]];
    let snapped = |point: Point| snap(point, row, 8.0);
    for (point, wanted) in [
        ([150.0, 60.0], [150.0, 60.0]),
        ([170.0, 6.0], [170.0, 0.0]),
        ([205.0, -6.0], [200.0, 0.0]),
        ([-94.0, 3.0], [-100.0, 0.0]),
        ([53.0, 3.0], [50.0, 0.0]),
        ([104.0, 93.0], [100.0, 100.0]),
        ([205.0, 9.0], [205.0, 9.0]),
    ] {
        assert_eq!(snapped(point).point, wanted, "{point:?}");
    }
    assert_eq!(snapped([150.0, 60.0]).guides, []);
    let guides = [Guide::Gap(row[0], row[1]), Guide::Gap(row[1], [200.0, 0.0]), Guide::Line(row[0], [200.0, 0.0])];
    assert_eq!(snapped([205.0, -6.0]).guides, guides);
}

#[test]
fn an_edge_is_written_in_any_usual_way() {
    for text in ["0 1\n1 2", "0-1-2", "0 -- 1 # first\n\n# then\n1,2\r\n", "\u{feff}0\t1\n1， 2"] {
        assert_eq!(read(text).edges, [(0, 1), (1, 2)], "{text}");
    }
}

#[test]
fn a_doubtful_line_is_refused_by_its_number() {
    for (line, words) in [
        ("0 1 2", "Ann - Bo"),
        ("Ann -2", "Ann - Bo"),
        ("Ann: 2", "Ann - Bo"),
        ("0 -> 1", "Ann - Bo"),
        ("Ann -", "Ann - Bo"),
        ("Ann - Bo = 2", "Ann - Bo"),
        ("\"Ann - Bo", "quote"),
        ("Bo =", "whole number"),
        ("Bo = 1.5", "whole number"),
        ("Bo = 1000001", "1,000,000"),
        ("Bo = 1 gives", "\"gives\""),
        ("Bo = 1 gives 1 padlock", "\"padlock\""),
        ("Ann = 2", "line 1"),
        ("Ann - Ann", "self-loop"),
    ] {
        let fault = listing::read(&format!("Ann = 1\n\n{line}\n?:"), &Draft::default()).unwrap_err();
        assert!(fault.line == 3 && fault.to_string().contains(words), "{line}: {fault}");
    }
    let crowd: String = (0..2000).map(|index| format!("{index}\n")).collect();
    assert_eq!(listing::read(&crowd, &Draft::default()).unwrap_err().line, 1001);
}

#[test]
fn people_keep_their_places_by_name_index_or_cast_name_and_newcomers_get_room() {
    let before = read("0 - Zoe - 2 - 0");
    let after = listing::read("Ida - 2\nAbe = 4\n3 - Zoe - 0", &before).unwrap();
    let labels: Vec<_> = after.people.iter().map(|person| (person.label(), person.id, person.value)).collect();
    let wanted = [("0", 0, 4), ("Zoe", 1, 0), ("2", 2, 0), ("Ida", 4, 0), ("3", 3, 0)];
    assert_eq!(labels, wanted.map(|(label, id, value)| (label.to_owned(), id, value)));
    assert!(before.people.iter().zip(&after.people).all(|(before, after)| before.position == after.position));
    assert!(nearest_people(&after) > 75.0);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_drawing_is_read_back_from_its_text(
        board in limited_boards(8, 9),
        names in prop::collection::hash_set("[a0-2#=\"红,:-][a0 \"=-]{0,3}", 0..6),
    ) {
        let mut drawn = Draft::from(board);
        drawn.people.iter_mut().zip(names).for_each(|(person, name)| person.name = Some(name));
        prop_assert_eq!(listing::read(&listing::write(&drawn), &drawn), Ok(drawn));
    }

    #[test]
    fn any_text_is_refused_or_settles_at_once(text in "([0-3ab\"#=,  -]{0,7}\n){0,5}") {
        if let Ok(drawn) = listing::read(&text, &Draft::default()) {
            prop_assert_eq!(listing::read(&listing::write(&drawn), &drawn), Ok(drawn));
        }
    }

    #[test]
    fn a_copy_lands_on_nobody(board in limited_boards(8, 9), copied in 1..8usize, near in [-500f32..900.0, -500f32..900.0]) {
        let mut drawn = Draft::from(board);
        arrange(&mut drawn, Layout::Planar);
        let (part, mut sketch) = (drawn.part(&Vec::from_iter(0..copied)), Sketch::default());
        for edit in [Edit::Insert(drawn, [0.0; 2]), Edit::Insert(part, near)] {
            sketch.edit(edit, false).unwrap();
        }
        prop_assert!(nearest_people(sketch.draft()) > 55.0);
    }
}
