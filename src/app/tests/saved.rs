//! Every version of each of the window's files keeps opening. A new version gets a new folder of fixtures.

use super::rig::Rig;
use crate::app::kept::Kept;
use crate::app::modes::sandbox::Sandbox;
use crate::daily::{Kind, Results};
use crate::dollar::campaign::Progress;
use crate::store::{Memory, Storage, Store};

#[test]
fn version_1_opens_whole() {
    let disk = Memory::default();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/window-v1")).unwrap().flatten() {
        disk.write(file.file_name().to_str().unwrap(), &std::fs::read_to_string(file.path()).unwrap()).unwrap();
    }
    assert_eq!(crate::app::window::remembered(&Store::new(disk.clone())).width(), 800.0);
    let mut rig = Rig::start(disk, None);
    assert!(!rig.shows("Dismiss"), "a file was refused");

    assert_eq!((rig.values(), rig.session().can_redo()), (vec![-1, 0, 1, -1, 1, 3], true));
    assert_eq!(rig.resource::<Kept<Progress>>().totals().stars, 3);
    assert!(rig.resource::<Kept<Results>>().get(Kind::Millionaire, jiff::civil::date(2026, 12, 25)).is_some());
    let sketch = &rig.resource::<Sandbox>().sketch;
    assert!(sketch.draft().people.len() == 5 && sketch.can_undo());
    rig.keys("Esc Esc m");
    rig.assert_shows("curing 1,000,188");
    rig.keys("Esc g Down Down Down 1 4 2 Return");
    rig.assert_shows("All 5 are right!");
}
