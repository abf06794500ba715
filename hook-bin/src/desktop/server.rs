//! Keeps `garim serve` running for as long as the app runs and its switch is on.

use std::process::Child;
use std::time::{Duration, Instant};

use crate::base::{Error, Result};
use crate::install::Program;
use crate::store::Home;

const BETWEEN_TRIES: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Server {
    /// It ends when its input closes, so also if the app is killed.
    child: Option<Child>,
    started: Option<Instant>,
    has_failed: bool,
}

impl Server {
    /// Returns why it stopped, the first time that it does.
    pub fn keep(&mut self, home: &Home, bundled: &Program, is_wanted: bool) -> Option<Error> {
        if !is_wanted {
            self.stop();
            return None;
        }
        let error = self.revive(home, &bundled.or_installed(home)).err()?;
        if self.has_failed {
            return None;
        }
        self.has_failed = true;
        Some(error)
    }

    fn stop(&mut self) {
        if let Some(mut child) = self.child.take() {
            // Waiting closes its input first, which ends it.
            let _ = child.wait();
        }
        *self = Self::default();
    }

    /// Starts the server if it is not running, though not more often than [`BETWEEN_TRIES`] allows.
    fn revive(&mut self, home: &Home, program: &Program) -> Result<()> {
        if let Some(ended) = self.child.take_if(|child| !matches!(child.try_wait(), Ok(None))) {
            program.finish(ended)?;
        }
        if self.started.is_none_or(|started| started.elapsed() > BETWEEN_TRIES) {
            match self.child {
                Some(_) => self.has_failed = false,
                None => {
                    self.started = Some(Instant::now());
                    self.child = Some(program.start(home, &["serve", "--until-input-ends"])?);
                }
            }
        }
        Ok(())
    }
}
