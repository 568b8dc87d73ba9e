//! What every layout promises.

use proptest::prelude::*;

use super::*;
use crate::dollar::testing::{crossings, draft, nearest_edge, nearest_people, seeded, small_boards};

fn arranged(mut draft: Draft, layout: Layout) -> Draft {
    draft.people.iter_mut().for_each(|person| person.position = [0.0; 2]);
    arrange(&mut draft, layout);
    draft
}

#[test]
fn names_read_back() {
    for layout in Layout::ALL {
        assert_eq!(layout.to_string().to_uppercase().parse(), Ok(layout));
    }
    assert!("spiral".parse::<Layout>().unwrap_err().to_string().contains("choose planar"));
}

#[test]
fn drafts_that_are_not_boards_are_arranged_too() {
    let star: Vec<_> = (1..120).map(|leaf| (0, leaf)).collect();
    let broken = draft(&[0; 6], &[(0, 0), (1, 9), (2, 3), (3, 2)]);
    for draft in [draft(&[], &[]), draft(&[0], &[]), draft(&[0; 7], &[]), broken, draft(&[0; 120], &star)] {
        for layout in Layout::ALL {
            assert!(nearest_people(&arranged(draft.clone(), layout)) >= SPACING, "{layout}");
        }
    }
}

#[test]
fn planar_untangles_a_cube_and_four_friends() {
    let cube = [(0, 1), (1, 2), (2, 3), (3, 0), (4, 5), (5, 6), (6, 7), (7, 4), (0, 4), (1, 5), (2, 6), (3, 7)];
    let friends = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    for draft in [draft(&[0; 8], &cube), draft(&[0; 4], &friends)] {
        assert_eq!(crossings(&arranged(draft, Layout::Planar)), 0);
    }
}

#[test]
fn planar_keeps_the_shape_of_a_drawing_without_crossings() {
    let mut corner = draft(&[0; 3], &[(0, 1), (1, 2)]);
    for (person, position) in corner.people.iter_mut().zip([[5.0, 5.0], [5.0, 6.0], [7.0, 6.0]]) {
        person.position = position;
    }
    arrange(&mut corner, Layout::Planar);
    let positions: Vec<_> = corner.people.iter().map(|person| person.position).collect();
    assert_eq!(positions, [[0.0, 0.0], [0.0, 110.0], [220.0, 110.0]]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn nothing_overlaps(board in small_boards(10, 0)) {
        for layout in Layout::ALL {
            let draft = arranged(board.draft().clone(), layout);
            prop_assert!(nearest_people(&draft) >= SPACING, "{layout}");
            prop_assert!(nearest_edge(&draft) >= 25.0, "{layout}: {}", nearest_edge(&draft));
        }
    }
}
