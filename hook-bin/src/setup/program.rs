//! The copy of `garim` that Claude Code runs. It lives in the data folder, so it stays put when
//! the original is moved, updated or deleted.

use std::path::PathBuf;
use std::{env, fs};

use super::self_test;
use crate::base::{IoContext, Result};
use crate::store::{Config, Home, files};

/// The binary to copy from.
pub struct Program(pub PathBuf);

impl Program {
    pub fn running() -> Result<Self> {
        env::current_exe().map(Self).at("garim".as_ref())
    }

    pub fn is_installed(&self, home: &Home) -> bool {
        let mode = |path: &PathBuf| Some(path.metadata().ok()?.permissions());
        mode(&self.0) == mode(&home.binary())
            && matches!((fs::read(&self.0), fs::read(home.binary())), (Ok(new), Ok(old)) if new == old)
    }

    /// Copies the program if need be, and has the copy prove that it works.
    pub(super) fn install(&self, home: &Home) -> Result<()> {
        Config::create(home)?;
        if !self.is_installed(home) {
            let (content, model) = (fs::read(&self.0).at(&self.0)?, self.0.metadata().at(&self.0)?);
            files::write_like(&home.binary(), &content, Some(&model))?;
        }
        self_test::of_installed_copy(home)
    }
}
