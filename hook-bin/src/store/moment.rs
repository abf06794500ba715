//! A moment by two measures: the clock, which anyone can set, and the time since the computer
//! started, which nobody can.

use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// The two measures are not read at the same instant, and the clock is trimmed all the time.
const JITTER: SignedDuration = SignedDuration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub at: Timestamp,
    /// Tells this start of the computer from any other. Without it, there is only the clock.
    pub boot: Option<String>,
    /// In milliseconds, with the time that the computer slept.
    pub uptime: i64,
}

impl Moment {
    pub fn now() -> Self {
        static BOOT: LazyLock<Option<String>> = LazyLock::new(system::boot);
        Self { at: Timestamp::now(), boot: BOOT.clone(), uptime: system::uptime() }
    }

    pub fn by_the_clock(at: Timestamp) -> Self {
        Self { at, boot: None, uptime: 0 }
    }

    fn shares_a_boot_with(&self, earlier: &Self) -> bool {
        self.boot.is_some() && self.boot == earlier.boot && self.uptime >= earlier.uptime
    }

    /// How much time has passed whatever the clock says. After a restart it may be much more.
    pub fn surely_since(&self, earlier: &Self) -> SignedDuration {
        let milliseconds = if self.shares_a_boot_with(earlier) {
            self.uptime - earlier.uptime
        } else if self.boot.is_some() && earlier.boot.is_some() {
            self.uptime
        } else {
            0
        };
        SignedDuration::from_millis(milliseconds)
    }

    /// When `earlier` was, by the clock as it is set now.
    pub fn date_of(&self, earlier: &Self) -> Timestamp {
        let latest = self.at - self.surely_since(earlier);
        if !self.shares_a_boot_with(earlier) {
            return earlier.at.min(latest);
        }
        let has_been_reset = latest.duration_since(earlier.at).abs() > JITTER;
        if has_been_reset { latest } else { earlier.at }
    }
}

#[cfg(unix)]
mod system {
    use rustix::time::{ClockId, clock_gettime};

    pub fn uptime() -> i64 {
        #[cfg(target_os = "linux")]
        let time = clock_gettime(ClockId::Boottime);
        #[cfg(not(target_os = "linux"))]
        let time = clock_gettime(ClockId::Monotonic);
        time.tv_sec * 1000 + time.tv_nsec / 1_000_000
    }

    #[cfg(target_os = "macos")]
    pub fn boot() -> Option<String> {
        use sysctl::Sysctl;
        sysctl::Ctl::new("kern.bootsessionuuid").ok()?.value_string().ok()
    }

    #[cfg(not(target_os = "macos"))]
    pub fn boot() -> Option<String> {
        Some(std::fs::read_to_string("/proc/sys/kernel/random/boot_id").ok()?.trim().to_owned())
    }
}

#[cfg(windows)]
mod system {
    use winsafe::{GetTickCount64, HKEY, RegistryValue, co};

    pub fn uptime() -> i64 {
        GetTickCount64().cast_signed()
    }

    pub fn boot() -> Option<String> {
        let key = r"SYSTEM\CurrentControlSet\Control\Session Manager\Memory Management\PrefetchParameters";
        match HKEY::LOCAL_MACHINE.RegGetValue(Some(key), Some("BootId"), co::RRF::RT_ANY).ok()? {
            RegistryValue::Dword(count) => Some(count.to_string()),
            _ => None,
        }
    }
}
