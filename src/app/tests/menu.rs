//! The menu's cards, and how few buttons the other two games show.

use super::rig::Rig;

/// Checks that the card's line and the screen that it opens both have those words, and comes back.
#[track_caller]
fn assert_card_opens(rig: &mut Rig, card: &str, words: &str) {
    let line = rig.labels().into_iter().find(|label| label.starts_with(card)).unwrap();
    assert!(line.contains(words), "{line}");
    rig.press(card);
    assert!(rig.labels().iter().any(|label| label.contains(" · ") && label.contains(words)), "{:#?}", rig.labels());
    rig.press("Back");
}

#[test]
fn millionaires_card_opens_what_its_line_names() {
    let mut rig = Rig::new();
    let visits = [
        ("m c a t Return Esc", "The Ladder · rung 2"),
        ("m Right c a t Return Esc", "Classic"),
        ("m Right Esc", "Score Attack"),
        ("m Right Esc", "Shuffled"),
        ("d 2 Esc Esc", "Shuffled"),
        ("m Right PageDown Esc", "The Ladder · rung 1"),
    ];
    for (keys, words) in visits {
        rig.keys(keys);
        assert_card_opens(&mut rig, "Millionaire", words);
    }
}

#[test]
fn goods_exchanges_card_opens_what_its_line_names() {
    let mut rig = Rig::new();
    assert_card_opens(&mut rig, "Goods Exchange", "example");
    let visits = [
        ("g n Return k Return Esc", "streak"),
        ("g c Down Return Esc", "Case 1 of 30"),
        ("g k Esc", "Case 9 of 30"),
        ("g p Esc", "streak"),
    ];
    for (keys, words) in visits {
        rig.keys(keys);
        assert_card_opens(&mut rig, "Goods Exchange", words);
    }
}

#[test]
fn at_most_five_buttons_show_while_playing_and_the_language_waits_under_more() {
    for keys in ["g", "g a", "g c", "m", "m Left", "d 2", "d 3"] {
        let mut rig = Rig::new();
        rig.keys(keys);
        let row = rig.find("More").y;
        let bar = rig.widgets().into_iter().filter(|(_, rect, is_button)| *is_button && rect.center().y == row);
        assert!(bar.count() <= 5 && !rig.shows("中文"), "{keys}");
    }
}
