//! The time that Garim goes by. A clock that has jumped looks just like a computer that was off
//! for long, so neither is believed until Garim is used again, a day later, and the clock has kept
//! to it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::moment::Moment;
use super::{Home, files};

/// The clock may be this far from the reckoned time, and still agree with it.
const SLACK: SignedDuration = SignedDuration::from_mins(5);
/// The clock must keep to a jump for this long before the jump is believed.
const CONFIRMATION: SignedDuration = SignedDuration::from_hours(24);
/// After a restart, what is sure is counted from the last moment that was written down.
const RENEWAL: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Copy)]
pub struct Time {
    /// It is no earlier than this. Whatever expires is measured against it.
    pub sure: Timestamp,
    /// What a use or an entry is dated with: late enough that no correction of the clock ages it.
    pub stamp: Timestamp,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Clock {
    believed: Moment,
    /// The first use since the clock parted from what is believed.
    doubted: Option<Moment>,
}

impl Clock {
    fn load(home: &Home) -> Option<Self> {
        serde_json::from_slice(&files::read(&home.clock()).ok()??).ok()
    }

    /// Without the file the next process doubts the same again, which erases nothing.
    fn save(&self, home: &Home) {
        let _ = files::write_json(&home.clock(), self);
    }

    /// The believed moment, plus the time that has surely passed since.
    fn reckoned(&self, now: &Moment) -> Timestamp {
        self.believed.at + now.surely_since(&self.believed)
    }

    fn agrees_with(&self, now: &Moment) -> bool {
        now.at.duration_since(self.reckoned(now)).abs() <= SLACK
    }

    fn time(&self, now: &Moment) -> Time {
        let sure = if self.agrees_with(now) { now.at } else { self.reckoned(now) };
        Time { sure, stamp: sure.max(now.at) }
    }

    /// Whether the clock is still off in the same direction as at `first`, and has not gone back.
    fn has_kept_to(&self, first: &Moment, now: &Moment) -> bool {
        let is_ahead = |moment: &Moment| moment.at > self.believed.at;
        !self.agrees_with(now) && is_ahead(first) == is_ahead(now) && now.at + SLACK > first.at
    }

    fn after_use(mut self, now: &Moment) -> Self {
        if let Some(first) = self.doubted.take()
            && self.has_kept_to(&first, now)
        {
            if now.at.duration_since(first.at) >= CONFIRMATION {
                self.believed = first;
            } else {
                self.doubted = Some(first);
            }
        }
        if !self.agrees_with(now) {
            self.doubted.get_or_insert_with(|| now.clone());
        } else if self.believed.boot != now.boot || now.at > self.believed.at + RENEWAL {
            self.believed = now.clone();
        }
        self
    }
}

/// `last_known` is the latest date in the data, for a data folder that has no record of the clock.
pub(super) fn read(home: &Home, last_known: impl FnOnce() -> Option<Timestamp>) -> Time {
    let now = Moment::now();
    if let Some(clock) = Clock::load(home) {
        return clock.time(&now);
    }
    let believed = match last_known() {
        Some(at) if at < now.at - SLACK => Moment::by_the_clock(at),
        _ => now.clone(),
    };
    let clock = Clock { believed, doubted: None };
    clock.save(home);
    clock.time(&now)
}

/// Notes that the person is at work. The app that idles in the tray confirms nothing.
pub(super) fn note_use(home: &Home) {
    let Some(before) = Clock::load(home) else { return };
    let after = before.clone().after_use(&Moment::now());
    if after != before {
        after.save(home);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The hours that are sure and stamped after each use, given as a boot, its uptime and the clock.
    fn after(uses: &[(u8, i64, i64)]) -> Vec<(i64, i64)> {
        let moment = |&(boot, uptime, at): &(u8, i64, i64)| Moment {
            at: Timestamp::UNIX_EPOCH + SignedDuration::from_hours(at),
            boot: Some(boot.to_string()),
            uptime: uptime * 3_600_000,
        };
        let mut clock = Clock { believed: moment(&(0, 0, 0)), doubted: None };
        let hours = |now: Moment| {
            clock = clock.clone().after_use(&now);
            let Time { sure, stamp } = clock.time(&now);
            (sure.as_second() / 3600, stamp.as_second() / 3600)
        };
        uses.iter().map(moment).map(hours).collect()
    }

    #[test]
    fn time_that_the_computer_has_counted_is_believed_at_once() {
        assert_eq!(after(&[(0, 900, 900)]), [(900, 900)]);
    }

    #[test]
    fn a_jump_that_is_taken_back_is_never_believed() {
        assert_eq!(after(&[(0, 1, 9000), (0, 2, 9001), (0, 3, 3)]), [(1, 9000), (2, 9001), (3, 3)]);
        assert_eq!(after(&[(1, 0, 9000), (2, 0, 30), (3, 0, 60)]), [(0, 9000), (0, 30), (30, 60)]);
        assert_eq!(after(&[(1, 0, -9000), (2, 0, 30), (3, 0, -9000)]), [(0, 0), (0, 30), (0, 0)]);
    }

    #[test]
    fn a_long_absence_is_believed_a_day_later() {
        let back = [(1, 0, 2000), (1, 8, 2008), (1, 25, 2025)];
        assert_eq!(after(&back), [(0, 2000), (8, 2008), (2025, 2025)]);
    }

    #[test]
    fn a_computer_that_is_off_each_night_is_a_day_behind() {
        assert_eq!(after(&[(1, 0, 24), (2, 0, 48), (3, 0, 72)]), [(0, 24), (24, 48), (48, 72)]);
    }
}
