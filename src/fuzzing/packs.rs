//! Any text holds packs and results or plain refusals, and what is read of them comes back from what is written.

use std::collections::BTreeMap;

use super::assert_printable;
use crate::dollar::pack::{Pack, Report, Table, sealed_both_ways};

/// The results among the seeds are for this pack.
const PACK: &str = include_str!("../../tests/fixtures/pack-v1.txt");

/// As text, and as a code's body under a good checksum, which chance would never find.
fn texts(input: &[u8], kind: usize) -> [String; 2] {
    [String::from_utf8_lossy(input).into_owned(), sealed_both_ways(input)[kind].clone()]
}

pub fn pack(input: &[u8]) {
    for text in texts(input, 0) {
        let Some(pack) = Pack::find(&text).and_then(|found| found.map_err(assert_printable).ok()) else { continue };
        assert_printable(pack.title());
        (0..pack.games().len()).for_each(|place| assert_printable(pack.title_of(place)));
        let back = Pack::find(pack.code()).and_then(Result::ok).expect("a pack's own code is read");
        assert_eq!((back.id(), back.games()), (pack.id(), pack.games()));
    }
}

pub fn result(input: &[u8]) {
    let pack = Pack::find(PACK).and_then(Result::ok).expect("the fixture holds a pack");
    let mut rows = Vec::new();
    for received in texts(input, 1).iter().flat_map(|text| Report::find_all(text)) {
        let Ok(report) = received.report.as_ref().map_err(|cause| assert_printable(received.refusal(cause))) else {
            continue;
        };
        assert_eq!(Report::try_from(report.code()).as_ref(), Ok(report));
        let report = Report { pack: pack.id(), ..report.clone() };
        let _ = report.check(&pack).and_then(|()| report.file_in(&mut rows)).map_err(assert_printable);
    }
    let csv = Table { pack: &pack, pars: &BTreeMap::new(), rows: &rows }.csv();
    for row in csv::Reader::from_reader(csv.as_bytes()).records() {
        assert!(row.expect("our CSV is read").iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{csv}");
    }
    assert_printable(csv);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::dollar::testing::seeded;

    proptest! {
        #![proptest_config(seeded(2_000))]

        #[test]
        fn mangled_bodies_are_read_or_refused(changes in prop::collection::vec(any::<(usize, u8)>(), 1..4), cut in 0..4usize) {
            let mangled = |body: &[u8]| {
                let mut body = body[..body.len() - cut / 3].to_vec();
                let length = body.len();
                changes.iter().for_each(|&(at, byte)| body[at % length] = byte >> (at / length % 8));
                body
            };
            super::pack(&mangled(include_bytes!("../../fuzz/seeds/pack/body")));
            super::result(&mangled(include_bytes!("../../fuzz/seeds/result/body")));
        }
    }
}
