//! What the app's screens ask of the activity log, with a million rows against a thousand.

use std::error::Error;
use std::time::Instant;

use garim::base::Kind;
use garim::store::activity::{self, Action, Entry, Filter};
use garim::store::{Home, Store};
use tempfile::TempDir;

type Query = (&'static str, fn(&Store) -> garim::base::Result<usize>);

const QUERIES: [Query; 5] = [
    ("the first page", |store| page(store, Filter::default())),
    ("the last page", |store| page(store, Filter { before: Some(30), ..Filter::default() })),
    ("a rare event", |store| {
        page(store, Filter { action: Some(Action::Paused), ..Filter::default() })
    }),
    ("a name that no row has", |store| {
        page(store, Filter { text: "nowhere".into(), ..Filter::default() })
    }),
    ("the 14-day chart", |store| Ok(activity::days(store, 14)?.len())),
];

fn page(store: &Store, filter: Filter) -> garim::base::Result<usize> {
    Ok(activity::page(store, &filter, 26)?.len())
}

/// One entry a minute, up to now.
fn log_of(rows: u32) -> Result<(TempDir, Home), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let home = Home::at(folder.path())?;
    let entry = Entry { counts: [Kind::Phone].into_iter().collect(), ..Entry::new(Action::Paused) };
    activity::record(&Store::open(home.clone())?, &entry, None)?;
    rusqlite::Connection::open(home.database())?.execute(
        r#"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)
           INSERT INTO activity (at, session, project, source, action, counts, tags)
           SELECT at - (?1 - n) * 60000, 'session', '/home/me/clients/' || (n % 40), 'Read', 'hidden',
                  counts, '["[phone_3fa91c07d2]"]'
           FROM numbers, activity WHERE id = 1"#,
        [rows],
    )?;
    Ok((folder, home))
}

fn main() -> Result<(), Box<dyn Error>> {
    let logs = [log_of(1_000)?, log_of(1_000_000)?];
    println!("{:28}{:>12}{:>12}{:>8}", "Activity, median", "1,000", "1,000,000", "ratio");
    for (name, query) in QUERIES {
        let mut medians = Vec::new();
        for (_, home) in &logs {
            let mut times = Vec::new();
            for _ in 0..21 {
                let started = Instant::now();
                query(&Store::open(home.clone())?)?;
                times.push(started.elapsed());
            }
            times.sort();
            medians.push(times[10].as_secs_f64() * 1000.0);
        }
        let (short, long) = (medians[0], medians[1]);
        println!("{name:28}{short:>9.2} ms{long:>9.2} ms{:>8.1}", long / short);
    }
    Ok(())
}
