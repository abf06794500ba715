//! Another program saves a settings file while Garim changes it.

use std::sync::Barrier;
use std::time::Duration;
use std::{fs, thread};

use garim::store::swap::swap;

#[test]
fn none_of_a_thousand_saves_is_lost() {
    let attempt = |number: u64| {
        let folder = tempfile::tempdir().unwrap();
        let [path, theirs] = ["settings.json", "theirs"].map(|name| folder.path().join(name));
        fs::write(&path, "old").and(fs::write(&theirs, "edited")).unwrap();
        let start = Barrier::new(2);
        thread::scope(|scope| {
            scope.spawn(|| {
                start.wait();
                thread::sleep(Duration::from_micros(number * 37 % 4000));
                // Windows refuses while the file is open, and the other program tries again.
                assert!((0..10_000).any(|_| fs::rename(&theirs, &path).is_ok()));
            });
            start.wait();
            let _ = swap(&path, Some("old"), (!number.is_multiple_of(3)).then_some("ours"));
        });
        assert_eq!(fs::read_to_string(&path).unwrap(), "edited", "try {number}");
    };
    thread::scope(|scope| {
        for first in 0..20 {
            scope.spawn(move || (0..50).for_each(|round| attempt(round * 20 + first)));
        }
    });
}
