//! Brings Garim's own files up to this build: the program, each install's bridge, and the config.
//! None of them is the person's, so there is no diff to approve.

use super::{Program, Target, bridge, installs, program};
use crate::base::Result;
use crate::store::marks::Mark;
use crate::store::{Config, Home, Store, computer};

/// The installs whose bridge is from another build, or incomplete.
pub fn stale_bridges(home: &Home) -> Vec<Target> {
    let is_stale = |target: &Target| {
        bridge::manifest(target).exists() && !bridge::is_current(target, &home.binary())
    };
    installs::all(home).into_iter().map(|install| install.target).filter(is_stale).collect()
}

pub fn is_due(home: &Home, program: &Program) -> bool {
    !program.is_installed(home) || !stale_bridges(home).is_empty()
}

/// Ends with the installed copy proving that it works.
pub fn run(home: &Home, program: &Program) -> Result<()> {
    let was_due = is_due(home, program);
    program.install(home)?;
    let bridges = rewrite_the_bridges(home);
    if was_due {
        forget_that_it_was_seen(home)?;
    }
    Config::bring_up_to_date(home)?;
    if !Mark::Listening.is_set(home) {
        Mark::Listening.set(home)?;
    }
    program::test_the_installed_copy(home)?;
    bridges
}

/// An install of the person's own rests while the computer has one. It must still be able to open the
/// data when it takes over again, so the computer's program replaces an older copy with itself.
pub fn keep_up_with_the_computer(home: &Home) -> Result<()> {
    let is_older = program::release_of_the_copy(home) < Some(program::this_version());
    if computer::is_running_its_program() && home.binary().exists() && is_older {
        Program::running()?.install(home)?;
        rewrite_the_bridges(home)?;
    }
    Ok(())
}

/// One project that cannot be written to must not leave the others behind.
fn rewrite_the_bridges(home: &Home) -> Result<()> {
    let language = Store::open_or_default(home).language();
    let rewrite = |target: &Target| bridge::rewrite(target, &home.binary(), language);
    let outcomes = Vec::from_iter(stale_bridges(home).iter().map(rewrite));
    outcomes.into_iter().collect()
}

pub(super) fn forget_that_it_was_seen(home: &Home) -> Result<()> {
    Mark::SeenFull.clear(home).and(Mark::SeenBasic.clear(home))
}
