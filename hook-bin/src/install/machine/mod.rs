//! The install for every account of a computer.
//!
//! The bridge is then a plugin that Claude Code's managed settings enable, so no organisation's
//! limits apply to it and no employee can switch it off. All of its files are Garim's own and hold
//! no data: each account makes its key, vault and log when it first needs them.

mod elevate;
mod files;
mod managed;
mod plan;
pub mod policy;

use semver::Version;

pub use elevate::install_as_administrator;
pub use files::drop_in;
pub use managed::{Bridge, Managed};
pub use plan::MachinePlan;

use super::{bridge, program};
use crate::base::Message;
use crate::msg;
use crate::store::computer;

/// The install as it is found on this computer.
pub struct Machine {
    pub release: Option<Version>,
    /// Claude Code loads its bridge, as far as the settings tell.
    pub is_in_force: bool,
    pub problems: Vec<Message>,
    /// Installing again would mend one of its problems.
    pub is_repairable: bool,
}

impl Machine {
    pub fn find() -> Option<Self> {
        if !drop_in().exists() {
            return None;
        }
        let record = program::Record::read(&files::record());
        let release = record.as_ref().map(|record| record.version.clone());
        let managed = Managed::find();
        let mut problems = managed.obstacles_to(Bridge::OfTheComputer);
        let is_in_force = problems.is_empty();
        let mut is_repairable = files::needs_writing_again(&managed);

        let has_its_program = record.is_some_and(|record| record.describes(&computer::program()));
        // Only the build that wrote the bridge knows what should be in it.
        let has_its_bridge = if computer::is_running_its_program() {
            bridge::is_current(&files::plugin(), &computer::program())
        } else {
            std::fs::File::open(bridge::manifest(&files::plugin())).is_ok()
        };
        if !has_its_program || !has_its_bridge || !files::marketplace_manifest().exists() {
            problems.push(msg!("machine-damaged", path = computer::folder()));
            is_repairable = true;
        } else if let Some(release) = &release
            && *release < program::this_version()
        {
            problems.push(msg!("machine-older", release = release.to_string()));
            is_repairable = true;
        }
        Some(Self { release, is_in_force, problems, is_repairable })
    }

    pub fn protects_this_account() -> bool {
        Self::find().is_some_and(|machine| machine.is_in_force)
    }
}
